"""What a screen fetches as a file: the workbook, the recap and the certificate."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from huddle.app import exporting
from huddle.app.folder import LeagueFolder
from huddle.app.printing.jobs import PrintRequest
from huddle.files.paths import file_stem
from huddle.games.kit import Job
from huddle.league.ledger import Ledger
from huddle.reports.league import league_name
from huddle.web.blocks import Group, Link, Panel
from huddle.web.pages import cards
from huddle.web.request import PageRequest

_DRAWING = threading.Lock()  # one drawing at a time, so that entries are still answered


class Download(NamedTuple):
    label: str
    make: Callable[[LeagueFolder], bytes]


def _job(folder: LeagueFolder) -> Job[Any]:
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


def offered(ledger: Ledger[Any]) -> dict[str, Download]:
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


def panel(request: PageRequest) -> Panel:
    links = [
        Link(download.label, "download", {"name": name}) for name, download in offered(request.ledger).items()
    ]
    if request.viewer.commissioner:
        links.append(cards.print_link("Print the kit"))
    return Panel("Downloads", [Group(links)])
