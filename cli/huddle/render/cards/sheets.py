"""Cards on sheets of paper: where fronts and backs go, where to cut, and the PDF of it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from huddle.errors import Fault, HuddleError
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.painter import Painter
from huddle.render.cards.sizes import POKER, CardSize
from huddle.render.pdf import graphics
from huddle.render.pdf.document import MM, PAPERS, Document, even_parts, joined
from huddle.render.pdf.writer import PdfWriter

BLEED = 9  # an eighth of an inch
BACK_BLEED = 2 * MM  # backs always get some, for duplex printing drifts
_MARGIN = 18  # a quarter of an inch, which nearly every printer reaches
_GUTTER = 9  # from the fold to the cards
_MARK_GAP, _MARK_LENGTH, _CROSS = 2, 12, 2.5
_WORTH_A_CORE = 500  # different cards

Edges = tuple[float, float, float, float]  # left, bottom, right, top
Drawn = tuple[Document, list[Fault]]  # a PDF, and its warnings
Watch = Callable[[Sequence[int]], Iterable[int]]  # passes on the numbers of sheets, and may show progress


class CardSpot(NamedTuple):
    """A card's centre, and how many degrees it is turned anticlockwise."""

    x: float
    y: float
    turn: int
    size: CardSize

    @property
    def edges(self) -> Edges:
        _, width, height = self.size
        across, up = (height / 2, width / 2) if self.turn % 180 else (width / 2, height / 2)
        return self.x - across, self.y - up, self.x + across, self.y + up

    @property
    def placing(self) -> str:
        """The operators that move a card from the origin to this spot."""
        _, width, height = self.size
        return f"{graphics.placing(self.x, self.y, self.turn)} 1 0 0 1 {-width / 2:.2f} {-height / 2:.2f} cm"


class CardSheet(NamedTuple):
    """How cards are to be laid on paper."""

    paper: str = "letter"
    backs: str = "none"  # or duplex, separate or fold
    flip: str = "long"  # or short: the edge that a duplex printer turns the sheet on
    offset: tuple[float, float] = (0, 0)  # of the backs, in mm to the right and up
    bleed: bool = False
    size: CardSize = POKER
    single: bool = False  # each page is one card with its bleed, whatever the paper

    @property
    def page(self) -> tuple[float, float]:
        if self.single:
            return self.size.width + 2 * BLEED, self.size.height + 2 * BLEED
        return PAPERS[self.paper]

    @property
    def spots(self) -> list[CardSpot]:
        """The fronts of a full sheet, upright or on their sides, whichever holds more."""
        if self.single:
            return [CardSpot(self.page[0] / 2, self.page[1] / 2, 0, self.size)]
        turns = (90, 0) if self.bleed or self.backs == "fold" else (0, 90)
        return max(map(self._grid, turns), key=len)

    def _grid(self, turn: int) -> list[CardSpot]:
        (width, height), gap = self.page, 2 * BLEED if self.bleed else 0
        across, up = self.size.width + gap, self.size.height + gap
        if turn:
            across, up = up, across
        columns, rows = _centres(width, across), _centres(height, up)
        if self.backs == "fold":
            edge = width / 2 - _GUTTER + gap / 2
            columns = [edge - (n + 0.5) * across for n in reversed(range(int((edge - _MARGIN) // across)))]
        elif turn:
            return [CardSpot(x, y, turn, self.size) for x in columns for y in rows]
        return [CardSpot(x, y, turn, self.size) for y in reversed(rows) for x in columns]

    def behind(self, front: CardSpot) -> CardSpot:
        """The spot that is behind `front`, and the same way up, once the sheet is turned or folded."""
        width, height = self.page
        right, up = self.offset[0] * MM, self.offset[1] * MM
        if self.backs != "fold" and self.flip == "short":
            return CardSpot(front.x + right, height - front.y + up, 180 - front.turn, self.size)
        return CardSpot(width - front.x + right, front.y + up, -front.turn, self.size)

    @property
    def label_placing(self) -> str:
        """The operators that put a few small words in the wider margin, between its first cut marks."""
        left, bottom = (min(spot.edges[side] for spot in self.spots) for side in (0, 1))
        clear = BLEED + _MARK_GAP if self.bleed else BACK_BLEED + 1
        if left > bottom:
            return graphics.placing(left - clear - 1, bottom + 8, 90)
        return graphics.placing(left + 8, bottom - clear - 6)

    def marks(self, spots: Sequence[CardSpot]) -> str:
        """Lines in the margins, and small crosses at the corners for when a printer clips those."""
        corners = sorted({(spot.edges[x], spot.edges[y]) for spot in spots for x in (0, 2) for y in (1, 3)})
        xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
        clear = BLEED + _MARK_GAP if self.bleed else _MARK_GAP
        left, bottom, right, top = xs[0] - clear, ys[0] - clear, xs[-1] + clear, ys[-1] + clear
        lines = crosses = fold = ""
        for x in xs:
            lines += _line(x, bottom, x, bottom - _MARK_LENGTH) + _line(x, top, x, top + _MARK_LENGTH)
        for y in ys:
            lines += _line(left, y, left - _MARK_LENGTH, y)
            if self.backs != "fold":
                lines += _line(right, y, right + _MARK_LENGTH, y)
        for x, y in corners:
            crosses += _line(x - _CROSS, y, x + _CROSS, y) + _line(x, y - _CROSS, x, y + _CROSS)
        if self.backs == "fold":
            width, height = self.page
            fold = f"[4 3] 0 d {_line(width / 2, 0, width / 2, height)} S"
        return f"q 0.4 w 0 G {lines} S 0.55 G {crosses} S {fold} Q"


def _bleed_clips(spots: Sequence[CardSpot], bleed: float) -> list[str]:
    """For each spot, a clip that lets it bleed except on to a neighbour."""
    clips = []
    for spot in spots:
        left, bottom, right, top = spot.edges
        width, height = right - left, top - bottom
        west, south, east, north = (
            0 if any(abs(spot.x + dx - x) + abs(spot.y + dy - y) < 1 for x, y, *_ in spots) else bleed
            for dx, dy in ((-width, 0), (0, -height), (width, 0), (0, height))
        )
        area = graphics.rectangle(left - west, bottom - south, width + west + east, height + south + north)
        clips.append(f"{area} W n")
    return clips


def _centres(length: float, step: float) -> list[float]:
    number = int((length - 2 * _MARGIN) // step)
    return [length / 2 + (n - (number - 1) / 2) * step for n in range(number)]


def _line(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"{x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l "


def render(cards: CardSet, sheet: CardSheet, low_ink: bool, watch: Watch, side: str = "Front") -> Drawn:
    """The PDF of all copies of the cards. With separate backs, it has only one `side`."""
    every, step = [card for card in cards.cards for _ in range(card.copies)], len(sheet.spots)
    groups = [every[first : first + step] for first in range(0, len(every), step)]
    draw, numbers = partial(_draw, cards, sheet, low_ink, side, groups), range(len(groups))
    has_photos = any(card.values.get("picture") for card in cards.cards)  # they keep all cores busy as it is
    most_parts = len(cards.cards) // _WORTH_A_CORE
    if most_parts > 1 and not has_photos and (whole := _in_parts(draw, numbers, most_parts)):
        return whole, []
    return draw(watch(numbers))


def _in_parts(draw: Callable[[Iterable[int]], Drawn], numbers: range, most: int) -> Document | None:
    """Draw a run of the sheets on each core, where processes start at once, and join the runs.

    Gives None after any fault or warning, since only one pass over all the cards tells each just once.
    """
    from huddle.cores import forkable_cores, on_all_cores

    def flawless(run: Sequence[int]) -> Document | None:
        try:
            document, warnings = draw(run)
        except HuddleError:
            return None
        return None if warnings else document

    cores = min(forkable_cores(), most)
    if cores < 2:
        return None
    runs = even_parts(numbers, math.ceil(len(numbers) / cores))
    parts = [part for part in on_all_cores(flawless, runs) if part]
    return joined(parts) if len(parts) == len(runs) else None


def _draw(
    cards: CardSet,
    sheet: CardSheet,
    low_ink: bool,
    side: str,
    groups: list[list[Card]],
    numbers: Iterable[int],
) -> Drawn:
    """The sheets of these `numbers`, counted from 0. `groups` has the cards of every sheet."""
    writer = PdfWriter(cards.title, sheet.page, bleed=BLEED if sheet.single else 0)
    painter = Painter(cards, writer, low_ink=low_ink)
    front_bleed, back_bleed = (BLEED, BLEED) if sheet.bleed or sheet.single else (0, BACK_BLEED)
    spots = sheet.spots
    placings, back_spots = [spot.placing for spot in spots], [sheet.behind(spot) for spot in spots]
    marks = cache(lambda used: "" if sheet.single else writer.form(sheet.marks(spots[:used])))
    clips = cache(lambda used: _bleed_clips(back_spots[:used], back_bleed))

    def fronts(group: Sequence[Card]) -> Iterator[str]:
        for card, placing in zip(group, placings, strict=False):
            yield f"q {placing} {painter.paint(card, front_bleed)} Q"
        yield marks(len(group))

    def backs(group: Sequence[Card]) -> Iterator[str]:
        for card, spot, clip in zip(group, back_spots, clips(len(group)), strict=False):
            yield f"q {clip} {spot.placing} {painter.paint(cards.backs[card.pile], back_bleed)} Q"

    for number in numbers:
        group = groups[number]
        page = list(fronts(group) if side == "Front" else backs(group))
        if sheet.backs == "fold":
            page += backs(group)
        if sheet.backs == "separate" and not sheet.single:
            label = writer.text(f"{side} {number + 1} of {len(groups)}", cards.fonts["label"], 7, 0, 0)
            page.insert(0, f"q 0.3 g {sheet.label_placing} {label} Q")
        writer.page(page)
        if sheet.backs == "duplex":
            writer.page(list(backs(group)))
    painter.check()
    return writer.finish(), painter.warnings
