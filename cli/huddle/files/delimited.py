"""The one sheet of a CSV file, with commas, semicolons, tabs or bars between its cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.sheets import SheetRow, past_limit, trimmed

_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'[ \t]*"?sep=(.)"?[,; \t]*(?=\n)', re.IGNORECASE)
_MARKDOWN = re.compile(r"[: ]*---[-: ]*|```\w*")  # the rule below a header, or a fence round the table
_SINGLE_QUOTED = re.compile(r"^'(.*)' *$")
_END = "\0"  # no text that was read holds one


def csv_rows(blocks: Iterator[str], path: Path) -> Iterator[SheetRow]:
    """`blocks` is the file's text, in pieces that end with a line."""
    file, start = str(path), next(blocks, "")
    if announced := _SEP_LINE.match(start):
        separator, start = announced[1], start[announced.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _regularity(start, each))
    if separator not in _SEPARATORS + ": ":
        raise BadFile([Fault(Place(file, 1), "Cells must be separated by commas, semicolons, tabs or bars.")])

    lines = chain.from_iterable(map(io.StringIO, chain([start], blocks, [_END])))
    reader, place = csv.reader(lines, delimiter=separator, skipinitialspace=True), Place(file, 1)
    single_quoted = _has_single_quotes(start, separator)
    try:
        for line in reader:
            if line == [_END]:
                break
            if line and line[-1].endswith(_END):
                raise csv.Error
            if single_quoted:
                line[:] = (_SINGLE_QUOTED.sub(r"\1", cell) for cell in line)
            if any(line) and not (
                (separator == "|" or len(line) == 1) and _MARKDOWN.fullmatch("".join(line))
            ):
                yield SheetRow(place, trimmed(line), width=len(line))
            if reader.line_num > limits.SHEET_LINES:
                raise past_limit(place, limits.SHEET_LINES, "lines, blank ones included,")
            place = Place(file, reader.line_num + 1)
    except csv.Error:
        problem = "A cell that starts on this line never ends; close its quote, or delete it."
        raise BadFile([Fault(place, problem)]) from None


def _has_single_quotes(text: str, separator: str) -> bool:
    """As databases write their text: several cells on each of the first lines."""
    lines = [line.split(separator) for line in text[:5000].splitlines() if line.strip()][:4]
    return bool(lines) and all(
        sum(bool(_SINGLE_QUOTED.match(cell.strip())) for cell in line) > 1 for line in lines
    )


def _regularity(text: str, separator: str) -> int:
    """How much of the file's start `separator` splits into rows of one width."""
    reader = csv.reader(io.StringIO(text[:50_000]), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(line) for line in islice(filter(None, reader), 200))
    return max((rows * rows * (width - 1) for width, rows in widths.items()), default=0)
