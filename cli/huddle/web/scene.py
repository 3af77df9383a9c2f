"""Who is looking at which season, and the part of a game that fills their screen."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from huddle.games.forms import WATCHER, Answers, Form, Viewer
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Match
from huddle.league.stage import Stage
from huddle.reports.table import Report
from huddle.web.blocks import Page, Panel, Scoreboard


class Scene(NamedTuple, Generic[S]):
    ledger: Ledger[S]
    notes: Mapping[str, Any] = {}  # the value of each `Jot`
    viewer: Viewer = WATCHER

    @property
    def season(self) -> S:
        return self.ledger.season


class Board(Protocol[S]):
    """A game on a screen."""

    tool_name: str  # the title of `tool`: Odds, say
    has_rosters: bool

    def night(self, scene: Scene[S]) -> Page:
        """What there is to do now, in a season that is not over."""

    def scoreboard(self, scene: Scene[S], match: Match) -> Scoreboard:
        """A matchup in full, with the forms for what it lacks."""

    def side(self, scene: Scene[S], seat: int) -> list[Panel]:
        """What a seat holds."""

    def rosters(self, scene: Scene[S]) -> list[Panel]:
        """What everyone holds; nothing, in a game without rosters."""

    def tool(self, season: S, asked: Answers) -> list[Panel]:
        """A page of the game's own that records nothing."""

    def reasons(self, scene: Scene[S], topic: str, seat: int, week: Stage) -> Report:
        """What is behind a number. Empty for a topic that is not the game's own."""

    def correction(self, season: S, entry: Entry) -> Form | None:
        """The form that replaces an entry, filled in with what it says."""

    def late_entries(self, season: S, week: Stage) -> Sequence[Form]:
        """The forms for what was not entered in its turn: in a week, or in the DRAFT."""
