"""`huddle print`: everything that goes on paper."""

import click

from huddle.commands.root import LazyGroup

_COMMANDS = (
    "kit players news cards scoresheets schedule boards tokens labels aids rulebook week recap certificate "
    "auction robot box tray fieldbox roles guide field markers calibration images"
)


@click.group("print", cls=LazyGroup, lazy={name: f"printing.documents:{name}" for name in _COMMANDS.split()})
def group() -> None:
    """Make the PDFs of a game: the whole kit, or one piece."""
