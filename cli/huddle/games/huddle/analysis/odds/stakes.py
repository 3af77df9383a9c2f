"""What this week can settle for each manager, as the shortest conditions that say so."""

from collections.abc import Mapping, Sequence, Set
from functools import reduce
from itertools import combinations, product
from typing import NamedTuple

from huddle.games.huddle.analysis.odds.model import Model, OpenMatch
from huddle.games.huddle.analysis.odds.possible import Fates, Possibilities
from huddle.league.roundrobin import Pairing

Condition = Pairing  # these seats all win this week; with none in it, it already holds


class Stake(NamedTuple):
    """Any one of the conditions is enough."""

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
    season, possible = model.season, Possibilities(model)
    games = [game for game in model.games if game.match.week == season.week]
    fates = {
        winners: possible.given(list(zip(games, winners, strict=True)))
        for winners in product(*(sorted(game.chances) for game in games))
    }
    whatever = reduce(Fates.joined, fates.values())
    return {seat: OUT if seat not in whatever.alive else _stake(seat, games, fates) for seat in season.names}


def _stake(seat: int, games: Sequence[OpenMatch], fates: Mapping[Pairing, Fates]) -> Stake:
    safe = {winners for winners, fate in fates.items() if seat not in fate.unsafe}
    lost = {winners for winners, fate in fates.items() if seat not in fate.alive}
    own = {side for game in games if seat in game.match.sides for side in game.match.sides}
    clinches, is_out = (_conditions(weeks, fates.keys(), own) for weeks in (safe, lost))
    return Stake(clinches, is_out, len(safe | lost) < len(fates))


def _conditions(wanted: Set[Pairing], weeks: Set[Pairing], own: Set[int]) -> tuple[Condition, ...]:
    """Every least set of winners that brings about one of the `wanted` weeks, one's own game first."""
    parts = {part for week in wanted for size in range(len(week) + 1) for part in combinations(week, size)}
    enough = [set(part) for part in parts if all(week in wanted for week in weeks if set(part) <= set(week))]
    least = [part for part in enough if not any(other < part for other in enough)]
    ordered = [tuple(sorted(part, key=lambda seat: (seat not in own, seat))) for part in least]
    return tuple(sorted(ordered, key=lambda part: (len(part), own.isdisjoint(part), part)))
