"""Huck + Monster's keys in a dump."""

from collections.abc import Sequence

from huddle.files.seasons.format import Data
from huddle.games.huck.rules.entries import Live, Point, Pull
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.entries import Entry
from huddle.league.stage import Stage


def week(season: HuckSeason, number: Stage, entries: Sequence[Entry]) -> Data:
    games: dict[frozenset[int], list[Live]] = {}
    for entry in entries:
        if isinstance(entry, Live):
            games.setdefault(frozenset(entry.seats), []).append(entry)
    names, kept = season.names, []
    for sides, live in games.items():
        game = {
            "teams": [names[seat] for seat in sorted(sides)],
            "pull": next((names[entry.manager] for entry in live if isinstance(entry, Pull)), None),
            "scored": [names[entry.manager] for entry in live if isinstance(entry, Point)],
        }
        kept.append({key: value for key, value in game.items() if value})
    return {"points": kept}
