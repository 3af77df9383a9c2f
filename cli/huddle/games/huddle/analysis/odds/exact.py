"""Every way that the regular season can end, with its exact chance.

Seasons that reach the same records are merged. A state is one integer with a byte for each seat's record.
Games are taken manager by manager, not week by week, so that a manager who has finished too low to matter
can be forgotten early: that is what keeps the states few.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from huddle.games.huddle.analysis.odds.model import Model, OpenMatch
from huddle.games.huddle.rules.results import Cut
from huddle.league.matches import Match
from huddle.league.stage import DRAFT, Stage

States = dict[int, float]

_EVEN = 128  # the byte of as many wins as losses; 0 is a manager who is forgotten


def cuts(model: Model) -> dict[Cut, float]:
    """The chance of each cut for the final, in a season of so many weeks."""
    seats = list(model.season.names)
    states = {sum((_EVEN + net) << _shift(seat) for seat, net in model.floor.items()): 1.0}
    series: dict[tuple[int, ...], States] = {}
    for game in model.games:
        sides = tuple(sorted(game.match.sides))
        series[sides] = _combined(series.get(sides, {0: 1.0}), _wins(model, game))
    for seat in seats[:-1]:
        for sides, wins in series.items():
            if sides[0] == seat:
                states = _combined(states, wins)
        finished = len(seats) if seat == seats[-2] else seat  # the last seat has nobody else to play
        states = _pruned(states, finished, model.places)
    chances: dict[Cut, float] = defaultdict(float)
    for state, chance in states.items():
        nets = state.to_bytes(len(seats), "little")
        chances[model.cut({seat: nets[seat - 1] for seat in model.floor})] += chance
    return chances


def _shift(seat: int) -> int:
    return 8 * (seat - 1)


def _wins(model: Model, game: OpenMatch) -> States:
    """Leavers are forgotten from the start, so their wins add nothing."""
    wins = {2 << _shift(seat): chance for seat, chance in game.chances.items() if seat in model.floor}
    leavers = sum(chance for seat, chance in game.chances.items() if seat not in model.floor)
    return wins | {0: leavers} if leavers else wins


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
