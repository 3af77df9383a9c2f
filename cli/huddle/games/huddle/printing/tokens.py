"""Small pieces to cut out: tokens, the markers that lie on cards, and labels for the piles."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

from huddle.games.huddle.deck.cards import POSITION_NAMES, POSITIONS
from huddle.games.huddle.printing.cards import BAD, GOOD, PILES, PLAYER_NEWS, TEAM_NEWS
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_sketch
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import INK, RULE, Type
from huddle.render.pdf.document import Document, even_parts
from huddle.reports.badges import badge
from huddle.words import count, listed, shortened

_ACROSS = range(7, 12)  # squares in a row: 27 mm down to 17 mm, the smallest that is easy to pick up
_CUT_MARKS = 9  # the room that they take
_FOOTNOTE = "Cut along the lines: into strips first, then into squares."
_LONG_SEASON = 10  # a whole kit has tokens for this many weeks
_MOST_ONES, _MOST_FIVES = 30, 16  # for one manager
_ONES_ON_A_PAGE = 130

_LABELS_ACROSS, _LABELS_DOWN = 3, 4
_REMARKS = {TEAM_NEWS: "One a week, for everyone", PLAYER_NEWS: "One a week for each manager"}
_OTHER_PILES = (
    ("Free agents", "Worst record picks first", "news/by_hand"),
    ("Used News", "Shuffle if a pile runs out", "news/newspaper"),
    ("Injured", "Out for the season", "news/injury"),
    ("Bank", "Winning bids go here", "news/more_tokens"),
)


class _Token(NamedTuple):
    seat: int
    name: str
    value: int = 1

    def draw(self, pages: Pages, box: Box) -> None:
        """A coin in its manager's colour, with their shape, its value and their name."""
        side, coin = box.width, box.inset(box.width * 0.05)
        if self.value == 1:
            ink = pages.band(coin, badge(self.seat).color, coin.width / 2)
        else:  # a ring, to stand out among the ones
            ink = badge(self.seat).color
            pages.circle(coin.inset(side * 0.01), stroke=ink, weight=side * 0.06)
        face = box.inset(side * 0.23, side * 0.15).moved(0, -side * 0.03)
        number, shape, label = face.rows((22, 32, 21))
        pages.text(number, str(self.value), Type("display", side * 0.22, ink), "center")
        pages.badge(shape, self.seat, ink)
        name = shortened(self.name or f"Seat {self.seat}", 12)
        pages.sentences(label, name, Type("label", side * 0.17, ink), "middle", "center")


class _Marker(NamedTuple):
    word: str
    meaning: str
    color: str

    def draw(self, pages: Pages, box: Box) -> None:
        """Draw the marker as a square tile, so that it is not mistaken for a round token."""
        side, tile = box.width, box.inset(box.width * 0.07)
        ink = pages.band(tile, self.color, side / 12)
        large, small = tile.inset(side * 0.06).rows((5, 2))
        size = side * (0.26 if self.word.isalpha() else 0.52)
        pages.text(large, self.word, Type("display", size, ink), "center")
        pages.text(small, self.meaning, Type("label", side * 0.19, ink), "center")


def render_tokens(job: HuddleJob) -> Document:
    """Draw every manager's tokens. In a starter kit, the markers share their sheet."""
    tokens = [_Token(seat, name, value) for seat, name in job.seats.items() for value in _token_values(job)]
    if job.starter:
        return _render(Pages("Tokens and markers", job.style), [*tokens, *_markers(job)], _markers(job))
    return _render(Pages("Tokens", job.style), tokens, [token for token in tokens if token.value == 1])


def render_markers(job: HuddleJob) -> Document:
    return _render(Pages("Markers", job.style), _markers(job), _markers(job))


def _render(
    pages: Pages, squares: Sequence[_Token | _Marker], spares: Sequence[_Token | _Marker]
) -> Document:
    """Draw the squares as large as the fewest pages allow, and fill the last row from `spares`."""
    room = pages.body.inset(_CUT_MARKS)
    rows_on_a_page = {across: int(room.height * across // room.width) for across in _ACROSS}
    across = min(_ACROSS, key=lambda across: ceil(len(squares) / (across * rows_on_a_page[across])))
    squares = [*squares, *islice(cycle(dict.fromkeys(spares)), -len(squares) % across)]
    for rows in even_parts(range(len(squares) // across), rows_on_a_page[across]):
        shown = squares[rows[0] * across : (rows[-1] + 1) * across]
        nouns = Counter("token" if isinstance(square, _Token) else "marker" for square in shown)
        pages.start(aside=listed(count(number, noun) for noun, number in nouns.items()), footnote=_FOOTNOTE)
        grid, _ = room.cut_top(room.width / across * len(rows))
        for square, cell in zip(shown, pages.cut_out(grid, across, len(rows)), strict=True):
            pages.stamp(str(square), cell, partial(square.draw, pages))
    return pages.finish()


def _token_values(job: HuddleJob) -> list[int]:
    """List the values of one manager's tokens: enough to lose every week and never spend one.

    If that would take too many 1s, the amount above the usual draft budget comes as 5s and 25s.
    """
    weeks = max(len(job.schedule), _LONG_SEASON if job.spares else 0)
    total = job.house.draft_tokens + weeks * (1 + job.house.consolation) + job.house.final_week_token
    ones = HuddleRules().draft_tokens
    if total <= max(ones, min(_MOST_ONES, _ONES_ON_A_PAGE // len(job.seats))):
        return [1] * total
    large = max(0, ceil((total - ones - 5 * _MOST_FIVES) / 25))
    return [1] * ones + [5] * ceil((total - ones - 25 * large) / 5) + [25] * large


def _markers(job: HuddleJob) -> list[_Marker]:
    """List the markers needed if Team News affects a card of every position, plus each manager's News."""
    managers, team = len(job.seats), len(POSITIONS)
    return [
        *[_Marker("+1", "die", GOOD)] * (team + managers // 2),
        *[_Marker("–1", "die", BAD)] * (team + managers // 2),
        *[_Marker("STACK", "+1 die", job.style.accent)] * (managers * job.house.max_stacks),
        *[_Marker("OUT", "no dice", INK)] * team,
    ]


def render_labels(job: HuddleJob) -> Document:
    """Draw the piles' labels, which fold to stand up and read from both sides of the table."""
    pages = Pages("Pile labels", job.style)
    grid = pages.start(aside="Cut the solid lines, fold the dashed ones").inset(9)
    labels = [(pile, (POSITION_NAMES | _REMARKS)[pile], look.color, look.art) for pile, look in PILES.items()]
    labels += [(pile, remark, job.style.color, art) for pile, remark, art in _OTHER_PILES]
    for label, cell in zip(labels, pages.cut_out(grid, _LABELS_ACROSS, _LABELS_DOWN), strict=True):
        back, front = cell.rows(2)
        _label_face(pages, front, *label)
        with pages.turned(back, 180):
            _label_face(pages, back, *label)
        pages.line((cell.x, front.y), (cell.right, front.y), RULE, dash=3)
    return pages.finish()


def _label_face(pages: Pages, box: Box, title: str, remark: str, color: str, art: str) -> None:
    plate, caption = box.inset(7, 6).rows((3.6, 1), 1)
    ink = pages.band(plate, color, 5)
    picture, words = plate.inset(4, 0).cut_left(plate.height + 4, 2)
    draw_sketch(pages, picture, art, INK)
    word = title.upper().replace(" ", "\n")
    pages.text(words.inset(3), word, Type("display", 40 if title in POSITION_NAMES else 21, ink), "center")
    pages.text(caption, remark, Type("label", 10), "center")
