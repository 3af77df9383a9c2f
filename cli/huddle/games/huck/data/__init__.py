"""Huck + Monster's data in: what files/deck is to Huddle."""

from huddle.games.huck.data.load import gear_from, load_gear
from huddle.games.huck.data.source import OUR_TEMPLATES, GearSource

__all__ = ["OUR_TEMPLATES", "GearSource", "gear_from", "load_gear"]
