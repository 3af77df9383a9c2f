"""Keepers: what a manager may take into the next season, and at what price."""

from collections.abc import Iterator, Mapping, Sequence

from huddle.errors import HuddleError
from huddle.games.huddle.rules.entries import CardAsRead, Pick, Waiver
from huddle.games.huddle.rules.parse import Cards
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.games.protocol import Keeper, Keepers
from huddle.league.entries import Entry
from huddle.league.stage import DRAFT
from huddle.reports.table import Cell, Table, columns
from huddle.words import count

RAISE = 1  # tokens more than was last paid


def _last_paid(season: HuddleSeason, seat: int, card: str) -> int | None:
    """Return the last winning bid for a card, whoever made it. A claim or a trade sets no price."""
    bids: list[Pick | Waiver] = [
        entry
        for entry in season.entries
        if isinstance(entry, Pick | Waiver) and card == (entry.card if isinstance(entry, Pick) else entry.add)
    ]
    if season.cards[card].copies > 1:
        bids = [bid for bid in bids if bid.manager == seat] or bids
    bids.sort(key=lambda bid: bid.week if isinstance(bid, Waiver) else season.joined.get(bid.manager, DRAFT))
    return bids[-1].price if bids else None


def _prices(season: HuddleSeason, seat: int) -> dict[str, int]:
    """Map each card that a manager may keep to its price. Cards with no recorded bid are left out."""
    paid = {card.id: _last_paid(season, seat, card.id) for card in season.rosters[seat]}
    return {card: bid + RAISE for card, bid in paid.items() if bid is not None and season.rules.keepers}


def _carried_over(
    season: HuddleSeason, kept: Mapping[int, Sequence[str]], seats: Mapping[int, int]
) -> Iterator[Entry]:
    """Yield the next season's first entries: card corrections and keepers. `seats` maps old to new."""
    yield from (entry.as_typed() for entry in season.entries if isinstance(entry, CardAsRead))
    known = {card.id for card in season.deck.players} | {entry.card for entry in season.decks.corrections}
    most, budget = season.rules.keepers, season.rules.draft_tokens
    for seat, typed in kept.items():
        name = season.names[seat]
        cards = list(dict.fromkeys(Cards(season).find(text, season.rosters[seat]) for text in typed))
        if len(cards) > most:
            raise HuddleError(f"{name} may keep {count(most, 'card')}, not {len(cards)} (the rule keepers).")
        picks = [Pick(manager=seats[seat], card=card, price=_price(season, seat, card)) for card in cards]
        if (cost := sum(pick.price for pick in picks)) > budget:
            raise HuddleError(f"{name}'s keepers cost {cost} tokens, and the draft gives {budget}.")
        for old in (season.cards[card] for card in cards if card not in known):  # of an earlier deck
            yield CardAsRead(
                card=old.id, team=old.team, position=old.position, stars=old.stars, name=old.name
            )
        yield from picks


def _price(season: HuddleSeason, seat: int, card: str) -> int:
    """Return what a keeper costs, or raise an error that says why this manager cannot keep it."""
    if card in (offered := _prices(season, seat)):
        return offered[card]
    name, label = season.names[seat], card_label(season.cards[card])
    holders = [other for other, roster in season.rosters.items() if season.cards[card] in roster]
    if holders and seat not in holders:
        raise HuddleError(f"{label} is not on {name}'s roster; {season.names[holders[0]]} has it.")
    if not holders and card in season.injured:
        raise HuddleError(f"{label} is not on {name}'s roster; it left the game injured.")
    if not holders and seat in season.with_roster:
        raise HuddleError(f"{label} is not on {name}'s roster.")
    raise HuddleError(
        f"The ledger does not know what was paid for {label}. Start the season without it, "
        "then enter it in the draft at its new price."
    )


def _offered(season: HuddleSeason) -> dict[int, list[Keeper]]:
    return {
        seat: [Keeper(card, card_label(season.cards[card]), price) for card, price in cards.items()]
        for seat in season.active
        if (cards := _prices(season, seat))
    }


def _table(season: HuddleSeason) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (season.names[seat], label, season.cards[card].stars, price - RAISE, price)
        for seat, cards in _offered(season).items()
        for card, label, price in cards
    ]
    most, budget = count(season.rules.keepers, "card"), count(season.rules.draft_tokens, "draft token")
    note = f"Each may keep up to {most}, paid out of {budget}." if rows else "Nobody has a card to keep."
    return Table("Keepers", columns("Manager", "Card", "Stars", "Last Paid", "To Keep"), rows, (note,))


KEEPERS = Keepers(_offered, _table, _carried_over)
