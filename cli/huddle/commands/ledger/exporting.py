"""A ledger out to files: its season file, the workbook to send round, and the workbook to fill in."""

import codecs
import sys
from pathlib import Path
from typing import Any

import click

from huddle.commands import terminal
from huddle.commands.ledger.opening import ledger_hint, ledger_option, ledger_path, read_ledger, view_of
from huddle.errors import HuddleError
from huddle.files.safe import write_new_file
from huddle.games import game_named
from huddle.games.kit import OUTPUT
from huddle.league.ledger import Ledger
from huddle.reports.problems import CONFLICT, findings
from huddle.words import count, listed

_output = click.option("-o", "--output", metavar="FILE", help="Where to write.")


def dump_text(ledger: Ledger[Any], unicode: bool = True) -> str:
    """The season file of a ledger. Without `unicode` it is plain ASCII, and reads back the same."""
    from huddle.files.seasons.dump import as_yaml, season_data

    return as_yaml(season_data(ledger, game_named(ledger.game.name).season_format()), unicode)


def export(ledger: Ledger[Any], path: Path) -> Path:
    """Write the workbook, or the standings where `path` ends in .csv.

    Gives the path used: one beside `path`, where that holds somebody's own work.
    """
    from huddle.render.excel import league, saving

    view = view_of(ledger)
    if path.suffix.lower() == ".csv":
        return saving.save(path, league.table_csv(view.standings(ledger.season)), saving.same_columns)
    return saving.save(path, league.league_workbook(ledger.season, ledger.game.title, view.sheets(ledger)))


def _target(output: str | None, name: str, suffixes: tuple[str, ...]) -> Path:
    """`-o` as a file. It may be a folder, or leave the ending off."""
    path = OUTPUT if output is None else Path(output)
    if output is None or output.endswith(("/", "\\")) or path.is_dir():
        return path / f"{name}{suffixes[0]}"
    if path.suffix and path.suffix.lower() not in suffixes:
        raise HuddleError(f"Cannot write {path}: the name must end in {listed(suffixes, 'or')}.")
    return path if path.suffix else path.with_suffix(suffixes[0])


def _say_kept(wanted: Path, used: Path) -> None:
    if used != wanted:
        terminal.warn(
            f"{wanted} was edited since, or was not written by this command, so it was left as it is."
        )


@click.command("export")
@_output
@ledger_option
def export_command(output: str | None, ledger: Path | None) -> None:
    """Write the season as an Excel workbook, or with -o FILE.csv the standings as CSV.

    It goes to output/, under the ledger's name. A workbook that you have edited is never overwritten.
    """
    opened, wanted = read_ledger(), _target(output, ledger_path().stem, (".xlsx", ".csv"))
    used = export(opened, wanted)
    _say_kept(wanted, used)
    what = "the standings" if used.suffix.lower() == ".csv" else "the standings first, then the whole season"
    terminal.say(f"Wrote {used}: {what}.")
    if conflicts := [found for found in findings(opened.season) if found.kind == CONFLICT]:
        terminal.warn(f"The ledger has {count(len(conflicts), 'conflict')} to settle: {ledger_hint('check')}")


@click.command("blank")
@_output
@ledger_option
def blank_command(output: str | None, ledger: Path | None) -> None:
    """Write a workbook to type the scores into, with the names, weeks and opponents in place.

    `ledger import` reads it back. One that has been filled in is never overwritten.
    """
    from huddle.render.excel.blank import fill_in_workbook
    from huddle.render.excel.saving import save

    opened, wanted = read_ledger(), _target(output, f"{ledger_path().stem}-fill-in", (".xlsx",))
    parts = game_named(opened.game.name).season_format().parts
    used = save(wanted, fill_in_workbook(opened, tuple(parts)))
    _say_kept(wanted, used)
    terminal.say(f"Wrote {used}.")
    terminal.suggest("Fill it in and save it, then:", ledger_hint("import", str(used)))


@click.command("dump")
@_output
@ledger_option
def dump_command(output: str | None, ledger: Path | None) -> None:
    """Show the season file of this ledger: all that is in force, with the deck, to read, edit and import."""
    opened = read_ledger()
    if output in (None, "-"):
        unicode = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
        sys.stdout.write(dump_text(opened, unicode))
        return
    path = _target(output, ledger_path().stem, (".yaml", ".yml", ".txt"))
    write_new_file(path, dump_text(opened).encode("utf-8"))
    terminal.say(f"Wrote {path}.")
