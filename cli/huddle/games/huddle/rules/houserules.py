"""Huddle's fixed numbers and its house rules."""

import re
from typing import Annotated, ClassVar, Literal

from huddle import limits
from huddle.games.huddle.deck.cards import MOST_MANAGERS, POSITIONS, ROSTER_SPOTS, slot_named
from huddle.league.houserules import LeagueRules, Setting
from huddle.league.stage import Length

LOWEST_BID = 1
DIE_FACES = 6
FEWEST_FOR_PAIRS = 4  # fewer managers than this all roll in one box


def _flex(text: str) -> tuple[str, ...]:
    if text.lower() in ("any", "all"):
        return POSITIONS
    named = {slot_named(part) for part in re.findall(r"(?i)d/st|[^\s,/+\[\]]+", text)}
    if not named or not named <= set(POSITIONS):
        raise ValueError("any, or positions such as RB,WR,TE")
    return tuple(position for position in POSITIONS if position in named)


class HuddleRules(LeagueRules, frozen=True, kw_only=True):
    draft_tokens: Annotated[
        int, Setting("tokens that each manager drafts with", range(1, limits.TOKENS + 1))
    ] = 20
    open_spot_penalty: Annotated[
        int, Setting("tokens lost for each roster spot left open in the draft", range(21))
    ] = 1
    final_week_token: Annotated[bool, Setting("whether the final earns a token like any other week")] = False
    consolation: Annotated[int, Setting("tokens for losing a week", range(21))] = 1
    flex: Annotated[tuple[str, ...], Setting("positions that may start at FLEX", _flex)] = ("RB", "WR", "TE")
    max_stacks: Annotated[int, Setting("stacks that give a die each week", range(ROSTER_SPOTS // 2 + 1))] = 3
    final_ties: Annotated[
        Literal["bench", "three-way", "points"], Setting("how a tie for the final is settled")
    ] = "bench"
    keepers: Annotated[
        int, Setting("cards that each may keep for the next season", range(ROSTER_SPOTS + 1))
    ] = 2

    most_finalists: ClassVar[int] = MOST_MANAGERS

    def in_one_box(self, sides: int) -> bool:
        return sides < FEWEST_FOR_PAIRS

    def allows(self, slot: str, position: str) -> bool:
        return position == slot or (slot not in POSITIONS and position in self.flex)

    def week_tokens(self, length: Length, managers: int) -> int:
        """Return the tokens that a founding manager gets before week 1: one for each week."""
        has_paid_final = self.final_week_token and not self.in_one_box(managers)
        weeks = length.weeks or length.first_to
        return weeks + 1 if has_paid_final else weeks

    def ties_in(self, bracket_size: int) -> str:
        """Return the `final_ties` rule in effect. Semifinals and pools cannot take a third finalist."""
        has_room = bracket_size <= 2 and self.pools == 1
        return "bench" if self.final_ties == "three-way" and not has_room else self.final_ties
