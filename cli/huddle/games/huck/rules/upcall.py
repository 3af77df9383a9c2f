"""One Up Call: who has the disc after the counts that were rolled, and the chances of those that were not."""

import math
from typing import NamedTuple

from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.league.chance import Spread, certain, sums

Count = int | None  # None is not rolled yet


class Bid(NamedTuple):
    role: str  # "mark", "intercept" or "challenge"
    total: Count = None

    @property
    def against(self) -> str:
        return "catch" if self.role == "challenge" else "throw"


class UpCall(NamedTuple):
    throw: Count = None
    catch: Count = None
    bids: tuple[Bid, ...] = ()  # in the order that they are settled: Mark, Intercepts, Challenge

    def count_against(self, bid: Bid) -> Count:
        return self.catch if bid.against == "catch" else self.throw


class Ruling(NamedTuple):
    beaten: int  # how many of the bids, from the first, are known to have failed
    disc: str | None  # the role that has it; None while that hangs on a count not yet rolled


class Odds(NamedTuple):
    complete: float
    takes: tuple[float, ...]  # for each bid, the chance that it is the one to win the disc


def defenders(mark: bool = False, intercepts: int = 0, challenge: bool = False) -> UpCall:
    """An Up Call before any dice are rolled."""
    roles = ["mark"] * mark + ["intercept"] * intercepts + ["challenge"] * challenge
    return UpCall(bids=tuple(map(Bid, roles)))


def settle(call: UpCall, rules: HuckRules) -> Ruling:
    """The first defender to win takes the disc, so nothing after that needs a count."""
    for beaten, bid in enumerate(call.bids):
        against = call.count_against(bid)
        if bid.total is None or against is None:
            return Ruling(beaten, None)
        if rules.bid_wins(bid.total, against):
            return Ruling(beaten, bid.role)
    return Ruling(len(call.bids), "receiver")


def roll(gear: Gear, role: str, count: Count = None) -> Spread:
    return sums(gear.die.faces, gear.role(role).dice) if count is None else certain(count)


def odds(call: UpCall, gear: Gear, rules: HuckRules) -> Odds:
    """The Mark and every Intercept bid against the same throw, so their chances do not simply multiply."""
    alive, takes = 1.0, []
    for against, spread in (
        ("throw", roll(gear, "handler", call.throw)),
        ("catch", roll(gear, "receiver", call.catch)),
    ):
        left = {total: alive * chance for total, chance in spread.items()}
        for bid in (bid for bid in call.bids if bid.against == against):
            rolled = roll(gear, bid.role, bid.total).items()
            wins = {total: sum(p for n, p in rolled if rules.bid_wins(n, total)) for total in left}
            fails = {total: sum(p for n, p in rolled if not rules.bid_wins(n, total)) for total in left}
            takes.append(math.fsum(left[total] * wins[total] for total in left))
            left = {total: left[total] * fails[total] for total in left}
        alive = math.fsum(left.values())
    return Odds(alive if any(takes) else 1.0, tuple(takes))
