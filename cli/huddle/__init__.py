"""Huddle Kit: a printable kit and a season ledger for two tabletop dice games.

The names below are the public API. Every submodule is private, and may change in any release.
"""

from huddle.api import load_deck, run, status, tables
from huddle.errors import HuddleError

__all__ = ["HuddleError", "load_deck", "run", "status", "tables"]
