"""The race: everyone's wins week by week, as a table and laid out once for every chart."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from huddle.league.season import Season
from huddle.reports.table import Table

_FEWEST_WEEKS, _MOST_SIDES = 5, 12  # for a chart that says something
_APART = 0.022  # between lines that would lie on one another, as a share of the chart's height
_MOST_WEEK_TICKS, _MOST_WIN_TICKS = 10, 5


class Line(NamedTuple):
    """Heights are shares of the chart's, from 0 at its foot to 1 at its top."""

    seat: int
    name: str
    heights: Sequence[float]  # before week 1, and after each week
    label: float  # the height of its name, which is clear of the others


class Race(NamedTuple):
    lines: Sequence[Line]  # the leader's first
    weeks: Sequence[tuple[float, int]]  # the marks along the foot: a share of the width, and the week
    wins: Sequence[tuple[float, int]]  # the marks up the side: a height, and the number of wins


def _wins_by_week(season: Season) -> dict[int, list[int]]:
    """Each seat's wins so far, from none before week 1, in the order of the standings."""
    decided = [match for match in season.regular_matches if match.decided and not match.cancelled]
    weeks = max((match.week for match in decided), default=0)
    won = {(match.week, match.winner) for match in decided}
    seats = [row.manager for row in season.standings]
    return {seat: list(accumulate(int((week, seat) in won) for week in range(weeks + 1))) for seat in seats}


def race_table(season: Season) -> Table:
    wins = _wins_by_week(season)
    rows = [(week, *so_far) for week, so_far in enumerate(zip(*wins.values(), strict=True))]
    heads = ("Week", *(season.names[seat] for seat in wins))
    return Table.of("Race", heads, rows, "Wins so far, after each week.")._replace(redundant=True)


def race_of(season: Season) -> Race | None:
    """The chart, once five weeks are played and unless its lines would be too many to follow."""
    wins = dict(sorted(_wins_by_week(season).items(), key=lambda item: -item[1][-1]))
    leader = next(iter(wins.values()))
    weeks, most, sides = len(leader) - 1, leader[-1], len(wins)
    if weeks < _FEWEST_WEEKS or sides > _MOST_SIDES or not most:
        return None
    apart = min(_APART, 0.6 / most / sides)
    spread = apart * (sides - 1)
    label_height = 1 / max(sides - 1, 7)
    lines: list[Line] = []
    for number, (seat, so_far) in enumerate(wins.items()):
        below = sides - 1 - number
        heights = [round((1 - spread) * won / most + apart * below, 4) for won in so_far]
        highest = lines[-1].label - label_height if lines else 1
        label = max(min(heights[-1], highest), below * label_height)
        lines.append(Line(seat, season.names[seat], heights, label))
    week_step, win_step = ceil(weeks / _MOST_WEEK_TICKS), ceil(most / _MOST_WIN_TICKS)
    return Race(
        lines,
        [(week / weeks, week) for week in range(week_step, weeks + 1, week_step)],
        [((1 - spread) * won / most + spread / 2, won) for won in range(0, most + 1, win_step)],
    )
