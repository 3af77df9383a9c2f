"""Flat shapes that fold into boxes. An edge that two panels share is a fold, and any other is a cut."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from huddle.render.paper.box import Box
from huddle.render.paper.pages import Art, Pages
from huddle.render.paper.style import RULE, SOFT, WASH, WHITE, Style, Type
from huddle.render.pdf.document import MM, Document
from huddle.render.pdf.graphics import XY

TOP, RIGHT, BOTTOM, LEFT = SIDES = range(4)
TAB = 12 * MM

_LINE = "#8791A0"  # shows on white and on the darkest panel
_BLEED = 1.2 * MM
_HEAD = 30
_ARC = 12  # straight pieces in a curve


class NetPanel(NamedTuple):
    outline: Sequence[XY]
    color: str = ""  # a tab to glue has none
    art: Art | None = None
    turn: int = 0  # of its art, in degrees anticlockwise

    @property
    def box(self) -> Box:
        return _around(self.outline)


Net = Sequence[NetPanel]


def corners(box: Box) -> list[XY]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def wall(on: Box, side: int, height: float, notch: XY = (0, 0)) -> list[XY]:
    """A rectangle on one side of a box. `notch` is the width and depth of a thumb cut in its far edge."""
    length, (wide, deep) = _length(on, side), notch
    cut = [(length / 2 - wide / 2 * cos, height - deep * sin) for cos, sin in _arc(math.pi)] if wide else []
    return _hinged(on, side, [(0, height), *cut, (length, height)])


def flap(on: Box, side: int, depth: float = TAB) -> list[XY]:
    """A flap that narrows, to clear its neighbours."""
    length = _length(on, side)
    taper = min(depth / 3, length / 5)
    return _hinged(on, side, [(taper, depth), (length - taper, depth)])


def tongue(on: Box, side: int, depth: float) -> list[XY]:
    """A flap with round corners, to tuck in."""
    length, radius = _length(on, side), depth * 0.7
    corner = [(0.5 + radius * (1 - cos), depth - radius * (1 - sin)) for cos, sin in _arc(math.pi / 2)]
    return _hinged(on, side, [*corner, *((length - along, out) for along, out in reversed(corner))])


def open_box(
    floor: NetPanel, height: float, color: str, arts: Sequence[Art | None], notch: XY = (0, 0)
) -> Net:
    """Four walls round a floor, with `arts` clockwise from the top. The bottom wall has the notch."""
    walls = [
        NetPanel(wall(floor.box, side, height, notch if side == BOTTOM else (0, 0)), color, art, -90 * side)
        for side, art in zip(SIDES, arts, strict=True)
    ]
    tabs = [flap(walls[side].box, end, min(TAB, height)) for side in (LEFT, RIGHT) for end in (TOP, BOTTOM)]
    return [floor, *walls, *map(NetPanel, tabs)]


class NetSheets:
    """Pages of nets at their true size, under a line of instructions."""

    def __init__(self, title: str, style: Style) -> None:
        self.pages = Pages(title, style, true_size=True)
        self.room = self.pages.area.cut_top(_HEAD, 2)[1]

    def fits(self, net: Net) -> bool:
        return any(self._places(_bounds(net), turn) for turn in (0, 90))

    def render(self, nets: Sequence[Net], steps: str, footnote: str = "") -> Document:
        """As many to a page as fit, upright or on their sides."""
        pages, bounds = self.pages, [_bounds(net) for net in nets]
        largest = Box(0, 0, max(box.width for box in bounds), max(box.height for box in bounds))
        turn = max((0, 90), key=lambda turn: min(len(nets), len(self._places(largest, turn))))
        places = self._places(largest, turn, len(nets))
        for number, (net, box) in enumerate(zip(nets, bounds, strict=True)):
            if number % len(places) == 0:
                title, words = pages.start_bare(footnote).cut_top(_HEAD - 4)[0].cut_left(78, 8)
                pages.heading(title, pages.title, 17)
                pages.text(words, f"Cut the solid lines, and score the dashed ones. {steps}", Type("text", 9))
            place = places[number % len(places)]
            (x, y), (from_x, from_y) = place.middle, box.middle
            with pages.turned(place, turn):
                pages.operators.append(f"1 0 0 1 {x - from_x:.2f} {from_y - y:.2f} cm 1 j")
                _draw(pages, net)
        return pages.finish()

    def _places(self, box: Box, turn: int, wanted: int = 0) -> list[Box]:
        width, height = (side + 2 * _BLEED for side in (box[:1:-1] if turn else box[2:]))
        across, down = int(self.room.width // width), int(self.room.height // height)
        if not across or not down:
            return []
        if wanted:
            across = min(across, wanted)
            down = min(down, math.ceil(wanted / across))
        return self.room.cells(across, down)


def _draw(pages: Pages, net: Net) -> None:
    for panel in net:
        if panel.color not in ("", WHITE) and not pages.style.low_ink:
            pages.polygon(panel.outline, stroke=panel.color, weight=2 * _BLEED)
    for panel in net:
        pages.polygon(panel.outline, WHITE if pages.style.low_ink else panel.color or WASH)
    for panel in net:
        box, turn = panel.box, panel.turn if panel.color else 90 * (panel.box.height > panel.box.width)
        if art := panel.art if panel.color else _glue:
            with pages.turned(box, turn):
                art(pages, box.centred(box.height, box.width) if turn % 180 else box)
    outlines = ([(round(x, 3), round(y, 3)) for x, y in panel.outline] for panel in net)
    edges = Counter((min(ends), max(ends)) for points in outlines for ends in pairwise([*points, points[0]]))
    for (start, end), panels in edges.items():
        pages.line(start, end, _LINE, 0.5, 3 * (panels > 1))


def _glue(pages: Pages, box: Box) -> None:
    if box.width > 24:
        pages.text(box, "GLUE", Type("label", 8, RULE if pages.style.low_ink else SOFT), "center")


def _hinged(on: Box, side: int, profile: Sequence[XY]) -> list[XY]:
    """A shape on one side of a box. Each point of `profile` is so far along that side, and so far out."""
    (x, y), end = corners(on)[side], corners(on)[(side + 1) % 4]
    dx, dy = ((1, 0), (0, 1), (-1, 0), (0, -1))[side]
    return [(x, y), *((x + dx * along + dy * out, y + dy * along - dx * out) for along, out in profile), end]


def _length(box: Box, side: int) -> float:
    return box.height if side % 2 else box.width


def _arc(angle: float) -> list[XY]:
    return [(math.cos(angle * step / _ARC), math.sin(angle * step / _ARC)) for step in range(_ARC + 1)]


def _bounds(net: Net) -> Box:
    return _around([point for panel in net for point in panel.outline])


def _around(points: Sequence[XY]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
