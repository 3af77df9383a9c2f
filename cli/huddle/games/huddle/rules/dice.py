"""How many dice a card rolls, and why: stars, News and stack."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from huddle.games.huddle.deck.cards import SLOTS, Player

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
    """All that decides a manager's dice in a week."""

    cards: tuple[Player, ...]
    news: tuple[Modifier, ...] = ()
    pinned: Mapping[str, str] = {}  # slots set by hand, each to a card or to "" for empty
    chosen: tuple[str, ...] = ()  # cards given their team's stack die by hand

    def stacks(self) -> list[str]:
        """Every team held twice or more."""
        teams = [card.team for card in self.cards]
        return sorted({team for team in teams if teams.count(team) > 1})

    def paying_stacks(self) -> list[str]:
        """The stacks whose die no News has taken away."""
        barred = {modifier.team for modifier in self.news if modifier.no_stacks}
        return [] if "" in barred else [team for team in self.stacks() if team not in barred]


class SlotRoll(NamedTuple):
    """One card in one slot, with the terms of its dice."""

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
        if self.slot == RESERVE or (self.terms and self.out):
            return 0
        return max(0, self.stars + self.stack + (self.news if self.terms else 0))


def roll(hand: Hand, slot: str, card: Player | None, stacked: bool = False) -> SlotRoll:
    if card is None:
        return SlotRoll(slot)
    terms = [term for term in hand.news if (term.dice or term.out) and term.hits(card, slot)]
    return SlotRoll(slot, card, tuple(terms), int(stacked))


class Placing(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where each card is, by id."""

    starters: dict[str, str] = {}
    bench: tuple[str, ...] = ()
    stacked: tuple[str, ...] = ()


class Fielded(NamedTuple):
    """A hand as it takes the field."""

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
