"""Lines that change font as they go."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from huddle.render.paper.pen import Pen
from huddle.render.paper.style import Type
from huddle.render.pdf.fonts import Fonts
from huddle.render.pdf.text import broken

_WORDS = re.compile(r"(?:[^ ]+ *)| +")

Run = tuple[str, str]  # a font's role, and printable text in it
RunLine = list[Run]


def wrap_runs(runs: Iterable[Run], fonts: Fonts, room: float) -> list[RunLine]:
    """Lines at most `room` wide at a size of 1."""
    lines: list[RunLine] = [[]]
    used = 0.0
    for word in _words(runs, fonts, room):
        width = sum(fonts[role].width(part) for role, part in word)
        if lines[-1] and used + width > room:
            lines.append([])
            used = 0
        lines[-1] += word
        used += width
    return lines


def draw_runs(
    pen: Pen, lines: Sequence[RunLine], left: float, top: float, size: float, leading: float
) -> None:
    for number, line in enumerate(lines):
        x, baseline = left, top + size * (1 + number * leading)
        for role, runs in groupby(line, key=lambda run: run[0]):
            words = "".join(word for _, word in runs)
            pen.write(x, baseline, words, Type(role, size))
            x += pen.style.fonts[role].width(words, size)


def _words(runs: Iterable[Run], fonts: Fonts, room: float) -> list[list[Run]]:
    """What may not be parted at a line's end: a word, in any fonts, and the space after it."""
    words: list[list[Run]] = [[]]
    for role, stretch in runs:
        for word in _WORDS.findall(stretch):
            if len(word) > room:  # no letter is wider than its size
                words += [[(role, part)] for part in broken(word, fonts[role], room)]
            else:
                words[-1].append((role, word))
            if word.endswith(" "):
                words.append([])
    return words
