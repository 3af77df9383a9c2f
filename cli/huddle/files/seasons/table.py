"""A results table, the fill-in workbook among them: its sheets, its columns and who plays."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from huddle.errors import Fault, HuddleError
from huddle.files import tables
from huddle.files.seasons import fillin
from huddle.files.seasons.entrants import entrants
from huddle.files.seasons.format import SeasonFormat
from huddle.files.seasons.reading import Reading, faults_at
from huddle.files.seasons.rows import Rows, WeekRow
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.settings import Settings
from huddle.files.text import plain_digits
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.league.entries import Rolloff
from huddle.league.ledger import Ledger
from huddle.league.parse import week_of
from huddle.words import listed, shortened

_COLUMNS = {
    "week": ("wk", "round", "week no", "week number", "week #"),
    "manager": ("team", "name", "player", "manager name", "owner", "home", "home team"),
    "score": ("points", "pts", "total", "points for", "total score", "home score"),
    "opponent": ("opp", "vs", "versus", "opponent name", "away", "away team"),
    "opponent score": ("opp score", "opponent's score", "opponent points", "points against", "away score"),
    "third": (),
    "third score": (),
    "forfeit": (),
}
_ROLLS = {
    "bench": ("bench score", "rolloff"),
    "opponent bench": ("opp bench",),
    "single dice": ("single die",),
}
_REQUIRED = ("week", "manager")
_SUMS = re.compile(r"(?i)(grand )?(totals?|sum|average|mean):?")
_ONE_BOX = 3  # so few can be paired only one way
_BY_SCHEDULE = (
    "The table names no opponents, so the schedule pairs them, seated as they first appear; "
    "if they met otherwise, add an opponent column, or start the ledger with 'ledger new' first."
)
_SETTINGS = ("game", "league", "length", "first_to")


class ResultsTable:
    sets_length = True

    def __init__(self, reader: Reader, sheets: dict[str, tables.Sheet], path: Path) -> None:
        self.reader, self.sheets, self.path = reader, sheets, path
        league = sheets.get(fillin.LEAGUE)
        is_fill_in = league and league.rows and league.rows[0].cells[:2] == fillin.LEAGUE_COLUMNS
        self.league = SeasonFile(reader, _as_season_file(league), path) if league and is_fill_in else None
        self.rows: list[WeekRow] = []
        self.notes: list[Fault] = []

    def game(self) -> Scalar | None:
        return self.league.game() if self.league else None

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        found, side = self._tables(form), form.game.side
        for table in found:
            self.rows += self._in_weeks(table.records, side)
            unread = [heading for heading in table.unknown if re.search("(?i)score|opp|bench", heading)]
            if unread and table.records:
                self.notes.append(Fault(table.header.place, f"The column {listed(unread)} was not read."))
        if self.league:
            own = self.league.settings(form, None)
            return Settings(own.managers, places=own.places) if ledger else own
        if ledger:
            return Settings()
        if not self.rows and not self.reader.faults:
            self.reader.fault(
                found[0].header.place, f"The table has no rows; add one for each {side}'s score."
            )
        names, header = entrants(self.reader, self.rows, self.notes), found[0].header.place
        if len(names) > _ONE_BOX and not any("opponent" in row.cells for row in self.rows):
            self.notes.append(Fault(header, _BY_SCHEDULE))
        return Settings(names, places={"managers": header})

    def _in_weeks(self, records: list[tables.TableRow], side: str) -> Iterator[WeekRow]:
        """A row without a week is in the week above it. Totals and remarks are passed over, with a word."""
        above = ""
        for place, cells in records:
            label, name = cells.get("week", ""), cells.get("manager", "")
            above = label or above
            if cells.keys() == {"week"} and _is_week(label):
                continue
            if cells.keys() == {"week"} or _SUMS.fullmatch(label or name):
                self.notes.append(Fault(place, f"The row '{shortened(label or name)}' was not read."))
                continue
            with faults_at(self.reader, place):
                if not (above and name):
                    raise HuddleError(
                        f"This row has no {side if above else 'week'}; add it, or delete the row."
                    )
                yield WeekRow(week_of(plain_digits(above)), cells, place)

    def _tables(self, form: SeasonFormat[Any]) -> list[tables.FoundTable]:
        """Every sheet with scores: some keep a sheet a week."""
        columns = {**_COLUMNS, **(_ROLLS if Rolloff in form.game.entries else {}), **form.parts}
        sheets = list(self.sheets.values())
        for required in ((*_REQUIRED, "score"), (*_REQUIRED, *form.parts) if form.parts else None):
            if required and (found := tables.find_tables(sheets, columns, required)):
                return found
        raise tables.no_header(self.path, sheets, columns, (*_REQUIRED, "score"))

    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None:
        reading.notes += self.notes
        Rows(reading, tuple(form.parts), with_fixtures=self.league is None).read(self.rows)


def _is_week(text: str) -> bool:
    try:
        return bool(week_of(plain_digits(text)))
    except HuddleError:
        return False


def _as_season_file(sheet: tables.Sheet) -> Node:
    """The fill-in workbook's second sheet. A row that is neither a setting nor a rule has a name."""
    names: list[Node] = []
    rules: list[tuple[Node, Node]] = []
    settings: list[tuple[Node, Node]] = []
    for row in sheet.rows[1:]:
        key, value = row.cell(0), Scalar(row.cell(1), row.place)
        if key.startswith(fillin.RULE):
            rules.append((Scalar(key.removeprefix(fillin.RULE), row.place), value))
        elif key in _SETTINGS:
            settings.append((Scalar(key, row.place), value))
        else:
            names.append(value)
    place = sheet.rows[0].place
    settings.append((Scalar("managers", place), YamlList(tuple(names), place)))
    settings.append((Scalar("rules", place), YamlMap(tuple(rules), place)))
    return YamlMap(tuple(settings), place)
