"""The league's pages. A function here decides what a page holds, and macros in templates/ draw that."""

import importlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple

from flask import request

from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.forms import Answers, Form, FormResult
from huddle.games.night import Notes, Step
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Match
from huddle.league.stage import Stage
from huddle.league.standings import Record, records
from huddle.reports.sentences import joined
from huddle.reports.table import Report, Table
from huddle.web.site import folder, viewer
from huddle.words import capital


class Gone(HuddleError):
    def __init__(self) -> None:
        super().__init__("The league has no such thing now. It may have been undone.")


class Part(NamedTuple):
    macro: str  # `league.phones` is the macro `phones` in templates/league.html
    values: dict[str, Any]


class Page(NamedTuple):
    title: str
    parts: Sequence[Part]
    under: str = ""  # beside the title
    step: Step | None = None


def part(macro: str, **values: Any) -> Part:
    return Part(macro, values)


def panel(title: str, blocks: Sequence[str | Table | Form], look: str = "wide") -> Part:
    """A panel of plain paragraphs, tables and forms."""
    return part("parts.plain", title=title, all=blocks, look=look)


def forms_in(value: object) -> Iterator[Form]:
    """The forms that a page holds, which are those whose answers it takes."""
    if isinstance(value, Form):
        yield value
    elif isinstance(value, dict | list | Page | Part | Step):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from forms_in(inner)


def task(form_id: str, label: str, work: Callable[[], object], said: str = "", **more: Any) -> Form:
    """A button that does something outside the ledger. With nothing `said`, Tonight is shown after it."""

    def act(_: Answers) -> FormResult:
        work()
        return FormResult([said], leads_to="" if said else "night")

    return Form(form_id, label, act, **more)


class Screens(Generic[S]):
    """The open league as one request sees it. Each game has a subclass, in the module of its name."""

    tool_name: str  # of the game's own page, which records nothing
    has_rosters = False

    def __init__(self, ledger: Ledger[S]) -> None:
        self.ledger, self.season, self.viewer = ledger, ledger.season, viewer()
        self.seen = ledger.last_id
        self.seats = {name: seat for seat, name in self.season.names.items()}

    @staticmethod
    def of(ledger: Ledger[Any]) -> "Screens[Any]":
        screens: Screens[Any] = importlib.import_module(f"{__name__}.{ledger.game.name}").GameScreens(ledger)
        return screens

    @cached_property
    def notes(self) -> Notes:
        return folder().live.league.notes.values(self.ledger)

    @cached_property
    def step(self) -> Step:
        return (
            game_named(self.ledger.game.name).night().current_step(self.season, self.notes, self.viewer.seat)
        )

    @property
    def seat(self) -> int:
        """The seat in the address, or else the viewer's."""
        if (seat := request.args.get("seat", self.viewer.seat, int)) not in self.season.names:
            raise Gone
        return int(seat or 0)

    @property
    def week(self) -> Stage:
        """The week in the address, or else the current one."""
        return Stage(request.args.get("week", int(self.season.week), int))

    def may_change(self, week: Stage, seat: int) -> bool:
        """A roll or a point is its owner's to change while the table is at its game, or that is postponed."""
        match = self.season.match_of(week, seat)
        at_it = week == self.step.week or match in self.step.matches or bool(match and match.postponed)
        return self.viewer.commissioner or (self.viewer.seat == seat and at_it)

    def records_before(self, week: Stage) -> Mapping[int, Record]:
        return records(self.season.names, (each for each in self.season.regular_matches if each.week < week))

    def heading(self, match: Match) -> str:
        """A game's pool or round, table and time; and its week, if the table is at another."""
        fixture, week = self.season.fixture_of(match), match.week
        other_week = self.season.rules.name_of(week) if week != self.step.week and week.is_regular else ""
        return capital(
            joined(other_week, "" if fixture.title == capital(week.name) else fixture.title, fixture.where)
        )

    def tonight(self) -> list[Part]:
        """The step that the table is at, with what the viewer must do now first."""
        raise NotImplementedError

    def game(self, match: Match) -> list[Part]:
        raise NotImplementedError

    def change(self) -> Sequence[str | Form]:
        """What changes the roll or point that the address names, if the viewer may."""
        raise NotImplementedError

    def reasons(self, topic: str) -> Report:
        """What is behind a number. Nothing for a topic that is not the game's own."""
        raise NotImplementedError

    def correction(self, entry: Entry) -> Form | None:
        """The form that replaces an entry, filled in with what it says."""
        raise NotImplementedError

    def tool(self) -> list[Part]:
        raise NotImplementedError

    def side(self) -> list[Part]:
        """What the seat in the address holds."""
        return []

    def late_entries(self, week: Stage) -> list[Form]:
        """The forms for what was not entered in its turn."""
        return []

    def overtaken(self) -> Iterator[Form]:
        """Forms that are no longer shown, but still take a tap that has waited for a connection."""
        return iter(())
