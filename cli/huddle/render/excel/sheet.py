"""One table as one sheet: the header in row 1, values only, text as text, one page wide."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.workbook import Workbook
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from huddle.reports.table import Cell, Column, Table, cell_text

INK, SOFT, RULE, WASH, GOLD = "0F1A2B", "5A6575", "D5DAE1", "F1F4F7", "FCE9A9"
FONT, SIZE = "Arial", 10  # every system has it, or a font of the same widths

_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_NARROWEST, _WIDEST, _WIDEST_BY_NOTES = 7, 72, 50  # in characters
_NOTES_WIDTHS = range(44, 85, 10)
_PORTRAIT_WIDTH = 145
_LINE, _PADDING = 13, 6  # points
_FILTER_FROM = 25  # rows
_GROUPS = ("Week", "Manager")

_BODY = Font(name=FONT, size=SIZE, color=INK)
_BORDER = Border(bottom=Side(style="thin", color=RULE))
_LEFT = Alignment(horizontal="left", vertical="center", wrap_text=True, indent=1)
_CENTER = Alignment(horizontal="center", vertical="center", wrap_text=True)


class Margins(NamedTuple):
    """What is printed above and below every page."""

    league: str
    footer: str


def fill(color: str) -> PatternFill:
    return PatternFill("solid", fgColor=color)


def put(sheet: Worksheet, row: int, column: int, value: Cell) -> SheetCell:
    """A str stays text, whether it looks like a formula, an error or a number."""
    cell = sheet.cell(row, column)
    assert isinstance(cell, SheetCell)
    if isinstance(value, str) and value:
        cell.value = _UNWRITABLE.sub(" ", value)
        cell.data_type = "s"
        if value.startswith(("=", "+", "-", "@", "#", "'")):
            cell.quotePrefix = True  # so that it is still text after somebody edits the cell
    elif value != "":
        cell.value = value
    return cell


def add_sheet(book: Workbook, table: Table, margins: Margins, notes_heading: str = "Notes") -> Worksheet:
    sheet: Worksheet = book.create_sheet(table.title)
    filtered = len(table.rows) >= _FILTER_FROM
    widths = [_width(table, index, filtered) for index in range(len(table.columns))]
    alignments = [_CENTER if _is_figures(table, index) else _LEFT for index in range(len(table.columns))]
    for index, column in enumerate(table.columns):
        _heading(sheet, index + 1, column.name, widths[index], alignments[index])
    _body(sheet, table, widths, alignments)
    if table.notes:
        widths.append(_notes(sheet, table, notes_heading))
    if filtered:
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(table.columns))}{len(table.rows) + 1}"
    sheet.freeze_panes = "A2"
    sheet.sheet_view.showGridLines = False
    _page(sheet, sum(widths), margins)
    return sheet


def _length(text: str) -> float:
    """A text's rough length in digit widths; nothing here can measure the reader's font."""
    broad = sum(letter.isupper() or letter in "mw@%" for letter in text)
    square = 0 if text.isascii() else sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return 0.92 * len(text) + 0.5 * broad + 1.1 * square


def _lines(text: str, width: float) -> int:
    """How many lines a text wraps to, erring on the side of too many."""
    return 1 if _length(text) <= width - 3 else math.ceil(_length(text) * 1.08 / (width - 3))


def _width(table: Table, index: int, filtered: bool) -> float:
    column = table.columns[index]
    longest = max((_length(cell_text(row[index], column)) for row in table.rows), default=0)
    heading = _length(column.name) * 1.1 + (3 if filtered else 0)
    widest = _WIDEST_BY_NOTES if table.notes else _WIDEST
    return round(min(max(longest + 4, heading + 3, _NARROWEST), widest), 1)


def _is_figures(table: Table, index: int) -> bool:
    """Whether a column is empty, or holds any number or record such as `2–1`."""
    cells = [cell for row in table.rows if (cell := row[index]) not in (None, "")]
    return not cells or any(not isinstance(cell, str) or re.fullmatch(r"\d+–\d+", cell) for cell in cells)


def _heading(sheet: Worksheet, column: int, text: str, width: float, alignment: Alignment) -> None:
    cell = put(sheet, 1, column, text)
    cell.font, cell.fill = Font(name=FONT, size=SIZE, bold=True, color="FFFFFF"), fill(INK)
    cell.alignment = alignment
    sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.row_dimensions[1].height = _LINE + 2 * _PADDING


def _body(sheet: Worksheet, table: Table, widths: Sequence[float], alignments: Sequence[Alignment]) -> None:
    shaded, wash = True, fill(WASH)
    group = _group(table)
    for number, row in enumerate(table.rows, 2):
        if not (group and number > 2 and row[:group] == table.rows[number - 3][:group]):
            shaded = not shaded
        for index, value in enumerate(row):
            cell = put(sheet, number, index + 1, value)
            cell.font, cell.border, cell.alignment = _BODY, _BORDER, alignments[index]
            if shaded:
                cell.fill = wash
            if isinstance(value, int | float):
                cell.number_format = _number_format(value, table.columns[index])
        texts = ((cell, width) for cell, width in zip(row, widths, strict=True) if isinstance(cell, str))
        sheet.row_dimensions[number].height = _PADDING + _LINE * max((_lines(*t) for t in texts), default=1)


def _group(table: Table) -> int:
    """How many columns a run of rows shares, to be shaded as one: a week, a manager, or a manager's week."""
    names = tuple(column.name for column in table.columns[:2])
    if names == _GROUPS and len({row[:2] for row in table.rows}) * 2 < len(table.rows):
        return 2
    return int(names[0] in _GROUPS)


def _number_format(value: float, column: Column) -> str:
    if column.style == "percent":
        return "0%"
    digits = "0" if isinstance(value, int) else "0.0"
    return f"+{digits};-{digits};{digits}" if column.style == "signed" else digits


def _notes(sheet: Worksheet, table: Table, heading: str) -> float:
    """Notes stand beside the table and never below it, so that every row under the header is data."""
    column = len(table.columns) + 1
    if not table.rows:
        cell = put(sheet, 1, column, text := " ".join(table.notes))
        cell.font, cell.alignment = Font(name=FONT, size=SIZE, italic=True, color=SOFT), _LEFT
        width = sheet.column_dimensions[get_column_letter(column)].width = _length(text) + 4
        return width
    notes = [f"• {note}" for note in table.notes] if len(table.notes) > 1 else table.notes
    heights = {wide: _PADDING + _LINE * sum(_lines(note, wide) for note in notes) for wide in _NOTES_WIDTHS}
    room = len(table.rows) * (_LINE + _PADDING) * 1.5  # a little stretching of the rows does no harm
    width = next((wide for wide, height in heights.items() if height <= room), _NOTES_WIDTHS[-1])
    needed = heights[width]
    _heading(sheet, column, heading, width, _LEFT)
    cell = put(sheet, 2, column, "\n".join(notes))
    cell.font = Font(name=FONT, size=SIZE, color=SOFT)
    rows = range(2, 2 + min(len(table.rows), math.ceil(needed / (_LINE + _PADDING))))
    cell.alignment = _LEFT if len(rows) == 1 else Alignment("left", "top", wrap_text=True, indent=1)
    if len(rows) > 1:
        sheet.merge_cells(start_row=2, end_row=rows[-1], start_column=column, end_column=column)
    for row in rows:
        sheet.row_dimensions[row].height = max(sheet.row_dimensions[row].height or 0, needed / len(rows))
    return width


def _page(sheet: Worksheet, width: float, margins: Margins) -> None:
    sheet.page_setup.orientation = "landscape" if width > _PORTRAIT_WIDTH else "portrait"
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = 1, 0
    assert sheet.oddHeader is not None and sheet.oddFooter is not None
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_margins.left = sheet.page_margins.right = 0.5
    sheet.print_title_rows = "1:1"
    sheet.oddHeader.left.text = _printed(" · ".join(filter(None, (sheet.title, margins.league))))
    sheet.oddHeader.left.font, sheet.oddHeader.left.size = f"{FONT},Bold", 14
    sheet.oddFooter.left.text, sheet.oddFooter.right.text = _printed(margins.footer), "Page &P of &N"


def _printed(text: str) -> str:
    """In a page's header, & starts a code."""
    return _UNWRITABLE.sub(" ", text).replace("&", "&&")
