"""Who joins, leaves or hands a seat over, in a season file.

members:
  - {join: Eve, week: 3}
  - {leave: Cho, week: 4}
  - {handover: Ben, to: Fay, week: 4, postponed: [2]}    # Fay also plays the postponed game of week 2
"""

from typing import Any

from huddle.errors import HuddleError
from huddle.files.seasons.format import Data
from huddle.files.seasons.reading import Keys, Reading
from huddle.files.yamltree import Node
from huddle.league import parse
from huddle.league.entries import Handover, Join, Leave, Membership
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, Stage

_KINDS = ("join", "leave", "handover")
_WHAT = "a change of members"


def read_members(reading: Reading[Any], node: Node | None) -> None:
    reader = reading.reader
    for item in reading.items(node, "`members`"):
        faults = len(reader.faults)
        keys = reader.mapping(item, (*_KINDS, "to", "week", "postponed"), _WHAT, ("week",))
        week = reader.text(keys.get("week"), "a week")
        if len(reader.faults) == faults:
            with reading.at(item):
                stage = AFTERWARDS if week.casefold() == AFTERWARDS.typed else parse.week_of(week)
                if entry := _change(reading, keys, stage):
                    reading.tell(entry, item)
                    reading.suppose(entry)


def _change(reading: Reading[Any], keys: Keys, week: Stage) -> Membership | None:
    """None for one that is on record, though under a name that has since been changed."""
    kinds = [kind for kind in _KINDS if kind in keys]
    if len(kinds) != 1 or ("to" in keys) != (kinds == ["handover"]):
        raise HuddleError(
            "Write `{join: Eve, week: 3}`, `{leave: Cho, week: 3}` or `{handover: Cho, to: Eve, week: 3}`."
        )
    season, name = reading.season, reading.reader.text(keys[kinds[0]], "a name")
    if kinds == ["join"]:
        seat = reading.names.get(name)
        if seat and seat in season.joined:
            return None if season.joined[seat] == week else Join(week=week, manager=seat, name=name)
        return Join(week=week, manager=len(season.names) + 1, name=parse.new_name(season, name))
    seat = reading.names.seat(name)
    if kinds == ["leave"]:
        return Leave(week=week, manager=seat)
    heir = parse.new_name(season, reading.reader.text(keys["to"], "a name"), seat)
    known = reading.names.get(heir) == seat and any(h.since == week for h in season.members.holders[seat])
    owed = (
        reading.reader.text(item, "a week") for item in reading.items(keys.get("postponed"), "`postponed`")
    )
    handover = Handover(week=week, manager=seat, name=heir, postponed=tuple(map(parse.week_of, owed)))
    return None if known else handover


def dump_members(season: Season) -> list[Data]:
    holders = {seat: list(held) for seat, held in season.members.holders.items()}
    changes = []
    for entry in season.entries:
        if isinstance(entry, Membership):
            held = holders[entry.manager]
            name = held.pop(0).name if isinstance(entry, Handover) else held[0].name
            heir = {"to": held[0].name} if isinstance(entry, Handover) else {}
            week = int(entry.week) if entry.week.is_regular else entry.week.typed
            owed = list(map(int, entry.postponed)) if isinstance(entry, Handover) else []
            changes.append({entry.kind: name, **heir, "week": week} | ({"postponed": owed} if owed else {}))
    return changes
