"""Recording results, in any game."""

import re
from collections.abc import Sequence
from typing import Any

import click

from huddle.commands.ledger.opening import part
from huddle.commands.ledger.options import completing, managers, managers_with_value, week_option
from huddle.commands.ledger.recording import records
from huddle.errors import HuddleError
from huddle.league import typed
from huddle.league.entries import FINAL, Entry, Forfeit, Score, week_name
from huddle.league.ledger import Ledger
from huddle.league.season import Season
from huddle.names import matches


@click.command("score")
@click.argument("scores", nargs=-1, required=True, shell_complete=completing(managers_with_value))
@week_option
@records()
def score_command(ledger: Ledger[Any], scores: tuple[str, ...], week: int | None) -> Sequence[Entry]:
    """Record scores: Ana=96 Dev=88, or slot by slot, Ana=14,12,9,11,7,4,10.

    They go to the first week that lacks them. With --week they replace what was there.
    """
    by_seat = typed.by_seat(ledger.season, scores, "Ana=96", ledger.game.side)
    entries_for = part(ledger.game.name).scores
    last = ledger.last_line()
    if week is None and last and last is ledger.lines[-1] and isinstance(first := last.entries[0], Score):
        again = {entry.subject: entry.as_typed() for entry in entries_for(ledger.season, by_seat, first.week)}
        if again == {entry.subject: entry.as_typed() for entry in last.entries}:
            raise HuddleError(
                f"Those scores were just recorded for {week_name(first.week)}, so this looks like a repeat; "
                "if they really came up again, say which week with --week."
            )
    return entries_for(ledger.season, by_seat, week)


@click.command("forfeit")
@click.argument("names", nargs=-1, required=True, shell_complete=completing(managers))
@week_option
@records()
def forfeit_command(ledger: Ledger[Any], names: tuple[str, ...], week: int | None) -> Sequence[Entry]:
    """Record a forfeit: a loss, with no points for either side."""
    seats = list(dict.fromkeys(typed.seat_of(ledger.season.names, name, ledger.game.side) for name in names))
    week = week or typed.week_to_score(ledger.season, seats)
    return [Forfeit(week=week, manager=seat) for seat in seats]


@click.command("matchups")
@click.argument("names", nargs=-1, required=True, shell_complete=completing(managers))
@week_option
@records()
def matchups_command(ledger: Ledger[Any], names: tuple[str, ...], week: int | None) -> Sequence[Entry]:
    """Say how the table paired, two by two: Ana Ben Cho Dev. One left over has the bye.

    The weeks to come are rearranged so that all still meet equally often.
    """
    season = ledger.season
    week = week or typed.week_to_play(season)
    seats = [
        typed.seat_of(season.names, name, ledger.game.side) for text in names for name in _split(season, text)
    ]
    size = len(seats) if week == FINAL else len(season.schedule[0][0])
    return [
        typed.matchups(season, week, [tuple(seats[i : i + size]) for i in range(0, len(seats), size or 1)])
    ]


def _split(season: Season, text: str) -> list[str]:
    """`Ana:Ben`, `Ana-Ben` or `Ana v Ben` as two names, unless it is part of one."""
    if text.lower() not in ("v", "vs") and matches(
        text, {seat: (name,) for seat, name in season.names.items()}
    ):
        return [text]
    if text.casefold() in map(str.casefold, season.names.values()):
        return [text]
    return [name for name in re.split(r"(?i)[:,=/+-]|\bvs?\b\.?", text) if name.strip()]
