"""Drawings and figures as PDF operators. Shapes are stored once, and a card only sets the colours."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from huddle.render.cards.art import Drawings, Shape, ShapeReader
from huddle.render.cards.card import DrawingGroup
from huddle.render.cards.colors import Colors, Palette
from huddle.render.cards.layout import LayoutBox
from huddle.render.pdf.press import Press

_HALO, _HALO_WIDTH = "halo", 4.8


class _Stencil(NamedTuple):
    """A drawing, ready for any card's colours."""

    shapes: tuple[Shape, ...]
    varying: tuple[str, ...]  # the colours that differ from card to card
    patterns: dict[tuple[bool, ...], str]  # operators with a {} for each, by which of them are `none`


class _Inks(dict[str, str]):
    """The operands for each colour that a drawing names, after a group's swaps and then its box's."""

    def __init__(self, palette: Palette, box: Mapping[str, str], group: Mapping[str, str]) -> None:
        self._palette, self._box, self.group = palette, box, group

    def __missing__(self, name: str) -> str:
        swapped = self.group.get(name, name)
        ink = self[name] = self._palette[self._box.get(swapped, swapped)]
        return ink


class Inker:
    """Draws for one box of a layout. What it gives has y downwards, in the drawing's own units."""

    def __init__(self, box: LayoutBox, drawings: Drawings, colors: Colors, press: Press) -> None:
        self._box, self._drawings, self._colors, self._press = box, drawings, colors, press
        self._stencils: dict[str, _Stencil] = {}
        self._halos: dict[str, str] = {}

    def drawing(self, name: str, palette: Palette) -> str:
        return self._inked(name, _Inks(palette, self._box.colors, {}))

    def group(self, group: DrawingGroup, palette: Palette, picture: Callable[[str], str]) -> str:
        """`picture` gives the operators for the picture in a field of the card."""
        if not group.pieces:
            return ""
        inks, shown = _Inks(palette, self._box.colors, group.colors), ["q", group.placing]
        if inks[_HALO]:
            shown.append(f"{inks[_HALO]} RG")
            shown += [f"q {at} {self._halos.get(name) or self._halo(name)} Q" for at, name in group.edge]
        for at, names in group.pieces:
            shown += ("q", at)
            for name in names:
                shown.append(picture(name) if name == group.picture else self._inked(name, inks))
            shown.append("Q")
        return " ".join([*shown, "Q"])

    def _halo(self, name: str) -> str:
        first = self._drawings.drawing(name, self._box.place).shapes[:1]
        wider = (shape._replace(width=_HALO_WIDTH + shape.width / 2) for shape in first)
        self._halos[name] = self._press.form(f"1 j 1 J {' '.join(map(str, wider))}")
        return self._halos[name]

    def _inked(self, name: str, inks: _Inks) -> str:
        stencil = self._stencils.get(name) or self._stencil(name, inks)
        operands = tuple(map(inks.__getitem__, stencil.varying))
        blanks = tuple(not ink for ink in operands) if "" in operands else ()
        if blanks not in stencil.patterns:
            stencil.patterns[blanks] = self._pattern(stencil, inks)
        return stencil.patterns[blanks].format(*operands)

    def _stencil(self, name: str, inks: _Inks) -> _Stencil:
        shapes, reader, varying = self._drawings.drawing(name, self._box.place).shapes, ShapeReader(), []
        for color, place in {shape.color: shape.place for shape in reversed(shapes)}.items():
            swapped = self._box.colors.get(color, color)
            if color not in inks.group:
                self._colors.check(swapped, place, reader)
            if color in inks.group or self._colors.needs(swapped):
                varying.append(color)
        reader.check()
        stencil = self._stencils[name] = _Stencil(shapes, tuple(varying), {})
        return stencil

    def _pattern(self, stencil: _Stencil, inks: _Inks) -> str:
        """A form for each run of shapes that makes do with one varying colour; fixed colours go inside it."""
        runs: list[tuple[str, list[str]]] = [("", [])]
        for shape in stencil.shapes:
            if not (ink := inks[shape.color]):
                continue
            pen = "RG" if shape.width else "rg"
            if shape.color not in stencil.varying:
                runs[-1][1].append(f"q {ink} {pen} {shape} Q")
                continue
            setting = f"{{{stencil.varying.index(shape.color)}}} {pen} "
            if runs[-1][0] != setting:
                runs.append((setting, [] if runs[-1][0] else runs.pop()[1]))
            runs[-1][1].append(str(shape))
        form = self._press.form
        return " ".join(setting + form(f"1 j 1 J {' '.join(run)}") for setting, run in runs if run)
