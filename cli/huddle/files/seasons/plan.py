"""Plans an import: the one journal line that a file adds to a ledger, or else all of the file's faults."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place, Question, Remedy
from huddle.files.columns import Answers, answer
from huddle.files.paths import deck_fields
from huddle.files.seasons.reading import Names, Reading, SeasonFormat, faults_at
from huddle.files.seasons.settings import UNASKED, Settings
from huddle.files.yamlnodes import Reader, Scalar
from huddle.league.card_ids import same_deck
from huddle.league.comparison import week_of
from huddle.league.entries import Change, Entry, Matchups, Result, Rolloff, Weekly
from huddle.league.houserules import as_typed, check_enough_sides
from huddle.league.importing import FileComparison, FileEntry, is_paired_as
from huddle.league.ledger import Addition, Ledger, Line
from huddle.league.problems import Refused
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, Length, Stage
from huddle.words import capital, count, listed


class Source(Protocol):
    """A season file or a results table. Its faults go to `reader`."""

    reader: Reader
    path: Path
    sets_length: bool  # more weeks than the season has make it longer

    def game(self) -> Scalar | None: ...
    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings: ...
    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None: ...


class Contradiction(BadFile):
    """The file is valid, but contradicts the ledger."""


class Forbidden(BadFile):
    """The file is valid, but the rules forbid some of what it says."""


class Unseeded(Forbidden):
    """The only thing forbidden in the file is who meets whom after the regular season."""


class ImportPlan(NamedTuple):
    ledger: Ledger[Any]  # with the file in it
    step: Addition[Any] | None  # None where the file adds no entry
    notes: list[str]  # warnings


@dataclass
class Import:
    """One import. It reads the settings, then the entries, compares them with the ledger, and tries them."""

    source: Source
    existing: Ledger[Any] | None  # without one, the file starts the ledger
    form: SeasonFormat[Any]
    describe: Callable[[Entry, Any], str]  # describes an entry, given its season
    path: Path  # the ledger's
    time: str
    options: Settings  # given by the user; they override the file's
    answers: Answers
    deck_week: Stage | None  # from which a new deck holds, unless the file says

    def plan(self) -> ImportPlan:
        """Work out what the file adds, writing nothing."""
        self.reader, self.is_new = self.source.reader, self.existing is None
        self.settings = self.source.settings(self.form, self.existing).overridden_by(self.options)
        self.notes: list[str] = []
        if self.existing:
            self._check_managers(self.existing)
        self.ledger = self.existing or self._new_ledger()
        change = self.settings.change_to(self._length_asked(), self.ledger.season.setup)
        decks = self._deck_changes()
        self.reading = Reading(self.reader, _with_changes(self.ledger, change, *decks))
        self.source.read(self.reading, self.form)
        if self.source.sets_length and self.settings.length == UNASKED:
            length = self._length_played(_with_changes(self.ledger, change))
            if self.is_new:
                self.ledger = Ledger(self.ledger.game, replace(self.ledger.setup, length=length))
            change = self.settings.change_to(length, self.ledger.season.setup)

        changed = _with_changes(self.ledger, change, *decks)
        entries = self._entries_to_add(changed)
        faults = [*self._contradicting_settings(change, decks), *self._contradicting_entries(entries)]
        faults = faults[: limits.FAULTS]
        if faults and not self.answers.all("replace") and not self.reader.faults:
            raise Contradiction(faults, answer("The file is right", "replace"))

        place = faults[0].place if faults else self._place()
        fresh = [FileEntry(each, place) for each in (change, *decks) if each != Change()]
        fresh += self._without_redundant(changed, entries)
        step = self._try_adding(list(map(_forced, fresh)) if self.answers.all("force") else fresh)
        self.notes += map(str, self.reading.notes)
        return ImportPlan(step.after if step else self.ledger, step, self.notes)

    def _place(self, setting: str = "") -> Place:
        """Return the place where the file gives `setting`, or else the file as a whole."""
        return self.settings.places.get(setting, Place(str(self.source.path)))

    def _check_managers(self, ledger: Ledger[Any]) -> None:
        """Refuse managers that the ledger lacks, and warn if they are only in another order."""
        names, place = Names(ledger), self._place("managers")
        seats, known = list(map(names.get, self.settings.managers)), listed(names.now.values())
        if strangers := listed((name for name in self.settings.managers if not names.get(name)), "or"):
            remedy = "rename one, or import this into a ledger of its own"
            self.reader.fault(place, f"The ledger has no {names.side} {strangers}, only {known}; {remedy}.")
            self.reader.check()
        if seats and seats != list(names.now)[: max(len(seats), len(ledger.setup.managers))]:
            self.notes.append(f"{place}: The ledger seats {known}, and its schedule was used.")

    def _new_ledger(self) -> Ledger[Any]:
        form, settings = self.form, self.settings
        if not settings.managers:
            self.reader.check()
        deck = settings.deck or form.named_deck(None)
        suspect = "length" if len(settings.managers) in form.game.sides else "managers"
        with _stopping_at(self.reader, self._place(suspect)):
            return settings.new_ledger(form.game, deck, self.path, self.time)

    def _length_asked(self) -> Length:
        """Return the length that the settings ask for, after checking that the pools fit the league."""
        season, pools = self.ledger.season, self.settings.rules.get("pools")
        if pools and (self.is_new or pools != season.setup.rules.get("pools")):
            with faults_at(self.reader, self._place("pools")):
                check_enough_sides({"pools": pools}, season.members.size)
        with _stopping_at(self.reader, self._place("length")):
            return self.settings.season_length(self.ledger.game, season.members.size, season.setup)

    def _deck_changes(self) -> list[Change]:
        """List the deck changes: all later decks for a new ledger, or else the last deck if it differs."""
        later, path = self.settings.later_decks, self.path
        if self.is_new:
            return [Change(deck=data, week=week, **deck_fields(path, at)) for week, (data, at) in later]
        week, last = later[-1] if later else (self.deck_week, self.settings.deck)
        if last is None or same_deck(last[0], self.ledger.season.setup.deck):
            return []
        data, source = last
        try:
            return [replace(self.ledger.new_deck(data, week), **deck_fields(path, source))]
        except Question:
            text = "This deck is not the league's, and it is not certain which of its cards are held."
            remedy = Remedy("Take the deck in first", (("deck", str(source or "DECK")),), "ledger set")
            raise BadFile([Fault(self._place("deck"), text, remedies=(remedy,))]) from None

    def _length_played(self, ledger: Ledger[Any]) -> Length:
        """Fit the length to a table: longer if its weeks overrun, shorter for a new ledger's early final."""
        season, items = ledger.season, self.reading.entries
        length: Length = season.setup.length
        regular = [item for item in items if week_of(item.entry).is_regular]
        if not regular:
            return length
        last = max(regular, key=lambda item: week_of(item.entry))
        weeks = int(week_of(last.entry))
        if length.first_to and weeks > length.first_to:
            results = [item.entry for item in items if isinstance(item.entry, Result | Rolloff)]
            season = ledger.supposing(results).season
        is_too_short = weeks > len(season.schedule) and bool(length.weeks or season.champion)
        has_ending = any(week_of(item.entry) >= PLAYOFF for item in items)
        if not (is_too_short or (self.is_new and has_ending)):
            return length
        with _stopping_at(self.reader, last.place):
            return ledger.game.length(season.members.size, weeks=weeks)

    def _entries_to_add(self, ledger: Ledger[Any]) -> list[FileEntry]:
        """Return the file's entries that the ledger lacks. Ask if one may correct a recorded entry."""
        found = FileComparison(ledger, self.reading.entries, self.form.matching)
        dropped = found.dropped()
        if not dropped or self.reader.faults or self.answers.assumes("both"):
            return found.fresh()
        if not self.answers.assumes("same"):
            lacked = listed(f"entry {old.id} ({self._describe_with_week(old)})" for old in dropped)
            raise Question(
                f"{self._place()}: It lacks {lacked}, and adds something like it. Is that a correction?",
                answer("Yes, strike out what the file lacks", "assume", "same"),
                answer("No, both happened", "assume", "both"),
            )
        void = ledger.voiding([old.id for old in dropped])
        found = FileComparison(ledger.supposing([void]), self.reading.entries, self.form.matching)
        return [FileEntry(void, self._place()), *found.fresh()]

    def _contradicting_settings(self, change: Change, decks: Sequence[Change]) -> Iterator[Fault]:
        """Yield a fault for each setting that contradicts the ledger. Naming an unnamed league is allowed."""
        setup = self.ledger.season.setup
        differing: dict[str, tuple[object, object]] = {}
        if change.league is not None and setup.league:
            differing["league"] = change.league, setup.league
        if change.length:
            differing["length"] = change.length, setup.length
        for name, value in change.rules.items():
            differing[name] = as_typed(value), as_typed(setup.rules.get(name))
        for name, (here, recorded) in differing.items():
            yield Fault(self._place(name), f"The setting {name} is {here} here; the ledger has {recorded}.")
        if decks and not self.is_new:
            yield Fault(self._place("deck"), "The deck here is not the one that the ledger has.")

    def _describe_with_week(self, entry: Entry) -> str:
        when = f"{entry.week.name}: " if isinstance(entry, Weekly) else ""
        return f"{when}{self.describe(entry, self.reading.season)}"

    def _contradicting_entries(self, fresh: Sequence[FileEntry]) -> Iterator[Fault]:
        """Yield a fault for each entry that contradicts the ledger. Warn if it overrules a correction."""
        for item in fresh:
            if old := item.contradicts:
                here, was = (
                    capital(self._describe_with_week(item.entry)),
                    self.describe(old, self.reading.season),
                )
                number = f" (entry {old.id})" if old.id else ""
                yield Fault(item.place, f"{here} here; the ledger has {was}{number}.")
            if old and old.replaces:
                text = f"This overrules entry {old.id}, which was itself a correction."
                self.notes.append(f"{item.place}: {text} If the file is older than that, make it again.")

    def _without_redundant(self, ledger: Ledger[Any], fresh: list[FileEntry]) -> list[FileEntry]:
        """Drop a table's pairings if they are all as scheduled, and its bench rolls that break no tie."""
        if not any(item.in_passing for item in fresh):
            return fresh
        kept, scheduled = [], []
        for item in fresh:
            paired = item.entry if item.in_passing and isinstance(item.entry, Matchups) else None
            if paired and (paired.week > PLAYOFF or is_paired_as(ledger.season, paired)):
                scheduled.append(paired)  # who meets in the bracket shows only in the trial
            else:
                kept.append(item)
        trial = ledger.supposing([item.entry for item in kept]).season
        if not all(is_paired_as(trial, matchups) for matchups in scheduled):
            kept, trial = fresh, ledger.supposing([item.entry for item in fresh]).season
        if unused := [item for item in kept if _is_unused_roll(trial, item)]:
            left_out = f"Left out {count(len(unused), 'bench roll')}, the first on this line"
            self.notes.append(f"{unused[0].place}: {left_out}: benches count only in a tied matchup.")
        return [item for item in kept if not _is_unused_roll(trial, item)]

    def _try_adding(self, fresh: Sequence[FileEntry]) -> Addition[Any] | None:
        """Put the entries through the gate. What it refuses becomes faults at their lines."""
        reader, has_unread_rows = self.reader, bool(self.reader.faults)
        entries = [item.entry for item in fresh]
        try:
            step = self.ledger.adding(entries, self.time, late=True) if entries else None
        except Refused as refusal:
            is_seeding = all(problem.seeding for _, problem in refusal.problems)
            if is_seeding and self.reading.has_own_seeding:
                refused = dict(refusal.problems)
                return self._try_adding([_forced(it) if n in refused else it for n, it in enumerate(fresh)])
            for index, problem in refusal.problems:
                entry, place = entries[index], fresh[index].place
                follows_from_scores = isinstance(entry, Rolloff) or week_of(entry) >= PLAYOFF
                if not (has_unread_rows and follows_from_scores):
                    reader.fault(place, problem.text + (f" Add `{problem.lacks}:`." if problem.lacks else ""))
            faults = [*reader.faults, *self.reading.notes]  # what was assumed may be the cause
            if has_unread_rows:
                raise BadFile(faults) from None
            refusal_type = Unseeded if is_seeding else Forbidden
            raise refusal_type(faults, answer("That is what was played", "force")) from None
        reader.check()
        return _with_conflicts(step, fresh) if step else None


def _forced(item: FileEntry) -> FileEntry:
    return item._replace(entry=replace(item.entry, force=True))


@contextlib.contextmanager
def _stopping_at(reader: Reader, place: Place) -> Iterator[None]:
    """Turn an error into a fault at `place`, and stop reading the file."""
    try:
        yield
    except HuddleError as error:
        raise BadFile([*reader.faults, Fault(place, str(error))]) from None


def _with_changes(ledger: Ledger[Any], *changes: Change) -> Ledger[Any]:
    real = [change for change in changes if change != Change()]
    return ledger.supposing(real) if real else ledger


def _is_unused_roll(season: Season, item: FileEntry) -> bool:
    """Whether `item` is a table's bench roll in a finished game that needed none."""
    roll = item.entry
    if not (item.in_passing and isinstance(roll, Rolloff)):
        return False
    match = season.match_of(roll.week, roll.manager)
    if not (match and match.complete):
        return False
    return not (match.rolloff and roll.manager in match.rolloff.rolls)


def _with_conflicts(step: Addition[Any], fresh: Sequence[FileEntry]) -> Addition[Any]:
    """Clear `force` on the entries marked `conflict`, so that they are still listed as conflicts."""
    if not any(item.conflict for item in fresh):
        return step
    before, pairs = step.before, zip(step.line.entries, fresh, strict=True)
    entries = tuple(replace(entry, force=False) if item.conflict else entry for entry, item in pairs)
    return Addition(before, before.with_line(Line(step.line.time, entries)))
