import pytest

from support.browser import browser, screen, serve  # noqa: F401
from support.served import Served

DRAFT = {
    "Ana": "MIA-QB=3 MIA-WR=1 CHI-RB=2",
    "Ben": "CHI-QB=2 SEA-K=1",
    "Cho": "SEA-QB=2 SEA-RB=1",
    "Dev": "DEN-QB=2 MIA-K=1",
}


@pytest.fixture
def served(huddle):
    """The pages of whatever ledger the `huddle` fixture's commands make."""
    return Served()


@pytest.fixture
def drafted(huddle, served):
    """Week 1 is Ana v Dev and Ben v Cho."""
    huddle("ledger new Ana Ben Cho Dev")
    for name, picks in DRAFT.items():
        huddle(f"ledger draft {name} {picks}")
    huddle("ledger start")
    return served
