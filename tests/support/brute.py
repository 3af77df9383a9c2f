"""The slow and obvious way: icepool for a matchup, and every season played out through the real rules."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod

import icepool

from huddle.games.huddle.odds.model import Strengths, place_chances, rolling
from huddle.games.huddle.rules.lineup import best_lineup
from huddle.games.huddle.rules.season import results
from huddle.league.chance import certain
from huddle.league.entries import Result, Rolloff, Score
from huddle.league.matches import Match
from huddle.league.stage import FINAL


@cache
def dice(number):
    return number @ icepool.d6 if number else icepool.Die([0])


@cache
def icepool_winner(sides):
    """Each side's chance, from its rounds: `("dice", 28)` to roll or `("made", 96)`. Then single dice."""
    if len(sides) == 1 or not any(sides):
        return (1 / len(sides),) * len(sides)
    first = [rounds[0] if rounds else ("dice", 1) for rounds in sides]
    rolled = [dice(number) if kind == "dice" else icepool.Die([number]) for kind, number in first]
    top = rolled[0].map(lambda total: (total, (0,)))
    for side, die in enumerate(rolled[1:], 1):
        top = icepool.map(
            lambda best, total, side=side: (
                best if total < best[0] else (total, (*best[1], side) if total == best[0] else (side,))
            ),
            top,
            die,
            star=False,
        )
    level = top.map(lambda best: best[1], star=False)
    chances = [0.0] * len(sides)
    for tied, ways in level.items():
        for side, then in zip(tied, icepool_winner(tuple(sides[side][1:] for side in tied)), strict=True):
            chances[side] += ways / level.denominator() * then
    return tuple(chances)


class Brute:
    def __init__(self, season):
        self.season = season
        self.dice_of = cache(self._dice_of)

    def _dice_of(self, week, seat):
        season = self.season
        if seat not in season.with_roster:
            return Strengths(season).assumed
        hand = season.weeks.get(week, season.weeks[FINAL]).hands[seat]
        lineup = season.lineup(week, seat) or best_lineup(hand, season.rules)
        return lineup.dice, lineup.bench_dice

    def chances(self, match):
        if match.decided:
            return {match.winner: 1.0} if match.winner else {}
        playing = [seat for seat in match.sides if seat not in match.forfeits]
        sides = []
        for seat in playing:
            starters, bench = self.dice_of(match.week, seat)
            score = ("made", match.points[seat]) if seat in match.points else ("dice", starters)
            rolls = [("made", roll) for roll in match.rolloff.rolls.get(seat, ())] if match.rolloff else []
            sides.append((score, *(rolls or [("dice", bench)])))
        return dict(zip(playing, icepool_winner(tuple(sides)), strict=True))

    def endings(self, entries=None, weight=1.0, winners=()):
        """Each way to the end of the regular season: its results, its chance, and the winners on the way."""
        season = self.season
        entries = list(season.entries) if entries is None else entries
        outcome = results(season.setup, entries, season.rules)
        match = next((m for m in outcome.matches if not m.decided and m.week != FINAL), None)
        if match is None or outcome.champion or outcome.finalists:
            yield outcome, weight, winners
            return
        for seat, chance in self.chances(match).items():
            if chance:
                yield from self.endings(
                    won(entries, match, seat), weight * chance, (*winners, (match.week, seat))
                )

    def best(self, outcome):
        """The chance of each set of finalists; a champion without a final is a set of one."""
        if outcome.finalists or outcome.champion:
            return {outcome.finalists or (outcome.champion,): 1.0}
        playoff, benches = outcome.playoff, Strengths(self.season).printed_benches
        net = max(row.record.net for row in outcome.standings if row.manager in playoff.rolls)
        safe = tuple(row.manager for row in outcome.standings if row.record.net > net)
        safe = tuple(seat for seat in safe if seat not in outcome.members.out)
        rounds = {
            seat: [certain(roll) for roll in rolls] or [rolling(benches[seat])]
            for seat, rolls in playoff.rolls.items()
        }
        return {safe + seats: chance for seats, chance in place_chances(rounds, playoff.places).items()}

    def odds(self):
        final, title = defaultdict(float), defaultdict(float)
        for outcome, weight, _ in self.endings():
            for seats, chance in self.best(outcome).items():
                match = (
                    outcome.matches[-1]
                    if outcome.finalists
                    else Match(week=FINAL, sides=tuple(sorted(seats)))
                )
                for seat in seats if seats[1:] else ():
                    final[seat] += weight * chance
                for seat, then in (self.chances(match) if seats[1:] else {seats[0]: 1}).items():
                    title[seat] += weight * chance * then
        return final, title


def won(entries, match, winner):
    """The entries, with this matchup won outright."""
    kept = [
        entry
        for entry in entries
        if not (
            isinstance(entry, Result | Rolloff)
            and entry.week == match.week
            and entry.manager in set(match.sides) - set(match.forfeits)
        )
    ]
    last = max((entry.id for entry in entries), default=0)
    return kept + [
        Score(id=last + seat, week=match.week, manager=seat, box=match.sides, points=1 + (seat == winner))
        for seat in match.sides
        if seat not in match.forfeits
    ]


def every_roll(spreads):
    """Each combination of totals, by seat, with its chance."""
    for rolls in product(*(spread.items() for spread in spreads.values())):
        yield dict(zip(spreads, (total for total, _ in rolls), strict=True)), prod(p for _, p in rolls)
