"""Games that were kept point by point, in a season file.

points:
  - {teams: [Owls, Foxes], pull: Foxes, scored: [Owls, Foxes, Foxes]}
"""

from collections.abc import Callable, Hashable, Sequence

import msgspec

from huddle.errors import HuddleError
from huddle.files.seasons.dump import non_empty
from huddle.files.seasons.reading import Data, KeyReader, Keys, SeasonFormat, Shape
from huddle.files.seasons.settings import DeckCopy
from huddle.files.seasons.values import items
from huddle.files.yamlnodes import Node
from huddle.games.huck.data import gear_from
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason, LiveEntry, Point, Pull
from huddle.league.comparison import Matching
from huddle.league.entries import Entry
from huddle.league.importing import pins_of
from huddle.league.stage import Pairing
from huddle.words import listed


class HuckKeys(KeyReader[HuckSeason]):
    def before_scores(self, keys: Keys) -> None:
        self.busy: set[int] = set()  # the teams of the week's games so far
        self.each_item(keys.get("points"), self._game)

    def _game(self, node: Node) -> None:
        optional: Shape = {"pull": lambda team: [team], "scored": items}
        game = self.fields(node, "a game's points", {"teams": self._sides}, optional)
        for item in game.get("pull", ()):
            with self.at(item):
                puller, opponent = self._team_and_opponent(game["teams"], item)
                self.add(Pull(week=self.week, manager=puller, opponent=opponent))
        for number, item in enumerate(game.get("scored", ()), 1):
            with self.at(item):
                scorer, opponent = self._team_and_opponent(game["teams"], item)
                self.add(Point(week=self.week, manager=scorer, opponent=opponent, number=number))

    def _sides(self, node: Node) -> Pairing:
        sides, season = self.seats(node), self.reading.season
        if len(sides) != 2 or sides[0] == sides[1]:
            raise HuddleError("`teams` takes the game's two teams, as in [Owls, Foxes].")
        fixed = pins_of(season).get(self.week, [])
        taken = self.busy.union(*(box for box in fixed if set(box) != set(sides)))
        if not self.mark and (twice := listed(season.names[seat] for seat in sides if seat in taken)):
            raise HuddleError(f"There is another game for {twice} in {self.week.name}; a team plays once.")
        self.busy.update(sides)
        return sides

    def _team_and_opponent(self, sides: Pairing, node: Node) -> Pairing:
        """Return the seat of the team that `node` names, and then its opponent's."""
        seat, names = self.seat(node), self.reading.season.names
        if seat not in sides:
            either = listed((names[side] for side in sides), "or")
            raise HuddleError(f"{names[seat]} is not in this game; name {either}.")
        return sides if seat == sides[0] else sides[::-1]


def _dump_week(season: HuckSeason, entries: Sequence[Entry]) -> Data:
    names, games = season.names, dict[frozenset[int], Data]()
    for entry in entries:
        if isinstance(entry, LiveEntry):
            teams = [names[seat] for seat in sorted(set(entry.seats))]
            game = games.setdefault(frozenset(entry.seats), {"teams": teams, "pull": "", "scored": []})
            if isinstance(entry, Point):
                game["scored"].append(names[entry.manager])
            elif isinstance(entry, Pull):
                game["pull"] = game["pull"] or names[entry.manager]
    return {"points": [non_empty(game) for game in games.values()]}


class HuckMatching(Matching):
    def event_key(self, entry: Entry, season: HuckSeason) -> Hashable:
        """Identify a point by its game and its number in that game."""
        if not isinstance(entry, Point):
            return frozenset(entry.seats), 0
        if not entry.id or entry.id in season.point_numbers:
            return frozenset(entry.seats), season.point_numbers.get(entry.id, entry.number)
        # The two teams have been paired anew, so no game counts their points.
        points = (each for each in season.entries if isinstance(each, Point) and each.week == entry.week)
        ids = [each.id for each in points if set(each.seats) == set(entry.seats)]
        return frozenset(entry.seats), ids.index(entry.id) + 1

    def adds_nothing(self, new: Entry, old: Entry, season: HuckSeason) -> bool:
        return new.seats == old.seats and self.event_key(new, season) == self.event_key(old, season)


def season_format(named_deck: Callable[[str | None], DeckCopy]) -> SeasonFormat[HuckSeason]:
    return SeasonFormat(
        game=HUCK,
        named_deck=named_deck,
        inline_deck=lambda node: msgspec.to_builtins(gear_from(node)),
        dump_deck=lambda data: msgspec.to_builtins(msgspec.convert(data, Gear)),
        week_keys=("points",),
        reader=HuckKeys,
        matching=HuckMatching(),
        dump_week=_dump_week,
    )
