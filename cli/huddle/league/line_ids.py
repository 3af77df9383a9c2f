"""How a ledger's lines are told apart in every copy of it.

Each line has a mark, and names the mark of the line before it. That shows where a file holds two copies, and
where it has lost lines. Lines of format 1 have no marks, so only their entries' ids can show either.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle.league.entries import Entry, Void
from huddle.league.ledger import Ledger, Line
from huddle.league.problems import Loss
from huddle.league.stage import stored

Lines = Sequence[Line[Entry]]

_FIRST = "first"  # the mark of the setup line


def _digest(*values: Any) -> str:
    return f"{zlib.crc32(msgspec.json.encode(values, order='sorted', enc_hook=stored)):08x}"


def mark_of(line: Line[Entry] | None) -> str:
    """Return a line's id. Format 1 stores none, so hash fields that an edit by hand seldom changes."""
    if line is None:
        return _FIRST
    return line.mark or _digest(line.time, [(entry.id, entry.kind, entry.seats) for entry in line.entries])


def _targets(entry: Entry) -> tuple[int, ...]:
    """Return the ids of the entries that `entry` replaces or voids."""
    return (*entry.replaces, *entry.ids) if isinstance(entry, Void) else entry.replaces


def retargeted(entry: Entry, to: Callable[[int], Any]) -> Entry:
    """Map the entry's target ids through `to`, dropping those for which it gives None."""
    fields = ("replaces", "ids") if isinstance(entry, Void) else ("replaces",)
    moved = {field: tuple(filter(None, map(to, getattr(entry, field)))) for field in fields}
    return replace(entry, **moved)


def marked(new: Lines, earlier: Lines = ()) -> Lines:
    """Give each new line its `mark`, the mark it comes `after`, and `hits`: those of the lines it alters."""
    line_of = {entry.id: line for line in earlier for entry in line.entries}
    after, done = mark_of(earlier[-1] if earlier else None), []
    for line in new:
        hit = (line_of[old] for entry in line.entries for old in _targets(entry) if old in line_of)
        mark = _digest(after, line.time, line.entries)
        done.append(replace(line, mark=mark, after=after, hits=tuple(dict.fromkeys(map(mark_of, hit)))))
        line_of.update((entry.id, done[-1]) for entry in line.entries)
        after = mark
    return done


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


def gaps(lines: Lines) -> Iterator[Loss]:
    """Yield a loss for each line that was not written straight after the one above it."""
    for above, line in zip([None, *lines], lines, strict=False):
        expected = above.entries[-1].id + 1 if above else 1
        first = line.entries[0].id
        if first != expected or (line.after and line.after != mark_of(above)):
            yield Loss(f"{mark_of(above)}..{line.after or first}", line.after, range(expected, first), first)


def histories(lines: Lines) -> Iterator[list[int]]:
    """Yield the line indexes of each copy that is mixed into a file. A duplicated line counts once."""
    parents: dict[int, int] = {}  # each line's index, with that of the line it follows, or -1 for the setup
    by_mark, by_last_id, last = {_FIRST: -1}, {0: -1}, -1
    seen: dict[tuple[int, bytes], int] = {}  # the first index of each line, by its parent and content
    for index, line in enumerate(lines):
        first = line.entries[0].id
        parent = by_mark.get(line.after, by_last_id.get(first - 1))
        if parent is None:  # the line before it is lost, so take the nearest with lower ids
            parent = last
            while parent >= 0 and lines[parent].entries[-1].id >= first:
                parent = parents[parent]
        last = seen.setdefault((parent, msgspec.json.encode(line, enc_hook=stored)), index)
        parents[last] = parent
        by_mark[mark_of(line)] = by_last_id[line.entries[-1].id] = last
    for tip in sorted(parents.keys() - parents.values()):  # the lines that no other follows
        chain = [tip]
        while parents[chain[-1]] >= 0:
            chain.append(parents[chain[-1]])
        yield chain[::-1]


def without_stray_hits(lines: Lines) -> Lines:
    """Drop the targets of another copy's corrections where that id belongs to a different entry here."""
    marks = {entry.id: mark_of(line) for line in lines for entry in line.entries}

    def mended(line: Line[Entry]) -> Line[Entry]:
        def if_meant(old: int) -> int | None:
            return old if marks.get(old, line.mark) in (line.mark, *line.hits) else None

        return replace(line, entries=tuple(retargeted(entry, if_meant) for entry in line.entries))

    return [mended(line) if line.mark else line for line in lines]


def losses(ledger: Ledger[Any], last_seen: str = "", unmerged: Sequence[Loss] = ()) -> list[Loss]:
    """List the lines that the file lacks, and that were neither merged back nor given up.

    `last_seen` is the mark of the line that the file is known to have ended with. `unmerged` are the
    losses for conflicted copies.
    """
    found = [*unmerged, *gaps(ledger.lines)]
    if last_seen not in ("", _FIRST) and last_seen not in map(mark_of, reversed(ledger.lines)):
        found.append(Loss(f"..{last_seen}", last_seen))
    if not found:
        return []

    names = shared_names(ledger)
    merged = [names[new].partition(".") for line in ledger.lines for new in line.merged or () if new in names]
    marks_back, ids_back = {mark for mark, _, _ in merged}, {old_id for _, _, old_id in merged}
    marks_here = set(map(mark_of, ledger.lines))
    given_up: set[str | int] = set()  # the keys of losses; or, as format 2 did it, their first and last ids
    for line in ledger.lines:
        for void in line.entries:
            if isinstance(void, Void) and void.id not in ledger.voided:
                given_up.update(void.lost)
                if line.mark and marks_here.issuperset(line.hits):  # else it dates from before the loss
                    given_up.update(void.ids)

    def is_settled(loss: Loss) -> bool:
        if loss.key in given_up or (loss.ids and given_up.issuperset((loss.ids[0], loss.ids[-1]))):
            return True
        has_its_line = not loss.mark or loss.mark in marks_back
        return not loss.copy and has_its_line and all(str(old) in ids_back for old in loss.ids)

    return [loss for loss in found if not is_settled(loss)]
