"""A deck as a table of players. A workbook may also have sheets called Teams and News."""

from pathlib import Path

from huddle.errors import BadFile, Fault, Place
from huddle.files.tables import Columns, FoundTable, Sheet, TableRow, find_tables, no_header, read_sheets
from huddle.files.text import in_bulk
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.files import entries
from huddle.names import fold
from huddle.words import listed, shortened

_REQUIRED = ("name", "team", "position", "stars")
_TEAM_DETAILS: Columns = {
    "nickname": ("team nickname",),
    "color": ("colour", "team color", "team colour"),
    "accent": ("accent color", "accent colour"),
    "logo": ("team logo",),
    "emblem": ("team emblem",),
}
_PLAYERS: Columns = {
    **dict.fromkeys(entries.PLAYER, ()),
    "name": ("player", "player name", "full name"),
    "team": ("tm", "team code", "team name", "club"),
    "position": ("pos",),
    "stars": ("star", "rating", "star rating"),
    "text": ("flavor", "flavour", "flavor text", "flavour text"),
    "picture": ("image", "photo"),
    "copies": ("quantity", "qty"),
    "number": ("jersey number",),
    "hair_color": ("hair colour",),
    **_TEAM_DETAILS,
}
_TEAMS: Columns = {"code": ("team code",), "name": ("team", "team name", "city"), **_TEAM_DETAILS}
_NEWS: Columns = {**dict.fromkeys(entries.NEWS, ()), "title": ("headline",), "text": ("story",)}


@in_bulk()
def table_document(reader: Reader, path: Path) -> tuple[Node, list[Fault]]:
    """The table as YAML nodes, and a note on the columns that were not read."""
    sheets = {fold(name): sheet for name, sheet in read_sheets(path).items()}
    extra = {name: sheets.pop(name) for name in ("teams", "news") if name in sheets and len(sheets) > 1}
    tables = _player_tables(path, [sheets["players"]] if "players" in sheets else list(sheets.values()))
    players = [record for table in tables for record in table.records]
    players, notes = _without_unknown_looks(players)
    lists = {"players": [_entry(record, entries.PLAYER) for record in players]}
    if "teams" in extra and extra["teams"].rows:
        tables.append(teams := _table(extra["teams"], _TEAMS, "name"))
        lists["teams"] = [_entry(record, entries.TEAM) for record in teams.records]
    elif any(key in record.values for record in players for key in _TEAM_DETAILS):
        lists["teams"] = _teams_from_players(reader, players)
    if "news" in extra and extra["news"].rows:
        tables.append(news := _table(extra["news"], _NEWS, "title"))
        lists["news"] = [_entry(record, entries.NEWS) for record in news.records]
    whole = Place(str(path))
    document = YamlMap.of({key: YamlList(tuple(nodes), whole) for key, nodes in lists.items()}, whole)
    return document, notes + [_unread(table) for table in tables if table.unknown]


def _without_unknown_looks(players: list[TableRow]) -> tuple[list[TableRow], list[Fault]]:
    """A column headed Number or Hair may be the table's own, so a cell that is no look only gets a note."""
    kept: list[TableRow] = []
    unread: dict[str, list[Fault]] = {}
    for place, values in players:
        values = dict(values)
        for key in [key for key in values if key in looks.KEYS]:
            trial, owner = Reader(), shortened(values.get("name", "this player"))
            entries.look_value(entries.ItemValue(trial, Scalar(values[key], place), key, owner))
            if trial.faults:
                unread.setdefault(key, []).append(trial.faults[0])
                del values[key]
        kept.append(TableRow(place, values))
    return kept, [
        Fault(first.place, f"{first.text} It is not read{f', nor {len(more)} more like it' if more else ''}.")
        for first, *more in unread.values()
    ]


def _unread(table: FoundTable) -> Fault:
    headings = listed((f"'{shortened(heading)}'" for heading in table.unknown), "or")
    return Fault(table.header.place, f"A deck has no use for a column headed {headings}, so it is not read.")


def _player_tables(path: Path, sheets: list[Sheet]) -> list[FoundTable]:
    if tables := find_tables(sheets, _PLAYERS, _REQUIRED):
        return tables
    fault = no_header(path, sheets, _PLAYERS, _REQUIRED).faults[0]
    if find_tables(sheets, _PLAYERS, ("name", "team", "position")):
        fault = Fault(fault.place, f"{fault.text} To deal stars by rank or points, use `deck import`.")
    raise BadFile([fault])


def _table(sheet: Sheet, columns: Columns, required: str) -> FoundTable:
    if found := find_tables([sheet], columns, (required,)):
        return found[0]
    raise no_header(Path(sheet.place.file), [sheet], columns, (required,))


def _entry(record: TableRow, keys: entries.KeyReaders) -> YamlMap:
    place, values = record
    return YamlMap.of({key: Scalar(text, place) for key, text in values.items() if key in keys}, place)


def _teams_from_players(reader: Reader, players: list[TableRow]) -> list[YamlMap]:
    """Collect each team's colours, nickname and logo from the rows of its players."""
    teams: dict[str, dict[str, Scalar]] = {}
    for place, values in players:
        if "team" not in values:
            continue
        team = teams.setdefault(fold(values["team"]), {"name": Scalar(values["team"], place)})
        for key in _TEAM_DETAILS.keys() & values.keys():
            first = team.setdefault(key, Scalar(values[key], place))
            if fold(first.text) != fold(values[key]):
                reader.fault(place, f"This team has another {key} on line {first.place.line}; keep one.")
    return [YamlMap.of(team, team["name"].place) for team in teams.values()]
