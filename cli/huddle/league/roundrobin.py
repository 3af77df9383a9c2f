"""Who meets whom: the Berger tables, rearranged where a table paired differently."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

Pairing = tuple[int, ...]  # the sides that meet, by seat number from 1
Round = tuple[Pairing, ...]  # a week's matchups, byes left out

_SEARCH_STEPS = 20_000


def cycle_length(sides: int) -> int:
    """The weeks in which all meet once."""
    return sides - 1 + sides % 2


def byes(matchups: Round, sides: int) -> list[int]:
    return [seat for seat in range(1, sides + 1) if not any(seat in box for box in matchups)]


def round_robin(sides: int, weeks: int, fixed: Mapping[int, Sequence[Pairing]] | None = None) -> list[Round]:
    """Every week's matchups, keeping those `fixed` for a week. A box of one fixes a bye.

    The rest is arranged so that all meet equally often, or else as evenly as a short search finds.
    """
    seats = sides + sides % 2
    bye = (seats,) * (sides % 2)
    pins = {
        week: tuple(pair for box in boxes if len(pair := box + bye * (len(box) == 1)) == 2)
        for week, boxes in (fixed or {}).items()
        if week <= weeks
    }
    rounds = [_berger_with_bye(seats, week) for week in range(1, weeks + 1)]
    if not all(_holds(rounds[week - 1], boxes) for week, boxes in pins.items()):
        rounds = _ScheduleSearch(seats, weeks, pins).run()
    return [_without_bye(pairs, sides) for pairs in rounds]


def _berger_with_bye(seats: int, week: int) -> Round:
    """A week of the Berger table. With an odd number, whoever meets the missing last seat has the bye."""
    turning = seats - 1
    number = (week - 1) % turning
    top = number * (seats // 2) % turning
    first = (seats, top + 1) if number % 2 else (top + 1, seats)
    return (first, *(((top + k) % turning + 1, (top - k) % turning + 1) for k in range(1, seats // 2)))


def _without_bye(pairs: Round, sides: int) -> Round:
    return tuple(pair for pair in pairs if max(pair) <= sides)


def _holds(pairs: Round, wanted: Sequence[Pairing]) -> bool:
    return {_key(box) for box in wanted} <= {_key(pair) for pair in pairs}


def _key(pair: Pairing) -> Pairing:
    return tuple(sorted(pair))


class _ScheduleSearch:
    """Backtracking over the open weeks. The pairs that have met least go first, then Berger's own."""

    def __init__(self, seats: int, weeks: int, pins: Mapping[int, Round]) -> None:
        self.seats, self.weeks, self.pins = seats, weeks, pins
        self.met = Counter(_key(pair) for pairs in pins.values() for pair in pairs)
        self.least, extra = divmod(weeks, seats - 1)
        self.most = self.least + bool(extra)
        self.steps = _SEARCH_STEPS

    def run(self) -> list[Round]:
        if max(self.met.values()) <= self.most and (even := self._arrange(1)) is not None:
            return even
        self.most, self.steps = self.weeks, _SEARCH_STEPS * self.weeks
        rounds = []
        for week in range(1, self.weeks + 1):
            added = next(self._choices(week))
            self.met.update(map(_key, added))
            rounds.append(self.pins.get(week, ()) + added)
        return rounds

    def _arrange(self, week: int) -> list[Round] | None:
        if not self._can_even_out(week):
            return None
        if week > self.weeks:
            return []
        for added in self._choices(week):
            self.met.update(map(_key, added))
            rest = self._arrange(week + 1)
            self.met.subtract(map(_key, added))
            if rest is not None:
                return [self.pins.get(week, ()) + added, *rest]
        return None

    def _can_even_out(self, week: int) -> bool:
        """Whether the open weeks leave each seat room for the meetings that it still owes."""
        owed: Counter[int] = Counter()
        for pair in combinations(range(1, self.seats + 1), 2):
            for seat in pair:
                owed[seat] += max(0, self.least - self.met[pair])
        owed.update(s for later, pairs in self.pins.items() if later >= week for p in pairs for s in p)
        return max(owed.values()) <= self.weeks - week + 1

    def _choices(self, week: int) -> Iterator[Round]:
        taken = {seat for pair in self.pins.get(week, ()) for seat in pair}
        usual: dict[Pairing, int] = {}
        for ahead in range(self.seats - 1):
            usual.update((_key(pair), ahead) for pair in _berger_with_bye(self.seats, week + ahead))
        return self._pairings([seat for seat in range(1, self.seats + 1) if seat not in taken], usual)

    def _pairings(self, free: list[int], usual: Mapping[Pairing, int]) -> Iterator[Round]:
        if not free:
            yield ()
            return
        first, *others = free
        for other in sorted(others, key=lambda seat: (self.met[first, seat], usual[first, seat])):
            self.steps -= 1
            if self.steps < 0 or self.met[first, other] >= self.most:
                return
            for rest in self._pairings([seat for seat in others if seat != other], usual):
                yield ((first, other), *rest)
