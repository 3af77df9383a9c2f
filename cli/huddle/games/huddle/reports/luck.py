"""Luck as a table and as data."""

from typing import Any

from huddle.games.huddle.analysis.odds.luck import luck
from huddle.games.huddle.analysis.odds.model import Model
from huddle.reports.table import Cell, Column, Table, columns

_COLUMNS = columns(
    "Manager",
    "Points",
    Column("Expected Points", "Expected"),
    Column("Points Luck", "Luck", "signed"),
    "Wins",
    Column("Expected Wins", "Expected"),
    Column("Wins Luck", "Luck", "signed"),
    Column("All-Play", "All-play"),
)
_MEANING = (
    "Expected points are 3.5 a die; expected wins add up each matchup's chance before it was rolled.",
    "All-play is the record against every other score of the same week: wins–losses–ties.",
)


def luck_table(model: Model, assumption: str = "") -> Table:
    season = model.season
    if not any(match.points for match in season.regular_matches):
        return Table("Luck", _COLUMNS, [], ("No scores are recorded yet, so nobody has had any luck.",))
    rows: list[tuple[Cell, ...]] = []
    for row in season.standings:
        points, due, wins, wins_due, all_play = luck(model, row.manager)
        by_points = (points, due, None if due is None else points - due)
        rows.append((season.names[row.manager], *by_points, wins, wins_due, wins - wins_due, str(all_play)))
    return Table("Luck", _COLUMNS, rows, (*_MEANING, *filter(None, [assumption])))


def luck_data(model: Model) -> dict[str, Any]:
    everyone = {name: luck(model, seat) for seat, name in model.season.names.items()}
    return {name: {**had._asdict(), "all_play": had.all_play._asdict()} for name, had in everyone.items()}
