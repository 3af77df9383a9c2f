"""One page for the group chat, set large enough to read on a phone."""

from collections.abc import Iterable, Mapping, Sequence

from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.prose import TextRun, draw_runs, wrap_runs
from huddle.render.paper.recapchart import draw_race
from huddle.render.paper.style import INK, RULE, SOFT, Style, Type, paler
from huddle.render.pdf.characters import printable
from huddle.render.pdf.document import Document
from huddle.render.pdf.text import wrap
from huddle.reports.digest import Highlight, MatchSummary
from huddle.reports.recap import Recap, Remark
from huddle.reports.table import Table, cell_text
from huddle.words import listed

_HEADING = 15
_SECTION = _HEADING * 1.75  # what a heading takes
_MOST_FOR_STAKES = 140
_STORY = Type("text", 13)
_NOTE = 14
_LONGEST_NAME = 20  # in a sentence
_MOST_ACROSS = 4  # scoreboards
_FULL_TABLE = 6  # with more sides than this, rows are closer
_STAKE_SIZE, _STAKE_INDENT = 12.5, 11
_STAKE_LEADING, _STAKE_GAP = 1.16, 0.42  # at a size of 1

StakeRow = tuple[list[TextRun], list[str]]  # its text, and the colours of the managers whom it is about


def render_recap(recap: Recap, style: Style) -> Document:
    pages = Pages(recap.title, style)
    body = pages.start(aside=style.league or recap.aside)
    colors = recap.colors
    if recap.footnote:
        note, body = body.cut_bottom(20, 2)
        pages.sentences(note, recap.footnote, Type("text", 8, SOFT), "bottom")
    stakes = [stake_row(line, colors) for line in recap.stakes]
    for_stakes = min(_stakes_height(pages, stakes, body.width, _STAKE_SIZE), _MOST_FOR_STAKES)
    sides = len(recap.standings.rows)
    close = 1 if sides <= _FULL_TABLE else 0.75
    shares = (
        118 * close if recap.champion else _SECTION + _height(recap.results, 27 * close),
        _SECTION + 17 + 22 * close * sides,
        172,
        100 if recap.honours else _SECTION + _height(recap.next_up, 23 * close) + 10 + for_stakes,
    )
    top, standings, middle, bottom = body.rows(shares, GAP - 2)
    if recap.champion:
        _champion(pages, top, recap)
    else:
        _boards(pages, _section(pages, top, "Results", recap.bye), recap.results, 20)
    _standings(pages, pages.section(standings, "Standings", _HEADING), recap.standings, colors, recap.cut)
    chart, tiles = middle.columns((11, 10), GAP + 4)
    in_order = [colors[column.name] for column in recap.race.columns[1:]]
    draw_race(pages, pages.section(chart, "The race, in wins", _HEADING), recap.race, in_order)
    for tile, highlight in zip(tiles.rows(max(len(recap.highlights), 2), 8), recap.highlights, strict=False):
        _highlight(pages, tile, highlight._replace(text=_short_names(highlight.text, colors)))
    if recap.honours:
        _honours(pages, pages.section(bottom, "For the record", _HEADING), recap.honours)
    else:
        _next(pages, _section(pages, bottom, recap.next_title, recap.next_bye), recap.next_up, stakes)
    return pages.finish()


def _short_names(text: str, names: Iterable[str]) -> str:
    for name in sorted(names, key=len, reverse=True):
        if len(name) > _LONGEST_NAME:
            text = text.replace(name, f"{name[: _LONGEST_NAME - 4]}…")
    return text


def _height(boards: Sequence[MatchSummary], line: float) -> float:
    most = max((len(board.sides) for board in boards), default=0)
    return sum(line * most + _NOTE * any(board.note for board in row) + 4 for row in _in_rows(boards))


def _in_rows(boards: Sequence[MatchSummary]) -> list[Sequence[MatchSummary]]:
    """In as few rows as hold them, the first being the longest."""
    rows = -(-len(boards) // _MOST_ACROSS)
    across = -(-len(boards) // rows) if rows else 1
    return [boards[start : start + across] for start in range(0, len(boards), across)]


def _section(pages: Pages, box: Box, heading: str, bye: str) -> Box:
    if bye:
        corner = box.cut_top(_HEADING * 1.3)[0].cut_right(box.width * 0.6)[0]
        pages.text(corner, f"Bye: {bye}", Type("label", 13, SOFT), "right")
    return pages.section(box, heading, _HEADING)


def _champion(pages: Pages, box: Box, recap: Recap) -> None:
    if pages.style.low_ink:
        pages.rect(box, stroke=pages.style.color, weight=1.2, radius=8)
    else:
        pages.rect(box, pages.style.accent, radius=8)
    star, words = box.inset(18, 12).cut_left(84, 16)
    pages.stars(star, 1, color=pages.style.color)
    label, name, how = words.rows((18, 52, 24))
    pages.text(label, "CHAMPION", Type("label", 17))
    pages.text(name, recap.champion, Type("display", 50))
    pages.text(how, recap.how_won, Type("text", 15))


def _boards(pages: Pages, box: Box, boards: Sequence[MatchSummary], size: float) -> None:
    """Scoreboards side by side, each with a line for each manager and its leader highlighted."""
    rows = _in_rows(boards)
    line = (box.height - _height(boards, 0)) / len(rows) / max(len(board.sides) for board in boards)
    for strip, row in zip(box.rows([_height(row, line) for row in rows], 4), rows, strict=True):
        _row_of_boards(pages, strip, row, len(rows[0]), min(size, line * 0.85))


def _row_of_boards(pages: Pages, box: Box, boards: Sequence[MatchSummary], across: int, size: float) -> None:
    has_notes = any(board.note for board in boards)
    for card, board in zip(box.columns(across, GAP - 2), boards, strict=False):
        note, card = card.cut_bottom(_NOTE if has_notes else 0)
        for line, side in zip(card.rows(len(board.sides)), board.sides, strict=True):
            if side.leads:
                pages.wash(line, paler(pages.style.accent, 0.45))
            figure, name = line.inset(7, 1).cut_right(min(size * 2.5, line.width * 0.36), 3)
            color = INK if side.leads else SOFT
            pages.text(name, side.name, Type("label", size * 0.85, color))
            pages.text(figure, str(side.figure), Type("display", size * 1.1, color), "right")
            pages.underline(line)
        pages.rect(card, stroke=pages.style.color, weight=1.2)
        if board.note:
            pages.text(note.inset(0, 0.5), board.note, Type("text", 10.5, SOFT), "right", "bottom")


def _standings(pages: Pages, box: Box, table: Table, colors: Mapping[str, str], cut: int) -> None:
    """The rank and the manager, then figures; a chance has a bar behind it."""
    shares = [26, 170, *(70 if column.style else 62 for column in table.columns[2:])]
    head, body = box.cut_top(17)
    heading = Type("label", 11, pages.band(head))
    for nth, (cell, column) in enumerate(zip(head.columns(shares), table.columns, strict=True)):
        pages.text(cell.inset(4, 1), column.name.upper(), heading, "left" if nth == 1 else "center")
    for line, row in zip(body.rows(len(table.rows)), table.rows, strict=True):
        rank, name, *cells = line.columns(shares)
        pages.disc(rank.centred(*[min(17, line.height - 1.5)] * 2), str(row[0]), colors[str(row[1])])
        pages.text(name.inset(4, 1), str(row[1]), Type("label", min(16, line.height * 0.85)))
        for nth, (cell, value, column) in enumerate(zip(cells, row[2:], table.columns[2:], strict=True)):
            if isinstance(value, float):
                track = cell.centred(cell.width - 8, min(cell.height * 0.8, 20))
                pages.wash(track)
                if value:
                    pages.wash(track._replace(width=track.width * value), pages.style.accent)
            font = Type("text" if nth else "bold", min(14.5, line.height * 0.78))
            pages.text(cell.inset(2, 1), cell_text(value, column), font, "center")
        pages.underline(line, RULE)
        if row[0] == cut < len(table.rows):
            pages.line((line.x, line.bottom), (line.right, line.bottom), pages.style.color, 1.4)


def _highlight(pages: Pages, box: Box, highlight: Highlight) -> None:
    figure, rest = box.cut_left(62)
    pages.wash(box, radius=5)
    pages.rect(box, stroke=RULE, radius=5)
    ink = pages.band(figure, radius=5)
    accent = ink if pages.style.low_ink else pages.style.accent
    pages.text(figure.inset(5), highlight.figure, Type("display", 27, accent), "center")
    width = rest.width - 16
    lines = len(wrap(highlight.text, pages.style.fonts[_STORY.role], _STORY.size, width))
    title, text = rest.centred(width, min(rest.height - 8, 19 + 15 * lines)).cut_top(17, 3)
    pages.heading(title, highlight.title, 13.5)
    pages.sentences(text, highlight.text, _STORY)


def _honours(pages: Pages, box: Box, honours: Sequence[Highlight]) -> None:
    for tile, honour in zip(box.columns(len(honours), GAP - 2), honours, strict=True):
        pages.wash(tile, radius=5)
        pages.rect(tile, stroke=RULE, radius=5)
        head, text = tile.centred(tile.width - 18, min(tile.height - 10, 66)).cut_top(30, 4)
        figure, title = head.cut_right(head.width * 0.45)
        pages.heading(title, honour.title, 13.5)
        pages.text(figure, honour.figure, Type("display", 27), "right")
        pages.sentences(text, honour.text, _STORY)


def _next(pages: Pages, box: Box, boards: Sequence[MatchSummary], stakes: Sequence[StakeRow]) -> None:
    if boards:
        wanted = _height(boards, 23 if len(boards) <= _MOST_ACROSS else 14)
        cards, box = box.cut_top(min(wanted, box.height * 0.62) if stakes else box.height, 10 * bool(stakes))
        _boards(pages, cards, boards, 16)
    size = _STAKE_SIZE
    while stakes and _stakes_height(pages, stakes, box.width, size) > box.height:
        size *= 0.97
    for runs, colors in stakes:
        lines = wrap_runs(runs, pages.style.fonts, (box.width - _STAKE_INDENT) / size)
        row, box = box.cut_top(size * len(lines) * _STAKE_LEADING, size * _STAKE_GAP)
        for part, color in zip(row.cut_left(4)[0].rows(len(colors)), colors, strict=True):
            pages.rect(part, color)
        draw_runs(pages, lines, row.x + _STAKE_INDENT, row.y - size * 0.08, size, _STAKE_LEADING)


def stake_row(line: Remark, colors: Mapping[str, str]) -> StakeRow:
    """The line with its managers in bold. `colors` has every manager's, by name."""
    parts = line.lead, listed(line.managers), line.rest
    lead, who, rest = (printable(_short_names(part, colors)) for part in parts)
    runs = [("text", lead and f"{lead} "), ("bold", who), ("text", f" {rest}" if who else rest)]
    return runs, [colors[name] for name in line.managers] or [RULE]


def _stakes_height(pages: Pages, stakes: Sequence[StakeRow], width: float, size: float) -> float:
    wrapped = (wrap_runs(runs, pages.style.fonts, (width - _STAKE_INDENT) / size) for runs, _ in stakes)
    return size * sum(len(lines) * _STAKE_LEADING + _STAKE_GAP for lines in wrapped)
