"""The errors that users see. Each is a whole sentence, shown without a traceback."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self


class Remedy(NamedTuple):
    """One way to resolve an error. The terminal shows it as options, and the page as a button."""

    label: str  # what it does, in words that suit both: "Record it in week 2"
    # The (name, value) arguments to add to the call. An empty value is a flag; an empty name is positional.
    arguments: tuple[tuple[str, str], ...] = ()
    job: str = ""  # another job to do first, such as "ledger merge"; the arguments are then that job's


class HuddleError(Exception):
    """Bad data or a refused entry. Nothing was written."""

    remedies: tuple[Remedy, ...] = ()

    def __init__(self, text: str, *remedies: Remedy) -> None:
        super().__init__(text)
        self.remedies = remedies


class Question(HuddleError):
    """The program cannot know what was meant. Each remedy is an answer that leads to a right result."""

    faults: "Sequence[Fault]" = ()  # set if the question is about places in a file

    @classmethod
    def about(cls, faults: "Sequence[Fault]", *remedies: Remedy) -> Self:
        question = cls("\n".join(map(str, faults)), *remedies)
        question.faults = faults
        return question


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
    card: str = ""  # the id of the card or team at fault, if it is one
    field: str = ""  # the key at fault, if there is one
    remedies: tuple[Remedy, ...] = ()

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


class BadFile(HuddleError):
    """All the faults of a file at once, in the order of its lines."""

    def __init__(self, faults: Iterable[Fault], *more: Remedy) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.place)
        remedies = dict.fromkeys(remedy for fault in self.faults for remedy in fault.remedies)
        super().__init__("\n".join(map(str, self.faults)), *remedies, *more)
