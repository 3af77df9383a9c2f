"""Keeps every entry on its own card when a new deck gives the cards other ids.

An entry is stored with the ids of the deck that was in force when it was recorded. A `Change` says what the
new deck calls the old cards. Here all entries get the ids of the deck that is in force now.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle.league.entries import Change, Entry, Void

Ids = Mapping[str, str]  # old id to new id, for the ids that change
WithIds = Callable[[Any, Ids], Any]  # a game's function that applies `Ids` to an entry or a `Setup`


def same_deck(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Compare two decks as JSON, so that a tuple equals the list that a journal stores for it."""
    return msgspec.json.encode(one, order="sorted") == msgspec.json.encode(other, order="sorted")


class CardIds:
    """Each deck's card ids in one ledger, held as a mapping from the first deck's ids."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._of_deck: dict[int, Ids] = {0: {}}  # by the id of the Change that brought the deck
        self._deck_of: dict[int, int] = {}  # by entry: the deck under which it was recorded
        changes: list[Change | Void] = []
        in_force = 0
        if any(isinstance(entry, Change) and entry.cards for entry in entries):
            for entry in entries:
                if isinstance(entry, Change) and entry.deck is not None:
                    self._of_deck[entry.id] = _chained(self._of_deck[in_force], _as_permutation(entry.cards))
                if isinstance(entry, Change | Void):
                    changes.append(entry)
                    in_force = _deck_in_force(changes)
                self._deck_of[entry.id] = in_force
        self.today = self._of_deck[in_force]

    def renamed(self, entries: Sequence[Entry], wanted: Ids, with_ids: WithIds) -> Sequence[Entry]:
        """Rewrite the entries to use the ids `wanted`. Changes of deck lose their own id mappings."""
        if not (wanted or self._deck_of):
            return entries
        mappings = {deck: from_to(ids, wanted) for deck, ids in self._of_deck.items()}
        named = (with_ids(entry, mappings[self._deck_of.get(entry.id, 0)]) for entry in entries)
        return [replace(entry, cards={}) if isinstance(entry, Change) else entry for entry in named]


def from_to(one: Ids, other: Ids) -> Ids:
    """Map the ids of deck `one` to those of `other`. Both arguments map from the first deck's ids."""
    return _chained(_inverse(one), other)


def _deck_in_force(changes: Sequence[Change | Void]) -> int:
    """Return the id of the last change of deck that is not voided or replaced, or 0."""
    struck: set[int] = set()
    for entry in reversed(changes):
        if entry.id in struck:
            continue
        if isinstance(entry, Change) and entry.deck is not None:
            return entry.id
        struck.update(entry.ids if isinstance(entry, Void) else entry.replaces)
    return 0


def _as_permutation(ids: Ids) -> Ids:
    """Make the mapping reversible: a->b->c gains c->a. Otherwise two cards could get one id going back."""
    back, closed = _inverse(ids), dict(ids)
    for end in back.keys() - ids.keys():
        start = end
        while start in back:
            start = back[start]
        closed[end] = start
    return closed


def _inverse(ids: Ids) -> Ids:
    return {new: old for old, new in ids.items()}


def _chained(first: Ids, then: Ids) -> Ids:
    """Compose two mappings, leaving out the ids that end up unchanged."""
    both = {**then, **{old: then.get(new, new) for old, new in first.items()}}
    return {old: new for old, new in both.items() if old != new}
