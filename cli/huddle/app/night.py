"""The guided night, as a conversation that any front end can lead. It never waits for an answer.

Where the night stands is read from the ledger. Only the optional steps that were skipped are kept here.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from huddle.app.league import League, view_of
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.actions import Action, Undo
from huddle.games.questions import TOTALS, Question, all_numbers
from huddle.league.ledger import Ledger
from huddle.league.problems import Problem, Refused
from huddle.reports.reply import Reply
from huddle.reports.sentences import state

END = "end"  # the kind and id of the last question, and the step that its empty answer skips


class Recorded(NamedTuple):
    reply: Reply | None  # None where the answer only skipped a step


class NeedsChoice(NamedTuple):
    """Nothing was recorded. Answer again with one of `problem.choices` added to `chosen`."""

    problem: Problem


class Stale(NamedTuple):
    """The question is no longer open, so nothing was recorded."""

    text: str = "The ledger was changed from elsewhere just now, so that was not recorded."


class _Move(NamedTuple):
    skipped: frozenset[str]  # before the answer
    recorded: bool


class _NotOpen(Exception):
    pass


class Night:
    def __init__(self, league: League, skipped: Iterable[str] = ()) -> None:
        """To resume a night, pass the `skipped` that it had."""
        self.league, self.skipped = league, frozenset(skipped)
        self._moves: list[_Move] = []

    def open_questions(self) -> list[Question]:
        """All that can be answered now. A prompt asks the first."""
        return [] if END in self.skipped else _questions(self.league.read(), self.skipped)

    def answer(
        self, question_id: str, answer: str | Action, chosen: Sequence[Any] = ()
    ) -> Recorded | NeedsChoice | Stale:
        """Answer with an action, or as at a prompt: with one of the choices, other text, or "" to skip."""
        skipped = set(self.skipped)

        def actions(ledger: Ledger[Any]) -> Sequence[Action]:
            asked = _questions(ledger, self.skipped)
            if not (places := [n for n, question in enumerate(asked) if question.id == question_id]):
                raise _NotOpen
            if isinstance(answer, Action):
                return [answer]
            asked = asked[places[0] :]
            if not answer and not asked[0].skips:
                raise HuddleError("This cannot be skipped.")
            if not answer:
                skipped.update(asked[0].skips)
            while len(all_numbers(answer)) > 1 and _gives_way_to_scores(asked[0]):
                skipped.update(asked[0].skips)
                asked = _questions(ledger, frozenset(skipped))
            if asked[0].kind == END and answer:
                raise HuddleError("The season is over. Enter leaves.")
            host = game_named(ledger.game.name).host()
            return [] if asked[0].kind == END else host.read(ledger.season, asked, answer)

        try:
            reply = self.league.record(actions, chosen=chosen)
        except _NotOpen:
            return Stale()
        except Refused as refusal:
            if refusal.problem.lacks:
                return NeedsChoice(refusal.problem)
            raise
        self._moved(skipped, reply is not None)
        return Recorded(reply)

    def keep_totals_only(self) -> None:
        self._moved({*self.skipped, TOTALS}, recorded=False)

    def note_recorded(self) -> None:
        """Note that something was recorded beside the questions, so that `undo` takes that back first."""
        self._moved(self.skipped, recorded=True)

    def undo(self) -> Reply | None:
        """Take back the last answer: an entry, or a skip."""
        last = self._moves[-1] if self._moves else _Move(frozenset(), recorded=True)
        reply = self.league.record(Undo()) if last.recorded else None
        self.skipped, self._moves = last.skipped, self._moves[:-1]
        return reply

    def _moved(self, skipped: Iterable[str], recorded: bool) -> None:
        self._moves.append(_Move(self.skipped, recorded))
        self.skipped = frozenset(skipped)


def _gives_way_to_scores(question: Question) -> bool:
    return bool(question.skips) and not question.takes_numbers and question.kind != END


def _questions(ledger: Ledger[Any], skipped: frozenset[str]) -> list[Question]:
    if questions := game_named(ledger.game.name).host().questions(ledger.season, skipped):
        return questions
    return [
        Question(
            id=END,
            kind=END,
            heading=state(ledger.season),
            prompt="Season over",
            help="Type export for the workbook, or undo for a slip. Enter leaves.",
            tables=[view_of(ledger).standings(ledger.season)._replace(title="")],
            skips=(END,),
        )
    ]
