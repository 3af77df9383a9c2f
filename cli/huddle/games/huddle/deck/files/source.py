"""A deck together with where it came from, which is where its pictures, fonts and templates are."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from huddle.errors import Fault, HuddleError, Place
from huddle.files.safe import check_relative, inside, own_template
from huddle.files.sandbox import render
from huddle.files.shipped import TEMPLATES
from huddle.games.huddle.deck.cards import POSITION_NAMES, Deck, NewsCard
from huddle.words import option


class DeckSource(NamedTuple):
    deck: Deck
    folder: Path | None = None  # none for a ledger's copy
    places: Mapping[str, Place] = MappingProxyType({})  # by card id, team code, "layout" and "fonts"
    notes: tuple[Fault, ...] = ()  # warnings from reading it

    def asset(self, relative: str) -> Path:
        """A picture or font of the deck's, which may not exist."""
        if self.folder is None:
            raise HuddleError(
                f"This copy of the deck lacks the file {relative}; name the deck with {option('deck')}."
            )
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
        values = {"slot": card.slot, "position": POSITION_NAMES.get(card.slot, "flex").lower()}
    return render(card.text, values, place or Place("the deck"), card.id).strip()
