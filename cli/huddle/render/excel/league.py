"""The workbooks that are sent round: a season's, and a history's. Also the standings as CSV."""

import csv
import io
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from openpyxl.chart import LineChart, Reference
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from huddle.render.excel.book import HAIRLINE, RULE, SOFT, WHITE, Book, Cells, Hidden, Look, lines, tint
from huddle.reports.badges import badge
from huddle.reports.league import HEAD_TO_HEAD, Race
from huddle.reports.recap import Game, Recap, Standings
from huddle.reports.table import Cell, Table
from huddle.reports.view import Roster

_COLUMNS, _COLUMN_WIDTH = 24, 4.6  # of a poster
_ACROSS, _BLOCK = 3, 7  # games or rosters side by side, and the columns that each takes
_MOST_STORIES, _CHART_ROWS = 6, 13
_POINT = 12700  # English Metric Units, which Excel's drawings use
_WASH, _GOOD, _BAD = "F1F4F7", "17753F", "B92B24"
_BOLD = ("Manager", "Team", "Winner", "Score", "Wins", "Losses", "Dice", "Balance", "Finish", "Slot")
_GREYED = ("ID", "Time", "Note", "Tiebreak", "Status", "Card")
_GAINS, _LOSSES = ("Win", "Wins", "Break"), ("Loss", "Loses", "Is out", "Forfeit")
_FORMULA_STARTS = tuple("=+-@#\t\r")

Span = tuple[int, Cell, Look]  # a cell of a poster: how many columns it takes, its value and its look


def league_workbook(recap: Recap, tables: Sequence[Table], hidden: Hidden) -> bytes:
    """Build a season's workbook: the standings (`tables[0]`), the posters, then the other tables.

    Empty and redundant tables become hidden sheets, which scripts can still read. `hidden` adds further ones.
    """
    book = Book(recap.league, recap.progress, recap.colors)
    book.add_table(tables[0], partial(_highlight_standings, recap), f"{recap.league}: notes")
    _add_overview(book, recap)
    if recap.rosters:
        _add_managers(book, recap)
    for table in tables[1:]:
        sheet = book.add_table(table, _highlight)
        if table.redundant or not table.rows:
            sheet.sheet_state, sheet.print_area = "hidden", ""  # LibreOffice prints any sheet that has one
    if recap.race:  # the chart's data goes after the tables, with the other hidden sheets
        book.workbook.move_sheet("Chart Data", len(tables) + 1)
    return book.as_bytes(hidden)


def tables_workbook(title: str, footer: str, colors: tuple[str, str], tables: Sequence[Table]) -> bytes:
    book = Book(title, footer, colors)
    for table in tables:
        book.add_table(table, _highlight)
    return book.as_bytes()


def table_csv(table: Table) -> bytes:
    """The table as CSV, with the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in (tuple(column.name for column in table.columns), *table.rows):
        # An apostrophe keeps a spreadsheet from running a name as a formula.
        writer.writerow(f"'{c}" if isinstance(c, str) and c.startswith(_FORMULA_STARTS) else c for c in row)
    return text.getvalue().encode("utf-8-sig")


def _highlight(table: Table, cells: Cells, index: int, look: Look) -> Look:
    """Return the look of cell `index` of a row, with bold or colour for winners, gains and losses."""
    cell, column, gain = cells[index], table.columns[index], 0.0
    if table.title == HEAD_TO_HEAD and index > 0:
        if not cell:
            return look._replace(fill=RULE) if column.name == cells[0] else look
        wins, losses = map(int, str(cell).split("–"))
        gain = wins - losses
        if gain:
            look = look._replace(fill=tint(_GOOD if gain > 0 else _BAD, 0.14))
    elif table.title == "Results" and 0 < index < len(cells) - 2:  # names and their scores, then the winner
        name = cells[index if index % 2 else index - 1]
        return look._replace(bold=name is not None and name == cells[-2])
    elif column.style == "signed" and isinstance(cell, int | float):
        gain = round(cell, 1)
    elif column.name in ("Result", "Outcome", "Hold or Break") and cell in (*_GAINS, *_LOSSES):
        gain = 1 if cell in _GAINS else -1
    if gain:
        return look._replace(color=_GOOD if gain > 0 else _BAD, bold=True)
    if column.name in _BOLD:
        return look._replace(bold=True)
    return look._replace(color=SOFT) if column.name in _GREYED else look


def _highlight_standings(recap: Recap, table: Table, cells: Cells, index: int, look: Look) -> Look:
    """Highlight a standings cell: the rank in its manager's colour, the champion's row in the accent."""
    row = next(row for standings in recap.standings for row in standings.rows if row.name == cells[1])
    if index == 0:
        return look._replace(fill=badge(row.seat).color[1:], color=WHITE, bold=True, size=12)
    fill = tint(recap.colors[1][1:], 0.7) if row.is_champion else ""
    return _highlight(table, cells, index, look)._replace(fill=fill)


class _Poster:
    """A sheet of narrow columns that is filled row by row, and printed on one page."""

    def __init__(self, book: Book, title: str, recap: Recap, subtitle: str) -> None:
        self.book, self.sheet, self.rows = book, book.add_page(title, headed=False), 0
        for column in range(1, _COLUMNS + 1):
            self.sheet.column_dimensions[get_column_letter(column)].width = _COLUMN_WIDTH
        self.sheet.sheet_view.showRowColHeaders, self.sheet.sheet_properties.tabColor = False, book.accent
        self.sheet.print_options.horizontalCentered = True
        self.sheet.protection.sheet = True  # an import ignores edits to this sheet
        band = Look(24, WHITE, book.dark, bold=True, italic=True)
        self.line(recap.league, band, 40)
        self.line(subtitle, band._replace(size=12, color=book.accent, bottom=("thick", book.accent)), 26)

    def row(self, *spans: Span, height: float = 19) -> None:
        """Add a row. It grows for text that wraps, and other text shrinks to fit."""
        self.rows += 1
        cells: list[object] = []
        for span, value, look in spans:
            start, fitted = len(cells) + 1, look._replace(shrink=not look.wrap)
            cells += [self.book.cell(self.sheet, None if n else value, fitted) for n in range(span)]
            if look.wrap:
                height = max(height, 4 + 13 * lines(str(value), span * _COLUMN_WIDTH * 1.1))
            if span > 1:
                self.sheet.merged_cells.ranges.add(CellRange(None, start, self.rows, len(cells), self.rows))
        self.sheet.append(cells)
        self.sheet.row_dimensions[self.rows].height = height

    def line(self, text: str, look: Look, height: float = 0) -> None:
        self.row((_COLUMNS, text, look), height=height)

    def section(self, title: str) -> None:
        self.row(height=9)
        dark = self.book.dark
        self.line(title.upper(), Look(12, dark, bold=True, italic=True, bottom=("medium", dark)), 21)

    def blocks(self, blocks: Sequence[list[list[Span]]], gap: float) -> None:
        """Add games or rosters three abreast. Each block is a list of rows, and `gap` is the space above."""
        blank: list[Span] = [(_BLOCK, None, Look())]
        for start in range(0, len(blocks), _ACROSS):
            self.row(height=gap)
            for beside in zip_longest(*blocks[start : start + _ACROSS], fillvalue=blank):
                self.row(*(span for spans in beside for span in (*spans, (1, None, Look()))))

    def finish(self, notes: Sequence[str]) -> None:
        self.row(height=8)
        for note in notes:
            self.line(note, Look(9, SOFT, wrap=True))
        self.sheet.print_area = f"A1:{get_column_letter(_COLUMNS)}{self.rows}"


def _add_overview(book: Book, recap: Recap) -> None:
    poster = _Poster(book, "Overview", recap, f"{recap.progress}: {recap.headline}")
    if recap.champion:
        look = Look(11, book.dark, book.accent, align="center")
        poster.line(f"★  {recap.champion.name}  ★", look._replace(size=22, bold=True, italic=True), 36)
        poster.line(recap.champion.how, look, 20)
    for table in recap.standings:
        _add_standings(poster, recap, table)
    for games in recap.rounds:
        poster.section(games.title + (f" · Bye: {games.bye}" if games.bye else ""))
        poster.blocks([_game_rows(game, book.accent) for game in games.games], gap=5)
    if recap.stakes:
        poster.section("At stake")
    for stake in recap.stakes:
        poster.line(stake, Look(wrap=True))
    if recap.stories:
        poster.section("Highlights")
    for story in recap.stories[:_MOST_STORIES]:
        figure = (2, story.figure, _seat_look(story.seat)._replace(size=13, italic=True))
        title = (6, story.title, Look(bold=True, bottom=HAIRLINE))
        poster.row(figure, title, (_COLUMNS - 8, story.text, Look(wrap=True, bottom=HAIRLINE)), height=22)
    if recap.race:
        _add_race(poster, recap.race)
    poster.finish(recap.notes)


def _seat_look(seat: int) -> Look:
    return Look(11, WHITE, badge(seat).color[1:], bold=True, align="center", bottom=("thin", WHITE))


def _add_standings(poster: _Poster, recap: Recap, table: Standings) -> None:
    poster.section(table.title)
    spans = [1, _COLUMNS - 4 - 2 * len(recap.columns), *[2] * len(recap.columns), 3]
    last = "Finish" if any(row.finish for row in table.rows) else "Form"
    heads = ["#", "", *(column.short or column.name for column in recap.columns), last]
    look = Look(9, SOFT, _WASH, bold=True, align="center")
    poster.row(*zip(spans, heads, [look] * len(heads), strict=True), height=17)
    for row in table.rows:
        fill = tint(poster.book.accent, 0.7) if row.is_champion else ""
        look = Look(11, fill=fill, align="center", bottom=HAIRLINE)
        if row.rank == table.cut and table.cut < len(table.rows):
            look = look._replace(bottom=("mediumDashed", poster.book.dark))
        poster.row(
            (1, row.rank, _seat_look(row.seat)),
            (spans[1], row.name, look._replace(size=12, bold=True, italic=True, align="left")),
            *((2, row.figures[each.name], look.of(row.figures[each.name], each)) for each in recap.columns),
            (3, row.finish if last == "Finish" else " ".join(row.form), look._replace(size=9)),
            height=21,
        )


def _game_rows(game: Game, accent: str) -> list[list[Span]]:
    rows: list[list[Span]] = []
    for side in game.sides:
        look = Look(11, fill=tint(accent, 0.6) if side.won else _WASH, bold=side.won, bottom=("thin", WHITE))
        color = _seat_look(side.seat) if side.seat else look
        rows.append([(1, None, color), (4, side.name, look), (2, side.figure, look._replace(align="center"))])
    return [*rows, [(_BLOCK, game.note, Look(9, SOFT, italic=True))]] if game.note else rows


def _add_race(poster: _Poster, race: Race) -> None:
    """Add the race chart. Its data is on a hidden sheet, with small offsets so that equal lines all show."""
    poster.section("The race: wins, week by week")
    (foot, _), (step, wins) = race.wins[:2]
    rows: list[list[Cell]] = [["Week", *(line.name for line in race.lines)]]
    for week, heights in enumerate(zip(*(line.heights for line in race.lines), strict=True)):
        rows.append([week, *(round((height - foot) / (step - foot) * wins, 2) for height in heights)])
    data, chart = poster.book.add_hidden("Chart Data", rows), LineChart()
    chart.add_data(Reference(data, 2, 1, len(rows[0]), len(rows)), titles_from_data=True)
    chart.set_categories(Reference(data, 1, 2, 1, len(rows)))
    for series, line in zip(chart.series, race.lines, strict=True):
        series.smooth, series.graphicalProperties = False, _stroke(badge(line.seat).color[1:], 2.25)
    chart.x_axis.delete, chart.y_axis.delete, chart.roundedCorners = False, False, False
    chart.x_axis.tickLblPos, chart.y_axis.crossBetween = "low", "midCat"
    chart.y_axis.scaling.min, chart.y_axis.majorUnit, chart.y_axis.number_format = -wins, wins, "0;;0"
    chart.y_axis.majorGridlines = ChartLines(_stroke(RULE, 0.5))
    corners = AnchorMarker(0, row=poster.rows), AnchorMarker(_COLUMNS, row=poster.rows + _CHART_ROWS)
    chart.anchor = TwoCellAnchor("oneCell", *corners)
    poster.sheet.add_chart(chart)
    for _ in range(_CHART_ROWS):
        poster.row()


def _stroke(color: str, points: float) -> GraphicalProperties:
    return GraphicalProperties(ln=LineProperties(solidFill=color, w=round(points * _POINT)))


def _add_managers(book: Book, recap: Recap) -> None:
    poster = _Poster(book, "Managers", recap, "Rosters and tokens")
    poster.blocks([_roster_rows(roster) for roster in recap.rosters], gap=12)
    poster.finish(recap.notes)


def _roster_rows(roster: Roster) -> list[list[Span]]:
    head, line = _seat_look(roster.seat), Look(8, bottom=HAIRLINE)
    rows: list[list[Span]] = [
        [(5, roster.name, head._replace(size=13, italic=True, align="left")), (2, roster.record, head)],
        [(_BLOCK, roster.tokens, Look(fill=_WASH, number='[=1]0" token";0" tokens"'))],
    ]
    for card in roster.cards:
        position = (1, card.position, line._replace(color=card.color[1:], bold=True, align="center"))
        stars = (2, "★" * card.stars, line._replace(color="B87A00"))
        rows.append([position, (4, card.name, line._replace(size=9)), stars])
    return rows
