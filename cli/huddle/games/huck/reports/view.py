"""How a Huck + Monster league is shown."""

from collections.abc import Sequence
from typing import Any

from huddle.games.huck.reports import tables
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.reports import league
from huddle.reports.race import race_table
from huddle.reports.table import Table
from huddle.reports.view import Extras, View


def _figures(season: HuckSeason, seat: int) -> dict[str, Any]:
    """There are no tokens in this game, but scripts may count on the key."""
    holds, breaks = season.holds_and_breaks(seat) or (None, None)
    return {
        "tokens": 0,
        "point_difference": tables.difference(season, seat),
        "holds": holds,
        "breaks": breaks,
    }


def _sheets(ledger: Ledger[HuckSeason]) -> list[Table]:
    season = ledger.season
    return [
        tables.standings(season),
        league.results_table(season, HUCK.side),
        league.head_to_head_table(season, HUCK.side),
        race_table(season),
        tables.scores(season),
        tables.points(season),
        tables.tiebreaks(season),
        league.log_table(VIEW, ledger),
    ]


def _extras(season: HuckSeason, told: Sequence[Match]) -> Extras:
    from huddle.games.huck.reports.recap import extras

    return extras(season, told)


VIEW: View[HuckSeason] = View(
    game=HUCK,
    describe=tables.describe,
    consequences=tables.consequences,
    next_step=tables.next_step,
    standings=tables.standings,
    figures=_figures,
    sheets=_sheets,
    extras=_extras,
    colors=("#1C1240", "#B8E62E"),
)
