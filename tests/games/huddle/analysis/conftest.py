from pathlib import Path

import pytest

from huddle.app.league import League


@pytest.fixture
def keep(huddle, tmp_path_factory, monkeypatch):
    """Write a ledger where the commands look for one, on a computer that has seen no earlier copy of it."""

    def write(ledger):
        monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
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
