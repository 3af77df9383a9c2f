"""The ledger commands that only Huck + Monster has."""

from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.completion import completing, managers
from huddle.commands.options import PATH, json_option, week_option
from huddle.commands.session import Session, on_ledger, records
from huddle.games.actions import Action
from huddle.games.huck.night import ScorePoint
from huddle.games.huck.rules.replay import HUCK
from huddle.league.stage import Stage

_TEAMS = completing(managers)


@click.command("point")
@click.argument("team", required=False, shell_complete=_TEAMS)
@click.option("--pull", metavar="TEAM", shell_complete=_TEAMS, help="Who pulled first in this game.")
@click.option("--against", metavar="TEAM", shell_complete=_TEAMS, help="The opponent, to start a game.")
@week_option
@records
def point_command(
    session: Session, team: str | None, pull: str | None, against: str | None, week: Stage | None
) -> Action:
    """Record that a team scored, and hear the score, who pulls, and when the game is won.

    A team's first game starts with its first point. Start a later one with --against or --week.
    """
    if team is None and pull is None:
        raise click.UsageError("Say which team scored, or with --pull which pulls first.")
    return ScorePoint(team, pull, against, week=week)


@click.command("upcall", context_settings={"ignore_unknown_options": True})
@click.argument("rolls", nargs=-1, metavar="[ROLL[=COUNT]]...")
@click.option("--deck", type=PATH, help="Your own dice, if not the ledger's or ours.")
@click.option("--rule", "house", multiple=True, metavar="NAME=VALUE", help="A house rule, as ties=defense.")
@json_option
@on_ledger
def upcall_command(
    session: Session, rolls: tuple[str, ...], deck: Path | None, house: tuple[str, ...], as_json: bool
) -> None:
    """Settle an Up Call from its counts, or give its chances. Nothing is recorded.

    \b
    Who has the disc:  upcall throw=12 mark=10 intercept=7,9 catch=11 challenge=8
    The chances:       upcall mark intercept intercept challenge
    Part way through:  upcall throw=12 mark challenge
    """
    from huddle.games.huck.upcall import referee

    has_ledger = session.path.exists() or session.chosen
    answer = referee(rolls, session.open().season_of(HUCK) if has_ledger else None, deck, house)
    for warning in answer.warnings:
        terminal.warn(f"Warning: {warning}")
    if as_json:
        terminal.say_json(answer.data)
        return
    terminal.show(*answer.report)
    if not rolls:
        terminal.suggest("For other defenders:", session.hint("upcall", "mark", "intercept", "intercept"))
        terminal.suggest("To settle one:      ", session.hint("upcall", "throw=12", "mark=10", "intercept=7"))
