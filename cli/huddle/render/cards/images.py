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
from huddle.render.cards.layout import Layout
from huddle.render.cards.painter import Painter
from huddle.render.cards.sizes import HEIGHT, SAFE, WIDTH, CardSize
from huddle.render.pdf.raster import Montage, montages
from huddle.render.pdf.writer import PdfWriter

DPI = 300
BACKS = "backs"  # their folder
_BLEED_PIXELS = {"png": 0, "tgc": 37.5, "mpc": 36, "tts": 0}
_NEAR_THE_EDGE = f"is within {SAFE} points of the edge, where it may be cut off."
_SCALE = DPI / 72
_TTS_COLUMNS, _TTS_ROWS, _TTS_PIXELS = 10, 7, 4096
_SHEET_NUMBERS = range(1000, 900_000)  # decks made in the game itself count from 1
_ACROSS = 4
_TINT = 0.713235  # what the game itself saves for a card
_STEP = 3, 4  # between piles, in the game's units; a card is about 2.2 by 3.1


class ImageFile(NamedTuple):
    """One file: the pages of the proof that go on it, row by row. None leaves a cell empty."""

    name: str
    pages: Sequence[int | None]
    columns: int = 1
    cards: Sequence[Card] = ()  # in the first cells of a sheet for Tabletop Simulator

    @property
    def rows(self) -> int:
        return len(self.pages) // self.columns


class ImagePlan(NamedTuple):
    proof: bytes  # a PDF with a page for each front and back, a point to a pixel
    size: tuple[int, int]  # of its pages
    files: list[ImageFile]
    warnings: list[Fault]


def plan_images(cards: CardSet, target: str, low_ink: bool, deck: Sequence[Card]) -> ImagePlan:
    """Draw the cards and plan the files, so that any fault is found before the slow rendering.

    Where `cards` are a selection from `deck`, their files have the names that they have in all of it.
    """
    width, height = (
        round(round(side * _SCALE) + 2 * _BLEED_PIXELS[target]) for side in cards.layout.size[1:]
    )
    if for_a_service := target in ("tgc", "mpc"):
        cards = cards._replace(layout=cards.layout.resized(_inside_the_safe_area(cards.layout.size)))
    writer, size = PdfWriter(cards.title, (width, height)), cards.layout.size
    painter, backs = Painter(cards, writer, low_ink=low_ink), cards.backs_used()
    left, bottom = (width - size.width * _SCALE) / 2, (height - size.height * _SCALE) / 2
    placing = f"{_SCALE:.6f} 0 0 {_SCALE:.6f} {left:.3f} {bottom:.3f} cm"
    for card in (*cards.cards, *backs):
        writer.page([placing, painter.paint(card, round(max(left, bottom, 0) / _SCALE, 3))])
    painter.check()

    back_pages = {back.pile: page for page, back in enumerate(backs, len(cards.cards))}
    if target == "tts":
        files = [file for pile, page in back_pages.items() for file in _sheets(cards.cards, pile, page)]
    else:
        stems = _stems(deck)
        files = [ImageFile(f"{stems[card.id]}.png", [page]) for page, card in enumerate(cards.cards)]
    files += [ImageFile(back_file(pile), [page]) for pile, page in back_pages.items()]
    faces = {card.face for card in (*cards.cards, *backs)}
    unsafe = _unsafe(cards.layout, faces) if for_a_service else []
    return ImagePlan(writer.finish().data, (width, height), files, [*painter.warnings, *unsafe])


def render_images(made: ImagePlan) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, one at a time."""
    (width, height), wanted = made.size, []
    for file in made.files:
        scale = min(1, _TTS_PIXELS / file.columns / width, _TTS_PIXELS / file.rows / height)
        wanted.append(Montage(file.pages, file.columns, int(width * scale), int(height * scale), DPI))
    return zip((file.name for file in made.files), montages(made.proof, wanted), strict=True)


def file_names(cards: CardSet) -> set[str]:
    """The image names of the fronts and backs, where each has a file of its own."""
    fronts = (f"{stem}.png" for stem in _stems(cards.cards).values())
    return {*fronts, *(back_file(back.pile) for back in cards.backs_used())}


def back_file(pile: str) -> str:
    return f"{BACKS}/{_pile_stem(pile)}.png"


def _inside_the_safe_area(size: CardSize) -> CardSize:
    """A layout's margin shrinks with a small card, and a service's does not: the border makes up for that."""
    scale = min(
        (size.width - 2 * SAFE) / (WIDTH - 2 * SAFE), (size.height - 2 * SAFE) / (HEIGHT - 2 * SAFE), 1
    )
    extra = 2 * SAFE * (1 - scale)
    return size._replace(width=size.width - extra, height=size.height - extra)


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
        cells = [*fronts, *[None] * (columns * rows - len(fronts) - 1), back]
        yield ImageFile(name, cells, columns, [cards[page] for page in fronts])


def _stems(cards: Sequence[Card]) -> dict[str, str]:
    """A file name for each id, unlike the others even where letter case does not count."""
    stems, taken = {}, set()
    for card in cards:
        stem, nth = file_stem(card.id), 1
        while stem.casefold() in taken:
            nth += 1
            stem = f"{file_stem(card.id)}_{nth}"
        taken.add(stem.casefold())
        stems[card.id] = stem
    return stems


def _pile_stem(pile: str) -> str:
    return file_stem(pile.replace("/", ""))


def _unsafe(layout: Layout, faces: set[str]) -> list[Fault]:
    return [
        Fault(box.place, f"The box `{box.name}` {_NEAR_THE_EDGE}")
        for face in sorted(faces)
        for box in layout.faces[face]
        if box.kind == "text"
        and min(*box.at[:2], *(box.card[n] - box.at[n] - box.at[n + 2] for n in (0, 1))) < SAFE - 0.01
    ]


def saved_object(title: str, plan: ImagePlan, folder: Path) -> bytes:
    """Tabletop Simulator's saved object: every pile, face down. It names its pictures by absolute path.

    The game takes two sheets of one number for the same, so ours follow from the cards and the folder.
    """
    piles: dict[str, list[dict[str, Any]]] = {}
    mark = zlib.crc32(_address(folder).encode(errors="replace") + plan.proof)
    sheets = (file for file in plan.files if file.cards)
    for number, sheet in enumerate(sheets, _SHEET_NUMBERS[mark % len(_SHEET_NUMBERS)]):
        pile = sheet.cards[0].pile
        pictures = {
            "FaceURL": _address(folder / sheet.name),
            "BackURL": _address(folder / back_file(pile)),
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
            for cell, card in enumerate(sheet.cards)
        )
    laid = [_pile(name, cards, place) for place, (name, cards) in enumerate(piles.items())]
    return json.dumps({"SaveName": title, "ObjectStates": laid}, indent=1).encode()


def _pile(name: str, cards: list[dict[str, Any]], place: int) -> dict[str, Any]:
    """The game has no deck of one card, so that is laid as a card."""
    where = {"posX": place % _ACROSS * _STEP[0], "posY": 1, "posZ": -(place // _ACROSS) * _STEP[1]}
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


def _address(path: Path) -> str:
    """Spaces and accents stay as they are, as in the addresses that the game saves for local files."""
    return f"file:///{path.resolve().as_posix().lstrip('/')}"
