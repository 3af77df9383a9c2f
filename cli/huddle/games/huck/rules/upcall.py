"""One Up Call: reading its counts as typed, who has the disc, and the chances of what is not yet rolled."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.league.chance import Spread, certain, sums
from huddle.league.parse import number
from huddle.names import find
from huddle.words import capital, shortened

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
    bidders = {"mark": int(mark), "intercept": intercepts, "challenge": int(challenge)}
    return UpCall(bids=tuple(Bid(role) for role, number in bidders.items() for _ in range(number)))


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


_WORDS = {
    "throw": ("throw", "handler", "t"),
    "mark": ("mark",),
    "intercept": ("intercept", "intercepts"),
    "catch": ("catch", "receiver"),
    "challenge": ("challenge",),
}
_BIDS = ("mark", "intercept", "challenge")
_PART = re.compile(r"[\s,]*-{0,2}([^\W\d]+)\s*[=:]?((?:[\s,]*[^\s,a-zA-Z-][^\s,]*|[\s,]*-\d[^\s,]*)*)")


def read_call(arguments: Iterable[str], players: int) -> UpCall:
    counts = _counts(" ".join(arguments).strip(" ,"))
    for word in ("throw", "mark", "catch", "challenge"):
        if len(counts[word]) > 1:
            raise HuddleError(f"An Up Call has one {word}; only Intercepts can be several.")
    bids = tuple(Bid(role, count) for role in _BIDS for count in counts[role])
    if len(bids) > players:
        raise HuddleError(f"That makes {len(bids)} defenders, and a team has {players} players.")
    call = UpCall(next(iter(counts["throw"]), None), next(iter(counts["catch"]), None), bids)
    if call.throw is None and any(bid.total is not None for bid in bids):
        raise HuddleError(
            "Counts start with the throw's, as in throw=12; for the chance against two Intercepts, "
            "name them without counts: intercept intercept."
        )
    return call


def _counts(text: str) -> dict[str, list[Count]]:
    counts: dict[str, list[Count]] = {word: [] for word in _WORDS}
    at = 0
    while at < len(text):
        if not (part := _PART.match(text, at)):
            raise HuddleError(
                f"'{shortened(text[at:].strip())}' needs its roll's name first, as in throw=12."
            )
        word, at = find(part[1], _WORDS, "roll"), part.end()
        what, typed = f"{capital(word)}'s count", part[2].replace(",", " ").split()
        counts[word] += [number(each, what, most=limits.COUNT) for each in typed] or [None]
    return counts
