"""The one comparison of two sets of entries, ours and theirs: which say the same, and which conflict.

An import compares a ledger with what a file tells, and a merge compares it with another copy.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeVar

import msgspec

from huddle.league.entries import Change, Entry, Rename, Rolloff, Score, Weekly
from huddle.league.season import Season
from huddle.league.stage import DRAFT, Stage, stored

T = TypeVar("T")


class Matching:
    """The rules for comparing entries. A game's subclass covers those without a subject, such as picks."""

    cumulative: tuple[type[Entry], ...] = ()  # kinds of which several about one event are `combined`

    def event_key(self, entry: Entry, season: Any) -> Hashable:
        """Return a key that is equal for entries of one kind and week that describe the same event."""
        return entry.id or object()

    def adds_nothing(self, new: Entry, old: Entry, season: Any) -> bool:
        """Whether `old`, an entry of `season`, says all that `new` does."""
        return False

    def combined(self, new: Entry, old: Entry) -> Entry:
        """Return the entry that replaces `old` when `new` corrects it."""
        return new

    def exclusive(self, one: Entry, other: Entry) -> bool:
        """Whether, of two entries about one event, only one can be true."""
        return True

    def order_key(self, entry: Entry) -> Hashable:
        """Return a key shared by entries whose order matters, or None if the entry's order does not."""
        return None

    def event(self, entry: Entry, season: Season) -> Hashable:
        """Return a key that is equal for entries about the same event, whether or not they agree."""
        if entry.subject is not None or isinstance(entry, Change):
            return _group(entry)
        return _group(entry), self.event_key(entry, season)

    def covers(self, fuller: Entry, other: Entry, season: Season) -> bool:
        """Whether `fuller`, an entry of `season`, says all that `other` does."""
        if _group(fuller) != _group(other) or paired_otherwise(fuller, other):
            return False
        if isinstance(fuller, Score) and isinstance(other, Score):
            same_parts = all(fuller.parts.get(part, 0) == points for part, points in other.parts.items())
            return fuller.points == other.points and same_parts and other.tie in ("", fuller.tie)
        if isinstance(fuller, Rolloff) and isinstance(other, Rolloff):
            return fuller.rolls[: len(other.rolls)] == other.rolls
        if fuller.subject is not None or isinstance(fuller, Change | Rename):
            return fuller.as_typed() == other.as_typed()
        return self.adds_nothing(other.as_typed(), fuller, season)


class Comparison(NamedTuple):
    """The result of `compare`. Their entries appear as list indexes; any that does not appear is new."""

    same: dict[int, Entry]  # their index, to our entry that says all of it
    fuller: dict[int, Entry]  # their index, to our entry that it adds detail to
    differing: list[tuple[list[Entry], list[int]]]  # ours and theirs that disagree on one event


def compare(
    ours: Sequence[Entry], our_season: Season, theirs: Sequence[Entry], their_season: Season, how: Matching
) -> Comparison:
    """Pair off equal entries, then those of which one says more, and group the rest by event.

    Each of our entries matches at most one of theirs, since the same thing can happen twice.
    """
    our_rest, their_rest = {entry.id: entry for entry in ours}, dict(enumerate(theirs))

    def pair_off(key: Callable[[Entry], Hashable], fits: Callable[[Entry, Entry], bool]) -> dict[int, Entry]:
        candidates, pairs = grouped(our_rest.values(), key), {}
        for index, entry in list(their_rest.items()):
            rivals = candidates[key(entry)]
            if partner := next((own for own in rivals if fits(own, entry)), None):
                rivals.remove(partner)
                pairs[index] = our_rest.pop(partner.id)
                del their_rest[index]
        return pairs

    same = pair_off(content_key, lambda own, entry: True)
    same |= pair_off(_group, lambda own, entry: how.covers(own, entry, our_season))
    fuller = pair_off(_group, lambda own, entry: how.covers(entry, own, their_season))
    our_events = grouped(our_rest.values(), lambda entry: how.event(entry, our_season))
    their_events = grouped(their_rest, lambda index: how.event(theirs[index], their_season))
    differing = [(own, their_events[event]) for event, own in our_events.items() if event in their_events]
    return Comparison(same, fuller, differing)


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> defaultdict[Hashable, list[T]]:
    """Group the items by `key`, keeping their order. A missing key gives an empty list."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _group(entry: Entry) -> Hashable:
    """Return a key that limits matching: entries of different groups never match."""
    return (entry.kind, week_of(entry)) if entry.subject is None else ("subject", entry.subject)


def week_of(entry: Entry) -> Stage:
    return entry.week if isinstance(entry, Weekly) else DRAFT


def content_key(entry: Entry) -> bytes:
    """Encode an entry so that entries which say exactly the same are equal."""
    pins = sorted(sorted(box) for box in entry.pins)
    return msgspec.json.encode((entry.as_typed(), pins), order="sorted", enc_hook=stored)


def paired_otherwise(one: Entry, other: Entry) -> bool:
    """Whether two entries give somebody two different opponents in one week."""
    boxes = product(map(set, one.pins), map(set, other.pins))
    return week_of(one) == week_of(other) and any(a != b and a & b for a, b in boxes)
