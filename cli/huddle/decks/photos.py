"""Photos on cards: our copies of them, which card an upload goes on, and its crop as the page shows it."""

import hashlib
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from PIL import Image

from huddle import limits
from huddle.decks.previews import DeckPreviews, cached
from huddle.errors import HuddleError
from huddle.files.safe import with_retries, write_file
from huddle.files.text import read_bytes
from huddle.games.huddle.deck.cards import Card, Deck, Player
from huddle.names import fold
from huddle.render.cards.cropping import Crop, placed
from huddle.render.cards.pictures import CheckedPicture, check_picture, open_picture
from huddle.render.cards.sizes import HEIGHT, WIDTH
from huddle.words import shortened

_OUR_NAME = re.compile(r"photo-[0-9a-f]{12}\.\w+")
_NOT_A_NAME = re.compile(
    r"(?i)\d{3}|^(img|dsc|images?|photo|pic|picture|screen ?shot|scan|download|un(titl|nam)ed)\b"
)
_MOST_WORDS = 4
_ORIENTATION = 274  # the EXIF tag
_PIXEL_METADATA = ("icc_profile", "transparency", "nclx_profile")  # metadata that is needed to show the image
# Other metadata that Pillow may report for a file that we wrote. None of it reveals a place or a person.
_HARMLESS = re.compile(
    "jfif.*|dpi|adobe.*|exif|gamma|srgb|chroma.*|background|loop|duration|timestamp|version|compression"
    "|bit_depth|primary|original_orientation"
)


class Upload(NamedTuple):
    name: str  # the path of our copy, relative to the deck's folder
    data: bytes
    person: str  # the person's name in the uploaded file's name, if any
    zoom: float  # to start with: at 1 a photo fills its frame, and at 0 a cut-out is shown whole


def stripped(data: bytes, name: str, kind: str = "") -> bytes:
    """Strip a picture to its pixels, colour profile and orientation. Convert it to `kind` if given."""
    with open_picture(io.BytesIO(data), name) as picture:
        if picture.kind == "SVG":
            return re.sub(rb"(?s)<metadata\b.*?</metadata>|<!--.*?-->", b"", data)
        image: Image.Image = Image.open(io.BytesIO(data))
        image.load()
        tags, exif = image.getexif(), Image.Exif()
        notes = [str(key) for key, value in image.info.items() if value and key not in _PIXEL_METADATA]
        if not kind and set(tags) <= {_ORIENTATION} and all(map(_HARMLESS.fullmatch, notes)):
            return data
        if _ORIENTATION in tags:
            exif[_ORIENTATION] = tags[_ORIENTATION]
        kept = {key: image.info[key] for key in _PIXEL_METADATA if key in image.info}
        image.info.clear()
        quality = "keep" if image.format == "JPEG" else 92
        image = image.convert("RGB") if kind == "JPEG" else image
        file = io.BytesIO()
        image.save(file, kind or picture.kind, exif=exif.tobytes(), quality=quality, **kept)
        return file.getvalue()


def checked_upload(data: bytes, file: str) -> Upload:
    given = PureWindowsPath(file)
    checked = check_picture(data, shortened(given.name))
    as_jpeg = checked.opaque and checked.suffix in (".heic", ".avif")  # writing these again takes seconds
    name = f"pictures/photo-{hashlib.sha256(data).hexdigest()[:12]}{'.jpg' if as_jpeg else checked.suffix}"
    copy = stripped(data, given.name, "JPEG" if as_jpeg else "")
    return Upload(name, copy, _name_in_file_name(given.stem), 1 if checked.opaque else 0)


def _name_in_file_name(stem: str) -> str:
    """Guess a person's name from a file name: `Aunt Jo` for `aunt_jo (2)`. Empty for `IMG_0042`."""
    words = re.sub(r"\(\d+\)|[\s_-]\d{1,2}$", "", stem).replace("_", " ").split()
    words = words[0].split("-") if len(words) == 1 and words[0].islower() else words
    person = " ".join(word.capitalize() if word.islower() else word for word in words)
    is_name = not _NOT_A_NAME.search(person) and len(words) <= _MOST_WORDS and person[:1].isalpha()
    return person if is_name and person.isprintable() and len(person) <= limits.NAME_LENGTH else ""


def player_called(deck: Deck, person: str) -> str:
    """Return the id of the only player with this whole name, or "". `Cat` matches `The Cat`."""

    def plain(name: str) -> str:
        return re.sub(r"[\W_]+", " ", fold(name)).strip().removeprefix("the ")

    named = [card for card in deck.players if person and plain(card.name) == plain(person)]
    return named[0].id if len(named) == 1 else ""


def _our_copies(folder: Path) -> list[Path]:
    named = (file for file in (folder / "pictures").glob("photo-*") if _OUR_NAME.fullmatch(file.name))
    return [file for file in named if file.resolve().is_relative_to(folder.resolve())]


def strip_copies(folder: Path) -> None:
    """Strip the metadata, such as place and author, from photos that earlier releases copied."""
    for file in _our_copies(folder):
        with suppress(HuddleError):  # its card says that it cannot be read
            data = read_bytes(file, limits.PICTURE_BYTES)
            if (clean := stripped(data, file.name)) != data:
                write_file(file, clean)


def remove_unused(folder: Path, texts: Iterable[bytes]) -> None:
    """Delete our copies that neither `texts` nor any other file of the deck's folder names."""
    unused = {file.name.encode(): file for file in _our_copies(folder)}
    with suppress(OSError, zipfile.BadZipFile):  # in doubt, they stay
        for text in chain(texts, _files_beside(folder)):
            if not unused:
                return
            unused = {name: file for name, file in unused.items() if name not in text}
        for file in unused.values():
            with_retries(file.unlink)


def _files_beside(folder: Path) -> Iterator[bytes]:
    """Yield the contents of files that may name a photo: other decks, ledgers, exports and layouts."""
    for file in (*folder.iterdir(), *(folder / "templates").glob("*/*")):
        if file.suffix.lower() in (".xlsx", ".ods"):
            with zipfile.ZipFile(file) as book:
                parts = (part for part in book.infolist() if part.file_size <= 10 * limits.FILE_BYTES)
                yield from map(book.read, parts)
        elif file.is_file() and file.stat().st_size <= 10 * limits.FILE_BYTES:
            yield file.read_bytes().replace(b"\0", b"")  # so that UTF-16 is searched too


def photo_of(previews: DeckPreviews, card: Card) -> CheckedPicture:
    def check() -> CheckedPicture:
        data = read_bytes(previews.source.asset(card.picture), limits.PICTURE_BYTES)
        return check_picture(data, card.picture)

    return cached("photo", (previews.source.folder, card.picture, previews.stamp(card.picture)), check)


def framing(previews: DeckPreviews, card: Card) -> dict[str, object] | None:
    """Return what crop.js needs to drag the card's photo exactly as it will print; None without one."""
    boxes = previews.style[0].layout.faces.get("player" if isinstance(card, Player) else "news", ())
    box = next((box for box in boxes if box.kind == "picture" and box.fields == ["picture"]), None)
    if box is None or not card.picture:
        return None
    try:
        photo = photo_of(previews, card)
    except HuddleError:
        return None
    left, bottom, width, height = box.at
    _, (x, y, wide, high) = placed(box, photo.size, photo.opaque, Crop(card.focus, card.zoom), 0)
    focus = (left + width / 2 - x) / wide, (y + high - bottom - height / 2) / high
    window = left / WIDTH, 1 - (bottom + height) / HEIGHT, width / WIDTH, height / HEIGHT
    return {
        "window": [round(100 * share, 2) for share in window],  # left, top, width and height, in per cent
        "radius": round(100 * box.radius / WIDTH, 2),
        "shape": photo.size[0] / photo.size[1],
        "focus": [round(100 * share, 1) for share in focus],
        "zoom": round(max(limits.LEAST_ZOOM, min(wide / width, high / height)), 2),
        "mark": str(hash(previews.stamp(card.picture))),
    }
