"""How the regular season can end: every way with its exact chance, or a seeded sample where that is too slow.

In the exact count, seasons that reach the same records are merged. A state is one integer with a byte for
each seat's record. Games are taken manager by manager, not week by week, so that a manager who has finished
too low to matter can be forgotten early: that is what keeps the states few.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, product
from math import prod
from operator import add
from random import Random

from huddle.games.huddle.odds.model import FACES, Model, OpenMatch
from huddle.games.huddle.rules.season import Cut
from huddle.league.matches import Match, settle
from huddle.league.stage import DRAFT, Pairing, Stage
from huddle.league.standings import Record, head_to_head, seeding

States = dict[int, float]

_EVEN = 128  # the byte of as many wins as losses; 0 is a manager who is forgotten


def exact_cuts(model: Model) -> dict[Cut, float]:
    """The chance of each cut for the final, in a season of so many weeks."""
    seats = list(model.season.names)
    states = {sum((_EVEN + net) << _shift(seat) for seat, net in model.worst_nets.items()): 1.0}
    series: dict[tuple[int, ...], States] = {}
    for game in model.games:
        sides = tuple(sorted(game.match.sides))
        wins: States = defaultdict(float)
        for seat, chance in game.chances.items():  # leavers are forgotten from the start
            wins[2 << _shift(seat) if seat in model.worst_nets else 0] += chance
        series[sides] = _combined(series.get(sides, {0: 1.0}), wins)
    for seat in seats[:-1]:
        for sides, wins in series.items():
            if sides[0] == seat:
                states = _combined(states, wins)
        finished = len(seats) if seat == seats[-2] else seat  # the last seat has nobody else to play
        states = _pruned(states, finished, model.places)
    chances: dict[Cut, float] = defaultdict(float)
    for state, chance in states.items():
        nets = state.to_bytes(len(seats), "little")
        chances[model.cut({seat: nets[seat - 1] for seat in model.worst_nets})] += chance
    return chances


def _shift(seat: int) -> int:
    return 8 * (seat - 1)


def _combined(states: States, steps: States) -> States:
    merged: States = {}
    so_far = merged.get
    for step, weight in steps.items():
        for state, chance in states.items():
            state += step
            merged[state] = so_far(state, 0.0) + chance * weight
    return merged


def _pruned(states: States, finished: int, places: int) -> States:
    """Merge states by dropping the record of each finished seat that is out of the top `places`."""
    if finished <= places:
        return states
    mask = (1 << 8 * finished) - 1
    surplus = {}
    for part in {state & mask for state in states}:
        nets = part.to_bytes(finished, "little")
        last_in = sorted(nets)[-places]
        surplus[part] = int.from_bytes([net if net < last_in else 0 for net in nets], "little")
    merged: States = defaultdict(float)
    for state, chance in states.items():
        merged[state - surplus[state & mask]] += chance
    return merged


def first_to_target(model: Model, given: Iterable[tuple[Match, int]] = ()) -> dict[int, float]:
    """Who reaches the target first, in a season of so many wins. `given` are matchups with their winners."""
    season, settled = model.season, {match.week: seat for match, seat in given}
    everyone, target = tuple(season.eligible), season.setup.length.first_to
    titles: dict[int, float] = defaultdict(float)
    states, week = {0: 1.0}, DRAFT
    while states:
        week = Stage(week + 1)
        (match,) = season.matches_in(week) or [Match(week=week, sides=everyone)]
        chances: Mapping[int, float] = {settled[week]: 1.0} if week in settled else model.chances(match)
        states = _combined(states, {1 << _shift(seat): p for seat, p in chances.items()} or {0: 1.0})
        for seat in chances:
            for state in [state for state in states if state >> _shift(seat) & 255 == target]:
                titles[seat] += states.pop(state)
    return dict(titles)


_SEED = 1

Marks = tuple[int, bool, int]  # what ranks a manager: the record, being through the cut, and points
Samples = list[int]  # a value for each sampled season


def sample_size(model: Model) -> int:
    """How many are sampled: fewer where each takes longer."""
    return 5_000 if model.is_large else 20_000


def sampling_error(model: Model) -> float:
    """19 times in 20 a chance is off by less than this; most by much less."""
    return float(1.96 * 0.5 / sample_size(model) ** 0.5)


def sampled_cuts(model: Model) -> dict[Cut, float]:
    """The share of seasons that end in each cut. Where seeds matter, those through come in their order.

    The bracket is still worked out exactly, and so is the roll-off for the places in a small league's final.
    """
    season, random, size = model.season, Random(_SEED), sample_size(model)
    by_points = season.rules.final_ties == "points"
    points = {seat: [season.record(seat).points_for] * size for seat in season.names}
    winners = [
        _scored(model, game, random, points)
        if by_points or model.is_seeded
        else _drawn(game.chances, random, size)
        for game in model.games
    ]
    ends: Counter[Cut] = Counter()
    for nth, won in enumerate(zip(*winners, strict=True)):
        tally = bytes(won)
        nets = {seat: worst_nets + 2 * tally.count(seat) for seat, worst_nets in model.worst_nets.items()}
        cuts = [model.cut({seat: nets[seat] for seat in pool}) for pool in model.pools]
        if not by_points and (model.is_seeded or model.is_large):
            cuts = [Cut(cut.through + _rolled_off(model, cut, random)) for cut in cuts]
        if model.is_seeded or (by_points and cuts[0].level):
            through = {seat for cut in cuts for seat in cut.through}
            marks = {seat: (nets[seat], seat in through, points[seat][nth]) for seat in nets}
            best = seeds(model, marks, won)
            cuts = [Cut(best if model.is_seeded else tuple(sorted(best)))]
        ends[cuts[0]] += 1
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
    match, size = game.match, sample_size(model)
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


def seeds(model: Model, marks: Mapping[int, Marks], winners: Sequence[int]) -> Pairing:
    """Who qualifies, best first, where the games that are left have these winners."""
    pools = [_ranked(model, {seat: marks[seat] for seat in pool}, winners) for pool in model.pools]
    if len(pools) == 1:
        return pools[0][: model.places]
    totals = {}
    for seat in chain(*pools):
        (net, _, points), games = marks[seat], model.games_in_all[seat]
        totals[seat] = Record((games + net) // 2, (games - net) // 2, points)
    keys = seeding(totals, model.season.rules)
    return tuple(sorted(keys, key=lambda seat: (keys[seat], seat)))[: model.places]


def _ranked(model: Model, marks: Mapping[int, Marks], winners: Sequence[int]) -> Pairing:
    """A pool in the order of the standings: by the marks, then wins among those still level, then seat."""
    beat: Counter[tuple[int, int]] = Counter()
    if len(set(marks.values())) < len(marks):
        beat = head_to_head(model.season.regular_matches)
        for game, won in zip(model.games, winners, strict=True):
            beat.update((won, lost) for lost in game.match.opponents(won))

    def rank(seat: int) -> tuple[Marks, int, int]:
        among_level = sum(beat[seat, other] for other in marks if marks[other] == marks[seat]) if beat else 0
        return marks[seat], among_level, -seat

    return tuple(sorted(marks, key=rank, reverse=True))


def exact_seeds(model: Model) -> dict[Pairing, float]:
    """The chance of each seeding once the regular season is played, and only roll-offs can be left."""
    season, chances = model.season, defaultdict[Pairing, float](float)
    cuts = [model.cut({seat: model.worst_nets[seat] for seat in pool}) for pool in model.pools]
    rolled = [model.qualifiers(cut).items() for cut in cuts if season.rules.final_ties != "points"]
    for ways in product(*rolled):
        through = {seat for seats, _ in ways for seat in seats}
        marks = {s: (net, s in through, season.record(s).points_for) for s, net in model.worst_nets.items()}
        chances[seeds(model, marks, ())] += prod(chance for _, chance in ways)
    return chances
