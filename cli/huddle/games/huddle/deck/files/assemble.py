"""A deck from its entries: teams found or made, ids filled in, the default deck extended or refitted."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from huddle import limits
from huddle.errors import Place
from huddle.files.yamlnodes import Reader, Scalar
from huddle.games.huddle.deck.cards import Deck, Effect, NewsCard, Player, Team, player_id
from huddle.games.huddle.deck.defaults import free_ids, refitted, team_news_for
from huddle.games.huddle.deck.effects import ON_PLAYERS, WHAT, WHERE, nonsense
from huddle.games.huddle.deck.files.entries import ReadItem, label
from huddle.games.huddle.deck.files.parts import Parts
from huddle.games.huddle.deck.files.source import DeckSource
from huddle.games.huddle.deck.files.teams import Teams
from huddle.games.huddle.deck.words import say
from huddle.names import suggestion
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
        self.teams = Teams(reader, base.deck.teams)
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
