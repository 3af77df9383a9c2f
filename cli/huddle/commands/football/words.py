"""Huddle's own words for shell completion."""

from collections.abc import Iterable

from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.season import Season


def cards(season: Season) -> Iterable[str]:
    return season.cards if isinstance(season, HuddleSeason) else ()


def cards_with_value(season: Season) -> Iterable[str]:
    return (f"{card}=" for card in cards(season))


def held_cards(season: Season) -> Iterable[str]:
    rosters = season.rosters.values() if isinstance(season, HuddleSeason) else ()
    return (card.id for roster in rosters for card in roster)


def news_cards(season: Season) -> Iterable[str]:
    return (card.id for card in season.deck.news) if isinstance(season, HuddleSeason) else ()


def slots(season: Season) -> Iterable[str]:
    return (f"{slot}=" for slot in SLOTS)
