"""What the printed pieces of Huck + Monster need to know: the game's data, the house rules and the season."""

from collections import Counter
from functools import cached_property

import msgspec

from huddle.games.huck.data import GearSource, load_gear
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.games.kit import Job
from huddle.games.printed_season import PrintedSeason


class HuckJob(Job):
    @cached_property
    def source(self) -> GearSource:
        """The game's dice and cards from the ledger's copy, or else from the deck file."""
        if self.ledgers_deck:
            stored, folder = self.ledgers_deck
            return GearSource(msgspec.convert(stored, Gear), folder)
        return load_gear(self.deck_path)

    @property
    def gear(self) -> Gear:
        return self.source.gear

    @cached_property
    def house(self) -> HuckRules:
        return HuckRules.of(self.rules)

    @cached_property
    def timetable(self) -> PrintedSeason:
        return PrintedSeason(self)

    @property
    def fields(self) -> int:
        """How many games are played at once. Each needs a field and its markers."""
        return max(Counter(fixture.turn for fixture in self.timetable.fixtures).values(), default=1)
