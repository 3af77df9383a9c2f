"""Merging two copies of one ledger.

Every entry that only the other copy has is taken over, under a new id. Then each topic, such as one
manager's score in one week, is compared with what both copies started from, and set to the word of the copy
that changed it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from huddle.league import line_ids
from huddle.league.clashes import beyond, clashing, out_of_turn, paired_otherwise, set_otherwise, value
from huddle.league.entries import Change, Entry, Membership, Rename, Void
from huddle.league.ledger import Ledger, Line
from huddle.league.merge import Matching, tells_all, week_of

Side = Literal["ours", "theirs"]


class Disagreement(NamedTuple):
    """What each copy says on a topic, under its own ids. Nothing means that it struck the topic out."""

    ours: list[Entry]
    theirs: list[Entry]


class Reconciled(NamedTuple):
    line: Line[Entry]  # to add to our copy
    disagreements: list[Disagreement]
    twice: list[Entry]  # of ours: typed into both copies, and counted once


def _values(entries: Iterable[Entry]) -> list[bytes]:
    return sorted(map(value, entries))


def _changed(now: Sequence[Entry], before: Sequence[Entry], other_copy: Sequence[Entry]) -> bool:
    """What was struck out and typed again is a change too, where the other copy left it struck out."""
    again = not other_copy and any(entry not in before and not entry.replaces for entry in now)
    return again or _values(now) != _values(before)


def reconcile(
    ours: Ledger[Any], theirs: Ledger[Any], matching: Matching, right: Side, time: str
) -> Reconciled:
    """Where both copies changed a topic, and disagree, the line follows the `right` one."""
    return _Merge(ours, theirs, matching).line(right, time)


class _Merge:
    def __init__(self, ours: Ledger[Any], theirs: Ledger[Any], matching: Matching) -> None:
        self.ours, self.theirs, self.matching = ours, theirs, matching
        known = {name: entry_id for entry_id, name in line_ids.shared_names(ours).items()}
        self.here: dict[int, int] = {}  # our id for each of theirs
        self.added: list[Entry] = []
        self.names: dict[int, str] = {}
        last = ours.last_id
        self.next_id = last + 1
        for their_id, name in line_ids.shared_names(theirs).items():
            entry = line_ids.retargeted(theirs.entries[their_id], self.here.get)
            if name in known:
                self.here[their_id] = known[name]
            elif not isinstance(entry, Void) or entry.ids:
                if isinstance(entry, Void):
                    entry = replace(entry, undo=False)
                elif their_id < last and their_id not in ours.entries:  # a lost entry stands where it stood
                    entry = replace(entry, replaces=(*entry.replaces, their_id))
                elif isinstance(entry, Membership) and (rival := ours.by_subject.get(entry.subject)):
                    entry = replace(entry, replaces=(*entry.replaces, rival.id))  # seats are given in order
                self.here[their_id] = self._add(entry)
                self.names[self.here[their_id]] = name
        self.leaders: dict[Hashable, Hashable] = {}
        for entry in theirs.entries.values():
            if entry.id in self.here:
                self._link(self._moved(entry))
        for entry in ours.entries.values():
            self._link(entry)

    def _add(self, entry: Entry) -> int:
        self.added.append(replace(entry, id=self.next_id))
        self.next_id += 1
        return self.next_id - 1

    def _moved(self, entry: Entry) -> Entry:
        """One of theirs under our ids."""
        return replace(line_ids.retargeted(entry, self.here.get), id=self.here[entry.id])

    def _topic(self, key: Hashable) -> Hashable:
        while key in self.leaders:
            self.leaders[key] = self.leaders.get(self.leaders[key], self.leaders[key])
            key = self.leaders[key]
        return key

    def _join(self, one: Hashable, other: Hashable) -> None:
        if (one := self._topic(one)) != (other := self._topic(other)):
            self.leaders[one] = other

    def _link(self, entry: Entry) -> None:
        """A topic is a subject, or else an entry with all its corrections."""
        for other in entry.replaces if entry.subject is None else [("subject", entry.subject)]:
            self._join(entry.id, other)

    def _by_topic(self, entries: Iterable[Entry], theirs: bool = False) -> dict[Hashable, list[Entry]]:
        topics = defaultdict(list)
        for entry in entries:
            topics[self._topic(self.here[entry.id] if theirs else entry.id)].append(entry)
        return topics

    def line(self, right: Side, time: str) -> Reconciled:
        told = [entry for entry in self.theirs.in_force if entry.id in self.here]
        self._pair_up(told)
        common = {their_id: our_id for their_id, our_id in self.here.items() if our_id not in self.names}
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
                disagreements.append(Disagreement(beyond(mine, other), beyond(other, mine)))
            wanted[topic] = mine if side == "ours" else [self._moved(entry) for entry in other]
        while self._put_in_force(wanted):
            pass
        for entry in out_of_turn(self._merged().in_force, self.ours.in_force, self.theirs.in_force):
            self._add(replace(entry, replaces=(entry.id,)))
        return Reconciled(Line(time, tuple(self.added), merged=self.names), disagreements, twice)

    def _fuller(self, ours: Sequence[Entry], theirs: Sequence[Entry]) -> Side | None:
        """The side that says all that the other does, if one does."""
        if _values(ours) == _values(theirs):
            return "ours"
        if len(ours) == len(theirs) == 1 and not paired_otherwise(ours[0], theirs[0]):
            if self._covers(ours[0], theirs[0], self.ours):
                return "ours"
            if self._covers(theirs[0], ours[0], self.theirs):
                return "theirs"
        return None

    def _covers(self, fuller: Entry, other: Entry, ledger: Ledger[Any]) -> bool:
        if fuller.subject is not None or isinstance(fuller, Change | Rename):
            return fuller.subject == other.subject and tells_all(fuller, other)
        alike = (fuller.kind, week_of(fuller)) == (other.kind, week_of(other))
        return alike and self.matching.agrees(other.as_typed(), fuller, ledger.season)

    def _pair_up(self, told: Sequence[Entry]) -> None:
        """Make one topic of what was typed into both copies, and of what cannot both be true."""
        both = {entry.id for entry in self.ours.in_force} & {self.here[entry.id] for entry in told}
        ours = [entry for entry in self.ours.in_force if entry.id not in both]
        theirs = [entry for entry in told if self.here[entry.id] not in both]
        events: dict[Hashable, tuple[list[Entry], list[Entry]]] = defaultdict(lambda: ([], []))
        for side, (entries, ledger) in enumerate([(ours, self.ours), (theirs, self.theirs)]):
            for entry in entries:
                if entry.subject is None:
                    about = None if isinstance(entry, Change) else self.matching.about(entry, ledger.season)
                    events[entry.kind, week_of(entry), about][side].append(entry)
        pairs = [pair for mine, other in events.values() for pair in self._same_event(mine, other)]
        for one, other in [*pairs, *clashing(ours, theirs)]:
            self._join(one.id, self.here[other.id])

    def _same_event(self, ours: list[Entry], theirs: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
        for one in list(ours):
            twins = [other for other in theirs if value(other) == value(one)]
            if twin := next(iter(twins or (other for other in theirs if self._fuller([one], [other]))), None):
                ours.remove(one)
                theirs.remove(twin)
                yield one, twin
        for one, other in product(ours, theirs):
            if set_otherwise(one, other) if isinstance(one, Change) else self.matching.rivals(one, other):
                yield one, other

    def _merged(self) -> Ledger[Any]:
        return Ledger(self.ours.game, self.ours.setup, [*self.ours.lines, Line("", tuple(self.added))])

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
                if (
                    first
                    and value(first) == value(entry)
                    and (entry.subject or spot[first.id] <= spot[entry.id])
                ):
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
