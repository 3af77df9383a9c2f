"""A season's odds of this week's matchups, the final and the title, and each manager's luck so far."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import product
from math import prod
from typing import Literal, NamedTuple

from huddle.games.huddle.odds import endings
from huddle.games.huddle.odds.model import DIE_MEAN, Model, OpenMatch, Strengths
from huddle.games.huddle.odds.stakes import CLINCHED, OUT, Stake, stakes
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.bracket import draw
from huddle.league.matches import Match
from huddle.league.stage import AFTERWARDS, FINAL, QUARTERFINAL, Pairing, Stage

EXACT_WEEKS = 12  # with more weeks left, the odds are sampled
EXACT_GAMES = 15  # the same limit in games left, for a league larger than the rulebook's
_LEAST_CHANCE = 1e-12

Sampled = Literal["", "length", "points", "seeding", "size"]


class Forecast(NamedTuple):
    model: Model
    matchups: list[OpenMatch]  # the current week's, decided ones included
    reaches: dict[Stage, dict[int, float]]  # each seat's chance to reach each round, by a bye too
    title: dict[int, float]
    sampled: Sampled  # why the chances were sampled; empty if they are exact
    stakes: dict[int, Stake]
    on_todays_dice: frozenset[int]  # the seats whose stake could change if a roster changes

    @property
    def final(self) -> dict[int, float]:
        return self.reaches[FINAL]


def forecast(season: HuddleSeason) -> Forecast:
    """Work out the season's current odds. A chance is 0 or 1 only where the outcome is settled."""
    model = Model(Strengths(season))
    unknown = season.names.keys() - season.with_roster  # assumed dice must not rule any outcome out
    possible = Model(model.strengths, free=unknown) if unknown else model

    def chances(match: Match) -> dict[int, float]:
        return _open_chances(model.chances(match), possible.chances(match))

    best, sampled = _qualifying(model)
    reaches = {week: dict.fromkeys(season.names, 0.0) for week in (*season.bracket.weeks, AFTERWARDS)}
    for seeds, chance in best.items():
        for week, seat, then in _through_the_bracket(model, seeds, chances):
            reaches[week][seat] = min(1.0, reaches[week][seat] + chance * then)
    title = reaches.pop(AFTERWARDS)

    # Rounding and sampling can give a 0 or a 1 where nothing is settled, so the stakes overrule them.
    at_stake, on_todays_dice = _stakes(possible)
    can_win: Collection[int] = [seat for seat, stake in at_stake.items() if not stake.out]
    if season.final:
        can_win = possible.chances(season.final)
    elif model.places > 1:
        is_estimate = sampled or unknown  # a chance of 0 then rules out only those who have left
        can_win = [seat for seat in can_win if title[seat] or (is_estimate and seat not in season.left)]
    if model.places > 1 and not model.is_drawn:
        first, *later = reaches.values()
        first.update((seat, _as_settled(at_stake[seat], chance)) for seat, chance in first.items())
        for reach in later:
            reach.update((seat, unsettled(reach[seat])) for seat in can_win)
    title = {**dict.fromkeys(title, 0.0), **_open_chances(title, can_win)}
    matchups = [OpenMatch(match, chances(match)) for match in season.matches_in(season.week)]
    return Forecast(model, matchups, reaches, title, sampled, at_stake, on_todays_dice)


def unsettled(chance: float) -> float:
    """Keep the chance of an open outcome strictly between 0 and 1."""
    return min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)


def _open_chances(chances: Mapping[int, float], can_win: Collection[int]) -> dict[int, float]:
    """Return the chances of the seats that `can_win`: 1 for a lone seat, else strictly between 0 and 1."""
    return {seat: unsettled(chances.get(seat, 0.0)) if len(can_win) > 1 else 1.0 for seat in can_win}


def _as_settled(stake: Stake, chance: float) -> float:
    if stake.clinched:
        return 1.0
    return 0.0 if stake.out else unsettled(chance)


def _qualifying(model: Model) -> tuple[dict[Pairing, float], Sampled]:
    """Return the chance of each set of qualifiers, and any reason for sampling. A lone one is champion."""
    season = model.season
    if model.is_drawn or season.phase == "over":
        if model.is_seeded:
            return {tuple(row.manager for row in season.standings if row.manager in season.eligible): 1.0}, ""
        alone = (season.champion,) if season.champion else ()
        return {season.finalists or alone: 1.0}, ""
    if season.setup.length.first_to:
        return {(seat,): chance for seat, chance in endings.first_to_target(model).items()}, ""
    if model.is_seeded and not model.games:
        return endings.exact_seeds(model), ""
    sampled = _why_sampled(model)
    cuts = {} if sampled else endings.exact_cuts(model)
    if season.rules.final_ties == "points" and any(cut.level for cut in cuts):
        sampled = "points"
    best: dict[Pairing, float] = defaultdict(float)
    for cut, chance in (endings.sampled_cuts(model) if sampled else cuts).items():
        for seats, then in model.qualifiers(cut).items():
            best[seats if model.is_seeded else tuple(sorted(seats))] += chance * then
    return best, sampled


def _why_sampled(model: Model) -> Sampled:
    """Return the reason to sample, or "" for an exact count, which two or three managers always get."""
    if model.is_seeded:
        return "seeding"
    if model.is_large and len(model.games) > EXACT_GAMES:
        return "size"
    is_long = len({game.match.week for game in model.games}) > EXACT_WEEKS
    return "length" if is_long and model.places > 1 else ""


def _through_the_bracket(
    model: Model, seeds: Pairing, chances: Callable[[Match], Mapping[int, float]]
) -> Iterator[tuple[Stage, int, float]]:
    """Yield (round, seat, chance of reaching it) for these seeds. Reaching AFTERWARDS means the title."""
    if not model.is_seeded:
        yield from ((FINAL, seat, 1.0) for seat in seeds if len(seeds) > 1)
        yield from ((AFTERWARDS, seat, chance) for seat, chance in model.meeting(FINAL, seeds).items())
        return
    # For each seed, and then each game's winner: the chance that it is each seat.
    entrants = {source: {seat: 1.0} for source, seat in draw(model.bracket, seeds).items() if seat}
    for game in (game for game in model.bracket.games if game.place == 1):
        if game.match:
            sides = [{seat: 1.0} for seat in game.sides]
            wins = dict(chances(game.match))
        else:
            sides = [entrants[source] for source in game.sources if entrants.get(source)]
            wins = _winners(model, game.week, sides)
        entrants[game.winner] = wins
        yield from ((game.week, seat, chance) for side in sides for seat, chance in side.items())
        if game.week != model.bracket.weeks[0]:  # those with a bye
            for seed in (source for source in game.sources if source.seed):
                yield from ((QUARTERFINAL, seat, 1.0) for seat in entrants.get(seed, ()))
        if game.week == FINAL:
            yield from ((AFTERWARDS, seat, chance) for seat, chance in wins.items())


def _winners(model: Model, week: Stage, sides: list[dict[int, float]]) -> dict[int, float]:
    """Return each seat's chance to win a game, given its chance of being each of the game's `sides`."""
    wins: dict[int, float] = defaultdict(float)
    for seats in product(*sides):
        they_meet = prod(side[seat] for side, seat in zip(sides, seats, strict=True))
        for seat, chance in model.meeting(week, tuple(sorted(seats))).items():
            wins[seat] += chance * they_meet
    return wins


def _stakes(model: Model) -> tuple[dict[int, Stake], frozenset[int]]:
    """Return each seat's stake, and the seats whose stake depends on today's rosters."""
    season = model.season
    if model.is_drawn or season.phase == "over":
        return _stakes_in_bracket(model), frozenset()
    with_any_rosters = stakes(Model(model.strengths, free=season.names))
    if season.phase == "draft" or not season.with_roster or (model.is_large and model.games):
        return with_any_rosters, frozenset()
    today = stakes(model)
    return today, frozenset(seat for seat in today if today[seat] != with_any_rosters[seat])


def _stakes_in_bracket(model: Model) -> dict[int, Stake]:
    season = model.season
    if model.places > 1:
        games = [game for game in model.bracket.games if game.place == 1]
        beaten = {seat for game in games if game.match for seat in game.match.losers}
        going_on = [seat for game in games for seat in game.sides if seat not in beaten]
        return {seat: CLINCHED if seat in (season.finalists or going_on) else OUT for seat in season.names}
    if season.phase == "over":
        return {seat: CLINCHED if seat == season.champion else OUT for seat in season.names}
    return {seat: Stake() if seat in season.finalists else OUT for seat in season.names}


class AllPlay(NamedTuple):
    """The record that a manager would have from playing everyone, every week."""

    wins: int
    losses: int
    ties: int

    def __str__(self) -> str:
        return f"{self.wins}–{self.losses}" + (f"–{self.ties}" if self.ties else "")


class Luck(NamedTuple):
    points: int
    expected_points: float | None  # unknown without a roster on file
    wins: int
    expected_wins: float  # the chances of the decided matchups, added up
    all_play: AllPlay


def luck(model: Model, seat: int) -> Luck:
    """Compare a seat's points and wins with the expected ones. A win by forfeit counts as expected."""
    season = model.season
    matches = [match for match in season.regular_matches if seat in match.sides]
    dice = sum(model.strengths.of(match.week, seat).starters for match in matches if seat in match.points)
    chances = (
        (model.before_the_dice(match) if match.points else model.chances(match)).get(seat, 0.0)
        for match in matches
        if match.decided
    )
    record, own = season.record(seat), {m.week: m.points[seat] for m in matches if seat in m.points}
    margins = [  # over each other score of the same week
        own[match.week] - points
        for match in season.regular_matches
        for other, points in match.points.items()
        if other != seat and match.week in own
    ]
    outscored, ties = [margin for margin in margins if margin > 0], margins.count(0)
    return Luck(
        record.points_for,
        dice * DIE_MEAN if seat in season.with_roster else None,
        record.wins,
        sum(chances, 0.0),
        AllPlay(wins=len(outscored), losses=len(margins) - len(outscored) - ties, ties=ties),
    )
