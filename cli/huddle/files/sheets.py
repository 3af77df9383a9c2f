"""What every kind of table file is read into: sheets of rows of text that know their line."""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place


class SheetRow(NamedTuple):
    place: Place
    cells: tuple[str, ...]  # without stray spaces; blank cells at the end are left off
    problems: Mapping[int, str] = MappingProxyType({})  # by column: why that cell's text cannot be trusted
    width: int = 0  # in a CSV file, how many cells the line has with its blank ones

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    place: Place
    rows: list[SheetRow]  # blank ones are left out
    notes: tuple[Fault, ...] = ()  # warnings, such as a guessed encoding


class SheetStream(NamedTuple):
    """A sheet whose rows are read as they are asked for, once, and before those of the next sheet."""

    name: str
    place: Place
    rows: Iterator[SheetRow]
    notes: tuple[Fault, ...] = ()


SheetReaders = dict[str, Callable[[Place], Iterator[SheetRow]]]  # by name: what reads a workbook's sheet


class TableLimits(NamedTuple):
    file_bytes: int = limits.FILE_BYTES
    unpacked_bytes: int = limits.WORKBOOK_BYTES
    rows: int = limits.TABLE_ROWS
    columns: int = limits.TABLE_COLUMNS
    cells: int = limits.TABLE_CELLS


class Untrusted(NamedTuple):
    """A workbook's cell that does not hold what was typed or meant."""

    text: str
    problem: str

    @classmethod
    def error(cls, shown: str) -> "Untrusted":
        return cls(shown, f"shows the error {shown}; mend its formula, or type the value")

    @classmethod
    def date(cls, shown: str) -> "Untrusted":
        shown = shown.removesuffix(" 00:00:00")
        return cls(shown, f"was turned into a date or time ({shown}); format it as text and type it again")

    @classmethod
    def formula(cls, typed: str) -> "Untrusted":
        return cls(typed, "has a formula without a saved result; open the workbook and save it, or type it")


class Merge(NamedTuple):
    """A cell that is merged with those below it."""

    column: int  # from 0
    top: int  # lines, from 1
    bottom: int


def within(row: SheetRow, span: range | None) -> SheetRow:
    """The row with the cells outside these columns blank."""
    if span is None:
        return row
    return row._replace(cells=trimmed([*[""] * span.start, *row.cells[span.start : span.stop]]))


def trimmed(cells: Iterable[str]) -> tuple[str, ...]:
    texts = [cell.strip() for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)


def column_letter(index: int) -> str:
    """`A` for 0, and `AA` for 26."""
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def past_limit(place: Place, most: int, what: str) -> BadFile:
    return BadFile([Fault(place, f"The table has more {what} than the limit of {most:,}.")])


def whole(streams: Iterable[SheetStream]) -> dict[str, Sheet]:
    """The sheets by name, each read to its end."""
    return {name: Sheet(name, place, list(rows), notes) for name, place, rows, notes in streams}


def within_limits(sheets: Iterable[SheetStream], most: TableLimits) -> Iterator[SheetStream]:
    """The sheets without their blank rows. Cells and characters are counted over the whole file."""
    cells = letters = 0

    def counted(rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
        nonlocal cells, letters
        for number, row in enumerate((row for row in rows if row.cells), 1):
            cells += len(row.cells)
            letters += sum(map(len, row.cells))  # a text that is stored once can be in every cell
            for found, allowed, what in (
                (number, most.rows, "rows"),
                (len(row.cells), most.columns, "columns"),
                (cells, most.cells, "cells"),
                (letters, most.unpacked_bytes, "characters"),
            ):
                if found > allowed:
                    raise past_limit(row.place, allowed, what)
            yield row

    return (sheet._replace(rows=counted(sheet.rows)) for sheet in sheets)


def cell_value(value: object, number_format: str = "") -> str | Untrusted:
    """A workbook's value as the text that its cell shows, but never rounded."""
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Untrusted.date(str(value))
    text = f"{value:.12g}" if isinstance(value, float) else "" if value is None else str(value)
    if text[-4:-3] == ".":
        return text + "0"  # so that 1.234 is never taken for thousands
    return text.zfill(len(number_format)) if text.isdigit() and re.fullmatch("00+", number_format) else text


def workbook_row(place: Place, values: Iterable[str | Untrusted]) -> SheetRow:
    texts, problems = [], {}
    for column, value in enumerate(values):
        if isinstance(value, Untrusted):
            problems[column] = f"Cell {column_letter(column)}{place.line} {value.problem}."
        texts.append(value.text if isinstance(value, Untrusted) else value)
    return SheetRow(place, trimmed(texts), problems)


def unmerged(rows: Iterable[SheetRow], merges: Iterable[Merge]) -> Iterator[SheetRow]:
    """A cell merged down over several rows counts in each of them that is not blank."""
    starting: dict[int, list[Merge]] = {}
    for merge in merges:
        starting.setdefault(merge.top, []).append(merge)
    running: dict[int, tuple[int, SheetRow]] = {}  # by column: the last line, and the row with the text
    for row in (row for row in rows if row.cells):
        running = {column: run for column, run in running.items() if run[0] >= row.place.line}
        if running:
            cells = [*row.cells, *[""] * (max(running) + 1 - len(row.cells))]
            for column, (_, top) in running.items():
                cells[column] = top.cells[column]
            row = row._replace(cells=tuple(cells))
        for merge in starting.get(row.place.line, ()):
            if row.cell(merge.column):
                running[merge.column] = merge.bottom, row
        yield row
