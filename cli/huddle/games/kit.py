"""What a game offers for printing (`Kit`), and one request to print it (`Job`)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec

from huddle.errors import HuddleError
from huddle.files.outputs import Owner
from huddle.files.paths import folder_stored_as
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.stage import Length, Round, Stage
from huddle.render.cards.sizes import POKER, CardSize
from huddle.words import listed

if TYPE_CHECKING:
    from huddle.league.season import Season
    from huddle.render.cards.card import CardSet
    from huddle.render.paper.style import Style
    from huddle.render.pdf.document import Document
    from huddle.reports.view import Held

CARD_STOCK, PLAIN_PAPER = "Card stock", "Plain paper"

S = TypeVar("S")  # what a game prints from: for Huddle, a deck


class Printout(NamedTuple):
    """One finished file."""

    name: str  # of the file, without its ending
    data: bytes
    pages: int
    title: str = ""
    played: bool = False  # a week's sheets have their scores filled in

    def as_picture(self) -> "Printout":
        """All its pages in one PNG."""
        from huddle.render.pdf.raster import as_png

        return self._replace(data=as_png(self.data, self.pages))


class Piece(msgspec.Struct, Generic[S], frozen=True):
    """One PDF of a kit."""

    name: str  # of its file and of its command
    title: str
    stock: str  # the paper to print it on
    advice: str  # what to do with the printed sheets
    render: Callable[["Job[S]"], "Document"]
    also: tuple[str, ...] = ()  # other games' names for such a piece, whose commands print it too
    cutting: int = 0  # about how many minutes a sheet of it takes to cut out
    in_starter: Callable[["Job[S]"], bool] = lambda job: True  # whether a starter kit for this table has it


class Pile(msgspec.Struct, Generic[S], frozen=True):
    """One PDF of a kit's cards: those of one face."""

    name: str  # of its file
    noun: str  # for one card: "player card"
    face: str  # "" for every face


class Kit(msgspec.Struct, Generic[S], frozen=True):
    """Everything that a game can print."""

    game: Ruleset[Any]
    usual_sides: int  # how many to print for when nobody is named
    load: Callable[["Job[S]"], S]
    style: Callable[["Job[S]"], "Style"]
    summary: Callable[["Job[S]"], str]  # who plays for how long, in a few words
    # By the name of a layout, or "" for the usual one; and the one face that is needed, or "" for all.
    cards: Callable[["Job[S]", str, str], "CardSet"]
    faces: tuple[str, ...]  # the kinds of card that it has
    piles: tuple[Pile[S], ...]
    pieces: tuple[Piece[S], ...]
    bring: Callable[["Job[S]"], Sequence[str]]  # what a table needs that no printer makes
    # The copies of each card that a starter kit has, by id. None if that is all of them.
    starter_cards: Callable[["Job[S]"], Mapping[str, int]] | None = None
    facts: Callable[["Job[S]"], Sequence[tuple[str, str]]] = (
        lambda job: ()
    )  # for its cover: ("Age", "8 and up")
    holders: tuple[str, ...] = ()  # what is folded to fit its cards: "box", "tray"
    worries: Callable[["Job[S]"], Sequence[str]] = lambda job: ()  # what would spoil a game with it
    notes: Callable[["Job[S]"], Sequence[str]] = lambda job: ()  # sentences for its cover
    # Matchup sheets filled in from the job's season, if the game has them. Without a week, the current one.
    week: Callable[["Job[S]", Stage | None], Printout] | None = None
    # These player cards of the job's season, to show on a recap or a certificate.
    portraits: Callable[["Job[S]", Sequence["Held"]], "CardSet | None"] = lambda job, held: None

    def piece(self, name: str) -> Piece[S]:
        for piece in self.pieces:
            if name in (piece.name, *piece.also):
                return piece
        names = listed(piece.name for piece in self.pieces)
        raise HuddleError(f"{self.game.title} has no {name} to print; its pieces are {names}.")


@dataclass(frozen=True, kw_only=True)
class Job(Generic[S]):
    """Who plays, by which rules, and how to print it. The deck is read only by pieces that need it."""

    kit: Kit[S]
    names: tuple[str, ...]  # in seat order; "" where a name is left to the pen
    length: Length
    schedule: Sequence[Round]  # every week that may be played, without a final
    rules: Mapping[str, Any]  # the house rules that were set
    league: str = ""
    season: "Season | None" = None  # of the ledger, where one was named
    ledger: Path | None = None
    deck_path: Path | None = None
    paper: str = "letter"
    size: CardSize = POKER
    low_ink: bool = False
    font: Path | None = None  # for letters that the usual fonts lack
    starter: bool = False  # a small deck, and only the pieces that this table needs
    rest: bool = False  # what a starter kit for this table leaves out
    spares: bool = False  # pieces for a full table and a long season, as a whole kit has

    @cached_property
    def source(self) -> S:
        return self.kit.load(self)

    @cached_property
    def style(self) -> "Style":
        return self.kit.style(self)

    @property
    def owner(self) -> Owner:
        """Whom its files are for."""
        return Owner(self.kit.game.name, self.season.setup.season_id if self.season else "")

    @cached_property
    def playing(self) -> dict[int, str]:
        """The names by seat, without leavers who have no game left to play."""
        season, seats = self.season, dict(enumerate(self.names, 1))
        if season is None:
            return seats
        waiting = {seat for match in season.matches if not match.decided for seat in match.sides}
        return {seat: name for seat, name in seats.items() if seat not in season.left or seat in waiting}

    @property
    def seats(self) -> dict[int, str]:
        """The seats to print pieces for: each player's name, and "" for each spare seat."""
        spare = self.kit.usual_sides - len(self.playing) if self.spares else 0
        return self.playing | {len(self.names) + 1 + number: "" for number in range(spare)}

    @property
    def most_matchups(self) -> int:
        """How many games a week may have at once."""
        return max(1, *map(len, self.schedule))

    @property
    def ledgers_deck(self) -> tuple[Any, Path | None] | None:
        """The ledger's copy of the deck, and its folder if that still exists. None if another is used."""
        if self.deck_path or self.season is None or self.ledger is None:
            return None
        setup = self.season.setup
        folder = folder_stored_as(self.ledger, setup.deck_folder)
        return setup.deck or {}, folder if setup.deck_folder and folder.is_dir() else None

    def warnings(self) -> list[str]:
        """Warnings about the reading of the deck, and about the fonts of the pages drawn so far."""
        doubts = [str(doubt) for doubt in getattr(vars(self).get("source"), "doubts", ())]
        return doubts + (self.style.fonts.warnings() if "style" in vars(self) else [])

    def styled(self, color: str, accent: str, font: Path | None = None) -> "Style":
        """The style of its pages. `font` is the fallback, unless the job has its own."""
        from huddle.render.paper.style import Style
        from huddle.render.pdf.fonts import FALLBACK, Fonts, check_font

        seats = self.season.members.holders.values() if self.season else ()
        names = (*self.names, *(holder.name for held in seats for holder in held[:-1]))
        fonts = Fonts({FALLBACK: check_font(font)} if (font := self.font or font) else {}, names)
        return Style(self.kit.game.title, color, accent, fonts, self.paper, self.low_ink, self.league)


def about_how_long(minutes: int) -> str:
    """A rough time for a cover: `about 45 minutes`, or from 90 minutes in whole hours."""
    if minutes < 90:
        return f"about {5 * ceil(minutes / 5)} minutes"
    return f"about {round(minutes / 60)} hours"


class Extra(NamedTuple):
    """One more file that a game makes from its sample season."""

    name: str
    about: str
    make: Callable[[Ledger[Any], Job[Any]], Printout]


class Demo(NamedTuple):
    """A game's sample season."""

    season: Path  # a season file
    extras: tuple[Extra, ...] = ()
    recap_week: str = ""  # the week whose recap it shows, beside the season's
