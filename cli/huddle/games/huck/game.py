"""Huck + Monster as a `Game`."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.protocol import Game

if TYPE_CHECKING:
    from huddle.files.seasons.reading import SeasonFormat
    from huddle.files.seasons.settings import DeckCopy
    from huddle.games.kit import Job
    from huddle.games.night import Night
    from huddle.reports.view import View


class _Huck:
    rules = HUCK
    usual_deck = ""

    def view(self) -> "View[HuckSeason]":
        from huddle.games.huck.reports import VIEW

        return VIEW

    def deck(self, named: str | None) -> "DeckCopy":
        from huddle.games.huck.data import load_gear

        is_path = named and (named.lower() not in ("default", "none") or Path(named).exists())
        path = Path(named) if named and is_path else None
        return msgspec.to_builtins(load_gear(path).gear), path

    def night(self) -> "Night[HuckSeason]":
        from huddle.games.huck.night import NIGHT

        return NIGHT

    def season_format(self) -> "SeasonFormat[HuckSeason]":
        from huddle.games.huck.seasonfile import season_format

        return season_format(self.deck)

    def keepers(self) -> None:
        return None

    def kit(self) -> "type[Job]":
        from huddle.games.huck.printing.kit import HuckKit

        return HuckKit


GAME: Game[HuckSeason] = _Huck()
