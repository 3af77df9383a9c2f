"""One sheet, printed on both sides, that shows a printer's scale and how far it shifts the backs."""

from reportlab.pdfgen.canvas import Canvas

from huddle import limits
from huddle.pdf.document import MM, PAPERS, Document, finish, new_canvas
from huddle.pdf.fonts import Fonts
from huddle.pdf.text import draw_line, draw_wrapped

_INCH = 72
_SCALE_FROM_CENTRE = 30 * MM

_FRONT = (
    "1. Print both pages on the two sides of one sheet, at 100%, set up as for your cards.\n"
    "2. Lay a ruler on the rulers below. If they are short, turn off “fit to page” and print again.\n"
    "3. Turn the sheet over."
)
_BACK = (
    "4. Hold the sheet up to a lamp or a window, with this side towards you and this text upright.\n"
    "5. The cross on the other side shows through. Read where it cuts scales X and Y, with the signs.\n"
    "6. Print your cards with those two numbers, for example: --backs duplex --back-offset 1.5,-2"
)
_FLIP = (
    "Look through the sheet for the word TOP. If it is at the top of this side, your printer flips on the "
    "long edge, and cards need no more. If it is at the bottom, add --flip short."
)


def calibration_sheet(paper: str, offset: tuple[float, float], fonts: Fonts) -> Document:
    """With the right `offset`, the cross cuts both scales at 0."""
    width, height = PAPERS[paper]
    canvas = new_canvas("Printer calibration", (width, height), fonts)
    canvas.translate(width / 2, height / 2)
    _heading(canvas, fonts, "Printer calibration: front", _FRONT, 310)
    draw_line(canvas, "TOP", fonts["display"], 30, 0, 345, align="center")
    _ruler(canvas, fonts, -190, step=MM, steps=150, whole=10, label="15 cm")
    _ruler(canvas, fonts, -260, step=_INCH / 8, steps=48, whole=8, label="6 inches")
    canvas.setLineWidth(0.9)
    canvas.lines([(-45 * MM, 0, 45 * MM, 0), (0, -45 * MM, 0, 45 * MM)])
    canvas.showPage()

    canvas.translate(width / 2 + offset[0] * MM, height / 2 + offset[1] * MM)
    _heading(canvas, fonts, "Printer calibration: back", _BACK, 215)
    _scales(canvas, fonts)
    draw_wrapped(canvas, _FLIP, fonts["text"], 10.5, (-250, -325, 500, 35), leading=1.4)
    if any(offset):
        note = f"This side was moved by {offset[0]:g},{offset[1]:g} mm. Add whatever you now read to that."
        draw_line(canvas, note, fonts["bold"], 10.5, -250, -345)
    return finish(canvas)


def _heading(canvas: Canvas, fonts: Fonts, title: str, steps: str, y: float) -> None:
    draw_line(canvas, title, fonts["display"], 24, -250, y)
    draw_wrapped(canvas, steps, fonts["text"], 10.5, (-250, y - 80, 500, 60), leading=1.6)


def _ruler(
    canvas: Canvas, fonts: Fonts, y: float, *, step: float, steps: int, whole: int, label: str
) -> None:
    left = -step * steps / 2
    canvas.setLineWidth(0.4)
    canvas.line(left, y, -left, y)
    for n in range(steps + 1):
        canvas.line(left + n * step, y, left + n * step, y + _tick(n, whole))
        if n % whole == 0:
            draw_line(canvas, str(n // whole), fonts["text"], 8, left + n * step, y + 17, align="center")
    draw_line(canvas, label, fonts["bold"], 10, 0, y - 14, align="center")


def _scales(canvas: Canvas, fonts: Fonts) -> None:
    most, at = limits.BACK_OFFSET_MM, _SCALE_FROM_CENTRE
    canvas.setLineWidth(0.3)
    for n in range(-most, most + 1):
        canvas.lines([(n * MM, at, n * MM, at + _tick(n, 10)), (at, n * MM, at + _tick(n, 10), n * MM)])
        if n % 5 == 0:
            label = f"{n:+d}".replace("-", "–") if n else "0"
            draw_line(canvas, label, fonts["text"], 7, n * MM, at + 17, align="center")
            draw_line(canvas, label, fonts["text"], 7, at + 17, n * MM - 2.4)
    draw_line(canvas, "X (mm)", fonts["bold"], 11, -most * MM - 12, at + 2, align="right")
    draw_line(canvas, "Y (mm)", fonts["bold"], 11, at, -most * MM - 20)


def _tick(n: int, whole: int) -> float:
    return 13 if n % whole == 0 else 9 if n % (whole // 2) == 0 else 5
