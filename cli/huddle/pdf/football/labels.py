"""Labels that fold to stand behind the piles, and read from both sides of the table."""

from huddle.deck.cards import POSITION_NAMES
from huddle.pdf.document import Document
from huddle.pdf.paper.box import Box
from huddle.pdf.paper.pages import Pages
from huddle.pdf.paper.style import RULE, SOFT, Style, Type

_ACROSS, _DOWN = 3, 4
_OTHERS = {
    "Team News": "One a week, for everyone",
    "Player News": "One a week for each manager",
    "Free agents": "Worst record picks first",
    "Used News": "Shuffle if a pile runs out",
    "Injured": "Out for the season",
    "Bank": "Winning bids go here",
}


def render_labels(style: Style) -> Document:
    pages = Pages("Pile labels", style)
    grid = pages.start(aside="Cut the solid lines, fold the dashed ones").inset(9)
    cells = [cell for row in grid.rows(_DOWN) for cell in row.columns(_ACROSS)]
    for (title, remark), cell in zip({**POSITION_NAMES, **_OTHERS}.items(), cells, strict=True):
        color = style.color if title in POSITION_NAMES else SOFT
        back, front = cell.rows(2)
        _face(pages, front, title, remark, color)
        with pages.turned(back, 180):
            _face(pages, back, title, remark, color)
        pages.line((cell.x, front.y), (cell.right, front.y), RULE, dash=3)
        pages.rect(cell, stroke=RULE, weight=0.3)
    pages.cut_marks(grid, _ACROSS, _DOWN)
    return pages.finish()


def _face(pages: Pages, box: Box, title: str, remark: str, color: str) -> None:
    plate, caption = box.inset(7, 6).rows((3, 1), 1)
    ink = pages.band(plate, color, 5)
    stripes, words = plate.inset(8, 0).cut_right(24, 4)
    pages.stripes(stripes)
    pages.text(words.inset(2, 3), title.upper(), Type("display", 40 if title in POSITION_NAMES else 21, ink))
    pages.text(caption, remark, Type("label", 10), "center")
