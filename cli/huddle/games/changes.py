"""The actions of a league that changes: games put off, and people who come and go."""

from collections.abc import Sequence
from typing import Any, ClassVar

from huddle.errors import HuddleError
from huddle.games.actions import Action, Occasion, WeeklyAction
from huddle.league import parse
from huddle.league.entries import (
    Cancel,
    Change,
    Entry,
    Forfeit,
    Handover,
    Join,
    Leave,
    Postpone,
    PutOff,
    Weekly,
    owners,
)
from huddle.league.members import FEWEST_FOR_CHANGES, SMALL_LEAGUE, size_of
from huddle.league.parse import Who
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, DRAFT, FINAL, PLAYOFF, SEMIFINAL, Stage, regular_weeks
from huddle.reports.sentences import versus
from huddle.words import command, option


class _PutOff(WeeklyAction, frozen=True):
    who: Who

    kind: ClassVar[type[PutOff]]

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        season, seat = at.season, at.seat(self.who)
        week = self.week or self._week_meant(season, seat)
        if not week.is_regular:
            raise HuddleError(
                "The season's last games are played whenever you can, or given up by a forfeit."
            )
        if (match := season.match_of(week, seat)) is None:
            raise HuddleError(f"{season.names[seat]} has no game in {week.name}.")
        if match.complete and not match.cancelled:
            raise HuddleError(
                f"{versus(season, match.sides)} in {week.name} has been played; "
                f"for a later game, say which with {option('week', 'N')}."
            )
        earlier = [
            e for e in season.entries if isinstance(e, PutOff) and e.week == week and e.manager in match.sides
        ]
        return [self.kind(week=week, manager=earlier[-1].manager if earlier else seat, box=match.sides)]

    def _week_meant(self, season: Season, seat: int) -> Stage:
        """The current week. Said twice in a row, it is either a repeat or meant for the next game too."""
        last = season.entries[-1] if season.entries else None
        if not (isinstance(last, PutOff) and seat in last.box):
            return season.week
        game = season.match_of(season.week, seat)
        if isinstance(last, self.kind) and game and game.is_due and game.week.is_regular:
            raise HuddleError(
                f"That was just recorded for {versus(season, last.box)} in {last.week.name}; "
                f"for {versus(season, game.sides)} too, add {option('week', game.week.label)}."
            )
        return last.week


class PostponeGame(_PutOff, frozen=True):
    kind: ClassVar = Postpone


class CancelGame(_PutOff, frozen=True):
    kind: ClassVar = Cancel


class JoinLeague(Action, frozen=True):
    name: str

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        season, rules, old = at.season, at.ledger.game, at.replacing
        if isinstance(old, Join) and old.id not in at.ledger.misfits:
            return [
                Join(week=old.week, manager=old.manager, name=parse.new_name(season, self.name, old.manager))
            ]
        for leaving in (e for e in season.entries if isinstance(e, Leave)):
            if (leaver := season.names[leaving.manager]).casefold() == self.name.strip().casefold():
                back = command(f"ledger void {leaving.id}")
                raise HuddleError(
                    f"{leaver} has left; `{back}` brings them back. A newcomer needs another name."
                )
        seat, name = len(season.names) + 1, parse.new_name(season, self.name)
        if seat <= FEWEST_FOR_CHANGES and (gone := [e for e in season.entries if isinstance(e, Leave)]):
            _before_first_score(season)  # so small a league keeps its shape by filling the empty seat
            heir = Handover(week=gone[0].week, manager=gone[0].manager, name=name)
            return [at.ledger.voiding([gone[0].id]), heir]
        begun = {entry.week for entry in season.entries if isinstance(entry, Weekly) and entry.is_play}
        weeks = [
            week for week in regular_weeks(len(season.schedule)) if week >= season.week and week not in begun
        ]
        _before_first_score(season)
        if not weeks or season.champion:
            more = f"{command('ledger set')} {option('weeks', 'N')}"
            raise HuddleError(f"No week is left for {name} to play in; add some with `{more}`.")
        usual, length = rules.length(size_of(seat, len(season.left)), None, None, None), season.setup.length
        regrown = [Change(length=usual)] if length.first_to and not usual.first_to else []
        return [*regrown, Join(week=weeks[0], manager=seat, name=name)]


class LeaveLeague(Action, frozen=True):
    who: Who

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        seat = at.seat(self.who)
        if seat in at.season.left:
            return []
        _before_first_score(at.season)
        return [Leave(week=_first_unplayed(at.season, seat), manager=seat)]


class HandOver(Action, frozen=True):
    who: Who
    name: str

    def entries(self, at: Occasion[Any]) -> Sequence[Entry]:
        season, seat = at.season, at.seat(self.who)
        if (name := parse.new_name(season, self.name, seat)) == season.names[seat]:
            return []
        if seat in season.left:
            raise HuddleError(f"{season.names[seat]} has left; void that entry first, or let {name} join.")
        week = max(_first_unplayed(season, seat), season.members.holders[seat][-1].since)
        owed = (m.week for m in season.matches if m.postponed and seat in m.sides and m.awaits(seat))
        return [Handover(week=week, manager=seat, name=name, postponed=tuple(w for w in owed if w < week))]


def _before_first_score(season: Season) -> None:
    played = any(entry.is_play for entry in season.entries)
    if played and len(season.names) < FEWEST_FOR_CHANGES:
        raise HuddleError(SMALL_LEAGUE)


def _first_unplayed(season: Season, seat: int) -> Stage:
    """The stage from which a seat has played nothing."""
    results = [entry for entry in season.entries if entry.is_play]
    scored = [
        e.week for e in results if isinstance(e, Weekly) and seat in owners(e) and not isinstance(e, Forfeit)
    ]
    last = max(scored, default=DRAFT)
    if season.phase == "over":
        return AFTERWARDS
    if any(isinstance(entry, Weekly) and entry.week > PLAYOFF for entry in results):
        return AFTERWARDS if last == FINAL else FINAL if last == SEMIFINAL else season.week
    coming = next((match.week for match in season.regular_matches if match.is_due), PLAYOFF)
    week = max(coming, Stage(last + 1), season.joined.get(seat, DRAFT))
    return week if week <= len(season.schedule) else PLAYOFF
