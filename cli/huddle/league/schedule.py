"""The regular season's pairings: round robins, rearranged around recorded pairings and newcomers."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations

from huddle.league.entries import Cancel, Entry, Forfeit, InGame, Result, Setup, Weekly, owners
from huddle.league.houserules import LeagueRules
from huddle.league.matches import Match, Scorebook
from huddle.league.members import Members, by_pool
from huddle.league.stage import AFTERWARDS, DRAFT, Length, Pairing, Round, Stage, by_week, regular_weeks

Fixed = Mapping[Stage, Sequence[Pairing]]  # by week, the pairings that were played or entered

_SEARCH_STEPS = 20_000
_MOST_SEARCHED = 16  # with more seats the search can fail, so swapping whole weeks is tried first


def cycle_length(sides: int) -> int:
    """Return the number of weeks in which every side meets every other once."""
    return sides if sides % 2 else sides - 1


def round_robin(sides: int, weeks: int, fixed: Mapping[int, Sequence[Pairing]] | None = None) -> list[Round]:
    """Return every week's matchups, keeping the ones `fixed` for a week. A box of one seat fixes a bye.

    The rest is arranged so that all meet equally often, or else as evenly as a short search finds.
    """
    seats = sides + sides % 2
    pins: dict[int, Round] = {}
    for week, boxes in (fixed or {}).items():
        pairs = [(*box, seats) if len(box) == 1 and seats > sides else box for box in boxes]
        if week <= weeks:
            pins[week] = tuple(pair for pair in pairs if len(pair) == 2)
    rounds = [_berger(seats, week) for week in range(1, weeks + 1)]
    if seats > _MOST_SEARCHED:
        for week in sorted(pins):
            free = (other for other in (week, *range(1, weeks + 1)) if other >= week or not pins.get(other))
            other = next((other for other in free if _includes(rounds[other - 1], pins[week])), week)
            rounds[week - 1], rounds[other - 1] = rounds[other - 1], rounds[week - 1]
    if not all(_includes(rounds[week - 1], boxes) for week, boxes in pins.items()):
        rounds = _ScheduleSearch(seats, weeks, pins).run()
    return [tuple(pair for pair in pairs if max(pair) <= sides) for pairs in rounds]


def _berger(seats: int, week: int) -> Round:
    """Return one week of the Berger round robin for an even number of seats. A spare seat is the bye."""
    turning = seats - 1
    number = (week - 1) % turning
    top = number * (seats // 2) % turning
    first = (seats, top + 1) if number % 2 else (top + 1, seats)
    return (first, *(((top + k) % turning + 1, (top - k) % turning + 1) for k in range(1, seats // 2)))


def _includes(pairs: Round, wanted: Sequence[Pairing]) -> bool:
    return {_key(box) for box in wanted} <= {_key(pair) for pair in pairs}


def _key(pair: Pairing) -> Pairing:
    return tuple(sorted(pair))


class _ScheduleSearch:
    """A backtracking search for unpinned games. It tries least-met pairs first, then Berger order."""

    def __init__(self, seats: int, weeks: int, pins: Mapping[int, Round]) -> None:
        self.seats, self.weeks, self.pins = seats, weeks, pins
        self.met = Counter(_key(pair) for pairs in pins.values() for pair in pairs)
        self.least, extra = divmod(weeks, seats - 1)
        self.most = self.least + 1 if extra else self.least
        self.steps = _SEARCH_STEPS

    def run(self) -> list[Round]:
        """Return an even schedule if the search finds one, or else pair each week greedily."""
        even = self._arrange(1) if max(self.met.values()) <= self.most else None
        if even is not None:
            return even
        self.most, self.steps = self.weeks, _SEARCH_STEPS * self.weeks
        rounds = []
        for week in range(1, self.weeks + 1):
            added = next(self._choices(week))
            self.met.update(map(_key, added))
            rounds.append(self.pins.get(week, ()) + added)
        return rounds

    def _arrange(self, week: int) -> list[Round] | None:
        """Return the rounds from `week` on, or None if no even schedule is found."""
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
        pinned = (pair for later, pairs in self.pins.items() if later >= week for pair in pairs)
        owed.update(seat for pair in pinned for seat in pair)
        return max(owed.values()) <= self.weeks - week + 1

    def _choices(self, week: int) -> Iterator[Round]:
        """Yield the ways to pair the week's unpinned seats, best first."""
        taken = {seat for pair in self.pins.get(week, ()) for seat in pair}
        usual: dict[Pairing, int] = {}  # for each pair, the weeks until it meets in Berger order
        for ahead in range(self.seats - 1):
            usual.update((_key(pair), ahead) for pair in _berger(self.seats, week + ahead))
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


_BYE = 0  # a dummy seat: whoever is paired with it has the bye
_REPEAT = 100  # the cost of each earlier meeting of a pair; it outweighs every other consideration
_NEWCOMER_BYE = 20  # the cost of a bye for a newcomer
_TRIES = 600  # divided by the number of seats, since large leagues take longer to pair


def _pool_pairings(
    sides: int, weeks: int, fixed: Fixed, joined: Mapping[int, Stage], gone: Mapping[int, Stage]
) -> list[Round]:
    """Return every week's matchups in one pool, including the games of leavers.

    `joined` has each newcomer's first week, and `gone` the week from which a leaver gets no new pairings.
    """
    founders, first = sides - len(joined), min(joined.values(), default=weeks + 1)
    early = {int(w): [box for box in fixed[w] if max(box) <= founders] for w in fixed if w < first}
    plan = round_robin(founders, weeks, early)
    for week in regular_weeks(weeks)[first - 1 :]:
        so_far = [seat for seat in range(1, sides + 1) if joined.get(seat, DRAFT) <= week]
        seats = [seat for seat in so_far if week < gone.get(seat, AFTERWARDS)]
        newcomers = tuple(seat for seat in seats if joined.get(seat) == week)
        took_byes = len(newcomers) == 1 and _fill_byes(plan, week, seats, newcomers[0])
        if newcomers and not took_byes:
            _rearrange(plan, week, seats, gone, (), newcomers)
        pins = [box for box in fixed.get(week, ()) if set(box) <= set(so_far)]
        for held, box in enumerate(pins, 1):  # one by one, so that playing as planned moves nothing
            if set(box) != next((set(pair) for pair in plan[week - 1] if box[0] in pair), {box[0]}):
                _rearrange(plan, week, seats, gone, tuple(pins[:held]), newcomers)
    return plan


def _fill_byes(plan: list[Round], week: int, seats: Sequence[int], newcomer: int) -> bool:
    """Give a newcomer each coming week's resting seat. Return False unless exactly one rests each week."""
    coming = [[pair for pair in pairs if set(pair) <= set(seats)] for pairs in plan[week - 1 :]]
    resting = [set(seats) - {newcomer}.union(*pairs) for pairs in coming]
    if any(len(idle) != 1 for idle in resting):
        return False
    plan[week - 1 :] = [(*pairs, (*idle, newcomer)) for pairs, idle in zip(coming, resting, strict=True)]
    return True


def _rearrange(
    plan: list[Round], week: int, seats: list[int], gone: Mapping[int, Stage], pins: Round, newcomers: Pairing
) -> None:
    """Re-pair `plan` in place from `week` on. A past game against a seat that was `gone` counts as a bye."""
    met: Counter[Pairing] = Counter()
    for past, pairs in by_week(plan[: week - 1]):
        played = [pair for pair in pairs if all(past < gone.get(seat, AFTERWARDS) for seat in pair)]
        met.update(_key(pair) for pair in played if set(pair) <= set(seats))
        met.update((_BYE, seat) for seat in set(seats).difference(newcomers, *played))
    costs = {pair: _REPEAT * times for pair, times in met.items()}
    costs.update({(_BYE, seat): _NEWCOMER_BYE for seat in newcomers})
    earlier = tuple(sorted(costs.items()))
    plan[week - 1 :] = _most_even_weeks(tuple(seats), len(plan) - week + 1, earlier, pins)


@lru_cache(maxsize=256)
def _most_even_weeks(
    seats: Pairing, weeks: int, earlier: tuple[tuple[Pairing, int], ...], pins: Round
) -> tuple[Round, ...]:
    """Pair `weeks` weeks with as few repeated games and byes as a short seeded search can find.

    `earlier` has each pair's starting cost, and `pins` the first week's fixed pairings. The search redoes a
    few weeks at a time, and stops early where no arrangement could do better.
    """
    everyone = (_BYE, *seats) if len(seats) % 2 else seats
    start: dict[Pairing, int] = dict.fromkeys(combinations(everyone, 2), 0)
    start.update((pair, cost) for pair, cost in earlier if pair[0] in everyone)
    pinned = tuple(_key(box if len(box) > 1 else (_BYE, *box)) for box in pins)
    unpinned = tuple(seat for seat in everyone if not any(seat in box for box in pinned))
    rng = random.Random(1)

    def paired_again(rounds: Sequence[Round], anew: Sequence[int]) -> tuple[int, list[Round]]:
        """Pair the weeks in `anew` again, one after another. Return the total cost and the rounds."""
        rounds, costs, total = list(rounds), dict(start), 0
        for week in (*(week for week in range(weeks) if week not in anew), *anew):
            if week in anew:
                jittered = {pair: cost + rng.random() for pair, cost in costs.items()}
                fixed, free = (pinned, unpinned) if week == 0 else ((), everyone)
                rounds[week] = fixed + _cheapest(free, jittered)
            for pair in rounds[week]:
                total += costs.get(pair, 0)
                costs[pair] = costs.get(pair, 0) + _REPEAT
        return total, rounds

    # No arrangement costs less than if each seat got its cheapest meetings.
    least = 0.0
    for seat in everyone:
        meetings = (cost + _REPEAT * n for pair, cost in start.items() if seat in pair for n in range(weeks))
        least += sum(sorted(meetings)[:weeks]) / 2
    lowest, best = paired_again([()] * weeks, range(weeks))
    for _ in range(_TRIES // len(seats)):
        if lowest <= least:
            break
        total, rounds = paired_again(best, sorted(range(weeks), key=lambda _: rng.random())[:3])
        if total <= lowest:
            lowest, best = total, rounds
    return tuple(tuple(pair for pair in pairs if _BYE not in pair) for pairs in best)


def _cheapest(seats: Pairing, costs: Mapping[Pairing, float]) -> Round:
    """Return the pairing of these seats that has the lowest total cost."""

    @cache
    def best_of(free: Pairing) -> tuple[float, Round]:
        options = []
        for at in range(1, len(free)):
            pair, (cost, pairs) = (free[0], free[at]), best_of(free[1:at] + free[at + 1 :])
            options.append((cost + costs[pair], (pair, *pairs)))
        return min(options, default=(0.0, ()))

    return best_of(seats)[1]


def pool_cycle(sides: int, pools: int) -> int:
    """Return the number of weeks in one round robin of the largest pool."""
    return cycle_length(math.ceil(sides / pools))


def in_pools(length: Length, sides: int, pools: int, before: int = 1) -> Length:
    """Convert a length of whole round robins from `before` pools to `pools`. Keep any other length."""
    laps, rest = divmod(length.weeks, pool_cycle(sides, before))
    return length if rest or not laps else Length(weeks=laps * pool_cycle(sides, pools))


def _all_pairings(members: Members, weeks: int, rules: LeagueRules, fixed: Fixed) -> list[Round]:
    """Pair all pools. A smaller pool rests once it has played as many round robins as the largest."""
    plan: list[Round] = [()] * weeks
    laps, rest = divmod(weeks, pool_cycle(len(members.holders), rules.pools))
    for seats in by_pool(members.holders, rules.pools).values():
        number = {seat: nth for nth, seat in enumerate(seats, 1)}  # each seat's number within the pool
        own = {
            week: [tuple(number[seat] for seat in box) for box in boxes if set(box) <= number.keys()]
            for week, boxes in fixed.items()
        }
        joined = {number[seat]: week for seat, week in members.joined.items() if seat in number}
        left = {number[seat]: week for seat, week in members.left.items() if seat in number}
        cycle, gone = cycle_length(len(seats)), left if rules.leaver == "bye" else {}
        rounds = _pool_pairings(len(seats), laps * cycle + min(rest, cycle), own, joined, gone)
        for at, boxes in enumerate(rounds):
            plan[at] += tuple(tuple(seats[nth - 1] for nth in box) for box in boxes)
    if rules.pools == 1:
        return plan
    for week, boxes in by_week(plan):  # add the games across pools that were forced
        for box in fixed.get(week, ()):
            if len(box) > 1 and set(box) not in map(set, boxes):
                plan[week - 1] = (*(other for other in plan[week - 1] if set(other).isdisjoint(box)), box)
    return plan


def planned_schedule(sides: int, weeks: int, rules: LeagueRules) -> list[Round]:
    """Return the pairings of a league that has not begun."""
    if rules.in_one_box(sides):
        return [(tuple(range(1, sides + 1)),)] * weeks
    return _all_pairings(Members({seat: [] for seat in range(1, sides + 1)}, {}, {}), weeks, rules, {})


def fixed_pairings(
    entries: Iterable[Entry], arrange: Callable[[Fixed], list[Round]], pools: int = 1
) -> dict[Stage, list[Pairing]]:
    """Collect each week's played or entered pairings, which the scheduler `arrange` must keep.

    A seat's latest entry wins. A result without a stored pairing gets the one scheduled when it was entered.
    """
    fixed: dict[Stage, list[Pairing]] = {}
    regular = (entry for entry in entries if isinstance(entry, Weekly) and entry.week.is_regular)
    with_pairing = (entry for entry in regular if entry.pins or isinstance(entry, InGame))
    for entry in sorted(with_pairing, key=lambda entry: entry.id):
        known, boxes = fixed.setdefault(entry.week, []), entry.pins
        # Look up a missing pairing, unless a game across pools has made the week's schedule unreliable.
        if not (boxes or any(entry.seats[0] in box or len(by_pool(box, pools)) > 1 for box in known)):
            scheduled = arrange(fixed)[entry.week - 1 : entry.week]
            boxes = tuple(box for week in scheduled for box in week if entry.seats[0] in box)
        for box in boxes:
            if set(box) not in map(set, known):  # replace boxes that share a seat; a bye replaces a bye
                kept = (old for old in known if set(box).isdisjoint(old) and not len(box) == len(old) == 1)
                known[:] = [*kept, box]
    return fixed


class RegularSeason:
    """The games before the bracket, as played, entered or planned. Creating one sets `book.absent`."""

    def __init__(self, setup: Setup, rules: LeagueRules, entries: Sequence[Entry], book: Scorebook) -> None:
        self.setup, self.rules, self.entries, self.book = setup, rules, entries, book
        self.members = members = Members.of(setup, entries)
        self.weekly = [entry for entry in entries if isinstance(entry, Weekly)]
        in_one_box = rules.in_one_box(len(members.holders))
        if in_one_box:
            book.absent = members.left
            self.planned = self._weeks_in_one_box()
        else:
            arrange = partial(_all_pairings, members, setup.length.weeks, rules)
            self.planned = arrange(fixed_pairings(entries, arrange, rules.pools))
        self.schedule = self.planned  # leavers' games may be dropped from this below
        if members.left and not in_one_box:
            self.members = members._replace(ahead=self._future_leavers())
            book.absent = self.members.gone
            if rules.leaver == "bye":
                self.schedule = self._without_leavers()
        self.matches = self._matches(self.schedule)

    def _matches(self, schedule: Sequence[Round]) -> list[Match]:
        return [self.book.match(week, box) for week, boxes in by_week(schedule) for box in boxes]

    def _weeks_in_one_box(self) -> list[Round]:
        """Return the weeks so far of a league of two or three, who all play in one matchup.

        A season played to a number of wins gains a week once nobody can reach the target through open ties
        and postponed games. A week that already has entries stays for as long as it might be needed.
        """
        everyone = tuple(seat for seat in self.members.holders if seat not in self.members.left)
        target, begun = self.setup.length.first_to, {entry.week for entry in self.weekly}
        matches = self._matches([(everyone,)] * (self.setup.length.weeks or target))
        while target and not matches[-1].is_due:
            wins = Counter(match.winner for match in matches if match.winner)
            ties = [m.rolloff.tied if m.rolloff else m.sides for m in matches if not (m.decided or m.is_due)]
            most = wins + Counter(seat for tied in ties for seat in tied)
            is_needed = max(most.values(), default=0) < target  # even by winning every open game
            has_room = wins.total() + len(ties) <= len(everyone) * (target - 1)
            stays = len(matches) + 1 in begun and has_room and max(wins.values(), default=0) < target
            if not (is_needed or stays):
                break
            matches.append(self.book.match(Stage(len(matches) + 1), everyone))
        return [(everyone,)] * len(matches)

    def _future_leavers(self) -> frozenset[int]:
        """Return the leavers who count as present because a game before their leaving is unplayed.

        A leaver is gone once their last week has its result. A game that a side has skipped is ignored.
        """
        played = [entry for entry in self.weekly if entry.is_play and not isinstance(entry, Forfeit)]
        matches, gone = self._matches(self.planned), set[int]()
        for seat, first_missed in sorted(self.members.left.items(), key=lambda leave: leave[1]):
            last_week = min(first_missed - 1, len(self.planned))
            last_games = [match for match in matches if match.week == last_week and seat in match.sides]
            has_finished = any(match.complete or seat in match.points for match in last_games)
            gone_on = gone.union(*(entry.seats for entry in played if entry.week >= first_missed))
            to_play = any(m.week < first_missed and m.is_due and gone_on.isdisjoint(m.sides) for m in matches)
            if has_finished or not to_play:
                gone.add(seat)
        return frozenset(self.members.left.keys() - gone)

    def _without_leavers(self) -> list[Round]:
        """Return the schedule with leavers' unplayed games turned into byes."""
        left, ahead = self.members.left, self.members.ahead
        games = [entry for entry in self.weekly if entry.is_play]
        played = {(e.week, seat) for e in games for seat in (owners(e) if isinstance(e, Result) else e.seats)}
        given_up = {(entry.week, entry.manager) for entry in games if isinstance(entry, Forfeit)}
        called_off = {(entry.week, entry.manager) for entry in self.weekly if isinstance(entry, Cancel)}

        def is_kept(week: Stage, box: Pairing) -> bool:
            """Whether a game stays: its leavers played it, a side forfeited, or it was cancelled in time."""
            leavers = [seat for seat in box if seat in left and not (seat in ahead and week < left[seat])]
            if any((week, seat) in called_off for seat in box) and all(week < left[seat] for seat in leavers):
                return True
            return all((week, s) in played for s in leavers) or any((week, s) in given_up for s in box)

        return [tuple(box for box in boxes if is_kept(week, box)) for week, boxes in by_week(self.planned)]
