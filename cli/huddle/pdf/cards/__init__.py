"""Cards: a layout and each card's values give PDF operators, which go on sheets or become images.

Only `football` knows a game. Another game builds its own `CardSet`, with a layout and drawings to match.
"""

from typing import TYPE_CHECKING

from huddle.errors import Fault

if TYPE_CHECKING:
    from huddle.files.deck import DeckSource


def check_cards(source: "DeckSource") -> list[Fault]:
    """Raise BadFile for all that would keep a deck's cards from printing, and return the warnings."""
    from huddle.pdf.cards.football import card_set
    from huddle.pdf.cards.render import proofread

    return proofread(card_set(source))
