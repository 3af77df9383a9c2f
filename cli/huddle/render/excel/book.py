"""`Book`: a styled workbook. A table becomes a sheet with its headings in row 1, and no formulas."""

import io
import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.formatting.rule import DataBar, FormatObject, Rule
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.workbook import Workbook
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from huddle.reports.table import Cell, Column, Table, cell_text, percent

INK, SOFT, RULE, WHITE = "0F1A2B", "5A6575", "D5DAE1", "FFFFFF"
FONT = "Arial"  # every system has it, or a font of the same widths

_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_NARROWEST, _WIDEST, _NOTES_WIDTH, _PORTRAIT_WIDTH = 7, 58, 52, 135  # in characters
_LINE, _PADDING, _EXTRA_PADDING = 13, 3, 7  # row heights, in points
_SHORT = 20  # a table of at most this many rows gets the extra padding

Edge = tuple[Literal["thin", "medium", "thick", "mediumDashed"], str]  # a border's style and colour
HAIRLINE: Edge = ("thin", RULE)


class Look(NamedTuple):
    """The formatting of a cell."""

    size: float = 10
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

    def of(self, cell: Cell, column: Column) -> "Look":
        """This look, with the number format that a cell of this column needs."""
        if isinstance(cell, str):
            return self
        if column.style == "percent":
            shown = percent(cell or 0)  # a chance must not look certain or impossible unless it is
            return self._replace(number=f'"{shown}"' if shown[0] in "<>" else "0%")
        digits = "0.0" if isinstance(cell, float) else "0"
        return self._replace(number=f"+{digits};-{digits};{digits}" if column.style == "signed" else digits)


Cells = tuple[Cell, ...]
Restyle = Callable[[Table, Cells, int, Look], Look]  # (table, row, column index, usual look) -> a cell's look
Hidden = Mapping[str, Sequence[Sequence[Cell]]]  # the rows of hidden sheets, by title


class Book:
    def __init__(self, title: str, footer: str, colors: tuple[str, str] = (INK, "FFC629")) -> None:
        """`title` and `footer` are printed on every page. `colors` are a dark one and an accent."""
        self.workbook = Workbook()
        self.workbook.remove(self.workbook.worksheets[0])
        self.title, self.footer = _UNWRITABLE.sub(" ", title), _UNWRITABLE.sub(" ", footer)
        self.workbook.properties.title, self.workbook.properties.creator = self.title, "Huddle Kit"
        self.dark, self.accent = (color.lstrip("#") for color in colors)
        self._styles: dict[Look, NamedStyle] = {}

    def as_bytes(self, hidden: Hidden | None = None) -> bytes:
        for title, rows in (hidden or {}).items():
            self.add_hidden(title, rows)
        file = io.BytesIO()
        self.workbook.save(file)
        return file.getvalue()

    def put(self, sheet: Worksheet, row: int, col: int, value: Cell, look: Look | None = None) -> SheetCell:
        """Write a value at a row and column, counted from 1, and return the cell."""
        cell = sheet.cell(row, col)
        assert isinstance(cell, SheetCell)
        if look:
            cell.style = self._style(look).name
        return _with_value(cell, value)

    def cell(self, sheet: Worksheet, value: Cell, look: Look) -> SheetCell:
        """A cell for `sheet.append`, which is several times quicker than `put`."""
        return _with_value(SheetCell(sheet, 1, 1, style_array=self._style(look).as_tuple()), value)

    def _style(self, look: Look) -> NamedStyle:
        """Return the named style for a look. Assigning one is far quicker than setting font and fill."""
        if known := self._styles.get(look):
            return known
        style = NamedStyle(f"Huddle {len(self._styles) + 1}", number_format=look.number, hidden=True)
        self._styles[look] = style
        indent = 0 if look.align == "center" else 1
        style.font = Font(name=FONT, size=look.size, bold=look.bold, italic=look.italic, color=look.color)
        style.fill = PatternFill("solid", look.fill) if look.fill else PatternFill()
        style.border = Border(bottom=Side(*look.bottom or ()), right=Side(*look.right or ()))
        style.alignment = Alignment(look.align, "center", 0, look.wrap, look.shrink, indent)
        self.workbook.add_named_style(style)
        return style

    def add_page(self, title: str, *, landscape: bool = False, headed: bool = True) -> Worksheet:
        """Add a sheet that prints one page wide: with a page header if `headed`, or else one page high."""
        sheet: Worksheet = self.workbook.create_sheet(title)
        sheet.sheet_view.showGridLines = False
        sheet.page_setup.orientation = "landscape" if landscape else "portrait"
        sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = 1, 0 if headed else 1  # 0: no limit
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        margins = sheet.page_margins
        margins.left, margins.right, margins.top, margins.bottom = 0.5, 0.5, 0.8 if headed else 0.5, 0.65
        margins.header = margins.footer = 0.35
        if headed and sheet.oddHeader is not None and sheet.oddFooter is not None:
            head, foot = sheet.oddHeader.left, sheet.oddFooter.left
            for part, text in ((head, f"{title} · {self.title}"), (foot, self.footer)):
                part.text = text[:100].replace("&", "&&")  # & starts a code, and Excel allows 255 characters
            head.font, head.size, sheet.oddFooter.right.text = f"{FONT},Bold Italic", 16, "Page &P of &N"
        return sheet

    def add_hidden(self, title: str, rows: Sequence[Sequence[Cell]]) -> Worksheet:
        """Add a hidden sheet of plain values."""
        sheet: Worksheet = self.workbook.create_sheet(title)
        sheet.sheet_state = "hidden"
        for cells in rows:
            sheet.append([_with_value(SheetCell(sheet, 1, 1), value) for value in cells])
        return sheet

    def add_table(self, table: Table, restyle: Restyle | None = None, notes_head: str = "Notes") -> Worksheet:
        """Add a table as a sheet. Notes go in a last column, so that every row under the header is data."""
        aligns, widths = zip(*(_column_layout(table, n) for n in range(len(table.columns))), strict=True)
        is_short = len(table.rows) <= _SHORT  # a long table takes half as many pages in portrait
        prints_notes = bool(table.notes) and sum(widths) < _PORTRAIT_WIDTH - 20  # or the print is tiny
        total = sum(widths) + (_NOTES_WIDTH if prints_notes else 0)
        sheet = self.add_page(table.title, landscape=total > _PORTRAIT_WIDTH * (0.85 if is_short else 1.3))
        looks = []
        for number, (column, align, width) in enumerate(zip(table.columns, aligns, widths, strict=True), 1):
            self.heading(sheet, number, column.name, width, align)
            looks.append(Look(align=align, wrap=width == _WIDEST, bottom=HAIRLINE))
        height = _PADDING + (_EXTRA_PADDING if is_short else 0) + _LINE
        sheet.sheet_format.defaultRowHeight, sheet.sheet_format.customHeight = height, True
        for row, cells in enumerate(table.rows, 2):
            made, most_lines = [], 1
            for index, value in enumerate(cells):
                look = looks[index].of(value, table.columns[index])
                made.append(self.cell(sheet, value, restyle(table, cells, index, look) if restyle else look))
                if look.wrap:
                    most_lines = max(most_lines, lines(str(value or ""), _WIDEST))
            sheet.append(made)
            if most_lines > 1:
                sheet.row_dimensions[row].height = height + _LINE * (most_lines - 1)
        whole = f"A1:{get_column_letter(len(table.columns))}{len(table.rows) + 1}"
        if table.rows:
            sheet.auto_filter.ref = whole
            self._add_rules(sheet, table)
        if table.notes:
            self.notes(sheet, len(table.columns) + 1, notes_head, table.notes, len(table.rows))
        if table.notes and not prints_notes:
            sheet.print_area = whole
        sheet.freeze_panes, sheet.print_title_rows = "A2", "1:1"
        return sheet

    def _add_rules(self, sheet: Worksheet, table: Table) -> None:
        """Add conditional formats, which survive sorting: bars for chances, and lines between groups."""
        last = len(table.rows) + 1
        for number, column in enumerate(table.columns, 1):
            if column.style == "percent":
                letter, ends = get_column_letter(number), [FormatObject("num", 0), FormatObject("num", 1)]
                bar = Rule("dataBar", dataBar=DataBar(0, 100, cfvo=ends, color=self.accent))
                sheet.conditional_formatting.add(f"{letter}2:{letter}{last}", bar)
        if table.columns[0].name in ("Week", "Manager") and len({row[0] for row in table.rows}) < last - 1:
            key = "B" if table.title == "Rosters" else "A"
            edge = DifferentialStyle(border=Border(bottom=Side("thin", self.dark)))
            line = Rule("expression", formula=[f"${key}2<>${key}3"], dxf=edge)
            sheet.conditional_formatting.add(f"A2:{get_column_letter(len(table.columns))}{last}", line)

    def heading(self, sheet: Worksheet, column: int, text: str, width: float, align: str = "center") -> None:
        look = Look(10, WHITE, self.dark, bold=True, align=align, wrap=True, bottom=("thick", self.accent))
        self.put(sheet, 1, column, text, look)
        sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.row_dimensions[1].height = 40

    def notes(self, sheet: Worksheet, column: int, heading: str, notes: Sequence[str], rows: int) -> None:
        """Spread `notes` down a column beside a table of `rows` rows. With no rows, they are the heading."""
        each = math.ceil(len(notes) / rows) if rows else 0
        texts = [" ".join(notes[n : n + each]) for n in range(0, len(notes), each)] if rows else []
        width = min(max([_NOTES_WIDTH, *(length(text) / 2 for text in texts)]), 2 * _WIDEST)  # two lines
        self.heading(sheet, column, heading if rows else " ".join(notes), width, "left")
        for row, text in enumerate(texts, 2):
            self.put(sheet, row, column, text, Look(9, SOFT, tint(self.accent, 0.12), wrap=True))
            height = sheet.row_dimensions[row].height or sheet.sheet_format.defaultRowHeight
            sheet.row_dimensions[row].height = max(height, _PADDING + 12 * lines(text, width * 1.15))


def _with_value(cell: SheetCell, value: Cell) -> SheetCell:
    """Set a cell's value. A string stays text, even if it looks like a formula, an error or a number."""
    if isinstance(value, str) and value:
        cell.value, cell.data_type = _UNWRITABLE.sub(" ", value), "s"
        if value.startswith(("=", "+", "-", "@", "#", "'")):
            cell.quotePrefix = True  # so that it is still text after somebody edits the cell
    elif value is not None and value != "":
        cell.value = value
    return cell


def tint(color: str, strength: float) -> str:
    """Mix a hex colour with white. A `strength` of 1 leaves the colour unchanged."""
    return "".join(f"{round(255 - (255 - part) * strength):02X}" for part in bytes.fromhex(color))


@cache
def length(text: str) -> float:
    """Estimate a text's width in digit widths, since the reader's font cannot be measured here."""
    broad = [letter for letter in text if letter.isupper() or letter in "mw@%"]
    full_width = [letter for letter in text if unicodedata.east_asian_width(letter) in "WF"]
    return 0.92 * len(text) + 0.5 * len(broad) + 1.1 * len(full_width)


def lines(text: str, width: float) -> int:
    """How many lines a text wraps to, erring on the side of too many."""
    return 1 if length(text) <= width - 3 else math.ceil(length(text) * 1.08 / (width - 3))


def _column_layout(table: Table, index: int) -> tuple[str, float]:
    """A column's alignment and width. It is centred if it is empty, or holds any number or record (`2–1`)."""
    column, cells = table.columns[index], {row[index] for row in table.rows} - {None, ""}
    is_figures = not cells or any(not isinstance(c, str) or re.fullmatch(r"[\d–]+", c) for c in cells)
    longest = max((length(cell_text(cell, column)) for cell in cells), default=0)
    title = length(column.name)
    if is_figures and title > 10:  # a long heading over figures takes two lines
        title = max(title * 0.6, *map(length, column.name.split()))
    width = max(longest * 1.05 + 4, title * 1.1 + 5, _NARROWEST)  # with room for the filter's button
    return "center" if is_figures else "left", round(min(width, _WIDEST), 1)
