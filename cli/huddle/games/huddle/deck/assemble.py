"""Builds a deck from what its files say, and fills in the rest: teams, codes, colours, ids and News.

A deck may also start from the default deck, and change or remove its cards.
"""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import count, cycle
from typing import Any

from msgspec.structs import asdict, replace

from huddle import limits
from huddle.errors import Place
from huddle.files.yamlnodes import Reader, Scalar
from huddle.games.huddle.deck.cards import TEAM_KEY, Deck, Effect, NewsCard, Player, Team, player_id
from huddle.games.huddle.deck.effects import ON_PLAYERS, WHAT, WHERE, nonsense
from huddle.games.huddle.deck.keys import Parts, ReadItem, label
from huddle.games.huddle.deck.words import say
from huddle.names import fold, nearest, suggestion
from huddle.words import capital, listed, shortened

# Neighbours differ in hue, since a small deck gets only the first few.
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
    """`MIA` for Miami, `GB` for Green Bay."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]", "", fold(name)).upper()) or ["TEAM"]
    if len(words) > 1 and words[0] == "THE":
        del words[0]
    return words[0][:3] if len(words) == 1 else "".join(word[0] for word in words[:3])


def free_code(name: str, taken: Container[str]) -> str:
    return next(code for code in _codes(name) if code not in taken)


def code_for(name: str, taken: Container[str]) -> str:
    """The code of a team that is listed without one."""
    return name if looks_like_code(name) and name not in taken else free_code(name, taken)


def _codes(name: str) -> Iterator[str]:
    yield (natural := natural_code(name))
    yield from (natural[:2] + letter for letter in fold(name).upper()[2:] if letter.isalpha())
    yield from (f"{natural}{number}" for number in count(2))


def spare_colors(taken: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Colours with their accents, without end: first the ones that no team has."""
    used = set(taken)
    yield from (pair for pair in PALETTE if pair[0] not in used)
    yield from cycle(PALETTE)


def free_ids(letter: str, taken: Iterable[str]) -> Iterator[str]:
    """`T01`, `T02` and so on, without those that are taken."""
    used = {card_id.upper() for card_id in taken}
    return (card_id for number in count(1) if (card_id := f"{letter}{number:02d}") not in used)


def team_news_for(teams: Iterable[Team], stories: Sequence[NewsCard], taken: Iterable[str]) -> list[NewsCard]:
    """A card for each team, from `stories` that were written for others."""
    dealt = zip(teams, cycle(stories), free_ids("T", taken))
    return [replace(story, id=card_id, team=team.code) for team, story, card_id in dealt]


def refitted(news: Sequence[NewsCard], teams: Iterable[Team], taken: Sequence[str]) -> list[NewsCard]:
    """All of `news` for a deck with other teams, whose players have the ids `taken`."""
    numbered = zip((card for card in news if not card.team), free_ids("P", taken), strict=False)
    team_news = team_news_for(teams, [card for card in news if card.team], taken)
    return team_news + [replace(card, id=card_id) for card, card_id in numbered]


def assemble(
    reader: Reader, parts: Parts, default: Callable[[], Deck]
) -> tuple[Deck, dict[str, ReadItem], dict[str, Place]]:
    """Build a deck from the valid cards of `parts`, and report the others to `reader`.

    With it come, by key, the items as they are written, and where each team is first named.
    """
    base = default() if parts.extends else Deck()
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
        news += _news_for_newcomers(base, playing, news, builder.taken)
    elif parts.news is None and players:
        news = refitted(default().news, playing, [*builder.taken])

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
    return deck, builder.teams.entries | builder.entries, builder.teams.places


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
    def __init__(self, reader: Reader, base: Deck, untitled: str) -> None:
        self.reader, self.untitled = reader, untitled
        self.teams = _Teams(reader, base.teams)
        self.cards = {card.id.upper(): card for card in base.cards}
        self.inherited = [player.id for player in base.players]
        self.taken = {card.id for card in base.news}  # a removed card's number is not dealt again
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
            values["team"] = self.teams.named_by(entry, "add it under `teams`")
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
            code = self.teams.named_by(entry, "name the team of one of the players")
            values["team"] = code or entry.values["team"]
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
        if isinstance(old, NewsCard):
            old = _cleared_for(old, entry.values)
        elif entry.values.get("name", old.name) != old.name:
            old = replace(old, text="")  # our line was about somebody else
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
        self.entries[card.id] = entry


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


def _key(name: str) -> str:
    """`St. Louis` and `st louis` are one team."""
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
        if place := self.places.get(TEAM_KEY + code):
            problem = f"The team {code} is already listed at {place}; keep one, or spell both alike."
            self.reader.fault(entry.place, problem)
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
        self.places.setdefault(team.key, place)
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

    def named_by(self, entry: ReadItem, remedy: str) -> str | None:
        """The code of a card's team. `remedy` ends the fault if there is no such team."""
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
