"""The Field Box: an open box to roll in, with a field on its floor and the stands on its walls."""

from functools import partial
from itertools import product

from huddle.games.huddle.printing.cards import PILES
from huddle.games.huddle.printing.job import HuddleJob
from huddle.render.paper.box import Box
from huddle.render.paper.folding import NetPanel, NetSheets, corners, open_box
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import INK, WHITE, Type, paler, rgb
from huddle.render.pdf.document import MM, Document
from huddle.render.pdf.graphics import circle

_IN_THE_BOX = 4  # how many the boxed game has
_WALL = 71  # 25 mm, which keeps in a 16 mm die
_LARGEST = 190 * MM, 280 * MM
_GRASS, _MOWN = "#2C8547", "#379553"
_SEAT = 7.5
_SHIRTS = (WHITE, *(look.color for look in PILES.values()), WHITE)
_STEPS = (
    "Fold the walls up, so that the field is inside, and glue the tabs to the outside of the corners. "
    "For a firmer floor, glue it to cardboard."
)


def render_field_boxes(job: HuddleJob) -> Document:
    """One for each matchup, as large as the paper allows."""
    style, number = job.style, max(job.most_matchups, _IN_THE_BOX if job.spares else 0)
    sheets = NetSheets("Field Box", style)
    width, length = (
        int(min(most, room - 2 * _WALL - 8)) for most, room in zip(_LARGEST, sheets.room[2:], strict=True)
    )
    floor = NetPanel(corners(Box(0, 0, width, length)), _GRASS, _field)
    ends, sides = (partial(_stand, words) for words in ("No re-rolls", "Dice outside the box do not count"))
    net = open_box(floor, _WALL, style.color, (ends, sides, ends, sides))
    inside = f"{width / MM:.0f} × {length / MM:.0f} mm inside, with walls of {_WALL / MM:.0f} mm."
    return sheets.render([net] * number, _STEPS, inside)


def _field(pages: Pages, box: Box) -> None:
    chalk, field = _GRASS if pages.style.low_ink else WHITE, box.inset(12)
    north, *tens, south = field.rows((1.25, *[1] * 10, 1.25))
    for number, ten in enumerate(tens):
        pages.wash(ten, _MOWN if number % 2 else _GRASS)
    for number, ten in enumerate(tens):
        for yard, strip in enumerate(ten.rows(10), 1):
            if yard % 5 == 0:
                pages.underline(strip, chalk, 1.3 if yard == 10 else 0.5)
            else:
                for x in (field.x + (field.width - 7) * share for share in (0.01, 0.36, 0.64, 0.99)):
                    pages.underline(strip._replace(x=x, width=7), chalk, 0.6)
        if number:
            yards = f"{min(number, 10 - number)} 0"
            for share, degrees in ((0.13, -90), (0.87, 90)):
                place = Box(field.x + field.width * share, ten.y, 0, 0).centred(ten.height, ten.height * 0.6)
                with pages.turned(place, degrees):
                    pages.text(place, yards, Type("label", ten.height / 2, chalk), "center")
    for zone, pile, degrees in ((north, "QB", 0), (south, "WR", 180)):
        with pages.turned(zone, degrees):
            ink = pages.band(zone, PILES[pile].color)
            pages.text(zone, pages.style.brand.upper(), Type("display", zone.height * 0.8, ink), "center")
        pages.rect(zone, stroke=chalk, weight=2)
    pages.rect(field, stroke=chalk, weight=3)
    middle = field.centred(field.width / 4.4, field.width / 4.4)
    pages.rect(middle, WHITE if pages.style.low_ink else INK, chalk, 2, middle.width / 2)
    with pages.turned(middle, 14):
        pages.die(middle.inset(middle.width / 4), 5, _GRASS if pages.style.low_ink else pages.style.accent)


def _stand(words: str, pages: Pages, box: Box) -> None:
    """A crowd above a hoarding."""
    hoarding, crowd = box.inset(0, 1).cut_bottom(21, 3)
    pages.text(hoarding, words.upper(), Type("display", 13, pages.tab(hoarding.inset(3, 2), True)), "center")
    if pages.style.low_ink:
        return
    shirts: dict[str, list[str]] = {}
    seats, rows = int(crowd.width // _SEAT) - 2, int(crowd.height // _SEAT) - 1
    for row, seat in product(range(rows), range(seats)):
        if (seat - seats // 2) % 14 != 7:  # an aisle
            x = crowd.middle[0] + (seat - seats / 2 + 0.25 + row % 2 / 2) * _SEAT
            y = pages.height - crowd.bottom + (row + 0.6) * _SEAT * 1.08
            shirt = _SHIRTS[(seat * seat * 7 + row * 31 + seat * row * 13) % 23 % len(_SHIRTS)]
            shirts.setdefault(shirt, []).append(circle(x, y, _SEAT * 0.33))
    dots = " ".join(f"{rgb(paler(shirt, 0.85))} rg {' '.join(them)} f" for shirt, them in shirts.items())
    pages.operators.append(pages.writer.form(dots))
