"""What goes on a recap: a week's page, or after the last one the season's."""

from collections.abc import Iterator
from typing import NamedTuple

from huddle.errors import HuddleError
from huddle.games.huddle.analysis.odds.forecast import Forecast, forecast, unsettled
from huddle.games.huddle.analysis.odds.luck import luck
from huddle.games.huddle.reports.highlights import Highlight, best_roll, honours, upset
from huddle.games.huddle.reports.odds import assumption, method
from huddle.games.huddle.reports.stakes import StakeLine, stake_lines
from huddle.games.huddle.rules.replay import replay
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry, Matchups, Result, Rolloff, Weekly
from huddle.league.matches import Match
from huddle.league.stage import DRAFT, FINAL, PLAYOFF, Stage
from huddle.reports.league import race_table
from huddle.reports.sentences import how_decided, named, verdict
from huddle.reports.table import Cell, Column, Table, columns, percent, without
from huddle.words import capital, dice


class ScoreLine(NamedTuple):
    name: str
    figure: str  # a score, or a chance
    leads: bool


class Scoreboard(NamedTuple):
    sides: list[ScoreLine]
    note: str = ""


class Recap(NamedTuple):
    title: str
    week: str
    aside: str
    managers: list[str]  # in seat order
    champion: str  # on the season's page alone, as are `how_won` and `honours`
    how_won: str
    honours: list[Highlight]
    results: list[Scoreboard]
    bye: str
    standings: Table
    race: Table
    highlights: list[Highlight]
    next_title: str
    next_up: list[Scoreboard]
    next_bye: str
    stakes: list[StakeLine]
    footnote: str


def recap(season: HuddleSeason, week: Stage | None = None) -> Recap:
    """The recap as things stood after `week`; by default, the latest week with all its scores."""
    week = _week(season, week)
    season = _as_after(season, week)
    odds, over = forecast(season), season.phase == "over"
    told = season.matches if over else season.matches_in(week)
    return Recap(
        title="The season" if over else f"{capital(week.name)} recap",
        aside=capital(str(season.setup.length)) + (" and a final" if season.finalists else ""),
        week=week.name,
        managers=list(season.names.values()),
        champion=season.names[season.champion] if season.champion else "",
        how_won=_how_won(season),
        honours=honours(odds.model) if over else [],
        results=[_result(season, match) for match in season.matches_in(week)],
        bye=_bye(season, week),
        standings=_standings(odds),
        race=race_table(season),
        highlights=[upset(odds.model, told), best_roll(odds.model, told)],
        next_title=_next_title(season, week),
        next_up=[_preview(odds, m) for m in season.matches_in(_next(season, week))] or _benches(odds),
        next_bye=_bye(season, _next(season, week)),
        stakes=[] if over else stake_lines(odds),
        footnote="" if over else " ".join(filter(None, [method(odds), assumption(odds.model)])),
    )


def _week(season: HuddleSeason, asked: Stage | None) -> Stage:
    begun = sorted({match.week for match in season.matches if match.complete})
    whole = [week for week in begun if all(match.complete for match in season.matches_in(week))]
    if asked is None and not begun:
        raise HuddleError("No matchup has been played yet, so there is nothing to recap.")
    if asked is not None and asked not in begun:
        raise HuddleError(f"No matchup has been played in {asked.name}, so there is nothing to recap.")
    return asked or (whole or begun)[-1]


def _as_after(season: HuddleSeason, week: Stage) -> HuddleSeason:
    """The season without later scores. Later moves and News stay only if `week` is the latest finished."""
    is_latest = week >= _week(season, None)

    def kept() -> Iterator[Entry]:
        for entry in season.entries:
            if not isinstance(entry, Weekly) or entry.week <= week:
                yield entry
            elif isinstance(entry, Result):
                if entry.box and entry.week != FINAL:
                    yield Matchups(id=entry.id, week=entry.week, boxes=(entry.box,))
            elif entry.week == PLAYOFF:
                yield from [entry] if week == len(season.schedule) else []
            elif (isinstance(entry, Matchups) and entry.week != FINAL) or (
                is_latest and not isinstance(entry, Rolloff)
            ):
                yield entry

    return replay(season.setup, list(kept()))


def _how_won(season: HuddleSeason) -> str:
    for final in season.matches_in(FINAL):
        return f"The final: {verdict(season, final)}." if final.decided else ""
    if season.champion is None:
        return ""
    record, target = season.record(season.champion), season.setup.length.first_to
    return f"{capital(str(season.setup.length)) if target else 'The best record'}, at {record}."


def _result(season: HuddleSeason, match: Match) -> Scoreboard:
    def figure(seat: int) -> str:
        return "F" if seat in match.forfeits else str(match.points.get(seat, "–"))

    order = sorted(match.sides, key=lambda seat: (seat != match.winner, -match.points.get(seat, -1)))
    sides = [ScoreLine(season.names[seat], figure(seat), seat == match.winner) for seat in order]
    return Scoreboard(sides, capital(how_decided(match)) if match.complete else "Still to finish")


def _preview(odds: Forecast, match: Match) -> Scoreboard:
    season, chances = odds.model.season, odds.model.chances(match)
    figures = {seat: percent(unsettled(chances.get(seat, 0.0))) for seat in match.sides}
    best = figures[max(chances, key=chances.__getitem__)]
    clear = list(figures.values()).count(best) == 1
    sides = [ScoreLine(season.names[seat], shown, clear and shown == best) for seat, shown in figures.items()]
    return Scoreboard(sides)


def _benches(odds: Forecast) -> list[Scoreboard]:
    """The managers who must roll off for a place in the final."""
    season, benches = odds.model.season, odds.model.strengths.printed_benches
    return [
        Scoreboard(
            [ScoreLine(season.names[seat], percent(odds.final[seat]), False)],
            f"Bench: {dice(benches[seat])}" if seat in season.on_file else "",
        )
        for seat in (season.playoff.tied if season.playoff else ())
    ]


def _next(season: HuddleSeason, week: Stage) -> Stage:
    return Stage(week + 1) if week < len(season.schedule) else FINAL if week < FINAL else DRAFT


def _next_title(season: HuddleSeason, week: Stage) -> str:
    if season.matches_in(following := _next(season, week)):
        return f"Next: {following.name}"
    return "Next: a roll-off" if season.due else "At stake"


def _bye(season: HuddleSeason, week: Stage) -> str:
    if not 1 <= week <= len(season.schedule):
        return ""
    return named(season, (seat for seat in season.names if not season.match_of(week, seat)))


def _standings(odds: Forecast) -> Table:
    season = odds.model.season
    rows: list[tuple[Cell, ...]] = [
        (
            row.rank,
            season.names[row.manager],
            str(row.record),
            row.record.points_for,
            row.record.points_against,
            str(luck(odds.model, row.manager).all_play),
            odds.final[row.manager],
            odds.title[row.manager],
        )
        for row in season.standings
    ]
    chances = (Column(name, style="percent") for name in ("Final", "Title"))
    heads = columns("#", "Manager", "W–L", "Points", "Against", "All-play", *chances)
    table = Table("Standings", heads, rows)
    if season.phase == "over":
        return without(table, "Final", "Title")
    return without(table, "Against", *(() if any(odds.final.values()) else ("Final",)))
