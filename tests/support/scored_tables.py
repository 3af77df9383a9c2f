"""Small seasons with exactly the dice that a test asks for."""

from itertools import islice

import msgspec

from huddle.games.huddle.balance.play import SimulatedSeason
from huddle.games.huddle.deck.cards import POSITIONS
from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.rules.entries import CardAsRead, Pick, Start
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.league.entries import Score, Setup
from huddle.league.ledger import Ledger
from huddle.league.stage import Length

SIX = ("Ana", "Ben", "Cho", "Dev", "Eve", "Fay")


def setup(names=SIX, weeks=0, first_to=0, deck=None, **rules):
    return Setup(
        game="huddle",
        managers=tuple(names),
        length=Length(weeks, first_to),
        rules={**HUDDLE.default_rules, **rules},
        deck=msgspec.to_builtins(load_deck().deck) if deck is None else deck,
    )


def play_season(setup, seed, weeks=None, robots=None):
    """The ledger of a simulated season, played to its champion or for so many weeks."""
    season = SimulatedSeason(setup, seed, robots or {})
    list(islice(season.weeks(), weeks))
    return season.ledger()


def table(dice, weeks=0, first_to=0, **rules):
    """`dice` has each manager's starters and bench, or None for no roster. A bench needs 5 starting dice."""
    entries = []
    for seat, held in enumerate(dice, 1):
        starters, bench = held or (0, 0)
        cards = [(spot, min(5, starters - 5 * nth)) for nth, spot in enumerate(POSITIONS)]
        for nth, (position, stars) in enumerate([*cards, ("QB", min(bench, 5)), ("QB", bench - 5)]):
            if stars > 0:
                team = f"T{seat}{nth}"
                card = CardAsRead(card=f"{team}-{position}", team=team, position=position, stars=stars)
                entries += [card, Pick(manager=seat, card=card.card, price=1)]
    ledger = Ledger(HUDDLE, setup([*SIX, *"GHIJKL"][: len(dice)], weeks, first_to, {}, **rules))
    return recorded(ledger, *entries, Start())


def recorded(ledger, *entries):
    return ledger.adding(entries, "").after


def scored(ledger, *weeks):
    """Scores in seat order for weeks 1, 2 and so on; None where there is none."""
    return recorded(
        ledger,
        *(
            Score(week=week, manager=seat, points=points)
            for week, scores in enumerate(weeks, 1)
            for seat, points in enumerate(scores, 1)
            if points is not None
        ),
    )


def won_by(ledger, *weeks):
    """Each week's winners, by the first letters of their names."""
    season = ledger.season
    return scored(
        ledger,
        *(
            [
                5 + (name[0] in winners) if len(season.names) != 5 or season.match_of(week, seat) else None
                for seat, name in season.names.items()
            ]
            for week, winners in enumerate(weeks, 1)
        ),
    )
