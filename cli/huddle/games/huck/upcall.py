"""Settles an Up Call (the dice contest for one pass), or works out its chances. Nothing is recorded."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.chance import Spread, certain, sums
from huddle.league.houserules import read_rules, settings_of
from huddle.league.parse import number
from huddle.names import find
from huddle.reports.table import Report, Table
from huddle.words import capital, count, dice, shortened

_BIDDERS = ("mark", "intercept", "challenge")  # in the order that their bids are settled
# The defenses that a throw most often faces, as numbers of (Marks, Intercepts, Challenges).
_USUAL = [(0, 0, 1), (0, 1, 0), (0, 1, 1), (1, 0, 0), (1, 0, 1), (1, 1, 0), (1, 1, 1), (1, 2, 1)]
_WORDS = {
    "throw": ("throw", "handler", "t"),
    "mark": ("mark",),
    "intercept": ("intercept", "intercepts"),
    "catch": ("catch", "receiver"),
    "challenge": ("challenge",),
}
# A roll's name (group 1), then `=` or `:` and its counts up to the next name (group 2).
_ROLL = re.compile(r"[\s,]*-{0,2}([^\W\d]+)\s*[=:]?((?:[\s,]*[^\s,a-zA-Z-][^\s,]*|[\s,]*-\d[^\s,]*)*)")


class Roll(NamedTuple):
    role: str
    total: int | None = None  # None until the dice are rolled

    @property
    def against(self) -> str:
        """The name of the roll that this defender has to beat."""
        return "catch" if self.role == "challenge" else "throw"

    def spread(self, gear: Gear) -> Spread:
        return sums(gear.die.faces, gear.role(self.role).dice) if self.total is None else certain(self.total)


class UpCall(NamedTuple):
    """One pass, with the defenders who bid for it."""

    gear: Gear
    rules: HuckRules
    bids: Sequence[Roll]  # in the order that they are settled
    throw: Roll = Roll("handler")
    catch: Roll = Roll("receiver")

    def target(self, bid: Roll) -> Roll:
        return self.catch if bid.against == "catch" else self.throw

    @property
    def facing(self) -> str:
        """The defenders in words: `Mark + 2 Intercepts + Challenge`."""
        roles = [capital(bid.role) for bid in self.bids]
        return " + ".join(count(roles.count(role), role).removeprefix("1 ") for role in dict.fromkeys(roles))

    def named_bids(self) -> Iterator[tuple[Roll, str]]:
        """Yield each bid with its bidder's name. Several Intercepts are numbered."""
        roles = [capital(bid.role) for bid in self.bids]
        for nth, (bid, role) in enumerate(zip(self.bids, roles, strict=True), 1):
            yield bid, f"{role} {roles[:nth].count(role)}" if roles.count(role) > 1 else f"the {role}"

    def settle(self) -> tuple[str | None, list[str]]:
        """Return the role that gets the disc, or None if a needed roll is missing, and the reasons."""
        reasons: list[str] = []
        for bid, name in self.named_bids():
            against = self.target(bid).total
            if bid.total is None or against is None:
                return None, reasons
            if bid.total == against:
                result = f"ties the {bid.against} of {against}, and a tie goes to the {self.rules.ties}"
            else:
                verb = "beats" if bid.total > against else "is short of"
                result = f"{verb} the {bid.against} of {against}"
            reasons.append(f"{capital(name)} bids {bid.total}, which {result}.")
            if self.rules.bid_wins(bid.total, against):
                rest = " No later bid counts." if len(reasons) < len(self.bids) else ""
                return bid.role, [*reasons, f"Turnover: {name} has the disc, and is the next Handler.{rest}"]
        if not any(bid.role == "challenge" for bid in self.bids):
            reasons.append("Nobody challenges the catch, so the Receiver need not roll.")
        complete = "Complete: the Receiver has the disc, and is the next Handler, or scores in the end zone."
        return "receiver", [*reasons, complete]

    def chances(self) -> list[float]:
        """List each bid's chance of winning the disc, followed by the chance of a complete pass.

        The Mark and every Intercept bid against the same throw, so their chances do not simply multiply.
        """
        unbeaten, turnovers, wins = 1.0, [], self.rules.bid_wins
        for target in (self.throw, self.catch):
            # For each total of the throw or catch: the chance that it is rolled and no bid has won yet.
            left = {total: unbeaten * chance for total, chance in target.spread(self.gear).items()}
            for bid in (bid for bid in self.bids if self.target(bid) == target):
                rolls = bid.spread(self.gear).items()
                wins_over = {total: sum(p for roll, p in rolls if wins(roll, total)) for total in left}
                loses_to = {total: sum(p for roll, p in rolls if not wins(roll, total)) for total in left}
                turnovers.append(math.fsum(left[total] * wins_over[total] for total in left))
                left = {total: left[total] * loses_to[total] for total in left}
            unbeaten = math.fsum(left.values())
        return [*turnovers, unbeaten if any(turnovers) else 1.0]

    @property
    def complete(self) -> str:
        """The chance of a complete pass, as a percentage."""
        return exact(self.chances()[-1])


def defenders(gear: Gear, rules: HuckRules, *numbers: int) -> UpCall:
    """Build an unrolled Up Call against these `numbers` of Marks, Intercepts and Challenges."""
    bids = [Roll(role) for role, many in zip(_BIDDERS, numbers, strict=False) for _ in range(many)]
    return UpCall(gear, rules, bids)


def exact(chance: float) -> str:
    """Format a chance to a tenth of a percent, never rounding it to 0% or 100%."""
    if round(chance, 12) in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"


def _read_call(text: str, gear: Gear, rules: HuckRules) -> UpCall:
    """Parse `throw=12 mark=10 intercept=7,9 challenge`. A roll without a count is yet to be rolled."""
    counts: dict[str, list[int | None]] = {word: [] for word in _WORDS}
    while text:
        if not (roll := _ROLL.match(text)):
            raise HuddleError(f"'{shortened(text.strip())}' needs its roll's name first, as in throw=12.")
        word, typed, text = find(roll[1], _WORDS, "roll"), roll[2].replace(",", " "), text[roll.end() :]
        what = f"{capital(word)}'s count"
        counts[word] += [number(each, what, most=limits.COUNT) for each in typed.split()] or [None]
        if word != "intercept" and len(counts[word]) > 1:
            raise HuddleError(f"An Up Call has one {word}; only Intercepts can be several.")
    bids = [Roll(role, total) for role in _BIDDERS for total in counts[role]]
    if len(bids) > gear.team.players:
        raise HuddleError(f"That makes {len(bids)} defenders, and a team has {gear.team.players} players.")
    call = UpCall(gear, rules, bids, Roll("handler", *counts["throw"]), Roll("receiver", *counts["catch"]))
    if call.throw.total is None and any(bid.total is not None for bid in bids):
        raise HuddleError(
            "Counts start with the throw's, as in throw=12; for the chance against two Intercepts, "
            "name them without counts: intercept intercept."
        )
    return call


def _chances_table(call: UpCall, note: str) -> Table:
    def rolled(roll: Roll) -> str:
        return dice(call.gear.role(roll.role).dice) if roll.total is None else str(roll.total)

    rows = []
    for (bid, name), takes in zip(call.named_bids(), call.chances(), strict=False):
        how = f"{rolled(bid)} against the {bid.against} ({rolled(call.target(bid))})"
        rows.append((f"Turnover to {name}", how, exact(takes)))
    title = f"Against {call.facing}, the pass is complete {call.complete} of the time"
    rows.append(("Complete", "every bid fails", call.complete))
    return Table.of(title, ("Outcome", "How", "Chance"), rows, note)


class UpCallAnswer(NamedTuple):
    report: Report
    data: dict[str, Any]
    warnings: list[str]


def referee(
    rolls: Sequence[str], season: HuckSeason | None, deck: Path | None = None, house: Sequence[str] = ()
) -> UpCallAnswer:
    """Settle an Up Call with the given dice and rules, or else the season's, or else the defaults."""
    rules = HuckRules.of((season.setup.rules if season else {}) | read_rules(settings_of(HuckRules), house))
    if season and deck is None:
        gear = season.gear
    else:
        from huddle.games.huck.data import load_gear

        gear = load_gear(deck).gear
    call = _read_call(" ".join(rolls).strip(" ,"), gear, rules)
    disc, reasons = call.settle()
    faces = f"{'stand-in dice' if gear.die.stand_in else 'dice'} with faces {gear.die}"
    note = f"Exact, for {faces}, no strategy dice, and ties to the {rules.ties}."
    if rolls:
        report: Report = [*reasons] if disc else [*reasons, _chances_table(call, note)]
    else:
        usual = [defenders(gear, rules, *numbers) for numbers in _USUAL]
        rows = [(each.facing, each.complete) for each in usual]
        report = [Table.of("The chance of completing a pass", ("Against", "Complete"), rows, note)]

    *takes, complete = call.chances()
    bids = [
        {"role": role, "count": total, "takes": p} for (role, total), p in zip(call.bids, takes, strict=True)
    ]
    data = {"disc": disc, "turnover": disc and disc != "receiver", "complete": complete}
    counts = {"throw": call.throw.total, "catch": call.catch.total, "bids": bids}
    warnings = [
        f"The {capital(role)}'s {dice(gear.role(role).dice)} cannot make {total} without a strategy die; "
        "it was taken as typed."
        for role, total in (call.throw, call.catch, *call.bids)
        if total is not None and total not in Roll(role).spread(gear)
    ]
    return UpCallAnswer(report, {**data, **counts, "reasons": reasons}, warnings)
