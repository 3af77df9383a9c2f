"""The data for the editor's page: cards in rows, the open card, and the deck's statistics."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from huddle.decks import photos
from huddle.decks.edits import SETTINGS
from huddle.decks.fields import effect_choices
from huddle.decks.previews import DeckPreviews, digest
from huddle.files.paths import TEMPLATES
from huddle.games.huddle.deck import cards as records
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.cards import POSITIONS, STARS, Card, Deck, NewsCard, Player, Team
from huddle.games.huddle.deck.checks import DeckWarning, deck_warnings, seats
from huddle.games.huddle.deck.effects import mood
from huddle.names import fold
from huddle.words import count

PAGE = 240  # cards
_MOST_WARNINGS, _MOST_TEAMS, _NEAR = 6, 8, 7
_FIRST_LOOKS = ("pose", "backdrop", "skin", "hair", "hair_color", "build")


class Row(NamedTuple):
    title: str
    cards: Sequence[Card]
    team: Team | None = None
    adds: str = ""  # what it offers to add: player or news


class Gallery:
    """One page of a pile, or of search results. `at`, the open card's id, overrides pile and page."""

    def __init__(
        self, shown: DeckPreviews, pile: str = "", search: str = "", page: int = 1, at: str = ""
    ) -> None:
        self.shown, self.piles = shown, _piles(shown)
        holding = [name for name, cards in self.piles.items() if any(card.id == at for card in cards)]
        possible = holding or list(self.piles)
        self.pile = pile if pile in possible else possible[0]
        self.found = self.piles[self.pile]
        if words := fold(search).split():
            every = (*self.piles["players"], *self.piles["news"])
            self.pile, self.found = "", [card for card in every if self._has_words(card, words)]
        self.at = next((index for index, card in enumerate(self.found) if card.id == at), None)
        self.pages = max(1, math.ceil(len(self.found) / PAGE))
        self.page = min(max(page, 1), self.pages) if self.at is None else self.at // PAGE + 1

    def _has_words(self, card: Card, words: list[str]) -> bool:
        team = self.shown.teams.get(card.team)
        position = card.position if isinstance(card, Player) else ""
        text = fold(f"{card.id} {card.label} {position} {_title(team) if team else ''}")
        return all(word in text for word in words)

    def rows(self) -> list[Row]:
        """Group the page's cards: players by team (empty teams on the last page), and News by pile."""
        cards = self.found[(self.page - 1) * PAGE : self.page * PAGE]
        if self.pile == "players":
            rows, playing = [], {card.team for card in self.found}
            for team in self.shown.deck.teams:
                own = [card for card in cards if card.team == team.code]
                if own or (self.page == self.pages and team.code not in playing):
                    rows.append(Row(_title(team), own, team, "player"))
            return rows
        if self.pile == "news":
            rows = [Row("Player News", [card for card in cards if not card.team], adds="news")]
            team_news = [card for card in cards if card.team]
            return [*rows, Row("Team News", team_news)] if team_news else rows
        title = count(len(self.found), "card") + (" with a photo" if self.pile else " found")
        return [Row(title, cards)] if cards else []

    def near(self) -> Sequence[Card]:
        """Return the open card and its neighbours."""
        first = max(0, min((self.at or 0) - _NEAR // 2, len(self.found) - _NEAR))
        return self.found[first : first + _NEAR] if self.at is not None else []


def _title(team: Team) -> str:
    return f"{team.name} {team.nickname}"


def _piles(shown: DeckPreviews) -> dict[str, Sequence[Card]]:
    deck, order = shown.deck, {code: n for n, code in enumerate(shown.teams)}
    piles: dict[str, Sequence[Card]] = {
        "players": sorted(deck.players, key=lambda card: (order[card.team], POSITIONS.index(card.position))),
        "news": sorted(deck.news, key=lambda card: bool(card.team)),
    }
    if with_photo := [card for card in deck.cards if card.picture]:
        piles["photos"] = sorted(with_photo, key=lambda card: shown.stamp(card.picture))
    return piles


def open_item(shown: DeckPreviews, key: str) -> dict[str, Any] | None:
    """Return the values that deck_item.html needs for a card, a team or the settings; None if unknown."""
    if key == SETTINGS:
        folders = (TEMPLATES, (shown.source.folder or TEMPLATES) / "templates")
        layouts = sorted({file.stem for folder in folders for file in folder.glob("layouts/*.yaml")})
        return {"key": key, "kind": "deck", "title": "The deck", "mark": shown.style_mark, "layouts": layouts}
    item, card = shown.deck.items.get(key), card_to_show(shown, key)
    if item is None or card is None:
        return None
    values: dict[str, Any] = {"key": key, "kind": item.kind, "title": item.label, "mark": shown.mark(card)}
    values |= {"item": item, "seen": digest(item)}
    if item is card:
        values |= {"proof": shown.proof(card), "framing": photos.framing(shown, card)}
    if isinstance(item, NewsCard):
        values |= {"effect": effect_choices(item), "mood": mood(item)}
    if isinstance(item, Player):
        choices = {name: looks.CHOICES[name] for name in (*_FIRST_LOOKS, *looks.CHOICES)}
        choices["pose"] = tuple(dict.fromkeys((*looks.POSES[item.position], *choices["pose"])))
        values |= {"look": looks.look_of(item), "choices": choices}
    return values


def card_to_show(shown: DeckPreviews, key: str) -> Card | None:
    """Return the card that pictures `key`: itself, a team's first player, or for "" the deck's best."""
    deck = shown.deck
    if not key:
        return max(deck.players, key=lambda card: (bool(card.picture), card.stars), default=None)
    if not isinstance(item := deck.items.get(key), Team):
        return item
    placeholder = Player(id=item.code, name="No players yet", team=item.code, position="QB", stars=3)
    return next((card for card in deck.players if card.team == item.code), placeholder)


class Statistics(NamedTuple):
    seats: int  # how many managers the deck serves; 0 if not even two
    larger: Sequence[int]  # the larger numbers of managers that it could be filled up for
    curves: dict[str, list[int]]  # by position: the cards of one to five stars
    shares: list[tuple[float, float]]  # of one to five stars, in this deck and in ours
    teams: list[tuple[Team, float]]  # with their average stars: the strongest and the weakest
    warnings: list[DeckWarning]


def statistics(deck: Deck) -> Statistics:
    held, cards, stars = Counter[tuple[str, int]](), Counter[str](), Counter[str]()
    for card in deck.players:
        held[card.position, card.stars] += card.copies
        cards[card.team] += card.copies
        stars[card.team] += card.stars * card.copies
    curves = {position: [held[position, each] for each in STARS] for position in POSITIONS}
    shares = [
        (sum(curve[n] for curve in curves.values()) / max(1, cards.total()), usual / sum(records.STAR_CURVE))
        for n, usual in enumerate(records.STAR_CURVE)
    ]
    teams = [(team, stars[team.code] / cards[team.code]) for team in deck.teams if cards[team.code]]
    teams.sort(key=lambda pair: -pair[1])
    if len(teams) > _MOST_TEAMS:
        teams = teams[:3] + teams[-3:]
    served = seats(deck)
    larger = [managers for managers in records.MANAGERS if managers > served]
    table = min(max(served, records.MANAGERS[0]), records.MANAGERS[-1])
    return Statistics(served, larger, curves, shares, teams, deck_warnings(deck, table)[:_MOST_WARNINGS])
