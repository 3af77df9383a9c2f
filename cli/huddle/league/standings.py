"""Standings, ranked by record and then by the game's tiebreakers, with a note that explains each tie."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby, pairwise, permutations
from typing import NamedTuple

from huddle.league.houserules import LeagueRules
from huddle.league.matches import Match
from huddle.league.members import by_pool
from huddle.league.schedule import RegularSeason
from huddle.league.stage import Pairing
from huddle.words import capital


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    points_for: int = 0
    points_against: int = 0

    @property
    def net(self) -> int:
        """Wins minus losses, by which records are compared."""
        return self.wins - self.losses

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against

    def __str__(self) -> str:
        return f"{self.wins}–{self.losses}"


class Standing(NamedTuple):
    rank: int
    manager: int
    record: Record
    note: str  # the tiebreaker that separated this seat from others with the same record
    level: Pairing = ()  # the seats of its pool, itself included, that tie with it on every tiebreaker


class Tiebreak(NamedTuple):
    name: str  # reads after "ahead of Ben on"
    value: Callable[[int, Sequence[int]], float]  # takes a seat and all seats still tied; higher is better
    figures: bool = True  # whether the values mean something to a reader
    wording: Callable[[int, int], str] | None = None  # gives the name for two seats, if the name varies


class _Gap(NamedTuple):
    """The tiebreak that puts one row above the next, with both rows' values."""

    tiebreak: Tiebreak
    upper: float
    lower: float


SEAT_ORDER = Tiebreak("seat order", lambda seat, _: -seat, figures=False)


def records(seats: Iterable[int], matches: Iterable[Match]) -> dict[int, Record]:
    totals = dict.fromkeys(seats, Record())
    for match in matches:
        for seat in match.sides:
            so_far = totals[seat]
            against = None if seat in match.forfeits else match.against(seat)
            totals[seat] = Record(
                so_far.wins + 1 if seat == match.winner else so_far.wins,
                so_far.losses + 1 if seat in match.losers else so_far.losses,
                so_far.points_for + match.points.get(seat, 0),
                so_far.points_against + (against or 0),
            )
    return totals


def head_to_head(matches: Iterable[Match]) -> Counter[tuple[int, int]]:
    """Count the wins for each (winner, loser) pair of seats."""
    return Counter((match.winner, loser) for match in matches if match.winner for loser in match.losers)


def results_grid(matches: Iterable[Match]) -> dict[tuple[int, int], str]:
    """Map each (seat, opponent) to a grid cell: the scores of one or two games, or else wins and losses."""
    met: dict[tuple[int, int], list[Match]] = {}
    for match in (match for match in matches if match.decided and not match.cancelled):
        for seat, other in permutations(match.sides, 2):
            met.setdefault((seat, other), []).append(match)
    grid = {}
    for (seat, other), games in met.items():
        if len(games) <= 2 and not any(game.forfeits for game in games):
            grid[seat, other] = "\n".join(f"{game.points[seat]}–{game.points[other]}" for game in games)
        else:
            wins = sum(game.winner == seat for game in games)
            grid[seat, other] = f"{wins}W {len(games) - wins}L"
    return grid


def points_for(totals: Mapping[int, Record]) -> Tiebreak:
    return Tiebreak("points for", lambda seat, _: totals[seat].points_for)


def wins_among_level(matches: Iterable[Match]) -> Tiebreak:
    beat = head_to_head(matches)
    return Tiebreak(
        "head-to-head wins",
        lambda seat, level: sum(beat[seat, other] for other in level),
        wording=lambda a, b: "head-to-head wins" if beat[a, b] or beat[b, a] else "wins among those level",
    )


def standings(
    regular: RegularSeason, totals: Mapping[int, Record], tiebreaks: list[Tiebreak], restarting: bool = False
) -> tuple[Standing, ...]:
    """Rank all seats, leavers last. Pools are ranked one by one, and then merged in seed order.

    With `restarting`, seats still tied after a tiebreak splits their group start again at the first one.
    """
    members, rules, steps = regular.members, regular.rules, [*tiebreaks, SEAT_ORDER]
    names, leavers = members.names_in(), members.out - members.ahead
    by_record = {seat: (seat in leavers, -record.net) for seat, record in totals.items()}
    rows: dict[int, Standing] = {}
    for seats in by_pool(sorted(totals, key=by_record.__getitem__), rules.pools).values():
        play_on = any(match.sides[0] in seats and not match.decided for match in regular.matches)
        for (has_left, _), level in groupby(seats, key=by_record.__getitem__):
            order, gaps = _separate(list(level), steps, steps if restarting else ())
            starts = [0, *(n for n, gap in enumerate(gaps, 1) if gap.tiebreak is not SEAT_ORDER), len(order)]
            for start, end in pairwise(starts):
                for place, seat in enumerate(order[start:end], start):
                    note = "Left the league" if has_left else _note(place, order, gaps, names, play_on)
                    rows[seat] = Standing(0, seat, totals[seat], note, tuple(order[start:end]))
    seed = seeding({seat: totals[seat] for seat in rows}, rules)
    return ranked(rows[seat] for seat in sorted(rows, key=lambda seat: (seat in leavers, seed[seat], seat)))


def ranked(rows: Iterable[Standing]) -> tuple[Standing, ...]:
    """Number the rows' ranks from 1, in the order given."""
    return tuple(row._replace(rank=rank) for rank, row in enumerate(rows, 1))


def seeding(totals: Mapping[int, Record], rules: LeagueRules) -> dict[int, tuple[int, float, float]]:
    """Return each seat's sort key for seeding: place in its pool, win rate, then `rules.merit` per game.

    `totals` must list each pool's seats in order of rank.
    """
    keys = {}
    for seats in by_pool(totals, rules.pools).values():
        for place, seat in enumerate(seats):
            wins, losses, points, against = totals[seat]
            games = wins + losses or 1
            keys[seat] = place, -wins / games, -rules.merit(points, against) / games
    return keys


def in_seed_order(rows: Sequence[Standing], seeds: Pairing) -> tuple[Standing, ...]:
    """Reorder the standings by `seeds`, noting ties that the bracket's pairings broke. Leavers stay last."""
    by_seat = {row.manager: row for row in rows}
    order = list(dict.fromkeys([*seeds, *by_seat]))
    for row in rows:
        if tuple(sorted(row.level, key=order.index)) != row.level:
            by_seat[row.manager] = row._replace(note="Level on every tiebreaker; placed as the table paired")
    return ranked(by_seat[seat] for seat in order)


def _separate(
    level: list[int], tiebreaks: Sequence[Tiebreak], restart: Sequence[Tiebreak]
) -> tuple[list[int], list[_Gap]]:
    """Order tied seats by the tiebreaks. Also return what separates each from the next."""
    if len(level) == 1:
        return level, []
    tiebreak, *later = tiebreaks
    values = {seat: tiebreak.value(seat, level) for seat in level}
    order: list[int] = []
    gaps: list[_Gap] = []
    for value in sorted(set(values.values()), reverse=True):
        if order:
            gaps.append(_Gap(tiebreak, values[order[-1]], value))
        still = [seat for seat in level if values[seat] == value]
        inner_order, inner_gaps = _separate(still, restart if restart and still != level else later, restart)
        order += inner_order
        gaps += inner_gaps
    return order, gaps


def _note(place: int, order: list[int], gaps: list[_Gap], names: Mapping[int, str], play_on: bool) -> str:
    """Explain the tiebreaks between a row and its neighbours: `Behind Ana on points for (45 to 52)`."""
    above = gaps[place - 1] if place else None
    below = gaps[place] if place < len(gaps) else None

    def compared(side: str, other: int, tiebreak: Tiebreak, own: float, theirs: float) -> str:
        if tiebreak is SEAT_ORDER and play_on:  # the games to come may yet part them
            return f"level so far with {names[other]}"
        name = tiebreak.wording(order[place], other) if tiebreak.wording else tiebreak.name
        figures = f" ({round(own, 2):g} to {round(theirs, 2):g})" if tiebreak.figures else ""
        return f"{side} {names[other]} on {name}{figures}"

    parts = []
    if above:
        parts.append(compared("behind", order[place - 1], above.tiebreak, above.lower, above.upper))
    if below and not (above and above.tiebreak is below.tiebreak):
        parts.append(compared("ahead of", order[place + 1], below.tiebreak, below.upper, below.lower))
    return capital("; ".join(parts))
