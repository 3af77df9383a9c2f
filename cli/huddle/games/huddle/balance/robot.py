"""How simulated managers decide: a quick estimate of what cards are worth, and the robot manager's rules."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple

from huddle.games.huddle.deck.cards import BENCH_SPOTS, POSITIONS, ROSTER_SPOTS, Effect, Player
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules
from huddle.games.huddle.rules.lineup import slots_filled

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


def _fills_a_slot(card: Player, held: Sequence[Player], rules: HuddleRules) -> bool:
    return slots_filled([*held, card], rules) > slots_filled(held, rules)


def usable(on_sale: Iterable[Player], held: Sequence[Player], rules: HuddleRules) -> list[Player]:
    """The cards that a roster can draft. Its last open spots are kept for the slots that are still empty."""
    has_bench_room = len(held) - slots_filled(held, rules) < BENCH_SPOTS
    cards = [card for card in on_sale if card not in held]
    return cards if has_bench_room else [card for card in cards if _fills_a_slot(card, held, rules)]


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


DIE_COLUMNS = ("1–2", "3–4", "5–6")  # of the tables of bids
WORTH_A_SECOND_BID = 4  # stars

Bids = Sequence[int]  # one for each of those columns


class Robot(NamedTuple):
    """One side of the card."""

    name: str
    # In the draft, by stars, for the usual budget. Other cards get the lowest bid.
    usual_bids: dict[int, Bids]
    waiver_bids: Bids

    def bids(self, stars: int, rules: HuddleRules) -> Bids:
        """The row of the draft's table for these stars, scaled to the budget in force."""
        scale = rules.draft_tokens / HuddleRules().draft_tokens
        row = self.usual_bids.get(stars, (0, 0, 0))
        return [max(LOWEST_BID, round(bid * scale)) for bid in row]

    def draft_bids(
        self, on_sale: Sequence[Player], held: Sequence[Player], tokens: int, die: int, rules: HuddleRules
    ) -> dict[Player, int]:
        """A round's bids: on the card that it wants most and then, as if it had won that, on a second."""
        bids: dict[Player, int] = {}
        for fewest_stars in (0, WORTH_A_SECOND_BID):
            roster, left = [*held, *bids], tokens - sum(bids.values())
            card = wanted(on_sale, roster, rules)
            if card and card.stars >= fewest_stars and left >= LOWEST_BID:
                kept = ROSTER_SPOTS - len(roster) - 1  # a token for each other open spot
                bids[card] = max(LOWEST_BID, min(self.bids(card.stars, rules)[_column(die)], left - kept))
        return bids

    def waiver_bid(self, die: int, tokens: int) -> int:
        return min(tokens, self.waiver_bids[_column(die)])


EASY = Robot("easy", {5: (4, 5, 6), 4: (3, 4, 5), 3: (3, 3, 4)}, (1, 1, 2))
HARD = Robot("hard", {5: (4, 5, 6), 4: (3, 4, 4), 3: (1, 2, 2)}, (3, 4, 5))
ROBOTS = {robot.name: robot for robot in (EASY, HARD)}


def wanted(on_sale: Iterable[Player], held: Sequence[Player], rules: HuddleRules) -> Player | None:
    """The card with most stars for an empty starting slot; failing that, for a bench that has room."""
    cards = _in_slot_order(usable(on_sale, held, rules))
    return max(cards, key=lambda card: (_fills_a_slot(card, held, rules), card.stars), default=None)


def upgrade(on_offer: Iterable[Player], held: Sequence[Player], rules: HuddleRules) -> Player | None:
    """The card that beats its best at that position by most, if any does. An empty slot has no stars."""

    def gain(card: Player) -> int:
        if _fills_a_slot(card, held, rules):
            return card.stars
        return card.stars - max(other.stars for other in held if other.position == card.position)

    cards = _in_slot_order(card for card in on_offer if card not in held)
    return max((card for card in cards if gain(card) > 0), key=gain, default=None)


def drop_for(card: Player, held: Sequence[Player]) -> str:
    """The id of what a full roster drops for a card: the fewest stars, but never the last of a position."""
    if len(held) < ROSTER_SPOTS:
        return ""
    positions = [other.position for other in (*held, card)]
    spare = _in_slot_order(other for other in held if positions.count(other.position) > 1)
    return min(spare, key=lambda other: other.stars).id


def news_pick(effect: Effect, choices: Iterable[Player]) -> Player:
    """The robot's pick: the best card if the News helps its own or harms an opponent's, else the worst."""
    choose = max if (effect.dice > 0) == (effect.who == "self") else min
    return choose(_in_slot_order(choices), key=lambda card: card.stars)


def _in_slot_order(cards: Iterable[Player]) -> list[Player]:
    """Sort cards in rolling order. By the robot's card, a tie goes to the position rolled first."""
    return sorted(cards, key=lambda card: POSITIONS.index(card.position))


def _column(die: int) -> int:
    return (die - 1) // 2
