"""The plain table that every report is, and that every front end shows."""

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
    redundant: bool = False  # it says nothing that the others do not, so a workbook hides it

    @classmethod
    def of(cls, title: str, heads: Iterable[str | Column], rows: Rows, *notes: str, empty: str = "") -> Self:
        """A table with those of its notes that say something. Without rows, `empty` takes their place."""
        body = list(rows)
        said = notes if body or not empty else (empty,)
        return cls(title, columns(*heads), body, tuple(filter(None, said)))


Report = list[str | Table]  # paragraphs and tables, in order; an empty paragraph is a gap


def columns(*names: str | Column) -> tuple[Column, ...]:
    return tuple(Column(name) if isinstance(name, str) else name for name in names)


def spaced(parts: Iterable[str | Table]) -> Report:
    """The parts with a gap between each and the next."""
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
