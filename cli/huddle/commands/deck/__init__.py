"""`huddle deck`: making and checking a deck of your own."""

import click

from huddle.commands.lazy import LazyGroup


@click.group(
    "deck",
    cls=LazyGroup,
    lazy={
        "new": "deck.new:new",
        "check": "deck.check:check",
        "show": "deck.show:show",
        "import": "deck.importing:import_rankings",
        "balance": "deck.balance:balance",
    },
)
def group() -> None:
    """Make, check and list a deck of your own."""
