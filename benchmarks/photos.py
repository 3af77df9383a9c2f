"""Decks in which every player has a photo, and what becomes of the photos in a PDF."""

import random
from pathlib import Path

import pypdfium2
import yaml
from PIL import Image, ImageChops

from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.printing.cards import card_set
from huddle.render.cards.images import plan_images

_GRAINS = ((400, 1), (100, 0.35), (25, 0.25), (6, 0.15), (2, 0.1), (1, 0.04))  # pixels across, and weight


def write_deck(path: Path, size: tuple[int, int], suffix: str) -> None:
    """The default deck with 120 different pictures, which have detail at every scale as photos do."""
    chance, scene, players = random.Random(1), Image.new("RGB", size), []
    for grain, weight in _GRAINS:
        small = size[0] // grain, size[1] // grain
        layer = Image.frombytes("RGB", small, chance.randbytes(3 * small[0] * small[1]))
        scene = Image.blend(scene, layer.resize(size, Image.Resampling.BICUBIC), weight)
    for number, card in enumerate(load_deck().deck.players):
        name = f"{path.stem}-{number}{suffix}"
        photo = ImageChops.offset(scene, 13 * number, 7 * number)
        photo.save(path.with_name(name), quality=92, compress_level=1)
        players.append({"id": card.id, "picture": name})
    path.write_text(yaml.safe_dump({"extends": "default", "players": players}), "utf-8")


def write_pages(path: Path) -> None:
    """The PDF from which `print images` draws the default deck: a page for each card, a point to a pixel."""
    cards = card_set(load_deck())
    path.write_bytes(plan_images(cards, "png", low_ink=False, deck=cards.cards).proof)


def least_dpi(pdf: Path) -> float:
    """Of the coarsest picture, as it is printed."""
    with pypdfium2.PdfDocument(pdf) as document:
        shown = (each for page in document for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        return min(
            min(notes.horizontal_dpi, notes.vertical_dpi) for notes in (p.get_metadata() for p in shown)
        )
