"""The piles of cards in the middle of the table."""

from collections import deque
from collections.abc import Iterable
from random import Random

from huddle.games.huddle.deck.cards import POSITIONS, Deck, NewsCard, Player


class Piles:
    def __init__(self, deck: Deck, random: Random) -> None:
        players = [card for card in deck.players for _ in range(card.copies)]
        news = [card for card in deck.news for _ in range(card.copies)]
        random.shuffle(players)
        random.shuffle(news)
        self._players = {spot: deque(card for card in players if card.position == spot) for spot in POSITIONS}
        self._team_news = deque(card for card in news if card.team)
        self._player_news = deque(card for card in news if not card.team)

    def reveal(self) -> list[Player]:
        """The top card of each position."""
        return [pile.popleft() for pile in self._players.values() if pile]

    def put_under(self, cards: Iterable[Player]) -> None:
        for card in cards:
            self._players[card.position].append(card)

    def team_news(self) -> list[NewsCard]:
        return _dealt(self._team_news, 1)

    def player_news(self, managers: int) -> list[NewsCard]:
        """One each, or as many as there are."""
        return _dealt(self._player_news, managers)


def _dealt(pile: deque[NewsCard], wanted: int) -> list[NewsCard]:
    """Cards off the top, which then go to the bottom."""
    cards = [pile.popleft() for _ in range(min(wanted, len(pile)))]
    pile.extend(cards)
    return cards
