"""`huddle completion`: the script that makes a shell complete commands, managers and cards."""

import click
from click.shell_completion import get_completion_class

# A word that ends in `=` is only half an argument, so bash must not put a space after it.
_KEEP_TYPING = ("    return 0\n", "    [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace\n    return 0\n")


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
    completer = get_completion_class(shell)
    assert completer is not None
    script = completer(context.find_root().command, {}, "huddle", "_HUDDLE_COMPLETE").source()
    click.echo(script.replace(*_KEEP_TYPING) if shell == "bash" else script)
