"""Huck + Monster as a `Board`: a point is one tap."""

from collections.abc import Sequence

from msgspec.structs import replace

from huddle.games.actions import EnterScores
from huddle.games.forms import Answers, Deed, Enter, Field, Form, button, fold, side_field
from huddle.games.huck.night import ScorePoint
from huddle.games.huck.reports import tables
from huddle.games.huck.reports.sentences import standing
from huddle.games.huck.rules.season import HuckSeason, Live
from huddle.league.entries import Entry, Score
from huddle.league.matches import Match
from huddle.league.stage import Stage
from huddle.reports.table import Report, without
from huddle.web.blocks import Figure, Group, Page, Panel, Scoreboard, why
from huddle.web.pages import matches, upcall
from huddle.web.scene import Board, Scene
from huddle.words import capital

_Scene = Scene[HuckSeason]


def _night(scene: _Scene) -> Page:
    season, week, own = scene.season, scene.season.week, scene.viewer.seat
    early = [season.game_of(tally) for tally in season.under_way() if tally.week != week]
    games = sorted([*season.matches_in(week), *early], key=lambda match: own not in match.sides)
    others_go_on = any(match.is_due for match in games)
    boards = [
        matches.result(season, match) if match.postponed and others_go_on else _scoreboard(scene, match)
        for match in games
    ]
    fresh = not any(match.complete or season.tally_of(match) for match in games)
    panels = [Panel("", [Group(boards, "games"), matches.byes(season, week)], "bare")]
    panels += [*matches.around(season, fresh), *([] if week.is_regular else matches.bracket(season))]
    title = capital(week.name) + (f" of {len(season.schedule)}" if week.is_regular else "")
    return Page(title, panels, under=f"Games are to {season.target}.")


def _scoreboard(scene: _Scene, match: Match) -> Scoreboard:
    season, week = scene.season, match.week
    board, tally = matches.result(season, match), season.tally_of(match)
    if match.complete:
        return board
    sides, played = [], len(tally.scorers) if tally else 0
    for seat, side in zip(match.sides, board.sides, strict=True):
        label, scoring = f"Point for {side.name}", ScorePoint(seat, week=week)
        point = button(f"point:{week}:{seat}:{played}", label, scoring, look="big", owners=[seat])
        total = Figure(str(tally.score[seat] if tally else 0), "", why("score", seat, week))
        note = "to pull" * (tally.pulls_next == seat) if tally else side.note
        sides.append(side._replace(total=total, note=note, form=point))
    pulls = [
        button(f"pull:{week}:{s}", f"{season.names[s]} pull first", ScorePoint(pull=s, week=week), owners=[s])
        for s in match.sides
        if tally is None
    ]
    caption = standing(season, tally) if tally else board.caption
    return Scoreboard(sides, caption, matches.link_to(match), [*pulls, _final_score(season, match)])


def _final_score(season: HuckSeason, match: Match) -> Form:
    fields = [
        Field(str(seat), season.names[seat], "number", value=str(match.points.get(seat, "")))
        for seat in match.sides
    ]

    def act(answers: Answers) -> Deed:
        return EnterScores({int(seat): points for seat, points in answers.items()}, week=match.week)

    return fold(f"final:{match.week}:{match.sides[0]}", "Just the final score", fields, act)


def _reasons(scene: _Scene, topic: str, seat: int, week: Stage) -> Report:
    """A score, and a team's holds and breaks, open into the points that were kept."""
    if topic not in ("score", "holds", "breaks"):
        return []
    kept = tuple(t for t in scene.season.tallies if seat in t.sides and (topic != "score" or t.week == week))
    points = without(tables.points(replace(scene.season, tallies=kept)), "Game", *["Week"] * bool(week))
    return [points._replace(title="Point by point")] if points.rows else []


def _correction(season: HuckSeason, entry: Entry) -> Form | None:
    if isinstance(entry, Score) and (match := season.match_of(entry.week, entry.manager)):
        return _final_score(season, match)
    if not isinstance(entry, Live):
        return None

    def act(answers: Answers) -> Deed:
        team = int(answers["seat"])
        return Enter(replace(entry, manager=team, opponent=next(s for s in entry.seats if s != team)))

    return fold("team", "", [side_field(season, "Which team", sorted(entry.seats), entry.manager)], act)


class _Board:
    tool_name, has_rosters = "Up Call", False
    night = staticmethod(_night)
    scoreboard = staticmethod(_scoreboard)
    tool = staticmethod(upcall.panels)
    reasons = staticmethod(_reasons)
    correction = staticmethod(_correction)

    def side(self, scene: _Scene, seat: int) -> list[Panel]:
        return []

    def rosters(self, scene: _Scene) -> list[Panel]:
        return []

    def late_entries(self, season: HuckSeason, week: Stage) -> Sequence[Form]:
        return []


BOARD: Board[HuckSeason] = _Board()
