"""The teams of a deck that is being read: the ones that it lists, or else the ones that its players name."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from huddle import limits
from huddle.errors import Place
from huddle.files.yamlnodes import Reader
from huddle.games.huddle.deck.cards import TEAM_KEY, Team
from huddle.games.huddle.deck.defaults import free_code, looks_like_code, natural_code, spare_colors
from huddle.games.huddle.deck.files.entries import ReadItem
from huddle.names import fold, nearest
from huddle.words import shortened


def _key(name: str) -> str:
    """`St. Louis` and `st louis` are one team."""
    return fold(name).replace(".", "")


class Teams:
    def __init__(self, reader: Reader, inherited: Iterable[Team]) -> None:
        self.reader = reader
        self.by_code = {team.code: team for team in inherited}
        self.places: dict[str, Place] = {}
        self.entries: dict[str, ReadItem] = {}  # by key
        self.spellings: dict[str, set[str]] = {}  # a folded name to the codes that it could mean
        self.has_faulty_team = False  # then a card may name a team that could not be read
        for team in self.by_code.values():
            self._index(team)

    def remove(self, typed: str) -> str | None:
        if code := self._find(typed):
            del self.by_code[code]
        return code

    def declare(self, teams: list[ReadItem], players: list[ReadItem]) -> None:
        if not teams and not self.by_code:
            self._from_players(players)
        given = {entry.values.get("code", "") for entry in teams}
        for entry in teams:
            self._add(entry, given)

    def of_player(self, entry: ReadItem) -> str | None:
        return self._named(entry, "add it under `teams`")

    def of_news(self, entry: ReadItem) -> str | None:
        return self._named(entry, "name the team of one of the players")

    def finished(self) -> tuple[Team, ...]:
        """The teams, each with a colour."""
        spare = spare_colors(team.color for team in self.by_code.values())
        teams = []
        for team in self.by_code.values():
            color, accent = (team.color, "") if team.color else next(spare)
            teams.append(replace(team, color=color, accent=team.accent or accent))
        return tuple(teams)

    def _add(self, entry: ReadItem, given: set[str]) -> None:
        values = entry.values
        if not (name := values.get("name") or values.get("code")):
            if entry.sound:
                self.reader.fault(entry.place, "A team needs a `name` or a `code`.")
            self.has_faulty_team = True
            return
        self.has_faulty_team |= "code" in entry.nodes and "code" not in values
        code = values.get("code") or self._find(name) or self._new_code(name, given)
        if code in self.places:
            self.reader.fault(
                entry.place,
                f"The team {code} is already listed at {self.places[code]}; keep one, or spell both alike.",
            )
            return
        old = self.by_code.get(code, Team(code=code, name=name, color=""))
        self._keep(replace(old, **values), entry.place)
        self.entries[TEAM_KEY + code] = entry

    def _new_code(self, name: str, given: set[str]) -> str:
        return name if looks_like_code(name) else free_code(name, given | self.by_code.keys())

    def _from_players(self, players: list[ReadItem]) -> None:
        """`Miami` and `MIA` are one team, whichever comes first."""
        named: dict[str, Place] = {}
        for entry in players:
            if "team" in entry.values:
                named.setdefault(entry.values["team"], entry.nodes["team"].place)
        codes = {name for name in named if looks_like_code(name)}
        for name, place in named.items():
            if len(self.by_code) > limits.TEAMS:
                self.reader.fault(place, f"The deck has more teams than the limit of {limits.TEAMS:,}.")
                self.reader.check()
            if self._find(name):
                continue
            code = name.upper() if name.upper() in codes else natural_code(name)
            if code in self.by_code and self.by_code[code].name != code:
                code = free_code(name, codes | self.by_code.keys())
            self._keep(Team(code=code, name=code if name.upper() in codes else name, color=""), place)
        # Colours and Team News are dealt in order. A team of one may be a slip, so it goes last, where
        # mending it changes nobody else's cards.
        sizes = Counter(self._find(entry.values["team"]) for entry in players if "team" in entry.values)
        self.by_code = dict(sorted(self.by_code.items(), key=lambda item: sizes[item[0]] == 1))

    def _keep(self, team: Team, place: Place) -> None:
        self.by_code[team.code] = team
        self.places.setdefault(team.code, place)
        self._index(team)

    def _index(self, team: Team) -> None:
        for name in filter(None, (team.code, team.name, team.nickname, f"{team.name} {team.nickname}")):
            self.spellings.setdefault(_key(name), set()).add(team.code)

    def _candidates(self, typed: str) -> list[str]:
        if typed.upper() in self.by_code:
            return [typed.upper()]
        return sorted(code for code in self.spellings.get(_key(typed), ()) if code in self.by_code)

    def _find(self, typed: str) -> str | None:
        codes = self._candidates(typed)
        return codes[0] if len(codes) == 1 else None

    def _named(self, entry: ReadItem, remedy: str) -> str | None:
        typed, node = entry.values["team"], entry.nodes["team"]
        codes = self._candidates(typed)
        if len(codes) == 1:
            return codes[0]
        if codes:
            self.reader.fault(
                node, f"'{shortened(typed)}' could be {codes[0]} or {codes[1]}; write the code."
            )
        elif not self.has_faulty_team:
            known = [name for team in list(self.by_code.values())[:100] for name in (team.code, team.name)]
            close = nearest(typed, known)
            ending = f"did you mean {close}?" if close else f"{remedy}."
            self.reader.fault(node, f"The deck has no team '{shortened(typed)}'; {ending}")
        return None
