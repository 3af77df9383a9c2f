"""Headed pages, and the shapes, text and tables that are drawn in boxes on them."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar, cast

from huddle.render.paper.box import Box, Shares
from huddle.render.paper.style import HEADING, INK, RULE, SMALL, SOFT, WASH, WHITE, Style, Type, rgb
from huddle.render.pdf import graphics, text
from huddle.render.pdf.content import ContentWriter
from huddle.render.pdf.document import PAPERS, Document
from huddle.render.pdf.graphics import XY
from huddle.render.pdf.scratch import ScratchWriter
from huddle.render.pdf.text import Align, VAlign
from huddle.reports.badges import badge
from huddle.reports.table import Table, cell_text
from huddle.words import shortened

T = TypeVar("T")

_LEADING = 1.12
_PIP_PAIRS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))  # a die's pips, from its centre
MARGIN = 32
HEADER = 38
BANNER = 140
GAP = 12  # between the parts of a page
_FOOTER = 11
_SLANT = 0.2  # of the italics, which the stripes follow
_WRITING_LINE = 24
_ENLARGED = {"a3": 842 / 595, "tabloid": 792 / 612}  # the scale from A4, and from Letter
HEAD = 18  # the height of a table's headings
_PADDING = 5  # inside a table's cells

Art = Callable[["Pages", Box], None]  # draws a picture in a box


def _writer(title: str, style: Style, paper: XY) -> ContentWriter:
    if style.for_picture:
        return ScratchWriter(paper)
    from huddle.render.pdf.writer import PdfWriter

    return PdfWriter(f"{style.brand}: {title}", paper)


class Pen:
    """Draws shapes and text in boxes. With low ink, bands become outlines and washes are left out."""

    def __init__(self, title: str, style: Style, paper: XY, scale: float = 1) -> None:
        """Start a PDF with pages of the size `paper`. Everything drawn is enlarged by `scale`."""
        self.writer = _writer(title, style, paper)
        self.style, self.scale, self.height = style, scale, paper[1] / scale
        self.operators: list[str] = []  # of the page so far
        self._stamps: dict[str, list[str]] = {}
        self._kept: dict[object, object] = {}

    def rect(
        self, box: Box, fill: str = "", stroke: str = "", weight: float = 0.6, radius: float = 0
    ) -> None:
        self._paint(graphics.rectangle(*self.on_canvas(box), radius), fill, stroke, weight)

    def circle(self, box: Box, fill: str = "", stroke: str = "", weight: float = 0.6) -> None:
        self.rect(box, fill, stroke, weight, box.width / 2)

    def polygon(self, points: Sequence[XY], fill: str = "", stroke: str = "", weight: float = 0.6) -> None:
        self._paint(graphics.polygon([(x, self.height - y) for x, y in points]), fill, stroke, weight)

    def line(self, start: XY, end: XY, color: str = RULE, weight: float = 0.6, dash: float = 0) -> None:
        one, other = (f"{x:.2f} {self.height - y:.2f}" for x, y in (start, end))
        pattern = f"[{dash}] 0 d " if dash else ""
        self.operators.append(f"q {rgb(color)} RG {weight} w {pattern}{one} m {other} l S Q")

    def underline(self, box: Box, color: str = RULE, weight: float = 0.6) -> None:
        self.line((box.x, box.bottom), (box.right, box.bottom), color, weight)

    def divider(self, box: Box, color: str = RULE, weight: float = 0.6) -> None:
        """A rule down the left edge."""
        self.line((box.x, box.y), (box.x, box.bottom), color, weight)

    def ruled(
        self, box: Box, rows: Shares, columns: Shares, color: str = RULE, weight: float = 0.6
    ) -> list[list[Box]]:
        """Divide a box into cells, with a rule between each and the next. Returns them row by row."""
        lines = box.rows(rows)
        for line in lines[:-1]:
            self.underline(line, color, weight)
        for column in box.columns(columns)[1:]:
            self.divider(column, color, weight)
        return [line.columns(columns) for line in lines]

    def band(self, box: Box, color: str = "", radius: float = 0) -> str:
        """Draw a block of `color`, or of the game's colour. Returns the colour for text on it."""
        is_light = color == self.style.accent
        color = color or self.style.color
        if self.style.low_ink:
            outline = self.style.color if is_light else color
            self.rect(box, stroke=outline, weight=0.8, radius=radius)
            return outline
        self.rect(box, color, radius=radius)
        return INK if is_light else WHITE

    def tab(self, box: Box, special: bool = False) -> str:
        """Draw a heading's band, in the accent colour if `special`. Returns the colour for text on it."""
        return self.band(box, self.style.accent if special else "")

    def wash(
        self, box: Box, color: str = WASH, radius: float = 0, edge: str = "", weight: float = 0.6
    ) -> None:
        """Draw a pale background that can be written on. With low ink, only its `edge` is drawn."""
        if edge or not self.style.low_ink:
            self.rect(box, "" if self.style.low_ink else color, edge, weight, radius)

    def disc(self, box: Box, label: str, color: str = "") -> None:
        """Draw `label` in a circle, as large as fits in the box."""
        side = min(box.width, box.height)
        ink = self.band(box.centred(side, side), color, side / 2)
        self.text(box, label, Type("label", side * 0.68, ink), "center")

    def badge(self, box: Box, seat: int, color: str = "") -> None:
        """Draw the shape that marks a seat, as large as fits the box, in `color` or the seat's colour."""
        side, own = min(box.width, box.height), badge(seat)
        square = box.centred(side, side)
        self.polygon(own.corners(square.x, square.y, side), color or own.color)

    def text(
        self, box: Box, words: str, type: Type, align: Align = "left", valign: VAlign = "middle"
    ) -> float:
        """Draw plain text, wrapped and shrunk to stay in its box. Returns the width of its widest line."""
        face = self.style.fonts[type.role]
        fit = text.fit_or_break(words, face, type.size, box.width, box.height, _LEADING)
        lines, size, _ = fit
        top = box.y + fit.drop(box.height, text.SHARE[valign]) + size * face.cap_height
        if valign == "middle" and words.isupper():  # no descenders to keep in the box
            top = box.y + (box.height - fit.height + size * text.DESCENT) / 2 + size * face.cap_height
        widths = [face.width(line, size) for line in lines]
        for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
            x = box.x + (box.width - width) * text.SHARE[align]
            self.write(x, top + number * size * _LEADING, line, Type(type.role, size, type.color))
        return max(widths)

    def heading(self, box: Box, words: str, size: float, align: Align = "left") -> None:
        """Capitals in the display font and the game's colour."""
        self.text(box, words.upper(), Type("display", size, self.style.color), align)

    def sentences(
        self, box: Box, words: str, type: Type, valign: VAlign = "top", align: Align = "left"
    ) -> None:
        """Draw text as `text` does, but cut it short with an ellipsis if it cannot be shrunk to fit."""
        try:
            self.text(box, words, type, align, valign)
        except text.DoesNotFit:
            self.sentences(box, shortened(words, len(words) * 9 // 10), type, valign, align)

    def write(self, x: float, baseline: float, line: str, type: Type) -> None:
        """Draw one line of text, without wrapping or shrinking it."""
        if line:
            face = self.style.fonts[type.role]
            shown = self.writer.text(line, face, type.size, x, self.height - baseline)
            self.operators.append(f"{rgb(type.color)} rg {shown}")

    def stars(self, box: Box, filled: int, of: int = 0, color: str = INK, align: Align = "center") -> None:
        """Draw a row of `filled` stars, and outlined ones to make `of` in all, as large as fits."""
        number = max(filled, of)
        radius = min(box.height / 2, box.width / number / 2.1)
        x = box.x + (box.width - radius * 2.1 * number) * text.SHARE[align]
        self.operators.append(f"{rgb(color)} rg {rgb(color)} RG 0.5 w")
        for nth in range(number):
            star = graphics.star(x + (nth + 0.5) * radius * 2.1, self.height - box.middle[1], radius)
            self.operators.append(f"q 1 j {star} {'f' if nth < filled else 'S'} Q")

    def die(self, box: Box, pips: int, color: str = INK) -> None:
        side, (x, y) = min(box.width, box.height), box.middle
        self.rect(box.centred(side, side), stroke=color, weight=side / 20, radius=side * 0.18)
        spots = [*_PIP_PAIRS[: pips - 1], (0, 0)] if pips % 2 else _PIP_PAIRS[:pips]
        for across, up in spots:
            pip = graphics.circle(x + across * side / 4, self.height - y + up * side / 4, side * 0.09)
            self.operators.append(f"{rgb(color)} rg {pip} f")

    @contextmanager
    def turned(self, box: Box, degrees: float) -> Iterator[None]:
        """Turn what is drawn inside the block anticlockwise about the middle of the box."""
        x, y = box.middle[0], self.height - box.middle[1]
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        matrix = cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos
        self.operators.append(f"q {' '.join(f'{number:.6f}' for number in matrix)} cm")
        yield
        self.operators.append("Q")

    def stamp(self, name: str, box: Box, draw: Callable[[Box], None]) -> None:
        """Draw repeated art in `box`. `draw` runs once for each `name`; later calls copy what it drew."""
        self.operators.append(f"q 1 0 0 1 {box.x:.2f} {-box.y:.2f} cm")
        if name in self._stamps:
            self.operators += self._stamps[name]
        else:
            start = len(self.operators)
            draw(Box(0, 0, box.width, box.height))
            self._stamps[name] = self.operators[start:]
        self.operators.append("Q")

    def kept(self, key: object, make: Callable[[], T]) -> T:
        """Return the result of `make`, cached under `key` for this document."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast("T", self._kept[key])

    def on_canvas(self, box: Box) -> tuple[float, float, float, float]:
        """Left, bottom, width and height, with y upwards as in PDF."""
        return box.x, self.height - box.bottom, box.width, box.height

    def finish(self) -> Document:
        self._end_page()
        return self.writer.finish()

    def _end_page(self) -> None:
        self.writer.page([f"{self.scale:.6f} 0 0 {self.scale:.6f} 0 0 cm", *self.operators])
        self.operators = []

    def _paint(self, path: str, fill: str, stroke: str, weight: float) -> None:
        fill_rgb = rgb(fill) if fill else ""
        stroke_rgb = rgb(stroke) if stroke else ""
        self.operators.append(graphics.painted(path, fill_rgb, stroke_rgb, weight))


class Pages(Pen):
    """A PDF with headers and footers. `start` each page, draw in the box that it returns, then `finish`."""

    def __init__(
        self, title: str, style: Style, *, landscape: bool = False, true_size: bool = False, width: float = 0
    ) -> None:
        """Pages are enlarged on A3 and Tabloid, unless `true_size`. `width` fixes the body's width."""
        across, down = sorted(PAPERS[style.paper], reverse=landscape)
        super().__init__(title, style, (across, down), 1 if true_size else _ENLARGED.get(style.paper, 1))
        paper = Box(0, 0, across / self.scale, self.height)
        self.title, self.number = title, 0
        printable = paper.inset((paper.width - width) / 2 if width else MARGIN, MARGIN - 4)
        self._footer, self.area = printable.cut_bottom(_FOOTER, 7)
        self._header, self.body = self.area.cut_top(HEADER, GAP)

    def start(self, heading: str = "", aside: str = "", footnote: str = "") -> Box:
        """Start a page, with `aside` at the right of its header. Returns the box for its body."""
        self.start_bare(footnote)
        ink, room = self._draw_header(heading or self.title)
        self.text(room, aside, Type("label", 12, ink), "right")
        return self.body

    def start_for(self, name: str, label: str, heading: str = "", footnote: str = "", seat: int = 0) -> Box:
        """Start a manager's page: its header has `label`, their `name` or a blank, and their badge."""
        self.start_bare(footnote)
        _, room = self._draw_header(heading or self.title)
        plate, _ = self._header.inset(5).cut_right(min(room.width, 330))
        self.rect(plate, WHITE, SOFT if self.style.low_ink else "", radius=3)
        caption, room = plate.inset(7, 1).cut_left(self.style.fonts["label"].width(label.upper(), 8) + 1, 7)
        self.text(caption, label.upper(), Type("label", 8, SOFT))
        if seat:
            shape, room = room.cut_right(20, 5)
            self.badge(shape, seat)
        self.text(room, name, Type("display", 19))
        return self.body

    def start_with_banner(self, heading: str, aside: str, footnote: str = "", art: Art | None = None) -> Box:
        """Start a title page. Its picture is a pair of dice, unless `art` draws another."""
        banner, body = self.start_bare(footnote).cut_top(BANNER, GAP)
        ink = self.band(banner, radius=8)
        picture, rest = banner.inset(22, 0).cut_right(180, 4)
        stripes, words = rest.cut_right(60, 0)
        self.stripes(stripes)
        brand, title, more = words.inset(0, 16).rows((64, 24, 20))
        self.text(brand, self.style.brand.upper(), Type("display", 66, ink))
        second = SOFT if self.style.low_ink else self.style.accent
        self.text(title, (heading or self.title).upper(), Type("label", 19, second))
        self.text(more, aside, Type("text", 10.5, ink))
        (art or _draw_dice)(self, picture)
        return body

    def start_bare(self, footnote: str = "") -> Box:
        """Start a page with a footer and no header. Returns the box above the footer."""
        if self.number:
            self._end_page()
        self.number += 1
        trail = self.style.with_league(self.title, str(self.number))
        taken = self.text(self._footer, trail, SMALL._replace(size=7.5), "right")
        self.text(self._footer.cut_right(taken, GAP)[1], footnote, SMALL._replace(size=7.5))
        return self.area

    def stripes(self, box: Box) -> None:
        """Two slanted stripes, as high as the box."""
        lean = box.height * _SLANT
        for stripe in box.cut_right(lean)[1].columns((2, 1), box.width / 9):
            foot = [(stripe.x, box.bottom), (stripe.right, box.bottom)]
            corners = [*foot, (stripe.right + lean, box.y), (stripe.x + lean, box.y)]
            if self.style.low_ink:
                self.polygon(corners, stroke=self.style.color)
            else:
                self.polygon(corners, self.style.accent)

    def section(self, box: Box, heading: str, size: float = 14) -> Box:
        """Draw an underlined heading at the top of the box. Returns the room beneath it."""
        head, rest = box.cut_top(size * 1.3, size * 0.45)
        self.heading(head, heading, size)
        self.underline(head, self.style.accent, size / 9)
        return rest

    def notes(self, box: Box, heading: str = "Notes") -> None:
        """Fill the box with lines to write on, if it is high enough."""
        if box.height >= 2.5 * _WRITING_LINE:
            head, rest = box.cut_top(12)
            self.text(head, heading.upper(), HEADING.colored(SOFT))
            for line in rest.rows(int(rest.height // _WRITING_LINE)):
                self.underline(line)

    def cut_out(self, grid: Box, across: int, down: int) -> list[Box]:
        """Outline a grid of touching pieces, and mark both ends of every cut. Returns the pieces."""
        pieces = grid.cells(across, down)
        for piece in pieces:
            self.rect(piece, stroke=RULE, weight=0.3)
        for x in (grid.x + grid.width * k / across for k in range(across + 1)):
            self.line((x, grid.y - 8), (x, grid.y - 2), INK, 0.4)
            self.line((x, grid.bottom + 2), (x, grid.bottom + 8), INK, 0.4)
        for y in (grid.y + grid.height * k / down for k in range(down + 1)):
            self.line((grid.x - 8, y), (grid.x - 2, y), INK, 0.4)
            self.line((grid.right + 2, y), (grid.right + 8, y), INK, 0.4)
        return pieces

    def _draw_header(self, heading: str) -> tuple[str, Box]:
        """Draw the header. Returns the colour of its text, and the room that is left in it."""
        ink, room = self.band(self._header, radius=5), self._header.inset(12, 0)
        taken = self.text(room.cut_left(170)[0], self.style.brand.upper(), Type("display", 22, ink))
        stripes, room = room.cut_left(taken, 7)[1].cut_left(22, 7)
        self.stripes(stripes)
        taken = self.text(room.cut_left(room.width * 0.6)[0], heading.upper(), Type("label", 16, ink))
        return ink, room.cut_left(taken, GAP)[1].inset(0, 3)


def _draw_dice(pages: Pages, box: Box) -> None:
    middle = box.centred(60, 60)
    for across, down, degrees, pips in ((-38, -18, 14, 5), (40, 18, -17, 6)):
        die = middle.moved(across, down)
        with pages.turned(die, degrees):
            pages.rect(die, WHITE, radius=die.width * 0.18)
            pages.die(die, pips)


def draw_table(
    pen: Pen, box: Box, table: Table, shares: Sequence[float] = (), size: float = 10
) -> list[list[Box]]:
    """Draw a table to fill the box. `shares` are the columns' relative widths, which else suit their text.

    The title and notes are the caller's to place. Returns the cells of each row.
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
    for line in body.rows(len(table.rows) or 1)[1::2]:
        pen.wash(line)
    lines = pen.ruled(body, len(table.rows) or 1, shares)
    for cells, row in zip(lines, table.rows, strict=False):
        for cell, value, column, align in zip(cells, row, table.columns, aligns, strict=True):
            pen.text(cell.inset(_PADDING, 1), cell_text(value, column), Type("text", size), align)
    pen.rect(box, stroke=pen.style.color if table.rows else RULE, weight=0.8)
    return lines


def _natural_widths(pen: Pen, table: Table, size: float) -> list[float]:
    """Estimate each column's width. Long text gets less than its full length, since it can wrap."""
    text, heading = pen.style.fonts["text"], pen.style.fonts[HEADING.role]
    widths = []
    for i, column in enumerate(table.columns):
        cells = max((text.width(cell_text(row[i], column), size) for row in table.rows), default=0)
        title = heading.width((column.short or column.name).upper(), HEADING.size)
        widths.append(max(min(cells, 16 * size), title) + 2 * _PADDING + 2)
    return widths
