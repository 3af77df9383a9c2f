"""Free agency, in its order. Coin flips and passes are notes: the ledger keeps only the claims."""

import random

from huddle.games.actions import Jot
from huddle.games.forms import Answers, Deed, Form, button, folded
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.stage import Stage
from huddle.reports.sentences import named
from huddle.web.blocks import Block, Panel, Queue, Spot, Spread, Step
from huddle.web.pages.huddle import cards, moves
from huddle.web.scene import Scene


def panels(scene: Scene[HuddleSeason], week: Stage) -> list[Panel]:
    season, agents = scene.season, scene.season.weeks[week].free_agents
    if not agents:
        return [Panel("Free agents", ["There are none: no card that was dropped this week is left."])]
    laid = [
        Spot(f"From {season.names[seat]}", cards.face(season, season.cards[card]))
        for card, seat in agents.items()
    ]
    open_to = {
        seat: [card for card in agents if agents[card] != seat and card not in _passed(scene, week, seat)]
        for seat in season.taking_part(week)
    }
    order = _order(scene, week)
    first = next((up for place in order if (up := [seat for seat in place if open_to[seat]])), [])
    places = [
        Step(
            season.names[seat],
            "now" if seat in first else "later" if open_to[seat] else "done",
            note=_note(scene, week, seat, bool(open_to[seat])),
        )
        for place in order
        for seat in place
    ]
    turn: list[Block] = ["Everyone has passed. The free agents go back to their piles."]
    if first[1:]:
        turn = [f"{named(season, first)} are level, so a coin decides.", _coin(scene, week, first)]
    elif first:
        turn = [f"{season.names[first[0]]} may claim a card for free, or pass."]
        turn += [moves.claim(season, week, first, open_to[first[0]]), _pass(scene, week, first[0])]
    anyone = moves.claim(season, week, season.taking_part(week), list(agents))
    return [
        Panel("Free agents", [Spread(laid, "large")], "minor"),
        Panel("Whose claim", [Queue(places), *turn, folded(anyone, "A claim out of turn")], "major"),
    ]


def _passed(scene: Scene[HuddleSeason], week: Stage, seat: int) -> list[str]:
    return list(scene.notes.get(f"pass:{week}:{seat}", ()))


def _note(scene: Scene[HuddleSeason], week: Stage, seat: int, waits: bool) -> str:
    record = scene.season.record(seat)
    if waits:
        return f"{record}, {record.points_for} points"
    return "passed" if _passed(scene, week, seat) else "dropped it"


def _order(scene: Scene[HuddleSeason], week: Stage) -> list[list[int]]:
    """The claim order, with the places that a coin has parted."""
    flipped, order = scene.notes.get(f"coin:{week}", []), []
    for place in scene.season.claim_order(week):
        order += [[seat] for seat in flipped if seat in place]
        order.append([seat for seat in place if seat not in flipped])
    return order


def _coin(scene: Scene[HuddleSeason], week: Stage, level: list[int]) -> Form:
    names, earlier = scene.season.names, scene.notes.get(f"coin:{week}", [])
    place = next(place for place in _order(scene, week) if level[0] in place)

    def flip(_: Answers) -> Deed:
        drawn = random.SystemRandom().sample(place, len(place))
        said = f"The coin says: {', then '.join(names[seat] for seat in drawn)}."
        return Jot(f"coin:{week}", [*earlier, *drawn], said)

    return Form(id=f"coin:{week}:{len(earlier)}", button="Flip the coin", act=flip, owners=level)


def _pass(scene: Scene[HuddleSeason], week: Stage, seat: int) -> Form:
    """A pass holds for the cards that are there now. One that is dropped later comes round to everyone."""
    agents, name = list(scene.season.weeks[week].free_agents), scene.season.names[seat]
    passing = Jot(f"pass:{week}:{seat}", agents, f"{name} passes.")
    return button(f"pass:{week}:{seat}:{','.join(agents)}", f"{name} passes", passing, owners=[seat])
