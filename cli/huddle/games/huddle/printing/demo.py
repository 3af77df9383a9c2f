"""Huddle's part of the demo."""

from dataclasses import replace
from typing import Any

from huddle.files.shipped import CARDS
from huddle.games.huddle.printing.kit import draw_recap, draw_week
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import Demo, Extra, Job, Printout
from huddle.league.entries import Result, Rolloff, Weekly
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage

_WEEK = Stage(4)


def _weekly_sheets(ledger: Ledger[HuddleSeason], job: Job[Any]) -> Printout:
    """As the table would have printed them: after that week's moves, before its dice."""
    so_far = [
        entry
        for entry in ledger.in_force
        if not isinstance(entry, Weekly) or entry.week < _WEEK + (not isinstance(entry, Result | Rolloff))
    ]
    return draw_week(replace(job, season=ledger.game.replay(ledger.setup, so_far)), _WEEK)


def _weekly_recap(ledger: Ledger[HuddleSeason], job: Job[Any]) -> Printout:
    return draw_recap(replace(job, season=ledger.season), _WEEK, png=True)


def _season_recap(ledger: Ledger[HuddleSeason], job: Job[Any]) -> Printout:
    return draw_recap(replace(job, season=ledger.season), None, png=False)


DEMO = Demo(
    CARDS / "sample-season.yaml",
    (
        Extra("sample-week.pdf", f"The matchup sheets for week {_WEEK}", _weekly_sheets),
        Extra("sample-recap.png", f"The recap of week {_WEEK}, for the group chat", _weekly_recap),
        Extra("sample-recap.pdf", "The season's page, with the champion", _season_recap),
    ),
)
