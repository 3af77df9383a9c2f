"""A ledger that a test has built in memory, as a file for commands to work on."""

from pathlib import Path

from huddle.app.league import League


def store(ledger, name="league.jsonl"):
    League.create(Path(name), ledger)


def stored(name):
    return League.open(Path(name)).read()
