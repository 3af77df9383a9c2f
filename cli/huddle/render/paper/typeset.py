"""Measuring and drawing blocks of markup, and lines that change font as they go."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import cycle, groupby
from typing import NamedTuple

from huddle.errors import HuddleError
from huddle.render.paper.box import Box
from huddle.render.paper.markup import Block, cells
from huddle.render.paper.pages import Pages
from huddle.render.paper.pen import Pen
from huddle.render.paper.style import Type, paler
from huddle.render.paper.tables import HEAD, draw_table
from huddle.render.pdf.fonts import Fonts
from huddle.render.pdf.scripts import printable
from huddle.render.pdf.text import broken
from huddle.reports.table import Table, columns
from huddle.words import listed, shortened

_LEADING = 1.33
_WORDS = re.compile(r"(?:[^ ]+ *)| +")

TextRun = tuple[str, str]  # a font's role, and printable text in it
RunLine = list[TextRun]


def wrap_runs(runs: Iterable[TextRun], fonts: Fonts, room: float) -> list[RunLine]:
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


def _words(runs: Iterable[TextRun], fonts: Fonts, room: float) -> list[list[TextRun]]:
    """The units that a line cannot break: a word, in any fonts, with the space after it."""
    words: list[list[TextRun]] = [[]]
    for role, stretch in runs:
        for word in _WORDS.findall(stretch):
            if len(word) > room:  # no letter is wider than its size
                words += [[(role, part)] for part in broken(word, fonts[role], room)]
            else:
                words[-1].append((role, word))
            if word.endswith(" "):
                words.append([])
    return words


class Illustration(NamedTuple):
    """A drawing as wide as a column."""

    height: float
    draw: Callable[[Pages, Box], None]


class Measured(NamedTuple):
    """A block that is ready to draw. It is never split between columns."""

    block: Block
    above: float  # the space between it and the block before
    height: float
    draw: Callable[[Box], None]


class Typesetter(NamedTuple):
    pages: Pages
    figures: Mapping[str, Illustration]
    width: float
    size: float

    def measure(self, block: Block) -> Measured:
        size = self.size
        match block.kind:
            case "break":
                return Measured(block, 0, 0, lambda box: None)
            case "heading":
                return Measured(block, size * 1.4, size * 1.5 * 1.3, partial(self._heading, block.text))
            case "figure":
                figure = self._figure(block.text)
                return Measured(block, size * 0.8, figure.height, partial(figure.draw, self.pages))
            case "table":
                heads, *rows = cells(block)
                table = Table("", columns(*heads), list(rows))
                draw = partial(draw_table, self.pages, table=table, size=size * 0.9)
                return Measured(block, size * 0.8, HEAD + len(rows) * size * 1.6, draw)
        indent = size * {"bullet": 1.2, "step": 1.8, "example": 1.1}.get(block.kind, 0)
        padding = size * 0.6 if block.kind == "example" else 0
        runs = zip(cycle(("text", "bold")), printable(block.text).split("**"))
        lines = wrap_runs(runs, self.pages.style.fonts, (self.width - indent - padding) / size)
        height = len(lines) * size * _LEADING + 2 * padding
        draw_text = partial(self._text, block, lines, indent, padding)
        return Measured(block, size * 0.55 + padding / 2, height, draw_text)

    def _figure(self, name: str) -> Illustration:
        if name not in self.figures:
            known = listed(self.figures, "or") or "none here"
            raise HuddleError(f"There is no figure '{shortened(name)}'; it can be {known}.")
        return self.figures[name]

    def _heading(self, words: str, box: Box) -> None:
        self.pages.section(box, words, self.size * 1.5)

    def _text(self, block: Block, lines: list[RunLine], indent: float, padding: float, box: Box) -> None:
        pages, size, style = self.pages, self.size, self.pages.style
        margin = Box(box.x, box.y, size * _LEADING, size * _LEADING)
        if block.kind == "bullet":
            pages.rect(margin.cut_left(size * 0.7)[0].centred(size * 0.36, size * 0.36), style.color)
        elif block.kind == "step":
            pages.disc(margin, block.mark)
        elif block.kind == "example":
            pages.wash(box, paler(style.accent, 0.16))
            pages.rect(box.cut_left(1 if style.low_ink else 3)[0], style.accent)
        draw_runs(pages, lines, box.x + indent, box.y + padding, size, _LEADING)
