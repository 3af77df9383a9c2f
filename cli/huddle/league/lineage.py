"""Which history each line was written on: its marks, copies that share a file, and lines that were lost."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle.league.entries import Entry, Void
from huddle.league.ledger import Ledger, Line
from huddle.league.problems import Problem
from huddle.league.stage import stored

Lines = Sequence[Line[Entry]]

_FIRST = "first"  # what the line after a ledger's first is written after


def _digest(*values: Any) -> str:
    return f"{zlib.crc32(msgspec.json.encode(values, order='sorted', enc_hook=stored)):08x}"


def mark_of(line: Line[Entry] | None) -> str:
    """A line of format 1 has no mark, and is known by what a hand would hardly change in it."""
    if line is None:
        return _FIRST
    return line.mark or _digest(line.time, [(entry.id, entry.kind, entry.seats) for entry in line.entries])


def targets(entry: Entry) -> tuple[int, ...]:
    """The ids of the entries that it replaces or voids."""
    return (*entry.replaces, *entry.ids) if isinstance(entry, Void) else entry.replaces


def retargeted(entry: Entry, to: Callable[[int], Any]) -> Entry:
    """The entry with each of its targets as `to` gives it, and without those that it gives None for."""
    fields = ("replaces", "ids") if isinstance(entry, Void) else ("replaces",)
    moved = {field: tuple(filter(None, map(to, getattr(entry, field)))) for field in fields}
    return replace(entry, **moved)


def marked(lines: Lines, earlier: Lines = ()) -> Iterator[Line[Entry]]:
    """New lines as they are stored after the earlier ones."""
    holders = {entry.id: line for line in earlier for entry in line.entries}
    last = earlier[-1] if earlier else None
    for line in lines:
        hit = (holders[old] for entry in line.entries for old in targets(entry) if old in holders)
        hits, after = tuple(dict.fromkeys(map(mark_of, hit))), mark_of(last)
        last = replace(line, mark=_digest(after, line.time, line.entries), after=after, hits=hits)
        holders.update((entry.id, last) for entry in line.entries)
        yield last


def names(lines: Lines) -> dict[int, str]:
    """What each entry, by its id here, is called in every copy of the ledger."""
    called: dict[int, str] = {}
    for line in lines:
        for entry in line.entries:
            mark = line.mark or _digest(line.time, retargeted(entry, called.get))
            called[entry.id] = (line.merged or {}).get(entry.id) or f"{mark}.{entry.id}"
    return called


def _follows(line: Line[Entry], before: Line[Entry] | None) -> bool:
    next_id = before.entries[-1].id + 1 if before else 1
    return line.entries[0].id == next_id and (not line.after or line.after == mark_of(before))


def is_unbroken(lines: Lines) -> bool:
    return all(_follows(line, before) for before, line in pairwise([None, *lines]) if line)


def histories(lines: Lines) -> Iterator[list[int]]:
    """The places of the lines of each copy that a file holds. A line that is there twice counts once."""
    parents: dict[int, int] = {}  # by place; the first line of all is -1
    by_mark, by_last_id, last = {_FIRST: -1}, {0: -1}, -1
    seen: dict[tuple[int, bytes], int] = {}
    for place, line in enumerate(lines):
        first = line.entries[0].id
        parent = by_mark.get(line.after, by_last_id.get(first - 1))
        if parent is None:  # the line before it is lost
            parent = last
            while parent >= 0 and lines[parent].entries[-1].id >= first:
                parent = parents[parent]
        last = seen.setdefault((parent, msgspec.json.encode(line, enc_hook=stored)), place)
        parents[last] = parent
        by_mark[mark_of(line)] = by_last_id[line.entries[-1].id] = last
    for tip in sorted(parents.keys() - parents.values()):
        chain = [tip]
        while parents[chain[-1]] >= 0:
            chain.append(parents[chain[-1]])
        yield chain[::-1]


def made_safe(lines: Lines, unbroken: bool) -> tuple[Lines, list[Problem]]:
    """One copy's lines, in which no correction hits what it was not made for; and what the file has lost."""
    if unbroken and (not lines or lines[0].mark):
        return lines, []
    regained = {name for line in lines for name in (line.merged or {}).values()}
    marks, ids = ({name.partition(".")[part] for name in regained} for part in (0, 2))
    given_up = _given_up(lines)
    held: dict[int, tuple[Line[Entry], Entry]] = {}
    safe, flaws = [], []
    for before, line in zip([None, *lines], lines, strict=False):
        first, lost = (
            line.entries[0].id,
            range((before.entries[-1].id if before else 0) + 1, line.entries[0].id),
        )
        strays = set()
        for entry in line.entries:
            for old in (old for old in targets(entry) if old in held):
                if _is_stray(line, entry, *held[old]):
                    strays.add(old)
                elif not line.mark and _differ(entry, held[old][1]) and not _settled(entry, old, lines):
                    flaws.append(_doubt(entry.id, old))
        if not (line.after in marks or (regained and all(str(number) in ids for number in lost))):
            flaws += [_missing(lost, first)] if lost and not {lost[0], lost[-1]} <= given_up else []
            flaws += [_joined(first, strays)] if strays or not (lost or _follows(line, before)) else []
        held.update((entry.id, (line, entry)) for entry in line.entries)
        safe.append(_sparing(line, strays) if strays else line)
    return safe, flaws


def _given_up(lines: Lines) -> set[int]:
    """The ids that were voided when their line was lost already: all that such a void hit is still here."""
    voids = [(line, entry) for line in lines for entry in line.entries if isinstance(entry, Void)]
    undone, here = {old for _, void in voids for old in void.ids}, {mark_of(line) for line in lines}
    blind = (
        void for line, void in voids if line.mark and here.issuperset(line.hits) and void.id not in undone
    )
    return {old for void in blind for old in void.ids}


def _differ(entry: Entry, old: Entry) -> bool:
    """A score and a forfeit share their subject, so either may stand in for the other."""
    return not isinstance(entry, Void) and (entry.subject or entry.kind) != (old.subject or old.kind)


def _settled(entry: Entry, old: int, lines: Lines) -> bool:
    """Whether a later entry took back this correction, or restored what it hit."""
    later = (other for line in lines for other in line.entries if other.id > entry.id)
    return any({entry.id, old}.intersection(targets(other)) for other in later)


def wronged(ours: Ledger[Any], theirs: Ledger[Any]) -> Iterator[Entry]:
    """Entries hit by a correction of format 1 that, as the other copy shows, was made there for another."""
    written = {(line.time, entry.id): entry for line in theirs.lines for entry in line.entries}
    for line in ours.lines:
        for entry in line.entries if not line.mark else ():
            for old in entry.replaces if written.get((line.time, entry.id)) == entry else ():
                hit, meant = ours.entries.get(old), theirs.entries.get(old)
                unmended = ours.replaced.get(old) == entry.id and old not in ours.voided
                if hit and meant and unmended and _differ(hit, meant) and hit.subject not in ours.by_subject:
                    yield hit


def _is_stray(line: Line[Entry], entry: Entry, holder: Line[Entry], old: Entry) -> bool:
    """Without marks, only a correction that is older than its target, and about something else, is known."""
    if line.mark:
        return mark_of(holder) not in line.hits
    same_zone = line.time[19:] == holder.time[19:]
    return same_zone and line.time < holder.time and _differ(entry, old)


def _sparing(line: Line[Entry], ids: Iterable[int]) -> Line[Entry]:
    spared = (retargeted(entry, lambda old: None if old in ids else old) for entry in line.entries)
    return replace(line, entries=tuple(spared))


def _missing(lost: range, before: int) -> Problem:
    which = f"Entry {lost[0]} is" if lost[0] == lost[-1] else f"Entries {lost[0]}–{lost[-1]} are"
    text = (
        f"{which} missing: a line was deleted from the file. Bring it back from a copy with 'ledger merge', "
        f"or enter again what it held and end this warning with 'ledger void {lost[0]}'."
    )
    return Problem(before, text, warning=True, lost=lost)


def _joined(entry: int, strays: set[int]) -> Problem:
    spared = f" It was not made for entry {min(strays)}, and leaves that alone." if strays else ""
    return Problem(
        entry,
        f"Two copies of this ledger were joined, and entry {entry} follows lines that were then deleted."
        f"{spared} To bring them back, give the other copy to 'ledger merge'.",
    )


def _doubt(entry: int, old: int) -> Problem:
    return Problem(
        entry,
        f"Entry {entry} replaces entry {old}, which is about something else. If two copies were joined in "
        f"this file, give the other copy to 'ledger merge', or void {entry} and enter both again.",
        warning=True,
    )
