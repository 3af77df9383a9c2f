"""Whole cards as PDF operators. A box is drawn once for each set of values that it depends on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files import sandbox
from huddle.names import suggestion
from huddle.render.cards.art import Drawings, Shape, ShapeReader
from huddle.render.cards.card import Card, CardSet, DrawingGroup
from huddle.render.cards.colors import Colors, Palette
from huddle.render.cards.layout import Area, LayoutBox, fitted, with_bleed
from huddle.render.cards.sizes import CardSize
from huddle.render.pdf import graphics, text
from huddle.render.pdf.characters import NEEDS_SHAPING, RTL_MARK, left_out, reads_backwards
from huddle.render.pdf.fonts import Typeface
from huddle.render.pdf.writer import PdfWriter
from huddle.words import capital, capitals, listed, shortened

if TYPE_CHECKING:
    from huddle.render.cards.pictures import PictureJob, Pictures

COARSE = 150  # pixels to the inch
_INSET = (-6.5, -6.5, 13, 13)  # of a picture in a figure
_AHEAD = 8  # cards whose pictures are begun before their turn
_CROP = ("focus", "zoom")  # the fields that crop a card's own picture

Values = Mapping[str, str | int]


class _CachedBox(NamedTuple):
    box: LayoutBox
    key: Callable[[Values], object]
    drawn: dict[object, str]


class Painter:
    """Collects faults as it goes; `check` raises them all."""

    def __init__(
        self,
        cards: CardSet,
        writer: PdfWriter,
        *,
        low_ink: bool = False,
        drawings: Drawings | None = None,
        pictures: "Pictures | None" = None,
    ) -> None:
        """`drawings` and `pictures` that an earlier painter used are not read again."""
        self._layout, self._scale = cards.layout, cards.layout.scale
        self._colors = cards.layout.low_ink if low_ink else cards.layout.colors
        self.warnings: list[Fault] = []
        self._cards, self._writer, self._low_ink = cards, writer, low_ink
        self._drawings, self._earlier_pictures = drawings or Drawings(cards.template), pictures
        self._faults: dict[object, Fault] = {}
        self._steps: dict[tuple[str, float], list[_CachedBox]] = {}
        self._palettes: dict[object, Palette] = {}
        self._inkers: dict[LayoutBox, Inker] = {}
        self._insets: dict[str, LayoutBox] = {}

    def paint(self, card: Card, bleed: float = 0) -> str:
        """The card, with its lower left corner at the origin. It clips, so put it between `q` and `Q`."""
        values, parts = (
            {**card.values, "low_ink": self._low_ink},
            [_clip(self._layout.size, self._scale, bleed)],
        )
        bleed /= self._scale
        for box, key, drawn in self._steps.get((card.face, bleed)) or self._plan(card, values, bleed):
            found = key(values)
            operators = drawn.get(found)
            if operators is None:
                operators = self._try_box(box, card, values, bleed)
                if operators is not None:
                    drawn[found] = operators
            if operators:
                parts.append(operators)
        return "\n".join(parts)

    def check(self) -> None:
        if self._faults:
            raise BadFile(self._faults.values())

    def _plan(self, card: Card, values: Values, bleed: float) -> list[_CachedBox]:
        if card.face not in self._layout.faces:
            text = f"The layout has no face `{card.face}`, which {card} needs; add it, or extend a layout."
            raise BadFile([Fault(Place(self._layout.file), text)])
        steps = self._steps[card.face, bleed] = []
        for box in self._layout.faces[card.face]:
            named = [*(box.fields or ()), *(field for field, _ in box.when)]
            if unknown := [field for field in named if field not in values]:
                remedy = suggestion(unknown[0], values) or f" It has {listed(values)}."
                self._report(box, Fault(box.place, f"{_label(card)} has no field `{unknown[0]}`.{remedy}"))
                continue
            colors = self._colors
            own = map(colors.needs, (box.fill, box.stroke, box.color, box.empty))
            tinted = colors.fields if box.kind == "art" else frozenset().union(*own)
            named += _CROP if box.kind == "picture" and "picture" in named else ()
            needs = values.keys() if box.fields is None else {*named, *tinted} & values.keys()
            steps.append(_CachedBox(box, itemgetter("low_ink", *needs), {}))
        return steps

    def _try_box(self, box: LayoutBox, card: Card, values: Values, bleed: float) -> str | None:
        """The box's operators, or None after recording a fault."""
        for field, wanted in box.when:
            if bool(values[field]) != wanted:
                return ""
        try:
            return self._draw(box, card, values, bleed)
        except BadFile as error:  # of the layout or a drawing: one card is enough to show it
            for fault in error.faults:
                self._report(fault.place, Fault(fault.place, f"{_label(card)}: {fault.text}"))
            if isinstance(error, sandbox.Runaway):
                self.check()
            steps = self._steps[card.face, bleed]
            self._steps[card.face, bleed] = [step for step in steps if step.box is not box]
        except HuddleError as error:
            self._report_content(box, card, error)
        return None

    def _report_content(self, box: LayoutBox, card: Card, error: HuddleError) -> None:
        place = _origin(box, card)
        self._report((place, str(error)), Fault(place, f"{_label(card)}: {error}"))

    def _report(self, key: object, fault: Fault) -> None:
        self._faults.setdefault(key, fault)
        if len(self._faults) >= limits.FAULTS:
            self.check()

    def _draw(self, box: LayoutBox, card: Card, values: Values, bleed: float) -> str:
        palette = self._palette(values)
        ground = background(box, palette, bleed)
        if box.kind in ("", "path"):
            return ground
        content = sandbox.render(box.source, values, box.place).strip()
        if not content:
            return ""
        if box.kind == "text":
            color, face = palette[box.color], self._cards.fonts[box.font]
            shown = color and text_lines(box, content, color, face, self._writer)
            for warning in left_out("".join(each for each in face.left_out if each in content)):
                self.warnings.append(Fault(_origin(box, card), f"{_label(card)}: {warning}"))
        elif box.kind == "stars":
            shown = stars(box, content, palette, self._writer)
        elif box.kind == "art":
            shown = self._art(box, content, card, palette, bleed)
        else:
            shown = self._picture(box, content, card, bleed)
        return f"{ground} {shown}" if ground else shown

    def _palette(self, values: Values) -> Palette:
        key = tuple(map(values.get, self._colors.fields))
        if key not in self._palettes:
            self._palettes[key] = Palette(self._colors, values)
        return self._palettes[key]

    def _art(self, box: LayoutBox, name: str, card: Card, palette: Palette, bleed: float) -> str:
        def inset(field: str) -> str:
            small = replace(box, source=f"{{{{ {field} }}}}", at=_INSET, fit="contain", radius=3, valign=0.5)
            small = self._insets.setdefault(field, small)
            try:
                return self._picture(small, str(card.values[field]), card, 0)
            except HuddleError as error:
                self._report_content(small, card, error)
                return ""

        if box not in self._inkers:
            self._inkers[box] = Inker(box, self._drawings, self._colors, self._writer)
        if card.figure and name == card.values["art"]:
            size, groups = card.figure()
            shown = " ".join(self._inkers[box].group(group, palette, inset) for group in groups)
        else:
            size, shown = (
                self._drawings.drawing(name, box.place).size,
                self._inkers[box].drawing(name, palette),
            )
        window, (x, y, width, height) = fitted(box, size, bleed)
        scale = width / size[0]
        return f"q {clip(box, window)} {scale:.4f} 0 0 {-scale:.4f} {x:.2f} {y + height:.2f} cm {shown} Q"

    @cached_property
    def _pictures(self) -> "Pictures":
        from huddle.render.cards.pictures import Pictures

        return self._earlier_pictures or Pictures(self._cards.picture, self._scale)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {card.id: number for number, card in enumerate(self._cards.cards)}

    def _picture(self, box: LayoutBox, name: str, card: Card, bleed: float) -> str:
        job = _picture_job(box, name, card, bleed)
        made = self._pictures.get(job, self._coming(box, card, bleed))
        if made.sharpness < COARSE:
            text = (
                f"{_label(card)}: {name} will look coarse, at {made.sharpness:.0f} pixels to the inch; "
                f"one of {made.sharp[0]} × {made.sharp[1]} pixels would be sharp."
            )
            self.warnings.append(Fault(_origin(box, card), text))
        x, y, width, height = made.at
        placing = f"{width:.3f} 0 0 {height:.3f} {x:.2f} {y:.2f} cm"
        return f"q {clip(box, made.window)} {placing} {self._writer.picture(made.picture)} Q"

    def _coming(self, box: LayoutBox, card: Card, bleed: float) -> Iterator["PictureJob"]:
        """What the box will show on the next few cards, if it simply shows a field."""
        if box.fields and card.id in self._places:
            first = self._places[card.id] + 1
            for other in self._cards.cards[first : first + _AHEAD]:
                if other.face == card.face and (name := other.values.get(box.fields[0])):
                    yield _picture_job(box, str(name), other, bleed)


def _picture_job(box: LayoutBox, name: str, card: Card, bleed: float) -> "PictureJob":
    from huddle.render.cards.pictures import Crop, PictureJob

    if name != card.values.get("picture") or box.fields == ["logo"]:
        return PictureJob(name, box, Crop(), bleed)
    focus, zoom = (str(card.values.get(field, "")) for field in _CROP)
    return PictureJob(name, box, Crop(tuple(map(float, focus.split())), float(zoom or 0)), bleed)


def _origin(box: LayoutBox, card: Card) -> Place:
    """The line that a box's content comes from: the card's, its team's, or the layout's."""
    fields = box.fields
    place = card.origins.get(fields[0], card.place) if fields else card.place
    return place if place.file and fields != [] else box.place


def _label(card: Card) -> str:
    return capital(str(card))


@cache
def _clip(size: CardSize, scale: float, bleed: float) -> str:
    clip = (
        f"{graphics.rectangle(-bleed, -bleed, size.width + 2 * bleed, size.height + 2 * bleed)} W n 1 j 1 J"
    )
    return clip if scale == 1 else f"{clip} {scale:.6f} 0 0 {scale:.6f} 0 0 cm"


_MOST_STARS = 10
_ACROSS = 0.8  # of the card; a narrower label keeps its place whichever way it reads


def background(box: LayoutBox, palette: Palette, bleed: float) -> str:
    """The box's own shape, in its fill and stroke."""
    fill, stroke = palette[box.fill], palette[box.stroke]
    if not fill and not stroke:
        return ""
    if box.kind == "path":
        return f"q 1 0 0 -1 0 {box.card[1]:g} cm {graphics.painted(box.source, fill, stroke, box.width)} Q"
    return graphics.painted(graphics.rectangle(*with_bleed(box, bleed), box.radius), fill, stroke, box.width)


def text_lines(box: LayoutBox, content: str, color: str, face: Typeface, writer: PdfWriter) -> str:
    left, bottom, width, height = box.at
    left, width = left + box.pad, width - 2 * box.pad
    if NEEDS_SHAPING.search(content):  # its marks and tails reach further than our letters do
        spare = min(0.2 * box.size, 0.12 * height)
        bottom, height = bottom + spare, height - 2 * spare
    content = capitals(content) if box.caps else content
    centred, align, leading = box.align == 0.5, box.align, text.leading_for(content, box.leading)
    fit = text.fit(content, face, box.size, width, height, leading=leading, least=box.least, even=centred)
    lines, size, _ = fit
    if reads_backwards(content):
        lines = [RTL_MARK + line for line in lines]
        if not align and (len(lines) > 1 or width > _ACROSS * box.card[0]):
            align = 1
    y = bottom + height - fit.drop(height, box.valign) - size * face.cap_height
    shown = [f"{color} rg"]
    for line in lines:
        x = left + (width - face.width(line, size)) * align if align else left
        shown.append(writer.text(line, face, size, x, y))
        y -= size * leading
    return " ".join(shown)


def stars(box: LayoutBox, content: str, palette: Palette, writer: PdfWriter) -> str:
    """Earned stars are large and the others small, so that they can be counted without colour."""
    if content not in map(str, range(_MOST_STARS + 1)):
        raise HuddleError(f"Stars go from 0 to {_MOST_STARS}, and cannot be '{shortened(content)}'.")
    left, bottom, width, height = box.at
    earned = int(content)
    total = max(earned, box.of, 1)
    step = min(max(width, height) / total, min(width, height) * 1.1)
    if height > width:
        top = bottom + height - (height - step * total) * box.valign
        centres = [(left + width / 2, top - (n + 0.5) * step) for n in range(total)]
    else:
        first = left + (width - step * total) * box.align
        centres = [(first + (n + 0.5) * step, bottom + height / 2) for n in range(total)]
    shown = []
    groups = (box.color, centres[:earned], 0.475), (box.empty, centres[earned : box.of], 0.2)
    for color, spots, radius in groups:
        row = [graphics.star(x, y, step * radius) for x, y in spots]
        if row and palette[color]:
            shown.append(f"{palette[color]} rg {writer.form(' '.join(row) + ' f')}")
    return " ".join(shown)


def clip(box: LayoutBox, window: Area) -> str:
    return f"{graphics.rectangle(*window, box.radius)} W n"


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

    def __init__(self, box: LayoutBox, drawings: Drawings, colors: Colors, writer: PdfWriter) -> None:
        self._box, self._drawings, self._colors, self._writer = box, drawings, colors, writer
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
        self._halos[name] = self._writer.form(f"1 j 1 J {' '.join(map(str, wider))}")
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
        form = self._writer.form
        return " ".join(setting + form(f"1 j 1 J {' '.join(run)}") for setting, run in runs if run)


def proofread(cards: CardSet) -> list[Fault]:
    """Raise every fault that would keep a front or a back from printing, and return the warnings."""
    painter = Painter(cards, PdfWriter(cards.title, cards.layout.size[1:], cards.fonts))
    for card in (*cards.cards, *cards.backs_used()):
        painter.paint(card)
    painter.check()
    return painter.warnings
