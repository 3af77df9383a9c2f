"""The Overview sheet: the whole season on one page."""

from collections.abc import Sequence

from huddle.league.season import Season
from huddle.render.excel.book import HAIRLINE, SOFT, WASH, WHITE, Book, Edge, Look, tint
from huddle.render.excel.chart import lines_chart, place
from huddle.render.excel.poster import COLUMNS, Poster
from huddle.render.excel.sheet import Margins
from huddle.reports import digest
from huddle.reports.badges import badge
from huddle.reports.digest import Highlight, MatchSummary, ScoreLine
from huddle.reports.league import race_table
from huddle.reports.sentences import game_name, named, stakes, state
from huddle.reports.showcase import Showcase
from huddle.reports.table import Cell, Table
from huddle.words import capital

_HALF = 15  # columns
_NOTE = Look(9, SOFT, italic=True, align="center")
_CHART_COLUMNS, _TILE_ROWS = 19, 3


def add_overview(book: Book, season: Season, game_title: str, standings: Table, show: Showcase) -> None:
    league = digest.league_name(season, game_title)
    poster = Poster(book, "Overview", Margins(league, ""))
    row = poster.masthead(
        league, "The season is over" if season.phase == "over" else state(season), game_title
    )
    if season.champion:
        row = _champion(poster, row, season.names[season.champion], digest.how_won(season))
    row = _standings(poster, poster.section(row, 0, COLUMNS, "Standings"), season, standings, show.places)
    row = _games(poster, row, season)
    if rounds := digest.bracket(season, show.places):
        row = _bracket(poster, row, rounds, season.names.get(season.champion or 0, ""))
    if len((race := race_table(season)).rows) > 1:
        row = _race(poster, row, season, race, bool(show.ranking and show.ranking.target))
    poster.height(row, 8)
    drawn = (*(f"{game_name(match)}: " for match in season.matches), "Postponed from ")
    notes = [note for note in standings.notes if not (note.startswith(drawn) or note.endswith("champion."))]
    poster.finish(poster.notes(row + 1, notes))


def _champion(poster: Poster, row: int, name: str, how: str) -> int:
    look = Look(11, poster.book.dark, poster.book.accent, align="center")
    poster.write(row, 0, COLUMNS, f"★  {name}, champion  ★", look.but(size=22, bold=True, italic=True))
    poster.write(row + 1, 0, COLUMNS, how, look.but(valign="top"))
    poster.height(row, 36)
    return row + 2


def _standings(poster: Poster, row: int, season: Season, table: Table, places: int) -> int:
    above, finishes = digest.above_the_cut(season, places), digest.finishes(season)
    figures = [
        n for n in range(2, len(table.columns) - 1) if any(cells[n] is not None for cells in table.rows)
    ]
    spans = [2 if n < 4 or len(figures) > 5 else 3 for n in figures]
    ending = (4, 4) if finishes or season.left else (5,)
    spans = [2, COLUMNS - sum(spans) - sum(ending) - 2, *spans, *ending]
    heads = [table.columns[n].short or table.columns[n].name for n in (0, 1, *figures)]
    head = Look(9, SOFT, WASH, bold=True, align="center")
    finish = "Finish" if finishes else ""
    _line(poster, row, spans, [*heads, "Form", finish], [head, head.but(align="left"), *[head] * len(spans)])
    last_in = max((standing.rank for standing in season.standings if standing.manager in above), default=0)
    for standing, cells in zip(season.standings, table.rows, strict=True):
        seat, dark = standing.manager, poster.book.dark
        edge: Edge = ("mediumDashed", dark) if standing.rank == last_in < len(table.rows) else HAIRLINE
        strength = 0.7 if seat == season.champion else 0.2 if seat in above else 0
        look = Look(
            11, fill=tint(poster.book.accent, strength) if strength else "", align="center", bottom=edge
        )
        looks = [
            look.but(color=WHITE, fill=badge(seat).color[1:], bold=True),
            look.but(size=12, bold=True, italic=True, align="left"),
            *(look.but(bold=n < 4, number="+0;-0;0" if table.columns[n].style else "0") for n in figures),
            look.but(size=9, color=SOFT),
            look.but(size=9, bold=True),
        ]
        finish = finishes.get(seat, "Left" if seat in season.left else "")
        values = [*(cells[n] for n in (0, 1, *figures)), digest.form(season, seat), finish]
        _line(poster, row + standing.rank, spans, values, looks)
        poster.height(row + standing.rank, 24 if len(table.rows) <= 8 else 19)
    return poster.notes(row + len(table.rows) + 1, list(filter(None, [digest.cut_caption(season, places)])))


def _line(
    poster: Poster, row: int, spans: Sequence[int], values: Sequence[Cell], looks: Sequence[Look]
) -> None:
    for n, (span, value, look) in enumerate(zip(spans, values, looks, strict=False)):
        poster.write(row, sum(spans[:n]), span, value, look)


def _games(poster: Poster, row: int, season: Season) -> int:
    """The latest regular results, beside the next games or else the week before."""
    lists: list[tuple[str, list[MatchSummary], list[str]]] = []
    coming = [match for match in digest.to_come(season) if match.week.is_regular]
    dues = [f"{named(season, due.contest.tied)} roll off for {stakes(season, due)}." for due in season.due]
    for week in [week for week in digest.played_weeks(season) if week.is_regular][
        -1 if coming or dues else -2 :
    ]:
        boards = [digest.result(season, m) for m in season.matches_in(week) if m.complete or m.postponed]
        lists.append((f"Results: {week.name}", boards, _byes(digest.byes(season, week))))
    if coming or dues:
        byes = _byes(digest.byes(season, season.week)) if any(match.is_due for match in coming) else []
        title = f"Next: {season.week.name}" if coming else "Next: a roll-off"
        lists.append((title, [digest.fixture(season, match) for match in coming], [*byes, *dues]))
    ends, span = [row], _HALF if len(lists) > 1 else COLUMNS
    for column, (title, boards, notes) in zip((0, COLUMNS - _HALF), lists, strict=False):
        at = poster.section(row, column, span, title)
        for board in boards:
            at = _game(poster, at, column, span, board)
        for note in notes:
            rows = 1 + len(note) // 52
            poster.write(at, column, span, note, _NOTE.but(wrap=True), rows)
            at += rows
        ends.append(at)
    return max(ends)


def _byes(names: str) -> list[str]:
    return [f"Bye: {names}"] if names else []


def _game(poster: Poster, row: int, column: int, span: int, board: MatchSummary) -> int:
    """Two sides face each other on one line; three have a line each."""
    if len(board.sides) > 2:
        return _card(poster, row, column, span, board)
    wide, left, right = (span - 4) // 2, *board.sides
    (name, figure), (other_name, other_figure) = (_looks(poster, side) for side in board.sides)
    poster.write(row, column, wide, left.name, name.but(align="right"))
    poster.write(row, column + wide, 2, left.figure, figure.but(right=("thin", WHITE)))
    poster.write(row, column + wide + 2, 2, right.figure, other_figure)
    poster.write(row, column + wide + 4, span - wide - 4, right.name, other_name)
    if board.note:
        poster.write(row + 1, column, span, board.note, _NOTE.but(bottom=HAIRLINE))
    return row + 1 + bool(board.note)


def _looks(poster: Poster, side: ScoreLine) -> tuple[Look, Look]:
    """Of the name, and of the figure."""
    name = Look(11, bold=side.leads, bottom=HAIRLINE)
    if isinstance(side.figure, str):
        return name, name.but(size=9, color=SOFT, fill=WASH, align="center")
    return name, name.but(fill=poster.book.accent if side.leads else WASH, align="center")


def _card(poster: Poster, row: int, column: int, span: int, board: MatchSummary) -> int:
    for at, side in enumerate(board.sides, row):
        name, figure = _looks(poster, side)
        name = name if side.figure != "" else name.but(size=10, color=SOFT, italic=True)
        poster.write(at, column, span - 2, side.name, name.but(fill=tint(poster.book.dark, 0.03)))
        poster.write(at, column + span - 2, 2, side.figure, figure)
    if board.note:
        poster.write(row + len(board.sides), column, span, board.note, _NOTE)
    return row + len(board.sides) + bool(board.note)


def _bracket(
    poster: Poster, row: int, rounds: Sequence[tuple[str, list[MatchSummary]]], champion: str
) -> int:
    """Each round leads to the next, and the last to the champion."""
    dark, two = poster.book.dark, len(rounds) > 1
    span, step = (10, 12) if two else (_HALF, COLUMNS - _HALF)
    top, line = row + 1, Look(bottom=("medium", dark))
    middle = top + 2 if two else top  # the first row of the final
    ends = []
    for nth, (title, boards) in enumerate(rounds):
        column, is_last = nth * step, nth == len(rounds) - 1
        poster.section(row, column, span, title)
        for board, at in zip(boards, (middle, middle + 3) if is_last else (top, top + 4), strict=False):
            ends.append(_card(poster, at, column, span, board))
        poster.write(middle, column + span + (not is_last), 1 + is_last, None, line)
    for at in range(top, top + 5) if two else ():
        joint = Look(
            right=line.bottom if at > top else None, bottom=line.bottom if at in (top, top + 4) else None
        )
        poster.write(at, span, 1, None, joint)
    column = len(rounds) * step
    poster.section(row, column, COLUMNS - column, "Champion")
    look = Look(16, dark, poster.book.accent, bold=True, italic=True) if champion else Look(16, SOFT, WASH)
    poster.write(middle, column, COLUMNS - column, champion or "?", look.but(align="center"), rows=2)
    return max(ends)


def _race(poster: Poster, row: int, season: Season, race: Table, capped: bool) -> int:
    column = _CHART_COLUMNS + 1
    top = poster.section(row, 0, _CHART_COLUMNS, "The race in wins, in the table's colours")
    records = list(digest.season_records(season, capped))
    if records:
        poster.section(row, column, COLUMNS - column, "Records")
    for nth, record in enumerate(records):
        _tile(poster, top + nth * _TILE_ROWS, column, record)
    end = top + _TILE_ROWS * max(len(records), 4)
    colors = [badge(standing.manager).color[1:] for standing in season.standings]
    place(poster.sheet, lines_chart(poster.book, race, colors), (top - 1, 0), (end - 1, _CHART_COLUMNS))
    return end


def _tile(poster: Poster, row: int, column: int, record: Highlight) -> None:
    gap: Edge = ("thick", WHITE)
    figure = Look(
        15, poster.book.accent, poster.book.dark, bold=True, italic=True, align="center", bottom=gap
    )
    poster.write(row, column, 3, record.figure, figure, _TILE_ROWS)
    span, words = COLUMNS - column - 3, Look(9, fill=WASH)
    poster.write(row, column + 3, span, capital(record.title), words.but(size=10, bold=True, valign="bottom"))
    text = words.but(size=9 if len(record.text) < 66 else 7, wrap=True, valign="top", bottom=gap)
    poster.write(row + 1, column + 3, span, record.text, text, _TILE_ROWS - 1)
    for at in range(row, row + _TILE_ROWS):
        poster.height(at, 16)
