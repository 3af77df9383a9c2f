"""Huck + Monster's screens: a point is one tap, and the Up Call has a referee."""

from collections.abc import Iterator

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
from huddle.web.pages import Part, Screens, part, tournament

_COUNTS = {
    "throw": "Handler’s throw",
    "mark": "Mark",
    "intercept": "Intercept",
    "intercept2": "Second Intercept",
    "intercept3": "Third Intercept",
    "catch": "Receiver’s catch",
    "challenge": "Challenge",
}
_EITHER = [Option("0", "No"), Option("1", "Yes")]
_DEFENDERS = [
    Field("marks", "Mark", "one", _EITHER, "0"),
    Field("intercepts", "Intercepts", "one", plain_options(range(4)), "0"),
    Field("challenges", "Challenge", "one", _EITHER, "0"),
]


def _for_team(entry: LiveEntry, team: int) -> Enter:
    return Enter(replace(entry, manager=team, opponent=next(seat for seat in entry.seats if seat != team)))


class GameScreens(Screens[HuckSeason]):
    tool_name = "Up Call"

    def tonight(self) -> list[Part]:
        """A phone has its own game first: the one that is under way, if it has two."""
        own, games = self.viewer.seat, self.step.matches
        mine = [game for game in games if own in game.sides]
        mine.sort(key=lambda game: not (game.is_due and self.season.tally_of(game)))
        others = [self._board(game) for game in games if game not in mine[:1]]
        first = part("huck.games", boards=[self._board(game) for game in mine[:1]])
        rest = [
            tournament.next_games(self, may_begin=True),
            part("huck.games", boards=others, week=self.step.week),
        ]
        return [first, *(rest if own else rest[::-1])]

    def game(self, match: Match) -> list[Part]:
        return [part("huck.games", boards=[self._board(match, out_of_turn=True)])]

    def _board(self, game: Match, out_of_turn: bool = False) -> dict[str, object]:
        """What huck.html's `board` draws of a game."""
        season, tally = self.season, self.season.tally_of(game)
        is_open = not game.complete and (out_of_turn or self.step.form("point", game.sides[0], game.week))
        points = [entry for entry in season.entries_in(game.week) if isinstance(entry, Point)]
        own = [seat for seat in game.sides if self.may_change(game.week, seat)]
        caption = reports.standing(season, tally) if tally and not game.complete else ""
        if tally and tally.overruled:
            caption = "The points kept live do not fit this score. The commissioner can correct it."
        return {
            "game": game,
            "score": {seat: tally.score[seat] if tally else 0 for seat in game.sides if is_open},
            "notes": {seat: "to pull" if seat == tally.pulls_next else "" for seat in game.sides}
            if tally
            else {},
            "caption": caption,
            "offered": night.game_forms(season, [game]) if is_open else [],
            "points": {seat: [p for p in points if p.manager == seat and seat in own] for seat in game.sides},
        }

    def overtaken(self) -> Iterator[Form]:
        """A point that was tapped before its game ended still counts."""
        for game in (game for game in self.season.matches if game.complete):
            yield from (night.point_form(self.season, game, seat) for seat in game.sides)

    def change(self) -> list[str | Form]:
        names, number = self.season.names, request.args.get("id", 0, int)
        point = next((entry for entry in self.season.entries if entry.id == number), None)
        if not (isinstance(point, Point) and self.may_change(point.week, point.manager)):
            return []
        label, given = f"It was a point for {names[point.opponent]}", _for_team(point, point.opponent)
        return [
            f"This point went to {names[point.manager]}.",
            button(f"give:{number}", label, given, correcting=number, owners=[point.manager]),
            button(f"void:{number}", "It was no point", StrikeOut([number]), owners=[point.manager]),
        ]

    def correction(self, entry: Entry) -> Form | None:
        if isinstance(entry, Score) and (game := self.season.match_of(entry.week, entry.manager)):
            return night.final_score(self.season, game)
        if not isinstance(entry, LiveEntry):
            return None
        team = side_field(self.season, "Which team", sorted(entry.seats))
        return folded("", "", lambda a: _for_team(entry, int(a["seat"])), team).filled(seat=entry.manager)

    def reasons(self, topic: str) -> Report:
        """A score, and a team's holds and breaks, open into the points that were kept."""
        seat, week = self.seat, self.week
        kept = tuple(
            t for t in self.season.tallies if seat in t.sides and (topic != "score" or t.week == week)
        )
        points = without(reports.points(replace(self.season, tallies=kept)), "Game", "Week" if week else "")
        return (
            [points._replace(title="Point by point")]
            if points.rows and topic in ("score", "holds", "breaks")
            else []
        )

    def tool(self) -> list[Part]:
        asked = request.args
        counts = [
            Field(n, label, "number", (), asked.get(n, ""), n != "throw") for n, label in _COUNTS.items()
        ]
        defenders = [field._replace(value=asked.get(field.name, field.value)) for field in _DEFENDERS]
        rolls = [f"{field.name.rstrip('23')}={field.value}" for field in counts if field.value.strip()]
        for field in defenders:
            if field.value in ("1", "2", "3"):
                rolls += [field.name.removesuffix("s")] * int(field.value)
        try:
            call = referee(rolls, self.season)
            report, ruling = [*call.report, *call.warnings], call.data if rolls else {}
        except HuddleError as error:
            report, ruling = [str(error)], {}
        return [
            part(
                "huck.up_call", counts=counts, defenders=defenders, asked=rolls, report=report, ruling=ruling
            )
        ]
