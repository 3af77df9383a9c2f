"""The interface between a game and the application layer. The type checker enforces it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from huddle.league.entries import Entry
from huddle.league.ledger import Ruleset, S

if TYPE_CHECKING:
    from huddle.files.seasons.reading import SeasonFormat
    from huddle.files.seasons.settings import DeckCopy
    from huddle.games.kit import Job
    from huddle.games.night import Night
    from huddle.reports.table import Table
    from huddle.reports.view import View


class Keeper(NamedTuple):
    card: str
    label: str
    price: int


class Keepers(NamedTuple):
    """A game's functions for keeping cards into the next season. Each takes the old season first."""

    offered: Callable[[Any], dict[int, list[Keeper]]]  # by seat
    table: "Callable[[Any], Table]"
    # The new season's first entries, from the cards that each seat keeps and each seat's new number.
    carried_over: Callable[[Any, Mapping[int, Sequence[str]], Mapping[int, int]], Iterable[Entry]]


class Game(Protocol[S]):
    """One game. Its methods import their parts on first use, which keeps start-up short."""

    rules: Ruleset[S]
    usual_deck: str  # the message shown when a league starts without naming a deck

    def view(self) -> "View[S]": ...

    def deck(self, named: str | None) -> "DeckCopy":
        """Load the deck `named` (a path, `none` or `default`). Return it as plain data, with its path."""

    def night(self) -> "Night[S]": ...

    def season_format(self) -> "SeasonFormat[S]": ...

    def keepers(self) -> Keepers | None: ...

    def kit(self) -> "type[Job]": ...
