"""Plain text that shrinks to fit. Nothing here is markup, and nothing is ever clipped."""

import re
from typing import Literal, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from huddle.errors import HuddleError
from huddle.pdf.fonts import Typeface, printable
from huddle.words import shortened

READABLE = 5.5  # points
LEADING = 1.2
DESCENT = 0.24  # how far tails hang below the baseline, at a size of 1

Align = Literal["left", "center", "right"]
VAlign = Literal["top", "middle", "bottom"]
SHARE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}

# A line may end after a space or a hyphen, and anywhere in Chinese or Japanese.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff"
_PIECES = re.compile(
    f"[{_WIDE}][\u3001\u3002\uff01-\uff1f]* *|[^ {_WIDE}]+?(?:(?<=\\w\\w-)|(?=[ {_WIDE}])|$) *"
)
_STEP = 0.95


class DoesNotFit(HuddleError):
    def __init__(self, text: str, least: float) -> None:
        quoted = shortened(" ".join(text.split()))
        super().__init__(f"'{quoted}' does not fit, even at {least:g} points; shorten it.")


class Fitted(NamedTuple):
    lines: list[str]
    size: float
    height: float  # from the top of the first line's capitals to the tails of the last


def wrap(text: str, face: Typeface, size: float, width: float) -> list[str]:
    """Lines of at most `width`, but for a word that is wider by itself."""
    return _wrap(_measured(printable(text), face), width / size, face.width(" "))[0]


def fit_line(text: str, face: Typeface, size: float, width: float, least: float = READABLE) -> float:
    """The size, at most `size`, at which one line fits in `width`."""
    natural = face.width(_one_line(text), size)
    if natural <= width:
        return size
    if size * width / natural < min(least, size):
        raise DoesNotFit(text, min(least, size))
    return size * width / natural


def fit(
    text: str,
    face: Typeface,
    size: float,
    width: float,
    height: float,
    *,
    leading: float = LEADING,
    least: float = READABLE,
    even: bool = False,
) -> Fitted:
    """Text wrapped at the largest size, at most `size`, at which it fits in both directions.

    `even` brings a short last line closer in length to the others, as suits centred text.
    """
    text, least, first = printable(text), min(least, size), face.cap_height + DESCENT
    if "\n" not in text and size * first <= height and face.width(text, size) <= width:
        return Fitted([text], size, size * first)
    paragraphs, space = _measured(text, face), face.width(" ")
    while True:
        lines, widest = _wrap(paragraphs, width / size, space)
        needed = size * (first + (len(lines) - 1) * leading)
        if needed <= height and widest * size <= width + 1e-6:
            if even and len(paragraphs) == 1 and len(lines) > 1 and len(lines[-1]) < 0.6 * len(lines[0]):
                lines = _evened(lines, paragraphs, widest, space)
            return Fitted(lines, size, needed)
        if size <= least:
            raise DoesNotFit(text, least)
        size = max(least, size * _STEP)


def draw_line(
    canvas: Canvas,
    text: str,
    face: Typeface,
    size: float,
    x: float,
    y: float,
    *,
    width: float | None = None,
    align: Align = "left",
    least: float = READABLE,
) -> float:
    """One line in the fill colour, on the baseline `y`, with its left end, centre or right end at `x`.

    It shrinks to fit `width`. Returns the width that it took.
    """
    text = _one_line(text)
    if width is not None:
        size = fit_line(text, face, size, width, least)
    taken = face.width(text, size)
    canvas.addLiteral(operators(canvas, text, face, size, x - taken * SHARE[align], y))
    return taken


def draw_wrapped(
    canvas: Canvas,
    text: str,
    face: Typeface,
    size: float,
    box: tuple[float, float, float, float],
    *,
    align: Align = "left",
    valign: VAlign = "top",
    leading: float = LEADING,
    least: float = READABLE,
) -> float:
    """Text in the fill colour, inside `box` (left, bottom, width, height). Returns the height it took."""
    left, bottom, width, height = box
    lines, size, taken = fit(text, face, size, width, height, leading=leading, least=least)
    y = bottom + height - (height - taken) * SHARE[valign] - size * face.cap_height
    for number, line in enumerate(lines):
        x = left + (width - face.width(line, size)) * SHARE[align]
        canvas.addLiteral(operators(canvas, line, face, size, x, y - number * size * leading))
    return taken


def operators(canvas: Canvas, line: str, face: Typeface, size: float, x: float, y: float) -> str:
    """The PDF that shows a line that has been measured. Far quicker than reportlab's text objects."""
    document = canvas._doc  # type: ignore[attr-defined]  # fonts are subset for each document
    if face.has_ascii and line.isascii():  # the first subset holds ASCII under its own codes
        name = face.font.getSubsetInternalName(0, document)
        return f"BT {x:.2f} {y:.2f} Td {name} {size:.2f} Tf <{line.encode().hex()}> Tj ET"
    shown = (
        f"{font.getSubsetInternalName(subset, document)} {size:.2f} Tf <{codes.hex()}> Tj"
        for font, run in face.runs(line)
        for subset, codes in font.splitString(run, document)
    )
    return f"BT {x:.2f} {y:.2f} Td {' '.join(shown)} ET"


def _evened(
    lines: list[str], paragraphs: list[list[tuple[str, float]]], room: float, space: float
) -> list[str]:
    mean = sum(width for _, width in paragraphs[0]) / len(lines)
    for slack in (0.1, 0.4, 0.7):
        narrower, _ = _wrap(paragraphs, min(room, mean + (room - mean) * slack), space)
        if len(narrower) == len(lines):
            return narrower
    return lines


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def _measured(text: str, face: Typeface) -> list[list[tuple[str, float]]]:
    face.width(text.replace("\n", " "))  # so that a missing character is reported with the whole text
    return [[(piece, face.width(piece)) for piece in _PIECES.findall(line)] for line in text.split("\n")]


def _wrap(paragraphs: list[list[tuple[str, float]]], room: float, space: float) -> tuple[list[str], float]:
    """The lines, and the width of the widest."""
    lines, widest = [], 0.0
    for pieces in paragraphs:
        line, used = "", 0.0
        for piece, width in pieces:
            ink = width - space if piece[-1] == " " else width
            if line and used + ink > room:
                lines.append(line.rstrip())
                line, used = "", 0.0
            if used + ink > widest:
                widest = used + ink
            line, used = line + piece, used + width
        lines.append(line.rstrip())
    return lines, widest
