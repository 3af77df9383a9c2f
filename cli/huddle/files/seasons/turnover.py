"""Who joins, leaves or hands over, in a results table: a row with those words in place of a score."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from huddle.errors import Fault, Place
from huddle.files.seasons import cells
from huddle.files.seasons.members import dump_members
from huddle.files.seasons.rows import WeekRow, names_in
from huddle.files.sheets import SheetRow
from huddle.files.yamlnodes import Scalar, YamlList, YamlMap
from huddle.league.season import Season

_WORDS = {"join": "joins", "leave": "leaves", "handover": "hands over to"}
_SETTING = re.compile(r"from (?:week )?(\w+): (.+)")
_GAME = re.compile(r"in week (\w+): (.+)")


class MemberChange(NamedTuple):
    week: str
    name: str
    kind: str  # as a season file's `members` has it
    heir: str
    place: Place


def apart(rows: Sequence[WeekRow]) -> tuple[list[WeekRow], list[MemberChange]]:
    """The rows of games, and the changes of members in the order of their weeks."""
    games, turns = [], []
    for row in rows:
        if change := cells.change_in(row.cells.get("score", "")):
            turns.append((row.week, MemberChange(row.week.typed, row.cells["manager"], *change, row.place)))
        else:
            games.append(row)
    return games, [turn for _, turn in sorted(turns, key=lambda each: each[0])]


def as_settings(season: Season) -> Iterator[tuple[str, str]]:
    """For a workbook's sheet of settings: `from week 3: Eve`, `joins`; and the games put off."""
    for change in dump_members(season):
        kind, week = next(iter(change)), change["week"]
        when = f"week {week}" if isinstance(week, int) else week
        yield f"from {when}: {change[kind]}", f"{_WORDS[kind]} {change.get('to', '')}".strip()
    for match in (match for match in season.matches if match.cancelled or match.postponed):
        first, *others = (season.names[seat] for seat in match.sides)
        state = cells.CANCELLED if match.cancelled else cells.POSTPONED
        yield f"in week {match.week}: {first}", f"{state} against {' and '.join(others)}"


def put_off_in(row: SheetRow) -> WeekRow | None:
    """A game among the settings, since the fill-in workbook's rows do not say that one was put off."""
    found, (state, _, others) = _GAME.fullmatch(row.cell(0)), row.cell(1).partition(" against ")
    if not (found and (week := cells.as_stage(found[1])) and state in (cells.CANCELLED, cells.POSTPONED)):
        return None
    return WeekRow(week, {"manager": found[2], "opponent": others, "status": state}, row.place)


def in_setting(row: SheetRow) -> MemberChange | None:
    found, change = _SETTING.fullmatch(row.cell(0)), cells.change_in(row.cell(1))
    return MemberChange(found[1], found[2], *change, row.place) if found and change else None


def as_members(turns: Sequence[MemberChange], place: Place) -> YamlList:
    """As a season file has them."""
    items = []
    for week, name, kind, heir, at in turns:
        keys = {kind: name, "week": week, **({"to": heir} if heir else {})}
        items.append(YamlMap(tuple((Scalar(k, at), Scalar(text, at)) for k, text in keys.items()), at))
    return YamlList(tuple(items), place)


def newcomers(turns: Iterable[MemberChange]) -> set[str]:
    """The names, in lower case, that were not there at the start."""
    found, seen = set(), set()
    for turn in turns:
        seen |= set() if turn.kind == "join" else {turn.name.casefold()}
        found |= {(turn.name if turn.kind == "join" else turn.heir).casefold()} - seen
    return found


def unexplained(rows: Sequence[WeekRow], turns: Sequence[MemberChange]) -> Iterator[Fault]:
    """Those who miss the first or the last weeks, and more of them than a bye explains."""
    weeks = sorted({row.week for row in rows if row.week.is_regular})
    told = {name.casefold() for turn in turns for name in (turn.name, turn.heir)}
    found: dict[str, list[tuple[WeekRow, str]]] = {}
    for row in sorted((row for row in rows if row.week.is_regular), key=lambda row: row.week):
        for name in names_in(row.cells):
            found.setdefault(name.casefold(), []).append((row, name))
    gone = [seen[-1][0].week for key, seen in found.items() if key not in told and " and " not in key]
    gone = [week for week in gone if week < weeks[-1]]
    thinning = len(gone) > 2 and weeks.index(min(gone)) in range(max(2, len(weeks) - 4), len(weeks) - 2)
    if thinning:
        week = weeks[weeks.index(min(gone)) + 1]
        yield Fault(
            next(row.place for row in rows if row.week == week),
            f"From {week.name} on fewer play, but these count as regular games. If they are playoffs, delete "
            "them or write semifinal, third place or final for their week, and import into a new ledger.",
        )
    for key, seen in found.items():
        (first, name), (last, _) = seen[0], seen[-1]
        if key in told or first.week == last.week or " and " in key:
            continue
        add = f"add a row with the week, {name} and, for the score,"
        if weeks.index(first.week) > 1:
            yield Fault(
                first.place, f"{name} is in no game before {first.week.name}; for a newcomer, {add} 'joins'."
            )
        if weeks.index(last.week) < len(weeks) - 2 and not thinning:
            remedy = f"{add} 'leaves' or 'hands over to' somebody"
            yield Fault(
                last.place, f"{name} is in no game after {last.week.name}; if that is for good, {remedy}."
            )
