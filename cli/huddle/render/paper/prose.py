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
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import cycle, groupby
from pathlib import Path
from typing import Literal, NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.sandbox import render_file
from huddle.files.text import read_text
from huddle.render.paper.box import Box
from huddle.render.paper.pages import BANNER, GAP, HEAD, HEADER, Pages, Pen, draw_table
from huddle.render.paper.style import Style, Type, paler
from huddle.render.pdf.characters import printable
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import Fonts, MissingCharacter
from huddle.render.pdf.text import broken, fit
from huddle.reports.table import Table, columns
from huddle.words import listed, shortened

Kind = Literal["title", "heading", "break", "figure", "bullet", "step", "example", "table", "paragraph"]

_MARKS: dict[Kind, re.Pattern[str]] = {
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
_RUNS_ON = ("bullet", "step", "example", "paragraph")
_LEADING = 1.33
_WORDS = re.compile(r"(?:[^ ]+ *)| +")

TextRun = tuple[str, str]  # a font's role, and printable text in it
RunLine = list[TextRun]

_SIZES = (9.5, 9.75, 10, 10.25, 10.5, 10.75, 11, 11.5, 12)
_GUTTER = 22
_TITLE_SIZE, _TITLE_ROOM = 16, (200, 24)  # the least that any header or banner gives a title
_GAP_TO_FILL = 130
_MOST_STRETCH = 2  # of the spaces between blocks, to make columns end level

_TAG = re.compile(r"\{[{%#][^{}]*[}%#]\}")


class Block(NamedTuple):
    kind: Kind
    mark: str  # a step's number
    lines: list[str]
    written: list[str]  # the same lines, with their marks

    @property
    def text(self) -> str:
        return " ".join(self.lines)


class Chapter(NamedTuple):
    title: str
    written: str  # its title's line
    blocks: list[Block]


def parse(source: str) -> list[Chapter]:
    chapters = [Chapter("", "", [])]
    blocks = _blocks(source)
    if len(blocks) > limits.AID_BLOCKS:
        raise HuddleError(
            f"The text is over the limit of {limits.AID_BLOCKS} paragraphs, headings and figures."
        )
    for block in blocks:
        if block.kind == "title":
            chapters.append(Chapter(block.text, block.written[0], []))
        else:
            chapters[-1].blocks.append(block)
    return [chapter for chapter in chapters if chapter.blocks]


def cells(block: Block) -> list[tuple[str, ...]]:
    """A table's rows, all as long as the longest. The row of dashes that Markdown asks for is dropped."""
    lines = [line for line in block.lines if not re.fullmatch(r"[ |:]*---[-|: ]*", line)] or block.lines
    rows = [[cell.strip() for cell in line.removesuffix("|").split("|")] for line in lines]
    longest = max(map(len, rows))
    if longest > limits.AID_COLUMNS:
        raise HuddleError(f"A table is over the limit of {limits.AID_COLUMNS} columns.")
    return [(*row, *[""] * (longest - len(row))) for row in rows]


def _blocks(source: str) -> list[Block]:
    blocks: list[Block] = []
    running: Kind | None = None
    for line in map(str.strip, source.splitlines()):
        if not line:
            running = None
            continue
        kind, found = next((kind, found) for kind, mark in _MARKS.items() if (found := mark.fullmatch(line)))
        if (kind == "paragraph" and running in _RUNS_ON) or (
            kind == running and kind in ("example", "table")
        ):
            blocks[-1].lines.append(found[2])
            blocks[-1].written.append(line)
        else:
            blocks.append(Block(kind, found[1], [found[2]], [line]))
            running = kind
    return blocks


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


TextColumn = list[Measured]


class Typesetter(NamedTuple):
    """Measures and draws blocks in a column of one width, in type of one size."""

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
    while room > heads:
        room -= 4
        shorter = _packed(items, room, heads)
        if _pages(shorter) > _pages(best):
            break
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
