"""A season's settings as a file or the user gives them, and the `Setup` or `Change` made from them."""

import os
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from huddle.errors import HuddleError, Place
from huddle.files.paths import deck_fields
from huddle.league.entries import Change, Setup
from huddle.league.houserules import as_typed
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.schedule import in_pools
from huddle.league.stage import Length, Stage
from huddle.words import listed, shortened

LengthAsked = tuple[str | None, int | None, int | None]  # a season's name, its weeks, or the wins to reach
DeckCopy = tuple[dict[str, Any], Path | None]  # the game's data as a journal keeps it, and its own path

UNASKED: LengthAsked = (None, None, None)


class Settings(NamedTuple):
    """A season's settings. Those that were not given are None or empty."""

    managers: tuple[str, ...] = ()
    league: str | None = None
    length: LengthAsked = UNASKED
    rules: Mapping[str, Any] = MappingProxyType({})
    deck: DeckCopy | None = None
    later_decks: tuple[tuple[Stage, DeckCopy], ...] = ()  # each with the week from which it holds
    places: Mapping[str, Place] = MappingProxyType({})  # by field or rule

    def overridden_by(self, other: "Settings") -> "Settings":
        """Return these settings, overridden by any that `other` has."""
        return self._replace(
            league=self.league if other.league is None else other.league,
            length=self.length if other.length == UNASKED else other.length,
            rules={**self.rules, **other.rules},
            deck=other.deck or self.deck,
            later_decks=() if other.deck else self.later_decks,
        )

    def season_length(self, game: Ruleset[Any], sides: int, current: Setup | None = None) -> Length:
        """Return the length that was asked for, or else the `current` one, adjusted for any new pools."""
        old_pools = current.rules.get("pools", 1) if current else 1
        pools = self.rules.get("pools", old_pools)
        if current and self.length == UNASKED:
            return in_pools(current.length, sides, pools, before=old_pools)
        preset, weeks, first_to = self.length
        length = game.length(sides, preset, weeks, first_to)
        return length if weeks else in_pools(length, sides, pools)

    def new_ledger(self, game: Ruleset[Any], deck: DeckCopy, path: Path, time: str) -> Ledger[Any]:
        """Make the empty ledger of a new league, which will be stored at `path`."""
        try:
            length = self.season_length(game, len(self.managers))
        except HuddleError as error:
            if len(self.managers) in game.sides or not self.managers:
                raise
            names = shortened(listed(self.managers), 200)  # one is often split, or spelled two ways
            raise HuddleError(f"{error} The names were read as {names}.") from None
        data, source = deck
        setup = Setup(
            game=game.name,
            league=self.league or "",
            id=os.urandom(6).hex(),
            managers=self.managers,
            length=length,
            rules={**game.default_rules, **self.rules},
            time=time,
            deck=data,
            **deck_fields(path, source),
        )
        return Ledger(game, setup)

    def change_to(self, length: Length, current: Setup) -> Change:
        """Return the `Change` from `current` to these settings, without the deck. It may be empty."""
        rules = {
            key: new for key, new in self.rules.items() if as_typed(new) != as_typed(current.rules.get(key))
        }
        league = None if self.league == current.league else self.league
        return Change(league=league, length=None if length == current.length else length, rules=rules)
