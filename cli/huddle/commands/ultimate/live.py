"""Keeping a game as it is played: its points, and its Up Calls."""

from collections.abc import Sequence
from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.ledger.opening import (
    DEFAULT_PATH,
    ledger_hint,
    ledger_option,
    ledger_path,
    only,
    read_ledger,
)
from huddle.commands.ledger.options import completing, json_option, managers, week_option
from huddle.commands.ledger.recording import records
from huddle.games.huck.rules import parse
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import SETTINGS, HuckRules
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.entries import Entry
from huddle.league.houserules import read_rules
from huddle.league.ledger import Ledger
from huddle.league.parse import seat_of
from huddle.league.stage import Stage

_TEAMS = completing(managers)


@click.command("point")
@click.argument("team", required=False, shell_complete=_TEAMS)
@click.option("--pull", metavar="TEAM", shell_complete=_TEAMS, help="Who pulled first in this game.")
@click.option("--against", metavar="TEAM", shell_complete=_TEAMS, help="The opponent, to start a game.")
@week_option
@records(HUCK)
def point_command(
    ledger: Ledger[HuckSeason], team: str | None, pull: str | None, against: str | None, week: Stage | None
) -> Sequence[Entry]:
    """Record that a team scored, and hear the score, who pulls, and when the game is won.

    A team's first game starts with its first point. Start a later one with --against or --week.
    """
    if team is None and pull is None:
        raise click.UsageError("Say which team scored, or with --pull which pulls first.")
    season = ledger.season
    seats = (
        None if name is None else seat_of(season.names, name, HUCK.side) for name in (team, pull, against)
    )
    scorer, puller, opponent = seats
    correcting = click.get_current_context().params["old_id"] is not None
    return parse.live(season, scorer, puller, against=opponent, week=week, correcting=correcting)


@click.command("upcall", context_settings={"ignore_unknown_options": True})
@click.argument("rolls", nargs=-1, metavar="[ROLL[=COUNT]]...")
@click.option("--deck", type=click.Path(path_type=Path), help="Your own dice, if not the ledger's or ours.")
@click.option("--rule", "house", multiple=True, metavar="NAME=VALUE", help="A house rule, as ties=defense.")
@json_option
@ledger_option
def upcall_command(
    rolls: tuple[str, ...], deck: Path | None, house: tuple[str, ...], as_json: bool, ledger: Path | None
) -> None:
    """Settle an Up Call from its counts, or give its chances. Nothing is recorded.

    \b
    Who has the disc:  upcall throw=12 mark=10 intercept=7,9 catch=11 challenge=8
    The chances:       upcall mark intercept intercept challenge
    Part way through:  upcall throw=12 mark challenge
    """
    from huddle.games.huck.reports import upcall as report
    from huddle.games.huck.rules.calls import read_call
    from huddle.games.huck.rules.upcall import settle

    gear, rules = _table(deck, house)
    call = read_call(rolls, gear.team.players)
    for warning in report.beyond_the_dice(call, gear):
        terminal.warn(f"Warning: {warning}")
    if as_json:
        terminal.say_json(report.call_data(call, gear, rules))
    elif not rolls:
        terminal.show(report.usual_chances(gear, rules))
        terminal.suggest("For other defenders:", ledger_hint("upcall", "mark", "intercept", "intercept"))
        terminal.suggest("To settle one:      ", ledger_hint("upcall", "throw=12", "mark=10", "intercept=7"))
    else:
        for line in report.reasons(call, rules):
            terminal.say(line)
        if settle(call, rules).disc is None:
            terminal.show(report.chances(call, gear, rules))


def _table(deck: Path | None, house: tuple[str, ...]) -> tuple[Gear, HuckRules]:
    """The dice and rules that were typed; else the ledger's, where there is one; else the game's own."""
    path = ledger_path()
    season = only(HUCK, read_ledger()).season if path.exists() or path != DEFAULT_PATH else None
    rules = HuckRules.of({**(season.setup.rules if season else {}), **read_rules(SETTINGS, house)})
    if season and deck is None:
        return season.gear, rules
    from huddle.games.huck.data import load_gear

    return load_gear(deck).gear, rules
