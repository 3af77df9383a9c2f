"""Reading a season from any kind of file: the entries and faults so far, and what each game adds."""

import contextlib
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.seasons.settings import DeckCopy
from huddle.files.yamlnodes import Node, Reader, YamlList, YamlMap, is_nothing
from huddle.league.comparison import Matching
from huddle.league.entries import Cancel, Entry, Handover, Join, Postpone, Rename, Score, owners
from huddle.league.importing import FileEntry
from huddle.league.ledger import Ledger, Ruleset, S
from huddle.league.stage import Stage
from huddle.names import fold, nearest, tidy
from huddle.words import listed, shortened

Keys = dict[str, Node]

MARKS = ("force", "conflict")  # the keys that let an entry stand against the rules


@contextlib.contextmanager
def faults_at(reader: Reader, where: Node | Place) -> Iterator[None]:
    """Give a place in the file to what the commands' own checks refuse, and go on."""
    try:
        yield
    except BadFile as error:
        if error.faults[0] in reader.faults:  # the reader itself has given up
            raise
        reader.faults += error.faults
        if len(reader.faults) >= limits.FAULTS:
            reader.check()
    except HuddleError as error:
        reader.fault(where, str(error))


class Names:
    """Seats by whole name in any case. A name from before a rename or a handover still counts."""

    def __init__(self, ledger: Ledger[S]) -> None:
        self.side, self.now = ledger.game.side, ledger.season.names
        renames = [
            (entry.manager, entry.name)
            for entry in ledger.season.entries
            if isinstance(entry, Join | Handover | Rename)
        ]
        ever = [*enumerate(ledger.setup.managers, 1), *renames, *self.now.items()]
        self._seats = {name.casefold(): seat for seat, name in ever}

    def get(self, text: str) -> int | None:
        if seat := self._seats.get(tidy(text).casefold()):
            return seat
        unaccented = [seat for seat, name in self.now.items() if fold(name) == fold(text)]
        return unaccented[0] if len(unaccented) == 1 else None

    def seat(self, text: str) -> int:
        if seat := self.get(text):
            return seat
        close = nearest(text, self.now.values())
        remedy = f"did you mean {close}?" if close else f"they are {listed(self.now.values())}."
        if (run_on := re.fullmatch(r"(.+):([^\s:]+)", text)) and self.get(run_on[1]):
            remedy = f"put a space after the colon, as in {run_on[1]}: {run_on[2]}."
        raise HuddleError(f"There is no {self.side} '{shortened(text)}'; {remedy}")


class Reading(Generic[S]):
    def __init__(self, reader: Reader, ledger: Ledger[S]) -> None:
        self.reader, self.ledger, self.game = reader, ledger, ledger.game
        self.season, self.names = ledger.season, Names(ledger)
        self.entries: list[FileEntry] = []
        self.notes: list[Fault] = []  # warnings
        self.has_own_seeding = False  # the games after the regular season stand as the file pairs them
        self.mark = ""  # one of MARKS, while inside a week or an item that has it
        self._unsettled: set[tuple[str, int | None]] = set()  # kinds and seats that `conflict` names
        self._said: dict[Hashable, Place] = {}

    def suppose(self, entry: Entry) -> None:
        """Read on as if this change of members were recorded."""
        self.ledger = self.ledger.supposing([entry])
        if text := self.ledger.misfits.get(self.ledger.lines[-1].entries[0].id):
            raise HuddleError(text)
        self.season, self.names = self.ledger.season, Names(self.ledger)

    def at(self, where: Node | Place) -> contextlib.AbstractContextManager[None]:
        return faults_at(self.reader, where)

    @contextlib.contextmanager
    def marked(self, keys: Keys) -> Iterator[None]:
        """Entries added inside carry the `force` or `conflict` that these keys have.

        `conflict` may name only some of them, by kind: `{rolloff: [Ana, Dev]}`.
        """
        outer, given = (self.mark, self._unsettled), dict(keys)
        if isinstance(given.get("conflict"), YamlMap):
            kinds = [str(kind.__struct_config__.tag) for kind in self.game.entries]
            named = self.reader.mapping(given.pop("conflict"), kinds, "`conflict`").items()
            self._unsettled = {(kind, self.seat(n)) for kind, node in named for n in self.items(node, kind)}
        marks = [mark for mark in MARKS if self.reader.boolean(given.get(mark), f"`{mark}`")]
        self.mark = marks[-1] if marks else self.mark
        try:
            yield
        finally:
            self.mark, self._unsettled = outer

    def add(self, entry: Entry, where: Node | Place, in_passing: bool = False) -> None:
        place = where if isinstance(where, Place) else where.place
        if entry.subject in self._said:
            self.reader.fault(place, f"Line {self._said[entry.subject].line} already gives this; keep one.")
            return
        if len(self.entries) >= limits.SEASON_ENTRIES:
            self.reader.fault(
                place, f"The file has more entries than the limit of {limits.SEASON_ENTRIES:,}."
            )
            self.reader.check()
        if entry.subject is not None:
            self._said[entry.subject] = place
        conflict = self.mark == "conflict" or any((entry.kind, s) in self._unsettled for s in owners(entry))
        self.entries.append(
            FileEntry(replace(entry, force=conflict or bool(self.mark)), place, conflict, in_passing)
        )

    def seat(self, node: Node | None) -> int | None:
        """The seat that a node names. None if there is no node, or after a fault."""
        before = len(self.reader.faults)
        text = self.reader.text(node, f"a {self.game.side}'s name")
        if node is not None and len(self.reader.faults) == before:
            with self.at(node):
                return self.names.seat(text)
        return None

    def by_seat(self, node: Node | None, what: str) -> Iterator[tuple[int, Node]]:
        """The values of a mapping from names. A name without a value is passed over."""
        seen = set()
        for key, value in self.reader.pairs(node, what):
            seat = self.seat(key)
            if seat in seen:
                self.reader.fault(key, f"'{shortened(key.text)}' is given twice in {what}; keep one.")
            elif seat and not is_nothing(value):
                seen.add(seat)
                yield seat, value

    def items(self, node: Node | None, what: str) -> tuple[Node, ...]:
        """A list, or one value in its place."""
        if node is None or is_nothing(node):
            return ()
        return self.reader.sequence(node, what) if isinstance(node, YamlList) else (node,)

    def points(self, node: Node | None, what: str) -> int | None:
        return self.reader.integer(node, what, range(limits.POINTS + 1))


PUT_OFF = {"postponed": Postpone, "cancelled": Cancel}  # a week's keys, which name one side of each game
Data = dict[str, Any]  # keys of a season file, as plain values


class GameKeys(Generic[S]):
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
    reader: Callable[[Reading[S]], GameKeys[S]] = GameKeys
    matching: Matching = Matching()
    dump_opening: Callable[[S], Data] = lambda season: {}
    dump_week: Callable[[S, Stage, Sequence[Entry]], Data] = lambda season, week, entries: {}
    itemized: tuple[type[Entry], ...] = ()  # kinds that `dump_week` marks as forced one by one
    # The entries that give seats these token balances, in a season whose moves are not known.
    balancing: Callable[[S, Mapping[int, int]], Sequence[Entry]] = lambda season, wanted: ()
    parts: Mapping[str, tuple[str, ...]] = {}  # a table's columns that add up to a score, with other headings
