"""A Huck + Monster league in words and in tables: its live games, its standings and its points."""

from collections import Counter
from itertools import permutations

from huddle.games.huck.rules.houserules import ORDER
from huddle.games.huck.rules.houserules import tiebreaks as ultimate_order
from huddle.games.huck.rules.season import BREAK, HOLD, HuckSeason, Point, Pull, Tally
from huddle.league.entries import Entry
from huddle.reports import league, sentences
from huddle.reports.table import Cell, Column, Table, columns
from huddle.reports.view import SEASON_OVER, Figures, Next
from huddle.words import capital

_KINDS = "A hold is a point won after receiving the pull, a break one won after pulling."
_GOING_ON = " To keep their next game live, name its week or the opponent with its first point."


def describe(entry: Entry, season: HuckSeason) -> str:
    names = season.names
    match entry:
        case Point(manager=seat, opponent=other):
            return f"a point for {names[seat]} against {names[other]}"
        case Pull(manager=seat, opponent=other):
            return f"first pull by {names[seat]} to {names[other]}"
    return sentences.describe(entry, season)


def score_line(season: HuckSeason, tally: Tally) -> str:
    """`Owls 3, Foxes 2`, the leader first."""
    ranked = sorted(tally.score.items(), key=lambda side: -side[1])
    return ", ".join(f"{season.names[seat]} {points}" for seat, points in ranked)


def standing(season: HuckSeason, tally: Tally) -> str:
    """The score of a game under way, and who pulls."""
    close = [seat for seat, points in tally.score.items() if points == season.target - 1]
    stakes = f"playing to {season.target}"
    if close:
        stakes = "next point wins" if len(close) > 1 else f"game point for {season.names[close[0]]}"
    puller = f" {season.names[tally.pulls_next]} to pull." if tally.pulls_next else ""
    return f"{score_line(season, tally)}, {stakes}.{puller}"


def consequences(before: HuckSeason, after: HuckSeason) -> list[str]:
    """Sentences on what changed in the games kept live, and on a newly shared title."""
    known = {(tally.week, frozenset(tally.sides)): tally for tally in before.tallies}
    lines = []
    for tally in after.tallies:
        old = known.get((tally.week, frozenset(tally.sides)))
        scored = bool(tally.scorers) and tally.scorers[:-1] == (old.scorers if old else ())
        last = [*tally.points()][-1] if scored else None
        how = f"A {last.kind} for {after.names[last.team]}. " if last and last.kind else ""
        if after.game_of(tally).is_due:
            if tally != old or not before.game_of(old).is_due:
                lines.append(how + standing(after, tally))
        elif last and after.game_of(tally).winner:
            play_on = any(not m.complete and set(m.sides) & set(tally.sides) for m in after.matches)
            lines.append(f"{how}The game is won: {score_line(after, tally)}.{_GOING_ON if play_on else ''}")
    if len(after.leaders) > 1 and after.leaders != before.leaders:
        lines.append(shared_title(after))
    return lines


def shared_title(season: HuckSeason) -> str:
    level = sentences.named(season, season.leaders)
    return f"{level} are level on every tiebreaker, and share first place; more weeks would part them."


def next_step(season: HuckSeason) -> Next:
    if season.phase == "over":
        return SEASON_OVER
    if live := season.under_way():
        game, kept = live[-1], season.tallies[season.tallies.index(live[-1]) + 1 :]
        elsewhere = any(set(other.sides) & set(game.sides) for other in kept)  # a point would go there
        text = f"who scores in {sentences.versus(season, game.sides)}, {game.week.name}?"
        return Next(text, ("point", "TEAM"), game.week if elsewhere else None)
    matches, wanted = season.matches_in(season.week), sentences.scores_wanted(season)
    games = [match.sides for match in matches if match.is_due]
    left = ", ".join(sentences.versus(season, sides) for sides in games)
    return wanted._replace(text=f"{season.week.name}: {left}.") if 0 < len(games) < len(matches) else wanted


def difference(season: HuckSeason, seat: int) -> int:
    record = season.record(seat)
    return record.points_for - record.points_against


def figures(season: HuckSeason, seat: int) -> dict[str, Cell]:
    """A team's extra figures in JSON. This game has no tokens, but scripts may expect the key."""
    holds, breaks = season.holds_and_breaks(seat) or (None, None)
    return {"tokens": 0, "point_difference": difference(season, seat), "holds": holds, "breaks": breaks}


def standings(season: HuckSeason) -> Table:
    notes = [shared_title(season)] if len(season.leaders) > 1 else []
    notes += [f"Under way in {tally.week.name}: {standing(season, tally)}" for tally in season.under_way()]
    notes.append(f"Order: {ORDER[season.rules.tiebreak]}.")
    if season.tallies:
        notes.append(f"{_KINDS} Only points kept live count, and a game's first only if its pull is known.")
    more: Figures = {
        Column("Point Difference", "+/-", "signed"): lambda seat: difference(season, seat),
        Column("Holds"): lambda seat: figures(season, seat)["holds"],
        Column("Breaks"): lambda seat: figures(season, seat)["breaks"],
    }
    return league.standings_table(season, "team", more, *notes)


def scores(season: HuckSeason) -> Table:
    """A row for each team in each game that has a result."""
    rows = []
    for match in (match for match in season.matches if match.decided):
        tally, names = season.tally_of(match), season.as_of(match.week).names
        kinds = Counter((p.team, p.kind) for p in tally.points()) if tally and not tally.overruled else None
        for seat, other in permutations(match.sides):
            game = (names[seat], match.points.get(seat), names[other], match.points.get(other))
            won = (kinds[seat, HOLD], kinds[seat, BREAK]) if kinds else (None, None)
            rows.append((match.week.label, *game, league.outcome(match, seat), *won))
    heads = ("Week", "Team", "Score", "Opponent", "Opponent Score", "Result", "Holds", "Breaks")
    table = Table.of("Scores", heads, rows, empty="No game has been played yet.")
    return table._replace(redundant=not season.tallies)


def points(season: HuckSeason) -> Table:
    rows = []
    for tally in sorted(season.tallies, key=lambda tally: tally.week):
        then = season.as_of(tally.week)
        game = (tally.week.label, sentences.versus(then, tally.sides))
        for number, point in enumerate(tally.points(), 1):
            pulled = then.names[point.pulled] if point.pulled else None
            score = "–".join(str(point.score[seat]) for seat in tally.sides)
            kind = "Overruled by the final score" if tally.overruled else capital(point.kind)
            rows.append((*game, number, pulled, then.names[point.team], score, kind))
    heads = ("Week", "Game", "Point", "Pulled By", "Scored By", "Running Score", "Hold or Break")
    return Table.of("Points", heads, rows, _KINDS, empty="No game has been kept point by point.")


def tiebreaks(season: HuckSeason) -> Table:
    """The figures of everyone who is level with another on record."""
    beat = Counter((match.winner, loser) for match in season.regular_matches for loser in match.losers)
    totals = {row.manager: row.record for row in season.standings}
    is_wfdf = season.rules.tiebreak == "wfdf"
    steps = ultimate_order("wfdf", totals, season.regular_matches)[2:] if is_wfdf else []
    pools = {row.manager: pool for pool in season.pools.values() for row in pool}
    rows: list[tuple[Cell, ...]] = []
    for rank, seat, record, note, _ in season.standings:
        level = [row.manager for row in pools.get(seat, season.standings) if row.record.net == record.net]
        if len(level) > 1:
            usual = (sum(beat[seat, other] for other in level), difference(season, seat), record.points_for)
            further = (step.value(seat, level) for step in steps)
            rows.append((rank, season.names[seat], str(record), *usual, note, *further))
    counts = ("Wins Among Those Level", Column("Point Difference", style="signed"), "Points For")
    heads = columns("Rank", "Team", "Record", *counts, "Tiebreak", *(step.name.title() for step in steps))
    return Table.of("Tiebreaks", heads, rows, empty="No two teams are level on record.")
