"""A ledger in a shared folder: merging the copies that two computers made of it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.app.league import League, now, view_of
from huddle.errors import BadFile, HuddleError, Question, Remedy
from huddle.files.journal import Journal
from huddle.files.journaltext import same_ledger
from huddle.games import game_named
from huddle.league.card_ids import from_to, same_deck
from huddle.league.comparison import value
from huddle.league.copies import Disagreement, Side, reconcile
from huddle.league.entries import Change, Entry, Join, Void, Weekly
from huddle.league.ledger import Addition, Ledger, Line
from huddle.league.line_ids import losses, mark_of, shared_names
from huddle.reports.problems import WARNING, Finding
from huddle.reports.reply import Reply, reply_to
from huddle.reports.sentences import in_log
from huddle.words import count, listed

_MOST_LINES = 12  # of entries in a reply


class CopiesDisagree(Question):
    """Saying which copy is right settles the contradictions."""

    def __init__(self, contradictions: Sequence[str]) -> None:
        super().__init__(
            "\n".join([*contradictions, "Nothing was merged. Which is right?"]),
            Remedy("The other copy", (("replace", ""),)),
            Remedy("This ledger", (("keep", ""),)),
        )


class Beside(NamedTuple):
    """A copy that a shared folder has left beside the ledger."""

    path: Path
    has_news: bool


class _Plan(NamedTuple):
    line: Line[Entry] | None  # None where the copies hold nothing new
    disagreements: list[str]
    twice: list[Entry]


def merge(league: League, others: Sequence[Path] = (), right: Side | None = None) -> Reply | None:
    """Take in what other copies hold, and copies joined in the ledger's own file. None means nothing new.

    The other files are only read. It raises `CopiesDisagree` unless `right` says whose word holds.
    """
    return merged(league, others, right, preview=False)[1]


def merged(
    league: League, others: Sequence[Path], right: Side | None, preview: bool
) -> tuple[Ledger[Any], Reply | None]:
    """As `merge`, with the ledger that results. A `preview` records nothing."""
    journal = league.journal
    with journal.locked():
        ledger, *joined = journal.copies_to_write()
        copies = [("the later copy in it", copy) for copy in joined]
        for path in others:
            if not path.exists():
                raise HuddleError(f"There is no file {path}.")
            if not path.samefile(league.path):
                copies += [(path.name, copy) for copy in _copies_in(path, ledger, league)]
        plan = _plan(ledger, copies, right or "theirs")
        if plan.disagreements and right is None:
            raise CopiesDisagree(plan.disagreements)
        line = _settling_losses(journal, plan.line, [copy for _, copy in copies])
        if line is None and not joined:
            return ledger, None
        after, said = _tried(journal, line), []
        _check_names(after)
        if joined and not preview:
            kept = journal.separate(line)
            said.append(f"{league.path} is one ledger again. The joined file is kept as {kept}.")
        elif line and not preview:
            journal.append(line)
    reply = reply_to(view_of(ledger), Addition(ledger, after.supposing([])))  # only what follows from it
    reply.warnings.extend(_perhaps_twice(ledger, after))
    reply.warnings.extend(Finding(WARNING, [], loss.text) for loss in after.losses)
    if ledger.losses and not after.losses:
        said.append(f"{league.path} is whole again.")
    return after, reply._replace(changes=[*said, *_net_effect(ledger, after, plan), *reply.changes])


def _tried(journal: Journal, line: Line[Entry] | None) -> Ledger[Any]:
    try:
        return journal.trying(line)
    except BadFile:
        raise HuddleError(
            "The other copy has entries that rest on a line which is lost or out of place, such as a "
            "newcomer's joining; nothing was merged. Record that here, then merge again."
        ) from None


def _settling_losses(
    journal: Journal, line: Line[Entry] | None, copies: Sequence[Ledger[Any]]
) -> Line[Entry] | None:
    """A lost line that a whole copy has is settled, even if it brings no entry of its own, as a merge's."""
    after = _tried(journal, line)
    if not after.losses:
        return line
    held = {mark_of(each) for copy in copies if not losses(copy) for each in copy.lines}
    if not (keys := tuple(loss.key for loss in after.losses if loss.mark in held)):
        return line
    line = line or Line(now(), (), merged={})
    return replace(line, entries=(*line.entries, Void(id=after.last_id + 1, ids=(), lost=keys)))


def _perhaps_twice(before: Ledger[Any], after: Ledger[Any]) -> Iterator[Finding]:
    """What came in, and differs from an entry of ours only by its note."""
    noted = [entry for entry in after.in_force if getattr(entry, "note", "")]
    ours = {value(replace(entry, note="")): entry.id for entry in noted if entry.id in before.entries}
    for entry in (entry for entry in noted if entry.id not in before.entries):
        if twin := ours.get(value(replace(entry, note=""))):
            text = (
                f"Entries {twin} and {entry.id} differ only by their notes. If they are one, void {entry.id}."
            )
            yield Finding(WARNING, [twin, entry.id], text)


def _copies_in(path: Path, ledger: Ledger[Any], league: League) -> list[Ledger[Any]]:
    copies = League(path, league.journal.tell).journal.copies()
    if not same_ledger(copies[0].setup, ledger.setup):
        raise HuddleError(
            f"{path} is no copy of {league.path}: they were started apart. To bring in its season all the "
            "same, import its season file or its workbook."
        )
    return copies


def _extended(ledger: Ledger[Any], line: Line[Entry] | None) -> Ledger[Any]:
    return ledger.with_line(line) if line and line.entries else ledger


def _plan(ledger: Ledger[Any], copies: Sequence[tuple[str, Ledger[Any]]], right: Side) -> _Plan:
    """One line for all the copies, so that it lands whole and one undo takes it back."""
    matching, time = game_named(ledger.game.name).season_format().matching, now()
    line: Line[Entry] = Line(time, (), merged={})
    disagreements, twice = [], []
    for name, copy in copies:
        ours = _extended(ledger, line)
        own_ids, copy = copy, Ledger(copy.game, copy.setup, copy.lines, ours.ids)
        done = reconcile(ours, copy, matching, right, time)
        entries = (*done.line.entries, *_their_ids(_extended(ours, done.line), own_ids))
        line = Line(time, line.entries + entries, merged=(line.merged or {}) | (done.line.merged or {}))
        disagreements += [_disagreement(each, ours, copy, name) for each in done.disagreements]
        twice += done.twice
    changes = _standing(_extended(ledger, line)) != _standing(ledger)
    worth_keeping = line.entries and (changes or disagreements or ledger.losses)
    return _Plan(line if worth_keeping else None, disagreements, twice)


def _their_ids(merged: Ledger[Any], copy: Ledger[Any]) -> list[Entry]:
    """The other copy's entries came in under our card ids. Where its deck now holds, its ids must too."""
    ids, theirs = from_to(merged.ids, copy.ids), copy.season.setup.deck
    last = next((e for e in reversed(merged.in_force) if isinstance(e, Change) and e.deck), None)
    if not (ids and last and same_deck(merged.game.with_ids(last, ids).deck, theirs)):
        return []
    again = replace(last, id=merged.last_id + 1, replaces=(last.id,), deck=theirs, cards=dict(ids))
    return [again]


def _standing(ledger: Ledger[Any]) -> list[tuple[bytes, bool]]:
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


def _net_effect(before: Ledger[Any], after: Ledger[Any], plan: _Plan) -> Iterator[str]:
    gone = list(before.in_force)
    left = [value(entry) for entry in gone]
    came = []
    for entry in after.in_force:
        if (said := value(entry)) in left:
            del gone[left.index(said)]
            left.remove(said)
        else:
            came.append(entry)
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


def copies_beside(league: League) -> list[Beside]:
    """The conflicted copies that are worth a word: those with news, or called so and never merged."""
    found = []
    for path in league.journal.conflicted_copies():
        called_so = "conflict" in path.name.removeprefix(league.path.stem).lower()
        try:
            ledger = league.journal.copies()[0]
            known = set(shared_names(ledger).values())
            copies = _copies_in(path, ledger, League(league.path))
            fresh = [("", copy) for copy in copies if not known.issuperset(shared_names(copy).values())]
            has_news = bool(fresh and _plan(ledger, fresh, "theirs").line)
        except HuddleError:
            if called_so:  # merging it says what is wrong
                found.append(Beside(path, True))
            continue
        if has_news or (called_so and all(line.merged is None for line in ledger.lines)):
            found.append(Beside(path, has_news))
    return found


def check_merged(league: League) -> None:
    """Refuse to send out a season while a conflicted copy holds entries that it lacks."""
    for path in (copy.path for copy in copies_beside(league) if copy.has_news):
        raise HuddleError(
            f"The conflicted copy {path.name} has entries that do not count yet, so nothing was made. "
            "Merge it, or move it out of the folder.",
            Remedy("Merge it", (("", str(path)), ("ledger", str(league.path))), "ledger merge"),
        )
