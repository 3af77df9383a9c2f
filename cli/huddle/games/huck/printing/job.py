"""What the printed pieces of Huck + Monster need to know: the game's data, the house rules and the season."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from huddle.files.paths import CARDS
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.games.kit import Job
from huddle.games.printed_season import PrintedSeason

if TYPE_CHECKING:
    from huddle.games.huck.data import GearSource


class StrategyDie(NamedTuple):
    faces: Sequence[str]
    stand_in: bool  # the faces are our own, and are looked up by the roll of an ordinary die


class HuckJob(Job):
    @cached_property
    def source(self) -> "GearSource":
        """The game's dice and cards from the ledger's copy, or else from the deck file."""
        from huddle.games.huck.data import GearSource, load_gear

        if self.stored_deck:
            stored, folder = self.stored_deck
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

    @cached_property
    def strategy_dice(self) -> dict[str, StrategyDie]:
        """The light and dark dice, with the owner's faces or else our stand-ins."""
        from huddle.files.yamlnodes import Reader, read_yaml

        reader, dice = Reader(), {}
        for shade, node in reader.pairs(read_yaml(CARDS / "huck/strategy.yaml"), "dice"):
            own = getattr(self.gear.strategy, shade.text)
            ours = [reader.text(face, "a face") for face in reader.sequence(node, "faces")]
            dice[shade.text] = StrategyDie(own or ours, not own)
        return dice

    @property
    def fields(self) -> int:
        """How many games are played at once. Each needs a field and its markers."""
        return max(Counter(fixture.turn for fixture in self.timetable.fixtures).values(), default=1)
