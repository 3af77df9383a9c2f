"""What season files and results tables need from Huddle."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle.files.seasons.reading import SeasonFormat
from huddle.files.seasons.settings import DeckCopy
from huddle.files.yamlnodes import Node
from huddle.games.huddle.deck.cards import NO_DECK, POSITION_NAMES, SLOTS, Deck, deck_as_data
from huddle.games.huddle.deck.load import deck_from_node
from huddle.games.huddle.rules.decks import cards_named
from huddle.games.huddle.rules.entries import (
    AUTOMATIC,
    EMPTY,
    Lineup,
    News,
    Pick,
    Signing,
    Start,
    Tokens,
    Trade,
)
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.seasonfile import dumping, reading
from huddle.league.comparison import Matching
from huddle.league.entries import Entry
from huddle.league.stage import Stage

_HEADINGS = {"D/ST": ("DEF", "Defense", "Defence"), "K": ("PK",)}


def _inline_deck(node: Node) -> dict[str, Any]:
    return dict(msgspec.to_builtins(deck_from_node(node, None).deck))


def _dump_deck(data: dict[str, Any]) -> Any:
    return deck_as_data(msgspec.convert(data, Deck)) if data else NO_DECK


def _decks(season: HuddleSeason) -> list[tuple[Stage, dict[str, Any]]]:
    needed = season.decks.needed(cards_named(season.entries))
    return [(week, msgspec.to_builtins(deck)) for week, deck in needed]


def _balancing(season: HuddleSeason, wanted: Mapping[int, int]) -> list[Entry]:
    """Each difference goes into the last week so far in which that manager could spend tokens."""
    entries: list[Entry] = []
    if season.phase == "draft" and any(tokens != season.balance(seat) for seat, tokens in wanted.items()):
        entries.append(Start())
        season = HUDDLE.replay(season.setup, [*season.entries, *entries])
    for seat, tokens in wanted.items():
        if amount := tokens - season.balance(seat):
            weeks = [
                week for week in season.weeks if week <= season.week and seat in season.taking_part(week)
            ]
            entries.append(
                Tokens(
                    week=max(weeks, default=Stage(1)), manager=seat, amount=amount, note="As in the workbook"
                )
            )
    return entries


# When a pick, a News card or a move in a file or a copy is one that the ledger already has.


def _event_key(entry: Entry, season: HuddleSeason) -> Hashable:
    """Within one week and kind of entry. A manager draws one News card a week, and so does the table."""
    if isinstance(entry, Pick | Signing):
        card = entry.card if isinstance(entry, Pick) else entry.add
        return card, entry.manager if card in season.cards and season.cards[card].copies > 1 else None
    if isinstance(entry, News):
        return entry.manager
    return frozenset(entry.seats), entry.note if isinstance(entry, Tokens) else ""


def _adds_nothing(new: Entry, old: Entry, season: HuddleSeason) -> bool:
    if isinstance(new, News) and isinstance(old, News):
        hit = season.hits.get(old.id)
        return (
            (new.card, new.effect, new.manager) == (old.card, old.effect, old.manager)
            and new.player in ("", old.player, *(hit.cards if hit else ()))
            and new.opponent in (None, old.opponent, hit.target if hit else None)
        )
    if isinstance(new, Trade) and isinstance(old, Trade):
        return _terms(new) == _terms(old)
    if isinstance(new, Tokens) and isinstance(old, Tokens):
        notes_fit = new.note == old.note or "" in (new.note, old.note)
        return (new.manager, new.amount) == (old.manager, old.amount) and notes_fit
    if isinstance(new, Lineup) and isinstance(old, Lineup):
        return new.manager == old.manager and new.slots.items() <= old.slots.items()
    return False


def _terms(trade: Trade) -> set[Hashable]:
    return {(offer.manager, frozenset(offer.cards), offer.tokens) for offer in trade.offers}


def _combined(new: Entry, old: Entry) -> Entry:
    """A lineup keeps the slots that the file does not mention, unless it moves their cards."""
    if isinstance(new, Lineup) and isinstance(old, Lineup):
        moved = set(new.slots.values()) - {AUTOMATIC, EMPTY}
        kept = {slot: card for slot, card in old.slots.items() if card not in moved}
        return replace(new, slots={**kept, **new.slots})
    return new


def _overrides(later: Entry, earlier: Entry) -> bool:
    both = _combined(later, earlier)
    if isinstance(both, Lineup) and isinstance(earlier, Lineup):
        return not earlier.slots.items() <= both.slots.items()
    return False


def _exclusive(one: Entry, other: Entry) -> bool:
    """Managers may pay, trade and set slots several times in a week."""
    if isinstance(one, Trade) and isinstance(other, Trade):
        cards = [{card for offer in trade.offers for card in offer.cards} for trade in (one, other)]
        return bool(cards[0] & cards[1])
    return _overrides(one, other) if isinstance(one, Lineup) else not isinstance(one, Tokens)


def _order_key(entry: Entry) -> Hashable:
    if isinstance(entry, News | Signing | Trade | Tokens):
        return entry.week, isinstance(entry, News)
    return None


def season_format(named_deck: Callable[[str | None], DeckCopy]) -> SeasonFormat[HuddleSeason]:
    return SeasonFormat(
        game=HUDDLE,
        named_deck=named_deck,
        inline_deck=_inline_deck,
        dump_deck=_dump_deck,
        decks=_decks,
        keys=reading.KEYS,
        week_keys=reading.WEEK_KEYS,
        reader=reading.HuddleKeys,
        matching=Matching(_event_key, _adds_nothing, _combined, _order_key, _overrides, _exclusive),
        dump_opening=dumping.opening,
        dump_week=dumping.week,
        itemized=dumping.ITEMIZED,
        balancing=_balancing,
        parts={slot: (POSITION_NAMES.get(slot, slot), *_HEADINGS.get(slot, ())) for slot in SLOTS},
    )
