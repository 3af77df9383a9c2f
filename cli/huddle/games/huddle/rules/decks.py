"""The decks of a season: which cards lie on the table in each week, and which cards an entry names."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.games.huddle.deck.cards import POSITIONS, TEAM_KEY, Deck, NewsCard, Player
from huddle.games.huddle.rules.entries import CardAsRead, Lineup, News, Pick, Signing, Stack, Trade
from huddle.league.card_ids import Ids
from huddle.league.entries import Change, Entry, Score, Setup
from huddle.league.stage import AFTERWARDS, Stage

Rename = Callable[[str], str]


class DatedDeck(NamedTuple):
    """A deck, and the first week in which it applies."""

    week: Stage
    deck: Deck


@dataclass(init=False)
class Decks:
    """A season's decks in the order that they were added, and the corrections to single cards."""

    editions: list[DatedDeck]
    corrections: list[CardAsRead]
    reprinted: set[int]  # the ids of CardAsRead entries that a later deck has superseded

    def __init__(self, setup: Setup, entries: Sequence[Entry]) -> None:
        self.editions = [DatedDeck(Stage(1), msgspec.convert(setup.deck, Deck))]
        self.corrections = [e for e in entries if isinstance(e, CardAsRead) and e.position in POSITIONS]
        self.reprinted = set()
        for entry in entries:
            if isinstance(entry, Change) and entry.deck is not None:
                self._add_edition(entry, msgspec.convert(entry.deck, Deck))

    def _add_edition(self, change: Change, deck: Deck) -> None:
        if change.week is None:
            self.editions = [DatedDeck(Stage(1), deck)]
            return
        # A card's correction holds until the deck changes that card. It stays in the earlier decks.
        old, new = ({card.id: (card.name, card.stars) for card in d.players} for d in (self.latest, deck))
        changed = {card for card in old.keys() & new.keys() if old[card] != new[card]}
        ended = [entry for entry in self.corrections if entry.id < change.id and entry.card in changed]
        self.corrections = [entry for entry in self.corrections if entry not in ended]
        self.reprinted.update(entry.id for entry in ended)
        for nth, (week, earlier) in enumerate(self.editions):
            players = tuple(_with_corrections(earlier.players, ended).values())
            self.editions[nth] = DatedDeck(week, replace(earlier, players=players))
        self.editions.append(DatedDeck(change.week, deck))

    @property
    def latest(self) -> Deck:
        return self.editions[-1].deck

    def _overlaid(self, week: Stage) -> list[Deck]:
        """Order the decks so that later ones override: future decks, past decks, then the week's own."""
        later = [deck for since, deck in reversed(self.editions) if since > week]
        return later + [deck for since, deck in self.editions if since <= week]

    def players_in(self, week: Stage) -> dict[str, Player]:
        *others, own = self._overlaid(week)
        cards = {card.id: card for deck in others for card in deck.players}
        return cards | _with_corrections(own.players, self.corrections)

    def news_in(self, week: Stage) -> dict[str, NewsCard]:
        return {card.id: card for deck in self._overlaid(week) for card in deck.news}

    def needed(self, named: Collection[str]) -> list[DatedDeck]:
        """Return the decks that apply in some week, or that have a `named` card which the latest lacks."""

        def ids(deck: Deck) -> set[str]:
            return {card.id for card in deck.players} | {card.id for card in deck.news}

        gone = set(named) - ids(self.latest)
        return [
            edition
            for nth, edition in enumerate(self.editions, 1)
            if all(later.week > edition.week for later in self.editions[nth:]) or gone & ids(edition.deck)
        ]

    def all_cards(self) -> Deck:
        """Return a deck of every team and card that the season has had, each in its latest version."""
        decks = self._overlaid(AFTERWARDS)
        printed = {card.id: card for deck in decks for card in deck.players}
        return Deck(
            teams=tuple({team.code: team for deck in decks for team in deck.teams}.values()),
            players=tuple((self.players_in(AFTERWARDS) | printed).values()),
            news=tuple(self.news_in(AFTERWARDS).values()),
        )


def _with_corrections(players: Iterable[Player], entries: Iterable[CardAsRead]) -> dict[str, Player]:
    cards = {player.id: player for player in players}
    for entry in entries:
        known = cards.get(entry.card) or entry.as_player()
        cards[entry.card] = replace(known, stars=entry.stars, name=entry.name or known.name)
    return cards


def cards_named(entries: Iterable[Entry]) -> set[str]:
    """Return the ids of all player cards and News cards that these entries name."""
    named: set[str] = set()

    def note(card: str) -> str:
        named.add(card)
        return card

    for entry in entries:
        _renamed(entry, note, str)
    return named


def with_ids(record: Entry | Setup, ids: Ids) -> Entry | Setup:
    """Return a copy of an entry or `Setup` with its card ids and team codes mapped through `ids`."""

    def card(old: str) -> str:
        return ids.get(old, old)

    def team(old: str) -> str:
        return ids.get(TEAM_KEY + old, old).removeprefix(TEAM_KEY)

    if not isinstance(record, Setup | Change):
        return _renamed(record, card, team)
    if not record.deck:
        return record
    deck = msgspec.convert(record.deck, Deck)
    deck = replace(
        deck,
        teams=tuple(replace(each, code=team(each.code)) for each in deck.teams),
        players=tuple(replace(each, id=card(each.id), team=team(each.team)) for each in deck.players),
        news=tuple(replace(each, id=card(each.id), team=team(each.team)) for each in deck.news),
    )
    return replace(record, deck=msgspec.to_builtins(deck))


def _renamed(entry: Entry, card: Rename, team: Rename) -> Entry:
    """Return the entry with `card` applied to each card id and `team` to each team code."""
    match entry:
        case CardAsRead():
            return replace(entry, card=card(entry.card), team=team(entry.team))
        case Pick():
            return replace(entry, card=card(entry.card))
        case News():
            effect = entry.effect and replace(entry.effect, team=team(entry.effect.team))
            return replace(entry, card=card(entry.card), player=card(entry.player), effect=effect)
        case Signing():
            return replace(entry, add=card(entry.add), drop=card(entry.drop))
        case Trade():
            one, other = (replace(offer, cards=tuple(map(card, offer.cards))) for offer in entry.offers)
            return replace(entry, offers=(one, other))
        case Lineup():
            return replace(entry, slots=_renamed_values(entry.slots, card))
        case Stack():
            return replace(entry, cards=tuple(map(card, entry.cards)))
        case Score() if entry.fielded:
            fielded = _renamed_values(entry.fielded, card)
            return replace(entry, fielded=fielded | {"cards": sorted(fielded.get("cards", ()))})
    return entry


def _renamed_values(value: Any, card: Rename) -> Any:
    """Apply `card` to every string in nested dicts and lists, except the keys."""
    if isinstance(value, dict):
        return {key: _renamed_values(inner, card) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_renamed_values(inner, card) for inner in value]
    return card(value) if isinstance(value, str) else value
