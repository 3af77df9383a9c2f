"""The reply to an entry: what was recorded, and what it decided or changed downstream."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from huddle.league.entries import Entry, Result, Rolloff, Void, Weekly
from huddle.league.ledger import Addition, Ledger, S
from huddle.league.parse import goal
from huddle.league.season import Season
from huddle.league.stage import FINAL, PLAYOFF, QUARTERFINAL, SEMIFINAL, by_week
from huddle.reports.league import Finding, grouped
from huddle.reports.sentences import entry_ids, game_name, in_log, named, pairings, state, verdict
from huddle.reports.view import Next, View
from huddle.words import capital

_MOST_LINES = 12  # longer lists of entries or results, as from an import, are summed up


class Reply(NamedTuple):
    changes: list[str]  # what was recorded, and what that decided
    warnings: list[Finding]
    next_step: Next


def reply_to(view: View[S], step: Addition[S]) -> Reply:
    season = step.after.season
    warnings = grouped(season, step.new_problems())
    return Reply([*_recorded(view, step), *consequences(view, step)], warnings, view.next_step(season))


def _recorded(view: View[S], step: Addition[S]) -> list[str]:
    """Describe the new line's entries or, for an undo or a void, those that it took back."""
    entries, before = step.line.entries, step.before
    if len(entries) == 1 and isinstance(entries[0], Void) and entries[0].ids:
        void = entries[0]
        struck = [before.entries[n] for n in void.ids if n in before.entries and n not in before.replaced]
        verb = "Undone" if void.undo else "Voided"
        return [f"{verb}: {line}" for line in _entry_lines(view, before, struck)]
    lines = _entry_lines(view, step.after, entries)
    if len(lines) > _MOST_LINES:
        return [f"Recorded {entry_ids(entry.id for entry in entries)}."]
    return [f"Recorded: {line}" for line in lines]


def _entry_lines(view: View[S], ledger: Ledger[S], entries: Sequence[Entry]) -> list[str]:
    """Describe the entries, one to a line, except that a week's scores share a line."""
    lines = []
    for _, run in groupby(entries, key=lambda e: e.week if isinstance(e, Result | Rolloff) else -e.id):
        together = list(run)
        what = ", ".join(in_log(view, ledger.season, entry) for entry in together)
        notes = [entry_ids(entry.id for entry in together)]
        replaced = [old for entry in together if not _adds_a_roll(ledger, entry) for old in entry.replaces]
        if replaced:
            notes.append(f"in place of {entry_ids(replaced)}")
        if any(entry.force for entry in together):
            notes.append("forced")
        lines.append(f"{_week_prefix(ledger.season, together)}{what} [{', '.join(notes)}].")
    return lines


def _week_prefix(season: Season, entries: Sequence[Entry]) -> str:
    """Return a line's prefix: `week 3: `, `third place: `, or "" for entries without a week."""
    if not isinstance(entries[0], Weekly):
        return ""
    week = entries[0].week
    games = [season.match_of(week, entry.manager) for entry in entries if isinstance(entry, Result)]
    places = {game.for_place if game else "" for game in games}
    if len(places) == 1 and all(places):
        return f"{places.pop()}: "
    return f"the roll-off for {goal(season)}: " if week == PLAYOFF else f"{season.name_of(week)}: "


def _adds_a_roll(ledger: Ledger[S], entry: Entry) -> bool:
    """Whether `entry` is a roll-off that only appends rolls to the one that it replaces."""
    earlier = [ledger.entries.get(old) for old in entry.replaces]
    return isinstance(entry, Rolloff) and all(
        isinstance(old, Rolloff) and entry.rolls[: len(old.rolls)] == old.rolls for old in earlier
    )


def consequences(view: View[S], step: Addition[S]) -> list[str]:
    """Describe what a step changed: results, future pairings, the game's own state, and the bracket."""
    before, after = step.before.season, step.after.season
    results = list(_result_changes(before, after))
    if len(results) > _MOST_LINES and not any(match.decided for match in before.matches):
        results = [f"{len(results)} matchups are decided."]
    moved = list(_changed_pairings(before, after))
    if len(moved) > _MOST_LINES:
        moved = [f"{len(moved)} {after.rules.week_word}s to come have changed."]
    return [*results, *moved, *view.consequences(before, after), *_bracket_changes(before, after)]


def _result_changes(before: Season, after: Season) -> Iterator[str]:
    """Yield a sentence for each result that is new, changed or removed."""
    old, new = ({(m.week, frozenset(m.sides)): m for m in season.matches} for season in (before, after))
    known = max(after, before, key=lambda season: len(season.names))  # undoing a join takes a name away
    for key in sorted({**old, **new}, key=lambda key: key[0]):
        was, now = (verdict(known, matches[key]) if key in matches else "" for matches in (old, new))
        if was and (not now or (was != now and old[key].decided)):
            now = now or ("no result" if key in new else f"{named(known, old[key].sides)} no longer meet")
            yield f"Changed, {after.name_of(key[0])}: {now} (was: {was})."
        elif was != now and not new[key].cancelled:
            yield f"{game_name(after, new[key])}: {now}."


def _changed_pairings(before: Season, after: Season) -> Iterator[str]:
    """The weeks still to be played whose pairings moved."""
    for week, (old, new) in by_week(zip(before.schedule, after.schedule, strict=False)):
        unplayed = not any(match.points or match.forfeits for match in after.matches_in(week))
        if unplayed and set(map(frozenset, old)) != set(map(frozenset, new)):
            yield f"{capital(after.name_of(week))} is now {pairings(after, week)}."


def _bracket_changes(before: Season, after: Season) -> Iterator[str]:
    for week in (QUARTERFINAL, SEMIFINAL):
        old, new = ({frozenset(match.sides) for match in each.title_games(week)} for each in (before, after))
        if old != new:
            was = f" (was: {pairings(before, week)})" if old else ""
            yield f"{capital(week.name)}: {pairings(after, week) or 'not set yet'}{was}."
    if set(before.finalists) != set(after.finalists):
        was = f" (was: {named(before, before.finalists)})" if before.finalists else ""
        now = f"{named(after, after.finalists)} go to {FINAL.name}" if after.finalists else "No finalists yet"
        yield f"{now}{was}."
    if before.champion != after.champion:
        was = f" (was: {before.names[before.champion]})" if before.champion else ""
        yield f"{state(after)}{was}!" if after.champion else f"No champion yet{was}."
