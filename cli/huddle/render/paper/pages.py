"""A PDF of headed pages, inside margins that home printers can print."""

from collections.abc import Callable

from huddle.render.paper.box import Box
from huddle.render.paper.pen import Pen
from huddle.render.paper.style import HEADING, INK, SMALL, SOFT, WHITE, Style, Type
from huddle.render.pdf.document import PAPERS, Document
from huddle.render.pdf.press import Press

MARGIN = 32
HEADER = 38
BANNER = 140
GAP = 12  # between the parts of a page
_FOOTER = 11
_SLANT = 0.2  # of the italics, which the stripes follow
_WRITING_LINE = 24
_ENLARGED = {"a3": 842 / 595, "tabloid": 792 / 612}  # from the width of A4, and of Letter

Art = Callable[["Pages", Box], None]


class Pages(Pen):
    """`start` each page, draw in the box that it returns, and `finish`."""

    def __init__(
        self, title: str, style: Style, *, landscape: bool = False, true_size: bool = False, width: float = 0
    ) -> None:
        """On A3 and Tabloid all is enlarged, unless `true_size`. `width` is for a body of a given width."""
        sides = sorted(PAPERS[style.paper], reverse=landscape)
        self.scale = 1 if true_size else _ENLARGED.get(style.paper, 1)
        paper = Box(0, 0, sides[0] / self.scale, sides[1] / self.scale)
        super().__init__(
            Press(f"{style.brand}: {title}", (sides[0], sides[1]), style.fonts), style, paper.height
        )
        self.title, self.number = title, 0
        printable = paper.inset((paper.width - width) / 2 if width else MARGIN, MARGIN - 4)
        self._footer, self.area = printable.cut_bottom(_FOOTER, 7)
        self._header, self.body = self.area.cut_top(HEADER, GAP)

    def start(self, heading: str = "", aside: str = "", footnote: str = "") -> Box:
        """A page under the usual header. `aside` goes at the header's right end."""
        self.start_bare(footnote)
        ink, room = self._draw_header(heading or self.title)
        self.text(room, aside, Type("label", 12, ink), "right")
        return self.body

    def start_for(self, name: str, label: str, heading: str = "", footnote: str = "") -> Box:
        """A page with its owner's name in the header, or room to write it."""
        self.start_bare(footnote)
        _, room = self._draw_header(heading or self.title)
        plate, _ = self._header.inset(5).cut_right(min(room.width, 330))
        self.rect(plate, WHITE, SOFT if self.style.low_ink else "", radius=3)
        caption, room = plate.inset(7, 1).cut_left(self.style.fonts["label"].width(label.upper(), 8) + 1, 7)
        self.text(caption, label.upper(), Type("label", 8, SOFT))
        self.text(room, name, Type("display", 19))
        return self.body

    def start_with_banner(
        self, heading: str = "", aside: str = "", footnote: str = "", art: Art | None = None
    ) -> Box:
        """A title page. Its picture is a pair of dice, unless `art` draws another."""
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
        (art or _dice)(self, picture)
        return body

    def start_bare(self, footnote: str = "") -> Box:
        """A page with only its footer."""
        if self.number:
            self._end_page()
        self.number += 1
        trail = self.style.with_league(self.title, str(self.number))
        taken = self.text(self._footer, trail, SMALL._replace(size=7.5), "right")
        self.text(self._footer.cut_right(taken, GAP)[1], footnote, SMALL._replace(size=7.5))
        return self.area

    def finish(self) -> Document:
        self._end_page()
        return self.press.finish()

    def _end_page(self) -> None:
        enlarging = [f"{self.scale:.6f} 0 0 {self.scale:.6f} 0 0 cm"] * (self.scale != 1)
        self.press.page([*enlarging, *self.operators])
        self.operators = []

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
        """A heading on a rule. Returns the room beneath it."""
        head, rest = box.cut_top(size * 1.3, size * 0.45)
        self.heading(head, heading, size)
        self.underline(head, self.style.accent, size / 9)
        return rest

    def notes(self, box: Box, heading: str = "Notes") -> None:
        """Lines to write on, where a page has room left for some."""
        if box.height >= 2.5 * _WRITING_LINE:
            head, rest = box.cut_top(12)
            self.text(head, heading.upper(), HEADING.colored(SOFT))
            for line in rest.rows(int(rest.height // _WRITING_LINE)):
                self.underline(line)

    def cut_marks(self, grid: Box, across: int, down: int) -> None:
        """Marks outside a grid of touching pieces, one at each end of every straight cut."""
        for x in (grid.x + grid.width * k / across for k in range(across + 1)):
            self.line((x, grid.y - 8), (x, grid.y - 2), INK, 0.4)
            self.line((x, grid.bottom + 2), (x, grid.bottom + 8), INK, 0.4)
        for y in (grid.y + grid.height * k / down for k in range(down + 1)):
            self.line((grid.x - 8, y), (grid.x - 2, y), INK, 0.4)
            self.line((grid.right + 2, y), (grid.right + 8, y), INK, 0.4)

    def _draw_header(self, heading: str) -> tuple[str, Box]:
        """Draw the header. Returns the colour of its text, and the room that is left in it."""
        ink, room = self.band(self._header, radius=5), self._header.inset(12, 0)
        taken = self.text(room.cut_left(170)[0], self.style.brand.upper(), Type("display", 22, ink))
        stripes, room = room.cut_left(taken, 7)[1].cut_left(22, 7)
        self.stripes(stripes)
        taken = self.text(room.cut_left(room.width * 0.6)[0], heading.upper(), Type("label", 16, ink))
        return ink, room.cut_left(taken, GAP)[1].inset(0, 3)


def _dice(pages: Pages, box: Box) -> None:
    middle = box.centred(60, 60)
    for across, down, degrees, pips in ((-38, -18, 14, 5), (40, 18, -17, 6)):
        die = middle._replace(x=middle.x + across, y=middle.y + down)
        with pages.turned(die, degrees):
            pages.rect(die, WHITE, radius=die.width * 0.18)
            pages.die(die, pips)
