"""Huddle's fixed numbers and its house rules."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec

from huddle import limits
from huddle.games.huddle.deck.cards import POSITIONS, ROSTER_SPOTS, slot_named
from huddle.league.houserules import (
    Leaver,
    Semifinals,
    Setting,
    ThirdPlace,
    one_of,
    settings_of,
    whole,
    yes_or_no,
)

LOWEST_BID = 1
DIE_FACES = 6


def _flex(text: str) -> tuple[str, ...]:
    if text.lower() in ("any", "all"):
        return POSITIONS
    named = {slot_named(part) for part in re.findall(r"(?i)d/st|[^\s,/+\[\]]+", text)}
    if not named or not named <= set(POSITIONS):
        raise ValueError("any, or positions such as RB,WR,TE")
    return tuple(position for position in POSITIONS if position in named)


class HuddleRules(msgspec.Struct, frozen=True, kw_only=True):
    draft_tokens: Annotated[int, Setting("tokens that each manager drafts with", whole(1, limits.TOKENS))] = (
        20
    )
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
    semifinals: Semifinals = False
    third_place: ThirdPlace = False
    leaver: Leaver = "bye"
    keepers: Annotated[
        int, Setting("cards that each may keep for the next season", whole(0, ROSTER_SPOTS))
    ] = 2

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "HuddleRules":
        return msgspec.convert(values, cls)

    def allows(self, slot: str, position: str) -> bool:
        return position == slot or (slot not in POSITIONS and position in self.flex)


SETTINGS = settings_of(HuddleRules)
