"""Marked-up blocks, measured for one width and size of type."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple

from huddle.errors import HuddleError
from huddle.pdf.fonts import printable
from huddle.pdf.paper.box import Box
from huddle.pdf.paper.markup import Block, cells
from huddle.pdf.paper.pages import Pages
from huddle.pdf.paper.pen import broken
from huddle.pdf.paper.style import Type, paler
from huddle.pdf.paper.tables import HEAD, draw_table
from huddle.reports.table import Table, columns
from huddle.words import listed, shortened

_LEADING = 1.33
_WORDS = re.compile(r"(?:[^ ]+ *)| +")

Run = tuple[str, str]  # a font's role, and text in it


class Figure(NamedTuple):
    """A drawing as wide as a column."""

    height: float
    draw: Callable[[Pages, Box], None]


class Slab(NamedTuple):
    """A block that is ready to draw. It is never split between columns."""

    block: Block
    above: float  # the space that it wants after another
    height: float
    draw: Callable[[Box], None]


class Typesetter(NamedTuple):
    pages: Pages
    figures: Mapping[str, Figure]
    width: float
    size: float

    def slab(self, block: Block) -> Slab:
        size = self.size
        match block.kind:
            case "break":
                return Slab(block, 0, 0, lambda box: None)
            case "heading":
                return Slab(block, size * 1.4, size * 1.5 * 1.3, partial(self._heading, block.text))
            case "figure":
                figure = self._figure(block.text)
                return Slab(block, size * 0.8, figure.height, partial(figure.draw, self.pages))
            case "table":
                heads, *rows = cells(block)
                table = Table("", columns(*heads), list(rows))
                draw = partial(draw_table, self.pages, table=table, size=size * 0.9)
                return Slab(block, size * 0.8, HEAD + len(rows) * size * 1.6, draw)
        indent = size * {"bullet": 1.2, "step": 1.8, "example": 1.1}.get(block.kind, 0)
        padding = size * 0.6 if block.kind == "example" else 0
        lines = self._wrapped(block.text, (self.width - indent - padding) / size)
        height = len(lines) * size * _LEADING + 2 * padding
        return Slab(
            block, size * 0.55 + padding / 2, height, partial(self._text, block, lines, indent, padding)
        )

    def _figure(self, name: str) -> Figure:
        if name not in self.figures:
            known = listed(self.figures, "or") or "none here"
            raise HuddleError(f"There is no figure '{shortened(name)}'; it can be {known}.")
        return self.figures[name]

    def _heading(self, words: str, box: Box) -> None:
        self.pages.section(box, words, self.size * 1.5)

    def _text(self, block: Block, lines: list[list[Run]], indent: float, padding: float, box: Box) -> None:
        pages, size, style = self.pages, self.size, self.pages.style
        margin = Box(box.x, box.y, size * _LEADING, size * _LEADING)
        if block.kind == "bullet":
            pages.rect(margin.cut_left(size * 0.7)[0].centred(size * 0.36, size * 0.36), style.color)
        elif block.kind == "step":
            pages.disc(margin, block.mark)
        elif block.kind == "example":
            pages.wash(box, paler(style.accent, 0.16))
            pages.rect(box.cut_left(1 if style.low_ink else 3)[0], style.accent)
        for number, line in enumerate(lines):
            x, baseline = box.x + indent, box.y + padding + size * (1 + number * _LEADING)
            for role, runs in groupby(line, key=lambda run: run[0]):
                words = "".join(word for _, word in runs)
                pages.write(x, baseline, words, Type(role, size))
                x += style.fonts[role].width(words, size)

    def _wrapped(self, text: str, room: float) -> list[list[Run]]:
        lines: list[list[Run]] = [[]]
        used = 0.0
        for word in self._words(text, room):
            widths = [self.pages.style.fonts[role].width(part) for role, part in word]
            if lines[-1] and used + sum(widths) > room:
                lines.append([])
                used = 0
            lines[-1] += word
            used += sum(widths)
        return lines

    def _words(self, text: str, room: float) -> list[list[Run]]:
        """What may not be parted at a line's end: a word, in any fonts, and the space after it."""
        words: list[list[Run]] = [[]]
        for number, stretch in enumerate(printable(text).split("**")):
            role = "bold" if number % 2 else "text"
            for word in _WORDS.findall(stretch):
                if len(word) > room:  # no letter is wider than its size
                    words += [[(role, part)] for part in broken(word, self.pages.style.fonts[role], room)]
                else:
                    words[-1].append((role, word))
                if word.endswith(" "):
                    words.append([])
        return words
