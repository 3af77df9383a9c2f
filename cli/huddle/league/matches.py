"""From scores to results: who was paired with whom, who won, and the roll-offs that break ties."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.league.entries import Cancel, Entry, Forfeit, PutOff, Result, Rolloff, Score
from huddle.league.stage import Pairing, Stage


class Contest(NamedTuple):
    """The state of a roll-off in which tied seats compete for a number of `places`."""

    places: int
    rolls: dict[int, tuple[int, ...]]  # everyone in it, with the rolls that count
    through: tuple[int, ...]  # who has a place so far
    tied: tuple[int, ...]  # who has to roll again; nobody, once it is settled
    rounds: int  # the rounds finished: the first is the benches, the rest are single dice

    @property
    def waiting(self) -> list[int]:
        """The seats that have yet to roll in the current round."""
        return [seat for seat in self.tied if len(self.rolls[seat]) == self.rounds]


def settle(level: Sequence[int], places: int, rolls: Mapping[int, Sequence[int]]) -> Contest:
    """Play out the `rolls` of the tied seats (`level`). Only seats tied for the last place roll again."""
    through: list[int] = []
    counted = {seat: tuple(rolls.get(seat, ())) for seat in level}
    tied, rounds = list(level), 0
    while tied and all(len(counted[seat]) > rounds for seat in tied):
        rolled = {seat: counted[seat][rounds] for seat in tied}
        cut = sorted(rolled.values(), reverse=True)[places - len(through) - 1]
        through += [seat for seat in tied if rolled[seat] > cut]
        tied = [seat for seat in tied if rolled[seat] == cut]
        if len(through) + len(tied) == places:
            through, tied = through + tied, []
        rounds += 1
        counted.update({seat: counted[seat][:rounds] for seat in rolled if seat not in tied})
    return Contest(places, counted, tuple(through), tuple(tied), rounds)


class Match(msgspec.Struct, frozen=True, kw_only=True):
    """One game between known sides, played or not."""

    week: Stage
    sides: Pairing
    points: dict[int, int] = {}  # the scores that are in; none count where a forfeit ended it
    forfeits: tuple[int, ...] = ()
    complete: bool = False  # no score is missing
    winner: int | None = None
    rolloff: Contest | None = None
    is_named: bool = False  # the scores are tied, and the winner was named without a roll-off
    postponed: bool = False  # true only until the game is decided
    cancelled: bool = False  # a cancelled game is complete, with no winner or loser
    place: int = 0  # after the regular season, the best that its winner can reach: 1, or 3 for third place
    for_place: str = ""  # `place` in words, except for title games: `third place`, `places 5 to 8`

    @property
    def decided(self) -> bool:
        return self.complete and not (self.rolloff and self.rolloff.tied)

    @property
    def is_due(self) -> bool:
        """Whether a score is missing from a game that was not postponed."""
        return not (self.complete or self.postponed)

    @property
    def losers(self) -> tuple[int, ...]:
        if self.cancelled or not self.decided:
            return ()
        return tuple(seat for seat in self.sides if seat != self.winner)

    def opponents(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.sides if other != seat)

    def against(self, seat: int) -> int | None:
        """Return the best recorded score among the seat's opponents, or None."""
        return max((points for other, points in self.points.items() if other != seat), default=None)

    def awaits(self, seat: int) -> bool:
        return not self.complete and seat not in self.points and seat not in self.forfeits


class Scorebook:
    """The results and roll-offs on record, by week and seat."""

    def __init__(self, entries: Iterable[Entry], absent: Mapping[int, Stage] | None = None) -> None:
        """Index the entries. `absent` maps leavers to their week; they forfeit games with no result."""
        self.absent = absent or {}
        self.put_off: dict[tuple[Stage, int], PutOff] = {}
        self.results: dict[Stage, dict[int, Result]] = {}
        self.rolloffs: dict[Stage, dict[int, Rolloff]] = {}
        for entry in entries:
            if isinstance(entry, Result):
                self.results.setdefault(entry.week, {})[entry.manager] = entry
            elif isinstance(entry, PutOff):
                self.put_off[entry.week, entry.manager] = entry
            elif isinstance(entry, Rolloff):
                self.rolloffs.setdefault(entry.week, {})[entry.manager] = entry

    def rolls(self, week: Stage) -> dict[int, tuple[int, ...]]:
        return {seat: entry.rolls for seat, entry in self.rolloffs.get(week, {}).items()}

    def match(self, week: Stage, sides: Pairing) -> Match:
        """Return the game as it was played, postponed or cancelled."""
        put_off = [self.put_off[week, seat] for seat in sides if (week, seat) in self.put_off]
        if put_off and isinstance(max(put_off, key=lambda entry: entry.id), Cancel):
            return Match(week=week, sides=sides, complete=True, cancelled=True)
        match = self.played(week, sides)
        return replace(match, postponed=not match.decided) if put_off else match

    def played(self, week: Stage, sides: Pairing) -> Match:
        """Return the game by its results alone, ignoring any postponement or cancellation."""
        return self.decide(week, sides, self.results.get(week, {}), self.absent)

    def decide(
        self, week: Stage, sides: Pairing, results: Mapping[int, Result], absent: Mapping[int, Stage]
    ) -> Match:
        """Work out a game from its `results`. The top score wins, a tie is rolled off, a forfeit loses."""
        gone = {seat for seat in sides if seat in absent and seat not in results}
        out = {seat for seat in sides if isinstance(results.get(seat), Forfeit)}
        out |= {seat for seat in gone if absent[seat] <= week}
        if len(sides) - len(out) > 1:  # else it was won by forfeit, and a later leaving does not undo that
            out |= gone
        match = partial(Match, week=week, sides=sides, forfeits=tuple(seat for seat in sides if seat in out))
        playing = [seat for seat in sides if seat not in out]
        if len(playing) < 2:
            return match(complete=True, winner=next(iter(playing), None))
        scores = {seat: score for seat in playing if isinstance(score := results.get(seat), Score)}
        points = {seat: score.points for seat, score in scores.items()}
        if len(points) < len(playing):
            return match(points=points)
        top = [seat for seat in playing if points[seat] == max(points.values())]
        if len(top) == 1:
            return match(points=points, complete=True, winner=top[0])
        rolloff = settle(top, 1, self.rolls(week))
        named = [seat for seat in top if scores[seat].tie != "lost"]
        if rolloff.tied and len(named) == 1 and scores[named[0]].tie == "won":
            return match(points=points, complete=True, winner=named[0], is_named=True)
        return match(points=points, complete=True, winner=next(iter(rolloff.through), None), rolloff=rolloff)
