"""What a game adds to season files and results tables."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic

import msgspec

from huddle.files.seasons.reading import Keys, Reading
from huddle.files.yamlnodes import Node
from huddle.league.comparison import Matching
from huddle.league.entries import Cancel, Entry, Postpone, Score
from huddle.league.ledger import Ruleset, S
from huddle.league.stage import Stage

DeckCopy = tuple[dict[str, Any], Path | None]  # the game's data as a journal keeps it, and its own path
PUT_OFF = {"postponed": Postpone, "cancelled": Cancel}  # a week's keys, which name one side of each game
Data = dict[str, Any]  # keys of a season file, as plain values


class OwnKeys(Generic[S]):
    """Reads a game's own keys in one season file. This one is for a game that has none."""

    def __init__(self, reading: Reading[S]) -> None:
        self.reading = reading

    def opening(self, keys: Keys) -> None:
        """What comes before week 1, from the top level of the file."""

    def week(self, week: Stage, keys: Keys) -> None:
        """What comes in a week before its scores."""

    def score(self, week: Stage, seat: int, node: Node) -> Score | None:
        points = self.reading.points(node, "a score")
        return None if points is None else Score(week=week, manager=seat, points=points)


class SeasonFormat(msgspec.Struct, Generic[S], frozen=True, kw_only=True):
    game: Ruleset[S]
    named_deck: Callable[[str | None], DeckCopy]  # as `Game.deck`
    inline_deck: Callable[[Node], dict[str, Any]]  # `deck:` written out; may raise BadFile
    dump_deck: Callable[[dict[str, Any]], Any]  # what `deck:` holds in a dump
    # A season's decks, each with the week from which it holds.
    decks: Callable[[S], list[tuple[Stage, dict[str, Any]]]] = lambda season: [(Stage(1), season.setup.deck)]
    keys: tuple[str, ...] = ()  # its own, at the top level
    week_keys: tuple[str, ...] = ()
    reader: Callable[[Reading[S]], OwnKeys[S]] = OwnKeys
    matching: Matching = Matching()
    dump_opening: Callable[[S], Data] = lambda season: {}
    dump_week: Callable[[S, Stage, Sequence[Entry]], Data] = lambda season, week, entries: {}
    itemized: tuple[type[Entry], ...] = ()  # kinds that `dump_week` marks as forced one by one
    # The entries that give seats these token balances, in a season whose moves are not known.
    balancing: Callable[[S, Mapping[int, int]], Sequence[Entry]] = lambda season, wanted: ()
    parts: Mapping[str, tuple[str, ...]] = {}  # a table's columns that add up to a score, with other headings
