"""What a file adds to a ledger: its entries that are new, and those that contradict what is on record."""

from collections.abc import Collection, Hashable, Mapping, Sequence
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
    partners = found.same | found.fuller  # by an entry's place in the file
    for olds, places in found.differing:
        partners.update(zip(places, olds, strict=False))
    overridden = _overridden(ledger, entries, partners, found.same.keys(), matching)
    moved = any(isinstance(e, Join) or (isinstance(e, Matchups) and not holds(season, e)) for e in entries)
    pins = pins_of(season)

    fresh, differences = {}, []
    for place, each in enumerate(from_file):
        new, old = overridden.get(place) or (each.entry, partners.get(place))
        if isinstance(new, Matchups):  # `old` ends up as what the file contradicts, if anything
            entry, old = _pairing(ledger, new, pins) if moved else (None, None)
        elif place in found.same and place not in overridden:
            continue
        elif old:
            entry = replace(matching.combined(new, old), replaces=(old.id,))
            if isinstance(old, ImportAnswers) or matching.covers(entry, old, season):
                old = None
        else:
            entry = new
        if entry:
            fresh[place] = each._replace(entry=entry)
        if old:
            differences.append(Difference(each, old))

    answered = {old.id for old in partners.values()}
    added = {_similarity_key(new) for place, new in enumerate(entries) if place not in partners}
    # A file that repeats nothing from the record only adds to it, so it has dropped nothing.
    repeats = any(not isinstance(old, Matchups) for old in partners.values())
    dropped = [
        old
        for old in ledger.in_force
        if repeats and old.subject is None and old.id not in answered and _similarity_key(old) in added
    ]
    return FileChanges(_in_order(ledger, entries, partners, fresh, matching), differences, dropped)


def _similarity_key(entry: Entry) -> Hashable:
    return entry.kind, week_of(entry), entry.seats


def holds(season: Season, entry: Matchups) -> bool:
    """Whether a season pairs that week as the entry does."""
    return all(_sides(season, entry.week, box[0]) == set(box) for box in entry.boxes)


def _sides(season: Season, week: Stage, seat: int) -> set[int]:
    match = season.match_of(week, seat)
    if match:
        return set(match.sides)
    return {seat} if week <= len(season.schedule) else set()  # a bye, or no game


def pins_of(season: Season) -> dict[Stage, list[Pairing]]:
    """The pairings that were played or entered, the final's too, as against those that are only scheduled."""
    pins = fixed_pairings(season.entries, lambda _: season.schedule)
    for week in season.bracket.weeks:
        if any(isinstance(entry, Matchups | Result) and entry.week == week for entry in season.entries):
            pins[week] = [match.sides for match in season.matches_in(week)]
    return pins


def _pairing(
    ledger: Ledger[Any], new: Matchups, pins: dict[Stage, list[Pairing]]
) -> tuple[Entry | None, Entry | None]:
    """Return the pairings to record, and the fixed ones that they contradict. Either may be None.

    Where a file moves any pairing, all that it names are pinned, so that none is rearranged.
    """
    fixed, wanted = pins.get(new.week, []), [set(box) for box in new.boxes]
    if all(box in map(set, fixed) for box in wanted):
        return None, None
    named = set(new.seats)
    clashing = tuple(
        box for box in fixed if set(box) not in wanted and (named & set(box) or new.week == FINAL)
    )
    if isinstance(old := ledger.by_subject.get(new.subject), Matchups) and not (
        new.week == FINAL or new.games
    ):
        kept = tuple(box for box in old.boxes if named.isdisjoint(box) and box in fixed)
        new = replace(new, boxes=kept + new.boxes)
    return new, Matchups(week=new.week, boxes=clashing) if clashing else None


def _overridden(
    ledger: Ledger[Any],
    entries: Sequence[Entry],
    partners: Mapping[int, Entry],
    on_record: Collection[int],
    matching: Matching,
) -> dict[int, tuple[Entry, Entry]]:
    """Find the file's entries that a later entry of the ledger overrides. Give both, by place in the file."""
    season = ledger.season
    said: dict[Hashable, tuple[int, Entry]] = {}
    for place, new in enumerate(entries):
        event = matching.event(new, season)
        said[event] = place, matching.combined(new, said[event][1]) if event in said else new
    answered = {old.id for old in partners.values()}
    undone: dict[int, tuple[Entry, Entry]] = {}
    for old in ledger.in_force:
        place, new = said.get(matching.event(old, season), (-1, old))
        if place not in on_record:
            continue
        if old.id in answered or matching.covers(old, new, season):
            undone.pop(place, None)
        elif matching.overrides(old, new):
            undone[place] = new, old
    return undone


def _in_order(
    ledger: Ledger[Any],
    entries: Sequence[Entry],
    partners: Mapping[int, Entry],
    fresh: dict[int, FileEntry],
    matching: Matching,
) -> list[FileEntry]:
    """Order the new entries. If one belongs before recorded ones, void those and add them again after it."""
    ahead: dict[int, list[int]] = {}  # new entries' places, by the id of the recorded one that they precede
    waiting: dict[Hashable, list[int]] = {}
    for place, entry in enumerate(entries):
        if (sequence := matching.order_key(entry)) is None:
            continue
        if place not in partners:
            waiting.setdefault(sequence, []).append(place)
        elif sequence in waiting:
            ahead[partners[place].id] = waiting.pop(sequence)
    if not ahead:
        return list(fresh.values())

    places = {old.id: place for place, old in partners.items()}
    wrong = ledger.season.rule_breakers()
    redone: dict[Hashable, Place] = {}  # the sequences being made again, each with the line that causes it
    struck, again = [], []
    for old in ledger.in_force:
        sequence = matching.order_key(old)
        for place in ahead.get(old.id, ()):
            again.append(fresh.pop(place))
            redone[sequence] = again[-1].place
        if sequence in redone:
            struck.append(old.id)
            copy = replace(old.as_typed(), force=old.id in wrong)
            same = FileEntry(copy, redone[sequence], conflict=copy.force and not old.force)
            again.append(fresh.pop(places.get(old.id, -1), same))
    return [FileEntry(ledger.voiding(struck), again[0].place), *again, *fresh.values()]
