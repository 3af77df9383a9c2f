"""What a guided night asks, and the part of a game that asks it."""

import re
from collections.abc import Mapping, Sequence, Set
from typing import Protocol, TypeVar

import msgspec

from huddle.games.actions import Action
from huddle.league.stage import DRAFT, Stage
from huddle.reports.table import Table

TOTALS = "totals"  # among the skipped steps, it leaves out all but scores and ties

_S_contra = TypeVar("_S_contra", contravariant=True)


class Question(msgspec.Struct, frozen=True, kw_only=True):
    id: str  # it changes once the question is answered, so that an answer sent twice counts once
    kind: str  # what is asked for, as "pick" or "score"
    owner: int | None = None  # whose seat it is for; None for the whole table
    week: Stage = DRAFT
    choices: Mapping[str, str] = {}  # the cards or sides that an answer can name, each with its label
    heading: str  # of its step of the night
    prompt: str
    help: str
    tables: Sequence[Table] = ()  # shown with the heading
    skips: tuple[str, ...] = ()  # the steps that an empty answer skips; without any, an answer is needed
    timer: str = ""  # the name of its one-minute round; `{}` stands for the round's number
    takes_numbers: bool = False  # if not, several numbers are the scores, and skip ahead to them


class Host(Protocol[_S_contra]):
    def questions(self, season: _S_contra, skipped: Set[str]) -> list[Question]:
        """The questions that are open, in the order for a prompt. None are once the season is over."""

    def read(self, season: _S_contra, asked: Sequence[Question], text: str) -> Sequence[Action]:
        """What a typed answer to `asked[0]` means. It may answer the later ones too."""


def all_numbers(text: str) -> list[str]:
    """The numbers of an answer that holds nothing else."""
    words = text.replace(",", " ").split()
    return words if all(re.fullmatch(r"[0-9]+", word) for word in words) else []
