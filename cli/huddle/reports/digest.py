"""A season at a glance, for any game: results, next games, the bracket and the records."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from huddle.league.matches import Match
from huddle.league.parse import goal
from huddle.league.season import Season
from huddle.league.stage import FINAL, SEMIFINAL, Stage
from huddle.reports.sentences import how_decided, named, verdict
from huddle.words import capital, count, listed

_ORDINALS = ("1st", "2nd", "3rd", "4th")


class ScoreLine(NamedTuple):
    name: str
    figure: int | str  # a score, a record or a chance
    leads: bool = False


class MatchSummary(NamedTuple):
    sides: list[ScoreLine]
    note: str = ""


class Highlight(NamedTuple):
    title: str
    figure: str  # set large
    text: str


def league_name(season: Season, game_title: str) -> str:
    return season.setup.league or f"{game_title} league"


def played_weeks(season: Season) -> list[Stage]:
    """The weeks with a matchup that has all its scores. A leaver's forfeits to come are no play."""
    return sorted(
        {
            match.week
            for match in season.matches
            if match.complete and not match.cancelled
            if match.week < season.week
            or season.phase == "over"
            or season.left.keys().isdisjoint(match.forfeits)
        }
    )


def result(season: Season, match: Match) -> MatchSummary:
    """A matchup with its scores so far, the winner first."""

    def figure(seat: int) -> int | str:
        return "F" if seat in match.forfeits else match.points.get(seat, "–")

    names = season.as_of(match.week).names
    order = sorted(match.sides, key=lambda seat: (seat != match.winner, -match.points.get(seat, -1)))
    how = how_decided(match) or ("still to finish" if match.points and not match.complete else "")
    note = capital(", ".join(filter(None, ["third place" * match.third_place, how])))
    return MatchSummary([ScoreLine(names[seat], figure(seat), seat == match.winner) for seat in order], note)


def fixture(season: Season, match: Match) -> MatchSummary:
    """A matchup to come, with each side's record."""
    sides = [ScoreLine(season.names[seat], str(season.record(seat))) for seat in match.sides]
    note = f"Postponed from {match.week.name}" if match.postponed else "Third place" * match.third_place
    return MatchSummary(sides, note)


def to_come(season: Season) -> list[Match]:
    """The current week's matchups that lack a score, then those postponed from other weeks."""
    waiting = [] if season.phase == "over" else [match for match in season.matches if not match.complete]
    current = [match for match in waiting if match.week == season.week]
    return current + [match for match in waiting if match.postponed and match.week != season.week]


def byes(season: Season, week: Stage) -> str:
    return named(season.as_of(week), season.resting(week)) if 1 <= week <= len(season.schedule) else ""


def qualified(season: Season) -> list[int]:
    """Who is in the season's last games, once that is known."""
    return [seat for box in season.semifinals or [season.finalists] for seat in box]


def above_the_cut(season: Season, places: int) -> list[int]:
    """Those who qualified or, until that is known, who hold the places as things stand."""
    if known := qualified(season):
        return known
    racing = 1 < places < len(season.active) and played_weeks(season) and not season.champion
    return [row.manager for row in season.standings[:places]] if racing else []


def cut_caption(season: Season, places: int) -> str:
    if not (seats := above_the_cut(season, places)):
        return ""
    if qualified(season):
        return f"The {len(seats)} above the dashed line reached {goal(season)}."
    return f"The dashed line is the cut: the best {places} go to {goal(season)}."


def finishes(season: Season) -> dict[int, str]:
    """How far each came in the season's last games."""
    reached = dict.fromkeys(qualified(season), "Semifinalist") | dict.fromkeys(season.finalists, "Finalist")
    titles = ((season.third, "Third"), (season.champion, "Champion"))
    return reached | {seat: title for seat, title in titles if seat}


def form(season: Season, seat: int, games: int = 5) -> str:
    """The latest regular results, oldest first: `W L W`."""
    return " ".join("W" if won else "L" for won in _run_of(season, seat)[-games:])


def _run_of(season: Season, seat: int) -> list[bool]:
    return [seat == m.winner for m in season.regular_matches if seat == m.winner or seat in m.losers]


def bracket(season: Season, places: int) -> list[tuple[str, list[MatchSummary]]]:
    """The last games by round. One that is not set yet says who will play in it."""

    def boards(week: Stage, *expected: Sequence[str]) -> list[MatchSummary]:
        known = [result(season, match) for match in season.matches_in(week)]
        return known or [MatchSummary([ScoreLine(name, "") for name in box]) for box in expected]

    seeds = [f"{ordinal} in the standings" for ordinal in _ORDINALS]
    if season.has_semifinals:
        return [
            ("Semifinals", boards(SEMIFINAL, seeds[::3], seeds[1:3])),
            ("Final", boards(FINAL, ("Winner of 1st v 4th", "Winner of 2nd v 3rd"))),
        ]
    return (
        [("Final", boards(FINAL, seeds[:2]))] if season.final or (places > 1 and not season.champion) else []
    )


def how_won(season: Season) -> str:
    if season.final:
        third = f" {season.names[season.third]} is third." if season.third else ""
        return f"The final: {verdict(season, season.final)}.{third}" if season.final.decided else ""
    if season.champion is None:
        return ""
    record, length = season.record(season.champion), season.setup.length
    return f"{capital(str(length)) if length.first_to else 'The best record'}, at {record}."


def margin(match: Match) -> int:
    first, second, *_ = sorted(match.points.values(), reverse=True)
    return first - second


def top_score(season: Season, matches: Sequence[Match], title: str = "Top score") -> Highlight | None:
    """All who share it are named, a winner before whoever lost with the same score."""
    scores = [(points, seat, match) for match in matches for seat, points in match.points.items()]
    if not scores:
        return None
    most = max(points for points, _, _ in scores)
    best = sorted(((s, m) for p, s, m in scores if p == most), key=lambda pair: pair[0] != pair[1].winner)
    names = list(dict.fromkeys(season.name_in(match.week, seat) for seat, match in best))
    first = best[0][1]
    at = when(first, matches) if all(match.week == first.week for _, match in best) else ""
    parted = first.rolloff and first.winner and all(match is first for _, match in best)
    after = f"; {names[0]} won the roll-off" if parted else ""
    return Highlight(title, str(most), f"{_few(names)} rolled the top score{at}{after}.")


def when(match: Match, matches: Sequence[Match]) -> str:
    """` in week 3`, where `matches` are of several weeks."""
    return f" in {match.week.name}" if any(other.week != match.week for other in matches) else ""


def _few(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:2], f"{len(names) - 2} others"])


def margins(season: Season, matches: Sequence[Match]) -> list[Highlight]:
    """The biggest win and the closest game, or one of them where they are the same."""
    won = [match for match in matches if match.winner and len(match.points) > 1]
    picks = {"Biggest win": max(won, key=margin), "Closest game": min(won, key=margin)} if won else {}
    if won and picks["Biggest win"] is picks["Closest game"]:
        picks = {"Winning margin": won[0]}
    return [
        Highlight(title, f"+{by}" if (by := margin(m)) else "Tie", f"{verdict(season, m)}{when(m, matches)}.")
        for title, m in picks.items()
    ]


def season_records(season: Season, capped: bool = False) -> Iterator[Highlight]:
    """Where scores are `capped`, every winner has the top score."""
    yield from filter(None, [None if capped else top_score(season, season.matches)])
    yield from margins(season, season.matches)
    points = {row.manager: row.record.points_for for row in season.standings}
    if most := max(points.values()):
        yield Highlight("Most points", str(most), f"{best_of(season, points)}, in the regular season.")
    runs = {
        seat: max((len(list(run)) for won, run in groupby(_run_of(season, seat)) if won), default=0)
        for seat in points
    }
    if (longest := max(runs.values())) > 1:
        yield Highlight(
            "Longest run", str(longest), f"{best_of(season, runs)}: {count(longest, 'win')} in a row."
        )


def best_of(season: Season, figures: dict[int, int]) -> str:
    most = max(figures.values())
    return _few([season.names[seat] for seat, figure in figures.items() if figure == most])
