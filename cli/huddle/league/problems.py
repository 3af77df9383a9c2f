"""The problems that a replay finds in entries, the lines that a ledger has lost, and refusals."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from huddle.errors import HuddleError


class Problem(NamedTuple):
    entry: int  # the id of the entry at fault
    text: str  # a whole sentence
    warning: bool = False  # unusual but legal, so it is recorded without force
    doubt: bool = False  # a warning that is likely a slip, so a new entry needs force
    seeding: bool = False  # the problem is only that a bracket pairing does not follow the standings
    lacks: str = ""  # the name of an entry's field that the user has yet to fill
    choices: Mapping[Any, str] = {}  # the values that `lacks` can take, each with its label
    question: str = ""  # a shorter `text`, for where the choices are shown beside it


class Loss(NamedTuple):
    """Lines missing from a ledger: deleted from its file, or found only in a conflicted copy."""

    key: str  # a `Void` entry names this to accept the loss
    mark: str = ""  # the id of the last of these lines; format 1 has none
    ids: range = range(0)  # the ids of the missing entries, if known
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
    """The error for new entries that break the rules. `problems` holds (entry index, problem) pairs."""

    def __init__(self, problems: list[tuple[int, Problem]]) -> None:
        self.problems, self.problem = problems, problems[0][1]
        super().__init__(self.problem.text)


class Unforcible(Refused):
    """A refusal of entries that would have no effect even if they were forced."""
