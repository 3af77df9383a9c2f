"""The commands that write a ledger out to files."""

import codecs
import sys
from pathlib import Path
from typing import Any

import click

from huddle.app import exporting
from huddle.commands import terminal
from huddle.commands.options import PATH_TEXT
from huddle.commands.session import Session, on_ledger
from huddle.files import outputs, safe
from huddle.league.ledger import Ledger
from huddle.reports.league import CONFLICT, findings
from huddle.words import count

_output_option = click.option("-o", "--output", type=PATH_TEXT, metavar="FILE", help="Where to write.")
_CONTENTS = {
    ".xlsx": "the standings first, then the whole season",
    ".html": "the season on one page, which opens on any phone",
    ".csv": "the standings",
}


def _save(ledger: Ledger[Any], wanted: Path, data: bytes) -> Path:
    used = exporting.save(ledger, wanted, data)
    for note in outputs.beside(wanted, used):
        terminal.warn(note)
    return used


@click.command("export")
@_output_option
@on_ledger
def export_command(session: Session, output: str | None) -> None:
    """Write the season as an Excel workbook, with -o FILE.html as a page for phones, or with
    -o FILE.csv the standings alone.

    It goes to output/, under the ledger's name. A file that you have edited is never overwritten.
    """
    ledger = session.open().read()
    wanted = exporting.target(output, session.path.stem, tuple(_CONTENTS))
    used = _save(ledger, wanted, exporting.exported(ledger, wanted.suffix.lower()))
    terminal.say(f"Wrote {used}: {_CONTENTS[used.suffix.lower()]}.")
    _say_conflicts(session, ledger)


def _say_conflicts(session: Session, ledger: Ledger[Any]) -> None:
    if conflicts := findings(ledger.season, CONFLICT):
        terminal.warn(f"{count(len(conflicts), 'conflict')} to settle: {session.hint('check')}")


@click.command("summary")
@click.option("--week", metavar="N|final", help="The week, if not the latest with a result.")
@on_ledger
def summary_command(session: Session, week: str | None) -> None:
    """The week in a few plain lines, to paste into a group chat."""
    ledger = session.open().read()
    print(terminal.harmless(exporting.summary(ledger, week)))  # unwrapped: the chat breaks its own lines
    _say_conflicts(session, ledger)


@click.command("blank")
@_output_option
@on_ledger
def blank_command(session: Session, output: str | None) -> None:
    """Write a workbook to type the scores into, with the names, weeks and opponents in place.

    `ledger import` reads it back. One that has been filled in is never overwritten.
    """
    ledger = session.open().read()
    wanted = exporting.target(output, f"{session.path.stem}-fill-in", (".xlsx",))
    used = _save(ledger, wanted, exporting.fill_in(ledger))
    terminal.say(f"Wrote {used}.")
    terminal.suggest("Fill it in and save it, then:", session.hint("import", str(used)))


@click.command("dump")
@_output_option
@on_ledger
def dump_command(session: Session, output: str | None) -> None:
    """Show the season file of this ledger: all that is in force, with the deck, to read, edit and import."""
    ledger = session.open().read()
    if output in (None, "-"):
        is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
        sys.stdout.write(exporting.dump_text(ledger, is_utf8))
        return
    path = exporting.target(output, session.path.stem, (".yaml", ".yml", ".txt"))
    safe.write_new_file(path, exporting.dump_text(ledger).encode())
    terminal.say(f"Wrote {path}.")
