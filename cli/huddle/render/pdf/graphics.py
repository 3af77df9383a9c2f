"""Shapes and colours as PDF operators: SVG paths, rectangles, circles and stars."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle

from huddle import limits

XY = tuple[float, float]

_COMMAND = re.compile(r"([A-Za-z])([^A-DF-Za-df-z]*)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_TAKES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4}
_OPERATORS = {"M": "%.2f %.2f m", "Z": "h"} | dict.fromkeys("LHV", "%.2f %.2f l")
_OPERATORS |= dict.fromkeys("CSQ", "%.2f " * 6 + "c")
_ROUNDED = " ".join(_OPERATORS[kind] for kind in "MLCLCLCLCZ")
_ROUND = 1 - 0.5523  # how far from the corner a quarter circle's control points lie
_WAIST = 0.46  # a star's inner radius, as a share of the outer


@lru_cache(maxsize=16)  # a drawing often fills a path and then strokes it
def svg_path(data: str) -> str:
    """Raises ValueError, with the cause, for anything but the commands M, L, H, V, C, S, Q and Z."""
    if not data.lstrip().startswith(("M", "m")):
        raise ValueError("a path starts with M")
    x = y = 0.0
    start = control = (x, y)
    operators, operands = [], []
    for letter, at in _steps(data):
        kind = letter.upper()
        operators.append(_OPERATORS[kind])
        if kind == "Z":
            x, y = control = start
            continue
        if letter != kind:
            at = [number + by for number, by in zip(at, cycle((y,) if kind == "V" else (x, y)))]
        if kind in "HV":
            at = [at[0], y] if kind == "H" else [x, at[0]]
        elif kind == "S":
            at = [2 * x - control[0], 2 * y - control[1], *at]
        elif kind == "Q":
            pull_x, pull_y, *end = 2 * at[0], 2 * at[1], *at[2:]
            at = [(x + pull_x) / 3, (y + pull_y) / 3, (end[0] + pull_x) / 3, (end[1] + pull_y) / 3, *end]
        x, y = at[-2:]
        control = (at[2], at[3]) if kind in "CS" else (x, y)
        start = (x, y) if kind == "M" else start
        operands += at
    return " ".join(operators) % tuple(operands)


def polygon(points: list[XY]) -> str:
    return f"{_written(points[:1])} m {' '.join(f'{_written([point])} l' for point in points[1:])} h"


def star(x: float, y: float, radius: float) -> str:
    """An upright star, centred on (x, y). None of our fonts has one."""
    y -= radius * (1 - math.cos(math.pi / 5)) / 2
    spokes = ((radius * (_WAIST if k % 2 else 1), k * math.pi / 5) for k in range(10))
    return polygon([(x + length * math.sin(angle), y + length * math.cos(angle)) for length, angle in spokes])


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    r, right, far = min(radius, width / 2, height / 2), x + width, y + height
    k = r * _ROUND
    return _ROUNDED % (
        *(x + r, y),
        *(right - r, y, right - k, y, right, y + k, right, y + r),
        *(right, far - r, right, far - k, right - k, far, right - r, far),
        *(x + r, far, x + k, far, x, far - k, x, far - r),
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
    """Adding 0 turns -0 into 0, which the cache takes for the same."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return f"{cos * across + 0:.4f} {sin * across + 0:.4f} {-sin * down + 0:.4f} {cos * down + 0:.4f}"


def _steps(data: str) -> Iterable[tuple[str, list[float]]]:
    """Each command with its own numbers; SVG lets one letter serve a whole run."""
    for letter, rest in _COMMAND.findall(data):
        numbers = list(map(float, _NUMBER.findall(rest)))
        if letter in "Zz" and not numbers:
            yield letter, numbers
            continue
        takes = _TAKES.get(letter.upper())
        if takes is None:
            raise ValueError(f"it has the command {letter} there, and paths take M, L, H, V, C, S, Q and Z")
        if not numbers or len(numbers) % takes or max(map(abs, numbers)) > limits.LAYOUT_POINTS:
            raise ValueError(f"{letter} takes {takes} numbers, each within {limits.LAYOUT_POINTS} of 0")
        if len(numbers) == takes:
            yield letter, numbers
            continue
        for first in range(0, len(numbers), takes):
            yield letter, numbers[first : first + takes]
            letter = letter if letter not in "Mm" else "L" if letter == "M" else "l"


def _written(points: list[XY]) -> str:
    return " ".join([f"{x:.2f} {y:.2f}" for x, y in points])


Rgb = tuple[float, float, float]


def from_hex(text: str) -> Rgb:
    red, green, blue = bytes.fromhex(text[1:])
    return red / 255, green / 255, blue / 255


def as_hex(rgb: Rgb) -> str:
    return "#" + bytes(round(channel * 255) for channel in rgb).hex()


@lru_cache(maxsize=1024)
def operands(rgb: Rgb) -> str:
    return f"{rgb[0]:.3f} {rgb[1]:.3f} {rgb[2]:.3f}"


def mix(a: Rgb, b: Rgb, share: float) -> Rgb:
    """`a`, moved that share of the way to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def contrast(one: Rgb, other: Rgb) -> float:
    """The WCAG ratio, from 1 to 21. It goes by lightness alone, so it holds in greyscale."""
    a, b = _luminance(one) + 0.05, _luminance(other) + 0.05
    return a / b if a > b else b / a


@lru_cache(maxsize=1024)
def _luminance(rgb: Rgb) -> float:
    red, green, blue = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
