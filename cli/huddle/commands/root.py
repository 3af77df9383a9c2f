"""The `huddle` command, and the exit status that each way of ending gives."""

from collections import UserDict
from importlib import import_module
from typing import Any

import click

from huddle.commands import terminal
from huddle.commands.hints import program, show_error
from huddle.errors import HuddleError


class _LazyCommands(UserDict[str, Any]):
    """A mapping that stores commands as `module:attribute`, and imports each when it is looked up."""

    def __getitem__(self, name: str) -> Any:
        module, attribute = self.data[name].split(":")
        return getattr(import_module(f"huddle.commands.{module}"), attribute)


class LazyGroup(click.Group):
    """A group that imports a command only when it runs, since start-up time is most of a command's time."""

    def __init__(
        self, *args: Any, lazy: dict[str, str], headings: dict[str, str] | None = None, **kwargs: Any
    ) -> None:
        """`headings` maps a command's name to the heading that starts a section of the help there."""
        super().__init__(*args, **kwargs)
        self.lazy, self.headings, self.commands = lazy, headings or {}, _LazyCommands(lazy)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.lazy)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands in sections, each with its whole first sentence, which click would cut."""
        sections: dict[str, list[tuple[str, str]]] = {}
        heading = "Commands"
        for name, command in self.commands.items():
            heading = self.headings.get(name, heading)
            sections.setdefault(heading, []).append((name, command.get_short_help_str(limit=200)))
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows)


@click.group(
    cls=LazyGroup,
    lazy={
        "demo": "demo:demo",
        "print": "printing:group",
        "deck": "deck:group",
        "ledger": "ledger:group",
        "serve": "serve:serve",
        "completion": "completion:completion",
    },
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="huddle-kit", message="huddle %(version)s")
def huddle() -> None:
    """Print the dice games Huddle and Huck + Monster, and keep their seasons."""


def run(args: list[str] | None) -> int:
    """Run the command line `args` (None for `sys.argv`), print any error, and return the exit status."""
    terminal.prepare()
    try:
        status = huddle.main(
            args, program(), "_HUDDLE_COMPLETE", standalone_mode=False, windows_expand_args=False
        )
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except click.Abort as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            raise KeyboardInterrupt from None
        problem = "The input ended before an answer."
    except HuddleError as error:
        show_error(error)
        return 1
    except MemoryError:
        problem = "There is not enough memory for that; a file may be far larger than it should be."
    except OSError as error:
        from huddle.files.safe import os_error_cause

        problem = f"Could not use {error.filename or 'a file'}: {os_error_cause(error)}."
    else:
        return status if isinstance(status, int) else 0
    terminal.warn(problem)
    return 1
