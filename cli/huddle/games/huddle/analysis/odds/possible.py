"""Who can still get there, and who can still miss out. No chance is rounded, and nothing is sampled.

A season ends with some managers above a record, some on it and the rest below. Whether the games left can
be shared out to give such an ending is a question of counting alone (Hall's condition), at any length.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from huddle.games.huddle.analysis.odds.exact import first_to_target
from huddle.games.huddle.analysis.odds.model import Model, OpenMatch
from huddle.games.huddle.rules.formats import always_has_final
from huddle.games.huddle.rules.results import Cut, cut_for_final
from huddle.league.roundrobin import Pairing


class Fates(NamedTuple):
    """The goal is the final, or the title where there need be no final. Most seats are in both sets."""

    alive: frozenset[int] = frozenset()  # can still reach it
    unsafe: frozenset[int] = frozenset()  # can still fall short

    def joined(self, other: "Fates") -> "Fates":
        return Fates(self.alive | other.alive, self.unsafe | other.unsafe)


class Possibilities:
    def __init__(self, model: Model) -> None:
        self.model, self.season = model, model.season
        self.seats = frozenset(model.season.names)
        self._fates: dict[tuple[Pairing, Pairing], Fates] = {}

    def given(self, results: Sequence[tuple[OpenMatch, int]]) -> Fates:
        """What is still possible once these games have these winners."""
        if self.season.setup.length.first_to:
            return self._champions(first_to_target(self.model, [(game.match, won) for game, won in results]))
        floor = dict(self.model.floor)
        for _, won in results:
            floor[won] += 2
        played = [game for game, _ in results]
        left = _GamesLeft(floor, [game for game in self.model.games if game not in played])
        fates = Fates()
        for above, level in self._endings():
            if fates == (self.seats, self.seats):
                break
            if records := left.records_in_reach(above, level):
                wider = fates.joined(self._fates_of(above, level))
                if wider != fates and any(left.can_end(above, level, record) for record in records):
                    fates = wider
        return fates

    def _champions(self, can_win: Mapping[int, float]) -> Fates:
        return Fates(frozenset(can_win), self.seats - set(can_win) if len(can_win) == 1 else self.seats)

    def _endings(self) -> Iterator[tuple[Pairing, Pairing]]:
        """Who is above the record that takes the last place, and who is on it; the smallest ties first."""
        seats, places = sorted(self.seats), 2 if always_has_final(len(self.seats)) else 1
        for size in range(places, len(seats) + 1):
            for top in combinations(seats, size):
                for above in (above for few in range(places) for above in combinations(top, few)):
                    yield above, tuple(seat for seat in top if seat not in above)

    def _fates_of(self, above: Pairing, level: Pairing) -> Fates:
        if (above, level) not in self._fates:
            nets = {seat: 2 * (seat in above) + (seat in level) for seat in sorted(self.seats)}
            self._fates[above, level] = self._after(cut_for_final(nets, self.season.rules))
        return self._fates[above, level]

    def _after(self, cut: Cut) -> Fates:
        if not always_has_final(len(self.seats)):
            return self._champions(dict.fromkeys(cut.through, 1.0))
        if cut.level and self.season.rules.final_ties == "points":
            return self._on_points(cut)
        finals = [frozenset(final) for final in self.model.finalists(cut)]
        return Fates(frozenset().union(*finals), self.seats - frozenset.intersection(*finals))

    def _on_points(self, cut: Cut) -> Fates:
        """Only a lead that cannot be caught counts as settled, so this errs towards "still open"."""
        alive, safe = set(cut.through), set(cut.through)
        for seat in cut.level:
            least, most = self._points[seat]
            others = [self._points[other] for other in cut.level if other != seat]
            if sum(their_least > most for their_least, _ in others) < cut.places:
                alive.add(seat)
            if sum(their_most >= least for _, their_most in others) < cut.places:
                safe.add(seat)
        return Fates(frozenset(alive), self.seats - safe)

    @cached_property
    def _points(self) -> dict[int, tuple[int, int]]:
        """The fewest and the most points that each can end with."""
        ends = {}
        for seat in self.seats:
            scores = [self.model.score(g.match, seat) for g in self.model.games if _rolls_in(g, seat)]
            so_far = self.season.record(seat).points_for
            ends[seat] = (so_far + sum(map(min, scores)), so_far + sum(map(max, scores)))
        return ends


def _rolls_in(game: OpenMatch, seat: int) -> bool:
    return seat in game.match.sides and game.match.awaits(seat)


class _GamesLeft:
    """Wins to be shared out, each to one of those who can win its game."""

    def __init__(self, floor: Mapping[int, int], games: Sequence[OpenMatch]) -> None:
        self.floor = floor
        self._games = Counter(frozenset(game.chances) for game in games)
        self._most = {seat: sum(seat in game.chances for game in games) for seat in floor}

    @cached_property
    def _groups(self) -> list[tuple[Pairing, int, int]]:
        """Each group of seats, with the fewest and the most wins that it can have between its members."""
        return [
            (
                group,
                sum(times for sides, times in self._games.items() if sides.issubset(group)),
                sum(times for sides, times in self._games.items() if not sides.isdisjoint(group)),
            )
            for size in range(len(self.floor), 0, -1)
            for group in combinations(self.floor, size)
        ]

    def records_in_reach(self, above: Pairing, level: Pairing) -> range:
        """The wins minus losses that the level ones could share, taking each manager alone."""
        if len({self.floor[seat] % 2 for seat in level}) > 1:
            return range(0)
        lowest = max(net + (seat not in level) for seat, net in self.floor.items() if seat not in above)
        highest = min(self.floor[seat] + 2 * self._most[seat] - (seat in above) for seat in above + level)
        return range(lowest + (lowest - self.floor[level[0]]) % 2, highest + 1, 2)

    def can_end(self, above: Pairing, level: Pairing, record: int) -> bool:
        fewest, most = dict.fromkeys(self.floor, 0), dict(self._most)
        for seat, net in self.floor.items():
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
