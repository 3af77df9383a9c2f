"""A record, kept beside the PDFs, of each deck's cards as last printed: enough to reprint only changes."""

import dataclasses
import hashlib
import os
import re
import zlib
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from huddle import limits
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.safe import write_file
from huddle.files.text import read_bytes
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.layout import LayoutBox
from huddle.words import listed

RECORD = ".printed-cards.json"
_BLOCK = 2**18  # bytes read at a time
_ART_FILE = re.compile(r"(?:^|\+|\buse\W+)([\w-]+)/")  # of a drawing, a layer or a part
_OURS = ""  # the key of the cards that come with the game


class _Printed(NamedTuple):
    front: str  # a fingerprint
    back: str  # likewise, or "" if it was printed without one
    size: str
    copies: int


class PrintRecord:
    """What was printed to a folder of the deck that `cards` come from, compared with those cards."""

    def __init__(self, cards: CardSet, folder: Path) -> None:
        self._cards, self._folder, self._key = cards, folder, _key(cards.deck, folder)
        try:  # by deck, then by card
            self._decks = msgspec.json.decode(
                (folder / RECORD).read_bytes(), type=dict[str, dict[str, _Printed]]
            )
        except (OSError, ValueError):  # damaged, or of release 2, which does not say whose it is
            self._decks = {}
        # Until a deck has a record, ours stands in: one that changes a few of our cards mixes in with them.
        self.printed = self._decks.get(self._key) or self._decks.get(_OURS, {})

        layout, fonts = cards.layout, {role: file.name for role, file in cards.fonts.files.items()}
        self._looks, self._pictured = {}, {}
        for face, boxes in layout.faces.items():
            self._looks[face] = digest([list(map(_settings, boxes)), layout.colors.rules, fonts])
            self._pictured[face] = [box for box in boxes if box.kind in ("art", "picture")]
        self._checksums, self._art_files = cache(self._checksum), cache(self._art_file)
        self._backs = {pile: self._fingerprint(back) for pile, back in cards.backs.items()}

    def add(self, *, more_copies: bool, with_backs: bool) -> None:
        """Record that the cards were printed. With `more_copies`, they add to those printed before."""
        record = dict(self.printed)
        for card in self._cards.cards:
            front, back = self._fingerprint(card), self._backs.get(card.pile, "") if with_backs else ""
            copies = card.copies + self._good_copies(card) if more_copies else card.copies
            record[card.id] = _Printed(front, back, self._cards.layout.size.name, copies)
        write_file(self._folder / RECORD, msgspec.json.encode(self._decks | {self._key: record}))

    def changed(self) -> list[Card]:
        """The cards that are new or would now look different, and any further copies of the others."""
        due = (card._replace(copies=card.copies - self._good_copies(card)) for card in self._cards.cards)
        return [card for card in due if card.copies > 0]

    def check_reprint(self) -> None:
        """Refuse to print only the changes where there is nothing that they would match."""
        if not self.printed:
            raise HuddleError(
                f"There is no record of an earlier print of this deck in {self._folder}; print it whole.",
                Remedy("If you printed it to another folder", (("output", "FOLDER"),)),
            )
        sizes = sorted({self.printed[card.id].size for card in self._cards.cards if card.id in self.printed})
        if sizes and self._cards.layout.size.name not in sizes:
            matching = (Remedy(f"Print them in {size} size", (("size", size),)) for size in sizes)
            text = f"The last print was in another size ({listed(sizes)}), which these cards would not match."
            raise Question(f"{text} For a new size, print all the cards.", *matching)

    def _good_copies(self, card: Card) -> int:
        """How many were printed that still look as the card does now."""
        then = self.printed.get(card.id)
        if not then or (then.front, then.size) != (self._fingerprint(card), self._cards.layout.size.name):
            return 0
        return then.copies if then.back in ("", self._backs.get(card.pile)) else 0

    def _fingerprint(self, card: Card) -> str:
        """It covers a side's values, pictures and drawings, and its boxes, colours and fonts."""
        files = []
        for box in self._pictured.get(card.face, ()):
            is_figure = card.figure and box.fields == ["art"]  # a name of its own, which is slow to fill in
            try:
                name = str(card.values["art"]) if is_figure else box.filled(card.values)
            except HuddleError:
                continue  # printing the card will say what is wrong
            files.append(self._checksums(box.kind, name))
        return digest([self._looks.get(card.face), card.values, files])

    def _checksum(self, kind: str, name: str) -> int:
        """Of a picture, or of the files that a drawing comes from. A hash is too slow for many photos."""
        checksum = 0
        if kind == "art":
            files = _ART_FILE.findall(name)
            for file in files:  # it grows by the files whose parts they use
                own, used = self._art_files(file)
                checksum += own
                files += used.difference(files)
            return checksum
        with suppress(OSError, HuddleError), self._cards.picture(name).open("rb") as picture:
            for block in islice(iter(partial(picture.read, _BLOCK), b""), limits.PICTURE_BYTES // _BLOCK):
                checksum = zlib.crc32(block, checksum)
        return checksum

    def _art_file(self, name: str) -> tuple[int, set[str]]:
        """A file's checksum, and the other files that it names."""
        try:
            data = read_bytes(self._cards.template(f"art/{name}.yaml"))
            named = set(_ART_FILE.findall(data.replace(b"\0", b"").decode(errors="replace")))
            used = {file for file in named if self._cards.template(f"art/{file}.yaml").is_file()}
        except (OSError, HuddleError):
            return 0, set()
        return zlib.crc32(data), used


def _key(deck: Path | None, folder: Path) -> str:
    """Names a deck by the way to it from `folder`. A folder with one file in it is that file."""
    if deck is None:
        return _OURS
    files = list(deck.glob("[!.]*.y*ml"))
    deck, folder = (files[0] if len(files) == 1 else deck).resolve(), folder.resolve()
    way = Path(os.path.relpath(deck, folder)) if deck.drive == folder.drive else deck
    return digest(way.as_posix())


def _settings(box: LayoutBox) -> dict[str, object]:
    """A layout box's settings, leaving out its file and line."""
    return {field.name: getattr(box, field.name) for field in dataclasses.fields(box) if field.repr}


def digest(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value, enc_hook=dict), digest_size=8).hexdigest()
