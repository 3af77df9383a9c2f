"""The journal on disk: JSON Lines, appended under a lock and synced, and never rewritten."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.files.journaltext import Contents, Games, encoded, parse
from huddle.files.paths import typed_path
from huddle.files.safe import Writes, free_path, patiently, why, write_file, write_new_file
from huddle.league import line_ids
from huddle.league.entries import Entry, Setup
from huddle.league.ledger import Ledger, Line
from huddle.league.problems import Loss

Tell = Callable[[str], None]

_LOCK_SECONDS = 60
_MOST_LOSSES = 5  # named in a message
_COPY_ENDINGS = (  # what shared folders put after the name of a copy
    r"[ ._(-].*(?i:conflict).*",  # Dropbox, Nextcloud, Syncthing
    r" \d{1,2}",  # iCloud
    r" ?\(.+\)",  # Google Drive, and Dropbox in other languages
    r"-[A-Z][A-Z\d-]+|-.*(?i:macbook|imac|mac mini|laptop|desktop|pc).*",  # OneDrive: the computer's name
)


def _first_line(setup: Setup) -> str:
    return f"{setup.season_id} {setup.format}"


class _Seen(NamedTuple):
    season: str = ""
    mark: str = ""  # of its last line
    after: str = ""  # and of the one before

    @classmethod
    def of(cls, setup: Setup, lines: Sequence[Line[Entry]]) -> Self:
        last = lines[-1] if lines else None
        return cls(_first_line(setup), line_ids.mark_of(last), last.after if last else "")

    def mark_in(self, ledger: Ledger[Any]) -> str:
        """Nothing where another season has taken the file's name."""
        return self.mark if self.season == _first_line(ledger.setup) else ""


class JoinedCopies(HuddleError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} holds two copies of the ledger, joined in one file. Nothing is lost, so delete no line.",
            Remedy("Make them one", (("ledger", str(path)),), "ledger merge"),
        )


class LostLines(HuddleError):
    def __init__(self, path: Path, losses: Sequence[Loss]) -> None:
        causes = " ".join(loss.text for loss in losses[:_MOST_LOSSES])
        ledger = ("ledger", str(path))
        super().__init__(
            f"{path} is not whole, so its standings could be wrong. {causes}",
            Remedy("Bring it back from a copy", (("", "COPY.jsonl"), ledger), "ledger merge"),
            Remedy("Go on without it", (ledger,), "ledger accept"),
        )


class _LastSeen:
    """The line that a ledger ended with when this computer last had it whole.

    It is kept among the user's own settings: a shared folder that puts an older ledger back would do the
    same to a note beside it. Where it cannot be kept, the ledger works without it.
    """

    def __init__(self, ledger: Path) -> None:
        state = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
        name = hashlib.sha256(os.fsencode(os.path.realpath(ledger))).hexdigest()[:20]
        self._path = Path(typed_path(state), "huddle-kit", f"{name}.seen")

    def read(self) -> _Seen:
        try:
            return _Seen(*self._path.read_text("utf-8").split("\n"))
        except (OSError, ValueError, TypeError):
            return _Seen()

    def write(self, seen: _Seen) -> None:
        with contextlib.suppress(OSError, ValueError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text("\n".join(seen), "utf-8")


class Journal:
    def __init__(self, path: Path, games: Games, tell: Tell) -> None:
        """`games` finds the rules that the first line names, and `tell` hears of a repair."""
        self.path, self.games, self.tell = path, games, tell
        self._last_seen = _LastSeen(path)
        self._held: Contents | None = None  # as read under the lock

    def read(self, despite_loss: bool = False) -> Ledger[Any]:
        """The ledger, or `JoinedCopies`, or `LostLines` unless that is waived.

        Reading takes no lock, unless the end looks torn: that may be a writer at work.
        """
        contents = self._checked_contents()
        if contents.torn and len(contents.copies) == 1:
            with contextlib.suppress(HuddleError), self.locked():
                return self.read_to_write(despite_loss)
        return self._only(self._without_torn_end(contents), despite_loss)

    def copies(self) -> list[Ledger[Any]]:
        """Every copy that the file holds, whole or not. Nothing is touched or remembered."""
        return self._without_torn_end(self._contents())

    def _without_torn_end(self, contents: Contents) -> list[Ledger[Any]]:
        if contents.torn:
            self.tell(
                f"{self.path} ends in an unfinished line, which was left out. Every whole entry is here."
            )
        return [copy.ledger for copy in contents.copies]

    def _only(self, copies: list[Ledger[Any]], despite_loss: bool) -> Ledger[Any]:
        if len(copies) > 1:
            raise JoinedCopies(self.path)
        if copies[0].losses and not despite_loss:
            raise LostLines(self.path, copies[0].losses)
        return copies[0]

    def conflicted_copies(self) -> list[Path]:
        """The files beside it that are named as shared folders name a conflicted copy."""
        stem, suffix = re.escape(self.path.stem), re.escape(self.path.suffix)
        name = re.compile(f"{stem}(?:{'|'.join(_COPY_ENDINGS)}){suffix}")
        try:
            return sorted(p for p in self.path.parent.iterdir() if name.fullmatch(p.name) and p.is_file())
        except OSError:
            return []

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

    def read_to_write(self, despite_loss: bool = False) -> Ledger[Any]:
        """Under the lock: the ledger, with a torn last line moved to a file beside it."""
        return self._only(self.copies_to_write(), despite_loss)

    def copies_to_write(self) -> list[Ledger[Any]]:
        """As `read_to_write`, for a file in which copies may be joined."""
        self._held = contents = self._checked_contents()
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
        ledger = held.copies[0].ledger
        line = next(line_ids.marked([line], ledger.lines))
        data = (b"" if held.ended else "\n".encode(held.encoding)) + encoded(line, held.encoding)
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
        if not ledger.losses:
            self._last_seen.write(_Seen.of(ledger.setup, [line]))

    def separate(self, line: Line[Entry] | None) -> Path:
        """After `copies_to_write`: leave the first copy's lines, then this one. Gives the old file's name."""
        kept = free_path(self.path.with_name(f"{self.path.name}.joined"))
        write_new_file(kept, self._bytes())
        write_file(Path(os.path.realpath(self.path)), self._first_copy(line))
        return kept

    def trying(self, line: Line[Entry] | None) -> Ledger[Any]:
        """After `copies_to_write`: the first copy as it would be read with this line after it."""
        ledger = parse(str(self.path), self._first_copy(line), self.games).copies[0].ledger
        ledger.losses = line_ids.losses(ledger, self._last_seen.read().mark_in(ledger))
        return ledger

    def _first_copy(self, line: Line[Entry] | None) -> bytes:
        assert self._held is not None
        ledger, texts = self._held.copies[0]
        added = line_ids.marked([line] if line else [], ledger.lines)
        return b"".join(text + b"\n" for text in texts) + b"".join(map(encoded, added))

    def create(self, ledger: Ledger[Any]) -> None:
        """Under the lock: a new journal, whole or not at all."""
        lines = list(line_ids.marked([line for line in ledger.lines if line.entries]))
        write_new_file(self.path, b"".join(map(encoded, (ledger.setup, *lines))))
        self._last_seen.write(_Seen.of(ledger.setup, lines))

    def _checked_contents(self) -> Contents:
        """The contents, of which the first copy knows what it has lost."""
        seen = self._last_seen.read()  # before the file, so that a writer in between is no loss
        contents = self._contents()
        ledger = contents.copies[0].ledger
        now = _Seen.of(ledger.setup, ledger.lines)
        is_the_torn_line = contents.torn and seen.after == now.mark  # of which the user is told
        ledger.losses = line_ids.losses(ledger, "" if is_the_torn_line else seen.mark_in(ledger))
        if now != seen and not ledger.losses and self._last_seen.read() == seen:
            self._last_seen.write(now)
        return contents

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
