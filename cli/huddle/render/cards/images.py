"""Cards as PNG files, for screens, print services and Tabletop Simulator."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from huddle.errors import Fault
from huddle.files.safe import file_stem
from huddle.render.cards.card import HEIGHT, SAFE, WIDTH, Card, CardSet
from huddle.render.cards.layout import Layout
from huddle.render.cards.painter import Painter
from huddle.render.pdf.press import Press
from huddle.render.pdf.raster import Render, png, rendering

DPI = 300
SIZES = {"png": (750, 1050), "tgc": (825, 1125), "mpc": (822, 1122), "tts": (750, 1050)}
_NEAR_THE_EDGE = f"is within {SAFE} points of the edge, where it may be cut off."
_SCALE = DPI / 72
_TTS_COLUMNS, _TTS_ROWS, _TTS_PIXELS = 10, 7, 4096


class ImageFile(NamedTuple):
    """One file: the pages of the proof that go on it, row by row. None leaves a cell empty."""

    name: str
    pages: Sequence[int | None]
    columns: int = 1

    @property
    def rows(self) -> int:
        return len(self.pages) // self.columns


class ImagePlan(NamedTuple):
    proof: bytes  # a PDF with a page for each front and back, a point to a pixel
    size: tuple[int, int]  # of its pages
    files: list[ImageFile]
    warnings: list[Fault]


def plan_images(cards: CardSet, target: str, *, low_ink: bool = False) -> ImagePlan:
    """Draw the cards and plan the files, so that any fault is found before the slow rendering."""
    width, height = SIZES[target]
    press, bleed = Press(cards.title, (width, height), cards.fonts), (width / _SCALE - WIDTH) / 2
    painter, backs = Painter(cards, press, low_ink=low_ink), cards.backs_used()
    placing = f"{_SCALE:.6f} 0 0 {_SCALE:.6f} {bleed * _SCALE:.3f} {bleed * _SCALE:.3f} cm"
    for card in (*cards.cards, *backs):
        press.page([placing, painter.paint(card, bleed)])
    painter.check()

    back_pages = {back.pile: page for page, back in enumerate(backs, len(cards.cards))}
    if target == "tts":
        files = [file for pile, page in back_pages.items() for file in _sheets(cards.cards, pile, page)]
    else:
        files = [ImageFile(f"{stem}.png", [page]) for page, stem in enumerate(_stems(cards.cards))]
    files += [ImageFile(f"backs/{_pile_stem(pile)}.png", [page]) for pile, page in back_pages.items()]
    faces = {card.face for card in (*cards.cards, *backs)}
    unsafe = _unsafe(cards.layout, faces) if target in ("tgc", "mpc") else []
    return ImagePlan(press.finish().data, (width, height), files, [*painter.warnings, *unsafe])


def render_images(made: ImagePlan) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, one at a time."""
    with rendering(made.proof) as render:
        for file in made.files:
            yield file.name, png(_image(render, file, *made.size), DPI)


def _image(render: Render, file: ImageFile, full_width: int, full_height: int) -> Image.Image:
    scale = min(1, _TTS_PIXELS / file.columns / full_width, _TTS_PIXELS / file.rows / full_height)
    width, height = int(full_width * scale), int(full_height * scale)
    image = Image.new("RGB", (width * file.columns, height * file.rows), "white")
    for cell, number in enumerate(file.pages):
        if number is not None:
            drawn = render(number, full_width * scale).crop((0, 0, width, height))
            image.paste(drawn, (cell % file.columns * width, cell // file.columns * height))
    return image


def _sheets(cards: Sequence[Card], pile: str, back: int) -> Iterator[ImageFile]:
    """Tabletop Simulator shows a sheet's last cell for a card that is hidden, so the back goes there."""
    pages = [page for page, card in enumerate(cards) if card.pile == pile for _ in range(card.copies)]
    sheets = math.ceil(len(pages) / (_TTS_COLUMNS * _TTS_ROWS - 1))
    each = math.ceil(len(pages) / sheets)
    for sheet in range(sheets):
        fronts = pages[sheet * each : (sheet + 1) * each]
        columns = min(_TTS_COLUMNS, math.ceil(math.sqrt((len(fronts) + 1) * HEIGHT / WIDTH)))
        rows = max(2, math.ceil((len(fronts) + 1) / columns))
        name = f"{_pile_stem(pile)}-{sheet + 1}_width{columns}_height{rows}_number{len(fronts)}.png"
        yield ImageFile(name, [*fronts, *[None] * (columns * rows - len(fronts) - 1), back], columns)


def _stems(cards: Sequence[Card]) -> Iterator[str]:
    """A file name for each id, unlike the others even where letter case does not count."""
    taken = set()
    for card in cards:
        stem, nth = file_stem(card.id), 1
        while stem.casefold() in taken:
            nth += 1
            stem = f"{file_stem(card.id)}_{nth}"
        taken.add(stem.casefold())
        yield stem


def _pile_stem(pile: str) -> str:
    return file_stem(pile.replace("/", ""))


def _unsafe(layout: Layout, faces: set[str]) -> list[Fault]:
    return [
        Fault(box.place, f"The box `{box.name}` {_NEAR_THE_EDGE}")
        for face in sorted(faces)
        for box in layout.faces[face]
        if box.kind == "text"
        and min(*box.at[:2], WIDTH - box.at[0] - box.at[2], HEIGHT - box.at[1] - box.at[3]) < SAFE - 0.01
    ]
