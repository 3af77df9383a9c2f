"""Cut a printed net out of its PDF and fold it. Lengths are in millimetres."""

import math
from collections import defaultdict
from ctypes import c_float, c_uint
from itertools import pairwise

from pypdfium2 import raw

from support.cards import MM

_LINE = [0x87, 0x91, 0xA0, 0xFF]


def lines(page):
    """The cuts and folds of a page, as {(point, point): is it a fold}, each in both directions."""
    found, known = {}, []
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        color = [c_uint() for _ in range(4)]
        raw.FPDFPageObj_GetStrokeColor(path, *color)
        if [part.value for part in color] == _LINE and raw.FPDFPath_CountSegments(path) == 2:
            start, end = (_snapped(_point(path, number), known) for number in (0, 1))
            found[start, end] = found[end, start] = raw.FPDFPageObj_GetDashCount(path) > 0
    return found


def _point(path, number):
    x, y = c_float(), c_float()
    raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, number), x, y)
    return tuple(value / MM for value in path.get_matrix().on_point(x.value, y.value))


def _snapped(point, known):
    if not (near := [other for other in known if math.dist(point, other) < 0.02]):
        known.append(point)
    return near[0] if near else point


def pieces(page):
    """What is left after cutting. Each piece is its panels' outlines, anticlockwise, and its folds."""
    edges = lines(page)
    panels, found = _panels(edges), []
    while panels:
        piece = [panels.pop()]
        for panel in piece:
            hinges = {(end, start) for start, end in sides(panel) if edges[start, end]}
            piece += (joined := [other for other in panels if hinges & set(sides(other))])
            panels = [other for other in panels if other not in joined]
        found.append((piece, {side for panel in piece for side in sides(panel) if edges[side]}))
    return found


def sides(panel):
    return list(pairwise([*panel, panel[0]]))


def area(panel):
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides(panel)) / 2


def _panels(edges):
    around, left, panels = defaultdict(list), set(edges), []
    for start, end in sorted(
        edges, key=lambda ends: math.atan2(*(b - a for a, b in zip(*ends, strict=True)))
    ):
        around[start].append(end)
    while left:
        (start, end), outline = min(left), []
        while (start, end) in left:
            left.remove((start, end))
            outline.append(start)
            start, end = end, around[end][(around[end].index(start) + 1) % len(around[end])]
        panels += [outline] * (area(outline) > 0)
    return panels


def folded(panels, folds):
    """Each panel's corners in space, with every fold at a right angle and turned the same way."""
    first = max(panels, key=area)
    placed = [(first, lambda point: (*point, 0), (0, 0, 1))]
    for panel, place, normal in placed:
        for start, end in folds.intersection(sides(panel)):
            (other,) = (each for each in panels if (end, start) in sides(each))
            if all(other is not done for done, *_ in placed):
                placed.append((other, *_hinged(place, normal, start, end)))
    assert len(placed) == len(panels)
    return [[place(point) for point in panel] for panel, place, _ in placed]


def _hinged(place, normal, start, end):
    dx, dy = ((b - a) / math.dist(start, end) for a, b in zip(start, end, strict=True))

    def turned(point):
        x, y = point[0] - start[0], point[1] - start[1]
        along, out = x * dx + y * dy, x * dy - y * dx
        foot = place((start[0] + along * dx, start[1] + along * dy))
        return tuple(at - out * up for at, up in zip(foot, normal, strict=True))

    outwards = place((start[0] + dy, start[1] - dx))
    return turned, tuple(b - a for a, b in zip(place(start), outwards, strict=True))
