"""The values in an .xlsx, .xls or .ods workbook, read by python-calamine.

That library holds a sheet as one block of cells, and takes a formula without a saved result for a blank.
So we survey the XML first: for the size of the block, and for what the library would not tell us.
"""

import html
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from huddle import limits
from huddle.errors import HuddleError

STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the first bytes of an .xlsx or .ods, and of an .xls
UNSAVED_FORMULA = b"="  # the value that we give such a cell

Lines = Iterator[tuple[int, Sequence[Any]]]  # each row's line, and its values with "" for a blank

_REFERENCE = re.compile(rb' r="([A-Z]{1,3})([0-9]{1,7})"')
_UNSAVED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>')
_SHARED_TEXT = re.compile(rb't="s"[^<]*<v>([0-9]+)')
_TEXTS = "xl/sharedStrings.xml"
_STYLES = ("styles.xml", "content.xml")
_ODS_TAG = re.compile(r"<table:(table-row|(?:covered-)?table-cell|table)[ >/]([^>]*)")
_ODS_ATTRIBUTE = re.compile(r'(:name|repeated|rows-spanned|value-type)="([^"]*)"')
# A number format that shows 7 as 007, as .xlsx, .ods and .xls store it.
_PADDING = re.compile(rb'(?s)formatCode="00+"|min-integer-digits="[2-9]"|\x1e\x04.\0..[\2-\t]\0[\0\1]0\0?0')
_LARGEST_BLOCK = 12_000_000  # cells, blank ones included
_CELL_BYTES = 32


class MaybePadded(float):
    """A number in a workbook that shows some as `007`. The library does not say which."""


class _Survey:
    """What one sheet's XML tells us. Rows and columns count from 0."""

    def __init__(self, merges: list[Any] | None = None) -> None:
        self.merges = merges  # the first and last cell of each, or None if the library must say
        self.unsaved: dict[int, list[int]] = defaultdict(list)  # by row: the columns of such formulas
        self.height = self.width = self.text_bytes = 0

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)


def workbook_sheets(data: bytes, path: Path, most_bytes: int) -> dict[str, tuple[Lines, int]]:
    """Each sheet's lines and their number, by its name. The workbook may unpack to `most_bytes`."""
    import python_calamine

    sheets = {}
    try:
        surveys, styles = _surveys(data, path, most_bytes) if data.startswith(STARTS[0]) else ({}, [data])
        has_padding = any(map(_PADDING.search, styles))
        book = python_calamine.load_workbook(io.BytesIO(data))
        for name in book.sheet_names:
            survey = surveys.get(name, _Survey())
            sheet = book.get_sheet_by_name(name, load_merged_cells=survey.merges is None)
            sheets[name] = _lines(sheet, survey, has_padding) if sheet.start else iter(()), sheet.height
    except (HuddleError, KeyboardInterrupt):
        raise
    except BaseException:  # a damaged workbook fails in many ways, and a panic in Rust is no Exception
        cause = "is damaged, has a password or is not a workbook that we can read"
        raise HuddleError(f"{path} {cause}; save it again as plain .xlsx or CSV.") from None
    return sheets


def _lines(sheet: Any, survey: _Survey, has_padding: bool) -> Lines:
    """A cell that is merged down over several rows counts in each of them that is not blank."""
    merges = dict(sheet.merged_cell_ranges if survey.merges is None else survey.merges)
    margin = [""] * sheet.start[1]  # the blank columns at the left, which the library leaves off
    running: dict[int, tuple[int, Any]] = {}  # by column: the last row of a merged cell, and its value
    for row, values in enumerate(sheet.iter_rows(preserve_errors=True)):
        values[:0] = margin
        if has_padding:
            values = [MaybePadded(value) if type(value) in (int, float) else value for value in values]
        for column in survey.unsaved.get(row, ()):
            values += [""] * (column + 1 - len(values))
            values[column] = UNSAVED_FORMULA
        if merges and any(values):
            for column, value in enumerate(values):
                if (row, column) in merges:
                    running[column] = merges[row, column][0], value
                elif column in running and row <= running[column][0]:
                    values[column] = running[column][1]
        yield row + 1, values


def _surveys(data: bytes, path: Path, most_bytes: int) -> tuple[dict[str, _Survey], Iterable[bytes]]:
    """Survey the sheets of an .xlsx or .ods, or refuse it if it is past a limit. Its styles come second."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if len(parts) > limits.WORKBOOK_PARTS or sum(part.file_size for part in parts) > most_bytes:
        most = f"{most_bytes // limits.MIB} MiB in {limits.WORKBOOK_PARTS} parts"
        raise HuddleError(f"{path} unpacks to more than the limit of {most}.")
    surveys = _survey_ods(archive) if "content.xml" in archive.namelist() else dict(_survey_xlsx(archive))
    cells = sum(each.height * each.width + each.text_bytes // _CELL_BYTES for each in surveys.values())
    if cells > _LARGEST_BLOCK:
        raise HuddleError(f"{path} spreads over more cells than the limit of {_LARGEST_BLOCK:,}.")
    return surveys, (archive.read(part) for part in parts if part.filename.endswith(_STYLES))


def _survey_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Survey]]:
    from xml.etree.ElementTree import fromstring

    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    # A text is stored once, but the library copies it into each of its cells.
    texts = archive.read(_TEXTS).split(b"</si>") if _TEXTS in archive.namelist() else []
    long_texts = {b"%d" % number: len(text) for number, text in enumerate(texts) if len(text) > 100}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
        survey, rest = _Survey(), b""
        with archive.open(target[1:] if target.startswith("/") else f"xl/{target}") as file:
            while more := file.read(limits.MIB):
                *rows, rest = (rest + more).split(b"row>")
                for row in rows:
                    survey.reach(*_cell_before(row, row.rfind(b"c>")))  # the last one that is filled
                    for formula in _UNSAVED.finditer(row) if b"f" in row else ():
                        number, column = _cell_before(row, formula.end())
                        survey.unsaved[number].append(column)
                    if long_texts:
                        survey.text_bytes += sum(long_texts.get(n, 0) for n in _SHARED_TEXT.findall(row))
        survey.merges = None if b"mergeCell" in rest else []  # asking would read the sheet a second time
        yield sheet.attrib["name"], survey


def _cell_before(xml: bytes, end: int) -> tuple[int, int]:
    """The row and column of the cell whose tag is the last before `end`; or those of A1."""
    found = _REFERENCE.match(xml, xml.rfind(b' r="', 0, max(end, 0)))
    return (int(found[2]) - 1, _column(found[1])) if found else (0, 0)


@cache
def _column(letters: bytes) -> int:
    """0 for `A`, and 26 for `AA`."""
    return (_column(letters[:-1]) + 1) * 26 + letters[-1] - ord("A") if letters else -1


def _survey_ods(archive: zipfile.ZipFile) -> dict[str, _Survey]:
    """A row or a cell can say that it is repeated a million times."""
    surveys, survey, merges, row, column = {}, _Survey(), list[Any](), -1, -1
    for tag in _ODS_TAG.finditer(archive.read("content.xml").decode()):
        attributes = dict(_ODS_ATTRIBUTE.findall(tag[2]))
        times = int(attributes.get("repeated", 1))
        if tag[1] == "table":
            merges, row = [], -1
            survey = surveys[html.unescape(attributes[":name"])] = _Survey(merges)
        elif tag[1] == "table-row":
            row, column = row + times, -1
        else:
            column += times
            if "rows-spanned" in attributes:
                merges.append(((row, column), (row + int(attributes["rows-spanned"]) - 1, column)))
            if "value-type" in attributes:
                survey.reach(row, column)
    return surveys
