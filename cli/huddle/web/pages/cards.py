"""What the page hands out: the cards' pictures, print jobs for the league, and the downloads."""

import dataclasses
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from huddle.app import exporting, settings
from huddle.app.folder import LeagueFolder
from huddle.app.printing import paper
from huddle.app.printing.jobs import league_job
from huddle.errors import HuddleError
from huddle.files.paths import folder_stored_as
from huddle.games.kit import Job
from huddle.league.ledger import Ledger
from huddle.web import site

LEAGUE = "~league"  # stands for the open league in the Print page's address
_PIXELS = 440  # the width of a card's picture


def slug_of(game: str) -> str:
    """What stands for a game's own kit in the Print page's address, where a deck's name usually is."""
    return f"~{game}"


def _own_files(folder: LeagueFolder) -> Path | None:
    """Where the pictures and layouts of the league's deck are, if the page may read them there."""
    stored = folder.live.ledger().season.setup.deck_folder
    home = folder_stored_as(folder.path, stored).resolve()
    named = folder.deck and home in (folder.deck.resolve(), folder.deck.resolve().parent)
    allowed = named or home.is_relative_to(folder.directory.resolve())
    return home if stored and allowed and not folder.sample else None


def print_job(folder: LeagueFolder, whole: bool = False) -> Job:
    """A job for the open league. A `whole` one needs the deck's own pictures and layouts."""
    job = league_job(folder.live.league)
    if job.season is None or not job.season.setup.deck_folder or _own_files(folder):
        return job
    if whole and not folder.sample:
        raise HuddleError(
            "This league’s deck is outside the league’s folder, where Huddle Kit’s screens never look. "
            "Copy it into that folder, and choose it under Cards in the league’s settings."
        )
    setup = replace(job.season.setup, deck_folder="")
    return dataclasses.replace(job, season=replace(job.season, setup=setup))


def picture(folder: LeagueFolder, card_id: str) -> bytes | None:
    """A card's picture, as WebP. None where the league's deck has no such card."""
    from huddle.decks.previews import DeckPreviews
    from huddle.games.huddle.deck.load import DeckSource
    from huddle.games.huddle.rules.season import HuddleSeason

    season = folder.live.ledger().season
    for card in season.deck.cards if isinstance(season, HuddleSeason) else ():
        if card.id == card_id:
            return DeckPreviews(DeckSource(season.deck, _own_files(folder))).picture(card, _PIXELS)
    return None


def changed_deck(folder: LeagueFolder) -> Path | None:
    if folder.sample or not folder.has_league:
        return None
    return settings.changed_deck(folder.path, folder.live.ledger())


def downloads(ledger: Ledger[Any]) -> dict[str, tuple[str, Callable[[], bytes]]]:
    """The files on offer, by name: each one's label, and the function that makes it."""
    job = partial(print_job, site.folder())
    files: dict[str, tuple[str, Callable[[], bytes]]] = {}
    if any(match.decided and not match.cancelled for match in ledger.season.matches):
        files["recap.png"] = "The recap, as a picture", lambda: paper.draw_recap(job(), png=True).data
        files["recap.txt"] = "The recap, as text", lambda: exporting.summary(ledger).encode()
        files["recap.pdf"] = "The recap, to print", lambda: paper.draw_recap(job()).data
    if ledger.season.champion:
        files["certificate.pdf"] = "The champion’s certificate", lambda: paper.draw_certificate(job()).data
    files["league.html"] = "A page to send round", lambda: exporting.exported(ledger, ".html")
    files["league.xlsx"] = "The workbook", lambda: exporting.exported(ledger, ".xlsx")
    files["fill-in.xlsx"] = "A workbook to fill in", lambda: exporting.fill_in(ledger)
    files["schedule.pdf"] = "The schedule", lambda: paper.draw_piece(job(), "schedule").data
    return files
