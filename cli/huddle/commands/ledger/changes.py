"""The commands of a league that changes, in any game."""

import click

from huddle.commands.completion import completing, managers
from huddle.commands.options import week_option
from huddle.commands.session import Session, records
from huddle.games.actions import Action, CancelGame, HandOver, JoinLeague, LeaveLeague, PostponeGame
from huddle.league.stage import Stage

_who = click.argument("who", metavar="MANAGER", shell_complete=completing(managers))


@click.command("postpone")
@_who
@week_option
@records
def postpone_command(session: Session, who: str, week: Stage | None) -> Action:
    """Put a manager's game off, so that the league can go on. Its scores then need --week."""
    return PostponeGame(who, week=week)


@click.command("cancel")
@_who
@week_option
@records
def cancel_command(session: Session, who: str, week: Stage | None) -> Action:
    """Call a manager's game off: no win, loss, points or token."""
    return CancelGame(who, week=week)


@click.command("join")
@click.argument("name")
@records
def join_command(session: Session, name: str) -> Action:
    """Add one newcomer, from the first week without scores."""
    return JoinLeague(name)


@click.command("leave")
@_who
@records
def leave_command(session: Session, who: str) -> Action:
    """Take somebody out of the league. The games that they played stay."""
    return LeaveLeague(who)


@click.command("handover")
@_who
@click.argument("name", metavar="NEWCOMER")
@records
def handover_command(session: Session, who: str, name: str) -> Action:
    """Give a seat, with its cards, tokens and record, to somebody else: handover Cho Eve."""
    return HandOver(who, name)
