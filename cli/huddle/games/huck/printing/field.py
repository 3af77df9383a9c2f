"""The field, drawn whole or in part. It runs down the page, with Orange's end zone at the top."""

from typing import NamedTuple

from huddle.games.huck.printing.look import DUSK, GRASS, MOWN, TEAMS, TeamColors, circle, stand_in
from huddle.games.huck.rules.gear import PlayingField
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pen
from huddle.render.paper.style import RULE, SOFT, WHITE, Type, paler

BORDER = 26
_NOTE = 305  # the width of the whole note on a stand-in


class FieldOnPage(NamedTuple):
    """A field laid out on a page, which may show only a window on it."""

    field: PlayingField
    x: float  # of the top left space
    y: float
    space: float
    window: Box

    def spaces(self, columns: range, rows: range) -> Box:
        x, y = self.x + columns.start * self.space, self.y + rows.start * self.space
        return Box(x, y, len(columns) * self.space, len(rows) * self.space)

    def band(self, first: int, rows: int = 1) -> Box:
        """Whole rows, from sideline to sideline."""
        return self.spaces(range(self.field.width), range(first, first + rows))

    @property
    def pitch(self) -> Box:
        return self.band(0, self.field.length)

    def shows(self, box: Box) -> bool:
        seen = self.window.inset(0.01)
        return box.x < seen.right and seen.x < box.right and box.y < seen.bottom and seen.y < box.bottom


def draw_board(pen: Pen, board: FieldOnPage) -> None:
    field, low_ink = board.field, pen.style.low_ink
    ink = pen.band(board.pitch.inset(-BORDER))
    for row in range(field.length):
        pen.wash(board.band(row), MOWN if row % 2 else GRASS)
    for team, far in zip(TEAMS, (True, False), strict=True):
        _end_zone(pen, board, team, far)
        _end_line(pen, board, far, ink)
    _grid(pen, board, RULE if low_ink else WHITE)
    for team, far in zip(TEAMS, (True, False), strict=True):
        _lettering(pen, board, team, far)
    chalk = DUSK if low_ink else WHITE
    pen.rect(board.pitch, stroke=chalk, weight=2)
    for goal_line in (field.end_zone, field.length - field.end_zone):
        pen.underline(board.band(goal_line - 1), chalk, 2 if low_ink else 4)
    circle(pen, board.pitch.centred(board.space * 0.5, board.space * 0.5), stroke=chalk, weight=1.5)
    for row in range(field.length):
        line = board.band(row).inset(-BORDER, 0)
        for label, _ in (line.cut_left(BORDER), line.cut_right(BORDER)):
            if board.shows(label):
                pen.text(label, str(row + 1), Type("label", 11, ink), "center")


def _grid(pen: Pen, board: FieldOnPage, color: str) -> None:
    for row in range(board.field.length - 1):
        pen.underline(board.band(row), color, 0.8)
    for column in board.pitch.columns(board.field.width)[1:]:
        pen.divider(column, color, 0.8)


def _end_zone(pen: Pen, board: FieldOnPage, team: TeamColors, far: bool) -> None:
    """Its front row is the starting line."""
    field, low_ink = board.field, pen.style.low_ink
    depth, first = field.end_zone, 0 if far else field.length - field.end_zone
    zone, start = board.band(first, depth), board.band(depth - 1 if far else first)
    pen.wash(zone, paler(team.color, 0.72))
    pen.wash(start, paler(team.color, 0.45))
    ink = SOFT if low_ink else DUSK
    for space in filter(board.shows, start.columns(field.width)):
        circle(pen, ring := space.inset(board.space * 0.17), stroke=ink, weight=0.7)
        with pen.turned(ring, 180 * far):
            pen.text(ring, "START", Type("label", board.space * 0.14, ink), "center")


def _lettering(pen: Pen, board: FieldOnPage, team: TeamColors, far: bool) -> None:
    """The game's name, behind the starting line. It faces whoever sits at that end."""
    rows, name = board.field.end_zone - 1, pen.style.brand.upper()
    words = board.band(0 if far else board.field.length - rows, rows).inset(board.space * 0.3, 0)
    if rows and words.width > _NOTE / 2 and board.shows(words):
        color = paler(team.color, 0.3) if pen.style.low_ink else team.ink
        size = min(board.space * 0.95, words.width / pen.style.fonts["display"].width(name) - 0.1)
        with pen.turned(words, 180 * far):
            pen.text(words, name, Type("display", size, color), "center")


def _end_line(pen: Pen, board: FieldOnPage, far: bool, ink: str) -> None:
    """The border behind an end zone, which stays on the board once the pages are trimmed."""
    outer = board.pitch.inset(0, -BORDER)
    edge, _ = outer.cut_top(BORDER) if far else outer.cut_bottom(BORDER)
    wide = edge.width > _NOTE
    line = edge.centred(_NOTE if wide else 75, 12)
    if board.field.stand_in and board.shows(line):
        with pen.turned(line, 180 * far):
            stand_in(pen, line, f"This field's size is our own: {board.field}." if wide else "Size", ink)
