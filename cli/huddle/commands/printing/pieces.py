"""The commands that print one piece of a game's kit."""

from typing import Any

import click

from huddle.commands.printing.options import print_options, save
from huddle.games.kit import Job


def _piece_command(name: str, about: str) -> click.Command:
    @click.command(name, help=about)
    @print_options(idle=("backs", "only", "starter"))
    def command(job: Job[Any]) -> None:
        save(job, name, *job.kit.piece(name).render(job))

    return command


scoresheets = _piece_command("scoresheets", "A score sheet for each manager.")
schedule = _piece_command("schedule", "Who meets whom, with room for results and standings.")
boards = _piece_command("boards", "A board for each manager, to lay the cards on.")
tokens = _piece_command("tokens", "Enough tokens for the table and the season.")
labels = _piece_command("labels", "Labels that stand behind the piles.")
aids = _piece_command("aids", "Reminders for the table, with the house rules in force.")
rulebook = _piece_command("rulebook", "The rules, from which a new table can play.")
guide = _piece_command("guide", "Huck + Monster: the quick guide.")
field = _piece_command("field", "Huck + Monster: the field, in tiles to join.")
markers = _piece_command("markers", "Huck + Monster: markers for both teams and the disc.")
