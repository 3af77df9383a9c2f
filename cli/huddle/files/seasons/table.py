"""A results table, the fill-in workbook among them: its sheets, its columns and who plays."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from huddle.errors import Fault, Place
from huddle.files import tables
from huddle.files.seasons import fillin, outcomes, rounding, turnover, winners
from huddle.files.seasons.entrants import entrants, scoreless
from huddle.files.seasons.exported import Export, is_export
from huddle.files.seasons.format import SeasonFormat
from huddle.files.seasons.found import TableOptions
from huddle.files.seasons.layouts import Finder
from huddle.files.seasons.members import read_members
from huddle.files.seasons.reading import Reading
from huddle.files.seasons.rows import Origin, Rows, WeekRow, names_in
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.settings import Settings
from huddle.files.seasons.weeks import in_weeks
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.league.entries import Rolloff
from huddle.league.ledger import Ledger
from huddle.league.stage import FINAL, SEMIFINAL
from huddle.words import option

_ONE_BOX = 3  # so few can be paired only one way
_BY_SCHEDULE = (
    "The table names no opponents, so the schedule pairs them, seated as they first appear; "
    "if they met otherwise, add an opponent column, or start the ledger with 'ledger new' first."
)
_SETTINGS = ("game", "league", "length", "first_to")


class ResultsTable:
    sets_length = True

    def __init__(
        self,
        reader: Reader,
        sheets: dict[str, tables.Sheet],
        path: Path,
        options: TableOptions,
    ) -> None:
        self.reader, self.sheets, self.path, self.options = reader, sheets, path, options
        league = sheets.get(fillin.LEAGUE)
        is_ours = league and league.rows and league.rows[0].cells[:2] == fillin.LEAGUE_COLUMNS
        self.league = SeasonFile(reader, _as_season_file(league), path) if league and is_ours else None
        self.is_export = is_export(sheets)
        self.rows: list[WeekRow] = []
        self.labels: Mapping[str, str] = {}  # of the first table's columns, by role
        self.turns: list[turnover.MemberChange] = []
        self.notes: list[Fault] = []
        self.doubted: list[Fault] = []  # of the notes, those on names that may be nobody's

    def game(self) -> Scalar | None:
        return self.league.game() if self.league else None

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        header = self._exported(form, ledger) if self.is_export else self._kept(form, ledger)
        seated, (self.rows, self.turns) = self.rows, turnover.apart(self.rows)
        if self.league:
            own = self.league.settings(form, None)
            if not ledger:
                given = self.sheets[fillin.LEAGUE].rows
                self.turns[:0] = filter(None, map(turnover.in_setting, given))
                if not self.is_export:
                    self.notes.append(Fault(Place(str(self.path)), fillin.NOT_KEPT))
                    self.rows += filter(None, map(turnover.put_off_in, given))
            return Settings(own.managers, places=own.places) if ledger else own
        if ledger:
            return Settings()
        if not self.rows and not self.reader.faults:
            self.reader.fault(header, f"The table has no rows; add one for each {form.game.side}'s score.")
        gone = {turn.name.casefold() for turn in self.turns}
        names = entrants(self.reader, seated, self.notes, turnover.newcomers(self.turns), gone)
        self.doubted = list(scoreless(self.rows))
        self.notes += self.doubted
        self.notes += turnover.unexplained(self.rows, self.turns)
        if len(names) > _ONE_BOX and not any("opponent" in row.cells for row in self.rows):
            self.notes.append(Fault(header, _BY_SCHEDULE))
        return Settings(names, rules=self._ending(form), places={"managers": header})

    def _ending(self, form: SeasonFormat[Any]) -> dict[str, bool]:
        """The house rules that the table's last games call for."""
        finalists = {
            name.casefold() for row in self.rows if row.week == FINAL for name in names_in(row.cells)
        }
        semifinals = any(row.week == SEMIFINAL for row in self.rows)
        third = len(finalists) == 4 or any(row.is_for_third_place for row in self.rows)
        wanted = {"semifinals": semifinals, "third_place": semifinals and third}
        return {rule: True for rule, on in wanted.items() if on and rule in form.game.default_rules}

    def _exported(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Place:
        """Read the rows of the workbook that is sent round. Returns the place of its header."""
        header = self.sheets["Standings"].rows[0]
        if header.cell(1).casefold() != form.game.side:
            self.reader.fault(
                header.place,
                f"This is another game's workbook; import it into a new ledger, with {option('game')}.",
            )
            self.reader.check()
        export = Export(self.sheets, tuple(form.parts), self.reader)
        self.rows, self.notes = export.rows(), export.notes
        if not ledger:
            self.notes.append(Fault(Place(str(self.path)), export.not_kept(self.league is not None)))
        return header.place

    def _kept(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Place:
        """Read the rows of a table that somebody keeps. Returns the place of its header."""
        sheets, rolls_off = list(self.sheets.values()), Rolloff in form.game.entries
        if self.league and (results := self.sheets.get(fillin.RESULTS)):  # its other sheets only calculate
            top = [row.cells[:4] for row in results.rows[:1]]
            sheets = [sheet for sheet in sheets if [row.cells[:4] for row in sheet.rows[:1]] == top]
        known = ledger.season.names.values() if ledger else ()
        found = Finder(form.parts, rolls_off, self.options, known).find(sheets, self.path)
        for table in (outcomes.spelled_out(each, self.reader) for each in found):
            winners.give_high_scores(table, self.reader)
            self.notes += table.notes
            rows = in_weeks(table, form.game.side, self.reader, self.notes)
            self.rows += outcomes.by_matchup(rows, self.notes)
        if self.options.round:
            self.rows = list(rounding.rounded(self.rows, self.notes))
        if fault := rounding.unrounded(self.rows):
            self.reader.fault(fault.place, fault.text)
            self.reader.check()
        if not self.league:
            self.rows = outcomes.without_zeros(self.rows, rolls_off, self.notes)
        for fault in winners.contrary_winners(self.rows):
            self.reader.fault(fault.place, fault.text)
        self.labels = found[0].labels
        return found[0].place

    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None:
        reading.notes += dict.fromkeys(self.notes)
        read_members(reading, turnover.as_members(self.turns, Place(str(self.path))))
        if fault := winners.contrary_to_schedule(self.rows, reading.season, self.labels):
            self.reader.fault(fault.place, fault.text)
        origin: Origin = "export" if self.is_export else "fill-in" if self.league else "own"
        final_first = sorted(self.rows, key=lambda row: row.is_for_third_place)
        Rows(reading, tuple(form.parts), origin).read(final_first)
        if self.reader.faults:  # such a name, or a wrong guess at the encoding, may be their cause
            self.reader.faults += self.doubted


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
        elif not (turnover.in_setting(row) or turnover.put_off_in(row)):
            names.append(value)
    place = sheet.rows[0].place
    settings.append((Scalar("managers", place), YamlList(tuple(names), place)))
    settings.append((Scalar("rules", place), YamlMap(tuple(rules), place)))
    return YamlMap(tuple(settings), place)
