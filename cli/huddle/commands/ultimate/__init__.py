"""Huck + Monster: its own commands, and its parts of the shared ones."""
