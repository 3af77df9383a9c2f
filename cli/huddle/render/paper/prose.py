"""Lay out marked-up text in two columns, in the largest type that needs no extra page."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.sandbox import render_file
from huddle.files.text import read_text
from huddle.render.paper.box import Box
from huddle.render.paper.markup import Chapter, parse
from huddle.render.paper.pages import BANNER, GAP, HEADER, Pages
from huddle.render.paper.style import Style
from huddle.render.paper.typeset import Illustration, Measured, Typesetter
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import MissingCharacter
from huddle.render.pdf.scripts import printable
from huddle.render.pdf.text import fit
from huddle.words import shortened

_SIZES = (9.5, 9.75, 10, 10.25, 10.5, 10.75, 11, 11.5, 12)
_GUTTER = 22
_TITLE_SIZE, _TITLE_ROOM = 16, (200, 24)  # the least that any header or banner gives a title
_GAP_TO_FILL = 130
_MOST_STRETCH = 2  # of the spaces between blocks, to make columns end level

TextColumn = list[Measured]
_TAG = re.compile(r"\{[{%#][^{}]*[}%#]\}")


class _TemplateFaults:
    """Collects faults in a filled-in template, each traced to the line that wrote it. `check` raises them."""

    def __init__(self, template: Path) -> None:
        self._template = template
        self._faults: list[Fault] = []

    @contextmanager
    def on(self, written: Sequence[str] = ()) -> Iterator[None]:
        """Record an error inside the block as a fault of these lines, or else of the whole file."""
        try:
            yield
        except HuddleError as error:
            if isinstance(error, MissingCharacter):
                written = [line for line in written if error.character in printable(line)] or written
            line = self._origin(written[0]) if written else 0
            self._faults.append(Fault(Place(str(self._template), line), str(error)))
            if len(self._faults) >= limits.FAULTS:
                self.check()

    def check(self) -> None:
        if self._faults:
            raise BadFile(self._faults) from None

    @cached_property
    def _literals(self) -> list[list[str]]:
        """For each line of the template, what stands between its tags."""
        return [_TAG.split(line.strip()) for line in read_text(self._template).split("\n")]

    def _origin(self, written: str) -> int:
        """The line whose own words make up most of `written`; 0 where a tag wrote all of it."""
        shares = [
            sum(map(len, parts)) if all(part in written for part in parts) else 0 for parts in self._literals
        ]
        return shares.index(max(shares)) + 1 if max(shares) else 0


def render_prose(
    template: Path,
    values: Mapping[str, object],
    title: str,
    style: Style,
    figures: Mapping[str, Illustration],
    *,
    aside: str = "",
    banner: bool = False,
) -> Document:
    """The template produces `markup`. With `banner`, a title block heads page 1."""
    pages, faults, text = Pages(title, style), _TemplateFaults(template), render_file(template, values)
    heads = BANNER - HEADER if banner else 0
    setter = Typesetter(pages, figures, pages.body.columns(2, _GUTTER)[0].width, _SIZES[0])
    with faults.on():
        if not (chapters := parse(text)):
            raise HuddleError("There is no text to print; write some, or remove the file to use ours.")
    faults.check()
    smallest = [list(_proofread(chapter, setter, heads, faults)) for chapter in chapters]
    faults.check()
    for chapter, items in zip(chapters, _largest(smallest, setter, heads), strict=True):
        columns = _balanced(items, pages.body.height, 0 if pages.number else heads)
        for first in range(0, len(columns), 2):
            start = pages.start_with_banner if banner and not pages.number else pages.start
            boxes = start(chapter.title, aside).columns(2, _GUTTER)
            for column, box in zip(columns[first : first + 2], boxes, strict=False):
                _draw(pages, column, box, faults)
    faults.check()
    return pages.finish()


def _proofread(
    chapter: Chapter, setter: Typesetter, heads: float, faults: _TemplateFaults
) -> Iterator[Measured]:
    """Measure the blocks that have no fault."""
    fonts = setter.pages.style.fonts
    with faults.on([chapter.written]):
        fit(chapter.title.upper(), fonts["label"], _TITLE_SIZE, *_TITLE_ROOM)
    for block in chapter.blocks:
        with faults.on(block.written):
            fonts["text"].width(printable(block.text))
            item = setter.measure(block)
            if _too_tall(item, setter, heads):
                raise HuddleError(f"'{shortened(block.text)}' is longer than a column; divide it.")
            yield item


def _too_tall(item: Measured, setter: Typesetter, heads: float) -> bool:
    return item.height > setter.pages.body.height - heads - 3 * GAP


def _largest(best: list[list[Measured]], setter: Typesetter, heads: float) -> list[list[Measured]]:
    """The chapters in the largest type. The first page is `heads` shorter than the others."""

    def needed(chapters: list[list[Measured]]) -> int:
        room = setter.pages.body.height
        return sum(_pages(_packed(items, room, 0 if n else heads)) for n, items in enumerate(chapters))

    fewest = needed(best)
    for size in _SIZES[1:]:
        grown = [[setter._replace(size=size).measure(item.block) for item in items] for items in best]
        if needed(grown) > fewest or any(_too_tall(item, setter, heads) for items in grown for item in items):
            break
        best = grown
    return best


def _pages(columns: Sequence[TextColumn]) -> int:
    return (len(columns) + 1) // 2


def _balanced(items: Sequence[Measured], room: float, heads: float) -> list[TextColumn]:
    """The most even columns that take no more pages."""
    best = _packed(items, room, heads)
    while room > heads and _pages(shorter := _packed(items, room := room - 4, heads)) <= _pages(best):
        best = shorter
    return best


def _packed(items: Sequence[Measured], room: float, heads: float) -> list[TextColumn]:
    """Columns filled in turn. A heading stays with what follows it."""
    columns: list[TextColumn] = [[]]
    used = 0.0
    for item, following in zip(items, [*items[1:], None], strict=True):
        joined = following.above + following.height if following and item.block.kind == "heading" else 0
        full = used + item.above + item.height + joined > room - (heads if len(columns) <= 2 else 0)
        only_a_heading = len(columns[-1]) == 1 and columns[-1][0].block.kind == "heading"
        if columns[-1] and (item.block.kind == "break" or (full and not only_a_heading)):
            columns.append([])
            used = 0
        if item.block.kind != "break":
            used += item.height + (item.above if columns[-1] else 0)
            columns[-1].append(item)
    return columns


def _draw(pages: Pages, column: TextColumn, box: Box, faults: _TemplateFaults) -> None:
    spaces = sum(item.above for item in column[1:])
    stretch = min(_MOST_STRETCH, (box.height - sum(item.height for item in column)) / (spaces or 1))
    for number, item in enumerate(column):
        place, box = box.cut_top(item.above * stretch if number else 0)[1].cut_top(item.height)
        with faults.on(item.block.written):
            item.draw(place)
    if box.height > _GAP_TO_FILL:
        pages.notes(box.cut_top(GAP * 1.5)[1])
