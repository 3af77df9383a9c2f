"""Huddle as a `Game`."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from huddle.games.huddle.deck.cards import NO_DECK
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.protocol import Game

if TYPE_CHECKING:
    from huddle.files.seasons.reading import SeasonFormat
    from huddle.files.seasons.settings import DeckCopy
    from huddle.games.kit import Job
    from huddle.games.night import Night
    from huddle.games.protocol import Keepers
    from huddle.reports.view import View


class _Huddle:
    rules = HUDDLE
    usual_deck = "It uses our cards; its settings can take your own deck, or none for the boxed game's."

    def view(self) -> "View[HuddleSeason]":
        from huddle.games.huddle.reports.view import VIEW

        return VIEW

    def deck(self, named: str | None) -> "DeckCopy":
        if named and named.lower() == NO_DECK:
            return {}, None
        from huddle.games.huddle.deck.load import load_deck

        own = Path(named) if named and (named != "default" or Path(named).exists()) else None
        return msgspec.to_builtins(load_deck(own).deck), own

    def night(self) -> "Night[HuddleSeason]":
        from huddle.games.huddle.prompt import NIGHT

        return NIGHT

    def season_format(self) -> "SeasonFormat[HuddleSeason]":
        from huddle.games.huddle.seasonfile import season_format

        return season_format(self.deck)

    def keepers(self) -> "Keepers":
        from huddle.games.huddle.next_season import KEEPERS

        return KEEPERS

    def kit(self) -> "type[Job]":
        from huddle.games.huddle.printing.kit import HuddleKit

        return HuddleKit


GAME: Game[HuddleSeason] = _Huddle()
