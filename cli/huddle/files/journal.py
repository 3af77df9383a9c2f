"""The journal on disk: JSON Lines, appended under a lock and synced, and never rewritten."""

import codecs
import contextlib
import functools
import operator
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.safe import why, write_new_file
from huddle.league.entries import FORMAT, Change, Entry, Setup
from huddle.league.ledger import Ledger, Line, Ruleset
from huddle.league.season import settled
from huddle.league.stage import from_stored, stored

Games = Callable[[str], Ruleset[Any]]
Tell = Callable[[str], None]

_LOCK_SECONDS = 60
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _Version(msgspec.Struct):
    format: int


class _Contents(NamedTuple):
    ledger: Ledger[Any]
    whole: int  # the bytes up to the end of the last whole line
    torn: bytes  # what follows them


class Journal(NamedTuple):
    path: Path
    games: Games  # finds the rules that the first line names
    tell: Tell  # hears of a repair

    def read(self) -> Ledger[Any]:
        """Reading takes no lock, unless the end looks torn: that may be a writer at work."""
        contents = self._contents()
        if not contents.torn:
            return contents.ledger
        try:
            with self.locked():
                return self.read_to_write()
        except HuddleError:
            self.tell(
                f"{self.path} ends in an unfinished line, which was left out. Every whole entry is here."
            )
            return contents.ledger

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Hold this from reading to appending, so that each writer sees the entries of the one before."""
        import filelock

        real = self.path.resolve()
        lock = filelock.FileLock(real.with_name(f".{real.name}.lock"))
        try:
            real.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=_LOCK_SECONDS, poll_interval=0.02)
        except filelock.Timeout:
            raise HuddleError(f"Another command has kept {self.path} busy for a minute; try again.") from None
        except OSError as error:
            raise self._unwritable(error) from None
        try:
            yield
        finally:
            lock.release()

    def read_to_write(self) -> Ledger[Any]:
        """Under the lock: the ledger, with a torn last line moved to a file beside it."""
        contents = self._contents()
        if contents.torn:
            beside = self.path.with_name(f"{self.path.name}.torn")
            try:
                _append(beside, contents.torn + b"\n")
                os.truncate(self.path, contents.whole)
            except OSError as error:
                raise self._unwritable(error) from None
            self.tell(
                f"{self.path} ended in an unfinished line, as after a crash; it was moved to {beside}. "
                "Every whole entry is here."
            )
        return contents.ledger

    def append(self, line: Line[Entry]) -> None:
        """Under the lock, after `read_to_write`. Once this returns, the line is on the disk."""
        try:
            with self.path.open("rb") as file:
                size = file.seek(-1, os.SEEK_END) + 1
                data = (b"" if file.read() == b"\n" else b"\n") + _encoded(line)
            if size + len(data) > limits.JOURNAL_BYTES:
                raise HuddleError(f"{self.path} is at the limit of a ledger's size; nothing was recorded.")
            if not self.path.stat().st_mode & 0o222:
                raise PermissionError
            _append(self.path, data)
        except OSError as error:
            raise self._unwritable(error) from None

    def create(self, ledger: Ledger[Any]) -> None:
        """Under the lock: a new journal, whole or not at all."""
        write_new_file(self.path, b"".join(map(_encoded, (ledger.setup, *ledger.lines))))

    def _unwritable(self, error: OSError) -> HuddleError:
        return HuddleError(f"Could not write {self.path}: {why(error)}; nothing was recorded.")

    def _contents(self) -> _Contents:
        try:
            with self.path.open("rb") as file:
                size = os.fstat(file.fileno()).st_size
                data = b"" if size > limits.JOURNAL_BYTES else file.read(size)
        except OSError as error:
            raise HuddleError(f"Could not read {self.path}: {why(error)}.") from None
        if size > limits.JOURNAL_BYTES:
            raise HuddleError(
                f"{self.path} is over {limits.JOURNAL_BYTES // limits.MIB} MiB, a ledger's limit."
            )
        whole = _end_of_whole_lines(data)
        ledger = _parse(str(self.path), data[:whole].removeprefix(codecs.BOM_UTF8), self.games)
        return _Contents(ledger, whole, data[whole:])


def _encoded(record: msgspec.Struct) -> bytes:
    return msgspec.json.encode(record, enc_hook=stored) + b"\n"


def _append(path: Path, data: bytes) -> None:
    """Add to a file and sync it. If that fails part way, the part is taken off again."""
    with path.open("ab", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except OSError:
            with contextlib.suppress(OSError):
                file.truncate(size)
            raise


def _end_of_whole_lines(data: bytes) -> int:
    """A crash can leave half a line or NUL bytes at the end; all before that is whole."""
    text = data.rstrip(b"\0 \t\r\n")
    start = text.rfind(b"\n") + 1
    try:
        msgspec.json.decode(text[start:] if start else b"0")
    except _UNREADABLE:
        return start
    nul = data.find(b"\0", len(text))
    return len(data) if nul < 0 else nul


def _parse(name: str, data: bytes, games: Games) -> Ledger[Any]:
    numbered = [(number, text) for number, text in enumerate(data.splitlines(), 1) if text.strip()]
    game, setup = _first_line(name, numbered[0][1] if numbered else b"", games)
    decoder = msgspec.json.Decoder(Line[functools.reduce(operator.or_, game.entries)], dec_hook=from_stored)  # type: ignore[misc]
    lines, faults, last_id = [], [], 0
    for number, text in numbered[1:]:
        try:
            line = decoder.decode(text)
            for entry in line.entries:
                _vet(entry, last_id, game, setup)
                last_id = entry.id
            lines.append(line)
        except (*_UNREADABLE, HuddleError) as error:
            remedy = "mend it from a copy, or delete it and enter again what it held"
            faults.append(Fault(Place(name, number), f"this line is damaged ({error}); {remedy}."))
    if faults:
        raise BadFile(faults[:20])
    return Ledger(game, setup, lines)


def _first_line(name: str, text: bytes, games: Games) -> tuple[Ruleset[Any], Setup]:
    try:
        if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT:
            raise HuddleError(
                f"{name} is in ledger format {version}, from a newer release; this one reads up to {FORMAT}. "
                "Upgrade to open it. It was not touched."
            )
        setup = msgspec.json.decode(text, type=Setup)
        game = games(setup.game)
        game.vet(setup)
    except _UNREADABLE as error:
        cause = "it was saved as UTF-16, not UTF-8" if text.startswith(codecs.BOM_UTF16_LE) else error
        raise BadFile([Fault(Place(name, 1), f"this is not a ledger's first line ({cause}).")]) from None
    return game, setup


def _vet(entry: Entry, last_id: int, game: Ruleset[Any], setup: Setup) -> None:
    """What no command writes, and a replay therefore takes for granted."""
    if entry.id <= last_id or any(old >= entry.id for old in entry.replaces):
        raise HuddleError(f"entry {entry.id} is out of order")
    if not all(1 <= seat <= len(setup.managers) for seat in entry.seats):
        raise HuddleError(f"entry {entry.id} names a seat that nobody has")
    if isinstance(entry, Change):
        game.vet(settled(setup, [entry]))
    if any(len(set(box)) < len(box) for box in entry.pins):
        raise HuddleError(f"entry {entry.id} pairs a seat with itself")
