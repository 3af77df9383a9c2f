"""A season to look at: the champion, the standings, and what is behind their numbers."""

from typing import Any

from huddle.app.league import view_of
from huddle.league.entries import Result
from huddle.league.ledger import Ledger
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.reports import league
from huddle.reports.sentences import in_log, named, state, verdict
from huddle.reports.table import Cell, Report, Table, columns, without
from huddle.web.blocks import Banner, Chart, Explained, Group, Link, Page, Panel, Width, why
from huddle.web.pages import downloads, matches
from huddle.web.request import PageRequest
from huddle.words import capital


def champion(season: Season) -> list[Panel]:
    if not season.champion:
        return []
    how = verdict(season, season.final) if season.final else f"{season.record(season.champion)} on the season"
    return [Panel("", [Banner("Champion", season.names[season.champion], how)], "bare")]


def standings(ledger: Ledger[Any], look: Width = "wide") -> Panel:
    """What parts those who are level goes below the table, which then fits a phone."""
    season, whole = ledger.season, view_of(ledger).standings(ledger.season)
    ties = [f"{row[1]}: {str(row[-1])[0].lower()}{str(row[-1])[1:]}." for row in whole.rows if row[-1]]
    table = without(whole, "Tiebreak")._replace(title="", notes=(*ties, *whole.notes))
    links = {
        (r, c): why(column.name.lower(), row.manager) if c != 1 else Link("", "side", {"seat": row.manager})
        for r, row in enumerate(season.standings)
        for c, column in enumerate(table.columns)
    }
    honours = {
        r: "champion" if row.manager == season.champion else "finalist"
        for r, row in enumerate(season.standings)
        if row.manager == season.champion or (season.final and row.manager in season.final.sides)
    }
    return Panel("Standings", [Explained(table, links, honours)], look)


def race(ledger: Ledger[Any]) -> list[Panel]:
    wins, met = league.race_table(ledger.season), league.head_to_head_table(ledger.season, ledger.game.side)
    if len(wins.rows) < 2:
        return []
    return [Panel("The race", [Chart(wins)], "half"), Panel(met.title, [met._replace(title="")], "half")]


def games_of(season: Season, seat: int) -> Table:
    """The games that a record and its points are made of."""
    rows: list[tuple[Cell, ...]] = [
        (
            match.week.label,
            named(season.as_of(match.week), match.opponents(seat)),
            league.outcome(match, seat),
            match.points.get(seat),
            None if seat in match.forfeits else match.against(seat),
        )
        for match in season.regular_matches
        if seat in match.sides
    ]
    rank, _, record, note = next(row for row in season.standings if row.manager == seat)
    title = f"Place {rank}: {record}, with {record.points_for} points for and {record.points_against} against"
    notes = (f"{note}.",) * bool(note and (record.wins or record.losses))
    return Table(title, columns("Week", "Opponent", "Result", "For", "Against"), rows, notes)


def _score(ledger: Ledger[Any], seat: int, week: Stage) -> Report:
    season, entry = ledger.season, ledger.by_subject.get(("result", week, seat))
    if not (isinstance(entry, Result) and (match := season.match_of(week, seat))):
        return ["Nothing has been scored yet."]
    said = f"Entry {entry.id} of the log: {in_log(view_of(ledger), season, entry)}."
    return [said, *([f"{verdict(season, match)}."] if match.complete else [])]


def reasons(request: PageRequest) -> Page:
    topic, seat, week = request.args.get("topic", ""), request.seat, request.week
    report = request.board.reasons(request.scene, topic, seat, week) or (
        _score(request.ledger, seat, week) if topic == "score" else [games_of(request.season, seat)]
    )
    name = request.season.name_in(week, seat) if week else request.season.names[seat]
    return Page(name, [Panel("", report)], under=capital(week.name) if week else "")


def page(request: PageRequest) -> Page:
    season, ledger = request.season, request.ledger
    history = [Link("Every season’s history", "history")] * request.viewer.commissioner
    panels = [*champion(season), *matches.bracket(season), standings(ledger, "major")]
    panels += [Panel("Week by week", [matches.week_links(season), Group(history)], "minor"), *race(ledger)]
    return Page("Standings", [*panels, downloads.panel(request)], under=state(season))
