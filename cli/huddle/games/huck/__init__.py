"""Huck + Monster, the Ultimate game."""
