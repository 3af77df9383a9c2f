"""Huddle's decks: their records in `cards`, read by `load` and written by `export`."""
