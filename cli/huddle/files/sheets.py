"""The one reader of tables: a CSV, Markdown or JSON file, or a workbook, as sheets of rows of text."""

import csv
import datetime
import io
import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files import workbooks
from huddle.files.text import decode, in_bulk, read_bytes
from huddle.files.workbooks import RawRows, TableLimits, past_limit

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*([\[{]|\]\s*$))')
_FENCE = re.compile(r"(?m)^```\w*$")
_RULE = re.compile(r"[: ]*---[-: ]*")  # below a Markdown table's header
_SEP_LINE = re.compile(r'(?i)"?sep=([,;|:\t ])"?[,; \t]*(?=\n)')
_TRUSTED = (str, float, int)  # any other value of a workbook's cell is a problem
_JSON_DEPTH = 4  # to which lists are looked for, and keys within keys


class SheetRow(NamedTuple):
    place: Place
    cells: tuple[str, ...]  # without stray spaces; blank cells at the end are left off
    problems: Mapping[int, str] = MappingProxyType({})  # by column: why a workbook's cell cannot be trusted
    width: int = 0  # how many cells the row has with its blank ones

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_figures(self) -> bool:
        return any(cell[:1].isdigit() for cell in self.cells)

    @property
    def summary(self) -> str:
        """What names the row in an answer, wherever it moves to as the file grows."""
        return " ".join(self.filled)[:60]


class Record(NamedTuple):
    place: Place
    values: dict[str, str]  # blank cells are left out


class Sheet(NamedTuple):
    name: str
    place: Place
    rows: list[SheetRow]  # blank ones are left out
    encoding: str = ""  # of a text file

    def records(self) -> list[Record]:
        """The rows of a sheet that we wrote, by the headings of its first row in lower case."""
        headings = [heading.lower() for heading in self.rows[0].cells] if self.rows else []
        return [
            Record(row.place, {key: text for key, text in zip(headings, row.cells, strict=False) if text})
            for row in self.rows[1:]
        ]


class RawSheet(NamedTuple):
    """A sheet whose rows are read once, as they are asked for. `as_row` makes text of them."""

    name: str
    place: Place
    rows: RawRows
    size: int  # about how many rows there are
    encoding: str


def read_sheets(path: Path, encoding: str | None = None) -> dict[str, Sheet]:
    """Every sheet of a workbook, or list of a JSON file, by its name; or the one of a CSV file."""
    return sheets_of(read_bytes(path), path, encoding)


@in_bulk()
def sheets_of(data: bytes, path: Path, encoding: str | None = None) -> dict[str, Sheet]:
    sheets = {}
    for raw in raw_sheets(data, path, TableLimits(), encoding):
        rows = (as_row(Place(raw.place.file, line), values) for line, values in raw.rows)
        sheets[raw.name] = Sheet(raw.name, raw.place, [row for row in rows if row.cells], raw.encoding)
    return sheets


def raw_sheets(data: bytes, path: Path, most: TableLimits, encoding: str | None) -> Iterator[RawSheet]:
    """The sheets of a file, whose content says what kind it is. Cells are counted over the whole file."""
    if data.startswith(workbooks.STARTS):
        found, encoding = workbooks.workbook_sheets(data, path, most), ""
    else:
        text, encoding = decode(data, path, encoding)
        text = _FENCE.sub("", text)
        if _JSON_START.match(text) or path.suffix.lower() == ".json":
            lists = _json_lists(_parsed_json(text, path), path.stem, _JSON_DEPTH)
            found = {name: (_json_rows(records), len(records)) for name, records in lists}
        else:
            found = {path.stem: (_csv_rows(text, str(path)), text.count("\n"))}
    cells = 0

    def counted(rows: RawRows, file: str) -> RawRows:
        nonlocal cells
        number = 0
        for line, values in rows:
            if not (filled := len(values) - values.count("")):
                continue
            number, cells = number + 1, cells + filled
            if number > most.rows:
                raise past_limit(Place(file, line), most.rows, "rows")
            if any(values[most.columns :]):
                raise past_limit(Place(file, line), most.columns, "columns")
            if cells > most.cells:
                raise past_limit(Place(file, line), most.cells, "cells")
            yield line, values if len(values) <= most.columns else values[: most.columns]

    for name, (rows, size) in found.items():
        file = f"{path}[{name}]" if len(found) > 1 else str(path)
        yield RawSheet(name, Place(file), counted(rows, file), size, encoding)


def as_row(place: Place, values: Sequence[Any], only: Collection[int] | None = None) -> SheetRow:
    """A row of values as text. With `only`, the other columns are left blank, which is quicker."""
    texts, problems = [""] * (len(values) if only is None else max(only) + 1), {}
    for column in range(len(values)) if only is None else only:
        if column < len(values):
            texts[column] = _text(value := values[column])
            if not isinstance(value, _TRUSTED):
                problems[column] = f"Cell {column_letter(column)}{place.line} {_problem(value)}."
    while texts and not texts[-1]:
        texts.pop()
    return SheetRow(place, tuple(texts), problems, len(values))


def column_letter(index: int) -> str:
    """`A` for 0, and `AA` for 26."""
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _text(value: Any) -> str:
    """A value as the text that its cell shows, but never rounded."""
    if isinstance(value, str):
        return value if isinstance(value, workbooks.MaybePadded) else value.replace("\r\n", "\n").strip()
    if isinstance(value, float):
        text = f"{value:.12g}"
        return text + "0" if text[-4:-3] == "." else text  # so that 1.234 is never taken for thousands
    return str(value).lower() if isinstance(value, bool) else str(getattr(value, "value", value))


def _problem(value: Any) -> str:
    if isinstance(value, workbooks.UnsavedFormula):
        return "has a formula without a saved result; open the workbook and save it, or type the value"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return f"was turned into a date or time ({value}); format it as text and type it again"
    return f"shows the error {value.value}; mend its formula, or type the value"


def _csv_rows(text: str, file: str) -> RawRows:
    """The rows of a text with commas, semicolons, tabs or bars between its cells."""
    if announced := _SEP_LINE.match(text):
        separator, text = announced[1], text[announced.end() :]
    else:
        separator = max("\t;,|", key=lambda each: _regularity(text, each))
    # One more line follows the last, to be swallowed by a cell whose quote is never closed.
    lines = (found[0] for found in re.finditer(r".*\n", text + "\n\n"))
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    is_single_quoted = f"'{separator}'" in text[:5000]  # as databases write their text
    try:
        for cells in reader:
            if is_single_quoted:
                cells = [re.sub("^'(.*)'$", r"\1", cell) for cell in cells]
            if cells and cells[-1].endswith("\n\n") and not next(lines, ""):
                raise csv.Error
            if reader.line_num > limits.SHEET_LINES:
                raise past_limit(Place(file, line), limits.SHEET_LINES, "lines, blank ones included,")
            if not (separator == "|" and _RULE.fullmatch("".join(cells))):
                yield line, cells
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
    """The file may also have a record on each line."""
    is_lines = re.match(r"\{.*\}\n\{", text)
    text = "[" + ",\n".join(text.strip().split("\n")) + "]" if is_lines else text
    try:
        return json.loads(text, parse_int=str, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        problem = "This line is not valid JSON; download the file again, or look for a stray comma or quote."
        raise BadFile([Fault(Place(str(path), error.lineno), problem)]) from None
    except RecursionError:
        raise BadFile([Fault(Place(str(path)), "The JSON is nested too deeply to be a table.")]) from None


def _json_lists(value: object, name: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    """Each list of records, with its key. Records may also be keyed by their ids."""
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        yield name, [item for item in value if isinstance(item, dict | list)]
    elif isinstance(value, dict) and len(value) > 1 and all(isinstance(v, dict) for v in value.values()):
        yield name, [{"key": key, **item} for key, item in value.items()]
    elif isinstance(value, dict) and depth:
        for key, item in value.items():
            yield from _json_lists(item, key if depth == _JSON_DEPTH else f"{name}.{key}", depth - 1)


def _json_rows(records: list[Any]) -> RawRows:
    """The records' keys are the headings, and a row's line is its number in the list."""
    flat = [
        dict(_flat(record, "", _JSON_DEPTH)) if isinstance(record, dict) else record for record in records
    ]
    headings = list(dict.fromkeys(key for record in flat if isinstance(record, dict) for key in record))
    yield 0, [_json_cell(heading) for heading in headings]
    for line, record in enumerate(flat, 1):
        values = map(record.get, headings) if isinstance(record, dict) else record
        yield line, [_json_cell(value) for value in values]


def _flat(record: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, object]]:
    """`{"team": {"code": "MIA"}}` has the key `team.code`."""
    for key, value in record.items():
        if isinstance(value, dict) and depth:
            yield from _flat(value, f"{prefix}{key}.", depth - 1)
        else:
            yield prefix + key, value


def _json_cell(value: object) -> object:
    if isinstance(value, list):
        value = "/".join(item if isinstance(item, str) else "…" for item in value)
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can spell half a character
    if value is None:
        return ""
    return "…" if isinstance(value, dict) else value
