"""`huddle deck check`."""

from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.deck.show import summary
from huddle.commands.hints import hint, quoted
from huddle.errors import Fault, HuddleError, Place
from huddle.games.huddle.deck.cards import MANAGERS
from huddle.games.huddle.deck.checks import seats, worries
from huddle.games.huddle.deck.files import load_deck
from huddle.games.huddle.printing.cards import card_set
from huddle.render.cards.render import proofread
from huddle.words import count


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--managers", metavar="NAMES", help="Warn if the cards are too few for them: names or a count.")
def check(path: Path | None, managers: str | None) -> None:
    """Find a deck's faults, and what would spoil a game with it."""
    at_table = MANAGERS[0] if managers is None else _how_many(managers)
    source = load_deck(path)
    name = str(path or "The default deck")
    found = worries(source.deck, at_table)
    warnings = [Fault(source.places.get(about, Place(name)), text) for about, text in found]
    warnings += [*source.notes, *proofread(card_set(source))]
    for warning in sorted(warnings):
        terminal.warn(f"{warning.place}: warning: {warning.text}")

    terminal.say(f"{name} has {summary(source.deck)}.")
    if most := seats(source.deck):
        beyond = "" if most == MANAGERS[-1] else f", and too few cards for {most + 1} or more"
        terminal.say(f"That is enough for {most} managers{beyond}.")
    terminal.say(f"No faults, and {count(len(warnings), 'warning') if warnings else 'no warnings'}.")
    terminal.suggest("Print it:", hint(f"print kit --deck {quoted(path)}" if path else "print kit"))


def _how_many(typed: str) -> int:
    names = [name.strip() for name in typed.split(",") if name.strip()]
    number = int(names[0]) if len(names) == 1 and names[0].isdecimal() and len(names[0]) < 9 else len(names)
    if number not in MANAGERS:
        most = f"{MANAGERS[0]} to {MANAGERS[-1]}"
        raise HuddleError(f"A table has {most} managers; say how many, or name them as Ana,Ben,Cho.")
    return number
