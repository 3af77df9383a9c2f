"""Stars and dice, drawn: no font that we ship has them. They take the canvas's colours."""

import math

from reportlab.pdfgen.canvas import Canvas

_WAIST = 0.46  # a star's inner radius, as a share of the outer
_PAIRS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))


def star_points(x: float, y: float, radius: float) -> list[tuple[float, float]]:
    """The corners of an upright star, with the middle of its height at `y`."""
    y -= radius * (1 - math.cos(math.pi / 5)) / 2
    spokes = ((radius * (_WAIST if k % 2 else 1), k * math.pi / 5) for k in range(10))
    return [(x + length * math.sin(angle), y + length * math.cos(angle)) for length, angle in spokes]


def draw_star(canvas: Canvas, x: float, y: float, radius: float, *, filled: bool = True) -> None:
    """A star centred on (x, y): solid in the fill colour, or an outline in the stroke colour."""
    first, *rest = (f"{px:.2f} {py:.2f}" for px, py in star_points(x, y, radius))
    canvas.addLiteral(f"q 1 j {first} m {' l '.join(rest)} l {'f' if filled else 's'} Q")


def draw_stars(canvas: Canvas, x: float, y: float, radius: float, filled: int, of: int = 0) -> float:
    """A row from the left edge `x`, centred on `y`, with outlines up to `of`. Returns its width."""
    step, total = radius * 2.1, max(filled, of)
    for number in range(total):
        draw_star(canvas, x + (number + 0.5) * step, y, radius, filled=number < filled)
    return total * step


def draw_die(canvas: Canvas, x: float, y: float, side: float, pips: int) -> None:
    """A die centred on (x, y): its outline in the stroke colour, and 0 to 6 pips in the fill colour."""
    canvas.roundRect(x - side / 2, y - side / 2, side, side, side * 0.18, stroke=1, fill=0)
    for across, up in (*_PAIRS[: pips - pips % 2], *[(0, 0)] * (pips % 2)):
        canvas.circle(x + across * side * 0.25, y + up * side * 0.25, side * 0.09, stroke=0, fill=1)
