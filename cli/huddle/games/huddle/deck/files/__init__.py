"""Decks in and out: a YAML file, a folder of them, or a table."""

from huddle.games.huddle.deck.files.load import deck_from_node, load_deck
from huddle.games.huddle.deck.files.source import DeckSource, deck_as_data, news_text

__all__ = ["DeckSource", "deck_as_data", "deck_from_node", "load_deck", "news_text"]
