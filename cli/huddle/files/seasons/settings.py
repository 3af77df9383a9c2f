"""A season's settings as a file or the user gives them, and how they meet a ledger's."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import msgspec

from huddle.errors import Fault, Place
from huddle.files.seasons.format import DeckCopy, SeasonFormat
from huddle.league.entries import Change, Setup
from huddle.league.houserules import as_typed
from huddle.league.stage import Length

Asked = tuple[str | None, int | None, int | None]  # a season's name, its weeks, or the wins to reach
FolderName = Callable[[Path | None], str]  # a deck's folder as the journal keeps it

UNASKED: Asked = (None, None, None)


class Settings(NamedTuple):
    """None, or nothing, for what is not mentioned."""

    managers: tuple[str, ...] = ()
    league: str | None = None
    length: Asked = UNASKED
    rules: Mapping[str, Any] = MappingProxyType({})
    deck: DeckCopy | None = None
    places: Mapping[str, Place] = MappingProxyType({})  # by field or rule

    def under(self, other: "Settings") -> "Settings":
        """These, but for what `other` mentions."""
        return self._replace(
            league=self.league if other.league is None else other.league,
            length=self.length if other.length == UNASKED else other.length,
            rules={**self.rules, **other.rules},
            deck=other.deck or self.deck,
        )


def first_line(
    settings: Settings, length: Length, form: SeasonFormat[Any], folder_name: FolderName, time: str
) -> Setup:
    data, folder = settings.deck or form.named_deck(None)
    return Setup(
        game=form.game.name,
        league=settings.league or "",
        managers=settings.managers,
        length=length,
        rules={**form.game.default_rules, **settings.rules},
        time=time,
        deck_folder=folder_name(folder),
        deck=data,
    )


def change_to(settings: Settings, length: Length, setup: Setup, folder_name: FolderName) -> Change:
    """What `settings` would change. An empty Change, where that is nothing."""
    data, folder = settings.deck or (setup.deck, None)
    same_deck = _plain(data) == _plain(setup.deck)
    return Change(
        league=None if settings.league in (None, setup.league) else settings.league,
        length=None if length == setup.length else length,
        rules={
            name: value
            for name, value in settings.rules.items()
            if _plain(value) != _plain(setup.rules.get(name))
        },
        deck=None if same_deck else data,
        deck_folder="" if same_deck else folder_name(folder),
    )


def _plain(value: object) -> bytes:
    """The same for a value and for its copy from a journal, where tuples have become lists."""
    return msgspec.json.encode(value, order="sorted")


def differences(change: Change, setup: Setup, place_of: Callable[[str], Place]) -> Iterator[Fault]:
    """Where a change contradicts the ledger. To name a league that had no name does not."""
    if change.league is not None and setup.league:
        yield Fault(place_of("league"), f"The league is {change.league} here; the ledger has {setup.league}.")
    if change.length:
        yield Fault(place_of("length"), f"The season is {change.length} here; the ledger has {setup.length}.")
    for name, value in change.rules.items():
        was = as_typed(setup.rules.get(name))
        yield Fault(place_of(name), f"The rule {name} is {as_typed(value)} here; the ledger has {was}.")
    if change.deck is not None:
        yield Fault(place_of("deck"), "The deck here is not the one that the ledger has.")
