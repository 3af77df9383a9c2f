"""Marked-up blocks, measured for one width and size of type."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle
from typing import NamedTuple

from huddle.errors import HuddleError
from huddle.render.paper.box import Box
from huddle.render.paper.markup import Block, cells
from huddle.render.paper.pages import Pages
from huddle.render.paper.runs import RunLine, draw_runs, wrap_runs
from huddle.render.paper.style import paler
from huddle.render.paper.tables import HEAD, draw_table
from huddle.render.pdf.fonts import printable
from huddle.reports.table import Table, columns
from huddle.words import listed, shortened

_LEADING = 1.33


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
        runs = zip(cycle(("text", "bold")), printable(block.text).split("**"))
        lines = wrap_runs(runs, self.pages.style.fonts, (self.width - indent - padding) / size)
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
