"""The tables that every game's season has, and the season as plain data, whose keys scripts rely on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from huddle.league.entries import Weekly
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Match
from huddle.league.parse import goal
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, QUARTERFINAL, by_week, regular_weeks
from huddle.league.standings import head_to_head
from huddle.reports.problems import findings, open_problems
from huddle.reports.sentences import (
    game_name,
    house_rules,
    how_decided,
    in_log,
    named,
    state,
    verdict,
    versus,
)
from huddle.reports.table import Cell, Column, Report, Table, columns, without
from huddle.reports.view import View
from huddle.words import capital

HEAD_TO_HEAD = "Head to Head"
_FEW_GAMES = 8  # in a bracket with more, the standings' notes leave out the games for places


def league_name(season: Season, game_title: str) -> str:
    return season.setup.league or f"{game_title} league"


def finishes(season: Season) -> dict[int, str]:
    """How far each came in the season's last games, by seat."""
    reached = {
        seat: f"{game.week.label}ist"
        for game in season.bracket.games
        if game.place == 1
        for seat in game.sides
        if seat
    }
    titles = ((season.third, "Third"), (season.champion, "Champion"))
    return reached | {seat: title for seat, title in titles if seat}


def with_finishes(standings: Table, season: Season) -> Table:
    """The regular season's standings, with how far each came after it and, once all is over, their places."""
    reached, order = finishes(season), season.places
    if not reached:
        return standings._replace(notes=(f"{state(season)}.", *standings.notes))
    seats = {name: seat for seat, name in season.names.items()}
    rows = [(*row, reached.get(seats[str(row[1])])) for row in standings.rows]
    standings = standings._replace(columns=(*standings.columns, Column("Finish")), rows=rows)
    if not order:
        return standings
    rows = [(*row, order.index(seats[str(row[1])]) + 1) for row in standings.rows]
    return standings._replace(columns=(*standings.columns, Column("Place")), rows=rows)


def standings_report(view: View[S], season: S) -> Report:
    """The standings, pool by pool. Once a bracket is played out, the final places come first."""
    tables, reached = by_pool(view.standings(season), season), finishes(season)
    if season.places and season.final:
        rows: list[tuple[Cell, ...]] = [
            (n, season.names[s], reached.get(s)) for n, s in enumerate(season.places, 1)
        ]
        tables.insert(0, Table("Final places", columns("Place", capital(view.game.side), "Finish"), rows))
    return [part for table in tables for part in ("", table)][1:]


def by_pool(standings: Table, season: Season) -> list[Table]:
    """A table for each pool, with its own ranks. The last has the notes."""
    if not season.pools:
        return [standings]
    plain = without(standings, "Pool", "Pool Rank")
    cells = {row.manager: cells[1:] for row, cells in zip(season.standings, plain.rows, strict=True)}
    tables = [
        Table(f"Pool {pool}", plain.columns, [(row.rank, *cells[row.manager]) for row in rows])
        for pool, rows in season.pools.items()
    ]
    return [*tables[:-1], tables[-1]._replace(notes=plain.notes)]


def headed(report: Report, season: Season) -> Report:
    """A report that starts with a table, under the league's name and where its season stands."""
    first, title = report[0], ": ".join(filter(None, [season.setup.league, state(season)]))
    if isinstance(first, Table) and not (season.pools and first.columns[0].name == "Rank"):
        return [first._replace(title=title), *report[1:]]
    return [title, "", *report]


def status_report(view: View[S], season: S) -> Report:
    """The results and then the standings or, once there is a champion to put first, the other way round."""
    results, standings = results_table(season, view.game.side), standings_report(view, season)
    report: Report = [*standings, "", results] if season.places else [results, "", *standings]
    return [*headed(report, season), *house_rules(season, view.game.default_rules)]


def standings_table(
    season: Season, side: str, more: Mapping[Column, Callable[[int], Cell]], notes: Sequence[str] = ()
) -> Table:
    """The standings, with the columns that a game adds for each seat. With pools, a rank is a seed."""
    pools = {row.manager: (pool, row.rank) for pool, rows in season.pools.items() for row in rows}
    heads = columns(
        Column("Rank", "#"),
        capital(side),
        Column("Wins", "W"),
        Column("Losses", "L"),
        Column("Points For", "For"),
        Column("Points Against", "Against"),
        *more,
        *(("Pool", "Pool Rank") if pools else ()),
        Column("Tiebreak", "Where level on record"),
    )
    begun = any(match.points or match.forfeits for match in season.matches)
    rows: list[tuple[Cell, ...]] = [
        (
            row.rank,
            season.names[row.manager],
            *row.record,
            *(cell(row.manager) for cell in more.values()),
            *pools.get(row.manager, ()),
            row.note if begun or row.manager in season.left else "",
        )
        for row in season.standings
    ]
    return Table("Standings", heads, rows, (*_ending(season), *notes))


def _ending(season: Season) -> list[str]:
    lines = [f"{season.names[season.champion]} is the champion."] if season.champion else []
    lines += [
        f"{named(season, due.contest.tied)} must roll off for {goal(season)}."
        for due in season.due
        if due.week == PLAYOFF
    ]
    for match in season.matches:
        if match.postponed:
            lines.append(f"Postponed from {match.week.name}: {versus(season, match.sides)}.")
        elif match.place and (not match.for_place or len(season.bracket.games) <= _FEW_GAMES):
            lines.append(f"{game_name(match)}: {verdict(season, match) or versus(season, match.sides)}.")
    return lines


def results_table(season: Season, side: str) -> Table:
    """A row for each matchup, played or to come, and each bye."""
    widest = max((len(match.sides) for match in season.matches), default=2)
    sides = [(capital(side), "Score"), ("Opponent", "Opponent Score"), ("Third", "Third Score")][:widest]
    rows: list[tuple[Cell, ...]] = []
    for week in dict.fromkeys(
        [*regular_weeks(len(season.schedule)), *(match.week for match in season.matches)]
    ):
        then = season.as_of(week)
        rows += [_result_row(then, match, widest) for match in season.matches_in(week)]
        rows += [
            (week.label, then.names[seat], *[None] * (2 * widest), "Bye")
            for seat in (season.resting(week) if week.is_regular else ())
        ]
    return Table(
        "Results", columns("Week", *(name for pair in sides for name in pair), "Winner", "Note"), rows
    )


def _result_row(season: Season, match: Match, widest: int) -> tuple[Cell, ...]:
    cells: list[Cell] = [
        cell for seat in match.sides for cell in (season.names[seat], match.points.get(seat))
    ]
    cells += [None] * (2 * widest - len(cells))
    forfeited = f"forfeit by {named(season, match.forfeits)}" if match.forfeits else ""
    note = capital(", ".join(filter(None, [match.for_place, forfeited or how_decided(match)])))
    return (match.week.label, *cells, season.names[match.winner] if match.winner else None, note)


def outcome(match: Match, seat: int) -> str:
    if match.cancelled or (match.postponed and not match.complete):
        return capital(how_decided(match))
    if seat in match.forfeits:
        return "Forfeit"
    if match.decided:
        return "Win" if seat == match.winner else "Loss"
    return "Roll-off due" if match.complete else ""


def head_to_head_table(season: Season, side: str) -> Table:
    beat = head_to_head(season.regular_matches)
    order = [row.manager for row in season.standings]
    rows: list[tuple[Cell, ...]] = [
        (season.names[a], *(f"{beat[a, b]}–{beat[b, a]}" if beat[a, b] + beat[b, a] else None for b in order))
        for a in order
    ]
    note = f"Wins–losses of the {side} on the left against the one above, in the regular season."
    heads = columns(capital(side), *(season.names[seat] for seat in order))
    return Table(HEAD_TO_HEAD, heads, rows, (note,), spare=not beat or len(order) < 3)


def log_table(view: View[S], ledger: Ledger[S]) -> Table:
    """Every entry ever made, with what became of it."""
    rows: list[tuple[Cell, ...]] = [
        (
            entry.id,
            line.time[:16].replace("T", " "),
            entry.week.label if isinstance(entry, Weekly) else None,
            entry.kind,
            in_log(view, ledger.season, ledger.entries[entry.id]),
            fate(ledger, entry.id),
        )
        for line in ledger.lines
        for entry in line.entries
    ]
    notes = () if rows else ("Nothing has been recorded yet.",)
    return Table("Log", columns("ID", "Time", Column("Week", "Wk"), "Kind", "Entry", "Status"), rows, notes)


def fate(ledger: Ledger[S], entry_id: int) -> str:
    if entry_id in ledger.voided:
        return f"voided by {ledger.voided[entry_id]}"
    if entry_id in ledger.replaced:
        return f"replaced by {ledger.replaced[entry_id]}"
    return "forced" if ledger.entries[entry_id].force else ""


def status_data(view: View[S], season: S) -> dict[str, Any]:
    names = season.names
    return {
        "game": view.game.name,
        "league": season.setup.league,
        "managers": list(names.values()),
        "phase": season.phase,
        "week": season.number_of(season.week),
        "schedule": [
            [[season.name_in(week, seat) for seat in box] for box in boxes]
            for week, boxes in by_week(season.schedule)
        ],
        "standings": [
            {
                "rank": row.rank,
                "manager": names[row.manager],
                **row.record._asdict(),
                **view.figures(season, row.manager),
                "note": row.note,
            }
            for row in season.standings
        ],
        "rolloffs_due": [
            {
                "for": "week" if due.week.is_regular else due.week.typed,
                "week": season.number_of(due.week),
                "managers": [names[seat] for seat in sorted(due.contest.tied)],
            }
            for due in season.due
        ],
        "finalists": [names[seat] for seat in season.finalists],
        "champion": names[season.champion] if season.champion else None,
        "third": names[season.third] if season.third else None,
        "semifinals": [[names[seat] for seat in box] for box in season.semifinals],
        "quarterfinals": [[names[seat] for seat in game.sides] for game in season.title_games(QUARTERFINAL)],
        "pools": {pool: [names[row.manager] for row in rows] for pool, rows in season.pools.items()},
        "places": [names[seat] for seat in season.places],
        "games": [
            {
                "week": game.round,
                "title": game.title,
                "managers": [season.name_in(game.week, seat) if seat else None for seat in game.sides],
                "table": game.table or None,
                "time": game.time or None,
            }
            for game in season.timetable
        ],
        "postponed": [
            {"week": int(match.week), "managers": [names[seat] for seat in sorted(match.sides)]}
            for match in season.matches
            if match.postponed
        ],
        "left": [names[seat] for seat in season.left],
        "problems": open_problems(season),
        "rules": season.setup.rules,
    }


def log_data(view: View[S], ledger: Ledger[S]) -> list[dict[str, Any]]:
    return [
        {
            "id": entry.id,
            "time": line.time,
            "kind": entry.kind,
            "week": ledger.season.number_of(entry.week) if isinstance(entry, Weekly) else None,
            "text": in_log(view, ledger.season, ledger.entries[entry.id]),
            "status": fate(ledger, entry.id),
        }
        for line in ledger.lines
        for entry in line.entries
    ]


def check_data(season: Season) -> dict[str, Any]:
    found = findings(season)
    return {
        "problems": [finding.text for finding in found],
        "findings": [finding._asdict() for finding in found],
    }
