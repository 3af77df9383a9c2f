from pathlib import Path

import pytest


@pytest.fixture
def league(huddle):
    """Start a ledger for these teams, and give a runner of `ledger` commands."""

    def start(teams="Owls Foxes Bats Elks", options=""):
        huddle(f"ledger new {teams} --game huck {options}")
        return lambda line, *more, code=0: huddle(f"ledger {line}", *more, code=code)

    return start


@pytest.fixture
def refused(huddle):
    """Run a command that must be refused, with nothing recorded. Gives the message and its remedies."""

    def run(line):
        before = Path("league.jsonl").read_bytes()
        result = huddle(line, code=1)
        assert Path("league.jsonl").read_bytes() == before
        assert result.out == ""
        return result.err

    return run
