"""An Up Call as people type it: `throw=12 mark=10 intercept=7,9 catch=11 challenge=8`, or without counts."""

import re
from collections.abc import Iterable

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huck.rules.upcall import Bid, Count, UpCall
from huddle.league.parse import number
from huddle.names import find
from huddle.words import capital, shortened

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
