"""The tables that every game's season has."""

from collections.abc import Callable, Mapping, Sequence

from huddle.league.entries import Weekly
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Match
from huddle.league.parse import goal
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, regular_weeks
from huddle.league.standings import head_to_head, records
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
from huddle.reports.table import Cell, Column, Report, Table, columns
from huddle.reports.view import View
from huddle.words import capital

HEAD_TO_HEAD = "Head to Head"
RACE = "Race"  # the title of the table that a chart is drawn from


def headed(table: Table, season: Season) -> Table:
    """The table, titled with the league and where its season stands."""
    return table._replace(title=": ".join(filter(None, [season.setup.league, state(season)])))


def status_report(view: View[S], season: S) -> Report:
    results = headed(results_table(season, view.game.side), season)
    return [results, "", view.standings(season), *house_rules(season, view.game.default_rules)]


def standings_table(
    season: Season, side: str, more: Mapping[Column, Callable[[int], Cell]], notes: Sequence[str] = ()
) -> Table:
    """The standings, with the columns that a game adds for each seat."""
    heads = columns(
        Column("Rank", "#"),
        capital(side),
        Column("Wins", "W"),
        Column("Losses", "L"),
        Column("Points For", "For"),
        Column("Points Against", "Against"),
        *more,
        Column("Tiebreak", "Where level on record"),
    )
    begun = any(match.points or match.forfeits for match in season.matches)
    rows: list[tuple[Cell, ...]] = [
        (
            row.rank,
            season.names[row.manager],
            *row.record,
            *(cell(row.manager) for cell in more.values()),
            row.note if begun or row.manager in season.left else "",
        )
        for row in season.standings
    ]
    return Table("Standings", heads, rows, (*_ending(season), *notes))


def _ending(season: Season) -> list[str]:
    lines = [
        f"{named(season, due.contest.tied)} must roll off for {goal(season)}."
        for due in season.due
        if due.week == PLAYOFF
    ]
    for match in season.matches:
        if match.postponed:
            lines.append(f"Postponed from {match.week.name}: {versus(season, match.sides)}.")
        elif not match.week.is_regular:
            lines.append(f"{game_name(match)}: {verdict(season, match) or versus(season, match.sides)}.")
    if season.champion:
        lines.append(f"{season.names[season.champion]} is the champion.")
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
            (week.label, then.names[seat], *[None] * (2 * widest), "Bye") for seat in season.resting(week)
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
    note = capital(
        ", ".join(filter(None, ["third place" * match.third_place, forfeited or how_decided(match)]))
    )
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
    return Table(HEAD_TO_HEAD, columns(capital(side), *(season.names[seat] for seat in order)), rows, (note,))


def race_table(season: Season) -> Table:
    """Everyone's wins after each week that has been played, from none before week 1."""
    played = max(
        (match.week for match in season.regular_matches if match.decided and not match.cancelled), default=0
    )
    rows: list[tuple[Cell, ...]] = []
    for week in range(played + 1):
        totals = records(season.names, (match for match in season.matches if match.week <= week))
        rows.append((week, *(totals[row.manager].wins for row in season.standings)))
    heads = columns("Week", *(season.names[row.manager] for row in season.standings))
    return Table(RACE, heads, rows, ("Wins so far, after each week.",))


def log_table(view: View[S], ledger: Ledger[S]) -> Table:
    """Every entry ever made, with what became of it."""
    rows: list[tuple[Cell, ...]] = [
        (
            entry.id,
            line.time[:16].replace("T", " "),
            entry.week.label if isinstance(entry, Weekly) else None,
            entry.kind,
            in_log(view, ledger.season, entry),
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
