"""From scores to results: who was paired with whom, who won, and the roll-offs that break ties."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec

from huddle.league.entries import Cancel, Entry, Forfeit, PutOff, Result, Rolloff, Score
from huddle.league.problems import Problem
from huddle.league.stage import Pairing, Round, Stage, by_week
from huddle.words import listed


class Contest(NamedTuple):
    places: int
    rolls: dict[int, tuple[int, ...]]  # everyone in it, with the rolls that count
    through: tuple[int, ...]  # who has a place so far
    tied: tuple[int, ...]  # who has to roll again; nobody, once it is settled
    stage: int  # the rounds finished: the first is the benches, the rest are single dice

    @property
    def waiting(self) -> list[int]:
        """Whose roll the present round still lacks."""
        return [seat for seat in self.tied if len(self.rolls[seat]) == self.stage]


def settle(level: Sequence[int], places: int, rolls: Mapping[int, Sequence[int]]) -> Contest:
    """The best rolls take the places. Those still level across the cut, and only they, roll again."""
    through: list[int] = []
    counted = {seat: tuple(rolls.get(seat, ())) for seat in level}
    tied, stage = list(level), 0
    while tied and all(len(counted[seat]) > stage for seat in tied):
        rolled = {seat: counted[seat][stage] for seat in tied}
        cut = sorted(rolled.values(), reverse=True)[places - len(through) - 1]
        through += [seat for seat in tied if rolled[seat] > cut]
        tied = [seat for seat in tied if rolled[seat] == cut]
        if len(through) + len(tied) == places:
            through, tied = through + tied, []
        stage += 1
        counted.update({seat: counted[seat][:stage] for seat in rolled if seat not in tied})
    return Contest(places, counted, tuple(through), tuple(tied), stage)


class Match(msgspec.Struct, frozen=True, kw_only=True):
    week: Stage
    sides: Pairing
    points: dict[int, int] = {}  # the scores that are in; none count where a forfeit ended it
    forfeits: tuple[int, ...] = ()
    complete: bool = False  # no score is missing
    winner: int | None = None
    rolloff: Contest | None = None
    is_named: bool = False  # the scores are level, and its winner was named without a roll-off
    postponed: bool = False  # and not decided yet
    cancelled: bool = False  # it is then complete, with no winner or loser
    place: int = 0  # after the regular season, the best that its winner can reach: 1, or 3 for third place
    for_place: str = ""  # that in words, unless it is the title: `third place`, `places 5 to 8`

    @property
    def decided(self) -> bool:
        return self.complete and not (self.rolloff and self.rolloff.tied)

    @property
    def is_due(self) -> bool:
        """Whether a score is still to come, in the ordinary course of the season."""
        return not (self.complete or self.postponed)

    @property
    def losers(self) -> tuple[int, ...]:
        return (
            tuple(seat for seat in self.sides if seat != self.winner)
            if self.decided and not self.cancelled
            else ()
        )

    def opponents(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.sides if other != seat)

    def against(self, seat: int) -> int | None:
        """The best score among the others, if one is in."""
        return max((points for other, points in self.points.items() if other != seat), default=None)

    def awaits(self, seat: int) -> bool:
        return not self.complete and seat not in self.points and seat not in self.forfeits


class Scorebook:
    """The results and roll-offs on record, by week and seat."""

    def __init__(self, entries: Iterable[Entry], absent: Mapping[int, Stage] | None = None) -> None:
        """The `absent` have left, each from a week, and forfeit the games for which they have no result."""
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
        """The game as it was played, postponed or cancelled."""
        match = self.played(week, sides)
        told = [self.put_off[week, seat] for seat in sides if (week, seat) in self.put_off]
        latest = max(told, key=lambda entry: entry.id, default=None)
        if isinstance(latest, Cancel):
            return Match(week=week, sides=sides, complete=True, cancelled=True)
        return msgspec.structs.replace(match, postponed=not match.decided) if latest else match

    def played(self, week: Stage, sides: Pairing) -> Match:
        """The highest score wins; those tied for it roll off. A forfeit loses."""
        results = self.results.get(week, {})
        gone = {seat for seat in sides if seat in self.absent and seat not in results}
        out = {seat for seat in sides if isinstance(results.get(seat), Forfeit)}
        out |= {seat for seat in gone if self.absent[seat] <= week}
        if len(sides) - len(out) > 1:  # else it was won by forfeit, and a later leaving does not undo that
            out |= gone
        forfeits = tuple(seat for seat in sides if seat in out)
        playing = [seat for seat in sides if seat not in forfeits]
        if len(playing) < 2:
            winner = playing[0] if playing else None
            return Match(week=week, sides=sides, forfeits=forfeits, complete=True, winner=winner)
        points = {seat: score.points for seat in playing if isinstance(score := results.get(seat), Score)}
        if len(points) < len(playing):
            return Match(week=week, sides=sides, forfeits=forfeits, points=points)
        top = tuple(seat for seat in playing if points[seat] == max(points.values()))
        rolloff = settle(top, 1, self.rolls(week)) if len(top) > 1 else None
        ties = {seat: score.tie for seat in top if isinstance(score := results[seat], Score)}
        named = tuple(seat for seat in top if ties[seat] != "lost")
        is_named = bool(rolloff and rolloff.tied) and len(named) == 1 and ties[named[0]] == "won"
        if is_named:
            rolloff, top = None, named
        winner = next(iter(rolloff.through if rolloff else top), None)
        return Match(
            week=week,
            sides=sides,
            forfeits=forfeits,
            points=points,
            complete=True,
            winner=winner,
            rolloff=rolloff,
            is_named=is_named,
        )

    def unplayable(self, schedule: Sequence[Round], names: Mapping[int, str]) -> Iterator[Problem]:
        """Results for a bye, and cancellations of games that were played."""
        for week, boxes in by_week(schedule):
            for seat, result in self.results.get(week, {}).items():
                if not any(seat in box for box in boxes):
                    yield Problem(result.id, f"{names[seat]} has a bye in {week.name}, so no result.")
        for (week, seat), entry in self.put_off.items():
            boxes = schedule[week - 1] if week <= len(schedule) else ()
            box = next((box for box in boxes if seat in box), ())
            if not box and set(entry.seats).isdisjoint(self.absent):
                yield Problem(entry.id, f"{names[seat]} has no game in {week.name} to {entry.kind}.")
            elif box and isinstance(entry, Cancel) and all(s in self.results.get(week, {}) for s in box):
                yield Problem(
                    entry.id, f"{names[seat]}'s game in {week.name} is cancelled, but has its results."
                )


def first_lacking(matches: Sequence[Match], names: Mapping[int, str]) -> str:
    """The first thing that these games still lack, if any."""
    match = next((match for match in matches if not match.decided), None)
    if match is None:
        return ""
    if match.rolloff:
        return (
            f"the roll-off between {listed(names[seat] for seat in match.rolloff.tied)} in {match.week.name}"
        )
    if match.postponed:
        return (
            f"the postponed game between {listed(names[seat] for seat in match.sides)} in {match.week.name}"
        )
    return f"the scores of {match.week.name}" if match.week.is_regular else match.week.name
