"""A workbook, and the looks of its cells.

This is the only module that uses private parts of openpyxl. It has no public way to set the default font,
and its public way to style a cell costs more than all the rest of an export.
"""

import re
from copy import copy
from typing import Any, Literal, NamedTuple

from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils.indexed_list import IndexedList
from openpyxl.workbook import Workbook
from openpyxl.worksheet.worksheet import Worksheet

from huddle.reports.table import Cell

INK, SOFT, RULE, WASH, WHITE, GOLD = "0F1A2B", "5A6575", "D5DAE1", "F1F4F7", "FFFFFF", "FFC629"
GOOD, BAD = "17753F", "B92B24"
FONT, SIZE = "Arial", 10  # every system has it, or a font of the same widths

_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

Edge = tuple[Literal["thin", "medium", "thick", "mediumDashed"], str]  # and its colour
HAIRLINE: Edge = ("thin", RULE)


class Look(NamedTuple):
    size: float = SIZE
    color: str = INK
    fill: str = ""
    bold: bool = False
    italic: bool = False
    align: str = "left"
    wrap: bool = False
    shrink: bool = False
    number: str = "General"
    bottom: Edge | None = None
    right: Edge | None = None
    valign: str = "center"

    def but(self, **changes: Any) -> "Look":
        return self._replace(**changes)


class TextBox(NamedTuple):
    """Paragraphs that float over a sheet, and so are no part of its data."""

    lines: tuple[str, ...]
    start: tuple[int, int]  # the row and column of a corner, from 0
    end: tuple[int, int]


class Book(Workbook):
    def __init__(self, title: str, dark: str = INK, accent: str = GOLD) -> None:
        super().__init__()
        self.remove(self.worksheets[0])
        self._fonts = IndexedList([plain := Font(name=FONT, size=SIZE)])
        self._named_styles["Normal"].font = plain  # type: ignore[attr-defined]  # widths are measured in it
        self.properties.title, self.properties.creator = title, "Huddle Kit"
        self.dark, self.accent = dark.lstrip("#"), accent.lstrip("#")
        self.looks: dict[Look, Any] = {}
        # What openpyxl cannot write, by the sheet's name. `saving.sealed` adds it to the file.
        self.text_boxes: dict[str, TextBox] = {}
        self.results: dict[str, dict[str, Cell]] = {}  # of formulas, by cell


def fill(color: str) -> PatternFill:
    return PatternFill("solid", fgColor=color, bgColor=color)


def tint(color: str, strength: float) -> str:
    """A colour thinned with white."""
    return "".join(f"{round(255 - (255 - part) * strength):02X}" for part in bytes.fromhex(color))


def writable(text: str) -> str:
    return _UNWRITABLE.sub(" ", text)


def book_of(sheet: Worksheet) -> Book:
    assert isinstance(sheet.parent, Book)
    return sheet.parent


def put(sheet: Worksheet, row: int, column: int, value: Cell, look: Look | None = None) -> SheetCell:
    """A str stays text, whether it looks like a formula, an error or a number."""
    cell = sheet.cell(row, column)
    assert isinstance(cell, SheetCell)
    if look:
        _dress(cell, look, book_of(sheet))
    if isinstance(value, str) and value:
        cell.value = writable(value)
        cell.data_type = "s"
        if value.startswith(("=", "+", "-", "@", "#", "'")):
            cell.quotePrefix = True  # so that it is still text after somebody edits the cell
    elif value is not None and value != "":
        cell.value = value
    return cell


def put_formula(sheet: Worksheet, row: int, column: int, formula: str, result: Cell, look: Look) -> None:
    """With its present result, for previews, which work nothing out."""
    cell = put(sheet, row, column, None, look)
    cell.value = f"={formula}"
    book_of(sheet).results.setdefault(sheet.title, {})[cell.coordinate] = result


def _dress(cell: Any, look: Look, book: Book) -> None:
    if look in book.looks:
        cell._style = copy(book.looks[look])
        return
    cell._style = None
    cell.font = Font(name=FONT, size=look.size, bold=look.bold, italic=look.italic, color=look.color)
    cell.alignment = Alignment(
        look.align, look.valign, wrap_text=look.wrap, shrink_to_fit=look.shrink, indent=look.align != "center"
    )
    cell.border = Border(bottom=Side(*look.bottom or ()), right=Side(*look.right or ()))
    cell.number_format = look.number
    if look.fill:
        cell.fill = fill(look.fill)
    book.looks[look] = copy(cell._style)
