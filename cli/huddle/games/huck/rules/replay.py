"""Entries in, a league out. Pure: the same entries always give the same season."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import msgspec

from huddle.games.huck.rules.entries import KINDS, Live, Point
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import GAMES, SETTINGS, TITLE, HuckRules, season_length
from huddle.games.huck.rules.referee import Played, Referee
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.huck.rules.tiebreaks import tiebreaks
from huddle.league.bracket import SEMIFINALISTS, Knockout, LastGames, awaited, why_not_yet
from huddle.league.entries import Entry, Matchups, Result, Setup, Weekly
from huddle.league.fixtures import regular_season
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match, Scorebook, current_week
from huddle.league.members import Members
from huddle.league.problems import Problem
from huddle.league.roundrobin import Pairing
from huddle.league.season import outside_season, phase_of, settled
from huddle.league.stage import PLAYOFF, Stage, by_week, regular_weeks
from huddle.league.standings import (
    inseparable,
    records,
    standings,
)

# A ledger from before this rule keeps the order that it was started under.
_UNSTATED = {"tiebreak": "overall"}


def replay(setup: Setup, entries: Sequence[Entry]) -> HuckSeason:
    setup = settled(setup, entries, {**HUCK.default_rules, **_UNSTATED})
    rules, gear, members = (
        HuckRules.of(setup.rules),
        msgspec.convert(setup.deck, Gear),
        Members.of(setup, entries),
    )
    names, book = members.names_in(), Scorebook(entries, members.left)
    schedule = regular_season(members, setup.length.weeks, entries, rules.leaver == "forfeit")
    referee = Referee(names, GAMES[rules.game], gear.target(rules.game), members.left)
    of_side: dict[tuple[Stage, int], list[Weekly]] = {}
    for entry in entries:
        if isinstance(entry, Result | Live):
            of_side.setdefault((entry.week, entry.manager), []).append(entry)
    order = {entry.id: place for place, entry in enumerate(entries)}
    played: list[tuple[Played, list[Weekly]]] = []

    def play(week: Stage, sides: Pairing) -> Match:
        own = (entry for seat in sides for entry in of_side.get((week, seat), ()))
        happened = sorted(
            (e for e in own if not isinstance(e, Live) or e.opponent in sides), key=lambda e: order[e.id]
        )
        played.append((referee.judge(week, sides, happened), happened))
        return book.as_put_off(played[-1][0].match)

    regular = [play(week, sides) for week, boxes in by_week(schedule) for sides in boxes]
    totals, restarting = records(names, regular), rules.tiebreak == "wfdf"
    steps, waiting = tiebreaks(rules.tiebreak, totals, regular), awaited(regular, names)
    rows = standings(names, totals, steps, members.out, restarting)
    eligible = {row.manager: row.record for row in rows if row.manager not in members.out}
    has_semifinals = rules.semifinals and len(eligible) >= SEMIFINALISTS
    leaders = () if waiting or has_semifinals else inseparable(eligible, steps, restarting)
    end = LastGames(champion=leaders[0] if len(leaders) == 1 else None)
    if has_semifinals:
        seeds = () if waiting else tuple(eligible)[:SEMIFINALISTS]
        end = Knockout(entries, names, play, most_sides=2).bracket(seeds, waiting, True, rules.third_place)

    def why_not(week: Stage) -> str:
        return why_not_yet(week, end.waiting) if has_semifinals and week > PLAYOFF else ""

    matches, weeks = (*regular, *end.matches), regular_weeks(len(schedule))
    week = current_week(matches, matches[-1].week if matches else weeks[-1])
    live = sorted(
        ((_last_touched(happened), game.tally) for game, happened in played if game.tally), key=lambda t: t[0]
    )
    return HuckSeason(
        setup=setup,
        names=names,
        members=members,
        entries=tuple(entries),
        schedule=schedule,
        matches=matches,
        standings=rows,
        phase=phase_of(matches, week, end.champion, rolloff_due=False),
        week=week,
        has_semifinals=has_semifinals,
        champion=end.champion,
        problems=(
            *end.problems,
            *outside_season(entries, [*weeks, *(match.week for match in end.matches)], why_not),
            *members.absences(entries),
            *book.unplayable(schedule, names),
            *_parted(matches, [e for e in entries if members.left.keys().isdisjoint(e.seats)], names),
            *(problem for game, _ in played for problem in game.problems),
        ),
        rules=rules,
        gear=gear,
        tallies=tuple(tally for _, tally in live),
        point_numbers=_point_numbers(happened for _, happened in played),
        leaders=leaders,
    )


def _point_numbers(by_game: Iterable[Sequence[Weekly]]) -> dict[int, int]:
    points = ([entry.id for entry in game if isinstance(entry, Point)] for game in by_game)
    return {entry_id: number for ids in points for number, entry_id in enumerate(ids, 1)}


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
                f"{one} v {other} was kept live in {week.name}; to pair them otherwise, void its points.",
            )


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
