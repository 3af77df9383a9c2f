"""The chance of each way that the regular season can end: exact, or sampled where that is too slow.

In the exact count, seasons that reach the same records are merged. A state is one integer with a byte for
each seat's record. Games are taken manager by manager, not week by week, so that a manager who has finished
too low to qualify can be dropped from the state early, which keeps the states few.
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

States = dict[int, float]  # the chance of each packed state

_EVEN = 128  # a seat's byte is this plus its wins minus losses, or 0 once the seat is dropped


def exact_cuts(model: Model) -> dict[Cut, float]:
    """Return the exact chance of each `Cut` (who qualifies), in a season with a fixed number of weeks."""
    seats = list(model.season.names)
    states = {sum((_EVEN + net) << _shift(seat) for seat, net in model.worst_nets.items()): 1.0}
    series: dict[tuple[int, ...], States] = {}  # for each pairing, what all its games left add to a state
    for game in model.games:
        sides = tuple(sorted(game.match.sides))
        wins: States = defaultdict(float)
        for seat, chance in game.chances.items():  # a leaver's win changes no state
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
    """Return the bit position of a seat's byte in a state."""
    return 8 * (seat - 1)


def _combined(states: States, steps: States) -> States:
    """Add every step to every state, multiplying their chances."""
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
    """Return each seat's chance to reach the target of wins first. `given` fixes matchups' winners."""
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
            for state in [state for state in states if (state >> _shift(seat)) & 0xFF == target]:
                titles[seat] += states.pop(state)
    return dict(titles)


_SEED = 1

RankKey = tuple[int, bool, int]  # a manager's sort key: wins minus losses, having made the cut, points
Samples = list[int]  # a value for each sampled season


def sample_size(model: Model) -> int:
    """Return the number of seasons to sample: fewer in a large league, where each takes longer."""
    return 5_000 if model.is_large else 20_000


def sampling_error(model: Model) -> float:
    """Return the widest 95% margin of error of a sampled chance."""
    return float(1.96 * 0.5 / sample_size(model) ** 0.5)


def sampled_cuts(model: Model) -> dict[Cut, float]:
    """Return the share of sampled seasons that end in each cut, in seed order where seeds matter.

    The bracket is still worked out exactly, and so is the roll-off for the places in a small league's final.
    """
    season, random, size = model.season, Random(_SEED), sample_size(model)
    by_points = season.rules.final_ties == "points"
    points = {seat: [season.record(seat).points_for] * size for seat in season.names}
    winners = [
        _sample_scores(model, game, random, points)
        if by_points or model.is_seeded
        else _sample(game.chances, random, size)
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
            rank_keys = {seat: (nets[seat], seat in through, points[seat][nth]) for seat in nets}
            best = seeds(model, rank_keys, won)
            cuts = [Cut(best if model.is_seeded else tuple(sorted(best)))]
        ends[cuts[0]] += 1
    return {cut: times / size for cut, times in ends.items()}


def _sample(chances: Mapping[int, float], random: Random, size: int) -> Samples:
    if len(chances) == 2:  # the same draws as `choices` makes, in two thirds of the time
        (first, chance), (second, _) = chances.items()
        return [first if random.random() < chance else second for _ in range(size)]
    return random.choices(list(chances), list(chances.values()), k=size)


def _rolled_off(model: Model, cut: Cut, random: Random) -> Pairing:
    """Simulate the roll-off for a cut's open places, and return the seats that win them."""
    benches = model.strengths.printed_benches
    rolls = {seat: [sum(random.choices(FACES, k=benches[seat]))] for seat in cut.level}
    while (contest := settle(cut.level, cut.places, rolls)).tied:
        for seat in contest.tied:
            rolls[seat].append(random.choice(FACES))
    return contest.through


def _sample_scores(model: Model, game: OpenMatch, random: Random, points: dict[int, Samples]) -> Samples:
    """Sample a game's scores and add them to `points`. Return the winner in each sample."""
    match, size = game.match, sample_size(model)
    if match.complete:
        return _sample(game.chances, random, size)
    scores = {seat: _sample(model.score(match, seat), random, size) for seat in match.sides}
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


def seeds(model: Model, rank_keys: Mapping[int, RankKey], winners: Sequence[int]) -> Pairing:
    """Return the qualifiers, best first, if the remaining games have these `winners`."""
    pools = [_ranked(model, {seat: rank_keys[seat] for seat in pool}, winners) for pool in model.pools]
    if len(pools) == 1:
        return pools[0][: model.places]
    totals = {}
    for seat in chain(*pools):
        (net, _, points), games = rank_keys[seat], model.games_in_all[seat]
        totals[seat] = Record((games + net) // 2, (games - net) // 2, points)
    keys = seeding(totals, model.season.rules)
    return tuple(sorted(keys, key=lambda seat: (keys[seat], seat)))[: model.places]


def _ranked(model: Model, rank_keys: Mapping[int, RankKey], winners: Sequence[int]) -> Pairing:
    """Order a pool as the standings do: by `rank_keys`, then wins among the tied seats, then seat."""
    beat: Counter[tuple[int, int]] = Counter()
    if len(set(rank_keys.values())) < len(rank_keys):
        beat = head_to_head(model.season.regular_matches)
        for game, won in zip(model.games, winners, strict=True):
            beat.update((won, lost) for lost in game.match.opponents(won))

    def rank(seat: int) -> tuple[RankKey, int, int]:
        tied = (other for other in rank_keys if rank_keys[other] == rank_keys[seat])
        wins_among_tied = sum(beat[seat, other] for other in tied) if beat else 0
        return rank_keys[seat], wins_among_tied, -seat

    return tuple(sorted(rank_keys, key=rank, reverse=True))


def exact_seeds(model: Model) -> dict[Pairing, float]:
    """Return the chance of each seeding when the regular season is over but for its roll-offs."""
    season, chances = model.season, defaultdict[Pairing, float](float)
    cuts = [model.cut({seat: model.worst_nets[seat] for seat in pool}) for pool in model.pools]
    rolled = [model.qualifiers(cut).items() for cut in cuts if season.rules.final_ties != "points"]
    for ways in product(*rolled):
        through = {seat for seats, _ in ways for seat in seats}
        nets = model.worst_nets
        rank_keys = {seat: (nets[seat], seat in through, season.record(seat).points_for) for seat in nets}
        chances[seeds(model, rank_keys, ())] += prod(chance for _, chance in ways)
    return chances
