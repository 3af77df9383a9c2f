"""What goes on a recap in any game: a week's page, or after the last one the season's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from huddle.errors import HuddleError
from huddle.league.entries import Entry, Handover, Matchups, Membership, Rename, Rolloff, Weekly
from huddle.league.ledger import Ruleset, S
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, FINAL, PLAYOFF, SEMIFINAL, Stage
from huddle.reports import digest
from huddle.reports.badges import badge
from huddle.reports.digest import Highlight, MatchSummary
from huddle.reports.league import race_table
from huddle.reports.table import Table
from huddle.words import capital


class Remark(Protocol):
    """A sentence about some of the managers, in three parts."""

    @property
    def lead(self) -> str: ...
    @property
    def managers(self) -> list[str]: ...
    @property
    def rest(self) -> str: ...


class Recap(NamedTuple):
    name: str  # of its file
    title: str
    aside: str
    colors: dict[str, str]  # by name
    champion: str  # on the season's page alone, as are `how_won` and `honours`
    how_won: str
    results: list[MatchSummary]
    bye: str
    standings: Table
    cut: int  # how many rows are above it
    race: Table
    highlights: Sequence[Highlight]
    honours: Sequence[Highlight]
    next_title: str
    next_up: list[MatchSummary]
    next_bye: str
    stakes: Sequence[Remark] = ()
    footnote: str = ""


def plain_recap(season: Season, week: Stage, standings: Table, places: int) -> Recap:
    """From results alone, for a season `as_after` that week. A game puts in whatever more it knows."""
    over, told, following = season.phase == "over", told_of(season, week), next_week(season, week)
    records = list(digest.season_records(season))
    highlights = digest.margins(season, told)
    others = [record for record in records if record.title in ("Longest run", "Most points")]
    ending = " and semifinals" if season.has_semifinals else " and a final" if season.finalists else ""
    coming = next_games(season, week)
    return Recap(
        name="recap-season" if over else f"recap-{week.name.removeprefix('the ').replace(' ', '-')}",
        title="The season" if over else f"{capital(week.name)} recap",
        aside=capital(str(season.setup.length)) + ending,
        colors={name: badge(seat).color for seat, name in season.names.items()},
        champion=season.names[season.champion] if season.champion else "",
        how_won=digest.how_won(season),
        results=[digest.result(season, match) for match in season.matches_in(week)],
        bye=digest.byes(season, week),
        standings=standings,
        cut=len(digest.above_the_cut(season, places)),
        race=race_table(season),
        highlights=highlights if over else [*highlights, *reversed(others)][:2],
        honours=others if over else (),
        next_title=f"Next: {following.name}"
        if season.matches_in(following)
        else "Still to play"
        if coming
        else "Next: a roll-off"
        if season.due
        else "At stake",
        next_up=[digest.fixture(season, match) for match in coming],
        next_bye=digest.byes(season, following),
    )


def told_of(season: Season, week: Stage) -> Sequence[Match]:
    """The matchups that highlights are picked from."""
    return season.matches if season.phase == "over" else season.matches_in(week)


def next_week(season: Season, week: Stage) -> Stage:
    if week < len(season.schedule):
        return Stage(week + 1)
    return SEMIFINAL if season.has_semifinals and week < SEMIFINAL else FINAL if week < FINAL else AFTERWARDS


def next_games(season: Season, week: Stage) -> list[Match]:
    """Those of the week after, then those postponed so far."""
    coming = [match for match in season.matches_in(next_week(season, week)) if not match.complete]
    return coming + [match for match in season.matches if match.postponed and match.week <= week]


def week_to_recap(season: Season, asked: Stage | None) -> Stage:
    """By default the latest week with all its scores, but for games that were put off."""
    begun = digest.played_weeks(season)
    whole = [week for week in begun if not any(match.is_due for match in season.matches_in(week))]
    if asked is None and not begun:
        raise HuddleError("No matchup has been played yet, so there is nothing to recap.")
    if asked is not None and asked not in begun:
        raise HuddleError(f"No matchup has been played in {asked.name}, so there is nothing to recap.")
    return asked or (whole or begun)[-1]


def as_after(game: Ruleset[S], season: S, week: Stage) -> S:
    """The season without later scores. Later moves and News stay only if `week` is the latest finished."""
    is_latest = week >= week_to_recap(season, None)
    entries = season.entries if is_latest else _with_members_of(season, week)

    def kept() -> Iterator[Entry]:
        for entry in entries:
            if not isinstance(entry, Weekly) or isinstance(entry, Membership) or entry.week <= week:
                yield entry
            elif entry.week == PLAYOFF:
                yield from [entry] if week == len(season.schedule) else []
            elif is_latest and not (entry.is_play or isinstance(entry, Rolloff)):
                yield entry
            elif entry.pins and entry.week.is_regular:
                yield Matchups(id=entry.id, week=entry.week, boxes=entry.pins)

    return game.replay(season.setup, list(kept()))


def _with_members_of(season: Season, week: Stage) -> list[Entry]:
    """The entries without later handovers, and without those who join or leave beyond the next week."""
    kept: list[Entry] = []
    handed_over: set[int] = set()  # a later change of name is then the newcomer's
    for entry in season.entries:
        if isinstance(entry, Handover) and entry.week > week:
            handed_over.add(entry.manager)
        elif isinstance(entry, Membership):
            kept += [entry] if entry.week <= next_week(season, week) else []
        elif not (isinstance(entry, Rename) and entry.manager in handed_over):
            kept.append(entry)
    absent = {seat for seat, since in season.joined.items() if since > next_week(season, week)}
    return [entry for entry in kept if absent.isdisjoint(entry.seats)]
