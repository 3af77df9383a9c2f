"""The house rules of Huck + Monster: their settings, and the tiebreakers."""

from collections import Counter
from collections.abc import Mapping, Sequence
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
        """Return how many sides qualify: 0 in a plain round robin, which has no final."""
        asked = self.semifinals or self.quarterfinals or self.third_place or self.placement
        has_bracket = self.pools > 1 or (asked and sides >= FEWEST_FOR_A_BRACKET)
        return super().bracket_size(sides) if has_bracket else 0

    def merit(self, points_for: int, points_against: int) -> int:
        return points_for - points_against

    def target(self, gear: Gear) -> int:
        """Return the points that win a game."""
        return self.points_to or gear.target(self.game)

    def objection(self, points: Mapping[str, int], target: int) -> str:
        """Explain why `points`, by team name, cannot be a final score. Return "" if they can."""
        low, high = sorted(points.values())
        if low < high and (high == target or (self.time_cap and high < target)):
            return ""
        why = f"a {GAMES[self.game]} is over as soon as one team has {target}"
        if self.time_cap and low == high:
            why = "a game that is level when time is up goes on for one more point"
        elif low < high < target:
            why += ", unless the house rule time_cap is on"
        return f"{' v '.join(points)} cannot end {'–'.join(map(str, points.values()))}: {why}."

    def bid_wins(self, bid: int, against: int) -> bool:
        return bid > against or (bid == against and self.ties == "defense")


ORDER = {  # the order of the tiebreakers in words, for each value of the rule `tiebreak`
    "wfdf": "wins minus losses, wins among those level, fewest forfeits, point difference, points per game "
    "(the last two among those level, then against common opponents)",
    "overall": "wins minus losses, wins among those level, point difference, points for",
}

Scores = list[tuple[int, int]]  # (own points, opponent's points) for each of one team's games


def tiebreaks(rule: str, totals: Mapping[int, Record], matches: Sequence[Match]) -> list[Tiebreak]:
    """Return the tiebreakers for teams with the same record, in the order that `ORDER` describes."""
    if rule == "overall":
        difference = Tiebreak("point difference", lambda seat, _: totals[seat].difference)
        return [wins_among_level(matches), difference, points_for(totals)]

    # Each team's games, as the opponent and the points for and against.
    games: dict[int, list[tuple[int, int, int]]] = {seat: [] for seat in totals}
    for match in (match for match in matches if match.decided and match.points):
        for seat, other in (match.sides, match.sides[::-1]):
            games[seat].append((other, match.points[seat], match.points[other]))

    def among(seat: int, level: Sequence[int]) -> Scores:
        return [(own, theirs) for other, own, theirs in games[seat] if other in level]

    def common(seat: int, level: Sequence[int]) -> Scores:
        met_by_all = set.intersection(*({other for other, _, _ in games[each]} for each in level))
        return among(seat, list(met_by_all - set(level)))

    forfeited = Counter(seat for match in matches for seat in match.forfeits)
    return [
        wins_among_level(matches),
        Tiebreak("fewest forfeits", lambda seat, _: -forfeited[seat], figures=False),
        Tiebreak("point difference among those level", lambda *who: _difference(among(*who))),
        Tiebreak("point difference against common opponents", lambda *who: _difference(common(*who))),
        Tiebreak("points per game among those level", lambda *who: _per_game(among(*who))),
        Tiebreak("points per game against common opponents", lambda *who: _per_game(common(*who))),
    ]


def _difference(scores: Scores) -> int:
    return sum(own - theirs for own, theirs in scores)


def _per_game(scores: Scores) -> float:
    return sum(own for own, _ in scores) / len(scores) if scores else 0
