"""A season's odds of this week's matchups, the final and the title, and each manager's luck so far."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import product
from math import prod
from typing import Literal, NamedTuple

from huddle.games.huddle.analysis.odds import exact, sampling
from huddle.games.huddle.analysis.odds.model import DIE_MEAN, Model, OpenMatch, Strengths
from huddle.games.huddle.analysis.odds.stakes import CLINCHED, OUT, Stake, stakes
from huddle.games.huddle.rules.results import Cut
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.stage import FINAL, SEMIFINAL, Pairing

EXACT_WEEKS = 12
EXACT_GAMES = 15  # in a league beyond the rulebook's size
_LEAST_CHANCE = 1e-12

Sampled = Literal["", "length", "points", "seeding", "size"]


class Forecast(NamedTuple):
    model: Model
    matchups: list[OpenMatch]  # of the week in hand, decided ones included
    semifinal: dict[int, float]  # empty in a season without any
    final: dict[int, float]
    title: dict[int, float]
    sampled: Sampled  # why, if the season's chances are not exact
    stakes: dict[int, Stake]
    on_todays_dice: frozenset[int]  # whose stake would differ with other dice: after a waiver, say


def forecast(season: HuddleSeason) -> Forecast:
    model = Model(Strengths(season))
    best, sampled = _best(model)
    qualify, final, title = (dict.fromkeys(season.names, 0.0) for _ in range(3))
    for seats, chance in best.items():
        for seat in seats:
            qualify[seat] += chance
        for finalists, then in _finalists(model, seats):
            for seat in finalists if finalists[1:] else ():
                final[seat] += chance * then
            winners = model.meeting(FINAL, finalists) if finalists[1:] else dict.fromkeys(finalists, 1.0)
            for seat, wins in winners.items():
                title[seat] += chance * then * wins

    unknown = season.names.keys() - season.on_file  # nothing is impossible on an assumption alone
    possible = Model(model.strengths, free=unknown) if unknown else model
    at_stake, on_todays_dice = _stakes(possible)
    matchups = [
        OpenMatch(match, _among(model.chances(match), possible.chances(match)))
        for match in season.matches_in(season.week)
    ]
    alive = [seat for seat, stake in at_stake.items() if not stake.out]
    if season.final:
        can_win: Collection[int] = possible.chances(season.final)
    elif model.places > 1:
        qualify = {seat: _as_settled(at_stake[seat], chance) for seat, chance in qualify.items()}
        can_win = [s for s in alive if title[s] or ((sampled or unknown) and s not in season.left)]
        if season.semifinals:
            final |= {seat: chance for _, chances in matchups for seat, chance in chances.items()}
        elif season.has_semifinals:
            final = {seat: unsettled(final[seat]) if seat in can_win else final[seat] for seat in final}
        else:
            final = qualify
    else:
        can_win = alive
    if season.semifinals:
        qualify = {seat: float(any(seat in box for box in season.semifinals)) for seat in season.names}
    title = {**dict.fromkeys(title, 0.0), **_among(title, can_win)}
    final = {seat: min(chance, 1.0) for seat, chance in final.items()}
    semifinal = qualify if season.has_semifinals else {}
    return Forecast(model, matchups, semifinal, final, title, sampled, at_stake, on_todays_dice)


def unsettled(chance: float) -> float:
    """Keep the chance of an open outcome strictly between 0 and 1."""
    return min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)


def _among(chances: Mapping[int, float], can_win: Collection[int]) -> dict[int, float]:
    return {seat: unsettled(chances.get(seat, 0.0)) if len(can_win) > 1 else 1.0 for seat in can_win}


def _as_settled(stake: Stake, chance: float) -> float:
    return float(stake.clinched) if stake.clinched or stake.out else unsettled(chance)


def _best(model: Model) -> tuple[dict[Pairing, float], Sampled]:
    """The chance that each set qualifies for the last games. One alone is champion without them."""
    season = model.season
    if season.finalists or season.champion:
        return {season.finalists or (season.champion or 0,): 1.0}, ""
    if season.semifinals or season.phase == "over":
        return {(): 1.0}, ""
    if season.setup.length.first_to:
        return {(seat,): chance for seat, chance in exact.first_to_target(model).items()}, ""
    cuts, sampled = _cuts(model)
    best: dict[Pairing, float] = defaultdict(float)
    for cut, chance in cuts.items():
        for seats, then in model.qualifiers(cut).items():
            best[seats if sampled and season.has_semifinals else _seeded(model, seats)] += chance * then
    return best, sampled


def _seeded(model: Model, seats: Pairing) -> Pairing:
    """The order matters only for semifinals, whose odds are exact once the regular season is played."""
    if not model.season.has_semifinals:
        return tuple(sorted(seats))
    records = {seat: model.season.record(seat) for seat in seats}
    return sampling.in_standings_order(model, {s: (r.net, r.points_for) for s, r in records.items()}, ())


def _cuts(model: Model) -> tuple[dict[Cut, float], Sampled]:
    """The chance of each cut, and why it was sampled. Two or three managers are always exact."""
    season, weeks = model.season, {game.match.week for game in model.games}
    if season.has_semifinals and weeks:
        return sampling.cuts(model), "seeding"
    if model.is_large and len(model.games) > EXACT_GAMES:
        return sampling.cuts(model), "size"
    if len(weeks) > EXACT_WEEKS and model.places > 1:
        return sampling.cuts(model), "length"
    cuts = exact.cuts(model)
    if season.rules.final_ties == "points" and any(cut.level for cut in cuts):
        return sampling.cuts(model), "points"
    return cuts, ""


def _finalists(model: Model, best: Pairing) -> Iterator[tuple[Pairing, float]]:
    """Each final that can follow from these qualifiers, with its chance."""
    season = model.season
    if season.finalists or season.champion or not season.has_semifinals:
        yield best, 1.0
        return
    boxes = season.semifinals or ([(best[0], best[3]), (best[1], best[2])] if best else [])
    semifinals = [chances for box in boxes if (chances := model.meeting(SEMIFINAL, box))]
    for winners in product(*(chances.items() for chances in semifinals)):
        yield tuple(sorted(seat for seat, _ in winners)), prod(chance for _, chance in winners)


def _stakes(model: Model) -> tuple[dict[int, Stake], frozenset[int]]:
    """Each seat's stake, and the seats whose stake depends on today's rosters (never in the draft)."""
    season = model.season
    if season.finalists or season.semifinals or season.phase == "over":
        return _settled(model), frozenset()
    whatever_the_dice = stakes(Model(model.strengths, free=season.names))
    if season.phase == "draft" or not season.on_file or (model.is_large and model.games):
        return whatever_the_dice, frozenset()
    today = stakes(model)
    return today, frozenset(seat for seat in today if today[seat] != whatever_the_dice[seat])


def _settled(model: Model) -> dict[int, Stake]:
    season = model.season
    if model.places > 1:
        going_on = [s for m in season.matches_in(SEMIFINAL) for s in m.sides if s not in m.losers]
        return {seat: CLINCHED if seat in (season.finalists or going_on) else OUT for seat in season.names}
    if season.phase == "over":
        return {seat: CLINCHED if seat == season.champion else OUT for seat in season.names}
    return {seat: Stake() if seat in season.finalists else OUT for seat in season.names}


class AllPlay(NamedTuple):
    """The record of a manager who had met everyone, every week."""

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
    """A win by forfeit counts as expected, since no dice were rolled."""
    season = model.season
    matches = [match for match in season.regular_matches if seat in match.sides]
    dice = sum(model.strengths.of(match.week, seat).starters for match in matches if seat in match.points)
    chances = (
        model.before_the_dice(match).get(seat, 0.0) if match.points else float(seat == match.winner)
        for match in matches
        if match.decided
    )
    record, margins = season.record(seat), list(_margins(season, seat))
    return Luck(
        record.points_for,
        dice * DIE_MEAN if seat in season.on_file else None,
        record.wins,
        sum(chances, 0.0),
        AllPlay(sum(by > 0 for by in margins), sum(by < 0 for by in margins), margins.count(0)),
    )


def _margins(season: HuddleSeason, seat: int) -> Iterator[int]:
    """Each of a manager's scores, less each other score of the same week."""
    weeks: dict[int, dict[int, int]] = {}
    for match in season.regular_matches:
        weeks.setdefault(match.week, {}).update(match.points)
    for scores in weeks.values():
        if seat in scores:
            yield from (scores[seat] - points for other, points in scores.items() if other != seat)
