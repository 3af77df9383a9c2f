"""What a replay has against an entry. Replaying never fails: it goes on, and lists these."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from huddle.errors import HuddleError


class Problem(NamedTuple):
    entry: int  # its id
    text: str  # a whole sentence
    warning: bool = False  # only odd, and kept without force
    lacks: str = ""  # the entry's field that a choice must fill ...
    choices: Mapping[Any, str] = {}  # ... and what can go there, each with its name
    lost: range = range(0)  # the ids that are missing before the entry


class Refused(HuddleError):
    """The rules forbid new entries. `problems` holds each with its place among the entries offered."""

    def __init__(self, problems: list[tuple[int, Problem]]) -> None:
        self.problems, self.problem = problems, problems[0][1]
        super().__init__(self.problem.text)


class Unforcible(Refused):
    """Not even force would give these entries any effect."""
