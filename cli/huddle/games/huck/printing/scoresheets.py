"""Score sheets that follow a game point by point, for Pickup games and for Scrimmages."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.printing.markers import circle
from huddle.games.huck.rules.houserules import GAMES
from huddle.games.printed_season import PrintedSeason
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.style import HEADING, INK, NAME, RULE, SOFT, WHITE, Type, paler
from huddle.render.pdf.document import Document

_GAMES_DOWN = 4
_NARROW = 5  # the most points that a panel of half the page's width holds
_POINTS_ACROSS = 15
_HOW = (
    "Tick who pulls first. In each point's column, write the scorer's new total. "
    "Circle H for a hold (the receiving team scored) or B for a break."
)


class Fixture(NamedTuple):
    week: str = ""
    teams: tuple[str, str] = ("", "")
    title: str = ""  # in place of a week, for the season's last games
    remark: str = ""


def _fixtures(table: PrintedSeason, names: Sequence[str]) -> list[Fixture]:
    """Each game that has points to write down. Without names, only the season's last games."""
    games = []
    weeks = [(str(week), panel) for week, panel in enumerate(table.weeks(), 1) if any(names)]
    for week, panel in [*weeks, *(("", panel) for panel in table.last_games())]:
        title = "" if week else panel.title
        for seats in (seats for seats in panel.matchups if not panel.is_off(seats)):
            teams = panel.name(seats[0], names), panel.name(seats[1], names)
            games.append(Fixture(week, teams, title, panel.marks.get(seats, "")))
    return games


def render_scoresheets(job: HuckJob) -> Document:
    """The league's kind of game comes first, with its games filled in; then a page of the other."""
    gear, rules, games = job.gear, job.house, _fixtures(job.timetable, job.names)
    pages = Pages("Score sheets", job.style)
    for kind in sorted(GAMES, key=lambda kind: kind != rules.game):
        target, listed = (rules.target(gear), games) if kind == rules.game else (gear.target(kind), ())
        points = range(1, 2 * target)
        across, down = 2 if len(points) <= _NARROW else 1, _GAMES_DOWN // _ladders(points)
        if not any(fixture.week for fixture in listed):  # a blank page, to copy for the weeks
            listed = [*[Fixture()] * (across * down), *listed]
        for first in range(0, len(listed), across * down):
            body = pages.start(GAMES[kind], f"First to {target}{', or until time' if rules.time_cap else ''}")
            how, body = body.cut_top(12, 8)
            pages.text(how, _HOW, Type("text", 8.5, SOFT), "center")
            waiting = iter(listed[first:])
            for place in body.cells(across, down, GAP + 2):
                _panel(pages, place, next(waiting, Fixture()), points)
    return pages.finish()


def _ladders(points: range) -> int:
    """The rows of columns that a game's panel needs for so many points."""
    return math.ceil(len(points) / _POINTS_ACROSS)


def _panel(pages: Pages, box: Box, fixture: Fixture, points: range) -> None:
    tab, body = box.cut_top(24)
    ink = pages.tab(tab, special=bool(fixture.title))
    week, date = tab.inset(7, 4).cut_left(78, 10)
    if fixture.title:
        pages.text(week, fixture.title.upper(), Type("display", 13, ink))
    else:
        _blank(pages, week, "WEEK", fixture.week, ink)
    if fixture.remark:
        remark, date = date.cut_left(52, 4)
        pages.text(remark, fixture.remark.upper(), Type("label", 10, ink))
    _blank(pages, date.cut_right(min(date.width, 170))[0], "DATE", "", ink)
    each = math.ceil(len(points) / _ladders(points))
    for first, ladder in zip(range(0, len(points), each), body.rows(_ladders(points)), strict=True):
        _ladder(pages, ladder, fixture, points[first : first + each], first + each >= len(points))
    pages.rect(box, stroke=pages.style.color, weight=1)


def _blank(pages: Pages, box: Box, label: str, value: str, ink: str) -> None:
    caption, room = box.cut_left(36)
    pages.text(caption, label, Type("display", 12, ink))
    pages.rect(room, WHITE, RULE if pages.style.low_ink else "", radius=2)
    pages.text(room, value, Type("display", 13), "center")


def _ladder(pages: Pages, box: Box, fixture: Fixture, points: range, last: bool) -> None:
    """A column for each point, and a row for each team."""
    names, rest = box.cut_left(max(76, box.width * 0.2))
    pull, rest = rest.cut_left(28)
    final, grid = rest.cut_right(32 if box.width < 300 else 42)
    shares = (18, 42, 42, 24)
    pages.wash(box.rows(shares)[0])
    pages.wash(final.rows(shares)[1].through(final.rows(shares)[2]), paler(pages.style.accent, 0.25))
    head, *teams, foot = names.rows(shares)
    pages.text(head.inset(6, 0), "TEAM", HEADING)
    for name, line in zip(fixture.teams, teams, strict=True):
        pages.text(line.inset(6, 2), name, NAME._replace(size=14))
    pages.text(foot.through(pull.rows(shares)[3]).inset(6, 0), "HOLD OR BREAK", HEADING.colored(SOFT))
    if points[0] == 1:
        head, *teams, _ = pull.rows(shares)
        pages.text(head, "PULL", HEADING, "center")
        for line in teams:
            circle(pages, line.centred(11, 11), stroke=SOFT, weight=0.7)
    pages.text(final.rows(shares)[0], "FINAL" if last else "", HEADING, "center")
    for point, column in zip(points, grid.columns(len(points)), strict=True):
        head, _, _, foot = column.rows(shares)
        pages.divider(column)
        pages.text(head, str(point), HEADING, "center")
        for letter, half in zip("HB", foot.inset(1.5, 0).columns(2), strict=True):
            pages.text(half, letter, Type("label", 8.5, SOFT), "center")
    for row in box.rows(shares):
        pages.underline(row)
    pages.divider(pull.rows(shares)[0].through(pull.rows(shares)[2]))
    for edge in (grid, final):
        pages.divider(edge, INK, 0.9)
