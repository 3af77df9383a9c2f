"""A sheet to look at, not to read by script: a grid of narrow columns, printed on one page."""

from collections.abc import Sequence

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from huddle.render.excel.book import SOFT, WHITE, Book, Look, put
from huddle.render.excel.sheet import Margins, lines, set_page
from huddle.reports.table import Cell

COLUMNS = 32
ROW_HEIGHT = 19


class Poster:
    """Rows count from 1, and columns from 0. It is locked, since nothing typed on it would be read."""

    def __init__(self, book: Book, title: str, margins: Margins, column_width: float = 3.4) -> None:
        self.book, self.width = book, COLUMNS * column_width
        self.sheet: Worksheet = book.create_sheet(title)
        for column in range(1, COLUMNS + 1):
            self.sheet.column_dimensions[get_column_letter(column)].width = column_width
        self.sheet.sheet_format.defaultRowHeight, self.sheet.sheet_format.customHeight = ROW_HEIGHT, True
        self.sheet.sheet_view.showRowColHeaders = False
        self.sheet.print_options.horizontalCentered = self.sheet.protection.sheet = True
        set_page(self.sheet, margins, titled=False)

    def write(self, row: int, column: int, span: int, value: Cell, look: Look, rows: int = 1) -> None:
        """Text that does not wrap shrinks to fit."""
        look = look.but(shrink=not look.wrap)
        for down in range(rows):
            for across in range(span):
                put(self.sheet, row + down, column + across + 1, None if down or across else value, look)
        if span * rows > 1 and value not in (None, ""):
            last = f"{get_column_letter(column + span)}{row + rows - 1}"
            self.sheet.merged_cells.add(f"{get_column_letter(column + 1)}{row}:{last}")

    def height(self, row: int, points: float) -> None:
        self.sheet.row_dimensions[row].height = points

    def masthead(self, title: str, under: str, aside: str) -> int:
        """As all the methods that draw a block, it gives the first free row below."""
        dark, accent = Look(color=WHITE, fill=self.book.dark, bold=True), self.book.accent
        self.write(1, 0, COLUMNS, title, dark.but(size=24, italic=True, valign="bottom"))
        line = dark.but(size=12, color=accent, bottom=("thick", accent))
        self.write(2, 0, COLUMNS - 9, under, line)
        self.write(2, COLUMNS - 9, 9, aside.upper(), line.but(italic=True, align="right"))
        self.height(1, 40)
        self.height(2, 26)
        return 3

    def section(self, row: int, column: int, span: int, title: str) -> int:
        dark = self.book.dark
        look = Look(12, dark, bold=True, italic=True, valign="bottom", bottom=("medium", dark))
        self.write(row, column, span, title.upper(), look)
        self.height(row, 30)
        return row + 1

    def notes(self, row: int, notes: Sequence[str]) -> int:
        for note in notes:
            self.write(row, 0, COLUMNS, note, Look(9, SOFT, wrap=True))
            self.height(row, 3 + 12 * lines(note, self.width * 1.15))
            row += 1
        return row

    def finish(self, row: int) -> None:
        for each in range(1, row):
            self.height(each, self.sheet.row_dimensions[each].height or ROW_HEIGHT)
        self.sheet.print_area = f"A1:{get_column_letter(COLUMNS)}{row - 1}"
