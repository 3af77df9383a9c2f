"""Marked-up text in two columns, in the largest type that takes no more pages than the smallest."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from huddle.errors import HuddleError
from huddle.files.sandbox import render_file
from huddle.render.paper.box import Box
from huddle.render.paper.markup import Chapter, parse
from huddle.render.paper.pages import BANNER, GAP, HEADER, Pages
from huddle.render.paper.style import Style
from huddle.render.paper.template_faults import Blame
from huddle.render.paper.typeset import Figure, Slab, Typesetter
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import printable
from huddle.render.pdf.text import fit
from huddle.words import shortened

_SIZES = (9.5, 9.75, 10, 10.25, 10.5, 10.75, 11, 11.5, 12)
_GUTTER = 22
_TITLE_SIZE, _TITLE_ROOM = 16, (200, 24)  # the least that any header or banner gives a title
_GAP_TO_FILL = 130
_MOST_STRETCH = 2  # of the spaces between blocks, to make columns end level

TextColumn = list[Slab]


def render_prose(
    template: Path,
    values: Mapping[str, object],
    title: str,
    style: Style,
    figures: Mapping[str, Figure],
    *,
    aside: str = "",
    banner: bool = False,
) -> Document:
    """The template writes in the marks of `markup`. With `banner`, a title block heads page 1."""
    pages, blame, text = Pages(title, style), Blame(template), render_file(template, values)
    heads = BANNER - HEADER if banner else 0
    setter = Typesetter(pages, figures, pages.body.columns(2, _GUTTER)[0].width, _SIZES[0])
    with blame.on():
        if not (chapters := parse(text)):
            raise HuddleError("There is no text to print; write some, or remove the file to use ours.")
    blame.check()
    smallest = [list(_proofread(chapter, setter, heads, blame)) for chapter in chapters]
    blame.check()
    for chapter, slabs in zip(chapters, _largest(smallest, setter, heads), strict=True):
        columns = _balanced(slabs, pages.body.height, 0 if pages.number else heads)
        for first in range(0, len(columns), 2):
            start = pages.start_with_banner if banner and not pages.number else pages.start
            boxes = start(chapter.title, aside).columns(2, _GUTTER)
            for column, box in zip(columns[first : first + 2], boxes, strict=False):
                _draw(pages, column, box, blame)
    blame.check()
    return pages.finish()


def _proofread(chapter: Chapter, setter: Typesetter, heads: float, blame: Blame) -> Iterator[Slab]:
    """The slabs of the blocks that have no fault."""
    fonts = setter.pages.style.fonts
    with blame.on([chapter.written]):
        fit(chapter.title.upper(), fonts["label"], _TITLE_SIZE, *_TITLE_ROOM)
    for block in chapter.blocks:
        with blame.on(block.written):
            fonts["text"].width(printable(block.text))
            slab = setter.slab(block)
            if _too_tall(slab, setter, heads):
                raise HuddleError(f"'{shortened(block.text)}' is longer than a column; divide it.")
            yield slab


def _too_tall(slab: Slab, setter: Typesetter, heads: float) -> bool:
    return slab.height > setter.pages.body.height - heads - 3 * GAP


def _largest(best: list[list[Slab]], setter: Typesetter, heads: float) -> list[list[Slab]]:
    """Each chapter's slabs, grown from the smallest. The first page is `heads` shorter than the others."""

    def needed(chapters: list[list[Slab]]) -> int:
        room = setter.pages.body.height
        return sum(_pages(_packed(slabs, room, 0 if n else heads)) for n, slabs in enumerate(chapters))

    fewest = needed(best)
    for size in _SIZES[1:]:
        grown = [[setter._replace(size=size).slab(slab.block) for slab in slabs] for slabs in best]
        if needed(grown) > fewest or any(_too_tall(slab, setter, heads) for slabs in grown for slab in slabs):
            break
        best = grown
    return best


def _pages(columns: Sequence[TextColumn]) -> int:
    return (len(columns) + 1) // 2


def _balanced(slabs: Sequence[Slab], room: float, heads: float) -> list[TextColumn]:
    """The most even columns that take no more pages."""
    best = _packed(slabs, room, heads)
    while room > heads and _pages(shorter := _packed(slabs, room := room - 4, heads)) <= _pages(best):
        best = shorter
    return best


def _packed(slabs: Sequence[Slab], room: float, heads: float) -> list[TextColumn]:
    """Columns filled in turn. A heading stays with what follows it."""
    columns: list[TextColumn] = [[]]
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


def _only_a_heading(column: TextColumn) -> bool:
    return len(column) == 1 and column[0].block.kind == "heading"


def _draw(pages: Pages, column: TextColumn, box: Box, blame: Blame) -> None:
    spaces = sum(slab.above for slab in column[1:])
    stretch = min(_MOST_STRETCH, (box.height - sum(slab.height for slab in column)) / (spaces or 1))
    for number, slab in enumerate(column):
        place, box = box.cut_top(slab.above * stretch if number else 0)[1].cut_top(slab.height)
        with blame.on(slab.block.written):
            slab.draw(place)
    if box.height > _GAP_TO_FILL:
        pages.notes(box.cut_top(GAP * 1.5)[1])
