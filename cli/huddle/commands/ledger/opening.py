"""Finding a ledger, opening it, and reaching the game that it names."""

import os
from pathlib import Path
from typing import Any

import click

from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.errors import HuddleError
from huddle.files.journal import Journal
from huddle.games import game_named
from huddle.league.ledger import Ledger, Ruleset, S
from huddle.league.season import Season
from huddle.reports.view import View

DEFAULT_PATH = Path("league.jsonl")


def view_of(ledger: Ledger[S]) -> View[S]:
    return game_named(ledger.game.name).view()


ledger_option = click.option(
    "--ledger",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="The ledger, if not league.jsonl in this folder.",
)


def _named() -> Path | None:
    """The `--ledger` of the running command, or of a group or `ledger play` above it."""
    context = click.get_current_context(silent=True)
    while context is not None:
        if path := context.params.get("ledger"):
            return Path(path)
        context = context.parent
    return None


def ledger_path(named: Path | None = None) -> Path:
    return named or _named() or Path(os.environ.get("HUDDLE_LEDGER") or DEFAULT_PATH)


def ledger_hint(*arguments: str) -> str:
    """A `ledger` command that reaches the same ledger as the running one."""
    where = ("--ledger", str(path)) if (path := _named()) else ()
    return hint(" ".join(map(quoted, ("ledger", *arguments, *where))))


def journal_at(path: Path) -> Journal:
    return Journal(path, lambda name: game_named(name).rules, terminal.warn)


def open_journal(named: Path | None = None) -> Journal:
    """The journal of a ledger that must exist."""
    path = ledger_path(named)
    if not path.exists():
        raise HuddleError(f"There is no ledger at {path}; start one with: {ledger_hint('new', 'Ana', 'Ben')}")
    return journal_at(path)


def read_ledger(named: Path | None = None) -> Ledger[Any]:
    return open_journal(named).read()


def read_season(named: Path | None = None) -> Season:
    season: Season = read_ledger(named).season
    return season


def only(game: Ruleset[S], ledger: Ledger[Any]) -> Ledger[S]:
    """The ledger, for a command that belongs to one game."""
    if ledger.game is not game:
        command = click.get_current_context().info_name
        raise HuddleError(
            f"'{command}' is a command of {game.title}, and this ledger keeps {ledger.game.title}."
        )
    return ledger
