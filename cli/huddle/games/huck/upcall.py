"""The Up Call referee: who has the disc, or the chances. Nothing is recorded."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from huddle.games.huck.reports import upcall as report
from huddle.games.huck.rules.houserules import HuckRules
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.huck.rules.upcall import read_call, settle
from huddle.league.houserules import read_rules, settings_of
from huddle.reports.table import Report


class UpCallAnswer(NamedTuple):
    report: Report
    data: dict[str, Any]
    warnings: list[str]


def referee(
    rolls: Sequence[str], season: HuckSeason | None, deck: Path | None = None, house: Sequence[str] = ()
) -> UpCallAnswer:
    """Settle an Up Call with the given dice and rules, or else the season's, or else the defaults."""
    rules = HuckRules.of(
        {**(season.setup.rules if season else {}), **read_rules(settings_of(HuckRules), house)}
    )
    if season and deck is None:
        gear = season.gear
    else:
        from huddle.games.huck.data import load_gear

        gear = load_gear(deck).gear
    call = read_call(rolls, gear.team.players)
    shown: Report = [*report.reasons(call, rules)] if rolls else [report.usual_chances(gear, rules)]
    if rolls and settle(call, rules).disc is None:
        shown.append(report.chances(call, gear, rules))
    return UpCallAnswer(shown, report.call_data(call, gear, rules), list(report.beyond_the_dice(call, gear)))
