"""The regular season played out many times from one seed, where counting every way would take too long.

Only the weeks are sampled. Roll-offs for the final, and the final itself, are still worked out exactly.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from operator import add
from random import Random

from huddle.games.huddle.analysis.odds.model import Model, OpenMatch
from huddle.games.huddle.rules.results import Cut, cut_for_final
from huddle.league.roundrobin import Pairing
from huddle.league.standings import head_to_head

SEASONS = 20_000
ERROR = 1.96 * 0.5 / SEASONS**0.5  # 19 times in 20 a chance is off by less; most by much less
_SEED = 1

Samples = list[int]  # a value for each sampled season


def cuts(model: Model) -> dict[Cut, float]:
    """The share of seasons that end in each cut. Under `final_ties: points` nobody is left level."""
    season, random = model.season, Random(_SEED)
    by_points = season.rules.final_ties == "points"
    points = {seat: [season.record(seat).points_for] * SEASONS for seat in season.names}
    winners = [
        _scored(model, game, random, points) if by_points else _drawn(game.chances, random)
        for game in model.games
    ]
    ends: Counter[Cut] = Counter()
    for nth, won in enumerate(zip(*winners, strict=True)):
        tally = bytes(won)
        nets = {seat: floor + 2 * tally.count(seat) for seat, floor in model.floor.items()}
        cut = cut_for_final(nets, season.rules)
        if by_points and cut.level:
            order = _in_standings_order(model, {seat: points[seat][nth] for seat in cut.level}, won)
            cut = Cut(tuple(sorted([*cut.through, *order[: cut.places]])))
        ends[cut] += 1
    return {cut: times / SEASONS for cut, times in ends.items()}


def _drawn(chances: Mapping[int, float], random: Random) -> Samples:
    return random.choices(list(chances), list(chances.values()), k=SEASONS)


def _scored(model: Model, game: OpenMatch, random: Random, points: dict[int, Samples]) -> Samples:
    """The winners of a game whose scores are rolled too, and added to `points`."""
    match = game.match
    if match.complete:
        return _drawn(game.chances, random)
    scores = {seat: _drawn(model.score(match, seat), random) for seat in match.sides}
    for seat in scores.keys() - match.points.keys():
        points[seat] = list(map(add, points[seat], scores[seat]))

    @cache
    def tie_break() -> float:
        return model.tie_break(match.week, match.sides).get(home, 0.0)

    home, away = match.sides  # points settle a cut only among four or more, who play in pairs
    return [
        home if ours > theirs or (ours == theirs and random.random() < tie_break()) else away
        for ours, theirs in zip(scores[home], scores[away], strict=True)
    ]


def _in_standings_order(model: Model, points: Mapping[int, int], winners: Sequence[int]) -> Pairing:
    """Those level on record: by points, then wins among those still level, then seat."""
    beat: Counter[tuple[int, int]] = Counter()
    if len(set(points.values())) < len(points):
        beat = head_to_head(model.season.regular_matches)
        for game, won in zip(model.games, winners, strict=True):
            beat.update((won, lost) for lost in game.match.opponents(won))

    def rank(seat: int) -> tuple[int, int, int]:
        among_level = sum(beat[seat, other] for other in points if points[other] == points[seat])
        return -points[seat], -among_level, seat

    return tuple(sorted(points, key=rank))
