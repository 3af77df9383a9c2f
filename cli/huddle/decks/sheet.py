"""What the page offers for one card or team, or for the deck's settings; and our drawings to choose from."""

import dataclasses
import functools
from typing import NamedTuple

from huddle.decks import photos
from huddle.decks.editor import SETTINGS, seen_mark
from huddle.decks.opened import Card, CardGone, Item, OpenDeck, kind_of, name_of
from huddle.decks.previews import DeckPreviews, DeckStyle, jpeg
from huddle.decks.teams import cards_of
from huddle.decks.values import effect_choices
from huddle.files.shipped import TEMPLATES
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.artwork import EMBLEMS, SUBJECTS
from huddle.games.huddle.deck.cards import NewsCard, Player, Team
from huddle.games.huddle.deck.effects import effect_line, mood
from huddle.games.huddle.deck.files import load_deck
from huddle.games.huddle.printing.cards import LAYOUT
from huddle.games.huddle.printing.drawings import emblem_drawing, subject_drawing
from huddle.render.cards import card as printed
from huddle.render.cards.sizes import WIDTH

_FIRST_LOOKS = ("pose", "backdrop", "skin", "hair", "hair_color", "build")
_DRAWING_PIXELS = 120


class LookField(NamedTuple):
    key: str
    own: str  # empty where it follows from the card
    now: str
    choices: tuple[str, ...]


class EditForm(NamedTuple):
    key: str
    kind: str  # players, news, teams or deck
    title: str
    item: Item | None = None
    seen: str = ""
    shown: str = SETTINGS  # the key of the card in its picture
    mark: str = ""
    remarks: dict[str, tuple[list[str], list[str]]] = {}  # noqa: RUF012  # faults and warnings by field
    framing: photos.Framing | None = None
    looks: tuple[LookField, ...] = ()
    number: str = ""  # that the player wears
    effect: dict[str, str] = {}  # noqa: RUF012  # its choices, its line and its mood
    layouts: tuple[str, ...] = ()


def sheet(opened: OpenDeck, showing: DeckPreviews, key: str) -> EditForm:
    if key == SETTINGS:
        folders = (TEMPLATES, (opened.source.folder or TEMPLATES) / "templates")
        layouts = {LAYOUT, *(file.stem for folder in folders for file in folder.glob("layouts/*.yaml"))}
        return EditForm(key, "deck", "The deck", mark=showing.style_mark, layouts=tuple(sorted(layouts)))
    item = opened.item(key)
    card = pictured(showing, key)
    made = EditForm(key, kind_of(item), name_of(item), item, seen_mark(item), key, showing.mark(card))
    if isinstance(item, Team):
        return made
    made = made._replace(remarks=showing.remarks(item), framing=photos.framing(showing, item))
    if isinstance(item, NewsCard):
        line = effect_line(item, showing.teams[item.team].name if item.team else "", opened.deck.words)
        return made._replace(effect=effect_choices(item) | {"line": line, "mood": mood(item)})
    now, keys = looks.look_of(item), dict.fromkeys((*_FIRST_LOOKS, *looks.CHOICES))
    offered = {
        **looks.CHOICES,
        "pose": tuple(dict.fromkeys((*looks.POSES[item.position], *looks.CHOICES["pose"]))),
    }
    fields = tuple(LookField(key, getattr(item, key), now[key], offered[key]) for key in keys)
    return made._replace(looks=fields, number=now["number"])


def pictured(showing: DeckPreviews, key: str) -> Card:
    """The card with this key. A team is shown by a player of it, and the deck by its best."""
    deck = showing.deck
    if team := showing.teams.get(key.partition("team:")[2]):
        players = (card for card in cards_of(deck, team) if isinstance(card, Player))
        return next(
            players, Player(id=team.code, name="No players yet", team=team.code, position="QB", stars=3)
        )
    if not key and deck.players:
        return max(deck.players, key=lambda card: (bool(card.picture), card.stars))
    cards: tuple[Card, ...] = (*deck.players, *deck.news)
    for card in cards:
        if card.id == key:
            return card
    raise CardGone


def mark_of(showing: DeckPreviews, key: str) -> str:
    return showing.style_mark if key == SETTINGS else showing.mark(pictured(showing, key))


def picture(showing: DeckPreviews, key: str, pixels: int) -> bytes:
    return (
        jpeg(showing.back().pdf, pixels)
        if key == SETTINGS
        else showing.picture(pictured(showing, key), pixels)
    )


@functools.cache
def _plain_style() -> DeckStyle:
    return DeckStyle(load_deck())


@functools.lru_cache(maxsize=512)
def drawing(kind: str, name: str, color: str = "", accent: str = "") -> bytes:
    """An `emblem` or a News `subject` by itself, as JPEG."""
    if name not in {"emblem": EMBLEMS, "subject": SUBJECTS}.get(kind, ()):
        raise CardGone
    style = _plain_style()
    layout, back = style.blank.layout, next(iter(style.blank.backs.values()))
    model = next(box for box in layout.faces["news"] if box.kind == "art" and box.fields == ["art"])
    box = dataclasses.replace(model, at=(9, 9, 162, 162), when=())
    art = emblem_drawing(name) if kind == "emblem" else subject_drawing(name)
    colors = {"color": color or back.values["color"], "accent": accent or back.values["accent"]}
    card = printed.Card(name, "drawing", {**colors, "tone": colors["color"], "art": art})
    cards = style.blank._replace(layout=layout._replace(faces={"drawing": (box,)}))
    return jpeg(style.proof(card, cards=cards, page=(WIDTH, WIDTH)).pdf, _DRAWING_PIXELS)
