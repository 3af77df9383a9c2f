"""The workbooks that are sent round: a season's, and a history's. Also the standings as CSV."""

import csv
import io
from collections.abc import Sequence
from itertools import pairwise

from openpyxl.chart import LineChart, Reference
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.formatting.rule import DataBar, FormatObject, Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from huddle.render.excel.book import (
    HAIRLINE,
    RULE,
    SOFT,
    WASH,
    WHITE,
    Book,
    Hidden,
    Look,
    Mark,
    fill,
    lines,
    number_format,
    tint,
)
from huddle.reports.badges import badge
from huddle.reports.league import HEAD_TO_HEAD, Race
from huddle.reports.recap import Recap, Round, Standings
from huddle.reports.table import Cell, Table
from huddle.reports.view import Story

_COLUMNS, _COLUMN_WIDTH = 24, 4.6
_ACROSS, _SPAN = 3, 8  # games or rosters, and the columns that each takes with its gap
_MOST_STORIES, _CHART_ROWS = 6, 13
_POINT = 12700  # in a drawing's units


class _Poster:
    """A sheet of narrow columns that is filled from the top and printed on one page. Columns count from 0."""

    def __init__(self, book: Book, title: str, recap: Recap, under: str) -> None:
        self.book, self.sheet, self.row = book, book.add_page(title, headed=False), 1
        for column in range(1, _COLUMNS + 1):
            self.sheet.column_dimensions[get_column_letter(column)].width = _COLUMN_WIDTH
        self.sheet.sheet_view.showRowColHeaders = False
        self.sheet.protection.sheet = True  # nothing typed on it would be read
        band = Look(24, WHITE, book.dark, bold=True, italic=True)
        self.line(recap.league, band, 40)
        self.line(under, band._replace(size=12, color=book.accent, bottom=("thick", book.accent)), 26)

    def write(self, column: int, span: int, value: Cell, look: Look, down: int = 0) -> None:
        """Write a cell in the current row, or `down` rows below. Text that does not wrap shrinks to fit."""
        row, look = self.row + down, look._replace(shrink=not look.wrap)
        self.book.put(self.sheet, row, column + 1, value, look)
        if look.bottom:
            for other in range(column + 2, column + span + 1):
                self.book.put(self.sheet, row, other, None, look)
        if span > 1:
            self.sheet.merged_cells.ranges.add(CellRange(None, column + 1, row, column + span, row))

    def advance(self, height: float = 19, rows: int = 1) -> None:
        for _ in range(rows):
            self.sheet.row_dimensions[self.row].height = height
            self.row += 1
        self.sheet.print_area = f"A1:{get_column_letter(_COLUMNS)}{self.row - 1}"

    def line(self, text: str, look: Look, height: float) -> None:
        self.write(0, _COLUMNS, text, look)
        self.advance(height)

    def section(self, title: str) -> None:
        self.advance(9)
        dark = self.book.dark
        self.line(title.upper(), Look(12, dark, bold=True, italic=True, bottom=("medium", dark)), 21)

    def sentences(self, texts: Sequence[str], look: Look) -> None:
        for text in texts:
            self.line(text, look._replace(wrap=True), 4 + 13 * lines(text, _COLUMNS * _COLUMN_WIDTH * 1.1))


def add_overview(book: Book, recap: Recap) -> Worksheet:
    poster = _Poster(book, "Overview", recap, f"{recap.progress}: {recap.headline}")
    if champion := recap.champion:
        look = Look(11, book.dark, book.accent, align="center")
        poster.line(f"★  {champion.name}  ★", look._replace(size=22, bold=True, italic=True), 36)
        poster.line(champion.how, look, 20)
    for table in recap.standings:
        _standings(poster, table, recap.champion.seats if recap.champion else ())
    for games in recap.rounds:
        _round(poster, games)
    if recap.stakes:
        poster.section("At stake")
        poster.sentences(recap.stakes, Look())
    if recap.stories:
        poster.section("Highlights")
        for story in recap.stories[:_MOST_STORIES]:
            _story(poster, story)
    if recap.race:
        _race(poster, recap.race)
    poster.advance(8)
    poster.sentences(recap.notes, Look(9, SOFT))
    return poster.sheet


def _colored(seat: int) -> Look:
    return Look(11, WHITE, badge(seat).color[1:], bold=True, align="center", bottom=("thin", WHITE))


def _standings(poster: _Poster, table: Standings, champions: Sequence[int]) -> None:
    poster.section(table.title)
    edges = [0, 1, *range(_COLUMNS - 3 - 2 * len(table.columns), _COLUMNS - 2, 2), _COLUMNS]

    def cells(values: Sequence[Cell], looks: Sequence[Look], height: float) -> None:
        for (start, end), value, look in zip(pairwise(edges), values, looks, strict=True):
            poster.write(start, end - start, value, look)
        poster.advance(height)

    last = "Finish" if any(row.finish for row in table.rows) else "Form"
    heads = ["#", "", *(column.short or column.name for column in table.columns), last]
    cells(heads, [Look(9, SOFT, WASH, bold=True, align="center")] * len(heads), 17)
    for number, row in enumerate(table.rows, 1):
        fill = tint(poster.book.accent, 0.7) if row.seat in champions else ""
        look = Look(11, fill=fill, align="center", bottom=HAIRLINE)
        if number == table.cut < len(table.rows):
            look = look._replace(bottom=("mediumDashed", poster.book.dark))
        figures = [look._replace(number=form) for form in map(number_format, row.figures, table.columns)]
        name = look._replace(size=12, bold=True, italic=True, align="left")
        values = [row.rank, row.name, *row.figures, row.finish if last == "Finish" else " ".join(row.form)]
        cells(values, [_colored(row.seat), name, *figures, look._replace(size=9)], 21)


def _round(poster: _Poster, games: Round) -> None:
    poster.section(games.title + (f" · Bye: {games.bye}" if games.bye else ""))
    for start in range(0, len(games.games), _ACROSS):
        beside = games.games[start : start + _ACROSS]
        poster.advance(5)
        for number, game in enumerate(beside):
            column = number * _SPAN
            for down, side in enumerate(game.sides):
                fill = tint(poster.book.accent, 0.6) if side.won else WASH
                look = Look(11, fill=fill, bold=side.won, bottom=("thin", WHITE))
                poster.write(column, 1, None, _colored(side.seat) if side.seat else look, down)
                poster.write(column + 1, _SPAN - 4, side.name, look, down)
                poster.write(column + _SPAN - 3, 2, side.figure, look._replace(align="center"), down)
            if game.note:
                poster.write(column, _SPAN - 1, game.note, Look(9, SOFT, italic=True), len(game.sides))
        poster.advance(rows=max(len(game.sides) + (1 if game.note else 0) for game in beside))


def _story(poster: _Poster, story: Story) -> None:
    look = Look(bottom=HAIRLINE)
    poster.write(0, 2, story.figure, _colored(story.seat)._replace(size=13, italic=True))
    poster.write(2, 6, story.title, look._replace(bold=True))
    poster.write(8, _COLUMNS - 8, story.text, look._replace(wrap=True))
    poster.advance(max(22, 4 + 13 * lines(story.text, (_COLUMNS - 8) * _COLUMN_WIDTH * 1.1)))


def _race(poster: _Poster, race: Race) -> None:
    """The lines' heights are on a hidden sheet, in wins, set a little apart so that each line shows."""
    poster.section("The race: wins, week by week")
    (foot, _), (step, wins) = race.wins[:2]
    weeks = zip(*(line.heights for line in race.lines), strict=True)
    rows: list[list[Cell]] = [["Week", *(line.name for line in race.lines)]]
    rows += [
        [n, *(round((h - foot) / (step - foot) * wins, 2) for h in week)] for n, week in enumerate(weeks)
    ]
    data = poster.book.add_hidden("Chart Data", rows)
    chart = LineChart()
    chart.add_data(Reference(data, 2, 1, len(rows[0]), len(rows)), titles_from_data=True)
    chart.set_categories(Reference(data, 1, 2, 1, len(rows)))
    for series, line in zip(chart.series, race.lines, strict=True):
        series.smooth, series.graphicalProperties = False, _stroke(badge(line.seat).color[1:], 2.25)
    chart.x_axis.delete, chart.y_axis.delete, chart.roundedCorners = False, False, False
    chart.x_axis.tickLblPos, chart.y_axis.crossBetween = "low", "midCat"
    chart.y_axis.scaling.min, chart.y_axis.majorUnit = -wins, wins
    chart.y_axis.number_format = "0;;0"
    chart.y_axis.majorGridlines = ChartLines(_stroke(RULE, 0.5))
    corners = AnchorMarker(0, row=poster.row - 1), AnchorMarker(_COLUMNS, row=poster.row - 1 + _CHART_ROWS)
    chart.anchor = TwoCellAnchor("oneCell", *corners)
    poster.sheet.add_chart(chart)
    poster.advance(rows=_CHART_ROWS)


def _stroke(color: str, points: float) -> GraphicalProperties:
    return GraphicalProperties(ln=LineProperties(solidFill=color, w=round(points * _POINT)))


def add_managers(book: Book, recap: Recap) -> Worksheet:
    poster = _Poster(book, "Managers", recap, "Rosters and tokens")
    line, span = Look(8, bottom=HAIRLINE), _SPAN - 1
    for start in range(0, len(recap.rosters), _ACROSS):
        beside = recap.rosters[start : start + _ACROSS]
        poster.advance(12)
        for number, roster in enumerate(beside):
            column, head = number * _SPAN, _colored(roster.seat)
            poster.write(column, span - 2, roster.name, head._replace(size=13, italic=True, align="left"))
            poster.write(column + span - 2, 2, roster.record, head)
            poster.write(column, span, roster.tokens, Look(fill=WASH, number='[=1]0" token";0" tokens"'), 1)
            for down, card in enumerate(roster.cards, 2):
                position = line._replace(color=card.color[1:], bold=True, align="center")
                poster.write(column, 1, card.position, position, down)
                poster.write(column + 1, span - 3, card.name, line._replace(size=9), down)
                poster.write(column + span - 2, 2, "★" * card.stars, line._replace(color="B87A00"), down)
        poster.advance(rows=2 + max(len(roster.cards) for roster in beside))
    poster.advance(8)
    poster.sentences(recap.notes, Look(9, SOFT))
    return poster.sheet


_FORMULA_STARTS = ("=", "+", "-", "@", "#", "\t", "\r")
_GOOD, _BAD = "17753F", "B92B24"
_BOLD = ("Manager", "Team", "Winner", "Score", "Wins", "Losses", "Dice", "Balance", "Finish", "Slot")
_QUIET = ("ID", "Time", "Note", "Tiebreak", "Status", "Card")
_TONES = dict.fromkeys(("Win", "Wins", "Break"), _GOOD)
_TONES |= dict.fromkeys(("Loss", "Loses", "Is out", "Forfeit"), _BAD)
_GROUPS = ("Week", "Manager")


def league_workbook(recap: Recap, tables: Sequence[Table], hidden: Hidden) -> bytes:
    """The standings, which are the first table; the sheets to look at; then a sheet for each other table.

    A table with nothing to say is hidden, and stays for programs. So do the `hidden` sheets.
    """
    book = Book(recap.league, recap.progress, recap.colors)
    _add_standings(book, tables[0], recap)
    for table in tables[1:]:
        sheet = _add_marked(book, table)
        if table.redundant or not table.rows:
            sheet.sheet_state, sheet.print_area = "hidden", ""  # LibreOffice prints any sheet that has one
    # These are made last, since their many styles would slow down every cell of the tables.
    shown = [add_overview(book, recap), *([add_managers(book, recap)] if recap.rosters else [])]
    for sheet in reversed(shown):
        book.workbook.move_sheet(sheet, 1 - book.workbook.index(sheet))
        sheet.sheet_properties.tabColor = book.accent
    return book.as_bytes(hidden)


def tables_workbook(title: str, footer: str, colors: tuple[str, str], tables: Sequence[Table]) -> bytes:
    book = Book(title, footer, colors)
    for table in tables:
        _add_marked(book, table)
    return book.as_bytes()


def _add_standings(book: Book, table: Table, recap: Recap) -> None:
    """Each rank has its manager's colour, and the champion's row the accent."""
    seats = {row.name: row.seat for standings in recap.standings for row in standings.rows}
    champions, common = recap.champion.seats if recap.champion else (), _marks(table)

    def mark(row: int, column: int, look: Look) -> Look:
        seat, look = seats[str(table.rows[row][1])], common(row, column, look)
        if column == 0:
            return look._replace(fill=badge(seat).color[1:], color=WHITE, bold=True, size=12)
        return look._replace(fill=tint(book.accent, 0.7)) if seat in champions else look

    book.add_table(table, mark, f"{recap.league}: notes")


def _add_marked(book: Book, table: Table) -> Worksheet:
    sheet = book.add_table(table, _marks(table))
    last = len(table.rows) + 1
    for index, column in enumerate(table.columns, 1):
        if column.style == "percent" and table.rows:
            letter = get_column_letter(index)
            ends = [FormatObject("num", 0), FormatObject("num", 1)]
            bar = Rule("dataBar", dataBar=DataBar(minLength=0, maxLength=100, cfvo=ends, color=book.accent))
            sheet.conditional_formatting.add(f"{letter}2:{letter}{last}", bar)
    if key := _group_column(table):  # a rule shades every other group, so that it is right after a sort
        changes = f"SUMPRODUCT(--(${key}$1:${key}1<>${key}$2:${key}2))"
        shading = Rule("expression", formula=[f"MOD({changes},2)=0"], dxf=DifferentialStyle(fill=fill(WASH)))
        sheet.conditional_formatting.add(f"A2:{get_column_letter(len(table.columns))}{last}", shading)
    return sheet


def _group_column(table: Table) -> str:
    """The letter of the column whose changes part the rows into weeks, managers or a manager's weeks."""
    names = tuple(column.name for column in table.columns[:2])
    if names[0] not in _GROUPS or len({row[0] for row in table.rows}) >= len(table.rows):
        return ""
    return "B" if names == _GROUPS and len({row[:2] for row in table.rows}) * 2 < len(table.rows) else "A"


def _marks(table: Table) -> Mark:
    """Colour and weight for the cells that a reader looks for: winners, gains and losses."""
    names = [column.name for column in table.columns]
    winner = names.index("Winner") if "Winner" in names else 0

    def mark(row: int, index: int, look: Look) -> Look:
        cells, column = table.rows[row], table.columns[index]
        if table.title == HEAD_TO_HEAD and index:
            return look._replace(fill=RULE) if index == row + 1 else _head_to_head(cells[index], look)
        if 0 < index < winner:  # a name, then its score
            has_won = cells[winner] and cells[index - 1 + index % 2] == cells[winner]
            return look._replace(bold=True) if has_won else look
        tone = _tone_of(cells[index]) if column.style == "signed" else ""
        if column.name in ("Result", "Outcome", "Hold or Break"):
            tone = _TONES.get(str(cells[index]), "")
        if tone or column.name in _BOLD:
            return look._replace(color=tone or look.color, bold=True)
        return look._replace(color=SOFT) if column.name in _QUIET else look

    return mark


def _tone_of(cell: Cell) -> str:
    if not isinstance(cell, int | float) or not round(cell, 1):
        return ""
    return _GOOD if cell > 0 else _BAD


def _head_to_head(cell: Cell, look: Look) -> Look:
    """Green where the row leads, red where it trails."""
    wins, losses = map(int, str(cell or "0–0").split("–"))
    tone = _tone_of(wins - losses)
    return look._replace(color=tone, fill=tint(tone, 0.14), bold=True) if tone else look


def table_csv(table: Table) -> bytes:
    """The table as CSV, with the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    rows = [tuple(column.name for column in table.columns), *table.rows]
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: Cell) -> Cell:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
