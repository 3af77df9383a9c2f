"""Works out a Huck + Monster league from its entries. The same entries always give the same season."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import GAMES, SETTINGS, TITLE, HuckRules, season_length, tiebreaks
from huddle.games.huck.rules.season import KINDS, HuckSeason, Live, Point, Pull, Tally
from huddle.league.bracket import SEMIFINALISTS, Knockout, LastGames, awaited, why_not_yet
from huddle.league.entries import Entry, Matchups, Result, Score, Setup, Weekly
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match, Scorebook, current_week
from huddle.league.members import Members
from huddle.league.problems import Problem
from huddle.league.schedule import regular_season
from huddle.league.season import outside_season, phase_of, settled
from huddle.league.stage import PLAYOFF, Pairing, Stage, by_week, regular_weeks
from huddle.league.standings import (
    inseparable,
    records,
    standings,
)


class Played(NamedTuple):
    match: Match
    tally: Tally | None
    problems: list[Problem]


class Referee(NamedTuple):
    names: Mapping[int, str]
    game: str  # "Pickup game"
    target: int
    absent: Mapping[int, Stage]  # who left when, and so forfeits what was not played

    def objection(self, points: Mapping[int, int]) -> str:
        """Why two teams cannot have finished on these points; empty where they can."""
        low, high = sorted(points.values())
        if low < high == self.target:
            return ""
        (one, first), (other, second) = ((self.names[seat], value) for seat, value in points.items())
        return (
            f"{one} v {other} cannot end {first}–{second}: "
            f"a {self.game} is over as soon as one team has {self.target}."
        )

    def judge(self, week: Stage, sides: Pairing, entries: Sequence[Weekly]) -> Played:
        results = [entry for entry in entries if isinstance(entry, Result)]
        live = [entry for entry in entries if isinstance(entry, Live)]
        tally, problems = self._tally(week, sides, live)
        match = Scorebook(results).match(week, sides)
        if not match.forfeits:
            problems += self._against_scores(match, results)
        if not match.decided:
            match = self._as_kept(tally)
        elif not match.forfeits and not self._leads_to(tally, match):
            tally = replace(tally, overruled=True)
            problems.append(Problem(results[-1].id, self._overruled(tally), warning=True))
        return Played(match, tally if live else None, problems)

    def _tally(self, week: Stage, sides: Pairing, live: Sequence[Live]) -> tuple[Tally, list[Problem]]:
        tally, problems = Tally(week=week, sides=sides), []
        for entry in live:
            if isinstance(entry, Pull):
                tally = replace(tally, first_pull=entry.manager)
            elif max(tally.score.values()) < self.target:
                tally = replace(tally, scorers=(*tally.scorers, entry.manager))
            else:
                won = f"{self.names[tally.scorers[-1]]} had already won in {week.name}, {_dashed(tally)}"
                problems.append(Problem(entry.id, f"{won}, so no point can follow."))
        return tally, problems

    def _against_scores(self, match: Match, results: Sequence[Result]) -> Iterator[Problem]:
        for entry in results:
            if not match.complete:
                named, other = self.names[entry.manager], self.names[match.opponents(entry.manager)[0]]
                yield Problem(
                    entry.id, f"In {match.week.name} there is a score for {named} but none for {other}."
                )
            elif objection := self.objection({each.manager: match.points[each.manager] for each in results}):
                yield Problem(entry.id, objection)

    def _as_kept(self, tally: Tally) -> Match:
        """A game counts only once it is won."""
        won = self.target in tally.score.values()
        scores = [Score(week=tally.week, manager=seat, points=n) for seat, n in tally.score.items() if won]
        return Scorebook(scores, self.absent).match(tally.week, tally.sides)

    def _leads_to(self, tally: Tally, match: Match) -> bool:
        if self.target in tally.score.values():
            return tally.score == match.points
        return all(points <= match.points[seat] for seat, points in tally.score.items())

    def _overruled(self, tally: Tally) -> str:
        kept = ", ".join(f"{self.names[seat]} {points}" for seat, points in tally.score.items())
        return (
            f"The points kept live in {tally.week.name} ({kept}) do not fit the final score, "
            "which stands; their holds and breaks are left out."
        )


def _dashed(tally: Tally) -> str:
    return "–".join(map(str, sorted(tally.score.values(), reverse=True)))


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
