"""`View`: the functions that a game supplies so that the terminal and browser can show its season."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

import msgspec

from huddle.league.entries import Entry
from huddle.league.ledger import Ruleset, S
from huddle.league.matches import Match
from huddle.league.stage import Stage
from huddle.reports.table import Cell, Column, Table


class Next(NamedTuple):
    """The next step of a season, and the arguments of the `ledger` command that records it."""

    text: str
    command: tuple[str, ...]
    week: Stage | None = None  # set only if the command needs --week to reach the right week


SEASON_OVER = Next("send the standings round.", ("export",))

Figures = dict[Column, Callable[[int], Cell]]  # extra columns of the standings: seat -> cell


class HeldCard(NamedTuple):
    """A player card on a roster, with the name and stars that the ledger has for it."""

    id: str
    name: str
    position: str
    team: str
    stars: int
    color: str  # of its position


class Roster(NamedTuple):
    seat: int
    name: str
    record: str
    tokens: int
    cards: Sequence[HeldCard]


class Story(NamedTuple):
    title: str
    figure: str  # a short number or word, printed large
    text: str
    seat: int  # whose story it is
    card: HeldCard | None = None
    points: Sequence[tuple[int, bool]] = ()  # (scorer's seat, is a break) for each point of a live game


class Extras(NamedTuple):
    """What a game adds to a recap."""

    columns: Figures  # the most important first
    stories: Sequence[Story | None] = ()  # the best first; None for one that does not apply
    chances: Callable[[Match], Mapping[int, str]] = lambda match: {}  # each side's chance to win
    stakes: Sequence[str] = ()  # sentences on who can clinch or go out
    notes: Sequence[str] = ()
    shared_title: Sequence[int] = ()  # the seats still tied for first after every tiebreaker
    rosters: Sequence[Roster] = ()
    details: Callable[[], Sequence[Table]] = list  # builds further tables, for the HTML outputs


class View(msgspec.Struct, Generic[S], frozen=True, kw_only=True):
    game: Ruleset[S]
    describe: Callable[[Entry, S], str]  # one entry, in a sentence without its week or full stop
    consequences: Callable[[S, S], list[str]]  # what changed between two seasons, beyond results
    next_step: Callable[[S], Next]
    standings: Callable[[S], Table]
    figures: Callable[[S, int], dict[str, Any]]  # what a seat's row of the standings adds in JSON
    sheets: Callable[[S], list[Table]] = lambda season: []  # the game's own tables in the workbook
    extras: Callable[[S, Sequence[Match]], Extras] = lambda season, matches: Extras({})
    colors: tuple[str, str] = ("#0F1A2B", "#FFC629")  # a dark background colour, and a light accent
