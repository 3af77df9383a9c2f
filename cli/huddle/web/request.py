"""One look at one page: where, by whom, and with what in the address."""

import importlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from huddle.app.folder import LeagueFolder
from huddle.errors import HuddleError
from huddle.games.forms import Viewer
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage
from huddle.web.scene import Board, Scene


class Gone(HuddleError):
    def __init__(self) -> None:
        super().__init__("The league has no such thing now. It may have been undone.")


def board_of(ledger: Ledger[Any]) -> Board[Any]:
    module = {"huddle": "huddle.board", "huck": "huck"}[ledger.game.name]
    board: Board[Any] = importlib.import_module(f"huddle.web.pages.{module}").BOARD
    return board


class PageRequest(NamedTuple):
    folder: LeagueFolder
    scene: Scene[Any]
    args: Mapping[str, str]  # from the address

    @property
    def viewer(self) -> Viewer:
        return self.scene.viewer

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
        text = self.args.get(name, str(usual))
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
