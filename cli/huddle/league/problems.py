"""What a replay has against an entry. Replaying never fails: it goes on, and lists these."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from huddle.errors import HuddleError


class Problem(NamedTuple):
    entry: int  # its id
    text: str  # a whole sentence
    warning: bool = False  # only odd, and kept without force
    doubt: bool = False  # a warning that is likely a slip, so a new entry needs force
    seeding: bool = False  # only that a pairing after the regular season goes against the standings
    lacks: str = ""  # the entry's field that a choice must fill ...
    choices: Mapping[Any, str] = {}  # ... and what can go there, each with its name


class Loss(NamedTuple):
    """Lines that a ledger lacks: its file once had them, or a conflicted copy beside it has."""

    key: str  # what a `Void` gives it up by
    mark: str = ""  # of the last of these lines; format 1 has none
    ids: range = range(0)  # of their entries, where those are known
    before: int | None = None  # the entry that follows them, unless they were the last
    copy: str = ""  # the name of the conflicted copy

    @property
    def text(self) -> str:
        if self.copy:
            return f"The conflicted copy {self.copy} has entries that do not count yet."
        if self.before is None:
            return (
                "The last line that this computer saw is missing: it was deleted, or an older copy is back."
            )
        if not self.ids:
            return f"Entry {self.before} was made in another copy, after lines that are missing here."
        first, last = self.ids[0], self.ids[-1]
        which = f"Entry {first} is" if first == last else f"Entries {first}–{last} are"
        return f"{which} missing: a line was deleted from the file."


class Refused(HuddleError):
    """The rules forbid new entries. `problems` holds each with its place among the entries offered."""

    def __init__(self, problems: list[tuple[int, Problem]]) -> None:
        self.problems, self.problem = problems, problems[0][1]
        super().__init__(self.problem.text)


class Unforcible(Refused):
    """Not even force would give these entries any effect."""
