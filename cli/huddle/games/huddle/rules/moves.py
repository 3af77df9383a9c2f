"""A week's waivers, claims and trades, and the lineups that managers then set by hand."""

from collections import Counter

from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.entries import (
    AUTOMATIC,
    EMPTY,
    Claim,
    Lineup,
    Signing,
    Stack,
    Tokens,
    Trade,
    Waiver,
)
from huddle.games.huddle.rules.tabletop import Tabletop
from huddle.league.entries import Weekly
from huddle.words import count


class Market:
    """One week's moves, in the order recorded."""

    def __init__(self, table: Tabletop) -> None:
        self.table = table
        self.free_agents: dict[str, int] = {}  # with who dropped each
        self.chosen: dict[int, tuple[str, ...]] = {}  # who gets each manager's stack dice
        self._won: Counter[str] = Counter()
        self._held = {seat: set(roster) for seat, roster in table.rosters.items()}  # at any time this week

    def move(self, entry: Weekly) -> None:
        if isinstance(entry, Signing) and self.table.knows(entry, entry.add, entry.drop or entry.add):
            self._sign(entry)
        elif isinstance(entry, Trade) and self.table.knows(
            entry, *(c for o in entry.offers for c in o.cards)
        ):
            self._trade(entry)
        elif isinstance(entry, Tokens):
            self.table.pay(entry, entry.manager, entry.week, entry.note or "Set by hand", -entry.amount)
        for seat in entry.seats:
            self._held[seat].update(self.table.rosters[seat])

    def arrange(self, entry: Weekly) -> None:
        """Lineups follow the week's moves. A card that one of those took away just drops out of them."""
        if isinstance(entry, Lineup):
            self._pin(entry)
        elif isinstance(entry, Stack):
            self._stack(entry)

    def _sign(self, entry: Signing) -> None:
        table, seat = self.table, entry.manager
        card, week = table.label(entry.add), entry.week.name
        dropper = self.free_agents.pop(entry.add, None)
        table.add(entry, seat, entry.add)
        if isinstance(entry, Claim) and dropper is None:
            table.forbid(entry, f"{card} is no free agent: nobody dropped it in {week}.")
        if isinstance(entry, Claim) and dropper == seat:
            table.forbid(entry, f"{table.names[seat]} dropped {card} and cannot claim it back.")
        if isinstance(entry, Waiver):
            if dropper is not None:
                table.forbid(entry, f"{card} was dropped in {week}, so it is claimed for free, not bid on.")
            table.bid(entry, seat, entry.week, f"Waiver for {card}", entry.price)
            position = table.cards[entry.add].position
            self._won[position] += 1
            if self._won[position] > 1:
                table.warn(
                    entry, f"{card} is a second {position} won in {week}; only one is revealed a week."
                )
        if entry.drop == entry.add:
            table.forbid(entry, f"{card} cannot be added and dropped in one move.")
        elif entry.drop and table.has(entry, seat, entry.drop):
            table.remove(seat, entry.drop)
            self.free_agents[entry.drop] = seat
        table.check_room(entry, seat, () if entry.drop else tuple(table.rosters[seat][:-1]))

    def _trade(self, entry: Trade) -> None:
        table = self.table
        ways = [(offer, other.manager) for offer, other in (entry.offers, entry.offers[::-1])]
        for offer, _ in ways:
            for card in offer.cards:
                if self.free_agents.pop(card, None):
                    table.forbid(entry, f"{table.label(card)} is a free agent, so nobody can trade it.")
                table.has(entry, offer.manager, card)
                table.remove(offer.manager, card)
        for offer, taker in ways:
            for card in offer.cards:
                table.add(entry, taker, card)
            if offer.tokens:
                table.credit(taker, entry.week, f"Trade with {table.names[offer.manager]}", offer.tokens)
        for offer, taker in ways:
            if offer.tokens:
                table.pay(entry, offer.manager, entry.week, f"Trade with {table.names[taker]}", offer.tokens)
            if offer.cards:
                table.check_room(entry, taker)

    def _held_this_week(self, entry: Lineup | Stack, card: str) -> bool:
        if card not in self._held[entry.manager] and self.table.knows(entry, card):
            name = self.table.names[entry.manager]
            self.table.forbid(entry, f"{self.table.label(card)} is not on {name}'s roster.")
        return card in self._held[entry.manager]

    def _pin(self, entry: Lineup) -> None:
        table, pinned = self.table, self.table.pinned[entry.manager]
        for slot, card in entry.slots.items():
            if slot not in SLOTS:
                table.forbid(entry, f"There is no slot {slot}.")
            elif card == AUTOMATIC:
                pinned.pop(slot, None)
            elif card == EMPTY:
                pinned[slot] = ""
            elif self._held_this_week(entry, card) and card in table.rosters[entry.manager]:
                position = table.cards[card].position
                if not table.rules.allows(slot, position):
                    table.forbid(entry, f"{table.label(card)} is a {position} and cannot start at {slot}.")
                for other in [other for other, held in pinned.items() if held == card]:
                    del pinned[other]
                pinned[slot] = card

    def _stack(self, entry: Stack) -> None:
        table, name = self.table, self.table.names[entry.manager]
        cards = [card for card in entry.cards if self._held_this_week(entry, card)]
        held = Counter(table.cards[card].team for card in self._held[entry.manager])
        for team, dice in Counter(table.cards[card].team for card in cards).items():
            if held[team] < 2:
                table.forbid(entry, f"{name} holds only one {team} card, which is no stack.")
            elif dice > 1:
                table.forbid(entry, f"{name}'s {team} stack gives one die, to one card.")
        if len(cards) > table.rules.max_stacks:
            table.forbid(entry, f"At most {count(table.rules.max_stacks, 'stack')} give a die each week.")
        self.chosen[entry.manager] = tuple(cards)
