"""`print images`."""

from typing import Any

import click

from huddle.commands import terminal
from huddle.commands.printing.cardoptions import layout_option, only_option
from huddle.commands.printing.choosing import card_set
from huddle.commands.printing.options import choice, print_options
from huddle.errors import HuddleError
from huddle.files.safe import write_file
from huddle.games.kit import OUTPUT, Job
from huddle.words import count, listed

_NEXT = {
    "png": "They are the size of the cut card at 300 dpi, without bleed.",
    "tts": (
        "In Tabletop Simulator choose Objects > Components > Custom > Deck. Give a sheet as Face and its "
        "pile's back as Back, and take Width, Height and Number from the sheet's name."
    ),
    "tgc": "Upload them to The Game Crafter as a Poker Deck, with their backs, and look over its proofs.",
    "mpc": "Upload them to MakePlayingCards as poker size, with their backs, and look over its preview.",
}


@click.command()
@print_options(idle=("backs",))
@click.option(
    "--for",
    "target",
    type=choice(*_NEXT),
    default="png",
    show_default=True,
    help="Plain pictures, Tabletop Simulator, The Game Crafter or MakePlayingCards.",
)
@layout_option
@only_option
def images(job: Job[Any], target: str, layout: str, only: tuple[str, ...]) -> None:
    """The cards as PNG files, for screens and print services."""
    from huddle.render.cards.images import SIZES, album, develop

    folder = job.folder(OUTPUT / f"images-{target}", "There is a file for each image")
    cards = card_set(job, layout, only)
    if not cards.cards:
        raise HuddleError("There are no cards in this deck.")
    made = album(cards, target, low_ink=job.low_ink)
    for warning in made.warnings:
        terminal.warn(str(warning))
    for name, data in terminal.progress(develop(made), "Making images", len(made.plates)):
        write_file(folder / name, data)

    backs = len(cards.backs_used())
    fronts = len(made.plates) - backs
    what = (
        count(fronts, "sheet")
        if target == "tts"
        else "{} of {} × {} pixels".format(count(fronts, "card"), *SIZES[target])
    )
    terminal.say(f"Wrote {what} to {folder}, and {count(backs, 'back')} to {folder / 'backs'}.")
    if target != "tts" and (
        more := [f"{card.copies} of {card.id}" for card in cards.cards if card.copies > 1]
    ):
        terminal.say(f"A card has one image, whatever its copies; the deck has {listed(more)}.")
    terminal.say(_NEXT[target])
