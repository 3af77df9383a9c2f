"""Reading back the workbook that is sent round, where a score may be changed in any of its places."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from huddle.errors import Fault, HuddleError, Place
from huddle.files import tables
from huddle.files.seasons import cells
from huddle.files.seasons.reading import faults_at
from huddle.files.seasons.rows import WeekRow, one_or_two, points_in
from huddle.files.sheets import Sheet
from huddle.files.tables import TableRow
from huddle.files.yamlnodes import Reader
from huddle.league.stage import Stage
from huddle.words import command, count, listed

_SHEETS = ("Standings", "Results", "Scores", "Tiebreaks", "Log")
_SIDES = (("manager", "score"), ("opponent", "opponent score"), ("third", "third score"))
_KEPT = {"score", "forfeit", "rolloff", "matchups", "postpone", "cancel", "rename", "void", "change"}
_KEPT |= {"join", "leave", "handover"}

Key = tuple[Stage, str]  # a week and a name


class _Said(NamedTuple):
    points: int
    place: Place


def is_export(sheets: Mapping[str, Sheet]) -> bool:
    starts = {name: sheets[name].rows[0].cell(0) for name in _SHEETS if name in sheets and sheets[name].rows}
    return len(starts) == len(_SHEETS) and (starts["Standings"], starts["Log"]) == ("Rank", "ID")


class Export:
    def __init__(self, sheets: Mapping[str, Sheet], parts: Sequence[str], reader: Reader) -> None:
        self.sheets, self.parts, self.reader = sheets, parts, reader
        self.notes: list[Fault] = []
        self.log = [row for row in self._table("Log", "kind", "entry", "status") if _in_force(row.values)]

    def _table(self, name: str, *roles: str) -> list[TableRow]:
        columns = {**dict.fromkeys(("week", *roles), ()), "manager": ("team",)}
        found = tables.find_tables([self.sheets[name]], columns, ("week",))
        return found[0].records if found else []

    def _rows(self, name: str, *roles: str) -> Iterator[WeekRow]:
        """Rows of other kinds, such as those of the standings among the tiebreaks, have no week."""
        for place, values in self._table(name, *roles):
            if (week := cells.as_stage(values.get("week", ""))) and "manager" in values:
                yield WeekRow(week, values, place)

    def rows(self) -> list[WeekRow]:
        """The pairings, then a row for each score, forfeit and roll-off."""
        games = list(self._rows("Results", *(role for side in _SIDES for role in side), "note"))
        scores = list(self._rows("Scores", "score", "opponent", "opponent score", "result", *self.parts))
        said = self._said(games, scores)
        slots = {(week, values["manager"]): (self._slots(values), place) for week, values, place in scores}
        rows = [WeekRow(week, _pairing(values), place) for week, values, place in games]
        for key, places in said.items():
            points, place = self._meant(key, places)
            parts, where = slots.get(key, ({}, place))
            if parts and sum(parts.values()) != points:
                lost = f"{key[1]}'s slots in {key[0].name} no longer add up to the score, and were left out."
                self.notes.append(Fault(where, lost))
                parts = {}
            written = {"manager": key[1], "score": points, **parts}
            rows.append(WeekRow(key[0], {role: str(value) for role, value in written.items()}, place))
        for week, values, place in scores:
            if values.get("result") == "Forfeit" and (week, values["manager"]) not in said:
                rows.append(WeekRow(week, {"manager": values["manager"], "forfeit": "yes"}, place))
        return rows + [row for row in self._rows("Tiebreaks", "bench", "single dice") if "bench" in row.cells]

    def _slots(self, values: Mapping[str, str]) -> dict[str, int]:
        filled = (part for part in self.parts if cells.is_number(values.get(part, "")))
        return {part: int(cells.amount(values[part])) for part in filled}

    def _said(self, games: Sequence[WeekRow], scores: Sequence[WeekRow]) -> dict[Key, list[_Said]]:
        """Every place where each score stands."""
        said: dict[Key, list[_Said]] = defaultdict(list)

        def note(key: Key, text: str, place: Place) -> None:
            with faults_at(self.reader, place):
                if cells.called_off(text) or text.casefold() in cells.FORFEITS:
                    use = listed(
                        (command(f"ledger {verb}") for verb in ("postpone", "cancel", "forfeit")), "or"
                    )
                    raise HuddleError(
                        f"This workbook takes only numbers for scores; for '{text}', use {use}."
                    )
                if not cells.is_bye(text):
                    points = points_in(text, "the score")
                    said[key].append(_Said(points, place))

        for week, values, place in games:
            for name, score in (side for side in _SIDES if side[0] in values):
                note((week, values[name]), values.get(score, ""), place)
        names = {values[name] for _, values, _ in games for name, _ in _SIDES if name in values}
        for week, values, place in scores:
            note((week, values["manager"]), values.get("score", ""), place)
            if given := [values[part] for part in self.parts if not cells.is_bye(values.get(part, ""))]:
                with faults_at(self.reader, place):
                    total = sum(points_in(text, "the score at a slot") for text in given)
                    note((week, values["manager"]), str(total), place)
        for week, values, place in (row for row in scores if "opponent" in row.cells):
            others = [(week, name) for name in one_or_two(values["opponent"], names.__contains__)]
            best = max(others, key=lambda key: self._exported(key, said.get(key, [])) or 0)
            note(best, values.get("opponent score", ""), place)
        return said

    def _exported(self, key: Key, places: Sequence[_Said]) -> int | None:
        """The score as it was before any change: the log's, or else the one that most places have."""
        counts = Counter(each.points for each in places)
        if len(counts) > 1:
            for _, values in self.log:
                if values.get("kind") == "score" and cells.as_stage(values.get("week", "")) == key[0]:
                    found = re.match(rf"{re.escape(key[1])} ([0-9]{{1,4}})\b", values.get("entry", ""))
                    if found and int(found[1]) in counts:
                        return int(found[1])
        first, second, *_ = *counts.most_common(2), (None, 0), (None, 0)
        return first[0] if first[1] > second[1] else None

    def _meant(self, key: Key, places: Sequence[_Said]) -> _Said:
        was = self._exported(key, places)
        first, *others = [each for each in places if each.points != was] or places
        if other := next((each for each in others if each.points != first.points), None):
            differ = f"In {key[0].name} {key[1]} has {other.points} here, but {first.points} at {first.place}"
            self.reader.fault(other.place, f"{differ}; make them agree.")
        return first

    def not_kept(self, has_settings: bool) -> str:
        """What a ledger that this workbook starts will lack."""
        kinds = Counter(kind for _, values in self.log if (kind := values.get("kind", "void")) not in _KEPT)
        entries = [count(number, f"{kind} entry", f"{kind} entries") for kind, number in kinds.items()]
        settings = (
            [] if has_settings else ["the league's name", "its length", "its house rules", "its seating"]
        )
        lost = listed([*entries, *settings, "a deck of your own", "the history of corrections"])
        differ = " Figures that follow from those entries, such as tokens, may differ." if entries else ""
        whole = f"For a whole copy, import what {command('ledger dump')} makes of the first ledger."
        return f"This workbook cannot give a new ledger {lost}.{differ} {whole}"


def _in_force(values: Mapping[str, str]) -> bool:
    return not values.get("status", "").startswith(("voided", "replaced"))


def _pairing(values: Mapping[str, str]) -> dict[str, str]:
    names = {name: values[name] for name, _ in _SIDES if name in values}
    note = values.get("note", "")
    state, third = cells.called_off(note), {"stage": "third"} if note.startswith("Third place") else {}
    return {"opponent": "bye", **names, **({"status": state} if state else {}), **third}
