"""The cells of a CSV file or a workbook, as rows of text that know their line."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place

_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'[ \t]*"?sep=(.)"?[,; \t]*(?=\n)', re.IGNORECASE)
_END = "\0"  # no text that was read holds one


class SheetRow(NamedTuple):
    place: Place
    cells: tuple[str, ...]  # without stray spaces; blank cells at the end are left off
    problems: Mapping[int, str] = MappingProxyType({})  # by column: why that cell's text cannot be trusted

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    place: Place
    rows: list[SheetRow]  # blank ones are left out


def trimmed(cells: Iterable[str]) -> tuple[str, ...]:
    texts = [cell.strip() for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)


def past_limit(place: Place, most: int, what: str) -> BadFile:
    return BadFile([Fault(place, f"The table has more {what} than the limit of {most:,}.")])


def csv_sheet(text: str, path: Path) -> Sheet:
    """The one sheet of a file with commas, semicolons, tabs or bars between its cells."""
    file = str(path)
    if announced := _SEP_LINE.match(text):
        separator, text = announced[1], text[announced.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _regularity(text, each))
    if separator not in _SEPARATORS + ": ":
        raise BadFile([Fault(Place(file, 1), "Cells must be separated by commas, semicolons, tabs or bars.")])

    rows: list[SheetRow] = []
    total, place = 0, Place(file, 1)
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    try:
        for line in reader:
            if line == [_END]:
                break
            if line and line[-1].endswith(_END):
                raise csv.Error
            if any(line) and (cells := trimmed(line)):
                rows.append(SheetRow(place, cells))
                total += len(cells)
                _check_size(place, len(rows), len(cells), total)
            if reader.line_num > limits.SHEET_LINES:
                raise past_limit(place, limits.SHEET_LINES, "lines, blank ones included,")
            place = Place(file, reader.line_num + 1)
    except csv.Error:
        problem = "A cell that starts on this line never ends; close its quote, or delete it."
        raise BadFile([Fault(place, problem)]) from None
    return Sheet(path.stem, Place(file), rows)


def _check_size(place: Place, rows: int, columns: int, cells: int) -> None:
    if rows > limits.TABLE_ROWS:
        raise past_limit(place, limits.TABLE_ROWS, "rows")
    if columns > limits.TABLE_COLUMNS:
        raise past_limit(place, limits.TABLE_COLUMNS, "columns")
    if cells > limits.TABLE_CELLS:
        raise past_limit(place, limits.TABLE_CELLS, "cells")


def _regularity(text: str, separator: str) -> int:
    """How much of the file's start `separator` splits into rows of one width."""
    reader = csv.reader(io.StringIO(text[:50_000]), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(line) for line in islice(filter(None, reader), 200))
    return max((rows * rows * (width - 1) for width, rows in widths.items()), default=0)
