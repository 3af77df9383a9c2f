"""The sheets of an .xlsx workbook, as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter, range_boundaries

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.sheets import Sheet, SheetRow, past_limit, trimmed

_ROW_END = re.compile(rb"</(?:\w{1,9}:)?row>")
_CELL = re.compile(rb"<(?:\w{1,9}:)?c[ >]")
_FORMULA = re.compile(rb"<(?:\w{1,9}:)?f[ >/]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_MOST_SLOTS = 10 * limits.TABLE_CELLS  # openpyxl pads each row up to its last formatted cell
_MOST_TAGS = 6 * limits.WORKBOOK_CELLS


def workbook_sheets(data: bytes, path: Path) -> list[Sheet]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that openpyxl drops, none of them values
            return _sheets(data, path, _unpacked(data, path))
    except HuddleError:
        raise
    except Exception:  # a damaged workbook fails in many ways, deep inside zipfile, expat and openpyxl
        raise HuddleError(f"{path} is damaged or is not a workbook; save it again as .xlsx or CSV.") from None


def _unpacked(data: bytes, path: Path) -> dict[str, bytes]:
    """The workbook's parts, checked against the limits before the slow work of parsing them."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > limits.WORKBOOK_PARTS:
            raise HuddleError(f"{path} has more parts than the limit of {limits.WORKBOOK_PARTS}.")
        if sum(member.file_size for member in members) > limits.WORKBOOK_BYTES:
            most = limits.WORKBOOK_BYTES // limits.MIB
            raise HuddleError(f"{path} unpacks to more than the limit of {most} MiB.")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise zipfile.BadZipFile
        parts = {member.filename: archive.open(member).read(member.file_size) for member in members}
    if "content.xml" in parts or any(name.startswith("Index/") for name in parts):
        raise HuddleError(f"{path} is an OpenDocument or Numbers file; save it as .xlsx or CSV.")
    _check_xml([part for part in parts.values() if b"<" in part[:100]], path)
    return parts


def _check_xml(texts: list[bytes], path: Path) -> None:
    if any(b"<!DOCTYPE" in text for text in texts):
        raise zipfile.BadZipFile
    tags = sum(text.count(b"<") - text.count(b"</") for text in texts)
    cells = sum(len(_CELL.findall(text)) * (2 if _FORMULA.search(text) else 1) for text in texts)
    if tags > _MOST_TAGS or cells > limits.WORKBOOK_CELLS:
        raise past_limit(Place(str(path)), limits.WORKBOOK_CELLS, "cells")
    for text in texts:
        rows = _ROW_END.split(text)  # a row without cells has no end tag
        if len(rows) - 1 > limits.TABLE_ROWS or text.count(b"<row") > limits.TABLE_CELLS // 2:
            raise past_limit(Place(str(path)), limits.TABLE_ROWS, "rows")
        if any(row.count(b"</c>") > limits.TABLE_COLUMNS for row in rows[:-1]):
            raise past_limit(Place(str(path)), limits.TABLE_COLUMNS, "columns")


def _sheets(data: bytes, path: Path, parts: dict[str, bytes]) -> list[Sheet]:
    def opened(values: bool) -> Any:
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
        reader.read()
        return reader

    saved = opened(values=True)
    worksheets = saved.wb.worksheets
    part_names = {sheet.name: link.target for sheet, link in saved.parser.find_sheets()}
    sources = [parts[part_names[each.title]] for each in worksheets]
    if len(set(map(id, sources))) < len(sources):
        raise zipfile.BadZipFile  # one part as many sheets would get round the limits
    as_typed = opened(values=False).wb.worksheets if any(map(_FORMULA.search, sources)) else []
    sheets = []
    for index, (worksheet, source) in enumerate(zip(worksheets, sources, strict=True)):
        place = Place(f"{path}[{worksheet.title}]" if len(worksheets) > 1 else str(path))
        formulas = _formulas(as_typed[index], place) if _FORMULA.search(source) else {}
        rows = [_row(Place(place.file, line), cells, formulas) for line, cells in _lines(worksheet, place)]
        sheets.append(Sheet(worksheet.title, place, _unmerged([row for row in rows if row.cells], source)))
    return sheets


def _lines(worksheet: Any, place: Place) -> Iterator[tuple[int, tuple[Any, ...]]]:
    worksheet.reset_dimensions()  # some programs state a wrong size
    slots = letters = 0
    for line, cells in enumerate(worksheet.iter_rows(), 1):
        slots += len(cells)
        if line > limits.SHEET_LINES:
            raise past_limit(place, limits.TABLE_ROWS, "rows")
        if slots > _MOST_SLOTS or any(cell.value is not None for cell in cells[limits.TABLE_COLUMNS :]):
            raise past_limit(Place(place.file, line), limits.TABLE_COLUMNS, "columns")
        letters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
        if letters > limits.WORKBOOK_BYTES:  # a text that is stored once can be in every cell
            raise past_limit(place, limits.WORKBOOK_BYTES, "characters")
        if cells:
            yield line, cells[: limits.TABLE_COLUMNS]


def _formulas(worksheet: Any, place: Place) -> dict[tuple[int, int], str]:
    return {
        (line, column): cell.value if isinstance(cell.value, str) else "="
        for line, cells in _lines(worksheet, place)
        for column, cell in enumerate(cells)
        if cell.data_type == "f"
    }


def _row(place: Place, cells: tuple[Any, ...], formulas: dict[tuple[int, int], str]) -> SheetRow:
    texts, problems = [], {}
    for column, cell in enumerate(cells):
        text, problem = _cell(cell, formulas.get((place.line, column), ""))
        texts.append(text)
        if problem:
            problems[column] = f"Cell {get_column_letter(column + 1)}{place.line} {problem}."
    return SheetRow(place, trimmed(texts), problems)


def _cell(cell: Any, formula: str) -> tuple[str, str]:
    """A cell's text, and what is wrong with it."""
    value = cell.value
    if value is None:
        if formula and cell.data_type != "str":  # "str" is a formula whose saved result is empty
            return formula, "has a formula without a saved result; open the workbook and save it, or type it"
        return "", ""
    if cell.data_type == "e":
        return str(value), f"shows the error {value}; mend its formula, or type the value"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        shown = str(value).removesuffix(" 00:00:00")
        return shown, f"was turned into a date or time ({shown}); format it as text and type it again"
    if isinstance(value, bool):
        return str(value).lower(), ""
    if isinstance(value, float):
        text = f"{value:.12g}"
        return text + "0" if re.fullmatch(r"-?\d+\.\d{3}", text) else text, ""  # never taken for thousands
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format)), ""
    return str(value).replace("_x000D_", "").replace("\r\n", "\n"), ""


def _unmerged(rows: list[SheetRow], source: bytes) -> list[SheetRow]:
    """A cell merged down over several rows counts in each of them."""
    by_line = {row.place.line: row for row in rows}
    steps = 0
    for merged in _MERGED.findall(source):
        left, top, _, bottom = (bound or 0 for bound in range_boundaries(merged.decode()))
        if top not in by_line or not (text := by_line[top].cell(left - 1)):
            continue
        for line in range(top + 1, min(bottom, rows[-1].place.line) + 1):
            if (steps := steps + 1) > limits.TABLE_CELLS:
                raise past_limit(by_line[top].place, limits.TABLE_CELLS, "cells")
            if row := by_line.get(line):
                cells = row.cells + ("",) * (left - len(row.cells))
                by_line[line] = row._replace(cells=(*cells[: left - 1], text, *cells[left:]))
    return list(by_line.values())
