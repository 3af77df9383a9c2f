"""When a point in a file is one that the ledger already has."""

from collections.abc import Hashable

from huddle.games.huck.rules.entries import Point
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.entries import Entry
from huddle.league.merge import Matching


def _about(entry: Entry, season: HuckSeason) -> Hashable:
    """A point is the same event as the one in its place in the same game."""
    return frozenset(entry.seats), _place(entry, season) if isinstance(entry, Point) else 0


def _place(point: Point, season: HuckSeason) -> int:
    if not point.id or point.id in season.point_numbers:
        return season.point_numbers.get(point.id, point.number)
    points = (each for each in season.entries if isinstance(each, Point) and each.week == point.week)
    parted = [each.id for each in points if set(each.seats) == set(point.seats)]  # no game holds these now
    return parted.index(point.id) + 1


def _agrees(new: Entry, old: Entry, season: HuckSeason) -> bool:
    return new.seats == old.seats and _about(new, season) == _about(old, season)


MATCHING = Matching(_about, _agrees)
