"""A manager's badge: the one colour that every output gives them, and a shape for print without colour."""

import math
from typing import NamedTuple

Outline = tuple[tuple[float, float], ...]  # corners in a square from (0, 0), top left, to (1, 1)


class Badge(NamedTuple):
    color: str  # "#RRGGBB", dark enough for bold white text
    outline: Outline

    def corners(self, x: float, y: float, size: float) -> list[tuple[float, float]]:
        """The shape in the square whose top left corner is at `x`, `y`, with y counted downwards."""
        return [(x + across * size, y + down * size) for across, down in self.outline]


def _ring(corners: int, *radii: float, turn: float = 0) -> Outline:
    """Space corners evenly around the centre, clockwise from the top. Radii alternate, as in a star."""
    outline = []
    for number in range(corners):
        angle = math.radians(turn + 360 * number / corners)
        radius = radii[number % len(radii)]
        outline.append((round(0.5 + radius * math.sin(angle), 3), round(0.5 - radius * math.cos(angle), 3)))
    return tuple(outline)


def _cross(turn: float) -> Outline:
    """Four arms, each with an inner corner and two outer ones."""
    inner = _ring(4, 0.24, turn=turn - 45)
    left, right = _ring(4, 0.52, turn=turn - 19), _ring(4, 0.52, turn=turn + 19)
    return tuple(corner for arm in zip(inner, left, right, strict=True) for corner in arm)


# All are dark enough for bold white text. The first twelve are the easiest to tell apart.
_COLORS = (
    *("#D1302F", "#1F66D0", "#16803F", "#CC7A00", "#7B3FC4", "#E0509F", "#0898A8", "#74431F"),
    *("#1C2F7A", "#848F0C", "#861545", "#66727F", "#E8591A", "#0B5550", "#A673DB", "#26262B"),
)
_SHAPES = {
    "circle": _ring(36, 0.46),
    "square": _ring(4, 0.58, turn=45),
    "triangle": ((0.5, 0.04), (1, 0.92), (0, 0.92)),
    "diamond": _ring(4, 0.5),
    "star": _ring(10, 0.52, 0.25),
    "plus": _cross(0),
    "wedge": ((0, 0.08), (1, 0.08), (0.5, 0.96)),
    "cross": _cross(45),
    "house": ((0.5, 0), (0.92, 0.42), (0.92, 0.94), (0.08, 0.94), (0.08, 0.42)),
    "hourglass": ((0.06, 0.06), (0.94, 0.06), (0.62, 0.5), (0.94, 0.94), (0.06, 0.94), (0.38, 0.5)),
    "arrow": ((0.04, 0.06), (0.56, 0.06), (0.98, 0.5), (0.56, 0.94), (0.04, 0.94), (0.42, 0.5)),
    "bolt": ((0.42, 0), (0.82, 0), (0.6, 0.36), (0.92, 0.36), (0.28, 1), (0.4, 0.6), (0.1, 0.6)),
}


def badge(seat: int) -> Badge:
    """The badge of a seat, counted from 1 in the order that the managers were given.

    Twelve seats differ in both colour and shape, and no two of the first 48 share both.
    """
    return Badge(_COLORS[(seat - 1) % len(_COLORS)], list(_SHAPES.values())[(seat - 1) % len(_SHAPES)])
