"""The probability model of a season: each manager's dice, and the exact chances of each game and roll-off.

Chances are never subtracted, so a chance is 0 exactly where the outcome is impossible.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, combinations
from operator import mul
from typing import NamedTuple

from huddle import limits
from huddle.games.huddle.deck.cards import MANAGERS
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.lineup import Hand, best_lineup
from huddle.games.huddle.rules.season import Cut, HuddleSeason, cut_at
from huddle.league.chance import Spread, certain, sums
from huddle.league.matches import Match, Scorebook
from huddle.league.members import by_pool
from huddle.league.stage import FINAL, PLAYOFF, Pairing, Stage

FACES = tuple(range(1, DIE_FACES + 1))
DIE_MEAN = sum(FACES) / DIE_FACES


def rolling(dice: int) -> Spread:
    return sums(FACES, dice)


def place_chances(rounds: Mapping[int, Sequence[Spread]], places: int) -> dict[Pairing, float]:
    """Return the chance that each set of seats takes the `places` in a roll-off.

    `rounds` has what each seat rolls in its first rounds; after those it rolls single dice.
    """
    if not any(rounds.values()):
        sets = list(combinations(sorted(rounds), places))
        return dict.fromkeys(sets, 1 / len(sets))
    chances: dict[Pairing, float] = defaultdict(float)
    first = {seat: spreads[0] if spreads else rolling(1) for seat, spreads in sorted(rounds.items())}
    for above, level, chance in _cuts(first, places):
        left = places - len(above)
        later = {level: 1.0}
        if len(level) > left:
            later = place_chances({seat: rounds[seat][1:] for seat in level}, left)
        for seats, then in later.items():
            chances[tuple(sorted(above + seats))] += chance * then
    return dict(chances)


def winner(rounds: Mapping[int, Sequence[Spread]]) -> dict[int, float]:
    """Return each seat's chance to win a roll-off, leaving out seats that cannot."""
    return {seat: chance for (seat,), chance in place_chances(rounds, 1).items()}


def _cuts(spreads: Mapping[int, Spread], places: int) -> Iterator[tuple[Pairing, Pairing, float]]:
    """Yield one round's outcomes: (seats above the last qualifying roll, seats equal to it, chance)."""
    totals = sorted({total for spread in spreads.values() for total in spread})
    # Add one seat at a time. Each way holds its chance for every total that the last qualifying roll can be.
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
        if len(above) + len(level) >= places and any(by_total):
            yield above, level, sum(by_total)


class Strength(NamedTuple):
    """The number of dice that the starters and the bench roll."""

    starters: int
    bench: int


USUAL = Strength(28, 4)  # a typical roster from the default deck
_ANYTHING: Spread = {0: 0.5, limits.POINTS + 1: 0.5}  # a roll that can lose to any other, or beat any


class Strengths:
    """Everyone's dice in each week, with whatever News is recorded for it."""

    def __init__(self, season: HuddleSeason) -> None:
        self.season = season

    def of(self, week: Stage, seat: int) -> Strength:
        season = self.season
        if seat not in season.with_roster:
            return self.assumed
        if week not in season.weeks:
            return self.today(seat)
        lineup = season.lineup(week, seat) if seat in season.weeks[week].played else None
        if lineup:
            return Strength(lineup.dice, lineup.bench_dice)
        return self._best(season.weeks[week].hands[seat])

    def today(self, seat: int) -> Strength:
        """Return the dice of the seat's current roster, without News."""
        if seat not in self.season.with_roster:
            return self.assumed
        hand = self.season.weeks[FINAL].hands[seat]
        return self._best(Hand(hand.cards, pinned=hand.pinned))

    @cached_property
    def assumed(self) -> Strength:
        """The dice assumed for an unrecorded roster: the average of the recorded ones, or `USUAL`."""
        known = [self.today(seat) for seat in self.season.with_roster - self.season.left.keys()] or [USUAL]
        return Strength(*(round(sum(dice) / len(known)) for dice in zip(*known, strict=True)))

    @cached_property
    def printed_benches(self) -> dict[int, int]:
        """Each seat's bench dice in a roll-off to qualify, by printed stars alone."""
        benches = {seat: self.season.bench_dice(PLAYOFF, seat) for seat in self.season.eligible}
        known = {seat: dice for seat, dice in benches.items() if dice is not None}
        usual = round(sum(known.values()) / len(known)) if known else USUAL.bench
        return {seat: known.get(seat, usual) for seat in benches}

    def _best(self, hand: Hand) -> Strength:
        lineup = best_lineup(hand, self.season.rules)
        return Strength(lineup.dice, lineup.bench_dice)


class OpenMatch(NamedTuple):
    """A matchup that is not decided."""

    match: Match
    chances: Mapping[int, float]  # for each seat that can win it


Rolled = Mapping[int, Mapping[str, int]]  # by seat, the points of each slot rolled so far


class Model:
    """The chances of a season's remaining games. Recorded scores and rolls are taken as certain.

    The `free` seats may roll anything. The chances then tell only what is possible: they are above 0 for
    every outcome that could happen with some roster for those seats.
    """

    def __init__(
        self, strengths: Strengths, free: Collection[int] = (), rolled: Rolled | None = None
    ) -> None:
        self.rolled = rolled or {}  # of the one matchup that is being rolled
        self.strengths, self.season, self.free = strengths, strengths.season, free
        self.bracket = self.season.bracket
        self.places = min(self.bracket.size, len(self.season.eligible))  # how many qualify
        self.pools = list(by_pool(self.season.eligible, self.season.rules.pools).values())
        self.is_seeded = self.bracket.size > 2 or len(self.pools) > 1  # the order of the qualifiers matters
        self.is_drawn = any(match.place == 1 for match in self.season.matches)  # the bracket has begun
        self.is_large = len(self.season.names) > MANAGERS[-1]  # too many to go through every ending
        self._book = Scorebook(self.season.entries, self.season.left)
        self._meetings: dict[tuple[Stage, Pairing], dict[int, float]] = {}
        self._chances: dict[Hashable, dict[int, float]] = {}
        self._places: dict[tuple[Pairing, int], dict[Pairing, float]] = {}

    @cached_property
    def games(self) -> list[OpenMatch]:
        """The undecided matchups of the regular season."""
        return [OpenMatch(m, self.chances(m)) for m in self.season.regular_matches if not m.decided]

    @cached_property
    def worst_nets(self) -> dict[int, int]:
        """Each eligible seat's wins minus losses if it loses every game left. Each win then adds 2."""
        return {
            seat: self.season.record(seat).net - sum(seat in game.match.sides for game in self.games)
            for seat in self.season.eligible
        }

    @cached_property
    def games_in_all(self) -> Counter[int]:
        """The number of games that each seat will have played by the end of the regular season."""
        return Counter(seat for m in self.season.regular_matches if not m.cancelled for seat in m.sides)

    def cut(self, nets: Mapping[int, int]) -> Cut:
        return cut_at(nets, self.season.rules, self.bracket.size)

    def meeting(self, week: Stage, sides: Pairing) -> dict[int, float]:
        """Return each side's chance if they were to meet in this round. A lone side goes through."""
        if len(sides) > 1 and (week, sides) not in self._meetings:
            self._meetings[week, sides] = self.chances(self._book.match(week, sides))
        return self._meetings[week, sides] if len(sides) > 1 else dict.fromkeys(sides, 1.0)

    def chances(self, match: Match) -> dict[int, float]:
        """Return the chance of each seat that can still win the matchup."""
        if match.decided:
            return {match.winner: 1.0} if match.winner else {}
        rolls = self._book.rolls(match.week) if match.complete else {}
        playing = [seat for seat in sorted(match.sides) if seat not in match.forfeits]
        key = tuple(
            (seat, self.strengths.of(match.week, seat), match.points.get(seat), rolls.get(seat))
            for seat in playing
        )
        if key not in self._chances:
            tied = {seat: self._roll_off(seat, dice.bench, made or ()) for seat, dice, _, made in key}
            self._chances[key] = winner({seat: [self.score(match, seat), *tied[seat]] for seat in tied})
        return self._chances[key]

    def before_the_dice(self, match: Match) -> dict[int, float]:
        """Return the matchup's chances with nothing rolled."""
        return self.chances(Match(week=match.week, sides=match.sides, forfeits=match.forfeits))

    def score(self, match: Match, seat: int) -> Spread:
        """Return the spread of a seat's score in a matchup, counting any slots already rolled."""
        if seat in match.points:
            return certain(match.points[seat])
        rolled = self.rolled.get(seat, {})
        lineup = self.season.lineup(match.week, seat) if rolled else None
        if lineup:
            left = sum(roll.dice for roll in lineup.starters if roll.slot not in rolled)
            return {sum(rolled.values()) + total: chance for total, chance in rolling(left).items()}
        return self._roll(seat, self.strengths.of(match.week, seat).starters)

    def tie_break(self, week: Stage, level: Pairing) -> dict[int, float]:
        """Return each tied seat's chance in a roll-off that has not begun."""
        return winner({seat: [self._roll(seat, self.strengths.of(week, seat).bench)] for seat in level})

    def qualifiers(self, cut: Cut) -> dict[Pairing, float]:
        """Return the chance of each set of qualifiers, where a bench roll-off settles the cut."""
        if not cut.level:
            return {cut.through: 1.0}
        key = cut.level, cut.places
        if key not in self._places:
            rolls = self._book.rolls(PLAYOFF) if self.season.playoff else {}
            benches = self.strengths.printed_benches
            rounds = {seat: self._roll_off(seat, benches[seat], rolls.get(seat, ())) for seat in cut.level}
            self._places[key] = place_chances(rounds, cut.places)
        return {tuple(sorted(cut.through + seats)): chance for seats, chance in self._places[key].items()}

    def _roll_off(self, seat: int, bench: int, made: Sequence[int]) -> list[Spread]:
        """Return the spreads of a seat's first roll-off rounds: the rolls `made`, or else its bench."""
        return [certain(roll) for roll in made] or [self._roll(seat, bench)]

    def _roll(self, seat: int, dice: int) -> Spread:
        return _ANYTHING if seat in self.free else rolling(dice)


def live_chances(season: HuddleSeason, match: Match, rolled: Rolled) -> dict[int, float]:
    """Return each seat's chance to win a half-rolled matchup, roll-offs included."""
    return Model(Strengths(season), rolled=rolled).chances(match)
