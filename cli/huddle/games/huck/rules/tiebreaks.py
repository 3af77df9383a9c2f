"""How teams that are level on record are ranked."""

from collections.abc import Callable, Mapping, Sequence

from huddle.league.matches import Match
from huddle.league.standings import Record, Tiebreak, points_for, wins_among_level

ORDER = {  # in words, by the rule `tiebreak`
    "wfdf": "wins minus losses, wins among those level, fewest forfeits, point difference, points per game "
    "(the last two among those level, then against common opponents)",
    "overall": "wins minus losses, wins among those level, point difference, points for",
}

_Opponents = Callable[[Sequence[int]], set[int]]  # whose games count, for those who are level


def tiebreaks(rule: str, totals: Mapping[int, Record], matches: Sequence[Match]) -> list[Tiebreak]:
    if rule == "overall":
        difference = Tiebreak(
            "point difference", lambda s, _: totals[s].points_for - totals[s].points_against
        )
        return [wins_among_level(matches), difference, points_for(totals)]

    games: dict[int, list[tuple[int, int, int]]] = {
        seat: [] for seat in totals
    }  # opponent, points for and against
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
    forfeits = Tiebreak(
        "fewest forfeits", lambda seat, _: -sum(seat in m.forfeits for m in matches), figures=False
    )
    return [
        wins_among_level(matches),
        forfeits,
        margin(*among),
        margin(*against),
        per_game(*among),
        per_game(*against),
    ]
