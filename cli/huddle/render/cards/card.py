"""The cards that a game hands in to be printed."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from huddle.errors import Place
from huddle.render.pdf.fonts import Fonts

if TYPE_CHECKING:
    from huddle.render.cards.layout import Layout


class DrawingGroup(NamedTuple):
    """Drawings put together and coloured for one card, such as the parts of an athlete."""

    placing: str  # the PDF transform that positions the group in its composition
    pieces: Sequence[tuple[str, Sequence[str]]]  # back to front: a PDF transform, and its drawings' names
    edge: Sequence[tuple[str, str]]  # (transform, drawing) pairs; each one's first shape gets a halo
    colors: Mapping[str, str]  # colour swaps; groups that share a drawing must swap the same names
    picture: str = ""  # the name in `pieces` that is a picture field of the card; its y runs upwards


class Composition(NamedTuple):
    size: tuple[float, float]
    groups: Sequence[DrawingGroup]


class Card(NamedTuple):
    """One side of a card: a face of the layout, and the values that its boxes show."""

    id: str
    face: str
    values: Mapping[str, str | int]
    pile: str = ""  # which back it gets
    name: str = ""
    copies: int = 1
    place: Place = Place("")  # the file and line that define it
    origins: Mapping[str, Place] = MappingProxyType({})  # the places of fields defined elsewhere
    groups: tuple[str, ...] = ()  # other names that select it, such as its team
    figure: Callable[[], Composition] | None = None  # builds the drawing that its field `art` names

    def __str__(self) -> str:
        return f"card {self.id}"


class CardSet(NamedTuple):
    """Cards with their layout, fonts and files."""

    title: str
    cards: Sequence[Card]
    backs: Mapping[str, Card]  # by pile
    layout: "Layout"
    fonts: Fonts
    template: Callable[[str], Path]  # the file for a name such as art/news.yaml
    picture: Callable[[str], Path]  # the file for a picture that a card or the layout names
    deck: Path | None = None  # the user's deck file or folder; None for the game's own cards

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)

    def of_face(self, face: str) -> "CardSet":
        """Keep only the cards of `face`, or all of them if it is empty."""
        return self._replace(cards=[card for card in self.cards if face in ("", card.face)])

    def backs_used(self) -> list[Card]:
        piles = {card.pile for card in self.cards}
        return [back for pile, back in self.backs.items() if pile in piles]
