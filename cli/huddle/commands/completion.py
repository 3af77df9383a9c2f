"""Shell completion: the script for each shell, and completions from the ledger, such as names."""

import contextlib
from collections.abc import Callable, Iterable
from typing import Any

import click

from huddle.commands.session import session_of
from huddle.errors import HuddleError

Completions = Callable[[Any], Iterable[str]]  # takes a season, and returns the words to offer

# What click's script for bash lacks: a name must reach the command line as text, whatever it holds, and
# a word that ends in `=` is only half an argument, so no space may follow it.
_FOR_BASH = {
    "for completion in $response; do": "while read -r completion; do",
    "read type value": "read -r type value",
    "COMPREPLY+=($value)": 'COMPREPLY+=("$(printf %q "$value")")',
    "    done\n": '    done <<< "$response"\n    [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace\n',
}


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Write the script for shell completion.

    \b
    bash, in ~/.bashrc:  eval "$(huddle completion bash)"
    zsh, in ~/.zshrc:    eval "$(huddle completion zsh)"
    fish:                huddle completion fish | source
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    script = completer(context.find_root().command, {}, "huddle", "_HUDDLE_COMPLETE").source()
    if shell == "bash":
        for old, new in _FOR_BASH.items():
            script = script.replace(old, new)
    click.echo(script)


def managers(season: Any) -> Iterable[str]:
    return list(season.names.values())


def with_value(source: Completions) -> Completions:
    """Wrap a source so that each word ends in `=`, as for `Ana=12`."""
    return lambda season: (f"{word}=" for word in source(season))


def completing(*sources: Completions) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Make a click completion callback from `sources`. It also completes after an `=` or a `,`."""

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        head = typed[: max(typed.rfind("="), typed.rfind(",")) + 1]
        begun = typed.removeprefix(head).casefold()
        with contextlib.suppress(HuddleError):
            season = session_of(context).open().read().season
            words = (word for source in sources for word in source(season))
            return [head + w for w in words if w.casefold().startswith(begun) and not (head and w[-1] == "=")]
        return []

    return complete


def many(
    name: str, metavar: str | None, *sources: Completions, required: bool = True
) -> Callable[[Any], Any]:
    """Declare an argument that takes several words, completed from `sources`."""
    return click.argument(
        name, nargs=-1, required=required, metavar=metavar, shell_complete=completing(*sources)
    )
