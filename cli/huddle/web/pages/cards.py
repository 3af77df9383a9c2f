"""The league's cards: their pictures, the way to print them, and taking in a deck that has changed."""

import dataclasses
import hashlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from huddle import games
from huddle.app import settings
from huddle.app.folder import LeagueFolder
from huddle.app.settings import ChangeSettings, Preferences
from huddle.errors import HuddleError
from huddle.files.paths import folder_stored_as
from huddle.games.forms import Answers, Field, Form
from huddle.league.ledger import Ledger
from huddle.league.parse import split_pair
from huddle.web.blocks import Block, Group, Link, Page, Panel
from huddle.web.pages import PageRequest

if TYPE_CHECKING:
    from huddle.app.printing.jobs import PrintRequest
    from huddle.games.kit import Job

LEAGUE = "~league"  # in place of a deck, in the Print page's address
SAME_CARDS = Field("card", "", "hidden", optional=True)  # takes the answers about which card is which
_PIXELS = 440  # across


def slug_of(game: str) -> str:
    """In place of a deck, in the Print page's address."""
    return f"~{game}"


def print_link(label: str, slug: str = LEAGUE) -> Link:
    return Link(label, "printing.show", {"slug": slug})


def _own_files(folder: LeagueFolder) -> Path | None:
    """Where the pictures and layouts of the league's deck are, if the page may read them there."""
    stored = folder.live.ledger().season.setup.deck_folder
    home = folder_stored_as(folder.path, stored).resolve()
    named = folder.deck and home in (folder.deck.resolve(), folder.deck.resolve().parent)
    allowed = named or home.is_relative_to(folder.directory.resolve())
    return home if stored and allowed and not folder.sample else None


def print_job(folder: LeagueFolder, request: "PrintRequest", whole: bool = False) -> "Job":
    """A job for the open league. A `whole` one needs the deck's own pictures and layouts."""
    from huddle.app.printing.jobs import start_job

    job = start_job(request, folder.live.league)
    if job.season is None or not job.season.setup.deck_folder or _own_files(folder):
        return job
    if whole and not folder.sample:
        raise HuddleError(
            "This league’s deck is outside the league’s folder, where Huddle Kit’s screens never look. "
            "Copy it into that folder, and choose it under Cards in the league’s settings."
        )
    return dataclasses.replace(
        job, season=replace(job.season, setup=replace(job.season.setup, deck_folder=""))
    )


def deck_mark(ledger: Ledger[Any]) -> str:
    """It changes with the deck, so that browsers may keep a card's picture."""
    setup = ledger.season.setup
    return hashlib.sha256(msgspec.json.encode([setup.deck, setup.deck_folder])).hexdigest()[:10]


def picture(folder: LeagueFolder, card_id: str) -> bytes | None:
    """As WebP. None where the league's deck has no such card."""
    from huddle.decks.previews import DeckPreviews
    from huddle.games.huddle.deck.load import DeckSource
    from huddle.games.huddle.rules.season import HuddleSeason

    season = folder.live.ledger().season
    if isinstance(season, HuddleSeason):
        for card in season.deck.cards:
            if card.id == card_id:
                return DeckPreviews(DeckSource(season.deck, _own_files(folder))).picture(card, _PIXELS)
    return None


def changed_deck(folder: LeagueFolder) -> Path | None:
    if folder.sample or not folder.has_league:
        return None
    return settings.changed_deck(folder.path, folder.live.ledger())


def same_cards(answers: Answers) -> list[tuple[str, str]]:
    return [split_pair(line, "MIA-QB=CHI-QB") for line in answers["card"].splitlines()]


def _taking_in(request: PageRequest, deck: Path) -> list[Block]:
    def take_in(answers: Answers) -> ChangeSettings:
        return ChangeSettings(Preferences(deck=str(deck.absolute())), same_cards=same_cards(answers))

    week = settings.first_unrolled(request.folder.path, request.ledger)
    text = f"“{deck.name}” has been changed, and the league still plays with the old cards."
    if request.ledger.game.name == games.DEFAULT and week > 1:
        text += f" The new ones would hold from {week.name}. Played weeks keep their stars."
    return [text, Form(id="new-cards", button="Take the new cards in", fields=[SAME_CARDS], act=take_in)]


def notice(request: PageRequest) -> list[Panel]:
    deck = changed_deck(request.folder) if request.viewer.commissioner else None
    return [Panel("The deck has changed", _taking_in(request, deck))] if deck else []


def new_cards_page(request: PageRequest) -> Page:
    """Where the deck editor leads after a download of cards that the league does not have yet."""
    ways = [Link("Back to the decks", "decks.home"), Link("Go to Tonight", "night")]
    if deck := changed_deck(request.folder):
        blocks = [*_taking_in(request, deck), Group([ways[0]._replace(text="Not now")])]
        return Page("New cards", [Panel("Does the league take the new cards?", blocks)])
    return Page("New cards", [Panel("The league plays with the new cards", [Group(ways)])])
