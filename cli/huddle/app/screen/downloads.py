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
from huddle.app.printing.jobs import PrintRequest, start_job
from huddle.app.screen.venue import Venue
from huddle.app.screen.visit import Visit
from huddle.errors import HuddleError
from huddle.games import REGISTRY, game_named
from huddle.games.kit import Job
from huddle.games.screen.blocks import Group, Link, Panel, Width
from huddle.league.ledger import Ledger

if TYPE_CHECKING:
    from huddle.render.cards.card import CardSet

CARD_PIXELS = 440  # across
_PAPERS = ("letter", "a4")
_DRAWING = threading.Lock()  # one drawing at a time, so that entries are still answered


class Download(NamedTuple):
    label: str
    make: Callable[[Venue], bytes]
    for_all: bool = True


def _outside(venue: Venue) -> bool:
    """Whether the deck's own pictures and layouts lie outside the league's folder."""
    folder = venue.folder / venue.room.ledger().season.setup.deck_folder
    return not folder.resolve().is_relative_to(venue.folder.resolve())


def _job(venue: Venue, paper: str = "letter") -> Job[Any]:
    job = start_job(PrintRequest(paper=paper), venue.room.league)
    if job.season and (venue.sample or _outside(venue)):
        return dataclasses.replace(
            job, season=replace(job.season, setup=replace(job.season.setup, deck_folder=""))
        )
    return job


def _exported(venue: Venue, ending: str) -> bytes:
    return exporting.exported(venue.room.ledger(), ending)


def _recap(venue: Venue, png: bool) -> bytes:
    from huddle.app.printing.paper import draw_recap

    return draw_recap(_job(venue), png=png).data


def _kit(venue: Venue, paper: str) -> bytes:
    if not venue.sample and _outside(venue):
        raise HuddleError(
            "This league’s deck is outside the league’s folder, where the page never looks. "
            f"Print its kit with: huddle print kit --ledger {venue.path.name}"
        )
    return _bound(_job(venue, paper))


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
    files = {"league.xlsx": Download("The workbook", lambda venue: _exported(venue, ".xlsx"))}
    files["league.html"] = Download("A page to send round", lambda venue: _exported(venue, ".html"))
    played = any(match.decided and not match.cancelled for match in ledger.season.matches)
    if played and game_named(ledger.game.name).kit().recap:
        files["recap.png"] = Download("The recap, as a picture", lambda venue: _recap(venue, True))
        files["recap.pdf"] = Download("The recap, to print", lambda venue: _recap(venue, False))
    files["kit-letter.pdf"] = Download("The kit, on Letter", lambda venue: _kit(venue, "letter"), False)
    files["kit-a4.pdf"] = Download("The kit, on A4", lambda venue: _kit(venue, "a4"), False)
    return files


def fetch(venue: Venue, download: Download) -> bytes:
    with _DRAWING:
        return download.make(venue)


def panel(visit: Visit, look: Width = "wide") -> Panel:
    links = [
        Link(download.label, "download", {"name": name})
        for name, download in offered(visit.ledger).items()
        if download.for_all or visit.scene.viewer.commissioner
    ]
    return Panel("Downloads", [Group(links)], look)


def deck_mark(ledger: Ledger[Any]) -> str:
    """It changes with the deck, so that browsers may keep a card's picture."""
    setup = ledger.season.setup
    return hashlib.sha256(msgspec.json.encode([setup.deck, setup.deck_folder])).hexdigest()[:10]


class CardPictures:
    """The pictures of the open league's cards, each drawn when it is first asked for."""

    def __init__(self, venue: Venue) -> None:
        self.venue, self._mark = venue, ""
        self._cards: CardSet | None = None
        self._drawn: dict[str, bytes] = {}

    def picture(self, card_id: str) -> bytes | None:
        """As WebP. None where the deck has no such card."""
        with _DRAWING:
            if (mark := self.venue.room.once(deck_mark, deck_mark)) != self._mark or self._cards is None:
                job = _job(self.venue)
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
