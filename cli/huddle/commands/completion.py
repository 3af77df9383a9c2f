"""`huddle completion`: the script that makes a shell complete commands, managers and cards."""

import click
from click.shell_completion import get_completion_class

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
    completer = get_completion_class(shell)
    assert completer is not None
    script = completer(context.find_root().command, {}, "huddle", "_HUDDLE_COMPLETE").source()
    for old, new in _FOR_BASH.items() if shell == "bash" else ():
        script = script.replace(old, new)
    click.echo(script)
