"""A ledger in a shared folder: merging the copies that two computers made of it."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.app.league import League, now, view_of
from huddle.errors import BadFile, HuddleError, Question, Remedy
from huddle.files.journal import Journal
from huddle.files.journaltext import Contents, same_ledger
from huddle.games import game_named
from huddle.league.card_ids import from_to, same_deck
from huddle.league.comparison import value
from huddle.league.copies import Disagreement, Side, reconcile
from huddle.league.entries import Change, Entry, Join, Void, Weekly
from huddle.league.ledger import Addition, Ledger, Line
from huddle.league.line_ids import losses, mark_of, shared_names
from huddle.reports.league import WARNING, Finding
from huddle.reports.reply import Reply, reply_to
from huddle.reports.sentences import in_log
from huddle.words import count, listed

_MOST_LINES = 12  # of entries in a reply


class _Plan(NamedTuple):
    line: Line[Entry] | None  # None where the copies hold nothing new
    disagreements: list[str]
    twice: list[Entry]


def merge(
    league: League, others: Sequence[Path], answers: Mapping[str, str], preview: bool = False
) -> tuple[Ledger[Any], Reply | None]:
    """Take in what other copies hold, and copies joined in the ledger's own file.

    Without `others`, these are the conflicted copies beside it. They are only read. What is not certain is a
    `Question`, whose remedies name the `answers`. A `preview` records nothing.
    Gives the ledger that results, and a reply unless nothing was new.
    """
    journal = league.journal
    with journal.locked() as held, _with_a_way_on(held.copies[0]):
        ledger, *joined = held.copies
        copies = [("the later copy in it", copy) for copy in joined]
        beside = dict.fromkeys(league.path.with_name(loss.copy) for loss in ledger.losses if loss.copy)
        for path in others or beside:
            copies += [(path.name, copy) for copy in _copies_in(path, ledger, league)]
        plan = _plan(ledger, copies, answers)
        line, after = plan.line, _tried(journal, held, plan.line)
        if keys := _settled_losses(after, [copy for _, copy in copies]):
            line = _with_entries(line, [Void(id=after.last_id + 1, ids=(), lost=keys)])
            after = _tried(journal, held, line)
        if line is None and not joined:
            return ledger, None
        _check_names(after)
        said = []
        if joined and not preview:
            kept = journal.separate(held, line)
            said.append(f"{league.path} is one ledger again. The joined file is kept as {kept}.")
        elif line and not preview:
            journal.append(held, line)
    reply = reply_to(view_of(ledger), Addition(ledger, after.supposing([])))  # only what follows from it
    reply.warnings.extend(Finding(WARNING, [], loss.text) for loss in after.losses)
    if ledger.losses and not after.losses:
        said.append(f"{league.path} is whole again.")
    return after, reply._replace(changes=[*said, *_net_effect(ledger, after, plan), *reply.changes])


@contextlib.contextmanager
def _with_a_way_on(ledger: Ledger[Any]) -> Iterator[None]:
    """A copy that cannot be merged yet must not keep the ledger shut, since what it needs is done there."""
    try:
        yield
    except HuddleError as error:
        if ledger.losses and not error.remedies:
            label = "Go on without it for now, and bring the copy in by its name later"
            error.remedies = (Remedy(label, job="ledger accept"),)
        raise


def _copies_in(path: Path, ledger: Ledger[Any], league: League) -> list[Ledger[Any]]:
    if not path.exists():
        raise HuddleError(f"There is no file {path}.")
    if path.samefile(league.path):
        return []
    copies = League(path, league.journal.notify).journal.copies()
    if not same_ledger(copies[0].setup, ledger.setup):
        raise HuddleError(
            f"{path} is no copy of {league.path}: they were started apart. To bring in its season all the "
            "same, import its season file or its workbook."
        )
    return copies


def _tried(journal: Journal, held: Contents, line: Line[Entry] | None) -> Ledger[Any]:
    try:
        return journal.with_line(held, line)
    except BadFile:
        raise HuddleError(
            "The other copy has entries that rest on a line which is lost or out of place, such as a "
            "newcomer's joining; nothing was merged. Record that here, then merge again."
        ) from None


def _settled_losses(merged: Ledger[Any], copies: Sequence[Ledger[Any]]) -> tuple[str, ...]:
    """A lost line that a whole copy has is settled, even if it brings no entry of its own, as a merge's."""
    held = {mark_of(line) for copy in copies if not losses(copy) for line in copy.lines}
    return tuple(loss.key for loss in merged.losses if loss.mark in held)


def _with_entries(line: Line[Entry] | None, entries: Sequence[Entry]) -> Line[Entry]:
    line = line or Line(now(), (), merged={})
    return replace(line, entries=(*line.entries, *entries))


def _extended(ledger: Ledger[Any], line: Line[Entry] | None) -> Ledger[Any]:
    return ledger.with_line(line) if line and line.entries else ledger


def _plan(
    ledger: Ledger[Any], copies: Sequence[tuple[str, Ledger[Any]]], answers: Mapping[str, str]
) -> _Plan:
    """One line for all the copies, so that it lands whole and one undo takes it back."""
    matching = game_named(ledger.game.name).season_format().matching
    right: Side = "ours" if "keep" in answers and "replace" not in answers else "theirs"
    line: Line[Entry] = Line(now(), (), merged={})
    disagreements, twice = [], []
    alike: list[tuple[Entry, Entry]] = []
    for name, copy in copies:
        ours = _extended(ledger, line)
        theirs = Ledger(copy.game, copy.setup, copy.lines, ours.ids)
        done = reconcile(ours, theirs, matching, right)
        line = replace(_with_entries(line, done.entries), merged=(line.merged or {}) | done.names)
        line = _with_entries(line, _their_ids(_extended(ledger, line), copy))
        disagreements += [_disagreement(each, ours, theirs, name) for each in done.disagreements]
        twice += done.twice
        alike += _alike_but_for_notes(ours, _extended(ledger, line), theirs)
    if disagreements and not {"replace", "keep"} & answers.keys():
        raise Question(
            "\n".join([*disagreements, "Nothing was merged. Which is right?"]),
            Remedy("The other copy", (("replace", ""),)),
            Remedy("This ledger", (("keep", ""),)),
        )
    merged = _extended(ledger, line)
    if alike and _are_the_same(alike, merged, answers):
        void = merged.voiding([other.id for _, other in alike])
        line = _with_entries(line, [replace(void, id=merged.last_id + 1)])
        twice += [own for own, _ in alike]
    is_news = _in_force(merged) != _in_force(ledger) or disagreements or ledger.losses
    return _Plan(line if line.entries and is_news else None, disagreements, twice)


def _alike_but_for_notes(
    ours: Ledger[Any], merged: Ledger[Any], theirs: Ledger[Any]
) -> Iterator[tuple[Entry, Entry]]:
    """Pairs of an entry that only our copy had and one that came in, which differ only by their notes."""
    names, they_knew = shared_names(ours), set(shared_names(theirs).values())
    only_ours = defaultdict(list)
    noted = [
        (entry, value(replace(entry, note=""))) for entry in merged.in_force if getattr(entry, "note", "")
    ]
    for entry, without_note in noted:
        if entry.id in ours.entries and names.get(entry.id) not in they_knew:
            only_ours[without_note].append(entry)
    for entry, without_note in noted:
        if entry.id not in ours.entries and only_ours[without_note]:
            yield only_ours[without_note].pop(), entry


def _are_the_same(
    alike: Sequence[tuple[Entry, Entry]], merged: Ledger[Any], answers: Mapping[str, str]
) -> bool:
    if answers.get("assume") not in ("same", "both"):
        pairs = (f"One copy has {_worded(a, merged)}, and the other {_worded(b, merged)}." for a, b in alike)
        raise Question(
            "\n".join([*pairs, "Nothing was merged. Is that one payment, noted in different words?"]),
            Remedy("Yes, count it once", (("assume", "same"),)),
            Remedy("No, count both", (("assume", "both"),)),
        )
    return answers["assume"] == "same"


def _their_ids(merged: Ledger[Any], copy: Ledger[Any]) -> list[Entry]:
    """The other copy's entries came in under our card ids. Where its deck now holds, its ids must too."""
    ids, theirs = from_to(merged.ids, copy.ids), copy.season.setup.deck
    last = next((e for e in reversed(merged.in_force) if isinstance(e, Change) and e.deck), None)
    if not (ids and last and same_deck(merged.game.with_ids(last, ids).deck, theirs)):
        return []
    again = replace(last, id=merged.last_id + 1, replaces=(last.id,), deck=theirs, cards=dict(ids))
    return [again]


def _in_force(ledger: Ledger[Any]) -> list[tuple[bytes, bool]]:
    return sorted((value(entry), entry.force) for entry in ledger.in_force)


def _check_names(ledger: Ledger[Any]) -> None:
    names = list(ledger.season.names.values())
    if same := [name for name in names if list(map(str.casefold, names)).count(name.casefold()) > 1]:
        raise HuddleError(f"The copies call two different seats {same[0]}; rename one, then merge again.")


def _worded(entry: Entry, ledger: Ledger[Any]) -> str:
    week = f"{entry.week.name}: " if isinstance(entry, Weekly) else ""
    return f"{week}{in_log(view_of(ledger), ledger.season, entry)} [entry {entry.id}]"


def _disagreement(found: Disagreement, ours: Ledger[Any], theirs: Ledger[Any], name: str) -> str:
    here, there = (
        f"has {listed(_worded(entry, ledger) for entry in entries)}" if entries else "has struck that out"
        for entries, ledger in ((found.ours, ours), (found.theirs, theirs))
    )
    if all(any(isinstance(entry, Join) for entry in side) for side in found):
        there += "; if two people joined, let the other join again after the merge"
    if not found.ours:
        return f"{name} {there}, but this ledger {here}."
    return f"This ledger {here}, but {name} {there}."


def _only_in(one: Ledger[Any], other: Ledger[Any]) -> list[Entry]:
    """The entries in force in one ledger for which the other has no equal."""
    spare, found = Counter(map(value, other.in_force)), []
    for entry in one.in_force:
        spare[said := value(entry)] -= 1
        if spare[said] < 0:
            found.append(entry)
    return found


def _net_effect(before: Ledger[Any], after: Ledger[Any], plan: _Plan) -> Iterator[str]:
    came, gone = _only_in(after, before), _only_in(before, after)
    twice = [entry for entry in plan.twice if entry.id in before.entries]
    for label, entries, ledger in (
        ("Merged in", came, after),
        ("No longer counts", gone, before),
        ("In both copies, and counted once", twice, before),
    ):
        if len(entries) > _MOST_LINES:
            yield f"{label}: {count(len(entries), 'entry', 'entries')}."
        else:
            yield from (f"{label}: {_worded(entry, ledger)}." for entry in entries)
    if plan.disagreements:
        yield f"Settled {count(len(plan.disagreements), 'contradiction')}."
