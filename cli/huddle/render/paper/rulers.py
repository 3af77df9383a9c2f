"""Rulers, which show whether a printer keeps a page's size."""

from huddle.render.paper.box import Box
from huddle.render.paper.pen import Pen
from huddle.render.paper.style import INK, SMALL


def draw_ruler(pen: Pen, left: float, top: float, units: int, unit: float, ticks: int, name: str) -> None:
    """So many units, each `unit` long and parted by `ticks`. It hangs 23 points from its edge."""
    pen.line((left, top), (left + units * unit, top), INK, 0.6)
    for tick in range(units * ticks + 1):
        x = left + tick * unit / ticks
        pen.line((x, top), (x, top + tick_length(tick, ticks)), INK, 0.4)
        if tick % ticks == 0:
            label = f"{units} {name}" if tick == units * ticks else str(tick // ticks)
            pen.text(Box(x - 14, top + 12, 28, 11), label, SMALL, "center")


def tick_length(tick: int, ticks: int) -> float:
    """Longest at the wholes, and then at the halves."""
    return 11 if tick % ticks == 0 else 8 if 2 * tick % ticks == 0 else 5
