"""Whole cards as PDF operators. A box is drawn once for each set of values that it depends on."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files import sandbox
from huddle.names import suggestion
from huddle.render.cards import boxes
from huddle.render.cards.art import Drawings
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.colors import Palette
from huddle.render.cards.inking import Inker
from huddle.render.cards.layout import LayoutBox
from huddle.render.cards.sizes import CardSize
from huddle.render.pdf import paths
from huddle.render.pdf.fonts import misprints
from huddle.render.pdf.press import Press
from huddle.words import capital, listed

if TYPE_CHECKING:
    from huddle.render.cards.pictures import Picture

COARSE = 150  # pixels to the inch
_INSET = (-6.5, -6.5, 13, 13)  # of a picture in a figure

Values = Mapping[str, str | int]


class _CachedBox(NamedTuple):
    box: LayoutBox
    key: Callable[[Values], object]
    drawn: dict[object, str]


class Painter:
    """Collects faults as it goes; `check` raises them all."""

    def __init__(self, cards: CardSet, press: Press, *, low_ink: bool = False) -> None:
        self._layout, self._scale = cards.layout, cards.layout.scale
        self._colors = cards.layout.low_ink if low_ink else cards.layout.colors
        self.warnings: list[Fault] = []
        self._cards, self._press, self._low_ink = cards, press, low_ink
        self._drawings = Drawings(cards.template)
        self._faults: dict[object, Fault] = {}
        self._steps: dict[tuple[str, float], list[_CachedBox]] = {}
        self._palettes: dict[object, Palette] = {}
        self._inkers: dict[LayoutBox, Inker] = {}
        self._pictures: dict[str, Picture] = {}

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
        ground = boxes.background(box, palette, bleed)
        if box.kind in ("", "path"):
            return ground
        content = sandbox.render(box.source, values, box.place).strip()
        if not content:
            return ""
        if box.kind == "text":
            color, face = palette[box.color], self._cards.fonts[box.font]
            shown = color and boxes.text_lines(box, content, color, face, self._press)
            for text in misprints(content):
                self.warnings.append(Fault(_origin(box, card), f"{_label(card)}: {text}"))
        elif box.kind == "stars":
            shown = boxes.stars(box, content, palette, self._press)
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
            try:
                return self._picture(small, str(card.values[field]), card, 0)
            except HuddleError as error:
                self._report_content(small, card, error)
                return ""

        if box not in self._inkers:
            self._inkers[box] = Inker(box, self._drawings, self._colors, self._press)
        if card.figure and name == card.values["art"]:
            size, groups = card.figure()
            shown = " ".join(self._inkers[box].group(group, palette, inset) for group in groups)
        else:
            size, shown = (
                self._drawings.drawing(name, box.place).size,
                self._inkers[box].drawing(name, palette),
            )
        clip, (x, y, width, height) = boxes.fitted(box, size, bleed)
        scale = width / size[0]
        return f"q {clip} {scale:.4f} 0 0 {-scale:.4f} {x:.2f} {y + height:.2f} cm {shown} Q"

    def _picture(self, box: LayoutBox, name: str, card: Card, bleed: float) -> str:
        from huddle.render.cards.pictures import read_picture

        if name not in self._pictures:
            self._pictures[name] = read_picture(self._cards.picture(name))
        picture = self._pictures[name]
        size = picture.width, picture.height
        clip, (x, y, width, height) = boxes.fitted(box, size, bleed, opaque=not picture.alpha)
        inches = self._scale / 72
        if (sharpness := picture.width / width / inches) < COARSE:
            text = (
                f"{_label(card)}: {name} will look coarse, at {sharpness:.0f} pixels to the inch; "
                f"one of {width * inches * 300:.0f} × {height * inches * 300:.0f} pixels would be sharp."
            )
            self.warnings.append(Fault(_origin(box, card), text))
        return f"q {clip} {width:.3f} 0 0 {height:.3f} {x:.2f} {y:.2f} cm {self._press.picture(picture)} Q"


def _origin(box: LayoutBox, card: Card) -> Place:
    """The line that a box's content comes from: the card's, its team's, or the layout's."""
    fields = box.fields
    place = card.origins.get(fields[0], card.place) if fields else card.place
    return place if place.file and fields != [] else box.place


def _label(card: Card) -> str:
    return capital(str(card))


@cache
def _clip(size: CardSize, scale: float, bleed: float) -> str:
    clip = f"{paths.rectangle(-bleed, -bleed, size.width + 2 * bleed, size.height + 2 * bleed)} W n 1 j 1 J"
    return clip if scale == 1 else f"{clip} {scale:.6f} 0 0 {scale:.6f} 0 0 cm"
