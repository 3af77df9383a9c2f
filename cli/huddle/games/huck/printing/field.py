"""The field, with Orange's end zone at the top, over several pages.

Each tile is laid on a flap of the one before, and their marks line up.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.printing.markers import (
    DUSK,
    GRASS,
    LIME,
    MOWN,
    TEAMS,
    TeamColors,
    circle,
    stand_in,
)
from huddle.games.huck.rules.gear import PlayingField
from huddle.render.paper.box import Box, even_parts
from huddle.render.paper.pages import Pages, Pen
from huddle.render.paper.style import RULE, SOFT, WHITE, Type, paler
from huddle.render.pdf.document import MM, Document
from huddle.render.pdf.graphics import XY, rectangle

BORDER = 26
_NOTE = 305  # the width of the whole note on a stand-in
FLAP = 22
_MARKS = 9  # room for the cut marks
_DIAMOND = 8  # from a joining mark's middle to its corners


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
    """Draw a team's end zone, whose front row is the starting line."""
    field, low_ink = board.field, pen.style.low_ink
    depth, first = field.end_zone, 0 if far else field.length - field.end_zone
    zone, start = board.band(first, depth), board.band(depth - 1 if far else first)
    pen.wash(zone, paler(team.color, 0.72))
    pen.wash(start, paler(team.color, 0.45))
    ink = SOFT if low_ink else DUSK
    for space in filter(board.shows, start.columns(field.width)):
        circle(pen, ring := space.inset(board.space * 0.17), stroke=ink, weight=0.7)
        with pen.turned(ring, 180 if far else 0):
            pen.text(ring, "START", Type("label", board.space * 0.14, ink), "center")


def _lettering(pen: Pen, board: FieldOnPage, team: TeamColors, far: bool) -> None:
    """The game's name, behind the starting line. It faces whoever sits at that end."""
    rows, name = board.field.end_zone - 1, pen.style.brand.upper()
    words = board.band(0 if far else board.field.length - rows, rows).inset(board.space * 0.3, 0)
    if rows and words.width > _NOTE / 2 and board.shows(words):
        color = paler(team.color, 0.3) if pen.style.low_ink else team.ink
        size = min(board.space * 0.95, words.width / pen.style.fonts["display"].width(name) - 0.1)
        with pen.turned(words, 180 if far else 0):
            pen.text(words, name, Type("display", size, color), "center")


def _end_line(pen: Pen, board: FieldOnPage, far: bool, ink: str) -> None:
    """The border behind an end zone, which stays on the board once the pages are trimmed."""
    outer = board.pitch.inset(0, -BORDER)
    edge, _ = outer.cut_top(BORDER) if far else outer.cut_bottom(BORDER)
    wide = edge.width > _NOTE
    line = edge.centred(_NOTE if wide else 75, 12)
    if board.field.stand_in and board.shows(line):
        with pen.turned(line, 180 if far else 0):
            stand_in(pen, line, f"This field's size is our own: {board.field}." if wide else "Size", ink)


class FieldTile(NamedTuple):
    columns: range
    rows: range
    beside: int  # the page that goes on its right, or 0
    below: int


def render_field(job: HuckJob) -> Document:
    """A field for each game played at once, on as few pages as will do, upright or on their sides."""
    gear, fields = job.gear, job.fields
    space = gear.space_mm * MM
    ways = (Pages("Field", job.style, landscape=landscape, true_size=True) for landscape in (False, True))
    tilings = ((way, list(_tiles(gear.field, space, way.area))) for way in ways)
    pages, tiles = min(tilings, key=lambda tiling: len(tiling[1]))
    how = "Trim at the marks, lay each tile on its flap, match the diamonds, and tape or glue."
    if gear.field.stand_in:
        how = f"Stand-in field size. {how}"
    for field, (number, tile) in product(range(1, fields + 1), enumerate(tiles, 1)):
        which = f"Field {field}, tile" if fields > 1 else "Tile"
        room = pages.start_bare(f"{which} {number} of {len(tiles)}. {how}")
        _draw_tile(pages, room, gear.field, space, tile)
    return pages.finish()


def _tiles(field: PlayingField, space: float, room: Box) -> Iterator[FieldTile]:
    across, down = _runs(field.width, space, room.width), _runs(field.length, space, room.height)
    for r, rows in enumerate(down):
        for c, columns in enumerate(across):
            number = r * len(across) + c + 1
            beside = number + 1 if c + 1 < len(across) else 0
            below = number + len(across) if r + 1 < len(down) else 0
            yield FieldTile(columns, rows, beside, below)


def _runs(spaces: int, space: float, room: float) -> Sequence[range]:
    """The spaces of each tile along one side. No space is ever split."""
    most = int((room - 2 * BORDER - 2 * _MARKS) // space)
    return [range(run[0], run[-1] + 1) for run in even_parts(range(spaces), most)]


def _draw_tile(pages: Pages, room: Box, field: PlayingField, space: float, tile: FieldTile) -> None:
    left, top = (BORDER if spaces.start == 0 else 0 for spaces in (tile.columns, tile.rows))
    width = left + len(tile.columns) * space + (0 if tile.beside else BORDER)
    height = top + len(tile.rows) * space + (0 if tile.below else BORDER)
    sheet = room.centred(width + (FLAP if tile.beside else 0), height + (FLAP if tile.below else 0))
    window = sheet._replace(width=width, height=height)
    x, y = window.x + left - tile.columns.start * space, window.y + top - tile.rows.start * space
    board = FieldOnPage(field, x, y, space, window)

    if tile.below:
        _flap(pages, Box(window.x, window.bottom, width, FLAP), tile.below, 0)
    if tile.beside:
        _flap(pages, Box(window.right, window.y, FLAP, height), tile.beside, 90)
    pages.operators.append(f"q {rectangle(*pages.on_canvas(window), 0)} W n")
    draw_board(pages, board)
    for joint in _joints(board, tile):
        _diamond(pages, *joint)
    pages.operators.append("Q")
    pages.cut_marks(sheet, 1, 1)


def _joints(board: FieldOnPage, tile: FieldTile) -> Iterator[XY]:
    """Where the joining marks go: near both ends of each edge that meets another tile."""
    field, own = board.field, board.spaces(tile.columns, tile.rows)
    left = own.x + (board.space if tile.columns.start else -BORDER / 2)
    right = own.right + (-board.space if tile.beside else BORDER / 2)
    top, bottom = own.y + board.space, own.bottom - board.space
    for y, joins in ((own.y, tile.rows.start > 0), (own.bottom, tile.rows.stop < field.length)):
        if joins:
            yield from [(left, y), (right, y)]
    for x, joins in ((own.x, tile.columns.start > 0), (own.right, tile.columns.stop < field.width)):
        if joins:
            yield from [(x, top), (x, bottom)]


def _diamond(pages: Pages, x: float, y: float) -> None:
    corners = [(x - _DIAMOND, y), (x, y - _DIAMOND), (x + _DIAMOND, y), (x, y + _DIAMOND)]
    pages.polygon(corners, "" if pages.style.low_ink else LIME, DUSK, 0.8)


def _flap(pages: Pages, box: Box, follower: int, degrees: int) -> None:
    pages.wash(box)
    pages.rect(box, stroke=RULE, weight=0.4)
    words = box.centred(max(box.width, box.height), FLAP)
    with pages.turned(words, degrees):
        pages.text(words, f"LAY TILE {follower} OVER THIS FLAP", Type("label", 9, SOFT), "center")
