"""A Huck + Monster league in words and in tables: its live games, its standings and its points."""

from collections import Counter

from huddle.games.huck.rules.houserules import ORDER
from huddle.games.huck.rules.houserules import tiebreaks as ultimate_order
from huddle.games.huck.rules.season import BREAK, HOLD, HuckSeason, Point, Pull, Tally
from huddle.league.entries import Entry
from huddle.reports import league, sentences
from huddle.reports.table import Cell, Column, Table, columns
from huddle.reports.view import SEASON_OVER, Next
from huddle.words import capital

_KINDS = "A hold is a point won after receiving the pull, a break one won after pulling."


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
    """What became of the games that are kept live, and of a title that cannot be given."""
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
            lines.append(f"{how}The game is won: {score_line(after, tally)}.{_how_to_go_on(after, tally)}")
    return lines + (
        [shared_title(after)] if len(after.leaders) > 1 and after.leaders != before.leaders else []
    )


def _how_to_go_on(season: HuckSeason, tally: Tally) -> str:
    left = any(not match.complete and set(match.sides) & set(tally.sides) for match in season.matches)
    return (
        " To keep their next game live, name its week or the opponent with its first point." if left else ""
    )


def shared_title(season: HuckSeason) -> str:
    return (
        f"{sentences.named(season, season.leaders)} are level on every tiebreaker, and share first place; "
        "more weeks would part them."
    )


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


def standings(season: HuckSeason) -> Table:
    kept = {seat: season.holds_and_breaks(seat) or (None, None) for seat in season.names}
    notes = [shared_title(season)] if len(season.leaders) > 1 else []
    notes += [f"Under way in {tally.week.name}: {standing(season, tally)}" for tally in season.under_way()]
    notes.append(f"Order: {ORDER[season.rules.tiebreak]}.")
    if season.tallies:
        notes.append(f"{_KINDS} Only points kept live count, and a game's first only if its pull is known.")
    return league.standings_table(
        season,
        "team",
        {
            Column("Point Difference", "+/-", "signed"): lambda seat: difference(season, seat),
            Column("Holds"): lambda seat: kept[seat][0],
            Column("Breaks"): lambda seat: kept[seat][1],
        },
        notes,
    )


def scores(season: HuckSeason) -> Table:
    """A row for each team in each game that has a result."""
    rows: list[tuple[Cell, ...]] = []
    for match in (match for match in season.matches if match.decided):
        tally = season.tally_of(match)
        kinds = Counter((p.team, p.kind) for p in tally.points()) if tally and not tally.overruled else None
        rows += [
            (
                match.week.label,
                season.name_in(match.week, seat),
                match.points.get(seat),
                season.name_in(match.week, match.opponents(seat)[0]),
                match.against(seat),
                league.outcome(match, seat),
                *(kinds[seat, kind] if kinds else None for kind in (HOLD, BREAK)),
            )
            for seat in match.sides
        ]
    heads = columns("Week", "Team", "Score", "Opponent", "Opponent Score", "Result", "Holds", "Breaks")
    return Table(
        "Scores", heads, rows, () if rows else ("No game has been played yet.",), spare=not season.tallies
    )


def points(season: HuckSeason) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (
            tally.week.label,
            " v ".join(names[seat] for seat in tally.sides),
            number,
            names[point.pulled] if point.pulled else None,
            names[point.team],
            "–".join(str(point.score[seat]) for seat in tally.sides),
            "Overruled by the final score" if tally.overruled else capital(point.kind),
        )
        for tally in sorted(season.tallies, key=lambda tally: tally.week)
        for names in [season.as_of(tally.week).names]
        for number, point in enumerate(tally.points(), 1)
    ]
    heads = columns("Week", "Game", "Point", "Pulled By", "Scored By", "Running Score", "Hold or Break")
    return Table("Points", heads, rows, (_KINDS if rows else "No game has been kept point by point.",))


def tiebreaks(season: HuckSeason) -> Table:
    """The figures of everyone who is level with another on record."""
    beat = Counter((match.winner, loser) for match in season.regular_matches for loser in match.losers)
    totals = {row.manager: row.record for row in season.standings}
    steps = (
        ultimate_order("wfdf", totals, season.regular_matches)[2:] if season.rules.tiebreak == "wfdf" else []
    )
    rows: list[tuple[Cell, ...]] = []
    for rank, seat, record, note in season.standings:
        pool = next(
            (rows for rows in season.pools.values() if any(row.manager == seat for row in rows)),
            season.standings,
        )
        level = [row.manager for row in pool if row.record.net == record.net]
        if len(level) > 1:
            wins = sum(beat[seat, other] for other in level)
            figures = (wins, difference(season, seat), record.points_for)
            rows.append(
                (
                    rank,
                    season.names[seat],
                    str(record),
                    *figures,
                    note,
                    *(s.value(seat, level) for s in steps),
                )
            )
    heads = columns(
        "Rank",
        "Team",
        "Record",
        "Wins Among Those Level",
        Column("Point Difference", style="signed"),
        "Points For",
        "Tiebreak",
        *(step.name.title() for step in steps),
    )
    return Table("Tiebreaks", heads, rows, () if rows else ("No two teams are level on record.",))
