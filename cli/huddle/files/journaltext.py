"""Parsing and encoding a journal's bytes, allowing for what editors, crashes and shared folders do."""

import codecs
import functools
import itertools
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.league import line_ids
from huddle.league.entries import FORMAT, Change, Entry, Join, Setup
from huddle.league.ledger import Ledger, Line, Ruleset
from huddle.league.season import with_changes
from huddle.league.stage import from_stored, stored
from huddle.words import shortened

Games = Callable[[str], Ruleset[Any]]  # finds a game's rules by its name

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError, HuddleError)
_MOST_FAULTS = 20
_MOST_COPIES = 20
_LINE = re.compile(rb"\S.*")
_GIT_MARKER = re.compile(rb"<{7}|={7}|>{7}|\|{7}")  # what Git leaves between two copies
# Release 2.0.0 put this made-up entry into the lines that it added to a ledger of format 1.
_NOTICE = re.compile(rb'\{\s*"kind":\s*"NOT DAMAGED[^"]*"\s*\},')
_ASCII = bytes(range(128))
_CODE_PAGES = [*(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 936, 949, 950)), "mac-roman"]
_COMMON = set("áäçéëíóöúüÉ’“”–—…·×")  # the same in the code pages of western and central Europe


class Contents(NamedTuple):
    copies: list[Ledger[Any]]  # one, unless several were joined in the file
    first_copy: list[bytes]  # the first copy's lines as they were written, in UTF-8
    whole: bytes  # the file up to the end of its last whole line
    torn: bytes  # the unfinished line after `whole`, if any
    encoding: str  # in which to append lines
    restored: bool = False  # the torn line was restored from the checkpoint, and is part of `whole`


class _Version(msgspec.Struct):
    format: int


def parse(path: Path, data: bytes, games: Games, seen_letters: str = "") -> Contents:
    """Parse a journal, or raise `BadFile` with its damaged lines.

    `seen_letters` are the non-ASCII characters that it held before. They identify the code page if the
    file has since been saved in one.
    """
    encoding, half_a_letter = "utf-8", b""
    if b"{\0" in data[:5]:  # two bytes a letter, as Notepad's "Unicode" has
        encoding = "utf-16-be" if data.index(b"{") % 2 else "utf-16-le"
        even = len(data) // 2 * 2
        data, half_a_letter = data[:even].decode(encoding, "replace").encode(), data[even:]
    end = _end_of_whole_lines(data)
    whole, torn = data[:end], data[end:] + half_a_letter
    if not _is_utf8(whole):
        encoding = "ascii"  # which fits into every code page
    copies, first_copy = _Parser(path, whole, games, set(seen_letters)).copies()
    return Contents(copies, first_copy, whole, torn, encoding)


def letters_in(utf8: bytes) -> set[str]:
    """Return the non-ASCII characters in UTF-8 data."""
    return set(utf8.translate(None, _ASCII).decode())


def encoded(record: msgspec.Struct, encoding: str = "utf-8") -> bytes:
    """Encode a record as one line of a journal, in the encoding that its file has."""
    text = msgspec.json.encode(record, enc_hook=stored).decode()
    if encoding == "ascii":
        import json

        text = json.dumps(json.loads(text), separators=(",", ":"))
    return f"{text}\n".encode(encoding)


def same_ledger(one: Setup, other: Setup) -> bool:
    """Whether two setups belong to copies of one ledger. Decks are ignored: an editor may re-encode them."""
    keys = ("id", "game", "time", "managers", "length", "rules")
    return all(getattr(one, key) == getattr(other, key) for key in keys)


def _is_utf8(data: bytes) -> bool:
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


def _end_of_whole_lines(data: bytes) -> int:
    """Return the offset at which a crash's leftovers start: NUL bytes, or an unfinished last line."""
    text = data.rstrip(b"\0 \t\r\n")
    start = max(text.rfind(b"\n"), text.rfind(b"\r")) + 1
    last_line, ending = text[start:], data[len(text) :].partition(b"\0")[0]
    is_ended = b"\n" in ending or b"\r" in ending or _is_finished(last_line)
    if start and (b"\0" in last_line or not is_ended):
        return start
    return len(text) + len(ending)


def _is_finished(line: bytes) -> bool:
    """Whether a line was written to its end. A complete line with a typo counts as finished."""
    try:
        msgspec.json.decode(line, type=msgspec.Raw)
    except _UNREADABLE as error:
        return (line.endswith(b"}") and "truncated" not in str(error)) or bool(_GIT_MARKER.match(line))
    return True


class _Row(NamedTuple):
    start: int  # the line's offset in the file
    text: bytes
    line: Line[Entry]


class _Parser:
    """A parser of a journal's whole lines, which collects faults for the damaged ones."""

    def __init__(self, path: Path, data: bytes, games: Games, seen_letters: set[str]) -> None:
        self.path, self.data = path, data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        self.seen_letters = seen_letters
        self.faults: list[Fault] = []
        self.texts = ((found.start(), self._as_utf8(found)) for found in _LINE.finditer(self.data))
        _, self.head = next(self.texts, (0, b""))
        try:
            version = msgspec.json.decode(self.head, type=_Version).format
            if version > FORMAT:
                raise HuddleError(f"format {version} is from a newer release; upgrade to open it")
            self.setup = msgspec.json.decode(self.head, type=Setup)
            self.game = games(self.setup.game)
            self.game.check_setup(self.setup)
        except _UNREADABLE as error:
            text = f"this cannot be read as a ledger's first line ({shortened(str(error), 200)})."
            raise BadFile([self._fault(0, text)]) from None

    def copies(self) -> tuple[list[Ledger[Any]], list[bytes]]:
        """Return each copy that the file holds, and the first copy's lines as they were written."""
        rows = list(self._rows())
        lines = [row.line for row in rows]
        is_unbroken, chains = not any(line_ids.gaps(lines)), [rows]
        if not is_unbroken:
            histories = itertools.islice(line_ids.histories(lines), _MOST_COPIES + 1)
            chains = [[rows[index] for index in history] for history in histories]
        if len(chains) > _MOST_COPIES:
            raise HuddleError(f"{self.path} is a tangle of over {_MOST_COPIES} copies, the limit.")
        copies = []
        for chain in chains:
            self._check(chain)
            own = lines if is_unbroken else line_ids.without_stray_hits([row.line for row in chain])
            copies.append(Ledger(self.game, self.setup, own))
        if self.faults:
            raise BadFile(self.faults)
        return copies, [self.head, *(row.text for row in chains[0])]

    def _as_utf8(self, found: re.Match[bytes]) -> bytes:
        """Convert one line to UTF-8. Joined copies may have been saved in different encodings.

        Notepad's "ANSI" does not say which code page it is, and a few names are too little to detect that.
        So a reading counts only if it gives letters that the ledger had before, or else the commonest.
        """
        line = found[0].removeprefix(codecs.BOM_UTF8)
        if _is_utf8(line) or not line.startswith(b"{"):
            return line
        readings = {line.decode(page, "replace").encode() for page in _CODE_PAGES}
        familiar = [text for text in readings if letters_in(text) <= self.seen_letters]
        if len(familiar) == 1:
            return familiar[0]
        western = line.decode("cp1252", "replace").encode()
        if not familiar and letters_in(western) <= self.seen_letters | _COMMON:
            return western
        remedy = "Open it in Notepad on the computer that saved it, and save it as UTF-8."
        text = f"this was saved as ANSI, which does not say what letters it has. {remedy}"
        raise BadFile([self._fault(found.start(), text)])

    def _rows(self) -> Iterator[_Row]:
        kinds = functools.reduce(operator.or_, self.game.entries)
        decoder = msgspec.json.Decoder(Line[kinds], dec_hook=from_stored)  # type: ignore[valid-type]
        for start, text in self.texts:
            try:
                line = decoder.decode(_NOTICE.sub(b"", text, count=1) if b"NOT DAMAGED" in text else text)
                if not line.entries:
                    raise HuddleError("it holds no entry")
                yield _Row(start, text, line)
            except _UNREADABLE as error:
                if not self._separates_copies(text):
                    self._damaged(start, error)

    def _separates_copies(self, text: bytes) -> bool:
        """Whether a line separates two joined copies: a repeated setup, a Git marker or a blank."""
        try:
            return same_ledger(msgspec.json.decode(text, type=Setup), self.setup)
        except _UNREADABLE:
            return not text or bool(_GIT_MARKER.match(text))

    def _check(self, rows: Sequence[_Row]) -> None:
        """Report lines that break what a replay assumes, such as ids in order and seats that exist."""
        last_id, seats = 0, len(self.setup.managers)
        for start, _, line in rows:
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
                        self.game.check_setup(with_changes(self.setup, [entry]))
                    if any(len(set(box)) < len(box) for box in entry.pins):
                        raise HuddleError(f"entry {entry.id} pairs a seat with itself")
                    last_id = entry.id
            except _UNREADABLE as error:
                self._damaged(start, error)

    def _damaged(self, start: int, cause: Exception) -> None:
        remedy = "mend it from a copy, or delete it and enter again what it held"
        text = f"this line is damaged ({shortened(str(cause), 200)}); {remedy}."
        self.faults.append(self._fault(start, text))
        if len(self.faults) >= _MOST_FAULTS:
            raise BadFile(self.faults) from None

    def _fault(self, start: int, text: str) -> Fault:
        return Fault(Place(str(self.path), self.data.count(b"\n", 0, start) + 1), text)
