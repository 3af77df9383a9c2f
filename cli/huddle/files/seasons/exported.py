"""Reading back our own workbooks: the one that is sent round, and the one to fill in.

Only changes are imported. A cell is skipped if it still has the value that we wrote and the ledger has ever
had that value, so an old workbook does not undo a later correction. A new ledger gets the season embedded in
the workbook, plus the edits. Workbooks of releases 1 and 2 embed only their settings, or nothing.

Those settings are on the sheet League, which release 1's export lacks. It has a row for each name, setting
and rule, for each change of members (`from week 3: Eve`, `joins`) and for each game put off
(`in week 2: Ana`, `postponed against Ben`).
"""

import base64
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from msgspec.structs import replace

from huddle.errors import BadFile, Fault, Place
from huddle.files.columns import Answers, answer, ask
from huddle.files.seasons.fillin import AS_WRITTEN, RESULTS, SEASON_FILE, cells_of, results
from huddle.files.seasons.headings import stage_of
from huddle.files.seasons.reading import Reading, SeasonFormat, faults_at
from huddle.files.seasons.rows import WeekRow, one_or_two, points_in, read_own_rows
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.settings import Settings
from huddle.files.sheets import Sheet
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap, parse_yaml
from huddle.league.entries import Cancel, Matchups, PutOff, Result, Rolloff
from huddle.league.importing import FileEntry
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage
from huddle.reports.table import Cell

_SIDES = (("manager", "score"), ("opponent", "opponent score"), ("third", "third score"))
_ROLLOFF = ("bench", "single dice")
_SUMMARY_COLUMNS = ("score", "forfeit", *_ROLLOFF)  # the columns that identify a result, without its slots
_IMPORTED_COLUMNS = (
    "week",
    "manager",
    "opponent",
    "opponent score",
    "third",
    "third score",
    *_SUMMARY_COLUMNS,
)
_PUT_OFF = ("postponed", "cancelled")
_SETTINGS = ("game", "league", "length", "first_to")
_OLD_GAME = re.compile(r"in week (\w+): (.+)")

Sheets = Mapping[str, Sheet]
Cells = dict[str, str]  # a row's values, by the role of their column
Key = tuple[Stage, Hashable]  # a week, and a seat (or the name itself, if no seat has it)


class ScoreCell(NamedTuple):
    """One occurrence of a side's score in an exported workbook, which has each score in several places."""

    score: str
    place: Place
    slots: Cells  # the slots' scores, if `score` is their sum


def own_workbook(sheets: Sheets, path: Path, answers: Answers) -> "OwnWorkbook | None":
    """Return an importer for the workbook if Huddle Kit wrote it, or else None."""
    is_export = _starts_with(sheets, "Log", "ID") and _starts_with(sheets, "Standings", "Rank")
    if not (is_export or SEASON_FILE in sheets or _starts_with(sheets, "League", "Setting", "Value")):
        return None
    if not _starts_with(sheets, RESULTS, "Week"):
        _refuse(Place(str(path)), f"The sheet {RESULTS} must start with its row of headings; put it back.")
    return OwnWorkbook(sheets, path, answers)


def _starts_with(sheets: Sheets, name: str, *headings: str) -> bool:
    return name in sheets and any(row.cells[: len(headings)] == headings for row in sheets[name].rows[:1])


def _refuse(place: Place, text: str) -> NoReturn:
    raise BadFile([Fault(place, text)])


class OwnWorkbook:
    """The importer for a workbook that Huddle Kit wrote."""

    sets_length = True  # rows for more weeks make the season longer

    def __init__(self, sheets: Sheets, path: Path, answers: Answers) -> None:
        self.sheets, self.path, self.answers, self.reader = sheets, path, answers, Reader()
        self.header, self.embedded = sheets[RESULTS].rows[0], sheets.get(SEASON_FILE)
        self.starts_ledger = False
        root = _embedded_season(self.embedded, path) if self.embedded else _old_settings(sheets)
        self.season_file = SeasonFile(self.reader, root, path)

    def game(self) -> Scalar | None:
        return self.season_file.game()

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        """Return the workbook's settings for a new ledger, or only its names for an existing one."""
        if self.header.cell(1).casefold() != form.game.side:
            _refuse(self.header.place, f"This is not a workbook of {form.game.title}.")
        if ledger and self.embedded:
            league, season = self.embedded.rows[0].cell(1), self.embedded.rows[0].cell(2)
            if league == f"league {ledger.setup.league_id}" and season != f"season {ledger.setup.season_id}":
                text = "This workbook is of another season of this league; open that season first."
                _refuse(Place(str(self.path)), text)
        self.starts_ledger = ledger is None
        own = self.season_file.settings(form, None)
        return own if self.starts_ledger else Settings(own.managers, places=own.places)

    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None:
        """Add the workbook's entries to `reading`: its embedded season if needed, and then its edits."""
        ledger, is_export = reading.ledger, self.header.cell(2) == "Score"
        if self.starts_ledger:
            self.season_file.read(reading, form)
        edits = Reading(self.reader, _with_entries(ledger, reading))
        workbook = _Workbook(self.sheets, edits, tuple(form.parts))
        rows = workbook.exported_rows() if is_export else workbook.filled_in_rows()
        lacks_season = self.starts_ledger and not self.embedded
        if lacks_season and not is_export:
            rows += _old_games_put_off(self.sheets)
            if "draft" in form.keys and not self.answers.assumes("scores-only"):
                raise ask(
                    Place(str(self.path)),
                    "This workbook is from an earlier release, and holds no cards or tokens. For the true "
                    "balances, bring in the league's ledger or its exported workbook instead.",
                    answer("Start from its scores alone", "assume", "scores-only"),
                )
        read_own_rows(edits, workbook.changes_in(rows), form.parts)
        reading.entries[:] = _corrected(reading.entries, edits.entries)
        reading.notes += edits.notes
        if lacks_season and is_export and not self.reader.faults:
            self._settle_tokens(reading, form, _with_entries(ledger, reading))

    def _settle_tokens(self, reading: Reading[Any], form: SeasonFormat[Any], ledger: Ledger[Any]) -> None:
        """Give a new ledger the balances of an old export, which lacks the picks and moves behind them."""
        standings, log, wanted = self.sheets["Standings"], self.sheets["Log"].records(), {}
        for _, values in standings.records():
            seat = reading.names.get(values.get("manager", ""))
            if seat and re.fullmatch(r"-?\d{1,4}", values.get("tokens", "")):
                wanted[seat] = int(values["tokens"])
        entries = form.balancing(ledger.season, wanted)
        if entries and not any("week" in values or values.get("kind") == "start" for _, values in log):
            _refuse(standings.place, "This workbook is from the draft, and lacks its picks; export it again.")
        for entry in entries:
            reading.add(entry, standings.place)


def _with_entries(ledger: Ledger[Any], reading: Reading[Any]) -> Ledger[Any]:
    return ledger.supposing([item.entry for item in reading.entries]) if reading.entries else ledger


def _embedded_season(sheet: Sheet, path: Path) -> Node:
    try:
        text = base64.b64decode("".join(row.cell(0) for row in sheet.rows[1:]), validate=True).decode()
    except ValueError:
        text = ""
    if not text:
        _refuse(sheet.place, "This hidden sheet was changed; make the workbook again.")
    return parse_yaml(text, f"{path} (its season)")


def _corrected(embedded: Sequence[FileEntry], edits: Sequence[FileEntry]) -> list[FileEntry]:
    """Merge the edits into the embedded entries. Those are forced, so that no edit invalidates them."""
    by_subject = {item.entry.subject: item for item in edits}
    kept = []
    for item in embedded:
        edit = by_subject.pop(item.entry.subject, None) if item.entry.subject is not None else None
        if edit and isinstance(edit.entry, Matchups) and isinstance(item.entry, Matchups):
            others = tuple(box for box in item.entry.boxes if set(box).isdisjoint(edit.entry.seats))
            edit = FileEntry(replace(edit.entry, boxes=others + edit.entry.boxes), edit.place)
        if edits and not item.entry.force:
            item = item._replace(entry=replace(item.entry, force=True), conflict=True)
        kept.append(edit or item)
    return kept + [item for item in edits if item.entry.subject is None or item.entry.subject in by_subject]


class _Workbook:
    """A workbook's rows, one for each side of a game, compared with the rows that we wrote into it."""

    def __init__(self, sheets: Sheets, reading: Reading[Any], parts: tuple[str, ...]) -> None:
        self.sheets, self.reading, self.parts = sheets, reading, parts
        self.result_columns = ("score", *parts, "forfeit")
        written = self._rows(sheets[AS_WRITTEN]) if AS_WRITTEN in sheets else self._rows_at_export()
        self.written = {self._key(week, cells.get("manager", "")): cells for week, cells, _ in written}

    def _rows_at_export(self) -> Iterator[WeekRow]:
        """The rows that an old workbook was written with: the ledger's, up to its Log's last entry."""
        ledger, log = self.reading.ledger, self.sheets["Log"].records() if "Log" in self.sheets else []
        logged = [tuple(map(values.get, ("id", "kind", "time"))) for _, values in log]
        last = max(logged, key=lambda entry: _number(entry[0]), default=None)
        for number, line in enumerate(ledger.lines, 1):
            if last == (str(line.entries[-1].id), line.entries[-1].kind, line.time[:16].replace("T", " ")):
                ledger = Ledger(ledger.game, ledger.setup, ledger.lines[:number])
        table = results(ledger, self.parts)
        for row in table.rows:
            cells = self._cells({column.name: cell for column, cell in zip(table.columns, row, strict=True)})
            if week := stage_of(cells["week"]):
                yield WeekRow(week, cells, Place(""))

    def _key(self, week: Stage, name: str) -> Key:
        return week, self.reading.names.get(name) or name

    def _column(self, heading: str) -> str:
        """Return a heading's role: a slot's name as the game spells it, `manager`, or the lower case."""
        known = {part.lower(): part for part in self.parts} | {self.reading.game.side: "manager"}
        return known.get(heading.lower(), heading.lower())

    def _cells(self, values: Mapping[str, Cell]) -> Cells:
        return {self._column(key): str(value) for key, value in values.items() if value not in (None, "")}

    def _rows(self, sheet: Sheet | None) -> Iterator[WeekRow]:
        """Yield the rows that name a manager. A row without a week takes that of the row above."""
        if sheet is None or not sheet.rows:
            return
        week, header = None, sheet.rows[0]
        for row, (place, values) in zip(sheet.rows[1:], sheet.records(), strict=True):
            for index, heading in enumerate(header.cells):
                problem = row.problem(index)
                if problem and self._column(heading) in (*_IMPORTED_COLUMNS, *self.parts):
                    self.reading.reader.fault(place, problem)
            cells = self._cells(values)
            week = stage_of(cells["week"]) if "week" in cells else week
            if week and "manager" in cells:
                yield WeekRow(week, cells, place)
            elif _only(cells, (*self.result_columns, "bench")):
                lacking = "name" if week else "week, such as 3 or final"
                self.reading.reader.fault(place, f"This row has a result, and needs its {lacking}.")

    def filled_in_rows(self) -> list[WeekRow]:
        """The rows of the fill-in sheet, and of any copy of it."""
        headings = self.sheets[RESULTS].rows[0].cells[:4]
        copies = [name for name in self.sheets if _starts_with(self.sheets, name, *headings)]
        return [row for name in copies if name != AS_WRITTEN for row in self._rows(self.sheets[name])]

    def exported_rows(self) -> list[WeekRow]:
        """The rows of Results, Scores and Tiebreaks. A score is in several places, and any may be edited."""
        rows: dict[Key, WeekRow] = {}
        scores: dict[Key, list[ScoreCell]] = defaultdict(list)
        for week, cells, place in self._rows(self.sheets[RESULTS]):
            sides = {cells[name]: cells.get(score, "") for name, score in _SIDES if name in cells}
            note = cells.get("note", "").lower()
            put_off = note if note in _PUT_OFF and not any(sides.values()) else ""
            if len(sides) < 2:  # a bye
                continue
            for name in sides:
                others = [other for other in sides if other != name]
                opponent = {"opponent": others[0]} if len(others) == 1 else {}
                rows[self._key(week, name)] = WeekRow(week, {"manager": name, **opponent}, place)
                scores[self._key(week, name)].append(ScoreCell(sides[name] or put_off, place, {}))
        for week, cells, place in self._rows(self.sheets.get("Scores")):
            key, slots = self._key(week, cells["manager"]), _only(cells, self.parts)
            rows.setdefault(key, WeekRow(week, {"manager": cells["manager"]}, place))
            if cells.get("result") == "Forfeit":
                rows[key].cells["forfeit"] = "yes"
            scores[key].append(ScoreCell(cells.get("score", ""), place, {}))
            with faults_at(self.reading.reader, place):
                total = sum(points_in(text, "the score at a slot") for text in slots.values())
                scores[key].append(ScoreCell(str(total) if slots else "", place, slots))
            if "opponent" in cells:  # among three, the opponent's score is the better one's
                keys = [self._key(week, n) for n in one_or_two(cells["opponent"], self.reading.names.get)]
                best = max(keys, key=lambda other: self._score_written(other, scores[other]))
                scores[best].append(ScoreCell(cells.get("opponent score", ""), place, {}))
        rolloffs = (row for row in self._rows(self.sheets.get("Tiebreaks")) if "bench" in row.cells)
        return [*(self._with_score(key, row, scores[key]) for key, row in rows.items()), *rolloffs]

    def _score_written(self, key: Key, occurrences: Sequence[ScoreCell]) -> int:
        first_found = next((each.score for each in occurrences), "")
        return _number(self.written.get(key, {}).get("score") or first_found)

    def _with_score(self, key: Key, row: WeekRow, occurrences: Sequence[ScoreCell]) -> WeekRow:
        """Add a score to the row: the edited one, if any occurrence was edited. Edits must agree."""
        filled, name = [each for each in occurrences if each.score], row.cells["manager"]
        if not filled:
            return row
        edited = [each for each in filled if each.score != self.written.get(key, {}).get("score")]
        score, place, _ = (edited or filled)[0]
        if other := next((each for each in edited if each.score != score), None):
            differ = f"In {row.week.name} {name} has {other.score} here, but {score} at {place}"
            self.reading.reader.fault(other.place, f"{differ}; make them agree.")
        cells = _only(row.cells, ("manager", "opponent")) | {"score": score}
        for each in filled:
            if each.score == score:
                cells |= each.slots
            elif each.slots:
                lost = f"{name}'s slots in {row.week.name} no longer add up to the score, and were left out."
                self.reading.notes.append(Fault(each.place, lost))
        return WeekRow(row.week, cells, place)

    def changes_in(self, rows: Iterable[WeekRow]) -> Iterator[WeekRow]:
        """Yield the rows that have changes, without the unedited values that the ledger has ever had."""
        recorded = self._ever_recorded()
        for week, cells, place in rows:
            key = self._key(week, cells["manager"])
            written = self.written.get(key, {})
            changes: Cells = {}
            for columns in (self.result_columns, _ROLLOFF):
                given = _only(cells, columns)
                is_as_written = given == _only(written, columns) or given.get("score") in _PUT_OFF
                if not (is_as_written and _only(given, _SUMMARY_COLUMNS) in recorded[key]):
                    changes |= given
            if (
                "outcome" in written and changes.get("score") == written["score"]
            ):  # a level game's named winner
                changes["outcome"] = written["outcome"]
            if self._sets_pairing(key, cells, has_first_result=bool(changes and not recorded[key])):
                changes["opponent"] = cells["opponent"]
            if changes:
                if changes.get("score", "").lower() in _PUT_OFF:
                    changes["status"] = changes.pop("score").lower()
                yield WeekRow(week, {"manager": cells["manager"], **changes}, place)

    def _sets_pairing(self, key: Key, cells: Cells, has_first_result: bool) -> bool:
        """Whether to import the opponent: if edited, or with a first result in a regular week."""
        week, opponent = key[0], cells.get("opponent")
        if opponent is None:
            return False
        if key not in self.written:  # a row that was added, or an old workbook that starts a ledger
            return has_first_result or (week.is_regular and not self.reading.season.scores())
        is_edited = self._key(week, opponent) != self._key(week, self.written[key].get("opponent", opponent))
        return is_edited or (has_first_result and week.is_regular)

    def _ever_recorded(self) -> dict[Key, list[Cells]]:
        """Every result, roll-off and postponement that the ledger has had, in force or not."""
        recorded: dict[Key, list[Cells]] = defaultdict(list)
        for entry in self.reading.ledger.entries.values():
            if isinstance(entry, Result | Rolloff):
                recorded[entry.week, entry.manager].append(
                    _only(self._cells(cells_of(entry)), _SUMMARY_COLUMNS)
                )
            elif isinstance(entry, PutOff):
                match = self.reading.season.match_of(entry.week, entry.manager)
                word = "cancelled" if isinstance(entry, Cancel) else "postponed"
                for seat in match.sides if match else entry.seats:
                    recorded[entry.week, seat].append({"score": word})
        return recorded


def _only(cells: Mapping[str, str], columns: Iterable[str]) -> Cells:
    return {column: cells[column] for column in columns if column in cells}


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() else -1


def _old_settings(sheets: Sheets) -> Node:
    """An old workbook's league without its games, as a season file."""
    top = sheets[RESULTS].rows[0].place
    settings, rules = dict[str, Node](), dict[str, Node]()
    names, members = list[Node](), list[Node]()
    for key, text, place in _old_rows(sheets):
        if key.startswith("rule "):
            rules[key.removeprefix("rule ")] = Scalar(text, place)
        elif key in _SETTINGS:
            settings[key] = Scalar(text, place)
        elif change := re.fullmatch(r"from (?:week )?(\w+): (.+)", key):
            keys = {text.removesuffix("s"): change[2], "week": change[1]}  # `joins` or `leaves`
            if text not in ("joins", "leaves"):
                keys = {"handover": change[2], "week": change[1], "to": text.removeprefix("hands over to ")}
            members.append(YamlMap.of({name: Scalar(value, place) for name, value in keys.items()}, place))
        elif not _OLD_GAME.fullmatch(key):
            names.append(Scalar(text, place))
    if not names:  # the sheet Tokens has them in seat order
        sheet, column = (sheets["Tokens"], 0) if "Tokens" in sheets else (sheets["Standings"], 1)
        seated = dict.fromkeys(row.cell(column) for row in sheet.rows[1:])
        names = [Scalar(name, top) for name in seated if name]
    lists = {"managers": YamlList(tuple(names), top), "members": YamlList(tuple(members), top)}
    return YamlMap.of({**settings, **lists, "rules": YamlMap.of(rules, top)}, top)


def _old_games_put_off(sheets: Sheets) -> Iterator[WeekRow]:
    for key, text, place in _old_rows(sheets):
        game = _OLD_GAME.fullmatch(key)
        week = stage_of(game[1]) if game else None
        if game and week:
            state, _, others = text.partition(" against ")
            yield WeekRow(week, {"manager": game[2], "opponent": others, "score": state}, place)


def _old_rows(sheets: Sheets) -> list[tuple[str, str, Place]]:
    """Each setting on the sheet League, with its value and place."""
    rows = sheets["League"].rows[1:] if _starts_with(sheets, "League", "Setting", "Value") else []
    return [(row.cell(0), row.cell(1), row.place) for row in rows]
