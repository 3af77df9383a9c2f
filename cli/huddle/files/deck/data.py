"""A deck as plain data, and as YAML that a person can edit."""

from typing import Any

import msgspec
import yaml

from huddle.deck.cards import Deck, Record

_FIRST = ("id", "code", "name", "title")


def deck_as_data(deck: Deck) -> dict[str, Any]:
    """Data that reads back to an equal deck. Keys with their default value are left out."""
    settings = {"name": deck.name, "layout": deck.layout, "fonts": dict(deck.fonts)}
    return {key: value for key, value in settings.items() if value} | {
        "teams": [entry_data(team) for team in deck.teams],
        "players": [entry_data(player) for player in deck.players],
        "news": [entry_data(card) for card in deck.news],
    }


def entry_data(record: Record) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(record)
    return {key: data[key] for key in _FIRST if key in data} | data


def entry_line(data: dict[str, Any]) -> str:
    """One entry of a list, on one line."""
    text = yaml.safe_dump(data, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)
    return f"  - {text.strip()}"
