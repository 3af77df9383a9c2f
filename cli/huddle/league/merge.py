"""What a file adds to a ledger: its entries that are new, and those that contradict what is on record."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.errors import Place
from huddle.league.entries import DRAFT, FINAL, PLAYOFF, Entry, Matchups, Result, Rolloff, Score, Weekly
from huddle.league.ledger import Ledger, S
from huddle.league.length import Length
from huddle.league.matches import pinned
from huddle.league.roundrobin import Box
from huddle.league.season import Season


class Told(NamedTuple):
    """An entry as a file gives it."""

    entry: Entry
    place: Place
    conflict: bool = False  # recorded against the rules, and left for the commissioner to settle
    in_passing: bool = False  # a table's opponent or bench, which is recorded only where it matters


class Likeness(NamedTuple):
    """How a game's entries without a subject, such as picks and moves, compare with those on record."""

    about: Callable[[Entry, Any], Hashable] = lambda entry, season: entry.id or object()  # the same event
    agrees: Callable[[Entry, Entry, Any], bool] = lambda new, old, season: False  # `new` adds nothing
    amended: Callable[[Entry, Entry], Entry] = lambda new, old: new  # what then stands in for `old`


class Difference(NamedTuple):
    told: Told
    recorded: Entry


class Merged(NamedTuple):
    fresh: list[Told]  # to record, those that contradict included
    differences: list[Difference]
    passed_over: list[Entry]  # on record, not in the file, and much like something that the file adds


def week_of(entry: Entry) -> int:
    return entry.week if isinstance(entry, Weekly) else DRAFT


def merge(ledger: Ledger[Any], told: Sequence[Told], likeness: Likeness) -> Merged:
    events = _Events(ledger, told, likeness)
    moved = any(not holds(ledger.season, each.entry) for each in told if isinstance(each.entry, Matchups))
    pins = pins_of(ledger.season)
    fresh, differences = [], []
    for number, each in enumerate(told):
        if isinstance(each.entry, Matchups):
            entry, contrary = _pairing(ledger, each.entry, pins) if moved else (None, None)
        elif each.entry.subject is None:
            entry, contrary = events.compare(number)
        else:
            entry, contrary = _last_word(each.entry, ledger.last_word.get(each.entry.subject))
        if entry:
            fresh.append(each._replace(entry=entry))
        if contrary:
            differences.append(Difference(each, contrary))
    return Merged(fresh, differences, events.passed_over([each.entry for each in fresh]))


Outcome = tuple[Entry | None, Entry | None]  # what to record, and what that contradicts


def _last_word(new: Entry, old: Entry | None) -> Outcome:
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


def _sides(season: Season, week: int, seat: int) -> set[int]:
    match = season.match_of(week, seat)
    return set(match.sides) if match else {seat} if week <= len(season.schedule) else set()


def pins_of(season: Season) -> dict[int, list[Box]]:
    """The pairings that were played or told, the final's too, as against those that are only scheduled."""
    pins = pinned(season.entries, lambda _: season.schedule)
    if any(isinstance(entry, Matchups | Result) and entry.week == FINAL for entry in season.entries):
        pins[FINAL] = [match.sides for match in season.matches_in(FINAL)]
    return pins


def _pairing(ledger: Ledger[Any], new: Matchups, pins: dict[int, list[Box]]) -> Outcome:
    """Where a file moves any pairing, all that it names are pinned, so that none is rearranged."""
    fixed, wanted = pins.get(new.week, []), [set(box) for box in new.boxes]
    if all(box in map(set, fixed) for box in wanted):
        return None, None
    named = set(new.seats)
    clashing = tuple(
        box for box in fixed if set(box) not in wanted and (named & set(box) or new.week == FINAL)
    )
    if isinstance(old := ledger.last_word.get(new.subject), Matchups) and new.week != FINAL:
        kept = tuple(box for box in old.boxes if named.isdisjoint(box) and box in fixed)
        new = replace(new, boxes=kept + new.boxes)
    return new, Matchups(week=new.week, boxes=clashing) if clashing else None


class _Events:
    """Pairs off entries that can happen twice, so that each on record answers for one in the file."""

    def __init__(self, ledger: Ledger[Any], told: Sequence[Told], likeness: Likeness) -> None:
        self.season, self.likeness = ledger.season, likeness
        self.unclaimed: dict[Hashable, list[Entry]] = {}
        for old in ledger.in_force:
            if old.subject is None:
                self.unclaimed.setdefault(_kind(old), []).append(old)
        self.new = {number: each.entry for number, each in enumerate(told) if each.entry.subject is None}
        self._drop(lambda new, old: new.as_typed() == old.as_typed())
        self._drop(lambda new, old: likeness.agrees(new, old, self.season))

    def _drop(self, same: Callable[[Entry, Entry], bool]) -> None:
        self.new = {number: new for number, new in self.new.items() if not self._claim(new, same)}

    def _claim(self, new: Entry, fits: Callable[[Entry, Entry], bool]) -> Entry | None:
        others = self.unclaimed.get(_kind(new), [])
        found = next((place for place, old in enumerate(others) if fits(new, old)), None)
        return None if found is None else others.pop(found)

    def compare(self, number: int) -> Outcome:
        if (new := self.new.get(number)) is None:
            return None, None
        about = self.likeness.about(new, self.season)
        old = self._claim(new, lambda _, old: self.likeness.about(old, self.season) == about)
        if old is None:
            return new, None
        amended = replace(self.likeness.amended(new, old), replaces=(old.id,))
        return amended, None if self.likeness.agrees(old, amended, self.season) else old

    def passed_over(self, fresh: Sequence[Entry]) -> list[Entry]:
        added = {(_kind(entry), entry.seats) for entry in fresh if not entry.replaces}
        return [old for olds in self.unclaimed.values() for old in olds if (_kind(old), old.seats) in added]


def _kind(entry: Entry) -> Hashable:
    return entry.kind, week_of(entry)


def mattering(ledger: Ledger[Any], fresh: Sequence[Told]) -> tuple[list[Told], list[Told]]:
    """Those to record, and those told in passing that would change nothing."""
    kept = list(fresh)
    if any(each.in_passing for each in fresh):
        usual = [each for each in fresh if _as_scheduled(ledger.season, each, or_final=True)]
        lean = [each for each in fresh if each not in usual]
        trial = ledger.supposing([each.entry for each in lean]).season
        if all(_as_scheduled(trial, each) for each in usual):
            kept = lean
        else:
            trial = ledger.supposing([each.entry for each in fresh]).season
        kept = [each for each in kept if not _breaks_no_tie(trial, each)]
    wanted = set(map(id, kept))
    return kept, [each for each in fresh if id(each) not in wanted]


def _as_scheduled(season: Season, told: Told, or_final: bool = False) -> bool:
    """`or_final` takes the final's pairing on trust, since it follows from scores that are not in yet."""
    if not (told.in_passing and isinstance(told.entry, Matchups)):
        return False
    return holds(season, told.entry) or (or_final and told.entry.week == FINAL)


def _breaks_no_tie(season: Season, told: Told) -> bool:
    if not (told.in_passing and isinstance(roll := told.entry, Rolloff)):
        return False
    match = season.match_of(roll.week, roll.manager)
    return bool(match and match.complete and not (match.rolloff and roll.manager in match.rolloff.rolls))


def length_for(ledger: Ledger[S], entries: Sequence[Entry], may_shorten: bool) -> Length:
    """The season's length if it has room for these weeks, or else just as many. A final marks the end."""
    season, weeks = ledger.season, {week_of(entry) for entry in entries}
    last = max((week for week in weeks if week < PLAYOFF), default=0)
    length = season.setup.length
    if length.first_to and last > length.first_to:
        season = ledger.supposing([entry for entry in entries if isinstance(entry, Result | Rolloff)]).season
    outrun = last > len(season.schedule) and bool(length.weeks or season.champion)
    if outrun or (may_shorten and last and max(weeks) >= PLAYOFF):
        return ledger.game.length(len(season.names), None, last, None)
    return length
