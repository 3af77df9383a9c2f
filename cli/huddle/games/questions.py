"""What `ledger play` asks. A game's `play` module offers `next_question`, of the type `Host`."""

import re
from collections.abc import Callable, Hashable, Sequence, Set
from typing import NamedTuple

from huddle.league.entries import Entry
from huddle.league.ledger import S
from huddle.reports.table import Table

TOTALS = "totals"  # the answer that leaves out all but scores and ties, and what it marks as skipped


class Question(NamedTuple):
    heading: str  # shown once, above the first question that has it
    prompt: str
    help: str  # how to answer; shown with the heading, and on request
    answer: Callable[[str], Sequence[Entry]]  # raises HuddleError where the answer makes no sense
    tables: Sequence[Table] = ()  # shown with the heading
    skips: tuple[Hashable, ...] = ()  # what Enter marks as skipped; without any, an answer is needed
    on_enter: Sequence[Entry] = ()  # what Enter records
    timer: str = ""  # what `t` gives a minute to; `{}` stands for how often it has
    takes_numbers: bool = False  # if not, several numbers are the scores, and skip ahead to them


Host = Callable[[S, Set[Hashable]], Question | None]  # from a season and what was skipped; None at its end


def all_numbers(text: str) -> list[str]:
    """The numbers of an answer that holds nothing else."""
    words = text.replace(",", " ").split()
    return words if all(re.fullmatch(r"[0-9]+", word) for word in words) else []
