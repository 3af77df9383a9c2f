"""A deck as a table of players. A workbook may also have sheets called Teams, News and Deck settings."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.columns import ColumnChoice, ColumnReading
from huddle.files.tables import Columns, FoundTable, Sheet, TableRow, few, find_tables, no_header, read_sheets
from huddle.files.text import in_bulk
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.games.huddle.deck.files import entries
from huddle.names import fold
from huddle.words import listed, shortened

SETTINGS_SHEET = "Deck settings"
TEAM_NAME = "team_shown_as"  # among the players: the name of the team whose code is in their row

_REQUIRED = ("name", "team", "position", "stars")
_TEAM_DETAILS: Columns = {
    **{key: (f"team {key}",) for key in entries.TEAM if key not in ("code", "name")},
    "color": ("colour", "team color", "team colour"),
    "accent": ("accent color", "accent colour"),
}
_COPIES: Columns = {"copies": ("quantity", "qty"), "count": ()}
_PLAYERS: Columns = {
    **dict.fromkeys(entries.PLAYER, ()),
    "name": ("player", "player name", "full name"),
    "team": ("tm", "team code", "team name", "club"),
    "position": ("pos",),
    "stars": ("star", "rating", "star rating"),
    "text": ("flavor", "flavour", "flavor text", "flavour text"),
    "picture": ("image", "photo"),
    "number": ("jersey number",),
    "hair_color": ("hair colour",),
    TEAM_NAME: (),
    **_COPIES,
    **_TEAM_DETAILS,
}
_TEAMS: Columns = {"code": ("team code",), "name": ("team", "team name", "city"), **_TEAM_DETAILS}
_NEWS: Columns = {
    **dict.fromkeys(entries.NEWS, ()),
    "title": ("headline",),
    "text": ("story",),
    "count": ("quantity", "qty"),
}

# The columns in which a slip is a fault. Any other heading, such as Number or Subject, may be a table's own.
_STRICT_TEAM = ("code", "name", "nickname", "color", "accent", "logo")
_STRICT_PLAYER = (*_REQUIRED, *_STRICT_TEAM, "id", "text", "picture", "stand_in", "copies")
_STRICT_NEWS = ("id", "title", "text", "copies", *entries.EFFECT)


class TableDocument(NamedTuple):
    node: Node
    unread: list[Fault]  # whole columns
    doubts: list[Fault]  # a guessed encoding, and cells that were not read
    readings: list[ColumnReading]  # of the tables of players


class NoPlayerTable(BadFile):
    """No sheet has the columns that a deck needs."""


@in_bulk()
def table_document(
    reader: Reader, path: Path, choices: Sequence[ColumnChoice] = (), encoding: str | None = None
) -> TableDocument:
    """The table as YAML nodes. `choices` say what columns of the players hold."""
    sheets = {fold(name): sheet for name, sheet in read_sheets(path, encoding).items()}
    own = ("teams", "news", fold(SETTINGS_SHEET))
    extra = {name: sheets.pop(name) for name in own if name in sheets and len(sheets) > 1}
    with_players = [sheets["players"]] if "players" in sheets else list(sheets.values())
    tables = _player_tables(path, with_players, choices)
    readings = [table.reading for table in tables]
    doubts: list[Fault] = []

    def rows(found: list[FoundTable], keys: entries.KeyReaders, strict: Collection[str]) -> list[TableRow]:
        records = [record for table in found for record in _counted(table, doubts)]
        return _readable(records, {key: keys[key] for key in keys if key not in strict}, path.parent, doubts)

    players = rows(tables, entries.TEAM | entries.PLAYER, _STRICT_PLAYER)
    lists = {"players": [_entry(record, entries.PLAYER) for record in players]}
    if "teams" in extra and extra["teams"].rows:
        tables.append(teams := _table(extra["teams"], _TEAMS, "name", _STRICT_TEAM))
        lists["teams"] = [_entry(row, entries.TEAM) for row in rows([teams], entries.TEAM, _STRICT_TEAM)]
    elif any(key in record.values for record in players for key in (*_TEAM_DETAILS, TEAM_NAME)):
        lists["teams"] = _teams_from_players(reader, players, doubts)
    if "news" in extra and extra["news"].rows:
        tables.append(news := _table(extra["news"], _NEWS, "title", _STRICT_NEWS))
        lists["news"] = [_entry(row, entries.NEWS) for row in rows([news], entries.NEWS, _STRICT_NEWS)]
    whole = Place(str(path))
    nodes: dict[str, Node] = {key: YamlList(tuple(items), whole) for key, items in lists.items()}
    settings = extra.get(fold(SETTINGS_SHEET))
    document = YamlMap((*YamlMap.of(nodes, whole).pairs, *_settings(settings)), whole)
    doubts += (note for table in tables for note in table.notes)
    return TableDocument(document, [_unread(table) for table in tables if table.unknown], doubts, readings)


def _counted(table: FoundTable, doubts: list[Fault]) -> list[TableRow]:
    """The rows, with Count as their copies, unless that column plainly counts something else."""
    if "count" not in table.columns or "copies" in table.columns:
        return table.records
    trial = Reader()
    for place, values in table.records:
        if "count" in values:
            trial.integer(Scalar(values["count"], place), "a count", range(limits.COPIES + 1))
    if trial.faults:
        doubts.append(
            Fault(trial.faults[0].place, f"{trial.faults[0].text} Its column is not read as copies.")
        )
        return table.records
    return [
        TableRow(place, {"copies" if key == "count" else key: text for key, text in values.items()})
        for place, values in table.records
    ]


def _readable(
    records: list[TableRow], keys: entries.KeyReaders, folder: Path, doubts: list[Fault]
) -> list[TableRow]:
    """The rows without the cells that make no sense as one of `keys`, which only get a warning."""
    kept: list[TableRow] = []
    unread: dict[str, list[Fault]] = {}
    for place, values in records:
        values = dict(values)
        for key in [key for key in values if key in keys]:
            trial, owner = Reader(), shortened(values.get("name") or values.get("title", "this row"))
            value = keys[key](entries.ItemValue(trial, Scalar(values[key], place), key, owner))
            if key == "picture" and not trial.faults and not os.path.isfile(folder / str(value)):  # noqa: PTH113
                trial.fault(place, f"The picture of {owner}, '{shortened(str(value))}', is missing.")
            if trial.faults:
                unread.setdefault(key, []).append(trial.faults[0])
                del values[key]
        kept.append(TableRow(place, values))
    doubts += (
        Fault(first.place, f"{first.text} It is not read{f', nor {len(more)} more like it' if more else ''}.")
        for first, *more in unread.values()
    )
    return kept


def _settings(sheet: Sheet | None) -> tuple[tuple[Node, Node], ...]:
    """The deck's other keys. `fonts.display` is the key `display` within `fonts`."""

    def pairs(rows: list[tuple[list[str], Scalar]]) -> tuple[tuple[Node, Node], ...]:
        found: list[tuple[Node, Node]] = []
        inner: dict[str, list[tuple[list[str], Scalar]]] = {}
        for (key, *rest), value in rows:
            if rest:
                inner.setdefault(key.strip(), []).append((rest, value))
            else:
                found.append((Scalar(key.strip(), value.place), value))
        for key, within in inner.items():
            place = within[0][1].place
            found.append((Scalar(key, place), YamlMap(pairs(within), place)))
        return tuple(found)

    if sheet is None or not sheet.rows:
        return ()
    columns = ("setting", "value")
    records = _table(sheet, dict.fromkeys(columns, ()), "setting", columns).records
    given = [(place, row.get("setting", ""), row["value"]) for place, row in records if "value" in row]
    return pairs([(key.split(".", 2), Scalar(value, place)) for place, key, value in given])


def _unread(table: FoundTable) -> Fault:
    headings = listed((f"'{shortened(heading)}'" for heading in table.unknown), "or")
    return Fault(table.header.place, f"A deck has no use for a column headed {headings}, so it is not read.")


def _player_tables(path: Path, sheets: list[Sheet], choices: Sequence[ColumnChoice]) -> list[FoundTable]:
    lenient = _PLAYERS.keys() - {*_STRICT_PLAYER}
    if tables := find_tables(sheets, _PLAYERS, _REQUIRED, choices, lenient):
        return tables
    fault = no_header(path, sheets, _PLAYERS, _REQUIRED).faults[0]
    if find_tables(sheets, _PLAYERS, ("name", "team", "position"), lenient=lenient):
        fault = Fault(fault.place, f"{fault.text} To deal stars by rank or points, use `deck import`.")
    raise NoPlayerTable([fault])


def _table(sheet: Sheet, columns: Columns, required: str, strict: Collection[str]) -> FoundTable:
    if found := find_tables([sheet], columns, (required,), lenient=columns.keys() - {*strict}):
        return found[0]
    raise no_header(Path(sheet.place.file), [sheet], columns, (required,))


def _entry(record: TableRow, keys: entries.KeyReaders) -> YamlMap:
    place, values = record
    return YamlMap.of({key: Scalar(text, place) for key, text in values.items() if key in keys}, place)


def _teams_from_players(reader: Reader, players: list[TableRow], doubts: list[Fault]) -> list[YamlMap]:
    """Collect each team's colours, nickname and logo from the rows of its players."""
    teams: dict[str, dict[str, Scalar]] = {}
    clashes: list[Fault] = []
    for place, values in players:
        if "team" not in values:
            continue
        team = teams.setdefault(fold(values["team"]), {"name": Scalar(values["team"], place)})
        for key in (key for key in values if key in _TEAM_DETAILS or key == TEAM_NAME):
            first = team.setdefault(key, Scalar(values[key], place))
            if fold(first.text) != fold(values[key]):
                what = "name" if key == TEAM_NAME else key
                problem = f"This team has another {what} on line {first.place.line}; keep one."
                (reader.faults if key in _STRICT_TEAM else clashes).append(Fault(place, problem))
    doubts += few(clashes)
    for team in teams.values():
        if TEAM_NAME in team:
            team["code"], team["name"] = team["name"], team.pop(TEAM_NAME)
    return [YamlMap.of(team, team["name"].place) for team in teams.values()]
