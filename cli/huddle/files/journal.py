"""The journal on disk: JSON Lines, appended under a lock and synced, and never rewritten."""

import contextlib
import itertools
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.journaltext import Contents, Games, encoded, next_line, parse
from huddle.files.safe import Writes, patiently, why, write_file, write_new_file
from huddle.league import lineage
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger, Line
from huddle.words import command

Tell = Callable[[str], None]

_LOCK_SECONDS = 60
_COPY_ENDINGS = (  # what shared folders put after the name of a copy
    r"[ ._(-].*(?i:conflict).*",  # Dropbox, Nextcloud, Syncthing
    r" \d{1,2}",  # iCloud
    r" ?\(.+\)",  # Google Drive, and Dropbox in other languages
    r"-[A-Z][A-Z\d-]+|-.*(?i:macbook|imac|mac mini|laptop|desktop|pc).*",  # OneDrive: the computer's name
)


class JoinedCopies(HuddleError):
    def __init__(self, path: Path) -> None:
        self.cause = (
            f"{path} holds two copies of the ledger, joined in one file. Nothing is lost, so delete no line"
        )
        super().__init__(f"{self.cause}; '{command('ledger merge')}' makes them one.")


class Journal:
    def __init__(self, path: Path, games: Games, tell: Tell) -> None:
        """`games` finds the rules that the first line names, and `tell` hears of a repair."""
        self.path, self.games, self.tell = path, games, tell
        self._held: Contents | None = None  # as read under the lock

    def read(self) -> Ledger[Any]:
        """Reading takes no lock, unless the end looks torn: that may be a writer at work."""
        contents = self._contents()
        if contents.torn and len(contents.copies) == 1:
            with contextlib.suppress(HuddleError), self.locked():
                return self.read_to_write()
        return self._only(self._without_torn_end(contents))

    def copies(self) -> list[Ledger[Any]]:
        """Every copy that the file holds, without touching it."""
        return self._without_torn_end(self._contents())

    def _without_torn_end(self, contents: Contents) -> list[Ledger[Any]]:
        if contents.torn:
            self.tell(
                f"{self.path} ends in an unfinished line, which was left out. Every whole entry is here."
            )
        return [copy.ledger for copy in contents.copies]

    def _only(self, copies: list[Ledger[Any]]) -> Ledger[Any]:
        if len(copies) > 1:
            raise JoinedCopies(self.path)
        return copies[0]

    def namesakes(self) -> list[Path]:
        """The files beside it that are named as shared folders name a conflicted copy."""
        stem, suffix, found = self.path.stem, self.path.suffix, []
        with contextlib.suppress(OSError):
            for path in self.path.parent.iterdir():
                if path.name.startswith(stem) and path.name.endswith(suffix) and path.name != self.path.name:
                    ending = path.name.removeprefix(stem).removesuffix(suffix)
                    found += [path] * (bool(re.fullmatch("|".join(_COPY_ENDINGS), ending)) and path.is_file())
        return sorted(found)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Hold this from reading to appending, so that each writer sees the entries of the one before."""
        import filelock

        real = Path(os.path.realpath(self.path))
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
            self._held = None
            lock.release()

    def read_to_write(self) -> Ledger[Any]:
        """Under the lock: the ledger, with a torn last line moved to a file beside it."""
        return self._only(self.copies_to_write())

    def copies_to_write(self) -> list[Ledger[Any]]:
        """As `read_to_write`, for a file in which copies may be joined."""
        self._held = contents = self._contents()
        if contents.torn:
            beside = self.path.with_name(f"{self.path.name}.torn")
            try:
                _append(beside, contents.torn + b"\n")
                patiently(lambda: os.truncate(self.path, contents.whole))
            except OSError as error:
                raise self._unwritable(error) from None
            self.tell(
                f"{self.path} ended in an unfinished line, as after a crash; it was moved to {beside}. "
                "Every whole entry is here."
            )
        return [copy.ledger for copy in contents.copies]

    def append(self, line: Line[Entry]) -> None:
        """Under the lock, once after each `read_to_write`. Once this returns, the line is on the disk."""
        held, self._held = self._held, None
        assert held is not None
        data = b"" if held.ended else "\n".encode(held.encoding)
        data += next_line(held.copies[0].ledger, line, held.encoding)
        try:
            status = self.path.stat()
            if status.st_size + len(data) > limits.JOURNAL_BYTES:
                raise HuddleError(f"{self.path} is at the limit of a ledger's size; nothing was recorded.")
            if not status.st_mode & 0o222:
                raise PermissionError
            _append(self.path, data)
        except OSError as error:
            raise self._unwritable(error) from None
        Writes.made = True

    def separate(self, line: Line[Entry] | None) -> Path:
        """After `copies_to_write`: leave the first copy's lines, then this one. Gives the old file's name."""
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        places = (self.path.with_name(f"{self.path.name}.joined{ending}") for ending in endings)
        kept = next(place for place in places if not os.path.lexists(place))
        write_new_file(kept, self._bytes())
        write_file(Path(os.path.realpath(self.path)), self._first_copy(line))
        return kept

    def would_open(self, line: Line[Entry]) -> bool:
        """After `copies_to_write`: whether the first copy could still be read with this line after it."""
        try:
            parse(str(self.path), self._first_copy(line), self.games)
        except HuddleError:
            return False
        return True

    def _first_copy(self, line: Line[Entry] | None) -> bytes:
        assert self._held is not None
        ledger, texts = self._held.copies[0]
        return b"".join(text + b"\n" for text in texts) + (next_line(ledger, line) if line else b"")

    def create(self, ledger: Ledger[Any]) -> None:
        """Under the lock: a new journal, whole or not at all."""
        lines = lineage.marked([line for line in ledger.lines if line.entries])
        write_new_file(self.path, b"".join(map(encoded, (ledger.setup, *lines))))

    def _unwritable(self, error: OSError) -> HuddleError:
        return HuddleError(f"Could not write {self.path}: {why(error)}; nothing was recorded.")

    def _bytes(self) -> bytes:
        try:
            with patiently(lambda: self.path.open("rb")) as file:
                if (size := os.fstat(file.fileno()).st_size) <= limits.JOURNAL_BYTES:
                    return file.read(size)
        except OSError as error:
            raise HuddleError(f"Could not read {self.path}: {why(error)}.") from None
        raise HuddleError(f"{self.path} is over {limits.JOURNAL_BYTES // limits.MIB} MiB, a ledger's limit.")

    def _contents(self) -> Contents:
        with contextlib.suppress(MemoryError):
            return parse(str(self.path), self._bytes(), self.games)
        raise HuddleError(f"{self.path} is too large for this computer's memory, and hardly a ledger.")


def _append(path: Path, data: bytes) -> None:
    """Add to a file and sync it. If that fails or is stopped part way, the part is taken off again."""
    with patiently(lambda: path.open("ab", buffering=0)) as file:
        size = file.seek(0, os.SEEK_END)
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except (OSError, KeyboardInterrupt):
            with contextlib.suppress(OSError):
                file.truncate(size)
            raise
