"""A ledger in memory: its lines, which entries are in force, and the checks that a new line must pass."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.league.card_ids import CardIds, Ids, WithIds
from huddle.league.entries import (
    Change,
    Entry,
    InGame,
    Matchups,
    Membership,
    Score,
    Setup,
    Void,
    Weekly,
    owners,
)
from huddle.league.houserules import LeagueRules, Setting, settings_of
from huddle.league.members import misfits
from huddle.league.problems import Loss, Problem, Refused, Unforcible
from huddle.league.schedule import cycle_length
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, Length, Stage, stored

E = TypeVar("E", bound=Entry)
S = TypeVar("S", bound=Season)


class Ruleset(msgspec.Struct, Generic[S], frozen=True, kw_only=True):
    """What the ledger needs from a game's rules."""

    name: str  # as a journal's first line has it
    title: str
    side: str  # its word for who plays: "manager", "team"
    entries: tuple[type[Entry], ...]  # the kinds that its journals hold
    house_rules: type[LeagueRules]
    sides: range  # how many can play
    why_weeks: str  # the error message for a first-to-N season where the sides do not all roll in one box
    check_deck: Callable[[dict[str, Any]], object]  # raises HuddleError or ValidationError
    replay: Callable[[Setup, Sequence[Entry]], S]
    # Makes entries from scores typed by seat. Without a week, it uses the week that lacks those scores.
    scores: Callable[[S, Mapping[int, str], Stage | None], Sequence[Entry]]
    rulebook_sides: int = 99  # a larger league is beyond the game's rulebook
    deck_serves: Callable[[S], int | None] = lambda season: None  # how many sides, where cards limit that
    # For a game with cards: maps the season's card ids to a new deck's, given the user's answers.
    new_ids: Callable[[S, dict[str, Any], Sequence[tuple[str, str]]], dict[str, str]] | None = None
    with_ids: WithIds = lambda record, ids: record
    # Raises HuddleError where an entry comes too late.
    check_timing: Callable[[S, Entry], None] = lambda season, entry: None
    # Returns the data to store with a seat's score in a week, such as its lineup.
    fielded: Callable[[S, Stage, int], dict[str, Any]] = lambda season, week, seat: {}

    @property
    def settings(self) -> Mapping[str, Setting]:
        return settings_of(self.house_rules)

    @property
    def default_rules(self) -> Mapping[str, Any]:
        defaults = self.house_rules()
        return {name: getattr(defaults, name) for name in self.settings}

    def length(
        self, sides: int, preset: str | None = None, weeks: int | None = None, first_to: int | None = None
    ) -> Length:
        """Return the season length for at most one of `preset`, `weeks` and `first_to`; else standard."""
        if sides not in self.sides:
            least, most = self.sides[0], self.sides[-1]
            raise HuddleError(f"{self.title} is for {least} to {most} {self.side}s, not {sides}.")
        if (preset, weeks, first_to).count(None) < 2:
            raise HuddleError("Give the season's length one way: by its name, in weeks, or as wins to reach.")
        if preset not in (None, "short", "standard", "long"):
            raise HuddleError(f"A season is short, standard or long, not '{preset}'.")
        if weeks is not None:
            most = max(limits.WEEKS, 2 * cycle_length(sides))
            if not 1 <= weeks <= most:
                raise HuddleError(f"A season has 1 to {most} weeks, not {weeks}.")
            return Length(weeks=weeks)
        if not self.house_rules().in_one_box(sides):
            if first_to is not None:
                raise HuddleError(self.why_weeks)
            return Length(weeks=cycle_length(sides) * (2 if preset == "long" else 1))
        if first_to is not None and not 1 <= first_to <= limits.FIRST_TO:
            raise HuddleError(f"The target is 1 to {limits.FIRST_TO} wins, not {first_to}.")
        return Length(first_to=first_to or (5 if preset == "long" else 3))

    def check_setup(self, setup: Setup) -> None:
        """Raise HuddleError or ValidationError if no season can start from this setup."""
        weeks, first_to = setup.length.weeks, setup.length.first_to
        self.length(len(setup.managers), None, (weeks or None) if first_to else weeks, first_to or None)
        self.house_rules.of(setup.rules)
        self.check_deck(setup.deck)


class Line(msgspec.Struct, Generic[E], frozen=True, omit_defaults=True):
    """One journal line: the entries of one command. The journal fills in the marks; format 1 has none."""

    time: str
    entries: tuple[E, ...]
    mark: str = ""  # the line's id, which is the same in every copy of the ledger
    after: str = ""  # the mark of the line that it was written after
    hits: tuple[str, ...] = ()  # the marks of the earlier lines whose entries it voids or replaces
    merged: dict[int, str] | None = None  # on a merge's line: the shared name of each imported entry


def timestamp(time: str) -> float:
    """Parse a line's time for sorting. Return 0 if it is malformed."""
    try:
        return datetime.fromisoformat(time).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0


class Ledger(Generic[S]):
    """One season's setup and lines. It is immutable: adding a line returns a new ledger."""

    def __init__(
        self, game: Ruleset[S], setup: Setup, lines: Sequence[Line[Entry]] = (), ids: Ids | None = None
    ) -> None:
        """`ids` renames the cards to another copy's ids, for comparing the two."""
        self.game, self.setup, self.lines = game, setup, tuple(lines)
        self.losses: Sequence[Loss] = ()  # the journal fills in what its file has lost
        # `setup` and `lines` are as stored. `start` and `entries` name each card by the id that it has now.
        recorded = [entry for line in lines for entry in line.entries]
        own = CardIds(recorded)
        self.ids = own.today if ids is None else ids
        self.start: Setup = game.with_ids(setup, self.ids) if self.ids else setup
        self.entries = {entry.id: entry for entry in own.renamed(recorded, self.ids, game.with_ids)}

    @cached_property
    def voided(self) -> dict[int, int]:
        """Each voided entry's id, with the id of what voided it. Voiding a void brings its entries back."""
        by: dict[int, int] = {}
        for entry in reversed(self.entries.values()):
            if isinstance(entry, Void) and entry.id not in by:
                by.update(dict.fromkeys(entry.ids, entry.id))
        return by

    @cached_property
    def replaced(self) -> dict[int, int]:
        """Each replaced entry's id, with the id of what replaced it."""
        standing = [entry for entry in self.entries.values() if entry.id not in self.voided]
        by = {old: entry.id for entry in standing for old in entry.replaces}
        latest: dict[Hashable, int] = {}
        for entry in reversed(standing):  # an entry brought back gives way to a later one on its subject
            subject = None if entry.id in by else entry.subject
            if subject is not None and latest.setdefault(subject, entry.id) != entry.id:
                by[entry.id] = latest[subject]
        return by

    @property
    def last_id(self) -> int:
        return max(self.entries, default=0)

    @cached_property
    def spots(self) -> dict[int, int]:
        """Map each entry's id to its place in the replay. A correction takes its original's place."""
        spot: dict[int, int] = {}
        for entry in self.entries.values():
            spot[entry.id] = min((spot.get(old, old) for old in entry.replaces), default=entry.id)
        return spot

    @cached_property
    def in_force(self) -> list[Entry]:
        """The entries that are neither voided nor replaced, in the order in which they take effect."""
        gone = self.voided.keys() | self.replaced.keys()
        kept = (e for e in self.entries.values() if e.id not in gone and not isinstance(e, Void))
        return sorted(kept, key=lambda entry: self.spots[entry.id])

    @cached_property
    def misfits(self) -> dict[int, str]:
        """The ids of entries that a replay must skip, such as a join to a full league, with the reasons."""
        return misfits(self.setup, self.in_force, self.game.length)

    @cached_property
    def season(self) -> S:
        season = self.game.replay(self.start, [e for e in self.in_force if e.id not in self.misfits])
        problems = [Problem(loss.before or self.last_id, loss.text, warning=True) for loss in self.losses]
        problems += (Problem(entry_id, text) for entry_id, text in self.misfits.items())
        return replace(season, problems=(*problems, *season.problems)) if problems else season

    def sharing_replay(self, other: "Ledger[Any] | None") -> "Ledger[S]":
        """Return this ledger, reusing the other's season if that was replayed from the same input."""
        can_share = other and "season" in vars(other) and not (self.losses or other.losses)
        if other and can_share and other._replay_input() == self._replay_input():
            self.season = other.season
        return self

    def _replay_input(self) -> bytes:
        return msgspec.json.encode((self.start, self.in_force), enc_hook=stored)

    @cached_property
    def by_subject(self) -> dict[Hashable, Entry]:
        """The entry in force on each subject."""
        return {entry.subject: entry for entry in self.in_force if entry.subject is not None}

    def already_says(self, entry: Entry) -> bool:
        """Whether the same entry is in force, and nothing later, such as a new deck, has overtaken it."""
        said = self.by_subject.get(entry.subject)
        return said is not None and said.as_typed() == entry.as_typed() and said in self.season.entries

    def last_line(self) -> Line[Entry] | None:
        """Return the line that an undo would take back, if any."""
        for line in reversed(self.lines):
            is_undo = any(isinstance(entry, Void) and entry.undo for entry in line.entries)
            if not is_undo and any(entry.id not in self.voided for entry in line.entries):
                return line
        return None

    def undoing(self) -> Void:
        """Make the entry that takes back the last line."""
        if (line := self.last_line()) is None:
            raise HuddleError("There is nothing to undo.")
        last = line.entries[-1].id  # what the line itself voids must not come back with it
        return Void(ids=tuple(e.id for e in line.entries if self.voided.get(e.id, 0) <= last), undo=True)

    def standing(self, entry_id: int) -> Entry:
        """Return the entry with this id, or raise an error if it is unknown, voided or replaced."""
        if entry_id not in self.entries:
            raise HuddleError(f"The log has no entry {entry_id}.")
        if entry_id in self.voided:
            raise HuddleError(f"Entry {entry_id} was already voided by entry {self.voided[entry_id]}.")
        if entry_id in self.replaced:
            raise HuddleError(f"Entry {entry_id} was replaced by entry {self.replaced[entry_id]}.")
        return self.entries[entry_id]

    def voiding(self, ids: Sequence[int]) -> Void:
        """Make the entry that voids `ids`, and also what they replaced, which would otherwise come back."""
        struck = [self.standing(old).id for old in dict.fromkeys(ids)]
        for entry_id in struck:
            struck += [old for old, new in self.replaced.items() if new == entry_id and old in self.entries]
        return Void(ids=tuple(struck))

    def adding(self, entries: Sequence[Entry], time: str, late: bool = False) -> "Addition[S]":
        """Check the entries and add them as one line, or raise `Refused`. Every new entry comes through here.

        `late` skips the timing checks, for entries about the past such as a file's.
        """
        for entry in entries:
            if not (late or entry.force):
                _check_timing(self.season, entry)
                self.game.check_timing(self.season, entry)
        supposed, first = self.supposing(entries), self.last_id + 1
        numbered, trial = supposed.lines[-1].entries, supposed.season
        misfits = [Problem(*misfit) for misfit in supposed.misfits.items() if misfit[0] >= first]
        if misfits:
            raise Unforcible([(problem.entry - first, problem) for problem in misfits])
        if problems := self._refusals(numbered, trial):
            raise Refused([(problem.entry - first, problem) for problem in problems])
        forbidden = trial.rule_breakers()
        line = Line(time, tuple(self._as_stored(entry, trial, entry.id in forbidden) for entry in numbered))
        return Addition(self, self.with_line(line))

    def _refusals(self, new: Sequence[Entry], trial: S) -> list[Problem]:
        """List the problems in the trial season that refuse the new entries. Forced ones are exempt."""
        unforced = {entry.id: entry for entry in new if not entry.force}
        errors = [problem for problem in trial.problems if not problem.warning]
        own = [p for p in errors if p.entry in unforced and not self._inherited(unforced[p.entry], p)]
        own.sort(key=lambda problem: problem.entry)
        # New settings, unlike a correction, may not put what was played in the wrong.
        if change := next((entry for entry in unforced.values() if isinstance(entry, Change)), None):
            sound = {entry.id for entry in self.in_force} - {known.entry for known in self.season.problems}
            for problem in errors:
                if problem.entry in sound:
                    text = f"That change conflicts with entry {problem.entry}: {problem.text}"
                    own.append(Problem(change.id, text))
        return own

    def new_deck(
        self, deck: dict[str, Any], week: Stage | None = None, answers: Sequence[tuple[str, str]] = ()
    ) -> Change:
        """Make the entry for a new deck, or raise a `Question`. `week` defaults to the first unplayed."""
        if self.game.new_ids is None:
            if week:
                raise HuddleError(f"The pieces of {self.game.title} hold all season, not from a week.")
            return Change(deck=deck)
        season = self.season
        if week and week.is_regular and week > len(season.schedule) + 1:
            last = season.name_of(Stage(len(season.schedule)))
            raise HuddleError(f"This season has no {season.name_of(week)}: it runs to {last}.")
        ids = self.game.new_ids(season, deck, answers)
        return Change(deck=deck, week=week or season.first_unplayed, cards=ids)

    def supposing(self, entries: Sequence[Entry]) -> "Ledger[S]":
        """Return a trial ledger with these entries numbered and added, unchecked. Never store it."""
        return self.with_line(Line("", tuple(self._numbered(entries))))

    def with_line(self, line: Line[Entry]) -> "Ledger[S]":
        """Return a ledger with `line` appended as it is, unchecked."""
        return Ledger(self.game, self.setup, (*self.lines, line))

    def _numbered(self, entries: Sequence[Entry]) -> list[Entry]:
        """Give entries their ids, and make each replace the entry in force on its subject."""
        said = {subject: entry.id for subject, entry in self.by_subject.items()}
        numbered = []
        for entry_id, entry in enumerate(entries, self.last_id + 1):
            earlier = set(entry.replaces)
            if entry.subject in said:
                earlier.add(said[entry.subject])
            numbered.append(replace(entry, id=entry_id, replaces=tuple(sorted(earlier))))
            if entry.subject is not None:
                said[entry.subject] = entry_id
        return numbered

    def _inherited(self, entry: Entry, problem: Problem) -> bool:
        """Whether a correction only inherits a conflict from what it corrects."""
        known = self.season.problems if entry.replaces else ()
        return any(old.entry in entry.replaces and old.text == problem.text for old in known)

    def _as_stored(self, entry: Entry, season: S, forbidden: bool) -> Entry:
        """Prepare an entry for storing: keep `force` only if needed, and add a result's game and lineup."""
        was_forced = any(self.entries[old].force for old in entry.replaces if old in self.entries)
        entry = replace(entry, force=forbidden and (entry.force or was_forced))
        if isinstance(entry, InGame) and (match := season.match_of(entry.week, entry.manager)):
            entry = replace(entry, box=match.sides, place=match.place, third_place=False)
            if isinstance(entry, Score):
                entry = replace(entry, fielded=self.game.fielded(season, entry.week, entry.manager))
        return entry


def _check_timing(season: Season, entry: Entry) -> None:
    """Refuse a new entry for a cancelled game or a manager who has left. Earlier entries stay valid."""
    if not isinstance(entry, Weekly) or isinstance(entry, Membership | Matchups):
        return
    for seat in (seat for seat in owners(entry) if seat in season.names):
        match, name = season.match_of(entry.week, seat), season.names[seat]
        if entry.is_play and match and match.cancelled:
            raise HuddleError(
                f"{name}'s game in {season.name_of(entry.week)} is cancelled; "
                "to play it after all, postpone it.",
                Remedy("Postpone it", (("", name), ("week", entry.week.typed)), "ledger postpone"),
            )
        if entry.week >= season.left.get(seat, AFTERWARDS) and not entry.replaces:
            raise HuddleError(f"{name} has left the league, so is not in {season.name_of(entry.week)}.")


class Addition(NamedTuple, Generic[S]):
    """A ledger before and after one line."""

    before: Ledger[S]
    after: Ledger[S]

    @property
    def line(self) -> Line[Entry]:
        return self.after.lines[-1]

    def new_problems(self) -> list[Problem]:
        """List the problems that the line brought, each text once."""
        known = {problem.text for problem in self.before.season.problems}
        added = {entry.id for entry in self.line.entries}
        fresh = (p for p in self.after.season.problems if p.entry in added or p.text not in known)
        return list({problem.text: problem for problem in fresh}.values())
