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


@pytest.fixture
def odds(huddle, keep):
    """The JSON of `ledger odds` for a ledger."""

    def ask(ledger):
        keep(ledger)
        return huddle("ledger odds --json").json

    return ask
