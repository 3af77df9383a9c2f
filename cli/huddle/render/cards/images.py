"""Cards as PNG files, for screens, print services and Tabletop Simulator."""

import json
import math
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from huddle.errors import Fault
from huddle.files.paths import file_stem
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.painter import Painter
from huddle.render.cards.sizes import HEIGHT, SAFE, WIDTH, CardSize
from huddle.render.pdf.document import even_parts
from huddle.render.pdf.raster import DPI, Montage
from huddle.render.pdf.scratch import ScratchWriter

BACKS = "backs"  # the subfolder for the backs
_BLEED_PIXELS = {"png": 0, "tgc": 37.5, "mpc": 36, "tts": 0}
_SCALE = DPI / 72
_TTS_COLUMNS, _TTS_ROWS, _TTS_PIXELS = 10, 7, 4096
_SHEET_NUMBERS = range(1000, 900_000)  # above those of decks made in Tabletop Simulator (TTS) itself
_PILES_PER_ROW = 4
_TINT = 0.713235  # the colour that TTS itself saves for a card
_PILE_SPACING = 3, 4  # in TTS units, where a card is about 2.2 by 3.1


class ImagePlan(NamedTuple):
    proof: bytes  # a PDF with a page for each front and then each back; one point becomes one pixel
    size: tuple[int, int]  # of its pages
    fronts: dict[str, Montage]  # the pages that make up each image, by its file name
    backs: dict[str, Montage]
    warnings: list[Fault]


def plan_images(cards: CardSet, target: str, low_ink: bool, deck: Sequence[Card]) -> ImagePlan:
    """Draw the cards and plan the files, so that any fault is found before the slow rendering.

    `deck` is the whole deck, so that a card's file has the same name whichever `cards` are selected.
    """
    size, bleed, backs = cards.layout.size, _BLEED_PIXELS[target], cards.backs_used()
    pixels = round(round(size.width * _SCALE) + 2 * bleed), round(round(size.height * _SCALE) + 2 * bleed)
    warnings = []
    if bleed:  # a print service will cut them out
        size = _inside_the_safe_area(size)
        cards = cards._replace(layout=cards.layout.resized(size))
        for face in sorted({card.face for card in (*cards.cards, *backs)}):
            for box in cards.layout.faces.get(face, ()):
                if box.kind == "text" and box.margin < SAFE - 0.01:
                    words = f"The box `{box.name}` is within {SAFE} points of the edge, and may be cut off."
                    warnings.append(Fault(box.place, words))

    writer = ScratchWriter(pixels)
    painter = Painter(cards, writer, low_ink=low_ink)
    left, bottom = (pixels[0] - size.width * _SCALE) / 2, (pixels[1] - size.height * _SCALE) / 2
    placing = f"{_SCALE:.6f} 0 0 {_SCALE:.6f} {left:.3f} {bottom:.3f} cm"
    for card in (*cards.cards, *backs):
        writer.page([placing, painter.paint(card, round(max(left, bottom, 0) / _SCALE, 3))])
    painter.check()

    back_pages = {back.pile: page for page, back in enumerate(backs, len(cards.cards))}
    if target == "tts":
        fronts = dict(
            sheet for pile, page in back_pages.items() for sheet in _sheets(cards, pile, page, pixels)
        )
    else:
        names = front_files(deck)
        fronts = {names[card.id]: Montage([page], pixels) for page, card in enumerate(cards.cards)}
    back_images = {back_file(pile): Montage([page], pixels) for pile, page in back_pages.items()}
    return ImagePlan(writer.finish().data, pixels, fronts, back_images, painter.warnings + warnings)


def front_files(cards: Sequence[Card]) -> dict[str, str]:
    """Give each card id a file name that is unique even on a disk that ignores letter case."""
    names, taken = {}, set()
    for card in cards:
        stem, nth = file_stem(card.id), 1
        while stem.casefold() in taken:
            nth += 1
            stem = f"{file_stem(card.id)}_{nth}"
        taken.add(stem.casefold())
        names[card.id] = f"{stem}.png"
    return names


def back_file(pile: str) -> str:
    return f"{_pile_stem(pile)}.png"


def _pile_stem(pile: str) -> str:
    return file_stem(pile.replace("/", ""))


def _inside_the_safe_area(size: CardSize) -> CardSize:
    """Reduce a small card's size until its text is clear of the cut, for the layout's margin scales down."""
    across = (size.width - 2 * SAFE) / (WIDTH - 2 * SAFE)
    down = (size.height - 2 * SAFE) / (HEIGHT - 2 * SAFE)
    extra = 2 * SAFE * (1 - min(across, down, 1))
    return size._replace(width=size.width - extra, height=size.height - extra)


def _sheets(cards: CardSet, pile: str, back: int, pixels: tuple[int, int]) -> Iterator[tuple[str, Montage]]:
    """Yield a pile's TTS sheets. The last cell, which TTS shows for a hidden card, holds page `back`."""
    pages = [page for page, card in enumerate(cards.cards) if card.pile == pile for _ in range(card.copies)]
    for number, fronts in enumerate(even_parts(pages, _TTS_COLUMNS * _TTS_ROWS - 1), 1):
        columns = min(_TTS_COLUMNS, math.ceil(math.sqrt((len(fronts) + 1) * HEIGHT / WIDTH)))
        rows = max(2, math.ceil((len(fronts) + 1) / columns))
        scale = min(1, _TTS_PIXELS / columns / pixels[0], _TTS_PIXELS / rows / pixels[1])
        name = f"{_pile_stem(pile)}-{number}_width{columns}_height{rows}_number{len(fronts)}.png"
        cells = [*fronts, *[None] * (columns * rows - len(fronts) - 1), back]
        yield name, Montage(cells, (int(pixels[0] * scale), int(pixels[1] * scale)), columns)


def saved_object(cards: CardSet, plan: ImagePlan, folder: Path) -> bytes:
    """Tabletop Simulator's saved object: every pile, face down. It names its pictures by absolute path.

    TTS confuses sheets that share a number, so the numbers come from a checksum of the cards and folder.
    """
    piles: dict[str, list[dict[str, Any]]] = {}
    checksum = zlib.crc32(_file_url(folder).encode(errors="replace") + plan.proof)
    first_number = _SHEET_NUMBERS[checksum % len(_SHEET_NUMBERS)]
    for number, (name, sheet) in enumerate(plan.fronts.items(), first_number):
        shown = [cards.cards[page] for page in sheet.pages[:-1] if page is not None]
        pile = shown[0].pile
        pictures = {
            "FaceURL": _file_url(folder / name),
            "BackURL": _file_url(folder / BACKS / back_file(pile)),
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,  # a rectangle with round corners
        }
        piles.setdefault(pile, []).extend(
            {
                "Name": "Card",
                "Nickname": card.name,
                "Description": card.id,
                "CardID": 100 * number + cell,
                "CustomDeck": {str(number): pictures},
                "HideWhenFaceDown": True,
                "Hands": True,
            }
            for cell, card in enumerate(shown)
        )
    laid = [_tts_pile(name, each, place) for place, (name, each) in enumerate(piles.items())]
    return json.dumps({"SaveName": cards.title, "ObjectStates": laid}, indent=1).encode()


def _tts_pile(name: str, cards: list[dict[str, Any]], place: int) -> dict[str, Any]:
    """Build the TTS object for the pile at position `place`. TTS has no deck of one card: that is a card."""
    where = {
        "posX": place % _PILES_PER_ROW * _PILE_SPACING[0],
        "posY": 1,
        "posZ": -(place // _PILES_PER_ROW) * _PILE_SPACING[1],
    }
    where |= {"rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    common = {"Transform": where, "ColorDiffuse": dict.fromkeys("rgb", _TINT)}
    cards = [card | common | {"GUID": f"{place:02x}{nth:04x}"} for nth, card in enumerate(cards, 1)]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "GUID": f"{place:02x}0000",
        **common,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _file_url(path: Path) -> str:
    """Write a file's URL as TTS does, with spaces and accents left unescaped."""
    return f"file:///{path.resolve().as_posix().lstrip('/')}"
