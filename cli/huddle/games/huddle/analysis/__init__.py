"""Odds of a season, and the balance of a deck."""
