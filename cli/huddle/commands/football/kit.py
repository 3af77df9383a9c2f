"""Huddle's printed matter."""

from typing import TYPE_CHECKING

from huddle.commands.printing.job import Job, Kit
from huddle.football import formats
from huddle.football.rules import SETTINGS

if TYPE_CHECKING:
    from huddle.files.deck import DeckSource


def _load(job: Job["DeckSource"]) -> "DeckSource":
    from huddle.files.deck import load_deck

    return load_deck(job.deck_path)


KIT: Kit["DeckSource"] = Kit(
    title="Huddle",
    side="manager",
    usual_sides=formats.MANAGERS[-1],
    settings=SETTINGS,
    length=formats.season_length,
    schedule=formats.schedule,
    load=_load,
    pieces=(),
    bring=lambda job: (),
)
