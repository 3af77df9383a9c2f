"""From one game's entries to its result: a final score where one was entered, else the points kept live."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from huddle.games.huck.rules.entries import Live, Pull
from huddle.games.huck.rules.season import Tally
from huddle.league.entries import Result, Score, Weekly
from huddle.league.matches import Match, Scorebook
from huddle.league.problems import Problem
from huddle.league.roundrobin import Pairing
from huddle.league.stage import Stage


class Played(NamedTuple):
    match: Match
    tally: Tally | None
    problems: list[Problem]


class Referee(NamedTuple):
    names: Mapping[int, str]
    game: str  # "Pickup game"
    target: int
    absent: Mapping[int, Stage]  # who left when, and so forfeits what was not played

    def objection(self, points: Mapping[int, int]) -> str:
        """Why two teams cannot have finished on these points; empty where they can."""
        low, high = sorted(points.values())
        if low < high == self.target:
            return ""
        (one, first), (other, second) = ((self.names[seat], value) for seat, value in points.items())
        return (
            f"{one} v {other} cannot end {first}–{second}: "
            f"a {self.game} is over as soon as one team has {self.target}."
        )

    def judge(self, week: Stage, sides: Pairing, entries: Sequence[Weekly]) -> Played:
        results = [entry for entry in entries if isinstance(entry, Result)]
        live = [entry for entry in entries if isinstance(entry, Live)]
        tally, problems = self._tally(week, sides, live)
        match = Scorebook(results).match(week, sides)
        if not match.forfeits:
            problems += self._against_scores(match, results)
        if not match.decided:
            match = self._as_kept(tally)
        elif not match.forfeits and not self._leads_to(tally, match):
            tally = replace(tally, overruled=True)
            problems.append(Problem(results[-1].id, self._overruled(tally), warning=True))
        return Played(match, tally if live else None, problems)

    def _tally(self, week: Stage, sides: Pairing, live: Sequence[Live]) -> tuple[Tally, list[Problem]]:
        tally, problems = Tally(week=week, sides=sides), []
        for entry in live:
            if isinstance(entry, Pull):
                tally = replace(tally, first_pull=entry.manager)
            elif max(tally.score.values()) < self.target:
                tally = replace(tally, scorers=(*tally.scorers, entry.manager))
            else:
                won = f"{self.names[tally.scorers[-1]]} had already won in {week.name}, {_dashed(tally)}"
                problems.append(Problem(entry.id, f"{won}, so no point can follow."))
        return tally, problems

    def _against_scores(self, match: Match, results: Sequence[Result]) -> Iterator[Problem]:
        for entry in results:
            if not match.complete:
                named, other = self.names[entry.manager], self.names[match.opponents(entry.manager)[0]]
                yield Problem(
                    entry.id, f"In {match.week.name} there is a score for {named} but none for {other}."
                )
            elif objection := self.objection({each.manager: match.points[each.manager] for each in results}):
                yield Problem(entry.id, objection)

    def _as_kept(self, tally: Tally) -> Match:
        """A game counts only once it is won."""
        won = self.target in tally.score.values()
        scores = [Score(week=tally.week, manager=seat, points=n) for seat, n in tally.score.items() if won]
        return Scorebook(scores, self.absent).match(tally.week, tally.sides)

    def _leads_to(self, tally: Tally, match: Match) -> bool:
        if self.target in tally.score.values():
            return tally.score == match.points
        return all(points <= match.points[seat] for seat, points in tally.score.items())

    def _overruled(self, tally: Tally) -> str:
        kept = ", ".join(f"{self.names[seat]} {points}" for seat, points in tally.score.items())
        return (
            f"The points kept live in {tally.week.name} ({kept}) do not fit the final score, "
            "which stands; their holds and breaks are left out."
        )


def _dashed(tally: Tally) -> str:
    return "–".join(map(str, sorted(tally.score.values(), reverse=True)))
