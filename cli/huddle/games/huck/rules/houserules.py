"""The house rules of Huck + Monster, and the shapes that its league can take."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec

from huddle import limits
from huddle.errors import HuddleError
from huddle.league.houserules import Leaver, Semifinals, Setting, ThirdPlace, one_of, settings_of
from huddle.league.roundrobin import cycle_length
from huddle.league.stage import Length

TITLE = "Huck + Monster"
TEAMS = range(2, 17)
GAMES = {"pickup": "Pickup game", "scrimmage": "Scrimmage"}


class HuckRules(msgspec.Struct, frozen=True, kw_only=True):
    game: Annotated[
        Literal["pickup", "scrimmage"],
        Setting("whether each game is a Pickup game or a Scrimmage", one_of(*GAMES)),
    ] = "pickup"
    ties: Annotated[
        Literal["offense", "defense"], Setting("who wins a bid on equal counts", one_of("offense", "defense"))
    ] = "offense"
    tiebreak: Annotated[
        Literal["wfdf", "overall"], Setting("how teams level on record are ranked", one_of("wfdf", "overall"))
    ] = "wfdf"
    semifinals: Semifinals = False
    third_place: ThirdPlace = False
    leaver: Leaver = "bye"

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "HuckRules":
        return msgspec.convert(values, cls)

    def bid_wins(self, bid: int, against: int) -> bool:
        return bid > against or (bid == against and self.ties == "defense")


SETTINGS = settings_of(HuckRules)


def season_length(
    teams: int, preset: str | None = None, weeks: int | None = None, first_to: int | None = None
) -> Length:
    """Once round, or twice for a long season, unless the weeks are given."""
    if teams not in TEAMS:
        raise HuddleError(f"A league of {TITLE} has {TEAMS[0]} to {TEAMS[-1]} teams, not {teams}.")
    if first_to is not None:
        raise HuddleError(
            f"A league of {TITLE} plays weeks, not to a number of wins; the rule `game` sets a game's points."
        )
    if preset is not None and weeks is not None:
        raise HuddleError("Give the season's length one way: by its name, or in weeks.")
    if preset not in (None, "short", "standard", "long"):
        raise HuddleError(f"A season is short, standard or long, not '{preset}'.")
    if weeks is not None and not 1 <= weeks <= limits.WEEKS:
        raise HuddleError(f"A season has 1 to {limits.WEEKS} weeks, not {weeks}.")
    return Length(weeks=weeks or cycle_length(teams) * (2 if preset == "long" else 1))
