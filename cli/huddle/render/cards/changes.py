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
_ART_FILE = re.compile(r"(?:^|\+|\buse\W+)([\w-]+)/")  # finds FILE in a drawing's name, FILE/NAME
_BUILT_IN_DECK = ""  # the key of the cards that come with the game


class _Printed(NamedTuple):
    front: str  # a fingerprint
    back: str  # a fingerprint, or "" if the card was printed without a back
    size: str
    copies: int


class PrintRecord:
    """Compares `cards` with what was printed of their deck to `folder`."""

    def __init__(self, cards: CardSet, folder: Path) -> None:
        self._cards, self._folder, self._deck_key = cards, folder, _deck_key(cards.deck, folder)
        self._size = cards.layout.size.name
        try:  # keyed by deck and card id
            self._decks = msgspec.json.decode(
                (folder / RECORD).read_bytes(), type=dict[str, dict[str, _Printed]]
            )
        except (OSError, ValueError):  # damaged, or of release 2, which does not name its deck
            self._decks = {}
        # A deck without a record uses the built-in deck's, since it may change only a few of those cards.
        self.printed = self._decks.get(self._deck_key) or self._decks.get(_BUILT_IN_DECK, {})

        layout, fonts = cards.layout, {role: file.name for role, file in cards.fonts.files.items()}
        self._face_digests, self._image_boxes = {}, {}
        for face, boxes in layout.faces.items():
            self._face_digests[face] = digest([list(map(_settings, boxes)), layout.colors.rules, fonts])
            self._image_boxes[face] = [box for box in boxes if box.kind in ("art", "picture")]
        self._checksums, self._art_files = cache(self._checksum), cache(self._art_file)
        self._backs = {pile: self._fingerprint(back) for pile, back in cards.backs.items()}

    def add(self, *, more_copies: bool, with_backs: bool) -> None:
        """Record that the cards were printed. With `more_copies`, they add to those printed before."""
        record = dict(self.printed)
        for card in self._cards.cards:
            front = self._fingerprint(card)
            back = self._backs.get(card.pile, "") if with_backs else ""
            copies = card.copies + self._usable_copies(card) if more_copies else card.copies
            record[card.id] = _Printed(front, back, self._size, copies)
        write_file(self._folder / RECORD, msgspec.json.encode(self._decks | {self._deck_key: record}))

    def changed(self) -> list[Card]:
        """The cards that are new or would now look different, and any further copies of the others."""
        due = (card._replace(copies=card.copies - self._usable_copies(card)) for card in self._cards.cards)
        return [card for card in due if card.copies > 0]

    def check_reprint(self) -> None:
        """Refuse to print only the changes if there is no earlier print, or it was in another size."""
        if not self.printed:
            raise HuddleError(
                f"There is no record of an earlier print of this deck in {self._folder}; print it whole.",
                Remedy("If you printed it to another folder", (("output", "FOLDER"),)),
            )
        sizes = sorted({self.printed[card.id].size for card in self._cards.cards if card.id in self.printed})
        if sizes and self._size not in sizes:
            matching = (Remedy(f"Print them in {size} size", (("size", size),)) for size in sizes)
            text = f"The last print was in another size ({listed(sizes)}), which these cards would not match."
            raise Question(f"{text} For a new size, print all the cards.", *matching)

    def _usable_copies(self, card: Card) -> int:
        """Count the printed copies of `card` that still look as it does now."""
        before = self.printed.get(card.id)
        if not before or before.front != self._fingerprint(card) or before.size != self._size:
            return 0
        return before.copies if before.back in ("", self._backs.get(card.pile)) else 0

    def _fingerprint(self, card: Card) -> str:
        """Hash all that decides how one side looks: values, pictures, drawings, boxes, colours and fonts."""
        files = []
        for box in self._image_boxes.get(card.face, ()):
            is_figure = card.figure and box.fields == ["art"]  # read directly: the template is slower
            try:
                name = str(card.values["art"]) if is_figure else box.filled(card.values)
            except HuddleError:
                continue  # printing the card will say what is wrong
            files.append(self._checksums(box.kind, name))
        return digest([self._face_digests.get(card.face), card.values, files])

    def _checksum(self, kind: str, name: str) -> int:
        """Checksum a picture, or the files of a drawing. A hash would be too slow for many photos."""
        checksum = 0
        if kind == "art":
            files = _ART_FILE.findall(name)
            for file in files:  # the list grows as files are found to use parts of other files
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


def _deck_key(deck: Path | None, folder: Path) -> str:
    """Identify a deck by its path from `folder`. A deck folder with one YAML file counts as that file."""
    if deck is None:
        return _BUILT_IN_DECK
    files = list(deck.glob("[!.]*.y*ml"))
    deck, folder = (files[0] if len(files) == 1 else deck).resolve(), folder.resolve()
    route = Path(os.path.relpath(deck, folder)) if deck.drive == folder.drive else deck
    return digest(route.as_posix())


def _settings(box: LayoutBox) -> dict[str, object]:
    """A layout box's settings, leaving out its file and line."""
    return {field.name: getattr(box, field.name) for field in dataclasses.fields(box) if field.repr}


def digest(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value, enc_hook=dict), digest_size=8).hexdigest()
