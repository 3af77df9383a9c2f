"""Huddle's part of the demo."""

from huddle.files.shipped import CARDS
from huddle.games.huddle.printing.recap import as_png, render_recap
from huddle.games.huddle.printing.week import render_week
from huddle.games.huddle.reports.matchups import week_sheets
from huddle.games.huddle.reports.recap import recap
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import Demo, Extra
from huddle.league.entries import Result, Rolloff, Weekly
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage
from huddle.render.paper.style import Style

_WEEK = Stage(4)


def _weekly_sheets(ledger: Ledger[HuddleSeason], style: Style) -> bytes:
    """As the table would have printed them: after that week's moves, before its dice."""
    so_far = [
        entry
        for entry in ledger.in_force
        if not isinstance(entry, Weekly) or entry.week < _WEEK + (not isinstance(entry, Result | Rolloff))
    ]
    return render_week(week_sheets(ledger.game.replay(ledger.setup, so_far), _WEEK), style).data


def _weekly_recap(ledger: Ledger[HuddleSeason], style: Style) -> bytes:
    return as_png(render_recap(recap(ledger.season, _WEEK), style))


def _season_recap(ledger: Ledger[HuddleSeason], style: Style) -> bytes:
    return render_recap(recap(ledger.season, None), style).data


DEMO = Demo(
    CARDS / "sample-season.yaml",
    (
        Extra("sample-week.pdf", f"The matchup sheets for week {_WEEK}", _weekly_sheets),
        Extra("sample-recap.png", f"The recap of week {_WEEK}, for the group chat", _weekly_recap),
        Extra("sample-recap.pdf", "The season's page, with the champion", _season_recap),
    ),
)
