"""Named columns of formulas on a hidden sheet, in what Excel 2016, LibreOffice and Sheets share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from huddle.render.excel.book import Book, put
from huddle.reports.table import Cell

TITLE = "Workings"


class _Reference(NamedTuple):
    letter: str
    row: int
    rows: int
    sheet: str

    def __format__(self, which: str) -> str:
        letter = self.letter
        if which == "all":
            return f"{self.sheet}${letter}$2:${letter}${self.rows + 1}"
        return f"{self.sheet}{letter}{self.row - (which == 'above')}"


class _Row(NamedTuple):
    workings: "Workings"
    row: int
    sheet: str

    def __getitem__(self, name: object) -> _Reference:  # type: ignore[override]
        letter, rows = self.workings.columns[str(name)]
        return _Reference(letter, self.row, rows, self.sheet)


class Workings:
    """In a formula, `{name}` is that column's cell in the same row, `{name:above}` the one above it,
    and `{name:all}` the whole column.
    """

    def __init__(self, book: Book) -> None:
        self.sheet = book.create_sheet(TITLE)
        self.sheet.sheet_state = "hidden"
        self.columns: dict[str, tuple[str, int]] = {}  # the letter, and how many rows

    def values(self, name: str, values: Sequence[Cell]) -> None:
        column = self._add(name, len(values))
        for row, value in enumerate(values, 2):
            put(self.sheet, row, column, value)

    def formulas(self, name: str, like: str, formula: str | Callable[[int], str]) -> None:
        """A column as long as the column `like`. A function gives the formula of each row, from 1."""
        column = self._add(name, rows := self.columns[like][1])
        for nth in range(1, rows + 1):
            text = formula if isinstance(formula, str) else formula(nth)
            self.sheet.cell(nth + 1, column).value = "=" + text.format_map(_Row(self, nth + 1, ""))

    def elsewhere(self, formula: str) -> str:
        """A formula for another sheet."""
        return formula.format_map(_Row(self, 2, f"{TITLE}!"))

    def _add(self, name: str, rows: int) -> int:
        column = len(self.columns) + 1
        self.columns[name] = get_column_letter(column), rows
        put(self.sheet, 1, column, f"_{name}")
        return column
