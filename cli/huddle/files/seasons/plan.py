"""Plans an import: the one journal line that a file adds to a ledger, or else all of the file's faults."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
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
from huddle.league.comparison import tells_all, week_of
from huddle.league.entries import Change, Entry, Matchups, Result, Rolloff, Setup, Weekly
from huddle.league.houserules import as_typed, check_enough_sides
from huddle.league.importing import Difference, FileChanges, FileEntry, changes_from_file, holds
from huddle.league.ledger import Addition, Ledger, Line, S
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
    """The file is sound, but says otherwise than the ledger."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults[: limits.FAULTS])
        self.remedies = (answer("The file is right", "replace"),)


class Forbidden(BadFile):
    """The file is sound, but the rules forbid some of what it says."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults[: limits.FAULTS])
        self.remedies = (answer("That is what was played", "force"),)


class Unseeded(Forbidden):
    """The only thing forbidden in the file is who meets whom after the regular season."""


class ImportPlan(NamedTuple):
    ledger: Ledger[Any]  # with the file in it
    step: Addition[Any] | None  # None where the file adds no entry
    notes: list[str]  # warnings


class Importer(NamedTuple):
    form: SeasonFormat[Any]
    describe: Callable[[Entry, Any], str]
    path: Path  # the ledger's
    time: str
    options: Settings  # given by the user; they override the file's
    answers: Answers
    deck_week: Stage | None  # from which a new deck holds, unless the file says

    def plan(self, source: Source, ledger: Ledger[Any] | None) -> ImportPlan:
        """Read `source` and work out what it adds, writing nothing. With no `ledger`, the file starts one."""
        reader, is_new, whole_file = source.reader, ledger is None, Place(str(source.path))
        settings = source.settings(self.form, ledger).under(self.options)
        settings = settings._replace(places=defaultdict(lambda: whole_file, settings.places))
        notes = _same_managers(reader, settings, ledger) if ledger else []
        start = ledger or self._new_ledger(reader, settings)
        length = _length_asked(reader, settings, start, is_new)
        change = settings.change_to(length, start.season.setup)
        decks = self._deck_changes(settings, start, is_new)

        reading = Reading(reader, _changed(start, change, *decks))
        source.read(reading, self.form)
        if source.sets_length and settings.length == UNASKED:
            length = _length_played(_changed(start, change), reading, may_shorten=is_new)
            if is_new:
                start = Ledger(start.game, replace(start.setup, length=length))
            change = settings.change_to(length, start.season.setup)

        changed = _changed(start, change, *decks)
        found = self._changes(changed, reading, whole_file)
        faults = [
            *_other_settings(change, bool(decks) and not is_new, start.season.setup, settings.places),
            *(self._difference(difference, reading.ledger) for difference in found.differences),
        ]
        if faults and not self.answers.all("replace") and not reader.faults:
            raise Contradiction(faults)

        fresh, left_out = _drop_redundant(changed, found.fresh)
        place = faults[0].place if faults else whole_file
        fresh[:0] = [FileEntry(each, place) for each in (change, *decks) if each != Change()]
        if self.answers.all("force"):
            fresh = list(map(_forced, fresh))
        step = self._try_adding(reading, start, fresh)
        notes += map(str, reading.notes)
        notes += _unused_rolls(left_out)
        notes += (
            self._reverted_warning(each, start) for each in found.differences if _was_corrected(each, start)
        )
        return ImportPlan(step.after if step else start, step, notes)

    def _new_ledger(self, reader: Reader, settings: Settings) -> Ledger[Any]:
        game, deck = self.form.game, settings.deck or self.form.named_deck(None)
        if not settings.managers:
            reader.check()
        with _stopping_at(reader, settings.places["managers"]):
            settings.check_managers(game)
        with _stopping_at(reader, settings.places["length"]):
            return Ledger(game, settings.first_line(game, deck, self.path, self.time))

    def _deck_changes(self, settings: Settings, ledger: Ledger[Any], is_new: bool) -> list[Change]:
        """The deck changes to record: a new ledger gets all later decks, any other the last if it differs."""
        later = settings.later_decks
        if is_new:
            return [Change(deck=data, week=week, **deck_fields(self.path, at)) for week, (data, at) in later]
        week, last = later[-1] if later else (self.deck_week, settings.deck)
        if last is None or same_deck(last[0], ledger.season.setup.deck):
            return []
        data, source = last
        try:
            return [replace(ledger.new_deck(data, week), **deck_fields(self.path, source))]
        except Question:
            text = (
                "This deck is not the league's, and it is not certain which of its cards the managers hold."
            )
            remedy = Remedy("Take the deck in first", (("deck", str(source or "DECK")),), "ledger set")
            raise BadFile([Fault(settings.places["deck"], text, remedies=(remedy,))]) from None

    def _changes(self, ledger: Ledger[Any], reading: Reading[Any], file: Place) -> FileChanges:
        """Compare the file with the ledger. Ask if it lacks an entry and adds a similar one."""
        found = changes_from_file(ledger, reading.entries, self.form.matching)
        if not found.dropped or reading.reader.faults or self.answers.assumes("both"):
            return found
        if not self.answers.assumes("same"):
            lacked = listed(
                f"entry {old.id} ({self._describe_with_week(old, ledger)})" for old in found.dropped
            )
            raise Question(
                f"{file}: The file lacks {lacked}, and adds something like it. Is that a correction?",
                answer("Yes, strike out what the file lacks", "assume", "same"),
                answer("No, both happened", "assume", "both"),
            )
        void = ledger.voiding([old.id for old in found.dropped])
        found = changes_from_file(ledger.supposing([void]), reading.entries, self.form.matching)
        return found._replace(fresh=[FileEntry(void, file), *found.fresh])

    def _try_adding(
        self, reading: Reading[Any], ledger: Ledger[Any], fresh: Sequence[FileEntry]
    ) -> Addition[Any] | None:
        """Try adding `fresh`. If some rows were unreadable, skip the errors about ties and the final."""
        reader, step = reading.reader, None
        unread = bool(reader.faults)
        try:
            step = ledger.adding([item.entry for item in fresh], self.time, late=True) if fresh else None
        except Refused as refusal:
            is_seeding = all(problem.seeding for _, problem in refusal.problems)
            if is_seeding and reading.has_own_seeding:
                refused = dict(refusal.problems)
                return self._try_adding(
                    reading, ledger, [_forced(t) if n in refused else t for n, t in enumerate(fresh)]
                )
            for number, problem in refusal.problems:
                entry = fresh[number].entry
                if not (unread and (isinstance(entry, Rolloff) or week_of(entry) >= PLAYOFF)):
                    remedy = f" Add `{problem.lacks}:`." if problem.lacks else ""
                    reader.fault(fresh[number].place, problem.text + remedy)
            if reader.faults:  # what was assumed may be the cause
                reader.faults += reading.notes
            if not unread:
                raise (Unseeded if is_seeding else Forbidden)(reader.faults) from None
        reader.check()
        return _with_conflicts(step, fresh) if step else None

    def _describe_with_week(self, entry: Entry, ledger: Ledger[Any]) -> str:
        when = f"{entry.week.name}: " if isinstance(entry, Weekly) else ""
        return f"{when}{self.describe(entry, ledger.season)}"

    def _difference(self, difference: Difference, ledger: Ledger[Any]) -> Fault:
        item, recorded = difference
        entry = f" (entry {recorded.id})" if recorded.id else ""
        was = self.describe(recorded, ledger.season)
        return Fault(
            item.place,
            f"{capital(self._describe_with_week(item.entry, ledger))} here; the ledger has {was}{entry}.",
        )

    def _reverted_warning(self, difference: Difference, ledger: Ledger[Any]) -> str:
        item, recorded = difference
        return (
            f"{item.place}: This puts back what entry {recorded.id} had corrected "
            f"({self._describe_with_week(item.entry, ledger)}). "
            "If the file is older than that correction, make it again."
        )


def _forced(item: FileEntry) -> FileEntry:
    return item._replace(entry=replace(item.entry, force=True))


@contextlib.contextmanager
def _stopping_at(reader: Reader, place: Place) -> Iterator[None]:
    """Turn an error into a fault at `place`, and stop reading the file."""
    try:
        yield
    except HuddleError as error:
        raise BadFile([*reader.faults, Fault(place, str(error))]) from None


def _other_settings(
    change: Change, other_deck: bool, setup: Setup, places: Mapping[str, Place]
) -> Iterator[Fault]:
    """Yield a fault for each setting that contradicts the ledger. Naming an unnamed league is none."""
    if change.league is not None and setup.league:
        yield Fault(places["league"], f"The league is {change.league} here; the ledger has {setup.league}.")
    if change.length:
        yield Fault(places["length"], f"The season is {change.length} here; the ledger has {setup.length}.")
    for name, value in change.rules.items():
        was = as_typed(setup.rules.get(name))
        yield Fault(places[name], f"The rule {name} is {as_typed(value)} here; the ledger has {was}.")
    if other_deck:
        yield Fault(places["deck"], "The deck here is not the one that the ledger has.")


def _was_corrected(difference: Difference, ledger: Ledger[Any]) -> bool:
    """Whether the file says what the ledger did before a correction."""
    item, recorded = difference
    earlier = (ledger.entries[old] for old in recorded.replaces if old in ledger.entries)
    return any(tells_all(entry, item.entry) for entry in earlier)


def _same_managers(reader: Reader, settings: Settings, ledger: Ledger[Any]) -> list[str]:
    """Refuse managers that the ledger lacks. Return a warning if they are only in another order."""
    names, side, place = Names(ledger), ledger.game.side, settings.places["managers"]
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


def _length_asked(reader: Reader, settings: Settings, ledger: Ledger[Any], is_new: bool) -> Length:
    """The length by the settings, whose pools must not be too many for the league."""
    now, sides = ledger.season.setup, ledger.season.members.size
    if "pools" in settings.rules and (is_new or settings.rules["pools"] != now.rules.get("pools")):
        with faults_at(reader, settings.places["pools"]):
            check_enough_sides({"pools": settings.rules["pools"]}, sides)
    with _stopping_at(reader, settings.places["length"]):
        return settings.season_length(ledger.game, sides, now)


def _length_played(ledger: Ledger[S], reading: Reading[Any], may_shorten: bool) -> Length:
    """The length to use for a table: longer if its weeks do not fit, shorter if it has an early final."""
    season, length = ledger.season, ledger.season.setup.length
    regular = [item for item in reading.entries if week_of(item.entry).is_regular]
    if not regular:
        return length
    last = max(regular, key=lambda item: week_of(item.entry))
    weeks = int(week_of(last.entry))
    if length.first_to and weeks > length.first_to:
        results = [item.entry for item in reading.entries if isinstance(item.entry, Result | Rolloff)]
        season = ledger.supposing(results).season
    is_too_short = weeks > len(season.schedule) and bool(length.weeks or season.champion)
    if not (
        is_too_short or (may_shorten and any(week_of(item.entry) >= PLAYOFF for item in reading.entries))
    ):
        return length
    with _stopping_at(reading.reader, last.place):
        return ledger.game.length(season.members.size, None, weeks, None)


def _drop_redundant(
    ledger: Ledger[Any], fresh: Sequence[FileEntry]
) -> tuple[list[FileEntry], list[FileEntry]]:
    """Drop a table's pairings and bench rolls that change nothing. Return the rest, and the dropped rolls."""
    if not any(item.in_passing for item in fresh):
        return list(fresh), []
    usual = [item for item in fresh if _as_scheduled(ledger.season, item, or_final=True)]
    kept = [item for item in fresh if not _as_scheduled(ledger.season, item, or_final=True)]
    trial = ledger.supposing([item.entry for item in kept]).season
    if not all(_as_scheduled(trial, item) for item in usual):
        kept, trial = list(fresh), ledger.supposing([item.entry for item in fresh]).season
    unused = [item for item in kept if _breaks_no_tie(trial, item)]
    return [item for item in kept if not _breaks_no_tie(trial, item)], unused


def _as_scheduled(season: Season, item: FileEntry, or_final: bool = False) -> bool:
    """Whether a table's pairing is the scheduled one. `or_final` accepts any pairing in the bracket."""
    if not (item.in_passing and isinstance(item.entry, Matchups)):
        return False
    return holds(season, item.entry) or (or_final and item.entry.week > PLAYOFF)


def _breaks_no_tie(season: Season, item: FileEntry) -> bool:
    if not (item.in_passing and isinstance(roll := item.entry, Rolloff)):
        return False
    match = season.match_of(roll.week, roll.manager)
    return bool(match and match.complete and not (match.rolloff and roll.manager in match.rolloff.rolls))


def _with_conflicts(step: Addition[Any], fresh: Sequence[FileEntry]) -> Addition[Any]:
    """Clear `force` on the entries marked `conflict`, so that they are still listed as conflicts."""
    if not any(item.conflict for item in fresh):
        return step
    before, pairs = step.before, zip(step.line.entries, fresh, strict=True)
    entries = tuple(replace(entry, force=False) if item.conflict else entry for entry, item in pairs)
    return Addition(before, before.with_line(Line(step.line.time, entries)))


def _unused_rolls(rolls: Sequence[FileEntry]) -> list[str]:
    if not rolls:
        return []
    return [
        f"{rolls[0].place}: Left out {count(len(rolls), 'bench roll')}, the first on this line: "
        "benches count only in a tied matchup."
    ]
