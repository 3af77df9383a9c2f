"""The sheets of an OpenDocument workbook, as LibreOffice saves it.

A row or cell can say that it is repeated a million times, so nothing blank is ever written out.
"""

import re
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from huddle import limits
from huddle.errors import HuddleError, Place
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

_TABLE, _OFFICE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text")
)
_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def ods_sheets(archive: zipfile.ZipFile, path: Path, most: TableLimits) -> SheetReaders:
    if archive.getinfo("content.xml").file_size > limits.WORKBOOK_BYTES:  # it is parsed whole
        raise HuddleError(
            f"{path} unpacks to more than the limit of {limits.WORKBOOK_BYTES // limits.MIB} MiB; "
            "save it as CSV."
        )
    content = archive.read("content.xml")
    if b"<!DOCTYPE" in content or b"\0" in content:
        raise zipfile.BadZipFile
    if content.count(b"<") - content.count(b"</") > 4 * limits.TABLE_CELLS:
        raise past_limit(Place(str(path)), limits.TABLE_CELLS, "cells")
    if not (tables := fromstring(content).findall(f"*/{_OFFICE}spreadsheet/{_TABLE}table")):
        raise zipfile.BadZipFile
    return {table.get(f"{_TABLE}name", ""): partial(_rows, table, most) for table in tables}


def _rows(table: Element, most: TableLimits, place: Place) -> Iterator[SheetRow]:
    filled, merges, line = [], [], 1
    for row in table.iter(f"{_TABLE}table-row"):
        values: dict[int, str | Untrusted] = {}
        column, times = 0, _count(row, "rows-repeated")
        for cell in row:
            across = _count(cell, "columns-repeated")
            if cell.tag == f"{_TABLE}table-cell" and (value := _value(cell)):
                if column + across > most.columns:
                    raise past_limit(Place(place.file, line), most.columns, "columns")
                values |= dict.fromkeys(range(column, column + across), value)
                if (down := _count(cell, "rows-spanned")) > 1:
                    merges.append(Merge(column, line, line + down - 1))
            column += across
        if values:
            filled.append((range(line, line + times), values))
        line += times
    rows = (
        workbook_row(Place(place.file, line), (values.get(column, "") for column in range(max(values) + 1)))
        for lines, values in filled
        for line in lines
    )
    yield from unmerged(rows, merges)


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _value(cell: Element) -> str | Untrusted:
    kind, shown = cell.get(f"{_OFFICE}value-type"), "\n".join(map(_text, cell.iterfind(f"{_TEXT}p")))
    if cell.get(_ERROR) == "error":
        return Untrusted.error(shown)
    if kind == "date":
        return Untrusted.date(cell.attrib[f"{_OFFICE}date-value"].replace("T", " "))
    if kind == "time":
        return Untrusted.date(shown)
    if kind == "boolean":
        return cell.attrib[f"{_OFFICE}boolean-value"]
    if kind in ("float", "percentage", "currency") and not re.fullmatch(r"0\d+", shown):
        return cell_value(float(cell.attrib[f"{_OFFICE}value"]))
    if not len(cell) and not kind and (formula := cell.get(f"{_TABLE}formula")):
        return Untrusted.formula(formula.removeprefix("of:"))
    return shown.strip()


def _text(element: Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, element.text or "") + inner
