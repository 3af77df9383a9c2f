"""The first page of a kit: what to print, on what paper, and what to bring."""

from collections.abc import Sequence
from typing import NamedTuple

from huddle.pdf.document import MM, Document
from huddle.pdf.paper.box import Box
from huddle.pdf.paper.pages import GAP, Art, Pages
from huddle.pdf.paper.style import INK, SMALL, Style, Type
from huddle.pdf.paper.tables import draw_table
from huddle.reports.table import Table, columns
from huddle.words import count, listed

_INCH = 72
_PAPER_NAMES = {"letter": "Letter", "a4": "A4"}


class Part(NamedTuple):
    file: str
    title: str
    stock: str
    sheets: int
    advice: str


class Cover(NamedTuple):
    parts: Sequence[Part]
    bring: Sequence[str]
    names: Sequence[str]  # of those who play, where known
    summary: str


def sheets_needed(parts: Sequence[Part]) -> str:
    """`25 sheets of card stock and 9 sheets of plain paper`."""
    stocks = dict.fromkeys(part.stock for part in parts)
    totals = {stock: sum(part.sheets for part in parts if part.stock == stock) for stock in stocks}
    return listed(f"{count(sheets, 'sheet')} of {stock.lower()}" for stock, sheets in totals.items())


def render_cover(cover: Cover, style: Style, art: Art | None = None) -> Document:
    pages, (parts, bring, names, summary) = Pages("Start here", style), cover
    body = pages.start_with_banner(
        "Print-and-play kit", style.with_league(summary), "An unofficial kit, made with Huddle Kit.", art
    )
    if names:
        table, body = body.cut_top(14 + len(listed(names)) // 100 * 9, 8)
        pages.text(table.inset(0, -3), f"For {listed(names)}", Type("italic", 12), "center")
    lower, upper = body.cut_bottom(160, GAP)
    _what_to_print(pages, pages.section(upper, "What to print", 16), parts)
    left, right = lower.columns(2, 22)
    _checklist(pages, pages.section(left, "What to bring", 16), bring)
    _size_check(pages, pages.section(right, "Print at 100%", 16))
    return pages.finish()


def _what_to_print(pages: Pages, box: Box, parts: Sequence[Part]) -> None:
    total, grid = box.cut_bottom(16, 4)
    rows = [(part.title, part.file, part.stock, part.sheets, part.advice) for part in parts]
    table = Table("", columns("Piece", "File", "Paper", "Sheets", "Then"), list(rows))
    draw_table(pages, grid, table, (19, 19, 14, 8.5, 44), 10)
    paper = _PAPER_NAMES[pages.style.paper]
    pages.text(total, f"In all, on {paper}: {sheets_needed(parts)}.", Type("bold", 10), "right")


def _checklist(pages: Pages, box: Box, items: Sequence[str]) -> None:
    for item, line in zip(items, box.rows(max(len(items), 5)), strict=False):
        tick, words = line.cut_left(11, 8)
        pages.rect(tick.centred(11, 11), stroke=INK, weight=0.8, radius=2)
        pages.text(words, item, Type("text", 10))


def _size_check(pages: Pages, box: Box) -> None:
    rulers, words = box.cut_bottom(66, 4)
    advice = (
        "Choose Actual size, or a scale of 100%, in the print dialog. Fit to page shrinks everything, "
        "and the pieces no longer match. Print this page first, and hold a ruler to it."
    )
    pages.text(words.inset(0, 3), advice, Type("text", 10), valign="top")
    inches, centimetres = rulers.rows(2)
    _ruler(pages, inches, 3, _INCH, 4, "in")
    _ruler(pages, centimetres, 8, 10 * MM, 2, "cm")


def _ruler(pages: Pages, box: Box, units: int, unit: float, ticks: int, name: str) -> None:
    left, top = box.x + 3, box.y + 4
    pages.line((left, top), (left + units * unit, top), INK, 0.8)
    for tick in range(units * ticks + 1):
        x, (whole, part) = left + tick * unit / ticks, divmod(tick, ticks)
        pages.line((x, top), (x, top + (5 if part else 11)), INK)
        if not part:
            label = f"{whole} {name}" if whole == units else str(whole)
            pages.text(Box(x - 12, top + 12, 24, 11), label, SMALL, "center")
