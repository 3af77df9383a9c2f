"""The games that were kept point by point, in a season file.

points:
  - {teams: [Owls, Foxes], pull: Foxes, scored: [Owls, Foxes, Foxes]}
"""

from huddle.errors import HuddleError
from huddle.files.seasons.format import OwnKeys
from huddle.files.seasons.reading import Keys
from huddle.files.yamlnodes import Node
from huddle.games.huck.rules.entries import Point, Pull
from huddle.games.huck.rules.season import HuckSeason
from huddle.league.merge import pins_of
from huddle.league.roundrobin import Pairing
from huddle.league.stage import Stage
from huddle.words import listed

WEEK_KEYS = ("points",)

_WHAT = "a game's points"


class HuckKeys(OwnKeys[HuckSeason]):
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
            self.reading.tell(Pull(week=week, manager=pair[0], opponent=pair[1]), game["pull"])
        for number, node in enumerate(self.reading.items(game.get("scored"), "`scored`"), 1):
            if pair := self._one_of(sides, node):
                self.reading.tell(Point(week=week, manager=pair[0], opponent=pair[1], number=number), node)

    def _one_of(self, sides: Pairing, node: Node) -> Pairing:
        """The team that is named, and then its opponent."""
        seat, names = self.reading.seat(node), self.reading.season.names
        if seat and seat not in sides:
            either = listed((names[side] for side in sides), "or")
            self.reading.reader.fault(node, f"{names[seat]} is not in this game; name {either}.")
        return () if seat not in sides else sides if seat == sides[0] else sides[::-1]
