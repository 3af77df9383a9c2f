"""How a ledger's lines are told apart in every copy of it.

Each line has a mark, and names the mark of the line before it. That shows where a file holds two copies, and
where it has lost lines. Lines of format 1 have no marks, so only their entries' ids can show either.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle.league.entries import Entry, Void
from huddle.league.ledger import Ledger, Line
from huddle.league.problems import Loss
from huddle.league.stage import stored

Lines = Sequence[Line[Entry]]

_FIRST = "first"  # the mark of the setup line, which comes first


def _digest(*values: Any) -> str:
    return f"{zlib.crc32(msgspec.json.encode(values, order='sorted', enc_hook=stored)):08x}"


def mark_of(line: Line[Entry] | None) -> str:
    """A line's id. Format 1 stores none, so it is a hash of fields that an edit by hand seldom changes."""
    if line is None:
        return _FIRST
    return line.mark or _digest(line.time, [(entry.id, entry.kind, entry.seats) for entry in line.entries])


def targets(entry: Entry) -> tuple[int, ...]:
    """The ids of the entries that it replaces or voids."""
    return (*entry.replaces, *entry.ids) if isinstance(entry, Void) else entry.replaces


def retargeted(entry: Entry, to: Callable[[int], Any]) -> Entry:
    """Map the entry's target ids through `to`, dropping those for which it gives None."""
    fields = ("replaces", "ids") if isinstance(entry, Void) else ("replaces",)
    moved = {field: tuple(filter(None, map(to, getattr(entry, field)))) for field in fields}
    return replace(entry, **moved)


def marked(lines: Lines, earlier: Lines = ()) -> Iterator[Line[Entry]]:
    """Give each new line its `mark`, the mark it comes `after`, and `hits`: those of the lines it alters."""
    holders = {entry.id: line for line in earlier for entry in line.entries}
    last = earlier[-1] if earlier else None
    for line in lines:
        hit = (holders[old] for entry in line.entries for old in targets(entry) if old in holders)
        hits, after = tuple(dict.fromkeys(map(mark_of, hit))), mark_of(last)
        last = replace(line, mark=_digest(after, line.time, line.entries), after=after, hits=hits)
        holders.update((entry.id, last) for entry in line.entries)
        yield last


def shared_names(ledger: Ledger[Any]) -> dict[int, str]:
    """Map each entry's id to a name that all copies share: MARK.ID, from the line that first held it.

    A merge that was undone is left out, as if it had not been made.
    """
    names: dict[int, str] = {}
    for line in ledger.lines:
        for entry in line.entries:
            mark = line.mark or _digest(line.time, retargeted(entry, names.get))
            names[entry.id] = (line.merged or {}).get(entry.id) or f"{mark}.{entry.id}"
    for line in ledger.lines:
        undo = ledger.entries.get(ledger.voided.get(line.entries[-1].id, 0))
        if line.merged is not None and isinstance(undo, Void) and undo.undo:
            for entry in (*line.entries, undo):
                names.pop(entry.id, None)
    return names


def _follows(line: Line[Entry], before: Line[Entry] | None) -> bool:
    next_id = before.entries[-1].id + 1 if before else 1
    return line.entries[0].id == next_id and (not line.after or line.after == mark_of(before))


def is_unbroken(lines: Lines) -> bool:
    return all(_follows(line, before) for before, line in pairwise([None, *lines]) if line)


def histories(lines: Lines) -> Iterator[list[int]]:
    """Yield the line indexes of each copy that is mixed into a file. A duplicated line counts once."""
    parents = _parents(lines)
    for tip in sorted(parents.keys() - parents.values()):  # the lines that no other follows
        chain = [tip]
        while parents[chain[-1]] >= 0:
            chain.append(parents[chain[-1]])
        yield chain[::-1]


def _parents(lines: Lines) -> dict[int, int]:
    """Map each line's index to that of the line it follows, or -1 for the setup. Duplicates are omitted."""
    parents: dict[int, int] = {}
    by_mark, by_last_id, last = {_FIRST: -1}, {0: -1}, -1
    seen: dict[tuple[int, bytes], int] = {}  # the first index of each line, by its parent and content
    for place, line in enumerate(lines):
        first = line.entries[0].id
        parent = by_mark.get(line.after, by_last_id.get(first - 1))
        if parent is None:  # the line before it is lost, so take the nearest with lower ids
            parent = last
            while parent >= 0 and lines[parent].entries[-1].id >= first:
                parent = parents[parent]
        last = seen.setdefault((parent, msgspec.json.encode(line, enc_hook=stored)), place)
        parents[last] = parent
        by_mark[mark_of(line)] = by_last_id[line.entries[-1].id] = last
    return parents


def without_stray_hits(lines: Lines) -> Iterator[Line[Entry]]:
    """Drop the targets of another copy's corrections where that id belongs to a different entry here."""
    holders: dict[int, str] = {}  # the mark of the line that holds each id
    for line in lines:
        holders.update((entry.id, mark_of(line)) for entry in line.entries)
        if not line.mark:
            yield line
            continue

        def meant(old: int, hits: tuple[str, ...] = (line.mark, *line.hits)) -> int | None:
            return old if old not in holders or holders[old] in hits else None

        yield replace(line, entries=tuple(retargeted(entry, meant) for entry in line.entries))


def losses(ledger: Ledger[Any], last_seen: str = "", unmerged: Sequence[Loss] = ()) -> list[Loss]:
    """The lines that the file lacks, and that were neither merged back nor given up.

    `last_seen` is the mark of the line that the file is known to have ended with, and `unmerged` is
    what conflicted copies hold.
    """
    found = list(unmerged)
    for before, line in pairwise([None, *ledger.lines]):
        if line and not _follows(line, before):
            first = line.entries[0].id
            ids = range(before.entries[-1].id + 1 if before else 1, first)
            found.append(Loss(f"{mark_of(before)}..{line.after or first}", line.after, ids, first))
    if last_seen not in ("", _FIRST) and not any(mark_of(line) == last_seen for line in ledger.lines[::-1]):
        found.append(Loss(f"..{last_seen}", last_seen))
    return _unsettled(ledger, found) if found else []


def _unsettled(ledger: Ledger[Any], found: list[Loss]) -> list[Loss]:
    """The losses that no merge has brought back, and no void has given up."""
    names = shared_names(ledger)
    merged = [names[new] for line in ledger.lines for new in line.merged or () if new in names]
    marks_back = {name.partition(".")[0] for name in merged}
    ids_back = {name.partition(".")[2] for name in merged}
    voids = [
        (line, entry)
        for line in ledger.lines
        for entry in line.entries
        if isinstance(entry, Void) and entry.id not in ledger.voided
    ]
    given_up = {key for _, void in voids for key in void.lost}
    # Format 2 gave lines up by voiding their first and last id. A void from before the loss names their line.
    here = set(map(mark_of, ledger.lines))
    ids_given_up = {old for line, void in voids if line.mark and here >= set(line.hits) for old in void.ids}

    def is_settled(loss: Loss) -> bool:
        if loss.key in given_up or (loss.ids and {loss.ids[0], loss.ids[-1]} <= ids_given_up):
            return True
        if loss.copy:
            return False
        has_its_line = not loss.mark or loss.mark in marks_back
        return has_its_line and all(str(old) in ids_back for old in loss.ids)

    return [loss for loss in found if not is_settled(loss)]
