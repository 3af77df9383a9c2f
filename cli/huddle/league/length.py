"""How long a season runs."""

import msgspec

from huddle.words import count


class Length(msgspec.Struct, frozen=True, omit_defaults=True):
    """A number of weeks, or a number of wins to reach. Exactly one is set."""

    weeks: int = 0
    first_to: int = 0

    def __str__(self) -> str:
        return f"first to {count(self.first_to, 'win')}" if self.first_to else count(self.weeks, "week")

    def most_weeks(self, sides: int) -> int:
        """The longest that the season can take, where each week has one winner."""
        return self.weeks or sides * (self.first_to - 1) + 1
