"""Which cards a print command is asked for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from huddle.games.kit import Job
from huddle.names import find

if TYPE_CHECKING:
    from huddle.render.cards.card import Card, CardSet


def card_set(job: Job[Any], layout: str, only: Sequence[str]) -> "CardSet":
    """Those that --only names, or else those that --starter needs, or else all."""
    every = job.kit.cards(job, layout)
    if only:
        wanted = {card_id for typed in only for card_id in _named(typed, every.cards)}
        return every._replace(cards=[card for card in every.cards if card.id in wanted])
    if job.starter:
        piles = [pile.needed(job, of_face(every, pile.face).cards) for pile in job.kit.piles]
        return every._replace(cards=[card for pile in piles for card in pile])
    return every


def of_face(every: "CardSet", face: str) -> "CardSet":
    return every._replace(cards=[card for card in every.cards if face in ("", card.face)])


def _named(typed: str, among: Sequence["Card"]) -> list[str]:
    """The ids of a whole pile or team, or else of one card."""
    wanted = typed.casefold()
    if all(card.id.casefold() != wanted for card in among):
        group = [card.id for card in among if wanted in map(str.casefold, (card.pile, *card.groups))]
        if group:
            return group
    return [find(typed, {card.id: (card.id, card.name) for card in among}, "card")]
