"""A deck's balance as sentences, tables and data."""

from collections.abc import Sequence
from typing import Any

from huddle.games.huddle.analysis.balance.findings import Findings, Swings, TeamFigures
from huddle.games.huddle.deck.effects import effect_line
from huddle.reports.table import Cell, Column, Table, columns, percent
from huddle.words import count, option

_SHOWN = 5
_SWING = Column("Swing", style="percent")


def summary(found: Findings) -> list[str]:
    low, high = found.usual_scores
    return [
        f"Scores average {found.score:.0f} points from {found.dice:.1f} dice ({found.opening_score:.0f} in "
        f"week 1); eight in ten lie between {low} and {high}.",
        f"The favourite's chance in a matchup averages {percent(found.favourite)}.",
        f"Stacking gives a lineup {found.stack_dice:.1f} dice, and going without would cost a manager "
        f"{found.going_without * 100:.0f} percentage points of that week's chance.",
        f"With both sides stacking, it {_swings(found.stacking)}",
        f"A week's News {_swings(found.news)}" if found.news_cards else "The deck has no News.",
    ]


def _swings(swings: Swings) -> str:
    return (
        f"swings a matchup by {swings.chance * 100:.0f} percentage points, "
        f"and makes the favourite the underdog in {percent(swings.turned)} of them."
    )


def tables(found: Findings) -> list[Table]:
    return [table for table in (_teams(found.teams), _news(found), _players(found)) if table.rows]


def _teams(teams: Sequence[TeamFigures]) -> Table:
    ranked = list(enumerate(teams, 1))
    shown = ranked if len(ranked) <= 2 * _SHOWN else ranked[:_SHOWN] + ranked[-_SHOWN:]
    rows: list[tuple[Cell, ...]] = [
        (rank, team.team.name, team.stars, team.points, 2 * team.error) for rank, team in shown
    ]
    heads = columns("#", "Team", "Stars", "Points a week", "Give or take")
    note = "Points a week are what a team's cards bring to all the lineups at the table."
    return Table(f"The strongest and weakest of {count(len(teams), 'team')}", heads, rows, (note,))


def _news(found: Findings) -> Table:
    names = {team.code: team.name for team in found.deck.teams}
    rows: list[tuple[Cell, ...]] = [
        (card.id, card.title, swings.chance, effect_line(card, names.get(card.team, "")))
        for card, swings in found.news_cards[:_SHOWN]
        if swings.chance
    ]
    notes = ["Swing is how far the card alone moves a matchup's chance, in the week that it is drawn."]
    if undrawn := len(found.deck.news) - len(found.news_cards):
        notes.append(
            f"{count(undrawn, 'News card')} never came up; more {option('seasons')} would reach them."
        )
    return Table(
        "The News that swings a game most", columns("Id", "Title", _SWING, "Effect"), rows, (*notes,)
    )


def _players(found: Findings) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (card.id, card.name, card.stars, edge) for card, edge in found.players[:_SHOWN] if edge >= 0.5
    ]
    heads = columns("Id", "Name", "Stars", Column("Edge", style="signed"))
    note = "Edge is the dice that the card rolls beyond the average starter at its position."
    return Table("The players who swing a game most", heads, rows, (note,))


def balance_data(found: Findings, advice: Sequence[str]) -> dict[str, Any]:
    return {
        "seasons": found.seasons,
        "average_score": found.score,
        "week_1_score": found.opening_score,
        "usual_scores": found.usual_scores,
        "average_dice": found.dice,
        "empty_slots": found.empty_slots,
        "favourite": found.favourite,
        "stack_dice": found.stack_dice,
        "stacking": {**found.stacking._asdict(), "going_without": found.going_without},
        "news": found.news._asdict(),
        "teams": [
            {"code": t.team.code, "name": t.team.name, "stars": t.stars, "points": t.points, "error": t.error}
            for t in found.teams
        ],
        "news_cards": [{"id": card.id, **swings._asdict()} for card, swings in found.news_cards],
        "players": [{"id": card.id, "edge": edge} for card, edge in found.players],
        "advice": list(advice),
    }
