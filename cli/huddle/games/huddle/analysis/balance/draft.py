"""The piles of cards in a simulated season, and its draft."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from huddle.games.huddle.analysis.balance import manager
from huddle.games.huddle.deck.cards import POSITIONS, ROSTER_SPOTS, Deck, NewsCard, Player
from huddle.games.huddle.rules.entries import Pick
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules

_HOPE = 2.8  # the stars that a manager expects to find later for any slot, at the lowest bid
_WORTH_A_BID = 0.75  # dice beyond that
_DICE_TO_BUY = 1.1  # beyond that, for each open spot: what a manager's spare tokens are spread over
_LOOKED_AT = 10  # of the cards on offer, the best so many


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


class SimulatedDraft:
    """A card of each position comes up each round, and what nobody buys stays on offer."""

    def __init__(self, seats: Iterable[int], rules: HuddleRules, piles: Piles, random: Random) -> None:
        self.rules, self.piles, self.random = rules, piles, random
        self.rosters: dict[int, list[Player]] = {seat: [] for seat in seats}
        self.tokens = dict.fromkeys(self.rosters, rules.draft_tokens)
        self.offered: list[Player] = []

    def rounds(self) -> Iterator[list[Pick]]:
        while self._buyers():
            revealed = self.piles.reveal()
            self.offered = sorted([*revealed, *self.offered], key=lambda card: -card.stars)
            if picks := list(self._round()):
                yield picks
            elif not revealed:
                break
        self.piles.put_under(self.offered)

    def _buyers(self) -> list[int]:
        return [
            seat
            for seat, cards in self.rosters.items()
            if len(cards) < ROSTER_SPOTS and self.tokens[seat] >= LOWEST_BID
        ]

    def _round(self) -> Iterator[Pick]:
        """Auction the good cards. Each manager who did not bid then buys the best card left."""
        have_bid = set[int]()
        for card in self.offered[:_LOOKED_AT]:
            gains = {
                seat: self._gain(seat, card, _HOPE) for seat in self._buyers() if card.stars >= _HOPE - 1
            }
            if limits := {
                seat: self._limit(seat, gain) for seat, gain in gains.items() if gain >= _WORTH_A_BID
            }:
                have_bid.update(limits)
                yield self._sold(card, *manager.auction(limits, self.random))
        idle = [seat for seat in self._buyers() if seat not in have_bid]
        for seat in self.random.sample(idle, len(idle)):
            if usable := self._usable(seat, self.offered)[:_LOOKED_AT]:
                card = max(usable, key=lambda card: self._gain(seat, card, _HOPE / 2))
                yield self._sold(card, seat, LOWEST_BID)

    def _usable(self, seat: int, offered: Sequence[Player]) -> list[Player]:
        """The last open spots are kept for the slots that are still empty."""
        held = self.rosters[seat]
        has_room = ROSTER_SPOTS - len(held) > manager.empty_slots(held, self.rules)
        return [
            card
            for card in offered
            if card not in held and (has_room or manager.fills_a_slot(card, held, self.rules))
        ]

    def _gain(self, seat: int, card: Player, hope: float) -> float:
        held = self.rosters[seat]
        gain = manager.worth([*held, card], self.rules, hope) - manager.worth(held, self.rules, hope)
        return gain if gain < _WORTH_A_BID or self._usable(seat, [card]) else 0

    def _limit(self, seat: int, gain: float) -> int:
        spots = ROSTER_SPOTS - len(self.rosters[seat])
        spare = max(0, self.tokens[seat] - spots * LOWEST_BID)
        return manager.limit(
            LOWEST_BID + spare * gain / (spots * _DICE_TO_BUY), LOWEST_BID + spare, self.random
        )

    def _sold(self, card: Player, seat: int, price: int) -> Pick:
        self.offered.remove(card)
        self.rosters[seat].append(card)
        self.tokens[seat] -= price
        return Pick(manager=seat, card=card.id, price=price)
