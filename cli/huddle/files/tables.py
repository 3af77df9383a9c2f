"""Tables as people save them: the header is found by the names of its columns, wherever it is."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.columns import ColumnChoice, ColumnReading, chosen_columns, column_reading, heading_key
from huddle.files.sheets import SUFFIXES, Sheet, SheetRow, column_letter, read_sheets
from huddle.words import listed, shortened

__all__ = ["SUFFIXES", "Sheet", "SheetRow", "heading_key", "read_sheets"]  # passed on

HEADER_WITHIN = 50  # rows that are not blank

Columns = Mapping[str, Iterable[str]]  # each column's name, and its other headings, the likeliest first


class TableRow(NamedTuple):
    place: Place
    values: dict[str, str]  # by column name; blank cells are left out


class FoundTable(NamedTuple):
    header: SheetRow
    columns: dict[str, int]  # the known columns that it has, and where
    records: list[TableRow]
    reading: ColumnReading
    passed_over: tuple[Place, ...] = ()  # rows with nothing in the known columns
    notes: tuple[Fault, ...] = ()  # warnings: a guessed encoding, and remarks beside the table

    @property
    def unknown(self) -> list[str]:
        """The headings of the columns that were not read."""
        used = self.columns.values()
        return [text for index, text in enumerate(self.header.cells) if text and index not in used]


class SheetStream(NamedTuple):
    name: str
    place: Place
    rows: Iterator[SheetRow]


def within(row: SheetRow, span: range | None) -> SheetRow:
    """The row with the cells outside these columns blank."""
    if span is None:
        return row
    return row._replace(cells=trimmed([*[""] * span.start, *row.cells[span.start : span.stop]]))


def trimmed(cells: Iterable[str]) -> tuple[str, ...]:
    texts = [cell.strip() for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)


def find_tables(
    sheets: list[Sheet],
    columns: Columns,
    required: Collection[str],
    choices: Sequence[ColumnChoice] = (),
    lenient: Collection[str] = (),
) -> list[FoundTable]:
    """The table of every sheet that has the `required` columns, by `choices` or by their headings.

    A `lenient` column may be the table's own by chance, so nothing in it is a fault.
    """
    tables = []
    for sheet in sheets:
        header, found = best_header([sheet], columns, required, choices)
        if header is not None and all(name in found for name in required):
            keys = [*map(heading_key, header.cells)]
            found = {name: n for name, n in found.items() if name not in lenient or keys.count(keys[n]) == 1}
            _check_headings(header, found, columns, choices)
            tables.append(table_below(sheet, header, found, columns, lenient))
    return tables


def table_below(
    sheet: Sheet, header: SheetRow, found: dict[str, int], roles: Iterable[str], lenient: Collection[str] = ()
) -> FoundTable:
    """The rows below the header, without its repeats. A cell that cannot be trusted, in a column of
    `found`, raises BadFile.
    """
    rows = [row for row in sheet.rows if row.place.line > header.place.line]
    records, passed_over = [], []
    faults: list[Fault] = []
    asides: list[Fault] = []
    headings = {name: header.cell(index).casefold() for name, index in found.items()}
    for row in rows:
        values = {name: text for name, index in found.items() if (text := row.cell(index))}
        if all(name in lenient for name in values):
            passed_over.append(row.place)
        elif any(values.get(name, "").casefold() != text for name, text in headings.items()):
            records.append(TableRow(row.place, values))
            for name in (name for name, index in found.items() if index in row.problems):
                (asides if name in lenient else faults).append(Fault(row.place, row.problems[found[name]]))
                values.pop(name, None)
        if stray := stray_cell(header, row, max(found.values(), default=0)):
            (faults if values and stray.was_split else asides).append(stray.fault)
    if faults:
        raise BadFile(faults[: limits.FAULTS])
    reading = column_reading(header, rows, found, roles)
    return FoundTable(header, found, records, reading, tuple(passed_over), tuple(few(asides)))


class StrayCell(NamedTuple):
    fault: Fault
    was_split: bool  # off a cell by a separator, so that the row cannot be trusted; else it is a remark


def stray_cell(header: SheetRow, row: SheetRow, last_read: int) -> StrayCell | None:
    """The row's first cell past the last heading, and past the last column that is read."""
    end = max(len(header.cells), last_read + 1)
    if len(row.cells) <= end:
        return None
    column = next(index for index in range(end, len(row.cells)) if row.cells[index])
    start = (
        f"'{shortened(row.cells[column])}' stands in column {column_letter(column)}, past the last heading"
    )
    thousands = re.fullmatch(r"\d{1,3},\d{3}(\.\d+)?", ",".join(row.cells[end - 1 : end + 1]))
    if row.width and (thousands or row.width > header.width):
        remedy = "put a cell that holds a comma in quotes, or give the column a heading"
        return StrayCell(Fault(row.place, f"{start}; {remedy}."), was_split=True)
    return StrayCell(Fault(row.place, f"{start}, and was not read."), was_split=False)


def few(notes: list[Fault]) -> list[Fault]:
    """The first of many like warnings, and a count of the others."""
    if len(notes) <= 5:
        return notes
    return [*notes[:4], Fault(notes[4].place, f"The same goes for this row and {len(notes) - 5:,} more.")]


def no_header(path: Path, sheets: list[Sheet], columns: Columns, required: Collection[str]) -> BadFile:
    """The error for a file in which no sheet has the `required` columns."""
    header, found = best_header(sheets, columns, required)
    wanted = f"the columns {listed(required)}"
    if header is None:
        state = "has no header row" if any(sheet.rows for sheet in sheets) else "is empty"
        return BadFile([Fault(Place(str(path)), f"The table {state}; it needs a row that names {wanted}.")])
    missing = listed((name for name in required if name not in found), "or")
    return BadFile([Fault(header.place, f"The header has no column for {missing}; it needs {wanted}.")])


def best_header(
    sheets: list[Sheet], columns: Columns, required: Collection[str], choices: Sequence[ColumnChoice] = ()
) -> tuple[SheetRow | None, dict[str, int]]:
    """The first row with all the required columns, else the one with most; and where each known one is."""
    spellings = {name: [heading_key(each) for each in (name, *others)] for name, others in columns.items()}
    best: tuple[SheetRow | None, dict[str, int]] = None, {}
    best_score = (0, 0)
    for row in (row for sheet in sheets for row in sheet.rows[:HEADER_WITHIN]):
        found = _columns_in(row, spellings, choices)
        score = sum(name in found for name in required), len(found)
        if score > best_score:
            best, best_score = (row, found), score
        if required and score[0] == len(required):
            break
    return best


def _columns_in(
    row: SheetRow, spellings: dict[str, list[str]], choices: Sequence[ColumnChoice]
) -> dict[str, int]:
    chosen = chosen_columns(row, choices)
    free: dict[str, int] = {}
    for index, cell in enumerate(row.cells):
        if chosen.is_free("", index):
            free.setdefault(heading_key(cell), index)
    wanted = {name: keys for name, keys in spellings.items() if chosen.is_free(name, -1)}
    found = chosen.found | {name: free.pop(keys[0]) for name, keys in wanted.items() if keys[0] in free}
    for name, keys in wanted.items():
        if name not in found and (key := next((key for key in keys if key and key in free), None)):
            found[name] = free.pop(key)
    return found


def _check_headings(
    header: SheetRow, found: dict[str, int], columns: Columns, choices: Sequence[ColumnChoice]
) -> None:
    """Refuse a heading that is read and stands twice, unless the user said what the other one is."""
    chosen, faults = chosen_columns(header, choices), []
    keys = [heading_key(cell) for index, cell in enumerate(header.cells) if chosen.is_free("", index)]
    for name, index in found.items():
        if name not in chosen.found and keys.count(heading_key(header.cells[index])) > 1:
            longer = next((other for other in columns if other not in found and other.endswith(name)), "")
            remedy = f"head one '{longer}', or delete it" if longer else "rename or delete one"
            faults.append(
                Fault(header.place, f"Two columns are headed '{shortened(header.cells[index])}'; {remedy}.")
            )
    if faults:
        raise BadFile(faults)
