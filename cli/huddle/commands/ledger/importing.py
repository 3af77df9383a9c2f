"""`ledger import`."""

from pathlib import Path
from typing import Any

import click

from huddle.app.importing import Imported, ImportRequest, import_file
from huddle.app.league import League
from huddle.app.settings import Preferences
from huddle.commands import terminal
from huddle.commands.columns import columns_option, encoding_option, rows_option, settled
from huddle.commands.ledger.recording import setting_options
from huddle.commands.options import GAME, PATH
from huddle.commands.session import Session, on_ledger
from huddle.errors import HuddleError
from huddle.files.columns import ColumnChoice
from huddle.files.seasons.found import TableOptions
from huddle.files.seasons.plan import Contradiction, Forbidden


@click.command("import")
@click.argument("file", type=PATH)
@click.option("--replace", is_flag=True, help="Where the file contradicts the ledger, the file is right.")
@click.option("--force", is_flag=True, help="Record what the rules forbid but the table allowed.")
@click.option("--game", type=GAME, help="For a new ledger.")
@columns_option
@rows_option
@click.option("--round", "rounding", is_flag=True, help="Round scores with fractions; no winner changes.")
@encoding_option
@setting_options
@on_ledger
def import_command(
    session: Session,
    file: Path,
    replace: bool,
    force: bool,
    game: str | None,
    columns: list[ColumnChoice],
    where: list[tuple[str, str]],
    rounding: bool,
    encoding: str,
    **given: Any,
) -> None:
    """Record a season file, a results table or a filled-in workbook: all of it, or nothing.

    It starts the ledger if there is none. Otherwise it adds what is new, so the same file can
    be imported again as it grows.
    """
    request = ImportRequest(replace, force, game, Preferences(**given), encoding=encoding)
    league = League(session.path, terminal.warn)

    def attempt(chosen: list[ColumnChoice]) -> Imported:
        return import_file(file, league, request._replace(table=TableOptions(chosen, where, rounding)))

    try:
        done = settled(attempt, columns)
    except Contradiction as faults:
        raise HuddleError(
            f"{faults}\nNothing was recorded. If the file is right, import it again with --replace."
        ) from None
    except Forbidden as faults:
        raise HuddleError(
            f"{faults}\nNothing was recorded. If that is what was played, import it with --force."
        ) from None
    for note in done.notes:
        terminal.warn(f"Warning: {note}")
    if done.reply:
        session.show(done.reply)
    else:
        terminal.say(f"Everything in {file} is already on record; nothing changed.")
        if replace:
            terminal.suggest(
                "An import takes no result out. To void one, find its ID in:", session.hint("log")
            )
    if done.rearranged and file.suffix.lower() == ".xlsx":
        terminal.warn(f"Later weeks were rearranged; for a workbook that shows them: {session.hint('blank')}")
