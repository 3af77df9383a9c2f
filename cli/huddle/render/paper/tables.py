"""Draw a report's table, with empty cells left to write in."""

from collections.abc import Sequence

from huddle.render.paper.box import Box
from huddle.render.paper.pen import Pen
from huddle.render.paper.style import HEADING, RULE, Type
from huddle.render.pdf.text import Align
from huddle.reports.table import Table, cell_text

HEAD = 18
_PADDING = 5


def draw_table(pen: Pen, box: Box, table: Table, shares: Sequence[float] = (), size: float = 10) -> None:
    """The columns and rows, filling the box. Without `shares`, columns are as wide as their text needs.

    The title and notes are the caller's to place.
    """
    shares = shares or _natural_widths(pen, table, size)
    aligns: list[Align] = [
        "left" if any(isinstance(row[i], str) for row in table.rows) else "center"
        for i in range(len(table.columns))
    ]
    head, body = box.cut_top(HEAD)
    heading = HEADING.colored(pen.band(head))
    for cell, column, align in zip(head.columns(shares), table.columns, aligns, strict=True):
        pen.text(cell.inset(_PADDING, 1), (column.short or column.name).upper(), heading, align)
    lines = body.rows(len(table.rows)) if table.rows else []
    for line in lines[1::2]:
        pen.wash(line)
    for line, row in zip(lines, table.rows, strict=True):
        pen.underline(line)
        for cell, value, column, align in zip(line.columns(shares), row, table.columns, aligns, strict=True):
            pen.text(cell.inset(_PADDING, 1), cell_text(value, column), Type("text", size), align)
    for cell in body.columns(shares)[1:]:
        pen.divider(cell)
    pen.rect(box, stroke=pen.style.color if table.rows else RULE, weight=0.8)


def _natural_widths(pen: Pen, table: Table, size: float) -> list[float]:
    """Long text gets less than its full share, since it can wrap."""
    text, heading = pen.style.fonts["text"], pen.style.fonts[HEADING.role]
    widths = []
    for i, column in enumerate(table.columns):
        cells = max((text.width(cell_text(row[i], column), size) for row in table.rows), default=0)
        title = heading.width((column.short or column.name).upper(), HEADING.size)
        widths.append(max(min(cells, 16 * size), title) + 2 * _PADDING + 2)
    return widths
