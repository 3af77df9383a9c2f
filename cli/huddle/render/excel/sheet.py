"""One table as one sheet: the header in row 1, values only, text as text, one page wide."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from huddle.render.excel.book import (
    FONT,
    HAIRLINE,
    WASH,
    WHITE,
    Book,
    Look,
    TextBox,
    book_of,
    fill,
    put,
    writable,
)
from huddle.reports.table import Cell, Column, Table, cell_text

_NARROWEST, _WIDEST = 7, 66  # in characters
_NOTES_WIDTH = 50
_PORTRAIT_WIDTH = 135
_LINE, _PADDING = 13, 3  # points
_SHORT = 20  # rows: such a table gets more air, and its notes below it
_GROUPS = ("Week", "Manager")

Mark = Callable[[int, int, Look], Look]  # changes the look of the cell at a row and column of a table


class Margins(NamedTuple):
    """What is printed above and below every page."""

    league: str
    footer: str


def add_sheet(
    book: Book, table: Table, margins: Margins, notes_heading: str = "Notes", mark: Mark | None = None
) -> Worksheet:
    sheet: Worksheet = book.create_sheet(table.title)
    aligns = ["center" if _is_figures(table, index) else "left" for index in range(len(table.columns))]
    widths = [_width(table, index, align) for index, align in enumerate(aligns)]
    for index, column in enumerate(table.columns):
        heading(sheet, index + 1, column.name, widths[index], aligns[index])
    _body(sheet, table, widths, aligns, mark)
    if table.rows:
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(table.columns))}{len(table.rows) + 1}"
    sheet.freeze_panes, sheet.print_title_rows = "A2", "1:1"
    is_short = len(table.rows) <= _SHORT  # a long one takes half the pages upright
    beside = _notes(sheet, table, notes_heading, sum(widths)) if table.notes else 0
    set_page(sheet, margins, landscape=sum(widths) + beside > _PORTRAIT_WIDTH * (1 if is_short else 1.3))
    return sheet


@cache
def length(text: str) -> float:
    """A text's rough length in digit widths; nothing here can measure the reader's font."""
    broad = sum(letter.isupper() or letter in "mw@%" for letter in text)
    square = 0 if text.isascii() else sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return 0.92 * len(text) + 0.5 * broad + 1.1 * square


def lines(text: str, width: float) -> int:
    """How many lines a text wraps to, erring on the side of too many."""
    return 1 if length(text) <= width - 3 else math.ceil(length(text) * 1.08 / (width - 3))


def _width(table: Table, index: int, align: str) -> float:
    """A long heading over figures takes two lines. The filter's button sits in its lower right corner."""
    column = table.columns[index]
    longest = max((length(cell_text(cell, column)) for cell in {row[index] for row in table.rows}), default=0)
    title = length(column.name)
    if align == "center" and title > 10:
        title = max(title * 0.6, *map(length, column.name.split()))
    return round(min(max(longest * 1.05 + 4, title * 1.1 + 5, _NARROWEST), _WIDEST), 1)


def _is_figures(table: Table, index: int) -> bool:
    """Whether a column is empty, or holds any number or record such as `2–1`."""
    cells = {row[index] for row in table.rows} - {None, ""}
    return not cells or any(not isinstance(cell, str) or re.fullmatch(r"[\d–]+", cell) for cell in cells)


def heading(sheet: Worksheet, column: int, text: str, width: float, align: str) -> None:
    book = book_of(sheet)
    look = Look(color=WHITE, fill=book.dark, bold=True, align=align, wrap=True, bottom=("thick", book.accent))
    put(sheet, 1, column, text, look)
    sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.row_dimensions[1].height = 40


def _body(
    sheet: Worksheet, table: Table, widths: Sequence[float], aligns: Sequence[str], mark: Mark | None
) -> None:
    padding = _PADDING + 7 * (len(table.rows) <= _SHORT)
    looks: list[dict[type, Look]] = [
        {
            kind: Look(align=align, wrap=width == _WIDEST, bottom=HAIRLINE, number=_format(kind, column))
            for kind in (int, float, str)
        }
        for column, align, width in zip(table.columns, aligns, widths, strict=True)
    ]
    wrapped = [index for index, width in enumerate(widths) if width == _WIDEST]
    for place, row in enumerate(table.rows):
        for index, value in enumerate(row):
            look = looks[index].get(type(value)) or looks[index][int]
            put(sheet, place + 2, index + 1, value, mark(place, index, look) if mark else look)
        most = max((lines(str(row[index] or ""), _WIDEST) for index in wrapped), default=1)
        sheet.row_dimensions[place + 2].height = padding + _LINE * most


def _format(kind: type[Cell], column: Column) -> str:
    if kind is str:
        return "General"
    if column.style == "percent":
        return "0%"
    digits = "0" if kind is int else "0.0"
    return f"+{digits};-{digits};{digits}" if column.style == "signed" else digits


def band(sheet: Worksheet, table: Table) -> None:
    """Shade every other week, manager or manager's week. It is a rule, so that it is right after a sort."""
    names = tuple(column.name for column in table.columns[:2])
    if names[0] not in _GROUPS or len({row[0] for row in table.rows}) >= len(table.rows):
        return
    key = "B" if names == _GROUPS and len({row[:2] for row in table.rows}) * 2 < len(table.rows) else "A"
    cells = f"A2:{get_column_letter(len(table.columns))}{len(table.rows) + 1}"
    changes = f"SUMPRODUCT(--(${key}$1:${key}1<>${key}$2:${key}2))"
    style_where(sheet, cells, f"MOD({changes},2)=0", DifferentialStyle(fill=fill(WASH)))


def style_where(sheet: Worksheet, cells: str, formula: str, style: DifferentialStyle) -> None:
    sheet.conditional_formatting.add(cells, Rule("expression", formula=[formula], dxf=style))


def _notes(sheet: Worksheet, table: Table, title: str, table_width: float) -> float:
    """Show the notes in a text box, so that every row under the header is data. Gives the width that it adds.

    Scripts find them in a last column, which is hidden.
    """
    column, notes = len(table.columns) + 1, table.notes
    heading(sheet, column, title if table.rows else " ".join(notes), _NOTES_WIDTH, "left")
    if table.rows:
        put(sheet, 2, column, "\n".join(f"• {note}" for note in notes) if notes[1:] else notes[0])
    sheet.column_dimensions[get_column_letter(column)].hidden = True
    if len(table.rows) <= _SHORT:
        spare = max(0, _NOTES_WIDTH - table_width)
        if spare:
            sheet.column_dimensions[get_column_letter(column + 1)].width = spare
        notes_below(sheet, notes, len(table.rows), column + 1 if spare else column - 1)
        return spare
    sheet.column_dimensions[get_column_letter(column + 1)].width = 2
    sheet.column_dimensions[get_column_letter(column + 2)].width = _NOTES_WIDTH
    rows = _rows_for(notes, _NOTES_WIDTH)
    book_of(sheet).text_boxes[sheet.title] = TextBox(notes, (1, column + 1), (1 + rows, column + 2))
    return _NOTES_WIDTH


def notes_below(sheet: Worksheet, notes: Sequence[str], rows: int, columns: int) -> None:
    """Under a table of so many rows and columns. No row is added, since scripts would read it."""
    spanned = [sheet.column_dimensions[get_column_letter(n + 1)] for n in range(columns)]
    end = rows + 2 + _rows_for(notes, sum(one.width for one in spanned if not one.hidden))
    sheet.sheet_format.defaultRowHeight, sheet.sheet_format.customHeight = _LINE + _PADDING, True
    book_of(sheet).text_boxes[sheet.title] = TextBox(tuple(notes), (rows + 2, 0), (end, columns))


def _rows_for(notes: Sequence[str], width: float) -> int:
    return math.ceil((8 + sum(2 + 12 * lines(note, width) for note in notes)) / (_LINE + _PADDING))


def set_page(sheet: Worksheet, margins: Margins, *, landscape: bool = False, titled: bool = True) -> None:
    """One page wide. A sheet that has its own title is also one page high."""
    sheet.sheet_view.showGridLines = False
    sheet.page_setup.orientation = "landscape" if landscape else "portrait"
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = 1, int(not titled)
    assert sheet.oddHeader is not None and sheet.oddFooter is not None
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    page = sheet.page_margins
    page.left, page.right, page.top, page.bottom = 0.5, 0.5, 0.8 if titled else 0.5, 0.65
    page.header = page.footer = 0.35
    if titled:
        sheet.oddHeader.left.text = _printed(" · ".join(filter(None, (sheet.title, margins.league))))
        sheet.oddHeader.left.font, sheet.oddHeader.left.size = f"{FONT},Bold Italic", 16
    sheet.oddFooter.left.text, sheet.oddFooter.right.text = _printed(margins.footer), "Page &P of &N"


def _printed(text: str) -> str:
    """In a page's header, & starts a code, and Excel refuses more than 255 characters."""
    return writable(text)[:100].replace("&", "&&")
