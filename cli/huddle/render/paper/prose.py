"""The aids and rulebooks: marked-up text in two columns, in the largest type that needs no extra page.

    # Title             starts a page           - Text      a bullet
    ## Heading          starts a section        1. Text     a step
    ---                 starts a column         > Text      an example, in a box
    [figure NAME]       a drawing               | A | B |   a table's row; the first holds the headings

`**Bold**` works in paragraphs, bullets, steps and examples. Their lines run on until a blank line or a mark.

This is not Markdown. markdown-it-py takes 23 ms to import and would change users' pages: it reads `---` under
text as a heading, an indented line as code, `2*3*4` as italics, and a table without dashes as a paragraph.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from itertools import cycle, groupby
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.sandbox import render_file
from huddle.files.text import read_text
from huddle.files.yamlnodes import Reader
from huddle.render.paper.box import Box
from huddle.render.paper.pages import BANNER, GAP, HEAD, HEADER, Pages, draw_table
from huddle.render.paper.style import Style, Type, paler
from huddle.render.pdf.characters import printable
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import Fonts, MissingCharacter
from huddle.render.pdf.text import broken, fit
from huddle.reports.table import Table, columns
from huddle.words import listed, shortened

_MARKS = {  # by the kind of block that each begins
    "title": re.compile(r"(#) +(.*)"),
    "heading": re.compile(r"(##+) +(.*)"),
    "break": re.compile(r"(---+)()"),
    "figure": re.compile(r"(\[figure) +([\w-]+)\]"),
    "bullet": re.compile(r"(-) +(.*)"),
    "step": re.compile(r"(\d\d?)\. +(.*)"),
    "example": re.compile(r"(>) *(.*)"),
    "table": re.compile(r"(\|)(.*)"),
    "paragraph": re.compile(r"()(.*)"),
}
_MULTILINE = ("bullet", "step", "example", "paragraph")
_REPEATS_MARK = ("example", "table")  # on each of their lines
_INDENTS = {"bullet": 1.2, "step": 1.8, "example": 1.1}  # at a size of 1
_WORDS = re.compile(r"(?:[^ ]+ *)| +")
_TAG = re.compile(r"\{[{%#][^{}]*[}%#]\}")

_TYPE_SIZES = (9.5, 9.75, 10, 10.25, 10.5, 10.75, 11, 11.5, 12)
_LEADING = 1.33
_GUTTER = 22
_TITLE_SIZE, _TITLE_ROOM = 16, (200, 24)  # the least that any header or banner gives a title
_GAP_TO_FILL = 130  # more empty space than this under a column gets lines for notes
_MOST_STRETCH = 2  # of the spaces between blocks, to make columns end level

Runs = list[tuple[str, str]]  # (font role, printable text) pairs


class Illustration(NamedTuple):
    """A drawing as wide as a column."""

    height: float
    draw: Callable[[Pages, Box], object]


class _Block(NamedTuple):
    """One paragraph, heading, list item, table or figure of the marked-up text."""

    kind: str
    mark: str  # a step's number
    lines: list[str]
    written: list[str]  # the same lines, with their marks

    @property
    def text(self) -> str:
        return " ".join(self.lines)


class _Measured(NamedTuple):
    """A block that is ready to draw. It is never split between columns."""

    block: _Block
    above: float  # the space between it and the block before
    height: float
    draw: Callable[[Box], object]


_Chapter = tuple[_Block, list[_Block]]  # a title, and the blocks under it
_Column = list[_Measured]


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
    """Fill in `template` with `values`, and typeset the result. `banner` puts a banner on page 1."""
    pages, faults, text = Pages(title, style), _TemplateFaults(template), render_file(template, values)
    with faults.on():
        chapters = _chapters(_blocks(text))
    faults.check()
    setter = _Typesetter(pages, figures, BANNER - HEADER if banner else 0, _TYPE_SIZES[0])
    for heading, blocks in chapters:
        with faults.on(heading.written):
            fit(heading.text.upper(), style.fonts["label"], _TITLE_SIZE, *_TITLE_ROOM)
        for block in blocks:
            with faults.on(block.written):
                style.fonts["text"].width(printable(block.text))  # to find any missing character
                setter.measure(block)
    faults.check()
    for (heading, _), items in zip(chapters, _in_largest_type(chapters, setter), strict=True):
        columns = _balance_columns(items, pages.body.height, 0 if pages.number else setter.banner)
        for first in range(0, len(columns), 2):
            start = pages.start_with_banner if banner and not pages.number else pages.start
            boxes = start(heading.text, aside).columns(2, _GUTTER)
            for column, box in zip(columns[first : first + 2], boxes, strict=False):
                _draw_column(pages, column, box, faults)
    faults.check()
    return pages.finish()


def _blocks(source: str) -> list[_Block]:
    blocks: list[_Block] = []
    current = ""  # the kind of block that the line before belongs to
    for line in map(str.strip, source.splitlines()):
        matches = ((kind, mark.fullmatch(line)) for kind, mark in _MARKS.items())
        kind, found = next((kind, found) for kind, found in matches if found)  # any line can be a paragraph
        if not line:
            current = ""
        elif (kind == "paragraph" and current in _MULTILINE) or (kind == current and kind in _REPEATS_MARK):
            blocks[-1].lines.append(found[2])
            blocks[-1].written.append(line)
        else:
            blocks.append(_Block(kind, found[1], [found[2]], [line]))
            current = kind
    if len(blocks) > limits.AID_BLOCKS:
        raise HuddleError(f"The text is over the limit of {limits.AID_BLOCKS} paragraphs and headings.")
    return blocks


def _chapters(blocks: list[_Block]) -> list[_Chapter]:
    chapters: list[_Chapter] = [(_Block("title", "", [], []), [])]
    for block in blocks:
        if block.kind == "title":
            chapters.append((block, []))
        else:
            chapters[-1][1].append(block)
    if not any(body for _, body in chapters):
        raise HuddleError("There is no text to print; write some, or remove the file to use ours.")
    return [(title, body) for title, body in chapters if body]


def _table(block: _Block) -> Table:
    """Parse a table. Short rows are padded, and a Markdown row of dashes is dropped."""
    lines = [line for line in block.lines if not re.fullmatch(r"[ |:]*---[-|: ]*", line)] or block.lines
    cells = [[cell.strip() for cell in line.removesuffix("|").split("|")] for line in lines]
    longest = max(map(len, cells))
    if longest > limits.AID_COLUMNS:
        raise HuddleError(f"A table is over the limit of {limits.AID_COLUMNS} columns.")
    heads, *rows = [(*row, *[""] * (longest - len(row))) for row in cells]
    return Table("", columns(*heads), list(rows))


def _wrapped(text: str, fonts: Fonts, room: float) -> list[Runs]:
    """Wrap text with `**bold**` parts into lines at most `room` wide at a size of 1."""
    words: list[Runs] = [[]]  # each word, which may mix fonts, with the space after it
    for role, stretch in zip(cycle(("text", "bold")), printable(text).split("**")):
        for piece in _WORDS.findall(stretch):
            if len(piece) > room:  # it may be too wide for a line; a shorter word never is
                words += [[(role, part)] for part in broken(piece, fonts[role], room)]
            else:
                words[-1].append((role, piece))
            if piece.endswith(" "):
                words.append([])
    lines: list[Runs] = [[]]
    used = 0.0
    for word in words:
        width = sum(fonts[role].width(part) for role, part in word)
        if lines[-1] and used + width > room:
            lines.append([])
            used = 0
        lines[-1] += word
        used += width
    return lines


class _Typesetter(NamedTuple):
    """Measures and draws blocks in a column, in type of one size."""

    pages: Pages
    figures: Mapping[str, Illustration]
    banner: float  # how much shorter the first page is than the others
    size: float

    def measure(self, block: _Block) -> _Measured:
        item = _Measured(block, *self._measures(block))
        if item.height > self.pages.body.height - self.banner - 3 * GAP:
            raise HuddleError(f"'{shortened(block.text)}' is longer than a column; divide it.")
        return item

    def _measures(self, block: _Block) -> tuple[float, float, Callable[[Box], object]]:
        """Return the space above a block, its height, and a function that draws it."""
        pages, size = self.pages, self.size
        match block.kind:
            case "break":
                return 0, 0, lambda box: None
            case "heading":
                return size * 1.4, size * 1.5 * 1.3, lambda box: pages.section(box, block.text, size * 1.5)
            case "figure" if block.text not in self.figures:
                known = listed(self.figures, "or") or "none here"
                raise HuddleError(f"There is no figure '{shortened(block.text)}'; it can be {known}.")
            case "figure":
                height, draw = self.figures[block.text]
                return size * 0.8, height, partial(draw, pages)
            case "table":
                table = _table(block)
                height = HEAD + len(table.rows) * size * 1.6
                return size * 0.8, height, partial(draw_table, pages, table=table, size=size * 0.9)
        indent = size * _INDENTS.get(block.kind, 0)
        padding = size * 0.6 if block.kind == "example" else 0
        width = (pages.body.width - _GUTTER) / 2 - indent - padding
        lines = _wrapped(block.text, pages.style.fonts, width / size)
        height = len(lines) * size * _LEADING + 2 * padding
        return size * 0.55 + padding / 2, height, partial(self._draw_text, block, lines, indent, padding)

    def _draw_text(self, block: _Block, lines: list[Runs], indent: float, padding: float, box: Box) -> None:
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


class _TemplateFaults(Reader):
    """Collects faults in a filled-in template, each traced to the line that wrote it."""

    def __init__(self, template: Path) -> None:
        super().__init__()
        self._template = template

    @contextmanager
    def on(self, written: Sequence[str] = ()) -> Iterator[None]:
        """Record an error in the `with` block as a fault at the `written` lines, or in the whole file."""
        try:
            yield
        except HuddleError as error:
            if isinstance(error, MissingCharacter):
                written = [line for line in written if error.character in printable(line)] or written
            line = self._source_line(written[0]) if written else 0
            self.fault(Place(str(self._template), line), str(error))

    @cached_property
    def _literals(self) -> list[list[str]]:
        """The fixed text of each line of the template, split at its Jinja tags."""
        return [_TAG.split(line.strip()) for line in read_text(self._template).split("\n")]

    def _source_line(self, written: str) -> int:
        """Find the template line whose fixed text makes up most of `written`. Returns 0 if none does."""
        shares = [
            sum(map(len, parts)) if all(part in written for part in parts) else 0 for parts in self._literals
        ]
        return shares.index(max(shares)) + 1 if max(shares) else 0


def _in_largest_type(chapters: list[_Chapter], setter: _Typesetter) -> list[list[_Measured]]:
    """The blocks of each chapter, in the largest type that takes no more pages than the smallest does."""

    def measured(size: float) -> tuple[list[list[_Measured]], int]:
        sized, room = setter._replace(size=size), setter.pages.body.height
        every = [[sized.measure(block) for block in blocks] for _, blocks in chapters]
        packed = (_fill_columns(items, room, 0 if nth else setter.banner) for nth, items in enumerate(every))
        return every, sum(map(_page_count, packed))

    best, fewest = measured(_TYPE_SIZES[0])
    with suppress(HuddleError):  # a block has grown longer than a column
        for grown, pages in map(measured, _TYPE_SIZES[1:]):
            if pages > fewest:
                break
            best = grown
    return best


def _page_count(columns: Sequence[_Column]) -> int:
    return (len(columns) + 1) // 2


def _balance_columns(items: Sequence[_Measured], room: float, banner: float) -> list[_Column]:
    """Fill the shortest columns that take no more pages than columns of the full height `room`."""
    fewest = _page_count(_fill_columns(items, room, banner))
    while room > banner and _page_count(_fill_columns(items, room - 4, banner)) == fewest:
        room -= 4
    return _fill_columns(items, room, banner)


def _fill_columns(items: Sequence[_Measured], room: float, banner: float) -> list[_Column]:
    """Fill columns `room` high, the first two shorter by `banner`. A heading stays with its text."""
    columns: list[_Column] = [[]]
    used = 0.0
    for item, following in zip(items, [*items[1:], None], strict=True):
        joined = following.above + following.height if following and item.block.kind == "heading" else 0
        full = used + item.above + item.height + joined > room - (banner if len(columns) <= 2 else 0)
        only_a_heading = len(columns[-1]) == 1 and columns[-1][0].block.kind == "heading"
        if columns[-1] and (item.block.kind == "break" or (full and not only_a_heading)):
            columns.append([])
            used = 0
        if item.block.kind != "break":
            used += item.height + (item.above if columns[-1] else 0)
            columns[-1].append(item)
    return columns


def _draw_column(pages: Pages, column: _Column, box: Box, faults: _TemplateFaults) -> None:
    spaces = sum(item.above for item in column[1:])
    stretch = min(_MOST_STRETCH, (box.height - sum(item.height for item in column)) / (spaces or 1))
    for number, item in enumerate(column):
        place, box = box.cut_top(item.above * stretch if number else 0)[1].cut_top(item.height)
        with faults.on(item.block.written):
            item.draw(place)
    if box.height > _GAP_TO_FILL:
        pages.notes(box.cut_top(GAP * 1.5)[1])
