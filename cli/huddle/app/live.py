"""One league as several screens share it: its latest state, and answers that each count once."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from huddle.app.keys import holders
from huddle.app.league import League, first_of
from huddle.app.night import NeedsChoice, Stale
from huddle.errors import HuddleError
from huddle.files.journal import Tell
from huddle.files.sidecar import Stamp, stamp
from huddle.games.actions import Action, ActionContext, Jot, Undo
from huddle.games.forms import Deed, Form, FormResult, Viewer, button
from huddle.league.ledger import Ledger
from huddle.league.problems import Refused, Unforcible
from huddle.reports.problems import WARNING, Finding
from huddle.words import count

T = TypeVar("T")

_MOVED_ON = "That was answered already, or the table has moved on, so nothing more was recorded."
_ALREADY = "That is how it stands already, so nothing changed."


class Sent(NamedTuple):
    """A form as somebody filled it in."""

    form: str
    values: Mapping[str, Sequence[str]] = {}
    seen: int | None = None  # the last entry that their page showed
    force: bool = False
    chosen: Sequence[Any] = ()


class Saved(NamedTuple):
    lines: Sequence[str]
    warnings: Sequence[Finding] = ()
    moves_on: bool = False


class NeedsForce(NamedTuple):
    """The rules forbid it. The commissioner may send it again, with force."""

    text: str


class NotYours(HuddleError):
    def __init__(self) -> None:
        super().__init__("That is not yours to change, so nothing was recorded. Ask the commissioner.")


Outcome = Saved | NeedsChoice | Stale | NeedsForce


class _Ended(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class _Unless(Action, frozen=True):
    """An action, unless what it says was recorded since the sender's page was drawn: a tap sent twice."""

    action: Action
    seen: int

    def entries(self, at: ActionContext[Any]) -> Sequence[Any]:
        entries = self.action.entries(at)
        since = [entry.as_typed() for entry in at.ledger.in_force if entry.id > self.seen]
        return [] if all(entry.as_typed() in since for entry in entries) else entries


def find_form(forms: Iterable[Form], sent: Sent, viewer: Viewer) -> Form | None:
    form = next((form for form in forms if form.id == sent.form), None)
    if not viewer.commissioner and (viewer.seat is None or sent.force or (form and not viewer.may(form))):
        raise NotYours
    return form


class LiveLeague:
    def __init__(self, path: Path, notify: Tell | None = None) -> None:
        self.league = League(path, notify)
        self._writing, self._reading = threading.Lock(), threading.Lock()
        self._working: dict[object, threading.Lock] = {}
        self._read: tuple[Stamp, Ledger[Any], dict[object, Any]] | None = None

    @property
    def version(self) -> tuple[object, ...]:
        """It changes with the ledger or the notes, whoever wrote to them."""
        return self.league.path, stamp(self.league.path), self.league.notes.written

    def ledger(self) -> Ledger[Any]:
        return self._latest()[1]

    def once(self, name: object, work: Callable[[Ledger[Any]], T]) -> T:
        """Work that depends on the ledger alone, kept until that changes."""
        _, ledger, kept = self._latest()
        with self._working.setdefault(name, threading.Lock()):
            if name not in kept:
                kept[name] = work(ledger)
        result: T = kept[name]
        return result

    def seats(self) -> dict[int, str]:
        return self.once(holders, holders)

    def undo(self, ledger: Ledger[Any]) -> Form | None:
        """The form that takes back the last thing done: a note, or a line of the ledger."""
        if recent := self.league.notes.since_last_line(ledger):
            return button(f"undo:note:{recent[-1].number}", "Undo", recent[-1].undoing, hint=recent[-1].said)
        if (line := ledger.last_line()) is None:
            return None
        what = first_of(ledger, line)
        more = f", and {count(len(line.entries) - 1, 'more', 'more')}" if line.entries[1:] else ""
        return button(f"undo:{ledger.last_id}", "Undo", Undo(), hint=f"{what}{more}.")

    def send(self, viewer: Viewer, forms: Callable[[Ledger[Any]], Iterable[Form]], sent: Sent) -> Outcome:
        """Record an answer, if the page that it came from still has its form and the form is theirs."""

        def offered(ledger: Ledger[Any]) -> Form:
            shown = filter(None, [self.undo(ledger)]) if sent.form.startswith("undo:") else forms(ledger)
            if (form := find_form(shown, sent, viewer)) is None:
                raise _Ended(Stale(_MOVED_ON))
            return form

        def actions(ledger: Ledger[Any]) -> Sequence[Action]:
            same = ledger.lines == known.lines and ledger.setup == known.setup
            deeds = (form if same and version == self.version else offered(ledger)).deeds(sent.values)
            if jots := [deed for deed in deeds if isinstance(deed, Jot)]:
                self.league.notes.write(ledger, jots)
                odd = [Finding(WARNING, [], jot.warning) for jot in jots if jot.warning]
                raise _Ended(Saved([jot.said for jot in jots if jot.said and not jot.quiet], odd))
            if any(isinstance(deed, FormResult) for deed in deeds):
                raise _Ended(_done(deeds))
            made = [deed for deed in deeds if isinstance(deed, Action)]
            repeatable = sent.seen is not None and form.correcting is None
            return [_Unless(action, sent.seen or 0) for action in made] if repeatable else made

        try:
            with self._writing:
                version, known = self.version, self.ledger()
                form = offered(known)
                reply = self.league.record(
                    actions, force=sent.force, late=form.late, correcting=form.correcting, chosen=sent.chosen
                )
        except _Ended as ended:
            return ended.outcome
        except Refused as refusal:
            if isinstance(refusal, Unforcible):
                raise
            return NeedsChoice(refusal.problem) if refusal.problem.lacks else NeedsForce(str(refusal))
        return Saved(reply.changes, reply.warnings) if reply else Saved([_ALREADY])

    def _latest(self) -> tuple[Stamp, Ledger[Any], dict[object, Any]]:
        with self._reading:
            now = stamp(self.league.path)
            if self._read is None or self._read[0] != now:
                ledger = self.league.read()
                _ = ledger.season  # replayed here, so that screens do not each do it
                self._read = (now, ledger, {})
            return self._read


def perform(forms: Iterable[Form], viewer: Viewer, sent: Sent) -> Outcome:
    """Send a form that records nothing in a ledger, such as the one that starts a league."""
    if (form := find_form(forms, sent, viewer)) is None:
        return Stale(_MOVED_ON)
    return _done(form.deeds(sent.values))


def _done(deeds: Sequence[Deed]) -> Saved:
    done = [deed for deed in deeds if isinstance(deed, FormResult)]
    return Saved([deed.said for deed in done], moves_on=any(deed.moves_on for deed in done))
