"""How a Huck + Monster league is shown, with the stories that it adds to a recap: comebacks and breaks."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from huddle.games.huck.reports import tables
from huddle.games.huck.reports.tables import difference, standing
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import BREAK, HuckSeason
from huddle.league.matches import Match
from huddle.reports import stories
from huddle.reports.stories import beat, when
from huddle.reports.table import Column
from huddle.reports.view import Extras, Figures, Story, View
from huddle.words import count, signed

_USUAL_DEFICIT, _USUAL_RUN = 1, 2  # points: a comeback or a run is told if it is longer


def _extras(season: HuckSeason, told: Sequence[Match]) -> Extras:
    columns: Figures = {
        Column("Point Difference", "+/–", "signed"): lambda seat: difference(season, seat),
        Column("Points For", "For"): lambda seat: season.record(seat).points_for,
        Column("Points Against", "Against"): lambda seat: season.record(seat).points_against,
    }
    if season.tallies:
        columns[Column("Breaks")] = lambda seat: tables.figures(season, seat)["breaks"]
        columns[Column("Holds")] = lambda seat: tables.figures(season, seat)["holds"]
    comebacks, breaks, runs = _of_live_games(season, told)
    last_point = _last_point(season, told)
    return Extras(
        columns,
        stories=[
            stories.best(comebacks, above=_USUAL_DEFICIT),
            stories.best(breaks, above=0),
            last_point,
            stories.best(runs, above=_USUAL_RUN),
            stories.upset_on_record(season, told),
            stories.biggest_win(season, told),
            None if last_point else stories.closest_game(season, told),
            stories.winning_run(season),
            _best_difference(season),
        ],
        stakes=[f"Under way: {standing(season, tally)}" for tally in season.under_way()],
        shared_title=season.leaders if len(season.leaders) > 1 else (),
    )


def _of_live_games(season: HuckSeason, told: Sequence[Match]) -> tuple[list[tuple[int, Story]], ...]:
    """The comebacks, breaks and runs of the games that were kept point by point, each with its size."""
    comebacks, breaks, runs = [], [], []
    for match, winner in stories.won_on_points(told):
        tally = season.tally_of(match)
        if not tally or tally.score != match.points:
            continue
        points = [(point.team, point.kind == BREAK) for point in tally.points()]
        story, (loser,) = partial(Story, points=points), match.losers
        worst = max((point.score for point in tally.points()), key=lambda score: score[loser] - score[winner])
        down = f"{worst[winner]}–{worst[loser]}"
        text = f"From {down} down, {beat(season, match, told)}."
        comebacks.append((worst[loser] - worst[winner], story("The comeback", down, text, winner)))
        for seat, other in ((winner, loser), (loser, winner)):
            name = season.name_in(match.week, seat)
            against = f"against {season.name_in(match.week, other)}{when(match, told)}."
            won = points.count((seat, True))
            text = f"{name} won {count(won, 'point')} after pulling, {against}"
            breaks.append((won, story("Breaks", str(won), text, seat)))
            run = max((len(list(run)) for scorer, run in groupby(tally.scorers) if scorer == seat), default=0)
            runs.append((run, story("The run", f"{run}–0", f"{name} scored {run} in a row {against}", seat)))
    return comebacks, breaks, runs


def _last_point(season: HuckSeason, told: Sequence[Match]) -> Story | None:
    """The latest game in which both teams were one point from the target."""
    for match, winner in reversed(stories.won_on_points(told)):
        if sorted(match.points.values()) == [season.target - 1, season.target]:
            level = f"{season.target - 1}–{season.target - 1}"
            return Story("Next point wins", level, f"From {level}, {beat(season, match, told)}.", winner)
    return None


def _best_difference(season: HuckSeason) -> Story | None:
    if len({match.week for match in season.regular_matches if match.points}) < 2:
        return None
    best, names, seat = stories.leaders(season, {seat: difference(season, seat) for seat in season.names})
    span = "" if season.phase == "season" else " in the regular season"
    text = f"{names} scored {best} more than they gave up{span}."
    return Story("Best difference", signed(best), text, seat) if best else None


VIEW: View[HuckSeason] = View(
    game=HUCK,
    describe=tables.describe,
    consequences=tables.consequences,
    next_step=tables.next_step,
    standings=tables.standings,
    figures=tables.figures,
    sheets=lambda season: [tables.scores(season), tables.points(season), tables.tiebreaks(season)],
    extras=_extras,
    colors=("#1C1240", "#B8E62E"),
)
