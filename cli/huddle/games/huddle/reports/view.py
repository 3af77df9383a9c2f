"""How a Huddle season is shown."""

from collections.abc import Sequence
from typing import Any

from huddle.games.huddle.reports import sentences, tables
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.reports import league
from huddle.reports.race import race_table
from huddle.reports.table import Table
from huddle.reports.view import Extras, View


def _figures(season: HuddleSeason, seat: int) -> dict[str, Any]:
    return {"tokens": season.balance(seat), **({"tokens_assumed": True} if season.assumed(seat) else {})}


def _sheets(ledger: Ledger[HuddleSeason]) -> list[Table]:
    from huddle.games.huddle.reports.recap import odds_sheets

    season = ledger.season
    return [
        tables.standings(season),
        league.results_table(season, HUDDLE.side),
        league.head_to_head_table(season, HUDDLE.side),
        race_table(season),
        *odds_sheets(season),
        tables.scores(season),
        tables.weekly_rosters(season),
        tables.stacking(season),
        tables.tokens(season, season.names),
        tables.tiebreaks(season),
        tables.moves(season),
        league.log_table(VIEW, ledger),
    ]


def _extras(season: HuddleSeason, told: Sequence[Match]) -> Extras:
    from huddle.games.huddle.reports.recap import extras

    return extras(season, told)


VIEW: View[HuddleSeason] = View(
    game=HUDDLE,
    describe=sentences.describe,
    consequences=sentences.consequences,
    next_step=sentences.next_step,
    standings=tables.standings,
    figures=_figures,
    sheets=_sheets,
    extras=_extras,
)
