"""What Huck + Monster's screens look up and offer: a point is one tap, and the Up Call has a referee."""

from collections.abc import Iterator

from flask import request
from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games.actions import StrikeOut
from huddle.games.forms import Enter, Field, Form, Option, button, folded, plain_options, side_field
from huddle.games.huck import night, reports
from huddle.games.huck.rules.season import HuckSeason, LiveEntry, Point
from huddle.games.huck.upcall import referee
from huddle.games.night import Step
from huddle.league.entries import Entry, Score
from huddle.league.matches import Match
from huddle.reports.table import Report, without
from huddle.web.pages import Scoreboard, Screens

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

    def own_game_first(self) -> tuple[Step, Step]:
        """The step split in two: the viewer's game (of several, the one under way), and all the others."""
        own = [game for game in self.step.matches if self.viewer.seat in game.sides]
        own.sort(key=lambda game: not (game.is_due and self.season.tally_of(game)))
        others = [game for game in self.step.matches if game not in own[:1]]
        return self.step._replace(matches=own[:1]), self.step._replace(matches=others)

    def step_for(self, game: Match) -> Step:
        """A step for one game. Teams may play theirs at any time."""
        return self.step._replace(matches=[game], forms=night.game_forms(self.season, [game]))

    def scoreboard(self, step: Step, game: Match) -> Scoreboard:
        board, tally = self.result(game), self.season.tally_of(game)
        if step.form("point", game.sides[0], game.week):
            forms = [form for form in night.game_forms(self.season, [game]) if self.viewer.may(form)]
            board.each = {form.owners[0]: form for form in forms if form.kind == "point"}
            board.more = [form for form in forms if form.kind != "point"]
            board.points = tally.score if tally else dict.fromkeys(game.sides, 0)
        if tally and not game.complete:
            board.caption = reports.standing(self.season, tally)
            board.notes = {tally.pulls_next or 0: "to pull"}
        elif tally and tally.overruled:
            board.caption = "The points kept live do not fit this score."
        return board

    def points(self, game: Match) -> list[list[int]]:
        """For each team, the ids of those points that the viewer may change. Nothing if there are none."""
        points = [entry for entry in reversed(self.entries_of(game)) if isinstance(entry, Point)]
        own = [point for point in points if self.may_change(game.week, point.manager)]
        if not own:
            return []
        return [[point.id for point in own if point.manager == seat] for seat in game.sides]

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
        """Explain a score, holds or breaks by listing the points that were kept live."""
        own = [tally for tally in self.season.tallies if self.seat in tally.sides]
        kept = tuple(tally for tally in own if topic != "score" or tally.week == self.week)
        points = reports.points(replace(self.season, tallies=kept))._replace(title="Point by point")
        if points.rows and topic in ("score", "holds", "breaks"):
            return [without(points, "Game", "Week" if self.week else "")]
        return super().reasons(topic)

    def up_call(self) -> "UpCall":
        return UpCall(self.season)


class UpCall:
    """The Up Call page: its two forms, filled in from the address, and the referee's answer to them."""

    def __init__(self, season: HuckSeason) -> None:
        self.counts = [field._replace(value=request.args.get(field.name, "")) for field in _COUNTS]
        self.defenders = [field._replace(value=request.args.get(field.name, "0")) for field in _DEFENDERS]
        # The words that `ledger upcall` takes: `intercept=7` for a count, and a bare `mark` for a chance.
        rolls = [f"{field.name.rstrip('23')}={field.value}" for field in self.counts if field.value.strip()]
        for field in (field for field in self.defenders if field.value in ("1", "2", "3")):
            rolls += [field.name.removesuffix("s")] * int(field.value)
        self.was_asked, self.verdict = bool(rolls), list[str]()
        try:
            call = referee(rolls, season)
        except HuddleError as error:
            self.report: Report = [str(error)]
            return
        self.report = [*call.report, *call.warnings]
        if disc := call.data["disc"]:
            outcome = "Turnover" if call.data["turnover"] else "Complete"
            self.verdict = [outcome, f"The {disc.capitalize()} has the disc."]
