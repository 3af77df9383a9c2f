"""The actions that a user can record in any game. Each holds plain values and turns them into entries."""

import contextlib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.errors import HuddleError, Remedy
from huddle.league import entries as kinds
from huddle.league import parse
from huddle.league.entries import Entry, Forfeit, Handover, Join, Leave, PutOff, Result, Weekly, owners
from huddle.league.ledger import Addition, Ledger, Ruleset, S
from huddle.league.members import FEWEST_FOR_CHANGES, SMALL_LEAGUE, size_of
from huddle.league.parse import BySide, Who
from huddle.league.problems import Problem
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, DRAFT, PLAYOFF, Stage, regular_weeks
from huddle.reports.league import CONFLICT, findings
from huddle.reports.sentences import versus
from huddle.words import capital


class ActionContext(NamedTuple, Generic[S]):
    """The ledger that an action is recorded in, and the options that it is recorded with."""

    ledger: Ledger[S]
    path: Path
    force: bool = False
    replacing: Entry | None = None
    week: Stage | None = None  # the week that the user named; its seat holders' names are accepted too
    tapped: float | None = None  # when the user tapped, if the browser then had to wait for a connection

    @property
    def season(self) -> S:
        return self.ledger.season

    @property
    def correcting(self) -> bool:
        return self.replacing is not None

    def seat(self, who: Who) -> int:
        then = self.season.members.names_in(self.week) if self.week else None
        return parse.seat_of(self.season.names, who, self.ledger.game.side, then)

    def by_seat(self, values: BySide, example: str) -> dict[int, str]:
        return parse.by_seat(self.season, values, example, self.ledger.game.side, self.week)


class Doubt(NamedTuple):
    """A question for the user: results that go to one week may have been meant for another."""

    text: str
    goes_to: Stage
    or_else: Stage


class Action(msgspec.Struct, frozen=True):
    """A user's request to record something. `League.record` calls `entries` to get what to store."""

    only_for: ClassVar[Ruleset[Any] | None] = None

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        raise NotImplementedError

    def objections(self, step: Addition[Any], half_rolled: Collection[tuple[int, int]]) -> Iterator[Problem]:
        """Yield reasons to require force for legal entries. `half_rolled` lists (week, seat) mid-roll."""
        return (problem for problem in step.new_problems() if problem.doubt)

    def doubt(self, at: ActionContext[Any], entries: Sequence[Entry]) -> Doubt | None:
        """Return a `Doubt` if the entries, though allowed, may have been meant for another week."""
        return None


class WeeklyAction(Action, frozen=True, kw_only=True):
    week: Stage | None = None  # None for the week being played


class EnterScores(WeeklyAction, frozen=True):
    scores: BySide

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        by_seat = at.by_seat(self.scores, "Ana=96")
        earlier = _just_recorded(at, by_seat) if self.week is None and not at.force else None
        if earlier:
            when = at.season.name_of(earlier)
            text = f"Those scores were just recorded for {when}, so this looks like a repeat."
            raise HuddleError(text, parse.in_week(at.season, at.season.week, "They came up again in"))
        return at.ledger.game.scores(at.season, by_seat, self.week)

    def doubt(self, at: ActionContext[Any], entries: Sequence[Entry]) -> Doubt | None:
        doubt = None if self.week else _other_week(at.season, entries)
        try:
            if doubt:
                at.ledger.game.scores(at.season, at.by_seat(self.scores, ""), doubt.or_else)
        except HuddleError:  # they cannot have been meant for that week
            return None
        return doubt


def _other_week(season: Season, entries: Sequence[Entry]) -> Doubt | None:
    """Return a `Doubt` if results skip an open week, or if their sides have a postponed game."""
    results = [entry for entry in entries if isinstance(entry, Result)]
    week, seats = min(entry.week for entry in results), {entry.manager for entry in results}
    open_games = [set(match.sides) for match in season.matches_in(season.week)]
    games = [set(match.sides) for match in season.matches_in(week) if set(match.sides) <= seats]
    # Where weeks overlap, a score names both its sides, and so its game, unless they meet in both weeks.
    is_clear = season.rules.weeks_overlap and games and not any(game in open_games for game in games)
    if week > season.week and not is_clear:
        text = (
            f"{capital(season.name_of(season.week))} is still open, and this goes to {season.name_of(week)}."
        )
        return Doubt(text, week, season.week)
    if seats not in (set(match.sides) for match in season.matches_in(week)):
        for late in (match for match in season.matches if match.postponed and set(match.sides) == seats):
            postponed = f"{versus(season, late.sides)} was postponed in {season.name_of(late.week)}"
            return Doubt(f"{postponed}, but this goes to {season.name_of(week)}.", week, late.week)
    return None


def _just_recorded(at: ActionContext[Any], by_seat: Mapping[int, str]) -> Stage | None:
    """If the ledger's last line holds exactly these scores, return its first week."""
    last = at.ledger.last_line()
    entries = last.entries if last and last is at.ledger.lines[-1] else ()
    weeks = {entry.manager: entry.week for entry in entries if isinstance(entry, kinds.Score)}
    if weeks.keys() != by_seat.keys():
        return None
    again: list[Entry] = []
    with contextlib.suppress(HuddleError):  # scores that are invalid in those weeks are not a repeat
        for week in set(weeks.values()):
            typed = {seat: text for seat, text in by_seat.items() if weeks[seat] == week}
            again += at.ledger.game.scores(at.season, typed, week)
    same = {e.subject: e.as_typed() for e in again} == {e.subject: e.as_typed() for e in entries}
    return min(weeks.values()) if same else None


class GiveForfeit(WeeklyAction, frozen=True):
    names: Sequence[Who]

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        seats = list(dict.fromkeys(map(at.seat, self.names)))
        week = self.week or parse.week_to_score(at.season, seats)
        return [Forfeit(week=week, manager=seat) for seat in seats]

    def doubt(self, at: ActionContext[Any], entries: Sequence[Entry]) -> Doubt | None:
        return None if self.week else _other_week(at.season, entries)


class PairUp(WeeklyAction, frozen=True):
    names: Sequence[str]  # each two consecutive names make a matchup

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        season = at.season
        week = self.week or parse.week_to_play(season)
        seats = [at.seat(name) for text in self.names for name in _split(season, text)]
        size = len(seats) if parse.is_one_final(season, week) else season.box_size
        boxes = [tuple(seats[i : i + size]) for i in range(0, len(seats), size or 1)]
        return [parse.matchups(season, week, boxes)]


def _split(season: Season, text: str) -> list[str]:
    """Split `Ana:Ben`, `Ana-Ben` or `Ana v Ben` into names, unless the text is itself part of a name."""
    if text.lower() not in ("v", "vs") and parse.could_name(season, text):
        return [text]
    if text.casefold() in map(str.casefold, season.names.values()):
        return [text]
    return [name for name in re.split(r"(?i)[:,=/+-]|\bvs?\b\.?", text) if name.strip()]


class GiveName(Action, frozen=True):
    who: Who
    name: str

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        seat = at.seat(self.who)
        return [kinds.Rename(manager=seat, name=parse.new_name(at.season, self.name, seat))]


class Undo(Action, frozen=True):
    """Take back the last line that still counts."""

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        return [at.ledger.undoing()]


class StrikeOut(Action, frozen=True):
    ids: Sequence[int]

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        return [at.ledger.voiding(self.ids)]


class Accept(Action, frozen=True):
    """Settle a conflict by recording its entries again as forced."""

    entry_id: int

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        at.ledger.standing(self.entry_id)  # raises an error unless the entry is in force
        shared = (found.entries for found in findings(at.season, CONFLICT) if self.entry_id in found.entries)
        ids = sorted({other for entries in shared for other in entries})
        if not ids:
            raise HuddleError(f"Entry {self.entry_id} is in no conflict, so it stands as it is.")
        return [replace(at.ledger.entries[old], replaces=(old,), force=True) for old in ids]


class _PutOff(WeeklyAction, frozen=True):
    """Postpone or cancel the game of one side."""

    who: Who

    kind: ClassVar[type[PutOff]]

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        season, seat = at.season, at.seat(self.who)
        week = self.week or self._week_meant(season, seat)
        if not week.is_regular:
            raise HuddleError("The season's last games are played whenever you can, or else forfeited.")
        if (match := season.match_of(week, seat)) is None:
            raise HuddleError(f"{season.names[seat]} has no game in {season.name_of(week)}.")
        if match.complete and not match.cancelled:
            coming = [game for game in season.regular_matches if seat in game.sides and game.is_due]
            instead = [parse.in_week(season, game.week, "The game in") for game in coming[:1]]
            raise HuddleError(
                f"{versus(season, match.sides)} in {season.name_of(week)} has been played.", *instead
            )
        earlier = [e for e in season.entries_in(week) if isinstance(e, PutOff) and e.manager in match.sides]
        return [self.kind(week=week, manager=earlier[-1].manager if earlier else seat, box=match.sides)]

    def _week_meant(self, season: Season, seat: int) -> Stage:
        """Choose the week when none is named. Ask if the same action was just recorded for this seat."""
        last = season.entries[-1] if season.entries else None
        if not (isinstance(last, PutOff) and seat in last.box):
            return season.week
        game = season.match_of(season.week, seat)
        if isinstance(last, self.kind) and game and game.is_due and game.week.is_regular:
            also = parse.in_week(season, game.week, f"Also {versus(season, game.sides)} in")
            raise HuddleError(
                f"{versus(season, last.box)} was just recorded in {season.name_of(last.week)}.", also
            )
        return last.week


class PostponeGame(_PutOff, frozen=True):
    kind: ClassVar = kinds.Postpone


class CancelGame(_PutOff, frozen=True):
    kind: ClassVar = kinds.Cancel


class JoinLeague(Action, frozen=True):
    name: str

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        season, old = at.season, at.replacing
        if isinstance(old, Join) and old.id not in at.ledger.misfits:  # a correction changes only the name
            name = parse.new_name(season, self.name, old.manager)
            return [Join(week=old.week, manager=old.manager, name=name)]
        leavings = [entry for entry in season.entries if isinstance(entry, Leave)]
        for leaving in leavings:
            leaver = season.names[leaving.manager]
            if leaver.casefold() == self.name.strip().casefold():
                back = Remedy(f"Bring {leaver} back", (("", str(leaving.id)),), "ledger void")
                raise HuddleError(f"{leaver} has left, and a newcomer needs another name.", back)
        seat, name = len(season.names) + 1, parse.new_name(season, self.name)
        _check_may_change(season)
        if seat <= FEWEST_FOR_CHANGES and leavings:  # in a small league, take the leaver's seat
            handover = Handover(week=leavings[0].week, manager=leavings[0].manager, name=name)
            return [at.ledger.voiding([leavings[0].id]), handover]
        begun = {entry.week for entry in _plays(season)}
        weeks = [week for week in regular_weeks(len(season.schedule))[season.week - 1 :] if week not in begun]
        if not weeks or season.champion:
            more = Remedy("Add a week", (("weeks", str(len(season.schedule) + 1)),), "ledger set")
            raise HuddleError(f"No week is left for {name} to play in; make the season longer first.", more)
        joining = Join(week=weeks[0], manager=seat, name=name)
        usual = at.ledger.game.length(size_of(seat, len(season.left)))
        if season.setup.length.first_to and not usual.first_to:  # too many now to play to a number of wins
            return [kinds.Change(length=usual), joining]
        return [joining]


class LeaveLeague(Action, frozen=True):
    who: Who

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        seat = at.seat(self.who)
        if seat in at.season.left:
            return []
        _check_may_change(at.season)
        return [Leave(week=_first_unplayed(at.season, seat), manager=seat)]


class HandOver(Action, frozen=True):
    who: Who
    name: str

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        season, seat = at.season, at.seat(self.who)
        if (name := parse.new_name(season, self.name, seat)) == season.names[seat]:
            return []
        if seat in season.left:
            raise HuddleError(f"{season.names[seat]} has left; void that entry first, or let {name} join.")
        week = max(_first_unplayed(season, seat), season.members.holders[seat][-1].since)
        owed = (m.week for m in season.matches if m.postponed and seat in m.sides and m.awaits(seat))
        return [Handover(week=week, manager=seat, name=name, postponed=tuple(w for w in owed if w < week))]


def _plays(season: Season) -> list[Weekly]:
    """Return the entries that show that a game was played or forfeited."""
    return [entry for entry in season.entries if isinstance(entry, Weekly) and entry.is_play]


def _check_may_change(season: Season) -> None:
    if len(season.names) < FEWEST_FOR_CHANGES and _plays(season):
        raise HuddleError(SMALL_LEAGUE)


def _first_unplayed(season: Season, seat: int) -> Stage:
    """Return the first stage from which a seat has played nothing, for a leaving or a handover."""
    if season.phase == "over":
        return AFTERWARDS
    own = (entry for entry in _plays(season) if seat in owners(entry) and not isinstance(entry, Forfeit))
    last = max((entry.week for entry in own), default=DRAFT)
    if any(entry.week > PLAYOFF for entry in _plays(season)):
        rounds = (week for week in season.bracket.weeks if week > last and week >= season.week)
        return next(rounds, AFTERWARDS)
    coming = next((match.week for match in season.regular_matches if match.is_due), PLAYOFF)
    week = max(coming, Stage(last + 1), season.joined.get(seat, DRAFT))
    return week if week <= len(season.schedule) else PLAYOFF
