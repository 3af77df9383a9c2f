"""How simulated managers decide: a quick estimate of what cards are worth, and the robot manager's rules."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple

from huddle.games.huddle.deck.cards import BENCH_SPOTS, POSITIONS, ROSTER_SPOTS, Effect, Player
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules
from huddle.games.huddle.rules.lineup import slots_filled

_BENCH_WEIGHT = 0.1  # added for every star held, so that a good bench counts for a little
_BID_FACTOR = (0.6, 1.4)  # the range of the random factor on each bid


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
        if card.team in teams:
            stacks.add(card.team)
        teams.add(card.team)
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
    """Return the dice gained by taking `card`, and the id of the card to drop if the roster is full."""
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
    """Return a manager's highest bid for a card worth about `tokens`, varied at random and within `purse`."""
    return min(purse, max(LOWEST_BID, round(tokens * random.uniform(*_BID_FACTOR))))


def auction(limits: dict[int, int], random: Random, robots: Collection[int] = ()) -> tuple[int, int]:
    """Return the winning seat and the price, given each seat's highest bid.

    A manager pays one more than the runner-up's limit. A robot wins ties, and pays its whole bid.
    """
    first, *others = sorted(limits, key=lambda seat: (-limits[seat], seat not in robots, random.random()))
    if first in robots:
        return first, limits[first]
    if not others:
        return first, LOWEST_BID
    return first, min(limits[first], limits[others[0]] + 1)


DIE_COLUMNS = ("1–2", "3–4", "5–6")  # of the tables of bids
WORTH_A_SECOND_BID = 4  # stars

Bids = Sequence[int]  # one for each of those columns


class Robot(NamedTuple):
    """A robot manager's tables of bids, as printed on one side of the robot card."""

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
        """Return a round's bids: on the card most wanted and then, as if that were won, on a second."""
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
    """Choose a robot's draft card: the most stars for an empty starting slot, or else for the bench."""
    cards = _in_slot_order(usable(on_sale, held, rules))
    return max(cards, key=lambda card: (_fills_a_slot(card, held, rules), card.stars), default=None)


def upgrade(on_offer: Iterable[Player], held: Sequence[Player], rules: HuddleRules) -> Player | None:
    """Choose the card that most improves on the best held at its position, or None if none does."""

    def gain(card: Player) -> int:
        if _fills_a_slot(card, held, rules):
            return card.stars
        return card.stars - max(other.stars for other in held if other.position == card.position)

    cards = _in_slot_order(card for card in on_offer if card not in held)
    return max((card for card in cards if gain(card) > 0), key=gain, default=None)


def drop_for(card: Player, held: Sequence[Player]) -> str:
    """Return the id to drop for `card` from a full roster: fewest stars, but not a position's last card."""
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
    """Sort cards in rolling order, which is how the robot breaks ties between them."""
    return sorted(cards, key=lambda card: POSITIONS.index(card.position))


def _column(die: int) -> int:
    return (die - 1) // 2
