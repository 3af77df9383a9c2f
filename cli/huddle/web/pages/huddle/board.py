"""Huddle as a `Board`."""

from huddle.games.forms import Answers
from huddle.games.huddle.analysis.odds.forecast import forecast
from huddle.games.huddle.reports import odds
from huddle.games.huddle.reports.odds import stake_sentences
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.reports.table import Table
from huddle.web.blocks import Block, Explained, Group, Panel, why
from huddle.web.pages.huddle import cards, corrections, matchups, night, reasons, sides
from huddle.web.scene import Board, Scene


def _rosters(scene: Scene[HuddleSeason]) -> list[Panel]:
    season = scene.season
    if not season.on_file and season.phase != "draft":
        return [Panel("Rosters", ["The draft was not recorded, so the ledger knows no rosters."])]
    return [Panel("Who holds what", [Group([cards.roster(season, s) for s in season.active], "rosters")])]


def _explained(season: HuddleSeason, table: Table, topic: str) -> Explained:
    seats = {name: seat for seat, name in season.names.items()}
    links = {
        (r, c): why(topic, seats[str(row[0])])
        for r, row in enumerate(table.rows)
        for c, cell in enumerate(row)
        if isinstance(cell, int | float)
    }
    return Explained(table._replace(title=""), links)


def _odds(season: HuddleSeason, asked: Answers) -> list[Panel]:
    found = forecast(season)
    luck = _explained(season, odds.luck_table(found.model, odds.assumption(found.model)), "luck")
    race: list[Block] = ["The season is over, so there are no odds left to give."]
    if season.phase != "over":
        table = odds.season_table(found)._replace(notes=tuple(odds.notes(found)))
        race = [_explained(season, table, "odds"), *stake_sentences(found)]
    return [Panel("The race", race, "half"), Panel("Luck", [luck], "half")]


class _Board:
    tool_name, has_rosters = "Odds", True
    night = staticmethod(night.page)
    scoreboard = staticmethod(matchups.scoreboard)
    side = staticmethod(sides.panels)
    rosters = staticmethod(_rosters)
    tool = staticmethod(_odds)
    reasons = staticmethod(reasons.reasons)
    correction = staticmethod(corrections.correction)
    late_entries = staticmethod(corrections.late_entries)


BOARD: Board[HuddleSeason] = _Board()
