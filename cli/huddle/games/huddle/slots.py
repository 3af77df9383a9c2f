"""A score rolled position by position. Each slot is a note until the last, which records the whole score."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from huddle.games.actions import Action, EnterScores, Jot, rolls_of
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.stage import Stage
from huddle.words import dice, listed


def key(week: Stage, seat: int, slot: str) -> str:
    return f"{rolls_of(week, seat)}:{slot}"


def so_far(season: HuddleSeason, notes: Mapping[str, Any], week: Stage, seat: int) -> dict[str, int]:
    """The points of each slot that is in, for a score that is not on record yet."""
    noted = {slot: notes[name] for slot in SLOTS if (name := key(week, seat, slot)) in notes}
    match = season.match_of(week, seat) if noted else None
    return noted if match and match.awaits(seat) else {}


class Rolling(NamedTuple):
    week: Stage
    seat: int
    name: str
    rolled: Mapping[str, int]
    left: Mapping[str, int | None]  # the other slots that roll, with their dice where those are known

    @classmethod
    def of(cls, season: HuddleSeason, notes: Mapping[str, Any], week: Stage, seat: int) -> Self:
        lineup, rolled = season.lineup(week, seat), so_far(season, notes, week, seat)
        slots = {r.slot: r.dice for r in lineup.starters if r.dice} if lineup else dict.fromkeys(SLOTS)
        left = {slot: count for slot, count in slots.items() if slot not in rolled}
        if rolled and not left:  # the last to roll has lost its dice since
            left = dict.fromkeys([slot for slot in SLOTS if slot not in rolled][-1:], 0)
        return cls(week, seat, season.names[seat], rolled, left)

    def adding(self, *points: int) -> list[Action]:
        """These rolls, for the next slots."""
        new = dict(zip(self.left, points, strict=False))
        if len(new) == len(self.left):
            parts = ",".join(str({**self.rolled, **new}.get(slot, 0)) for slot in SLOTS)
            return [EnterScores({self.seat: parts}, week=self.week)]
        said = f"{self.name}’s {listed(f'{slot} rolls {roll}' for slot, roll in new.items())}."
        jots: list[Action] = []
        for slot, roll in new.items():
            count = self.left[slot]
            odd = f"{roll} is more than {dice(count)} can make." if count and roll > count * DIE_FACES else ""
            jots.append(Jot(key(self.week, self.seat, slot), roll, said, quiet=not odd, warning=odd))
        return jots

    def taking_back(self, *slots: str) -> list[Action]:
        said = f"{self.name} takes back the {listed(slots)} {'rolls' if slots[1:] else 'roll'}."
        return [Jot(key(self.week, self.seat, slot), None, said) for slot in slots]
