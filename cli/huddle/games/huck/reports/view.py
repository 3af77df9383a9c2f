"""How a Huck + Monster league is shown."""

from typing import TYPE_CHECKING, Any

from huddle.games.huck.reports import sentences, tables
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.ledger import Ledger
from huddle.reports import league
from huddle.reports.table import Table
from huddle.reports.view import View

if TYPE_CHECKING:
    from huddle.reports.showcase import Showcase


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
        league.race_table(season),
        tables.scores(season),
        tables.points(season),
        tables.tiebreaks(season),
        league.log_table(VIEW, ledger),
    ]


def _showcase(season: HuckSeason) -> "Showcase":
    from huddle.games.huck.reports.showcase import showcase

    return showcase(season)


VIEW: View[HuckSeason] = View(
    game=HUCK,
    describe=sentences.describe,
    consequences=sentences.consequences,
    next_step=sentences.next_step,
    standings=tables.standings,
    figures=_figures,
    sheets=_sheets,
    showcase=_showcase,
)
