"""A deck as a thing to hold: its piles, and the room that they take."""

from collections import Counter
from typing import NamedTuple

from huddle.render.cards.card import CardSet
from huddle.render.pdf.document import MM
from huddle.words import count

PLAY = 2 * MM  # the room to spare each way, which takes in the thickness of the walls
_SLEEVE_MARGIN, _SLEEVE_THICKNESS = 3.5 * MM, 0.2 * MM


class PackedPile(NamedTuple):
    name: str
    color: str
    cards: int


class Pack(NamedTuple):
    cards: CardSet
    stock: float  # the thickness of a card without its sleeve, in points
    sleeves: bool = False

    @property
    def footprint(self) -> tuple[float, float]:
        """The inside of something that these cards drop into."""
        _, width, height = self.cards.layout.size
        extra = PLAY + _SLEEVE_MARGIN * self.sleeves
        return round(width + extra, 1), round(height + extra, 1)

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards.cards)

    def thickness(self, cards: int) -> float:
        return round(cards * (self.stock + _SLEEVE_THICKNESS * self.sleeves), 1)

    def piles(self, color: str) -> list[PackedPile]:
        """`color` is for a pile whose back has none."""
        sizes = Counter(card.pile for card in self.cards.cards for _ in range(card.copies))
        return [
            PackedPile(
                str(back.values.get("pile", back.pile)),
                str(back.values.get("color", color)),
                sizes[back.pile],
            )
            for back in self.cards.backs_used()
        ]

    def __str__(self) -> str:
        cards = f"{count(self.copies, 'card')} of {self.cards.layout.size.measures}"
        return f"{cards}, each {self.stock / MM:.2f} mm thick{', in sleeves' * self.sleeves}"
