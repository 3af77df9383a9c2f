"""The printed schedule: who meets whom, with boxes for the scores, then the bracket and the standings.

A league gets a panel for each week. A tournament gets an order of play, and a grid for each pool.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from huddle.league.bracket import BracketGame
from huddle.league.stage import FINAL, OPEN_SEAT, QUARTERFINAL, Pairing, Round
from huddle.render.paper.box import Box, even_parts
from huddle.render.paper.pages import GAP, HEAD, Pages, draw_table
from huddle.render.paper.style import NAME, RULE, SMALL, SOFT, Style, Type, paler
from huddle.render.pdf.document import Document
from huddle.reports.table import Cell, Table, columns
from huddle.words import ordinal

TAB = 19
POSTPONED, CANCELLED, FORFEITED = "Postponed", "Cancelled", "Forfeited"
_BETWEEN = 5  # two matchups
_MARK = 0.55  # of a line
_BRANCH = 26  # the room for a bracket's lines


class RoundPanel(NamedTuple):
    """One week, or one game of the bracket."""

    title: str
    matchups: Round
    remark: str = ""
    resting: Sequence[int] = ()
    special: bool = False  # set apart, as a final is
    names: Sequence[str] = ()  # of those who held the seats then, where a ledger says
    marks: Mapping[Pairing, str] = {}  # on games that are not played as planned
    hints: Sequence[str] = ()  # line by line, who will take an open seat
    game: BracketGame | None = None

    @property
    def lines(self) -> float:
        return sum(map(self.lines_of, self.matchups)) + len(self.resting)

    def lines_of(self, seats: Pairing) -> float:
        return len(seats) + _MARK if seats in self.marks else len(seats)

    def game_of(self, seat: int) -> Pairing:
        return next((seats for seats in self.matchups if seat in seats), ())

    def is_off(self, seats: Pairing) -> bool:
        """Whether that game has no scores to write down."""
        return self.marks.get(seats) in (CANCELLED, FORFEITED)

    def name(self, seat: int, usual: Sequence[str]) -> str:
        return "" if seat == OPEN_SEAT else (self.names or usual)[seat - 1]


def draw_panel(pages: Pages, names: Sequence[str], panel: RoundPanel, box: Box) -> None:
    tab, body = box.cut_top(TAB)
    ink = pages.tab(tab, panel.special)
    pages.rect(tab, stroke=pages.style.color, weight=0.9)
    taken = pages.text(tab.inset(7, 0), panel.title.upper(), Type("display", 12, ink))
    pages.text(tab.inset(7, 2).cut_left(taken, 6)[1], panel.remark, Type("label", 9, ink), "right")
    groups = [*panel.matchups, *((seat,) for seat in panel.resting)]
    places, hints = body.rows([panel.lines_of(seats) for seats in groups], _BETWEEN), iter(panel.hints)
    for seats, place in zip(groups, places, strict=True):
        _matchup(pages, names, panel, seats, [next(hints, "") for _ in seats], place)


def _matchup(
    pages: Pages, names: Sequence[str], panel: RoundPanel, seats: Pairing, hints: Sequence[str], frame: Box
) -> None:
    """A framed line for each side. A single side has the bye."""
    mark, box = frame.cut_top(frame.height * (1 - len(seats) / panel.lines_of(seats)))
    scores, _ = box.cut_right(max(40, box.width / 5))
    played = len(seats) > 1 and not panel.is_off(seats)
    if played:
        pages.wash(scores, paler(pages.style.accent, 0.14))
        pages.divider(scores)
    else:
        pages.wash(frame)
        pages.text(scores, "BYE" if len(seats) == 1 else "", Type("display", 11, SOFT), "center")
    if seats in panel.marks:
        pages.wash(mark, paler(pages.style.accent, 0.45) if played else paler(SOFT, 0.25))
        pages.text(mark.inset(6, 0), panel.marks[seats].upper(), Type("label", 8.5))
        pages.underline(mark, weight=0.4)
    lines, match = box.rows(len(seats)), panel.game.match if panel.game else None
    for seat, hint, line in zip(seats, hints, lines, strict=True):
        score, side = line.cut_right(scores.width)
        _side(pages, side.inset(6, min(1.5, side.height / 2 - 8.5)), seat, panel.name(seat, names), hint)
        if match and seat in match.points:
            pages.text(score, str(match.points[seat]), Type("display", 13), "center")
        if match and seat == match.winner:
            ring = score.centred(score.width - 6, min(score.height - 3, 22))
            pages.rect(ring, stroke=pages.style.color, weight=1, radius=ring.height / 2)
    for line in lines[:-1]:
        pages.underline(line, weight=0.4)
    pages.rect(frame, stroke=pages.style.color if played else RULE, weight=0.9)


def _side(pages: Pages, box: Box, seat: int, name: str, hint: str) -> None:
    if name:
        pages.text(box, name, NAME)
    elif seat != OPEN_SEAT:
        pages.disc(box.cut_left(13)[0], str(seat), SOFT)
    else:
        pages.text(box.inset(0, 2), hint, Type("label", 8, SOFT), valign="top")


_LINE = range(23, 43)  # the heights that a line to write on may have
_CROWDED, _CROWDED_LINE = 13, 19  # from so many sides, lower lines let two rows of panels share a page
_TOURNAMENT_LINE = range(19, 30)
_GAMES_IN_A_TABLE = 32
_MOST_IN_A_GRID = 16
_PLACES_DOWN = 8
_SHARES = {"Time": 4, "Turn": 4, "Table": 4, "Round": 4.5, "Game": 12.5, "Score": 4}  # of the order of play
_NOTE = 28
_CHAMPION = 40
_CHANGES = Type("text", 9)
_MOST_CHANGES = 12  # lines


class Pool(NamedTuple):
    """Those who play one round robin, with its results so far."""

    title: str
    seats: Sequence[int]
    results: Mapping[tuple[int, int], str]  # by a seat and its opponent
    figures: Mapping[int, tuple[int, int, int]]  # wins, losses and rank, of those who have played


class Schedule(NamedTuple):
    names: Sequence[str]  # in seat order; "" for a name to write in
    side: str  # "manager", "team"
    summary: str  # for the header
    note: str  # how the champion is found
    weeks: Sequence[RoundPanel] = ()  # a league's
    order_of_play: Table | None = None  # a tournament's
    pools: Sequence[Pool] = ()  # likewise
    bracket: Sequence[RoundPanel] = ()
    places: Sequence[str] = ()  # from the champion down, once they are known
    changes: Sequence[str] = ()  # who joined, left or took over a seat


_Tree = dict[int, tuple[BracketGame, RoundPanel]]  # by the game's number


class _PagePart(NamedTuple):
    """A part of the page at full width. Its height is `fixed` plus `lines` lines."""

    fixed: float
    lines: float
    draw: Callable[[Box], None]


def render_schedule(schedule: Schedule, style: Style) -> Document:
    pages = Pages("Schedule", style)
    parts, room = list(_parts(pages, schedule)), pages.body.height
    heights = range(_CROWDED_LINE, _LINE.stop) if len(schedule.names) >= _CROWDED else _LINE
    heights = _TOURNAMENT_LINE if schedule.pools else heights
    fewest = len(_paginate(parts, heights[0], room))
    paged = next(paged for line in reversed(heights) if len(paged := _paginate(parts, line, room)) == fewest)
    for on_page in paged:
        rest = pages.start(
            aside=style.with_league(schedule.summary),
            footnote="Write the scores in the boxes and circle each winner.",
        )
        free = room + GAP - sum(part.fixed + GAP for part in on_page)
        line = min(heights[-1], free / sum(part.lines for part in on_page))
        for part in on_page:
            box, rest = rest.cut_top(part.fixed + part.lines * line, GAP)
            part.draw(box)
        pages.notes(rest)
    return pages.finish()


def _parts(pages: Pages, schedule: Schedule) -> Iterator[_PagePart]:
    names, weeks = schedule.names, schedule.weeks
    few = len(weeks) <= 6 and sum(panel.lines for panel in weeks) <= 16
    yield from _panel_rows(pages, names, weeks, min(len(weeks), 2 if few else 3))
    if order := schedule.order_of_play:
        for rows in even_parts(order.rows, _GAMES_IN_A_TABLE):
            yield _PagePart(
                _NOTE + HEAD, len(rows), partial(_order_of_play, pages, order._replace(rows=list(rows)))
            )
    for pool in schedule.pools:
        yield _PagePart(_NOTE + HEAD, len(pool.seats), partial(_pool, pages, schedule, pool))
    yield from _bracket(pages, names, schedule.bracket)
    fixed = _NOTE + HEAD + GAP + _CHAMPION + _changes_height(pages, schedule)
    lines = len(even_parts(names, _PLACES_DOWN)[0]) if schedule.pools else len(names)
    yield _PagePart(fixed, lines, partial(_standings, pages, schedule))


def _panel_rows(
    pages: Pages, names: Sequence[str], panels: Sequence[RoundPanel], across: int
) -> Iterator[_PagePart]:
    for first in range(0, len(panels), across or 1):
        row = panels[first : first + across]
        lines = max(panel.lines for panel in row)
        yield _PagePart(TAB, lines, partial(_panel_row, pages, names, row, across, lines))


def _bracket(pages: Pages, names: Sequence[str], panels: Sequence[RoundPanel]) -> Iterator[_PagePart]:
    """A tree for each place that takes several games, with its losers' last game. Then the single games."""
    trees: dict[int, _Tree] = {}
    games = [(panel.game, panel) for panel in panels if panel.game]
    for game, panel in sorted(games, key=lambda each: each[0].place):
        joins_tree = game.week == FINAL and len(trees.get(game.place - 2, ())) > 1
        trees.setdefault(game.place - 2 if joins_tree else game.place, {})[game.number] = game, panel
    singles: list[RoundPanel] = []
    for tree in trees.values():
        rows = 4 if any(game.week == QUARTERFINAL for game, _ in tree.values()) else 2
        if len(tree) > 1:
            yield _PagePart(rows * (TAB + _BETWEEN), 2 * rows, partial(_tree, pages, names, tree, rows))
        else:
            singles += (panel for _, panel in tree.values())
    yield from _panel_rows(pages, names, singles, 3 if singles[2:] else 2)


def _tree(pages: Pages, names: Sequence[str], tree: _Tree, rows: int, box: Box) -> None:
    """Games by round from left to right, each level with the middle of the two that lead to it."""
    last, *losers = (game for game, _ in tree.values() if game.week == FINAL)
    columns = box.columns(3 if rows == 4 or losers else 2, _BRANCH)
    pitch = (box.height + _BETWEEN) / rows

    def draw(number: int, column: int, top: float, span: float) -> Box:
        """A game in the middle of `span` rows, and before it those that lead to it. Returns its body."""
        game, panel = tree[number]
        frame = columns[column]._replace(y=box.y + (top + (span - 1) / 2) * pitch, height=pitch - _BETWEEN)
        draw_panel(pages, names, panel, frame)
        body, fork = frame.cut_top(TAB)[1], frame.x - _BRANCH / 2
        for side, source in enumerate(game.sources):
            if source.winner and source.game in tree:
                earlier = draw(source.game, column - 1, top + side * span / 2, span / 2)
                start, end = earlier.middle[1], body.middle[1]
                for line in pairwise([(earlier.right, start), (fork, start), (fork, end), (body.x, end)]):
                    pages.line(*line, pages.style.color, 1.2)
        return body

    draw(last.number, rows // 2, 0, rows)
    for game in losers:  # under the last game, or else beside it
        draw(game.number, 2, *((3, 1) if rows == 4 else (0, rows)))


def _headed(pages: Pages, box: Box, title: str, note: str) -> Box:
    """A heading with a note at its right. Returns the room beneath."""
    head, rest = box.cut_top(_NOTE)
    left, right = head.cut_bottom(4)[1].cut_left(max(90, 8 * len(title)))
    pages.heading(left, title, 16)
    pages.text(right, note, SMALL._replace(size=8.5), "right")
    return rest


def _order_of_play(pages: Pages, order: Table, box: Box) -> None:
    """A row for each game, with a rule between those that are played at the same time and the next."""
    grid = _headed(pages, box, order.title, " ".join(order.notes))
    draw_table(pages, grid, order, [_SHARES.get(column.name, 11) for column in order.columns], 10)
    lines = grid.cut_top(HEAD)[1].rows(len(order.rows))
    for line, (row, below) in zip(lines, pairwise(order.rows), strict=False):
        if row[0] != below[0]:
            pages.underline(line, pages.style.color, 0.9)


def _pool(pages: Pages, schedule: Schedule, pool: Pool, box: Box) -> None:
    """Each side's results against each other, read along its row. A very large pool has only its totals."""
    across = pool.seats if len(pool.seats) <= _MOST_IN_A_GRID else ()
    grid = _headed(pages, box, pool.title, "Along each row, its own score comes first." if across else "")
    heads = columns("No.", schedule.side, *map(str, across), "W", "L", "Rank")
    rows: list[tuple[Cell, ...]] = [
        (seat, schedule.names[seat - 1], *[None] * len(across), *pool.figures.get(seat, (None,) * 3))
        for seat in pool.seats
    ]
    shares = (5.5, 22, *[max(5.5, 40 / len(pool.seats))] * len(across), 5, 5, 7.5)
    draw_table(pages, grid, Table("", heads, rows), shares, 10)
    for seat, line in zip(pool.seats, grid.cut_top(HEAD)[1].rows(len(rows)), strict=True):
        for other, cell in zip(across, line.columns(shares)[2:], strict=False):
            if other == seat:
                pages.wash(cell.inset(0.4), paler(SOFT, 0.45))
                pages.line((cell.x, cell.y), (cell.right, cell.bottom))
            pages.text(cell.inset(1), pool.results.get((seat, other), ""), Type("text", 10), "center")


def _changes_height(pages: Pages, schedule: Schedule) -> float:
    width = pages.style.fonts[_CHANGES.role].width(" ".join(schedule.changes), _CHANGES.size)
    return 5 + 11 * min(_MOST_CHANGES, 1 + width * 1.1 // pages.body.width) if width else 0


def _paginate(parts: Sequence[_PagePart], line: float, room: float) -> list[list[_PagePart]]:
    pages: list[list[_PagePart]] = [[]]
    used = 0.0
    for part in parts:
        height = part.fixed + part.lines * line
        if used + height > room and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(part)
        used += height + GAP
    return pages


def _panel_row(
    pages: Pages, names: Sequence[str], row: Sequence[RoundPanel], across: int, lines: float, box: Box
) -> None:
    places = box.columns(across, GAP)
    if row[-1].special and not row[-1].game:
        places[len(row) - 1] = places[len(row) - 1].through(places[-1])
    elif len(row) < across and not row[-1].game:
        pages.notes(places[len(row)].through(places[-1]))
    for panel, place in zip(row, places, strict=False):
        height = min(place.height, TAB + panel.lines * max((box.height - TAB) / lines, _LINE[-1]))
        frame, rest = place.cut_top(height, GAP)
        draw_panel(pages, names, panel, frame)
        pages.notes(rest)


def _standings(pages: Pages, schedule: Schedule, box: Box) -> None:
    rest = _headed(pages, box, "Places" if schedule.pools else "Standings", schedule.note)
    champion, grid = rest.cut_bottom(_CHAMPION, GAP)
    if schedule.changes:
        changes, grid = grid.cut_bottom(_changes_height(pages, schedule) - 5, 5)
        pages.sentences(changes, " ".join(schedule.changes), _CHANGES)
    if schedule.pools:
        parts = even_parts(range(len(schedule.names)), _PLACES_DOWN)
        for part, column in zip(parts, grid.columns(len(parts), GAP), strict=True):
            rows = [(ordinal(n + 1), schedule.places[n] if schedule.places[n:] else "") for n in part]
            column = column._replace(height=HEAD + (grid.height - HEAD) * len(part) / len(parts[0]))
            draw_table(
                pages, column, Table("", columns("Place", schedule.side), list(rows)), (36, column.width - 36)
            )
    else:
        heads = columns("Seat", schedule.side, "Wins", "Losses", "Points for", "Against", "Rank")
        blank: list[tuple[Cell, ...]] = [(n, name, *[None] * 5) for n, name in enumerate(schedule.names, 1)]
        draw_table(pages, grid, Table("", heads, blank), (3.4, 17, 7, 7, 7, 7, 4.4), 11)
    plate, name = champion.cut_left(150)
    pages.text(name.inset(12, 3), schedule.places[0] if schedule.places else "", Type("display", 19))
    ink = pages.tab(plate, special=True)
    star, word = plate.inset(12, 9).cut_left(22, 7)
    pages.stars(star, 1, color=ink)
    pages.text(word, "CHAMPION", Type("display", 19, ink))
    pages.rect(champion, stroke=pages.style.color, weight=1)
