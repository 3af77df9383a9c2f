"""The cards of Huck + Monster: the fields that its layout may show. docs/layouts.md lists them."""

import math
from collections.abc import Iterable

from huddle import limits
from huddle.games.huck.data import OUR_TEMPLATES
from huddle.games.huck.printing.field import DUSK, LIME, ORANGE, VIOLET
from huddle.games.huck.printing.job import HuckJob, StrategyDie
from huddle.games.huck.rules.gear import ROLES, Gear
from huddle.games.huck.rules.houserules import TITLE, HuckRules
from huddle.games.huck.upcall import Roll, defenders, exact
from huddle.league.chance import at_least
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.layout import read_layout
from huddle.words import capital, dice

_SIDES = {  # a role's side, and the colour of its sky
    "handler": ("Offense", "#E8730C"),
    "mark": ("Defense", "#5B34B8"),
    "intercept": ("Defense", "#3F48C4"),
    "receiver": ("Offense", "#E0561B"),
    "challenge": ("Defense", "#8A2FAE"),
}
_DISTANCE_ROWS = 16  # the rows that the card has
# The defenders in each row of the odds card: (has a Mark, number of Intercepts, has a Challenge).
_ALONE = [(True, 0, False), (False, 1, False), (False, 0, True)]
_TOGETHER = [(False, 1, True), (True, 1, False), (True, 0, True), (True, 1, True), (True, 2, True)]


def card_set(job: HuckJob, layout: str, face: str) -> CardSet:
    source, gear = job.source, job.gear
    cards = [
        *(_role_card(name, gear) for name in ROLES),
        *(_strategy_card(shade, die) for shade, die in job.strategy_dice.items()),
        _distance_card(gear),
        _bids_card(gear, job.house),
    ]
    back = {"deck": TITLE, "color": VIOLET.color, "accent": ORANGE.color}
    backs = {pile: Card(f"back of {pile}", "back", back | {"pile": pile}, pile) for pile in ("Role", "Aid")}
    return CardSet(
        title=f"{TITLE} cards",
        cards=[card for card in cards if face in ("", card.face)],
        backs=backs,
        layout=read_layout(layout or "classic", source.template, OUR_TEMPLATES),
        fonts=job.style.fonts,
        template=source.template,
        picture=source.picture,
    )


def _role_card(name: str, gear: Gear) -> Card:
    role, (side, color) = gear.role(name), _SIDES[name]
    values: dict[str, str | int] = {
        "id": name,
        "name": capital(name),
        "side": side,
        "dice": role.dice,
        "roll": dice(role.dice),
        "when": role.when,
        "then": role.then,
        "color": color,
        "accent": (ORANGE if side == "Offense" else VIOLET).color,
    }
    return Card(name, "role", values, "Role", capital(name))


def _strategy_card(shade: str, die: StrategyDie) -> Card:
    side = "Offense" if shade == "light" else "Defense"
    rows = (*die.faces, *[""] * limits.STRATEGY_FACES)
    values: dict[str, str | int] = {
        **{f"face_{letter}": face for letter, face in zip("abcdefgh", rows, strict=False)},
        "shade": shade,
        "side": side,
        "blank": not any(face.strip("_") for face in die.faces),  # faces of only _ are written in by hand
        "stand_in": die.stand_in,
        "color": _SIDES["handler" if side == "Offense" else "mark"][1],
        "accent": "#FFFFFF" if shade == "light" else DUSK,
    }
    return Card(f"strategy-{shade}", "strategy", values, "Aid", f"{capital(shade)} strategy die")


def _distance_card(gear: Gear) -> Card:
    """The distance card. With more totals than rows, it lists every second or third total."""
    throw = Roll("handler").spread(gear)
    every = range(max(1, min(throw)), max(throw) + 1) or range(1)
    totals = every[:: math.ceil(len(every) / _DISTANCE_ROWS)]
    middle = math.ceil(len(totals) / 2)
    values = {"roll": dice(gear.roles.handler.dice), **_dice_used(gear)}
    for half, spaces in (("near", totals[:middle]), ("far", totals[middle:])):
        values[half] = _lines(spaces)
        values[f"{half}_chances"] = _lines(exact(at_least(throw, total)) for total in spaces)
    return Card("odds-distance", "distance", values, "Aid", "Odds of a throw's distance")


def _bids_card(gear: Gear, rules: HuckRules) -> Card:
    alone = [defenders(gear, rules, *each) for each in _ALONE]
    together = [defenders(gear, rules, *each) for each in _TOGETHER]
    values = {
        "bids": _lines(f"{call.facing} beats the {call.bids[0].against}" for call in alone),
        "bid_chances": _lines(exact(call.chances()[0]) for call in alone),
        "passes": _lines(call.facing for call in together),
        "pass_chances": _lines(call.complete for call in together),
        "ties": rules.ties,
        **_dice_used(gear),
    }
    return Card("odds-bids", "bids", values, "Aid", "Odds of each bid")


def _dice_used(gear: Gear) -> dict[str, str | int]:
    return {"faces": str(gear.die), "stand_in": gear.die.stand_in, "color": "#0E7C6B", "accent": LIME}


def _lines(items: Iterable[object]) -> str:
    return "\n".join(map(str, items))
