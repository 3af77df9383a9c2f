"""The tables of a Huck + Monster league."""

from collections import Counter

from huddle.games.huck.reports.sentences import shared_title, standing
from huddle.games.huck.rules.houserules import ORDER
from huddle.games.huck.rules.houserules import tiebreaks as ultimate_order
from huddle.games.huck.rules.season import BREAK, HOLD, HuckSeason
from huddle.reports import league
from huddle.reports.table import Cell, Column, Table, columns
from huddle.words import capital

_KINDS = "A hold is a point won after receiving the pull, a break one won after pulling."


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
