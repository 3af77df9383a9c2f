"""Marked-up text in two columns, in the largest type that takes no more pages than the smallest."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.pdf.document import Document
from huddle.pdf.paper.box import Box
from huddle.pdf.paper.markup import Chapter, parse
from huddle.pdf.paper.pages import BANNER, GAP, HEADER, Pages
from huddle.pdf.paper.style import Style
from huddle.pdf.paper.typeset import Figure, Slab, Typesetter
from huddle.words import shortened

_SIZES = (9.5, 9.75, 10, 10.25, 10.5, 10.75, 11, 11.5, 12)
_GUTTER = 22
_GAP_TO_FILL = 130
_MOST_STRETCH = 2  # of the spaces between blocks, to make columns end level

Column = list[Slab]


def render_prose(
    text: str,
    file: str,
    title: str,
    style: Style,
    figures: Mapping[str, Figure] | None = None,
    *,
    aside: str = "",
    banner: bool = False,
) -> Document:
    """`text` is in the marks of `markup`, and came from `file`. With `banner`, a title block heads page 1."""
    pages = Pages(title, style)
    heads = BANNER - HEADER if banner else 0
    width = pages.body.columns(2, _GUTTER)[0].width
    with _blaming(file):
        if not (chapters := parse(text)):
            raise HuddleError("There is no text to print; write some, or remove the file to use ours.")
        fitted = _largest(chapters, Typesetter(pages, figures or {}, width, _SIZES[0]), heads)
    for chapter, slabs in zip(chapters, fitted, strict=True):
        columns = _balanced(slabs, pages.body.height, 0 if pages.number else heads)
        for first in range(0, len(columns), 2):
            start = pages.start_with_banner if banner and not pages.number else pages.start
            boxes = start(chapter.title, aside).columns(2, _GUTTER)
            with _blaming(file):
                for column, box in zip(columns[first : first + 2], boxes, strict=False):
                    _draw(pages, column, box)
    return pages.finish()


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except HuddleError as error:
        raise BadFile([Fault(Place(file), str(error))]) from None


def _largest(chapters: Sequence[Chapter], setter: Typesetter, heads: float) -> list[list[Slab]]:
    """Each chapter's slabs. The first page is `heads` shorter than the others."""
    room = setter.pages.body.height
    best: list[list[Slab]] = []
    fewest = 0
    for size in _SIZES:
        slabs = [list(map(setter._replace(size=size).slab, chapter.blocks)) for chapter in chapters]
        tall = next((slab for part in slabs for slab in part if slab.height > room - heads - 3 * GAP), None)
        if tall and not best:
            raise HuddleError(f"'{shortened(tall.block.text)}' is longer than a column; divide it.")
        needed = sum(_pages(_packed(part, room, 0 if n else heads)) for n, part in enumerate(slabs))
        if best and (tall or needed > fewest):
            break
        best, fewest = slabs, needed
    return best


def _pages(columns: Sequence[Column]) -> int:
    return (len(columns) + 1) // 2


def _balanced(slabs: Sequence[Slab], room: float, heads: float) -> list[Column]:
    """The most even columns that take no more pages."""
    best = _packed(slabs, room, heads)
    while room > heads and _pages(shorter := _packed(slabs, room := room - 4, heads)) <= _pages(best):
        best = shorter
    return best


def _packed(slabs: Sequence[Slab], room: float, heads: float) -> list[Column]:
    """Columns filled in turn. A heading stays with what follows it."""
    columns: list[Column] = [[]]
    used = 0.0
    for slab, following in zip(slabs, [*slabs[1:], None], strict=True):
        joined = following.above + following.height if following and slab.block.kind == "heading" else 0
        full = used + slab.above + slab.height + joined > room - (heads if len(columns) <= 2 else 0)
        if columns[-1] and (slab.block.kind == "break" or (full and not _only_a_heading(columns[-1]))):
            columns.append([])
            used = 0
        if slab.block.kind != "break":
            used += slab.height + (slab.above if columns[-1] else 0)
            columns[-1].append(slab)
    return columns


def _only_a_heading(column: Column) -> bool:
    return len(column) == 1 and column[0].block.kind == "heading"


def _draw(pages: Pages, column: Column, box: Box) -> None:
    spaces = sum(slab.above for slab in column[1:])
    stretch = min(_MOST_STRETCH, (box.height - sum(slab.height for slab in column)) / (spaces or 1))
    for number, slab in enumerate(column):
        place, box = box.cut_top(slab.above * stretch if number else 0)[1].cut_top(slab.height)
        slab.draw(place)
    if box.height > _GAP_TO_FILL:
        pages.notes(box.cut_top(GAP * 1.5)[1])
