"""The workbooks that are sent round: a season's, and a history's. Also the standings as CSV."""

import csv
import io
from collections.abc import Sequence

from openpyxl.formatting.rule import DataBar, FormatObject, Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from huddle.render.excel.book import RULE, SOFT, WASH, WHITE, Book, Hidden, Look, Mark, fill, tint
from huddle.render.excel.overview import add_managers, add_overview
from huddle.reports.badges import badge
from huddle.reports.league import HEAD_TO_HEAD
from huddle.reports.recap import Recap
from huddle.reports.table import Cell, Table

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
