"""The old place of `effect_line`, until its importers have moved."""

from huddle.games.huddle.deck.effects import effect_line

__all__ = ["effect_line"]
