"""The chances of a contest for places, settled as `league.rolloff.settle` settles one.

Nothing here subtracts, so a chance is 0 exactly where the outcome is impossible.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, combinations
from operator import mul

from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.league.chance import Spread, sums
from huddle.league.roundrobin import Pairing

FACES = tuple(range(1, DIE_FACES + 1))
DIE_MEAN = sum(FACES) / DIE_FACES


def rolling(dice: int) -> Spread:
    return sums(FACES, dice)


def takers(rounds: Mapping[int, Sequence[Spread]], places: int) -> dict[Pairing, float]:
    """The chance that each set of seats takes the places.

    `rounds` has what each seat rolls in its first rounds; after those it rolls single dice.
    """
    if not any(rounds.values()):
        sets = list(combinations(sorted(rounds), places))
        return dict.fromkeys(sets, 1 / len(sets))
    chances: dict[Pairing, float] = defaultdict(float)
    first = {seat: spreads[0] if spreads else rolling(1) for seat, spreads in sorted(rounds.items())}
    for above, level, chance in _cuts(first, places):
        left = places - len(above)
        later = takers({seat: rounds[seat][1:] for seat in level}, left) if len(level) > left else {level: 1}
        for seats, then in later.items():
            chances[tuple(sorted(above + seats))] += chance * then
    return dict(chances)


def winner(rounds: Mapping[int, Sequence[Spread]]) -> dict[int, float]:
    """The chance of each seat that can win."""
    return {seat: chance for (seat,), chance in takers(rounds, 1).items()}


def _cuts(spreads: Mapping[int, Spread], places: int) -> Iterator[tuple[Pairing, Pairing, float]]:
    """Each way that one round can fall: who is above the roll that takes the last place, and who is on it."""
    totals = sorted({total for spread in spreads.values() for total in spread})
    ways: list[tuple[Pairing, Pairing, list[float]]] = [((), (), [1.0] * len(totals))]
    for seat, spread in spreads.items():
        on = [spread.get(total, 0.0) for total in totals]
        under = [0.0, *accumulate(on[:-1])]
        over = [0.0, *accumulate(on[:0:-1])][::-1]
        ways = [
            (above, level, list(map(mul, by_total, factor)))
            for was_above, was_level, by_total in ways
            for above, level, factor in (
                ((*was_above, seat), was_level, over),
                (was_above, (*was_level, seat), on),
                (was_above, was_level, under),
            )
            if len(above) < places
        ]
    for above, level, by_total in ways:
        if len(above) + len(level) >= places and (chance := sum(by_total)):
            yield above, level, chance
