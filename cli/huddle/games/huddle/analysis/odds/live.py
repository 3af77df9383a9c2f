"""A matchup's chances while it is rolled, position by position."""

from collections.abc import Mapping

from huddle.games.huddle.analysis.odds.contests import rolling
from huddle.games.huddle.analysis.odds.model import Model, Strengths
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.chance import Spread
from huddle.league.matches import Match

Rolled = Mapping[int, Mapping[str, int]]  # by seat, the points of each slot that is in


class _PartRolled(Model):
    def __init__(self, season: HuddleSeason, rolled: Rolled) -> None:
        super().__init__(Strengths(season))
        self.rolled = rolled

    def score(self, match: Match, seat: int) -> Spread:
        rolled = self.rolled.get(seat)
        if seat in match.points or not rolled or not (lineup := self.season.lineup(match.week, seat)):
            return super().score(match, seat)
        so_far, left = sum(rolled.values()), sum(r.dice for r in lineup.starters if r.slot not in rolled)
        return {so_far + total: chance for total, chance in rolling(left).items()}


def chances(season: HuddleSeason, match: Match, rolled: Rolled) -> dict[int, float]:
    """The exact chance of each seat that can still win, roll-offs included."""
    return _PartRolled(season, rolled).chances(match)
