"""What a guided night asks, and the part of a game that asks it.

Beside the season, a night has marks: the steps that were skipped or reopened, the slots that are rolled,
and those named here.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol, TypeVar

import msgspec

from huddle.games.actions import Action, ActionContext
from huddle.league.entries import Entry
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import DRAFT, Stage
from huddle.reports.sentences import pairings, versus
from huddle.reports.table import Table
from huddle.words import capital

TOTALS = "totals"  # it leaves out all but scores and ties
ATTENDED = "attended"  # somebody is at the keyboard, so more can be asked than a script expects
POSTPONED = "postponed"  # the postponed games are asked for ahead of the current week
BACK = "back"  # the word that reopens the step before

Marks = Mapping[str, Any]  # a slot that is rolled has its points; any other mark is just there
_S_contra = TypeVar("_S_contra", contravariant=True)


class Mark(Action, frozen=True):
    """Moves the night on or back, and records nothing."""

    add: Collection[str] = ()
    drop: Collection[str] = ()

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        return []


class Either(Action, frozen=True):
    """An answer that can be read in several ways, each with its label. Whoever gave it has to say which."""

    text: str
    readings: Mapping[str, Sequence[Action]]


class Question(msgspec.Struct, frozen=True, kw_only=True):
    id: str  # it changes once the question is answered, so that an answer sent twice counts once
    kind: str  # what is asked for, as "pick" or "score"
    owner: int | None = None  # whose seat it is for; None for the whole table
    week: Stage = DRAFT
    choices: Mapping[str, str] = {}  # the cards or sides that an answer can name, each with its label
    held: Mapping[str, str] = {}  # the cards on rosters, likewise, for a drop or a trade
    heading: str  # of its step of the night
    prompt: str
    help: str
    tables: Sequence[Table] = ()  # shown with the heading
    live: bool = False  # the tables are shown again whenever they change
    skips: tuple[str, ...] = ()  # the steps that an empty answer skips; without any, an answer is needed
    guarded: bool = False  # skipping it takes a word, not just an empty answer
    turns: Mapping[str, Sequence[Action]] = {}  # words that steer the night, such as `back`
    command: str = ""  # the ledger command that records the same
    postponed: bool = False
    timer: str = ""  # the name of its one-minute round; `{}` stands for the round's number
    takes_numbers: bool = False  # if not, several numbers are the scores, and skip ahead to them


class Host(Protocol[_S_contra]):
    def questions(self, season: _S_contra, marks: Marks, /) -> list[Question]:
        """The questions that are open, in the order for a prompt. None are once the season is over."""

    def read(self, season: _S_contra, asked: Sequence[Question], text: str, /) -> Sequence[Action]:
        """What a typed answer to `asked[0]` means. It may answer the later ones too."""


def all_numbers(text: str) -> list[str]:
    """The numbers of an answer that holds nothing else."""
    words = text.replace(",", " ").split()
    return words if all(re.fullmatch(r"[0-9]+", word) for word in words) else []


def heading_of(season: Season, week: Stage) -> str:
    """`Week 2: Ana v Dev, Ben v Cho`."""
    return f"{capital(week.name)}: {pairings(season, week)}"


def late_heading(season: Season, match: Match) -> str:
    return f"Postponed from {match.week.name}: {versus(season, match.sides)}"


def late_step(match: Match) -> str:
    return f"late:{match.week}:{min(match.sides)}"


def late_games(season: Season) -> list[Match]:
    """The postponed games that lack a score."""
    return [match for match in season.matches if match.postponed and not match.complete]


def late_games_asked(season: Season, marks: Marks) -> list[Match]:
    """Those that were asked for by name, or all once nothing else is left; less the ones passed over."""
    late = late_games(season)
    if not any(match.is_due for match in season.matches):
        return [match for match in late if late_step(match) not in marks] or late
    return [
        game for game in late if f"{POSTPONED}:{late_step(game)}" in marks and late_step(game) not in marks
    ]


def late_turn(season: Season) -> dict[str, Sequence[Action]]:
    """The word that brings the postponed games up, if there are any."""
    steps = [late_step(match) for match in late_games(season)]
    return {POSTPONED: [Mark([f"{POSTPONED}:{step}" for step in steps], steps)]} if steps else {}
