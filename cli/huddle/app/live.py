"""One league as the prompt and several screens share it: its state, and answers that count once."""

import json
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import cachetools

from huddle.app.keys import holders
from huddle.app.league import League, view_of
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.journal import Notify
from huddle.files.safe import Stamp
from huddle.games.actions import Action, ActionContext, Undo
from huddle.games.forms import AddNote, Form, FormResult, Outcome, Viewer, button
from huddle.league.entries import Void
from huddle.league.ledger import Ledger
from huddle.league.problems import Refused, Unforcible
from huddle.reports.sentences import in_log
from huddle.words import capital, count

T = TypeVar("T")

FORCE, CHOSEN = "force", "chosen"  # the arguments of the remedies that any answer may be given

_REMEMBERED = 500  # replies, for answers that are sent again
_RECENT_LINES = 20  # in which a phone looks for its entries that were undone


class Sent(NamedTuple):
    """A form as somebody filled it in."""

    form: str
    values: Mapping[str, Sequence[str]] = {}
    seen: int | None = None  # the last entry that their page showed
    season: str = ""  # the id of the season that their page showed
    token: str = ""  # the same each time that one tap is sent
    waited: int = 0  # the seconds since that tap


class RecordOptions(NamedTuple):
    """What any answer can be told besides; see `League.record`."""

    force: bool = False
    late: bool = False
    correcting: int | None = None
    chosen: Sequence[str] = ()  # each as JSON
    waited: int = 0


class Saved(NamedTuple):
    lines: Sequence[str]
    warnings: Sequence[str] = ()
    moves_on: bool = False  # another league is open now


class Stale(HuddleError):
    def __init__(self) -> None:
        super().__init__("That was entered already, or the table has moved on, so nothing more was recorded.")


class NotYours(HuddleError):
    def __init__(self) -> None:
        super().__init__("That is not yours to change, so nothing was recorded. Ask the commissioner.")


class _UnlessRecorded(Action, frozen=True):
    """An action, unless what it says was recorded since the sender's page was drawn."""

    action: Action
    seen: int

    def entries(self, at: ActionContext[Any]) -> Sequence[Any]:
        entries = self.action.entries(at)
        since = [entry.as_typed() for entry in at.ledger.in_force if entry.id > self.seen]
        return [] if all(entry.as_typed() in since for entry in entries) else entries


class LiveLeague:
    def __init__(self, path: Path, notify: Notify | None = None) -> None:
        self.league = League(path, notify)
        self._writing, self._reading = threading.Lock(), threading.Lock()
        self._working: dict[object, threading.Lock] = {}
        self._read: tuple[Stamp, Ledger[Any], dict[object, Any]] | None = None
        self._replies = cachetools.FIFOCache[tuple[Viewer, str], Saved](_REMEMBERED)

    @property
    def version(self) -> tuple[object, ...]:
        """A value that changes whenever the ledger or the notes do, in any process."""
        return self.league.path, self.league.journal.stamp(), self.league.notes.written

    def ledger(self) -> Ledger[Any]:
        return self._latest()[1]

    def once(self, name: object, work: Callable[[Ledger[Any]], T]) -> T:
        """Run `work` on the ledger, and cache its result under `name` until the ledger changes."""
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
        more = f", and {count(len(line.entries) - 1, 'more', 'more')}" if len(line.entries) > 1 else ""
        first = capital(in_log(view_of(ledger), ledger.season, ledger.entries[line.entries[0].id]))
        return button(f"undo:{ledger.last_id}", "Undo", Undo(), hint=f"{first}{more}.")

    def taken_back(self, ledger: Ledger[Any], seat: int) -> dict[str, str]:
        """A seat's notes and entries that were lately undone or struck out, each under a lasting name."""
        found = {f"note{note.number}": note.said for note in self.league.notes.undone(ledger, seat)}
        voids = [e for line in ledger.lines[-_RECENT_LINES:] for e in line.entries if isinstance(e, Void)]
        for void in voids:
            for old in filter(None, map(ledger.entries.get, void.ids)):
                if seat in old.seats and old.id not in ledger.replaced:
                    found[f"entry{void.id}"] = f"{capital(in_log(view_of(ledger), ledger.season, old))}."
        return found

    def send(self, viewer: Viewer, forms: Callable[[Ledger[Any]], Iterable[Form]], sent: Sent) -> Saved:
        """Record an answer, if its form is still among `forms` and is the viewer's to send."""

        def offered(ledger: Ledger[Any]) -> Form:
            undo = self.undo(ledger) if sent.form.startswith("undo:") else None
            return find_form([undo] if undo else forms(ledger), sent, viewer)

        def outcomes(ledger: Ledger[Any]) -> Sequence[Outcome]:
            same = version == self.version and ledger.lines == known.lines and ledger.setup == known.setup
            made = (form if same else offered(ledger)).outcomes(sent.values)
            if sent.seen is None or form.counted or form.correcting is not None:
                return made
            return [
                each if isinstance(each, AddNote | FormResult) else _UnlessRecorded(each, sent.seen)
                for each in made
            ]

        with self._writing:
            if sent.token and (earlier := self._replies.get((viewer, sent.token))):
                return earlier
            version, known = self.version, self.ledger()
            if sent.season not in ("", known.setup.season_id):
                raise Stale
            form = offered(known)
            how = RecordOptions(
                FORCE in sent.values, form.late, form.correcting, sent.values.get(CHOSEN, ()), sent.waited
            )
            try:
                saved = self._replies[viewer, sent.token] = self.record(outcomes, how)
            except HuddleError as error:
                raise _for_form(error, form, viewer) from None
            return saved

    def record(self, decide: Callable[[Ledger[Any]], Sequence[Outcome]], how: RecordOptions) -> Saved:
        """Record what `decide` gives under the lock. A choice that the rules leave open is a `Question`."""
        notes: list[AddNote] = []
        results: list[FormResult] = []

        def actions(ledger: Ledger[Any]) -> list[Action]:
            outcomes = decide(ledger)
            notes.extend(each for each in outcomes if isinstance(each, AddNote))
            results.extend(each for each in outcomes if isinstance(each, FormResult))
            if notes:
                self.league.notes.write(ledger, notes)
            return [each for each in outcomes if not isinstance(each, AddNote | FormResult)]

        chosen = [json.loads(text) for text in how.chosen]
        try:
            reply = self.league.record(
                actions,
                force=how.force,
                late=how.late,
                correcting=how.correcting,
                chosen=chosen,
                waited=how.waited,
            )
        except Unforcible:
            raise
        except Refused as refusal:
            choices = refusal.problem.choices.items()
            if answers := [Remedy(label, ((CHOSEN, json.dumps(choice)),)) for choice, label in choices]:
                raise Question(str(refusal), *answers) from None
            anyway = Remedy("The table allowed it: record it anyway", ((FORCE, ""),))
            raise HuddleError(str(refusal), anyway) from None
        if reply:
            return Saved(reply.changes, [f"{capital(found.kind)}: {found.text}" for found in reply.warnings])
        if notes:
            return Saved([note.said for note in notes if note.said and not note.quiet])
        return _done(results) if results else Saved(["That is how it stands already, so nothing changed."])

    def _latest(self) -> tuple[Stamp, Ledger[Any], dict[object, Any]]:
        with self._reading:
            now = self.league.journal.stamp()
            if self._read is None or self._read[0] != now:
                ledger = self.league.read()
                _ = ledger.season  # replayed here, so that screens do not each do it
                self._read = (now, ledger, {})
            return self._read


def find_form(forms: Iterable[Form], sent: Sent, viewer: Viewer) -> Form:
    form = next((form for form in forms if form.id == sent.form), None)
    if not viewer.commissioner and (viewer.seat is None or FORCE in sent.values):
        raise NotYours
    if form is None:
        raise Stale
    if not viewer.may(form):
        raise NotYours
    return form


def _for_form(error: HuddleError, form: Form, viewer: Viewer) -> HuddleError:
    """An error with only those remedies that can be added to this form, by this viewer."""
    known = {CHOSEN, *(field.name for field in form.fields)}
    if viewer.commissioner:
        known.add(FORCE)
    error.remedies = tuple(r for r in error.remedies if r.job or known.issuperset(dict(r.arguments)))
    return error


def perform(forms: Iterable[Form], viewer: Viewer, sent: Sent) -> Saved:
    """Send a form that records nothing in a ledger, such as the one that starts a league."""
    form = find_form(forms, sent, viewer)
    try:
        return _done([each for each in form.outcomes(sent.values) if isinstance(each, FormResult)])
    except HuddleError as error:
        raise _for_form(error, form, viewer) from None


def _done(results: Sequence[FormResult]) -> Saved:
    return Saved([each.said for each in results], moves_on=any(each.moves_on for each in results))
