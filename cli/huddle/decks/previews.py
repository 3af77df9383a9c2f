"""One card at a time as a picture, by the painter that prints it. What did not change is kept."""

import hashlib
import io
import re
import threading
from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from huddle.decks.opened import Card
from huddle.errors import BadFile, HuddleError
from huddle.files.sidecar import Stamp, stamp
from huddle.games.huddle.deck.cards import Player
from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.printing.cards import card_set, fronts
from huddle.games.huddle.printing.drawings import team_emblems
from huddle.render.cards import card as printed
from huddle.render.cards.art import Drawings
from huddle.render.cards.painter import Painter
from huddle.render.cards.pictures import Pictures
from huddle.render.pdf.raster import rendering
from huddle.render.pdf.writer import PdfWriter
from huddle.words import capital

SMALL, LARGE = 360, 720  # pixels across

T = TypeVar("T")
_DRAWING = threading.RLock()


class Recent(Generic[T]):
    """The values that were last asked for."""

    def __init__(self, most: int) -> None:
        self._most, self._kept, self._lock = most, dict[Hashable, T](), threading.RLock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            self._kept[key] = value = self._kept.pop(key) if key in self._kept else make()
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
            return value


class Proof(NamedTuple):
    pdf: bytes  # without the boxes that have a fault
    faults: list[str]
    warnings: list[str]


def digest(*parts: object) -> str:
    return hashlib.blake2b(ascii(parts).encode(), digest_size=8).hexdigest()


def jpeg(pdf: bytes, pixels: int, page: int = 0) -> bytes:
    with rendering(pdf) as render:
        render(page, pixels).save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return file.getvalue()


class DeckStyle:
    """All that a deck's cards share: layout, fonts and drawings."""

    def __init__(self, source: DeckSource) -> None:
        self.blank = card_set(source._replace(deck=replace(source.deck, teams=(), players=(), news=())))
        self.drawings, self.pictures = Drawings(source.template), Recent[Pictures](40)

    def proof(
        self,
        card: printed.Card,
        files: object = None,
        cards: printed.CardSet | None = None,
        page: tuple[float, float] | None = None,
    ) -> Proof:
        """`files` tells whether its pictures are still the same."""
        cards = (cards or self.blank)._replace(cards=[card])
        crop = files, card.values.get("focus"), card.values.get("zoom")
        with _DRAWING:
            pictures = self.pictures.get(crop, lambda: Pictures(cards.picture, cards.layout.scale))
            press = PdfWriter(cards.title, page or cards.layout.size[1:], cards.fonts)
            painter, drawn, faults = Painter(cards, press, drawings=self.drawings, pictures=pictures), [], []
            try:
                drawn.append(painter.paint(card))
                painter.check()
            except BadFile as error:
                faults = [_unlabelled(fault.text) for fault in error.faults]
            press.page(drawn)
            return Proof(press.finish().data, faults, [_unlabelled(each.text) for each in painter.warnings])


def _unlabelled(text: str) -> str:
    return capital(re.sub(r"^Card \S+: ", "", text))


class PreviewCache:
    def __init__(self) -> None:
        self.styles, self.proofs, self.images = Recent[DeckStyle](3), Recent[Proof](60), Recent[bytes](600)
        self.faulty: set[str] = set()  # the marks of cards that were found to have a fault


class DeckPreviews:
    """Renders and caches previews for one version of a deck."""

    def __init__(self, source: DeckSource, cache: PreviewCache) -> None:
        self.source, self.deck, self.cache = source, source.deck, cache
        self.teams = {team.code: team for team in self.deck.teams}

    def stamp(self, name: str) -> Stamp:
        """Of one of the deck's files. The oldest sorts first."""
        return stamp(self.source.folder / name) if name and self.source.folder else ()

    @cached_property
    def emblems(self) -> dict[str, str]:
        return team_emblems(self.deck.teams)

    @cached_property
    def style_mark(self) -> str:
        """It changes with the deck's settings, its templates and its fonts."""
        deck, folder = self.deck, self.source.folder
        own: list[Path] = sorted((folder / "templates").glob("*/*.yaml")) if folder else []
        files = [*map(stamp, own), *map(self.stamp, deck.fonts.values())]
        return digest(folder, deck.name, deck.back, deck.layout, deck.fonts, deck.words, files)

    @property
    def style(self) -> DeckStyle:
        return self.cache.styles.get(self.style_mark, lambda: DeckStyle(self.source))

    @cached_property
    def layout_files(self) -> object:
        """The pictures that the layout names itself."""
        try:
            boxes = [box for face in self.style.blank.layout.faces.values() for box in face]
        except HuddleError:
            return ()
        return tuple(self.stamp(box.source) for box in boxes if box.kind == "picture" and box.fields == [])

    def files(self, card: Card) -> object:
        team = self.teams.get(card.team)
        own = self.stamp(card.picture), team and self.stamp(team.logo)
        return own, self.layout_files

    def mark(self, card: Card) -> str:
        """It changes whenever the card's picture would."""
        team = self.teams.get(card.team), self.emblems.get(card.team)
        return digest(self.style_mark, card, team, self.files(card))

    def proof(self, card: Card) -> Proof:
        def make() -> Proof:
            only: dict[str, Any] = {"players": (), "news": ()}
            only["players" if isinstance(card, Player) else "news"] = (card,)
            (front,) = fronts(self.source._replace(deck=replace(self.deck, **only)))
            made = self.style.proof(front, self.files(card))
            if made.faults:
                self.cache.faulty.add(mark)
            return made

        return self.cache.proofs.get(mark := self.mark(card), make)

    def picture(self, card: Card, pixels: int) -> bytes:
        """As JPEG."""
        return self.cache.images.get((self.mark(card), pixels), lambda: jpeg(self.proof(card).pdf, pixels))

    def back(self) -> Proof:
        style = self.style
        return style.proof(next(iter(style.blank.backs.values())), self.layout_files)

    def remarks(self, card: Card) -> dict[str, tuple[list[str], list[str]]]:
        """Its faults and warnings, each under the field without which it would go, or else under ""."""
        whole, found = self.proof(card), {}
        left = [*whole.faults, *whole.warnings]
        for field in ("picture", "text", "name" if isinstance(card, Player) else "title"):
            if left and getattr(card, field):
                without = self.proof(replace(card, **{field: "" if field == "picture" else "x"}))
                found[field] = [text for text in left if text not in (*without.faults, *without.warnings)]
                left = [text for text in left if text not in found[field]]
        return {
            field: ([t for t in texts if t in whole.faults], [t for t in texts if t not in whole.faults])
            for field, texts in (found | {"": left}).items()
        }
