"""A deck as a table of players. A workbook may also have sheets called Teams, News and Deck settings."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from huddle.errors import BadFile, Fault, Place, Question, Remedy
from huddle.files.columns import Answers, Columns, ReadLog, Role, find_header, quoted
from huddle.files.sheets import Record, Sheet, read_sheets
from huddle.files.text import in_bulk
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.games.huddle.deck.keys import EFFECT, NEWS, PLAYER, TEAM, KeyReaders, read_value
from huddle.names import fold
from huddle.words import listed

SETTINGS_SHEET = "Deck settings"
TEAM_NAME = "team_shown_as"  # among the players: the name of the team whose code is in their row


def _roles(keys: Collection[str], others: Mapping[str, str]) -> list[Role]:
    """A column role for each key, known by the key itself and by the headings in `others`."""
    return [Role(key, f"{key}, {others.get(key, key)}") for key in dict.fromkeys((*keys, *others))]


_REQUIRED = ("name", "team", "position", "stars")
_TEAM_DETAILS = {key: f"team {key}" for key in TEAM if key not in ("code", "name")}
_TEAM_DETAILS |= {"color": "colour, team color, team colour", "accent": "accent color, accent colour"}
_PLAYER_HEADINGS = {
    "name": "player, player name, full name",
    "team": "tm, team code, team name, club",
    "position": "pos",
    "stars": "star, rating, star rating",
    "text": "flavor, flavour, flavor text, flavour text",
    "picture": "image, photo",
    "number": "jersey number, shirt number",
    "hair_color": "hair colour",
    "copies": "quantity, qty",
}
PLAYER_ROLES = _roles((*PLAYER, TEAM_NAME, "count"), _PLAYER_HEADINGS | _TEAM_DETAILS)
_TEAM_ROLES = _roles((), {"code": "team code", "name": "team, team name, city", **_TEAM_DETAILS})
_NEWS_ROLES = _roles((*NEWS, "count"), {"title": "headline", "text": "story", "copies": "quantity, qty"})

# The keys in which a slip is a fault. Any other heading, such as Number or Subject, may be a table's own.
_STRICT_TEAM = {"code", "name", "nickname", "color", "accent", "logo"}
_STRICT_PLAYER = {*_REQUIRED, *_STRICT_TEAM, "id", "text", "picture", "stand_in", "copies"}
_STRICT_NEWS = {"id", "title", "text", "copies", *EFFECT}


class TableDocument:
    """A table as the YAML `node` of the same deck, with the columns and cells that were not read."""

    @in_bulk()
    def __init__(self, reader: Reader, path: Path, said: Answers, log: ReadLog) -> None:
        """`said` has the encoding and what the players' columns hold, and `log` gets how they were read."""
        self.reader, self.path, self.unread, self.doubts = reader, path, list[Fault](), list[Fault]()
        found = read_sheets(path, said.last("encoding")).values()
        sheets = {fold(sheet.name): sheet for sheet in found if sheet.rows}
        own = ("teams", "news", fold(SETTINGS_SHEET))
        teams, news, settings = (sheets.pop(name, None) if len(sheets) > 1 else None for name in own)
        others = [sheets["players"]] if "players" in sheets else list(sheets.values())
        players = self._players(others, said, log)
        if not teams:
            self._spell_teams_alike(players)
        lists = {"players": [_entry(row, PLAYER) for row in players]}
        if teams:
            rows = self._rows(teams, _columns(teams, _TEAM_ROLES), TEAM, _STRICT_TEAM)
            lists["teams"] = [_entry(row, TEAM) for row in rows]
        elif any(cells.keys() & {*_TEAM_DETAILS, TEAM_NAME} for _, cells in players):
            lists["teams"] = self._teams_of(players)
        if news:
            rows = self._rows(news, _columns(news, _NEWS_ROLES), NEWS, _STRICT_NEWS)
            lists["news"] = [_entry(row, NEWS) for row in rows]
        whole = Place(str(path))
        keys: list[tuple[list[str], Node]] = [([key], YamlList(tuple(lists[key]), whole)) for key in lists]
        for place, cells in settings.records() if settings else ():
            if "value" in cells:
                keys.append((cells.get("setting", "").split(".", 2), Scalar(cells["value"], place)))
        self.node = _nested(keys, whole)

    def _players(self, sheets: list[Sheet], answers: Answers, read_log: ReadLog) -> list[Record]:
        """The rows of every sheet that has the columns that a player needs."""
        tables = [(sheet, _columns(sheet, PLAYER_ROLES, answers)) for sheet in sheets]
        whole = [(sheet, table) for sheet, table in tables if table.used.keys() >= set(_REQUIRED)]
        read_log.encodings += [sheet.encoding for sheet in sheets]
        read_log.tables += [table for _, table in whole or tables]
        if not whole:
            best = max(read_log.tables, key=lambda table: len(table.used), default=None)
            missing = [key for key in _REQUIRED if not best or key not in best.used]
            text = f"The table has no column for {listed(missing, 'or')}; it needs {listed(_REQUIRED)}."
            remedy = Remedy("To deal stars by rank or points", (("", str(self.path)),), "deck import")
            place = best.header.place if best else Place(str(self.path))
            raise BadFile([Fault(place, text, remedies=(remedy,) if missing == ["stars"] else ())])
        return [row for each in whole for row in self._rows(*each, TEAM | PLAYER, _STRICT_PLAYER)]

    def _rows(self, sheet: Sheet, table: Columns, keys: KeyReaders, strict: set[str]) -> Iterator[Record]:
        """A cell that makes no sense is a fault under a `strict` key. Under another, it is left out."""
        for key in filter(table.is_repeated, strict):
            raise table.ask(f"Two columns are headed {quoted(table.header.cell(table.at(key)))}; delete one.")
        if unread := [table.header.cell(number) or table.label(number) for number in table.unread()]:
            text = f"A deck has no use for these columns: {quoted(unread)}."
            self.unread.append(Fault(table.header.place, text))
        # A column headed Count gives copies only if all its values are under 100.
        if (counts := table.values(table.at("count"))) and all(re.fullmatch(r"\d\d?", n) for n in counts):
            table.used.setdefault("copies", table.used.pop("count"))
        lenient, doubts = [key for key in table.used if key not in strict], dict[str, Fault]()
        for row in filter(table.is_wanted, sheet.rows):
            try:
                place, cells = table.record(row, dates=lenient)
            except Question as question:  # a deck is read on every use, so its file must say it all
                raise BadFile(question.faults) from None
            if strict & cells.keys():
                for key in (key for key in lenient if key in cells and key in keys):
                    if slip := self._slip(key, cells[key], keys, place):
                        doubts.setdefault(key, Fault(place, f"{slip} Such cells are not read."))
                        del cells[key]
                yield Record(place, cells)
        self.doubts += doubts.values()

    def _slip(self, key: str, text: str, keys: KeyReaders, place: Place) -> str:
        """What is wrong with one cell, if anything."""
        try:
            value = read_value(keys[key], key, text, "this row", place)
        except BadFile as error:
            return error.faults[0].text
        is_missing = key == "picture" and not os.path.isfile(self.path.parent / value)  # noqa: PTH113
        return f"The picture {quoted(text)} is missing." if is_missing else ""

    def _spell_teams_alike(self, players: list[Record]) -> None:
        """Spell each team as most of its rows do, where they differ only in case, accents or punctuation."""
        typed = Counter(cells["team"] for _, cells in players if "team" in cells)
        usual = {_letters(name): name for name, _ in reversed(typed.most_common())}
        for place, cells in players:
            if (name := cells.get("team")) and name != (meant := usual[_letters(name)]):
                self.doubts.append(Fault(place, f"The team {quoted(name)} is read as {quoted(meant)}."))
                cells["team"] = meant

    def _teams_of(self, players: list[Record]) -> list[YamlMap]:
        """Collect each team's colours, nickname and logo from the rows of its players."""
        teams: dict[str, dict[str, Scalar]] = {}
        for place, cells in (player for player in players if "team" in player.values):
            team = teams.setdefault(fold(cells["team"]), {"name": Scalar(cells["team"], place)})
            for key in (key for key in cells if key in _TEAM_DETAILS or key == TEAM_NAME):
                first = team.setdefault(key, Scalar(cells[key], place))
                if fold(first.text) != fold(cells[key]):
                    what = "name" if key == TEAM_NAME else key
                    text = f"This team has another {what} on line {first.place.line}; keep one."
                    (self.reader.faults if key in _STRICT_TEAM else self.doubts).append(Fault(place, text))
        for team in teams.values():
            if TEAM_NAME in team:
                team["code"], team["name"] = team["name"], team.pop(TEAM_NAME)
        return [YamlMap.of(team, team["name"].place) for team in teams.values()]


def _letters(name: str) -> str:
    return re.sub(r"[ .'’-]", "", fold(name))


def _columns(sheet: Sheet, roles: list[Role], answers: Answers | None = None) -> Columns:
    return Columns(find_header(sheet.rows, roles), sheet.rows, roles, answers or Answers())


def _entry(row: Record, keys: KeyReaders) -> YamlMap:
    place, cells = row
    return YamlMap.of({key: Scalar(text, place) for key, text in cells.items() if key in keys}, place)


def _nested(rows: list[tuple[list[str], Node]], place: Place) -> YamlMap:
    """A mapping of values by their paths: `["fonts", "display"]` is the key `display` within `fonts`."""
    pairs = [(Scalar(path[0].strip(), value.place), value) for path, value in rows if len(path) == 1]
    for key, at in {path[0]: value.place for path, value in rows if len(path) > 1}.items():
        within = [(path[1:], value) for path, value in rows if len(path) > 1 and path[0] == key]
        pairs.append((Scalar(key.strip(), at), _nested(within, at)))
    return YamlMap(tuple(pairs), place)
