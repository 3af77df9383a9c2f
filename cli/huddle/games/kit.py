"""`Job`: one request to print. Each game subclasses it to say which pieces it has and how to draw them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from huddle.errors import HuddleError
from huddle.files.outputs import Owner
from huddle.files.paths import folder_stored_as
from huddle.league.ledger import Ruleset
from huddle.league.season import Season
from huddle.league.stage import Length, Round, Stage
from huddle.render.cards.card import CardSet
from huddle.render.cards.sizes import POKER, CardSize
from huddle.render.paper.style import Style
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import FALLBACK, Fonts, check_font

if TYPE_CHECKING:
    from huddle.reports.view import HeldCard

CARD_STOCK, PLAIN_PAPER = "Card stock", "Plain paper"
PRINT_SHOP = "Print shop"  # the `stock` of cards that are printed one to a page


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


class Piece(NamedTuple):
    """One PDF of a kit."""

    name: str  # of its file and of its command
    title: str
    stock: str  # the paper to print it on
    advice: str  # what to do with the printed sheets
    cutting: int = 0  # about how many minutes a sheet of it takes to cut out
    sheets: int = 1  # sheets of paper, set after drawing; 0 for backs, which share the fronts' sheets

    @property
    def file(self) -> str:
        return f"{self.name}.pdf"


class Pile(NamedTuple):
    """One PDF of a kit's cards: those of one face."""

    name: str  # of its file
    noun: str  # for one card: "player card"
    face: str  # "" for every face


@dataclass(frozen=True, kw_only=True)
class Job:
    """The players, rules and print options of one request. The deck is loaded only if a piece needs it."""

    game: ClassVar[Ruleset[Any]]
    usual_sides: ClassVar[int]  # how many to print for when nobody is named
    colors: ClassVar[tuple[str, str]]  # of its pages: a dark one, and a light accent
    pieces: ClassVar[tuple[Piece, ...]]
    piles: ClassVar[tuple[Pile, ...]] = ()
    faces: ClassVar[tuple[str, ...]] = ()  # the kinds of card that it has
    holders: ClassVar[tuple[str, ...]] = ()  # the folded containers for its cards: "box", "tray"
    sample_season: ClassVar[Path]  # the season file of the demo
    sample_week: ClassVar[int] = 0  # the week whose sheets and recap the demo shows

    names: tuple[str, ...]  # in seat order, leavers included; "" for a name to write in by hand
    length: Length
    schedule: Sequence[Round]  # every week that may be played, without a final
    rules: Mapping[str, Any]  # the house rules that were set
    league: str = ""
    season: Season | None = None  # of the ledger, where one was named
    ledger: Path | None = None
    deck_path: Path | None = None
    paper: str = "letter"
    size: CardSize = POKER
    low_ink: bool = False
    font: Path | None = None  # for letters that the usual fonts lack
    starter: bool = False  # a small deck, and only the pieces that this table needs
    rest: bool = False  # print only what the starter kit left out
    spares: bool = False  # pieces for a full table and a long season, as a whole kit has

    def renderers(self) -> Mapping[str, Callable[[Self], Document]]:
        """The function that draws each of `pieces`, by name."""
        raise NotImplementedError

    def cards(self, layout: str, face: str) -> CardSet:
        """The cards of one `face` in a named layout. An empty string means all, or the usual layout."""
        raise NotImplementedError

    def summary(self) -> str:
        """A line on the number of players and the season's length, for page headers."""
        raise NotImplementedError

    def facts(self) -> list[tuple[str, str]]:
        """The cover's figures, each under its heading: ("Age", "10 and up")."""
        return []

    def things_to_bring(self) -> list[str]:
        return []

    def notes(self) -> list[str]:
        """Sentences for the cover."""
        return []

    def worries(self) -> list[str]:
        """Warnings about problems with the deck that would spoil a game."""
        return []

    def starter_pieces(self) -> Collection[str]:
        return [piece.name for piece in self.pieces]

    def starter_cards(self) -> Mapping[str, int] | None:
        """The copies of each card that a starter kit has, by id. None if it has them all."""
        return None

    def week_sheets(self, week: Stage | None) -> Printout:
        """Matchup sheets filled in from the season. Without a week, those of the current one."""
        raise HuddleError(f"This ledger keeps {self.game.title}, which has no sheets for a week.")

    def portraits(self, held: Sequence["HeldCard"]) -> CardSet | None:
        """Build printable cards for these rostered players, for a recap or a certificate."""
        return None

    def fallback_font(self) -> Path | None:
        return self.font

    @cached_property
    def style(self) -> Style:
        holders = self.season.members.holders.values() if self.season else ()
        former_names = [holder.name for held in holders for holder in held[:-1]]
        fallback = self.fallback_font()
        fonts = Fonts({FALLBACK: check_font(fallback)} if fallback else {}, (*self.names, *former_names))
        return Style(self.game.title, *self.colors, fonts, self.paper, self.low_ink, self.league)

    @property
    def owner(self) -> Owner:
        """The game and season that the written files are recorded as belonging to."""
        return Owner(self.game.name, self.season.setup.season_id if self.season else "")

    @property
    def kit_title(self) -> str:
        if self.starter:
            return "Starter kit"
        return "The rest of the kit" if self.rest else "Print-and-play kit"

    @property
    def sides(self) -> int:
        """How many are in the league now."""
        return len(self.season.active if self.season else self.names)

    @cached_property
    def playing(self) -> dict[int, str]:
        """The names by seat, without leavers who have no game left to play."""
        season, seats = self.season, dict(enumerate(self.names, 1))
        if season is None:
            return seats
        waiting = {seat for match in season.matches if not match.decided for seat in match.sides}
        return {seat: name for seat, name in seats.items() if seat not in season.left or seat in waiting}

    @property
    def stored_deck(self) -> tuple[Any, Path | None] | None:
        """The ledger's stored deck and its folder (None if gone), or None if a deck file is used."""
        if self.deck_path or self.season is None or self.ledger is None:
            return None
        setup = self.season.setup
        folder = folder_stored_as(self.ledger, setup.deck_folder)
        has_folder = setup.deck_folder and folder.is_dir()
        return setup.deck or {}, folder if has_folder else None

    def warnings(self) -> list[str]:
        """Warnings about what has been read and drawn so far."""
        has_drawn = "style" in vars(self)  # the cached property has been used
        return self.style.fonts.warnings() if has_drawn else []


def about_how_long(minutes: int) -> str:
    """A rough time for a cover: `about 45 minutes`, or from 90 minutes in whole hours."""
    if minutes < 90:
        return f"about {5 * ceil(minutes / 5)} minutes"
    return f"about {round(minutes / 60)} hours"
