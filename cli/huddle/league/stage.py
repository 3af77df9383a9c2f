"""A season's length and its stages: the draft, the regular weeks, and the games that end it."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import msgspec

from huddle.words import count

T = TypeVar("T")

Pairing = tuple[int, ...]  # the sides that meet, by seat number from 1
Round = tuple[Pairing, ...]  # a week's matchups, byes left out

OPEN_SEAT = 0  # a side that is not known yet
LAST_WEEK = 100  # beyond any season that the limits allow


class Stage(int):
    """A stage of the season. Stages sort in the order of play, and a regular week equals its number."""

    __slots__ = ()

    @property
    def is_regular(self) -> bool:
        return self not in _NAMES

    @property
    def name(self) -> str:
        """The name in a sentence: `week 3`, `the final`. Within a league, use `Season.name_of`."""
        return _NAMES[self][0] if self in _NAMES else f"week {self}"

    @property
    def typed(self) -> str:
        """The spelling in a command or a file: `3`, `final`."""
        return str(self.label).lower()

    @property
    def label(self) -> int | str:
        """The value in a table's cell: the week's number, or a word."""
        return _NAMES[self][1] if self in _NAMES else int(self)


DRAFT = Stage(0)
PLAYOFF = Stage(1000)  # the roll-off for places in the season's last games
QUARTERFINAL = Stage(1001)  # each round includes the games for places played at the same time
SEMIFINAL = Stage(1002)
FINAL = Stage(1003)
AFTERWARDS = Stage(1004)  # for a change of members when no game is left to play

_NAMES = {
    DRAFT: ("the draft", "Draft"),
    PLAYOFF: ("the roll-off for the final", "Playoff"),
    QUARTERFINAL: ("the quarterfinals", "Quarterfinal"),
    SEMIFINAL: ("the semifinals", "Semifinal"),
    FINAL: ("the final", "Final"),
    AFTERWARDS: ("the time after the season", "Afterwards"),
}
_STORED = {PLAYOFF: 998, QUARTERFINAL: 996, SEMIFINAL: 997, FINAL: 999, AFTERWARDS: 1000}
_FROM_STORED = {number: stage for stage, number in _STORED.items()}


def regular_weeks(weeks: int) -> list[Stage]:
    return [Stage(week) for week in range(1, weeks + 1)]


def by_week(items: Iterable[T]) -> Iterator[tuple[Stage, T]]:
    """Pair each item with a regular week, from week 1."""
    return ((Stage(week), item) for week, item in enumerate(items, 1))


def stored(stage: Stage) -> int:
    """Return the number that a journal stores for a stage. This is msgspec's `enc_hook`."""
    return _STORED.get(stage, int(stage))


def from_stored(kind: type, number: Any) -> Stage:
    """Return the stage for a journal's number. This is msgspec's `dec_hook`."""
    if type(number) is not int or not 1 <= number <= max(_FROM_STORED):
        raise ValueError("Expected a week")
    return _FROM_STORED.get(number) or Stage(number)


class Length(msgspec.Struct, frozen=True, omit_defaults=True):
    """A season's length: a number of weeks, or a number of wins to reach. Exactly one is set."""

    weeks: int = 0
    first_to: int = 0

    def __str__(self) -> str:
        return self.in_words("week")

    def in_words(self, week_word: str) -> str:
        return f"first to {count(self.first_to, 'win')}" if self.first_to else count(self.weeks, week_word)

    def most_weeks(self, sides: int) -> int:
        """Return the most weeks that the season can take, if each week has one winner."""
        return self.weeks or sides * (self.first_to - 1) + 1
