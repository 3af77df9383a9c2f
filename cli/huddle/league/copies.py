"""Merging two copies of one ledger.

Every entry that only the other copy has is taken over, under a new id. Then each topic, such as one
manager's score in one week, is compared with what both copies started from, and set to the word of the copy
that changed it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from huddle.league import line_ids
from huddle.league.comparison import Matching, compare, paired_otherwise, value, week_of
from huddle.league.entries import (
    Change,
    Entry,
    Handover,
    ImportAnswers,
    Join,
    Leave,
    Membership,
    PutOff,
    Rename,
    Void,
)
from huddle.league.ledger import Ledger, Line

Side = Literal["ours", "theirs"]


class Disagreement(NamedTuple):
    """What each copy says on a topic, under its own ids. Nothing means that it struck the topic out."""

    ours: list[Entry]
    theirs: list[Entry]


class Reconciled(NamedTuple):
    entries: list[Entry]  # to add to our copy
    names: dict[int, str]  # what each that was taken over is called in every copy
    disagreements: list[Disagreement]
    twice: list[Entry]  # of ours: typed into both copies, and counted once


def _values(entries: Iterable[Entry]) -> list[bytes]:
    return sorted(map(value, entries))


def _changed(now: Sequence[Entry], before: Sequence[Entry], other_copy: Sequence[Entry]) -> bool:
    """What was struck out and typed again is a change too, where the other copy left it struck out."""
    again = not other_copy and any(entry not in before and not entry.replaces for entry in now)
    return again or _values(now) != _values(before)


def reconcile(ours: Ledger[Any], theirs: Ledger[Any], matching: Matching, right: Side) -> Reconciled:
    """Merge two copies of a ledger. Where they disagree, the side named by `right` wins."""
    return _Merge(ours, theirs, matching).reconciled(right)


class _Merge:
    """One merge. Topics are sets of our ids, joined as entries turn out to tell of the same thing."""

    def __init__(self, ours: Ledger[Any], theirs: Ledger[Any], matching: Matching) -> None:
        self.ours, self.theirs, self.matching = ours, theirs, matching
        known = {name: entry_id for entry_id, name in line_ids.shared_names(ours).items()}
        self.our_id: dict[int, int] = {}  # our id for each of theirs
        self.added: list[Entry] = []
        self.names: dict[int, str] = {}  # by our id: what each entry taken over is called in every copy
        last = ours.last_id
        self.next_id = last + 1
        for their_id, name in line_ids.shared_names(theirs).items():
            entry = line_ids.retargeted(theirs.entries[their_id], self.our_id.get)
            if name in known:
                self.our_id[their_id] = known[name]
            elif not isinstance(entry, Void) or entry.ids:
                if isinstance(entry, Void):
                    entry = replace(entry, undo=False)
                elif their_id < last and their_id not in ours.entries:  # a lost entry stands where it stood
                    entry = replace(entry, replaces=(*entry.replaces, their_id))
                elif isinstance(entry, Membership) and (rival := ours.by_subject.get(entry.subject)):
                    entry = replace(entry, replaces=(*entry.replaces, rival.id))  # seats are given in order
                self.our_id[their_id] = self._add(entry)
                self.names[self.our_id[their_id]] = name
        self.joined_to: dict[Hashable, Hashable] = {}  # each leads towards the key that names its topic
        for entry in theirs.entries.values():
            if entry.id in self.our_id:
                self._link(self._moved(entry))
        for entry in ours.entries.values():
            self._link(entry)

    def _add(self, entry: Entry) -> int:
        self.added.append(replace(entry, id=self.next_id))
        self.next_id += 1
        return self.next_id - 1

    def _moved(self, entry: Entry) -> Entry:
        """One of theirs under our ids."""
        return replace(line_ids.retargeted(entry, self.our_id.get), id=self.our_id[entry.id])

    def _topic(self, key: Hashable) -> Hashable:
        while key in self.joined_to:
            self.joined_to[key] = self.joined_to.get(self.joined_to[key], self.joined_to[key])
            key = self.joined_to[key]
        return key

    def _join(self, one: Hashable, other: Hashable) -> None:
        if (one := self._topic(one)) != (other := self._topic(other)):
            self.joined_to[one] = other

    def _link(self, entry: Entry) -> None:
        """A topic is a subject, or else an entry with all its corrections."""
        for other in entry.replaces if entry.subject is None else [("subject", entry.subject)]:
            self._join(entry.id, other)

    def _by_topic(self, entries: Iterable[Entry], theirs: bool = False) -> dict[Hashable, list[Entry]]:
        topics = defaultdict(list)
        for entry in entries:
            topics[self._topic(self.our_id[entry.id] if theirs else entry.id)].append(entry)
        return topics

    def reconciled(self, right: Side) -> Reconciled:
        told = [entry for entry in self.theirs.in_force if entry.id in self.our_id]
        self._pair_up(told)
        common = {their_id: our_id for their_id, our_id in self.our_id.items() if our_id not in self.names}
        ours, theirs = self._by_topic(self.ours.in_force), self._by_topic(told, True)
        ours_before = self._by_topic(_in_force_among(self.ours, common.values()))
        theirs_before = self._by_topic(_in_force_among(self.theirs, common), True)
        wanted, disagreements, twice = {}, [], []
        for topic in dict.fromkeys([*ours, *theirs]):
            mine, other = ours[topic], theirs[topic]
            we_changed = _changed(mine, ours_before[topic], other)
            they_changed = _changed(other, theirs_before[topic], mine)
            if we_changed != they_changed:
                side = "ours" if we_changed else "theirs"
            elif fuller := self._fuller(mine, other):
                side = fuller
                twice += mine if we_changed else []
            else:
                side = right
                disagreements.append(Disagreement(_beyond(mine, other), _beyond(other, mine)))
            wanted[topic] = mine if side == "ours" else [self._moved(entry) for entry in other]
        while self._put_in_force(wanted):
            pass
        for entry in _out_of_turn(self._merged().in_force, self.ours.in_force, self.theirs.in_force):
            self._add(replace(entry, replaces=(entry.id,)))
        return Reconciled(self.added, self.names, disagreements, twice)

    def _fuller(self, ours: Sequence[Entry], theirs: Sequence[Entry]) -> Side | None:
        """The side that says all that the other does, if one does."""
        if _values(ours) == _values(theirs):
            return "ours"
        if len(ours) == len(theirs) == 1:
            if isinstance(ours[0], ImportAnswers):  # either will do, if both copies choose alike
                return "ours" if value(ours[0]) > value(theirs[0]) else "theirs"
            if self.matching.covers(ours[0], theirs[0], self.ours.season):
                return "ours"
            if self.matching.covers(theirs[0], ours[0], self.theirs.season):
                return "theirs"
        return None

    def _pair_up(self, told: Sequence[Entry]) -> None:
        """Make one topic of what was typed into both copies, and of what cannot both be true."""
        both = {entry.id for entry in self.ours.in_force} & {self.our_id[entry.id] for entry in told}
        ours = [entry for entry in self.ours.in_force if entry.id not in both]
        theirs = [entry for entry in told if self.our_id[entry.id] not in both]
        found = compare(ours, self.ours.season, theirs, self.theirs.season, self.matching)
        pairs = [(own, theirs[place]) for place, own in (found.same | found.fuller).items()]
        for owns, places in found.differing:
            for own, other in product(owns, (theirs[place] for place in places)):
                exclusive = _set_otherwise if isinstance(own, Change) else self.matching.exclusive
                if exclusive(own, other):
                    pairs.append((own, other))
        for own, other in [*pairs, *_clashing(ours, theirs)]:
            self._join(own.id, self.our_id[other.id])

    def _merged(self) -> Ledger[Any]:
        return self.ours.with_line(Line("", tuple(self.added)))

    def _put_in_force(self, wanted: dict[Hashable, list[Entry]]) -> bool:
        """Add what brings each topic nearer to the wanted entries, and say whether anything had to be."""
        merged = self._merged()
        spot = merged.spots
        standing, before, struck = self._by_topic(merged.in_force), self.next_id, []
        for topic in dict.fromkeys([*wanted, *standing]):
            spare, want = standing[topic], wanted.get(topic, [])
            for entry in want:
                rivals = spare[:] if len(want) == 1 else [e for e in spare if value(e) == value(entry)][:1]
                first = min(rivals, key=lambda rival: spot[rival.id], default=None)
                in_time = first and (entry.subject or spot[first.id] <= spot[entry.id])
                if first and in_time and value(first) == value(entry):
                    spare.remove(first)
                else:
                    again = replace(entry, replaces=tuple(sorted({entry.id, *(e.id for e in rivals)})))
                    self._join(self._add(again), topic)
                    spare = [e for e in spare if e not in rivals]
            struck += [entry.id for entry in spare]
        if struck:
            self._add(merged.voiding(struck))
        return self.next_id > before


def _in_force_among(ledger: Ledger[Any], ids: Iterable[int]) -> list[Entry]:
    entries = tuple(ledger.entries[entry_id] for entry_id in sorted(set(ids)))
    return Ledger(ledger.game, ledger.setup, [Line("", entries)]).in_force


def _beyond(entries: Sequence[Entry], others: Sequence[Entry]) -> list[Entry]:
    """The entries that have no equal among `others`."""
    said = set(map(value, others))
    return [entry for entry in entries if value(entry) not in said]


def _set_otherwise(one: Entry, other: Entry) -> bool:
    """Whether two changes give one setting two values."""
    assert isinstance(one, Change) and isinstance(other, Change)
    pairs = [(getattr(one, key), getattr(other, key)) for key in ("league", "length", "deck")]
    pairs += [(one.rules[rule], other.rules.get(rule)) for rule in one.rules]
    return any(None not in pair and pair[0] != pair[1] for pair in pairs)


def _at_odds(one: Entry, other: Entry) -> bool:
    """Whether two entries of one week conflict, so that the later would overrule the other."""
    if isinstance(one, PutOff) and isinstance(other, PutOff) and set(one.box) == set(other.box):
        return one.kind != other.kind
    return paired_otherwise(one, other)


def _pairings_by_week(entries: Iterable[Entry]) -> defaultdict[object, list[Entry]]:
    weeks = defaultdict[object, list[Entry]](list)
    for entry in entries:
        if entry.pins:
            weeks[week_of(entry)].append(entry)
    return weeks


def _clashing(ours: Sequence[Entry], theirs: Sequence[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Entries that tell otherwise of a game, or of who has a seat. What both say clashes with nothing."""
    ours, theirs = _beyond(ours, theirs), _beyond(theirs, ours)
    weeks = _pairings_by_week(theirs)
    for week, entries in _pairings_by_week(ours).items():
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


def _out_of_turn(merged: Iterable[Entry], *copies: Iterable[Entry]) -> Iterator[Entry]:
    """What to enter again, in this order, so that the last word on a game stays what it was in a copy."""
    turns = [{value(entry): entry.id for entry in copy if entry.pins} for copy in copies]
    for entries in _pairings_by_week(sorted(merged, key=lambda entry: entry.id)).values():
        odd = {entry.id for pair in combinations(entries, 2) if _at_odds(*pair) for entry in pair}
        rivals = [entry for entry in entries if entry.id in odd]
        turn = max(turns, key=lambda known: sum(value(entry) in known for entry in rivals))
        if (in_turn := sorted(rivals, key=lambda entry: turn.get(value(entry), 0))) != rivals:
            yield from in_turn
