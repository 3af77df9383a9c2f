"""Tracks each manager's cards and tokens while a season is replayed: the draft, then each week's moves.

A move that breaks the rules is noted as a problem and still carried out as far as possible.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from huddle import limits
from huddle.games.huddle.deck.cards import POSITIONS, ROSTER_SPOTS, SLOTS, Player
from huddle.games.huddle.rules import entries as kinds
from huddle.games.huddle.rules.entries import Claim, Lineup, Signing, Stack, Trade, Waiver
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules
from huddle.games.huddle.rules.lineup import open_spots
from huddle.league.entries import Entry, Weekly
from huddle.league.problems import Problem
from huddle.league.stage import DRAFT, Stage
from huddle.words import count


class Credit(NamedTuple):
    week: Stage
    why: str
    amount: int  # a debit is below 0


def balance(statement: Iterable[Credit]) -> int:
    return sum(credit.amount for credit in statement)


class Tabletop:
    """The rosters and tokens at one moment of a replay, and the problems found so far."""

    def __init__(self, names: Mapping[int, str], cards: Mapping[str, Player], rules: HuddleRules) -> None:
        self.names, self.cards, self.rules = names, cards, rules
        self.rosters: dict[int, list[str]] = {seat: [] for seat in names}
        self.with_roster: set[int] = set()  # seats whose picks were recorded; other rosters are partial
        self.tokens: dict[int, list[Credit]] = {seat: [] for seat in names}
        self.balances = dict.fromkeys(names, 0)  # running totals, which keep a replay linear
        self.pinned: dict[int, dict[str, str]] = {seat: {} for seat in names}
        self.injured: dict[str, Stage] = {}  # the week in which each card was injured
        self.gone: set[int] = set()  # who has left the league
        self.problems: list[Problem] = []

    def forbid(self, entry: Entry, text: str) -> None:
        self.problems.append(Problem(entry.id, text))

    def warn(self, entry: Entry, text: str, doubt: bool = False) -> None:
        """Note a warning. With `doubt` it is likely a slip, so that a new entry must be forced."""
        self.problems.append(Problem(entry.id, text, warning=True, doubt=doubt))

    def lay_out(self, cards: Mapping[str, Player]) -> None:
        """Switch to a new deck's cards. Unpin any card whose new position does not fit its slot."""
        self.cards = cards
        for pinned in self.pinned.values():
            for slot, card in list(pinned.items()):
                if card and not self.rules.allows(slot, cards[card].position):
                    del pinned[slot]

    def roster(self, seat: int) -> tuple[Player, ...]:
        return tuple(self.cards[card] for card in self.rosters[seat])

    def label(self, card: str) -> str:
        return card_label(self.cards[card])

    def choices(self, cards: Iterable[str]) -> dict[str, str]:
        """Map card ids to labels for a menu, sorted by position and stars."""
        players = [self.cards[card] for card in cards]
        players.sort(key=lambda player: (POSITIONS.index(player.position), player.stars))
        return {player.id: f"{card_label(player)}, {count(player.stars, 'star')}" for player in players}

    def knows(self, entry: Entry, *cards: str) -> bool:
        """Whether the deck has all these cards. If not, note a problem for the entry."""
        unknown = [card for card in cards if card not in self.cards]
        if unknown:
            self.forbid(entry, f"The deck has no card {unknown[0]}.")
        return not unknown

    def holders(self, card: str) -> list[int]:
        return [seat for seat, roster in self.rosters.items() if card in roster]

    def add(self, entry: Entry, seat: int, card: str) -> None:
        """Put a card on a roster. If no copy is free, note a problem and take it from its holder."""
        holders = self.holders(card)
        if self.cards[card].copies == 1 and card in self.injured:
            self.forbid(
                entry,
                f"{self.label(card)} left the game injured in {self.rules.name_of(self.injured[card])}.",
            )
        if seat in holders or len(holders) >= self.cards[card].copies:
            holder = seat if seat in holders else holders[0]
            self.forbid(entry, f"{self.label(card)} is already on {self.names[holder]}'s roster.")
            self.remove(holder, card)
        if len(self.rosters[seat]) < limits.ROSTER_CARDS:  # the search for a lineup grows fast
            self.rosters[seat].append(card)
        else:
            full = f"{self.names[seat]}'s roster, which is at the limit of {limits.ROSTER_CARDS} cards"
            self.forbid(entry, f"{self.label(card)} is left off {full}.")

    def has(self, entry: Entry, seat: int, card: str) -> bool:
        """Whether a seat holds a card, noting a problem if not. A partial roster may hold any free one."""
        if card in self.rosters[seat]:
            return True
        holders = self.holders(card)
        taken = len(holders) + 1 if card in self.injured else len(holders)
        if seat not in self.with_roster and taken < self.cards[card].copies:
            return True
        where = f"; {self.names[holders[0]]} has it" if holders else ""
        self.forbid(entry, f"{self.label(card)} is not on {self.names[seat]}'s roster{where}.")
        return False

    def remove(self, seat: int, card: str) -> None:
        self.rosters[seat] = [held for held in self.rosters[seat] if held != card]
        self.pinned[seat] = {slot: held for slot, held in self.pinned[seat].items() if held != card}

    def release(self, seat: int) -> None:
        """Return a leaver's cards to the piles."""
        self.gone.add(seat)
        self.rosters[seat], self.pinned[seat] = [], {}

    def check_room(self, entry: Entry, seat: int, droppable: tuple[str, ...] = ()) -> None:
        """Note a problem if the roster is too large, offering the `droppable` cards as choices."""
        if (held := len(self.rosters[seat])) > ROSTER_SPOTS:
            remedy = ", so one must be dropped" if droppable else ""
            text = f"{self.names[seat]} would hold {held} cards, and nine is the most{remedy}."
            lacks = "drop" if droppable else ""
            self.problems.append(Problem(entry.id, text, lacks=lacks, choices=self.choices(droppable)))

    def credit(self, seat: int, week: Stage, why: str, amount: int) -> None:
        self.tokens[seat].append(Credit(week, why, amount))
        self.balances[seat] += amount

    def pay(self, entry: Entry, seat: int, week: Stage, why: str, amount: int) -> None:
        held = self.balances[seat]
        if amount > max(0, held):
            assumed = "" if seat in self.with_roster else ", as far as the ledger knows without their draft,"
            has = f"{self.names[seat]} has {count(held, 'token')}{assumed}"
            self.forbid(entry, f"{has} and cannot pay {amount} in {self.rules.name_of(week)}.")
        self.credit(seat, week, why, -amount)

    def bid(self, entry: Entry, seat: int, week: Stage, why: str, price: int) -> None:
        if price < LOWEST_BID:
            self.forbid(entry, f"The lowest bid is {count(LOWEST_BID, 'token')}, not {price}.")
        self.pay(entry, seat, week, why, price)


def card_label(card: Player) -> str:
    """Return a label such as `Rex Calloway (MIA-QB)`, or just the id of a card without a name."""
    return card.id if card.name == card.id else f"{card.name} ({card.id})"


def run_draft(table: Tabletop, entries: Sequence[Entry], seats: Collection[int]) -> None:
    for seat in seats:
        table.credit(seat, DRAFT, "Draft budget", table.rules.draft_tokens)
    for pick in (entry for entry in entries if isinstance(entry, kinds.Pick)):
        if pick.manager in seats and pick.manager not in table.gone and table.knows(pick, pick.card):
            table.with_roster.add(pick.manager)
            table.add(pick, pick.manager, pick.card)
            table.check_room(pick, pick.manager)
            table.bid(pick, pick.manager, DRAFT, f"Drafted {table.label(pick.card)}", pick.price)


def open_season(table: Tabletop, entries: Sequence[Entry], seats: Collection[int], weeks: int) -> None:
    """Credit these seats' opening tokens: the draft's leftover plus `weeks`, less penalties, at least 0."""
    rules = table.rules
    carryovers = {entry.manager: entry for entry in entries if isinstance(entry, kinds.Carryover)}
    for seat in seats:
        name, carry, spots = table.names[seat], carryovers.get(seat), 0
        if seat in table.with_roster:
            spots = open_spots(table.roster(seat), rules)
            if carry:
                table.forbid(carry, f"{name}'s picks are on file, so the carry-over follows from them.")
        else:
            table.tokens[seat], table.balances[seat] = [], 0
            why = f"Left from the draft ({'as told' if carry else 'assumed'}; picks not recorded)"
            table.credit(seat, DRAFT, why, carry.tokens if carry else 0)
            if carry and not 0 <= carry.tokens <= rules.draft_tokens:
                table.forbid(carry, f"{name} can carry over 0 to {rules.draft_tokens} draft tokens.")
        table.credit(seat, DRAFT, f"One a week for {count(weeks, 'week')}", weeks)
        if penalty := spots * rules.open_spot_penalty:
            table.credit(seat, DRAFT, count(spots, "open roster spot"), -penalty)
        if table.balances[seat] < 0:
            table.credit(seat, DRAFT, "A budget stops at 0", -table.balances[seat])


class WeeklyMoves:
    """One week's moves, in the order recorded."""

    def __init__(self, table: Tabletop, taking_part: Collection[int] = ()) -> None:
        """Start a week. Only the seats `taking_part` may make moves; if that is empty, all may."""
        self.table, self.taking_part = table, taking_part or table.names
        self.free_agents: dict[str, int] = {}  # with who dropped each
        self.chosen: dict[int, tuple[str, ...]] = {}  # who gets each manager's stack dice
        self._won: Counter[str] = Counter()
        self._held = {seat: set(roster) for seat, roster in table.rosters.items()}  # at any time this week

    def move(self, entry: Weekly) -> None:
        table = self.table
        for seat in entry.seats:
            if seat not in self.taking_part and isinstance(entry, Signing | Trade):
                absent = f"{table.names[seat]} is not in {table.rules.name_of(entry.week)}"
                table.forbid(entry, f"{absent}, so makes no moves then.")
        if isinstance(entry, Signing) and table.knows(entry, entry.add, entry.drop or entry.add):
            self._sign(entry)
        elif isinstance(entry, Trade) and table.knows(entry, *entry.offers[0].cards, *entry.offers[1].cards):
            self._trade(entry)
        elif isinstance(entry, kinds.Tokens):
            table.pay(entry, entry.manager, entry.week, entry.note or "Set by hand", -entry.amount)
        for seat in entry.seats:
            self._held[seat].update(table.rosters[seat])

    def arrange(self, entry: Weekly) -> None:
        """Apply a lineup or stack entry after the week's moves. Ignore cards that a move took away."""
        if isinstance(entry, Lineup):
            self._pin(entry)
        elif isinstance(entry, Stack):
            self._stack(entry)

    def _sign(self, entry: Signing) -> None:
        table, seat = self.table, entry.manager
        card, week = table.label(entry.add), table.rules.name_of(entry.week)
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
                second = f"{card} is a second {position} won in {week}"
                table.warn(entry, f"{second}; only one is revealed a week.")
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
        """Whether the manager held the card at any time this week, noting a problem if not."""
        if card not in self._held[entry.manager] and self.table.knows(entry, card):
            name = self.table.names[entry.manager]
            self.table.forbid(entry, f"{self.table.label(card)} is not on {name}'s roster.")
        return card in self._held[entry.manager]

    def _pin(self, entry: Lineup) -> None:
        table, pinned = self.table, self.table.pinned[entry.manager]
        for slot, card in entry.slots.items():
            if slot not in SLOTS:
                table.forbid(entry, f"There is no slot {slot}.")
            elif card == kinds.AUTOMATIC:
                pinned.pop(slot, None)
            elif card == kinds.EMPTY:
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
