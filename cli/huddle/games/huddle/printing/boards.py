"""The playing surfaces: a board for each manager, the auction mat, and the Field Box to roll dice in."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from huddle.games.huddle.deck.cards import FLEX, POSITION_NAMES, POSITIONS, SLOTS
from huddle.games.huddle.printing.cards import PILES, PLAYER_NEWS, PileLook
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.huddle.printing.texts import flex_takes
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_sketch
from huddle.render.paper.folding import NetPanel, NetSheets, corners, open_box
from huddle.render.paper.pages import GAP, MARGIN, Pages
from huddle.render.paper.style import INK, SOFT, WHITE, Style, Type, paler, rgb
from huddle.render.pdf.document import MM, Document, even_parts
from huddle.render.pdf.graphics import XY, circle
from huddle.reports.badges import badge
from huddle.words import capital, count

_CLEARANCE = 2  # points by which a card's spot is larger than the card
_BETWEEN, _ROW_GAP = 4, 8
_LABEL = 19
_CELLS = 12  # ten spots, and two for the reminders
_LEAST_WIDTH = 554  # three poker spots, which leaves 7 mm at each side of A4
_LEAST_STRIP, _MOST_STRIP = 76, 130  # the height of the strip of instructions below the cards
_WEEK = {
    "News": "One Team News for all, and one Player News each.",
    "Waivers": "Six new players, and one minute to bid.",
    "Free agency": "Dropped players are free. Worst record first.",
    "Matchups": "Roll slots 1 to 7. Dice outside the box are lost.",
}
_DICE = "One for each star, plus or minus News and stacks. Lay markers on the cards that change."
_STACKS = "Two or more players of one team earn one extra die between them."

_LANE = 44, 68  # its least and its greatest height
_MOST_LANES = 6  # below one another
_BIDDING = "Lay your tokens in your own lane, under the card that you want. Most tokens win it."
_AUCTION = {
    "Turn up": "A card for each place. Robots bid first.",
    "Bid": "One minute. Lay tokens in your lane, and call the sum.",
    "Time!": "The highest bidder takes the card, and pays the bank.",
    "Take back": "Losing bids go home.",
}

_FIELD_BOXES = 4  # how many the boxed game has
_WALL = 71  # 25 mm, which keeps in a 16 mm die
_WIDEST, _LONGEST = 190 * MM, 280 * MM
_GRASS, _MOWN = "#2C8547", "#379553"
_SEAT = 7.5  # the width of one spectator in the crowd on the walls
_SHIRTS = (WHITE, *(look.color for look in PILES.values()), WHITE)
_FOLDING = (
    "Fold the walls up, so that the field is inside, and glue the tabs to the outside of the corners. "
    "For a firmer floor, glue it to cardboard."
)


class _Grid(NamedTuple):
    """How a board's cells are laid on its pages."""

    pages: int
    landscape: bool
    across: int
    down: int
    width: float


def render_boards(job: HuddleJob) -> Document:
    rules, size, style = job.house, job.size, job.style
    spot = size.width + _CLEARANCE, size.height + _CLEARANCE
    grid = min(_grids(spot, style), key=lambda grid: (grid.pages, grid.landscape, abs(grid.across - 3)))
    pages = Pages("Manager board", style, landscape=grid.landscape, true_size=True, width=grid.width)
    for seat, name in job.seats.items():
        for number in range(grid.pages):
            body = pages.start_for(name, "Manager", *_captions(grid, number), seat=seat)
            pages.stamp(f"part{number}", body, partial(_board_page, pages, rules, grid, spot, number))
    return pages.finish()


def _grids(spot: XY, style: Style) -> Iterator[_Grid]:
    """Each way in which spots of this size fit the paper. The side margins may shrink to 19 points."""
    for landscape, across in product((False, True), (2, 3, 4, 6)):
        body = Pages("", style, landscape=landscape, true_size=True).body
        needed = across * spot[0] + (across - 1) * _BETWEEN
        down = int((body.height - _LEAST_STRIP - GAP + _ROW_GAP) // (_LABEL + spot[1] + _ROW_GAP))
        if down and needed <= body.width + 2 * (MARGIN - 19):
            pages = ceil(_CELLS / (across * down))
            rows = ceil(_CELLS / (across * pages))
            yield _Grid(pages, landscape, across, rows, max(needed, body.width, _LEAST_WIDTH))


def _captions(grid: _Grid, number: int) -> tuple[str, str]:
    """The heading and footnote of one page of a board."""
    if grid.pages == 1:
        return "Manager board", ""
    first, last = number * grid.across * grid.down, (number + 1) * grid.across * grid.down
    if first < len(SLOTS):
        heading = "Starters" if first < len(POSITIONS) else "Flex and bench"
    elif first <= len(SLOTS) + 1:
        heading = "Bench and News"
    else:
        heading = "News" if first < _CELLS - 2 else "Reminders"
    if grid.pages == 2:
        return heading, "Right half." if last >= _CELLS else "Left half. Lay the right half beside it."
    return heading, f"Part {number + 1} of {grid.pages}. Lay the parts side by side."


def _board_page(pages: Pages, rules: HuddleRules, grid: _Grid, spot: XY, number: int, body: Box) -> None:
    """Draw page `number` of a board. The first page also has the week's steps, and the last the tokens."""
    flex, bench = PileLook("#B57F00", "", "athletes/RB"), PileLook(SOFT, "", "news/out")
    spots = [
        *((slot, POSITION_NAMES[slot], PILES[slot]) for slot in POSITIONS),
        (FLEX, capital(flex_takes(rules)), flex),
        *[("BENCH", "Any position; breaks ties", bench)] * 2,
        ("NEWS", "This week's Player News", PILES[PLAYER_NEWS]),
    ]
    first = number * grid.across * grid.down
    down = min(grid.down, (_CELLS - first) // grid.across)
    area, strip = body.cut_top(down * (_LABEL + spot[1] + _ROW_GAP) - _ROW_GAP, GAP)
    cells = [cell for row in area.rows(down, _ROW_GAP) for cell in row.columns(grid.across, _BETWEEN)]
    for cell, held in zip(cells, spots[first:], strict=False):
        _spot(pages, cell.centred(spot[0], cell.height), *held)
    if number == 0:
        room = strip.height if grid.pages > 1 else (strip.height - GAP) / 2  # on one page, above the tokens
        if room < _LEAST_STRIP:
            week, strip = strip.cut_left(strip.width * 0.7, GAP)
        else:
            week, strip = strip.cut_top(min(room, _MOST_STRIP), GAP)
        _steps(pages, week, "Each week", _WEEK)
    if number == grid.pages - 1:
        _reminders(pages, cells[-2].through(cells[-1]).cut_left(GAP - _BETWEEN)[1], rules)
        pages.wash(strip, paler(pages.style.accent, 0.14), 9, pages.style.accent, 1.2)
        pages.heading(strip.inset(12, 8).cut_top(16)[0], "Tokens", 16)
    else:
        pages.notes(strip)


def _steps(pages: Pages, strip: Box, heading: str, steps: dict[str, str]) -> None:
    places = pages.section(strip, heading).columns(len(steps), GAP)
    for number, ((title, words), step) in enumerate(zip(steps.items(), places, strict=True), 1):
        head, rest = step.inset(0, 4).cut_top(20, 6)
        disc, head = head.cut_left(20, 6)
        pages.disc(disc, str(number))
        pages.text(head, title.upper(), Type("display", 14))
        pages.text(rest, words, Type("text", 10.5), valign="top")


def _reminders(pages: Pages, box: Box, rules: HuddleRules) -> None:
    reminders = {"Dice": _DICE}
    if rules.max_stacks:
        reminders["Stacks"] = f"{_STACKS} Up to {count(rules.max_stacks, 'stack')} a week."
    reminders["Ties"] = "Both benches roll. If that ties too, one die each."
    for (title, words), line in zip(reminders.items(), box.rows(3, 4), strict=False):
        pages.text(pages.section(line, title), words, Type("text", 12), valign="top")


def _spot(pages: Pages, cell: Box, slot: str, takes: str, look: PileLook) -> None:
    """A place for a card, under its label. A starter's label has its number in the rolling order."""
    label, spot = cell.cut_top(_LABEL - 3, 3)
    label = label.inset(4, 0)
    if slot in SLOTS:
        disc, label = label.cut_left(label.height, 5)
        pages.disc(disc, str(SLOTS.index(slot) + 1), look.color)
    taken = pages.text(label, slot, Type("display", 15))
    pages.text(label.cut_left(taken, 6)[1], takes, Type("label", 9, SOFT))
    _card_place(pages, spot, slot, look)


def _card_place(pages: Pages, spot: Box, slot: str, look: PileLook) -> None:
    """A frame with yard lines, a sketch and the slot's name."""
    pages.wash(spot, paler(look.color, 0.08), 9)
    for number, yard in enumerate(spot.rows(15)[:-1], 1):
        hashes = yard.inset(7, 0).cut_left(8)[0], yard.inset(7, 0).cut_right(8)[0]
        for line in hashes if number % 3 else [yard]:
            pages.underline(line, paler(look.color, 0.25), 1)
    pages.rect(spot, stroke=look.color, weight=1.6, radius=9)
    word, picture = spot.inset(spot.width / 10, 0).cut_bottom(spot.height / 5)
    draw_sketch(pages, picture.inset(0, spot.height / 12.7), look.art, paler(look.color, 0.7))
    pages.text(word, slot, Type("display", spot.width / 4.8, look.color), "center")


def render_auction(job: HuddleJob) -> Document:
    """A place for each position's card, and under it a lane for each manager's bid."""
    width, height = job.size.width + _CLEARANCE, job.size.height + _CLEARANCE
    across = 3 if 3 * width + 2 * _BETWEEN <= _LEAST_WIDTH or job.paper in ("a3", "tabloid") else 2
    mat = max(_LEAST_WIDTH, across * (width + _BETWEEN) - _BETWEEN)
    pages = Pages("Auction mat", job.style, true_size=True, width=mat)
    lanes_across = ceil(len(job.seats) / _MOST_LANES)
    lanes_down = ceil(len(job.seats) / lanes_across)
    least = height + _BETWEEN + lanes_down * _LANE[0] + _ROW_GAP
    down = max(1, min(int((pages.area.height + _ROW_GAP) // least), len(POSITIONS) // across))
    for positions in even_parts(POSITIONS, across * down):
        # Two rows of cards leave no room for a header.
        box = pages.start_bare(_BIDDING) if down > 1 else pages.start(aside=job.league, footnote=_BIDDING)
        used, rest = box.cut_top(min(box.height, down * (least + lanes_down * (_LANE[1] - _LANE[0]))), GAP)
        for position, cell in zip(positions, used.cells(across, down, _BETWEEN), strict=False):
            place, lanes = cell.cut_top(height, _BETWEEN)
            _card_place(pages, place.centred(width, height), position, PILES[position])
            for lane, seat in zip(lanes.cells(lanes_across, lanes_down, 2), job.seats, strict=False):
                _lane(pages, lane, seat, job.seats[seat])
        if rest.height >= _LEAST_STRIP:
            _steps(pages, rest.cut_top(min(rest.height, _MOST_STRIP))[0], "Each auction", _AUCTION)
    return pages.finish()


def _lane(pages: Pages, lane: Box, seat: int, name: str) -> None:
    color = badge(seat).color
    pages.wash(lane, paler(color, 0.1), 4, color, 0.8)
    shape, words = lane.inset(5, 4).cut_top(13)[0].cut_left(13, 4)
    pages.badge(shape, seat)
    pages.sentences(words, name or f"Seat {seat}", Type("label", 11, color), "middle")


def render_field_boxes(job: HuddleJob) -> Document:
    """An open box for each matchup, as large as the paper allows, with a field on its floor."""
    style, number = job.style, max(job.most_matchups, _FIELD_BOXES if job.spares else 0)
    sheets = NetSheets("Field Box", style)
    room = sheets.room.inset(_WALL + 4)
    width, length = int(min(_WIDEST, room.width)), int(min(_LONGEST, room.height))
    floor = NetPanel(corners(Box(0, 0, width, length)), _GRASS, _field)
    ends, sides = (partial(_wall, words) for words in ("No re-rolls", "Dice outside the box do not count"))
    net = open_box(floor, _WALL, style.color, (ends, sides, ends, sides))
    inside = f"{width / MM:.0f} × {length / MM:.0f} mm inside, with walls of {_WALL / MM:.0f} mm."
    return sheets.render([net] * number, _FOLDING, inside)


def _field(pages: Pages, box: Box) -> None:
    chalk, field = _GRASS if pages.style.low_ink else WHITE, box.inset(12)
    north, *tens, south = field.rows((1.25, *[1] * 10, 1.25))
    for ten in tens[1::2]:
        pages.wash(ten, _MOWN)
    for yard, strip in enumerate(tens[0].through(tens[-1]).rows(100), 1):
        if yard % 5 == 0:
            pages.underline(strip, chalk, 0.5 if yard % 10 else 1.3)
        else:
            for x in (field.x + (field.width - 7) * share for share in (0.01, 0.36, 0.64, 0.99)):
                pages.underline(strip._replace(x=x, width=7), chalk, 0.6)
    for (number, ten), (share, degrees) in product(enumerate(tens[1:], 1), ((0.13, -90), (0.87, 90))):
        place = Box(field.x + field.width * share, ten.y, 0, 0).centred(ten.height, ten.height * 0.6)
        with pages.turned(place, degrees):
            pages.text(place, f"{min(number, 10 - number)} 0", Type("label", ten.height / 2, chalk), "center")
    for zone, pile, degrees in ((north, "QB", 0), (south, "WR", 180)):
        with pages.turned(zone, degrees):
            ink = pages.band(zone, PILES[pile].color)
            pages.text(zone, pages.style.brand.upper(), Type("display", zone.height * 0.8, ink), "center")
        pages.rect(zone, stroke=chalk, weight=2)
    pages.rect(field, stroke=chalk, weight=3)
    middle = field.centred(field.width / 4.4, field.width / 4.4)
    pages.circle(middle, WHITE if pages.style.low_ink else INK, chalk, 2)
    with pages.turned(middle, 14):
        pages.die(middle.inset(middle.width / 4), 5, _GRASS if pages.style.low_ink else pages.style.accent)


def _wall(words: str, pages: Pages, box: Box) -> None:
    """Draw a wall of the Field Box: a crowd of dots above a banner that reads `words`."""
    banner, crowd = box.inset(0, 1).cut_bottom(21, 3)
    pages.text(banner, words.upper(), Type("display", 13, pages.tab(banner.inset(3, 2), True)), "center")
    if pages.style.low_ink:
        return
    shirts: dict[str, list[str]] = {}
    seats, rows = int(crowd.width // _SEAT) - 2, int(crowd.height // _SEAT) - 1
    for row, seat in product(range(rows), range(seats)):
        if (seat - seats // 2) % 14 != 7:  # an aisle
            x = crowd.middle[0] + (seat - seats / 2 + 0.25 + row % 2 / 2) * _SEAT
            y = pages.height - crowd.bottom + (row + 0.6) * _SEAT * 1.08
            scatter = (seat * seat * 7 + row * 31 + seat * row * 13) % 23  # looks random, but is repeatable
            shirt = _SHIRTS[scatter % len(_SHIRTS)]
            shirts.setdefault(shirt, []).append(circle(x, y, _SEAT * 0.33))
    dots = " ".join(f"{rgb(paler(shirt, 0.85))} rg {' '.join(them)} f" for shirt, them in shirts.items())
    pages.operators.append(pages.writer.form(dots))
