"""Taking entries back, and letting a conflict stand. The log keeps every one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from huddle.commands.ledger.opening import ledger_option
from huddle.commands.ledger.recording import record_and_report
from huddle.errors import HuddleError
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger
from huddle.reports.problems import CONFLICT, findings


@click.command("undo")
@ledger_option
def undo_command(ledger: Path | None) -> None:
    """Take back the last command. Again, it takes back the one before."""
    record_and_report(lambda opened: [opened.undoing()])


@click.command("void")
@click.argument("ids", nargs=-1, type=int, required=True, metavar="ID...")
@ledger_option
def void_command(ids: tuple[int, ...], ledger: Path | None) -> None:
    """Strike any entry out, by its ID in the log."""
    record_and_report(lambda opened: [opened.voiding(ids)])


@click.command("accept")
@click.argument("entry_id", type=int, metavar="ID")
@ledger_option
def accept_command(entry_id: int, ledger: Path | None) -> None:
    """Settle a conflict by letting its entry stand, as a forced one."""

    def forced(opened: Ledger[Any]) -> Sequence[Entry]:
        opened.standing(entry_id)
        conflicts = [found for found in findings(opened.season) if found.kind == CONFLICT]
        ids = sorted({other for found in conflicts if entry_id in found.entries for other in found.entries})
        if not ids:
            raise HuddleError(f"Entry {entry_id} is in no conflict, so it stands as it is.")
        return [replace(opened.entries[old], replaces=(old,), force=True) for old in ids]

    record_and_report(forced)
