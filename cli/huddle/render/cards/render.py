"""Cards on sheets of paper, as a PDF."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from huddle.errors import Fault
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.painter import Painter
from huddle.render.cards.sheets import BACK_BLEED, BLEED, CardSheet, bleed_clips
from huddle.render.pdf.document import Document
from huddle.render.pdf.press import Press

Watch = Callable[[Sequence[Sequence[Card]]], Iterable[Sequence[Card]]]


class CardPages(NamedTuple):
    document: Document
    backs: Document | None  # where they are a file of their own
    warnings: list[Fault]


def render(cards: CardSet, sheet: CardSheet, *, low_ink: bool = False, watch: Watch = iter) -> CardPages:
    """`watch` passes on the cards a sheet at a time, and may show progress."""
    press = back_press = _press(cards, sheet)
    painter = back_painter = Painter(cards, press, low_ink=low_ink)
    if apart := sheet.backs == "separate":
        back_painter = Painter(cards, back_press := _press(cards, sheet), low_ink=low_ink)
    front_bleed, back_bleed = (BLEED, BLEED) if sheet.bleed or sheet.single else (0, BACK_BLEED)
    spots = sheet.spots
    placings, back_spots = [spot.placing for spot in spots], [sheet.behind(spot) for spot in spots]
    marks = cache(lambda used: "" if sheet.single else press.form(sheet.marks(spots[:used])))
    clips = cache(lambda used: bleed_clips(back_spots[:used], back_bleed))

    def backs(group: Sequence[Card]) -> Iterator[str]:
        for card, spot, clip in zip(group, back_spots, clips(len(group)), strict=False):
            yield f"q {clip} {spot.placing} {back_painter.paint(cards.backs[card.pile], back_bleed)} Q"

    def label(on: Press, words: str) -> str:
        line = on.text(words, cards.fonts["label"], 7, 0, 0)
        return "" if sheet.single else f"q 0.3 g {sheet.label_placing} {line} Q"

    every = [card for card in cards.cards for _ in range(card.copies)]
    groups = [every[first : first + len(spots)] for first in range(0, len(every), len(spots))]
    for number, group in enumerate(watch(groups), 1):
        page = [
            f"q {at} {painter.paint(card, front_bleed)} Q" for card, at in zip(group, placings, strict=False)
        ]
        page.append(marks(len(group)))
        if apart:
            press.page([label(press, f"Front {number} of {len(groups)}"), *page])
            back_press.page([label(back_press, f"Back {number} of {len(groups)}"), *backs(group)])
        elif sheet.backs == "duplex":
            press.page(page)
            press.page([*backs(group)])
        else:
            press.page([*page, *backs(group)] if sheet.backs == "fold" else page)
    painter.check()
    back_painter.check()
    if apart:
        return CardPages(press.finish(), back_press.finish(), painter.warnings + back_painter.warnings)
    return CardPages(press.finish(), None, painter.warnings)


def _press(cards: CardSet, sheet: CardSheet) -> Press:
    press = Press(cards.title, sheet.page, cards.fonts)
    if sheet.single:
        press.trim(BLEED)
    return press


def proofread(cards: CardSet) -> list[Fault]:
    """Raise every fault that would keep a front or a back from printing, and return the warnings."""
    painter = Painter(cards, Press(cards.title, cards.layout.size[1:], cards.fonts))
    for card in (*cards.cards, *cards.backs_used()):
        painter.paint(card)
    painter.check()
    return painter.warnings
