"""What the front ends need to know about a game in order to show its season."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

import msgspec

from huddle.league.entries import Entry
from huddle.league.ledger import Ledger, Ruleset, S
from huddle.league.stage import Stage
from huddle.reports.table import Table

if TYPE_CHECKING:
    from huddle.reports.showcase import Showcase


class Next(NamedTuple):
    """What comes next, and the arguments of the `ledger` command that records it."""

    text: str
    command: tuple[str, ...]
    week: Stage | None = None  # to be named, where the command would otherwise mean another


SEASON_OVER = Next("send the standings round.", ("export",))


class View(msgspec.Struct, Generic[S], frozen=True, kw_only=True):
    game: Ruleset[S]
    describe: Callable[[Entry, S], str]  # one entry, in a sentence without its week or full stop
    consequences: Callable[[S, S], list[str]]  # what a line changed, beyond results and the champion
    next_step: Callable[[S], Next]
    standings: Callable[[S], Table]
    figures: Callable[[S, int], dict[str, Any]]  # what a seat's row of the standings adds in JSON
    sheets: Callable[[Ledger[S]], list[Table]]  # the workbook, the standings first
    showcase: Callable[[S], "Showcase"] | None = None  # without it, exports are plain
