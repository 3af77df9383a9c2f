"""How a Huddle season is shown."""

from collections.abc import Sequence
from typing import Any

from huddle.games.huddle.reports import sentences, tables
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.reports.table import Table
from huddle.reports.view import Extras, View


def _figures(season: HuddleSeason, seat: int) -> dict[str, Any]:
    return {"tokens": season.balance(seat), **({"tokens_assumed": True} if season.assumed(seat) else {})}


def _sheets(season: HuddleSeason) -> list[Table]:
    from huddle.games.huddle.reports.recap import odds_sheets

    return [*odds_sheets(season), *tables.sheets(season)]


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
