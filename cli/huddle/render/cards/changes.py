"""A record, kept beside the PDFs, of each deck's cards as last printed: enough to reprint only changes."""

import contextlib
import dataclasses
import hashlib
import os
import zlib
from collections.abc import Callable
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.files.safe import write_file
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.layout import LayoutBox

RECORD = ".printed-cards.json"
_BLOCK = 2**18  # bytes read at a time
_OURS = ""  # the key of the cards that come with the game


class _Printed(NamedTuple):
    front: str  # a fingerprint
    back: str  # likewise, or "" if it was printed without one
    size: str
    copies: int


_Decks = dict[str, dict[str, _Printed]]  # by deck, then by card


def remember(cards: CardSet, folder: Path, *, adding: bool, with_backs: bool) -> None:
    """Record that `cards` were printed. With `adding`, their copies add to those printed before."""
    record, now = printed_before(cards, folder), _as_they_are(cards)
    for card in cards.cards:
        printed = now(card)
        copies = card.copies + (_good_copies(record.get(card.id), printed) if adding else 0)
        record[card.id] = printed._replace(back=printed.back if with_backs else "", copies=copies)
    write_file(folder / RECORD, msgspec.json.encode(_read(folder) | {_key(cards, folder): record}))


def changed(cards: CardSet, folder: Path) -> CardSet:
    """The cards that are new or would now look different, and any further copies of the others."""
    if not (record := printed_before(cards, folder)):
        raise HuddleError(
            f"There is no record of an earlier print in {folder} for this deck; print it whole first.",
            Remedy("If you printed it to another folder", (("output", "FOLDER"),)),
        )
    now = _as_they_are(cards)
    due = ((card, card.copies - _good_copies(record.get(card.id), now(card))) for card in cards.cards)
    return cards._replace(cards=[card._replace(copies=copies) for card, copies in due if copies > 0])


def sizes_printed(cards: CardSet, folder: Path) -> set[str]:
    """The names of the sizes that these cards were last printed in."""
    record = printed_before(cards, folder)
    return {record[card.id].size for card in cards.cards if card.id in record}


def _good_copies(then: _Printed | None, now: _Printed) -> int:
    if then and (then.front, then.size) == (now.front, now.size) and then.back in ("", now.back):
        return then.copies
    return 0


def printed_before(cards: CardSet, folder: Path) -> dict[str, _Printed]:
    """What was printed of the deck that `cards` come from, by id.

    Until it has a record, ours stands in: a deck that changes a few of our cards mixes in with them.
    """
    decks = _read(folder)
    return decks.get(_key(cards, folder)) or decks.get(_OURS, {})


def _read(folder: Path) -> _Decks:
    """A damaged record counts as none, and so does one of release 2, which does not say whose it is."""
    try:
        return msgspec.json.decode((folder / RECORD).read_bytes(), type=_Decks)
    except (OSError, ValueError):
        return {}


def _key(cards: CardSet, folder: Path) -> str:
    """Names a deck by the way to it from `folder`. A folder with one file in it is that file."""
    if cards.deck is None:
        return _OURS
    files = list(cards.deck.glob("[!.]*.y*ml"))
    deck = (files[0] if len(files) == 1 else cards.deck).resolve()
    same_drive = deck.drive == folder.resolve().drive
    way = Path(os.path.relpath(deck, folder.resolve())) if same_drive else deck
    return digest(way.as_posix())


def _as_they_are(cards: CardSet) -> Callable[[Card], _Printed]:
    """A side's fingerprint covers its values, pictures and drawings, and its boxes, colours and fonts."""
    layout = cards.layout
    fonts = {role: file.name for role, file in cards.fonts.files.items()}
    looks = {
        face: digest([[*map(_settings, boxes)], layout.colors.rules, fonts])
        for face, boxes in layout.faces.items()
    }
    pictured = {
        face: [box for box in boxes if box.kind in ("art", "picture")] for face, boxes in layout.faces.items()
    }

    @cache
    def content(kind: str, name: str) -> str:
        with contextlib.suppress(OSError, HuddleError):  # printing the card will say what is wrong
            path = cards.template(f"art/{name}.yaml") if kind == "art" else cards.picture(name)
            with path.open("rb") as file:
                checksum = 0  # a hash would take a seventh as long as printing the photos
                for block in islice(iter(partial(file.read, _BLOCK), b""), limits.PICTURE_BYTES // _BLOCK):
                    checksum = zlib.crc32(block, checksum)
                return f"{file.tell()} {checksum}"
        return ""

    def shown(box: LayoutBox, card: Card) -> str:
        try:
            name = box.filled(card.values)
        except HuddleError:
            return ""
        return content(box.kind, name.partition("/")[0] if box.kind == "art" else name)

    def fingerprint(card: Card) -> str:
        files = [shown(box, card) for box in pictured.get(card.face, ())]
        return digest([looks.get(card.face, ""), dict(card.values), files])

    backs = {pile: fingerprint(back) for pile, back in cards.backs.items()}
    return lambda card: _Printed(fingerprint(card), backs.get(card.pile, ""), layout.size.name, card.copies)


def _settings(box: LayoutBox) -> dict[str, object]:
    """A layout box's settings, leaving out its file and line."""
    return {field.name: getattr(box, field.name) for field in dataclasses.fields(box) if field.repr}


def digest(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value, enc_hook=dict), digest_size=8).hexdigest()
