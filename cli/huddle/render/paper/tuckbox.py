"""A tuck box for a deck: one piece if the paper allows, else two, and several boxes for a very thick deck."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import count as counting

from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_fan
from huddle.render.paper.nets import (
    BOTTOM,
    LEFT,
    RIGHT,
    TOP,
    Net,
    NetPanel,
    NetSheets,
    corners,
    flap,
    tongue,
    wall,
)
from huddle.render.paper.pack import PLAY, Pack
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import SOFT, WHITE, Style, Type
from huddle.render.pdf.document import MM, Document
from huddle.words import count, shortened

_THINNEST, _THICKEST = 8 * MM, 100 * MM
_TONGUE = 15 * MM
_NOTCH = 18 * MM, 7 * MM
_ONE_PIECE = "Fold away from the print, and glue the long tab inside the far side."
_TWO_PIECES = "Fold away from the print, and glue each long tab inside the other piece's side."
_CLOSING = "Fold in the lower flaps, glue the bottom's tab inside the back, and tuck in the lid."


def render_box(pack: Pack, style: Style) -> Document:
    sheets = NetSheets("Tuck box", style)
    for boxes in counting(1):
        depth = max(_THINNEST, round(pack.thickness(math.ceil(pack.copies / boxes)) + PLAY, 1))
        back, front = _halves(pack, depth, style, "")
        if depth == _THINNEST or (depth <= _THICKEST and sheets.fits(back) and sheets.fits(front)):
            break
    whole = sheets.fits(_joined(back, front))
    nets = []
    for number in range(1, boxes + 1):
        back, front = _halves(pack, depth, style, f"Box {number} of {boxes}" * (boxes > 1))
        nets += [_joined(back, front)] if whole else [back, front]
    shared = f", in {boxes} boxes" * (boxes > 1)
    return sheets.render(nets, f"{_ONE_PIECE if whole else _TWO_PIECES} {_CLOSING}", f"For {pack}{shared}.")


def _halves(pack: Pack, depth: float, style: Style, which: str) -> tuple[Net, Net]:
    """The back with the lid, and to its right the front with the bottom. Each starts with its long tab."""
    (width, height), color = pack.footprint, style.color
    back, front = Box(0, 0, width, height), Box(width + depth, 0, width, height)
    lid = NetPanel(wall(back, TOP, depth), color, partial(_lid, pack, which), 180)
    bottom = NetPanel(wall(front, BOTTOM, depth), color, partial(_bottom, pack))

    def side(of: Box) -> Iterator[NetPanel]:
        yield (
            panel := NetPanel(
                wall(of, RIGHT, depth), color, partial(_side, pack), -90 * (depth < width * 0.7)
            )
        )
        yield from (NetPanel(flap(panel.box, end, min(_TONGUE, depth)), color) for end in (TOP, BOTTOM))

    return (
        [
            NetPanel(flap(back, LEFT, min(_TONGUE, depth) * 0.8)),
            NetPanel(corners(back), color, partial(_back, pack)),
            lid,
            NetPanel(tongue(lid.box, TOP, _TONGUE), style.accent),
            *side(back),
        ],
        [
            NetPanel(flap(front, LEFT, min(_TONGUE, depth) * 0.8)),
            NetPanel(wall(bottom.box, TOP, height, _NOTCH), color, partial(_front, pack)),
            bottom,
            NetPanel(flap(bottom.box, BOTTOM, _TONGUE)),
            *side(front),
        ],
    )


def _joined(back: Net, front: Net) -> Net:
    return [*back, *front[1:]]


def _inks(pages: Pages) -> tuple[str, str]:
    """For large and for small words."""
    return (pages.style.color, SOFT) if pages.style.low_ink else (WHITE, pages.style.accent)


def _edition(pack: Pack, style: Style) -> str:
    """The deck's own name, or else the league's."""
    name = pack.cards.title.removesuffix(" cards")
    return shortened(style.league if name == style.brand else name).upper()


def _brand(pages: Pages, box: Box, below: str) -> None:
    """The game's name and its stripes, over a line of small words if there is room."""
    (ink, second), brand = _inks(pages), pages.style.brand.upper()
    size = min(
        box.height * (0.8 if box.height < 34 else 0.6),
        box.width / (pages.style.fonts["display"].width(brand, 1) + 1),
    )
    small = min(11, max(9, size * 0.4)) * 1.3 if below and box.height >= 34 else 0
    line, rest = box.centred(box.width, size * 1.1 + small).cut_top(size * 1.1)
    words, stripes = line.centred(
        pages.style.fonts["display"].width(brand, size) + size * 0.8, line.height
    ).cut_right(size * 0.65, size * 0.1)[::-1]
    pages.text(words, brand, Type("display", size, ink), "center")
    pages.stripes(stripes.inset(0, size * 0.2))
    if small:
        pages.text(rest.inset(0, -1), below, Type("label", small / 1.3, second), "center")


def _front(pack: Pack, pages: Pages, box: Box) -> None:
    name, picture, foot = box.cut_top(_NOTCH[1])[1].inset(8, 4).rows((26, 62, 12))
    _brand(pages, name, _edition(pack, pages.style))
    draw_fan(pages, picture.inset(picture.width / 50, 0), pack.cards)
    plate = foot.centred(foot.width * 0.6, min(17, foot.height))
    pages.text(
        plate, count(pack.copies, "card").upper(), Type("display", 12, pages.tab(plate, True)), "center"
    )


def _back(pack: Pack, pages: Pages, box: Box) -> None:
    (ink, second), piles = _inks(pages), pack.piles(pages.style.color)
    head, rows, foot = box.inset(box.width / 12, box.height / 20).rows((12, 78, 10), 2)
    pages.text(head, "IN THIS DECK", Type("display", 17, ink))
    pages.underline(head, pages.style.accent, 1.2)
    for pile, row in zip(piles, rows.inset(0, 3).rows(max(len(piles), 6), 2), strict=False):
        on_band = pages.band(row, pile.color, 3)
        pages.text(row.inset(6, 0), pile.name.upper(), Type("label", 11, on_band))
        pages.text(row.inset(6, 0), str(pile.cards), Type("display", 12, on_band), "right")
    pages.text(foot, "An unofficial print-and-play deck", Type("label", 8, second), "center")


def _side(pack: Pack, pages: Pages, box: Box) -> None:
    if box.height > box.width * 0.7:
        picture, box = box.inset(0, 10).rows((3, 1))
        draw_fan(
            pages, picture.inset(picture.width / 12, 0), pack.cards._replace(cards=pack.cards.backs_used())
        )
    _brand(pages, box.inset(box.width / 10, min(4, box.height / 10)), _edition(pack, pages.style))


def _lid(pack: Pack, which: str, pages: Pages, box: Box) -> None:
    _brand(pages, box.inset(12, 2), which.upper() or _edition(pack, pages.style))


def _bottom(pack: Pack, pages: Pages, box: Box) -> None:
    pages.text(
        box.inset(8, 2),
        f"For {pack}".replace(", ", "\n" if box.height > 40 else ", ", 1),
        Type("label", 8, _inks(pages)[1]),
        "center",
    )
