"""A deck as a table of players. A workbook may also have sheets called Teams, News and Deck settings."""

import os
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from huddle.errors import BadFile, Fault, Place, Remedy
from huddle.files.columns import Answers, Columns, ReadLog, Role, find_header, quoted
from huddle.files.sheets import Record, Sheet, read_sheets
from huddle.files.text import in_bulk
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.games.huddle.deck.keys import EFFECT, NEWS, PLAYER, TEAM, KeyReaders, read_value
from huddle.names import fold
from huddle.words import listed, shortened

SETTINGS_SHEET = "Deck settings"
TEAM_NAME = "team_shown_as"  # among the players: the name of the team whose code is in their row

_REQUIRED = ("name", "team", "position", "stars")
_TEAM_DETAILS = {key: f"team {key}" for key in TEAM if key not in ("code", "name")}
_TEAM_DETAILS |= {"color": "colour, team color, team colour", "accent": "accent color, accent colour"}


def _roles(keys: Collection[str], others: Mapping[str, str]) -> list[Role]:
    """A column role for each key, known by the key itself and by the headings in `others`."""
    return [Role(key, f"{key}, {others.get(key, key)}") for key in dict.fromkeys((*keys, *others))]


# A Count column gives copies only if all its values are under 100.
_COUNT = Role("count", "count", lambda text: len(text) < 3 and text.isdecimal(), all)
PLAYER_ROLES = [
    *_roles(PLAYER, {
        "name": "player, player name, full name",
        "team": "tm, team code, team name, club",
        "position": "pos",
        "stars": "star, rating, star rating",
        "text": "flavor, flavour, flavor text, flavour text",
        "picture": "image, photo",
        "number": "jersey number, shirt number",
        "hair_color": "hair colour",
        "copies": "quantity, qty",
        TEAM_NAME: TEAM_NAME,
        **_TEAM_DETAILS,
    }),
    _COUNT,
]  # fmt: skip
_TEAM_ROLES = _roles((), {"code": "team code", "name": "team, team name, city", **_TEAM_DETAILS})
_NEWS_ROLES = [*_roles(NEWS, {"title": "headline", "text": "story", "copies": "quantity, qty"}), _COUNT]

# The keys in which a slip is a fault. Any other heading, such as Number or Subject, may be a table's own.
_STRICT_TEAM = ("code", "name", "nickname", "color", "accent", "logo")
_STRICT_PLAYER = (*_REQUIRED, *_STRICT_TEAM, "id", "text", "picture", "stand_in", "copies")
_STRICT_NEWS = ("id", "title", "text", "copies", *EFFECT)


class TableDocument(NamedTuple):
    node: Node
    unread: list[Fault]  # whole columns
    doubts: list[Fault]  # single cells that were not read


@in_bulk()
def table_document(
    reader: Reader,
    path: Path,
    encoding: str | None = None,
    answers: Answers | None = None,
    read_log: ReadLog | None = None,
) -> TableDocument:
    """The table as YAML nodes. `answers` say what columns of the players hold, and `read_log` gets those."""
    sheets = {fold(name): sheet for name, sheet in read_sheets(path, encoding).items() if sheet.rows}
    own = ("teams", "news", fold(SETTINGS_SHEET))
    extra = {name: sheets.pop(name) for name in own if name in sheets and len(sheets) > 1}
    with_players = [sheets["players"]] if "players" in sheets else list(sheets.values())
    found = [_columns(sheet, PLAYER_ROLES, answers or Answers()) for sheet in with_players]
    tables = [table for table in found if all(key in table.used for key in _REQUIRED)]
    if read_log:
        read_log.encodings += [sheet.encoding for sheet in with_players]
        read_log.tables += tables or found
    if not tables:
        raise _no_players(path, found)
    cells = _Cells(path.parent)
    players = [row for table in tables for row in cells.rows(table, TEAM | PLAYER, _STRICT_PLAYER)]
    if "teams" not in extra:
        cells.doubts += _spell_teams_alike(players)
    lists = {"players": [_entry(record, PLAYER) for record in players]}
    if "teams" in extra:
        teams = cells.rows(_table(extra["teams"], _TEAM_ROLES, "name"), TEAM, _STRICT_TEAM)
        lists["teams"] = [_entry(row, TEAM) for row in teams]
    elif any(key in record.values for record in players for key in (*_TEAM_DETAILS, TEAM_NAME)):
        lists["teams"] = _teams_from_players(reader, players, cells.doubts)
    if "news" in extra:
        news = cells.rows(_table(extra["news"], _NEWS_ROLES, "title"), NEWS, _STRICT_NEWS)
        lists["news"] = [_entry(row, NEWS) for row in news]
    whole, settings = Place(str(path)), extra.get(fold(SETTINGS_SHEET))
    nodes: dict[str, Node] = {key: YamlList(tuple(items), whole) for key, items in lists.items()}
    given = [record for record in settings.records() if "value" in record.values] if settings else []
    keys = _nested(
        [(row.get("setting", "").split(".", 2), Scalar(row["value"], place)) for place, row in given]
    )
    return TableDocument(YamlMap((*YamlMap.of(nodes, whole).pairs, *keys), whole), cells.unread, cells.doubts)


def _columns(sheet: Sheet, roles: Sequence[Role], answers: Answers) -> Columns:
    table = Columns(find_header(sheet.rows, roles, answers), sheet.rows, roles, answers)
    table.rows = [
        row
        for row in sheet.rows
        if row.place.line > table.header.place.line and row.cells != table.header.cells
    ]
    return table


def _no_players(path: Path, tables: list[Columns]) -> BadFile:
    best = max(tables, key=lambda table: len(table.used), default=None)
    missing = [key for key in _REQUIRED if not best or key not in best.used]
    text = f"The table has no column for {listed(missing, 'or')}; it needs {listed(_REQUIRED)}."
    remedy = Remedy("To deal stars by rank or points", (("", str(path)),), "deck import")
    place = best.header.place if best else Place(str(path))
    return BadFile([Fault(place, text, remedies=(remedy,) if missing == ["stars"] else ())])


def _table(sheet: Sheet, roles: Sequence[Role], required: str) -> Columns:
    if required not in (table := _columns(sheet, roles, Answers())).used:
        raise table.ask(f"The header needs a column for {required}.")
    return table


class _Cells:
    """Reads the rows of a deck's tables, and notes what it leaves unread."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.unread, self.doubts = folder, list[Fault](), list[Fault]()

    def rows(self, table: Columns, keys: KeyReaders, strict: Collection[str]) -> list[Record]:
        """A cell that makes no sense is a fault under a `strict` key, and under another it is left out."""
        for key in filter(table.is_repeated, strict):
            raise table.ask(f"Two columns are headed {quoted(table.header.cell(table.at(key)))}; delete one.")
        if unread := [table.header.cell(number) or table.label(number) for number in table.unread()]:
            self.unread.append(
                Fault(table.header.place, f"A deck has no use for these columns: {quoted(unread)}.")
            )
        lenient, records = [key for key in table.used if key in keys and key not in strict], []
        slips: dict[str, list[Fault]] = {}
        for row in table.rows:
            place, values = table.record(row, dates=lenient)
            if not any(key in values for key in strict):
                continue
            if "count" in values:
                values.setdefault("copies", values["count"])
            for key in (key for key in lenient if key in values):
                if fault := self._slip(Record(place, values), key, keys):
                    slips.setdefault(key, []).append(fault)
                    del values[key]
            records.append(Record(place, values))
        for first, *more in slips.values():
            others = f", nor {len(more)} more like it" if more else ""
            self.doubts.append(Fault(first.place, f"{first.text} It is not read{others}."))
        return records

    def _slip(self, record: Record, key: str, keys: KeyReaders) -> Fault | None:
        place, values = record
        owner = shortened(values.get("name") or values.get("title", "this row"))
        try:
            value = read_value(keys[key], key, values[key], owner, place)
        except BadFile as error:
            return error.faults[0]
        if key == "picture" and not os.path.isfile(self.folder / value):  # noqa: PTH113
            return Fault(place, f"The picture of {owner}, '{shortened(value)}', is missing.")
        return None


def _nested(rows: list[tuple[list[str], Scalar]]) -> tuple[tuple[Node, Node], ...]:
    """The deck's other keys. `fonts.display` is the key `display` within `fonts`."""
    found: list[tuple[Node, Node]] = []
    inner: dict[str, list[tuple[list[str], Scalar]]] = {}
    for (key, *rest), value in rows:
        if rest:
            inner.setdefault(key.strip(), []).append((rest, value))
        else:
            found.append((Scalar(key.strip(), value.place), value))
    for key, within in inner.items():
        place = within[0][1].place
        found.append((Scalar(key, place), YamlMap(_nested(within), place)))
    return tuple(found)


def _entry(record: Record, keys: KeyReaders) -> YamlMap:
    place, values = record
    return YamlMap.of({key: Scalar(text, place) for key, text in values.items() if key in keys}, place)


def _spell_teams_alike(players: list[Record]) -> list[Fault]:
    """Respell each team in its commonest way, ignoring case, accents and spaces. Return a note for each."""

    def key(name: str) -> str:
        return re.sub(r"[ .'’-]", "", fold(name))

    typed = Counter(values["team"] for _, values in players if "team" in values)
    usual = {key(name): name for name, _ in reversed(typed.most_common())}
    respelled: dict[str, Fault] = {}
    for place, values in players:
        if (name := values.get("team")) and name != (meant := usual[key(name)]):
            respelled.setdefault(name, Fault(place, f"The team {quoted(name)} is read as {quoted(meant)}."))
            values["team"] = meant
    return list(respelled.values())


def _teams_from_players(reader: Reader, players: list[Record], doubts: list[Fault]) -> list[YamlMap]:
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
    doubts += clashes[:1]
    for team in teams.values():
        if TEAM_NAME in team:
            team["code"], team["name"] = team["name"], team.pop(TEAM_NAME)
    return [YamlMap.of(team, team["name"].place) for team in teams.values()]
