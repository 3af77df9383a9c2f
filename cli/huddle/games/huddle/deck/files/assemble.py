"""A deck from its entries: teams found or made, ids filled in, the default deck extended or refitted."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from huddle import limits
from huddle.errors import Place
from huddle.files.yamlnodes import Reader, Scalar
from huddle.games.huddle.deck.cards import TEAM_KEY, Deck, Effect, NewsCard, Player, Team, player_id
from huddle.games.huddle.deck.defaults import (
    code_for,
    free_code,
    free_ids,
    looks_like_code,
    natural_code,
    refitted,
    spare_colors,
    team_news_for,
)
from huddle.games.huddle.deck.effects import ON_PLAYERS, WHAT, WHERE, nonsense
from huddle.games.huddle.deck.files.entries import ReadItem, label
from huddle.games.huddle.deck.files.parts import Parts
from huddle.games.huddle.deck.files.source import DeckSource
from huddle.games.huddle.deck.words import say
from huddle.names import fold, nearest, suggestion
from huddle.words import capital, listed, shortened


def assemble(
    reader: Reader, parts: Parts, folder: Path | None, default: Callable[[], DeckSource]
) -> DeckSource:
    """Build a deck from the valid cards of `parts`, and report the others to `reader`."""
    base = default() if parts.extends else DeckSource(Deck())
    builder = _DeckBuilder(reader, base, say(parts.words, "untitled"))
    for node in parts.remove:
        builder.remove(node, parts.extends)
    builder.teams.declare(parts.teams, parts.players)
    builder.taken |= parts.retired
    builder.reserve([*parts.players, *(parts.news or ())])
    for entry in parts.players:
        builder.add_player(entry)
    for entry in parts.news or ():
        builder.add_news(entry)

    teams = builder.teams.finished()
    players = [card for card in builder.cards.values() if isinstance(card, Player) and card.copies]
    news = [card for card in builder.cards.values() if isinstance(card, NewsCard) and card.copies]
    codes = {player.team for player in players}
    playing = [team for team in teams if team.code in codes]
    if parts.extends:
        news += _news_for_newcomers(base.deck, playing, news, builder.taken)
    elif parts.news is None and players:
        news = refitted(default().deck.news, playing, [*builder.taken])

    deck = Deck(
        name=parts.name,
        back=parts.back or (say(parts.words, "game") if parts.extends and parts.name else ""),
        teams=teams,
        players=tuple(players),
        news=tuple(sorted(news, key=lambda card: not card.team) if parts.extends else news),
        layout=parts.layout,
        fonts=parts.fonts,
        words=parts.words,
    )
    places = {**base.places, **parts.places, **builder.teams.places, **builder.places}
    for card in news:
        if card.team and card.id not in builder.cards:
            places[card.id] = places[card.team]
    _check_size(reader, deck, places)
    return DeckSource(deck, folder, places, entries=builder.teams.entries | builder.entries)


def _news_for_newcomers(
    base: Deck, teams: list[Team], news: list[NewsCard], taken: set[str]
) -> list[NewsCard]:
    """Team News for added teams that have none: the stories of removed teams first, then the others again."""
    codes, kept = {team.code for team in teams}, {card.id for card in news}
    stories = [card for card in base.news if card.team and card.team not in codes]
    stories += [card for card in base.news if card.team in codes and card.id in kept]
    covered = {team.code for team in base.teams} | {card.team for card in news}
    return team_news_for([team for team in teams if team.code not in covered], stories, taken)


class _DeckBuilder:
    def __init__(self, reader: Reader, base: DeckSource, untitled: str) -> None:
        self.reader, self.untitled = reader, untitled
        self.teams = _Teams(reader, base.deck.teams)
        self.cards = {card.id.upper(): card for card in base.deck.cards}
        self.inherited = [player.id for player in base.deck.players]
        self.taken = {card.id for card in base.deck.news}  # a removed card's number is not dealt again
        self.places: dict[str, Place] = {}
        self.entries: dict[str, ReadItem] = {}
        self.written: dict[str, Place] = {}  # ids that the deck itself gives, in capitals
        self.series: dict[str, Iterator[str]] = {}

    def remove(self, node: Scalar, extends: bool) -> None:
        if not extends:
            self.reader.fault(node, "`remove` takes cards out of the default deck; add `extends: default`.")
        elif code := self.teams.remove(node.text):
            self.cards = {key: card for key, card in self.cards.items() if card.team != code}
        elif not self.cards.pop(node.text.upper(), None):
            close = suggestion(node.text, [*self.cards, *self.teams.by_code])
            self.reader.fault(
                node, f"There is no card or team '{shortened(node.text)}' left to remove.{close}"
            )

    def reserve(self, entries: list[ReadItem]) -> None:
        """Reserve the ids that the deck gives, so that generated ids avoid them."""
        self.taken |= {
            *self.cards,
            *(entry.values["id"].upper() for entry in entries if "id" in entry.values),
        }

    def add_player(self, entry: ReadItem) -> None:
        values = self._changed(entry, Player)
        if "team" in entry.values:
            values["team"] = self.teams.of_player(entry)
        needed = ("name", "team", "position", "stars")
        if missing := [f"`{key}`" for key in needed if key not in values and key not in entry.nodes]:
            owner = capital(label(entry.nodes, "player"))
            self.reader.fault(entry.place, f"{owner} needs {listed(missing)}.{self._id_hint(entry)}")
        elif all(values.get(key) for key in needed):
            if "id" not in values:
                team, position = values["team"], values["position"]
                ids = (player_id(team, position, nth) for nth in count(1))
                values["id"] = self._next_id(player_id(team, position), ids)
            self._keep(Player(**values), entry)

    def add_news(self, entry: ReadItem) -> None:
        values = self._changed(entry, NewsCard)
        owner = capital(label(entry.nodes, "News card"))
        if "team" in entry.values:
            values["team"] = self.teams.of_news(entry) or entry.values["team"]
        if "id" not in values:
            letter = "T" if "team" in values else "P"
            values["id"] = self._next_id(letter, free_ids(letter, ()))
        card = NewsCard(**{"title": self.untitled, **values})
        if entry.sound and not any(values.get(key) for key in ("title", "text", *WHAT)):
            self.reader.fault(entry.place, f"{owner} needs a `title`, a `text` or an effect.")
        elif entry.sound and (problem := nonsense(card, printed=True)):
            self.reader.fault(entry.place, f"{owner} {problem}.")
        self._keep(card, entry)

    def _changed(self, entry: ReadItem, kind: type[Player | NewsCard]) -> dict[str, Any]:
        """The entry's values, over those of the default deck's card if it has that card's id."""
        key = entry.values.get("id", "").upper()
        if key in self.written:
            problem = (
                f"The id {entry.values['id']} is already used at {self.written[key]}; give each card its own."
            )
            self.reader.fault(entry.nodes["id"], problem)
            return dict(entry.values)
        if key:
            self.written[key] = entry.place
        if (old := self.cards.get(key)) is None:
            return dict(entry.values)
        if not isinstance(old, kind):
            self.reader.fault(entry.nodes["id"], f"{old.id} is another kind of card; choose another id.")
            return dict(entry.values)
        old = (
            _cleared_for(old, entry.values)
            if isinstance(old, NewsCard)
            else _without_old_text(old, entry.values)
        )
        return {key: value for key, value in asdict(old).items() if value} | entry.values | {"id": old.id}

    def _id_hint(self, entry: ReadItem) -> str:
        """A hint for a card that lacks keys, in case it was meant to change a default card."""
        if self.inherited and "id" not in entry.values:
            return " To change a card of the default deck, give its `id`."
        return suggestion(entry.values.get("id", ""), self.inherited)

    def _next_id(self, series: str, ids: Iterator[str]) -> str:
        card_id = next(each for each in self.series.setdefault(series, ids) if each.upper() not in self.taken)
        self.taken.add(card_id.upper())
        return card_id

    def _keep(self, card: Player | NewsCard, entry: ReadItem) -> None:
        self.cards[card.id.upper()] = card
        self.places[card.id], self.entries[card.id] = entry.place, entry


def _cleared_for(card: NewsCard, changes: dict[str, Any]) -> NewsCard:
    """Clear the card's target if `changes` gives a new one, and likewise its effect."""
    cleared: list[str] = []
    if any(key in changes for key in WHERE):
        cleared += (*WHERE, "who") if "team" in changes else WHERE
    if any(changes.get(key) for key in WHAT):
        cleared += WHAT
        if not any(changes.get(key) for key in ON_PLAYERS):
            cleared += (key for key in WHERE if key != "team")
    return replace(card, **{key: getattr(Effect(), key) for key in cleared})


def _without_old_text(card: Player, changes: dict[str, Any]) -> Player:
    """Clear the flavour text of a default player who is renamed."""
    return replace(card, text="") if changes.get("name", card.name) != card.name else card


def _check_size(reader: Reader, deck: Deck, places: dict[str, Place]) -> None:
    total = 0
    cards: tuple[Player | NewsCard, ...] = (*deck.news, *deck.players)
    for card in cards:
        if (total := total + card.copies) > limits.CARDS:
            problem = f"With its copies and News, the deck passes the limit of {limits.CARDS:,} cards here."
            reader.fault(places[card.id], problem)
            return


def _key(name: str) -> str:
    """`St. Louis` and `st louis` are one team."""
    return fold(name).replace(".", "")


class _Teams:
    """The teams of a deck that is being read: those that it lists, or else those that its players name."""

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
        code = values.get("code") or self._find(name) or code_for(name, given | self.by_code.keys())
        if code in self.places:
            self.reader.fault(
                entry.place,
                f"The team {code} is already listed at {self.places[code]}; keep one, or spell both alike.",
            )
            return
        old = self.by_code.get(code, Team(code=code, name=name, color=""))
        self._keep(replace(old, **values), entry.place)
        self.entries[TEAM_KEY + code] = entry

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
