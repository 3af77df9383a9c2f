"""What a screen fetches as a file: the workbook, the recap, the kit, and a card's picture."""

import dataclasses
import hashlib
import io
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.app import exporting
from huddle.app.folder import LeagueFolder
from huddle.app.printing.jobs import PrintRequest, start_job
from huddle.errors import HuddleError
from huddle.files.paths import folder_stored_as
from huddle.games import REGISTRY, game_named
from huddle.games.kit import Job
from huddle.league.ledger import Ledger
from huddle.web.blocks import Group, Link, Panel, Width
from huddle.web.request import PageRequest

if TYPE_CHECKING:
    from huddle.render.cards.card import CardSet

CARD_PIXELS = 440  # across
_PAPERS = ("letter", "a4")
_DRAWING = threading.Lock()  # one drawing at a time, so that entries are still answered


class Download(NamedTuple):
    label: str
    make: Callable[[LeagueFolder], bytes]
    for_all: bool = True


def _outside(folder: LeagueFolder) -> bool:
    """Whether the deck's own pictures and layouts lie outside the league's folder."""
    deck = folder_stored_as(folder.path, folder.live.ledger().season.setup.deck_folder)
    return not deck.resolve().is_relative_to(folder.directory.resolve())


def _job(folder: LeagueFolder, paper: str = "letter") -> Job[Any]:
    job = start_job(PrintRequest(paper=paper), folder.live.league)
    if job.season and (folder.sample or _outside(folder)):
        return dataclasses.replace(
            job, season=replace(job.season, setup=replace(job.season.setup, deck_folder=""))
        )
    return job


def _exported(folder: LeagueFolder, ending: str) -> bytes:
    return exporting.exported(folder.live.ledger(), ending)


def _recap(folder: LeagueFolder, png: bool) -> bytes:
    from huddle.app.printing.paper import draw_recap

    return draw_recap(_job(folder), png=png).data


def _schedule(folder: LeagueFolder) -> bytes:
    from huddle.app.printing.paper import draw_piece

    return draw_piece(_job(folder), "schedule").data


def _certificate(folder: LeagueFolder) -> bytes:
    from huddle.app.printing.paper import draw_certificate

    return draw_certificate(_job(folder)).data


def _kit(folder: LeagueFolder, paper: str) -> bytes:
    if not folder.sample and _outside(folder):
        raise HuddleError(
            "This league’s deck is outside the league’s folder, where the page never looks. "
            f"Print its kit with: huddle print kit --ledger {folder.path.name}"
        )
    return _bound(_job(folder, paper))


def _bound(job: Job[Any]) -> bytes:
    from huddle.app.printing import kit
    from huddle.app.printing.cards import CardOptions

    return kit.bind_kit(job, kit.draw_kit(job, CardOptions())).data


def stock_kits() -> dict[str, Download]:
    """By file name: each game as it comes, for whoever has no league yet."""

    def one(game: str, paper: str) -> Download:
        label = f"{game_named(game).rules.title}, on {paper.capitalize()}"
        return Download(label, lambda _: _bound(start_job(PrintRequest(game=game, paper=paper))), False)

    return {f"{game}-kit-{paper}.pdf": one(game, paper) for game in REGISTRY for paper in _PAPERS}


def offered(ledger: Ledger[Any]) -> dict[str, Download]:
    """By file name."""
    files = {"league.xlsx": Download("The workbook", lambda folder: _exported(folder, ".xlsx"))}
    files["league.html"] = Download("A page to send round", lambda folder: _exported(folder, ".html"))
    files["schedule.pdf"] = Download("The schedule", _schedule)
    played = any(match.decided and not match.cancelled for match in ledger.season.matches)
    if played:
        files["recap.png"] = Download("The recap, as a picture", lambda folder: _recap(folder, True))
        files["recap.pdf"] = Download("The recap, to print", lambda folder: _recap(folder, False))
    if ledger.season.champion:
        files["certificate.pdf"] = Download("The champion’s certificate", _certificate)
    files["kit-letter.pdf"] = Download("The kit, on Letter", lambda folder: _kit(folder, "letter"), False)
    files["kit-a4.pdf"] = Download("The kit, on A4", lambda folder: _kit(folder, "a4"), False)
    return files


def fetch(folder: LeagueFolder, download: Download) -> bytes:
    with _DRAWING:
        return download.make(folder)


def panel(request: PageRequest, look: Width = "wide") -> Panel:
    links = [
        Link(download.label, "download", {"name": name})
        for name, download in offered(request.ledger).items()
        if download.for_all or request.viewer.commissioner
    ]
    return Panel("Downloads", [Group(links)], look)


def deck_mark(ledger: Ledger[Any]) -> str:
    """It changes with the deck, so that browsers may keep a card's picture."""
    setup = ledger.season.setup
    return hashlib.sha256(msgspec.json.encode([setup.deck, setup.deck_folder])).hexdigest()[:10]


class CardPictures:
    """The pictures of the open league's cards, each drawn when it is first asked for."""

    def __init__(self, folder: LeagueFolder) -> None:
        self.folder, self._mark = folder, ""
        self._cards: CardSet | None = None
        self._drawn: dict[str, bytes] = {}

    def picture(self, card_id: str) -> bytes | None:
        """As WebP. None where the deck has no such card."""
        with _DRAWING:
            if (mark := self.folder.live.once(deck_mark, deck_mark)) != self._mark or self._cards is None:
                job = _job(self.folder)
                self._cards, self._mark, self._drawn = job.kit.cards(job, ""), mark, {}
            if card_id not in self._drawn and (one := [c for c in self._cards.cards if c.id == card_id]):
                self._drawn[card_id] = _draw(self._cards._replace(cards=one, backs={}))
            return self._drawn.get(card_id)


def _draw(one: "CardSet") -> bytes:
    from huddle.render.cards.images import plan_images
    from huddle.render.pdf.raster import rendering

    with rendering(plan_images(one, "png").proof) as render:
        render(0, CARD_PIXELS).save(file := io.BytesIO(), "WEBP", quality=85, method=2)
    return file.getvalue()
