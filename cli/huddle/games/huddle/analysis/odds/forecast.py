"""A season's odds: of this week's matchups, of the final and of the title."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from huddle.games.huddle.analysis.odds import exact, sampling
from huddle.games.huddle.analysis.odds.model import Model, OpenMatch, Strengths
from huddle.games.huddle.analysis.odds.stakes import CLINCHED, OUT, Stake, stakes
from huddle.games.huddle.rules.formats import always_has_final
from huddle.games.huddle.rules.results import Cut
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.league.roundrobin import Pairing
from huddle.league.stage import FINAL

EXACT_WEEKS = 12
_LEAST_CHANCE = 1e-12

Sampled = Literal["", "length", "points"]


class Forecast(NamedTuple):
    model: Model
    matchups: list[OpenMatch]  # of the week in hand, decided ones included
    final: dict[int, float]
    title: dict[int, float]
    sampled: Sampled  # why, if the season's chances are not exact
    stakes: dict[int, Stake]
    on_todays_dice: frozenset[int]  # whose stake would differ with other dice: after a waiver, say


def forecast(season: HuddleSeason) -> Forecast:
    model = Model(Strengths(season))
    best, sampled = _best(model)
    final, title = dict.fromkeys(season.names, 0.0), dict.fromkeys(season.names, 0.0)
    for seats, chance in best.items():
        for seat in seats if len(seats) > 1 else ():
            final[seat] += chance
        for seat, then in _champion(model, seats).items():
            title[seat] += chance * then

    unknown = season.names.keys() - season.on_file  # nothing is impossible on an assumption alone
    possible = Model(model.strengths, free=unknown) if unknown else model
    at_stake, on_todays_dice = _stakes(possible)
    matchups = [
        OpenMatch(match, _among(model.chances(match), possible.chances(match)))
        for match in season.matches_in(season.week)
    ]
    alive = [seat for seat, stake in at_stake.items() if not stake.out]
    if season.finalists:
        can_win: Collection[int] = possible.chances(season.matches[-1])
    elif always_has_final(len(season.names)):
        final = {seat: _as_settled(at_stake[seat], chance) for seat, chance in final.items()}
        can_win = [seat for seat in alive if title[seat] or sampled or unknown]
    else:
        can_win = alive
    title = {**dict.fromkeys(title, 0.0), **_among(title, can_win)}
    final = {seat: min(chance, 1.0) for seat, chance in final.items()}
    return Forecast(model, matchups, final, title, sampled, at_stake, on_todays_dice)


def unsettled(chance: float) -> float:
    """Keep the chance of an open outcome strictly between 0 and 1."""
    return min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)


def _among(chances: Mapping[int, float], can_win: Collection[int]) -> dict[int, float]:
    return {seat: unsettled(chances.get(seat, 0.0)) if len(can_win) > 1 else 1.0 for seat in can_win}


def _as_settled(stake: Stake, chance: float) -> float:
    return float(stake.clinched) if stake.clinched or stake.out else unsettled(chance)


def _best(model: Model) -> tuple[dict[Pairing, float], Sampled]:
    """The chance that each set of managers plays the final. One alone is champion without it."""
    season = model.season
    if season.finalists or season.champion:
        return {season.finalists or (season.champion or 0,): 1.0}, ""
    if season.setup.length.first_to:
        return {(seat,): chance for seat, chance in exact.first_to_target(model).items()}, ""
    cuts, sampled = _cuts(model)
    best: dict[Pairing, float] = defaultdict(float)
    for cut, chance in cuts.items():
        for seats, then in model.finalists(cut).items():
            best[tuple(sorted(seats))] += chance * then
    return best, sampled


def _cuts(model: Model) -> tuple[dict[Cut, float], Sampled]:
    """The chance of each cut, and why it was sampled. Two or three managers are always exact."""
    season, weeks = model.season, {game.match.week for game in model.games}
    if len(weeks) > EXACT_WEEKS and always_has_final(len(season.names)):
        return sampling.cuts(model), "length"
    cuts = exact.cuts(model)
    if season.rules.final_ties == "points" and any(cut.level for cut in cuts):
        return sampling.cuts(model), "points"
    return cuts, ""


def _champion(model: Model, best: Pairing) -> Mapping[int, float]:
    if len(best) == 1:
        return {best[0]: 1.0}
    (final,) = model.season.matches_in(FINAL) or [Match(week=FINAL, sides=best)]
    return model.chances(final)


def _stakes(model: Model) -> tuple[dict[int, Stake], frozenset[int]]:
    """Each seat's stake, and the seats whose stake depends on today's rosters (never in the draft)."""
    season = model.season
    if season.finalists or season.champion:
        return _settled(season), frozenset()
    whatever_the_dice = stakes(Model(model.strengths, free=season.names))
    if season.phase == "draft" or not season.on_file:
        return whatever_the_dice, frozenset()
    today = stakes(model)
    return today, frozenset(seat for seat in today if today[seat] != whatever_the_dice[seat])


def _settled(season: HuddleSeason) -> dict[int, Stake]:
    if always_has_final(len(season.names)):
        return {seat: CLINCHED if seat in season.finalists else OUT for seat in season.names}
    if season.phase == "over":
        return {seat: CLINCHED if seat == season.champion else OUT for seat in season.names}
    return {seat: Stake() if seat in season.finalists else OUT for seat in season.names}
