"""What season files and results tables need from Huddle."""

from typing import Any

import msgspec

from huddle.files.seasons.format import SeasonFormat
from huddle.files.yamlnodes import Node
from huddle.games.huddle.deck.cards import NO_DECK, POSITION_NAMES, SLOTS, Deck
from huddle.games.huddle.deck.files import deck_as_data, deck_from_node
from huddle.games.huddle.game import GAME
from huddle.games.huddle.rules.decks import cards_named
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.seasonfile import dumping, reading
from huddle.games.huddle.seasonfile.matching import MATCHING
from huddle.league.stage import Stage

_HEADINGS = {"D/ST": ("DEF", "Defense", "Defence"), "K": ("PK",)}


def _inline_deck(node: Node) -> dict[str, Any]:
    return dict(msgspec.to_builtins(deck_from_node(node, None).deck))


def _dump_deck(data: dict[str, Any]) -> Any:
    return deck_as_data(msgspec.convert(data, Deck)) if data else NO_DECK


def _decks(season: HuddleSeason) -> list[tuple[Stage, dict[str, Any]]]:
    needed = season.decks.needed(cards_named(season.entries))
    return [(week, msgspec.to_builtins(deck)) for week, deck in needed]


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
    parts={slot: (POSITION_NAMES.get(slot, slot), *_HEADINGS.get(slot, ())) for slot in SLOTS},
)
