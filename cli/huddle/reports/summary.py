"""A week in a few plain lines, to paste into a chat. Nothing in it needs columns to line up."""

from collections.abc import Iterator

from huddle.league.ledger import S
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.reports import digest
from huddle.reports.recap import as_after, next_week, week_to_recap
from huddle.reports.sentences import named, pairings, stakes, verdict, versus
from huddle.reports.showcase import Showcase
from huddle.reports.view import View
from huddle.words import count


def summary(view: View[S], season: S, asked: Stage | None = None) -> str:
    """As things stood after the week `asked`; by default as they stand, with the latest week's results."""
    league, played = digest.league_name(season, view.game.title), digest.played_weeks(season)
    if asked is None and not played:
        first = season.matches[0].week
        return f"{league}: no game has been played yet.\nNext, {first.name}: {pairings(season, first)}."
    week = week_to_recap(season, asked or played[-1])
    season = season if week == played[-1] else as_after(view.game, season, week)
    weeks = season.setup.length.weeks
    title = f"{league}: {week.name}" + (f" of {weeks}" if weeks and week.is_regular else "")
    results = [_result(season, match) for match in season.matches_in(week)]
    results += [f"Bye: {byes}"] if (byes := digest.byes(season, week)) else []
    show = view.showcase(season) if view.showcase else Showcase()
    blocks = ([title, *results], list(_standings(season, show)), [*_onward(season, week), *show.token_notes])
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _result(season: Season, match: Match) -> str:
    waiting = "is postponed" if match.postponed else "is still to play"
    told = verdict(season, match) or f"{versus(season.as_of(match.week), match.sides)} {waiting}"
    return f"Third place: {told}" if match.third_place else told


def _standings(season: Season, show: Showcase) -> Iterator[str]:
    tokens = {squad.name: squad.tokens for squad in show.squads}
    for rank, seat, record, _ in season.standings:
        name = season.names[seat]
        figures = [f"{name} {record}", count(record.points_for, "point")]
        figures += [count(tokens[name], "token")] if name in tokens else []
        yield f"{rank}. {', '.join(figures)}" + " (left)" * (seat in season.left)


def _onward(season: Season, week: Stage) -> Iterator[str]:
    if season.champion:
        yield f"{season.names[season.champion]} is the champion!"
    elif season.phase == "over":
        yield "The season is over, with the title shared."
    for match in (match for match in season.matches if match.postponed and match.week < week):
        yield f"Postponed from {match.week.name}: {versus(season, match.sides)}."
    for due in season.due:
        yield f"{named(season, due.contest.tied)} roll off for {stakes(season, due)}."
    is_open = any(match.is_due for match in season.matches_in(week))
    if not is_open and season.matches_in(following := next_week(season, week)):
        yield f"Next, {following.name}: {pairings(season, following)}."
