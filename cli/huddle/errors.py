"""The errors that users see. Each is a whole sentence, shown without a traceback."""

from collections.abc import Iterable
from typing import NamedTuple


class HuddleError(Exception):
    """Bad data or a refused entry. Nothing was written."""


class Place(NamedTuple):
    """A spot in a user's file. Line 0 is the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Fault(NamedTuple):
    """What is wrong at one place, and what would be right."""

    place: Place
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


class BadFile(HuddleError):
    """All the faults of a file at once, in the order of its lines."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.place)
        super().__init__("\n".join(map(str, self.faults)))
