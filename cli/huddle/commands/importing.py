"""`ledger import` and `deck import`. Options answer an import's questions, and a prompt asks the rest."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from huddle.app.league import League, view_of
from huddle.commands import terminal
from huddle.commands.hints import Arguments, hint, quoted, with_answers
from huddle.commands.ledger.recording import setting_options
from huddle.commands.options import GAME, PATH, encoding_option
from huddle.commands.session import Session, on_ledger
from huddle.files.columns import Answers, ReadLog

T = TypeVar("T")
Command = Callable[..., None]

_ASSUMPTIONS = """schedule missing-to-come missing-cancelled own-seeding day-first month-first names-across
    same both scores-only add-up first-row own-teams decimal-point decimal-comma"""


def _pair_option(name: str, metavar: str, text: str) -> Callable[[Command], Command]:
    def checked(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
        if wrong := [each for each in typed if "=" not in each]:
            raise click.BadParameter(f"write {metavar}, not '{wrong[0]}'.")
        return typed

    return click.option(name, metavar=metavar, help=text, multiple=True, callback=checked)


def _table_options(command: Command) -> Command:
    offered, assume = click.Choice(_ASSUMPTIONS.split()), "An answer that a question offers."
    options = [
        _pair_option("--column", "ROLE=HEADING", "Say what a column holds; ignore=HEADING leaves it unread."),
        _pair_option("--where", "HEADING=VALUE", "Read only such rows, as season=2029 or type!=playoff."),
        _pair_option("--read", "KIND:TEXT=MEANING", "Say what a cell means, as name:Bob=Robert."),
        click.option("--sheet", multiple=True, metavar="NAME", help="The sheet to read; repeat for more."),
        click.option("--assume", multiple=True, type=offered, metavar="WHAT", help=assume),
        encoding_option,
        click.option("--preview", is_flag=True, help="Show the reading and its result, and write nothing."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _run_with_questions(given: dict[str, Any], attempt: Callable[[Answers, ReadLog], T]) -> T:
    """Run `attempt` until its questions are answered, print how the file was read, and return its result.

    Each option that was given is an answer. A flag's value is empty.
    """
    typed = [
        ("rule" if option == "rules" else option, "" if each is True else str(each))
        for option, value in given.items()
        for each in (value if isinstance(value, tuple) else [value])
        if each is not None and each is not False
    ]

    def once(more: Arguments) -> T:
        result = attempt(Answers([*typed, *more]), read_log := ReadLog())
        terminal.show(*read_log.sentences())
        return result

    return with_answers(once)


@click.command("import")
@click.argument("file", type=PATH)
@click.option("--replace", is_flag=True, help="Where the file contradicts the ledger, the file is right.")
@click.option("--force", is_flag=True, help="Record what the rules forbid but the table allowed.")
@click.option("--game", type=GAME, help="For a new ledger.")
@_table_options
@click.option("--yes", is_flag=True, help="Columns that are not known stay unread.")
@click.option("--round", is_flag=True, help="Round scores with fractions; no winner changes.")
@setting_options
@on_ledger
def ledger_command(session: Session, file: Path, preview: bool, **given: Any) -> None:
    """Record a season file, a results table or a filled-in workbook: all of it, or nothing.

    It starts the ledger if there is none. Otherwise it adds what is new, so the same file can
    be imported again as it grows. What is not certain, it asks, and the ledger remembers the answers.
    """
    from huddle.app.importing import import_file

    league = League(session.path, terminal.warn)
    done = _run_with_questions(given, lambda said, log: import_file(file, league, said, log, preview))
    for warning in done.warnings:
        terminal.warn(f"Warning: {warning}")
    terminal.show("", view_of(done.after).standings(done.after.season), "")
    if preview:
        terminal.say("This is a preview; nothing was recorded.")
    elif done.reply:
        session.show(done.reply)
    else:
        terminal.say(f"Everything in {file} is already on record; nothing changed.")
        if given["replace"]:
            terminal.suggest("An import takes nothing out. To void an entry, see:", session.hint("log"))


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@click.option("-o", "--output", type=PATH, default="deck.yaml", show_default=True, help="The deck to write.")
@click.option("--by", type=click.Choice(["rank", "points", "rows"], False), help="What to deal stars by.")
@click.option("--position", metavar="QB", help="Of the players in a file that does not say.")
@click.option("--teams", metavar="MIA,CHI|all", help="Whom to keep.  [default: the best 20]")
@_table_options
def deck_command(files: tuple[Path, ...], output: Path, preview: bool, **given: Any) -> None:
    """Turn fantasy rankings, projections or statistics (CSV, JSON or a workbook) into a deck to edit."""
    from huddle.decks.tasks import summary
    from huddle.games.huddle.deck.rankings import deck_from_rankings, save_deck

    deck = _run_with_questions(
        given, lambda said, log: deck_from_rankings(files, said, log, terminal.progress)
    )
    if preview:
        terminal.say(f"Nothing was written. It would have {summary(deck)}.")
        return
    save_deck(deck, output)
    terminal.say(f"Wrote {output}: {summary(deck)}.")
    terminal.suggest("Print it:", hint(f"print kit --deck {quoted(output)}"))
