"""How a simulated manager values cards and bids: a quick estimate from stars and stacks."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from huddle.games.huddle.deck.cards import POSITIONS, ROSTER_SPOTS, Player
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules

_BENCH_WEIGHT = 0.1  # of a star that does not start
_MOOD = (0.6, 1.4)  # how far one bid strays from what a card is worth


def worth(cards: Sequence[Player], rules: HuddleRules, filler: float = 0) -> float:
    """Estimate how many dice these cards roll. Each starting slot counts as at least `filler`."""
    best = dict.fromkeys(POSITIONS, filler)
    flex, stars = filler, 0
    teams, stacks = set[str](), set[str]()
    for card in cards:
        spare: float = card.stars
        if spare > best[card.position]:
            spare, best[card.position] = best[card.position], spare
        if spare > flex and card.position in rules.flex:
            flex = spare
        stars += card.stars
        (stacks if card.team in teams else teams).add(card.team)
    return sum(best.values()) + flex + min(len(stacks), rules.max_stacks) + stars * _BENCH_WEIGHT


def fills_a_slot(card: Player, cards: Sequence[Player], rules: HuddleRules) -> bool:
    positions = [held.position for held in cards]
    return card.position not in positions or (card.position in rules.flex and not _has_flex(positions, rules))


def empty_slots(cards: Sequence[Player], rules: HuddleRules) -> int:
    positions = [held.position for held in cards]
    empty = len(POSITIONS) - len(set(positions))
    return empty if _has_flex(positions, rules) else empty + 1


def _has_flex(positions: Sequence[str], rules: HuddleRules) -> bool:
    return any(positions.count(position) > 1 for position in rules.flex)


class Swap(NamedTuple):
    gain: float
    drop: str = ""


def best_swap(card: Player, cards: Sequence[Player], rules: HuddleRules) -> Swap:
    """What taking a card would add, and which to drop for it from a full roster."""
    if card in cards:
        return Swap(0)
    now = worth(cards, rules)
    added = worth([*cards, card], rules) - now
    if len(cards) < ROSTER_SPOTS:
        return Swap(added)
    if added <= card.stars * _BENCH_WEIGHT + 1e-9:
        return Swap(0)  # it would neither start nor stack
    return max(
        Swap(worth([card, *(held for held in cards if held is not drop)], rules) - now, drop.id)
        for drop in cards
    )


def limit(tokens: float, purse: int, random: Random) -> int:
    """The most that a manager will bid for something worth about so many tokens."""
    return min(purse, max(LOWEST_BID, round(tokens * random.uniform(*_MOOD))))


def auction(limits: dict[int, int], random: Random, robots: Collection[int] = ()) -> tuple[int, int]:
    """The winner, and the price: one more than the next would go. A robot bids first, and all at once."""
    first, *others = sorted(limits, key=lambda seat: (-limits[seat], seat not in robots, random.random()))
    if first in robots:
        return first, limits[first]
    return first, min(limits[first], limits[others[0]] + 1) if others else LOWEST_BID
