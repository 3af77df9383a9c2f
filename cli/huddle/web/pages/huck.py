"""What Huck + Monster's screens look up and offer: a point is one tap, and the Up Call has a referee."""

from collections.abc import Iterator
from typing import Any

from flask import request
from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games.actions import StrikeOut
from huddle.games.forms import Enter, Field, Form, Option, button, folded, plain_options, side_field
from huddle.games.huck import night, reports
from huddle.games.huck.rules.season import HuckSeason, LiveEntry, Point
from huddle.games.huck.upcall import referee
from huddle.league.entries import Entry, Score
from huddle.league.matches import Match
from huddle.reports.table import Report, without
from huddle.web.pages import Screens

_EITHER = [Option("0", "No"), Option("1", "Yes")]
_COUNTS = [
    Field("throw", "Handler’s throw", "number"),
    Field("mark", "Mark", "number", optional=True),
    Field("intercept", "Intercept", "number", optional=True),
    Field("intercept2", "Second Intercept", "number", optional=True),
    Field("intercept3", "Third Intercept", "number", optional=True),
    Field("catch", "Receiver’s catch", "number", optional=True),
    Field("challenge", "Challenge", "number", optional=True),
]
_DEFENDERS = [
    Field("marks", "Mark", "one", _EITHER, "0"),
    Field("intercepts", "Intercepts", "one", plain_options(range(4)), "0"),
    Field("challenges", "Challenge", "one", _EITHER, "0"),
]


def _for_team(entry: LiveEntry, team: int) -> Enter:
    return Enter(replace(entry, manager=team, opponent=next(seat for seat in entry.seats if seat != team)))


class GameScreens(Screens[HuckSeason]):
    tool_name = "Up Call"

    def own_game(self) -> Match | None:
        """The viewer's game on the screen: the one that is under way, if they have two."""
        own = [game for game in self.step.matches if self.viewer.seat in game.sides]
        return max(own, key=lambda game: bool(game.is_due and self.season.tally_of(game)), default=None)

    def board(self, game: Match, out_of_turn: bool) -> tuple[list[Form], dict[int, int], str]:
        """A game's forms, its score while it is being played, and how it stands."""
        tally, forms = self.season.tally_of(game), []
        if out_of_turn or self.step.form("point", game.sides[0], game.week):
            forms = night.game_forms(self.season, [game])
        score = {seat: tally.score[seat] if tally else 0 for seat in game.sides if forms}
        if tally and tally.overruled:
            return forms, score, "The points kept live do not fit this score."
        return forms, score, reports.standing(self.season, tally) if tally and not game.complete else ""

    def points(self, game: Match, seat: int) -> list[Point]:
        """A team's points in a game, if the viewer may change them."""
        entries = self.entries_of(game) if self.may_change(game.week, seat) else ()
        return [entry for entry in entries if isinstance(entry, Point) and entry.manager == seat]

    def overtaken(self) -> Iterator[Form]:
        """A point that was tapped before its game ended still counts."""
        for game in (game for game in self.season.matches if game.complete):
            yield from (night.point_form(self.season, game, seat) for seat in game.sides)

    def change(self) -> list[str | Form]:
        """What changes the point that the address names, if the viewer may."""
        names, number = self.season.names, request.args.get("id", 0, int)
        point = next((entry for entry in self.season.entries if entry.id == number), None)
        if not (isinstance(point, Point) and self.may_change(point.week, point.manager)):
            return []
        label, given = f"It was a point for {names[point.opponent]}", _for_team(point, point.opponent)
        give = button(f"give:{number}", label, given, correcting=number, owners=[point.manager])
        strike = button(f"void:{number}", "It was no point", StrikeOut([number]), owners=[point.manager])
        return [f"This point went to {names[point.manager]}.", give, strike]

    def correction(self, entry: Entry) -> Form | None:
        if isinstance(entry, Score) and (game := self.season.match_of(entry.week, entry.manager)):
            return night.final_score(self.season, game)
        if not isinstance(entry, LiveEntry):
            return None
        team = side_field(self.season, "Which team", sorted(entry.seats))
        return folded("", "", lambda a: _for_team(entry, int(a["seat"])), team).filled(seat=entry.manager)

    def reasons(self, topic: str) -> Report:
        """A score, and a team's holds and breaks, open into the points that were kept."""
        own = [tally for tally in self.season.tallies if self.seat in tally.sides]
        kept = tuple(tally for tally in own if topic != "score" or tally.week == self.week)
        points = reports.points(replace(self.season, tallies=kept))._replace(title="Point by point")
        if points.rows and topic in ("score", "holds", "breaks"):
            return [without(points, "Game", "Week" if self.week else "")]
        return super().reasons(topic)

    def up_call(self) -> tuple[list[Field], list[Field], Report, dict[str, Any] | None]:
        """The referee's two forms as they were sent, its report, and its ruling if it was asked for one."""
        counts = [field._replace(value=request.args.get(field.name, "")) for field in _COUNTS]
        defenders = [field._replace(value=request.args.get(field.name, "0")) for field in _DEFENDERS]
        rolls = [f"{field.name.rstrip('23')}={field.value}" for field in counts if field.value.strip()]
        for field in (field for field in defenders if field.value in ("1", "2", "3")):
            rolls += [field.name.removesuffix("s")] * int(field.value)
        try:
            call = referee(rolls, self.season)
        except HuddleError as error:
            return counts, defenders, [str(error)], {}
        return counts, defenders, [*call.report, *call.warnings], call.data if rolls else None
