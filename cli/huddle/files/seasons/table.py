"""A results table, the fill-in workbook among them: its sheets, its columns and who plays."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from huddle.errors import Fault, Place
from huddle.files import tables
from huddle.files.seasons import outcomes, rounding, turnover, winners
from huddle.files.seasons.entrants import entrants, scoreless
from huddle.files.seasons.format import SeasonFormat
from huddle.files.seasons.found import TableOptions
from huddle.files.seasons.layouts import Finder
from huddle.files.seasons.members import read_members
from huddle.files.seasons.reading import Reading
from huddle.files.seasons.rows import Rows, WeekRow, names_in
from huddle.files.seasons.settings import Settings
from huddle.files.seasons.weeks import in_weeks
from huddle.files.yamlnodes import Reader, Scalar
from huddle.league.entries import Rolloff
from huddle.league.ledger import Ledger
from huddle.league.stage import FINAL, SEMIFINAL

_ONE_BOX = 3  # so few can be paired only one way
_BY_SCHEDULE = (
    "The table names no opponents, so the schedule pairs them, seated as they first appear; "
    "if they met otherwise, add an opponent column, or start the ledger with 'ledger new' first."
)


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
        self.rows: list[WeekRow] = []
        self.labels: Mapping[str, str] = {}  # of the first table's columns, by role
        self.turns: list[turnover.MemberChange] = []
        self.notes: list[Fault] = []
        self.doubted: list[Fault] = []  # of the notes, those on names that may be nobody's

    def game(self) -> Scalar | None:
        return None

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        header = self._kept(form, ledger)
        seated, (self.rows, self.turns) = self.rows, turnover.apart(self.rows)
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

    def _kept(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Place:
        """Read the rows of a table that somebody keeps. Returns the place of its header."""
        sheets, rolls_off = list(self.sheets.values()), Rolloff in form.game.entries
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
        final_first = sorted(self.rows, key=lambda row: row.is_for_third_place)
        Rows(reading, tuple(form.parts), "own").read(final_first)
        if self.reader.faults:  # such a name, or a wrong guess at the encoding, may be their cause
            self.reader.faults += self.doubted
