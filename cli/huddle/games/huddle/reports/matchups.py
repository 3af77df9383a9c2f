"""What goes on a week's sheets: for each matchup, the lineups, the News and the odds."""

from typing import NamedTuple

from huddle.errors import HuddleError
from huddle.games.huddle.analysis.odds.forecast import Forecast, forecast, unsettled
from huddle.games.huddle.analysis.odds.stakes import Stake
from huddle.games.huddle.deck.cards import Team
from huddle.games.huddle.reports.dice import stack_reason
from huddle.games.huddle.reports.odds import assumption, stake_sentence
from huddle.games.huddle.reports.sentences import describe
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.lineup import Fielded
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.league.parse import open_week
from huddle.league.stage import PLAYOFF, Stage
from huddle.league.standings import records
from huddle.reports.recap import byes
from huddle.reports.sentences import verdict
from huddle.words import capital, listed


class MatchSide(NamedTuple):
    name: str
    record: str  # going into the week
    chance: float  # with nothing rolled
    lineup: Fielded | None
    news: list[str]
    stacks: str
    stake: str
    score: int | None  # with `parts`, what is recorded already
    parts: dict[str, int]
    forfeits: bool


class Matchup(NamedTuple):
    sides: list[MatchSide]
    result: str
    label: str  # what sets it apart from the week's others


class WeekSheets(NamedTuple):
    title: str
    is_final: bool
    matchups: list[Matchup]
    team_news: list[str]
    teams: dict[str, Team]
    bye: str  # who has it
    assumption: str


def week_sheets(season: HuddleSeason, week: Stage | None = None) -> WeekSheets:
    """The sheets for `week`; by default, the week being played."""
    week = week or open_week(season) or season.week
    matches = season.matches_in(week)
    if not matches:
        raise HuddleError(f"{_why_none(season, week)} There is no sheet to print for it.")
    if not (matches := [match for match in matches if not match.cancelled]):
        raise HuddleError(f"Every game of {week.name} is cancelled, so there is no sheet to print for it.")
    odds = forecast(season)
    return WeekSheets(
        capital(week.name),
        not week.is_regular,
        [Matchup([_side(odds, m, seat) for seat in m.sides], verdict(season, m), _label(m)) for m in matches],
        _news(season, week, None),
        {team.code: team for team in season.deck.teams},
        byes(season, week),
        assumption(odds.model),
    )


def _label(match: Match) -> str:
    return f"For {match.for_place}" if match.for_place else "Postponed" if match.postponed else ""


def _why_none(season: HuddleSeason, week: Stage) -> str:
    return "The roll-off for places is not a week." if week == PLAYOFF else season.why_not_yet(week)


def _news(season: HuddleSeason, week: Stage, seat: int | None) -> list[str]:
    news = (entry for entry in season.entries if isinstance(entry, News) and entry.week == week)
    return [f"{describe(entry, season.as_of(week))}." for entry in news if entry.manager == seat]


def _side(odds: Forecast, match: Match, seat: int) -> MatchSide:
    season, week = odds.model.season, match.week
    lineup, score = season.lineup(week, seat), season.scores().get((week, seat))
    chance = odds.model.before_the_dice(match).get(seat, 0.0)
    at_stake = week == season.week and season.phase == "season" and odds.stakes[seat] != Stake()
    return MatchSide(
        name=season.name_in(week, seat),
        record=str(records(season.names, (m for m in season.regular_matches if m.week < week))[seat]),
        chance=chance if match.forfeits else unsettled(chance),
        lineup=lineup,
        news=_news(season, week, seat),
        stacks=_stacks(season, week, seat, lineup) if lineup else "",
        stake=stake_sentence(odds, seat) if at_stake else "",
        score=match.points.get(seat),
        parts=score.parts if score and seat in match.points else {},
        forfeits=seat in match.forfeits,
    )


def _stacks(season: HuddleSeason, week: Stage, seat: int, lineup: Fielded) -> str:
    paid = {roll.card.team: roll.slot for roll in lineup.rolls if roll.card and roll.stack}
    stacks = [
        f"{team} ({f'+1 at {paid[team]}' if team in paid else stack_reason(season, week, seat, team)})"
        for team in lineup.stacks
    ]
    return f"{listed(stacks)}." if stacks else "None."
