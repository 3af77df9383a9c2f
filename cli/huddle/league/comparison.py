"""The one comparison of two sets of entries, ours and theirs: which say the same, and which conflict.

An import compares a ledger with what a file tells, and a merge compares it with another copy.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import product
from typing import Any, NamedTuple

import msgspec

from huddle.league.entries import Change, Entry, Rename, Rolloff, Score, Weekly
from huddle.league.season import Season
from huddle.league.stage import DRAFT, Stage, stored


class Matching(NamedTuple):
    """How a game's entries without a subject, such as picks and moves, compare with those on record."""

    # Equal for entries of one kind and week that tell of the same event.
    event_key: Callable[[Entry, Any], Hashable] = lambda entry, season: entry.id or object()
    adds_nothing: Callable[[Entry, Entry, Any], bool] = lambda new, old, season: False
    combined: Callable[[Entry, Entry], Entry] = lambda new, old: new  # what stands in for `old`
    order_key: Callable[[Entry], Hashable] = lambda entry: None  # equal for entries whose order matters
    overrides: Callable[[Entry, Entry], bool] = lambda later, earlier: False  # though both stay in force
    exclusive: Callable[[Entry, Entry], bool] = lambda one, other: True  # of one event, only one can be true

    def event(self, entry: Entry, season: Season) -> Hashable:
        """Equal for entries that tell of the same thing, whether or not they agree."""
        if entry.subject is not None or isinstance(entry, Change):
            return _group(entry)
        return _group(entry), self.event_key(entry, season)

    def covers(self, fuller: Entry, other: Entry, season: Season) -> bool:
        """Whether an entry of this season says all that another does."""
        if _group(fuller) != _group(other) or paired_otherwise(fuller, other):
            return False
        if fuller.subject is not None or isinstance(fuller, Change | Rename):
            return tells_all(fuller, other)
        return self.adds_nothing(other.as_typed(), fuller, season)


class Comparison(NamedTuple):
    """Theirs are given by their places in their list. One that is not named here is new."""

    same: dict[int, Entry]  # with the one of ours that says all of it
    fuller: dict[int, Entry]  # with the one of ours that it adds detail to
    differing: list[tuple[list[Entry], list[int]]]  # ours and theirs that tell otherwise of one event


def compare(
    ours: Sequence[Entry],
    our_season: Season,
    theirs: Sequence[Entry],
    their_season: Season,
    matching: Matching,
) -> Comparison:
    """Each of ours answers for one of theirs at most, since the same thing can happen twice."""
    found = Comparison({}, {}, [])
    equals: dict[bytes, list[Entry]] = defaultdict(list)
    for entry in reversed(ours):
        equals[value(entry)].append(entry)
    for place, entry in enumerate(theirs):
        if twins := equals.get(value(entry)):
            found.same[place] = twins.pop()

    taken = {entry.id for entry in found.same.values()}
    single: dict[Hashable, list[Entry]] = defaultdict(list)
    for entry in ours:
        if entry.id not in taken:
            single[_group(entry)].append(entry)

    def pair_off(pairs: dict[int, Entry], fits: Callable[[Entry, Entry], bool]) -> None:
        for place, entry in enumerate(theirs):
            if place not in found.same:
                candidates = single[_group(entry)]
                if partner := next((own for own in candidates if fits(own, entry)), None):
                    pairs[place] = partner
                    candidates.remove(partner)

    pair_off(found.same, lambda own, entry: matching.covers(own, entry, our_season))
    pair_off(found.fuller, lambda own, entry: matching.covers(entry, own, their_season))

    events: dict[Hashable, tuple[list[Entry], list[int]]] = defaultdict(lambda: ([], []))
    for entries in single.values():
        for entry in entries:
            events[matching.event(entry, our_season)][0].append(entry)
    for place, entry in enumerate(theirs):
        if place not in found.same and place not in found.fuller:
            events[matching.event(entry, their_season)][1].append(place)
    found.differing.extend((own, places) for own, places in events.values() if own and places)
    return found


def _group(entry: Entry) -> Hashable:
    """Entries of different groups never stand for each other."""
    return (entry.kind, week_of(entry)) if entry.subject is None else ("subject", entry.subject)


def week_of(entry: Entry) -> Stage:
    return entry.week if isinstance(entry, Weekly) else DRAFT


def value(entry: Entry) -> bytes:
    """Equal for entries that say exactly the same."""
    pins = sorted(sorted(box) for box in entry.pins)
    return msgspec.json.encode((entry.as_typed(), pins), order="sorted", enc_hook=stored)


def tells_all(fuller: Entry, other: Entry) -> bool:
    """Whether one entry says all that another on the same subject does."""
    if isinstance(fuller, Score) and isinstance(other, Score):
        same_parts = all(fuller.parts.get(part, 0) == points for part, points in other.parts.items())
        return fuller.points == other.points and same_parts and other.tie in ("", fuller.tie)
    if isinstance(fuller, Rolloff) and isinstance(other, Rolloff):
        return fuller.rolls[: len(other.rolls)] == other.rolls
    return fuller.as_typed() == other.as_typed()


def paired_otherwise(one: Entry, other: Entry) -> bool:
    """Whether two entries give somebody two different opponents in one week."""
    boxes = product(map(set, one.pins), map(set, other.pins))
    return week_of(one) == week_of(other) and any(a != b and a & b for a, b in boxes)
