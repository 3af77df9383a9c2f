"""Cached pictures of single cards, for the editor and the league's pages."""

import dataclasses
import hashlib
import threading
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from huddle.errors import BadFile, Fault, HuddleError
from huddle.files.safe import Stamp, stamp
from huddle.games.huddle.deck.cards import Card, Player, Team
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.deck.load import DeckSource, load_deck
from huddle.games.huddle.printing.cards import card_set, fronts
from huddle.games.huddle.printing.drawings import emblem_drawing, subject_drawing, team_emblems
from huddle.render.cards import card as printed
from huddle.render.cards.art import Drawings
from huddle.render.cards.painter import Painter
from huddle.render.cards.pictures import Pictures
from huddle.render.cards.sizes import WIDTH
from huddle.render.pdf.raster import as_webp
from huddle.render.pdf.writer import PdfWriter
from huddle.words import count

SMALL, LARGE, _ICON = 360, 720, 120  # pixels across
_KEPT = {"style": 4, "photo": 40, "proof": 60, "image": 800}  # how many of each

T = TypeVar("T")
_CACHES: dict[str, LRUCache[Hashable, Any]] = {kind: LRUCache(most) for kind, most in _KEPT.items()}
_DRAWING = threading.RLock()
faulty: set[str] = set()  # the marks of cards that were found to have a fault


class Proof(NamedTuple):
    """One card drawn as a PDF, with the problems found in drawing it."""

    pdf: bytes  # without the boxes that have a fault
    faults: list[Fault]
    warnings: list[Fault]


def digest(*parts: object) -> str:
    return hashlib.blake2b(ascii(parts).encode(), digest_size=8).hexdigest()


def cached(kind: str, key: Hashable, make: Callable[[], T]) -> T:
    """Return the value for `key` in the cache of this `kind`, calling `make` if it is missing."""
    with _DRAWING:
        if key not in _CACHES[kind]:
            _CACHES[kind][key] = make()
        value: T = _CACHES[kind][key]
        return value


class DeckPreviews:
    """The previews of one version of a deck. A *mark* is a digest that changes when a picture would."""

    def __init__(self, source: DeckSource) -> None:
        deck, folder = source.deck, source.folder
        self.source, self.deck = source, deck
        self.teams = {team.code: team for team in deck.teams}
        self._emblems = team_emblems(deck.teams)
        templates = sorted((folder / "templates").glob("*/*.yaml")) if folder else []
        files = [*map(stamp, templates), *map(self.stamp, deck.fonts.values())]
        self._style_key = digest(folder, deck.name, deck.back, deck.layout, deck.fonts, deck.words, files)
        self.style_mark = digest(self._style_key, self._layout_pictures())

    def stamp(self, name: str) -> Stamp:
        """Return the stamp of one of the deck's files. Stamps sort from oldest to newest."""
        return stamp(self.source.folder / name) if name and self.source.folder else ()

    @property
    def style(self) -> tuple[printed.CardSet, Drawings]:
        """The layout, fonts and drawings that the deck's cards share. Reading them may raise BadFile."""
        blank = self.source._replace(deck=self.deck.with_items([]))
        return cached("style", self._style_key, lambda: (card_set(blank), Drawings(blank.template)))

    def _layout_pictures(self) -> list[Stamp]:
        """Return the stamps of the pictures that the layout itself names."""
        try:
            boxes = [box for face in self.style[0].layout.faces.values() for box in face]
        except HuddleError:
            return []
        return [self.stamp(box.source) for box in boxes if box.kind == "picture" and box.fields == []]

    def pictures(self, card: Card) -> tuple[Stamp, Stamp]:
        """Return the stamps of the card's photo and of its team's logo."""
        team = self.teams.get(card.team)
        return self.stamp(card.picture), self.stamp(team.logo if team else "")

    def mark(self, card: Card) -> str:
        team = self.teams.get(card.team), self._emblems.get(card.team)
        return digest(self.style_mark, card, team, self.pictures(card))

    def about(self, card: Card) -> str:
        """Describe a card in words: its position and stars, or its effect."""
        if isinstance(card, Player):
            return f"{card.position}, {count(card.stars, 'star')}"
        return effect_line(card, self.teams[card.team].name if card.team else "", self.deck.words)

    def proof(self, card: Card) -> Proof:
        def make() -> Proof:
            (front,) = fronts(self.source._replace(deck=self.deck.with_items([*self.deck.teams, card])))
            made = self._paint(self.style[0], front, (self.pictures(card), card.focus, card.zoom))
            if made.faults:
                faulty.add(mark)
            return made

        mark = self.mark(card)
        return cached("proof", mark, make)

    def picture(self, card: Card, pixels: int) -> bytes:
        """Render the card's front as WebP, `pixels` wide."""
        return cached("image", (self.mark(card), pixels), lambda: as_webp(self.proof(card).pdf, pixels))

    def back(self) -> Proof:
        cards = self.style[0]
        return self._paint(cards, next(iter(cards.backs.values())))

    def _paint(self, cards: printed.CardSet, card: printed.Card, crops: Hashable = None) -> Proof:
        """Draw one card as a PDF. Its pictures are read again only when `crops` changes."""
        with _DRAWING:
            key = self.style_mark, crops
            pictures = cached("photo", key, lambda: Pictures(cards.picture, cards.layout.scale))
            writer = PdfWriter(cards.title, cards.layout.size[1:])
            one = cards._replace(cards=[card])
            painter = Painter(one, writer, drawings=self.style[1], pictures=pictures, name_cards=False)
            drawn, faults = [], []
            try:
                drawn.append(painter.paint(card))
                painter.check()
            except BadFile as error:
                faults = error.faults
            writer.page(drawn)
            return Proof(writer.finish().data, faults, painter.warnings)


def drawing(kind: str, name: str, team: Team | None) -> bytes:
    """Render one built-in drawing as WebP: an `emblem` in a team's colours, or a News `subject`."""

    def draw() -> bytes:
        ours = DeckPreviews(load_deck())
        cards = ours.style[0]
        usual = next(iter(cards.backs.values())).values
        color = team.color if team else usual["color"]
        accent = (team and team.accent) or usual["accent"]
        model = next(box for box in cards.layout.faces["news"] if box.kind == "art" and box.fields == ["art"])
        box = dataclasses.replace(model, at=(9, 9, WIDTH - 18, WIDTH - 18), when=())
        art = emblem_drawing(name) if kind == "emblem" else subject_drawing(name)
        card = printed.Card(name, "drawing", {"color": color, "accent": accent, "tone": color, "art": art})
        square = cards.layout.size._replace(height=WIDTH)
        cards = cards._replace(layout=cards.layout._replace(faces={"drawing": (box,)}, size=square))
        return as_webp(ours._paint(cards, card).pdf, _ICON)

    return cached("image", (kind, name, team and (team.color, team.accent)), draw)
