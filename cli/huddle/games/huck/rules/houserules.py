"""The house rules of Huck + Monster: their settings, and the tiebreakers."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from huddle import limits
from huddle.games.huck.rules.gear import Gear
from huddle.league.houserules import FEWEST_FOR_A_BRACKET, LeagueRules, Setting
from huddle.league.matches import Match
from huddle.league.standings import Record, Tiebreak, points_for, wins_among_level

TITLE = "Huck + Monster"
GAMES = {"pickup": "Pickup game", "scrimmage": "Scrimmage"}


class HuckRules(LeagueRules, frozen=True, kw_only=True):
    game: Annotated[
        Literal["pickup", "scrimmage"], Setting("whether each game is a Pickup game or a Scrimmage")
    ] = "pickup"
    ties: Annotated[Literal["offense", "defense"], Setting("who wins a bid on equal counts")] = "offense"
    tiebreak: Annotated[Literal["wfdf", "overall"], Setting("how teams level on record are ranked")] = "wfdf"
    points_to: Annotated[
        int, Setting("points that win a game, or 0 for the usual", range(limits.GAME_POINTS + 1))
    ] = 0
    time_cap: Annotated[bool, Setting("whether a game may end short of its points")] = False

    weeks_overlap: ClassVar[bool] = True

    def bracket_size(self, sides: int) -> int:
        """A plain round robin has no final."""
        asked = self.semifinals or self.quarterfinals or self.third_place or self.placement
        return (
            super().bracket_size(sides) if self.pools > 1 or (asked and sides >= FEWEST_FOR_A_BRACKET) else 0
        )

    def merit(self, points_for: int, points_against: int) -> int:
        return points_for - points_against

    def target(self, gear: Gear) -> int:
        """The points that win a game."""
        return self.points_to or gear.target(self.game)

    def bid_wins(self, bid: int, against: int) -> bool:
        return bid > against or (bid == against and self.ties == "defense")


ORDER = {  # in words, by the rule `tiebreak`
    "wfdf": "wins minus losses, wins among those level, fewest forfeits, point difference, points per game "
    "(the last two among those level, then against common opponents)",
    "overall": "wins minus losses, wins among those level, point difference, points for",
}

_Opponents = Callable[[Sequence[int]], set[int]]  # whose games count, for those who are level


def tiebreaks(rule: str, totals: Mapping[int, Record], matches: Sequence[Match]) -> list[Tiebreak]:
    if rule == "overall":
        difference = Tiebreak("point difference", lambda seat, _: totals[seat].difference)
        return [wins_among_level(matches), difference, points_for(totals)]

    # Each team's games, as the opponent and the points for and against.
    games: dict[int, list[tuple[int, int, int]]] = {seat: [] for seat in totals}
    for match in (match for match in matches if match.decided and match.points):
        for seat, other in (match.sides, match.sides[::-1]):
            games[seat].append((other, match.points[seat], match.points[other]))

    def common(level: Sequence[int]) -> set[int]:
        return set.intersection(*({other for other, _, _ in games[seat]} for seat in level)) - set(level)

    def margin(name: str, opponents: _Opponents) -> Tiebreak:
        def value(seat: int, level: Sequence[int]) -> float:
            counted = opponents(level)
            return sum(own - theirs for other, own, theirs in games[seat] if other in counted)

        return Tiebreak(f"point difference {name}", value)

    def per_game(name: str, opponents: _Opponents) -> Tiebreak:
        def value(seat: int, level: Sequence[int]) -> float:
            counted = opponents(level)
            points = [own for other, own, _ in games[seat] if other in counted]
            return sum(points) / len(points) if points else 0

        return Tiebreak(f"points per game {name}", value)

    among, against = ("among those level", set), ("against common opponents", common)
    forfeited = Counter(seat for match in matches for seat in match.forfeits)
    forfeits = Tiebreak("fewest forfeits", lambda seat, _: -forfeited[seat], figures=False)
    return [
        wins_among_level(matches),
        forfeits,
        margin(*among),
        margin(*against),
        per_game(*among),
        per_game(*against),
    ]
