"""Reading back our own workbooks: the one that is sent round, and the one to fill in.

Only news is taken from them. A cell that is as it was written, and that the ledger has held, is no news: so a
correction made since then stands. A ledger that a workbook starts is the season that the workbook carries,
with its edits. Workbooks of releases 1 and 2 carry only their settings, or nothing.

Those settings are on the sheet League, which release 1's export lacks. It has a row for each name, setting
and rule, for each change of members (`from week 3: Eve`, `joins`) and for each game put off
(`in week 2: Ana`, `postponed against Ben`).
"""

import base64
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from huddle.errors import BadFile, Fault, Place
from huddle.files.columns import Answers, answer, ask
from huddle.files.seasons import fillin
from huddle.files.seasons.fillin import RESULTS
from huddle.files.seasons.headings import stage_of
from huddle.files.seasons.reading import Reading, SeasonFormat, faults_at
from huddle.files.seasons.rows import Rows, WeekRow, one_or_two, points_in
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.settings import Settings
from huddle.files.sheets import Sheet, SheetRow
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap, parse_yaml
from huddle.league.entries import Matchups, PutOff, Result, Rolloff
from huddle.league.importing import FileEntry
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage
from huddle.reports.table import Cell

_SIDES = (("manager", "score"), ("opponent", "opponent score"), ("third", "third score"))
_ROLLOFF = ("bench", "single dice")
_SUMMED_UP = ("score", "forfeit", *_ROLLOFF)  # an entry, without its slots
_READ = ("week", "manager", "opponent", "opponent score", "third", "third score", *_SUMMED_UP)
_PUT_OFF = {"postponed": "postpone", "cancelled": "cancel"}  # with their kinds of entry

Cells = dict[str, str]  # by column, as `Rows` takes them
Key = tuple[Stage, Hashable]  # a week, and a seat or else a name that is nobody's


def own_workbook(sheets: Mapping[str, Sheet], path: Path, answers: Answers) -> "OwnWorkbook | None":
    """The workbook as something to import, if we wrote it."""
    first = {name: sheet.rows[0].cells for name, sheet in sheets.items() if sheet.rows}
    is_export = first.get("Log", ())[:1] == ("ID",) and first.get("Standings", ())[:1] == ("Rank",)
    if is_export or fillin.SEASON_FILE in sheets or has_settings(sheets):
        if first.get(fillin.RESULTS, ())[:1] != ("Week",):
            text = f"The sheet {fillin.RESULTS} must start with its row of headings; put it back."
            raise BadFile([Fault(Place(str(path)), text)])
        return OwnWorkbook(sheets, path, answers, is_export=first[fillin.RESULTS][2:3] == ("Score",))
    return None


class OwnWorkbook:
    sets_length = True  # rows for more weeks make the season longer

    def __init__(self, sheets: Mapping[str, Sheet], path: Path, answers: Answers, is_export: bool) -> None:
        self.answers = answers
        self.sheets, self.path, self.is_export, self.reader = sheets, path, is_export, Reader()
        self.is_old, self.starts_ledger = fillin.SEASON_FILE not in sheets, False
        root = season_file(sheets) if self.is_old else parse_yaml(self._carried(), f"{path} (its season)")
        self.season_file = SeasonFile(self.reader, root, path)

    def _carried(self) -> str:
        sheet = self.sheets[fillin.SEASON_FILE]
        try:
            return base64.b64decode("".join(row.cell(0) for row in sheet.rows[1:]), validate=True).decode()
        except ValueError:
            raise BadFile(
                [Fault(sheet.place, "This hidden sheet was changed; make the workbook again.")]
            ) from None

    def game(self) -> Scalar | None:
        return self.season_file.game()

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        """A ledger that exists keeps its own, and only its names are compared."""
        header = self.sheets[fillin.RESULTS].rows[0]
        if header.cell(1).casefold() != form.game.side:
            raise BadFile([Fault(header.place, f"This is not a workbook of {form.game.title}.")])
        if ledger and not self.is_old:
            _, league, season = (self.sheets[fillin.SEASON_FILE].rows[0].cell(column) for column in range(3))
            if league == f"league {ledger.setup.league_id}" and season != f"season {ledger.setup.season_id}":
                text = "This workbook is of another season of this league; open that season first."
                raise BadFile([Fault(Place(str(self.path)), text)])
        self.starts_ledger, own = ledger is None, self.season_file.settings(form, None)
        return own if self.starts_ledger else Settings(own.managers, places=own.places)

    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None:
        ledger = empty = reading.ledger
        if self.starts_ledger:
            self.season_file.read(reading, form)
            ledger = empty.supposing([item.entry for item in reading.entries]) if reading.entries else empty
        edits = Reading(self.reader, ledger)
        workbook = _Workbook(self.sheets, edits, tuple(form.parts))
        rows = workbook.exported_rows() if self.is_export else list(workbook.filled_in_rows())
        if self.starts_ledger and self.is_old and not self.is_export:
            rows += games_put_off(self.sheets)
            if "draft" in form.keys and not self.answers.assumes("scores-only"):
                raise ask(
                    Place(str(self.path)),
                    "This workbook is from an earlier release, and holds no cards or tokens. For the true "
                    "balances, bring in the league's ledger or its exported workbook instead.",
                    answer("Start from its scores alone", "assume", "scores-only"),
                )
        Rows(edits, tuple(form.parts)).read(workbook.news_in(rows))
        reading.entries[:] = _corrected(reading.entries, edits.entries)
        reading.notes += edits.notes
        if self.starts_ledger and self.is_old and self.is_export and not self.reader.faults:
            settle_tokens(self.sheets, reading, form, empty)


def _corrected(carried: Sequence[FileEntry], edits: Sequence[FileEntry]) -> list[FileEntry]:
    """The carried season with the edits in it. As after any correction, what was played stays played."""
    by_subject = {item.entry.subject: item for item in edits}
    kept = []
    for item in carried:
        edit = by_subject.pop(item.entry.subject, None) if item.entry.subject is not None else None
        if edit and isinstance(edit.entry, Matchups) and isinstance(item.entry, Matchups):
            others = tuple(box for box in item.entry.boxes if set(box).isdisjoint(edit.entry.seats))
            edit = FileEntry(replace(edit.entry, boxes=others + edit.entry.boxes), edit.place)
        if edits and not item.entry.force:
            item = item._replace(entry=replace(item.entry, force=True), conflict=True)
        kept.append(edit or item)
    return [
        *kept,
        *(item for item in edits if item.entry.subject is None or item.entry.subject in by_subject),
    ]


class _Workbook:
    """A workbook's rows, one for each side of a game, beside those that it was written with."""

    def __init__(self, sheets: Mapping[str, Sheet], reading: Reading[Any], parts: tuple[str, ...]) -> None:
        self.sheets, self.reading, self.parts = sheets, reading, parts
        self.result_columns = ("score", *parts, "forfeit")
        if fillin.AS_WRITTEN in sheets:
            written = list(self._rows(sheets[fillin.AS_WRITTEN]))
        else:
            table = fillin.results(as_exported(sheets, reading.ledger), parts)
            headings = [column.name for column in table.columns]
            all_cells = (self._cells(dict(zip(headings, row, strict=True))) for row in table.rows)
            written = [
                WeekRow(week, cells, Place("")) for cells in all_cells if (week := stage_of(cells["week"]))
            ]
        self.written = {self._key(week, cells.get("manager", "")): cells for week, cells, _ in written}

    def _key(self, week: Stage, name: str) -> Key:
        return week, self.reading.names.get(name) or name

    def _column(self, heading: str) -> str:
        """A column's name for `Rows`: a slot's as the game spells it, and the others in lower case."""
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
            for index, problem in row.problems.items():
                if self._column(header.cell(index)) in (*_READ, *self.parts):
                    self.reading.reader.fault(place, problem)
            cells = self._cells(values)
            week = stage_of(cells["week"]) if "week" in cells else week
            if week and "manager" in cells:
                yield WeekRow(week, cells, place)
            elif _only(cells, (*self.result_columns, "bench")):
                lacking = "name" if week else "week, such as 3 or final"
                self.reading.reader.fault(place, f"This row has a result, and needs its {lacking}.")

    def filled_in_rows(self) -> Iterator[WeekRow]:
        """Yield the rows of the fill-in sheet, and of any copy of it."""
        headings = self.sheets[fillin.RESULTS].rows[0].cells[:4]
        for name, sheet in self.sheets.items():
            if name != fillin.AS_WRITTEN and sheet.rows and sheet.rows[0].cells[:4] == headings:
                yield from self._rows(sheet)

    def exported_rows(self) -> list[WeekRow]:
        """The rows of Results, Scores and Tiebreaks. A score is in several places, and any may be edited."""
        rows: dict[Key, WeekRow] = {}
        said: dict[Key, list[tuple[str, Place]]] = defaultdict(list)
        for week, cells, place in self._rows(self.sheets[fillin.RESULTS]):
            sides = {cells[name]: cells.get(score, "") for name, score in _SIDES if name in cells}
            put_off = cells.get("note", "").lower() if cells.get("note", "").lower() in _PUT_OFF else ""
            if len(sides) > 1:
                for name, score in sides.items():
                    others = [other for other in sides if other != name]
                    opponent = {"opponent": others[0]} if len(others) == 1 else {}
                    rows[self._key(week, name)] = WeekRow(week, {"manager": name, **opponent}, place)
                    said[self._key(week, name)].append(
                        (score or ("" if any(sides.values()) else put_off), place)
                    )
        slots = self._add_scores_sheet(rows, said)
        for key, row in rows.items():
            rows[key] = self._with_score(row, key, said[key], slots.get(key))
        rolloffs = (row for row in self._rows(self.sheets.get("Tiebreaks")) if "bench" in row.cells)
        return [*rows.values(), *rolloffs]

    def _add_scores_sheet(
        self, rows: dict[Key, WeekRow], said: dict[Key, list[tuple[str, Place]]]
    ) -> dict[Key, WeekRow]:
        """Note the places of each score on the sheet Scores, and its forfeits. Returns the rows' slots."""
        slots = {}
        for week, cells, place in self._rows(self.sheets.get("Scores")):
            key = self._key(week, cells["manager"])
            row = rows.setdefault(key, WeekRow(week, {"manager": cells["manager"]}, place))
            if cells.get("result") == "Forfeit":
                rows[key] = row._replace(cells={**row.cells, "forfeit": "yes"})
            said[key].append((cells.get("score", ""), place))
            if parts := {part: cells[part] for part in self.parts if part in cells}:
                with faults_at(self.reading.reader, place):
                    total = sum(points_in(text, "the score at a slot") for text in parts.values())
                    said[key].append((str(total), place))
                    slots[key] = WeekRow(week, {"score": str(total), **parts}, place)
            if "opponent" in cells:  # among three, the opponent's score is the better one's
                others = [
                    self._key(week, name) for name in one_or_two(cells["opponent"], self.reading.names.get)
                ]
                best = max(others, key=lambda other: self._first_score(other, said[other]))
                said[best].append((cells.get("opponent score", ""), place))
        return slots

    def _first_score(self, key: Key, places: Sequence[tuple[str, Place]]) -> int:
        text = self.written.get(key, {}).get("score") or next((text for text, _ in places), "")
        return int(text) if text.isdecimal() else -1

    def _with_score(
        self, row: WeekRow, key: Key, places: Sequence[tuple[str, Place]], slots: WeekRow | None
    ) -> WeekRow:
        """The score that was edited in any of its places, or else the one that they all have."""
        filled = [(text, place) for text, place in places if text]
        written = self.written.get(key, {}).get("score")
        if not filled:
            return row
        (score, place), *others = [each for each in filled if each[0] != written] or filled
        if other := next((other for other in others if other[0] != score), None):
            text, where = other
            differ = f"In {row.week.name} {row.cells['manager']} has {text} here, but {score} at {place}"
            self.reading.reader.fault(where, f"{differ}; make them agree.")
        if slots and slots.cells["score"] != score:
            whose = f"{row.cells['manager']}'s slots in {row.week.name}"
            lost = f"{whose} no longer add up to the score, and were left out."
            self.reading.notes.append(Fault(slots.place, lost))
            slots = None
        cells = {name: text for name, text in row.cells.items() if name != "forfeit"}
        return WeekRow(row.week, {**cells, "score": score, **(slots.cells if slots else {})}, place)

    def news_in(self, rows: Iterable[WeekRow]) -> Iterator[WeekRow]:
        """The rows without what we wrote into them, if the ledger has it or has had it."""
        held = self._ever_held()
        for week, cells, place in rows:
            key = self._key(week, cells["manager"])
            written = self.written.get(key, {})
            news: Cells = {}
            for columns in (self.result_columns, _ROLLOFF):
                given = _only(cells, columns)
                is_as_written = given == _only(written, columns) or given.get("score") in _PUT_OFF
                if not (is_as_written and _only(given, _SUMMED_UP) in held[key]):
                    news |= given
            if "outcome" in written and news.get("score") == written["score"]:  # a level game's named winner
                news["outcome"] = written["outcome"]
            if "opponent" in cells and self._tells_pairing(
                key, cells["opponent"], bool(news and not held[key])
            ):
                news["opponent"] = cells["opponent"]
            if news:
                if news.get("score", "").lower() in _PUT_OFF:
                    news["status"] = news.pop("score").lower()
                yield WeekRow(week, {"manager": cells["manager"], **news}, place)

    def _tells_pairing(self, key: Key, opponent: str, has_first_result: bool) -> bool:
        """An opponent counts if it was edited, or comes with a first result. A bracket pairs itself."""
        week, written = key[0], self.written.get(key)
        if (
            written is None
        ):  # a workbook of an earlier release, which starts a ledger, or a row that was added
            return has_first_result or (week.is_regular and not self.reading.season.scores())
        is_edited = self._key(week, opponent) != self._key(week, written.get("opponent", opponent))
        return is_edited or (has_first_result and week.is_regular)

    def _ever_held(self) -> dict[Key, list[Cells]]:
        """Every result, roll-off and postponement that the ledger has had, in force or not."""
        held: dict[Key, list[Cells]] = defaultdict(list)
        for entry in self.reading.ledger.entries.values():
            if isinstance(entry, Result | Rolloff):
                cells = self._cells(fillin.cells_of(entry))
                held[entry.week, entry.manager].append(_only(cells, _SUMMED_UP))
            elif isinstance(entry, PutOff):
                match = self.reading.season.match_of(entry.week, entry.manager)
                word = next(word for word, kind in _PUT_OFF.items() if kind == entry.kind)
                for seat in match.sides if match else entry.seats:
                    held[entry.week, seat].append({"score": word})
        return held


def _only(cells: Mapping[str, str], columns: Iterable[str]) -> Cells:
    return {column: cells[column] for column in columns if column in cells}


_SETTINGS = ("game", "league", "length", "first_to")
_CHANGE = re.compile(r"from (?:week )?(\w+): (.+)")
_GAME = re.compile(r"in week (\w+): (.+)")
_KINDS = {"joins": "join", "leaves": "leave"}


def has_settings(sheets: Mapping[str, Sheet]) -> bool:
    return "League" in sheets and [row.cells[:2] for row in sheets["League"].rows[:1]] == [
        ("Setting", "Value")
    ]


def _settings(sheets: Mapping[str, Sheet]) -> list[SheetRow]:
    return sheets["League"].rows[1:] if has_settings(sheets) else []


def _mapping(place: Place, values: Mapping[str, Node | str]) -> YamlMap:
    pairs = ((Scalar(key, place), Scalar(v, place) if isinstance(v, str) else v) for key, v in values.items())
    return YamlMap(tuple(pairs), place)


def season_file(sheets: Mapping[str, Sheet]) -> Node:
    """The league without its games, as a season file."""
    place = sheets[RESULTS].rows[0].place
    settings: dict[str, Node] = {}
    rules: dict[str, Node] = {}
    names: list[Node] = []
    members: list[Node] = []
    for row in _settings(sheets):
        key, value = row.cell(0), Scalar(row.cell(1), row.place)
        if key.startswith("rule "):
            rules[key.removeprefix("rule ")] = value
        elif key in _SETTINGS:
            settings[key] = value
        elif change := _CHANGE.fullmatch(key):
            kind, heir = _KINDS.get(value.text, "handover"), value.text.removeprefix("hands over to ")
            to = {"to": heir} if kind == "handover" else {}
            members.append(_mapping(row.place, {kind: change[2], "week": change[1], **to}))
        elif not _GAME.fullmatch(key):
            names.append(value)
    names = names or [Scalar(name, place) for name in _seating(sheets)]
    lists = {"managers": YamlList(tuple(names), place), "members": YamlList(tuple(members), place)}
    return _mapping(place, {**settings, **lists, "rules": _mapping(place, rules)})


def _seating(sheets: Mapping[str, Sheet]) -> Iterator[str]:
    """Yield the managers in seat order from the sheet Tokens, or else in the order of Standings."""
    rows, column = (sheets["Tokens"].rows, 0) if "Tokens" in sheets else (sheets["Standings"].rows, 1)
    yield from dict.fromkeys(row.cell(column) for row in rows[1:] if row.cell(column))


def games_put_off(sheets: Mapping[str, Sheet]) -> Iterator[WeekRow]:
    for row in _settings(sheets):
        if (game := _GAME.fullmatch(row.cell(0))) and (week := stage_of(game[1])):
            state, _, others = row.cell(1).partition(" against ")
            yield WeekRow(week, {"manager": game[2], "opponent": others, "score": state}, row.place)


def as_exported(sheets: Mapping[str, Sheet], ledger: Ledger[Any]) -> Ledger[Any]:
    """The ledger as it was at the export: up to the Log's last entry if it has that, or else all of it."""
    log = [record.values for record in sheets["Log"].records()] if "Log" in sheets else []
    last = max(
        (row for row in log if row.get("id", "").isdecimal()), key=lambda row: int(row["id"]), default={}
    )
    for number, line in enumerate(ledger.lines, 1):
        entry = line.entries[-1]
        as_logged = str(entry.id), entry.kind, line.time[:16].replace("T", " ")
        if as_logged == (last.get("id"), last.get("kind"), last.get("time")):
            return Ledger(ledger.game, ledger.setup, ledger.lines[:number])
    return ledger


def settle_tokens(
    sheets: Mapping[str, Sheet], reading: Reading[Any], form: SeasonFormat[Any], empty: Ledger[Any]
) -> None:
    """Give a new ledger the balances of an export, which lacks the picks and moves behind them."""
    place, wanted = sheets["Standings"].place, {}
    for _, values in sheets["Standings"].records():
        if re.fullmatch(r"-?\d{1,4}", values.get("tokens", "")) and (
            seat := reading.names.get(values.get("manager", ""))
        ):
            wanted[seat] = int(values["tokens"])
    season = empty.supposing([item.entry for item in reading.entries]).season
    entries = form.balancing(season, wanted)
    begun = any("week" in values or values.get("kind") == "start" for _, values in sheets["Log"].records())
    if entries and not begun:
        raise BadFile(
            [Fault(place, "This workbook is from the draft, and lacks its picks; export the league again.")]
        )
    for entry in entries:
        reading.add(entry, place)
