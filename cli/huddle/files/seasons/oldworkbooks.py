"""Reads a league's settings from a workbook of release 1 or 2, which carries no season file.

Its sheet League has a row for each name, setting and rule, for each change of members (`from week 3: Eve`,
`joins`) and for each game put off (`in week 2: Ana`, `postponed against Ben`). Release 1's export lacks it.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from huddle.errors import BadFile, Fault, Place
from huddle.files.seasons.fillin import RESULTS
from huddle.files.seasons.headings import stage_of
from huddle.files.seasons.reading import Reading, SeasonFormat
from huddle.files.seasons.rows import WeekRow
from huddle.files.sheets import Sheet, SheetRow
from huddle.files.yamlnodes import Node, Scalar, YamlList, YamlMap
from huddle.league.ledger import Ledger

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
