"""`huddle print`: everything that goes on paper."""

import click

from huddle.commands.lazy import LazyGroup


@click.group(
    "print",
    cls=LazyGroup,
    lazy={
        "kit": "printing.kit:kit",
        "players": "printing.cards:players",
        "news": "printing.cards:news",
        "cards": "printing.cards:cards",
        "scoresheets": "printing.pieces:scoresheets",
        "schedule": "printing.pieces:schedule",
        "boards": "printing.pieces:boards",
        "tokens": "printing.pieces:tokens",
        "labels": "printing.pieces:labels",
        "aids": "printing.pieces:aids",
        "rulebook": "printing.pieces:rulebook",
        "week": "football.paper:week_command",
        "recap": "football.paper:recap_command",
        "roles": "printing.cards:roles",
        "guide": "printing.pieces:guide",
        "field": "printing.pieces:field",
        "markers": "printing.pieces:markers",
        "calibration": "printing.cards:calibration",
        "images": "printing.images:images",
    },
)
def group() -> None:
    """Make the PDFs of a game: the whole kit, or one piece."""
