"""How a Huck + Monster league is shown: its tables, and the stories that it adds to a recap."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby, permutations

from huddle.games.huck.rules.houserules import ORDER
from huddle.games.huck.rules.houserules import tiebreaks as ultimate_order
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import BREAK, HOLD, HuckSeason, Point, Pull, Tally
from huddle.league.entries import Entry
from huddle.league.matches import Match
from huddle.league.standings import head_to_head
from huddle.reports import league, sentences, stories
from huddle.reports.stories import beat, when
from huddle.reports.table import Cell, Column, Table, columns
from huddle.reports.view import Extras, Figures, Next, Story, View
from huddle.words import capital, count, signed

_HOLDS_AND_BREAKS = "A hold is a point won after receiving the pull, a break one won after pulling."
_USUAL_DEFICIT, _USUAL_RUN = 1, 2  # points; only a larger comeback or a longer run makes a story


def describe(entry: Entry, season: HuckSeason) -> str:
    names = season.names
    match entry:
        case Point(manager=seat, opponent=other):
            return f"a point for {names[seat]} against {names[other]}"
        case Pull(manager=seat, opponent=other):
            return f"first pull by {names[seat]} to {names[other]}"
    return sentences.describe(entry, season)


def score_line(season: HuckSeason, tally: Tally) -> str:
    """Format a live game's score, the leader first: `Owls 3, Foxes 2`."""
    ranked = sorted(tally.score.items(), key=lambda side: -side[1])
    return ", ".join(f"{season.names[seat]} {points}" for seat, points in ranked)


def standing(season: HuckSeason, tally: Tally) -> str:
    """The score of a game under way, and who pulls."""
    close = [seat for seat, points in tally.score.items() if points == season.target - 1]
    stakes = f"playing to {season.target}"
    if close:
        stakes = "next point wins" if len(close) > 1 else f"game point for {season.names[close[0]]}"
    puller = f" {season.names[tally.pulls_next]} to pull." if tally.pulls_next else ""
    return f"{score_line(season, tally)}, {stakes}.{puller}"


def consequences(before: HuckSeason, after: HuckSeason) -> list[str]:
    """Describe what changed in the games recorded point by point, and any newly shared title."""
    known = {(tally.week, frozenset(tally.sides)): tally for tally in before.tallies}
    lines = []
    for tally in after.tallies:
        old = known.get((tally.week, frozenset(tally.sides)))
        scored = bool(tally.scorers) and tally.scorers[:-1] == (old.scorers if old else ())
        last = [*tally.points()][-1] if scored else None
        prefix = f"A {last.kind} for {after.names[last.team]}. " if last and last.kind else ""
        if after.game_of(tally).is_due:
            if tally != old or not before.game_of(old).is_due:
                lines.append(prefix + standing(after, tally))
        elif last and after.game_of(tally).winner:
            lines.append(f"{prefix}The game is won: {score_line(after, tally)}.")
    if len(after.leaders) > 1 and after.leaders != before.leaders:
        lines.append(shared_title(after))
    return lines


def shared_title(season: HuckSeason) -> str:
    level = sentences.named(season, season.leaders)
    return f"{level} are level on every tiebreaker, and share first place; more weeks would part them."


def next_step(season: HuckSeason) -> Next:
    if season.phase != "over" and (live := season.under_way()):
        game = live[-1]
        later_games = season.tallies[season.tallies.index(game) + 1 :]
        needs_week = any(set(other.sides) & set(game.sides) for other in later_games)
        text = f"who scores in {sentences.versus(season, game.sides)}, {season.name_of(game.week)}?"
        return Next(text, ("point", "TEAM"), game.week if needs_week else None)
    matches, wanted = season.matches_in(season.week), sentences.scores_wanted(season)
    games = [match.sides for match in matches if match.is_due]
    left = ", ".join(sentences.versus(season, sides) for sides in games)
    text = f"{season.name_of(season.week)}: {left}."
    return wanted._replace(text=text) if 0 < len(games) < len(matches) else wanted


def figures(season: HuckSeason, seat: int) -> dict[str, Cell]:
    """A team's extra figures in JSON. This game has no tokens, but scripts may expect the key."""
    holds, breaks = season.holds_and_breaks(seat) or (None, None)
    return {"tokens": 0, "point_difference": season.record(seat).difference, "holds": holds, "breaks": breaks}


def standings(season: HuckSeason) -> Table:
    notes = [shared_title(season)] if len(season.leaders) > 1 else []
    for tally in season.under_way():
        notes.append(f"Under way in {season.name_of(tally.week)}: {standing(season, tally)}")
    notes.append(f"Order: {ORDER[season.rules.tiebreak]}.")
    if season.tallies:
        counted = "Only points kept live count, and a game's first only if its pull is known."
        notes.append(f"{_HOLDS_AND_BREAKS} {counted}")
    more: Figures = {
        Column("Point Difference", "+/-", "signed"): lambda seat: season.record(seat).difference,
        Column("Holds"): lambda seat: figures(season, seat)["holds"],
        Column("Breaks"): lambda seat: figures(season, seat)["breaks"],
    }
    return league.standings_table(season, "team", more, *notes)


def scores(season: HuckSeason) -> Table:
    """A row for each team in each game that has a result."""
    rows = []
    for match in (match for match in season.matches if match.decided):
        tally, names = season.tally_of(match), season.as_of(match.week).names
        kinds = Counter((p.team, p.kind) for p in tally.points()) if tally and not tally.overruled else None
        for seat, other in permutations(match.sides):
            game = (names[seat], match.points.get(seat), names[other], match.points.get(other))
            won = (kinds[seat, HOLD], kinds[seat, BREAK]) if kinds else (None, None)
            rows.append((match.week.label, *game, league.outcome(match, seat), *won))
    heads = ("Week", "Team", "Score", "Opponent", "Opponent Score", "Result", "Holds", "Breaks")
    table = Table.of("Scores", heads, rows, empty="No game has been played yet.")
    return table._replace(redundant=not season.tallies)


def points(season: HuckSeason) -> Table:
    rows = []
    for tally in sorted(season.tallies, key=lambda tally: tally.week):
        then = season.as_of(tally.week)
        game = (tally.week.label, sentences.versus(then, tally.sides))
        for number, point in enumerate(tally.points(), 1):
            pulled = then.names[point.pulled] if point.pulled else None
            score = "–".join(str(point.score[seat]) for seat in tally.sides)
            kind = "Overruled by the final score" if tally.overruled else capital(point.kind)
            rows.append((*game, number, pulled, then.names[point.team], score, kind))
    heads = ("Week", "Game", "Point", "Pulled By", "Scored By", "Running Score", "Hold or Break")
    return Table.of("Points", heads, rows, _HOLDS_AND_BREAKS, empty="No game has been kept point by point.")


def tiebreaks(season: HuckSeason) -> Table:
    """The figures of everyone who is level with another on record."""
    wins = head_to_head(season.regular_matches)
    totals = {row.manager: row.record for row in season.standings}
    is_wfdf = season.rules.tiebreak == "wfdf"
    steps = ultimate_order("wfdf", totals, season.regular_matches)[2:] if is_wfdf else []
    pools = {row.manager: pool for pool in season.pools.values() for row in pool}
    rows: list[tuple[Cell, ...]] = []
    for rank, seat, record, note, _ in season.standings:
        level = [row.manager for row in pools.get(seat, season.standings) if row.record.net == record.net]
        if len(level) > 1:
            usual = (sum(wins[seat, other] for other in level), record.difference, record.points_for)
            further = (step.value(seat, level) for step in steps)
            rows.append((rank, season.names[seat], str(record), *usual, note, *further))
    counts = ("Wins Among Those Level", Column("Point Difference", style="signed"), "Points For")
    heads = columns("Rank", "Team", "Record", *counts, "Tiebreak", *(step.name.title() for step in steps))
    return Table.of("Tiebreaks", heads, rows, empty="No two teams are level on record.")


def _extras(season: HuckSeason, matches: Sequence[Match]) -> Extras:
    columns: Figures = {
        Column("Point Difference", "+/–", "signed"): lambda seat: season.record(seat).difference,
        Column("Points For", "For"): lambda seat: season.record(seat).points_for,
        Column("Points Against", "Against"): lambda seat: season.record(seat).points_against,
    }
    if season.tallies:
        columns[Column("Breaks")] = lambda seat: figures(season, seat)["breaks"]
        columns[Column("Holds")] = lambda seat: figures(season, seat)["holds"]
    comebacks, breaks, runs = _live_game_stories(season, matches)
    last_point = _last_point(season, matches)
    return Extras(
        columns,
        stories=[
            stories.best(comebacks, above=_USUAL_DEFICIT),
            stories.best(breaks, above=0),
            last_point,
            stories.best(runs, above=_USUAL_RUN),
            stories.upset_on_record(season, matches),
            stories.biggest_win(season, matches),
            None if last_point else stories.closest_game(season, matches),
            stories.winning_run(season),
            _best_difference(season),
        ],
        stakes=[f"Under way: {standing(season, tally)}" for tally in season.under_way()],
        shared_title=season.leaders if len(season.leaders) > 1 else (),
    )


def _live_game_stories(season: HuckSeason, matches: Sequence[Match]) -> tuple[list[tuple[int, Story]], ...]:
    """The comebacks, breaks and runs of the games that were kept point by point, each with its size."""
    comebacks, breaks, runs = [], [], []
    for match, winner in stories.won_on_points(matches):
        tally = season.tally_of(match)
        if not tally or tally.score != match.points:
            continue
        points = [(point.team, point.kind == BREAK) for point in tally.points()]
        story, (loser,) = partial(Story, points=points), match.losers
        worst = max((point.score for point in tally.points()), key=lambda score: score[loser] - score[winner])
        down = f"{worst[winner]}–{worst[loser]}"
        text = f"From {down} down, {beat(season, match, matches)}."
        comebacks.append((worst[loser] - worst[winner], story("The comeback", down, text, winner)))
        for seat, other in ((winner, loser), (loser, winner)):
            name = season.name_in(match.week, seat)
            against = f"against {season.name_in(match.week, other)}{when(season, match, matches)}."
            won = points.count((seat, True))
            text = f"{name} won {count(won, 'point')} after pulling, {against}"
            breaks.append((won, story("Breaks", str(won), text, seat)))
            run = max((len(list(row)) for scorer, row in groupby(tally.scorers) if scorer == seat), default=0)
            runs.append((run, story("The run", f"{run}–0", f"{name} scored {run} in a row {against}", seat)))
    return comebacks, breaks, runs


def _last_point(season: HuckSeason, matches: Sequence[Match]) -> Story | None:
    """The latest game in which both teams were one point from the target."""
    for match, winner in reversed(stories.won_on_points(matches)):
        if sorted(match.points.values()) == [season.target - 1, season.target]:
            level = f"{season.target - 1}–{season.target - 1}"
            return Story("Next point wins", level, f"From {level}, {beat(season, match, matches)}.", winner)
    return None


def _best_difference(season: HuckSeason) -> Story | None:
    best, names, seat = stories.leaders(season, {s: season.record(s).difference for s in season.names})
    span = "" if season.phase == "season" else " in the regular season"
    text = f"{names} scored {best} more than they gave up{span}."
    is_notable = best and stories.weeks_scored(season) > 1
    return Story("Best difference", signed(best), text, seat) if is_notable else None


VIEW: View[HuckSeason] = View(
    game=HUCK,
    describe=describe,
    consequences=consequences,
    next_step=next_step,
    standings=standings,
    figures=figures,
    sheets=lambda season: [scores(season), points(season), tiebreaks(season)],
    extras=_extras,
    colors=("#1C1240", "#B8E62E"),
)
