"""The first page of a kit: what to print, on what paper, and what to bring."""

from collections.abc import Sequence
from functools import partial

from huddle.games.kit import PRINT_SHOP, Job, Piece, about_how_long
from huddle.render.cards.card import CardSet
from huddle.render.cards.sizes import POKER
from huddle.render.paper.box import Box
from huddle.render.paper.calibration import draw_ruler
from huddle.render.paper.cardart import draw_fan
from huddle.render.paper.pages import GAP, Pages, draw_table
from huddle.render.paper.style import INK, RULE, SOFT, Type, paler
from huddle.render.pdf.document import INCH, MM, Document
from huddle.reports.table import Table
from huddle.words import count, listed


def sheets_needed(parts: Sequence[Piece]) -> str:
    """Total the paper for these pieces: `25 sheets of card stock and 9 sheets of plain paper`."""
    stocks = dict.fromkeys(part.stock for part in parts)
    totals = {stock: sum(part.sheets for part in parts if part.stock == stock) for stock in stocks}
    cards = totals.pop(PRINT_SHOP, 0)
    needed = [f"{count(sheets, 'sheet')} of {stock.lower()}" for stock, sheets in totals.items()]
    if cards:
        needed.append(f"{count(cards, 'card')} from a print shop")
    return listed(needed)


def render_cover(job: Job, parts: Sequence[Piece], cards: CardSet | None, numbers: Sequence[str]) -> Document:
    """Draw the cover, with a fan of the `cards`. In a one-file kit, `numbers` has each part's pages."""
    style, facts, names = job.style, job.facts(), list(filter(None, job.playing.values()))
    summary = style.with_league(job.summary(), "" if job.size == POKER else f"cards of {job.size.measures}")
    pages, footnote = Pages("Start here", style), "An unofficial kit, made with Huddle Kit."
    body = pages.start_with_banner(job.kit_title, summary, footnote, cards and partial(draw_fan, cards=cards))
    if minutes := sum(part.cutting * part.sheets for part in parts):
        facts.append(("Cutting out", about_how_long(minutes)))
    if facts:
        strip, body = body.cut_top(36, 10)
        _draw_facts(pages, strip, facts)
    if names:
        table, body = body.cut_top(20, 2)
        pages.sentences(table.inset(0, -3), f"For {listed(names)}", Type("italic", 12), "middle", "center")
    if words := " ".join(filter(None, job.notes())):
        note, body = body.cut_top(22 + len(words) // 120 * 10, 6)
        pages.wash(note, paler(style.accent, 0.22), 4)
        pages.text(note.inset(8, 2), words, Type("text", 9.5), "center")
    lower, upper = body.cut_bottom(136, GAP)
    _draw_print_list(pages, pages.section(upper, "What to print", 16), parts, numbers)
    left, right = lower.columns(2, 22)
    _draw_checklist(pages, pages.section(left, "What to bring", 16), job.things_to_bring())
    _draw_size_check(pages, pages.section(right, "Print at 100%", 16))
    return pages.finish()


def _draw_facts(pages: Pages, box: Box, facts: Sequence[tuple[str, str]]) -> None:
    for (heading, fact), place in zip(facts, box.columns(len(facts), 6), strict=True):
        pages.wash(place, radius=4, edge=RULE)
        top, bottom = place.inset(4, 3).rows((2, 3))
        pages.text(top, heading.upper(), Type("label", 8, SOFT), "center")
        pages.text(bottom, fact, Type("display", 14), "center")


def _draw_print_list(pages: Pages, box: Box, parts: Sequence[Piece], numbers: Sequence[str]) -> None:
    total, grid = box.cut_bottom(16, 4)
    places = zip(parts, numbers or [part.file for part in parts], strict=True)
    rows = [(part.title, where, part.stock, part.sheets or "", part.advice) for part, where in places]
    table = Table.of("", ("Piece", "Pages" if numbers else "File", "Paper", "Sheets", "Then"), rows)
    draw_table(pages, grid, table, (18, 17.5, 12.5, 8, 48), 10 if len(rows) < 12 else 9)
    paper = pages.style.paper.title()
    pages.text(total, f"In all, on {paper}: {sheets_needed(parts)}.", Type("bold", 10), "right")


def _draw_checklist(pages: Pages, box: Box, items: Sequence[str]) -> None:
    for item, line in zip(items, box.rows(max(len(items), 5)), strict=False):
        tick, words = line.cut_left(11, 8)
        pages.rect(tick.centred(11, 11), stroke=INK, weight=0.8, radius=2)
        pages.text(words, item, Type("text", 10))


def _draw_size_check(pages: Pages, box: Box) -> None:
    rulers, words = box.cut_bottom(66, 4)
    advice = (
        "Choose Actual size, or a scale of 100%, in the print dialog. Fit to page shrinks everything, "
        "and the pieces no longer match. Print this page first, and hold a ruler to it."
    )
    pages.text(words.inset(0, 3), advice, Type("text", 10), valign="top")
    inches, centimetres = rulers.rows(2)
    draw_ruler(pages, inches.x + 3, inches.y + 4, 3, INCH, 8, "in")
    draw_ruler(pages, centimetres.x + 3, centimetres.y + 4, 8, 10 * MM, 10, "cm")
