"""A manager's expected points and wins in the regular season, beside the real ones."""

from collections.abc import Iterator
from typing import NamedTuple

from huddle.games.huddle.analysis.odds.contests import DIE_MEAN
from huddle.games.huddle.analysis.odds.model import Model
from huddle.games.huddle.rules.season import HuddleSeason


class AllPlay(NamedTuple):
    """The record of a manager who had met everyone, every week."""

    wins: int
    losses: int
    ties: int

    def __str__(self) -> str:
        return f"{self.wins}–{self.losses}" + (f"–{self.ties}" if self.ties else "")


class Luck(NamedTuple):
    points: int
    expected_points: float | None  # unknown without a roster on file
    wins: int
    expected_wins: float  # the chances of the decided matchups, added up
    all_play: AllPlay


def luck(model: Model, seat: int) -> Luck:
    """A win by forfeit counts as expected, since no dice were rolled."""
    season = model.season
    matches = [match for match in season.regular_matches if seat in match.sides]
    dice = sum(model.strengths.of(match.week, seat).starters for match in matches if seat in match.points)
    chances = (
        model.before_the_dice(match).get(seat, 0.0) if match.points else float(seat == match.winner)
        for match in matches
        if match.decided
    )
    record, margins = season.record(seat), list(_margins(season, seat))
    return Luck(
        record.points_for,
        dice * DIE_MEAN if seat in season.on_file else None,
        record.wins,
        sum(chances, 0.0),
        AllPlay(sum(by > 0 for by in margins), sum(by < 0 for by in margins), margins.count(0)),
    )


def _margins(season: HuddleSeason, seat: int) -> Iterator[int]:
    """Each of a manager's scores, less each other score of the same week."""
    weeks: dict[int, dict[int, int]] = {}
    for match in season.regular_matches:
        weeks.setdefault(match.week, {}).update(match.points)
    for scores in weeks.values():
        if seat in scores:
            yield from (scores[seat] - points for other, points in scores.items() if other != seat)
