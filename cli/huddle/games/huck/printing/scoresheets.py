"""Score sheets that follow a game point by point, for Pickup games and for Scrimmages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.rules.houserules import GAMES
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.style import HEADING, INK, NAME, RULE, SOFT, WHITE, Type, paler
from huddle.render.pdf.document import Document, even_parts

_GAMES_DOWN = 4
_NARROW = 5  # the most points that a panel of half the page's width holds
_POINTS_ACROSS = 15
_GRID_HEIGHTS = 18, 42, 42, 24  # the heights of the headings, of each team, and of hold or break
_HOW = (
    "Tick who pulls first. In each point's column, write the scorer's new total. "
    "Circle H for a hold (the receiving team scored) or B for a break."
)


class _Game(NamedTuple):
    """The text printed in one game's panel. Empty fields are filled in by hand."""

    week: str = ""
    title: str = ""  # in place of a week, for the season's last games
    teams: Sequence[str] = ("", "")
    remark: str = ""


def render_scoresheets(job: HuckJob) -> Document:
    """Draw sheets for the league's kind of game, filled in, then a blank page for the other kind."""
    rules, pages = job.house, Pages("Score sheets", job.style)
    for kind in sorted(GAMES, key=lambda kind: kind != rules.game):
        target = rules.target(job.gear) if kind == rules.game else job.gear.target(kind)
        games = list(_games(job)) if kind == rules.game else []
        points = range(1, 2 * target)
        grids = even_parts(points, _POINTS_ACROSS)
        across = 2 if len(points) <= _NARROW else 1
        down = _GAMES_DOWN // len(grids)
        blanks = [_Game()] * (across * down)
        if not any(game.week for game in games):  # a blank page, to copy for the weeks
            games = blanks + games
        for first in range(0, len(games), len(blanks)):
            body = pages.start(GAMES[kind], f"First to {target}{', or until time' if rules.time_cap else ''}")
            how, body = body.cut_top(12, 8)
            pages.text(how, _HOW, Type("text", 8.5, SOFT), "center")
            for place, game in zip(body.cells(across, down, GAP + 2), games[first:] + blanks, strict=False):
                _panel(pages, place, game, grids, rules.week_word)
    return pages.finish()


def _games(job: HuckJob) -> Iterator[_Game]:
    """Each game that has points to write down. Without names, only the season's last games."""
    weeks = job.timetable.weeks() if any(job.names) else []
    for number, panel in enumerate([*weeks, *job.timetable.last_games()], 1):
        week, title = (str(number), "") if number <= len(weeks) else ("", panel.title)
        for seats in panel.matchups:
            if not panel.is_off(seats):
                teams = [panel.name(seat, job.names) for seat in seats[:2]]
                yield _Game(week, title, teams, panel.marks.get(seats, ""))


def _panel(pages: Pages, box: Box, game: _Game, grids: Sequence[Sequence[int]], week_word: str) -> None:
    """Draw one game's panel. `grids` has the point numbers of each grid; a long game needs several."""
    tab, body = box.cut_top(24)
    ink = pages.tab(tab, special=bool(game.title))
    week, date = tab.inset(7, 4).cut_left(78, 10)
    if game.title:
        pages.text(week, game.title.upper(), Type("display", 13, ink))
    else:
        _labelled_field(pages, week, week_word.upper(), game.week, ink)
    if game.remark:
        remark, date = date.cut_left(52, 4)
        pages.text(remark, game.remark.upper(), Type("label", 10, ink))
    _labelled_field(pages, date.cut_right(min(date.width, 170))[0], "DATE", "", ink)
    for points, place in zip(grids, body.rows(len(grids)), strict=True):
        _points_grid(pages, place, game.teams, points, last=points == grids[-1])
    pages.rect(box, stroke=pages.style.color, weight=1)


def _labelled_field(pages: Pages, box: Box, label: str, value: str, ink: str) -> None:
    caption, room = box.cut_left(36)
    pages.text(caption, label, Type("display", 12, ink))
    pages.rect(room, WHITE, RULE if pages.style.low_ink else "", radius=2)
    pages.text(room, value, Type("display", 13), "center")


def _points_grid(pages: Pages, box: Box, teams: Sequence[str], points: Sequence[int], last: bool) -> None:
    """Draw a grid with a column for each point and a row for each team."""
    names = max(76, box.width * 0.2)  # these three are widths of columns
    final = 32 if box.width < 300 else 42
    each = (box.width - names - 28 - final) / len(points)
    rows = box.rows(_GRID_HEIGHTS)
    pages.wash(rows[0])
    pages.wash(rows[1].through(rows[2]).cut_right(final)[0], paler(pages.style.accent, 0.25))
    head, *lines, foot = pages.ruled(box, _GRID_HEIGHTS, (names, 28, *[each] * len(points), final))
    pages.text(head[0].inset(6, 0), "TEAM", HEADING)
    for team, (name, pull, *_) in zip(teams, lines, strict=True):
        pages.text(name.inset(6, 2), team, NAME._replace(size=14))
        if points[0] == 1:
            pages.circle(pull.centred(11, 11), stroke=SOFT, weight=0.7)
    pages.text(foot[0].inset(6, 0), "HOLD OR BREAK", HEADING.colored(SOFT))
    pages.text(head[1], "PULL" if points[0] == 1 else "", HEADING, "center")
    pages.text(head[-1], "FINAL" if last else "", HEADING, "center")
    for point, top, bottom in zip(points, head[2:], foot[2:], strict=False):
        pages.text(top, str(point), HEADING, "center")
        for letter, half in zip("HB", bottom.inset(1.5, 0).columns(2), strict=True):
            pages.text(half, letter, Type("label", 8.5, SOFT), "center")
    pages.underline(box)
    pages.rect(head[2].through(foot[-2]), stroke=INK, weight=0.9)
