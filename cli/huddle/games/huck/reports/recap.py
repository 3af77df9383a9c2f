"""The recap of a Huck + Monster league."""

from huddle.games.huck.reports import tables
from huddle.games.huck.reports.sentences import shared_title
from huddle.games.huck.reports.showcase import showcase
from huddle.games.huck.rules.houserules import ORDER
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.stage import Stage
from huddle.reports.digest import Highlight, best_of, form
from huddle.reports.recap import Recap, as_after, plain_recap, week_to_recap
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Column, Table, columns, without
from huddle.words import signed


def recap(season: HuckSeason, week: Stage | None = None) -> Recap:
    """The recap as things stood after `week`; by default, the latest week with all its scores."""
    week = week_to_recap(season, week)
    season = as_after(HUCK, season, week)
    told = plain_recap(season, week, _standings(season), showcase(season).places)
    told = told._replace(footnote=f"Order: {ORDER[season.rules.tiebreak]}.")
    if len(season.leaders) > 1:
        told = told._replace(champion=named(season, season.leaders), how_won=shared_title(season))
    return told._replace(honours=[*told.honours, _defence(season)]) if season.phase == "over" else told


def _defence(season: HuckSeason) -> Highlight:
    """The most breaks or, where no points were kept, the best difference."""
    breaks = {seat: (season.holds_and_breaks(seat) or (0, 0))[1] for seat in season.names}
    if most := max(breaks.values()):
        return Highlight("Most breaks", str(most), f"{best_of(season, breaks)}, in the games kept live.")
    leads = {seat: tables.difference(season, seat) for seat in season.names}
    text = f"{best_of(season, leads)}, over the regular season."
    return Highlight("Best difference", signed(max(leads.values())), text)


def _standings(season: HuckSeason) -> Table:
    kept = {seat: season.holds_and_breaks(seat) for seat in season.names}
    rows: list[tuple[Cell, ...]] = [
        (
            rank,
            season.names[seat],
            str(record),
            record.points_for,
            record.points_against,
            tables.difference(season, seat),
            *(kept[seat] or ("–", "–")),
            "Left" if seat in season.left else form(season, seat, 3),
        )
        for rank, seat, record, _ in season.standings
    ]
    difference = Column("+/–", style="signed")
    heads = columns("#", "Team", "W–L", "For", "Against", difference, "Holds", "Breaks", "Form")
    table = Table("Standings", heads, rows)
    return table if any(kept.values()) else without(table, "Holds", "Breaks")
