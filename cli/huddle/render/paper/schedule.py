"""A schedule for 2 to 16 sides: a panel for each round, to write its scores in, and then standings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, HEAD, Pages, draw_table
from huddle.render.paper.panels import TAB, RoundPanel, draw_bracket, draw_panel
from huddle.render.paper.style import SMALL, Style, Type
from huddle.render.pdf.document import Document
from huddle.reports.table import Cell, Table, columns

_LINE = range(23, 43)  # the heights that a line to write on may have
_CROWDED, _CROWDED_LINE = 13, 19  # from so many sides, lower lines let two rows of panels share a page
_NOTE = 28
_CHAMPION = 40
_CHANGES = Type("text", 9)
_MOST_CHANGES = 12  # lines


class Schedule(NamedTuple):
    names: Sequence[str]  # in seat order; "" for a name to write in
    side: str  # "manager", "team"
    summary: str  # for the header
    panels: Sequence[RoundPanel]
    note: str  # how the champion is found
    bracket: Sequence[RoundPanel] = ()  # the semifinals, the final and any game for third place
    champion: str = ""
    changes: Sequence[str] = ()  # who joined, left or took over a seat


class _PagePart(NamedTuple):
    """A part of the page at full width. Its height is `fixed` plus `lines` lines."""

    fixed: float
    lines: float
    draw: Callable[[Box], None]


def render_schedule(schedule: Schedule, style: Style) -> Document:
    pages = Pages("Schedule", style)
    parts, room = _parts(pages, schedule), pages.body.height
    heights = range(_CROWDED_LINE, _LINE.stop) if len(schedule.names) >= _CROWDED else _LINE
    fewest = len(_paginate(parts, heights[0], room))
    paged = next(paged for line in reversed(heights) if len(paged := _paginate(parts, line, room)) == fewest)
    for on_page in paged:
        rest = pages.start(
            aside=style.with_league(schedule.summary),
            footnote="Write the scores in the boxes and circle each winner.",
        )
        free = room + GAP - sum(part.fixed + GAP for part in on_page)
        line = min(_LINE[-1], free / sum(part.lines for part in on_page))
        for part in on_page:
            box, rest = rest.cut_top(part.fixed + part.lines * line, GAP)
            part.draw(box)
        pages.notes(rest)
    return pages.finish()


def _parts(pages: Pages, schedule: Schedule) -> list[_PagePart]:
    panels = schedule.panels
    few = len(panels) <= 6 and sum(panel.lines for panel in panels) <= 16
    across = min(len(panels), 2 if few else 3)
    rows = [panels[first : first + across] for first in range(0, len(panels), across)]
    parts = []
    for row in rows:
        lines = max(panel.lines for panel in row)
        parts.append(_PagePart(TAB, lines, partial(_panel_row, pages, schedule.names, row, across, lines)))
    if bracket := schedule.bracket:  # with a line to spare, so that the final's tab stays inside
        parts.append(
            _PagePart(TAB, bracket[0].lines + 1, partial(draw_bracket, pages, schedule.names, bracket))
        )
    fixed = _NOTE + HEAD + GAP + _CHAMPION + _changes_height(pages, schedule)
    return [*parts, _PagePart(fixed, len(schedule.names), partial(_standings, pages, schedule))]


def _changes_height(pages: Pages, schedule: Schedule) -> float:
    width = pages.style.fonts[_CHANGES.role].width(" ".join(schedule.changes), _CHANGES.size)
    return 5 + 11 * min(_MOST_CHANGES, 1 + width * 1.1 // pages.body.width) if width else 0


def _paginate(parts: Sequence[_PagePart], line: float, room: float) -> list[list[_PagePart]]:
    pages: list[list[_PagePart]] = [[]]
    used = 0.0
    for part in parts:
        height = part.fixed + part.lines * line
        if used + height > room and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(part)
        used += height + GAP
    return pages


def _panel_row(
    pages: Pages, names: Sequence[str], row: Sequence[RoundPanel], across: int, lines: float, box: Box
) -> None:
    places = box.columns(across, GAP)
    if row[-1].special:
        places[len(row) - 1] = places[len(row) - 1].through(places[-1])
    elif len(row) < across:
        pages.notes(places[len(row)].through(places[-1]))
    for panel, place in zip(row, places, strict=False):
        height = min(place.height, TAB + panel.lines * max((box.height - TAB) / lines, _LINE[-1]))
        frame, rest = place.cut_top(height, GAP)
        draw_panel(pages, names, panel, frame)
        pages.notes(rest)


def _standings(pages: Pages, schedule: Schedule, box: Box) -> None:
    head, rest = box.cut_top(_NOTE)
    title, note = head.cut_bottom(4)[1].cut_left(90)
    pages.heading(title, "STANDINGS", 16)
    pages.text(note, schedule.note, SMALL._replace(size=8.5), "right")
    champion, grid = rest.cut_bottom(_CHAMPION, GAP)
    if schedule.changes:
        changes, grid = grid.cut_bottom(_changes_height(pages, schedule) - 5, 5)
        pages.sentences(changes, " ".join(schedule.changes), _CHANGES)
    heads = columns("Seat", schedule.side, "Wins", "Losses", "Points for", "Against", "Rank")
    rows: list[tuple[Cell, ...]] = [(n, name, *[None] * 5) for n, name in enumerate(schedule.names, 1)]
    draw_table(pages, grid, Table("", heads, rows), (3.4, 17, 7, 7, 7, 7, 4.4), 11)
    plate, name = champion.cut_left(150)
    pages.text(name.inset(12, 3), schedule.champion, Type("display", 19))
    ink = pages.tab(plate, special=True)
    star, word = plate.inset(12, 9).cut_left(22, 7)
    pages.stars(star, 1, color=ink)
    pages.text(word, "CHAMPION", Type("display", 19, ink))
    pages.rect(champion, stroke=pages.style.color, weight=1)
