"""The first page of a kit: what to print, on what paper, and what to bring."""

from collections.abc import Sequence
from typing import NamedTuple

from huddle.render.paper.box import Box
from huddle.render.paper.calibration import draw_ruler
from huddle.render.paper.pages import GAP, Art, Pages, draw_table
from huddle.render.paper.style import INK, RULE, SOFT, Style, Type, paler
from huddle.render.pdf.document import INCH, MM, Document
from huddle.reports.table import Table, columns
from huddle.words import count, listed

PRINT_SHOP = "Print shop"  # in place of a stock, for cards that are a page each


class Part(NamedTuple):
    file: str
    title: str
    stock: str
    sheets: int
    advice: str
    pages: range = range(0)  # in the file that holds the whole kit, if there is one

    @property
    def where(self) -> str:
        if len(self.pages) > 1:
            return f"{self.pages[0]}–{self.pages[-1]}"
        return str(self.pages[0]) if self.pages else self.file


class Cover(NamedTuple):
    parts: Sequence[Part]
    bring: Sequence[str]
    names: Sequence[str]  # of those who play, where known
    summary: str
    notes: Sequence[str] = ()
    facts: Sequence[tuple[str, str]] = ()  # at a glance, each under its heading: ("Age", "10 and up")
    title: str = "Print-and-play kit"


def sheets_needed(parts: Sequence[Part]) -> str:
    """`25 sheets of card stock and 9 sheets of plain paper`."""
    stocks = dict.fromkeys(part.stock for part in parts)
    totals = {stock: sum(part.sheets for part in parts if part.stock == stock) for stock in stocks}
    cards = totals.pop(PRINT_SHOP, 0)
    needed = [f"{count(sheets, 'sheet')} of {stock.lower()}" for stock, sheets in totals.items()]
    if cards:
        needed.append(f"{count(cards, 'card')} from a print shop")
    return listed(needed)


def render_cover(cover: Cover, style: Style, art: Art | None = None) -> Document:
    parts, bring, names, summary, notes, facts, title = cover
    pages, footnote = Pages("Start here", style), "An unofficial kit, made with Huddle Kit."
    body = pages.start_with_banner(title, style.with_league(summary), footnote, art)
    if facts:
        strip, body = body.cut_top(36, 10)
        _at_a_glance(pages, strip, facts)
    if names:
        table, body = body.cut_top(20, 2)
        pages.sentences(table.inset(0, -3), f"For {listed(names)}", Type("italic", 12), "middle", "center")
    if words := " ".join(filter(None, notes)):
        note, body = body.cut_top(22 + len(words) // 120 * 10, 6)
        pages.wash(note, paler(style.accent, 0.22), 4)
        pages.text(note.inset(8, 2), words, Type("text", 9.5), "center")
    lower, upper = body.cut_bottom(136, GAP)
    _what_to_print(pages, pages.section(upper, "What to print", 16), parts)
    left, right = lower.columns(2, 22)
    _checklist(pages, pages.section(left, "What to bring", 16), bring)
    _size_check(pages, pages.section(right, "Print at 100%", 16))
    return pages.finish()


def _at_a_glance(pages: Pages, box: Box, facts: Sequence[tuple[str, str]]) -> None:
    for (heading, fact), place in zip(facts, box.columns(len(facts), 6), strict=True):
        pages.wash(place, radius=4, edge=RULE)
        top, bottom = place.inset(4, 3).rows((2, 3))
        pages.text(top, heading.upper(), Type("label", 8, SOFT), "center")
        pages.text(bottom, fact, Type("display", 14), "center")


def _what_to_print(pages: Pages, box: Box, parts: Sequence[Part]) -> None:
    total, grid = box.cut_bottom(16, 4)
    rows = [(part.title, part.where, part.stock, part.sheets or "", part.advice) for part in parts]
    headings = columns("Piece", "Pages" if parts[0].pages else "File", "Paper", "Sheets", "Then")
    size = 10 if len(rows) < 12 else 9
    draw_table(pages, grid, Table("", headings, list(rows)), (18, 17.5, 12.5, 8, 48), size)
    paper = pages.style.paper.title()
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
    draw_ruler(pages, inches.x + 3, inches.y + 4, 3, INCH, 8, "in")
    draw_ruler(pages, centimetres.x + 3, centimetres.y + 4, 8, 10 * MM, 10, "cm")
