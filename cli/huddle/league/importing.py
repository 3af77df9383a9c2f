"""What a file adds to a ledger: its entries that are new, and those that contradict what is on record."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.errors import Place
from huddle.league.comparison import Matching, compare, grouped, week_of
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


class Difference(NamedTuple):
    from_file: FileEntry
    recorded: Entry


class FileChanges(NamedTuple):
    fresh: list[FileEntry]  # to record, those that contradict included
    differences: list[Difference]
    dropped: list[Entry]  # on record, not in the file, and much like something that the file adds


def changes_from_file(ledger: Ledger[Any], from_file: Sequence[FileEntry], matching: Matching) -> FileChanges:
    """Find what a file adds to a ledger, and where they differ. More or less detail is no difference."""
    season, entries = ledger.season, [each.entry for each in from_file]
    found = compare(ledger.in_force, season, entries, season, matching)
    partners = found.same | found.fuller  # the recorded entry for each of the file's, by its index
    for olds, indexes in found.differing:
        partners.update(zip(indexes, olds, strict=False))
    # The file's entries that say something new, each with the recorded one that it replaces, if any.
    pairs = {n: (new, partners.get(n)) for n, new in enumerate(entries) if n not in found.same}

    # A lineup may be on record, and yet a later one has overridden it.
    in_ledger = _summed_up(ledger.in_force, season, matching)
    for event, (index, new) in _summed_up(entries, season, matching).items():
        if index in found.same and not matching.covers(in_ledger[event][1], new, season):
            pairs[index] = new, in_ledger[event][1]

    # Where a file moves any pairing, all that it names are pinned, so that none is rearranged.
    moved = any(isinstance(e, Join) or (isinstance(e, Matchups) and not holds(season, e)) for e in entries)
    pins, fresh, differences = pins_of(season), {}, []
    for index, item in enumerate(from_file):
        entry, contradicted = None, None
        if isinstance(item.entry, Matchups):
            if moved:
                entry, contradicted = _pairing(ledger, item.entry, pins.get(item.entry.week, []))
        elif index in pairs:
            entry, old = pairs[index]
            if old:
                entry = replace(matching.combined(entry, old), replaces=(old.id,))
                if not (isinstance(old, ImportAnswers) or matching.covers(entry, old, season)):
                    contradicted = old
        if entry:
            fresh[index] = item._replace(entry=entry)
        if contradicted:
            differences.append(Difference(item, contradicted))
    in_order = _in_order(ledger, entries, partners, fresh, matching)
    return FileChanges(in_order, differences, _dropped(ledger, entries, partners))


def _summed_up(entries: Sequence[Entry], season: Season, how: Matching) -> dict[Hashable, tuple[int, Entry]]:
    """What the cumulative entries about each event come to, with the index of the last of them."""
    sums: dict[Hashable, tuple[int, Entry]] = {}
    for index, entry in enumerate(entries):
        if isinstance(entry, how.cumulative):
            event = how.event(entry, season)
            sums[event] = index, how.combined(entry, sums[event][1]) if event in sums else entry
    return sums


def _dropped(ledger: Ledger[Any], entries: Sequence[Entry], partners: Mapping[int, Entry]) -> list[Entry]:
    """The recorded entries that the file lacks, while it adds one of the same kind, week and seats."""
    if all(isinstance(old, Matchups) for old in partners.values()):
        return []  # a file that repeats nothing from the record only adds to it
    repeated = {old.id for old in partners.values()}
    added = {(new.kind, week_of(new), new.seats) for n, new in enumerate(entries) if n not in partners}
    lacked = (old for old in ledger.in_force if old.subject is None and old.id not in repeated)
    return [old for old in lacked if (old.kind, week_of(old), old.seats) in added]


def holds(season: Season, entry: Matchups) -> bool:
    """Whether a season pairs that week as the entry does."""
    for box in entry.boxes:
        match = season.match_of(entry.week, box[0])
        has_bye = not match and len(box) == 1 and entry.week <= len(season.schedule)
        if not (has_bye or (match and set(match.sides) == set(box))):
            return False
    return True


def pins_of(season: Season) -> dict[Stage, list[Pairing]]:
    """The pairings that were played or entered, the final's too, as against those that are only scheduled."""
    pins = fixed_pairings(season.entries, lambda _: season.schedule)
    for week in season.bracket.weeks:
        if any(isinstance(entry, Matchups | Result) and entry.week == week for entry in season.entries):
            pins[week] = [match.sides for match in season.matches_in(week)]
    return pins


def _pairing(ledger: Ledger[Any], new: Matchups, fixed: list[Pairing]) -> tuple[Entry | None, Entry | None]:
    """Return the pairings to record, and the week's fixed ones that they contradict. Either may be None."""
    wanted, named, is_final = [set(box) for box in new.boxes], set(new.seats), new.week == FINAL
    if all(box in map(set, fixed) for box in wanted):
        return None, None
    clashing = tuple(box for box in fixed if set(box) not in wanted and (is_final or named & set(box)))
    old = ledger.by_subject.get(new.subject)
    if isinstance(old, Matchups) and not (is_final or new.games):  # it is replaced, so its others are kept
        kept = tuple(box for box in old.boxes if named.isdisjoint(box) and box in fixed)
        new = replace(new, boxes=kept + new.boxes)
    return new, Matchups(week=new.week, boxes=clashing) if clashing else None


def _in_order(
    ledger: Ledger[Any],
    entries: Sequence[Entry],
    partners: Mapping[int, Entry],
    fresh: dict[int, FileEntry],
    matching: Matching,
) -> list[FileEntry]:
    """Order the new entries. If one belongs before recorded ones, void those and add them again after it."""
    ahead: dict[int, list[int]] = {}  # new entries' indexes, by the id of the recorded one that they precede
    for sequence, indexes in grouped(range(len(entries)), lambda n: matching.order_key(entries[n])).items():
        waiting: list[int] = []
        for index in indexes if sequence else ():
            if index not in partners:
                waiting.append(index)
            elif waiting:
                ahead[partners[index].id], waiting = waiting, []
    if not ahead:
        return list(fresh.values())

    index_of, wrong = {old.id: index for index, old in partners.items()}, ledger.season.rule_breakers()
    redone: dict[Hashable, Place] = {}  # the sequences being made again, each with the line that causes it
    struck, again = [], []
    for old in ledger.in_force:
        sequence = matching.order_key(old)
        for index in ahead.get(old.id, ()):
            again.append(fresh.pop(index))
            redone[sequence] = again[-1].place
        if sequence in redone:
            struck.append(old.id)
            copy = replace(old.as_typed(), force=old.id in wrong)
            unchanged = FileEntry(copy, redone[sequence], conflict=copy.force and not old.force)
            again.append(fresh.pop(index_of.get(old.id, -1), unchanged))
    return [FileEntry(ledger.voiding(struck), again[0].place), *again, *fresh.values()]
