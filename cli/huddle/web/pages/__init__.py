"""Each module here builds pages out of blocks, from a `PageRequest`. A game adds its `GameScreens`."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from huddle.app.folder import LeagueFolder
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.forms import Answers, Form, Viewer
from huddle.games.night import Notes, Step
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.league.stage import Stage
from huddle.reports.table import Report
from huddle.web.blocks import Block, Panel


class Gone(HuddleError):
    def __init__(self) -> None:
        super().__init__("The league has no such thing now. It may have been undone.")


class PageRequest(NamedTuple):
    folder: LeagueFolder
    ledger: Ledger[Any]
    viewer: Viewer
    args: Mapping[str, str]  # from the address

    @property
    def season(self) -> Any:
        return self.ledger.season

    @property
    def screens(self) -> "GameScreens":
        """Each game has a module of its name in pages/."""
        screens: GameScreens = importlib.import_module(f"huddle.web.pages.{self.ledger.game.name}").SCREENS
        return screens

    def notes(self) -> Notes:
        return self.folder.live.league.notes.values(self.ledger)

    def step(self) -> Step:
        """The night's current step, with the forms that this viewer may use."""
        night = game_named(self.ledger.game.name).night()
        return night.current_step(self.season, self.notes(), self.viewer.seat)

    def number(self, name: str, usual: int = 0) -> int:
        text = self.args.get(name, str(usual))
        if not (text.isascii() and text.isdecimal() and len(text) < 10):
            raise Gone
        return int(text)

    @property
    def seat(self) -> int:
        if (seat := self.number("seat", self.viewer.seat or 0)) not in self.season.names:
            raise Gone
        return seat

    @property
    def week(self) -> Stage:
        return Stage(self.number("week", self.season.week))

    def may_change(self, step: Step, week: Stage, seat: int) -> bool:
        """A roll or a point is its owner's to change while the table is at its game, or that is postponed."""
        match = self.season.match_of(week, seat)
        at_it = week == step.week or match in step.matches or (match and match.postponed)
        return self.viewer.commissioner or (self.viewer.seat == seat and bool(at_it))


class GameScreens(NamedTuple):
    """How one game is shown."""

    step: Callable[[PageRequest, Step], list[Panel]]  # on Tonight, with what the viewer must do now first
    game: Callable[[PageRequest, Match], list[Panel]]  # one game in full
    change: Callable[[PageRequest], list[Block]]  # the roll or point that the address names
    reasons: Callable[[PageRequest, str], Report]  # behind a number; nothing for a topic that is not its own
    correction: Callable[[Any, Entry], Form | None]
    tool_name: str
    tool: Callable[[Any, Answers], list[Panel]]  # a page of its own that records nothing
    late_entries: Callable[[Any, Stage], Sequence[Form]] = lambda season, week: ()
    side: Callable[[PageRequest], list[Panel]] = lambda request: []  # what a seat holds
    rosters: Callable[[Any], list[Panel]] | None = None
