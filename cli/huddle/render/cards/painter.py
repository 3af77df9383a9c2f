"""Whole cards as PDF operators. A box is drawn once for each set of values that it depends on."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from operator import itemgetter
from typing import TYPE_CHECKING

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files import sandbox
from huddle.names import suggestion
from huddle.render.cards.art import Drawings, ShapeReader
from huddle.render.cards.card import Card, CardSet, DrawingGroup
from huddle.render.cards.cropping import Crop, PictureJob
from huddle.render.cards.layout import MOST_STARS, Area, Colors, LayoutBox, Palette
from huddle.render.cards.sizes import CardSize
from huddle.render.pdf import graphics, text
from huddle.render.pdf.characters import NEEDS_SHAPING, RTL_MARK, left_out, reads_backwards
from huddle.render.pdf.content import ContentWriter
from huddle.render.pdf.fonts import Typeface
from huddle.render.pdf.scratch import ScratchWriter
from huddle.words import capital, capitals, listed, shortened

if TYPE_CHECKING:
    from huddle.render.cards.pictures import Pictures

_INSET = (-6.5, -6.5, 13, 13)  # the area of a small picture within a figure, such as a logo on a helmet
_PREFETCH_CARDS = 4 * (os.cpu_count() or 1)  # how many cards ahead pictures are prepared
_RIGHT_ALIGN_ABOVE = 0.8  # of the card's width; right-to-left text in a narrower box stays on the left
_TALL_LEADING = 1.25  # the least for scripts with marks above and below their letters
_HALO, _HALO_WIDTH = "halo", 4.8

Values = Mapping[str, str | int]
# A box, a function that picks the card values that it depends on, and its operators cached by those values.
_CachedBox = tuple[LayoutBox, Callable[[Values], object], dict[object, str]]


class Painter:
    """Draws the cards of one set for one PDF. It collects faults as it goes, and `check` raises them all."""

    def __init__(
        self,
        cards: CardSet,
        writer: ContentWriter,
        *,
        low_ink: bool = False,
        drawings: Drawings | None = None,
        pictures: "Pictures | None" = None,
        name_cards: bool = True,
    ) -> None:
        """Pass the `drawings` and `pictures` of an earlier painter to avoid reading them again.

        With `name_cards`, each fault's text begins with the card's id.
        """
        self.warnings: list[Fault] = []
        self._cards, self._layout, self._writer = cards, cards.layout, writer
        self._low_ink, self._name_cards = low_ink, name_cards
        self._colors = cards.layout.low_ink if low_ink else cards.layout.colors
        self._drawings = drawings or Drawings(cards.template)
        self._pictures = pictures
        self._order = {card.id: number for number, card in enumerate(cards.cards)}
        self._faults: dict[object, Fault] = {}
        self._boxes: dict[tuple[str, float], list[_CachedBox]] = {}  # by face and bleed
        self._palettes: dict[object, Palette] = {}
        self._art_painter = cache(partial(_ArtPainter, self._drawings, self._colors, writer))
        self._inset_box = cache(_inset_box)

    def paint(self, card: Card, bleed: float = 0) -> str:
        """Return a card's operators, from its lower left corner. They clip: wrap them in `q` and `Q`."""
        values, scale = {**card.values, "low_ink": self._low_ink}, self._layout.scale
        parts = [_card_clip(self._layout.size, scale, bleed)]
        bleed /= scale
        if (card.face, bleed) not in self._boxes:
            self._boxes[card.face, bleed] = self._plan(card, values)
        for box, cache_key, drawn in self._boxes[card.face, bleed]:
            key = cache_key(values)
            operators = drawn.get(key)
            if operators is None:
                operators = self._try_box(box, card, values, bleed)
                if operators is not None:
                    drawn[key] = operators
            if operators:
                parts.append(operators)
        return "\n".join(parts)

    def check(self) -> None:
        if self._faults:
            raise BadFile(self._faults.values())

    def _plan(self, card: Card, values: Values) -> list[_CachedBox]:
        """List the boxes of the card's face, each with an empty cache. Reports fields that the card lacks."""
        if card.face not in self._layout.faces:
            words = f"The layout has no face `{card.face}`, which {card} needs; add it, or extend a layout."
            raise BadFile([Fault(Place(self._layout.file), words)])
        boxes: list[_CachedBox] = []
        for box in self._layout.faces[card.face]:
            named = [*(box.fields or ()), *(field for field, _ in box.when)]
            if unknown := [field for field in named if field not in values]:
                remedy = suggestion(unknown[0], values) or f" It has {listed(values)}."
                words = f"{capital(str(card))} has no field `{unknown[0]}`.{remedy}"
                self._report(box, Fault(box.place, words, card.id))
                continue
            if box.kind == "art":
                named += self._colors.fields
            if box.kind == "picture" and "picture" in named:
                named += Crop._fields
            for color in (box.fill, box.stroke, box.color, box.empty):
                named += self._colors.needs(color)
            needs = values.keys() if box.fields is None else values.keys() & named
            boxes.append((box, itemgetter("low_ink", *needs), {}))
        return boxes

    def _try_box(self, box: LayoutBox, card: Card, values: Values, bleed: float) -> str | None:
        """The box's operators, or None after recording a fault."""
        for field, wanted in box.when:
            if bool(values[field]) != wanted:
                return ""
        try:
            return self._draw(box, card, values, bleed)
        except BadFile as error:  # a fault in the layout or a drawing: report it once, and drop the box
            for fault in error.faults:
                located = self._fault(box, card, fault.text)._replace(place=fault.place, field="")
                self._report(fault.place, located)
            if isinstance(error, sandbox.Runaway):
                self.check()
            boxes = self._boxes[card.face, bleed]
            self._boxes[card.face, bleed] = [other for other in boxes if other[0] is not box]
        except HuddleError as error:
            self._report_content(box, card, error)
        return None

    def _fault(self, box: LayoutBox, card: Card, words: str) -> Fault:
        """A fault about a box's content, at the line that it comes from: the card's, team's or layout's."""
        field = box.fields[0] if box.fields else ""
        place = card.origins.get(field, card.place)
        if not place.file or box.fields == []:
            place = box.place
        return Fault(place, f"{capital(str(card))}: {words}" if self._name_cards else words, card.id, field)

    def _report_content(self, box: LayoutBox, card: Card, error: HuddleError) -> None:
        fault = self._fault(box, card, str(error))
        self._report((fault.place, str(error)), fault._replace(remedies=error.remedies))

    def _report(self, cause: object, fault: Fault) -> None:
        """Note a fault, unless one with the same cause is noted already."""
        self._faults.setdefault(cause, fault)
        if len(self._faults) >= limits.FAULTS:
            self.check()

    def _draw(self, box: LayoutBox, card: Card, values: Values, bleed: float) -> str:
        palette = self._palette(values)
        ground = _background(box, palette, bleed)
        if box.kind in ("", "path"):
            return ground
        content = box.filled(values)
        if not content:
            return ""
        if box.kind == "text":
            color, face = palette[box.color], self._cards.fonts[box.font]
            shown = _text_lines(box, content, color, face, self._writer) if color else ""
            if face.left_out:
                emoji = "".join(each for each in face.left_out if each in content)
                self.warnings += [self._fault(box, card, warning) for warning in left_out(emoji)]
        elif box.kind == "stars":
            shown = _stars(box, content, palette, self._writer)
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
        if card.figure and name == card.values["art"]:
            size, groups = card.figure()
        else:
            size = self._drawings.drawing(name, box.place).size
            groups = [DrawingGroup(placing="", pieces=[("", [name])], edge=(), colors={})]
        window, (x, y, width, height) = box.fitted(size, bleed)
        scale, inset = width / size[0], partial(self._inset, box, card)
        shown = " ".join(self._art_painter(box, *each.colors).paint(each, palette, inset) for each in groups)
        return f"q {_clip(box, window)} {graphics.placing(x, y + height, 0, scale, -scale)} {shown} Q"

    def _inset(self, box: LayoutBox, card: Card, field: str) -> str:
        """The picture in a field, as a small part of the figure in `box`: a logo on a helmet."""
        inset = self._inset_box(box, field)
        try:
            return self._picture(inset, str(card.values[field]), card, 0)
        except HuddleError as error:
            self._report_content(inset, card, error)
            return ""

    def _picture(self, box: LayoutBox, name: str, card: Card, bleed: float) -> str:
        if self._pictures is None:
            from huddle.render.cards.pictures import Pictures  # a deck without any needs no Pillow

            self._pictures = Pictures(self._cards.picture, self._layout.scale)
        made = self._pictures.get(PictureJob.of(card, name, box, bleed), self._upcoming(box, card, bleed))
        if made.warning:
            picture = f"The picture on {card.name or card}" if box.fields else name
            self.warnings.append(self._fault(box, card, f"{picture} {made.warning}"))
        x, y, width, height = made.at
        placing = graphics.placing(x, y, 0, width, height)
        return f"q {_clip(box, made.window)} {placing} {self._writer.picture(made.picture)} Q"

    def _upcoming(self, box: LayoutBox, card: Card, bleed: float) -> Iterator[PictureJob]:
        """What the box will show on the next few cards, if it simply shows a field."""
        if box.fields and card.id in self._order:
            first = self._order[card.id] + 1
            for other in self._cards.cards[first : first + _PREFETCH_CARDS]:
                if other.face == card.face and (name := other.values.get(box.fields[0])):
                    yield PictureJob.of(other, str(name), box, bleed)


def _inset_box(box: LayoutBox, field: str) -> LayoutBox:
    return replace(box, source="{{ " + field + " }}", at=_INSET, fit="contain", radius=3, valign=0.5)


@cache
def _card_clip(size: CardSize, scale: float, bleed: float) -> str:
    area = graphics.rectangle(-bleed, -bleed, size.width + 2 * bleed, size.height + 2 * bleed)
    return f"{area} W n 1 j 1 J {scale:.6f} 0 0 {scale:.6f} 0 0 cm"


def _background(box: LayoutBox, palette: Palette, bleed: float) -> str:
    """The box's own shape, in its fill and stroke."""
    fill, stroke = palette[box.fill], palette[box.stroke]
    if not fill and not stroke:
        return ""
    if box.kind == "path":
        return f"q 1 0 0 -1 0 {box.card[1]:g} cm {graphics.painted(box.source, fill, stroke, box.width)} Q"
    return graphics.painted(graphics.rectangle(*box.with_bleed(bleed), box.radius), fill, stroke, box.width)


def _text_lines(box: LayoutBox, content: str, color: str, face: Typeface, writer: ContentWriter) -> str:
    left, bottom, width, height = box.at
    left, width = left + box.pad, width - 2 * box.pad
    leading, align = box.leading, box.align
    is_shaped = not content.isascii() and NEEDS_SHAPING.search(content)
    if is_shaped:  # its marks and tails reach further than our letters do
        spare = min(0.2 * box.size, 0.12 * height)
        bottom, height, leading = bottom + spare, height - 2 * spare, max(leading, _TALL_LEADING)
    words, centred = capitals(content) if box.caps else content, align == 0.5
    fit = text.fit(words, face, box.size, width, height, leading=leading, least=box.least, even=centred)
    lines, size, _ = fit
    if is_shaped and reads_backwards(words):
        lines = [RTL_MARK + line for line in lines]
        if not align and (len(lines) > 1 or width > _RIGHT_ALIGN_ABOVE * box.card[0]):
            align = 1
    y = bottom + height - fit.drop(height, box.valign) - size * face.cap_height
    shown = [f"{color} rg"]
    for line in lines:
        x = left + (width - face.width(line, size)) * align if align else left
        shown.append(writer.text(line, face, size, x, y))
        y -= size * leading
    return " ".join(shown)


def _stars(box: LayoutBox, content: str, palette: Palette, writer: ContentWriter) -> str:
    """Draw a star rating. Earned stars are larger than the rest, so they can be counted without colour."""
    if content not in map(str, range(MOST_STARS + 1)):
        raise HuddleError(f"Stars go from 0 to {MOST_STARS}, and cannot be '{shortened(content)}'.")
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


def _clip(box: LayoutBox, window: Area) -> str:
    return f"{graphics.rectangle(*window, box.radius)} W n"


class _ArtPainter:
    """Turns groups of drawings into operators, for one box of a layout. In drawings, y runs downwards.

    The shapes are stored in the PDF once. A drawing's *pattern* repeats them, and has a numbered {} for each
    colour that differs from card to card, so a card only fills those in.
    """

    def __init__(
        self, drawings: Drawings, colors: Colors, writer: ContentWriter, box: LayoutBox, *swapped: str
    ):
        """`swapped` are the names of the colours that each group replaces."""
        self._box, self._swapped = box, swapped
        self._drawings, self._colors, self._writer = drawings, colors, writer
        self._varying: dict[str, int] = {}  # the colours that have a {}, and its number
        self._patterns = cache(self._pattern)
        self._halos = cache(self._halo)

    def paint(self, group: DrawingGroup, palette: Palette, picture: Callable[[str], str]) -> str:
        """`picture` gives the operators for a picture field of the card."""
        pattern = self._pieces(group, picture, ())
        names, on_box = (*self._varying, _HALO), self._box.colors
        swapped = map(group.colors.get, names, names)  # the group's colour swaps apply first, then the box's
        *inks, halo = [palette[on_box.get(name, name)] for name in swapped]
        if not all(inks):  # some are `none`
            hidden = tuple(name for name, ink in zip(self._varying, inks, strict=True) if not ink)
            pattern = self._pieces(group, picture, hidden)
        halos = [f"q {at} {self._halos(name)} Q" for at, name in group.edge if halo]
        behind = f"{halo} RG {' '.join(halos)}" if halos else ""
        return f"q {group.placing} {behind} {pattern.format(*inks)} Q"

    def _pieces(self, group: DrawingGroup, picture: Callable[[str], str], hidden: tuple[str, ...]) -> str:
        shown: list[str] = []
        for at, names in group.pieces:
            shown += ("q", at)
            for name in names:
                shown.append(picture(name) if name == group.picture else self._patterns(name, hidden))
            shown.append("Q")
        return " ".join(shown)

    def _halo(self, name: str) -> str:
        first = self._drawings.drawing(name, self._box.place).shapes[:1]
        wider = (shape._replace(width=_HALO_WIDTH + shape.width / 2) for shape in first)
        return self._writer.form(f"1 j 1 J {' '.join(map(str, wider))}")

    def _pattern(self, name: str, hidden: tuple[str, ...]) -> str:
        """Build a drawing's pattern without the `hidden` colours: a form for each run of one colour."""
        reader, fixed = ShapeReader(), Palette(self._colors, {})
        runs: list[tuple[str, list[str]]] = [("", [])]  # each run's colour operator, and its shapes
        for shape in self._drawings.drawing(name, self._box.place).shapes:
            color = self._box.colors.get(shape.color, shape.color)
            pen = "RG" if shape.width else "rg"  # sets the stroke colour, or the fill colour
            if shape.color not in self._swapped and not self._colors.needs(color):  # the same on all cards
                if self._colors.check(color, shape.place, reader) and fixed[color]:
                    runs[-1][1].append(f"q {fixed[color]} {pen} {shape} Q")
            elif shape.color not in hidden:
                number = self._varying.setdefault(shape.color, len(self._varying))
                setting = f"{{{number}}} {pen} "
                if not runs[-1][0]:  # so far the run had only fixed colours
                    runs[-1] = (setting, runs[-1][1])
                elif runs[-1][0] != setting:
                    runs.append((setting, []))
                runs[-1][1].append(str(shape))
        reader.check()
        form = self._writer.form
        return " ".join(setting + form(f"1 j 1 J {' '.join(run)}") for setting, run in runs if run)


def proofread(cards: CardSet) -> list[Fault]:
    """Raise every fault that would keep a front or a back from printing, and return the warnings."""
    painter = Painter(cards, ScratchWriter(cards.layout.size[1:]))
    for card in (*cards.cards, *cards.backs_used()):
        painter.paint(card)
    painter.check()
    return painter.warnings
