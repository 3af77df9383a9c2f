"""A record, kept beside the PDFs, of the cards as last printed: enough to reprint only what has changed."""

import contextlib
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import msgspec

from huddle import limits
from huddle.errors import HuddleError
from huddle.files import sandbox
from huddle.files.safe import write_file
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.colors import ColorRule
from huddle.render.cards.layout import LayoutBox
from huddle.render.cards.sizes import POKER
from huddle.words import option

RECORD = ".printed-cards.json"

Fingerprints = dict[str, tuple[str, int]]  # by id: a card's fingerprint, and how many copies were printed


def remember(cards: CardSet, folder: Path, *, adding: bool = False) -> None:
    """Record that `cards` were printed. With `adding`, their copies add to those printed before."""
    record, fingerprint = _read(folder) or {}, _fingerprinter(cards)
    for card in cards.cards:
        mark = fingerprint(card)
        record[card.id] = mark, card.copies + (_copies_printed(record, card, mark) if adding else 0)
    write_file(folder / RECORD, msgspec.json.encode(record))


def changed(cards: CardSet, folder: Path) -> CardSet:
    """The cards that are new or would now look different, and any further copies of the others."""
    if (record := _read(folder)) is None:
        raise HuddleError(
            f"There is no record of an earlier print in {folder}; "
            f"print once without {option('changed')}, "
            f"or give {option('output')} the folder that you printed to."
        )
    fingerprint = _fingerprinter(cards)
    due = ((card, card.copies - _copies_printed(record, card, fingerprint(card))) for card in cards.cards)
    return cards._replace(cards=[card._replace(copies=copies) for card, copies in due if copies > 0])


def sizes_printed(cards: CardSet, folder: Path) -> set[str]:
    """The names of the sizes that these cards were last printed in."""
    record = _read(folder) or {}
    marks = (record[card.id][0] for card in cards.cards if card.id in record)
    return {mark.partition(" ")[2] or POKER.name for mark in marks}


def _copies_printed(record: Fingerprints, card: Card, mark: str) -> int:
    known, copies = record.get(card.id, ("", 0))
    return copies if known == mark else 0


def _read(folder: Path) -> Fingerprints | None:
    """A damaged record counts as none; the next full print replaces it."""
    with contextlib.suppress(OSError, ValueError), (folder / RECORD).open("rb") as file:
        return msgspec.json.decode(file.read(limits.FILE_BYTES), type=Fingerprints)
    return None


def _fingerprinter(cards: CardSet) -> Callable[[Card], str]:
    """A fingerprint covers a card's size, values and pictures, and its face's boxes, colours and fonts."""
    layout = cards.layout
    size = "" if layout.size == POKER else f" {layout.size.name}"
    common = (layout.colors.rules, {role: file.name for role, file in cards.fonts.files.items()})
    looks = {face: digest_of(_described((boxes, common))) for face, boxes in layout.faces.items()}

    @cache
    def content(kind: str, name: str) -> str:
        with contextlib.suppress(OSError, HuddleError):  # printing the card will say what is wrong
            path = cards.template(f"art/{name}.yaml") if kind == "art" else cards.picture(name)
            with path.open("rb") as file:
                return digest_of(file.read(limits.PICTURE_BYTES))
        return ""

    def fingerprint(card: Card) -> str:
        parts = [looks.get(card.face, ""), repr(card.values)]
        for box in (box for box in layout.faces.get(card.face, ()) if box.kind in ("art", "picture")):
            with contextlib.suppress(HuddleError):
                name = sandbox.render(box.source, card.values, box.place).strip()
                parts.append(content(box.kind, name.partition("/")[0] if box.kind == "art" else name))
        return digest_of("".join(parts).encode(errors="replace")) + size

    return fingerprint


def _described(look: object) -> bytes:
    """With fixed class names, so that a record from an earlier release still matches."""
    text = repr(look).replace(f"{LayoutBox.__name__}(", "Box(").replace(f"{ColorRule.__name__}(", "Rule(")
    return text.encode()


def digest_of(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
