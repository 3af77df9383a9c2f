"""A journal's bytes: read as editors, crashes and shared folders leave them, and written to match."""

import codecs
import functools
import itertools
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.league import line_ids
from huddle.league.entries import FORMAT, Change, Entry, Join, Setup
from huddle.league.ledger import Ledger, Line, Ruleset
from huddle.league.season import with_changes
from huddle.league.stage import from_stored, stored
from huddle.words import shortened

Games = Callable[[str], Ruleset[Any]]

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_MOST_FAULTS = 20
_MOST_COPIES = 20
_LINE = re.compile(rb"\S.*")
_SEAM = re.compile(rb"<{7}|={7}|>{7}|\|{7}")  # what Git leaves between two copies

# Release 2.0.0 put this made-up entry into the lines that it added to a ledger of format 1.
_NOTICE = re.compile(rb'\{\s*"kind":\s*"NOT DAMAGED[^"]*"\s*\},')


class _Version(msgspec.Struct):
    format: int


class Contents(NamedTuple):
    copies: list[Ledger[Any]]  # one, unless several were joined in the file
    first_copy: list[bytes]  # its lines as they were written, in UTF-8
    encoding: str  # for lines to come
    size: int  # the bytes up to the end of the last whole line
    torn: bytes  # what follows them
    ended: bool  # whether that line has its line end


def parse(name: str, data: bytes, games: Games) -> Contents:
    encoding, text = _as_utf8(data)
    whole = text[: _end_of_whole_lines(text)]
    size = len(whole)
    if encoding.startswith("utf-16"):
        size = len(whole.decode("utf-8", "surrogatepass").encode(encoding, "surrogatepass"))
    elif not _is_utf8(whole):
        encoding = "ascii"
    if b"\r" in whole:
        whole = whole.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    copies, first_copy = _Reader(name, whole, games).copies()
    return Contents(copies, first_copy, encoding, size, data[size:], whole.endswith(b"\n"))


def _as_utf8(data: bytes) -> tuple[str, bytes]:
    for encoding in ("utf-16-le", "utf-16-be"):
        if data.startswith(("\ufeff".encode(encoding), '{"'.encode(encoding))):
            text = codecs.getincrementaldecoder(encoding)("surrogatepass").decode(data)
            return encoding, text.encode("utf-8", "surrogatepass")
    return "utf-8", data


def _is_utf8(data: bytes) -> bool:
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


def _end_of_whole_lines(data: bytes) -> int:
    """A crash leaves a line without its end, or NUL bytes. A whole line with a typo is no crash."""
    text = data.rstrip(b"\0 \t\r\n")
    start = max(text.rfind(b"\n"), text.rfind(b"\r")) + 1
    last, end = text[start:], data[len(text) :].partition(b"\0")[0]
    if start and (b"\0" in last or not (b"\n" in end or b"\r" in end or _is_finished(last))):
        return start
    return len(text) + len(end)


def _is_finished(line: bytes) -> bool:
    try:
        msgspec.json.decode(line, type=msgspec.Raw)
    except _UNREADABLE as error:
        return (line.endswith(b"}") and "truncated" not in str(error)) or bool(_SEAM.match(line))
    return True


class _Reader:
    def __init__(self, name: str, data: bytes, games: Games) -> None:
        self.name, self.data, self.games = name, data, games
        self.faults: list[Fault] = []

    def copies(self) -> tuple[list[Ledger[Any]], list[bytes]]:
        """Each copy that the file holds, and the first one's lines as they were written."""
        found = self._texts()
        _, head = next(found, (0, b""))
        game, setup = self._first_line(head)
        read = list(self._lines(found, game, setup))
        lines = [line for _, _, line in read]
        unbroken = line_ids.is_unbroken(lines)
        chains: list[Any] = [range(len(lines))]
        if not unbroken:
            chains = list(itertools.islice(line_ids.histories(lines), _MOST_COPIES + 1))
        if len(chains) > _MOST_COPIES:
            raise HuddleError(f"{self.name} is a tangle of over {_MOST_COPIES} copies, the limit.")
        for chain in chains:
            self._vet([read[place] for place in chain], game, setup)
        if self.faults:
            raise BadFile(self.faults)
        copies = []
        for chain in chains:
            own = [lines[place] for place in chain]
            copies.append(Ledger(game, setup, own if unbroken else list(line_ids.without_stray_hits(own))))
        return copies, [head, *(read[place][1] for place in chains[0])]

    def _texts(self) -> Iterator[tuple[int, bytes]]:
        """Each line that is not blank, in UTF-8, with where it starts."""
        for found in _LINE.finditer(self.data):
            if text := found[0].removeprefix(codecs.BOM_UTF8):
                yield found.start(), text if _is_utf8(text) else text.decode("cp1252", "replace").encode()

    def _damaged(self, start: int, cause: object) -> None:
        remedy = "mend it from a copy, or delete it and enter again what it held"
        place = Place(self.name, self.data.count(b"\n", 0, start) + 1)
        self.faults.append(Fault(place, f"this line is damaged ({shortened(str(cause), 200)}); {remedy}."))
        if len(self.faults) >= _MOST_FAULTS:
            raise BadFile(self.faults) from None

    def _first_line(self, text: bytes) -> tuple[Ruleset[Any], Setup]:
        try:
            if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT:
                raise HuddleError(
                    f"{self.name} is in ledger format {version}, from a newer release; this one reads up to "
                    f"{FORMAT}. Upgrade to open it. It was not touched."
                )
            setup = msgspec.json.decode(text, type=Setup)
            game = self.games(setup.game)
            game.check_setup(setup)
        except _UNREADABLE as error:
            fault = f"this is not a ledger's first line ({shortened(str(error), 200)})."
            raise BadFile([Fault(Place(self.name, 1), fault)]) from None
        return game, setup

    def _lines(
        self, texts: Iterator[tuple[int, bytes]], game: Ruleset[Any], setup: Setup
    ) -> Iterator[tuple[int, bytes, Line[Entry]]]:
        kinds = functools.reduce(operator.or_, game.entries)
        decode = msgspec.json.Decoder(Line[kinds], dec_hook=from_stored).decode  # type: ignore[valid-type]
        for start, text in texts:
            try:
                line = decode(_NOTICE.sub(b"", text, count=1) if b"NOT DAMAGED" in text else text)
                if not line.entries:
                    raise HuddleError("it holds no entry")
                yield start, text, line
            except (*_UNREADABLE, HuddleError) as error:
                if not (_SEAM.match(text) or _starts_again(text, setup)):
                    self._damaged(start, error)

    def _vet(self, read: Sequence[tuple[int, bytes, Line[Entry]]], game: Ruleset[Any], setup: Setup) -> None:
        """What no command writes, and a replay therefore takes for granted."""
        last_id, seats = 0, len(setup.managers)
        for start, _, line in read:
            try:
                for entry in line.entries:
                    if entry.id <= last_id or any(old >= entry.id for old in entry.replaces):
                        raise HuddleError(f"entry {entry.id} is out of order")
                    seats += entry.id - last_id - 1  # a lost entry may be a join
                    if isinstance(entry, Join):
                        seats += 1
                    if not all(1 <= seat <= seats for seat in entry.seats):
                        raise HuddleError(f"entry {entry.id} names a seat that nobody has")
                    if isinstance(entry, Change):
                        game.check_setup(with_changes(setup, [entry]))
                    if any(len(set(box)) < len(box) for box in entry.pins):
                        raise HuddleError(f"entry {entry.id} pairs a seat with itself")
                    last_id = entry.id
            except (*_UNREADABLE, HuddleError) as error:
                self._damaged(start, error)


def same_ledger(one: Setup, other: Setup) -> bool:
    """Whether two first lines are copies. An editor may have changed the deck's letters."""
    return all(
        getattr(one, key) == getattr(other, key)
        for key in ("id", "game", "time", "managers", "length", "rules")
    )


def _starts_again(text: bytes, setup: Setup) -> bool:
    try:
        return same_ledger(msgspec.json.decode(text, type=Setup), setup)
    except _UNREADABLE:
        return False


def encoded(record: msgspec.Struct, encoding: str = "utf-8") -> bytes:
    """One line of a journal, in the encoding that its file has."""
    text = msgspec.json.encode(record, enc_hook=stored) + b"\n"
    if encoding == "ascii":
        import json

        return re.sub(r"[^\0-\x7f]", lambda letter: json.dumps(letter[0])[1:-1], text.decode()).encode()
    return text.decode().encode(encoding)
