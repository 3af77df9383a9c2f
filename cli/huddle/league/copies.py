"""Merging two copies of one ledger, as a three-way merge.

Every entry that only the other copy has is imported under a new id. Entries about one thing, such as one
manager's score in one week, form a *topic*. Each topic is compared with what both copies started from, and
ends as it is in the copy that changed it.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from huddle.league import entries as kinds
from huddle.league.comparison import Matching, compare, content_key, grouped, paired_otherwise, week_of
from huddle.league.entries import Change, Entry, Join, Membership, Void
from huddle.league.ledger import Ledger, Line
from huddle.league.line_ids import retargeted, shared_names

Side = Literal["ours", "theirs"]


class Disagreement(NamedTuple):
    """Each copy's entries on a topic, under its own ids. An empty list means that it voided them."""

    ours: list[Entry]
    theirs: list[Entry]


class Merge:
    """A merge of their copy into ours. `added` holds the result; on a disagreement, side `right` wins."""

    def __init__(self, ours: Ledger[Any], theirs: Ledger[Any], matching: Matching, right: Side) -> None:
        self.ours, self.theirs, self.matching = ours, theirs, matching
        self.added: list[Entry] = []  # to add to our copy
        self.names: dict[int, str] = {}  # the shared name of each imported entry, by its new id
        self.disagreements: list[Disagreement] = []
        self.duplicates: list[Entry] = []  # of ours: typed into both copies, and counted once
        self._our_id: dict[int, int] = {}  # for each of their ids
        self._last_id = ours.last_id
        self._parents: dict[Hashable, Hashable] = {}  # a union-find of ids and subjects; roots are topics

        self._import_entries()
        in_force = [entry for entry in theirs.in_force if entry.id in self._our_id]
        self._find_topics(in_force)
        wanted = self._choose(in_force, right)
        while self._put_in_force(wanted):  # repeat until a pass adds nothing
            pass
        for entry in _misordered(self._merged().in_force, ours.in_force, theirs.in_force):
            self._add(replace(entry, replaces=(entry.id,)))

    def _add(self, entry: Entry) -> int:
        self._last_id += 1
        self.added.append(replace(entry, id=self._last_id))
        return self._last_id

    def _merged(self) -> Ledger[Any]:
        return self.ours.with_line(Line("", tuple(self.added)))

    def _as_ours(self, entry: Entry) -> Entry:
        """Translate one of their entries to our ids."""
        return replace(retargeted(entry, self._our_id.get), id=self._our_id[entry.id])

    def _import_entries(self) -> None:
        """Add every entry that only their copy has, in force or not."""
        known = {name: entry_id for entry_id, name in shared_names(self.ours).items()}
        our_last_id = self._last_id
        for their_id, name in shared_names(self.theirs).items():
            if name in known:
                self._our_id[their_id] = known[name]
                continue
            entry = retargeted(self.theirs.entries[their_id], self._our_id.get)
            if isinstance(entry, Void):
                if not entry.ids:
                    continue
                entry = replace(entry, undo=False)
            elif their_id < our_last_id and their_id not in self.ours.entries:
                entry = replace(entry, replaces=(*entry.replaces, their_id))  # a lost entry regains its place
            elif isinstance(entry, Membership) and (rival := self.ours.by_subject.get(entry.subject)):
                entry = replace(entry, replaces=(*entry.replaces, rival.id))  # seats are given in order
            self._our_id[their_id] = self._add(entry)
            self.names[self._last_id] = name

    def _topic(self, key: Hashable) -> Hashable:
        """Return the topic of an id or a subject: its root in the union-find."""
        while key in self._parents:
            parent = self._parents[key]
            self._parents[key] = self._parents.get(parent, parent)
            key = self._parents[key]
        return key

    def _join(self, one: Hashable, other: Hashable) -> None:
        if self._topic(one) != self._topic(other):
            self._parents[self._topic(one)] = self._topic(other)

    def _find_topics(self, their_in_force: Sequence[Entry]) -> None:
        """Join into topics: entries on one subject, corrections, and both copies' entries on one event."""
        taken = (self._as_ours(entry) for entry in self.theirs.entries.values() if entry.id in self._our_id)
        for entry in (*taken, *self.ours.entries.values()):
            for key in entry.replaces if entry.subject is None else [("subject", entry.subject)]:
                self._join(entry.id, key)
        both = {entry.id for entry in self.ours.in_force} & {self._our_id[e.id] for e in their_in_force}
        ours = [entry for entry in self.ours.in_force if entry.id not in both]
        theirs = [entry for entry in their_in_force if self._our_id[entry.id] not in both]
        found = compare(ours, self.ours.season, theirs, self.theirs.season, self.matching)
        pairs = [(own, theirs[index]) for index, own in (found.same | found.fuller).items()]
        for owns, indexes in found.differing:
            exclusive = _settings_conflict if isinstance(owns[0], Change) else self.matching.exclusive
            pairs += [pair for pair in product(owns, (theirs[n] for n in indexes)) if exclusive(*pair)]
        for own, other in [*pairs, *_clashing(ours, theirs)]:
            self._join(own.id, self._our_id[other.id])

    def _choose(self, their_in_force: Sequence[Entry], right: Side) -> dict[Hashable, list[Entry]]:
        """Map each topic to the entries that it should end with: those of the copy that changed it."""

        def our_topic(entry: Entry) -> Hashable:
            return self._topic(entry.id)

        def their_topic(entry: Entry) -> Hashable:
            return self._topic(self._our_id[entry.id])

        common = {their_id: our_id for their_id, our_id in self._our_id.items() if our_id not in self.names}
        ours, theirs = grouped(self.ours.in_force, our_topic), grouped(their_in_force, their_topic)
        ours_before = grouped(_in_force_among(self.ours, common.values()), our_topic)
        theirs_before = grouped(_in_force_among(self.theirs, common), their_topic)
        wanted = {}
        for topic in dict.fromkeys([*ours, *theirs]):
            mine, other = ours[topic], theirs[topic]
            we_changed = _changed(mine, ours_before[topic], other)
            if we_changed != _changed(other, theirs_before[topic], mine):
                side = "ours" if we_changed else "theirs"
            elif fuller := self._fuller_side(mine, other):
                side = fuller
                if we_changed:
                    self.duplicates += mine
            else:
                side = right
                self.disagreements.append(Disagreement(_not_in(mine, other), _not_in(other, mine)))
            wanted[topic] = mine if side == "ours" else list(map(self._as_ours, other))
        return wanted

    def _fuller_side(self, ours: Sequence[Entry], theirs: Sequence[Entry]) -> Side | None:
        """Return the side whose entries say all that the other side's do, or None."""
        if _content_keys(ours) == _content_keys(theirs):
            return "ours"
        if len(ours) == len(theirs) == 1:
            if isinstance(ours[0], kinds.ImportAnswers):  # either will do, if both copies choose alike
                return "ours" if content_key(ours[0]) > content_key(theirs[0]) else "theirs"
            if self.matching.covers(ours[0], theirs[0], self.ours.season):
                return "ours"
            if self.matching.covers(theirs[0], ours[0], self.theirs.season):
                return "theirs"
        return None

    def _put_in_force(self, wanted: dict[Hashable, list[Entry]]) -> bool:
        """Re-add each wanted entry that is not in force, and void the rest. Return whether any was added."""
        merged, added_before, struck = self._merged(), len(self.added), []
        spots, standing = merged.spots, grouped(merged.in_force, lambda entry: self._topic(entry.id))
        for topic in dict.fromkeys([*wanted, *standing]):
            spare, want = standing[topic], wanted.get(topic, [])
            for entry in want:
                rivals = (
                    spare[:]
                    if len(want) == 1
                    else [e for e in spare if content_key(e) == content_key(entry)][:1]
                )
                first = min(rivals, key=lambda rival: spots[rival.id], default=None)
                in_time = first and (entry.subject or spots[first.id] <= spots[entry.id])
                if first and in_time and content_key(first) == content_key(entry):
                    spare.remove(first)
                else:
                    again = replace(entry, replaces=tuple(sorted({entry.id, *(e.id for e in rivals)})))
                    self._join(self._add(again), topic)
                    spare = [e for e in spare if e not in rivals]
            struck += [entry.id for entry in spare]
        if struck:
            self._add(merged.voiding(struck))
        return len(self.added) > added_before


def _content_keys(entries: Iterable[Entry]) -> list[bytes]:
    return sorted(map(content_key, entries))


def _changed(now: Sequence[Entry], before: Sequence[Entry], other_copy: Sequence[Entry]) -> bool:
    """Whether a copy changed a topic. Retyping what the other copy left voided counts as a change."""
    again = not other_copy and any(entry not in before and not entry.replaces for entry in now)
    return again or _content_keys(now) != _content_keys(before)


def _in_force_among(ledger: Ledger[Any], ids: Iterable[int]) -> list[Entry]:
    """Return the entries that would be in force if the ledger had only these ids."""
    entries = tuple(ledger.entries[entry_id] for entry_id in sorted(set(ids)))
    return Ledger(ledger.game, ledger.setup, [Line("", entries)]).in_force


def _not_in(entries: Sequence[Entry], others: Sequence[Entry]) -> list[Entry]:
    """Return the entries that have no equal among `others`."""
    said = set(map(content_key, others))
    return [entry for entry in entries if content_key(entry) not in said]


def _settings_conflict(one: Entry, other: Entry) -> bool:
    """Whether two changes give one setting two values."""
    assert isinstance(one, Change) and isinstance(other, Change)
    pairs = [(getattr(one, key), getattr(other, key)) for key in ("league", "length", "deck")]
    pairs += [(one.rules[rule], other.rules.get(rule)) for rule in one.rules]
    return any(None not in pair and pair[0] != pair[1] for pair in pairs)


def _games_conflict(one: Entry, other: Entry) -> bool:
    """Whether two entries of one week conflict, so that the later would overrule the other."""
    if isinstance(one, kinds.PutOff) and isinstance(other, kinds.PutOff) and set(one.box) == set(other.box):
        return one.kind != other.kind
    return paired_otherwise(one, other)


def _pairings_by_week(entries: Iterable[Entry]) -> dict[Hashable, list[Entry]]:
    return grouped((entry for entry in entries if entry.pins), week_of)


def _clashing(ours: Sequence[Entry], theirs: Sequence[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Yield pairs of entries that disagree about a game or a seat's holder. Shared entries are skipped."""
    ours, theirs = _not_in(ours, theirs), _not_in(theirs, ours)
    weeks = _pairings_by_week(theirs)
    for week, entries in _pairings_by_week(ours).items():
        yield from (pair for pair in product(entries, weeks[week]) if _games_conflict(*pair))
    of_seats = ([e for e in side if isinstance(e, Membership | kinds.Rename)] for side in (ours, theirs))
    for one, other in product(*of_seats):
        if one.seats != other.seats:
            continue
        if isinstance(one, kinds.Handover) or isinstance(other, kinds.Handover):
            yield one, other
        elif isinstance(one, Join) and isinstance(other, Join) and one.name != other.name:
            # Two people took the one seat, so all that each did in it stands or falls with them.
            yield from ((entry, other) for entry in ours if one.manager in entry.seats)
            yield from ((one, entry) for entry in theirs if one.manager in entry.seats)


def _misordered(merged: Iterable[Entry], *copies: Iterable[Entry]) -> Iterator[Entry]:
    """Yield the entries to re-add, in order, so that the last entry on a game is as it was in a copy."""
    orders = [{content_key(entry): entry.id for entry in copy if entry.pins} for copy in copies]
    for entries in _pairings_by_week(sorted(merged, key=lambda entry: entry.id)).values():
        conflicting = {
            entry.id for pair in combinations(entries, 2) if _games_conflict(*pair) for entry in pair
        }
        rivals = [entry for entry in entries if entry.id in conflicting]
        order = max(orders, key=lambda known: sum(content_key(entry) in known for entry in rivals))
        if (in_order := sorted(rivals, key=lambda entry: order.get(content_key(entry), 0))) != rivals:
            yield from in_order
