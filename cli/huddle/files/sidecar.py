"""A small hidden JSON file beside a ledger, for what must outlast a restart but is no part of the season."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.safe import patiently, why, write_file

T = TypeVar("T")
Stamp = tuple[int, ...]


def stamp(path: Path) -> Stamp:
    """What changes whenever a file does. It is empty where there is no file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


class Sidecar(Generic[T]):
    """One that is missing or damaged reads as `empty`."""

    def __init__(self, ledger: Path, ending: str, kind: type[T], empty: T, private: bool = True) -> None:
        self._private = private
        self.path, self._kind, self._empty = ledger.with_name(f".{ledger.name}.{ending}"), kind, empty
        self._known: tuple[Stamp, T] = ((), empty)

    def read(self) -> T:
        known = self._known
        if (now := stamp(self.path)) != known[0]:
            self._known = known = (now, self._load() if now else self._empty)
        return known[1]

    def write(self, value: T) -> None:
        write_file(self.path, msgspec.json.encode(value), private=self._private)
        self._known = (stamp(self.path), value)

    def _load(self) -> T:
        try:
            with patiently(lambda: self.path.open("rb")) as file:
                return msgspec.json.decode(file.read(limits.FILE_BYTES), type=self._kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return self._empty
        except OSError as error:
            raise HuddleError(f"Could not read {self.path}: {why(error)}.") from None
