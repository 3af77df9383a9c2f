"""The field over several pages. Each tile is laid on a flap of the one before, and their marks line up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huddle.games.huck.printing.field import BORDER, FieldOnPage, draw_board
from huddle.games.huck.printing.look import DUSK, LIME
from huddle.games.huck.rules.gear import Gear, PlayingField
from huddle.render.paper.box import Box, even_parts
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import RULE, SOFT, Style, Type
from huddle.render.pdf.document import MM, Document
from huddle.render.pdf.graphics import XY, rectangle

FLAP = 22
_MARKS = 9  # room for the cut marks
_DIAMOND = 8  # from a joining mark's middle to its corners


class FieldTile(NamedTuple):
    columns: range
    rows: range
    beside: int  # the page that goes on its right, or 0
    below: int


def render_field(gear: Gear, style: Style) -> Document:
    space = gear.space_mm * MM
    ways = (Pages("Field", style, landscape=landscape, true_size=True) for landscape in (False, True))
    tilings = ((way, list(_tiles(gear.field, space, way.area))) for way in ways)
    pages, tiles = min(tilings, key=lambda tiling: len(tiling[1]))
    for number, tile in enumerate(tiles, 1):
        marked = "Stand-in field size. " * gear.field.stand_in
        how = "Trim at the marks, lay each tile on its flap, match the diamonds, and tape or glue."
        room = pages.start_bare(f"Tile {number} of {len(tiles)}. {marked}{how}")
        _draw_tile(pages, room, gear.field, space, tile)
    return pages.finish()


def _tiles(field: PlayingField, space: float, room: Box) -> Iterator[FieldTile]:
    across, down = _runs(field.width, space, room.width), _runs(field.length, space, room.height)
    for r, rows in enumerate(down):
        for c, columns in enumerate(across):
            number = r * len(across) + c + 1
            beside, below = (number + 1) * (c + 1 < len(across)), (number + len(across)) * (r + 1 < len(down))
            yield FieldTile(columns, rows, beside, below)


def _runs(spaces: int, space: float, room: float) -> Sequence[range]:
    """The spaces of each tile along one side. No space is ever split."""
    most = int((room - 2 * BORDER - 2 * _MARKS) // space)
    return [range(run[0], run[-1] + 1) for run in even_parts(range(spaces), most)]


def _draw_tile(pages: Pages, room: Box, field: PlayingField, space: float, tile: FieldTile) -> None:
    left, top = BORDER * (tile.columns.start == 0), BORDER * (tile.rows.start == 0)
    width = left + len(tile.columns) * space + BORDER * (not tile.beside)
    height = top + len(tile.rows) * space + BORDER * (not tile.below)
    sheet = room.centred(width + FLAP * bool(tile.beside), height + FLAP * bool(tile.below))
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
        yield from [(left, y), (right, y)] * joins
    for x, joins in ((own.x, tile.columns.start > 0), (own.right, tile.columns.stop < field.width)):
        yield from [(x, top), (x, bottom)] * joins


def _diamond(pages: Pages, x: float, y: float) -> None:
    corners = [(x - _DIAMOND, y), (x, y - _DIAMOND), (x + _DIAMOND, y), (x, y + _DIAMOND)]
    pages.polygon(corners, "" if pages.style.low_ink else LIME, DUSK, 0.8)


def _flap(pages: Pages, box: Box, follower: int, degrees: int) -> None:
    pages.wash(box)
    pages.rect(box, stroke=RULE, weight=0.4)
    words = box.centred(max(box.width, box.height), FLAP)
    with pages.turned(words, degrees):
        pages.text(words, f"LAY TILE {follower} OVER THIS FLAP", Type("label", 9, SOFT), "center")
