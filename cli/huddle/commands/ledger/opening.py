"""For the print commands, until they open a league themselves."""

from pathlib import Path

from huddle.app.league import League, view_of
from huddle.commands.session import Session
from huddle.files.journal import Journal
from huddle.league.season import Season

__all__ = ["view_of"]


def journal_at(path: Path) -> Journal:
    return League(path).journal


def ledger_path(named: Path | None) -> Path:
    return Session(named).path


def read_season(named: Path) -> Season:
    season: Season = Session(named).open().read().season
    return season
