"""The colours and type of a game's printed pieces."""

from functools import cache
from typing import NamedTuple

from huddle.render.pdf.fonts import Fonts
from huddle.render.pdf.graphics import from_hex, mix, operands

INK = "#0F1A2B"
SOFT = "#5A6575"  # secondary text
RULE = "#A9B1BC"  # ruled lines
WASH = "#EEF1F4"  # pale backgrounds
WHITE = "#FFFFFF"
GOLD = "#FFC629"


class Style(NamedTuple):
    brand: str  # the game's name
    color: str  # dark enough for white text
    accent: str  # light enough for dark text
    fonts: Fonts
    paper: str = "letter"
    low_ink: bool = False
    league: str = ""
    for_picture: bool = False  # the pages will be rendered, and their PDF thrown away

    def with_league(self, *parts: str) -> str:
        return " · ".join(filter(None, (self.league, *parts)))


class Type(NamedTuple):
    """How a piece of text is set. The size is the largest; text shrinks to fit its box."""

    role: str  # which font: one of `fonts.ROLES`
    size: float
    color: str = INK

    def colored(self, color: str) -> "Type":
        return self._replace(color=color)


SMALL = Type("text", 8, SOFT)
HEADING = Type("label", 9)
NAME = Type("label", 12)


@cache
def rgb(color: str) -> str:
    """A colour as PDF operands."""
    return operands(from_hex(color))


def paler(color: str, strength: float = 0.12) -> str:
    """Mix a colour with white. A `strength` of 0 gives white, and 1 the colour itself."""
    thinned = mix(from_hex(WHITE), from_hex(color), strength)
    return "#" + bytes(round(channel * 255) for channel in thinned).hex()
