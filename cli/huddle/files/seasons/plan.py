"""From a file to the one line that it adds to a ledger, or to all of its faults."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.seasons import settings as setting
from huddle.files.seasons.format import SeasonFormat
from huddle.files.seasons.implied import length_for, mattering
from huddle.files.seasons.reading import Names, Reading, faults_at
from huddle.files.seasons.settings import UNASKED, FolderName, Settings
from huddle.files.yamlnodes import Reader, Scalar
from huddle.league.entries import Change, Entry, Result, Rolloff, Weekly
from huddle.league.ledger import Addition, Ledger, Line, S
from huddle.league.members import FEWEST_FOR_CHANGES
from huddle.league.merge import Difference, Told, merge, tells_all, week_of
from huddle.league.problems import Refused
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, Length
from huddle.words import capital, count, listed

_MOST_NAMED = 20


class Source(Protocol):
    """A season file or a results table. Its faults go to `reader`."""

    reader: Reader
    path: Path
    sets_length: bool  # more weeks than the season has make it longer

    def game(self) -> Scalar | None: ...
    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings: ...
    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None: ...


class Contradiction(BadFile):
    """The file is sound, but says otherwise than the ledger."""


class Forbidden(BadFile):
    """The file is sound, but the rules forbid some of what it says."""


class ImportPlan(NamedTuple):
    ledger: Ledger[Any]  # with the file in it
    step: Addition[Any] | None  # None where the file adds no entry
    notes: list[str]  # warnings


class Importer(NamedTuple):
    form: SeasonFormat[Any]
    describe: Callable[[Entry, Any], str]
    folder_name: FolderName
    time: str
    options: Settings = Settings()  # as the user gave them; they go before the file's
    replacing: bool = False
    forcing: bool = False

    def plan(self, source: Source, ledger: Ledger[Any] | None) -> ImportPlan:
        """`ledger` is None where the file has to start one."""
        reader, whole = source.reader, Place(str(source.path))
        settings = source.settings(self.form, ledger).under(self.options)

        def place_of(key: str) -> Place:
            return settings.places.get(key, whole)

        notes = _same_managers(reader, settings, ledger, place_of("managers")) if ledger else []
        length = self._length(reader, settings, ledger, place_of)
        start = ledger or Ledger(
            self.form.game, setting.first_line(settings, length, self.form, self.folder_name, self.time)
        )
        change = setting.change_to(settings, length, start.season.setup)
        decks = setting.deck_changes(settings, start, self.folder_name, created=ledger is None)
        reading = Reading(reader, _changed(start, change, *decks))
        source.read(reading, self.form)
        if source.sets_length and settings.length == UNASKED:
            start, change = _lengthened(reader, start, change, reading.told, created=ledger is None)
            notes += _perhaps_a_final(length, _changed(start, change).season, reading.told)

        merged = merge(_changed(start, change, *decks), reading.told, self.form.matching)
        fresh, left_out = mattering(_changed(start, change, *decks), merged.fresh)
        faults = [
            *setting.differences(
                replace(change, deck={}) if ledger and decks else change, start.season.setup, place_of
            ),
            *(self._difference(difference, reading.ledger) for difference in merged.differences),
        ]
        if faults and not self.replacing and not reader.faults:
            raise Contradiction(faults[: limits.FAULTS])
        changes = [each for each in (change, *decks) if each != Change()]
        fresh[:0] = [Told(each, faults[0].place if faults else whole) for each in changes]
        if self.forcing:
            fresh = [told._replace(entry=replace(told.entry, force=True)) for told in fresh]
        step = self._step(reading, start, fresh)
        notes += map(str, reading.notes)
        notes += _unused_rolls(left_out)
        notes += (self._put_back(each, start) for each in merged.differences if _was_corrected(each, start))
        notes += (self._passed_over(entry, start) for entry in merged.passed_over)
        return ImportPlan(step.after if step else start, step, notes)

    def _length(
        self, reader: Reader, settings: Settings, ledger: Ledger[S] | None, place_of: Callable[[str], Place]
    ) -> Length:
        """Raises the faults so far where no season can start, since the rest cannot be read without one."""
        game, usual = self.form.game, ledger.season.setup.length if ledger else None
        sides = ledger.season.members.size if ledger else len(settings.managers)
        if not usual and (sides or not reader.faults):
            try:
                usual = game.length(sides, *UNASKED)
            except HuddleError as error:  # in a table, one too many is often a name spelled two ways
                names = f" The file has {listed(settings.managers)}." if 0 < sides <= _MOST_NAMED else ""
                reader.fault(place_of("managers"), f"{error}{names}")
        if not usual:
            raise BadFile(reader.faults)
        if settings.length != UNASKED:
            with faults_at(reader, place_of("length")):
                return game.length(sides, *settings.length)
            reader.check()
        return usual

    def _step(
        self, reading: Reading[Any], ledger: Ledger[Any], fresh: Sequence[Told]
    ) -> Addition[Any] | None:
        """Where rows could not be read, ties and the final go unchecked: they would only echo that."""
        reader, step = reading.reader, None
        unread = bool(reader.faults)
        try:
            step = ledger.adding([told.entry for told in fresh], self.time, late=True) if fresh else None
        except Refused as refusal:
            for number, problem in refusal.problems:
                entry = fresh[number].entry
                if not (unread and (isinstance(entry, Rolloff) or week_of(entry) >= PLAYOFF)):
                    remedy = f" Add `{problem.lacks}:`." if problem.lacks else ""
                    reader.fault(fresh[number].place, problem.text + remedy)
            reader.faults += reading.notes if reader.faults else ()  # what was assumed may be the cause
            if not unread:
                raise Forbidden(reader.faults[: limits.FAULTS]) from None
        reader.check()
        return _with_conflicts(step, fresh) if step else None

    def _said(self, entry: Entry, ledger: Ledger[Any]) -> str:
        when = f"{entry.week.name}: " if isinstance(entry, Weekly) else ""
        return f"{when}{self.describe(entry, ledger.season)}"

    def _difference(self, difference: Difference, ledger: Ledger[Any]) -> Fault:
        told, recorded = difference
        entry = f" (entry {recorded.id})" if recorded.id else ""
        was = self.describe(recorded, ledger.season)
        return Fault(
            told.place, f"{capital(self._said(told.entry, ledger))} here; the ledger has {was}{entry}."
        )

    def _put_back(self, difference: Difference, ledger: Ledger[Any]) -> str:
        told, recorded = difference
        return (
            f"{told.place}: This puts back what entry {recorded.id} had corrected "
            f"({self._said(told.entry, ledger)}). If the file is older than that correction, make it again."
        )

    def _passed_over(self, entry: Entry, ledger: Ledger[Any]) -> str:
        return f"Entry {entry.id} is not in the file, and was kept ({self._said(entry, ledger)})."


def _was_corrected(difference: Difference, ledger: Ledger[Any]) -> bool:
    """Whether the file says what the ledger did before a correction."""
    told, recorded = difference
    earlier = (ledger.entries[old] for old in recorded.replaces if old in ledger.entries)
    return any(tells_all(entry, told.entry) for entry in earlier)


def _same_managers(reader: Reader, settings: Settings, ledger: Ledger[Any], place: Place) -> list[str]:
    """A file cannot change who founded a ledger; it says who joined under `members`."""
    names, side = Names(ledger), ledger.game.side
    seats = [names.get(name) for name in settings.managers]
    if strangers := [name for name, seat in zip(settings.managers, seats, strict=True) if not seat]:
        reader.fault(
            place,
            f"The ledger has no {side} {listed(strangers, 'or')}, only {listed(names.now.values())}; "
            "rename one, or import this into a ledger of its own.",
        )
        reader.check()
    if seats and seats != list(names.now)[: max(len(seats), len(ledger.setup.managers))]:
        return [f"{place}: The ledger seats {listed(names.now.values())}, and its schedule was used."]
    return []


def _changed(ledger: Ledger[Any], *changes: Change) -> Ledger[Any]:
    real = [change for change in changes if change != Change()]
    return ledger.supposing(real) if real else ledger


def _lengthened(
    reader: Reader, start: Ledger[Any], change: Change, told: Sequence[Told], created: bool
) -> tuple[Ledger[Any], Change]:
    try:
        length = length_for(_changed(start, change), [each.entry for each in told], created)
    except HuddleError as error:
        last = max((each for each in told if week_of(each.entry).is_regular), key=lambda e: week_of(e.entry))
        raise BadFile([*reader.faults, Fault(last.place, str(error))]) from None
    if created:
        return Ledger(start.game, replace(start.setup, length=length)), change
    return start, change if length == start.season.setup.length else replace(change, length=length)


def _perhaps_a_final(usual: Length, season: Season, told: Sequence[Told]) -> list[str]:
    """One matchup alone in one week too many may be the final under a number."""
    week = len(season.schedule)
    rows = [each for each in told if isinstance(each.entry, Result) and each.entry.week == week]
    if week != usual.weeks + 1 or len(rows) != 2 or len(season.names) < FEWEST_FOR_CHANGES:
        return []
    return [
        f"{rows[0].place}: Week {week} was read as a regular week, which makes the season longer. "
        "If it was the final, write 'final' for its week, and import into a new ledger."
    ]


def _with_conflicts(step: Addition[Any], fresh: Sequence[Told]) -> Addition[Any]:
    """Entries marked `conflict` got in by force, but nobody has accepted them yet."""
    if not any(told.conflict for told in fresh):
        return step
    before, pairs = step.before, zip(step.line.entries, fresh, strict=True)
    entries = tuple(replace(entry, force=False) if told.conflict else entry for entry, told in pairs)
    return Addition(before, Ledger(before.game, before.setup, (*before.lines, Line(step.line.time, entries))))


def _unused_rolls(left_out: Sequence[Told]) -> list[str]:
    rolls = [told for told in left_out if isinstance(told.entry, Rolloff)]
    if not rolls:
        return []
    return [
        f"{rolls[0].place}: Left out {count(len(rolls), 'bench roll')}, the first on this line: "
        "benches count only in a tied matchup."
    ]
