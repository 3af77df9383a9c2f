"""The printed schedule: who meets whom, with boxes for the scores, then the bracket and the standings.

A league gets a panel for each week. A tournament gets an order of play, and a grid for each pool.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, zip_longest
from typing import NamedTuple

from huddle.games.printed_season import PrintedSeason, RoundPanel
from huddle.league.members import by_pool
from huddle.league.stage import FINAL, OPEN_SEAT, Pairing
from huddle.league.standings import results_grid
from huddle.league.timetable import Fixture
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, HEAD, Pages, draw_table
from huddle.render.paper.style import NAME, RULE, SMALL, SOFT, Type, paler
from huddle.render.pdf.document import Document, even_parts
from huddle.reports.table import Cell, Table, without
from huddle.words import ordinal

_TAB, _HEADING, _CHAMPION = 19, 28, 40  # heights of a panel's tab, a heading and the champion's plate
_BETWEEN = 5  # the gap between two matchups
_BRANCH = 26  # the room for a bracket's lines
_LINE = range(23, 43)  # the heights that a line to write on may have
_CROWDED, _CROWDED_LINE = 13, range(19, 43)  # with 13 or more sides, shorter lines fit two rows a page
_TOURNAMENT_LINE = range(19, 30)
_MOST_SIDES = 16  # in a week's panel, or across a pool's grid
_GAMES_IN_A_TABLE, _PLACES_DOWN = 32, 8
_COLUMN_WIDTHS = {"Time": 4, "Turn": 4, "Table": 4, "Round": 4.5, "Game": 12.5, "Score": 4}  # relative
_CHANGES = Type("text", 9)
_MOST_CHANGES = 12  # lines of text about who joined or left


class _Part(NamedTuple):
    """A part of the page at full width. Its height is `fixed` plus `lines` lines."""

    fixed: float
    lines: float
    draw: Callable[[Box], None]


def render_schedule(
    printed: PrintedSeason, summary: str, note: str, final: Sequence[RoundPanel] = ()
) -> Document:
    """Draw the schedule. `note` says how the title is won. A lone `final` is drawn among the weeks."""
    schedule = _Schedule(printed)
    pages, parts = schedule.pages, list(schedule.parts(note, final))
    heights = _CROWDED_LINE if printed.sides >= _CROWDED else _LINE
    heights, room = _TOURNAMENT_LINE if schedule.is_tournament else heights, pages.body.height
    # The fewest pages, with the highest lines that fit on them.
    for on_page in min((_paginate(parts, line, room) for line in reversed(heights)), key=len):
        footnote = "Write the scores in the boxes and circle each winner."
        rest = pages.start(aside=pages.style.with_league(summary), footnote=footnote)
        free = room + GAP - sum(part.fixed + GAP for part in on_page)
        line = min(heights[-1], free / sum(part.lines for part in on_page))
        for part in on_page:
            box, rest = rest.cut_top(part.fixed + part.lines * line, GAP)
            part.draw(box)
        pages.notes(rest)
    return pages.finish()


def _paginate(parts: Sequence[_Part], line: float, room: float) -> list[list[_Part]]:
    pages: list[list[_Part]] = [[]]
    used = 0.0
    for part in parts:
        height = part.fixed + part.lines * line
        if used + height > room and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(part)
        used += height + GAP
    return pages


class _Schedule:
    """Lists a schedule's parts from top to bottom, and draws each in the box that it is given."""

    def __init__(self, printed: PrintedSeason) -> None:
        job = printed.job
        self.printed, self.season, self.names, self.side = printed, job.season, job.names, job.game.side
        self.pages = Pages("Schedule", job.style)
        self.is_tournament = printed.rules.is_tournament or len(job.playing) > _MOST_SIDES

    def parts(self, note: str, final: Sequence[RoundPanel]) -> Iterator[_Part]:
        printed, standings_lines = self.printed, len(self.names)
        if self.is_tournament:
            for games in even_parts(printed.fixtures, _GAMES_IN_A_TABLE):
                yield _Part(_HEADING + HEAD, len(games), partial(self._order_of_play, games))
            for pool, seats in by_pool(range(1, printed.sides + 1), printed.rules.pools).items():
                title = f"Pool {pool}" if printed.rules.pools > 1 else "Round robin"
                yield _Part(_HEADING + HEAD, len(seats), partial(self._pool, title, seats))
            standings_lines = len(even_parts(self.names, _PLACES_DOWN)[0])
        else:
            weeks = [*printed.weeks(), *final]
            are_few = len(weeks) <= 6 and sum(panel.lines for panel in weeks) <= 16
            yield from self._rows_of(weeks, min(len(weeks), 2 if are_few else 3))
        if self.is_tournament or not final:
            yield from self._bracket()
        changes = " ".join(printed.changes())
        width = self.pages.style.fonts[_CHANGES.role].width(changes, _CHANGES.size)
        height = 5 + 11 * min(_MOST_CHANGES, 1 + width * 1.1 // self.pages.body.width) if changes else 0
        draw = partial(self._standings, note, changes, height)
        yield _Part(_HEADING + HEAD + GAP + _CHAMPION + height, standings_lines, draw)

    def _rows_of(self, panels: Sequence[RoundPanel], across: int) -> Iterator[_Part]:
        for first in range(0, len(panels), across):
            row = panels[first : first + across]
            lines = max(panel.lines for panel in row)
            yield _Part(_TAB, lines, partial(self._row, row, across, lines))

    def _row(self, row: Sequence[RoundPanel], across: int, lines: float, box: Box) -> None:
        """Draw panels side by side. In the last row, a final or a space for notes fills the spare width."""
        places = box.columns(across, GAP)
        if row[-1].special and not row[-1].game:
            places[len(row) - 1] = places[len(row) - 1].through(places[-1])
        elif len(row) < across and not row[-1].game:
            self.pages.notes(places[len(row)].through(places[-1]))
        for panel, place in zip(row, places, strict=False):
            height = min(place.height, _TAB + panel.lines * max((box.height - _TAB) / lines, _LINE[-1]))
            frame, rest = place.cut_top(height, GAP)
            self._panel(panel, frame)
            self.pages.notes(rest)

    def _panel(self, panel: RoundPanel, box: Box) -> None:
        pages, (tab, body) = self.pages, box.cut_top(_TAB)
        ink = pages.tab(tab, panel.special)
        pages.rect(tab, stroke=pages.style.color, weight=0.9)
        taken = pages.text(tab.inset(7, 0), panel.title.upper(), Type("display", 12, ink))
        pages.text(tab.inset(7, 2).cut_left(taken, 6)[1], panel.remark, Type("label", 9, ink), "right")
        groups = [*panel.matchups, *((seat,) for seat in panel.resting)]
        frames = body.rows([panel.lines_of(seats) for seats in groups], _BETWEEN)
        for seats, frame in zip(groups, frames, strict=True):
            self._matchup(panel, seats, frame)

    def _matchup(self, panel: RoundPanel, seats: Pairing, frame: Box) -> None:
        """Draw a frame with a line for each side. A single side has the bye."""
        pages = self.pages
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
        lines, match = box.rows(len(seats)), panel.game and panel.game.match
        for nth, (seat, line) in enumerate(zip(seats, lines, strict=True)):
            score, side = line.cut_right(scores.width)
            side = side.inset(6, min(1.5, side.height / 2 - 8.5))
            if name := panel.name(seat, self.names):
                pages.text(side, name, NAME)
            elif seat != OPEN_SEAT:
                pages.disc(side.cut_left(13)[0], str(seat), SOFT)
            elif panel.game and nth < len(panel.game.hints):
                pages.text(side.inset(0, 2), panel.game.hints[nth], Type("label", 8, SOFT), valign="top")
            if match and seat in match.points:
                pages.text(score, str(match.points[seat]), Type("display", 13), "center")
            if match and seat == match.winner:
                ring = score.centred(score.width - 6, min(score.height - 3, 22))
                pages.rect(ring, stroke=pages.style.color, weight=1, radius=ring.height / 2)
        for line in lines[:-1]:
            pages.underline(line, weight=0.4)
        pages.rect(frame, stroke=pages.style.color if played else RULE, weight=0.9)

    def _bracket(self) -> Iterator[_Part]:
        """Yield a tree for each place that takes several rounds, then rows of the remaining games."""
        bracket = self.printed.bracket
        left = {panel.game.number: panel for panel in self.printed.last_games() if panel.game}
        for last in bracket.games_in(FINAL):
            if len(tree := bracket.tree(last.place)) > 1:
                rounds = [[left.pop(number, None) for number in numbers] for numbers in tree]
                losers = [left.pop(game.number) for game in bracket.games_in(FINAL, last.place + 2)]
                rows = len(tree[0])
                yield _Part(rows * (_TAB + _BETWEEN), 2 * rows, partial(self._tree, rounds, losers))
        yield from self._rows_of(list(left.values()), 3 if len(left) > 2 else 2)

    def _tree(self, rounds: list[list[RoundPanel | None]], losers: list[RoundPanel], box: Box) -> None:
        """Draw `rounds` from left to right, each game midway between the two that lead to it."""
        columns = box.columns(3 if losers else len(rounds), _BRANCH)
        height = box.rows(len(rounds[0]), _BETWEEN)[0].height
        earlier: list[Box | None] = []  # the bodies of the panels of the round before
        for panels, column in zip(rounds, columns, strict=False):
            frames = [slot.centred(slot.width, height) for slot in column.rows(len(panels), _BETWEEN)]
            bodies = [frame.cut_top(_TAB)[1] for frame in frames]
            for nth, before in enumerate(earlier):
                if before:
                    start, end, fork = before.middle[1], bodies[nth // 2].middle[1], column.x - _BRANCH / 2
                    corners = [(before.right, start), (fork, start), (fork, end), (column.x, end)]
                    for line in pairwise(corners):
                        self.pages.line(*line, self.pages.style.color, 1.2)
            for panel, frame in zip(panels, frames, strict=True):
                if panel:
                    self._panel(panel, frame)
            earlier = [body if panel else None for panel, body in zip(panels, bodies, strict=True)]
        for panel in losers:
            third = columns[2]  # the losers' game goes under the last game, or beside it in a two-round tree
            frame = third.cut_bottom(height)[0] if len(rounds) > 2 else third.centred(third.width, height)
            self._panel(panel, frame)

    def _headed(self, box: Box, title: str, note: str) -> Box:
        """Draw a heading with a note at its right. Return the space beneath."""
        head, rest = box.cut_top(_HEADING)
        left, right = head.cut_bottom(4)[1].cut_left(max(90, 8 * len(title)))
        self.pages.heading(left, title, 16)
        self.pages.text(right, note, SMALL._replace(size=8.5), "right")
        return rest

    def _order_of_play(self, games: Sequence[Fixture], box: Box) -> None:
        """Draw a row for each game, with a heavier line between one time slot and the next."""
        rules, widest = self.printed.rules, max(len(game.sides) for game in games)
        heads = ["Time" if rules.start else "Turn", "Table", "Round", "Game", *[self.side, "Score"] * widest]
        order = Table.of("", heads, [self._cells(game, widest) for game in games])
        order = order if rules.has_timetable else without(order, "Turn", "Table")
        grid = self._headed(box, "Order of play", self.printed.bracket.explained)
        shares = [_COLUMN_WIDTHS.get(column.name, 11) for column in order.columns]
        lines = draw_table(self.pages, grid, order, shares)
        for cells, (row, below) in zip(lines, pairwise(order.rows), strict=False):
            if row[0] != below[0]:
                self.pages.underline(cells[0].through(cells[-1]), self.pages.style.color, 0.9)

    def _cells(self, game: Fixture, widest: int) -> tuple[Cell, ...]:
        """Return a game's row in the order of play, padded to `widest` sides."""
        names, points = self.printed.names_in(game.week), game.match.points if game.match else {}
        remarks = [f"game {game.number}" if game.number else "", self.printed.mark(game.match).lower()]
        title = game.title + "".join(f" ({remark})" for remark in remarks if remark)
        cells: list[Cell] = [game.time or game.turn + 1, game.table, game.round, title]
        for nth, seat in enumerate(game.sides):
            name = (names[seat - 1] or f"No. {seat}") if seat else f"({game.hints[nth]})"
            cells += [name, points.get(seat)]
        return *cells, *[None, None] * (widest - len(game.sides))

    def _pool(self, title: str, seats: Sequence[int], box: Box) -> None:
        """Draw a grid of each side's results against the others. A large pool gets only totals."""
        pages, season, across = self.pages, self.season, seats if len(seats) <= _MOST_SIDES else ()
        results = results_grid(season.regular_matches if season else ())
        ranked = [row for row in season.standings if row.manager in seats] if season else []
        figures = {
            row.manager: (row.record.wins, row.record.losses, rank) for rank, row in enumerate(ranked, 1)
        }
        if not any(wins + losses for wins, losses, _ in figures.values()):
            figures = {}
        rows = [
            (seat, self.names[seat - 1], *[None] * len(across), *figures.get(seat, [None] * 3))
            for seat in seats
        ]
        shares = (5.5, 22, *[max(5.5, 40 / len(seats))] * len(across), 5, 5, 7.5)
        grid = self._headed(box, title, "Along each row, its own score comes first." if across else "")
        table = Table.of("", ["No.", self.side, *map(str, across), "W", "L", "Rank"], rows)
        for seat, cells in zip(seats, draw_table(pages, grid, table, shares), strict=True):
            for other, cell in zip(across, cells[2:], strict=False):
                if other == seat:
                    pages.wash(cell.inset(0.4), paler(SOFT, 0.45))
                    pages.line((cell.x, cell.y), (cell.right, cell.bottom))
                pages.text(cell.inset(1), results.get((seat, other), ""), Type("text", 10), "center")

    def _standings(self, note: str, changes: str, changes_height: float, box: Box) -> None:
        """Draw blank standings, or a tournament's places, then the changes of members and the champion."""
        pages, season, places = self.pages, self.season, []
        if season and season.champion and (self.is_tournament or season.bracket.size > 2):
            places = [season.name_in(FINAL, seat) for seat in season.places]
        rest = self._headed(box, "Places" if self.is_tournament else "Standings", note)
        champion, grid = rest.cut_bottom(_CHAMPION, GAP)
        if changes:
            room, grid = grid.cut_bottom(changes_height - 5, 5)
            pages.sentences(room, changes, _CHANGES)
        if self.is_tournament:
            ordinals = (ordinal(place) for place in range(1, len(self.names) + 1))
            parts = even_parts(list(zip_longest(ordinals, places, fillvalue="")), _PLACES_DOWN)
            for rows, column in zip(parts, grid.columns(len(parts), GAP), strict=True):
                column = column._replace(height=HEAD + (grid.height - HEAD) * len(rows) / len(parts[0]))
                draw_table(pages, column, Table.of("", ("Place", self.side), rows), (36, column.width - 36))
        else:
            heads = ("Seat", self.side, "Wins", "Losses", "Points for", "Against", "Rank")
            blank = [(seat, name, *[None] * 5) for seat, name in enumerate(self.names, 1)]
            draw_table(pages, grid, Table.of("", heads, blank), (3.4, 17, 7, 7, 7, 7, 4.4), 11)
        plate, name = champion.cut_left(150)
        pages.text(name.inset(12, 3), places[0] if places else "", Type("display", 19))
        ink = pages.tab(plate, special=True)
        star, word = plate.inset(12, 9).cut_left(22, 7)
        pages.stars(star, 1, color=ink)
        pages.text(word, "CHAMPION", Type("display", 19, ink))
        pages.rect(champion, stroke=pages.style.color, weight=1)
