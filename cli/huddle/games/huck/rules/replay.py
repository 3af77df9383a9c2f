"""Works out a Huck + Monster league from its entries. The same entries always give the same season."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import GAMES, TITLE, HuckRules, tiebreaks
from huddle.games.huck.rules.season import KINDS, HuckSeason, LiveEntry, Point, Pull, Tally
from huddle.league.entries import Entry, Matchups, Result, Score, Setup, Weekly
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match, Scorebook
from huddle.league.members import Members
from huddle.league.problems import Problem
from huddle.league.schedule import regular_season
from huddle.league.season import Season, whole_season, with_changes
from huddle.league.stage import Pairing, Stage
from huddle.league.standings import records, standings


class KeptGame(NamedTuple):
    """One game's points as they were kept live, and what is wrong with its entries."""

    tally: Tally
    live: list[LiveEntry]
    problems: list[Problem]


class LiveScorebook(Scorebook):
    """A scorebook that goes by a game's final score, or without one by the points kept live."""

    def __init__(
        self, entries: Sequence[Entry], names: Mapping[int, str], rules: HuckRules, target: int
    ) -> None:
        super().__init__(entries)
        self.names, self.rules, self.target = names, rules, target
        self._of_side: dict[tuple[Stage, int], list[tuple[int, Weekly]]] = {}  # with their places in order
        for place, entry in enumerate(entries):
            if isinstance(entry, Result | LiveEntry):
                self._of_side.setdefault((entry.week, entry.manager), []).append((place, entry))
        self.kept: dict[tuple[Stage, Pairing], KeptGame] = {}

    def objection(self, points: Mapping[int, int]) -> str:
        """Why two teams cannot have finished on these points; empty where they can."""
        low, high = sorted(points.values())
        if low < high and (high == self.target or (self.rules.time_cap and high < self.target)):
            return ""
        (one, first), (other, second) = ((self.names[seat], value) for seat, value in points.items())
        why = f"a {GAMES[self.rules.game]} is over as soon as one team has {self.target}"
        if self.rules.time_cap and low == high:
            why = "a game that is level when time is up goes on for one more point"
        elif low < high < self.target:
            why += ", unless the house rule time_cap is on"
        return f"{one} v {other} cannot end {first}–{second}: {why}."

    def played(self, week: Stage, sides: Pairing) -> Match:
        own = sorted(each for seat in sides for each in self._of_side.get((week, seat), ()))
        results = [entry for _, entry in own if isinstance(entry, Result)]
        live = [entry for _, entry in own if isinstance(entry, LiveEntry) and entry.opponent in sides]
        tally, problems = self._tally(week, sides, live)
        match = Scorebook(results).played(week, sides)
        if not match.forfeits:
            problems += self._against_scores(match, results)
        if not match.decided:
            match = self._as_kept(tally)
        elif live and not match.forfeits and not self._leads_to(tally, match):
            tally = replace(tally, overruled=True)
            kept = ", ".join(f"{self.names[seat]} {points}" for seat, points in tally.score.items())
            text = (
                f"The points kept live in {week.name} ({kept}) do not fit the final score, "
                "which stands; their holds and breaks are left out."
            )
            problems.append(Problem(results[-1].id, text, warning=True))
        self.kept[week, sides] = KeptGame(tally, live, problems)
        return match

    def _tally(self, week: Stage, sides: Pairing, live: Sequence[LiveEntry]) -> tuple[Tally, list[Problem]]:
        tally, problems = Tally(week=week, sides=sides), []
        for entry in live:
            if isinstance(entry, Pull):
                tally = replace(tally, first_pull=entry.manager)
            elif max(tally.score.values()) < self.target:
                tally = replace(tally, scorers=(*tally.scorers, entry.manager))
            else:
                low, high = sorted(tally.score.values())
                won = f"{self.names[tally.scorers[-1]]} had already won in {week.name}, {high}–{low}"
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
        return Scorebook(scores, self.absent).played(tally.week, tally.sides)

    def _leads_to(self, tally: Tally, match: Match) -> bool:
        if self.target in tally.score.values():
            return tally.score == match.points
        return all(points <= match.points[seat] for seat, points in tally.score.items())


# A ledger from before this rule keeps the order that it was started under.
_UNSTATED = {"tiebreak": "overall"}


def replay(setup: Setup, entries: Sequence[Entry]) -> HuckSeason:
    setup = with_changes(setup, entries, {**HUCK.default_rules, **_UNSTATED})
    rules, gear = HuckRules.of(setup.rules), msgspec.convert(setup.deck, Gear)
    book = LiveScorebook(entries, Members.of(setup, entries).names_in(), rules, rules.target(gear))
    regular = regular_season(setup, rules, entries, book)
    totals = records(regular.members.holders, regular.matches)
    steps = tiebreaks(rules.tiebreak, totals, regular.matches)
    rows = standings(regular, totals, steps, restarting=rules.tiebreak == "wfdf")
    size, leaders = rules.bracket_size(len(rows) - len(regular.members.out)), Pairing()
    if not size and all(match.decided for match in regular.matches):
        leaders = rows[0].level
    season = whole_season(regular, rows, size, best=leaders)

    games = [book.kept[match.week, match.sides] for match in season.matches]
    kept_live = sorted((game for game in games if game.live), key=_last_touched)
    points = ([entry.id for entry in game.live if isinstance(entry, Point)] for game in kept_live)
    staying = [
        entry
        for entry in entries
        if isinstance(entry, LiveEntry) and season.members.left.keys().isdisjoint(entry.seats)
    ]
    problems = (
        *_live_games_split_up(season, staying),
        *(problem for game in games for problem in game.problems),
    )
    return HuckSeason(
        **asdict(replace(season, problems=(*season.problems, *problems))),
        gear=gear,
        tallies=tuple(game.tally for game in kept_live),
        point_numbers={entry_id: number for ids in points for number, entry_id in enumerate(ids, 1)},
        leaders=leaders,
    )


def _last_touched(game: KeptGame) -> int:
    """The id of a game's last point. A correction is no sign of play, so it counts as what it corrects."""
    points = [entry for entry in game.live if isinstance(entry, Point)]
    return max(min((entry.id, *entry.replaces)) for entry in points or game.live)


def _live_games_split_up(season: Season, live: Sequence[LiveEntry]) -> Iterator[Problem]:
    """Pairings may not part two teams whose game was kept live, which would leave its points nowhere."""
    games = {(match.week, frozenset(match.sides)) for match in season.matches}
    for (week, sides), last in {(entry.week, frozenset(entry.seats)): entry for entry in live}.items():
        if (week, sides) not in games and season.matches_in(week):
            one, other = (season.names[seat] for seat in sorted(sides))
            told = (e for e in season.entries_in(week) if isinstance(e, Matchups) and e.id > last.id)
            yield Problem(
                next(told, last).id,
                f"{one} v {other} was kept live in {week.name}; to pair them otherwise, void its points.",
            )


HUCK = Ruleset(
    name="huck",
    title=TITLE,
    side="team",
    entries=KINDS,
    house_rules=HuckRules,
    sides=range(2, 33),
    why_weeks=f"A league of {TITLE} plays weeks, not to a number of wins; points_to sets a game's points.",
    check_deck=lambda deck: msgspec.convert(deck, Gear),
    replay=replay,
)
