"""The markup of the aids and rulebooks.

    # Title             starts a page           - Text      a bullet
    ## Heading          starts a section        1. Text     a step
    ---                 starts a column         > Text      an example, in a box
    [figure NAME]       a drawing               | A | B |   a table's row; the first holds the headings

`**Bold**` works in paragraphs, bullets, steps and examples. Their lines run on until a blank line or a mark.

This is not Markdown. markdown-it-py takes 23 ms to import and would change users' pages: it reads `---` under
text as a heading, an indented line as code, `2*3*4` as italics, and a table without dashes as a paragraph.
"""

import re
from typing import Literal, NamedTuple

from huddle import limits
from huddle.errors import HuddleError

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
