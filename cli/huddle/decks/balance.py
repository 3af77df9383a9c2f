"""How a deck plays, from the same seeded seasons as `deck balance`, in a few lines."""

from pathlib import Path
from typing import NamedTuple

from huddle.decks.tasks import balance_deck

SEASONS, SEED = 50, 1


class Verdict(NamedTuple):
    mark: str  # of the deck as it was played
    summary: str
    advice: list[str]


def verdict(path: Path, mark: str) -> Verdict:
    from huddle.games.huddle.reports.balance import summary

    played = balance_deck(path, None, SEASONS, SEED)
    told = " ".join(summary(played.findings)[:2])
    return Verdict(mark, f"Over {SEASONS} seasons for {played.managers} managers: {told}", played.advice)
