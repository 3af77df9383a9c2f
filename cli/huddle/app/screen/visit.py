"""One look at one page: where, by whom, and with what in the address."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from huddle.app.screen.venue import Venue
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.screen.scene import Board, Scene
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage


class Gone(HuddleError):
    def __init__(self) -> None:
        super().__init__("The league has no such thing now. It may have been undone.")


def board_of(ledger: Ledger[Any]) -> Board[Any]:
    return game_named(ledger.game.name).board()


class Visit(NamedTuple):
    venue: Venue
    scene: Scene[Any]
    asked: Mapping[str, str]

    @property
    def ledger(self) -> Ledger[Any]:
        return self.scene.ledger

    @property
    def season(self) -> Any:
        return self.scene.season

    @property
    def board(self) -> Board[Any]:
        return board_of(self.ledger)

    def number(self, name: str, usual: int = 0) -> int:
        text = self.asked.get(name, str(usual))
        if not (text.isascii() and text.isdecimal() and len(text) < 10):
            raise Gone
        return int(text)

    @property
    def seat(self) -> int:
        if (seat := self.number("seat", self.scene.viewer.seat or 0)) not in self.season.names:
            raise Gone
        return seat

    @property
    def week(self) -> Stage:
        return Stage(self.number("week", self.season.week))
