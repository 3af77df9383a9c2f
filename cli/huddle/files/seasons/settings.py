"""A season's settings as a file or the user gives them, and the first line or the change that they make."""

import os
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import msgspec

from huddle.errors import HuddleError, Place
from huddle.files.paths import deck_fields
from huddle.league.entries import Change, Setup
from huddle.league.ledger import Ruleset
from huddle.league.schedule import in_pools
from huddle.league.stage import Length, Stage
from huddle.words import listed, shortened

LengthAsked = tuple[str | None, int | None, int | None]  # a season's name, its weeks, or the wins to reach
DeckCopy = tuple[dict[str, Any], Path | None]  # the game's data as a journal keeps it, and its own path

UNASKED: LengthAsked = (None, None, None)


class Settings(NamedTuple):
    """None, or nothing, for what is not mentioned."""

    managers: tuple[str, ...] = ()
    league: str | None = None
    length: LengthAsked = UNASKED
    rules: Mapping[str, Any] = MappingProxyType({})
    deck: DeckCopy | None = None
    later_decks: tuple[tuple[Stage, DeckCopy], ...] = ()  # each with the week from which it holds
    places: Mapping[str, Place] = MappingProxyType({})  # by field or rule

    def under(self, other: "Settings") -> "Settings":
        """These settings, overridden by any that `other` has."""
        return self._replace(
            league=self.league if other.league is None else other.league,
            length=self.length if other.length == UNASKED else other.length,
            rules={**self.rules, **other.rules},
            deck=other.deck or self.deck,
            later_decks=() if other.deck else self.later_decks,
        )

    def check_managers(self, game: Ruleset[Any]) -> None:
        """Refuse too few or too many. They are named, since one is often split or spelled two ways."""
        try:
            game.length(len(self.managers), *UNASKED)
        except HuddleError as error:
            names = f" The names were read as {shortened(listed(self.managers), 200)}."
            raise HuddleError(f"{error}{names if self.managers else ''}") from None

    def season_length(self, game: Ruleset[Any], sides: int, now: Setup | None = None) -> Length:
        """The length that was asked for. Without one, new pools go round as often as the old ones did."""
        old_pools = now.rules.get("pools", 1) if now else 1
        pools = self.rules.get("pools", old_pools)
        if now and self.length == UNASKED:
            return in_pools(now.length, sides, pools, before=old_pools)
        length, (_, weeks, _) = game.length(sides, *self.length), self.length
        return length if weeks else in_pools(length, sides, pools)

    def first_line(self, game: Ruleset[Any], deck: DeckCopy, ledger: Path, time: str) -> Setup:
        """The setup line of a new league, whose ledger will be at that path."""
        data, source = deck
        return Setup(
            game=game.name,
            league=self.league or "",
            id=os.urandom(6).hex(),
            managers=self.managers,
            length=self.season_length(game, len(self.managers)),
            rules={**game.default_rules, **self.rules},
            time=time,
            deck=data,
            **deck_fields(ledger, source),
        )

    def change_to(self, length: Length, now: Setup) -> Change:
        """What these would change, but for the deck. An empty Change, where that is nothing."""
        return Change(
            league=None if self.league in (None, now.league) else self.league,
            length=None if length == now.length else length,
            rules={
                name: new for name, new in self.rules.items() if _plain(new) != _plain(now.rules.get(name))
            },
        )


def _plain(value: object) -> bytes:
    """The same for a value and for its copy from a journal, where tuples have become lists."""
    return msgspec.json.encode(value, order="sorted")
