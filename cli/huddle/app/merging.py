"""A ledger in a shared folder: merging the copies that two computers made of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from huddle.app.league import League, now, view_of
from huddle.errors import BadFile, HuddleError, Question, Remedy
from huddle.files.journaltext import Contents, same_ledger
from huddle.games import game_named
from huddle.league.card_ids import from_to, same_deck
from huddle.league.comparison import content_key, grouped
from huddle.league.copies import Disagreement, Merge, Side
from huddle.league.entries import Change, Entry, Join, Void, Weekly
from huddle.league.ledger import Addition, Ledger, Line
from huddle.league.line_ids import losses, mark_of, shared_names
from huddle.reports.league import WARNING, Finding
from huddle.reports.reply import Reply, reply_to
from huddle.reports.sentences import in_log
from huddle.words import count, listed

_MOST_LINES = 12  # of entries in a reply


def merge(
    league: League, others: Sequence[Path], answers: Mapping[str, str], preview: bool = False
) -> tuple[Ledger[Any], Reply | None]:
    """Merge other copies into the league's ledger, including copies joined in its own file.

    `others` are only read, and default to the conflicted copies beside the ledger. Anything uncertain
    raises a `Question`; call again with its remedy's arguments in `answers`. A `preview` records nothing.
    Return the resulting ledger and a reply, which is None if nothing was new.
    """
    with league.journal.locked() as held:
        ledger, *joined = held.copies
        plan, said = _MergePlan(league, held, answers), []
        try:
            after = plan.make(others)
        except HuddleError as error:  # the fix may need an entry, so offer a way to unblock the ledger
            if ledger.losses and not error.remedies:
                label = "Go on without it for now, and bring the copy in by its name later"
                error.remedies = (Remedy(label, job="ledger accept"),)
            raise
        if not (plan.line.entries or joined):
            return ledger, None
        if joined and not preview:
            kept = league.journal.separate(held, plan.line)
            said.append(f"{league.path} is one ledger again. The joined file is kept as {kept}.")
        elif not preview:
            league.journal.append(held, plan.line)
    if ledger.losses and not after.losses:
        said.append(f"{league.path} is whole again.")
    reply = reply_to(view_of(ledger), Addition(ledger, after.supposing([])))  # only the consequences
    reply.changes[:0] = [*said, *plan.net_effect(after)]
    reply.warnings.extend(Finding(WARNING, [], loss.text) for loss in after.losses)
    return after, reply


class _MergePlan:
    """A builder of one journal line for all copies, so that a merge is atomic and one undo reverts it."""

    def __init__(self, league: League, held: Contents, answers: Mapping[str, str]) -> None:
        self.league, self.held, self.answers = league, held, answers
        self.before = self.merged = held.copies[0]  # the ledger without the line, and with it
        self.line: Line[Entry] = Line(now(), (), merged={})
        self.disagreements: list[str] = []
        self.duplicates: list[Entry] = []  # typed into both copies, and counted once
        self.alike: list[tuple[Entry, Entry]] = []  # one of ours and one of theirs that differ only by note

    def make(self, others: Sequence[Path]) -> Ledger[Any]:
        """Fill `line` (left empty if nothing is new), and return the ledger as it will then be read."""
        copies = [("the later copy in it", copy) for copy in self.held.copies[1:]]
        beside = [self.league.path.with_name(loss.copy) for loss in self.before.losses if loss.copy]
        for path in others or dict.fromkeys(beside):
            copies += [(path.name, copy) for copy in self._copies_in(path)]
        for name, copy in copies:
            self._merge_copy(name, copy)
        self._ask_what_is_uncertain()
        if not (self.disagreements or self.before.losses) and _state(self.merged) == _state(self.before):
            self.line = replace(self.line, entries=())
        after = self._read_back()
        # A lost line is settled once a complete copy has it, even if it adds no entry (a merge's may not).
        found = {mark_of(line) for _, copy in copies if not losses(copy) for line in copy.lines}
        if settled := tuple(loss.key for loss in after.losses if loss.mark in found):
            self._extend(Void(id=after.last_id + 1, ids=(), lost=settled))
            after = self._read_back()
        for seats in grouped(after.season.names.values(), str.casefold).values():
            if len(seats) > 1:
                raise HuddleError(f"The copies call two seats {seats[0]}; rename one, then merge again.")
        return after

    def _copies_in(self, path: Path) -> list[Ledger[Any]]:
        copies = self.league.journal.copies(path)
        if not same_ledger(copies[0].setup, self.before.setup):
            raise HuddleError(
                f"{path} is no copy of {self.league.path}: they were started apart. To bring in its season "
                "all the same, import its season file or its workbook."
            )
        return [] if path.samefile(self.league.path) else copies

    def _extend(self, *entries: Entry) -> None:
        self.line = replace(self.line, entries=(*self.line.entries, *entries))
        if entries:
            self.merged = self.before.with_line(self.line)

    def _merge_copy(self, name: str, copy: Ledger[Any]) -> None:
        ours, matching = self.merged, game_named(copy.game.name).season_format().matching
        theirs = Ledger(copy.game, copy.setup, copy.lines, ours.ids)  # under our card ids
        right: Side = "ours" if "keep" in self.answers and "replace" not in self.answers else "theirs"
        done = Merge(ours, theirs, matching, right)
        self.line = replace(self.line, merged=(self.line.merged or {}) | done.names)
        self._extend(*done.added)
        self._take_card_ids(copy)
        self.disagreements += [
            _describe_disagreement(each, ours, theirs, name) for each in done.disagreements
        ]
        self.duplicates += done.duplicates
        self.alike += _alike_but_for_notes(ours, self.merged, theirs)

    def _take_card_ids(self, copy: Ledger[Any]) -> None:
        """If the other copy's deck is now in force, adopt that copy's card ids too."""
        merged, deck = self.merged, copy.season.setup.deck
        ids = from_to(merged.ids, copy.ids)
        last = next((e for e in reversed(merged.in_force) if isinstance(e, Change) and e.deck), None)
        if ids and last and same_deck(merged.game.with_ids(last, ids).deck, deck):
            again = replace(last, replaces=(last.id,), deck=deck, cards=dict(ids))
            self._extend(replace(again, id=merged.last_id + 1))

    def _ask_what_is_uncertain(self) -> None:
        merged, assumed = self.merged, self.answers.get("assume")
        if self.disagreements and not {"replace", "keep"} & self.answers.keys():
            raise Question(
                "\n".join([*self.disagreements, "Nothing was merged. Which is right?"]),
                Remedy("The other copy", (("replace", ""),)),
                Remedy("This ledger", (("keep", ""),)),
            )
        if self.alike and assumed == "same":
            void = merged.voiding([other.id for _, other in self.alike])
            self._extend(replace(void, id=merged.last_id + 1))
            self.duplicates += [own for own, _ in self.alike]
        elif self.alike and assumed != "both":
            pairs = [f"The copies have {listed(_describe(e, merged) for e in pair)}." for pair in self.alike]
            raise Question(
                "\n".join([*pairs, "Nothing was merged. Is that one payment, noted in different words?"]),
                Remedy("Yes, count it once", (("assume", "same"),)),
                Remedy("No, count both", (("assume", "both"),)),
            )

    def _read_back(self) -> Ledger[Any]:
        try:
            return self.league.journal.with_line(self.held, self.line)
        except BadFile:
            raise HuddleError(
                "The other copy has entries that rest on a line which is lost or out of place, such as a "
                "newcomer's joining; nothing was merged. Record that here, then merge again."
            ) from None

    def net_effect(self, after: Ledger[Any]) -> Iterator[str]:
        """Yield the reply's sentences about the entries that the merge added, dropped or counted once."""
        before = self.before
        for label, entries, ledger in (
            ("Merged in", _only_in(after, before), after),
            ("No longer counts", _only_in(before, after), before),
            (
                "In both copies, and counted once",
                [e for e in self.duplicates if e.id in before.entries],
                before,
            ),
        ):
            if len(entries) > _MOST_LINES:
                yield f"{label}: {len(entries)} entries."
            else:
                yield from (f"{label}: {_describe(entry, ledger)}." for entry in entries)
        if self.disagreements:
            yield f"Settled {count(len(self.disagreements), 'contradiction')}."


def _alike_but_for_notes(
    ours: Ledger[Any], merged: Ledger[Any], theirs: Ledger[Any]
) -> Iterator[tuple[Entry, Entry]]:
    """Yield pairs of an entry that only we had and a merged-in entry that differs only by its note."""
    names, they_knew = shared_names(ours), set(shared_names(theirs).values())
    noted = (entry for entry in merged.in_force if getattr(entry, "note", ""))
    for alike in grouped(noted, lambda entry: content_key(replace(entry, note=""))).values():
        only_ours = (e for e in reversed(alike) if e.id in ours.entries and names.get(e.id) not in they_knew)
        yield from zip(only_ours, (entry for entry in alike if entry.id not in ours.entries), strict=False)


def _state(ledger: Ledger[Any]) -> list[tuple[bytes, bool]]:
    """Return a value that is equal for ledgers with the same entries in force and the same ones forced."""
    return sorted((content_key(entry), entry.force) for entry in ledger.in_force)


def _only_in(one: Ledger[Any], other: Ledger[Any]) -> list[Entry]:
    """List the entries in force in `one` that have no equal in `other`, counting repeats."""
    spare, found = Counter(map(content_key, other.in_force)), []
    for entry in one.in_force:
        spare[content_key(entry)] -= 1
        if spare[content_key(entry)] < 0:
            found.append(entry)
    return found


def _describe(entry: Entry, ledger: Ledger[Any]) -> str:
    week = f"{ledger.season.name_of(entry.week)}: " if isinstance(entry, Weekly) else ""
    return f"{week}{in_log(view_of(ledger), ledger.season, entry)} [entry {entry.id}]"


def _describe_disagreement(found: Disagreement, ours: Ledger[Any], theirs: Ledger[Any], name: str) -> str:
    here = listed(_describe(entry, ours) for entry in found.ours) or "struck an entry out"
    there = listed(_describe(entry, theirs) for entry in found.theirs) or "struck that out"
    if all(any(isinstance(entry, Join) for entry in side) for side in found):
        there += "; if two people joined, let the other join again after the merge"
    return f"This ledger has {here}, but {name} has {there}."
