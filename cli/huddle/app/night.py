"""The guided night, as a conversation that any front end can lead. It never waits for an answer.

Where the night stands is read from the ledger. Only the steps that were skipped are kept here.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.app.league import League, first_of, view_of
from huddle.app.notes import Note
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.actions import ROLLED, Action, Jot, Undo, WeeklyAction
from huddle.games.questions import (
    ATTENDED,
    BACK,
    POSTPONED,
    TOTALS,
    Either,
    Mark,
    Question,
    all_numbers,
    late_games,
)
from huddle.league.ledger import Ledger, Line
from huddle.league.problems import Problem, Refused
from huddle.league.stage import Stage
from huddle.reports.reply import Reply
from huddle.reports.sentences import state
from huddle.reports.table import without

END = "end"  # the kind and id of the last question, and the step that its empty answer skips
DONE = "done"  # skips a step as an empty answer does, and a guarded one too

_EXPLAINED = 6  # the most sides whose standings fit a screen along with their tiebreaks
_QUOTED = re.compile(r"""(?<![^\s=,])(["'])(.*?)\1(?![^\s=,:])""")


class Recorded(NamedTuple):
    reply: Reply | None  # None where the answer only moved the night on or back


class NeedsChoice(NamedTuple):
    """Nothing was recorded. Answer again with one of `problem.choices` added to `chosen`."""

    problem: Problem


class Stale(NamedTuple):
    """The question is no longer open, so nothing was recorded."""

    text: str = "The ledger was changed from elsewhere just now, so that was not recorded."


class How(NamedTuple):
    """What every recording command can be told besides; see `League.record`."""

    week: Stage | None = None
    force: bool = False
    late: bool = False
    correcting: int | None = None


class _Move(NamedTuple):
    skipped: frozenset[str]  # before the answer
    recorded: bool
    latest: Note | Line[Any] | None = None  # what it recorded


class _NotOpen(Exception):
    pass


class Night:
    def __init__(self, league: League, skipped: Iterable[str] = (), attended: bool = False) -> None:
        """To resume a night, pass the `skipped` that it had. Scores that are half rolled resume unasked."""
        self.league, self.skipped, self._moves = league, frozenset(skipped), list[_Move]()
        self._standing = [ATTENDED] * attended

    def open_questions(self) -> list[Question]:
        """All that can be answered now. A prompt asks the first."""
        return [] if END in self.skipped else self._questions(self.league.read(), self.skipped)

    def answer(
        self, question_id: str, answer: str | Action, chosen: Sequence[Any] = (), how: How | None = None
    ) -> Recorded | NeedsChoice | Stale:
        """Answer with an action, or as at a prompt: with one of the choices, other text, or "" to skip."""
        marks, choices, (week, force, late, correcting) = set(self.skipped), list(chosen), how or How()
        noted: list[Jot] = []

        def actions(ledger: Ledger[Any]) -> Sequence[Action]:
            asked = self._questions(ledger, marks)
            if not (places := [n for n, question in enumerate(asked) if question.id == question_id]):
                raise _NotOpen
            if isinstance(answer, Action):
                return [answer]
            meant = _settled(self._read(ledger, asked[places[0] :], answer, marks), choices)
            for mark in (action for action in meant if isinstance(action, Mark)):
                marks.difference_update(mark.drop)
                marks.update(mark.add)
            if jots := [action for action in meant if isinstance(action, Jot)]:
                self.league.notes.write(ledger, jots)
                noted.extend(jots)
            moved = week is not None or correcting is not None
            return [
                replace(action, week=week) if moved and isinstance(action, WeeklyAction) else action
                for action in meant
                if not isinstance(action, Mark | Jot)
            ]

        try:
            reply = self.league.record(actions, chosen=choices, force=force, late=late, correcting=correcting)
        except _NotOpen:
            return Stale()
        except Refused as refusal:
            if refusal.problem.lacks:
                return NeedsChoice(refusal.problem)
            raise
        self._moved(marks, bool(reply or noted))
        return Recorded(reply)

    def keep_totals_only(self) -> None:
        self._moved({*self.skipped, TOTALS}, recorded=False)

    def note_recorded(self) -> None:
        """Note that something was recorded beside the questions, so that `undo` takes that back first."""
        self._moved(self.skipped, recorded=True)

    def undo(self) -> Reply | None:
        """Take back the last answer: a skip, an entry, or a slot's roll."""
        last = self._moves[-1] if self._moves else _Move(frozenset(), recorded=True)
        reply = self._take_back(last) if last.recorded else None
        self.skipped, self._moves = last.skipped, self._moves[:-1]
        return reply

    def _take_back(self, move: _Move) -> Reply | None:
        with self.league.journal.locked():
            ledger = self.league.journal.read_to_write()
            latest = self._latest(ledger)
            if latest and move.latest and latest != move.latest:
                self._moves.append(_Move(self.skipped, True, latest))
                what = latest.said if isinstance(latest, Note) else f"{first_of(ledger, latest)}."
                raise HuddleError(
                    f"The last thing was entered elsewhere: {what} To take it back, undo again."
                )
            if isinstance(latest, Note):
                self.league.notes.write(ledger, [latest.undoing])
                return Reply([latest.undoing.said], [], view_of(ledger).next_step(ledger.season))
        return self.league.record(Undo())

    def _latest(self, ledger: Ledger[Any]) -> Note | Line[Any] | None:
        """What an undo takes back: a slot's roll, or else a line of the ledger."""
        notes = reversed(self.league.notes.since_last_line(ledger))
        rolls = (note for note in notes if any(key.startswith(ROLLED) for key in note.values))
        return next(rolls, None) or ledger.last_line()

    def _read(
        self, ledger: Ledger[Any], asked: list[Question], text: str, marks: set[str]
    ) -> Sequence[Action]:
        """What a typed answer means. The steps that it skips are added to `marks`."""
        first, word = asked[0], text.casefold()
        if word not in map(str.casefold, ledger.season.names.values()):
            if word in first.turns:
                return first.turns[word]
            if word == BACK:
                raise HuddleError("There is no step before this one to reopen; undo takes back an answer.")
            if word == POSTPONED:
                late = late_games(ledger.season)
                raise HuddleError("This comes first." if late else "No postponed game is left to play.")
            text = "" if word == DONE else _QUOTED.sub(r"\2", text)
        if not text and not first.skips:
            raise HuddleError("This cannot be skipped.")
        if not word and first.guarded:
            raise HuddleError(f"The draft goes on. When it is over, type {DONE}.")
        if not text:
            marks.update(first.skips)
        while len(all_numbers(text)) > 1 and _gives_way_to_scores(asked[0]):
            marks.update(asked[0].skips)
            asked = self._questions(ledger, marks)
        if asked[0].kind == END and text:
            raise HuddleError("The season is over. Enter leaves.")
        host = game_named(ledger.game.name).host()
        return [] if asked[0].kind == END else host.read(ledger.season, asked, text)

    def _questions(self, ledger: Ledger[Any], marks: Iterable[str]) -> list[Question]:
        host = game_named(ledger.game.name).host()
        marked = dict.fromkeys([*self._standing, *marks]) | self.league.notes.rolls(ledger)
        return host.questions(ledger.season, marked) or [_end(ledger)]

    def _moved(self, marks: Iterable[str], recorded: bool) -> None:
        self._moves.append(
            _Move(self.skipped, recorded, self._latest(self.league.read()) if recorded else None)
        )
        self.skipped = frozenset(marks)


def _settled(actions: Sequence[Action], choices: list[Any]) -> Sequence[Action]:
    """An answer that can be read in several ways uses up the first of the choices."""
    if not (actions and isinstance(either := actions[0], Either)):
        return actions
    if choices and choices[0] in either.readings:
        return either.readings[choices.pop(0)]
    labels = {label: label for label in either.readings}
    raise Refused([(0, Problem(0, either.text, lacks="which", choices=labels))])


def _gives_way_to_scores(question: Question) -> bool:
    return bool(question.skips) and not (question.takes_numbers or question.guarded or question.kind == END)


def _end(ledger: Ledger[Any]) -> Question:
    table = view_of(ledger).standings(ledger.season)._replace(title="")
    return Question(
        id=END,
        kind=END,
        heading=state(ledger.season),
        prompt="Season over",
        help="Type export for the workbook, print recap for a page, or undo. Enter leaves.",
        tables=[table if len(table.rows) <= _EXPLAINED else without(table, "Tiebreak")],
        skips=(END,),
    )
