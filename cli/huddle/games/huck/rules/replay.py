"""Entries in, a league out. Pure: the same entries always give the same season."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

import msgspec

from huddle.games.huck.rules.entries import KINDS, Live, Point
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import GAMES, SETTINGS, TITLE, HuckRules, season_length
from huddle.games.huck.rules.referee import Referee
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.entries import Entry, Matchups, Result, Setup, Weekly
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match, Scorebook, paired
from huddle.league.problems import Problem
from huddle.league.roundrobin import Pairing, Round, round_robin
from huddle.league.season import outside_season, seated, settled
from huddle.league.stage import Stage, by_week, regular_weeks
from huddle.league.standings import (
    Record,
    Tiebreak,
    inseparable,
    points_for,
    records,
    standings,
    wins_among_level,
)


def replay(setup: Setup, entries: Sequence[Entry]) -> HuckSeason:
    setup = settled(setup, entries)
    rules, gear, names = HuckRules.of(setup.rules), msgspec.convert(setup.deck, Gear), seated(setup)
    schedule = paired(entries, partial(round_robin, len(names), setup.length.weeks))
    referee = Referee(names, GAMES[rules.game], gear.target(rules.game))
    by_game = _by_game(schedule, entries)
    played = [referee.judge(week, sides, happened) for (week, sides), happened in by_game.items()]

    matches = tuple(game.match for game in played)
    totals = records(names, matches)
    tiebreaks = [wins_among_level(matches), _point_difference(totals), points_for(totals)]
    rows = standings(names, totals, tiebreaks)
    open_weeks = [match.week for match in matches if not match.decided]
    leaders = () if open_weeks else inseparable(totals, tiebreaks)
    tallies = [game.tally for game in played if game.tally]
    return HuckSeason(
        setup=setup,
        names=names,
        entries=tuple(entries),
        schedule=schedule,
        matches=matches,
        standings=rows,
        phase="season" if open_weeks else "over",
        week=min(open_weeks, default=Stage(len(schedule))),
        champion=leaders[0] if len(leaders) == 1 else None,
        problems=(
            *outside_season(entries, regular_weeks(len(schedule))),
            *Scorebook(entries).byes_scored(schedule, names),
            *_parted(matches, entries, names),
            *(problem for game in played for problem in game.problems),
        ),
        rules=rules,
        gear=gear,
        tallies=tuple(sorted(tallies, key=lambda tally: _last_touched(by_game[tally.week, tally.sides]))),
        point_numbers=_point_numbers(by_game.values()),
        leaders=leaders,
    )


def _point_numbers(by_game: Iterable[Sequence[Weekly]]) -> dict[int, int]:
    points = ([entry.id for entry in game if isinstance(entry, Point)] for game in by_game)
    return {entry_id: number for ids in points for number, entry_id in enumerate(ids, 1)}


def _by_game(
    schedule: Sequence[Round], entries: Sequence[Entry]
) -> dict[tuple[Stage, Pairing], list[Weekly]]:
    games: dict[tuple[Stage, Pairing], list[Weekly]] = {
        (week, sides): [] for week, boxes in by_week(schedule) for sides in boxes
    }
    of_seat = {(week, seat): sides for week, sides in games for seat in sides}
    for entry in entries:
        if isinstance(entry, Result | Live):
            sides = of_seat.get((entry.week, entry.manager))
            if sides and (isinstance(entry, Result) or entry.opponent in sides):
                games[entry.week, sides].append(entry)
    return games


def _last_touched(entries: Sequence[Weekly]) -> int:
    """A correction is no sign of play."""
    live = [entry for entry in entries if isinstance(entry, Live)]
    points = [entry for entry in live if isinstance(entry, Point)]
    return max(min((entry.id, *entry.replaces)) for entry in points or live)


def _parted(
    matches: Sequence[Match], entries: Sequence[Entry], names: Mapping[int, str]
) -> Iterator[Problem]:
    """Pairings may not part two teams whose game was kept live, which would leave its points nowhere."""
    games = {(match.week, frozenset(match.sides)) for match in matches}
    kept = {(e.week, frozenset(e.seats)): e for e in entries if isinstance(e, Live)}.items()
    for (week, sides), live in kept:
        if (week, sides) not in games and week <= matches[-1].week:
            one, other = (names[seat] for seat in sorted(sides))
            told = (e for e in entries if isinstance(e, Matchups) and e.week == week and e.id > live.id)
            yield Problem(
                next(told, live).id,
                f"{one} v {other} was kept live in week {week}; to pair them otherwise, void its points.",
            )


def _point_difference(totals: Mapping[int, Record]) -> Tiebreak:
    return Tiebreak("point difference", lambda seat, _: totals[seat].points_for - totals[seat].points_against)


def _vet(setup: Setup) -> None:
    season_length(len(setup.managers), weeks=setup.length.weeks, first_to=setup.length.first_to or None)
    HuckRules.of(setup.rules)
    msgspec.convert(setup.deck, Gear)


HUCK = Ruleset(
    name="huck",
    title=TITLE,
    side="team",
    entries=KINDS,
    settings=SETTINGS,
    default_rules=msgspec.structs.asdict(HuckRules()),
    length=season_length,
    vet=_vet,
    replay=replay,
)
