"""What Huck + Monster adds to a recap: comebacks, breaks and games that went to the last point."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from huddle.games.huck.reports.tables import difference, standing
from huddle.games.huck.rules.season import BREAK, HuckSeason, Tally
from huddle.league.matches import Match
from huddle.reports import stories
from huddle.reports.stories import Story, beat, when
from huddle.reports.table import Cell, Column
from huddle.reports.view import Extras
from huddle.words import count, signed

_LEAST_COMEBACK, _SHORTEST_RUN = 2, 3  # points


def extras(season: HuckSeason, told: Sequence[Match]) -> Extras:
    columns: dict[Column, Callable[[int], Cell]] = {
        Column("Point Difference", "+/–", "signed"): lambda seat: difference(season, seat),
        Column("Points For", "For"): lambda seat: season.record(seat).points_for,
        Column("Points Against", "Against"): lambda seat: season.record(seat).points_against,
    }
    kept = {seat: season.holds_and_breaks(seat) or (None, None) for seat in season.names}
    if season.tallies:
        columns[Column("Breaks")] = lambda seat: kept[seat][1]
        columns[Column("Holds")] = lambda seat: kept[seat][0]
    last_point = _last_point(season, told)
    return Extras(
        columns,
        stories=[
            _comeback(season, told),
            _most_breaks(season, told),
            last_point,
            _longest_run(season, told),
            stories.upset_on_record(season, told),
            stories.biggest_win(season, told),
            None if last_point else stories.closest_game(season, told),
            stories.winning_run(season),
            _best_difference(season),
        ],
        stakes=[f"Under way: {standing(season, tally)}" for tally in season.under_way()],
        shared_title=season.leaders if len(season.leaders) > 1 else (),
    )


def _kept_live(season: HuckSeason, told: Sequence[Match]) -> Iterator[tuple[Match, int, Tally]]:
    """The games that were kept point by point to their end, each with its winner."""
    for match, winner in stories.won_on_points(told):
        tally = season.tally_of(match)
        if tally and tally.score == match.points:
            yield match, winner, tally


def _best(found: Sequence[tuple[int, Story]], least: int) -> Story | None:
    size, story = max(found, key=lambda pair: pair[0], default=(0, None))
    return story if size >= least else None


def _points(tally: Tally) -> list[tuple[int, bool]]:
    return [(point.team, point.kind == BREAK) for point in tally.points()]


def _comeback(season: HuckSeason, told: Sequence[Match]) -> Story | None:
    """The win from furthest behind."""
    found = []
    for match, winner, tally in _kept_live(season, told):
        (loser,) = match.opponents(winner)
        worst = max((point.score for point in tally.points()), key=lambda score: score[loser] - score[winner])
        down = f"{worst[winner]}–{worst[loser]}"
        text = f"From {down} down, {beat(season, match)}{when(match, told)}."
        found.append(
            (worst[loser] - worst[winner], Story("The comeback", down, text, winner, points=_points(tally)))
        )
    return _best(found, _LEAST_COMEBACK)


def _most_breaks(season: HuckSeason, told: Sequence[Match]) -> Story | None:
    """The most points that a team won in one game after pulling."""
    found = []
    for match, _, tally in _kept_live(season, told):
        for seat, breaks in Counter(seat for seat, is_break in _points(tally) if is_break).items():
            name, other = (season.name_in(match.week, side) for side in (seat, *match.opponents(seat)))
            text = f"{name} won {count(breaks, 'point')} after pulling, against {other}{when(match, told)}."
            found.append((breaks, Story("Breaks", str(breaks), text, seat, points=_points(tally))))
    return _best(found, 1)


def _longest_run(season: HuckSeason, told: Sequence[Match]) -> Story | None:
    found = []
    for match, _, tally in _kept_live(season, told):
        for seat, run in groupby(tally.scorers):
            length = len(list(run))
            name, other = (season.name_in(match.week, side) for side in (seat, *match.opponents(seat)))
            text = f"{name} scored {length} in a row against {other}{when(match, told)}."
            found.append((length, Story("The run", f"{length}–0", text, seat, points=_points(tally))))
    return _best(found, _SHORTEST_RUN)


def _last_point(season: HuckSeason, told: Sequence[Match]) -> Story | None:
    """The latest game in which both teams were one point from the target."""
    for match, winner in reversed(stories.won_on_points(told)):
        if sorted(match.points.values()) == [season.target - 1, season.target]:
            level = f"{season.target - 1}–{season.target - 1}"
            return Story(
                "Next point wins", level, f"From {level}, {beat(season, match)}{when(match, told)}.", winner
            )
    return None


def _best_difference(season: HuckSeason) -> Story | None:
    if len({match.week for match in season.regular_matches if match.points}) < 2:
        return None
    best, names, seat = stories.leaders(season, {seat: difference(season, seat) for seat in season.names})
    text = f"{names} scored {best} more than they gave up."
    return Story("Best difference", signed(best), text, seat) if best else None
