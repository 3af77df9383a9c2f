"""Reading a season from any kind of file: the entries and faults so far, and what each game adds."""

import contextlib
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, Generic

import msgspec

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.seasons import values
from huddle.files.seasons.settings import DeckCopy
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlMap, is_nothing
from huddle.league.comparison import Matching
from huddle.league.entries import Cancel, Entry, Handover, Join, Postpone, Rename, Score, owners
from huddle.league.importing import FileEntry
from huddle.league.ledger import Ledger, Ruleset, S
from huddle.league.stage import Stage
from huddle.names import fold, nearest, tidy
from huddle.words import listed, shortened

Keys = dict[str, Node]  # a mapping of a season file, as it was typed
Data = dict[str, Any]  # the same as plain values
Shape = Mapping[str, Callable[[Node], Any]]  # the keys of a mapping, each with a function to read it

MARKS = ("force", "conflict")  # the keys that let an entry stand against the rules
PUT_OFF = {"postponed": Postpone, "cancelled": Cancel}  # a week's keys, which name one side of each game


class _AlreadyReported(HuddleError):
    """Raised to skip an item whose faults are already in the reader."""


@contextlib.contextmanager
def faults_at(reader: Reader, where: Node | Place) -> Iterator[None]:
    """Turn an error into a fault at this place in the file, and go on after the block."""
    try:
        yield
    except _AlreadyReported:
        pass
    except BadFile as error:
        if error.faults[0] in reader.faults:  # the reader itself has given up
            raise
        reader.faults += error.faults  # of another file, such as the deck
    except HuddleError as error:
        reader.fault(where, str(error))


class Names:
    """A lookup of seats by whole name, in any case. Names from before a rename or handover also work."""

    def __init__(self, ledger: Ledger[S]) -> None:
        self.side, self.now = ledger.game.side, ledger.season.names
        later = (entry for entry in ledger.season.entries if isinstance(entry, Join | Handover | Rename))
        ever = [*enumerate(ledger.setup.managers, 1), *((entry.manager, entry.name) for entry in later)]
        self._seats = {name.casefold(): seat for seat, name in (*ever, *self.now.items())}

    def get(self, text: str) -> int | None:
        if seat := self._seats.get(tidy(text).casefold()):
            return seat
        unaccented = [seat for seat, name in self.now.items() if fold(name) == fold(text)]
        return unaccented[0] if len(unaccented) == 1 else None

    def seat(self, text: str) -> int:
        if seat := self.get(text):
            return seat
        close, run_on = nearest(text, self.now.values()), re.fullmatch(r"(.+):([^\s:]+)", text)
        remedy = f"did you mean {close}?" if close else f"they are {listed(self.now.values())}."
        if run_on and self.get(run_on[1]):
            remedy = f"put a space after the colon, as in {run_on[1]}: {run_on[2]}."
        raise HuddleError(f"There is no {self.side} '{shortened(text)}'; {remedy}")


class Reading(Generic[S]):
    """The entries collected from a file, and the ledger whose names and cards they refer to."""

    def __init__(self, reader: Reader, ledger: Ledger[S]) -> None:
        self.reader, self.ledger, self.game = reader, ledger, ledger.game
        self.season, self.names = ledger.season, Names(ledger)
        self.entries: list[FileEntry] = []
        self.notes: list[Fault] = []  # warnings
        self.has_own_seeding = False  # the games after the regular season stand as the file pairs them
        self._subject_places: dict[Hashable, Place] = {}  # where each subject was given

    def suppose(self, entry: Entry) -> None:
        """Apply a change of members to the working ledger, so that the rest of the file can refer to it."""
        self.ledger = self.ledger.supposing([entry])
        if text := self.ledger.misfits.get(self.ledger.last_id):
            raise HuddleError(text)
        self.season, self.names = self.ledger.season, Names(self.ledger)

    def at(self, where: Node | Place) -> contextlib.AbstractContextManager[None]:
        return faults_at(self.reader, where)

    def add(self, entry: Entry, place: Place, in_passing: bool = False, conflict: bool = False) -> None:
        if entry.subject in self._subject_places:
            self.reader.fault(
                place, f"Line {self._subject_places[entry.subject].line} already gives this; keep one."
            )
            return
        if len(self.entries) >= limits.SEASON_ENTRIES:
            self.reader.fault(place, f"The file passes the limit of {limits.SEASON_ENTRIES:,} entries.")
            self.reader.check()
        if entry.subject is not None:
            self._subject_places[entry.subject] = place
        self.entries.append(FileEntry(entry, place, conflict, in_passing))


class KeyReader(Generic[S]):
    """Reads a season file's items into entries. A game's subclass reads the keys that only that game has.

    Each item is read inside `at`, so an error becomes a fault at its line and the next item is read.
    """

    def __init__(self, reading: Reading[S]) -> None:
        self.reading, self.reader = reading, reading.reader
        self.week = Stage(1)  # the one that is being read
        self.mark = ""  # one of MARKS, while inside a week or an item that has it
        self._unsettled: set[tuple[str, int]] = set()  # the kinds and seats that `conflict` names
        self._place = Place("")

    def opening(self, keys: Keys) -> None:
        """Read what comes before week 1, from the top level of the file."""

    def before_scores(self, keys: Keys) -> None:
        """Read what comes in a week before its scores."""

    def score(self, seat: int, node: Node) -> Score:
        return Score(week=self.week, manager=seat, points=values.points(node))

    @contextlib.contextmanager
    def at(self, node: Node) -> Iterator[None]:
        """Attribute the block's entries and errors to this node's line. Marks set in it end with it."""
        outer = self._place, self.mark, self._unsettled
        self._place = node.place
        with faults_at(self.reader, node):
            yield
        self._place, self.mark, self._unsettled = outer

    def take_marks(self, keys: Keys) -> None:
        """Apply `force` or `conflict` to what follows. `conflict` may name entries: `{rolloff: [Ana]}`."""
        for mark in (mark for mark in MARKS if mark in keys):
            if mark == "conflict" and isinstance(keys[mark], YamlMap):
                kinds = [str(kind.__struct_config__.tag) for kind in self.reading.game.entries]
                named = self.reader.mapping(keys[mark], kinds, "`conflict`")
                self._unsettled = {(kind, seat) for kind in named for seat in self.seats(named[kind])}
            elif self.reader.boolean(keys[mark], f"`{mark}`"):
                self.mark = mark

    def add(self, entry: Entry) -> None:
        is_named = any((entry.kind, seat) in self._unsettled for seat in owners(entry))
        entry = msgspec.structs.replace(entry, force=is_named or bool(self.mark))
        self.reading.add(entry, self._place, conflict=is_named or self.mark == "conflict")

    def seat(self, node: Node) -> int:
        return self.reading.names.seat(values.text(node))

    def seats(self, node: Node) -> tuple[int, ...]:
        return tuple(map(self.seat, values.items(node)))

    def fields(self, node: Node, what: str, needed: Shape, optional: Shape | None = None) -> Data:
        """Read a mapping's values and apply its marks. If any is bad, report them all and skip the item.

        Where at most one key is needed, a bare value stands for the first key.
        """
        shape, faults_before = {**needed, **(optional or {})}, len(self.reader.faults)
        if isinstance(node, Scalar) and len(needed) <= 1:
            keys: Keys = {next(iter(shape)): node}
        else:
            keys = self.reader.mapping(node, (*shape, *MARKS), what, needed)
        self.take_marks(keys)
        found = {}
        for key in (key for key in shape if key in keys):
            with faults_at(self.reader, keys[key]):
                found[key] = shape[key](keys[key])
        if len(self.reader.faults) > faults_before:
            raise _AlreadyReported(what)
        return found

    def each_item(self, node: Node | None, read: Callable[[Node], None]) -> None:
        """Call `read` with each item of a list."""
        for item in values.items(node):
            with self.at(item):
                read(item)

    def each_seat(self, node: Node | None, what: str, read: Callable[[int, Node], None]) -> None:
        """Call `read(seat, value)` for each pair of a mapping from names. Skip a name without a value."""
        seen = set()
        for key, value in self.reader.pairs(node, what):
            with self.at(key):
                seat = self.seat(key)
                if seat in seen:
                    raise HuddleError(f"'{shortened(key.text)}' is given twice in {what}; keep one.")
                if not (is_nothing(value) or (isinstance(value, YamlMap) and not value.pairs)):
                    seen.add(seat)
                    read(seat, value)


class SeasonFormat(msgspec.Struct, Generic[S], frozen=True, kw_only=True):
    """How one game's seasons are read from files, compared, and dumped."""

    game: Ruleset[S]
    named_deck: Callable[[str | None], DeckCopy]  # as `Game.deck`
    inline_deck: Callable[[Node], dict[str, Any]]  # `deck:` written out; may raise BadFile
    dump_deck: Callable[[dict[str, Any]], Any]  # what `deck:` holds in a dump
    # A season's decks, each with the week from which it holds.
    decks: Callable[[S], list[tuple[Stage, dict[str, Any]]]] = lambda season: [(Stage(1), season.setup.deck)]
    keys: tuple[str, ...] = ()  # the game's own top-level keys
    week_keys: tuple[str, ...] = ()
    reader: Callable[[Reading[S]], KeyReader[S]] = KeyReader
    matching: Matching = Matching()
    dump_opening: Callable[[S], Data] = lambda season: {}
    dump_week: Callable[[S, Sequence[Entry]], Data] = lambda season, entries: {}
    itemized: tuple[type[Entry], ...] = ()  # kinds that `dump_week` marks as forced one by one
    # The entries that give seats these token balances, in a season whose moves are not known.
    balancing: Callable[[S, Mapping[int, int]], Sequence[Entry]] = lambda season, wanted: ()
    parts: Mapping[str, tuple[str, ...]] = {}  # a table's columns that add up to a score, with other headings
