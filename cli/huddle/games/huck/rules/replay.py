"""Works out a Huck + Monster league from its entries. The same entries always give the same season."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import asdict, replace

from huddle.games.huck.rules import parse
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import TITLE, HuckRules, tiebreaks
from huddle.games.huck.rules.season import KINDS, HuckSeason, LiveEntry, Point, Pull, Tally
from huddle.league.entries import Entry, Matchups, Result, Score, Setup
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match, Scorebook
from huddle.league.problems import Problem
from huddle.league.schedule import RegularSeason
from huddle.league.season import whole_season, with_changes
from huddle.league.stage import Pairing, Stage
from huddle.league.standings import records, standings

_UNSTATED = {"tiebreak": "overall"}  # a ledger from before this rule keeps the order that it began with


class _LiveScorebook(Scorebook):
    """A scorebook that uses a game's final score, or else the points that were recorded one by one."""

    def __init__(self, entries: Sequence[Entry], target: int) -> None:
        super().__init__(entries)
        self.target = target
        self.live: dict[tuple[Stage, frozenset[int]], list[LiveEntry]] = {}  # by week and teams
        for entry in entries:
            if isinstance(entry, LiveEntry):
                self.live.setdefault((entry.week, frozenset(entry.seats)), []).append(entry)

    def entered(self, week: Stage, sides: Pairing) -> list[Result]:
        return [result for seat, result in self.results.get(week, {}).items() if seat in sides]

    def played(self, week: Stage, sides: Pairing) -> Match:
        """Decide a game by a forfeit or two unequal scores, or else by live points that hit the target."""
        entered = self.entered(week, sides)
        points = [result.points for result in entered if isinstance(result, Score)]
        if len(points) < len(entered) or len(set(points)) == 2:
            return self.decide(week, sides, self.results[week], absent={})
        score = self.tally(week, sides).score if (week, frozenset(sides)) in self.live else {}
        is_won = self.target in score.values()
        results = {seat: Score(week=week, manager=seat, points=score[seat]) for seat in sides if is_won}
        return self.decide(week, sides, results, self.absent)

    def tally(self, week: Stage, sides: Pairing) -> Tally:
        """Count a game's points up to the winning one, and note if the final score contradicts them."""
        live = self.live[week, frozenset(sides)]
        kept = [entry for entry in live if isinstance(entry, Point)]
        scorers: list[int] = []
        for point in kept:
            if max(map(scorers.count, sides)) < self.target:
                scorers.append(point.manager)
        tally = Tally(week, sides, [entry for entry in live if isinstance(entry, Pull)], kept, tuple(scorers))
        final = {each.manager: each.points for each in self.entered(week, sides) if isinstance(each, Score)}
        if len(set(final.values())) < 2:
            return tally
        if self.target in tally.score.values():
            return tally._replace(overruled=tally.score != final)
        return tally._replace(overruled=any(tally.score[seat] > final[seat] for seat in sides))


def replay(setup: Setup, entries: Sequence[Entry]) -> HuckSeason:
    setup = with_changes(setup, entries, {**HUCK.default_rules, **_UNSTATED})
    rules, gear = HuckRules.of(setup.rules), msgspec.convert(setup.deck, Gear)
    book = _LiveScorebook(entries, rules.target(gear))
    regular = RegularSeason(setup, rules, entries, book)
    totals = records(regular.members.holders, regular.matches)
    steps = tiebreaks(rules.tiebreak, totals, regular.matches)
    rows = standings(regular, totals, steps, restarting=rules.tiebreak == "wfdf")
    size = rules.bracket_size(len(rows) - len(regular.members.out))
    leaders = rows[0].level if not size and all(match.decided for match in regular.matches) else ()
    season = whole_season(regular, rows, size, best=leaders)

    games = [(match.week, match.sides) for match in season.matches]
    tallies = [book.tally(week, sides) for week, sides in games if (week, frozenset(sides)) in book.live]
    tallies.sort(key=_last_touched)
    season = HuckSeason(**asdict(season), gear=gear, tallies=tuple(tallies), leaders=leaders)
    problems = [*season.problems, *_live_games_split_up(season, book)]
    for match in season.matches:
        problems += _game_problems(season, match, book.entered(match.week, match.sides))
    return replace(season, problems=tuple(problems))


def _last_touched(tally: Tally) -> int:
    """Return the id of a game's last point. A correction counts with the id of the entry it replaces."""
    return max(min((entry.id, *entry.replaces)) for entry in tally.kept or tally.pulls)


def _game_problems(season: HuckSeason, match: Match, results: Sequence[Result]) -> Iterator[Problem]:
    """Yield a game's problems: points after its end, an impossible score, or points that do not fit it."""
    names, week, tally = season.names, season.name_of(match.week), season.tally_of(match)
    if tally and len(tally.kept) > len(tally.scorers):
        too_many = tally.kept[len(tally.scorers) :]
        low, high = sorted(tally.score.values())
        won = f"{names[tally.scorers[-1]]} had already won in {week}, {high}–{low}"
        yield from (Problem(point.id, f"{won}, so no point can follow.") for point in too_many)
    points = {names[result.manager]: result.points for result in results if isinstance(result, Score)}
    if len(points) == len(results) == 1:
        named, other = names[results[0].manager], names[match.opponents(results[0].manager)[0]]
        yield Problem(results[0].id, f"In {week} there is a score for {named} but none for {other}.")
    elif len(points) == 2:
        objection = season.rules.objection(points, season.target)
        yield from (Problem(result.id, objection) for result in results if objection)
    if tally and tally.overruled:
        kept = ", ".join(f"{names[seat]} {points}" for seat, points in tally.score.items())
        text = f"The points kept live in {week} ({kept}) do not fit the final score, which stands"
        yield Problem(results[-1].id, f"{text}; their holds and breaks are left out.", warning=True)


def _live_games_split_up(season: HuckSeason, book: _LiveScorebook) -> Iterator[Problem]:
    """Yield a problem where new pairings separate two teams whose game already has live points."""
    games = {(tally.week, frozenset(tally.sides)) for tally in season.tallies}
    for (week, sides), (*_, last) in book.live.items():
        if (week, sides) not in games and season.matches_in(week) and sides.isdisjoint(season.members.left):
            one, other = (season.names[seat] for seat in sorted(sides))
            later_matchups = (
                e for e in season.entries_in(week) if isinstance(e, Matchups) and e.id > last.id
            )
            when = season.name_of(week)
            text = f"{one} v {other} was kept live in {when}; to pair them otherwise, void its points."
            yield Problem(next(later_matchups, last).id, text)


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
    scores=parse.scores,
)
