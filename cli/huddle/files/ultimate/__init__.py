"""Huck + Monster's data in: what files/deck is to Huddle."""

from huddle.files.ultimate.load import gear_from, load_gear
from huddle.files.ultimate.source import OUR_TEMPLATES, GearSource

__all__ = ["OUR_TEMPLATES", "GearSource", "gear_from", "load_gear"]
