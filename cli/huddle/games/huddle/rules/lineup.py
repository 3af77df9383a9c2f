"""Counts the dice that each card rolls, with the reasons, and finds the lineup that rolls the most."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

import msgspec

from huddle.games.huddle.deck.cards import BENCH_SPOTS, FLEX, POSITIONS, ROSTER_SPOTS, SLOTS, Player
from huddle.games.huddle.rules.houserules import HuddleRules

BENCH = "Bench"
RESERVE = "Reserve"  # neither starting nor on the bench: it rolls nothing, but still stacks


class Modifier(NamedTuple):
    """A News effect in force this week, on one of: a team, a card, a slot, or a whole roster's stacks."""

    source: str  # the News card, for explanations
    team: str = ""
    card: str = ""
    slot: str = ""
    dice: int = 0
    out: bool = False
    no_stacks: bool = False

    def hits(self, card: Player, slot: str) -> bool:
        return card.team == self.team or card.id == self.card or slot == self.slot


class Hand(NamedTuple):
    """A manager's cards, News and manual choices in one week, which together decide the dice."""

    cards: tuple[Player, ...]
    news: tuple[Modifier, ...] = ()
    pinned: Mapping[str, str] = {}  # slots set by hand, each to a card or to "" for empty
    chosen: tuple[str, ...] = ()  # cards given their team's stack die by hand

    def __hash__(self) -> int:
        return hash((self.cards, self.news, tuple(self.pinned.items()), self.chosen))

    def stacks(self) -> list[str]:
        """Return the teams of which the hand has two or more cards. Each such stack can give a die."""
        teams = [card.team for card in self.cards]
        return sorted({team for team in teams if teams.count(team) > 1})

    def paying_stacks(self) -> list[str]:
        """Return the stacks whose extra die no News has taken away."""
        barred = {modifier.team for modifier in self.news if modifier.no_stacks}
        return [] if "" in barred else [team for team in self.stacks() if team not in barred]


class SlotRoll(NamedTuple):
    """One card in one slot, with the News (`terms`) and the stack die that change its dice."""

    slot: str
    card: Player | None = None
    terms: tuple[Modifier, ...] = ()
    stack: int = 0

    @property
    def stars(self) -> int:
        return self.card.stars if self.card else 0

    @property
    def news(self) -> int:
        return sum(term.dice for term in self.terms)

    @property
    def out(self) -> bool:
        return any(term.out for term in self.terms)

    @property
    def dice(self) -> int:
        if self.slot == RESERVE:
            return 0
        if not self.terms:
            return self.stars + self.stack
        return 0 if self.out else max(0, self.stars + self.stack + self.news)


def roll(hand: Hand, slot: str, card: Player | None, stacked: bool = False) -> SlotRoll:
    if card is None:
        return SlotRoll(slot)
    terms = [term for term in hand.news if (term.dice or term.out) and term.hits(card, slot)]
    return SlotRoll(slot, card, tuple(terms), stack=1 if stacked else 0)


class Placing(msgspec.Struct, frozen=True, omit_defaults=True):
    """A lineup as card ids: the starters by slot, the bench, and the cards with a stack die."""

    starters: dict[str, str] = {}
    bench: tuple[str, ...] = ()
    stacked: tuple[str, ...] = ()


class Fielded(NamedTuple):
    """A lineup with the dice of every card worked out."""

    placing: Placing
    starters: tuple[SlotRoll, ...]  # one for each slot, in rolling order
    bench: tuple[SlotRoll, ...]
    reserves: tuple[SlotRoll, ...]
    stacks: list[str]

    @property
    def dice(self) -> int:
        return sum(roll.dice for roll in self.starters)

    @property
    def bench_dice(self) -> int:
        return sum(roll.dice for roll in self.bench)

    @property
    def rolls(self) -> tuple[SlotRoll, ...]:
        return (*self.starters, *self.bench, *self.reserves)


def field(hand: Hand, placing: Placing) -> Fielded:
    """Work out the dice of each card in the hand when it is placed as `placing` says."""
    cards = {card.id: card for card in hand.cards}

    def rolls(spots: Iterable[tuple[str, str]]) -> tuple[SlotRoll, ...]:
        return tuple(roll(hand, slot, cards.get(card), card in placing.stacked) for slot, card in spots)

    placed = {*placing.starters.values(), *placing.bench}
    return Fielded(
        placing,
        rolls((slot, placing.starters.get(slot, "")) for slot in SLOTS),
        rolls((BENCH, card) for card in placing.bench),
        rolls((RESERVE, card) for card in cards if card not in placed),
        hand.stacks(),
    )


@lru_cache(maxsize=1024)
def best_lineup(hand: Hand, rules: HuddleRules) -> Fielded:
    """Find the lineup with most dice, keeping manual choices. Prefer the fullest, and fill FLEX last."""
    search = _LineupSearch(hand, rules)
    counted = [(search.starter_dice(starters), starters) for starters in search.lineups()]
    most = max(dice for dice, _ in counted)
    best = (search.completed(starters) for dice, starters in counted if dice == most)
    return field(hand, max(best, key=lambda ranked: ranked[0])[1])


@lru_cache(maxsize=1024)
def most_dice(hand: Hand, rules: HuddleRules) -> int:
    """Count the starters' dice in the best lineup. This is quicker than `best_lineup`."""
    search = _LineupSearch(hand, rules)
    return max(map(search.starter_dice, search.lineups()))


def slots_filled(cards: Sequence[Player], rules: HuddleRules) -> int:
    """Count how many of these cards can start together."""
    positions = [card.position for card in cards]
    can_fill_flex = any(positions.count(position) > 1 for position in rules.flex)
    return len(set(positions)) + (1 if can_fill_flex else 0)


def open_spots(cards: Sequence[Player], rules: HuddleRules) -> int:
    """Count the roster spots that the best legal arrangement of these cards leaves empty."""
    starting = slots_filled(cards, rules)
    return ROSTER_SPOTS - starting - min(BENCH_SPOTS, len(cards) - starting)


class _Option(NamedTuple):
    """A candidate card for one slot in the lineup search."""

    slot: str
    card: str = ""  # its id; empty for an empty slot
    dice: int = 0
    stack: str = ""  # its team, where a spare stack die would add a die


class _LineupSearch:
    """Tries the few lineups that could roll most, and places the stack dice in each."""

    def __init__(self, hand: Hand, rules: HuddleRules) -> None:
        self.hand, self.rules = hand, rules
        self.cards = sorted(hand.cards, key=lambda card: (-card.stars, card.id))
        self.by_id = {card.id: card for card in self.cards}
        paying = hand.paying_stacks()
        chosen = {self.by_id[card].team: card for card in hand.chosen if card in self.by_id}
        self.chosen = [card for team, card in chosen.items() if team in paying]
        self.open_teams = {team for team in paying if team not in chosen}
        self.spare_dice = max(0, rules.max_stacks - len(self.chosen))

    def _option(self, slot: str, card: Player | None) -> _Option:
        if card is None:
            return _Option(slot)
        plain = roll(self.hand, slot, card, card.id in self.chosen)
        gains = card.team in self.open_teams and not plain.out and plain.stars + plain.news >= 0
        return _Option(slot, card.id, plain.dice, card.team if gains else "")

    def lineups(self) -> Iterator[tuple[_Option, ...]]:
        """Yield every lineup that could be best. A slot stays empty only if no card would roll in it."""
        pinned = {slot: [self._option(slot, self.by_id.get(card))] for slot, card in self.hand.pinned.items()}
        free = [card for card in self.cards if card.id not in self.hand.pinned.values()]
        options = defaultdict(list)
        for card in free:
            options[card.position].append(self._option(card.position, card))
        usual = {slot: pinned.get(slot) or _contenders(slot, options[slot]) for slot in POSITIONS}
        if FLEX not in pinned:
            for card in (card for card in reversed(free) if card.position in self.rules.flex):
                slot = card.position
                others = [option for option in options[slot] if option.card != card.id]
                without = usual | {slot: pinned.get(slot) or _contenders(slot, others)}
                yield from product(*without.values(), [self._option(FLEX, card)])
        yield from product(*usual.values(), pinned.get(FLEX, [_Option(FLEX)]))

    def starter_dice(self, starters: Sequence[_Option]) -> int:
        stacks = {option.stack for option in starters if option.stack}
        return sum([option.dice for option in starters]) + min(len(stacks), self.spare_dice)

    def completed(self, starters: Sequence[_Option]) -> tuple[tuple[int, int, bool], Placing]:
        """Add the best bench and the stack dice to these starters. Return a sort key, and the placing."""
        stacked = self._stacked(starters, {})
        filled = {option.slot: option.card for option in starters if option.card}
        rest = [self._option(BENCH, card) for card in self.cards if card.id not in filled.values()]
        benches = []
        for bench in combinations(rest, min(BENCH_SPOTS, len(rest))):
            with_bench = self._stacked(bench, stacked)
            dice = sum(option.dice for option in bench) + len(with_bench) - len(stacked)
            benches.append((dice, bench, with_bench))
        dice, bench, stacked = max(benches, key=lambda option: option[0])
        benched = tuple(option.card for option in bench)
        placing = Placing(filled, benched, tuple(sorted([*self.chosen, *stacked.values()])))
        return (dice, len(filled), FLEX not in filled), placing

    def _stacked(self, options: Sequence[_Option], given: dict[str, str]) -> dict[str, str]:
        """Give a spare stack die to each team in `options` that gains one. Return `given` plus those."""
        stacked = dict(given)
        for option in options:
            if option.stack and len(stacked) < self.spare_dice:
                stacked.setdefault(option.stack, option.card)
        return stacked


def _contenders(slot: str, options: list[_Option]) -> list[_Option]:
    """Drop the options that roll less than the slot's best even with a stack die."""
    most = max([option.dice for option in options], default=0)
    if not most:
        return [*options, _Option(slot)]
    return [option for option in options if option.dice + (1 if option.stack else 0) >= most]
