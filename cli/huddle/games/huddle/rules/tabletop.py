"""The table while a season is replayed: who holds which cards and tokens.

What the rules forbid is noted and then done as far as it can be, since what was played stays played.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from huddle import limits
from huddle.games.huddle.deck.cards import ROSTER_SPOTS, Player
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules
from huddle.league.entries import Entry
from huddle.league.problems import Problem
from huddle.league.stage import Stage
from huddle.words import count


class Credit(NamedTuple):
    week: Stage
    why: str
    amount: int  # a debit is below 0


def balance(statement: Iterable[Credit]) -> int:
    return sum(credit.amount for credit in statement)


class Tabletop:
    def __init__(self, names: Mapping[int, str], cards: Mapping[str, Player], rules: HuddleRules) -> None:
        self.names, self.cards, self.rules = names, cards, rules
        self.rosters: dict[int, list[str]] = {seat: [] for seat in names}
        self.on_file: set[int] = set()  # whose picks were recorded; of the others we see only some cards
        self.tokens: dict[int, list[Credit]] = {seat: [] for seat in names}
        self.pinned: dict[int, dict[str, str]] = {seat: {} for seat in names}
        self.injured: dict[str, Stage] = {}  # with the week
        self.gone: set[int] = set()  # who has left the league
        self.problems: list[Problem] = []

    def forbid(self, entry: Entry, text: str) -> None:
        self.problems.append(Problem(entry.id, text))

    def warn(self, entry: Entry, text: str) -> None:
        self.problems.append(Problem(entry.id, text, warning=True))

    def roster(self, seat: int) -> tuple[Player, ...]:
        return tuple(self.cards[card] for card in self.rosters[seat])

    def label(self, card: str) -> str:
        return card_label(self.cards[card])

    def choices(self, cards: Iterable[str]) -> dict[str, str]:
        """Cards to choose from, with what a manager would choose by."""
        return {card: f"{self.label(card)}, {count(self.cards[card].stars, 'star')}" for card in cards}

    def knows(self, entry: Entry, *cards: str) -> bool:
        unknown = [card for card in cards if card not in self.cards]
        if unknown:
            self.forbid(entry, f"The deck has no card {unknown[0]}.")
        return not unknown

    def holders(self, card: str) -> list[int]:
        return [seat for seat, roster in self.rosters.items() if card in roster]

    def add(self, entry: Entry, seat: int, card: str) -> None:
        """Put a card on a roster. One that somebody else holds leaves them: no card is in two places."""
        holders = self.holders(card)
        if self.cards[card].copies == 1 and card in self.injured:
            self.forbid(entry, f"{self.label(card)} left the game injured in {self.injured[card].name}.")
        if seat in holders or len(holders) >= self.cards[card].copies:
            holder = seat if seat in holders else holders[0]
            self.forbid(entry, f"{self.label(card)} is already on {self.names[holder]}'s roster.")
            self.remove(holder, card)
        if len(self.rosters[seat]) < limits.ROSTER_CARDS:  # the search for a lineup grows fast
            self.rosters[seat].append(card)
        else:
            most = f"the limit of {limits.ROSTER_CARDS} cards"
            self.forbid(
                entry, f"{self.label(card)} is left off {self.names[seat]}'s roster, which is at {most}."
            )

    def has(self, entry: Entry, seat: int, card: str) -> bool:
        """Whether a manager holds a card, as one with no roster on file may any that is not elsewhere."""
        if card in self.rosters[seat]:
            return True
        holders = self.holders(card)
        if seat not in self.on_file and len(holders) + (card in self.injured) < self.cards[card].copies:
            return True
        where = f"; {self.names[holders[0]]} has it" if holders else ""
        self.forbid(entry, f"{self.label(card)} is not on {self.names[seat]}'s roster{where}.")
        return False

    def remove(self, seat: int, card: str) -> None:
        self.rosters[seat] = [held for held in self.rosters[seat] if held != card]
        self.pinned[seat] = {slot: held for slot, held in self.pinned[seat].items() if held != card}

    def release(self, seat: int) -> None:
        """A leaver's cards go back to the piles."""
        self.gone.add(seat)
        self.rosters[seat], self.pinned[seat] = [], {}

    def check_room(self, entry: Entry, seat: int, droppable: tuple[str, ...] = ()) -> None:
        if (held := len(self.rosters[seat])) > ROSTER_SPOTS:
            remedy = ", so one must be dropped" if droppable else ""
            text = f"{self.names[seat]} would hold {held} cards, and nine is the most{remedy}."
            lacks = "drop" if droppable else ""
            self.problems.append(Problem(entry.id, text, lacks=lacks, choices=self.choices(droppable)))

    def credit(self, seat: int, week: Stage, why: str, amount: int) -> None:
        self.tokens[seat].append(Credit(week, why, amount))

    def pay(self, entry: Entry, seat: int, week: Stage, why: str, amount: int) -> None:
        if amount > max(0, held := balance(self.tokens[seat])):
            assumed = "" if seat in self.on_file else ", as far as the ledger knows without their draft,"
            self.forbid(
                entry,
                f"{self.names[seat]} has {count(held, 'token')}{assumed} and cannot pay {amount} "
                f"in {week.name}.",
            )
        self.credit(seat, week, why, -amount)

    def bid(self, entry: Entry, seat: int, week: Stage, why: str, price: int) -> None:
        if price < LOWEST_BID:
            self.forbid(entry, f"The lowest bid is {count(LOWEST_BID, 'token')}, not {price}.")
        self.pay(entry, seat, week, why, price)


def card_label(card: Player) -> str:
    """`Rex Calloway (MIA-QB)`; a card that was given no name goes by its id."""
    return card.id if card.name == card.id else f"{card.name} ({card.id})"
