"""Breaking a tie by rolling, round after round, until the places are filled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Contest(NamedTuple):
    places: int
    rolls: dict[int, tuple[int, ...]]  # everyone in it, with the rolls that count
    through: tuple[int, ...]  # who has a place so far
    tied: tuple[int, ...]  # who has to roll again; nobody, once it is settled
    stage: int  # the rounds finished: the first is the benches, the rest are single dice

    @property
    def waiting(self) -> list[int]:
        """Whose roll the present round still lacks."""
        return [seat for seat in self.tied if len(self.rolls[seat]) == self.stage]


def settle(level: Sequence[int], places: int, rolls: Mapping[int, Sequence[int]]) -> Contest:
    """The best rolls take the places. Those still level across the cut, and only they, roll again."""
    through: list[int] = []
    counted = {seat: tuple(rolls.get(seat, ())) for seat in level}
    tied, stage = list(level), 0
    while tied and all(len(counted[seat]) > stage for seat in tied):
        rolled = {seat: counted[seat][stage] for seat in tied}
        cut = sorted(rolled.values(), reverse=True)[places - len(through) - 1]
        through += [seat for seat in tied if rolled[seat] > cut]
        tied = [seat for seat in tied if rolled[seat] == cut]
        if len(through) + len(tied) == places:
            through, tied = through + tied, []
        stage += 1
        counted.update({seat: counted[seat][:stage] for seat in rolled if seat not in tied})
    return Contest(places, counted, tuple(through), tuple(tied), stage)
