"""The shapes that a Huddle season can take, by the number of managers."""

from collections.abc import Mapping, Sequence

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS
from huddle.league.roundrobin import Pairing, Round, cycle_length, round_robin
from huddle.league.stage import Length

PRESETS = ("short", "standard", "long")
FEWEST_FOR_PAIRS = 4  # fewer managers than this all roll in one box


def season_length(
    managers: int, preset: str | None = None, weeks: int | None = None, first_to: int | None = None
) -> Length:
    """The length that at most one of the three options asks for; with none, a standard season."""
    if not MANAGERS[0] <= managers <= MOST_MANAGERS:
        raise HuddleError(f"Huddle is for {MANAGERS[0]} to {MOST_MANAGERS} managers, not {managers}.")
    if sum(option is not None for option in (preset, weeks, first_to)) > 1:
        raise HuddleError("Give the season's length one way: by its name, in weeks, or as wins to reach.")
    if weeks is not None:
        if not 1 <= weeks <= limits.WEEKS:
            raise HuddleError(f"A season has 1 to {limits.WEEKS} weeks, not {weeks}.")
        return Length(weeks=weeks)
    if first_to is not None:
        if managers >= FEWEST_FOR_PAIRS:
            raise HuddleError(f"Playing to a number of wins is for 2 or 3 managers; {managers} play weeks.")
        if not 1 <= first_to <= limits.FIRST_TO:
            raise HuddleError(f"The target is 1 to {limits.FIRST_TO} wins, not {first_to}.")
        return Length(first_to=first_to)
    if preset not in (None, *PRESETS):
        raise HuddleError(f"A season is short, standard or long, not '{preset}'.")
    if managers < FEWEST_FOR_PAIRS:
        return Length(first_to=5 if preset == "long" else 3)
    return Length(weeks=cycle_length(managers) * (2 if preset == "long" else 1))


def always_has_final(managers: int) -> bool:
    """Two or three managers play a final only when level after a fixed number of weeks."""
    return managers >= FEWEST_FOR_PAIRS


def schedule(managers: int, weeks: int, fixed: Mapping[int, Sequence[Pairing]] | None = None) -> list[Round]:
    if managers < FEWEST_FOR_PAIRS:
        return [(tuple(range(1, managers + 1)),)] * weeks
    return round_robin(managers, weeks, fixed)
