"""Telling the kinds of workbook apart by their content, and reading the oldest of them, .xls."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.sheets import (
    Merge,
    SheetReaders,
    SheetRow,
    SheetStream,
    TableLimits,
    Untrusted,
    cell_value,
    unmerged,
    workbook_row,
)

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def workbook_sheets(file: BinaryIO, path: Path, most: TableLimits) -> Iterator[SheetStream]:
    """The sheets of an .xlsx, .ods or .xls workbook."""

    def guarded(rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
        with _damage(path):
            yield from rows

    with _damage(path):
        sheets = _sheets(file, path, most)
    for name, rows in sheets.items():
        place = Place(f"{path}[{name}]" if len(sheets) > 1 else str(path))
        yield SheetStream(name, place, guarded(rows(place)))


@contextmanager
def _damage(path: Path) -> Iterator[None]:
    warnings.filterwarnings("ignore", module="openpyxl")  # about features that it drops, none of them values
    try:
        yield
    except HuddleError:
        raise
    except Exception:  # a damaged workbook fails in many ways, deep inside zipfile, expat and the readers
        raise HuddleError(
            f"{path} is damaged, has a password or is not a workbook; save it again as plain .xlsx or CSV."
        ) from None


def _sheets(file: BinaryIO, path: Path, most: TableLimits) -> SheetReaders:
    start = file.read(len(_OLD_OFFICE))
    file.seek(0)
    if start == _OLD_OFFICE:
        return _xls_sheets(file.read())
    archive = zipfile.ZipFile(file)
    members = archive.infolist()
    if len(members) > limits.WORKBOOK_PARTS:
        raise HuddleError(f"{path} has more parts than the limit of {limits.WORKBOOK_PARTS}.")
    if sum(member.file_size for member in members) > most.unpacked_bytes:
        raise HuddleError(
            f"{path} unpacks to more than the limit of {most.unpacked_bytes // limits.MIB} MiB."
        )
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise zipfile.BadZipFile
    if any(member.filename.startswith("Index/") for member in members):
        raise HuddleError(f"{path} is a Numbers file; export it as Excel or CSV.")
    if "content.xml" in archive.namelist():
        from huddle.files.ods import ods_sheets

        return ods_sheets(archive, path, most)
    from huddle.files.xlsx import xlsx_sheets

    return xlsx_sheets(archive, path, most)


def _xls_sheets(data: bytes) -> SheetReaders:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
    )

    def value(cell: Any) -> str | Untrusted:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return Untrusted.error(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return cell_value(moment.time() if cell.value < 1 else moment)
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            return cell_value(
                cell.value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str or ""
            )
        return cell_value(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)

    def rows(sheet: Any, place: Place) -> Iterator[SheetRow]:
        lines = enumerate(sheet.get_rows(), 1)
        return unmerged(
            (workbook_row(Place(place.file, line), map(value, cells)) for line, cells in lines),
            (Merge(left, top + 1, bottom) for top, bottom, left, _ in sheet.merged_cells),
        )

    return {sheet.name: partial(rows, sheet) for sheet in book.sheets()}
