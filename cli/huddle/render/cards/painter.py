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
from huddle.render.cards import boxes
from huddle.render.cards.art import Drawings
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.colors import Palette
from huddle.render.cards.inking import Inker
from huddle.render.cards.layout import LayoutBox
from huddle.render.cards.sizes import CardSize
from huddle.render.pdf import paths
from huddle.render.pdf.emoji import left_out
from huddle.render.pdf.press import Press
from huddle.words import capital, listed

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
        press: Press,
        *,
        low_ink: bool = False,
        drawings: Drawings | None = None,
        pictures: "Pictures | None" = None,
    ) -> None:
        """`drawings` and `pictures` that an earlier painter used are not read again."""
        self._layout, self._scale = cards.layout, cards.layout.scale
        self._colors = cards.layout.low_ink if low_ink else cards.layout.colors
        self.warnings: list[Fault] = []
        self._cards, self._press, self._low_ink = cards, press, low_ink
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
        ground = boxes.background(box, palette, bleed)
        if box.kind in ("", "path"):
            return ground
        content = sandbox.render(box.source, values, box.place).strip()
        if not content:
            return ""
        if box.kind == "text":
            color, face = palette[box.color], self._cards.fonts[box.font]
            shown = color and boxes.text_lines(box, content, color, face, self._press)
            for text in left_out("".join(each for each in face.left_out if each in content)):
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
            small = self._insets.setdefault(field, small)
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
        window, (x, y, width, height) = boxes.fitted(box, size, bleed)
        scale = width / size[0]
        clip = boxes.clip(box, window)
        return f"q {clip} {scale:.4f} 0 0 {-scale:.4f} {x:.2f} {y + height:.2f} cm {shown} Q"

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
        return f"q {boxes.clip(box, made.window)} {placing} {self._press.picture(made.picture)} Q"

    def _coming(self, box: LayoutBox, card: Card, bleed: float) -> Iterator["PictureJob"]:
        """What the box will show on the next few cards, if it simply shows a field."""
        if box.fields and card.id in self._places:
            first = self._places[card.id] + 1
            for other in self._cards.cards[first : first + _AHEAD]:
                if other.face == card.face and (name := other.values.get(box.fields[0])):
                    yield _picture_job(box, str(name), other, bleed)


def _picture_job(box: LayoutBox, name: str, card: Card, bleed: float) -> "PictureJob":
    from huddle.render.cards.crop import Crop
    from huddle.render.cards.pictures import PictureJob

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
    clip = f"{paths.rectangle(-bleed, -bleed, size.width + 2 * bleed, size.height + 2 * bleed)} W n 1 j 1 J"
    return clip if scale == 1 else f"{clip} {scale:.6f} 0 0 {scale:.6f} 0 0 cm"
