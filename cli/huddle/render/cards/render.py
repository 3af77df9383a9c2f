"""Cards on sheets of paper, as a PDF."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from huddle.errors import Fault
from huddle.render.cards.card import HEIGHT, WIDTH, Card, CardSet
from huddle.render.cards.painter import Painter
from huddle.render.cards.sheets import BACK_BLEED, BLEED, CardSheet, bleed_clips
from huddle.render.pdf.document import PAPERS, Document
from huddle.render.pdf.press import Press

Watch = Callable[[Sequence[Sequence[Card]]], Iterable[Sequence[Card]]]


def render(
    cards: CardSet, sheet: CardSheet, *, low_ink: bool = False, watch: Watch = iter
) -> tuple[Document, list[Fault]]:
    """The PDF and any warnings. `watch` passes on the cards a sheet at a time, and may show progress."""
    press, spots = Press(cards.title, PAPERS[sheet.paper], cards.fonts), sheet.spots
    painter = Painter(cards, press, low_ink=low_ink)
    front_bleed, back_bleed = (BLEED, BLEED) if sheet.bleed else (0, BACK_BLEED)
    placings, back_spots = [spot.placing for spot in spots], [sheet.behind(spot) for spot in spots]
    marks = cache(lambda used: press.form(sheet.marks(spots[:used])))
    clips = cache(lambda used: bleed_clips(back_spots[:used], back_bleed))

    every = [card for card in cards.cards for _ in range(card.copies)]
    for group in watch([every[first : first + len(spots)] for first in range(0, len(every), len(spots))]):
        page = [
            f"q {at} {painter.paint(card, front_bleed)} Q" for card, at in zip(group, placings, strict=False)
        ]
        page.append(marks(len(group)))
        if sheet.backs == "duplex":
            press.page(page)
            page = []
        if sheet.backs != "none":
            for card, spot, clip in zip(group, back_spots, clips(len(group)), strict=False):
                page.append(f"q {clip} {spot.placing} {painter.paint(cards.backs[card.pile], back_bleed)} Q")
        press.page(page)
    painter.check()
    return press.finish(), painter.warnings


def proofread(cards: CardSet) -> list[Fault]:
    """Raise every fault that would keep a front or a back from printing, and return the warnings."""
    painter = Painter(cards, Press(cards.title, (WIDTH, HEIGHT), cards.fonts))
    for card in (*cards.cards, *cards.backs_used()):
        painter.paint(card)
    painter.check()
    return painter.warnings
