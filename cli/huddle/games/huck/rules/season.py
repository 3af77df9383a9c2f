"""A Huck + Monster league, and the entries of games that are kept point by point.

Journals store those entries, so a field may be added but never changed.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from msgspec.structs import replace

from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.league.entries import SHARED, Entry, Personal
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import Pairing, Stage


class LiveEntry(Personal, frozen=True, kw_only=True):
    """An entry in a game that is scored point by point. It names the opponent, so it fixes the pairing."""

    opponent: int

    is_play: ClassVar[bool] = True

    @property
    def seats(self) -> tuple[int, ...]:
        return self.manager, self.opponent

    @property
    def pins(self) -> tuple[Pairing, ...]:
        return (self.seats,)


class Point(LiveEntry, frozen=True, kw_only=True, tag="point"):
    """One point, scored by the team in the seat `manager`."""

    number: int = 0  # its place in the game, where a file gave one

    def as_typed(self) -> Self:
        """Drop a recorded point's `number` too, since voiding an earlier point changes its position."""
        return replace(super().as_typed(), number=0 if self.id else self.number)


class Pull(LiveEntry, frozen=True, kw_only=True, tag="pull"):
    """The first pull (throw-off) of a game, by the team in the seat `manager`."""

    @property
    def subject(self) -> Hashable:
        return "pull", self.week, frozenset(self.seats)


KINDS: tuple[type[Entry], ...] = (*SHARED, Point, Pull)
HOLD, BREAK = "hold", "break"  # a point for the team that received the pull, or for the team that pulled


class ScoredPoint(NamedTuple):
    """One point of a game."""

    team: int
    pulled: int | None  # the team that pulled; None for a first point with no `Pull` entry
    score: dict[int, int]  # by seat, after this point

    @property
    def kind(self) -> str:
        if self.pulled is None:
            return ""
        return BREAK if self.pulled == self.team else HOLD


class Tally(NamedTuple):
    """The points of a game that was scored point by point."""

    week: Stage
    sides: Pairing
    pulls: list[Pull]
    kept: list[Point]  # every point entered, even after the game was won
    scorers: tuple[int, ...]  # the seat that scored each point that counts
    overruled: bool = False  # a result was entered that these points cannot have led to

    @property
    def first_pull(self) -> int | None:
        return self.pulls[-1].manager if self.pulls else None

    @property
    def score(self) -> dict[int, int]:
        return {seat: self.scorers.count(seat) for seat in self.sides}

    @property
    def pulls_next(self) -> int | None:
        return self.scorers[-1] if self.scorers else self.first_pull

    def points(self) -> Iterator[ScoredPoint]:
        score = dict.fromkeys(self.sides, 0)
        for team, pulled in zip(self.scorers, (self.first_pull, *self.scorers), strict=False):
            score = {**score, team: score[team] + 1}
            yield ScoredPoint(team, pulled, score)


class HuckSeason(Season, frozen=True, kw_only=True):
    rules: HuckRules
    gear: Gear
    tallies: tuple[Tally, ...]  # in the order of their latest points
    leaders: tuple[int, ...]  # after a plain round robin: the champion, or all teams tied for first

    @property
    def target(self) -> int:
        return self.rules.target(self.gear)

    @cached_property
    def point_numbers(self) -> dict[int, int]:
        """Each point's place in its game, by its entry's id."""
        return {point.id: number for tally in self.tallies for number, point in enumerate(tally.kept, 1)}

    def game_of(self, tally: Tally) -> Match:
        return next(match for match in self.matches_in(tally.week) if match.sides == tally.sides)

    @cached_property
    def _tally_by_game(self) -> dict[tuple[Stage, Pairing], Tally]:
        return {(tally.week, tally.sides): tally for tally in self.tallies}

    def tally_of(self, match: Match) -> Tally | None:
        return self._tally_by_game.get((match.week, match.sides))

    def under_way(self) -> list[Tally]:
        return [tally for tally in self.tallies if self.game_of(tally).is_due]

    def holds_and_breaks(self, seat: int) -> tuple[int, int] | None:
        """Count a team's holds and breaks. None if none of its games was kept point by point."""
        own = [tally for tally in self.tallies if seat in tally.sides and tally.scorers]
        kept = [tally for tally in own if not (tally.overruled or self.game_of(tally).cancelled)]
        kinds = Counter(point.kind for tally in kept for point in tally.points() if point.team == seat)
        return (kinds[HOLD], kinds[BREAK]) if kept else None
