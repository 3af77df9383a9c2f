"""The look that all of a game's paper shares."""

from typing import NamedTuple

from huddle.pdf.fonts import Fonts

INK = "#0F1A2B"
SOFT = "#5A6575"  # second-rank text
RULE = "#A9B1BC"
WASH = "#EEF1F4"
WHITE = "#FFFFFF"


class Style(NamedTuple):
    brand: str  # the game's name
    color: str  # dark enough for white text
    accent: str  # light enough for dark text
    fonts: Fonts
    paper: str = "letter"
    low_ink: bool = False
    league: str = ""

    def with_league(self, *parts: str) -> str:
        return " · ".join(filter(None, (self.league, *parts)))


class Type(NamedTuple):
    """How a piece of text is set. The size is the largest; text shrinks to fit its box."""

    role: str
    size: float
    color: str = INK

    def colored(self, color: str) -> "Type":
        return self._replace(color=color)


SMALL = Type("text", 8, SOFT)
HEADING = Type("label", 9)
NAME = Type("label", 12)


def channels(color: str) -> list[int]:
    return list(bytes.fromhex(color[1:]))


def paler(color: str, strength: float = 0.12) -> str:
    """A colour thinned with white."""
    return "#" + bytes(round(255 - (255 - value) * strength) for value in channels(color)).hex()
