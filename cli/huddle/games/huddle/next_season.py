"""Keepers, as the start of a next season offers them and tells of them."""

from collections.abc import Iterator

from huddle.games.huddle.rules import keepers
from huddle.games.huddle.rules.entries import Pick
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.games.protocol import Keeper, Keepers
from huddle.reports.table import Cell, Table, columns
from huddle.words import count, listed


def _offered(season: HuddleSeason) -> dict[int, list[Keeper]]:
    return {
        seat: [Keeper(card, card_label(season.cards[card]), price) for card, price in prices.items()]
        for seat in season.active
        if (prices := keepers.prices(season, seat))
    }


def _table(season: HuddleSeason) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (season.names[seat], label, season.cards[card].stars, price - keepers.RAISE, price)
        for seat, cards in _offered(season).items()
        for card, label, price in cards
    ]
    most, budget = count(season.rules.keepers, "card"), count(season.rules.draft_tokens, "draft token")
    note = f"Each may keep up to {most}, paid out of {budget}." if rows else "Nobody has a card to keep."
    return Table("Keepers", columns("Manager", "Card", "Stars", "Last Paid", "To Keep"), rows, (note,))


def _kept(new: HuddleSeason) -> Iterator[str]:
    picks = [entry for entry in new.entries if isinstance(entry, Pick)]
    for seat in dict.fromkeys(pick.manager for pick in picks):
        cards = listed(f"{card_label(new.cards[p.card])} for {p.price}" for p in picks if p.manager == seat)
        left = count(new.balance(seat), "token")
        yield f"{new.names[seat]} keeps {cards}, and has {left} left to draft with."


KEEPERS = Keepers(_offered, _table, keepers.carried_over, _kept)
