"""Tables as people save them: the header is found by the names of its columns, wherever it is."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.sheets import Sheet, SheetRow, csv_sheet
from huddle.files.text import decoded, in_bulk, read_bytes
from huddle.names import fold
from huddle.words import listed, shortened

__all__ = ["Sheet", "SheetRow"]  # passed on from `sheets`

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

Columns = Mapping[str, Iterable[str]]  # each column's name, and its other headings, the likeliest first

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_HEADER_WITHIN = 50  # rows that are not blank


class TableRow(NamedTuple):
    place: Place
    values: dict[str, str]  # by column name; blank cells are left out


class FoundTable(NamedTuple):
    header: SheetRow
    columns: dict[str, int]  # the known columns that it has, and where
    records: list[TableRow]
    passed_over: tuple[Place, ...] = ()  # rows with nothing in the known columns

    @property
    def unknown(self) -> list[str]:
        """The headings of the columns that were not read."""
        used = self.columns.values()
        return [text for index, text in enumerate(self.header.cells) if text and index not in used]


def read_sheets(path: Path) -> dict[str, Sheet]:
    """Every sheet of a workbook by its name, or the one of a CSV file. The content says which it is."""
    return sheets_of(read_bytes(path), path)


@in_bulk()
def sheets_of(data: bytes, path: Path) -> dict[str, Sheet]:
    if data.startswith(_OLD_OFFICE):
        raise HuddleError(f"{path} is an old .xls workbook or has a password; save it as plain .xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        from huddle.files.xlsx import workbook_sheets

        return {sheet.name: sheet for sheet in workbook_sheets(data, path)}
    return {path.stem: csv_sheet(decoded(data, path), path)}


def read_tables(path: Path, columns: Columns, required: Collection[str]) -> list[FoundTable]:
    """The table of every sheet that has the `required` columns, of which there must be one."""
    sheets = list(read_sheets(path).values())
    if found := find_tables(sheets, columns, required):
        return found
    raise no_header(path, sheets, columns, required)


def find_tables(sheets: list[Sheet], columns: Columns, required: Collection[str]) -> list[FoundTable]:
    return [table for sheet in sheets if (table := _table(sheet, columns, required))]


def _table(sheet: Sheet, columns: Columns, required: Collection[str]) -> FoundTable | None:
    """The rows below the header, or None if no row has the `required` columns.

    A repeat of the header is skipped. A cell that cannot be trusted, in a known column, raises BadFile.
    """
    header, found = _best_header([sheet], columns, required)
    if header is None or not all(name in found for name in required):
        return None
    faults = list(_repeated_headings(header, found, columns))
    records, passed_over = [], []
    headings = {name: header.cells[index].casefold() for name, index in found.items()}
    for row in sheet.rows[sheet.rows.index(header) + 1 :]:
        values = {name: text for name, index in found.items() if (text := row.cell(index))}
        if not values:
            passed_over.append(row.place)
        elif any(values.get(name, "").casefold() != text for name, text in headings.items()):
            records.append(TableRow(row.place, values))
            faults += (Fault(row.place, row.problems[i]) for i in found.values() if i in row.problems)
    if faults:
        raise BadFile(faults[: limits.FAULTS])
    return FoundTable(header, found, records, tuple(passed_over))


def no_header(path: Path, sheets: list[Sheet], columns: Columns, required: Collection[str]) -> BadFile:
    """The error for a file in which no sheet has the `required` columns."""
    header, found = _best_header(sheets, columns, required)
    wanted = f"the columns {listed(required)}"
    if header is None:
        state = "has no header row" if any(sheet.rows for sheet in sheets) else "is empty"
        return BadFile([Fault(Place(str(path)), f"The table {state}; it needs a row that names {wanted}.")])
    missing = listed((name for name in required if name not in found), "or")
    return BadFile([Fault(header.place, f"The header has no column for {missing}; it needs {wanted}.")])


def heading_key(text: str) -> str:
    """A heading without case, accents, spaces or punctuation."""
    return "".join(letter for letter in fold(text[:80]) if letter.isalnum() or letter in "#+%")


def _best_header(
    sheets: list[Sheet], columns: Columns, required: Collection[str]
) -> tuple[SheetRow | None, dict[str, int]]:
    """The first row with all the required columns, else the one with most."""
    spellings = {name: [heading_key(each) for each in (name, *others)] for name, others in columns.items()}
    best: tuple[SheetRow | None, dict[str, int]] = None, {}
    best_score = (0, 0)
    for row in (row for sheet in sheets for row in sheet.rows[:_HEADER_WITHIN]):
        found = _columns_in(row, spellings)
        score = sum(name in found for name in required), len(found)
        if score > best_score:
            best, best_score = (row, found), score
        if required and score[0] == len(required):
            break
    return best


def _columns_in(row: SheetRow, spellings: dict[str, list[str]]) -> dict[str, int]:
    free: dict[str, int] = {}
    for index, cell in enumerate(row.cells):
        free.setdefault(heading_key(cell), index)
    found = {name: free.pop(keys[0]) for name, keys in spellings.items() if keys[0] in free}
    for name, keys in spellings.items():
        if name not in found and (key := next((key for key in keys if key and key in free), None)):
            found[name] = free.pop(key)
    return found


def _repeated_headings(header: SheetRow, found: dict[str, int], columns: Columns) -> Iterator[Fault]:
    keys = [heading_key(cell) for cell in header.cells]
    for name, index in found.items():
        if keys.count(keys[index]) > 1:
            longer = next((other for other in columns if other not in found and other.endswith(name)), "")
            remedy = f"head one '{longer}', or delete it" if longer else "rename or delete one"
            yield Fault(header.place, f"Two columns are headed '{shortened(header.cells[index])}'; {remedy}.")
