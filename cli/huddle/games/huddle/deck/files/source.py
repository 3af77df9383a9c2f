"""A deck with the folder of its pictures, fonts and templates; and a deck as plain data or YAML."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from huddle.errors import Fault, HuddleError, Place, Remedy
from huddle.files.paths import TEMPLATES, check_relative, inside, own_template
from huddle.files.sandbox import render
from huddle.files.yamltree import flow
from huddle.games.huddle.deck.cards import Deck, DeckItem, NewsCard
from huddle.games.huddle.deck.words import say

if TYPE_CHECKING:
    from huddle.games.huddle.deck.files.entries import ReadItem

_FIRST = ("id", "code", "name", "title")


class DeckSource(NamedTuple):
    deck: Deck
    folder: Path | None = None  # none for a ledger's copy
    places: Mapping[str, Place] = MappingProxyType({})  # by card id, team code, "layout", "fonts" and "words"
    notes: tuple[Fault, ...] = ()  # warnings from reading it
    doubts: tuple[Fault, ...] = ()  # those of them that could spoil a card, such as a guessed encoding
    entries: Mapping[str, "ReadItem"] = MappingProxyType(
        {}
    )  # by key, for the cards and teams that are written

    def asset(self, relative: str) -> Path:
        """A picture or font of the deck's, which may not exist."""
        if self.folder is None:
            remedy = Remedy("Name the deck itself", (("deck", "PATH"),))
            raise HuddleError(f"This copy of the deck lacks the file {relative}.", remedy)
        return inside(self.folder, relative)

    def template(self, name: str) -> Path:
        """The deck's own templates/NAME if it has one, else ours, which may not exist."""
        check_relative(name)
        return own_template(self.folder, name) or TEMPLATES / name


def news_text(card: NewsCard, deck: Deck, place: Place | None = None) -> str:
    """The story of `card`, with its team or slot filled in. A fault is reported at `place`."""
    values = {}
    if card.team:
        team = next((team for team in deck.teams if team.code == card.team), None)
        name = team.name if team else card.team
        values = {"team": name, "nickname": (team and team.nickname) or name, "code": card.team}
    elif card.slot:
        name = say(deck.words, key := f"{card.slot}_name")
        values = {"slot": say(deck.words, card.slot), "position": name if key in deck.words else name.lower()}
    return render(card.text, values, place or Place("the deck"), card.id).strip()


def deck_as_data(deck: Deck) -> dict[str, Any]:
    """Data that reads back to an equal deck. Keys with their default value are left out."""
    settings = {
        "name": deck.name,
        "back": deck.back,
        "layout": deck.layout,
        "fonts": dict(deck.fonts),
        "words": dict(deck.words),
    }
    return {key: value for key, value in settings.items() if value} | {
        "teams": [item_data(team) for team in deck.teams],
        "players": [item_data(player) for player in deck.players],
        "news": [item_data(card) for card in deck.news],
    }


def item_data(record: DeckItem) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(record)
    if "focus" in data:
        data["focus"] = [int(share) if share % 1 == 0 else share for share in data["focus"]]
    return {key: data[key] for key in _FIRST if key in data} | data


def deck_as_yaml(deck: Deck, heading: str) -> str:
    """A deck to edit by hand, a card to a line, below the comment `heading`."""
    lines = [f"# {line}" for line in heading.splitlines()]
    for key, value in deck_as_data(deck).items():
        if value and isinstance(value, list):
            lines += ["", f"{key}:", *(f"  - {flow(entry)}" for entry in value)]
        elif key == "words":
            lines += ["words:", *(f"  {name}: {flow(word)}" for name, word in value.items())]
        else:
            lines.append(f"{key}: {flow(value)}")
    return "\n".join(lines) + "\n"
