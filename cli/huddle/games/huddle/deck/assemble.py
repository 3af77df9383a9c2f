"""Builds a deck from what its files say, and fills in the rest: teams, codes, colours, ids and News.

A deck may also start from the default deck, and change or remove its cards.
"""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import chain, count, cycle
from typing import Any

from msgspec.structs import asdict, replace

from huddle import limits
from huddle.errors import Place
from huddle.files.yamlnodes import Reader, Scalar
from huddle.games.huddle.deck.cards import TEAM_KEY, Card, Deck, Effect, NewsCard, Player, Team, player_id
from huddle.games.huddle.deck.effects import ON_PLAYERS, WHAT, WHERE, nonsense
from huddle.games.huddle.deck.keys import Parts, ReadItem
from huddle.games.huddle.deck.words import say
from huddle.names import fold, nearest, suggestion
from huddle.words import capital, listed, shortened

# Pairs of a team colour and its accent. Neighbours differ in hue, since a small deck gets only the first few.
PALETTE = (
    ("#0B7A75", "#FFB3C7"),
    ("#B5451B", "#FBE7C6"),
    ("#1F4FBF", "#FFD9A0"),
    ("#6B3FA0", "#B8F2C9"),
    ("#2F6B2F", "#F6D7A7"),
    ("#C2185B", "#D9F99D"),
    ("#F2B705", "#3B2A6B"),
    ("#D8C7A0", "#34506B"),
    ("#6D4226", "#9FE3E0"),
    ("#7CC4F0", "#6B1D3A"),
    ("#D62828", "#BDEBFF"),
    ("#9BCB3B", "#3D1F47"),
    ("#4A5560", "#D4F25A"),
    ("#F58A1F", "#123F3A"),
    ("#6E1230", "#A8D8F0"),
    ("#F4A3BE", "#1E4636"),
    ("#6B6B14", "#FFD1DC"),
    ("#B9A4E8", "#4A2511"),
    ("#1C1C22", "#7DF0C8"),
    ("#6FDDB8", "#7A2E12"),
)


def looks_like_code(text: str) -> bool:
    return re.fullmatch(r"[A-Z][A-Z0-9]{0,3}", text) is not None


def natural_code(name: str) -> str:
    """Abbreviate a team's name: `MIA` for Miami, `GB` for Green Bay."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]", "", fold(name)).upper()) or ["TEAM"]
    if len(words) > 1 and words[0] == "THE":
        del words[0]
    return words[0][:3] if len(words) == 1 else "".join(word[0] for word in words[:3])


def free_code(name: str, taken: Container[str]) -> str:
    """Return the natural code if it is free, else one with another letter of the name, or a number."""
    natural = natural_code(name)
    lettered = [natural[:2] + letter for letter in fold(name).upper()[2:] if letter.isalpha()]
    numbered = (f"{natural}{number}" for number in count(2))
    return next(code for code in chain([natural], lettered, numbered) if code not in taken)


def code_for(name: str, taken: Container[str]) -> str:
    """Choose the code of a team that is listed without one."""
    return name if looks_like_code(name) and name not in taken else free_code(name, taken)


def spare_colors(taken: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield colours with their accents without end, starting with those that are not `taken`."""
    used = set(taken)
    yield from (pair for pair in PALETTE if pair[0] not in used)
    yield from cycle(PALETTE)


def free_ids(letter: str, taken: Iterable[str]) -> Iterator[str]:
    """Yield `T01`, `T02` and so on for the `letter` T, skipping those that are `taken`."""
    used = {card_id.upper() for card_id in taken}
    ids = (f"{letter}{number:02d}" for number in count(1))
    return (card_id for card_id in ids if card_id not in used)


def team_news_for(teams: Iterable[Team], stories: Sequence[NewsCard], taken: Iterable[str]) -> list[NewsCard]:
    """Make a News card for each team by reusing `stories` in turn, with ids that are not `taken`."""
    dealt = zip(teams, cycle(stories), free_ids("T", taken))
    return [replace(story, id=card_id, team=team.code) for team, story, card_id in dealt]


def refitted(news: Sequence[NewsCard], teams: Iterable[Team], taken: Sequence[str]) -> list[NewsCard]:
    """Adapt `news` to a deck with other teams, giving it ids that are not `taken`."""
    numbered = zip((card for card in news if not card.team), free_ids("P", taken), strict=False)
    team_news = team_news_for(teams, [card for card in news if card.team], taken)
    return team_news + [replace(card, id=card_id) for card, card_id in numbered]


class DeckBuilder:
    """A builder of a deck from the valid cards of `parts`. It reports the others to `reader`."""

    def __init__(self, reader: Reader, parts: Parts, default: Callable[[], Deck]) -> None:
        self.reader, self.parts, self.default = reader, parts, default
        self.base = default() if parts.extends else Deck()
        self.teams = _Teams(reader, self.base.teams)
        self.cards = {card.id.upper(): card for card in self.base.cards}
        for node in parts.remove:
            self._remove(node)
        self.inherited = {item.key for item in self.cards.values()}  # what is left of the default deck
        self.inherited |= {team.key for team in self.teams.by_code.values()}
        self.entries: dict[str, ReadItem] = {}  # by id: the cards that are written
        self._given: dict[str, Place] = {}  # ids that the deck has given so far, in capitals
        self._series: dict[str, Iterator[str]] = {}  # generators of new ids, by prefix

        # The ids that may not be generated, in capitals. They include those of removed News.
        written = (*parts.items["players"], *parts.items["news"])
        self._taken = {entry.values["id"].upper() for entry in written if "id" in entry.values}
        self._taken |= {*self.cards, *parts.retired, *(card.id for card in self.base.news)}

    def build(self) -> Deck:
        parts, deck = self.parts, self.parts.settings
        self.teams.declare(parts.items["teams"], parts.items["players"])
        for entry in parts.items["players"]:
            self._add_player(entry)
        for entry in parts.items["news"]:
            self._add_news(entry)
        cards = [card for card in self.cards.values() if card.copies]
        deck = deck.with_items([*self.teams.with_colors(), *cards])

        codes = {player.team for player in deck.players}
        playing = [team for team in deck.teams if team.code in codes]
        if parts.extends:
            news = [*deck.news, *self._news_for_newcomers(playing, deck.news)]
            back = deck.back or (say(deck.words, "game") if deck.name else "")  # it mixes with our cards
            return replace(deck, back=back, news=tuple(sorted(news, key=lambda card: not card.team)))
        if "news" not in parts.places and playing:
            return replace(deck, news=tuple(refitted(self.default().news, playing, [*self._taken])))
        return deck

    def _news_for_newcomers(self, teams: list[Team], news: Sequence[NewsCard]) -> list[NewsCard]:
        """Make Team News for added teams that have none, using the stories of removed teams first."""
        codes, kept = {team.code for team in teams}, {card.id for card in news}
        stories = [card for card in self.base.news if card.team and card.team not in codes]
        stories += [card for card in self.base.news if card.team in codes and card.id in kept]
        covered = {team.code for team in self.base.teams} | {card.team for card in news}
        return team_news_for([team for team in teams if team.code not in covered], stories, self._taken)

    def _remove(self, node: Scalar) -> None:
        if not self.parts.extends:
            self.reader.fault(node, "`remove` takes cards out of the default deck; add `extends: default`.")
        elif code := self.teams.find(node.text):
            del self.teams.by_code[code]
            self.cards = {key: card for key, card in self.cards.items() if card.team != code}
        elif not self.cards.pop(node.text.upper(), None):
            problem = f"There is no card or team '{shortened(node.text)}' left to remove."
            self.reader.fault(node, problem + suggestion(node.text, [*self.cards, *self.teams.by_code]))

    def _add_player(self, entry: ReadItem) -> None:
        values = self._values(entry, Player)
        if "team" in entry.values:
            values["team"] = self.teams.named_by(entry, "add it under `teams`")
        needed = ("name", "team", "position", "stars")
        if missing := [f"`{key}`" for key in needed if key not in values and key not in entry.nodes]:
            hint = suggestion(values.get("id", ""), [player.id for player in self.base.players])
            if self.parts.extends and "id" not in values:
                hint = " To change a card of the default deck, give its `id`."
            self.reader.fault(entry.place, f"{capital(entry.label)} needs {listed(missing)}.{hint}")
        elif all(values.get(key) for key in needed):
            if "id" not in values:
                team, position = values["team"], values["position"]
                ids = (player_id(team, position, nth) for nth in count(1))
                values["id"] = self._next_id(player_id(team, position), ids)
            self._keep(Player(**values), entry)

    def _add_news(self, entry: ReadItem) -> None:
        values = self._values(entry, NewsCard)
        if "team" in entry.values:
            code = self.teams.named_by(entry, "name the team of one of the players")
            values["team"] = code or entry.values["team"]
        if "id" not in values:
            letter = "T" if "team" in values else "P"
            values["id"] = self._next_id(letter, free_ids(letter, ()))
        card = NewsCard(**{"title": say(self.parts.settings.words, "untitled"), **values})
        if entry.sound and not any(values.get(key) for key in ("title", "text", *WHAT)):
            self.reader.fault(entry.place, f"{capital(entry.label)} needs a `title`, a `text` or an effect.")
        elif entry.sound and (problem := nonsense(card, printed=True)):
            self.reader.fault(entry.place, f"{capital(entry.label)} {problem}.")
        self._keep(card, entry)

    def _values(self, entry: ReadItem, kind: type[Card]) -> dict[str, Any]:
        """Return the entry's values, on top of those of the default deck's card with the same id, if any."""
        values = dict(entry.values)
        if "id" not in values:
            return values
        key = values["id"].upper()
        old = self.cards.get(key)
        if key in self._given:
            problem = f"The id {values['id']} is already used at {self._given[key]}; give each card its own."
            self.reader.fault(entry.nodes["id"], problem)
        elif old and not isinstance(old, kind):
            self.reader.fault(entry.nodes["id"], f"{old.id} is another kind of card; choose another id.")
        elif old:
            kept = asdict(_cleared_for(old, values))
            values = {name: value for name, value in kept.items() if value} | values | {"id": old.id}
        self._given.setdefault(key, entry.place)
        return values

    def _next_id(self, series: str, ids: Iterator[str]) -> str:
        left = self._series.setdefault(series, ids)
        card_id = next(each for each in left if each.upper() not in self._taken)
        self._taken.add(card_id.upper())
        return card_id

    def _keep(self, card: Card, entry: ReadItem) -> None:
        self.cards[card.id.upper()] = card
        self.entries[card.id] = entry


def _cleared_for(card: Card, changes: dict[str, Any]) -> Card:
    """Clear what `changes` make obsolete on a default card: a renamed player's text, or News's effect."""
    if isinstance(card, Player):
        return card if changes.get("name", card.name) == card.name else replace(card, text="")
    cleared: list[str] = []
    if any(key in changes for key in WHERE):
        cleared += (*WHERE, "who") if "team" in changes else WHERE
    if any(changes.get(key) for key in WHAT):
        cleared += WHAT
        if not any(changes.get(key) for key in ON_PLAYERS):
            cleared += (key for key in WHERE if key != "team")
    return replace(card, **{key: getattr(Effect(), key) for key in cleared})


def _normalized_name(name: str) -> str:
    """Normalize a team's name, so that `St. Louis` and `st louis` are equal."""
    return fold(name).replace(".", "")


class _Teams:
    """The teams of a deck that is being read: those that it lists, or else those that its players name."""

    def __init__(self, reader: Reader, inherited: Iterable[Team]) -> None:
        self.reader = reader
        self.by_code = {team.code: team for team in inherited}
        self.places: dict[str, Place] = {}  # by key
        self.entries: dict[str, ReadItem] = {}  # by key
        self.spellings: dict[str, set[str]] = {}  # a folded name to the codes that it could mean
        self.has_faulty_team = False  # then a card may name a team that could not be read
        for team in self.by_code.values():
            self._index(team)

    def declare(self, teams: list[ReadItem], players: list[ReadItem]) -> None:
        if not teams and not self.by_code:
            self._from_players(players)
        given = {entry.values.get("code", "") for entry in teams}
        for entry in teams:
            self._add(entry, given)

    def with_colors(self) -> Iterator[Team]:
        spare = spare_colors(team.color for team in self.by_code.values())
        for team in self.by_code.values():
            color, accent = (team.color, "") if team.color else next(spare)
            yield replace(team, color=color, accent=team.accent or accent)

    def _add(self, entry: ReadItem, given: set[str]) -> None:
        values = entry.values
        if not (name := values.get("name") or values.get("code")):
            if entry.sound:
                self.reader.fault(entry.place, "A team needs a `name` or a `code`.")
            self.has_faulty_team = True
            return
        if "code" in entry.nodes and "code" not in values:
            self.has_faulty_team = True
        code = values.get("code") or self.find(name) or code_for(name, given | self.by_code.keys())
        if place := self.places.get(TEAM_KEY + code):
            problem = f"The team {code} is already listed at {place}; keep one, or spell both alike."
            self.reader.fault(entry.place, problem)
            return
        old = self.by_code.get(code, Team(code=code, name=name, color=""))
        self._keep(replace(old, **values), entry.place)
        self.entries[TEAM_KEY + code] = entry

    def _from_players(self, players: list[ReadItem]) -> None:
        """Create the teams that the players name. `Miami` and `MIA` are one team, in either order."""
        named: dict[str, Place] = {}
        for entry in players:
            if "team" in entry.values:
                named.setdefault(entry.values["team"], entry.nodes["team"].place)
        codes = {name for name in named if looks_like_code(name)}
        for name, place in named.items():
            if len(self.by_code) > limits.TEAMS:
                self.reader.fault(place, f"The deck has more teams than the limit of {limits.TEAMS:,}.")
                self.reader.check()
            if self.find(name):
                continue
            code = name.upper() if name.upper() in codes else natural_code(name)
            if code in self.by_code and self.by_code[code].name != code:
                code = free_code(name, codes | self.by_code.keys())
            self._keep(Team(code=code, name=code if name.upper() in codes else name, color=""), place)
        # Colours and Team News are assigned in order. A team with one player may be a typo, so it goes
        # last, where fixing it changes no other team's cards.
        sizes = Counter(self.find(entry.values["team"]) for entry in players if "team" in entry.values)
        self.by_code = dict(sorted(self.by_code.items(), key=lambda item: sizes[item[0]] == 1))

    def _keep(self, team: Team, place: Place) -> None:
        self.by_code[team.code] = team
        self.places.setdefault(team.key, place)
        self._index(team)

    def _index(self, team: Team) -> None:
        for name in filter(None, (team.code, team.name, team.nickname, f"{team.name} {team.nickname}")):
            self.spellings.setdefault(_normalized_name(name), set()).add(team.code)

    def _candidates(self, typed: str) -> list[str]:
        if typed.upper() in self.by_code:
            return [typed.upper()]
        return sorted(
            code for code in self.spellings.get(_normalized_name(typed), ()) if code in self.by_code
        )

    def find(self, typed: str) -> str | None:
        """Return the code of the only team with this code, name or nickname, or None."""
        codes = self._candidates(typed)
        return codes[0] if len(codes) == 1 else None

    def named_by(self, entry: ReadItem, remedy: str) -> str | None:
        """Return the code of a card's team, or report a fault. `remedy` ends the one for an unknown team."""
        typed, node = entry.values["team"], entry.nodes["team"]
        codes = self._candidates(typed)
        if len(codes) == 1:
            return codes[0]
        if codes:
            either = listed(codes[:2], "or")
            self.reader.fault(node, f"'{shortened(typed)}' could be {either}; write the code.")
        elif not self.has_faulty_team:
            known = [name for team in list(self.by_code.values())[:100] for name in (team.code, team.name)]
            close = nearest(typed, known)
            ending = f"did you mean {close}?" if close else f"{remedy}."
            self.reader.fault(node, f"The deck has no team '{shortened(typed)}'; {ending}")
        return None
