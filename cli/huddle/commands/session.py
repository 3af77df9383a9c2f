"""Which ledger a command works on, and how it shows a reply."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import click
import msgspec

from huddle.app.league import League, WeekInDoubt, open_ledger
from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.commands.options import PATH
from huddle.errors import HuddleError, Remedy
from huddle.files.journal import NameTaken
from huddle.files.paths import typed_path
from huddle.files.safe import free_path
from huddle.games.actions import Action
from huddle.league.problems import Refused, Unforcible
from huddle.reports.league import CONFLICT
from huddle.reports.reply import Reply
from huddle.reports.view import SEASON_OVER, Next
from huddle.words import capital

_MOST_OFFERED = 5  # the most ledgers to suggest when the wanted one is missing


class Session(NamedTuple):
    named: Path | None = None  # by --ledger
    playing: bool = False  # under `ledger play`, whose own prompt says what comes next

    @property
    def chosen(self) -> Path | None:
        """The ledger named by --ledger or HUDDLE_LEDGER, if any."""
        in_environment = typed_path(os.environ.get("HUDDLE_LEDGER", ""))
        return self.named or (Path(in_environment) if in_environment else None)

    @property
    def path(self) -> Path:
        return self.chosen or open_ledger(Path())

    def hint(self, *arguments: str) -> str:
        """Format a `ledger` command for the user to type, with --ledger if this session has it."""
        where = ("--ledger", str(self.named)) if self.named else ()
        return hint(" ".join(map(quoted, ("ledger", *arguments, *where))))

    def with_ledger_option(self, remedy: Remedy) -> Remedy:
        """Add this session's --ledger to a remedy that is another `ledger` command."""
        if self.named and remedy.job.startswith("ledger ") and "ledger" not in dict(remedy.arguments):
            return remedy._replace(arguments=(*remedy.arguments, ("ledger", str(self.named))))
        return remedy

    def open(self) -> League:
        if not os.path.lexists(self.path):
            raise self._no_ledger()
        return League(self.path, terminal.warn)

    def _no_ledger(self) -> HuddleError:
        """Build the error for a missing ledger, with remedies that open a nearby league or start one."""
        from huddle.app.folder import launchers_folders, ledgers_in

        text = f"There is no ledger at {self.path}."
        found = [] if self.chosen else ledgers_in(Path())[:_MOST_OFFERED]
        if not (self.chosen or found):
            for folder in filter(ledgers_in, launchers_folders()):
                text += f" There is a league in {folder}."
                found.append(open_ledger(folder) if open_ledger(folder).is_file() else ledgers_in(folder)[0])
        remedies = [Remedy(f"Use {path.name}", (("", str(path)),), "ledger open") for path in found]
        return HuddleError(text, *remedies, Remedy("Start one", (("", "Ana"), ("", "Ben")), "ledger new"))

    def record(self, action: Action, *, forcible: bool = False, **how: Any) -> None:
        """Record an action and print the reply. At a keyboard, ask for an unclear week or a choice."""
        chosen: list[Any] = []
        attended = self.playing or terminal.can_ask()
        while True:
            try:
                return self.show(self.open().record(action, chosen=chosen, **how))
            except WeekInDoubt as doubt:
                if not attended:
                    raise
                week = terminal.choose(str(doubt), "Week", doubt.weeks, [week.typed for week in doubt.weeks])
                action = msgspec.structs.replace(action, week=week)
            except Refused as refusal:
                problem = refusal.problem
                if problem.lacks and attended:
                    chosen.append(terminal.choose(problem.text, capital(problem.lacks), problem.choices))
                    continue
                remedy = ""
                if problem.lacks:
                    remedy = f"name it with --{problem.lacks}"
                elif forcible and not isinstance(refusal, Unforcible):
                    remedy = "--force records it anyway"
                text = f"{problem.text.removesuffix('.')} ({remedy})." if remedy else problem.text
                raise HuddleError(text, *refusal.remedies) from None

    def show(self, reply: Reply | None) -> None:
        if reply is None:
            terminal.say("That is already on record; nothing changed.")
            return
        terminal.show(*reply.changes)
        for found in reply.warnings:
            terminal.warn(f"{capital(found.kind)}: {found.text}")
        if any(found.kind == CONFLICT for found in reply.warnings):
            terminal.warn(f"What was played is kept. To settle it, see: {self.hint('check')}")
        self.say_next(reply.next_step)

    def say_next(self, step: Next) -> None:
        if not self.playing:
            terminal.say(f"The season is over: {step.text}" if step is SEASON_OVER else f"Next: {step.text}")
            week = ("--week", step.week.typed) if step.week else ()
            terminal.suggest(" ", self.hint(*step.command, *week))


def session_of(context: click.Context) -> Session:
    """Return a command's session, from its own --ledger or else that of its group or of `ledger play`."""
    of_group = context.parent.params.get("ledger") if context.parent else None
    outer = context.find_object(Session) or Session(of_group)
    return outer._replace(named=context.params.get("ledger") or outer.named)


def on_ledger(command: Callable[..., None]) -> Callable[..., None]:
    """Decorate a command with --ledger, and pass it a `Session` as its first argument."""

    @click.option(
        "--ledger", type=PATH, metavar="PATH", help="The ledger, if not the one that is open in this folder."
    )
    @click.pass_context
    @functools.wraps(command)
    def with_session(context: click.Context, /, ledger: Path | None, **typed: Any) -> None:
        session = session_of(context)
        try:
            command(session, **typed)
        except NameTaken as taken:
            option = "output" if "output" in typed else "ledger"
            remedy = Remedy("Name another", ((option, str(free_path(taken.path))),))
            raise HuddleError(str(taken), remedy) from None
        except HuddleError as error:
            error.remedies = tuple(session.with_ledger_option(remedy) for remedy in error.remedies)
            raise

    return with_session


def records(parse: Callable[..., Action | None]) -> Callable[..., None]:
    """Make a command of a function that turns arguments into an action. None means nothing to record."""

    @click.option("--replace", "correcting", type=int, metavar="ID", help="Stand in for that log entry.")
    @click.option("--force", is_flag=True, help="Record what the rules forbid but the table allowed.")
    @on_ledger
    @functools.wraps(parse)
    def command(
        session: Session, force: bool, correcting: int | None, late: bool = False, **typed: Any
    ) -> None:
        if action := parse(session, **typed):
            session.record(action, forcible=True, force=force, late=late, correcting=correcting)

    return command
