"""`Table`: the rows and columns that reports are made of, and that every front end can show."""

from collections.abc import Iterable
from typing import NamedTuple, Self

Cell = str | int | float | None  # a str is always text, never a formula or markup
Rows = Iterable[tuple[Cell, ...]]


class Column(NamedTuple):
    name: str
    short: str = ""  # a heading for narrow places, such as an 80-column terminal
    style: str = ""  # for floats: "percent" (0 to 1), "signed" or "" (one decimal)


class Table(NamedTuple):
    title: str
    columns: tuple[Column, ...]
    rows: list[tuple[Cell, ...]]
    notes: tuple[str, ...] = ()  # sentences that go with it; for an empty table, why it is empty
    redundant: bool = False  # other tables hold the same facts, so a workbook hides this one

    @classmethod
    def of(cls, title: str, heads: Iterable[str | Column], rows: Rows, *notes: str, empty: str = "") -> Self:
        """Build a table, dropping blank notes. If there are no rows, `empty` replaces the notes."""
        body = list(rows)
        shown = notes if body or not empty else (empty,)
        return cls(title, columns(*heads), body, tuple(filter(None, shown)))


Report = list[str | Table]  # paragraphs and tables, in order; an empty paragraph is a gap


def columns(*names: str | Column) -> tuple[Column, ...]:
    return tuple(Column(name) if isinstance(name, str) else name for name in names)


def spaced(parts: Iterable[str | Table]) -> Report:
    """Return a report of these parts, with a blank line between each two."""
    return [each for part in parts for each in ("", part)][1:]


def percent(chance: float) -> str:
    """A chance in whole percent, never rounded to impossible or certain."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def cell_text(cell: Cell, column: Column) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if column.style == "percent":
        return percent(cell)
    sign = "+" if column.style == "signed" and round(cell, 1) else ""
    return f"{cell:{sign}d}" if isinstance(cell, int) else f"{cell:{sign}z.1f}"


def without(table: Table, *names: str) -> Table:
    kept = [i for i, column in enumerate(table.columns) if column.name not in names]
    rows = [tuple(row[i] for i in kept) for row in table.rows]
    return table._replace(columns=tuple(table.columns[i] for i in kept), rows=rows)
