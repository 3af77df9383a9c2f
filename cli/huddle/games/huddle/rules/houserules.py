"""Huddle's fixed numbers and its house rules."""

import re
from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from huddle import limits
from huddle.games.huddle.deck.cards import POSITIONS, ROSTER_SPOTS, slot_named
from huddle.league.houserules import Setting, one_of, whole, yes_or_no

LOWEST_BID = 1
DIE_FACES = 6


class HuddleRules(msgspec.Struct, frozen=True, kw_only=True):
    draft_tokens: int = 20
    open_spot_penalty: int = 1
    final_week_token: bool = False
    consolation: int = 1
    flex: tuple[str, ...] = ("RB", "WR", "TE")
    max_stacks: int = 3
    final_ties: Literal["bench", "three-way", "points"] = "bench"

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "HuddleRules":
        return msgspec.convert(values, cls)

    def allows(self, slot: str, position: str) -> bool:
        return position == slot or (slot not in POSITIONS and position in self.flex)


def _flex(text: str) -> tuple[str, ...]:
    if text.lower() in ("any", "all"):
        return POSITIONS
    named = {slot_named(part) for part in re.findall(r"(?i)d/st|[^\s,/+\[\]]+", text)}
    if not named or not named <= set(POSITIONS):
        raise ValueError("any, or positions such as RB,WR,TE")
    return tuple(position for position in POSITIONS if position in named)


SETTINGS = {
    "draft_tokens": Setting("tokens that each manager drafts with", whole(1, limits.TOKENS)),
    "open_spot_penalty": Setting("tokens lost for each roster spot left open in the draft", whole(0, 20)),
    "final_week_token": Setting("whether the final earns a token like any other week", yes_or_no),
    "consolation": Setting("tokens for losing a week", whole(0, 20)),
    "flex": Setting("positions that may start at FLEX", _flex),
    "max_stacks": Setting("stacks that give a die each week", whole(0, ROSTER_SPOTS // 2)),
    "final_ties": Setting("how a tie for the final is settled", one_of("bench", "three-way", "points")),
}
