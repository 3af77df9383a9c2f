"""Writes a deck out: as YAML, or as tables whose columns are whichever keys the deck has."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.sheets import column_letter
from huddle.files.yamlnodes import flow
from huddle.games.huddle.deck.cards import POSITIONS, SLOTS, STARS, Deck, deck_as_data
from huddle.games.huddle.deck.keys import NEWS, PLAYER, TEAM
from huddle.games.huddle.deck.table import SETTINGS_SHEET, TEAM_NAME
from huddle.reports.table import Cell, Table, columns
from huddle.words import capital

_CHOICES: dict[str, Sequence[Cell]] = {"position": POSITIONS, "stars": STARS}
_CHOICES |= {key: holds for key, holds in (PLAYER | TEAM).items() if isinstance(holds, tuple)}
_CHOICES |= {"slot": SLOTS} | {key: holds for key, holds in NEWS.items() if isinstance(holds, tuple)}
_SPARE_ROWS = 200  # below the cards, with the same lists to choose from


def deck_as_yaml(deck: Deck, heading: str) -> str:
    """Format a deck as YAML to edit by hand, one card to a line, below the comment `heading`."""
    lines = [f"# {line}" for line in heading.splitlines()]
    for key, value in deck_as_data(deck).items():
        if value and isinstance(value, list):
            lines += ["", f"{key}:", *(f"  - {flow(entry)}" for entry in value)]
        elif key == "words":
            lines += ["words:", *(f"  {name}: {flow(word)}" for name, word in value.items())]
        else:
            lines.append(f"{key}: {flow(value)}")
    return "\n".join(lines) + "\n"


def deck_workbook(deck: Deck) -> bytes:
    from openpyxl.worksheet.datavalidation import DataValidation

    from huddle.render.excel.book import Book

    data = deck_as_data(deck)
    tables = [
        _table("Players", data.pop("players"), PLAYER),
        _table("Teams", data.pop("teams"), TEAM),
        _table("News", data.pop("news"), NEWS),
        Table(SETTINGS_SHEET, columns("Setting", "Value"), [*_settings({"name": "", "layout": ""} | data)]),
        Table("Choices", columns(*map(_heading, _CHOICES)), list(zip_longest(*_CHOICES.values()))),
    ]
    _check_size(tables)

    book = Book(deck.name or "Huddle deck", "")
    sheets = [book.add_table(table) for table in tables]
    sources = {
        _heading(key): f"Choices!${column_letter(n)}$2:${column_letter(n)}${len(own) + 1}"
        for n, (key, own) in enumerate(_CHOICES.items())
    }
    for sheet in sheets[:-1]:
        for number, (top, *below) in enumerate(sheet.iter_cols()):
            has_numbers = any(isinstance(cell.value, int | float) for cell in below)
            for cell in below:  # as text, 3-4 or 007 stays what was typed
                cell.number_format = "General" if has_numbers else "@"
            if source := sources.get(str(top.value)):
                rule = DataValidation(type="list", formula1=source, allow_blank=True)
                rule.add(f"{column_letter(number)}2:{column_letter(number)}{len(below) + _SPARE_ROWS}")
                sheet.add_data_validation(rule)
        if sheet.title in ("Players", "News"):
            sheet.freeze_panes = "C2"
    return book.as_bytes()


def players_csv(deck: Deck) -> bytes:
    """Format the players as CSV, with their team's name and colours in each row."""
    data = deck_as_data(deck)
    teams = {team.pop("code"): {TEAM_NAME: team.pop("name"), **team} for team in data["teams"]}
    rows = [player | teams[player["team"]] for player in data["players"]]
    keys = dict.fromkeys([*PLAYER, TEAM_NAME, *TEAM])
    table = _table("", rows, [key for key in keys if any(key in row for row in rows)])
    _check_size([table])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(column.name for column in table.columns)
    writer.writerows(map(_never_a_formula, row) for row in table.rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to see UTF-8


def _never_a_formula(cell: Cell) -> Cell:
    """Put a space before text that a spreadsheet would run as a formula. Reading a deck drops it."""
    return f" {cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def _table(title: str, rows: list[dict[str, Any]], keys: Iterable[str]) -> Table:
    """Make a table of `rows` with a column for each key, the columns in use first."""
    order = sorted(keys, key=lambda key: bool(rows) and not any(key in row for row in rows))
    cells = [tuple(_cell(row.get(key)) for key in order) for row in rows]
    return Table(title, columns(*map(_heading, order)), cells)


def _heading(key: str) -> str:
    return "ID" if key == "id" else capital(key.replace("_", " "))


def _cell(value: Cell | list[int]) -> Cell:
    if isinstance(value, list):  # a focus
        return " ".join(f"{share}%" for share in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


def _settings(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[Cell, ...]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from _settings(value, f"{prefix}{key}.")
        else:
            yield prefix + key, _cell(value)


def _check_size(tables: Sequence[Table]) -> None:
    """Refuse to write what could not be read again."""
    cells = letters = 0
    for table in tables:
        for row in ([column.name for column in table.columns], *table.rows):
            cells += max((n for n, cell in enumerate(row, 1) if cell is not None), default=0)
            letters += sum(len(str(cell or "").encode()) + 3 for cell in row)
    if cells > limits.TABLE_CELLS or letters > limits.FILE_BYTES:
        most = f"{limits.TABLE_CELLS:,} cells or {limits.FILE_BYTES // limits.MIB} MiB"
        raise HuddleError(f"As a table, this deck would pass the limit of {most}; keep it as YAML.")
