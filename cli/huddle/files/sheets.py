"""The one reader of tables: a CSV, Markdown or JSON file, or a workbook, as sheets of rows."""

import csv
import datetime
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files import workbooks
from huddle.files.text import decode, in_bulk, read_bytes
from huddle.files.workbooks import Lines

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*([\[{]|\]\s*$))')
_JSON_DEPTH = 4  # to which lists are looked for, and keys within keys
_MARKDOWN = re.compile(r"(?m)^(```\w*|(?=.*\|)[|: ]*---[-|: ]*)$")  # a fence, or a header's rule
_SEP_LINE = re.compile(r'(?i)"?sep=([,;|:\t ])"?[,; \t]*(?=\n)')  # tells Excel the separator


class TableLimits(NamedTuple):
    file_bytes: int = limits.FILE_BYTES
    unpacked_bytes: int = limits.WORKBOOK_BYTES
    rows: int = limits.TABLE_ROWS
    columns: int = limits.TABLE_COLUMNS
    cells: int = limits.TABLE_CELLS
    rows_at_once: int | None = None  # the others are read as they are asked for


TABLES = TableLimits()
RANKINGS = TableLimits(
    file_bytes=limits.RANKINGS_BYTES,
    unpacked_bytes=limits.RANKINGS_WORKBOOK_BYTES,
    rows=limits.RANKINGS_ROWS,
    columns=limits.RANKINGS_COLUMNS,
    cells=limits.RANKINGS_CELLS,
    rows_at_once=200,
)


class SheetRow:
    """A row's values as the file has them. They become text only when asked for, since most are not."""

    def __init__(self, place: Place, values: Sequence[Any]) -> None:
        self.place, self.values = place, values

    def cell(self, column: int) -> str:
        """The text that a cell shows, but without stray spaces and never rounded."""
        value = self.values[column] if column < len(self.values) else ""
        if isinstance(value, str):
            return value.replace("\r\n", "\n").strip()
        if isinstance(value, float):
            text = f"{value:.12g}"
            return text + "0" if text[-4:-3] == "." else text  # so that 1.234 is never taken for thousands
        return str(value).lower() if isinstance(value, bool) else str(getattr(value, "value", value))

    @cached_property
    def cells(self) -> tuple[str, ...]:
        """The text of each cell, up to the last that is not blank."""
        texts = [self.cell(column) for column in range(len(self.values))]
        while texts and not texts[-1]:
            texts.pop()
        return tuple(texts)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_figures(self) -> bool:
        return any(cell[:1].isdigit() for cell in self.cells)

    def problem(self, column: int) -> str:
        """Why a workbook's cell cannot be trusted as a text or a number. Empty if it can."""
        value = self.values[column] if column < len(self.values) else ""
        if isinstance(value, str | float | int):
            return ""
        cell = f"Cell {column_letter(column)}{self.place.line}"
        if value == workbooks.UNSAVED_FORMULA:
            return f"{cell} has a formula without a saved result; open the workbook and save it."
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            return f"{cell} was turned into a date or time ({value}); format it as text and type it again."
        return f"{cell} shows the error {value.value}; mend its formula, or type the value."


class Record(NamedTuple):
    place: Place
    values: dict[str, str]  # blank cells are left out


class Sheet(NamedTuple):
    name: str
    place: Place
    rows: list[SheetRow]  # blank ones are left out
    encoding: str  # of a text file; blank in a workbook
    rest: Iterator[SheetRow]  # the rows after those, if only the first were read
    size: int  # about how many rows there are in all

    def records(self) -> list[Record]:
        """The rows of a sheet that we wrote, by the headings of its first row in lower case."""
        headings = [heading.lower() for heading in self.rows[0].cells] if self.rows else []
        return [
            Record(row.place, {key: text for key, text in zip(headings, row.cells, strict=False) if text})
            for row in self.rows[1:]
        ]


def column_letter(index: int) -> str:
    """`A` for 0, and `AA` for 26."""
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@in_bulk()
def read_sheets(path: Path, encoding: str | None = None, most: TableLimits = TABLES) -> dict[str, Sheet]:
    """Every sheet of a workbook, or list of a JSON file, by its name; or the one sheet of a CSV file."""
    data = read_bytes(path, most.file_bytes)
    if data.startswith(workbooks.STARTS):
        found, encoding = workbooks.workbook_sheets(data, path, most.unpacked_bytes), ""
    else:
        text, encoding = decode(data, path, encoding)
        text = _MARKDOWN.sub("", text) if "---" in text or "```" in text else text
        if _JSON_START.match(text) or path.suffix.lower() == ".json":
            lists = _json_lists(_parsed_json(text, path), path.stem)
            found = {name: (_json_lines(records), len(records)) for name, records in lists}
        else:
            found = {path.stem: (_csv_lines(text, str(path)), text.count("\n"))}
    sheets, totals = {}, Counter[str]()
    for name, (lines, size) in found.items():
        file = f"{path}[{name}]" if len(found) > 1 else str(path)
        rows = _rows(lines, file, most, totals)
        sheets[name] = Sheet(name, Place(file), list(islice(rows, most.rows_at_once)), encoding, rows, size)
    return sheets


def _rows(lines: Lines, file: str, most: TableLimits, totals: Counter[str]) -> Iterator[SheetRow]:
    """A sheet's rows that are not blank, up to the limits. `totals` has the cells of the whole file."""
    rows = 0
    for line, values in lines:
        row = SheetRow(Place(file, line), values)
        if line > limits.SHEET_LINES:
            raise _past_limit(row.place, limits.SHEET_LINES, "lines, blank ones included,")
        if len(values) > most.columns:
            if any(values[most.columns :]):
                raise _past_limit(row.place, most.columns, "columns")
            row.values = values[: most.columns]
        filled = len(values) - values.count("")
        if filled and any(map(row.cell, range(len(row.values)))):
            rows += 1
            totals["cells"] += filled
            if rows > most.rows:
                raise _past_limit(row.place, most.rows, "rows")
            if totals["cells"] > most.cells:
                raise _past_limit(row.place, most.cells, "cells")
            yield row


def _past_limit(place: Place, most: int, what: str) -> BadFile:
    return BadFile([Fault(place, f"The table has more {what} than the limit of {most:,}.")])


def _csv_lines(text: str, file: str) -> Lines:
    """The lines of a text with commas, semicolons, tabs or bars between its cells."""
    if announced := _SEP_LINE.match(text):
        separator, text = announced[1], text[announced.end() :]
    else:
        separator = max("\t;,|", key=lambda each: _regularity(text, each))
    # A blank line follows the last, and only a cell whose quote is never closed will swallow it.
    lines = (found[0] for found in re.finditer(r".*\n", text + "\n\n"))
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    is_single_quoted = f"'{separator}'" in text[:5000]  # as databases write their text
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n\n") and not next(lines, ""):
                raise csv.Error
            yield line, [re.sub("^'(.*)'$", r"\1", cell) for cell in cells] if is_single_quoted else cells
            line = reader.line_num + 1
    except csv.Error:
        problem = "A cell that starts on this line never ends; close its quote, or delete it."
        raise BadFile([Fault(Place(file, line), problem)]) from None


def _regularity(text: str, separator: str) -> int:
    """How much of the file's start `separator` splits into rows of one width."""
    reader = csv.reader(io.StringIO(text[:50_000]), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(line) for line in islice(filter(None, reader), 200))
    return max((rows * rows * (width - 1) for width, rows in widths.items()), default=0)


def _parsed_json(text: str, path: Path) -> object:
    if re.match(r"\{.*\}\n\{", text):  # a record on each line
        text = "[" + ",\n".join(text.strip().split("\n")) + "]"
    try:
        return json.loads(text, parse_int=str, parse_constant=lambda _: None)
    except (json.JSONDecodeError, RecursionError) as error:
        problem = "This line is not valid JSON; download the file again, or look for a stray comma or quote."
        raise BadFile([Fault(Place(str(path), getattr(error, "lineno", 1)), problem)]) from None


def _json_lists(value: object, name: str, depth: int = 0) -> Iterator[tuple[str, list[Any]]]:
    """Each list of records, named by the keys that lead to it. Records may also be keyed by their ids."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        yield name, [item for item in value if isinstance(item, dict)]
    elif isinstance(value, list) and any(isinstance(item, list) for item in value):
        yield name, [item for item in value if isinstance(item, list)]
    elif isinstance(value, dict) and len(value) > 1 and all(isinstance(v, dict) for v in value.values()):
        yield name, [{"key": key, **item} for key, item in value.items()]
    elif isinstance(value, dict) and depth < _JSON_DEPTH:
        for key, item in value.items():
            yield from _json_lists(item, f"{name}.{key}" if depth else key, depth + 1)


def _json_lines(records: list[Any]) -> Lines:
    """The records' keys are the headings, and a record's line is its number. A list is a row as it stands."""
    if isinstance(records[0], list):
        yield from enumerate(([_json_cell(value) for value in row] for row in records), 1)
        return
    flat = [dict(_json_cells(record)) for record in records]
    headings = list(dict.fromkeys(key for record in flat for key in record))
    yield 0, headings
    for line, record in enumerate(flat, 1):
        yield line, [record.get(heading, "") for heading in headings]


def _json_cells(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    """A record's values by heading: `{"team": {"code": "MIA"}}` has the heading `team.code`."""
    for key, value in record.items():
        heading = prefix + key.encode(errors="replace").decode()  # JSON can spell half a character
        if isinstance(value, dict) and prefix.count(".") < _JSON_DEPTH:
            yield from _json_cells(value, f"{heading}.")
        else:
            yield heading, _json_cell(value)


def _json_cell(value: object) -> object:
    if isinstance(value, float | bool):
        return value
    items = value if isinstance(value, list) else [value or ""]
    text = "/".join(item if isinstance(item, str) else "…" for item in items)
    return text.encode(errors="replace").decode()
