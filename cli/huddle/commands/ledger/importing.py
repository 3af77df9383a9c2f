"""A season typed up after the night: a season file, a results table or a filled-in workbook."""

import contextlib
import functools
import os
from pathlib import Path
from typing import Any, NamedTuple

import click

from huddle import games
from huddle.commands import terminal
from huddle.commands.ledger.opening import journal_at, ledger_hint, ledger_option, ledger_path
from huddle.commands.ledger.recording import now, report, say_next
from huddle.commands.ledger.settings import folder_from, introduce, setting_options
from huddle.errors import HuddleError
from huddle.files.seasons.format import SeasonFormat
from huddle.files.seasons.plan import Contradiction, Forbidden, Importer, ImportPlan, Source
from huddle.files.seasons.settings import Settings
from huddle.files.seasons.sources import open_source, text_source
from huddle.games import game_named
from huddle.league.houserules import read_rules
from huddle.league.ledger import Ledger, Step
from huddle.league.parse import plain_text


class Options(NamedTuple):
    """How to import, and the settings of `ledger new`, which go before the file's own."""

    replace: bool = False
    force: bool = False
    game: str | None = None
    season: str | None = None
    weeks: int | None = None
    first_to: int | None = None
    deck: str | None = None
    rules: tuple[str, ...] = ()
    league: str | None = None


def season_format(game: str) -> SeasonFormat[Any]:
    found: SeasonFormat[Any] = game_named(game).season_format()
    return found


def load_season(file: Path) -> Ledger[Any]:
    """The ledger that a file would start, in memory only."""
    return _plan(open_source(file), None, file).ledger


def parse_season(text: str, file: Path = Path("season.yaml")) -> Ledger[Any]:
    """As `load_season`, from a season file's text. `file` is its name in messages."""
    return _plan(text_source(text, file), None, file).ledger


def import_file(file: Path, path: Path, options: Options | None = None) -> ImportPlan:
    """Record a file in the ledger at `path`, all of it or nothing. If there is none, it starts one."""
    journal = journal_at(path)
    if not os.path.lexists(path):
        plan = _plan(open_source(file), None, path, options)  # a bad file leaves not even a lock
        with journal.locked():
            if not os.path.lexists(path):
                journal.create(plan.ledger)
                return plan._replace(started=True)
    source = open_source(file)
    with journal.locked():
        plan = _plan(source, journal.read_to_write(), path, options)
        if plan.step:
            journal.append(plan.step.line)
    return plan


def _plan(
    source: Source,
    ledger: Ledger[Any] | None,
    path: Path,
    options: Options | None = None,
) -> ImportPlan:
    given = options or Options()
    game = _game(source, ledger, given.game)
    form = season_format(game)
    settings = Settings(
        league=None if given.league is None else plain_text(given.league, "league's name"),
        length=(given.season, given.weeks, given.first_to),
        rules=read_rules(form.game.settings, given.rules),
        deck=None if given.deck is None else form.named_deck(given.deck),
    )
    folder_name = functools.partial(folder_from, path)
    return Importer(
        form, game_named(game).view().describe, folder_name, now(), settings, given.replace, given.force
    ).plan(source, ledger)


def _game(source: Source, ledger: Ledger[Any] | None, asked: str | None) -> str:
    if ledger and asked not in (None, ledger.game.name):
        raise HuddleError(f"This ledger keeps {ledger.game.title}; name another with --ledger.")
    wanted, node = ledger.game.name if ledger else asked, source.game()
    named = source.reader.choice(node, "the game", tuple(games.REGISTRY))
    if node and named and wanted not in (None, named):
        source.reader.fault(node, f"This is a season of {named}, not {wanted}; it needs a ledger of its own.")
    if node:
        source.reader.check()
    return wanted or named or games.DEFAULT


def _rearranged(step: Step[Any]) -> bool:
    was = {(match.week, frozenset(match.sides)) for match in step.before.season.matches}
    coming = (match for match in step.after.season.regular_matches if not match.complete)
    return any(
        (m.week, frozenset(m.sides)) not in was for m in coming if m.week <= len(step.before.season.schedule)
    )


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Where the file contradicts the ledger, the file is right.")
@click.option("--force", is_flag=True, help="Record what the rules forbid but the table allowed.")
@click.option(
    "--game", type=click.Choice(tuple(games.REGISTRY), case_sensitive=False), help="For a new ledger."
)
@setting_options
@ledger_option
def import_command(file: Path, ledger: Path | None, **options: Any) -> None:
    """Record a season file, a results table or a filled-in workbook: all of it, or nothing.

    It starts the ledger if there is none. Otherwise it adds what is new, so the same file can
    be imported again as it grows.
    """
    path = ledger_path(ledger)
    with contextlib.suppress(OSError):
        if path.samefile(file):
            raise HuddleError(f"{file} is the ledger itself; import a season file or a results table.")
    try:
        plan = import_file(file, path, Options(**options))
    except Contradiction as differences:
        terminal.warn(str(differences))
        raise HuddleError(
            "Nothing was recorded. If the file is right, import it again with --replace."
        ) from None
    except Forbidden as faults:
        terminal.warn(str(faults))
        raise HuddleError(
            "Nothing was recorded. If that is what was played, import it with --force."
        ) from None
    if plan.started:
        introduce(path, plan.ledger)
    for note in plan.notes:
        terminal.warn(f"Warning: {note}")
    if plan.step:
        report(plan.step)
        if file.suffix.lower() == ".xlsx" and not plan.started and _rearranged(plan.step):
            terminal.warn(
                f"Later weeks were rearranged; for a workbook that shows them: {ledger_hint('blank')}"
            )
    elif plan.started:
        say_next(plan.ledger)
    else:
        terminal.say(f"Everything in {file} is already on record; nothing changed.")
