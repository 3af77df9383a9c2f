"""The journal on disk: JSON Lines, appended under a lock and synced."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.files.journaltext import Contents, Games, encoded, letters_in, parse, same_ledger
from huddle.files.paths import typed_path
from huddle.files.safe import (
    Stamp,
    append_to,
    free_path,
    read_json,
    stamp,
    write_file,
    write_new_file,
    writing,
)
from huddle.files.text import read_bytes
from huddle.league import line_ids
from huddle.league.entries import Entry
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


def _season_key(ledger: Ledger[Any]) -> str:
    return f"{ledger.setup.season_id} {ledger.setup.format}"


class _Checkpoint(NamedTuple):
    """This computer's record of how a ledger ended when it was last seen complete, to detect lost lines.

    It is kept in the user's state folder: a shared folder that restores an older ledger would also restore
    a record beside it. If it cannot be saved, the ledger works without it.
    """

    season: str = ""  # id and format, since another season may reuse the file's name
    mark: str = ""  # the last line's id: a hash of it and of the mark before
    after: str = ""  # the mark of the line before that
    text: str = ""  # the last line itself
    letters: str = ""  # the file's non-ASCII characters, which tell its encoding if it is saved in another

    @classmethod
    def of(cls, ledger: Ledger[Any], texts: Sequence[bytes]) -> Self:
        """Build the checkpoint of a ledger whose encoded lines are `texts`."""
        marks = ["", *map(line_ids.mark_of, [None, *ledger.lines[-2:]])]
        last_line = texts[-1].decode().strip() if ledger.lines else ""
        letters = "".join(sorted(letters_in(b"".join(texts))))
        return cls(_season_key(ledger), marks[-1], marks[-2], last_line, letters)


class Journal:
    def __init__(self, path: Path, games: Games, notify: Notify | None = None) -> None:
        """`games` looks up a game's rules by name, and `notify` is told of any repair to the file."""
        self.path, self.games, self.notify = path, games, notify
        self._real = Path(os.path.realpath(path))  # if the path is a link
        state = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
        name = hashlib.sha256(os.fsencode(self._real)).hexdigest()[:20]
        self._checkpoint_path = Path(typed_path(state), "huddle-kit", f"{name}.seen")

    def read(self, despite_loss: bool = False) -> Ledger[Any]:
        """Read the ledger. Raise an error if it has lost lines, unless `despite_loss` is set.

        Reading takes no lock unless the last line is unfinished, in which case a writer may be at work.
        """
        contents = self._checked_contents()
        if contents.torn:
            try:
                with self.locked() as mended:
                    contents = mended
            except HuddleError:  # a ledger that cannot be written can still be read
                self._mention_torn_end(self.path, contents)
        return self.checked_ledger(contents, despite_loss)

    def copies(self, other: Path | None = None) -> list[Ledger[Any]]:
        """Parse this file, or `other`, into the copies that it holds. Nothing is repaired or written."""
        path = other or self.path
        contents = parse(
            path, read_bytes(path, limits.JOURNAL_BYTES), self.games, self._read_checkpoint().letters
        )
        if contents.torn:
            self._mention_torn_end(path, contents)
        return contents.copies

    def checked_ledger(self, contents: Contents, despite_loss: bool = False) -> Ledger[Any]:
        """Return the ledger in `contents`. Refuse joined copies, and lost lines unless `despite_loss`."""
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
        """Return a value that changes whenever the ledger or a conflicted copy of it does."""
        return tuple(part for path in (self.path, *self._conflicted_copies()) for part in stamp(path))

    def create(self, ledger: Ledger[Any]) -> None:
        """Write a new journal, whole or not at all. An existing one is never overwritten."""
        lines = line_ids.marked([line for line in ledger.lines if line.entries])
        texts = [encoded(record) for record in (ledger.setup, *lines)]
        with self._lock():
            if os.path.lexists(self.path):
                raise NameTaken(self.path)
            write_file(self.path, b"".join(texts))
            self._save_checkpoint(_Checkpoint.of(Ledger(ledger.game, ledger.setup, lines), texts))

    @contextlib.contextmanager
    def locked(self) -> Iterator[Contents]:
        """Take the write lock and yield the contents. An unfinished last line is moved to NAME.torn."""
        with self._lock():
            contents = self._checked_contents()
            if contents.torn:
                beside = self.path.with_name(f"{self.path.name}.torn")
                append_to(beside, contents.torn + b"\n")
                write_file(self._real, contents.whole)
                self._mention_torn_end(self.path, contents, f"moved to {beside}")
                contents = self._checked_contents()
            yield contents

    def append(self, held: Contents, line: Line[Entry]) -> None:
        """Add one line to the contents that `locked` gave. Once this returns, the line is on the disk."""
        ledger = held.copies[0]
        (line,) = line_ids.marked([line], ledger.lines)
        data = encoded(line, held.encoding)
        if not held.whole.endswith((b"\n", b"\r")):
            data = "\n".encode(held.encoding) + data
        if self.path.stat().st_size + len(data) > limits.JOURNAL_BYTES:
            raise HuddleError(f"{self.path} is at the limit of a ledger's size; nothing was recorded.")
        append_to(self.path, data)
        if not ledger.losses:
            self._save_checkpoint(_Checkpoint.of(ledger.with_line(line), [*held.first_copy, encoded(line)]))

    def separate(self, held: Contents, line: Line[Entry]) -> Path:
        """Rewrite a file of joined copies as its first copy plus `line`. Return the path of its backup."""
        kept = free_path(self.path.with_name(f"{self.path.name}.joined"))
        write_new_file(kept, read_bytes(self.path, limits.JOURNAL_BYTES))
        write_file(self._real, _first_copy_with(held, line))
        self._checked_contents()  # updates the checkpoint
        return kept

    def with_line(self, held: Contents, line: Line[Entry]) -> Ledger[Any]:
        """Return the first copy as it would be read with `line` appended."""
        ledger = parse(self.path, _first_copy_with(held, line), self.games).copies[0]
        self._find_losses(ledger, self._read_checkpoint())
        return ledger

    def _read_checkpoint(self) -> _Checkpoint:
        with contextlib.suppress(HuddleError):
            return read_json(self._checkpoint_path, _Checkpoint, _Checkpoint())
        return _Checkpoint()

    def _save_checkpoint(self, seen: _Checkpoint) -> None:
        with contextlib.suppress(OSError, ValueError):
            self._checkpoint_path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._checkpoint_path.write_bytes(msgspec.json.encode(seen))

    def _checked_contents(self) -> Contents:
        """Parse the file, compare it with the checkpoint, and fill in the first copy's `losses`.

        A line enters the checkpoint only once it is whole on the disk. So if that line is now unfinished,
        it was cut later and not by a crash, and it is restored from the checkpoint.
        """
        seen = self._read_checkpoint()  # before the file, so that a writer in between is no loss
        contents = parse(self.path, read_bytes(self.path, limits.JOURNAL_BYTES), self.games, seen.letters)
        now = _Checkpoint.of(contents.copies[0], contents.first_copy)
        if contents.torn and (seen.season, seen.after) == (now.season, now.mark):
            whole = contents.whole.rstrip() + f"\n{seen.text}\n".encode()
            restored = parse(self.path, whole, self.games, seen.letters)
            contents = restored._replace(torn=contents.torn, restored=True)
            now = seen
        self._find_losses(contents.copies[0], seen)
        if now != seen and not contents.copies[0].losses and self._read_checkpoint() == seen:
            self._save_checkpoint(now)
        return contents

    def _mention_torn_end(self, path: Path, contents: Contents, fate: str = "left out") -> None:
        text = f"{path} ended in an unfinished line, which was {fate}. Every whole entry is here."
        if contents.restored:
            text += " So is the last line that this computer saw whole: it was cut, and has been put back."
        if self.notify:
            self.notify(text)

    def _find_losses(self, ledger: Ledger[Any], seen: _Checkpoint) -> None:
        """Set `ledger.losses` to its lost lines and the conflicted copies that are not merged yet."""
        last_seen = seen.mark if seen.season == _season_key(ledger) else ""
        unmerged = [loss for path in self._conflicted_copies() for loss in self._unmerged(ledger, path)]
        ledger.losses = line_ids.losses(ledger, last_seen, unmerged)

    def _conflicted_copies(self) -> list[Path]:
        """List the files beside the ledger that are named as shared folders name a conflicted copy."""
        stem, suffix = re.escape(self.path.stem), re.escape(self.path.suffix)
        name = re.compile(f"{stem}(?:{'|'.join(_COPY_ENDINGS)}){suffix}")
        try:
            return sorted(p for p in self.path.parent.iterdir() if name.fullmatch(p.name) and p.is_file())
        except OSError:
            return []

    def _unmerged(self, ledger: Ledger[Any], path: Path) -> Iterator[Loss]:
        """Yield a loss if `path` is a copy with entries that the ledger lacks, or may be one."""
        copies = []
        with contextlib.suppress(HuddleError):
            copies = Journal(self.path, self.games).copies(path)  # a new Journal, so that nobody is notified
        if copies and same_ledger(copies[0].setup, ledger.setup):
            known = set(line_ids.shared_names(ledger).values())  # names of entries, alike in every copy
            for copy in copies:
                if not known.issuperset(line_ids.shared_names(copy).values()):
                    last = line_ids.mark_of(copy.lines[-1])
                    # The key holds the copy's last mark, so an accepted copy that grows is a new loss.
                    yield Loss(key=f"copy..{last}", mark=last, copy=path.name)
        elif not copies or "conflict" in path.name.removeprefix(self.path.stem).lower():
            yield Loss(key=path.name, copy=path.name)

    def _lock(self) -> contextlib.AbstractContextManager[object]:
        import filelock

        lock = filelock.FileLock(self._real.with_name(f".{self._real.name}.lock"))
        with writing(self.path):
            self._real.parent.mkdir(parents=True, exist_ok=True)
            try:
                return lock.acquire(timeout=_LOCK_SECONDS, poll_interval=0.02)
            except filelock.Timeout:
                raise HuddleError(f"Another command has kept {self.path} busy; try again.") from None


def _first_copy_with(contents: Contents, line: Line[Entry]) -> bytes:
    added = line_ids.marked([line] if line.entries else [], contents.copies[0].lines)
    return b"".join(text + b"\n" for text in contents.first_copy) + b"".join(map(encoded, added))
