"""A board for each manager, on two pages that lie side by side. A poker card fits each spot."""

from collections.abc import Sequence
from functools import partial

from huddle.games.huddle.deck.cards import FLEX, POSITION_NAMES, POSITIONS, SLOTS, Deck
from huddle.games.huddle.printing.cards import PILES, PLAYER_NEWS
from huddle.games.huddle.printing.figures import flex_takes, star_distribution
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_sketch
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.style import SOFT, Style, Type, paler
from huddle.render.pdf.document import Document
from huddle.words import capital, count

SPOT = (182, 254)  # a poker card, and a point to spare all round
_BETWEEN = 4
_LABEL = 19
_WIDTH = 3 * SPOT[0] + 2 * _BETWEEN  # which leaves 7 mm at each side of A4
_WEEK = (
    ("News", "One Team News for all, and one Player News each."),
    ("Waivers", "Six new players, and one minute to bid."),
    ("Free agency", "Dropped players are free. Worst record first."),
    ("Matchups", "Roll slots 1 to 7. Dice outside the box are lost."),
)


def render_boards(names: Sequence[str], deck: Deck, rules: HuddleRules, style: Style) -> Document:
    pages = Pages("Manager board", style, width=_WIDTH)
    for name in names:
        body = pages.start_for(name, "Manager", "Starters", "Left half. Lay the right half beside it.")
        pages.stamp("left", body, partial(_left, pages))
        body = pages.start_for(name, "Manager", "Flex and bench", "Right half.")
        pages.stamp("right", body, partial(_right, pages, deck, rules))
    return pages.finish()


def _places(body: Box) -> tuple[list[Box], Box]:
    """Six places for a card under its label, and the strip that is left below them."""
    grid, strip = body.cut_top(2 * (_LABEL + SPOT[1]) + 8, GAP)
    return [place for row in grid.rows(2, 8) for place in row.columns(3, _BETWEEN)], strip


def _left(pages: Pages, body: Box) -> None:
    places, strip = _places(body)
    for number, (position, place) in enumerate(zip(POSITIONS, places, strict=True), 1):
        _spot(pages, place, position, POSITION_NAMES[position], PILES[position], number)
    steps = pages.section(strip, "Each week").columns(len(_WEEK), GAP)
    for number, ((title, words), step) in enumerate(zip(_WEEK, steps, strict=True), 1):
        head, rest = step.inset(0, 4).cut_top(20, 6)
        disc, head = head.cut_left(20, 6)
        pages.disc(disc, str(number))
        pages.text(head, title.upper(), Type("display", 14))
        pages.text(rest, words, Type("text", 10.5), valign="top")


def _right(pages: Pages, deck: Deck, rules: HuddleRules, body: Box) -> None:
    (flex, *bench, news, first, last), strip = _places(body)
    _spot(pages, flex, FLEX, capital(flex_takes(rules)), ("#B57F00", "athletes/RB"), len(SLOTS))
    for place in bench:
        _spot(pages, place, "BENCH", "Any position; breaks ties", (SOFT, "news/out"))
    _spot(pages, news, "NEWS", "This week's Player News", PILES[PLAYER_NEWS])
    facts, stars = first.through(last).cut_left(GAP - _BETWEEN)[1].cut_bottom(62, 8)
    star_distribution(pages, pages.section(stars, "Stars in the deck"), deck)
    most = count(rules.max_stacks, "stack")
    stacks = f"Two or more players of one team earn one extra die between them. Up to {most} a week."
    reminders = [("Dice", "One for each star, plus or minus News and stacks."), ("Stacks", stacks)]
    for (title, words), line in zip(reminders[: 2 if rules.max_stacks else 1], facts.rows(2), strict=False):
        head, rest = line.cut_left(58)
        pages.heading(head, title, 13)
        pages.text(rest, words, Type("text", 10.5))
    pages.wash(strip, paler(pages.style.accent, 0.14), 9)
    pages.rect(strip, stroke=pages.style.accent, weight=1.2, radius=9)
    pages.text(strip.inset(12, 10), "TOKENS", Type("display", 16, pages.style.color), valign="top")


def _spot(pages: Pages, place: Box, slot: str, takes: str, look: tuple[str, ...], number: int = 0) -> None:
    """A place for a card, with its label above it."""
    (color, *_, art), (label, spot) = look, place.cut_top(_LABEL)
    label = label.inset(4, 0).cut_top(_LABEL - 3)[0]
    if number:
        disc, label = label.cut_left(label.height, 5)
        pages.disc(disc, str(number), color)
    taken = pages.text(label, slot, Type("display", 15))
    pages.text(label.cut_left(taken, 6)[1], takes, Type("label", 9, SOFT))
    pages.wash(spot, paler(color, 0.08), 9)
    _yard_lines(pages, spot, paler(color, 0.25))
    pages.rect(spot, stroke=color, weight=1.6, radius=9)
    word, picture = spot.inset(18, 0).cut_bottom(spot.height / 5)
    draw_sketch(pages, picture.inset(0, 20), art, paler(color, 0.7))
    pages.text(word, slot, Type("display", 38, color), "center")


def _yard_lines(pages: Pages, spot: Box, color: str) -> None:
    for number, yard in enumerate(spot.rows(15)[:-1], 1):
        if number % 3 == 0:
            pages.underline(yard, color, 1)
        else:
            for mark in (yard.inset(7, 0).cut_left(8)[0], yard.inset(7, 0).cut_right(8)[0]):
                pages.underline(mark, color, 1)
