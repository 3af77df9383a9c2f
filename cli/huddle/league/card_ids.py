"""Keeps every entry on its own card when a new deck gives the cards other ids.

An entry is stored with the ids of the deck that was in force when it was recorded. A `Change` says what the
new deck calls the old cards. Here all entries get the ids of the deck that is in force now.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from huddle.league.entries import Change, Entry, Setup, Void

Ids = Mapping[str, str]  # each id that changes, with what it becomes
WithIds = Callable[[Any, Ids], Any]  # a game's way to give an entry, or a first line, other ids


def same_deck(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Also true of a deck and its copy from a journal, where tuples have become lists."""
    return msgspec.json.encode(one, order="sorted") == msgspec.json.encode(other, order="sorted")


def with_todays_ids(setup: Setup, entries: Sequence[Entry], with_ids: WithIds) -> tuple[Setup, list[Entry]]:
    """The first line and all entries, voided ones too, as the deck in force names their cards."""
    if not any(isinstance(entry, Change) and entry.cards for entry in entries):
        return setup, list(entries)

    from_first: dict[int, Ids] = {0: {}}  # from the first deck's ids to each deck's, by the id of its Change
    changes: list[Change | Void] = []
    in_force, recorded_under = 0, []
    for entry in entries:
        if isinstance(entry, Change) and entry.deck is not None:
            from_first[entry.id] = _chained(from_first[in_force], _both_ways(entry.cards))
        if isinstance(entry, Change | Void):
            changes.append(entry)
            in_force = _deck_in_force(changes)
        recorded_under.append(in_force)

    to_today = {deck: _chained(_inverse(ids), from_first[in_force]) for deck, ids in from_first.items()}
    renamed = [
        with_ids(entry, to_today[deck]) if to_today[deck] else entry
        for entry, deck in zip(entries, recorded_under, strict=True)
    ]
    return with_ids(setup, to_today[0]), renamed


def _deck_in_force(changes: Sequence[Change | Void]) -> int:
    """The id of the last change of deck that still stands, or 0."""
    struck: set[int] = set()
    for entry in reversed(changes):
        if entry.id in struck:
            continue
        if isinstance(entry, Change) and entry.deck is not None:
            return entry.id
        struck.update(entry.ids if isinstance(entry, Void) else entry.replaces)
    return 0


def _both_ways(ids: Ids) -> Ids:
    """Close each chain of ids into a ring, so that going back never lands a new card on an old one."""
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
    both = {**then, **{old: then.get(new, new) for old, new in first.items()}}
    return {old: new for old, new in both.items() if old != new}
