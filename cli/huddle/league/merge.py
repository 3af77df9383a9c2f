"""What a file adds to a ledger: its entries that are new, and those that contradict what is on record."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.errors import Place
from huddle.league.entries import Entry, Join, Matchups, Result, Rolloff, Score, Weekly
from huddle.league.ledger import Ledger
from huddle.league.schedule import pinned
from huddle.league.season import Season
from huddle.league.stage import DRAFT, FINAL, Pairing, Stage, stored


class Told(NamedTuple):
    """An entry as a file gives it."""

    entry: Entry
    place: Place
    conflict: bool = False  # recorded against the rules, and left for the commissioner to settle
    in_passing: bool = False  # a table's opponent or bench, which is recorded only where it matters


class Matching(NamedTuple):
    """How a game's entries without a subject, such as picks and moves, compare with those on record."""

    about: Callable[[Entry, Any], Hashable] = lambda entry, season: entry.id or object()  # the same event
    agrees: Callable[[Entry, Entry, Any], bool] = lambda new, old, season: False  # `new` adds nothing
    amended: Callable[[Entry, Entry], Entry] = lambda new, old: new  # what then stands in for `old`
    sequence: Callable[[Entry], Hashable] = lambda entry: None  # shared by entries whose order matters
    overrides: Callable[[Entry, Entry], bool] = lambda later, earlier: False  # though both stay in force
    rivals: Callable[[Entry, Entry], bool] = lambda one, other: True  # of one event: only one can be true


class Difference(NamedTuple):
    told: Told
    recorded: Entry


class Merged(NamedTuple):
    fresh: list[Told]  # to record, those that contradict included
    differences: list[Difference]
    passed_over: list[Entry]  # on record, not in the file, and much like something that the file adds


def week_of(entry: Entry) -> Stage:
    return entry.week if isinstance(entry, Weekly) else DRAFT


def merge(ledger: Ledger[Any], told: Sequence[Told], matching: Matching) -> Merged:
    events = _Events(ledger, told, matching)
    moved = any(not holds(ledger.season, each.entry) for each in told if isinstance(each.entry, Matchups))
    moved = moved or any(isinstance(each.entry, Join) for each in told)
    pins = pins_of(ledger.season)
    fresh, differences = {}, []
    for number, each in enumerate(told):
        if isinstance(each.entry, Matchups):
            entry, contrary = _pairing(ledger, each.entry, pins) if moved else (None, None)
        elif each.entry.subject is None:
            entry, contrary = events.compare(number)
        else:
            entry, contrary = _on_same_subject(each.entry, ledger.by_subject.get(each.entry.subject))
        if entry:
            fresh[number] = each._replace(entry=entry)
        if contrary:
            differences.append(Difference(each, contrary))
    return Merged(events.in_order(fresh), differences, events.passed_over())


Outcome = tuple[Entry | None, Entry | None]  # what to record, and what that contradicts


def _on_same_subject(new: Entry, old: Entry | None) -> Outcome:
    """More detail on the same result is no contradiction, and less is no news."""
    if old is None:
        return new, None
    if tells_all(old, new):
        return None, None
    return new, None if tells_all(new, old) else old


def tells_all(fuller: Entry, other: Entry) -> bool:
    """Whether one entry says all that another on the same subject does."""
    if isinstance(fuller, Score) and isinstance(other, Score):
        return fuller.points == other.points and all(
            part in fuller.parts and fuller.parts[part] == points
            if points
            else fuller.parts.get(part, 0) == 0
            for part, points in other.parts.items()
        )
    if isinstance(fuller, Rolloff) and isinstance(other, Rolloff):
        return fuller.rolls[: len(other.rolls)] == other.rolls
    return fuller.as_typed() == other.as_typed()


def holds(season: Season, told: Matchups) -> bool:
    """Whether a season pairs that week as told."""
    return all(_sides(season, told.week, box[0]) == set(box) for box in told.boxes)


def _sides(season: Season, week: Stage, seat: int) -> set[int]:
    match = season.match_of(week, seat)
    return set(match.sides) if match else {seat} if week <= len(season.schedule) else set()


def pins_of(season: Season) -> dict[Stage, list[Pairing]]:
    """The pairings that were played or told, the final's too, as against those that are only scheduled."""
    pins = pinned(season.entries, lambda _: season.schedule)
    for week in season.bracket.weeks:
        if any(isinstance(entry, Matchups | Result) and entry.week == week for entry in season.entries):
            pins[week] = [match.sides for match in season.matches_in(week)]
    return pins


def _pairing(ledger: Ledger[Any], new: Matchups, pins: dict[Stage, list[Pairing]]) -> Outcome:
    """Where a file moves any pairing, all that it names are pinned, so that none is rearranged."""
    fixed, wanted = pins.get(new.week, []), [set(box) for box in new.boxes]
    if all(box in map(set, fixed) for box in wanted):
        return None, None
    named = set(new.seats)
    clashing = tuple(
        box for box in fixed if set(box) not in wanted and (named & set(box) or new.week == FINAL)
    )
    if isinstance(old := ledger.by_subject.get(new.subject), Matchups) and new.week != FINAL:
        kept = tuple(box for box in old.boxes if named.isdisjoint(box) and box in fixed)
        new = replace(new, boxes=kept + new.boxes)
    return new, Matchups(week=new.week, boxes=clashing) if clashing else None


class _Events:
    """Pairs off entries that can happen twice, so that each on record answers for one in the file."""

    def __init__(self, ledger: Ledger[Any], told: Sequence[Told], matching: Matching) -> None:
        self.ledger, self.season, self.matching = ledger, ledger.season, matching
        self.told = {number: each for number, each in enumerate(told) if each.entry.subject is None}
        self.unclaimed: dict[Hashable, list[Entry]] = {}
        for old in ledger.in_force:
            if old.subject is None:
                self.unclaimed.setdefault(_kind(old), []).append(old)
        self.partner: dict[int, Entry] = {}  # by an entry's number in the file
        self._pair_off(lambda entry: _frozen(entry.as_typed()))
        self._pair_agreeing()
        self.known = set(self.partner)
        self._pair_off(lambda entry: matching.about(entry, self.season))
        self.overridden = self._overridden()

    def _single(self) -> list[tuple[int, Entry]]:
        return [(number, each.entry) for number, each in self.told.items() if number not in self.partner]

    def _pair_off(self, key: Callable[[Entry], Hashable]) -> None:
        waiting: dict[Hashable, list[Entry]] = {}
        for kind, olds in self.unclaimed.items():
            for old in reversed(olds):
                waiting.setdefault((kind, key(old)), []).append(old)
        for number, new in self._single():
            if olds := waiting.get((_kind(new), key(new)), []):
                self.partner[number] = olds.pop()
        taken = {old.id for old in self.partner.values()}
        for olds in self.unclaimed.values():
            olds[:] = [old for old in olds if old.id not in taken]

    def _pair_agreeing(self) -> None:
        for number, new in self._single():
            olds = self.unclaimed.get(_kind(new), [])
            if old := next((old for old in olds if self.matching.agrees(new, old, self.season)), None):
                self.partner[number] = old
                olds.remove(old)

    def _overridden(self) -> dict[int, tuple[Entry, Entry]]:
        """Where the file is on record but a later entry undoes it: all that the file says, and that entry."""
        matching = self.matching
        said: dict[Hashable, tuple[int, Entry]] = {}
        for number, (new, *_) in self.told.items():
            key = self._event(new)
            said[key] = number, matching.amended(new, said[key][1]) if key in said else new
        ours = {old.id for old in self.partner.values()}
        standing: dict[int, tuple[Entry, Entry]] = {}
        for old in self.ledger.in_force:
            number, new = said.get(self._event(old), (-1, old))
            if number not in self.known:
                continue
            if old.id in ours or matching.agrees(new, old, self.season):
                standing.pop(number, None)
            elif matching.overrides(old, new):
                standing[number] = new, old
        return standing

    def _event(self, entry: Entry) -> Hashable:
        return _kind(entry), self.matching.about(entry, self.season)

    def compare(self, number: int) -> Outcome:
        new, old = self.told[number].entry, self.partner.get(number)
        if number in self.overridden:
            new, old = self.overridden[number]
        elif number in self.known or old is None:
            return None if old else new, None
        amended = replace(self.matching.amended(new, old), replaces=(old.id,))
        return amended, None if self.matching.agrees(old, amended, self.season) else old

    def passed_over(self) -> list[Entry]:
        added = {(_kind(new), new.seats) for _, new in self._single()}
        return [old for olds in self.unclaimed.values() for old in olds if (_kind(old), old.seats) in added]

    def in_order(self, fresh: dict[int, Told]) -> list[Told]:
        """Entries take effect as recorded, so those that follow one typed in between are made again."""
        ahead = self._typed_in_between()
        numbers = {old.id: number for number, old in self.partner.items()}
        wrong = self.season.rule_breakers()
        places: dict[Hashable, Place] = {}  # by the sequences that are being made again
        struck, again = [], []
        for old in self.ledger.in_force if ahead else ():
            sequence = self.matching.sequence(old)
            for number in ahead.get(old.id, ()):
                again.append(fresh.pop(number))
                places[sequence] = again[-1].place
            if sequence in places:
                struck.append(old.id)
                copy = replace(old.as_typed(), force=old.id in wrong)
                same = Told(copy, places[sequence], conflict=copy.force and not old.force)
                again.append(fresh.pop(numbers.get(old.id, -1), same))
        void = [Told(self.ledger.voiding(struck), again[0].place)] if struck else []
        return [*void, *again, *fresh.values()]

    def _typed_in_between(self) -> dict[int, list[int]]:
        """New entries, by the id of the one on record that they stand above in the file."""
        ahead: dict[int, list[int]] = {}
        waiting: dict[Hashable, list[int]] = {}
        for number, each in self.told.items():
            if (sequence := self.matching.sequence(each.entry)) is None:
                continue
            if number not in self.partner:
                waiting.setdefault(sequence, []).append(number)
            elif sequence in waiting:
                ahead[self.partner[number].id] = waiting.pop(sequence)
        return ahead


def _kind(entry: Entry) -> Hashable:
    return entry.kind, week_of(entry)


def _frozen(entry: Entry) -> bytes:
    return msgspec.json.encode(entry, order="sorted", enc_hook=stored)
