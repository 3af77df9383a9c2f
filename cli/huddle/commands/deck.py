"""`huddle deck`: making and checking a deck of your own."""

from pathlib import Path

import click

from huddle import limits
from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.commands.options import PATH, encoding_option
from huddle.commands.root import LazyGroup
from huddle.decks import tasks
from huddle.decks.tasks import summary, tables
from huddle.errors import Fault
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS, deck_as_data
from huddle.games.huddle.deck.checks import describe_capacity, seats
from huddle.games.huddle.deck.load import load_deck
from huddle.words import count

_deck_argument = click.argument("path", required=False, type=PATH)


@click.group(
    "deck",
    cls=LazyGroup,
    lazy={name: f"deck:{name}_command" for name in ("new", "check", "show", "import", "export", "balance")}
    | {"import": "importing:deck_command", "edit": "serve:edit_command"},
)
def group() -> None:
    """Make, check and list a deck of your own."""


@click.command("new")
@click.argument("folder", metavar="DIR", type=PATH)
def new_command(folder: Path) -> None:
    """Write a small, commented deck to edit. It prints as it is."""
    path = tasks.new_deck(folder)
    terminal.say(f"Wrote {path}: a small deck for two. Open it in a text editor and make it yours.")
    terminal.suggest("Check it:", hint(f"deck check {quoted(folder)}"))
    _suggest_printing(folder)


@click.command("check")
@_deck_argument
@click.option("--managers", metavar="NAMES", help="Warn if the cards are too few for them: names or a count.")
def check_command(path: Path | None, managers: str | None) -> None:
    """Find a deck's faults, and what would spoil a game with it."""
    deck, warnings = tasks.check_deck(path, managers)
    _warn(warnings)
    terminal.say(f"{tasks.deck_name(path)} has {summary(deck)}.")
    if seats(deck):
        terminal.say(describe_capacity(deck))
    terminal.say(f"No faults, and {count(len(warnings), 'warning') if warnings else 'no warnings'}.")
    _suggest_printing(path)


@click.command("show")
@_deck_argument
@click.option("--json", "as_json", is_flag=True, help="Every key of every card, for a script.")
def show_command(path: Path | None, as_json: bool) -> None:
    """List the cards of a deck, or of the default one, with their ids."""
    deck = load_deck(path).deck
    if as_json:
        terminal.say_json(deck_as_data(deck))
        return
    for table in tables(deck):
        terminal.show(table, "")
    terminal.say(f"{deck.name or path}: {summary(deck)}.")
    terminal.say(describe_capacity(deck))


@click.command("export")
@_deck_argument
@click.option(
    "-o", "--output", type=PATH, default="deck.xlsx", show_default=True, help="An .xlsx or .csv file."
)
@encoding_option
def export_command(path: Path | None, output: Path, encoding: str) -> None:
    """Write a deck as a workbook, or its players as CSV, to edit in a spreadsheet."""
    output, deck, notes, warnings = tasks.export_deck(path, output, encoding)
    _warn(warnings)
    held = count(len(deck.players), "player") if output.suffix.lower() == ".csv" else summary(deck)
    terminal.show(f"Wrote {output}: {held}.", *notes)
    _suggest_printing(output)


@click.command("balance")
@_deck_argument
@click.option(
    "--managers",
    type=click.IntRange(MANAGERS[0], MOST_MANAGERS),
    help="How many play.  [default: as many as the deck seats, up to 6]",
)
@click.option(
    "--seasons",
    type=click.IntRange(2, limits.BALANCE_SEASONS),
    default=50,
    show_default=True,
    help="More take longer, and give steadier figures.",
)
@click.option("--seed", type=int, default=1, show_default=True, help="Another gives other seasons.")
@click.option("--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A house rule, as flex=any.")
@click.option("--starter", is_flag=True, help="Play with only the cards of a starter kit for this table.")
@click.option("--robot", type=click.Choice(("easy", "hard")), help="Give the last seat to the robot manager.")
@click.option("--json", "as_json", is_flag=True, help="Every figure, for a script.")
def balance_command(
    path: Path | None,
    managers: int | None,
    seasons: int,
    seed: int,
    rules: tuple[str, ...],
    starter: bool,
    robot: str | None,
    as_json: bool,
) -> None:
    """Play seeded seasons with a deck, or the default one, and say what is too strong or too weak."""
    from huddle.decks.balance import balance_deck
    from huddle.games.huddle.reports import balance

    deck = load_deck(path).deck
    managers, length, found, advice = balance_deck(
        deck, managers, seasons, seed, rules, terminal.progress, starter=starter, robot=robot
    )
    if as_json:
        terminal.say_json({"managers": managers, "seed": seed, **balance.balance_data(found, advice)})
        return
    name = tasks.deck_name(path) + (f", as a starter kit of {summary(found.deck)}" if starter else "")
    terminal.say(f"{name}, over {seasons} seeded seasons for {managers} managers ({length}):")
    terminal.show("", *balance.summary(found), "")
    for table in balance.tables(found):
        terminal.show(table, "")
    terminal.say("\n- ".join(["What to change:", *advice]) if advice else "Nothing is out of line.")
    if not advice:
        _suggest_printing(path)


def _warn(warnings: list[Fault]) -> None:
    for warning in warnings:
        terminal.warn(f"{warning.place}: warning: {warning.text}")


def _suggest_printing(path: Path | None) -> None:
    terminal.suggest("Print it:", hint(f"print kit --deck {quoted(path)}" if path else "print kit"))
