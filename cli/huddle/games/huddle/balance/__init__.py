"""Seeded seasons played by the real rules, and what they show about a deck."""
