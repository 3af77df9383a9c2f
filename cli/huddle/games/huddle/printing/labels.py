"""Labels that fold to stand behind the piles, and read from both sides of the table."""

from huddle.games.huddle.deck.cards import POSITION_NAMES
from huddle.games.huddle.printing.cards import PILES, PLAYER_NEWS, TEAM_NEWS
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_sketch
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import INK, RULE, Style, Type
from huddle.render.pdf.document import Document

_ACROSS, _DOWN = 3, 4
_REMARKS = {
    **POSITION_NAMES,
    TEAM_NEWS: "One a week, for everyone",
    PLAYER_NEWS: "One a week for each manager",
}
_OTHER_PILES = (
    ("Free agents", "Worst record picks first", "news/by_hand"),
    ("Used News", "Shuffle if a pile runs out", "news/newspaper"),
    ("Injured", "Out for the season", "news/injury"),
    ("Bank", "Winning bids go here", "news/more_tokens"),
)


def render_labels(style: Style) -> Document:
    pages = Pages("Pile labels", style)
    grid = pages.start(aside="Cut the solid lines, fold the dashed ones").inset(9)
    labels = [(pile, _REMARKS[pile], color, art) for pile, (color, _, art) in PILES.items()]
    labels += [(pile, remark, style.color, art) for pile, remark, art in _OTHER_PILES]
    for label, cell in zip(labels, grid.cells(_ACROSS, _DOWN), strict=True):
        back, front = cell.rows(2)
        _face(pages, front, *label)
        with pages.turned(back, 180):
            _face(pages, back, *label)
        pages.line((cell.x, front.y), (cell.right, front.y), RULE, dash=3)
        pages.rect(cell, stroke=RULE, weight=0.3)
    pages.cut_marks(grid, _ACROSS, _DOWN)
    return pages.finish()


def _face(pages: Pages, box: Box, title: str, remark: str, color: str, art: str) -> None:
    plate, caption = box.inset(7, 6).rows((3.6, 1), 1)
    ink = pages.band(plate, color, 5)
    picture, words = plate.inset(4, 0).cut_left(plate.height + 4, 2)
    draw_sketch(pages, picture, art, INK)
    word = title.upper().replace(" ", "\n")
    pages.text(words.inset(3), word, Type("display", 40 if title in POSITION_NAMES else 21, ink), "center")
    pages.text(caption, remark, Type("label", 10), "center")
