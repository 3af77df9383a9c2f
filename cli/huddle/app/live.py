"""One league as the prompt and several screens share it: its state, and answers that count once."""

import json
import threading
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import cachetools
import msgspec

from huddle.app.keys import holders
from huddle.app.league import League, view_of
from huddle.app.notes import UNDO
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.journal import Notify
from huddle.files.safe import Stamp
from huddle.games.actions import Action, Undo
from huddle.games.forms import AddNote, Form, FormResult, Outcome, Values, Viewer, button
from huddle.league.entries import Entry, Void
from huddle.league.ledger import Ledger
from huddle.league.problems import Refused, Unforcible
from huddle.reports.sentences import in_log
from huddle.words import capital, count

T = TypeVar("T")
Decide = Callable[[Ledger[Any]], Sequence[Outcome]]

FORCE, CHOSEN = "force", "chosen"  # what a remedy adds to an answer: record it anyway, or a choice

_REMEMBERED = 500  # replies, for answers that are sent again
_RECENT_LINES = 20  # of the ledger, in which a phone looks for its entries that were undone


class Sent(NamedTuple):
    """A form as somebody filled it in."""

    form: str
    values: Values
    season: str  # the id of the season that their page showed
    token: str  # the same each time that one tap is sent
    waited: int  # the seconds since that tap


class Stale(HuddleError):
    def __init__(self) -> None:
        super().__init__("That was entered already, or the table has moved on, so nothing more was recorded.")


class NotYours(HuddleError):
    def __init__(self) -> None:
        super().__init__("That is not yours to change, so nothing was recorded. Ask the commissioner.")


def in_words(ledger: Ledger[Any], entry: Entry) -> str:
    return capital(in_log(view_of(ledger), ledger.season, entry))


def find_form(forms: Iterable[Form], sent: Sent, viewer: Viewer) -> Form:
    """The form that was sent, which must still be offered, and be the viewer's to send."""
    if not viewer.commissioner and (viewer.seat is None or FORCE in sent.values):
        raise NotYours
    if (form := next((form for form in forms if form.id == sent.form), None)) is None:
        raise Stale
    if not viewer.may(form):
        raise NotYours
    return form


class LiveLeague:
    def __init__(self, path: Path, notify: Notify | None = None) -> None:
        self.league = League(path, notify)
        self._reading = threading.RLock()
        self._read: tuple[Stamp, Ledger[Any], dict[object, Any]] | None = None
        self._replies = cachetools.FIFOCache[tuple[Viewer, str], FormResult](_REMEMBERED)

    @property
    def version(self) -> tuple[object, ...]:
        """A value that changes whenever the ledger or the notes do, in any process."""
        return self.league.path, self.league.journal.stamp(), self.league.notes.written

    def _latest(self) -> tuple[Stamp, Ledger[Any], dict[object, Any]]:
        """The file's stamp, the ledger as of that stamp, and the results that `once` has cached for it."""
        with self._reading:
            now = self.league.journal.stamp()
            if self._read is None or self._read[0] != now:
                ledger = self.league.read()
                _ = ledger.season  # replayed here, so that screens do not each do it
                self._read = (now, ledger, {})
            return self._read

    def ledger(self) -> Ledger[Any]:
        return self._latest()[1]

    def once(self, name: object, work: Callable[[Ledger[Any]], T]) -> T:
        """Run `work` on the ledger, and cache its result under `name` until the ledger changes."""
        with self._reading:
            _, ledger, kept = self._latest()
            if name not in kept:
                kept[name] = work(ledger)
            result: T = kept[name]
        return result

    def seats(self) -> dict[int, str]:
        return self.once(holders, holders)

    def undo(self, ledger: Ledger[Any]) -> Form | None:
        """The form that takes back the last thing done: a note, or a line of the ledger."""
        line = ledger.last_line()
        for note in reversed(self.league.notes.recent(ledger)):
            if note.said and not note.undone and (not line or note.after >= line.entries[-1].id):
                undoing = AddNote(UNDO, note.number, f"Undone: {note.said}")
                return button(f"undo:note:{note.number}", "Undo", undoing, hint=note.said)
        if line is None:
            return None
        more = f", and {count(len(line.entries) - 1, 'more', 'more')}" if len(line.entries) > 1 else ""
        first = in_words(ledger, ledger.entries[line.entries[0].id])
        return button(f"undo:{ledger.last_id}", "Undo", Undo(), hint=f"{first}{more}.")

    def taken_back(self, ledger: Ledger[Any], seat: int) -> dict[str, str]:
        """A seat's notes and entries that were lately undone or struck out, described, by an id."""
        notes = self.league.notes.recent(ledger)
        found = {f"note{note.number}": note.said for note in notes if note.undone and note.seat == seat}
        voids = [e for line in ledger.lines[-_RECENT_LINES:] for e in line.entries if isinstance(e, Void)]
        for void in voids:
            for old in filter(None, map(ledger.entries.get, void.ids)):
                if seat in old.seats and old.id not in ledger.replaced:
                    found[f"entry{void.id}"] = f"{in_words(ledger, old)}."
        return found

    def send(self, viewer: Viewer, forms: Callable[[Ledger[Any]], Iterable[Form]], sent: Sent) -> FormResult:
        """Record an answer to one of the `forms` that a ledger offers. Send one answer at a time."""
        if sent.token and (viewer, sent.token) in self._replies:
            return self._replies[viewer, sent.token]
        version, known = self.version, self.ledger()
        if sent.season not in ("", known.setup.season_id):
            raise Stale
        form = find_form(forms(known), sent, viewer)

        def outcomes(ledger: Ledger[Any]) -> Sequence[Outcome]:
            same = version == self.version and ledger.lines == known.lines and ledger.setup == known.setup
            return (form if same else find_form(forms(ledger), sent, viewer)).outcomes(sent.values)

        how = {"late": form.late, "correcting": form.correcting, "waited": sent.waited}
        reply = self._replies[viewer, sent.token] = self.record(outcomes, sent.values, **how)
        return reply

    def record(self, decide: Decide, values: Values, **how: Any) -> FormResult:
        """Record what `decide` gives under the lock. A choice that the rules leave open is a `Question`.

        `values` may hold FORCE and CHOSEN, from the remedies of earlier tries. `how` is for `League.record`.
        """
        outcomes: list[Outcome] = []

        def actions(ledger: Ledger[Any]) -> list[Action]:
            outcomes.extend(decide(ledger))
            if notes := [each for each in outcomes if isinstance(each, AddNote)]:
                self.league.notes.write(ledger, notes)
            return [each for each in outcomes if isinstance(each, Action)]

        chosen = [msgspec.json.decode(text, type=str | int) for text in values.get(CHOSEN, ())]
        try:
            reply = self.league.record(actions, force=FORCE in values, chosen=chosen, **how)
        except Unforcible:
            raise
        except Refused as refusal:
            choices = refusal.problem.choices.items()
            if answers := [Remedy(label, ((CHOSEN, json.dumps(choice)),)) for choice, label in choices]:
                raise Question(refusal.problem.question or str(refusal), *answers) from None
            anyway = Remedy("The table allowed it: record it anyway", ((FORCE, ""),))
            raise HuddleError(str(refusal), anyway) from None
        if reply:
            warnings = [f"{capital(each.kind)}: {each.text}" for each in reply.warnings]
            return FormResult(reply.changes, warnings)
        if notes := [each for each in outcomes if isinstance(each, AddNote)]:
            return FormResult([note.said for note in notes if note.said and not note.quiet])
        unchanged = FormResult(["That is how it stands already, so nothing changed."])
        return next((each for each in outcomes if isinstance(each, FormResult)), unchanged)
