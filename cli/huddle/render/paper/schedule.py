"""A schedule for 2 to 16 sides: a panel for each round, to write its scores in, and then standings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from huddle.league.roundrobin import Round, byes
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.style import NAME, RULE, SMALL, SOFT, Style, Type, paler
from huddle.render.paper.tables import HEAD, draw_table
from huddle.render.pdf.document import Document
from huddle.reports.table import Cell, Table, columns

_LINE = range(23, 43)  # the heights that a line to write on may have
_BETWEEN = 5  # two matchups
_TAB = 19
_NOTE = 28
_CHAMPION = 40
_OPEN_SEAT = 0


class Panel(NamedTuple):
    """One round. Seat 0 is somebody who is not known yet."""

    title: str
    matchups: Round
    remark: str = ""
    resting: Sequence[int] = ()
    special: bool = False  # set apart, as a final is


class Schedule(NamedTuple):
    names: Sequence[str]  # in seat order; "" for a name to write in
    side: str  # "manager", "team"
    summary: str  # for the header
    panels: Sequence[Panel]
    note: str  # how the champion is found


def round_panels(rounds: Sequence[Round], sides: int, word: str = "Week", certain: int = 0) -> list[Panel]:
    """A panel for each round. Those after the first `certain` are played only if needed."""
    return [
        Panel(f"{word} {n}", matchups, "if needed" if 0 < certain < n else "", byes(matchups, sides))
        for n, matchups in enumerate(rounds, 1)
    ]


def final_panel(finalists: int, remark: str = "") -> Panel:
    return Panel("Final", ((_OPEN_SEAT,) * finalists,), remark, special=True)


class _PagePart(NamedTuple):
    """A part of the page at full width. Its height is `fixed` plus `lines` lines."""

    fixed: float
    lines: int
    draw: Callable[[Box], None]


def render_schedule(schedule: Schedule, style: Style) -> Document:
    pages = Pages("Schedule", style)
    parts, room = _parts(pages, schedule), pages.body.height
    fewest = len(_paginate(parts, _LINE[0], room))
    paged = next(paged for line in reversed(_LINE) if len(paged := _paginate(parts, line, room)) == fewest)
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
    few = len(panels) <= 6 and sum(map(_lines, panels)) <= 16
    across = min(len(panels), 2 if few else 3)
    rows = [panels[first : first + across] for first in range(0, len(panels), across)]
    parts = []
    for row in rows:
        lines = max(map(_lines, row))
        parts.append(_PagePart(_TAB, lines, partial(_panel_row, pages, schedule.names, row, across, lines)))
    fixed = _NOTE + HEAD + GAP + _CHAMPION
    return [*parts, _PagePart(fixed, len(schedule.names), partial(_standings, pages, schedule))]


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


def _lines(panel: Panel) -> int:
    return sum(map(len, panel.matchups)) + len(panel.resting)


def _panel_row(
    pages: Pages, names: Sequence[str], row: Sequence[Panel], across: int, lines: int, box: Box
) -> None:
    places = box.columns(across, GAP)
    if row[-1].special:
        places[len(row) - 1] = places[len(row) - 1].through(places[-1])
    elif len(row) < across:
        pages.notes(places[len(row)].through(places[-1]))
    for panel, place in zip(row, places, strict=False):
        height = min(place.height, _TAB + _lines(panel) * max((box.height - _TAB) / lines, _LINE[-1]))
        frame, rest = place.cut_top(height, GAP)
        _panel(pages, names, panel, frame)
        pages.notes(rest)


def _panel(pages: Pages, names: Sequence[str], panel: Panel, box: Box) -> None:
    tab, body = box.cut_top(_TAB)
    ink = pages.tab(tab, panel.special)
    pages.rect(tab, stroke=pages.style.color, weight=0.9)
    taken = pages.text(tab.inset(7, 0), panel.title.upper(), Type("display", 12, ink))
    pages.text(tab.inset(7, 1).cut_left(taken, 6)[1], panel.remark, Type("label", 9, ink), "right")
    groups = [*panel.matchups, *((seat,) for seat in panel.resting)]
    for seats, place in zip(groups, body.rows([len(seats) for seats in groups], _BETWEEN), strict=True):
        _matchup(pages, names, seats, place)


def _matchup(pages: Pages, names: Sequence[str], seats: Sequence[int], box: Box) -> None:
    """A framed line for each side. A single side has the bye."""
    scores, _ = box.cut_right(max(40, box.width / 5))
    if len(seats) == 1:
        pages.wash(box)
        pages.text(scores, "BYE", Type("display", 11, SOFT), "center")
    else:
        pages.wash(scores, paler(pages.style.accent, 0.14))
        pages.divider(scores)
    lines = box.rows(len(seats))
    for seat, line in zip(seats, lines, strict=True):
        _side(pages, line.cut_right(scores.width)[1].inset(6, 1.5), seat, names[seat - 1] if seat else "")
    for line in lines[:-1]:
        pages.underline(line, weight=0.4)
    pages.rect(box, stroke=pages.style.color if len(seats) > 1 else RULE, weight=0.9)


def _side(pages: Pages, box: Box, seat: int, name: str) -> None:
    if name:
        pages.text(box, name, NAME)
    elif seat != _OPEN_SEAT:
        pages.disc(box.cut_left(13)[0], str(seat), SOFT)


def _standings(pages: Pages, schedule: Schedule, box: Box) -> None:
    head, rest = box.cut_top(_NOTE)
    title, note = head.cut_bottom(4)[1].cut_left(90)
    pages.heading(title, "STANDINGS", 16)
    pages.text(note, schedule.note, SMALL._replace(size=8.5), "right")
    champion, grid = rest.cut_bottom(_CHAMPION, GAP)
    heads = columns("Seat", schedule.side, "Wins", "Losses", "Points for", "Against", "Rank")
    rows: list[tuple[Cell, ...]] = [(n, name, *[None] * 5) for n, name in enumerate(schedule.names, 1)]
    draw_table(pages, grid, Table("", heads, rows), (3.4, 17, 7, 7, 7, 7, 4.4), 11)
    plate, _ = champion.cut_left(150)
    ink = pages.tab(plate, special=True)
    star, word = plate.inset(12, 9).cut_left(22, 7)
    pages.stars(star, 1, color=ink)
    pages.text(word, "CHAMPION", Type("display", 19, ink))
    pages.rect(champion, stroke=pages.style.color, weight=1)
