"""The one way in: lock the journal, build the entries, check them, append, and reply."""

import functools
import sys
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from huddle.commands import terminal
from huddle.commands.ledger.opening import ledger_hint, ledger_option, only, open_journal, view_of
from huddle.errors import HuddleError
from huddle.files.journal import Journal
from huddle.league.entries import Entry, Weekly
from huddle.league.ledger import Ledger, Ruleset, Step
from huddle.league.problems import Problem, Refused
from huddle.names import find
from huddle.reports import reply
from huddle.reports.problems import CONFLICT, classified
from huddle.words import capital

Build = Callable[[Ledger[Any]], Sequence[Entry]]
Choose = Callable[[Problem], Any]

PLAYING = "huddle.playing"  # in `Context.meta` under `ledger play`, whose own prompt says what comes next


def playing() -> bool:
    return PLAYING in click.get_current_context().meta


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def record(journal: Journal, build: Build, choose: Choose | None = None) -> Step[Any] | None:
    """Record what `build` makes of the ledger as it is under the lock; None where that is nothing.

    Where an entry leaves a choice to its holder, `choose` is asked, with the lock let go meanwhile.
    """
    choices: list[tuple[int, dict[str, Any]]] = []
    while True:
        with journal.locked():
            ledger = journal.read_to_write()
            entries = list(build(ledger))
            for place, chosen in choices:
                entries[place] = replace(entries[place], **chosen)
            if not entries:
                return None
            try:
                step = ledger.adding(entries, now())
            except Refused as refusal:
                place, problem = refusal.problems[0]
                if not (choose and problem.lacks):
                    raise
            else:
                journal.append(step.line)
                return step
        choices.append((place, {problem.lacks: choose(problem)}))


def ask_choice(problem: Problem) -> Any:
    """Put a holder's choice to whoever is at the keyboard, to be answered by number or by name."""
    names = {choice: (name, str(number)) for number, (choice, name) in enumerate(problem.choices.items(), 1)}
    terminal.say(problem.text)
    for name, number in names.values():
        terminal.say(f"  {number}  {name}")
    while True:
        typed = terminal.ask(capital(problem.lacks))
        if typed.lower() in ("", "undo", "u"):
            raise HuddleError("No choice was made, so nothing was recorded.")
        try:
            return find(typed, names, "choice")
        except HuddleError as error:
            terminal.warn(str(error))


def report(step: Step[Any]) -> None:
    """Say what was recorded, what it decided, and what comes next."""
    view = view_of(step.after)
    for line in (*reply.recorded(view, step), *reply.consequences(view, step)):
        terminal.say(line)
    problems = classified(step.after.season, step.new_problems())
    for kind, problem in problems:
        terminal.warn(f"{capital(kind)}: {problem.text}")
    if any(kind == CONFLICT for kind, _ in problems):
        terminal.warn(f"What was played is kept. To settle it, see: {ledger_hint('check')}")
    say_next(step.after)


def say_next(ledger: Ledger[Any]) -> None:
    if not playing():
        upcoming = view_of(ledger).next_step(ledger.season)
        terminal.say(f"Next: {upcoming.text}")
        terminal.suggest(" ", ledger_hint(*upcoming.command))


def record_and_report(build: Build, force_helps: bool = False) -> None:
    interactive = sys.stdin is not None and sys.stdin.isatty()
    try:
        step = record(open_journal(), build, ask_choice if interactive or playing() else None)
    except Refused as refusal:
        problem = refusal.problems[0][1]
        remedy = (
            f"name it with --{problem.lacks}" if problem.lacks else "--force records it anyway" * force_helps
        )
        raise HuddleError(
            f"{problem.text.removesuffix('.')} ({remedy})." if remedy else problem.text
        ) from None
    if step:
        report(step)
    else:
        terminal.say("That is already on record; nothing changed.")


def records(
    game: Ruleset[Any] | None = None, unless: Callable[..., bool] | None = None
) -> Callable[[Callable[..., Sequence[Entry]]], Callable[..., None]]:
    """Make a command of a function from the ledger and its arguments to entries.

    `game` limits it to that game's ledgers. `unless` sees the arguments first, and may answer them itself.
    """

    def decorate(entries_of: Callable[..., Sequence[Entry]]) -> Callable[..., None]:
        @click.option("--replace", "old_id", type=int, metavar="ID", help="Stand in for that log entry.")
        @click.option("--force", is_flag=True, help="Record what the rules forbid but the table allowed.")
        @ledger_option
        @functools.wraps(entries_of)
        def command(ledger: Path | None, force: bool, old_id: int | None, **typed: Any) -> None:
            def build(opened: Ledger[Any]) -> Sequence[Entry]:
                old = None if old_id is None else opened.standing(old_id)
                if isinstance(old, Weekly) and typed.get("week", 0) is None:
                    typed["week"] = old.week
                entries = list(entries_of(only(game, opened) if game else opened, **typed))
                if old and entries:
                    entries[-1] = replace(entries[-1], replaces=(old.id,))
                fresh = (e for e in entries if force or e.replaces or not opened.already_says(e))
                return [replace(entry, force=force) for entry in fresh]

            if not (unless and unless(**typed)):
                record_and_report(build, force_helps=True)

        return command

    return decorate
