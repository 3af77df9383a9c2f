"""What only a Huck + Monster ledger records. Journals store these, so a field may never be changed."""

from collections.abc import Hashable
from typing import ClassVar, Self

from msgspec.structs import replace

from huddle.league.entries import SHARED, Entry, Personal
from huddle.league.roundrobin import Pairing


class Live(Personal, frozen=True, kw_only=True):
    """Something in a game that is kept point by point. It names the opponent, and so fixes the pairing."""

    opponent: int

    is_play: ClassVar[bool] = True

    @property
    def seats(self) -> tuple[int, ...]:
        return self.manager, self.opponent

    @property
    def pins(self) -> tuple[Pairing, ...]:
        return (self.seats,)


class Point(Live, frozen=True, kw_only=True, tag="point"):
    """The team scored."""

    number: int = 0  # its place in the game, where a file gave one

    def as_typed(self) -> Self:
        """Once recorded, a point has the place that the log gives it, which a void can change."""
        return replace(super().as_typed(), number=0 if self.id else self.number)


class Pull(Live, frozen=True, kw_only=True, tag="pull"):
    """The team pulled first."""

    @property
    def subject(self) -> Hashable:
        return "pull", self.week, frozenset(self.seats)


KINDS: tuple[type[Entry], ...] = (*SHARED, Point, Pull)
