"""What columns of numbers say of each other: ranks run 1, 2, 3, and points fall as ranks rise."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from huddle.games.huddle.deck.rankings import MEASURES

Numbers = Sequence[float | None]  # one for each row

RANK, POINTS = MEASURES
PLACES, ROWS, WEEKS = "rank within each position", "the order of the rows", "the sum of the weeks"

LEVEL_BY_CHANCE = 4  # so few players of a position may well have the same figure
ALIKE = 0.7  # the share of pairs on which two columns agree, if they measure the same
SORTED = 0.9
_ROWS_COMPARED = 80  # of each position


class Merit(NamedTuple):
    measure: str  # what the order comes from, to follow "by"
    numbers: Numbers
    columns: Sequence[int] = ()

    @property
    def more_is_better(self) -> bool:
        return self.measure in (POINTS, WEEKS)

    @property
    def order(self) -> Numbers:
        """Lower for better."""
        return negated(self.numbers) if self.more_is_better else self.numbers


class Agreement(NamedTuple):
    """Of the pairs of players at one position, how many two columns put in the same order."""

    same: int
    pairs: int

    @property
    def share(self) -> float:
        return self.same / self.pairs if self.pairs else 0.5

    @property
    def is_refuted(self) -> bool:
        """No better than chance, over enough pairs to tell."""
        return self.pairs >= 3 and self.share <= (0.58 if self.pairs >= 100 else 0.5)


class Evidence:
    """The rows of a list, by position. Numbers are compared only within one."""

    def __init__(self, positions: Sequence[str]) -> None:
        self.row_order: Numbers = range(len(positions))
        self.groups: dict[str, list[int]] = {}
        for row, position in enumerate(positions):
            self.groups.setdefault(position, []).append(row)

    def agreement(self, one: Numbers, other: Numbers) -> Agreement:
        same = pairs = 0
        for rows in self.groups.values():
            both = [(a, b) for row in rows if (a := one[row]) is not None and (b := other[row]) is not None]
            for (a, b), (c, d) in combinations(both[:: len(both) // _ROWS_COMPARED + 1], 2):
                if product := (a - c) * (b - d):
                    same, pairs = same + (product > 0), pairs + 1
        return Agreement(same, pairs)

    def could_be_ranks(self, numbers: Numbers) -> bool:
        """Even as averages, no rank is below 1, and the nth best is at least half of n."""
        return all(
            number >= (place + 1) / 2
            for rows in self.groups.values()
            for place, number in enumerate(sorted(given([numbers[row] for row in rows])), 1)
        )

    def are_surely_ranks(self, numbers: Numbers) -> bool:
        """They also start near 1, and leave no wide gaps."""
        values = given(numbers)
        return (
            self.could_be_ranks(numbers)
            and len(values) > 2
            and starts_near_one(numbers)
            and max(values) <= 2 * len(values)
        )


def starts_near_one(numbers: Numbers) -> bool:
    return 1 <= min(given(numbers), default=0) <= 3


def given(numbers: Numbers) -> list[float]:
    return [number for number in numbers if number is not None]


def negated(numbers: Numbers) -> Numbers:
    return [None if number is None else -number for number in numbers]


def counts_rows(numbers: Numbers) -> bool:
    """1, 2, 3 down the rows, with few gaps for rows that were skipped."""
    values = given(numbers)
    rising = all(a < b and b.is_integer() for a, b in pairwise(values))
    return rising and len(values) > 1 and values[0] <= 1 and values[-1] <= 2 * len(values)


def in_alphabetical_order(texts: Sequence[str]) -> bool:
    """Among too many for that to be chance."""
    slips = sum(a.casefold() > b.casefold() for a, b in pairwise(texts))
    return len(set(texts)) >= 5 and slips <= len(set(texts)) // 20
