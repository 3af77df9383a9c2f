"""Works out who can still qualify or miss out, and which results this week would settle that.

A season ends with some managers above a record, some on it and the rest below. Whether the games left can
be shared out to give such an ending is a question of counting alone (Hall's condition), at any length.
That takes too long in a large league, and does not hold across pools.
In those cases, a single pool with few games left tries every outcome. Otherwise a place counts as settled
only if each manager's best and worst possible records show it. A "net" is wins minus losses.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from functools import cache, cached_property, lru_cache, reduce
from itertools import combinations, product
from typing import NamedTuple

from huddle.games.huddle.odds.endings import exact_seeds, first_to_target
from huddle.games.huddle.odds.model import Model, OpenMatch
from huddle.games.huddle.rules.season import Cut
from huddle.league.stage import Pairing

_PLAYED_OUT = 12  # the most games left, this week's included, for which every outcome is tried


class Prospects(NamedTuple):
    """The seats that can reach or miss the goal: the bracket, or the title in a league without one."""

    alive: frozenset[int] = frozenset()  # seats that can still reach the goal
    unsafe: frozenset[int] = frozenset()  # seats that can still miss it

    def joined(self, other: "Prospects") -> "Prospects":
        return Prospects(self.alive | other.alive, self.unsafe | other.unsafe)


class _Possibilities:
    """Works out the prospects, by whichever method suits the league."""

    def __init__(self, model: Model) -> None:
        self.model, self.season = model, model.season
        self.seats = frozenset(model.worst_nets)
        self._prospects_of = cache(self._ending)

    def given(self, results: Sequence[tuple[OpenMatch, int]]) -> Prospects:
        """Return the prospects after the games in `results` end with the winners given there."""
        if self.season.setup.length.first_to:
            return self._champions(first_to_target(self.model, [(game.match, won) for game, won in results]))
        worst_nets = dict(self.model.worst_nets)
        for _, won in results:
            if won in worst_nets:
                worst_nets[won] += 2
        played = [game for game, _ in results]
        games = [game for game in self.model.games if game not in played]
        if len(self.model.pools) > 1 and not self.model.games:
            return self._from_qualifiers(exact_seeds(self.model))
        if is_rough(self.model):
            return self._on_bounds(worst_nets, games)
        if _by_counting(self.model):
            return self._counted(worst_nets, games)
        return self._played_out(worst_nets, games)

    def _counted(self, worst_nets: Mapping[int, int], games: Sequence[OpenMatch]) -> Prospects:
        """Join the prospects of every ending that the games left can give."""
        left = _games_left(tuple(worst_nets.items()), tuple(frozenset(game.chances) for game in games))
        prospects = Prospects()
        for above, level in _endings(self.seats, self.model.places):
            if prospects.alive.issuperset(above + level) and prospects.unsafe.union(above) == self.seats:
                continue  # this ending can show nothing new
            if records := left.records_in_reach(above, level):
                wider = prospects.joined(self._prospects_of(above, level))
                if wider != prospects and any(left.can_end(above, level, record) for record in records):
                    prospects = wider
                if prospects == (self.seats, self.seats):
                    break
        return prospects

    def _played_out(self, worst_nets: Mapping[int, int], games: Sequence[OpenMatch]) -> Prospects:
        """Join the prospects of every combination of winners in the games left."""
        cuts = {
            self.model.cut({seat: net + 2 * winners.count(seat) for seat, net in worst_nets.items()})
            for winners in product(*(game.chances for game in games))
        }
        return reduce(Prospects.joined, map(self._from_cut, cuts))

    def _on_bounds(self, worst: Mapping[int, int], games: Sequence[OpenMatch]) -> Prospects:
        """Judge each manager by best and worst possible record alone. This errs towards "still open"."""
        best = {seat: net + 2 * sum(seat in game.chances for game in games) for seat, net in worst.items()}
        pools, places = self.model.pools, self.model.places
        # `through[rank]` counts the seats of that pool rank or better, in all pools.
        through = [sum(min(len(pool), rank) for pool in pools) for rank in range(places + 1)]
        # The last rank in a pool that may qualify, and the last that must.
        may = next(rank for rank, many in enumerate(through) if many >= places)
        must = may if through[may] == places else may - 1
        alive, unsafe = set[int](), set[int]()
        for pool in pools:
            alive.update(seat for seat in pool if sum(worst[each] > best[seat] for each in pool) < may)
            unsafe.update(seat for seat in pool if sum(best[each] >= worst[seat] for each in pool) > must)
        return Prospects(frozenset(alive), frozenset(unsafe))

    def _champions(self, can_win: Mapping[int, float]) -> Prospects:
        return Prospects(frozenset(can_win), self.seats - set(can_win) if len(can_win) == 1 else self.seats)

    def _ending(self, above: Pairing, level: Pairing) -> Prospects:
        """Return the prospects if the season ends with these seats `above` the cut and `level` on it."""
        nets = dict.fromkeys(sorted(self.seats), 0) | dict.fromkeys(level, 1) | dict.fromkeys(above, 2)
        return self._from_cut(self.model.cut(nets))

    def _from_cut(self, cut: Cut) -> Prospects:
        if self.model.places == 1:
            return self._champions(dict.fromkeys(cut.through, 1.0))
        if cut.level and self.season.rules.final_ties == "points":
            return self._on_points(cut)
        if self.model.is_large and self.model.games:
            return Prospects(frozenset(cut.through + cut.level), self.seats.difference(cut.through))
        return self._from_qualifiers(self.model.qualifiers(cut))

    def _from_qualifiers(self, qualifiers: Collection[Pairing]) -> Prospects:
        """Return the prospects, given every set of seats that could qualify."""
        return Prospects(frozenset().union(*qualifiers), self.seats - self.seats.intersection(*qualifiers))

    def _on_points(self, cut: Cut) -> Prospects:
        """Return the prospects in a tie decided on points. Only an uncatchable lead is settled."""
        alive, safe = set(cut.through), set(cut.through)
        for seat in cut.level:
            least, most = self._points[seat]
            others = [self._points[other] for other in cut.level if other != seat]
            if sum(their_least > most for their_least, _ in others) < cut.places:
                alive.add(seat)
            if sum(their_most >= least for _, their_most in others) < cut.places:
                safe.add(seat)
        return Prospects(frozenset(alive), self.seats - safe)

    @cached_property
    def _points(self) -> dict[int, tuple[int, int]]:
        """The fewest and the most points that each seat can end with."""
        ends = {}
        for seat in self.seats:
            to_roll = (match for match, _ in self.model.games if seat in match.sides and match.awaits(seat))
            scores = [self.model.score(match, seat) for match in to_roll]
            so_far = self.season.record(seat).points_for
            ends[seat] = (so_far + sum(map(min, scores)), so_far + sum(map(max, scores)))
        return ends


@cache
def _endings(seats: frozenset[int], places: int) -> list[tuple[Pairing, Pairing]]:
    """List every (seats above the last qualifying record, seats on it), the smallest ties first."""
    endings = []
    for size in range(places, len(seats) + 1):
        for top in combinations(sorted(seats), size):
            for above in (above for few in range(places) for above in combinations(top, few)):
                endings.append((above, tuple(seat for seat in top if seat not in above)))
    return endings


def _by_counting(model: Model) -> bool:
    """Whether Hall's condition applies: in one small pool, where no leaver can still win a game."""
    is_small = not model.is_large and len(model.pools) == 1
    return is_small and all(seat in model.worst_nets for game in model.games for seat in game.chances)


def is_rough(model: Model) -> bool:
    """Whether only best and worst records are used, so that a clinch or an exit may be noticed late."""
    return len(model.pools) > 1 or (not _by_counting(model) and len(model.games) > _PLAYED_OUT)


class _GamesLeft:
    """The remaining games, for testing whether their wins can be shared out to give some ending."""

    def __init__(self, worst_nets: Iterable[tuple[int, int]], games: Sequence[frozenset[int]]) -> None:
        """Each of the `games` is given as the seats that can win it."""
        self.worst_nets, self._games = dict(worst_nets), Counter(games)
        self._most = {seat: sum(seat in game for game in games) for seat in self.worst_nets}
        self._best_nets = {seat: net + 2 * self._most[seat] for seat, net in self.worst_nets.items()}
        self.records_in_reach, self.can_end = cache(self._records_in_reach), cache(self._can_end)

    @cached_property
    def _groups(self) -> list[tuple[Pairing, int, int]]:
        """Each group of seats, with the fewest and the most wins that it can have between its members."""
        groups = []
        for size in range(len(self.worst_nets), 0, -1):
            for group in combinations(self.worst_nets, size):
                fewest = sum(times for sides, times in self._games.items() if sides.issubset(group))
                most = sum(times for sides, times in self._games.items() if not sides.isdisjoint(group))
                groups.append((group, fewest, most))
        return groups

    def _records_in_reach(self, above: Pairing, level: Pairing) -> range:
        """Return the nets that the `level` seats could all end on, judging each seat alone."""
        if len({self.worst_nets[seat] % 2 for seat in level}) > 1:
            return range(0)
        worst, best = self.worst_nets, self._best_nets
        lowest = max(net if seat in level else net + 1 for seat, net in worst.items() if seat not in above)
        highest = min(best[seat] - 1 if seat in above else best[seat] for seat in above + level)
        return range(lowest + (lowest - self.worst_nets[level[0]]) % 2, highest + 1, 2)

    def _can_end(self, above: Pairing, level: Pairing, record: int) -> bool:
        """Whether the `above` seats can end above `record`, the `level` ones on it, and the rest below."""
        fewest, most = dict.fromkeys(self.worst_nets, 0), dict(self._most)
        for seat, net in self.worst_nets.items():
            if seat in above:
                fewest[seat] = max(0, (record - net) // 2 + 1)
            elif seat in level:
                fewest[seat] = most[seat] = (record - net) // 2
            else:
                most[seat] = min(most[seat], (record - net - 1) // 2)
        return all(
            sum(map(most.__getitem__, group)) >= must and sum(map(fewest.__getitem__, group)) <= may
            for group, must, may in self._groups
        )


_games_left = lru_cache(maxsize=32)(_GamesLeft)  # a forecast asks twice: with today's rosters, and with any


Condition = Pairing  # seats that must all win this week; an empty condition is already met


class Stake(NamedTuple):
    """The results this week that put a manager in or out. Any one condition is enough."""

    clinches: tuple[Condition, ...] = ()
    is_out: tuple[Condition, ...] = ()
    stays_open: bool = True  # some results of the week settle neither

    @property
    def clinched(self) -> bool:
        return () in self.clinches

    @property
    def out(self) -> bool:
        return () in self.is_out


CLINCHED, OUT = Stake(clinches=((),), stays_open=False), Stake(is_out=((),), stays_open=False)


def stakes(model: Model) -> dict[int, Stake]:
    """Work out each seat's stake from the prospects after each way that this week's games can end."""
    season, possible = model.season, _Possibilities(model)
    games = [game for game in model.games if game.match.week == season.week]
    prospects = {
        winners: possible.given(list(zip(games, winners, strict=True)))
        for winners in product(*(sorted(game.chances) for game in games))
    }
    overall = reduce(Prospects.joined, prospects.values())
    return {
        seat: OUT if seat not in overall.alive else _stake(seat, games, prospects) for seat in season.names
    }


def _stake(seat: int, games: Sequence[OpenMatch], prospects: Mapping[Pairing, Prospects]) -> Stake:
    safe = {winners for winners, each in prospects.items() if seat not in each.unsafe}
    lost = {winners for winners, each in prospects.items() if seat not in each.alive}
    own = {side for game in games if seat in game.match.sides for side in game.match.sides}
    clinches, is_out = (_conditions(wanted, prospects.keys(), own) for wanted in (safe, lost))
    return Stake(clinches, is_out, len(safe | lost) < len(prospects))


def _conditions(wanted: Set[Pairing], outcomes: Set[Pairing], own: Set[int]) -> tuple[Condition, ...]:
    """List each minimal set of winners that ensures a `wanted` outcome, the seats in `own` first."""
    if wanted == outcomes:
        return ((),)
    parts = {part for won in wanted for size in range(len(won) + 1) for part in combinations(won, size)}
    enough = [set(part) for part in parts if all(won in wanted for won in outcomes if set(part) <= set(won))]
    least = [part for part in enough if not any(other < part for other in enough)]
    ordered = [tuple(sorted(part, key=lambda seat: (seat not in own, seat))) for part in least]
    return tuple(sorted(ordered, key=lambda part: (len(part), own.isdisjoint(part), part)))
