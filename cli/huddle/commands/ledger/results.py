"""Recording results, in any game."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from typing import Any

import click

from huddle.commands.ledger.options import completing, managers, managers_with_value, week_option
from huddle.commands.ledger.recording import records
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.league import parse
from huddle.league.entries import Entry, Forfeit, Score
from huddle.league.ledger import Ledger
from huddle.league.season import Season
from huddle.league.stage import FINAL, Stage


@click.command("score")
@click.argument("scores", nargs=-1, required=True, shell_complete=completing(managers_with_value))
@week_option
@records()
def score_command(ledger: Ledger[Any], scores: tuple[str, ...], week: Stage | None) -> Sequence[Entry]:
    """Record scores: Ana=96 Dev=88, or slot by slot, Ana=14,12,9,11,7,4,10.

    They go to the first week that lacks them. With --week they replace what was there.
    In Huck + Monster, name each game's two teams together: Owls=7 Foxes=3.
    """
    by_seat = parse.by_seat(ledger.season, scores, "Ana=96", ledger.game.side)
    meant = week is not None or click.get_current_context().params["force"]
    if not meant and (earlier := _just_recorded(ledger, by_seat)):
        raise HuddleError(
            f"Those scores were just recorded for {earlier.name}, so this looks like a repeat; "
            "if they really came up again, say which week with --week."
        )
    return game_named(ledger.game.name).scores(ledger.season, by_seat, week)


def _just_recorded(ledger: Ledger[Any], by_seat: Mapping[int, str]) -> Stage | None:
    """The first week of the ledger's last line, if that line holds these very scores."""
    last = ledger.last_line()
    entries = last.entries if last and last is ledger.lines[-1] else ()
    weeks = {entry.manager: entry.week for entry in entries if isinstance(entry, Score)}
    if weeks.keys() != by_seat.keys():
        return None
    again: list[Entry] = []
    with contextlib.suppress(HuddleError):  # what cannot go in those weeks is no repeat of them
        for week in set(weeks.values()):
            texts = {seat: text for seat, text in by_seat.items() if weeks[seat] == week}
            again += game_named(ledger.game.name).scores(ledger.season, texts, week)
    same = {e.subject: e.as_typed() for e in again} == {e.subject: e.as_typed() for e in entries}
    return min(weeks.values()) if same else None


@click.command("forfeit")
@click.argument("names", nargs=-1, required=True, shell_complete=completing(managers))
@week_option
@records()
def forfeit_command(ledger: Ledger[Any], names: tuple[str, ...], week: Stage | None) -> Sequence[Entry]:
    """Record a forfeit: a loss, with no points for either side."""
    seats = list(dict.fromkeys(parse.seat_of(ledger.season.names, name, ledger.game.side) for name in names))
    week = week or parse.week_to_score(ledger.season, seats)
    return [Forfeit(week=week, manager=seat) for seat in seats]


@click.command("matchups")
@click.argument("names", nargs=-1, required=True, shell_complete=completing(managers))
@week_option
@records()
def matchups_command(ledger: Ledger[Any], names: tuple[str, ...], week: Stage | None) -> Sequence[Entry]:
    """Say how the table paired, two by two: Ana Ben Cho Dev. One left over has the bye.

    The weeks to come are rearranged so that all still meet equally often.
    """
    season = ledger.season
    week = week or parse.week_to_play(season)
    seats = [
        parse.seat_of(season.names, name, ledger.game.side) for text in names for name in _split(season, text)
    ]
    size = len(seats) if week == FINAL else len(season.schedule[0][0])
    return [
        parse.matchups(season, week, [tuple(seats[i : i + size]) for i in range(0, len(seats), size or 1)])
    ]


def _split(season: Season, text: str) -> list[str]:
    """`Ana:Ben`, `Ana-Ben` or `Ana v Ben` as two names, unless it is part of one."""
    if text.lower() not in ("v", "vs") and parse.could_name(season, text):
        return [text]
    if text.casefold() in map(str.casefold, season.names.values()):
        return [text]
    return [name for name in re.split(r"(?i)[:,=/+-]|\bvs?\b\.?", text) if name.strip()]
