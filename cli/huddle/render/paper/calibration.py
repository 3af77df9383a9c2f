"""One sheet, printed on both sides, that shows a printer's scale and how far it shifts the backs."""

from collections.abc import Sequence

from huddle import limits
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import INK, SMALL, Style, Type
from huddle.render.pdf.document import INCH, MM, PAPERS, Document
from huddle.render.pdf.graphics import XY
from huddle.words import signed

_CROSS_ARM, _SCALE_FROM_CENTRE = 45 * MM, 30 * MM
_SCALE_LABEL = Type("text", 7)

_FRONT = (
    "Print both pages on the two sides of one sheet, at 100%, as you will print your cards.",
    "Lay a ruler on the rulers below. If they are short, turn off “fit to page” and print again.",
    "Turn the sheet over.",
)
_BACK = (
    "Hold the sheet up to a lamp or a window, with this side towards you and this text upright.",
    "The cross on the other side shows through. Read where it cuts scales X and Y, with the signs.",
    "Give those two numbers as the backs' offset whenever you print cards, for example X +1.5 and Y –2.",
)
_FLIP = (
    "Look through the sheet for the word TOP. If it is in the upper half of this side, your printer flips on "
    "the long edge, as most do. If it is in the lower half, choose the short edge when you print cards."
)


def render_calibration(offset: XY, style: Style) -> Document:
    """Draw the two-sided test page. With the right `offset`, the cross cuts both scales at 0."""
    pages = Pages("Printer calibration", style, true_size=True)
    x, y = Box(0, 0, *PAPERS[style.paper]).middle
    _draw_steps(pages, pages.start(aside="Front"), _FRONT, 1)
    pages.text(Box(x - 60, y - 212, 120, 44), "TOP", Type("display", 40), "center")
    pages.line((x - _CROSS_ARM, y), (x + _CROSS_ARM, y), "#000000", 0.9)
    pages.line((x, y - _CROSS_ARM), (x, y + _CROSS_ARM), "#000000", 0.9)
    draw_ruler(pages, x - 75 * MM, y + 187, 15, 10 * MM, 10, "cm")
    draw_ruler(pages, x - 3 * INCH, y + 257, 6, INCH, 8, "in")

    moved = f"The scales were moved by {offset[0]:g},{offset[1]:g} mm. Add whatever you now read to that."
    body = pages.start(aside="Back")
    _draw_steps(pages, body, (*_BACK, moved) if any(offset) else _BACK, len(_FRONT) + 1)
    _draw_scales(pages, x + offset[0] * MM, y - offset[1] * MM)
    flip = pages.section(body.cut_bottom(64)[0], "Long edge or short?")
    pages.text(flip, _FLIP, Type("text", 11))
    return pages.finish()


def _draw_steps(pages: Pages, box: Box, steps: Sequence[str], first: int) -> None:
    for number, step in enumerate(steps, first):
        line, box = box.cut_top(18, 6)
        disc, words = line.cut_left(18, 8)
        pages.disc(disc, str(number))
        pages.text(words, step, Type("text", 11))


def _draw_scales(pages: Pages, x: float, y: float) -> None:
    """Draw the millimetre scales: X above the point (x, y), and Y to its right."""
    most, above, beside = limits.BACK_OFFSET_MM, y - _SCALE_FROM_CENTRE, x + _SCALE_FROM_CENTRE
    for n in range(-most, most + 1):
        across, up, length = x + n * MM, y - n * MM, _tick_length(n, 10)
        pages.line((across, above), (across, above - length), INK, 0.3)
        pages.line((beside, up), (beside + length, up), INK, 0.3)
        if n % 5 == 0:
            label = signed(n).replace("-", "–") if n else "0"
            pages.text(Box(across - 10, above - 23, 20, 11), label, _SCALE_LABEL, "center")
            pages.text(Box(beside + 17, up - 5.5, 20, 11), label, _SCALE_LABEL)
    pages.text(Box(x - most * MM - 72, above - 14, 60, 16), "X (mm)", Type("bold", 11), "right")
    pages.text(Box(beside, y + most * MM + 8, 60, 16), "Y (mm)", Type("bold", 11))


def draw_ruler(pen: Pages, left: float, top: float, units: int, unit: float, ticks: int, name: str) -> None:
    """A ruler 23 points high, of `units` units, each `unit` long and divided into `ticks`."""
    unit /= pen.scale
    pen.line((left, top), (left + units * unit, top), INK, 0.6)
    for tick in range(units * ticks + 1):
        x = left + tick * unit / ticks
        pen.line((x, top), (x, top + _tick_length(tick, ticks)), INK, 0.4)
        if tick % ticks == 0:
            label = f"{units} {name}" if tick == units * ticks else str(tick // ticks)
            pen.text(Box(x - 14, top + 12, 28, 11), label, SMALL, "center")


def _tick_length(tick: int, ticks: int) -> float:
    """Return the length of a ruler's tick: longest at whole units, and next longest at halves."""
    if tick % ticks == 0:
        return 11
    return 8 if 2 * tick % ticks == 0 else 5
