"""The Up Call referee, in words: who has the disc and why, or the chances. Nothing is recorded."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from huddle.games.huck import upcall as report
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.huck.rules.upcall import Bid, UpCall, defenders, odds, read_call, roll, settle
from huddle.league.houserules import read_rules, settings_of
from huddle.reports.table import Report, Table
from huddle.words import capital, count, dice

USUAL = [  # the defenders that a throw most often faces: a Mark, Intercepts, a Challenge
    (False, 0, True),
    (False, 1, False),
    (False, 1, True),
    (True, 0, False),
    (True, 0, True),
    (True, 1, False),
    (True, 1, True),
    (True, 2, True),
]


def exact(chance: float) -> str:
    """Format a chance to a tenth of a percent, never rounding it to 0% or 100%."""
    if round(chance, 12) in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"


def facing(call: UpCall) -> str:
    """`Mark + 2 Intercepts + Challenge`."""
    roles = [capital(bid.role) for bid in call.bids]
    return " + ".join(count(roles.count(role), role).removeprefix("1 ") for role in dict.fromkeys(roles))


def _names(call: UpCall) -> list[str]:
    """What each bidder is called: several Intercepts go by number."""
    roles = [bid.role for bid in call.bids]
    return [
        f"{capital(role)} {roles[: n + 1].count(role)}" if roles.count(role) > 1 else f"the {capital(role)}"
        for n, role in enumerate(roles)
    ]


def reasons(call: UpCall, rules: HuckRules) -> list[str]:
    """A sentence for each bid that is settled, and then for the whole, if that is."""
    ruling, names = settle(call, rules), _names(call)
    turnover = ruling.disc not in (None, "receiver")
    lines = []
    for bid, name in zip(call.bids[: ruling.beaten + turnover], names, strict=False):
        against = call.count_against(bid)
        assert bid.total is not None and against is not None
        if bid.total > against:
            verb = "beats"
        elif bid.total == against:
            verb = "ties"
        else:
            verb = "is short of"
        tie = f", and a tie goes to the {rules.ties}" if bid.total == against else ""
        lines.append(f"{capital(name)} bids {bid.total}, which {verb} the {bid.against} of {against}{tie}.")
    if turnover:
        rest = " No later bid counts." if ruling.beaten + 1 < len(call.bids) else ""
        lines.append(f"Turnover: {names[ruling.beaten]} has the disc, and is the next Handler.{rest}")
    elif ruling.disc:
        if not any(bid.role == "challenge" for bid in call.bids):
            lines.append("Nobody challenges the catch, so the Receiver need not roll.")
        lines.append(
            "Complete: the Receiver has the disc, and is the next Handler, or scores in the end zone."
        )
    return lines


def chances(call: UpCall, gear: Gear, rules: HuckRules) -> Table:
    found = odds(call, gear, rules)
    rows = [
        (f"Turnover to {name}", _contest(call, bid, gear), exact(takes))
        for bid, name, takes in zip(call.bids, _names(call), found.takes, strict=True)
    ]
    rows.append(("Complete", "every bid fails", exact(found.complete)))
    title = f"Against {facing(call)}, the pass is complete {exact(found.complete)} of the time"
    return Table.of(title, ("Outcome", "How", "Chance"), rows, assumptions(gear, rules))


def _contest(call: UpCall, bid: Bid, gear: Gear) -> str:
    """`2 dice against the throw (12)`."""
    theirs = _rolled(gear, "receiver" if bid.against == "catch" else "handler", call.count_against(bid))
    return f"{_rolled(gear, bid.role, bid.total)} against the {bid.against} ({theirs})"


def _rolled(gear: Gear, role: str, known: int | None) -> str:
    return dice(gear.role(role).dice) if known is None else str(known)


def usual_chances(gear: Gear, rules: HuckRules) -> Table:
    calls = [defenders(*each) for each in USUAL]
    rows = [(facing(call), exact(odds(call, gear, rules).complete)) for call in calls]
    return Table.of(
        "The chance of completing a pass", ("Against", "Complete"), rows, assumptions(gear, rules)
    )


def assumptions(gear: Gear, rules: HuckRules) -> str:
    faces = f"{'stand-in dice' if gear.die.stand_in else 'dice'} with faces {gear.die}"
    return f"Exact, for {faces}, no strategy dice, and ties to the {rules.ties}."


def beyond_the_dice(call: UpCall, gear: Gear) -> list[str]:
    counts = [("handler", call.throw), ("receiver", call.catch), *call.bids]
    return [
        f"The {capital(role)}'s {dice(gear.role(role).dice)} cannot make {total} without a strategy die; "
        "it was taken as typed."
        for role, total in counts
        if total is not None and total not in roll(gear, role)
    ]


def call_data(call: UpCall, gear: Gear, rules: HuckRules) -> dict[str, Any]:
    ruling, found = settle(call, rules), odds(call, gear, rules)
    return {
        "disc": ruling.disc,
        "turnover": ruling.disc and ruling.disc != "receiver",
        "complete": found.complete,
        "throw": call.throw,
        "catch": call.catch,
        "bids": [
            {"role": bid.role, "count": bid.total, "takes": takes}
            for bid, takes in zip(call.bids, found.takes, strict=True)
        ],
        "reasons": reasons(call, rules),
    }


class UpCallAnswer(NamedTuple):
    report: Report
    data: dict[str, Any]
    warnings: list[str]


def referee(
    rolls: Sequence[str], season: HuckSeason | None, deck: Path | None = None, house: Sequence[str] = ()
) -> UpCallAnswer:
    """Settle an Up Call with the given dice and rules, or else the season's, or else the defaults."""
    rules = HuckRules.of(
        {**(season.setup.rules if season else {}), **read_rules(settings_of(HuckRules), house)}
    )
    if season and deck is None:
        gear = season.gear
    else:
        from huddle.games.huck.data import load_gear

        gear = load_gear(deck).gear
    call = read_call(rolls, gear.team.players)
    shown: Report = [*report.reasons(call, rules)] if rolls else [report.usual_chances(gear, rules)]
    if rolls and settle(call, rules).disc is None:
        shown.append(report.chances(call, gear, rules))
    return UpCallAnswer(shown, report.call_data(call, gear, rules), list(report.beyond_the_dice(call, gear)))
