"""A deck as plain data, and as YAML that a person can edit."""

from typing import Any

import msgspec

from huddle.files.yamlout import flow
from huddle.games.huddle.deck.cards import Deck, DeckItem

_FIRST = ("id", "code", "name", "title")


def deck_as_data(deck: Deck) -> dict[str, Any]:
    """Data that reads back to an equal deck. Keys with their default value are left out."""
    settings = {"name": deck.name, "layout": deck.layout, "fonts": dict(deck.fonts)}
    return {key: value for key, value in settings.items() if value} | {
        "teams": [_entry_data(team) for team in deck.teams],
        "players": [_entry_data(player) for player in deck.players],
        "news": [_entry_data(card) for card in deck.news],
    }


def _entry_data(record: DeckItem) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(record)
    return {key: data[key] for key in _FIRST if key in data} | data


def deck_as_yaml(deck: Deck, heading: str) -> str:
    """A deck to edit by hand, a card to a line, below the comment `heading`."""
    lines = [f"# {line}" for line in heading.splitlines()]
    for key, value in deck_as_data(deck).items():
        if value and isinstance(value, list):
            lines += ["", f"{key}:", *(f"  - {flow(entry)}" for entry in value)]
        else:
            lines.append(f"{key}: {flow(value)}")
    return "\n".join(lines) + "\n"
