"""The sheets of an .xlsx workbook, in the usual form or as Strict OOXML."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries
from openpyxl.xml.constants import ARC_STYLE, REL_NS, SHEET_MAIN_NS

from huddle import limits
from huddle.errors import Place
from huddle.files.sheets import (
    Merge,
    SheetReaders,
    SheetRow,
    TableLimits,
    Untrusted,
    cell_value,
    past_limit,
    unmerged,
    workbook_row,
)

_ROW_END = re.compile(rb"</(?:\w{1,9}:)?row>")
_CELL = re.compile(rb"<(?:\w{1,9}:)?c[ >]")
_FORMULA = re.compile(rb"<(?:\w{1,9}:)?f[ >/]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
_TAGS_A_CELL = 4
_SLOTS_A_CELL = 10  # openpyxl pads each row up to its last formatted cell


class _Part(NamedTuple):
    """What a first, quick look at a sheet's XML found."""

    has_formulas: bool
    merges: list[Merge]


def xlsx_sheets(archive: zipfile.ZipFile, path: Path, most: TableLimits) -> SheetReaders:
    data, parts = _plain_copy(archive, Place(str(path)), most)

    def opened(values: bool) -> Any:
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
        reader.read()
        return reader

    saved = opened(values=True)
    names = {sheet.name: link.target for sheet, link in saved.parser.find_sheets()}
    if len(set(names.values())) < len(names):
        raise zipfile.BadZipFile  # one part as many sheets would get round the limits
    as_typed = opened(values=False).wb if any(part.has_formulas for part in parts.values()) else None

    def rows(sheet: Any, place: Place) -> Iterator[SheetRow]:
        part = parts[names[sheet.title]]
        formulas = _lines(as_typed[sheet.title], place, most) if as_typed and part.has_formulas else None
        for_each_line = zip(_lines(sheet, place, most), formulas or repeat((0, ())), strict=False)
        found = (
            workbook_row(Place(place.file, line), map(_value, cells, typed or repeat(None)))
            for (line, cells), (_, typed) in for_each_line
        )
        return unmerged(found, part.merges)

    return {sheet.title: partial(rows, sheet) for sheet in saved.wb.worksheets}


def _plain_copy(archive: zipfile.ZipFile, place: Place, most: TableLimits) -> tuple[bytes, dict[str, _Part]]:
    """The workbook in a form that openpyxl takes, checked against the limits before it is slowly parsed."""
    parts, tags, cells = {}, 0, 0
    with zipfile.ZipFile(copy := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as plain:
        for name in dict.fromkeys(name for name in archive.namelist() if not name.startswith("docProps/")):
            rows, has_formulas = 0, False
            merges: list[Merge] = []
            styles: list[bytes] = []
            with plain.open(name, "w") as part:
                for block in _blocks(archive, name):
                    tags += block.count(b"<") - block.count(b"</")
                    cells += len(_CELL.findall(block))
                    rows += len(_ROW_END.findall(block))  # a row without cells has no end tag
                    if rows > most.rows:
                        raise past_limit(place, most.rows, "rows")
                    if cells > most.cells or tags > _TAGS_A_CELL * most.cells:
                        raise past_limit(place, most.cells, "cells")
                    has_formulas |= _FORMULA.search(block) is not None
                    merges += map(_merge, _MERGED.findall(block))
                    (styles.append if name == ARC_STYLE else part.write)(block)
                if styles:
                    part.write(_number_formats(b"".join(styles)))
            parts[name] = _Part(has_formulas, merges)
    return copy.getvalue(), parts


def _blocks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """A part's XML in pieces that split no tag, with the usual names for Strict's. Pictures have none."""
    with archive.open(name) as part:
        rest = part.read(100)
        while b"<" in rest[:100]:
            block = rest + (more := part.read(limits.MIB))
            cut = block.rfind(b"<") if more else len(block)
            block, rest = block[:cut], block[cut:]
            if b"<!DOCTYPE" in block or len(rest) > limits.MIB:
                raise zipfile.BadZipFile
            for strict, usual in _STRICT.items():
                block = block.replace(strict, usual)
            yield block


def _merge(cells: bytes) -> Merge:
    left, top, _, bottom = (bound or 0 for bound in range_boundaries(cells.decode()))
    return Merge(left - 1, top, bottom)


def _number_formats(styles: bytes) -> bytes:
    """Styles with nothing but what tells a date from a number. Many programs write the rest sloppily."""
    old, new = ElementTree.fromstring(styles), ElementTree.Element("styleSheet", xmlns=SHEET_MAIN_NS)
    formats, cells = ElementTree.SubElement(new, "numFmts"), ElementTree.SubElement(new, "cellXfs")
    for each in old.iterfind("{*}numFmts/{*}numFmt[@numFmtId][@formatCode]"):
        ElementTree.SubElement(
            formats, "numFmt", {key: each.attrib[key] for key in ("numFmtId", "formatCode")}
        )
    for each in old.iterfind("{*}cellXfs/{*}xf"):
        ElementTree.SubElement(cells, "xf", numFmtId=each.get("numFmtId") or "0")
    return ElementTree.tostring(new)


def _lines(worksheet: Any, place: Place, most: TableLimits) -> Iterator[tuple[int, tuple[Any, ...]]]:
    worksheet.reset_dimensions()  # some programs state a wrong size
    slots = 0
    for line, cells in enumerate(worksheet.iter_rows(), 1):
        slots += len(cells)
        if line > limits.SHEET_LINES:
            raise past_limit(place, most.rows, "rows")
        if slots > _SLOTS_A_CELL * most.cells or any(
            cell.value is not None for cell in cells[most.columns :]
        ):
            raise past_limit(Place(place.file, line), most.columns, "columns")
        if cells:
            yield line, cells[: most.columns]


def _value(cell: Any, typed: Any) -> str | Untrusted:
    """`typed` is the same cell with its formula, where the sheet has any."""
    value = cell.value
    if value is None:
        if typed is not None and typed.data_type == "f" and cell.data_type != "str":  # "str": saved as empty
            return Untrusted.formula(typed.value if isinstance(typed.value, str) else "=")
        return ""
    if cell.data_type == "e":
        return Untrusted.error(str(value))
    try:
        return cell_value(value, cell.number_format if isinstance(value, int) else "")
    except IndexError:  # a style that the workbook lacks
        return cell_value(value)
