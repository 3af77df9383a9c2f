"""What season files and results tables need from Huddle."""

from collections.abc import Mapping
from typing import Any

import msgspec

from huddle.files.seasons.format import SeasonFormat
from huddle.files.yamlnodes import Node
from huddle.games.huddle.deck.cards import NO_DECK, POSITION_NAMES, SLOTS, Deck
from huddle.games.huddle.deck.files import deck_as_data, deck_from_node
from huddle.games.huddle.game import GAME
from huddle.games.huddle.rules.decks import cards_named
from huddle.games.huddle.rules.entries import Start, Tokens
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.seasonfile import dumping, reading
from huddle.games.huddle.seasonfile.matching import MATCHING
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


FORMAT = SeasonFormat(
    game=HUDDLE,
    named_deck=GAME.deck,
    inline_deck=_inline_deck,
    dump_deck=_dump_deck,
    decks=_decks,
    keys=reading.KEYS,
    week_keys=reading.WEEK_KEYS,
    reader=reading.HuddleKeys,
    matching=MATCHING,
    dump_opening=dumping.opening,
    dump_week=dumping.week,
    itemized=dumping.ITEMIZED,
    balancing=_balancing,
    parts={slot: (POSITION_NAMES.get(slot, slot), *_HEADINGS.get(slot, ())) for slot in SLOTS},
)
