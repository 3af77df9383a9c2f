"""Decks in and out: a YAML file, a folder of them, or a table."""

from huddle.files.deck.data import deck_as_data
from huddle.files.deck.load import deck_from_node, load_deck
from huddle.files.deck.source import DeckSource, news_text

__all__ = ["DeckSource", "deck_as_data", "deck_from_node", "load_deck", "news_text"]
