"""The playing field, printed as tiles to join, and the markers with their scoreboard.

Orange's end zone is at the top. Each tile is laid on a flap of the one before, and their marks line up.
"""

import math
from itertools import pairwise, product, zip_longest
from typing import NamedTuple

from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.reports import VIEW
from huddle.games.huck.rules.gear import Gear, PlayingField
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, HEAD, Pages, Pen, draw_table
from huddle.render.paper.style import INK, RULE, SOFT, WHITE, Type, paler
from huddle.render.pdf.document import MM, Document, even_parts
from huddle.render.pdf.graphics import rectangle
from huddle.reports.table import Table

DUSK, LIME = VIEW.colors
GRASS, MOWN = "#7DC462", "#8FD073"

_BORDER, _FLAP = 26, 22
_MARKS = 9  # room for the cut marks
_NOTE_WIDTH = 305  # the width of the whole note on a stand-in
_JOINING = "Trim at the marks, lay each tile on its flap, match the diamonds, and tape or glue."

_MARKER_SHARE = 0.84  # a marker's side, as a share of a space's
_SETS = 2  # of markers; one is spare
_TRACK_ACROSS, _TRACK_HEAD = 8, 34
_FACE_ROW = 15


class TeamColors(NamedTuple):
    """One team is light and one dark, so that they differ in greyscale too."""

    color: str
    ink: str
    dark: bool


ORANGE, VIOLET = TeamColors("#FF9A2E", DUSK, False), TeamColors("#5B34B8", WHITE, True)


def player(pen: Pen, box: Box, team: TeamColors, label: str = "") -> None:
    """A round marker. With low ink, the dark team's is a heavy square."""
    side, ink = box.width, team.ink
    if not pen.style.low_ink:
        pen.circle(box, team.color, DUSK, side / 30)
        if side > 30:
            pen.circle(box.inset(side * 0.1), stroke=ink, weight=side / 60)
    elif team.dark:
        ink = team.color
        pen.rect(box.inset(side * 0.07), WHITE, ink, side / 11, side / 8)
    else:
        pen.circle(box, WHITE, team.color, side / 16)
    if label:
        pen.text(box, label, Type("display", side * 0.6, ink), "center")


def disc(pen: Pen, box: Box, team: TeamColors) -> None:
    """The flying disc from above: white, with the rim and star of the team that has it."""
    side = box.width
    pen.circle(box, WHITE, DUSK, side / 30)
    pen.circle(box.inset(side * 0.11), stroke=team.color, weight=side / (20 if pen.style.low_ink else 8))
    if side > 30:
        for ring in (0.22, 0.26):
            pen.circle(box.inset(side * ring), stroke=team.color, weight=side / 90)
        filled = 1 if team.dark or not pen.style.low_ink else 0
        pen.stars(box.centred(side * 0.36, side * 0.36), filled, 1, team.color)


def stand_in(pen: Pen, box: Box, words: str, ink: str = INK) -> None:
    """Draw a STAND-IN tag and its explanation, in a box about 12 points high."""
    tag, rest = box.cut_left(46, 5)
    pen.rect(tag, WHITE if pen.style.low_ink else LIME, DUSK, 0.7, 2)
    pen.text(tag, "STAND-IN", Type("label", 8.5, DUSK), "center")
    pen.text(rest, words, Type("text", 8.5, ink))


def render_field(job: HuckJob) -> Document:
    """Draw a field for each simultaneous game, in the orientation that takes fewer pages."""
    field, space = job.gear.field, job.gear.space_mm * MM
    ways = [Pages("Field", job.style, landscape=landscape, true_size=True) for landscape in (False, True)]
    pages = min(ways, key=lambda way: len(_tiles(field, space, way.area)))
    tiles = _tiles(field, space, pages.area)
    how = f"Stand-in field size. {_JOINING}" if field.stand_in else _JOINING
    for copy, (number, tile) in product(range(1, job.fields + 1), enumerate(tiles, 1)):
        which = f"Field {copy}, tile" if job.fields > 1 else "Tile"
        pages.start_bare(f"{which} {number} of {len(tiles)}. {how}")
        across = len([other for other in tiles if other.y == tile.y])
        beside = number + 1 if number % across else 0
        below = number + across if number + across <= len(tiles) else 0
        _tile(pages, field, space, tile, beside, below)
    return pages.finish()


def _tiles(field: PlayingField, space: float, page: Box) -> list[Box]:
    """Split the field into one box for each page, row by row. The origin is the first space's corner."""

    def edges(spaces: int, room: float) -> list[float]:
        runs = even_parts(range(spaces), int((room - 2 * _BORDER - 2 * _MARKS) // space))
        return [-_BORDER, *(run[0] * space for run in runs[1:]), spaces * space + _BORDER]

    spans = product(pairwise(edges(field.length, page.height)), pairwise(edges(field.width, page.width)))
    return [Box(left, top, right - left, bottom - top) for (top, bottom), (left, right) in spans]


def _tile(pages: Pages, field: PlayingField, space: float, tile: Box, beside: int, below: int) -> None:
    """Draw one tile. `beside` and `below` are the numbers of the tiles that overlap its flaps, or 0."""
    sheet = pages.area.centred(tile.width + (_FLAP if beside else 0), tile.height + (_FLAP if below else 0))
    window = tile._replace(x=sheet.x, y=sheet.y)
    pitch = Box(window.x - tile.x, window.y - tile.y, field.width * space, field.length * space)
    if below:
        _flap(pages, Box(window.x, window.bottom, window.width, _FLAP), below, 0)
    if beside:
        _flap(pages, Box(window.right, window.y, _FLAP, window.height), beside, 90)
    pages.operators.append(f"q {rectangle(*pages.on_canvas(window), 0)} W n")  # clips to the window
    _board(pages, field, pitch, window)
    # A diamond on each corner. Those on the field's edge are moved in, to the middle of the border.
    border = pitch.inset(-_BORDER / 2)
    for x in (max(window.x, border.x), min(window.right, border.right)):
        for y in (max(window.y, border.y), min(window.bottom, border.bottom)):
            corners = [(x - 8, y), (x, y - 8), (x + 8, y), (x, y + 8)]
            pages.polygon(corners, "" if pages.style.low_ink else LIME, DUSK, 0.8)
    pages.operators.append("Q")
    pages.cut_out(sheet, 1, 1)


def _flap(pages: Pages, box: Box, follower: int, degrees: int) -> None:
    pages.wash(box, edge=RULE, weight=0.4)
    words = box.centred(max(box.width, box.height), _FLAP)
    with pages.turned(words, degrees):
        pages.text(words, f"LAY TILE {follower} OVER THIS FLAP", Type("label", 9, SOFT), "center")


def _board(pen: Pen, field: PlayingField, pitch: Box, window: Box) -> None:
    """The whole field. Words that lie outside the `window` are left out."""
    low_ink, rows = pen.style.low_ink, pitch.rows(field.length)
    ink, chalk = pen.band(pitch.inset(-_BORDER)), DUSK if low_ink else WHITE
    for number, row in enumerate(rows):
        pen.wash(row, MOWN if number % 2 else GRASS)
        line = row.inset(-_BORDER, 0)
        for label, _ in (line.cut_left(_BORDER), line.cut_right(_BORDER)):
            if _overlap(label, window):
                pen.text(label, str(number + 1), Type("label", 11, ink), "center")
    for team, inwards in ((ORANGE, rows), (VIOLET, rows[::-1])):
        for depth, row in enumerate(inwards[: field.end_zone], 1):
            pen.wash(row, paler(team.color, 0.45 if depth == field.end_zone else 0.72))
    pen.ruled(pitch, field.length, field.width, RULE if low_ink else WHITE, 0.8)
    _end_zone(pen, field, pitch, window, VIOLET, ink)
    with pen.turned(pitch, 180):  # to face whoever sits at that end
        x, y = pitch.x + pitch.right - window.right, pitch.y + pitch.bottom - window.bottom
        _end_zone(pen, field, pitch, window._replace(x=x, y=y), ORANGE, ink)
    pen.rect(pitch, stroke=chalk, weight=2)
    for row in (rows[field.end_zone - 1], rows[-field.end_zone - 1]):
        pen.underline(row, chalk, 2 if low_ink else 4)
    pen.circle(pitch.centred(rows[0].height / 2, rows[0].height / 2), stroke=chalk, weight=1.5)


def _end_zone(pen: Pen, field: PlayingField, pitch: Box, window: Box, team: TeamColors, ink: str) -> None:
    """Label the near end: the starting line, the game's name, and a note in `ink` on the border."""
    space, low_ink, name = pitch.width / field.width, pen.style.low_ink, pen.style.brand.upper()
    start, behind = pitch.cut_bottom(field.end_zone * space)[0].cut_top(space)
    for spot in start.columns(field.width):
        if _overlap(spot, window):
            ring, color = spot.inset(space * 0.17), SOFT if low_ink else DUSK
            pen.circle(ring, stroke=color, weight=0.7)
            pen.text(ring, "START", Type("label", space * 0.14, color), "center")
    words = behind.inset(space * 0.3, 0)
    if field.end_zone > 1 and words.width > _NOTE_WIDTH / 2 and _overlap(words, window):
        size = min(space * 0.95, words.width / pen.style.fonts["display"].width(name) - 0.1)
        color = paler(team.color, 0.3) if low_ink else team.ink
        pen.text(words, name, Type("display", size, color), "center")
    is_wide = pitch.width > _NOTE_WIDTH
    note = Box(pitch.x, pitch.bottom, pitch.width, _BORDER).centred(_NOTE_WIDTH if is_wide else 75, 12)
    if field.stand_in and _overlap(note, window):
        stand_in(pen, note, f"This field's size is our own: {field}." if is_wide else "Size", ink)


def _overlap(one: Box, other: Box) -> bool:
    one = one.inset(0.01)
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def render_markers(job: HuckJob) -> Document:
    """For each field: its markers, a scoreboard, and the faces of the strategy dice."""
    gear, pages, strategy = job.gear, Pages("Markers", job.style, true_size=True), _strategy_table(job)
    wins = {gear.points.scrimmage: "SCRIMMAGE", gear.points.pickup: "PICKUP"}
    if job.house.points_to:
        wins = {job.house.points_to: "GAME"}
    lanes = 2 * (max(wins) // _TRACK_ACROSS + 1)

    def section(rest: Box, heading: str, height: float) -> tuple[Box, Box]:
        """Draw a heading, on a new page if need be. Returns a box of `height`, and the rest."""
        if rest.height < height + 26:
            rest = _start_markers_page(pages, gear)
        return pages.section(rest, heading).cut_top(height, GAP)

    for _ in range(job.fields):
        place, rest = section(_markers(pages, gear), "Scoreboard", _TRACK_HEAD + lanes * 64)
        _scoreboard(pages, place, wins)
        place, _ = section(rest, strategy.title, HEAD + len(strategy.rows) * _FACE_ROW)
        draw_table(pages, place, strategy, size=9.5)
    return pages.finish()


def _start_markers_page(pages: Pages, gear: Gear) -> Box:
    how = "Cut along the lines. The stars are the discs: play with that of the team that has it."
    return pages.start(aside=f"For spaces of {gear.space_mm} mm", footnote=how)


def _markers(pages: Pages, gear: Gear) -> Box:
    """Draw the squares to cut out, on as many pages as they take. Returns the room left on the last."""
    side, players = gear.space_mm * MM * _MARKER_SHARE, gear.team.players
    room = pages.body.cut_top(20)[1].inset(_MARKS)
    across = min(int(room.width // side), players + 1)
    on_a_page = across * int(room.height // side)
    markers = list(product((ORANGE, VIOLET) * _SETS, [*range(1, players + 1), None]))  # the last is the disc
    for first in range(0, len(markers), on_a_page):
        note, rest = _start_markers_page(pages, gear).cut_top(12, 8)
        if gear.team.stand_in:
            stand_in(pages, note, f"{players} a side is our own choice; the game's guide gives no number.")
        down = math.ceil(min(on_a_page, len(markers) - first) / across)
        place, rest = rest.cut_top(down * side + 2 * _MARKS, GAP)
        grid = place.centred(across * side, down * side)
        for (team, number), cell in zip(markers[first:], pages.cut_out(grid, across, down), strict=False):
            pages.wash(cell.inset(0.15), paler(team.color, 0.22))
            if number:
                player(pages, cell.inset(side * 0.07), team, str(number))
            else:
                disc(pages, cell.inset(side * 0.07), team)
    return rest


def _strategy_table(job: HuckJob) -> Table:
    light, dark = job.strategy_dice.values()
    title = "Strategy dice: our stand-in faces" if light.stand_in and dark.stand_in else "Strategy dice"
    if light.stand_in != dark.stand_in:
        title += f": the {'light' if light.stand_in else 'dark'} faces are stand-ins"
    faces = enumerate(zip_longest(light.faces, dark.faces, fillvalue=""), 1)
    heads = ("Face", "Light die, for the offense", "Dark die, for the defense")
    return Table.of(title, heads, [(roll, *both) for roll, both in faces])


def _scoreboard(pages: Pages, box: Box, wins: dict[int, str]) -> None:
    """A lane for each team, along which a spare marker moves. `wins` names the points that end a game."""
    head, lanes = box.cut_top(_TRACK_HEAD)
    ink = pages.band(head)
    pages.text(head.inset(12, 0), pages.style.brand.upper(), Type("display", 18, ink))
    pages.text(head.inset(12, 0), "Move spare markers, Orange on top", Type("label", 11, ink), "right")
    for team, lane in zip((ORANGE, VIOLET), lanes.rows(2), strict=True):
        pages.wash(lane, paler(team.color, 0.3))
        cells = lane.cells(_TRACK_ACROSS, max(wins) // _TRACK_ACROSS + 1)
        for points, cell in zip(range(max(wins) + 1), cells, strict=False):
            spot = cell.centred(cell.height * 0.84, cell.height * 0.84)
            pages.circle(spot, WHITE, team.color, 3 if points in wins else 1)
            number, word = spot.inset(4, 8).rows((3, 1))
            pages.text(number if points in wins else spot, str(points), Type("display", 26, DUSK), "center")
            pages.text(word.inset(0, -1), wins.get(points, ""), Type("label", 6.5, SOFT), "center")
    pages.rect(box, stroke=pages.style.color, weight=1)
