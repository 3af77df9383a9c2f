"""Shapes and colours as PDF operators: SVG paths, rectangles, circles and stars."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from huddle import limits

XY = tuple[float, float]
Rgb = tuple[float, float, float]

_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
_OTHER_COMMAND = re.compile("(?![MLHVCSQZ])[A-Z]", re.IGNORECASE)
_CONTROL_INSET = 1 - 0.5523  # from a corner to its quarter circle's control points, in radii
_STAR_INNER_RADIUS = 0.46  # as a share of the outer radius


class PathPen:
    """A pen for fontTools and HarfBuzz that writes PDF's path operators, moved by `origin`."""

    def __init__(self, origin: XY = (0, 0), decimals: int = 2) -> None:
        self.operators: list[str] = []
        self._origin, self._last, self._format = origin, origin, f"%.{decimals}f %.{decimals}f"

    def _add(self, operator: str, *points: XY) -> None:
        for x, y in points:
            self.operators.append(self._format % (x + self._origin[0], y + self._origin[1]))
        self.operators.append(operator)
        self._last = points[-1]

    def moveTo(self, point: XY) -> None:
        self._add("m", point)

    def lineTo(self, point: XY) -> None:
        self._add("l", point)

    def curveTo(self, first: XY, second: XY, end: XY) -> None:
        self._add("c", first, second, end)

    def qCurveTo(self, control: XY, end: XY) -> None:
        """Add a quadratic curve as a cubic one, with control points two thirds of the way to `control`."""
        first, second = (
            (x + 2 / 3 * (control[0] - x), y + 2 / 3 * (control[1] - y)) for x, y in (self._last, end)
        )
        self._add("c", first, second, end)

    def closePath(self) -> None:
        self.operators.append("h")

    def endPath(self) -> None:
        """An open path needs no operator."""


@lru_cache(maxsize=16)  # a drawing often fills a path and then strokes it
def svg_path(data: str) -> str:
    """Convert an SVG path of M, L, H, V, C, S, Q and Z to PDF operators, or raise ValueError saying why."""
    from fontTools.svgLib.path import parse_path

    if not data.lstrip().startswith(("M", "m")):
        raise ValueError("a path starts with M")
    parts = _NUMBER.split(data)  # commands and numbers in turn
    numbers = list(map(float, parts[1::2]))
    if other := _OTHER_COMMAND.search("".join(parts[::2])):  # fontTools would skip a wrong letter
        raise ValueError(f"it has the command {other[0]} there, and paths take M, L, H, V, C, S, Q and Z")
    if max(map(abs, numbers), default=0) > limits.LAYOUT_POINTS:
        raise ValueError(f"each number must be within {limits.LAYOUT_POINTS} of 0")
    parts[1::2] = map(str, numbers)  # fontTools would read 007 as three numbers
    pen = PathPen()
    try:
        parse_path(" ".join(parts), pen)
    except (IndexError, ValueError, TypeError):
        raise ValueError("M and L take 2 numbers, H and V 1, S and Q 4, C 6, and Z none") from None
    return " ".join(pen.operators)


def polygon(points: Sequence[XY]) -> str:
    first, *others = (f"{x:.2f} {y:.2f}" for x, y in points)
    return f"{first} m {' l '.join(others)} l h"


def star(x: float, y: float, radius: float) -> str:
    """An upright star, centred on (x, y). None of our fonts has one."""
    y -= radius * (1 - math.cos(math.pi / 5)) / 2
    spokes = ((radius * (_STAR_INNER_RADIUS if k % 2 else 1), k * math.pi / 5) for k in range(10))
    return polygon([(x + length * math.sin(angle), y + length * math.cos(angle)) for length, angle in spokes])


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    r, right, top = min(radius, width / 2, height / 2), x + width, y + height
    k = r * _CONTROL_INSET
    side, corner = "%.2f %.2f l ", "%.2f %.2f %.2f %.2f %.2f %.2f c "
    return f"%.2f %.2f m {(side + corner) * 4}h" % (
        *(x + r, y),
        *(right - r, y, right - k, y, right, y + k, right, y + r),
        *(right, top - r, right, top - k, right - k, top, right - r, top),
        *(x + r, top, x + k, top, x, top - k, x, top - r),
        *(x, y + r, x, y + k, x + k, y, x + r, y),
    )


def circle(x: float, y: float, radius: float) -> str:
    return rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius)


def painted(path: str, fill: str, stroke: str, width: float) -> str:
    """A path, filled, stroked or both. Colours are PDF operands, or empty for none."""
    if not stroke:
        return f"{fill} rg {path} f"
    pen = f"{stroke} RG {width:.2f} w"
    return f"{fill} rg {pen} {path} B" if fill else f"{pen} {path} S"


def placing(x: float, y: float, turn: float = 0, across: float = 1, down: float = 1) -> str:
    """The operator that scales, then turns by degrees, then moves to (x, y)."""
    return f"{_matrix(turn, across, down)} {x:.2f} {y:.2f} cm"


@lru_cache(maxsize=4096)
def _matrix(turn: float, across: float, down: float) -> str:
    """Format a transform's scale and rotation. `+ 0` turns -0 into 0, as the cache cannot tell them apart."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return f"{cos * across + 0:.4f} {sin * across + 0:.4f} {-sin * down + 0:.4f} {cos * down + 0:.4f}"


def from_hex(text: str) -> Rgb:
    red, green, blue = bytes.fromhex(text[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=1024)
def operands(rgb: Rgb) -> str:
    return f"{rgb[0]:.3f} {rgb[1]:.3f} {rgb[2]:.3f}"


def mix(a: Rgb, b: Rgb, share: float) -> Rgb:
    """Blend two colours: a `share` of 0 gives `a`, and 1 gives `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def contrast(one: Rgb, other: Rgb) -> float:
    """Return the WCAG contrast ratio, from 1 to 21. It uses only lightness, so it holds in greyscale."""
    a, b = _luminance(one) + 0.05, _luminance(other) + 0.05
    return a / b if a > b else b / a


@lru_cache(maxsize=1024)
def _luminance(rgb: Rgb) -> float:
    red, green, blue = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
