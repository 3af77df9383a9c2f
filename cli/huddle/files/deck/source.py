"""A deck together with where it came from, which is where its pictures, fonts and templates are."""

import os
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from types import MappingProxyType
from typing import NamedTuple

from huddle.deck.cards import Deck, News
from huddle.deck.news import story_values
from huddle.errors import Fault, HuddleError, Place
from huddle.files.sandbox import render
from huddle.files.shipped import TEMPLATES
from huddle.words import shortened


class DeckSource(NamedTuple):
    deck: Deck
    folder: Path | None = None  # none for a ledger's copy
    places: Mapping[str, Place] = MappingProxyType({})  # by card id, team code, "layout" and "fonts"
    notes: tuple[Fault, ...] = ()  # warnings from reading it

    def asset(self, relative: str) -> Path:
        """A picture or font of the deck's, which may not exist."""
        if self.folder is None:
            raise HuddleError(f"This copy of the deck lacks the file {relative}; name the deck with --deck.")
        return inside(self.folder, relative)

    def template(self, name: str) -> Path:
        """The deck's own templates/NAME if it has one, else ours, which may not exist."""
        check_relative(name)
        if self.folder is not None and os.path.lexists(self.folder / "templates" / name):
            return inside(self.folder, f"templates/{name}")
        return TEMPLATES / name


def check_relative(relative: str) -> None:
    """Refuse what would leave a folder on any system, whichever this one is."""
    path = PureWindowsPath(relative)
    if path.anchor or ".." in path.parts or ":" in relative or "\0" in relative:
        raise _outside(relative)


def inside(folder: Path, relative: str) -> Path:
    """The file that `relative` names, which neither its spelling nor a link may take out of `folder`."""
    check_relative(relative)
    path = folder.joinpath(*PureWindowsPath(relative).parts)
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise _outside(relative)
    return path


def _outside(relative: str) -> HuddleError:
    return HuddleError(
        f"'{shortened(relative, 80)}' is outside the deck's folder; copy the file into that folder."
    )


def news_text(card: News, deck: Deck) -> str:
    """The story of `card`, with its team's name filled in."""
    return render(card.text, story_values(card, deck.teams), Place("the deck"), card.id).strip()
