"""Huddle's fixed numbers, its house rules, and the lengths that a season can have."""

import re
from typing import Annotated, ClassVar, Literal

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS, POSITIONS, ROSTER_SPOTS, slot_named
from huddle.league.houserules import (
    LeagueRules,
    Setting,
    one_of,
    whole,
    yes_or_no,
)
from huddle.league.schedule import ONE_LENGTH, season_in_weeks
from huddle.league.stage import Length

LOWEST_BID = 1
DIE_FACES = 6


def _flex(text: str) -> tuple[str, ...]:
    if text.lower() in ("any", "all"):
        return POSITIONS
    named = {slot_named(part) for part in re.findall(r"(?i)d/st|[^\s,/+\[\]]+", text)}
    if not named or not named <= set(POSITIONS):
        raise ValueError("any, or positions such as RB,WR,TE")
    return tuple(position for position in POSITIONS if position in named)


class HuddleRules(LeagueRules, frozen=True, kw_only=True):
    draft_tokens: Annotated[
        int,
        Setting("tokens that each manager drafts with", whole(1, limits.TOKENS)),
    ] = 20
    open_spot_penalty: Annotated[
        int, Setting("tokens lost for each roster spot left open in the draft", whole(0, 20))
    ] = 1
    final_week_token: Annotated[
        bool, Setting("whether the final earns a token like any other week", yes_or_no)
    ] = False
    consolation: Annotated[int, Setting("tokens for losing a week", whole(0, 20))] = 1
    flex: Annotated[tuple[str, ...], Setting("positions that may start at FLEX", _flex)] = ("RB", "WR", "TE")
    max_stacks: Annotated[int, Setting("stacks that give a die each week", whole(0, ROSTER_SPOTS // 2))] = 3
    final_ties: Annotated[
        Literal["bench", "three-way", "points"],
        Setting("how a tie for the final is settled", one_of("bench", "three-way", "points")),
    ] = "bench"
    keepers: Annotated[
        int, Setting("cards that each may keep for the next season", whole(0, ROSTER_SPOTS))
    ] = 2

    most_finalists: ClassVar[int] = MOST_MANAGERS

    def in_one_box(self, sides: int) -> bool:
        return sides < FEWEST_FOR_PAIRS

    def allows(self, slot: str, position: str) -> bool:
        return position == slot or (slot not in POSITIONS and position in self.flex)


FEWEST_FOR_PAIRS = 4  # fewer managers than this all roll in one box


def season_length(
    managers: int, preset: str | None = None, weeks: int | None = None, first_to: int | None = None
) -> Length:
    """The length that at most one of the three options asks for; with none, a standard season."""
    if not MANAGERS[0] <= managers <= MOST_MANAGERS:
        raise HuddleError(f"Huddle is for {MANAGERS[0]} to {MOST_MANAGERS} managers, not {managers}.")
    if first_to is not None and (preset, weeks) != (None, None):
        raise HuddleError(ONE_LENGTH)
    if first_to is not None:
        if managers >= FEWEST_FOR_PAIRS:
            raise HuddleError(f"Playing to a number of wins is for 2 or 3 managers; {managers} play weeks.")
        if not 1 <= first_to <= limits.FIRST_TO:
            raise HuddleError(f"The target is 1 to {limits.FIRST_TO} wins, not {first_to}.")
        return Length(first_to=first_to)
    length = season_in_weeks(managers, preset, weeks)
    if weeks is None and managers < FEWEST_FOR_PAIRS:
        return Length(first_to=5 if preset == "long" else 3)
    return length
