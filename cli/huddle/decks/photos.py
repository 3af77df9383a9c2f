"""Photos on cards: where an upload is kept, which card it goes on, and its crop as the page shows it."""

import hashlib
import re
from pathlib import PureWindowsPath
from typing import NamedTuple

from huddle import limits
from huddle.decks.opened import Card
from huddle.decks.previews import DeckPreviews, Recent
from huddle.errors import HuddleError
from huddle.files.text import read_bytes
from huddle.games.huddle.deck.cards import Deck, Player
from huddle.names import fold
from huddle.render.cards.pictures import CheckedPicture, Crop, check_picture, placed
from huddle.render.cards.sizes import HEIGHT, WIDTH
from huddle.words import shortened

ACCEPTED = "image/*,.heic,.heif,.avif,.svg"

_CAMERAS = re.compile(r"(?i)\d{3}|^(img|dsc|image|photo|pic|picture|screen ?shot|scan|untitled|unnamed)\b")
_MOST_WORDS = 4
_CHECKED = Recent[CheckedPicture](24)


class Upload(NamedTuple):
    name: str  # ours, from the deck's folder
    data: bytes
    person: str  # whom the name of the user's file names, if anybody
    zoom: float | None  # to start with: a photo fills its frame, and a cut-out is shown whole


class Framing(NamedTuple):
    """What a page needs to drag a photo about, exactly as `render.cards.crop.placed` would crop it."""

    window: tuple[float, ...]  # left, top, width and height, in per cent of the card
    radius: float  # likewise, of its width
    shape: float  # the photo's width over its height
    focus: tuple[float, float]
    zoom: float
    mark: str


def checked_upload(data: bytes, file: str) -> Upload:
    stem, mark = PureWindowsPath(file).stem, hashlib.sha256(data).hexdigest()
    checked = _CHECKED.get(mark, lambda: check_picture(data, shortened(PureWindowsPath(file).name)))
    words = re.sub(r"\(\d+\)|[\s_-]\d{1,2}$", "", stem).replace("_", " ").split()
    words = words[0].split("-") if len(words) == 1 and words[0].islower() else words
    person = " ".join(word.capitalize() if word.islower() else word for word in words)
    is_name = not _CAMERAS.search(person) and len(words) <= _MOST_WORDS and person[:1].isalpha()
    person = person if is_name and person.isprintable() and len(person) <= limits.NAME_LENGTH else ""
    return Upload(f"pictures/photo-{mark[:12]}{checked.suffix}", data, person, 1 if checked.opaque else None)


def player_for(deck: Deck, person: str) -> Player | None:
    """The card of that name, or else the best that has no photo. A defense is nobody, so it comes last."""
    free = [card for card in deck.players if not card.picture]
    named = (card for card in free if fold(person) in (fold(card.name), fold(card.name).removeprefix("the ")))
    return next(named, None) or min(free, key=lambda c: (c.position == "D/ST", -c.stars), default=None)


def photo_of(showing: DeckPreviews, card: Card) -> CheckedPicture:
    def check() -> CheckedPicture:
        data = read_bytes(showing.source.asset(card.picture), limits.PICTURE_BYTES)
        return _CHECKED.get(hashlib.sha256(data).hexdigest(), lambda: check_picture(data, card.picture))

    return _CHECKED.get((showing.source.folder, card.picture, showing.stamp(card.picture)), check)


def framing(showing: DeckPreviews, card: Card) -> Framing | None:
    """None if the card shows no photo."""
    boxes = showing.style.blank.layout.faces.get("player" if isinstance(card, Player) else "news", ())
    box = next((box for box in boxes if box.kind == "picture" and box.fields == ["picture"]), None)
    if box is None or not card.picture:
        return None
    try:
        photo = photo_of(showing, card)
    except HuddleError:
        return None
    left, bottom, width, height = box.at
    _, (x, y, wide, high) = placed(box, photo.size, photo.opaque, Crop(card.focus, card.zoom), 0)
    focus = (left + width / 2 - x) / wide, (y + high - bottom - height / 2) / high
    window = left / WIDTH, 1 - (bottom + height) / HEIGHT, width / WIDTH, height / HEIGHT
    return Framing(
        tuple(round(100 * share, 2) for share in window),
        round(100 * box.radius / WIDTH, 2),
        photo.size[0] / photo.size[1],
        (round(100 * focus[0], 1), round(100 * focus[1], 1)),
        round(max(limits.LEAST_ZOOM, min(wide / width, high / height)), 2),
        str(hash(showing.stamp(card.picture))),
    )
