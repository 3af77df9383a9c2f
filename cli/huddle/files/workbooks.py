"""The values in an .xlsx, .xls or .ods workbook, read by python-calamine.

It holds a sheet as one block of cells, so the size of that block is checked in the XML first.
"""

import html
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place

STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

RawRows = Iterator[tuple[int, Sequence[Any]]]  # each row's line, and its values with "" for a blank

_REFERENCE = re.compile(rb' r="([A-Z]{1,3})([0-9]{1,7})"')
_UNSAVED = re.compile(rb"<f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>")
_SHARED_TEXT = re.compile(rb't="s"[^<]*<v>([0-9]+)')
_TEXTS = "xl/sharedStrings.xml"
_ODS_PIECE = re.compile(rb"<table:(table-row|(?:covered-)?table-cell|table)[ >/]([^>]*)")
_REPEATED = re.compile(rb'-repeated="([0-9]{1,9})"')
_SPANNED = re.compile(rb'number-rows-spanned="([0-9]{1,9})"')
_ODS_NAME = re.compile(rb'table:name="([^"]*)"')
# A number format that shows 7 as 007, as .xlsx, .ods and .xls store it.
_PADDING = re.compile(rb'(?s)formatCode="00+"|min-integer-digits="[2-9]"|\x1e\x04.\0..[\2-\t]\0[\0\1]0\0?0')
_LARGEST_BLOCK = 12_000_000  # cells, blank ones included
_CELL_BYTES = 32


class TableLimits(NamedTuple):
    unpacked_bytes: int = limits.WORKBOOK_BYTES
    rows: int = limits.TABLE_ROWS
    columns: int = limits.TABLE_COLUMNS
    cells: int = limits.TABLE_CELLS


RANKINGS = TableLimits(
    limits.RANKINGS_WORKBOOK_BYTES, limits.RANKINGS_ROWS, limits.RANKINGS_COLUMNS, limits.RANKINGS_CELLS
)


class UnsavedFormula(NamedTuple):
    """A formula that a program wrote and no spreadsheet has worked out."""

    value: str = "="


class MaybePadded(str):
    """A whole number in a workbook that shows some as `007`. python-calamine does not say which."""


class _Survey(NamedTuple):
    """What a sheet's XML has that python-calamine leaves out, or finds only in a second reading."""

    merges: dict[tuple[int, int], int] | None  # each merged cell's last row; None if the library must say
    unsaved: dict[int, list[int]]  # by line: the columns of formulas without a result


def past_limit(place: Place, most: int, what: str) -> BadFile:
    return BadFile([Fault(place, f"The table has more {what} than the limit of {most:,}.")])


def workbook_sheets(data: bytes, path: Path, most: TableLimits) -> dict[str, tuple[RawRows, int]]:
    """Each sheet's rows, and how many there are."""
    import python_calamine

    sheets = {}
    try:
        surveys, styles = _surveys(data, path, most) if data.startswith(STARTS[0]) else ({}, data)
        book, pads = python_calamine.load_workbook(io.BytesIO(data)), bool(_PADDING.search(styles))
        for name in book.sheet_names:
            survey = surveys.get(name, _Survey(None, {}))
            sheet = book.get_sheet_by_name(name, load_merged_cells=survey.merges is None)
            sheets[name] = _rows(sheet, survey, pads), sheet.height
    except (HuddleError, KeyboardInterrupt):
        raise
    except BaseException:  # a damaged workbook fails in many ways, and a panic in Rust is no Exception
        raise HuddleError(
            f"{path} is damaged, has a password or is not a workbook; save it again as plain .xlsx or CSV."
        ) from None
    return sheets


def _rows(sheet: Any, survey: _Survey, pads: bool) -> RawRows:
    """A cell merged down over several rows counts in each of them that is not blank."""
    if sheet.start is None:
        return
    if (merges := survey.merges) is None:
        merges = {start: end[0] for start, end in sheet.merged_cell_ranges}
    running: dict[int, tuple[int, Any]] = {}  # by column: the last row of a merged cell, and its value
    for index, row in enumerate(sheet.iter_rows(preserve_errors=True)):
        values = [""] * sheet.start[1] + row
        if pads:
            values = [MaybePadded(int(v)) if type(v) in (int, float) and v % 1 == 0 else v for v in values]
        for column in survey.unsaved.get(index + 1, ()):
            values += [""] * (column + 1 - len(values))
            values[column] = UnsavedFormula()
        if merges and any(values):
            for column, value in enumerate(values):
                if (index, column) in merges:
                    running[column] = merges[index, column], value
                elif column in running and index <= running[column][0]:
                    values[column] = running[column][1]
        yield index + 1, values


def _surveys(data: bytes, path: Path, most: TableLimits) -> tuple[dict[str, _Survey], bytes]:
    """Refuse an .xlsx or .ods that is past a limit. Gives its sheets' surveys by name, and its styles."""
    from xml.etree.ElementTree import fromstring

    archive = zipfile.ZipFile(io.BytesIO(data))
    parts, place = archive.namelist(), Place(str(path))
    if len(parts) > limits.WORKBOOK_PARTS:
        raise past_limit(place, limits.WORKBOOK_PARTS, "parts")
    if sum(member.file_size for member in archive.infolist()) > most.unpacked_bytes:
        raise HuddleError(
            f"{path} unpacks to more than the limit of {most.unpacked_bytes // limits.MIB} MiB."
        )
    if any(part.startswith("Index/") for part in parts):
        raise HuddleError(f"{path} is a Numbers file; export it as Excel or CSV.")
    styles = b"".join(archive.read(part) for part in parts if part.endswith(("styles.xml", "content.xml")))
    if "content.xml" in parts:
        return _ods_surveys(archive.read("content.xml"), place, most), styles
    links = {
        link.get("Id"): link.get("Target", "")
        for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    texts = archive.read(_TEXTS).split(b"</si>") if _TEXTS in parts else []
    long_texts = {b"%d" % number: len(text) for number, text in enumerate(texts) if len(text) > 100}
    surveys, block = {}, 0
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        target = next(links[value] for key, value in sheet.items() if key.endswith("}id"))
        part = target[1:] if target.startswith("/") else f"xl/{target}"
        surveys[sheet.attrib["name"]], size = _survey(archive, part, long_texts)
        if (block := block + size) > _LARGEST_BLOCK:
            raise past_limit(place, most.cells, "cells")
    return surveys, styles


def _survey(archive: zipfile.ZipFile, part: str, long_texts: dict[bytes, int]) -> tuple[_Survey, int]:
    """Scan a sheet's XML. Also return its size in cells, going by the last filled cell of each row.

    A text that is stored once is copied into each of its cells, so a long one counts as several.
    """
    unsaved: dict[int, list[int]] = {}
    ends, copies, rest = [], 0, b""
    with archive.open(part) as file:
        while more := file.read(limits.MIB):
            block, _, rest = (rest + more).rpartition(b"w>")
            for piece in block.split(b"w"):  # the quickest way to the rows' ends; a w in a text also cuts
                last = piece.rfind(b"c>") if piece.endswith(b"ro") else len(piece)
                if end := _cell_before(piece, last):
                    ends.append(end)
            if b"f" in block:
                for found in _UNSAVED.finditer(block):
                    is_empty_text = b't="str"' in block[block.rfind(b"<c ", 0, found.start()) : found.start()]
                    if not is_empty_text and (cell := _cell_before(block, found.start())):
                        unsaved.setdefault(cell[0], []).append(cell[1])
            if long_texts:
                copies += sum(long_texts.get(number, 0) for number in _SHARED_TEXT.findall(block))
    height, last_column = map(max, zip(*ends, (0, 0), strict=True))
    survey = _Survey(None if b"mergeCell" in rest else {}, unsaved)
    return survey, height * (last_column + 1) + copies // _CELL_BYTES


def _cell_before(xml: bytes, end: int) -> tuple[int, int] | None:
    """The line and column of the cell whose tag is the last before `end`."""
    found = _REFERENCE.match(xml, xml.rfind(b' r="', 0, end)) if end >= 0 else None
    return (int(found[2]), _column(found[1])) if found else None


@cache
def _column(letters: bytes) -> int:
    return (_column(letters[:-1]) + 1) * 26 + letters[-1] - ord("A") if letters else -1


def _ods_surveys(content: bytes, place: Place, most: TableLimits) -> dict[str, _Survey]:
    """A row or a cell can say that it is repeated a million times."""
    surveys, merges = {}, dict[tuple[int, int], int]()
    earlier = line = column = height = width = 0
    for piece in _ODS_PIECE.finditer(content):
        times = int(found[1]) if (found := _REPEATED.search(piece[2])) else 1
        if piece[1] == b"table":
            earlier, line, height, width = earlier + height * width, 0, 0, 0
            name, merges = b"".join(_ODS_NAME.findall(piece[2])), {}
            surveys[html.unescape(name.decode())] = _Survey(merges, {})
        elif piece[1] == b"table-row":
            line, column = line + times, 0
        else:
            if spanned := _SPANNED.search(piece[2]):
                merges[line - 1, column] = line + int(spanned[1]) - 2
            column += times
            if b"value-type" in piece[2]:
                height, width = line, max(width, column)
        if earlier + height * width > min(_LARGEST_BLOCK, 10 * most.cells):
            raise past_limit(place, most.cells, "cells")
    return surveys
