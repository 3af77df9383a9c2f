"""The commands that start a ledger, and record and correct its results and changes, in any game."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from huddle import games
from huddle.app import settings
from huddle.app.settings import ChangeSettings, Preferences
from huddle.commands import terminal
from huddle.commands.completion import completing, managers, many, with_value
from huddle.commands.hints import Arguments, with_answers
from huddle.commands.options import GAME, PATH_TEXT, week_option
from huddle.commands.session import Session, on_ledger, records
from huddle.games import actions
from huddle.games.actions import Action, ActionContext
from huddle.league.parse import split_pair, week_of
from huddle.league.stage import Stage


def setting_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that `new` and `set` share to a command."""
    options = [
        click.option("--season", type=click.Choice(["short", "standard", "long"], case_sensitive=False)),
        click.option("--weeks", type=int, metavar="N", help="The weeks of the regular season."),
        click.option("--first-to", type=int, metavar="N", help="The wins to reach, for 2 or 3 managers."),
        click.option(
            "--deck",
            type=PATH_TEXT,
            metavar="PATH|none",
            help="Your own deck, or none for the boxed game's cards.",
        ),
        click.option(
            "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A house rule; repeat for more."
        ),
        click.option("--league", metavar="NAME", help="What the league is called."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def parted(words: Sequence[str]) -> Sequence[str]:
    """Split `Ana,Ben` or `Ana, Mary Jo` at the commas. Among several quoted names, keep a comma as text."""
    if len(words) == 1 or any(word.endswith(",") for word in words):
        return [name for name in " ".join(words).split(",") if name.strip()]
    return words


@click.command("new")
@click.argument("names", nargs=-1, required=True)
@click.option("--game", type=GAME, default=games.DEFAULT)
@setting_options
@on_ledger
def new_command(session: Session, names: tuple[str, ...], game: str, **given: Any) -> None:
    """Start a ledger for these managers or teams, in seat order. Put quotes round a name with a space."""
    session.show(settings.start(session.path, parted(names), game, Preferences(**given)))
    if not session.playing:
        terminal.suggest("Or be led through the night:", session.hint("play"))


@click.command("set")
@setting_options
@click.option("--week", metavar="N|final", help="The deck's first week, if not the first without scores.")
@click.option(
    "--card",
    "cards",
    multiple=True,
    metavar="OLD=NEW|keep",
    help="Which card of the new deck an old one is, or that it plays on unchanged.",
)
@records
def set_command(session: Session, week: str | None, cards: tuple[str, ...], **given: Any) -> Action:
    """Change the season's length, house rules, deck or name.

    A deck holds from the first week without scores, and all else from the season's start.
    """
    if (week or cards) and given["deck"] is None:
        raise click.UsageError("--week and --card go with --deck.")
    if (wanted := Preferences(**given)) == Preferences():
        rules = session.open().read().game.settings.items()
        rule_help = "".join(f"\n  {name}: {setting.about}" for name, setting in rules)
        raise click.UsageError(f"Say what to change. The house rules for --rule are:{rule_help}")

    def build_action(answers: Arguments) -> Action:
        pairs = [split_pair(text, "MIA-QB=CHI-QB") for text in (*cards, *(value for _, value in answers))]
        action = ChangeSettings(wanted, week_of(week) if week else None, pairs)
        if wanted.deck is not None:  # a dry run, to raise any questions about cards while they can be asked
            action.entries(ActionContext(session.open().read(), session.path))
        return action

    return with_answers(build_action)


@click.command("rename")
@click.argument("old", shell_complete=completing(managers))
@click.argument("new", required=False)
@records
def rename_command(session: Session, old: str, new: str | None) -> Action:
    """Give a manager or team a new name: rename Ana Anna."""
    return actions.GiveName(*split_pair(old, "Ana=Anna")) if new is None else actions.GiveName(old, new)


@click.command("score")
@many("scores", None, with_value(managers))
@week_option
@records
def score_command(session: Session, scores: tuple[str, ...], week: Stage | None) -> Action:
    """Record scores: Ana=96 Dev=88, or slot by slot, Ana=14,12,9,11,7,4,10.

    They go to the first week that lacks them. With --week they replace what was there.
    In Huck + Monster, name each game's two teams together: Owls=7 Foxes=3.
    """
    return actions.EnterScores(scores, week=week)


@click.command("forfeit")
@many("names", None, managers)
@week_option
@records
def forfeit_command(session: Session, names: tuple[str, ...], week: Stage | None) -> Action:
    """Record a forfeit: a loss, with no points for either side."""
    return actions.GiveForfeit(names, week=week)


@click.command("matchups")
@many("names", None, managers)
@week_option
@records
def matchups_command(session: Session, names: tuple[str, ...], week: Stage | None) -> Action:
    """Say how the table paired, two by two: Ana Ben Cho Dev. One left over has the bye.

    The weeks to come are rearranged so that all still meet equally often.
    """
    return actions.PairUp(names, week=week)


@click.command("undo")
@on_ledger
def undo_command(session: Session) -> None:
    """Take back the last command. Again, it takes back the one before."""
    session.record(actions.Undo())


@click.command("void")
@click.argument("ids", nargs=-1, type=int, required=True, metavar="ID...")
@on_ledger
def void_command(session: Session, ids: tuple[int, ...]) -> None:
    """Strike any entry out, by its ID in the log."""
    session.record(actions.StrikeOut(ids))


@click.command("accept")
@click.argument("entry_id", type=int, metavar="[ID]", required=False)
@on_ledger
def accept_command(session: Session, entry_id: int | None) -> None:
    """Settle a conflict by letting its entry stand.

    Without an ID, go on without lines that the ledger has lost, or that only a conflicted copy has.
    """
    if entry_id is None:
        session.show(session.open().accept_loss())
    else:
        session.record(actions.Accept(entry_id))


_who = click.argument("who", metavar="MANAGER", shell_complete=completing(managers))


@click.command("postpone")
@_who
@week_option
@records
def postpone_command(session: Session, who: str, week: Stage | None) -> Action:
    """Put a manager's game off, so that the league can go on. Its scores then need --week."""
    return actions.PostponeGame(who, week=week)


@click.command("cancel")
@_who
@week_option
@records
def cancel_command(session: Session, who: str, week: Stage | None) -> Action:
    """Call a manager's game off: no win, loss, points or token."""
    return actions.CancelGame(who, week=week)


@click.command("join")
@click.argument("name")
@records
def join_command(session: Session, name: str) -> Action:
    """Add one newcomer, from the first week without scores."""
    return actions.JoinLeague(name)


@click.command("leave")
@_who
@records
def leave_command(session: Session, who: str) -> Action:
    """Take somebody out of the league. The games that they played stay."""
    return actions.LeaveLeague(who)


@click.command("handover")
@_who
@click.argument("name", metavar="NEWCOMER")
@records
def handover_command(session: Session, who: str, name: str) -> Action:
    """Give a seat, with its cards, tokens and record, to somebody else: handover Cho Eve."""
    return actions.HandOver(who, name)
