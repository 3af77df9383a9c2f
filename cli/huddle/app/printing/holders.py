"""What is folded to fit a deck's cards: the tuck box and the tray."""

from collections.abc import Callable
from typing import Any, NamedTuple

from huddle.app.printing.cards import CardOptions, select_cards
from huddle.errors import HuddleError
from huddle.games.kit import Job, Printout
from huddle.render.cards.card import CardSet
from huddle.render.paper.holders import Pack, render_box, render_tray
from huddle.render.paper.style import Style
from huddle.render.pdf.document import Document


class Container(NamedTuple):
    title: str
    advice: str
    render: Callable[[Pack, Style], Document]


HOLDERS = {
    "box": Container("Tuck box", "Optional. Cut, fold and glue, to keep the cards in.", render_box),
    "tray": Container("Card tray", "Optional. Cut, fold and glue a well for each pile.", render_tray),
}


def draw_holder(job: Job[Any], name: str, options: CardOptions) -> Printout:
    """The `box` or the `tray`. Its title says which cards it fits."""
    if name not in job.kit.holders:
        raise HuddleError(
            f"{job.kit.game.title} has no {name} to print, since its cards make no piles to draw from."
        )
    cards = select_cards(job, options.layout, options.only)
    if not cards.cards:
        raise HuddleError(f"There are no cards in this deck to make a {name} for.")
    return Printout(name, *render_holder(job, name, cards, options), f"It fits {_pack(cards, options)}.")


def render_holder(job: Job[Any], name: str, cards: CardSet, options: CardOptions) -> Document:
    return HOLDERS[name].render(_pack(cards, options), job.style)


def _pack(cards: CardSet, options: CardOptions) -> Pack:
    """A folded card is two sheets and their glue."""
    return Pack(cards, options.stock * (2.15 if options.backs == "fold" else 1), options.sleeves)
