"""What a game offers to the application layer. The type checker holds each game to it."""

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
    """What managers may take into the next season. Each function is given a season first."""

    offered: Callable[[Any], dict[int, list[Keeper]]]  # by seat
    table: "Callable[[Any], Table]"
    # The new season's first entries, from the cards that each seat keeps and each seat's new number.
    carried_over: Callable[[Any, Mapping[int, Sequence[str]], Mapping[int, int]], Iterable[Entry]]


class Game(Protocol[S]):
    """The parts behind methods are imported on first use, which keeps start-up short."""

    rules: Ruleset[S]
    usual_deck: str  # what a new league is told when no deck was named

    def view(self) -> "View[S]": ...

    def deck(self, named: str | None) -> "DeckCopy":
        """The game's data from a path, `none` or `default`, as a ledger keeps it, with that path."""

    def night(self) -> "Night[S]": ...

    def season_format(self) -> "SeasonFormat[S]": ...

    def keepers(self) -> Keepers | None: ...

    def kit(self) -> "type[Job]": ...
