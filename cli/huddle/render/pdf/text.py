"""Plain text that shrinks to fit. Nothing here is markup, and nothing is ever clipped."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from huddle.errors import HuddleError
from huddle.render.pdf.characters import printable
from huddle.render.pdf.fonts import Typeface
from huddle.words import shortened

READABLE = 5.5  # points
LEADING = 1.2
DESCENT = 0.24  # how far descenders hang below the baseline, at a size of 1

Align = Literal["left", "center", "right"]
VAlign = Literal["top", "middle", "bottom"]
SHARE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}

# A line may end after a space or a hyphen, and anywhere in Chinese or Japanese.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff"
_PIECES = r"(?=[^ ])(?:[^ -]++|(?<!\w\w)-)*+-? *"
_WIDE_PIECES = f"[{_WIDE}][\u3001\u3002\uff01-\uff1f]* *|[^ {_WIDE}]+?(?:(?<=\\w\\w-)|(?=[ {_WIDE}])|$) *"
_WHOLE_WORDS = "[^ ]+(?: [^ ]{1,3}$)? *"  # a last Jr or III stays with its name
_SHRINK_STEP = 0.95
_SHRINK_FOR_HYPHEN = 0.75  # how far text shrinks so that a double name is not parted at its hyphen
_SMALLEST_WHOLE_WORD = 7  # points; in `fit_or_break`, a word that needs less is broken over lines

_Paragraphs = list[list[tuple[str, float]]]  # each paragraph's unbreakable pieces, with their widths


class DoesNotFit(HuddleError):
    def __init__(self, text: str, least: float) -> None:
        quoted = shortened(" ".join(text.split()))
        super().__init__(f"'{quoted}' does not fit, even at {least:g} points; shorten it.")


class Fitted(NamedTuple):
    lines: list[str]
    size: float
    height: float  # from the top of the first line's capitals to the descenders of the last

    def drop(self, height: float, share: float) -> float:
        """Return the gap above the first line in a box of `height`. `share` is 0 for top and 1 for bottom."""
        spare = height - self.height
        return min(spare, (spare + self.size * DESCENT) * share)  # centring ignores the descenders


def wrap(text: str, face: Typeface, size: float, width: float) -> list[str]:
    """Lines of at most `width`, unless one word is wider by itself."""
    paragraphs = _measure_pieces(face.without_lacking(printable(text)), face)
    return _wrap(paragraphs, width / size, face.width(" "))[0]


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
    """Wrap text at the largest size, from `size` down to `least`, that fits in `width` and `height`.

    `even` brings a short last line closer in length to the others, as suits centred text.
    """
    text, least = face.without_lacking(printable(text)), min(least, size)
    line_height = face.cap_height + DESCENT
    if "\n" not in text and size * line_height <= height and face.width(text, size) <= width:
        return Fitted([text], size, size * line_height)

    def largest(paragraphs: _Paragraphs, most: float, least: float) -> Fitted | None:
        space = face.width(" ")
        for size in _sizes(most, least):
            lines, widest = _wrap(paragraphs, width / size, space)
            needed = size * (line_height + (len(lines) - 1) * leading)
            if needed <= height and widest * size <= width + 1e-6:
                if even and len(paragraphs) == 1 and len(lines[-1]) < 0.6 * len(lines[0]):
                    lines = _even_lines(lines, paragraphs, widest, space)
                return Fitted(lines, size, needed)
        return None

    fitted = largest(_measure_pieces(text, face), size, least)
    if fitted is None:
        raise DoesNotFit(text, least)
    if any(line.endswith("-") for line in fitted.lines[:-1]):
        least = max(least, fitted.size * _SHRINK_FOR_HYPHEN)
        return largest(_measure_pieces(text, face, _WHOLE_WORDS), fitted.size, least) or fitted
    return fitted


def fit_or_break(
    text: str, face: Typeface, size: float, width: float, height: float, leading: float
) -> Fitted:
    """As `fit`, but breaks a long word instead of making it unreadable."""
    with suppress(DoesNotFit):
        return fit(text, face, size, width, height, leading=leading, least=_SMALLEST_WHOLE_WORD)
    for smaller in _sizes(size, min(size, READABLE)):
        wrapped = wrap(text, face, smaller, width)
        lines = [part for line in wrapped for part in broken(line, face, width / smaller)]
        needed = smaller * (face.cap_height + DESCENT + (len(lines) - 1) * leading)
        if needed <= height:
            return Fitted(lines, smaller, needed)
    raise DoesNotFit(printable(text), smaller)


def _sizes(size: float, least: float) -> Iterator[float]:
    while size > least:
        yield size
        size *= _SHRINK_STEP
    yield least


def broken(line: str, face: Typeface, room: float) -> list[str]:
    """Cut a line between letters, into parts at most `room` wide at a size of 1."""
    parts, used = [""], 0.0
    for letter in line:
        width = face.width(letter)
        if parts[-1] and used + width > room + 1e-6 and unicodedata.category(letter)[0] != "M":
            parts, used = [*parts, ""], 0.0
        parts[-1] += letter
        used += width
    return parts


def _even_lines(lines: list[str], paragraphs: _Paragraphs, room: float, space: float) -> list[str]:
    """Wrap one paragraph more narrowly, if it still takes the same number of lines."""
    mean = sum(width for _, width in paragraphs[0]) / len(lines)
    for slack in (0.1, 0.4, 0.7):
        narrower, _ = _wrap(paragraphs, min(room, mean + (room - mean) * slack), space)
        if len(narrower) == len(lines):
            return narrower
    return lines


def _measure_pieces(text: str, face: Typeface, pattern: str = "") -> _Paragraphs:
    face.width(text.replace("\n", " "))  # so that a missing character is reported with the whole text
    is_wide = not text.isascii() and max(text) >= _WIDE[0]  # that pattern is slow to compile
    pieces = re.compile(pattern or (_WIDE_PIECES if is_wide else _PIECES))
    return [[(piece, face.measure(piece)) for piece in pieces.findall(line)] for line in text.split("\n")]


def _wrap(paragraphs: _Paragraphs, room: float, space: float) -> tuple[list[str], float]:
    """Fill lines up to `room` wide. Returns them, and the width of the widest. `space` is a space's width."""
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
