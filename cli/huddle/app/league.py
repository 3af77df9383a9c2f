"""A league on disk: which ledger is open, and the one gate through which everything is recorded."""

import os
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from huddle.errors import HuddleError, Question
from huddle.files.journal import Journal, Notify
from huddle.files.safe import Sidecar
from huddle.games import game_named
from huddle.games.actions import Action, ActionContext, Doubt, WeeklyAction
from huddle.league.entries import Entry, Void, Weekly
from huddle.league.ledger import Addition, Ledger, Ruleset, S, timestamp
from huddle.league.parse import in_week
from huddle.league.problems import Refused
from huddle.league.season import Season
from huddle.reports.reply import Reply, reply_to
from huddle.reports.view import View

if TYPE_CHECKING:
    from huddle.app.notes import Notes

USUAL_NAME = "league.jsonl"  # the ledger that is open in a folder until another is


def open_ledger(folder: Path) -> Path:
    """Return the path of the ledger that is open in `folder`, even if that file no longer exists."""
    marked = _bookmarked_path(folder)
    return _bookmarked_path(marked) if marked.is_dir() else marked


def mark_open(ledger: Path, folder: Path) -> None:
    """Bookmark `ledger` as open in `folder`. If its own folder has it open, bookmark that folder instead."""
    elsewhere = ledger.parent.resolve() != folder.resolve()
    if elsewhere and _bookmarked_path(ledger.parent) == ledger:
        ledger = ledger.parent
    _bookmark(folder).write(str(ledger.absolute()) if elsewhere else ledger.name)


def _bookmark(folder: Path) -> Sidecar[str]:
    return Sidecar(folder / "season", "open", str, "", private=False)


def _bookmarked_path(folder: Path) -> Path:
    return folder / (_bookmark(folder).read().replace("\0", "") or USUAL_NAME)


class WeekInDoubt(Question):
    """The action could belong to either of two weeks. Record it again with one of `weeks`."""

    def __init__(self, doubt: Doubt, season: Season) -> None:
        self.weeks = {week: season.name_of(week) for week in sorted((doubt.goes_to, doubt.or_else))}
        remedies = [in_week(season, week) for week in self.weeks]
        super().__init__(f"{doubt.text} Which {season.rules.week_word} is meant?", *remedies)


def now(seconds_ago: int = 0) -> str:
    return (datetime.now().astimezone() - timedelta(seconds=seconds_ago)).isoformat(timespec="seconds")


def started(ledger: Ledger[Any]) -> float:
    """Return the timestamp at which a season was started, for sorting seasons."""
    return timestamp(ledger.setup.time)


def view_of(ledger: Ledger[S]) -> View[S]:
    return game_named(ledger.game.name).view()


class League:
    def __init__(self, path: Path, notify: Notify | None = None) -> None:
        """`notify` is called with a message whenever the file is repaired."""
        self.path = path
        self.journal = Journal(path, lambda name: game_named(name).rules, notify)
        self._last: Ledger[Any] | None = None  # the last ledger read or written, to reuse its replay

    @cached_property
    def notes(self) -> "Notes":
        from huddle.app.notes import Notes  # with the night's forms, which a report does not need

        return Notes(self.path)

    @classmethod
    def open(cls, path: Path, notify: Notify | None = None) -> Self:
        if not os.path.lexists(path):
            raise HuddleError(f"There is no ledger at {path}.")
        return cls(path, notify)

    @classmethod
    def create(cls, path: Path, ledger: Ledger[Any]) -> Self:
        league = cls(path)
        league.journal.create(ledger)
        return league

    def read(self, despite_loss: bool = False) -> Ledger[Any]:
        """Read the ledger. Raise an error if it has lost lines, unless `despite_loss` is set."""
        self._last = ledger = self.journal.read(despite_loss).sharing_replay(self._last)
        return ledger

    def season_of(self, rules: Ruleset[S]) -> S:
        """Return the season, or raise an error if the ledger is for another game than `rules`."""
        return _require_game(rules, self.read()).season

    def record(
        self,
        action: Action | Callable[[Ledger[Any]], Sequence[Action]],
        *,
        force: bool = False,
        late: bool = False,
        correcting: int | None = None,
        chosen: Sequence[Any] = (),
        waited: int = 0,
    ) -> Reply | None:
        """Record an action, and return the reply, or None if nothing was new.

        `action` may be a function, which is given the ledger under the lock and returns the actions.
        `force` records what the rules forbid, which otherwise raises `Refused`.
        `late` says that the action happened earlier and was not entered then.
        `correcting` is the id of an entry to replace.
        `chosen` holds the answers so far to refusals that ask for a choice, such as a player.
        `waited` is how many seconds a tap waited for a connection; the line is dated that much earlier.
        A result that could belong to either of two weeks raises `WeekInDoubt`.
        """
        time = now(waited)
        tapped = timestamp(time) if waited else None
        with self.journal.locked() as held:
            ledger = self.journal.checked_ledger(held).sharing_replay(self._last)
            old = None if correcting is None else ledger.standing(correcting)
            at = ActionContext(ledger, self.path, force, old, tapped=tapped)
            actions = [action] if isinstance(action, Action) else action(ledger)
            entries = _new_entries(at, actions, old)
            if not entries:
                return None
            step = _add_with_choices(ledger, entries, time, late, chosen)
            if not (force or late or old):
                half_rolled = self.notes.half_rolled(ledger)
                if objections := [p for each in actions for p in each.objections(step, half_rolled)]:
                    raise Refused([(0, objections[0])])
            if old is None and (doubt := actions[0].doubt(at, entries)):
                raise WeekInDoubt(doubt, ledger.season)
            self.journal.append(held, step.line)
            self._last = step.after
        return reply_to(view_of(ledger), step)

    def accept_loss(self) -> Reply:
        """Record that the season goes on without the lines that it lacks."""
        with self.journal.locked() as held:
            ledger = self.journal.checked_ledger(held, despite_loss=True)
            if not ledger.losses:
                raise HuddleError(f"{self.path} has lost no line.")
            step = ledger.adding([Void(ids=(), lost=tuple(loss.key for loss in ledger.losses))], now())
            self.journal.append(held, step.line)
        return reply_to(view_of(self.read()), step)


def _require_game(rules: Ruleset[S], ledger: Ledger[Any]) -> Ledger[S]:
    if ledger.game is not rules:
        raise HuddleError(f"That belongs to {rules.title}, and this ledger keeps {ledger.game.title}.")
    return ledger


def _new_entries(at: ActionContext[Any], actions: Sequence[Action], old: Entry | None) -> list[Entry]:
    """Turn actions into the entries that are new. The last replaces `old`, whose week is the default."""
    entries: list[Entry] = []
    for action in actions:
        _require_game(action.only_for or at.ledger.game, at.ledger)
        if isinstance(old, Weekly) and isinstance(action, WeeklyAction) and action.week is None:
            action = replace(action, week=old.week)
        entries += action.entries(at._replace(week=action.week) if isinstance(action, WeeklyAction) else at)
    if old and entries:
        entries[-1] = replace(entries[-1], replaces=(old.id,))
    fresh = (entry for entry in entries if at.force or entry.replaces or not at.ledger.already_says(entry))
    return [replace(entry, force=at.force or entry.force) for entry in fresh]


def _add_with_choices(
    ledger: Ledger[Any], entries: list[Entry], time: str, late: bool, chosen: Sequence[Any]
) -> Addition[Any]:
    """Add the entries. Whenever a refusal asks for a missing field, fill it with the next of `chosen`."""
    for choice in chosen:
        try:
            return ledger.adding(entries, time, late)
        except Refused as refusal:
            place, problem = refusal.problems[0]
            if choice not in problem.choices:
                raise
            entries[place] = replace(entries[place], **{problem.lacks: choice})
    return ledger.adding(entries, time, late)
