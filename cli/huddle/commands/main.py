"""The `huddle` command."""

import atexit
import gc
import sys

import click

from huddle.commands import terminal
from huddle.commands.hints import program
from huddle.commands.lazy import LazyGroup
from huddle.errors import HuddleError


@click.group(
    cls=LazyGroup,
    lazy={
        "demo": "demo:demo",
        "print": "printing:group",
        "deck": "deck:group",
        "ledger": "ledger:group",
        "completion": "completion:completion",
    },
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="huddle-kit", message="huddle %(version)s")
def huddle() -> None:
    """Print the dice games Huddle and Huck + Monster, and keep their seasons."""


def main(args: list[str] | None = None) -> None:
    terminal.prepare()
    try:
        huddle.main(args, prog_name=program(), complete_var="_HUDDLE_COMPLETE", windows_expand_args=False)
    except HuddleError as error:
        terminal.warn(str(error))
        sys.exit(1)
    except OSError as error:
        from huddle.files.safe import why

        terminal.warn(f"Could not use {error.filename or 'a file'}: {why(error)}.")
        sys.exit(1)


def start() -> None:
    """`main` in a process of its own, where the collector's last sweep would take a sixth of a short run."""
    atexit.register(gc.freeze)
    main()
