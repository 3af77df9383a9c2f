"""Boxes to cut, fold and glue: the tuck box, the tray, and the flat nets that any such box is made from.

In a net, an edge that two panels share is a fold, and any other is a cut.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from huddle.render.cards.card import CardSet
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_fan
from huddle.render.paper.pages import Art, Pages
from huddle.render.paper.style import RULE, SOFT, WASH, WHITE, Style, Type
from huddle.render.pdf.document import MM, Document
from huddle.render.pdf.graphics import XY
from huddle.words import count, shortened

TOP, RIGHT, BOTTOM, LEFT = SIDES = range(4)
TAB = 12 * MM

_LINE_COLOR = "#8791A0"  # shows on white and on the darkest panel
_BLEED = 1.2 * MM
_HEADER_HEIGHT = 30
_ARC_SEGMENTS = 12  # straight pieces in a curve

_CLEARANCE = 2 * MM  # spare room around the cards, which includes the thickness of the walls
_SLEEVE_MARGIN, _SLEEVE_THICKNESS = 3.5 * MM, 0.2 * MM
_THINNEST, _THICKEST = 8 * MM, 100 * MM  # the depth of a tuck box
_TONGUE = 15 * MM
_NOTCH = 18 * MM, 7 * MM
_ONE_PIECE = "Fold away from the print, and glue the long tab inside the far side."
_TWO_PIECES = "Fold away from the print, and glue each long tab inside the other piece's side."
_CLOSING = "Fold in the lower flaps, glue the bottom's tab inside the back, and tuck in the lid."
_LOWEST_WALL, _HIGHEST_WALL = 15 * MM, 45 * MM  # a taller pile stands above the walls
_SILL = 3 * MM  # the height of wall that is left under a thumb cut
_TRAY_STEPS = (
    "Fold the walls away from the print, and glue the tabs inside them. Then glue the wells side by side "
    "in two rows, back to back, with the thumb cuts facing out."
)


class NetPanel(NamedTuple):
    """One flat face of a net."""

    outline: Sequence[XY]
    color: str = ""  # empty for a glue tab
    art: Art | None = None
    turn: int = 0  # of its art, in degrees anticlockwise

    @property
    def box(self) -> Box:
        return _bounding_box(self.outline)


Net = Sequence[NetPanel]


def corners(box: Box) -> list[XY]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def wall(on: Box, side: int, height: float, notch: XY = (0, 0)) -> list[XY]:
    """Outline a rectangle hinged on one side of `on`. `notch` is a thumb cut's width and depth."""
    length, (wide, deep) = _length(on, side), notch
    cut = [(length / 2 - wide / 2 * cos, height - deep * sin) for cos, sin in _arc(math.pi)] if wide else []
    return _hinged(on, side, [(0, height), *cut, (length, height)])


def flap(on: Box, side: int, depth: float = TAB) -> list[XY]:
    """Outline a flap on one side of `on`. It narrows, to clear its neighbours."""
    length = _length(on, side)
    taper = min(depth / 3, length / 5)
    return _hinged(on, side, [(taper, depth), (length - taper, depth)])


def tongue(on: Box, side: int, depth: float) -> list[XY]:
    """Outline a flap with round corners, to tuck in, on one side of `on`."""
    length, radius = _length(on, side), depth * 0.7
    corner = [(0.5 + radius * (1 - cos), depth - radius * (1 - sin)) for cos, sin in _arc(math.pi / 2)]
    return _hinged(on, side, [*corner, *((length - along, out) for along, out in reversed(corner))])


def open_box(
    floor: NetPanel, height: float, color: str, arts: Sequence[Art | None], notch: XY = (0, 0)
) -> Net:
    """Four walls round a floor, with `arts` clockwise from the top. The bottom wall has the notch."""
    walls = [
        NetPanel(wall(floor.box, side, height, notch if side == BOTTOM else (0, 0)), color, art, -90 * side)
        for side, art in zip(SIDES, arts, strict=True)
    ]
    tabs = [flap(walls[side].box, end, min(TAB, height)) for side in (LEFT, RIGHT) for end in (TOP, BOTTOM)]
    return [floor, *walls, *map(NetPanel, tabs)]


class NetSheets:
    """Pages of nets at their true size, under a line of instructions."""

    def __init__(self, title: str, style: Style) -> None:
        self.pages = Pages(title, style, true_size=True)
        self.room = self.pages.area.cut_top(_HEADER_HEIGHT, 2)[1]

    def fits(self, net: Net) -> bool:
        return any(self._places(_bounds(net), turn) for turn in (0, 90))

    def render(self, nets: Sequence[Net], steps: str, footnote: str = "") -> Document:
        """Draw the nets, as many to a page as fit, upright or on their sides."""
        pages, bounds = self.pages, [_bounds(net) for net in nets]
        largest = Box(0, 0, max(box.width for box in bounds), max(box.height for box in bounds))
        turn = max((0, 90), key=lambda turn: min(len(nets), len(self._places(largest, turn))))
        places = self._places(largest, turn, len(nets))
        for number, (net, box) in enumerate(zip(nets, bounds, strict=True)):
            if number % len(places) == 0:
                title, words = pages.start_bare(footnote).cut_top(_HEADER_HEIGHT - 4)[0].cut_left(78, 8)
                pages.heading(title, pages.title, 17)
                pages.text(words, f"Cut the solid lines, and score the dashed ones. {steps}", Type("text", 9))
            place = places[number % len(places)]
            (x, y), (from_x, from_y) = place.middle, box.middle
            with pages.turned(place, turn):
                pages.operators.append(f"1 0 0 1 {x - from_x:.2f} {from_y - y:.2f} cm 1 j")
                _draw_net(pages, net)
        return pages.finish()

    def _places(self, box: Box, turn: int, wanted: int = 0) -> list[Box]:
        """List the places on a page for nets the size of `box`: all, or just enough for `wanted` nets."""
        width, height = box.width + 2 * _BLEED, box.height + 2 * _BLEED
        if turn:
            width, height = height, width
        across, down = int(self.room.width // width), int(self.room.height // height)
        if not across or not down:
            return []
        if wanted:
            across = min(across, wanted)
            down = min(down, math.ceil(wanted / across))
        return self.room.cells(across, down)


def _draw_net(pages: Pages, net: Net) -> None:
    for panel in net:
        if panel.color not in ("", WHITE) and not pages.style.low_ink:
            pages.polygon(panel.outline, stroke=panel.color, weight=2 * _BLEED)
    for panel in net:
        pages.polygon(panel.outline, WHITE if pages.style.low_ink else panel.color or WASH)
    for panel in net:
        box, art, turn = panel.box, panel.art, panel.turn
        if not panel.color:
            art, turn = _draw_glue_label, 90 if box.height > box.width else 0
        if art:
            with pages.turned(box, turn):
                art(pages, box.centred(box.height, box.width) if turn % 180 else box)
    outlines = ([(round(x, 3), round(y, 3)) for x, y in panel.outline] for panel in net)
    edges = Counter((min(ends), max(ends)) for points in outlines for ends in pairwise([*points, points[0]]))
    for (start, end), panels in edges.items():
        pages.line(start, end, _LINE_COLOR, 0.5, dash=3 if panels > 1 else 0)


def _draw_glue_label(pages: Pages, box: Box) -> None:
    if box.width > 24:
        pages.text(box, "GLUE", Type("label", 8, RULE if pages.style.low_ink else SOFT), "center")


def _hinged(on: Box, side: int, profile: Sequence[XY]) -> list[XY]:
    """Outline a shape on one side of `on`. `profile` has its points as (along that side, out from it)."""
    (x, y), end = corners(on)[side], corners(on)[(side + 1) % 4]
    dx, dy = ((1, 0), (0, 1), (-1, 0), (0, -1))[side]
    return [(x, y), *((x + dx * along + dy * out, y + dy * along - dx * out) for along, out in profile), end]


def _length(box: Box, side: int) -> float:
    return box.height if side % 2 else box.width


def _arc(angle: float) -> list[XY]:
    angles = (angle * step / _ARC_SEGMENTS for step in range(_ARC_SEGMENTS + 1))
    return [(math.cos(each), math.sin(each)) for each in angles]


def _bounds(net: Net) -> Box:
    return _bounding_box([point for panel in net for point in panel.outline])


def _bounding_box(points: Sequence[XY]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class _Pile(NamedTuple):
    name: str  # in capitals
    color: str
    cards: int


class Pack(NamedTuple):
    """A deck as a physical object: its piles, and the room that they take."""

    cards: CardSet
    stock: float  # the thickness of a card without its sleeve, in points
    sleeves: bool = False

    @property
    def footprint(self) -> tuple[float, float]:
        """The inner width and height of a box or a well for these cards."""
        _, width, height = self.cards.layout.size
        extra = _CLEARANCE + _SLEEVE_MARGIN if self.sleeves else _CLEARANCE
        return round(width + extra, 1), round(height + extra, 1)

    def thickness(self, cards: int) -> float:
        each = self.stock + _SLEEVE_THICKNESS if self.sleeves else self.stock
        return round(cards * each, 1)

    def piles(self, style: Style) -> Iterator[_Pile]:
        sizes = Counter(card.pile for card in self.cards.cards for _ in range(card.copies))
        for back in self.cards.backs_used():
            name, color = back.values.get("pile", back.pile), back.values.get("color", style.color)
            yield _Pile(str(name).upper(), str(color), sizes[back.pile])

    def __str__(self) -> str:
        cards = f"{count(self.cards.copies, 'card')} of {self.cards.layout.size.measures}"
        return f"{cards}, each {self.stock / MM:.2f} mm thick{', in sleeves' if self.sleeves else ''}"


def render_box(pack: Pack, style: Style) -> Document:
    """Draw a tuck box, in one piece if the paper allows, else two. A very thick deck gets several boxes."""
    sheets = NetSheets("Tuck box", style)
    for boxes in range(1, pack.cards.copies + 1):
        depth = max(_THINNEST, round(pack.thickness(math.ceil(pack.cards.copies / boxes)) + _CLEARANCE, 1))
        back, front = _halves(pack, depth, style, "")
        if depth == _THINNEST or (depth <= _THICKEST and sheets.fits(back) and sheets.fits(front)):
            break
    whole = sheets.fits([*back, *front[1:]])  # as one piece, the front needs no glue tab
    nets: list[Net] = []
    for number in range(1, boxes + 1):
        back, front = _halves(pack, depth, style, f"Box {number} of {boxes}" if boxes > 1 else "")
        nets += [[*back, *front[1:]]] if whole else [back, front]
    shared = f", in {boxes} boxes" if boxes > 1 else ""
    return sheets.render(nets, f"{_ONE_PIECE if whole else _TWO_PIECES} {_CLOSING}", f"For {pack}{shared}.")


def _halves(pack: Pack, depth: float, style: Style, box_label: str) -> tuple[Net, Net]:
    """Build a tuck box's two nets: back with lid, and front with bottom. Each starts with its glue tab."""
    (width, height), color, short = pack.footprint, style.color, min(_TONGUE, depth)
    edition = _edition(pack, style)

    def half(face: NetPanel, end: NetPanel, closing: NetPanel) -> Net:
        side = NetPanel(wall(face.box, RIGHT, depth), color, partial(_draw_side, pack, edition))
        if depth < width * 0.7:
            side = side._replace(turn=-90)
        flaps = [NetPanel(flap(side.box, edge, short), color) for edge in (TOP, BOTTOM)]
        return [NetPanel(flap(face.box, LEFT, short * 0.8)), face, end, closing, side, *flaps]

    back = NetPanel(corners(Box(0, 0, width, height)), color, partial(_draw_back, pack))
    lid = NetPanel(wall(back.box, TOP, depth), color, partial(_draw_lid, box_label.upper() or edition), 180)
    front_box = back.box.moved(width + depth, 0)
    bottom = NetPanel(wall(front_box, BOTTOM, depth), color, partial(_draw_bottom, pack))
    front = NetPanel(wall(bottom.box, TOP, height, _NOTCH), color, partial(_draw_front, pack, edition))
    return (
        half(back, lid, NetPanel(tongue(lid.box, TOP, _TONGUE), style.accent)),
        half(front, bottom, NetPanel(flap(bottom.box, BOTTOM, _TONGUE))),
    )


def _text_colors(pages: Pages) -> tuple[str, str]:
    """Return the colours of large and of small text."""
    return (pages.style.color, SOFT) if pages.style.low_ink else (WHITE, pages.style.accent)


def _edition(pack: Pack, style: Style) -> str:
    """The deck's own name, or else the league's."""
    name = pack.cards.title.removesuffix(" cards")
    return shortened(style.league if name == style.brand else name).upper()


def _draw_brand(pages: Pages, box: Box, below: str) -> None:
    """Draw the game's name and stripes, with `below` in small text under them if there is room."""
    (ink, second), brand = _text_colors(pages), pages.style.brand.upper()
    length, has_room = pages.style.fonts["display"].width(brand), box.height >= 34
    size = min(box.height * (0.6 if has_room else 0.8), box.width / (length + 1))
    small = min(11, max(9, size * 0.4)) * 1.3 if below and has_room else 0
    line, rest = box.centred(box.width, size * 1.1 + small).cut_top(size * 1.1)
    stripes, words = line.centred((length + 0.8) * size, line.height).cut_right(size * 0.65, size * 0.1)
    pages.text(words, brand, Type("display", size, ink), "center")
    pages.stripes(stripes.inset(0, size * 0.2))
    if small:
        pages.text(rest.inset(0, -1), below, Type("label", small / 1.3, second), "center")


def _draw_front(pack: Pack, edition: str, pages: Pages, box: Box) -> None:
    name, picture, foot = box.cut_top(_NOTCH[1])[1].inset(8, 4).rows((26, 62, 12))
    _draw_brand(pages, name, edition)
    draw_fan(pages, picture.inset(picture.width / 50, 0), pack.cards)
    plate = foot.centred(foot.width * 0.6, min(17, foot.height))
    ink = pages.tab(plate, special=True)
    pages.text(plate, count(pack.cards.copies, "card").upper(), Type("display", 12, ink), "center")


def _draw_back(pack: Pack, pages: Pages, box: Box) -> None:
    (ink, second), piles = _text_colors(pages), list(pack.piles(pages.style))
    head, rows, foot = box.inset(box.width / 12, box.height / 20).rows((12, 78, 10), 2)
    pages.text(head, "IN THIS DECK", Type("display", 17, ink))
    pages.underline(head, pages.style.accent, 1.2)
    for pile, row in zip(piles, rows.inset(0, 3).rows(max(len(piles), 6), 2), strict=False):
        on_band = pages.band(row, pile.color, 3)
        pages.text(row.inset(6, 0), pile.name, Type("label", 11, on_band))
        pages.text(row.inset(6, 0), str(pile.cards), Type("display", 12, on_band), "right")
    pages.text(foot, "An unofficial print-and-play deck", Type("label", 8, second), "center")


def _draw_side(pack: Pack, edition: str, pages: Pages, box: Box) -> None:
    if box.height > box.width * 0.7:
        picture, box = box.inset(0, 10).rows((3, 1))
        backs = pack.cards._replace(cards=pack.cards.backs_used())
        draw_fan(pages, picture.inset(picture.width / 12, 0), backs)
    _draw_brand(pages, box.inset(box.width / 10, min(4, box.height / 10)), edition)


def _draw_lid(words: str, pages: Pages, box: Box) -> None:
    _draw_brand(pages, box.inset(12, 2), words)


def _draw_bottom(pack: Pack, pages: Pages, box: Box) -> None:
    words = f"For {pack}".replace(", ", "\n" if box.height > 40 else ", ", 1)
    pages.text(box.inset(8, 2), words, Type("label", 8, _text_colors(pages)[1]), "center")


def render_tray(pack: Pack, style: Style) -> Document:
    """Draw the tray: an open box, or *well*, for each pile, in the colour of its backs."""
    sheets, piles = NetSheets("Card tray", style), list(pack.piles(style))
    height = min(_HIGHEST_WALL, max(_LOWEST_WALL, *(pack.thickness(pile.cards) for pile in piles)))
    while not sheets.fits(_well(pack, piles[0], height)):
        height -= MM
    return sheets.render([_well(pack, pile, round(height, 1)) for pile in piles], _TRAY_STEPS, f"For {pack}.")


def _well(pack: Pack, pile: _Pile, height: float) -> Net:
    notch = min(22 * MM, pack.footprint[0] / 3), height - _SILL

    def name(pages: Pages, box: Box, words: str, size: float) -> None:
        pages.text(box, words, Type("display", size, pile.color if pages.style.low_ink else WHITE), "center")

    def side(pages: Pages, box: Box) -> None:
        left, middle, right = box.inset(8, box.height / 6).columns((1, 7, 1), 4)
        name(pages, middle, pile.name, 26)
        for end in (left, right):
            pages.stars(end.centred(end.width, 12), 1, color=pages.style.accent)

    def front(pages: Pages, box: Box) -> None:
        for half in box.inset(5, 4).columns(2, notch[0] + 6):
            name(pages, half, pile.name.replace(" ", "\n"), 24)

    def underside(pages: Pages, box: Box) -> None:
        title, cards = box.centred(box.width - 20, 44).rows((3, 2))
        pages.text(title, pile.name, Type("display", 20, pile.color), "center")
        pages.text(cards, f"{count(pile.cards, 'card')} · this side down", Type("label", 9, SOFT), "center")

    floor = NetPanel(corners(Box(0, 0, *pack.footprint)), WHITE, underside)
    return open_box(floor, height, pile.color, (side, side, front, side), notch)
