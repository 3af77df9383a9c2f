import re
from pathlib import Path

import pytest

from support import CASES

ANA = "MIA-QB=4 MIA-WR=5 MIA-TE=1 CHI-RB=3 CHI-DST=1 SEA-RB=2 SEA-K=1 NO-DST=1"
DEV = "CHI-QB=6 CHI-TE=2 MIA-RB=2 MIA-K=1 SEA-WR=3 SEA-DST=3 NO-WR=1 NO-RB=1 NO-TE=1"


def says(text, *words):
    """Whether one line of a reply has these words and values, in this order, whatever stands between them."""
    return re.search(".*".join(map(re.escape, words)), text) is not None


class Night:
    """A ledger in an empty folder, kept through the commands."""

    def __init__(self, huddle):
        self.huddle = huddle

    def __call__(self, *lines):
        """Run `ledger` commands, and give the last one's reply."""
        return [self.huddle(f"ledger {line}") for line in lines][-1]

    def refuses(self, line):
        """What refuses a command, with its remedies, having seen that nothing was recorded."""
        before = Path("league.jsonl").read_bytes()
        refusal = self.huddle(f"ledger {line}", code=1)
        assert Path("league.jsonl").read_bytes() == before
        assert refusal.out == "" and all(line.startswith("  ") for line in refusal.err.splitlines()[1:])
        return refusal.err

    @property
    def status(self):
        return self("status --json").json

    def column(self, key):
        return {row["manager"]: row[key] for row in self.status["standings"]}

    @property
    def records(self):
        return {row["manager"]: (row["wins"], row["losses"]) for row in self.status["standings"]}

    def dice(self, manager, week=1):
        return self(f"dice --week {week} --json").json["managers"][manager]

    def slot(self, manager, slot, week=1):
        return self.dice(manager, week)["slots"][slot]


@pytest.fixture
def night(huddle):
    return Night(huddle)


@pytest.fixture
def drafted(night, huddle):
    """Four managers, of whom Ana (eight cards, 2 tokens left) and Dev (nine, none left) have rosters."""
    huddle("ledger new Ana Ben Cho Dev --deck", CASES / "rulebook-deck.yaml")
    night(f"draft Ana {ANA}", f"draft Dev {DEV}")
    return night
