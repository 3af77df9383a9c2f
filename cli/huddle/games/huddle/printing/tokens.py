"""Each manager's tokens, and the markers that lie on cards. They touch, so that cuts are few."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

from huddle.games.huddle.deck.cards import POSITIONS
from huddle.games.huddle.printing.cards import BAD, GOOD
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.render.paper.box import Box, even_parts
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import INK, RULE, WHITE, Type
from huddle.render.pdf.document import Document
from huddle.reports.badges import badge
from huddle.words import count, listed, shortened

_ACROSS = range(7, 12)  # from 27 mm down to 17 mm, the smallest that is easy to pick up
_CUT_MARKS = 9  # the room that they take
_FOOTNOTE = "Cut along the lines: into strips first, then into squares."
_LONG_SEASON = 10  # weeks, for which a whole kit has enough
_MOST_ONES, _MOST_FIVES = 30, 16  # for one manager
_ONES_ON_A_PAGE = 130


class _Square(NamedTuple):
    noun: str  # what the header counts it as
    key: str  # the same for squares that look the same
    draw: Callable[[Pages, Box], None]


def render_tokens(job: HuddleJob) -> Document:
    """A starter kit has its markers on the same sheet."""
    values, seats = _values(job), job.seats
    squares = [_token(seat, name, value) for seat, name in seats.items() for value in values]
    if job.starter:
        markers = _markers(job)
        return _render(Pages("Tokens and markers", job.style), squares + markers, _one_of_each(markers))
    return _render(Pages("Tokens", job.style), squares, [_token(*held, 1) for held in seats.items()])


def render_markers(job: HuddleJob) -> Document:
    markers = _markers(job)
    return _render(Pages("Markers", job.style), markers, _one_of_each(markers))


def _one_of_each(squares: Sequence[_Square]) -> list[_Square]:
    return list({square.key: square for square in squares}.values())


def _render(pages: Pages, squares: Sequence[_Square], spares: Sequence[_Square]) -> Document:
    """The squares, as large as the fewest pages allow. `spares` fill up the last row."""
    room = pages.body.inset(_CUT_MARKS)
    on_a_page = {across: across * int(room.height * across // room.width) for across in _ACROSS}
    across = min(_ACROSS, key=lambda across: ceil(len(squares) / on_a_page[across]))
    squares = [*squares, *islice(cycle(spares), -len(squares) % across)]
    rows = [squares[first : first + across] for first in range(0, len(squares), across)]
    for on_page in even_parts(rows, on_a_page[across] // across):
        shown, down = [square for row in on_page for square in row], len(on_page)
        nouns = Counter(square.noun for square in shown)
        pages.start(aside=listed(count(number, noun) for noun, number in nouns.items()), footnote=_FOOTNOTE)
        grid, _ = room.cut_top(room.width / across * down)
        for square, cell in zip(shown, grid.cells(across, down), strict=True):
            pages.stamp(square.key, cell, partial(square.draw, pages))
            pages.rect(cell, stroke=RULE, weight=0.3)
        pages.cut_marks(grid, across, down)
    return pages.finish()


def _values(job: HuddleJob) -> list[int]:
    """One manager's tokens: all that they would hold if they lost every week and never spent one.

    Where that is many, all but a usual draft's are 5s and 25s.
    """
    rules = job.house
    weeks = max(len(job.schedule), _LONG_SEASON if job.spares else 0)
    total = rules.draft_tokens + weeks * (1 + rules.consolation) + rules.final_week_token
    ones = HuddleRules().draft_tokens
    if total <= max(ones, min(_MOST_ONES, _ONES_ON_A_PAGE // len(job.seats))):
        return [1] * total
    large = max(0, ceil((total - ones - 5 * _MOST_FIVES) / 25))
    return [1] * ones + [5] * ceil((total - ones - 25 * large) / 5) + [25] * large


def _token(seat: int, name: str, value: int) -> _Square:
    return _Square("token", f"{seat}:{value}", partial(_draw_token, seat, name or f"Seat {seat}", value))


def _draw_token(seat: int, name: str, value: int, pages: Pages, box: Box) -> None:
    """A coin in its manager's colour, with their shape, its value and their name."""
    side, coin = box.width, box.inset(box.width * 0.05)
    if value == 1:
        ink = pages.band(coin, badge(seat).color, coin.width / 2)
    else:  # a ring, to stand out among the ones
        ink = badge(seat).color
        pages.rect(coin.inset(side * 0.01), stroke=ink, weight=side * 0.06, radius=side * 0.44)
    number, shape, label = box.inset(side * 0.23, side * 0.12).cut_bottom(side * 0.06)[1].rows((22, 32, 21))
    pages.text(number, str(value), Type("display", side * 0.22, ink), "center")
    pages.badge(shape, seat, ink)
    pages.sentences(label, shortened(name, 12), Type("label", side * 0.17, ink), "middle", "center")


def _markers(job: HuddleJob) -> list[_Square]:
    """Team News can strike a card of every position, and each manager's own News one more."""
    managers, team = len(job.seats), len(POSITIONS)
    kinds = (
        ("+1", "die", GOOD, team + managers // 2),
        ("–1", "die", BAD, team + managers // 2),
        ("STACK", "+1 die", job.style.accent, managers * job.house.max_stacks),
        ("OUT", "no dice", INK, team),
    )
    return [
        _Square("marker", word, partial(_draw_marker, word, meaning, color))
        for word, meaning, color, copies in kinds
        for _ in range(copies)
    ]


def _draw_marker(word: str, meaning: str, color: str, pages: Pages, box: Box) -> None:
    """A tile, so that nobody takes it for a token."""
    side, is_pale = box.width, color == pages.style.accent
    tile = box.inset(side * 0.07)
    if pages.style.low_ink:
        ink = pages.band(tile, INK if is_pale else color, side / 12)
    else:
        pages.rect(tile, color, radius=side / 12)
        ink = INK if is_pale else WHITE
    large, small = tile.inset(side * 0.06).rows((5, 2))
    pages.text(large, word, Type("display", side * (0.26 if word.isalpha() else 0.52), ink), "center")
    pages.text(small, meaning, Type("label", side * 0.19, ink), "center")
