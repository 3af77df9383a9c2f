"""What a user can record in any game. An action holds plain values, and turns them into entries."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games.protocol import Game
from huddle.league import parse
from huddle.league.entries import Entry, Forfeit, Rename, Result, Score
from huddle.league.ledger import Ledger, Ruleset, S
from huddle.league.parse import BySide, Who
from huddle.league.season import Season
from huddle.league.stage import FINAL, Stage
from huddle.reports.problems import CONFLICT, findings
from huddle.reports.sentences import versus
from huddle.words import capital, option

ROLLED = "roll:"  # begins the key of a `Jot` that holds part of a score: `roll:WEEK:SEAT:SLOT`


class Occasion(NamedTuple, Generic[S]):
    """The ledger that an action meets, and how it was offered."""

    game: Game[S]
    ledger: Ledger[S]
    path: Path
    force: bool = False
    replacing: Entry | None = None
    week: Stage | None = None  # if one was named: whoever held a seat then still answers for it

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
    """Results that go to one week, and may have been meant for another."""

    text: str
    goes_to: Stage
    or_else: Stage


class Action(msgspec.Struct, frozen=True):
    only_for: ClassVar[Ruleset[Any] | None] = None

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        raise NotImplementedError

    def doubt(self, at: Occasion[Any], entries: Sequence[Entry]) -> Doubt | None:
        """Whether its entries, though allowed, may not be what was meant."""
        return None


def rolls_of(week: Stage, seat: int) -> str:
    """The key of a side's rolls in a week, before the colon and the slot."""
    return f"{ROLLED}{week}:{seat}"


class Jot(Action, frozen=True):
    """A note on the night that is no entry of the ledger, such as a page's step or a score half rolled."""

    key: str
    value: Any  # plain JSON; None strikes the note out
    said: str = ""  # what it is, for a reply; without it, undo passes over the note
    quiet: bool = False  # the page shows it, so no reply says it
    warning: str = ""  # why it is odd, though kept


class WeeklyAction(Action, frozen=True, kw_only=True):
    week: Stage | None = None  # if not the one being played


class EnterScores(WeeklyAction, frozen=True):
    scores: BySide

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        by_seat = at.by_seat(self.scores, "Ana=96")
        if self.week is None and not at.force and (earlier := _just_recorded(at, by_seat)):
            raise HuddleError(
                f"Those scores were just recorded for {earlier.name}, so this looks like a repeat; "
                f"if they really came up again, say which week with {option('week')}."
            )
        return at.game.scores(at.season, by_seat, self.week)

    def doubt(self, at: Occasion[Any], entries: Sequence[Entry]) -> Doubt | None:
        doubt = None if self.week else _other_week(at.season, entries)
        try:
            return (
                doubt
                if doubt and at.game.scores(at.season, at.by_seat(self.scores, ""), doubt.or_else)
                else None
            )
        except HuddleError:  # they cannot have been meant for that week
            return None


def _other_week(season: Season, entries: Sequence[Entry]) -> Doubt | None:
    """Results that pass over an open week may be corrections, or those of a postponed game."""
    results = [entry for entry in entries if isinstance(entry, Result)]
    week, seats = min(entry.week for entry in results), {entry.manager for entry in results}
    if week > season.week:
        return Doubt(
            f"{capital(season.week.name)} is still open, and this goes to {week.name}.", week, season.week
        )
    if set(seats) not in (set(match.sides) for match in season.matches_in(week)):
        for late in (match for match in season.matches if match.postponed and set(match.sides) == seats):
            postponed = f"{versus(season, late.sides)} was postponed in {late.week.name}"
            return Doubt(f"{postponed}, but this goes to {week.name}.", week, late.week)
    return None


def _just_recorded(at: Occasion[Any], by_seat: Mapping[int, str]) -> Stage | None:
    """The first week of the ledger's last line, if that line holds these very scores."""
    last = at.ledger.last_line()
    entries = last.entries if last and last is at.ledger.lines[-1] else ()
    weeks = {entry.manager: entry.week for entry in entries if isinstance(entry, Score)}
    if weeks.keys() != by_seat.keys():
        return None
    again: list[Entry] = []
    with contextlib.suppress(HuddleError):  # what cannot go in those weeks is no repeat of them
        for week in set(weeks.values()):
            again += at.game.scores(at.season, {s: t for s, t in by_seat.items() if weeks[s] == week}, week)
    same = {e.subject: e.as_typed() for e in again} == {e.subject: e.as_typed() for e in entries}
    return min(weeks.values()) if same else None


class GiveForfeit(WeeklyAction, frozen=True):
    names: Sequence[Who]

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        seats = list(dict.fromkeys(map(at.seat, self.names)))
        week = self.week or parse.week_to_score(at.season, seats)
        return [Forfeit(week=week, manager=seat) for seat in seats]

    def doubt(self, at: Occasion[Any], entries: Sequence[Entry]) -> Doubt | None:
        return None if self.week else _other_week(at.season, entries)


class PairUp(WeeklyAction, frozen=True):
    names: Sequence[str]  # two by two

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        season = at.season
        week = self.week or parse.week_to_play(season)
        seats = [at.seat(name) for text in self.names for name in _split(season, text)]
        size = len(seats) if week == FINAL and not season.has_semifinals else season.box_size
        boxes = [tuple(seats[i : i + size]) for i in range(0, len(seats), size or 1)]
        return [parse.matchups(season, week, boxes)]


def _split(season: Season, text: str) -> list[str]:
    """`Ana:Ben`, `Ana-Ben` or `Ana v Ben` as two names, unless it is part of one."""
    if text.lower() not in ("v", "vs") and parse.could_name(season, text):
        return [text]
    if text.casefold() in map(str.casefold, season.names.values()):
        return [text]
    return [name for name in re.split(r"(?i)[:,=/+-]|\bvs?\b\.?", text) if name.strip()]


class GiveName(Action, frozen=True):
    who: Who
    name: str

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        seat = at.seat(self.who)
        return [Rename(manager=seat, name=parse.new_name(at.season, self.name, seat))]


class Undo(Action, frozen=True):
    """Take back the last line that still counts."""

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        return [at.ledger.undoing()]


class StrikeOut(Action, frozen=True):
    ids: Sequence[int]

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        return [at.ledger.voiding(self.ids)]


class Accept(Action, frozen=True):
    """Settle a conflict by letting its entries stand, as forced ones."""

    entry_id: int

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        at.ledger.standing(self.entry_id)
        shared = (found.entries for found in findings(at.season, CONFLICT) if self.entry_id in found.entries)
        if not (ids := sorted({other for entries in shared for other in entries})):
            raise HuddleError(f"Entry {self.entry_id} is in no conflict, so it stands as it is.")
        return [replace(at.ledger.entries[old], replaces=(old,), force=True) for old in ids]
