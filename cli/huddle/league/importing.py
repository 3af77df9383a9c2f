"""What a file adds to a ledger: its entries that are new, and those that contradict what is on record."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.errors import Place
from huddle.league.comparison import Matching, compare, week_of
from huddle.league.entries import Entry, ImportAnswers, Join, Matchups, Result
from huddle.league.ledger import Ledger
from huddle.league.schedule import fixed_pairings
from huddle.league.season import Season
from huddle.league.stage import FINAL, Pairing, Stage


class FileEntry(NamedTuple):
    """An entry as a file gives it."""

    entry: Entry
    place: Place
    conflict: bool = False  # recorded against the rules, and left for the commissioner to settle
    in_passing: bool = False  # a table's opponent or bench, which is recorded only where it matters
    contradicts: Entry | None = None  # what the ledger has instead; filled in by the comparison


class FileComparison:
    """A comparison of a file's entries with a ledger. More or less detail is no contradiction."""

    def __init__(self, ledger: Ledger[Any], items: Sequence[FileEntry], matching: Matching) -> None:
        self.ledger, self.season, self.items, self.matching = ledger, ledger.season, items, matching
        self.entries = [item.entry for item in items]
        found = compare(ledger.in_force, self.season, self.entries, self.season, matching)
        self.same = found.same
        self.partners = found.same | found.fuller  # the recorded entry for each of the file's, by its index
        for olds, indexes in found.differing:
            self.partners.update(zip(indexes, olds, strict=False))

    def dropped(self) -> list[Entry]:
        """List recorded entries that the file lacks while it adds one of the same kind, week and seats."""
        if all(isinstance(old, Matchups) for old in self.partners.values()):
            return []  # a file that repeats nothing from the record only adds to it
        repeated = {old.id for old in self.partners.values()}
        added = {(e.kind, week_of(e), e.seats) for n, e in enumerate(self.entries) if n not in self.partners}
        lacked = (old for old in self.ledger.in_force if old.subject is None and old.id not in repeated)
        return [old for old in lacked if (old.kind, week_of(old), old.seats) in added]

    def fresh(self) -> list[FileEntry]:
        """List the file's entries to record, in order: those that are new or contradict the ledger."""
        fresh = {
            index: self._in_place_of(self.partners.get(index), item)
            for index, item in enumerate(self.items)
            if index not in self.same and not isinstance(item.entry, Matchups)
        }
        # A lineup may be on record, and yet a later one has overridden it.
        recorded = self._summed_up(self.ledger.in_force)
        for event, (index, new) in self._summed_up(self.entries).items():
            if index in self.same and not self.matching.covers(recorded[event][1], new, self.season):
                fresh[index] = self._in_place_of(recorded[event][1], self.items[index]._replace(entry=new))
        fresh.update(self._pairings())
        return self._in_order(dict(sorted(fresh.items())))

    def _in_place_of(self, old: Entry | None, item: FileEntry) -> FileEntry:
        if old is None:
            return item
        entry = replace(self.matching.combined(item.entry, old), replaces=(old.id,))
        agrees = isinstance(old, ImportAnswers) or self.matching.covers(entry, old, self.season)
        return item._replace(entry=entry, contradicts=None if agrees else old)

    def _summed_up(self, entries: Sequence[Entry]) -> dict[Hashable, tuple[int, Entry]]:
        """Combine the cumulative entries on each event. Map the event to the last index and the result."""
        sums: dict[Hashable, tuple[int, Entry]] = {}
        for index, entry in enumerate(entries):
            if isinstance(entry, self.matching.cumulative):
                event = self.matching.event(entry, self.season)
                sums[event] = index, self.matching.combined(entry, sums[event][1]) if event in sums else entry
        return sums

    def _pairings(self) -> Iterator[tuple[int, FileEntry]]:
        """Yield the matchups to record, by index. If the file moves one pairing, all are recorded."""
        told = {index: entry for index, entry in enumerate(self.entries) if isinstance(entry, Matchups)}
        has_newcomer = any(isinstance(entry, Join) for entry in self.entries)
        if not has_newcomer and all(is_paired_as(self.season, new) for new in told.values()):
            return
        pins = pins_of(self.season)
        for index, new in told.items():
            fixed, wanted, named = pins.get(new.week, []), list(map(set, new.boxes)), set(new.seats)
            if all(box in map(set, fixed) for box in wanted):
                continue
            is_final, old = new.week == FINAL, self.ledger.by_subject.get(new.subject)
            clashing = tuple(
                box for box in fixed if set(box) not in wanted and (is_final or named & set(box))
            )
            if isinstance(old, Matchups) and not (is_final or new.games):
                # The new entry replaces the old one, so it must keep the old one's other pairings.
                kept = tuple(box for box in old.boxes if named.isdisjoint(box) and box in fixed)
                new = replace(new, boxes=kept + new.boxes)
            instead = Matchups(week=new.week, boxes=clashing) if clashing else None
            yield index, self.items[index]._replace(entry=new, contradicts=instead)

    def _in_order(self, fresh: dict[int, FileEntry]) -> list[FileEntry]:
        """If a new entry belongs before recorded ones, void those and add them again after it."""
        # The indexes of new entries: by the id of the recorded entry that they precede, and
        # by their sequence while that entry is not yet found.
        ahead: dict[int, list[int]] = {}
        waiting: dict[Hashable, list[int]] = {}
        for index, sequence in enumerate(map(self.matching.order_key, self.entries)):
            if index in self.partners:
                ahead[self.partners[index].id] = waiting.pop(sequence, [])
            elif sequence:
                waiting.setdefault(sequence, []).append(index)

        index_of, wrong = {old.id: index for index, old in self.partners.items()}, self.season.rule_breakers()
        redone: dict[Hashable, Place] = {}  # the sequences to re-add, each with the line that causes it
        struck, again = [], []
        for old in self.ledger.in_force:
            sequence = self.matching.order_key(old)
            for index in ahead.get(old.id, ()):
                again.append(fresh.pop(index))
                redone[sequence] = again[-1].place
            if sequence in redone:
                struck.append(old.id)
                copy = replace(old.as_typed(), force=old.id in wrong)
                unchanged = FileEntry(copy, redone[sequence], conflict=copy.force and not old.force)
                again.append(fresh.pop(index_of.get(old.id, -1), unchanged))
        if struck:
            again.insert(0, FileEntry(self.ledger.voiding(struck), again[0].place))
        return [*again, *fresh.values()]


def is_paired_as(season: Season, entry: Matchups) -> bool:
    """Whether a season pairs that week as the entry does."""
    for box in entry.boxes:
        match = season.match_of(entry.week, box[0])
        has_bye = not match and len(box) == 1 and entry.week <= len(season.schedule)
        if not (has_bye or (match and set(match.sides) == set(box))):
            return False
    return True


def pins_of(season: Season) -> dict[Stage, list[Pairing]]:
    """Return each week's pairings that were played or entered, as against merely scheduled."""
    pins = fixed_pairings(season.entries, lambda _: season.schedule)
    for week in season.bracket.weeks:
        if any(isinstance(entry, Matchups | Result) and entry.week == week for entry in season.entries):
            pins[week] = [match.sides for match in season.matches_in(week)]
    return pins
