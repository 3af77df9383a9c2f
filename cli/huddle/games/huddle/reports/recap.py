"""Huddle's recap: it adds the tokens, the odds and what the dice did."""

from huddle.games.huddle.analysis.odds.forecast import Forecast, forecast, luck, unsettled
from huddle.games.huddle.reports import sentences
from huddle.games.huddle.reports.highlights import best_roll, honours, upset
from huddle.games.huddle.reports.odds import assumption, method, stake_lines
from huddle.games.huddle.reports.showcase import showcase
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.league.stage import Stage
from huddle.reports.digest import MatchSummary, ScoreLine, fixture
from huddle.reports.recap import Recap, as_after, next_games, plain_recap, told_of, week_to_recap
from huddle.reports.table import Cell, Column, Table, columns, percent, without
from huddle.words import dice


def recap(season: HuddleSeason, week: Stage | None = None) -> Recap:
    """The recap as things stood after `week`; by default, the latest week with all its scores."""
    week = week_to_recap(season, week)
    season = as_after(HUDDLE, season, week)
    odds, over, told = forecast(season), season.phase == "over", told_of(season, week)
    notes = [] if over else [method(odds), assumption(odds.model)]
    return plain_recap(season, week, _standings(odds), showcase(season).places)._replace(
        honours=honours(odds.model) if over else [],
        highlights=[upset(odds.model, told), best_roll(odds.model, told)],
        next_up=[_preview(odds, match) for match in next_games(season, week)] or _benches(odds),
        stakes=[] if over else stake_lines(odds),
        footnote=" ".join(filter(None, [*notes, sentences.assumption(season, season.active)])),
    )


def _preview(odds: Forecast, match: Match) -> MatchSummary:
    season, chances = odds.model.season, odds.model.chances(match)
    figures = {seat: percent(unsettled(chances.get(seat, 0.0))) for seat in match.sides}
    best = figures[max(chances, key=chances.__getitem__)]
    clear = list(figures.values()).count(best) == 1
    sides = [ScoreLine(season.names[seat], shown, clear and shown == best) for seat, shown in figures.items()]
    return MatchSummary(sides, fixture(season, match).note)


def _benches(odds: Forecast) -> list[MatchSummary]:
    """The managers who must roll off for a place, each with the chance to reach the final."""
    season, benches = odds.model.season, odds.model.strengths.printed_benches
    return [
        MatchSummary(
            [ScoreLine(season.names[seat], "" if season.has_semifinals else percent(odds.final[seat]))],
            f"Bench: {dice(benches[seat])}" if seat in season.on_file else "",
        )
        for seat in (season.playoff.tied if season.playoff else ())
    ]


def _standings(odds: Forecast) -> Table:
    season = odds.model.season
    rows: list[tuple[Cell, ...]] = [
        (
            rank,
            season.names[seat],
            str(record),
            record.points_for,
            record.points_against,
            str(luck(odds.model, seat).all_play),
            "Left" if seat in season.left else season.balance(seat),
            odds.final.get(seat, 0.0),
            odds.title.get(seat, 0.0),
        )
        for rank, seat, record, _ in season.standings
    ]
    chances = (Column(name, style="percent") for name in ("Final", "Title"))
    heads = columns("#", "Manager", "W–L", "Points", "Against", "All-play", "Tokens", *chances)
    table = Table("Standings", heads, rows)
    if season.phase == "over":
        return without(table, "Final", "Title")
    return without(table, "Against", *(() if any(odds.final.values()) else ("Final",)))
