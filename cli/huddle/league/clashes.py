"""When entries from two copies of a ledger say the same, and when they cannot both be true."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

import msgspec

from huddle.league.entries import Change, Entry, Handover, Join, Leave, PutOff, Rename
from huddle.league.merge import week_of
from huddle.league.stage import stored


def value(entry: Entry) -> bytes:
    """Equal for entries that say the same."""
    pins = sorted(sorted(box) for box in entry.pins)
    return msgspec.json.encode((entry.as_typed(), pins), order="sorted", enc_hook=stored)


def beyond(entries: Sequence[Entry], others: Sequence[Entry]) -> list[Entry]:
    said = set(map(value, others))
    return [entry for entry in entries if value(entry) not in said]


def set_otherwise(one: Entry, other: Entry) -> bool:
    assert isinstance(one, Change) and isinstance(other, Change)
    pairs = [(getattr(one, key), getattr(other, key)) for key in ("league", "length", "deck")]
    pairs += [(one.rules[rule], other.rules.get(rule)) for rule in one.rules]
    return any(None not in pair and pair[0] != pair[1] for pair in pairs)


def paired_otherwise(one: Entry, other: Entry) -> bool:
    boxes = product(map(set, one.pins), map(set, other.pins))
    return week_of(one) == week_of(other) and any(a != b and a & b for a, b in boxes)


def _at_odds(one: Entry, other: Entry) -> bool:
    """Of two entries of one week: whichever came later would overrule the other."""
    if isinstance(one, PutOff) and isinstance(other, PutOff) and set(one.box) == set(other.box):
        return one.kind != other.kind
    return paired_otherwise(one, other)


def _pinning(entries: Iterable[Entry]) -> defaultdict[object, list[Entry]]:
    weeks = defaultdict[object, list[Entry]](list)
    for entry in entries:
        if entry.pins:
            weeks[week_of(entry)].append(entry)
    return weeks


def clashing(ours: Sequence[Entry], theirs: Sequence[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Entries that tell otherwise of a game, or of who has a seat. What both say clashes with nothing."""
    ours, theirs = beyond(ours, theirs), beyond(theirs, ours)
    weeks = _pinning(theirs)
    for week, entries in _pinning(ours).items():
        yield from (pair for pair in product(entries, weeks[week]) if _at_odds(*pair))
    comings = (
        [e for e in side if isinstance(e, Join | Leave | Handover | Rename)] for side in (ours, theirs)
    )
    for one, other in product(*comings):
        if one.seats != other.seats:
            continue
        if isinstance(one, Handover) or isinstance(other, Handover):
            yield one, other
        elif isinstance(one, Join) and isinstance(other, Join) and one.name != other.name:
            yield from ((entry, other) for entry in ours if one.manager in entry.seats)
            yield from ((one, entry) for entry in theirs if one.manager in entry.seats)


def out_of_turn(merged: Iterable[Entry], *copies: Iterable[Entry]) -> Iterator[Entry]:
    """What to enter again, in this order, so that the last word on a game stays what it was in a copy."""
    turns = [{value(entry): entry.id for entry in copy if entry.pins} for copy in copies]
    for entries in _pinning(sorted(merged, key=lambda entry: entry.id)).values():
        odd = {entry.id for pair in combinations(entries, 2) if _at_odds(*pair) for entry in pair}
        rivals = [entry for entry in entries if entry.id in odd]
        turn = max(turns, key=lambda known: sum(value(entry) in known for entry in rivals))
        if (in_turn := sorted(rivals, key=lambda entry: turn.get(value(entry), 0))) != rivals:
            yield from in_turn
