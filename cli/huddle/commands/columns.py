"""The options that settle how a table is read, and the questions that do so at a terminal."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from huddle.commands import terminal
from huddle.files.columns import IGNORE, NONE, ColumnChoice, UnclearColumns, column_option

T = TypeVar("T")


def pairs(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[tuple[str, str]]:
    """The values of an option that takes `KEY=VALUE`."""
    if wrong := [text for text in typed if "=" not in text]:
        raise click.BadParameter(f"write {option.metavar}, not '{wrong[0]}'.")
    return [(key.strip(), value.strip()) for key, _, value in (text.partition("=") for text in typed)]


columns_option = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="ROLE=HEADING",
    callback=pairs,
    help="Say what a column holds, by its heading or its letter; ignore=HEADING leaves it unread.",
)
rows_option = click.option(
    "--where",
    multiple=True,
    metavar="HEADING=VALUE",
    callback=pairs,
    help="Read only such rows, as season=2029 or type!=playoff.",
)
encoding_option = click.option(
    "--encoding",
    default="",
    metavar="NAME",
    help="Of a file that is not UTF-8, as mac-roman or windows-1250.",
)


def settled(attempt: Callable[[list[ColumnChoice]], T], columns: Sequence[ColumnChoice]) -> T:
    """The result of `attempt(columns)`. At a terminal, an unclear column is asked about."""
    choices = list(columns)
    while True:
        try:
            return attempt(choices)
        except UnclearColumns as unclear:
            if not (unclear.choices and sys.stdin is not None and sys.stdin.isatty()):
                raise
            if not (answer := _asked(unclear)):
                raise
            choices.append(answer)
            terminal.say(f"Next time, {column_option(*answer)} says so.\n")


def _asked(unclear: UnclearColumns) -> ColumnChoice | None:
    terminal.say(f"{unclear.reading.place}: {unclear.reason}\n{unclear.listing()}\nWhich is right?")
    names = {column.label: str(column) for column in unclear.reading.columns}
    answers = {str(number): choice for number, choice in enumerate(unclear.choices, 1)}
    for number, (role, label) in answers.items():
        name = names.get(label, label)
        said = f"Leave {name} unread" if role == IGNORE else f"Read {name} as {role}"
        terminal.say(f"  {number}. {f'No column holds the {role}' if label == NONE else said}")
    while True:
        try:
            typed = terminal.ask("Its number, or ROLE=HEADING; Enter stops")
        except EOFError:
            return None
        role, equals, label = typed.partition("=")
        if not typed or equals or typed in answers:
            return (role.strip(), label.strip(' "')) if equals else answers.get(typed)
