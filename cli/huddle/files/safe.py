"""Atomic writes, so that a failure leaves the old file whole, and the hidden files beside a ledger."""

import contextlib
import errno
import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from huddle import limits
from huddle.errors import HuddleError
from huddle.words import listed

T = TypeVar("T")

_PAUSES = (0.02, 0.1, 0.4, 1.0) if os.name == "nt" else ()  # seconds


class Writes:
    made = False  # whether this process has written a file; error messages and the exit status depend on it


def os_error_cause(error: OSError) -> str:
    """Describe the cause of a failed read or write, as a phrase to follow a colon."""
    if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", None)):
        return "the disk is full"
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "it is open in another program, or it or its folder is read-only"
    if error.errno == errno.ELOOP:
        return "it is a link that leads round in a circle"
    if isinstance(error, IsADirectoryError):
        return "it is a folder"
    if isinstance(error, NotADirectoryError | FileExistsError):
        return "a file stands where its folder should be"
    return (error.strerror or str(error)).lower()


def with_retries(step: Callable[[], T]) -> T:
    """Run a file operation, retrying on Windows, where virus scanners and sync tools briefly lock files."""
    for pause in _PAUSES:
        try:
            return step()
        except PermissionError:
            time.sleep(pause)
    return step()


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn an OSError inside the block into an error which says that `path` is unchanged."""
    try:
        yield
    except OSError as error:
        raise HuddleError(f"Could not write {path}: {os_error_cause(error)}; it is as it was.") from None


def append_to(path: Path, data: bytes) -> None:
    """Add to a file and sync it. If that fails or is stopped part way, the part is taken off again."""
    with writing(path):
        _mode_to_keep(path)
        with with_retries(lambda: path.open("ab", buffering=0)) as file:
            size = file.seek(0, os.SEEK_END)
            try:
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except (OSError, KeyboardInterrupt):
                file.truncate(size)
                raise
    Writes.made = True


def write_file(path: Path, data: bytes, *, private: bool = False) -> None:
    """Put `data` at `path` whole or not at all, making its folder if need be.

    This replaces whatever is there. What a user asked for goes through `files.outputs`, which does not.
    A replaced file keeps its permissions, and a `private` one is for its owner alone from its first byte.
    """
    write_files({path: data}, private=private)


def write_files(files: Mapping[Path, bytes], *, private: bool = False) -> None:
    """Write several files as `write_file` does. After a failure, all are as they were.

    Each is replaced by one rename, in the order given, so even a kill leaves every file whole, old or new.
    """
    new_files: dict[Path, Path] = {}  # where each file's new bytes wait
    backups: dict[Path, Path] = {}  # a copy of each file that may have to be put back
    replaced: list[Path] = []
    try:
        for number, (path, data) in enumerate(files.items(), 1):
            mode = _mode_to_keep(path)
            new_files[path] = path.parent / f".{os.getpid()}-{os.urandom(4).hex()}.part"
            _create(new_files[path], data, 0o600 if private else mode)
            if mode is not None and number < len(files):  # after the last, nothing can fail
                backups[path] = new_files[path].with_suffix(".old")
                _create(backups[path], with_retries(path.read_bytes), mode)
        for path, new in new_files.items():
            with_retries(partial(new.replace, path))
            replaced.append(path)
    except OSError as error:
        left = "what was written before it is kept" if Writes.made else "nothing was changed"
        if changed := _put_back(replaced, backups):
            left = f"only {listed(each.name for each in changed)} changed, so do it again"
        raise HuddleError(f"Could not write {path}: {os_error_cause(error)}; {left}.") from None
    except KeyboardInterrupt:
        if len(replaced) == len(files) or _put_back(replaced, backups):  # finished, or could not be undone
            Writes.made = True
        raise
    else:
        if files:
            Writes.made = True
    finally:
        for temporary in (*new_files.values(), *backups.values()):
            with contextlib.suppress(OSError):
                temporary.unlink()


def _create(path: Path, data: bytes, mode: int | None) -> None:
    """Write a file that is not there yet. It never has wider permissions than `mode`."""
    opener = partial(os.open, mode=0o666 if mode is None else mode)
    with open(path, "xb", opener=opener) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if mode is not None:
        with contextlib.suppress(OSError):  # some disks have no permissions
            path.chmod(mode)


def _put_back(replaced: Iterable[Path], backups: Mapping[Path, Path]) -> list[Path]:
    """Restore each replaced file from its copy, or delete it if it was new. Return those that failed."""
    failed = []
    for path in replaced:
        try:
            with_retries(partial(backups[path].replace, path) if path in backups else path.unlink)
        except OSError:
            failed.append(path)
    return failed


def _mode_to_keep(path: Path) -> int | None:
    """Check that `path` can be written, and return its permissions, or None if it does not exist."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise IsADirectoryError
    if not path.exists():
        return None
    mode = stat.S_IMODE(path.stat().st_mode)
    if not (path.is_file() and mode & 0o222):
        raise PermissionError  # a rename would quietly replace a device, or a file marked read-only
    with_retries(lambda: path.open("r+b").close())  # on Windows this fails while most viewers hold the file
    return mode


def write_new_file(path: Path, data: bytes) -> None:
    """Write a file as `write_file` does, but raise an error if it already exists."""
    if os.path.lexists(path):
        raise HuddleError(f"{path} already exists and was left as it is; choose another name.")
    write_file(path, data)


def numbered(path: Path) -> Iterator[Path]:
    """Yield `path` as NAME, NAME-2, NAME-3 and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def free_path(path: Path) -> Path:
    """Return the first of NAME, NAME-2, NAME-3 … that does not exist."""
    return next(each for each in numbered(path) if not os.path.lexists(each))


Stamp = tuple[int, ...]


def stamp(path: Path) -> Stamp:
    """Return a file's time, size and inode, to tell whether it has changed. Empty if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def read_json(path: Path, kind: type[T], empty: T) -> T:
    """Read one of our own small JSON files as `kind`. Return `empty` if it is missing or damaged."""
    try:
        with with_retries(lambda: path.open("rb")) as file:
            return msgspec.json.decode(file.read(limits.JOURNAL_BYTES), type=kind)
    except (FileNotFoundError, NotADirectoryError, ValueError, RecursionError):
        return empty
    except OSError as error:
        raise HuddleError(f"Could not read {path}: {os_error_cause(error)}.") from None


class Sidecar(Generic[T]):
    """A hidden JSON file beside a ledger, for what must outlast a restart but is no part of the season."""

    def __init__(self, ledger: Path, ending: str, kind: type[T], empty: T, private: bool = True) -> None:
        self.path = ledger.with_name(f".{ledger.name}.{ending}")
        self._kind, self._empty, self._private = kind, empty, private
        self._known: tuple[Stamp, T] = ((), empty)

    def read(self) -> T:
        known, now = self._known, stamp(self.path)  # `known` is a local, since threads share this object
        if now != known[0]:
            self._known = known = now, read_json(self.path, self._kind, self._empty)
        return known[1]

    def write(self, value: T) -> None:
        write_file(self.path, msgspec.json.encode(value), private=self._private)
        self._known = (stamp(self.path), value)
