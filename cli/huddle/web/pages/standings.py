"""The Standings screen, and the pages that explain a record, a score or the odds."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from huddle.app import exporting
from huddle.app.folder import LeagueFolder
from huddle.app.league import view_of
from huddle.app.printing.jobs import PrintRequest
from huddle.files.paths import file_stem
from huddle.games.kit import Job
from huddle.league.entries import Result
from huddle.league.ledger import Ledger
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.render.html import recap_html
from huddle.reports import league
from huddle.reports.league import league_name
from huddle.reports.recap import Recap
from huddle.reports.sentences import in_log, named, verdict
from huddle.reports.table import Cell, Report, Table, columns
from huddle.web.blocks import Group, Link, Page, Panel, Template, why
from huddle.web.pages import PageRequest, cards, matches
from huddle.words import capital

_DRAWING = threading.Lock()  # one drawing at a time, so that entries are still answered


def recap_panel(ledger: Ledger[Any], whole: bool = True) -> Panel:
    """The recap or, unless `whole`, just its standings. Names and figures link to their explanations."""
    values = {"drawn": partial(_drawn, Recap(view_of(ledger), ledger.season), whole)}
    return Panel("", [Template("standings", values)], "bare")


def _drawn(recap: Recap, whole: bool, href: Callable[[Link], str]) -> str:
    def address(seat: int, column: str) -> str:
        topic = "odds" if column.startswith(("Reaches", "Wins")) else column.lower()
        return href(why(topic, seat) if column else Link("", "side", {"seat": seat}))

    return recap_html(recap, address, whole)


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
    rank, _, record, note, _ = next(row for row in season.standings if row.manager == seat)
    title = f"Place {rank}: {record}, with {record.points_for} points for and {record.points_against} against"
    notes = (f"{note}.",) if note and (record.wins or record.losses) else ()
    return Table(title, columns("Week", "Opponent", "Result", "For", "Against"), rows, notes)


def _score(ledger: Ledger[Any], seat: int, week: Stage) -> Report:
    season, entry = ledger.season, ledger.by_subject.get(("result", week, seat))
    if not (isinstance(entry, Result) and (match := season.match_of(week, seat))):
        return ["Nothing has been scored yet."]
    said = f"Entry {entry.id} of the log: {in_log(view_of(ledger), season, entry)}."
    return [said, *([f"{verdict(season, match)}."] if match.complete else [])]


def reasons(request: PageRequest) -> Page:
    topic, seat, week = request.args.get("topic", ""), request.seat, request.week
    report = request.screens.reasons(request, topic) or (
        _score(request.ledger, seat, week) if topic == "score" else [games_of(request.season, seat)]
    )
    name = request.season.name_in(week, seat) if week else request.season.names[seat]
    return Page(name, [Panel("", report)], under=capital(week.name) if week else "")


def page(request: PageRequest) -> Page:
    history = [Link("Every season’s history", "history")] if request.viewer.commissioner else []
    weeks = Panel("Week by week", [matches.week_links(request.season), Group(history)])
    recap, files = recap_panel(request.ledger), downloads_panel(request)
    # The commissioner comes here to send the standings round, and everyone else to read them.
    return Page("Standings", [files, recap, weeks] if request.viewer.commissioner else [recap, files, weeks])


class Download(NamedTuple):
    label: str
    make: Callable[[LeagueFolder], bytes]


def _job(folder: LeagueFolder) -> Job:
    return cards.print_job(folder, PrintRequest())


def _recap(folder: LeagueFolder, png: bool) -> bytes:
    from huddle.app.printing.paper import draw_recap

    return draw_recap(_job(folder), png=png).data


def _schedule(folder: LeagueFolder) -> bytes:
    from huddle.app.printing.paper import draw_piece

    return draw_piece(_job(folder), "schedule").data


def _certificate(folder: LeagueFolder) -> bytes:
    from huddle.app.printing.paper import draw_certificate

    return draw_certificate(_job(folder)).data


def downloads(ledger: Ledger[Any]) -> dict[str, Download]:
    """By file name."""
    files = {}
    if any(match.decided and not match.cancelled for match in ledger.season.matches):
        files["recap.png"] = Download("The recap, as a picture", lambda folder: _recap(folder, True))
        files["recap.txt"] = Download("The recap, as text", lambda _: exporting.summary(ledger).encode())
        files["recap.pdf"] = Download("The recap, to print", lambda folder: _recap(folder, False))
    if ledger.season.champion:
        files["certificate.pdf"] = Download("The champion’s certificate", _certificate)
    files["league.html"] = Download("A page to send round", lambda _: exporting.exported(ledger, ".html"))
    files["league.xlsx"] = Download("The workbook", lambda _: exporting.exported(ledger, ".xlsx"))
    files["fill-in.xlsx"] = Download("A workbook to fill in", lambda _: exporting.fill_in(ledger))
    files["schedule.pdf"] = Download("The schedule", _schedule)
    return files


def saved_as(ledger: Ledger[Any], name: str) -> str:
    """`Cup-recap.png`, and `Cup.xlsx` for the whole league."""
    league = file_stem(league_name(ledger.season, ledger.game.title))
    return f"{league}{Path(name).suffix}" if Path(name).stem == "league" else f"{league}-{name}"


def fetch(folder: LeagueFolder, download: Download) -> bytes:
    with _DRAWING:
        return download.make(folder)


def downloads_panel(request: PageRequest) -> Panel:
    links = [
        Link(download.label, "download", {"name": name})
        for name, download in downloads(request.ledger).items()
    ]
    if request.viewer.commissioner:
        links.append(cards.print_link("Print the kit"))
    return Panel("Downloads", [Group(links)])
