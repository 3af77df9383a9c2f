"""What a game adds to the things that are sent round: its colours, its rosters and how it ranks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from huddle.reports.table import Table

# The tiebreakers that a workbook can work out for itself. "Among" is among those still level,
# and "common" against the opponents that they all met.
Step = Literal[
    "points for",
    "point difference",
    "wins among",
    "fewest forfeits",
    "difference among",
    "difference common",
    "average among",
    "average common",
]


class Ranking(NamedTuple):
    """How those level on record are put in order, and what a loss pays."""

    steps: tuple[Step, ...]
    restarting: bool = False  # those still level after a step that split them begin again at the first
    at_the_cut: Literal["bench", "three-way", "points"] = "points"
    consolation: int | None = None  # in a game with tokens
    target: int = 0  # the points that end a game, where some do


class Held(NamedTuple):
    """A card on a roster."""

    position: str
    name: str
    team: str
    stars: int


class Squad(NamedTuple):
    """What one side holds now."""

    name: str
    record: str
    tokens: int
    cards: Sequence[Held]


class Outlook(NamedTuple):
    """For a game whose chances can be worked out."""

    chances: Mapping[int, float] = {}  # to win the current week's game, by seat
    odds: Sequence[str | Table] = ()
    luck: Sequence[str | Table] = ()


class Showcase(NamedTuple):
    dark: str = "#0F1A2B"  # under white text
    accent: str = "#FFC629"  # under dark text
    places: int = 0  # in the season's last games; with 1, only those level at the top play a final
    ranking: Ranking | None = None
    squads: Sequence[Squad] = ()
    squad_notes: Sequence[str] = ()
    token_notes: Sequence[str] = ()  # to be shown wherever the balances are
    position_colors: Mapping[str, str] = {}
    outlook: Callable[[], Outlook] = Outlook
