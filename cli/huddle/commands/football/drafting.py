"""The commands of the draft."""

from collections.abc import Sequence

import click

from huddle.commands.football import words
from huddle.commands.ledger.options import completing, managers, managers_with_value
from huddle.commands.ledger.recording import records
from huddle.errors import HuddleError
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.entries import Carryover, Pick, Start
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger
from huddle.league.parse import by_seat, seat_of, split_pair


@click.command("card")
@click.argument(
    "cards",
    nargs=-1,
    required=True,
    metavar="CARD=STARS...",
    shell_complete=completing(words.cards_with_value),
)
@click.option("--name", default="", help="The name on the card.")
@records(HUDDLE)
def card_command(ledger: Ledger[HuddleSeason], cards: tuple[str, ...], name: str) -> Sequence[Entry]:
    """Record a card as it reads on the table, in place of the deck's: MIA-QB=4."""
    if name and len(cards) > 1:
        raise click.UsageError("--name goes with one card.")
    known = parse.Cards(ledger.season)
    for pair in cards:
        known.tell(*split_pair(pair, "MIA-QB=4"), name)
    return known.told


@click.command("draft")
@click.argument("manager", shell_complete=completing(managers))
@click.argument(
    "picks",
    nargs=-1,
    required=True,
    metavar="CARD=PRICE...",
    shell_complete=completing(words.cards_with_value),
)
@click.option("--late", is_flag=True, help="The draft is over, and these picks were not typed at the time.")
@records(HUDDLE)
def draft_command(
    ledger: Ledger[HuddleSeason], manager: str, picks: tuple[str, ...], late: bool
) -> Sequence[Entry]:
    """Record a manager's picks and their prices: Ana MIA-QB=6 CHI-RB=2.

    For a card of the boxed game, give its stars too: MIA-QB:4=6.
    """
    season, given = ledger.season, click.get_current_context().params
    if season.phase != "draft" and not (late or given["force"] or given["old_id"]):
        raise HuddleError(
            "The draft is over; use 'waiver' for a new card, or --late for a pick not typed then."
        )
    seat, cards = seat_of(season.names, manager), parse.Cards(season)
    pairs = (split_pair(pick, "MIA-QB=6") for pick in picks)
    made = [Pick(manager=seat, card=cards.find(card), price=parse.price(price)) for card, price in pairs]
    return [*cards.told, *made]


@click.command("start")
@click.argument(
    "carryover", nargs=-1, metavar="[MANAGER=TOKENS]...", shell_complete=completing(managers_with_value)
)
@records(HUDDLE)
def start_command(ledger: Ledger[HuddleSeason], carryover: tuple[str, ...]) -> Sequence[Entry]:
    """End the draft. Cho=2 gives the tokens left to a manager whose picks were not recorded."""
    left = by_seat(ledger.season, carryover, "Cho=2")
    told = [Carryover(manager=seat, tokens=parse.amount(text)) for seat, text in left.items()]
    return told or ([Start()] if ledger.season.phase == "draft" else [])
