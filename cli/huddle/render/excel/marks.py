"""Colour for the cells that a reader looks for: winners, gains and losses, positions and chances."""

from collections.abc import Callable

from openpyxl.formatting.rule import DataBar, FormatObject, Rule
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from huddle.render.excel.book import BAD, GOOD, RULE, SOFT, Look, book_of, tint
from huddle.render.excel.sheet import Mark
from huddle.reports.league import HEAD_TO_HEAD
from huddle.reports.showcase import Showcase
from huddle.reports.table import Cell, Column, Table

_BOLD = ("Manager", "Team", "Winner", "Score", "Wins", "Losses", "Dice", "Balance", "Finish")
_QUIET = ("ID", "Time", "Note", "Tiebreak", "Status", "Card")
_TONES = {"Win": GOOD, "Wins": GOOD, "Break": GOOD, "Loss": BAD, "Loses": BAD, "Is out": BAD, "Forfeit": BAD}


def marks(table: Table, show: Showcase) -> Mark:
    if table.title == HEAD_TO_HEAD:
        return lambda row, column, look: _grid(table.rows[row][column], row, column, look)
    by_column = [_by_value(column, show) for column in table.columns]
    names = [column.name for column in table.columns]
    winner = names.index("Winner") if "Winner" in names else 0

    def mark(row: int, column: int, look: Look) -> Look:
        cells = table.rows[row]
        if 0 < column < winner:  # a name, then its score
            return (
                look.but(bold=True)
                if cells[winner] and cells[column - 1 + column % 2] == cells[winner]
                else look
            )
        return by_column[column](cells[column], look)

    return mark


def _by_value(column: Column, show: Showcase) -> Callable[[Cell, Look], Look]:
    def toned(color: str | None, look: Look) -> Look:
        return look.but(color=color.lstrip("#"), bold=True) if color else look

    if column.style == "signed":
        return lambda cell, look: toned(_sign_color(cell), look)
    if column.name in ("Result", "Outcome", "Hold or Break"):
        return lambda cell, look: toned(_TONES.get(str(cell)), look)
    if column.name in ("Slot", "Position"):
        return lambda cell, look: toned(show.position_colors.get(str(cell), SOFT), look)
    if column.name == "Stars":
        return lambda cell, look: look.but(number='0" ★"')
    if column.name in _BOLD:
        return lambda cell, look: look.but(bold=True)
    return lambda cell, look: look.but(color=SOFT) if column.name in _QUIET else look


def _sign_color(cell: Cell) -> str:
    return "" if not isinstance(cell, int | float) or not round(cell, 1) else GOOD if cell > 0 else BAD


def _grid(cell: Cell, row: int, column: int, look: Look) -> Look:
    """Head to head: green where the row leads, red where it trails."""
    if column == 0:
        return look.but(bold=True)
    if column == row + 1:
        return look.but(fill=RULE)
    wins, losses = map(int, str(cell or "0–0").split("–"))
    color = _sign_color(wins - losses)
    return look.but(color=color, fill=tint(color, 0.14), bold=True) if color else look


def add_bars(sheet: Worksheet, table: Table) -> None:
    """A bar behind each chance."""
    for index, column in enumerate(table.columns, 1):
        if column.style == "percent" and table.rows:
            ends, letter = [FormatObject("num", 0), FormatObject("num", 1)], get_column_letter(index)
            bar = DataBar(minLength=0, maxLength=100, cfvo=ends, color=book_of(sheet).accent)
            sheet.conditional_formatting.add(
                f"{letter}2:{letter}{len(table.rows) + 1}", Rule("dataBar", dataBar=bar)
            )
