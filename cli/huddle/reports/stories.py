"""A recap's highlights that need only results. Each function returns a `Story`, or None if none applies."""

from collections.abc import Iterable, Mapping, Sequence

from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.standings import records
from huddle.reports.sentences import best_first, score
from huddle.reports.view import Story
from huddle.words import count, listed

_MOST_NAMED = 3
_SHORTEST_RUN = 2


def few(names: Sequence[str]) -> str:
    """List the names or, if there are many, the first two and a count of the others."""
    return listed(names if len(names) <= _MOST_NAMED else [*names[:2], f"{len(names) - 2} others"])


def when(season: Season, match: Match, matches: Sequence[Match]) -> str:
    """Return a phrase such as ` in week 3` for `match`, or "" if all `matches` are of one week."""
    if all(other.week == match.week for other in matches):
        return ""
    return f" in a game for {match.for_place}" if match.for_place else f" in {season.name_of(match.week)}"


def won_on_points(matches: Sequence[Match]) -> list[tuple[Match, int]]:
    """The matches that were played and decided, each with its winner."""
    return [(match, match.winner) for match in matches if match.winner and len(match.points) > 1]


def margin(match: Match) -> int:
    first, second, *_ = sorted(match.points.values(), reverse=True)
    return first - second


def beat(season: Season, match: Match, matches: Sequence[Match]) -> str:
    """Describe a result: `Ana beat Ben 96–90 in week 3`."""
    winner, *losers = (season.name_in(match.week, seat) for seat in best_first(match))
    return f"{winner} beat {listed(losers)} {score(match)}{when(season, match, matches)}"


def best(weighed: Iterable[tuple[float, Story]], above: float) -> Story | None:
    """Return the story with the greatest weight, or None if no weight is greater than `above`."""
    weight, story = max(weighed, key=lambda pair: pair[0], default=(above, None))
    return story if weight > above else None


def leaders(season: Season, figures: Mapping[int, int]) -> tuple[int, str, int]:
    """The best figure, the names of all who have it, and the first one's seat."""
    most = max(figures.values())
    seats = [seat for seat, figure in figures.items() if figure == most]
    return most, few([season.names[seat] for seat in seats]), seats[0]


def results_of(matches: Sequence[Match], seat: int) -> str:
    """A side's wins and losses among these games, oldest first: `WLW`."""
    return "".join("W" if seat == m.winner else "L" for m in matches if seat in (m.winner, *m.losers))


def weeks_scored(season: Season) -> int:
    return len({match.week for match in season.regular_matches if match.points})


def top_score(season: Season, matches: Sequence[Match]) -> Story | None:
    """The story of the highest score. It names all who share that score, winners first."""
    scores = [(points, seat, match) for match in matches for seat, points in match.points.items()]
    if len(scores) < 2:
        return None
    most = max(points for points, _, _ in scores)
    top = [(seat, match) for points, seat, match in scores if points == most]
    top.sort(key=lambda pair: pair[0] != pair[1].winner)
    seat, first = top[0]
    names = list(dict.fromkeys(season.name_in(match.week, seat) for seat, match in top))
    at = when(season, first, matches) if len(top) == 1 else ""
    average = sum(points for points, _, _ in scores) / len(scores)
    others = f" The average was {average:.0f}." if len(scores) > 2 else ""
    return Story("Top score", str(most), f"{few(names)} rolled {most}{at}.{others}", seat)


def closest_game(season: Season, matches: Sequence[Match]) -> Story | None:
    won = won_on_points(matches)
    if not won:
        return None
    match, winner = min(won, key=lambda pair: margin(pair[0]))
    title = "Closest game" if len(won) > 1 else "The margin"
    if margin(match):
        return Story(title, f"+{margin(match)}", f"{beat(season, match, matches)}.", winner)
    level = f"Level at {match.points[winner]}{when(season, match, matches)}"
    return Story(title, "Tie", f"{level}, and {season.name_in(match.week, winner)} won the roll-off.", winner)


def biggest_win(season: Season, matches: Sequence[Match]) -> Story | None:
    won = won_on_points(matches)
    if len({margin(match) for match, _ in won}) < 2:
        return None
    match, winner = max(won, key=lambda pair: margin(pair[0]))
    return Story("Biggest win", f"+{margin(match)}", f"{beat(season, match, matches)}.", winner)


def upset_on_record(season: Season, matches: Sequence[Match]) -> Story | None:
    """The win of a losing record over a winning one, with the widest gap between them."""
    upsets = []
    for match, winner in won_on_points(matches):
        before = records(season.names, (other for other in season.regular_matches if other.week < match.week))
        loser = max(match.losers, key=lambda seat: before[seat].net)
        if before[winner].net < 0 < before[loser].net:
            sides = (f"{season.name_in(match.week, seat)} ({before[seat]})" for seat in (winner, loser))
            text = f"{' beat '.join(sides)}{when(season, match, matches)}."
            gap = before[loser].net - before[winner].net
            upsets.append((gap, Story("The upset", str(before[winner]), text, winner)))
    return best(upsets, above=2)


def winning_run(season: Season) -> Story | None:
    """The longest run of wins that is still going or, once the season is over, that there was."""
    is_over, runs = season.phase == "over", {}
    for seat in season.active:
        lengths = [len(run) for run in results_of(season.matches, seat).split("L")]
        runs[seat] = max(lengths) if is_over else lengths[-1]
    longest, names, seat = leaders(season, runs)
    if longest < _SHORTEST_RUN or not (is_over or season.week.is_regular):
        return None
    text = f"{count(longest, 'win')} in a row for {names}."
    return Story("Longest run" if is_over else "On a run", str(longest), text, seat)


def most_points(season: Season) -> Story | None:
    """The story of the highest points total. After only one week it would repeat the top score."""
    if weeks_scored(season) < 2:
        return None
    most, names, seat = leaders(season, {row.manager: row.record.points_for for row in season.standings})
    span = "so far" if season.phase == "season" else "in the regular season"
    return Story("Most points", str(most), f"{names} scored the most {span}.", seat)


def race_to_target(season: Season) -> Story | None:
    """The story of how many wins the leader still needs, in a first-to-N season."""
    target = season.setup.length.first_to
    if not target or season.phase == "over":
        return None
    wins, names, seat = leaders(season, {row.manager: row.record.wins for row in season.standings})
    text = f"{names}: {count(target - wins, 'win')} from the title."
    return Story(f"First to {target}", f"{wins}/{target}", text, seat) if wins else None
