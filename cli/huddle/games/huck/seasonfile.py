"""Games that were kept point by point, in a season file.

points:
  - {teams: [Owls, Foxes], pull: Foxes, scored: [Owls, Foxes, Foxes]}
"""

from collections.abc import Callable, Hashable, Sequence

import msgspec

from huddle.errors import HuddleError
from huddle.files.seasons.reading import Data, GameKeys, Keys, SeasonFormat
from huddle.files.seasons.settings import DeckCopy
from huddle.files.yamlnodes import Node
from huddle.games.huck.data import gear_from
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason, LiveEntry, Point, Pull
from huddle.league.comparison import Matching
from huddle.league.entries import Entry
from huddle.league.importing import pins_of
from huddle.league.stage import Pairing, Stage
from huddle.words import listed

_WHAT = "a game's points"


class HuckKeys(GameKeys[HuckSeason]):
    def week(self, week: Stage, keys: Keys) -> None:
        busy: set[int] = set()
        for node in self.reading.items(keys.get("points"), "`points`"):
            game = self.reading.reader.mapping(node, ("teams", "pull", "scored"), _WHAT, ("teams",))
            with self.reading.at(node):
                if sides := self._sides(week, game.get("teams"), busy):
                    busy.update(sides)
                    self._points(week, sides, game)

    def _sides(self, week: Stage, node: Node | None, busy: set[int]) -> Pairing:
        seats = [self.reading.seat(name) for name in self.reading.items(node, "`teams`")]
        sides, names = tuple(filter(None, seats)), self.reading.season.names
        if node is None or None in seats:
            return ()
        if len(sides) != 2 or sides[0] == sides[1]:
            raise HuddleError("`teams` takes the game's two teams, as in [Owls, Foxes].")
        fixed = pins_of(self.reading.season).get(week, [])
        taken = busy.union(*(box for box in fixed if set(box) != set(sides)))
        if not self.reading.mark and (twice := [names[seat] for seat in sides if seat in taken]):
            raise HuddleError(f"Week {week} has another game for {listed(twice)}; a team plays once a week.")
        return sides

    def _points(self, week: Stage, sides: Pairing, game: Keys) -> None:
        if "pull" in game and (pair := self._one_of(sides, game["pull"])):
            self.reading.add(Pull(week=week, manager=pair[0], opponent=pair[1]), game["pull"])
        for number, node in enumerate(self.reading.items(game.get("scored"), "`scored`"), 1):
            if pair := self._one_of(sides, node):
                self.reading.add(Point(week=week, manager=pair[0], opponent=pair[1], number=number), node)

    def _one_of(self, sides: Pairing, node: Node) -> Pairing:
        """The team that is named, and then its opponent."""
        seat, names = self.reading.seat(node), self.reading.season.names
        if seat and seat not in sides:
            either = listed((names[side] for side in sides), "or")
            self.reading.reader.fault(node, f"{names[seat]} is not in this game; name {either}.")
        if seat not in sides:
            return ()
        return sides if seat == sides[0] else sides[::-1]


def _dump_week(season: HuckSeason, number: Stage, entries: Sequence[Entry]) -> Data:
    games: dict[frozenset[int], list[LiveEntry]] = {}
    for entry in entries:
        if isinstance(entry, LiveEntry):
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


def _event_key(entry: Entry, season: HuckSeason) -> Hashable:
    """A point is the same event as the one in its place in the same game."""
    return frozenset(entry.seats), _place(entry, season) if isinstance(entry, Point) else 0


def _place(point: Point, season: HuckSeason) -> int:
    if not point.id or point.id in season.point_numbers:
        return season.point_numbers.get(point.id, point.number)
    points = (each for each in season.entries if isinstance(each, Point) and each.week == point.week)
    parted = [each.id for each in points if set(each.seats) == set(point.seats)]  # no game holds these now
    return parted.index(point.id) + 1


def _adds_nothing(new: Entry, old: Entry, season: HuckSeason) -> bool:
    return new.seats == old.seats and _event_key(new, season) == _event_key(old, season)


def season_format(named_deck: Callable[[str | None], DeckCopy]) -> SeasonFormat[HuckSeason]:
    return SeasonFormat(
        game=HUCK,
        named_deck=named_deck,
        inline_deck=lambda node: msgspec.to_builtins(gear_from(node)),
        dump_deck=lambda data: msgspec.to_builtins(msgspec.convert(data, Gear)),
        week_keys=("points",),
        reader=HuckKeys,
        matching=Matching(_event_key, _adds_nothing),
        dump_week=_dump_week,
    )
