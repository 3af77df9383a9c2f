"""What a game offers for printing (`Kit`), and one request to print it (`Job`)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from huddle.errors import HuddleError
from huddle.league.houserules import Setting
from huddle.league.length import Length
from huddle.league.roundrobin import Round
from huddle.words import listed

if TYPE_CHECKING:
    from huddle.league.season import Season
    from huddle.pdf.cards.card import Card
    from huddle.pdf.document import Document
    from huddle.pdf.paper.style import Style

OUTPUT = Path("output")
CARD_STOCK, PLAIN_PAPER = "Card stock", "Plain paper"

S = TypeVar("S")  # what a game prints from: for Huddle, a deck


@dataclass(frozen=True)
class Piece(Generic[S]):
    """One PDF of a kit."""

    name: str  # of its file and of its command
    title: str
    stock: str  # the paper to print it on
    advice: str  # what to do with the printed sheets
    render: Callable[["Job[S]"], "Document"]
    also: tuple[str, ...] = ()  # other games' names for such a piece, whose commands print it too


@dataclass(frozen=True)
class Pile(Generic[S]):
    """One PDF of a kit's cards: those of one face, from the game's module `cards`."""

    name: str  # of its file
    noun: str  # for one card: "player card"
    face: str  # "" for every face
    needed: Callable[["Job[S]", Sequence["Card"]], Sequence["Card"]] | None = None  # by a starter kit


@dataclass(frozen=True)
class Kit(Generic[S]):
    """A game's printed matter. Each game's package has a module `kit` that holds one as `KIT`."""

    title: str
    side: str  # its word for one who plays: "manager", "team"
    usual_sides: int  # printed for where nobody is named
    settings: Mapping[str, Setting]  # its house rules
    length: Callable[[int, str | None, int | None, int | None], Length]  # sides, season, weeks, first to
    schedule: Callable[[int, int], list[Round]]  # sides, weeks
    load: Callable[["Job[S]"], S]
    style: Callable[["Job[S]"], "Style"]
    summary: Callable[["Job[S]"], str]  # who plays for how long, in a few words
    faces: tuple[str, ...]  # the kinds of card that it has
    piles: tuple[Pile[S], ...]
    pieces: tuple[Piece[S], ...]
    bring: Callable[["Job[S]"], Sequence[str]]  # what a table needs that no printer makes
    worries: Callable[["Job[S]"], Sequence[str]] = lambda job: ()  # what would spoil a game with it

    def piece(self, name: str) -> Piece[S]:
        for piece in self.pieces:
            if name in (piece.name, *piece.also):
                return piece
        names = listed(piece.name for piece in self.pieces)
        raise HuddleError(f"{self.title} has no {name} to print; its pieces are {names}.")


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
    low_ink: bool = False
    font: Path | None = None  # for letters that the usual fonts lack
    starter: bool = False  # only what this table will use
    output: Path | None = None

    @cached_property
    def source(self) -> S:
        return self.kit.load(self)

    @cached_property
    def style(self) -> "Style":
        return self.kit.style(self)

    def target(self, name: str) -> Path:
        """Where the PDF called `name` goes: to `-o`, into it if it is a folder, or else into output/."""
        if self.output is None or self.output.is_dir() or not self.output.suffix:
            return (self.output or OUTPUT) / f"{name}.pdf"
        if self.output.suffix.lower() != ".pdf":
            raise HuddleError(f"{self.output} is no name for a PDF; end it in .pdf, or name a folder.")
        return self.output
