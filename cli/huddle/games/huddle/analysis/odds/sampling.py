"""The regular season played out many times from one seed, where counting every way would take too long.

The last games are still worked out exactly, and so is the roll-off for the places in a small league's final.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from operator import add
from random import Random

from huddle.games.huddle.analysis.odds.model import FACES, Model, OpenMatch
from huddle.games.huddle.rules.results import Cut
from huddle.league.matches import settle
from huddle.league.stage import Pairing
from huddle.league.standings import head_to_head

_SEED = 1

Samples = list[int]  # a value for each sampled season


def seasons(model: Model) -> int:
    """How many are sampled: fewer where each takes longer."""
    return 5_000 if model.is_large else 20_000


def error(model: Model) -> float:
    """19 times in 20 a chance is off by less than this; most by much less."""
    return float(1.96 * 0.5 / seasons(model) ** 0.5)


def cuts(model: Model) -> dict[Cut, float]:
    """The share of seasons that end in each cut. Those through to semifinals come in their seeding."""
    season, random, size = model.season, Random(_SEED), seasons(model)
    by_points, seeded = season.rules.final_ties == "points", season.has_semifinals
    points = {seat: [season.record(seat).points_for] * size for seat in season.names}
    winners = [
        _scored(model, game, random, points) if by_points or seeded else _drawn(game.chances, random, size)
        for game in model.games
    ]
    ends: Counter[Cut] = Counter()
    for nth, won in enumerate(zip(*winners, strict=True)):
        tally = bytes(won)
        nets = {seat: floor + 2 * tally.count(seat) for seat, floor in model.floor.items()}
        cut = model.cut(nets)
        if cut.level and not by_points and (seeded or model.is_large):
            cut = Cut(cut.through + _rolled_off(model, cut, random))
        if seeded or (by_points and cut.level):
            marks = {seat: (nets[seat], points[seat][nth]) for seat in cut.through + cut.level}
            best = in_standings_order(model, marks, won)[: len(cut.through) + cut.places]
            cut = Cut(best if seeded else tuple(sorted(best)))
        ends[cut] += 1
    return {cut: times / size for cut, times in ends.items()}


def _drawn(chances: Mapping[int, float], random: Random, size: int) -> Samples:
    return random.choices(list(chances), list(chances.values()), k=size)


def _rolled_off(model: Model, cut: Cut, random: Random) -> Pairing:
    benches = model.strengths.printed_benches
    rolls = {seat: [sum(random.choices(FACES, k=benches[seat]))] for seat in cut.level}
    while (contest := settle(cut.level, cut.places, rolls)).tied:
        for seat in contest.tied:
            rolls[seat].append(random.choice(FACES))
    return contest.through


def _scored(model: Model, game: OpenMatch, random: Random, points: dict[int, Samples]) -> Samples:
    """The winners of a game whose scores are rolled too, and added to `points`."""
    match, size = game.match, seasons(model)
    if match.complete:
        return _drawn(game.chances, random, size)
    scores = {seat: _drawn(model.score(match, seat), random, size) for seat in match.sides}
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


def in_standings_order(model: Model, marks: Mapping[int, tuple[int, int]], winners: Sequence[int]) -> Pairing:
    """By each one's record and points, then wins among those still level, then seat."""
    beat: Counter[tuple[int, int]] = Counter()
    if len(set(marks.values())) < len(marks):
        beat = head_to_head(model.season.regular_matches)
        for game, won in zip(model.games, winners, strict=True):
            beat.update((won, lost) for lost in game.match.opponents(won))

    def rank(seat: int) -> tuple[tuple[int, int], int, int]:
        among_level = sum(beat[seat, other] for other in marks if marks[other] == marks[seat]) if beat else 0
        return marks[seat], among_level, -seat

    return tuple(sorted(marks, key=rank, reverse=True))
