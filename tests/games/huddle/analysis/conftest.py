from pathlib import Path

import pytest

from huddle.app.league import League


@pytest.fixture
def keep(huddle):
    """Write a ledger where the commands look for one."""

    def write(ledger):
        Path("league.jsonl").unlink(missing_ok=True)
        League.create(Path("league.jsonl"), ledger)
        return ledger.season

    return write
