"""The journal on disk: JSON Lines, appended under a lock and synced."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.files.journaltext import Contents, Games, encoded, parse, same_ledger
from huddle.files.paths import typed_path
from huddle.files.safe import Stamp, Writes, free_path, stamp, why, with_retries, write_file, write_new_file
from huddle.league import line_ids
from huddle.league.entries import Entry, Setup
from huddle.league.ledger import Ledger, Line
from huddle.league.problems import Loss

Notify = Callable[[str], None]

_LOCK_SECONDS = 60
_MOST_LOSSES = 5  # named in a message
_COPY_ENDINGS = (  # what shared folders put after the name of a copy
    r"[ ._(-].*(?i:conflict).*",  # Dropbox, Nextcloud, Syncthing
    r" \d{1,2}",  # iCloud
    r" ?\(.+\)",  # Google Drive, and Dropbox in other languages
    r"-[A-Z][A-Z\d-]+|-.*(?i:macbook|imac|mac mini|laptop|desktop|pc).*",  # OneDrive: the computer's name
)


class NameTaken(HuddleError):
    def __init__(self, path: Path) -> None:
        self.path = path
        super().__init__(f"{path} already exists and was left as it is.")


class _LastLine(NamedTuple):
    """A ledger's last line, as of when this computer last read it with nothing missing."""

    season: str = ""
    mark: str = ""  # of its last line
    after: str = ""  # and of the one before

    @classmethod
    def of(cls, setup: Setup, lines: Sequence[Line[Entry]]) -> Self:
        last = lines[-1] if lines else None
        return cls(f"{setup.season_id} {setup.format}", line_ids.mark_of(last), last.after if last else "")


class _LastSeen:
    """The note of what this computer has seen of one ledger.

    It is kept among the user's own settings: a shared folder that puts an older ledger back would do the
    same to a note beside it. Where it cannot be kept, the ledger works without it.
    """

    def __init__(self, ledger: Path) -> None:
        state = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
        name = hashlib.sha256(os.fsencode(os.path.realpath(ledger))).hexdigest()[:20]
        self._path = Path(typed_path(state), "huddle-kit", f"{name}.seen")

    def read(self) -> _LastLine:
        try:
            return _LastLine(*self._path.read_text("utf-8").split("\n"))
        except (OSError, ValueError, TypeError):
            return _LastLine()

    def write(self, seen: _LastLine) -> None:
        with contextlib.suppress(OSError, ValueError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text("\n".join(seen), "utf-8")


class Journal:
    def __init__(self, path: Path, games: Games, notify: Notify = lambda text: None) -> None:
        """`games` finds the rules that the first line names, and `notify` hears of a repair."""
        self.path, self.games, self.notify = path, games, notify
        self._last_seen = _LastSeen(path)

    def read(self, despite_loss: bool = False) -> Ledger[Any]:
        """The ledger. One that lacks entries is refused, unless that is waived.

        Reading takes no lock, unless the end looks torn: that may be a writer at work.
        """
        contents = self._checked_contents()
        if contents.torn and len(contents.copies) == 1:
            with contextlib.suppress(HuddleError), self.locked() as held:
                return self.checked_ledger(held, despite_loss)
        self._mention_torn_end(contents)
        return self.checked_ledger(contents, despite_loss)

    def copies(self) -> list[Ledger[Any]]:
        """Every copy that the file holds, whole or not. Nothing is touched or remembered."""
        self._mention_torn_end(contents := self._contents())
        return contents.copies

    def _mention_torn_end(self, contents: Contents) -> None:
        if contents.torn:
            self.notify(
                f"{self.path} ends in an unfinished line, which was left out. Every whole entry is here."
            )

    def checked_ledger(self, contents: Contents, despite_loss: bool = False) -> Ledger[Any]:
        """The ledger in the contents. Refuses joined copies, and lost lines unless `despite_loss`."""
        ledger, here = contents.copies[0], ("ledger", str(self.path))
        if len(contents.copies) > 1:
            raise HuddleError(
                f"{self.path} holds two copies of the ledger, joined in one file. "
                "Nothing is lost, so delete no line.",
                Remedy("Make them one", (here,), "ledger merge"),
            )
        if despite_loss or not ledger.losses:
            return ledger
        merge = Remedy("Bring it back from a copy", (("", "COPY.jsonl"), here), "ledger merge")
        if any(loss.copy for loss in ledger.losses):
            merge = Remedy("Take the copy in", (here,), "ledger merge")
        causes = " ".join(loss.text for loss in ledger.losses[:_MOST_LOSSES])
        raise HuddleError(
            f"{self.path} is not whole, so its standings could be wrong. {causes}",
            merge,
            Remedy("Go on without it", (here,), "ledger accept"),
        )

    def stamp(self) -> Stamp:
        """A value that changes whenever the ledger or a conflicted copy of it does."""
        return tuple(part for path in (self.path, *self._conflicted_copies()) for part in stamp(path))

    def create(self, ledger: Ledger[Any]) -> None:
        """Write a new journal, whole or not at all. An existing one is never overwritten."""
        lines = list(line_ids.marked([line for line in ledger.lines if line.entries]))
        with self._lock():
            if os.path.lexists(self.path):
                raise NameTaken(self.path)
            write_file(self.path, b"".join(map(encoded, (ledger.setup, *lines))))
            self._last_seen.write(_LastLine.of(ledger.setup, lines))

    @contextlib.contextmanager
    def locked(self) -> Iterator[Contents]:
        """The contents, which nobody else can add to meanwhile. A torn last line moves to a file beside."""
        with self._lock():
            contents = self._checked_contents()
            if contents.torn:
                beside = self.path.with_name(f"{self.path.name}.torn")
                with self._writing():
                    _append(beside, contents.torn + b"\n")
                    with_retries(lambda: os.truncate(self.path, contents.size))
                self.notify(
                    f"{self.path} ended in an unfinished line, as after a crash; it was moved to {beside}. "
                    "Every whole entry is here."
                )
            yield contents

    def append(self, held: Contents, line: Line[Entry]) -> None:
        """Add one line to the contents that `locked` gave. Once this returns, the line is on the disk."""
        ledger = held.copies[0]
        line = next(line_ids.marked([line], ledger.lines))
        data = (b"" if held.ended else "\n".encode(held.encoding)) + encoded(line, held.encoding)
        with self._writing():
            status = self.path.stat()
            if status.st_size + len(data) > limits.JOURNAL_BYTES:
                raise HuddleError(f"{self.path} is at the limit of a ledger's size; nothing was recorded.")
            if not status.st_mode & 0o222:
                raise PermissionError
            _append(self.path, data)
        Writes.made = True
        if not ledger.losses:
            self._last_seen.write(_LastLine.of(ledger.setup, [line]))

    def separate(self, held: Contents, line: Line[Entry] | None) -> Path:
        """Rewrite a file of joined copies as its first copy plus `line`. Return the path of its backup."""
        kept = free_path(self.path.with_name(f"{self.path.name}.joined"))
        write_new_file(kept, self._bytes())
        write_file(Path(os.path.realpath(self.path)), _first_copy(held, line))
        return kept

    def with_line(self, held: Contents, line: Line[Entry] | None) -> Ledger[Any]:
        """The first copy as it would be read with this line after it."""
        ledger = parse(str(self.path), _first_copy(held, line), self.games).copies[0]
        self._find_losses(ledger, self._last_seen.read())
        return ledger

    def _checked_contents(self) -> Contents:
        """Read the contents, and fill in the first copy's `losses`."""
        seen = self._last_seen.read()  # before the file, so that a writer in between is no loss
        contents = self._contents()
        ledger = contents.copies[0]
        now = _LastLine.of(ledger.setup, ledger.lines)
        is_the_torn_line = contents.torn and seen.after == now.mark  # of which the user is told
        self._find_losses(ledger, now if is_the_torn_line else seen)
        if now != seen and not ledger.losses and self._last_seen.read() == seen:
            self._last_seen.write(now)
        return contents

    def _find_losses(self, ledger: Ledger[Any], seen: _LastLine) -> None:
        """Note in the ledger what it lacks: lost lines, and the entries of conflicted copies."""
        same_season = seen.season == _LastLine.of(ledger.setup, ()).season  # another may have taken the name
        unmerged = [loss for path in self._conflicted_copies() for loss in self._unmerged(ledger, path)]
        ledger.losses = line_ids.losses(ledger, seen.mark if same_season else "", unmerged)

    def _conflicted_copies(self) -> list[Path]:
        """The files beside it that are named as shared folders name a conflicted copy."""
        stem, suffix = re.escape(self.path.stem), re.escape(self.path.suffix)
        name = re.compile(f"{stem}(?:{'|'.join(_COPY_ENDINGS)}){suffix}")
        try:
            return sorted(p for p in self.path.parent.iterdir() if name.fullmatch(p.name) and p.is_file())
        except OSError:
            return []

    def _unmerged(self, ledger: Ledger[Any], path: Path) -> Iterator[Loss]:
        """Yield a loss for a copy with entries that the ledger lacks, or any other file named a conflict."""
        copies = []
        with contextlib.suppress(HuddleError):
            copies = Journal(path, self.games).copies()
        if copies and same_ledger(copies[0].setup, ledger.setup):
            known = set(line_ids.shared_names(ledger).values())
            for copy in copies:
                if not known.issuperset(line_ids.shared_names(copy).values()):
                    last = line_ids.mark_of(copy.lines[-1])
                    yield Loss(f"copy..{last}", last, copy=path.name)
        elif "conflict" in path.name.removeprefix(self.path.stem).lower():
            yield Loss(path.name, copy=path.name)

    @contextlib.contextmanager
    def _lock(self) -> Iterator[None]:
        import filelock

        real = Path(os.path.realpath(self.path))
        lock = filelock.FileLock(real.with_name(f".{real.name}.lock"))
        with self._writing():
            real.parent.mkdir(parents=True, exist_ok=True)
            try:
                acquired = lock.acquire(timeout=_LOCK_SECONDS, poll_interval=0.02)
            except filelock.Timeout:
                raise HuddleError(
                    f"Another command has kept {self.path} busy for a minute; try again."
                ) from None
        with acquired:
            yield

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise HuddleError(f"Could not write {self.path}: {why(error)}; nothing was recorded.") from None

    def _bytes(self) -> bytes:
        try:
            with with_retries(lambda: self.path.open("rb")) as file:
                if (size := os.fstat(file.fileno()).st_size) <= limits.JOURNAL_BYTES:
                    return file.read(size)
        except OSError as error:
            raise HuddleError(f"Could not read {self.path}: {why(error)}.") from None
        raise HuddleError(f"{self.path} is over {limits.JOURNAL_BYTES // limits.MIB} MiB, a ledger's limit.")

    def _contents(self) -> Contents:
        with contextlib.suppress(MemoryError):
            return parse(str(self.path), self._bytes(), self.games)
        raise HuddleError(f"{self.path} is too large for this computer's memory, and hardly a ledger.")


def _first_copy(contents: Contents, line: Line[Entry] | None) -> bytes:
    added = line_ids.marked([line] if line else [], contents.copies[0].lines)
    return b"".join(text + b"\n" for text in contents.first_copy) + b"".join(map(encoded, added))


def _append(path: Path, data: bytes) -> None:
    """Add to a file and sync it. If that fails or is stopped part way, the part is taken off again."""
    with with_retries(lambda: path.open("ab", buffering=0)) as file:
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
