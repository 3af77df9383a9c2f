"""What only a Huck + Monster ledger records. Journals store these, so a field may never be changed."""

from collections.abc import Hashable

from huddle.league.entries import SHARED, Entry, Personal


class Live(Personal, frozen=True, kw_only=True):
    """Something in a game that is kept point by point. It names the opponent, and so fixes the pairing."""

    opponent: int

    @property
    def seats(self) -> tuple[int, ...]:
        return self.manager, self.opponent


class Point(Live, frozen=True, kw_only=True):
    """The team scored."""


class Pull(Live, frozen=True, kw_only=True):
    """The team pulled first."""

    @property
    def subject(self) -> Hashable:
        return "pull", self.week, frozenset(self.seats)


KINDS: tuple[type[Entry], ...] = (*SHARED, Point, Pull)
