"""The colours of Huck + Monster, its markers, and the sheet to cut them from, with a track for the score."""

from itertools import product
from typing import NamedTuple

from huddle.games.huck.reports import showcase
from huddle.games.huck.rules.gear import Gear
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages, Pen
from huddle.render.paper.style import INK, RULE, SOFT, WHITE, Style, Type, paler
from huddle.render.pdf.document import MM, Document

DUSK, LIME = showcase.DUSK, showcase.LIME
GRASS, MOWN = "#7DC462", "#8FD073"


class TeamColors(NamedTuple):
    """One team is light and one dark, so that they differ in greyscale too."""

    color: str
    ink: str
    dark: bool


ORANGE, VIOLET = TeamColors("#FF9A2E", DUSK, False), TeamColors("#5B34B8", WHITE, True)
TEAMS = (ORANGE, VIOLET)


def circle(pen: Pen, box: Box, fill: str = "", stroke: str = "", weight: float = 0.6) -> None:
    pen.rect(box, fill, stroke, weight, box.width / 2)


def player(pen: Pen, box: Box, team: TeamColors, label: str = "") -> None:
    """A round marker. With low ink, the dark team's is a heavy square."""
    side, ink = box.width, team.ink
    if not pen.style.low_ink:
        circle(pen, box, team.color, DUSK, side / 30)
        if side > 30:
            circle(pen, box.inset(side * 0.1), stroke=ink, weight=side / 60)
    elif team.dark:
        pen.rect(box.inset(side * 0.07), WHITE, ink := team.color, side / 11, side / 8)
    else:
        circle(pen, box, WHITE, team.color, side / 16)
    if label:
        pen.text(box, label, Type("display", side * 0.6, ink), "center")


def disc(pen: Pen, box: Box, team: TeamColors) -> None:
    """The flying disc from above: white, with the rim and star of the team that has it."""
    side = box.width
    circle(pen, box, WHITE, DUSK, side / 30)
    circle(pen, box.inset(side * 0.11), stroke=team.color, weight=side / (20 if pen.style.low_ink else 8))
    if side > 30:
        for ring in (0.22, 0.26):
            circle(pen, box.inset(side * ring), stroke=team.color, weight=side / 90)
        filled = team.dark or not pen.style.low_ink
        pen.stars(box.centred(side * 0.36, side * 0.36), filled, 1, team.color)


def stand_in(pen: Pen, box: Box, words: str, ink: str = INK) -> None:
    """A tag and its explanation, from the left of a line about 12 points high."""
    tag, rest = box.cut_left(46, 5)
    pen.rect(tag, WHITE if pen.style.low_ink else LIME, DUSK, 0.7, 2)
    pen.text(tag, "STAND-IN", Type("label", 8.5, DUSK), "center")
    pen.text(rest, words, Type("text", 8.5, ink))


FIT = 0.84  # a marker's side, as a share of a space's
_MARKS = 9
_SETS = 2  # one is spare
_TRACK_ACROSS = 8
_TRACK_HEAD = 34
_OUR_CHOICE = "is our own choice; the game's guide gives no number."


def render_markers(gear: Gear, style: Style) -> Document:
    pages, side = Pages("Markers", style, true_size=True), gear.space_mm * MM * FIT
    room = pages.body.cut_top(14, 6)[1].inset(_MARKS)
    across = min(int(room.width // side), gear.team.players + 1)
    labels = [*map(str, range(1, gear.team.players + 1)), ""]  # the last is the disc
    markers, down = list(product(TEAMS * _SETS, labels)), int(room.height // side)
    for first in range(0, len(markers), across * down):
        note, rest = _start(pages, gear).cut_top(12, 8)
        if gear.team.stand_in:
            stand_in(pages, note, f"{gear.team.players} a side {_OUR_CHOICE}")
        rest = _sheet(pages, rest, markers[first : first + across * down], across, side)
    rows = -(-(max(gear.points.pickup, gear.points.scrimmage) + 1) // _TRACK_ACROSS)
    cell = min(rest.width / _TRACK_ACROSS, 72)
    height = _TRACK_HEAD + len(TEAMS) * rows * cell
    if rest.height < height + 40:
        rest = _start(pages, gear)
    _track(pages, pages.section(rest.cut_top(GAP)[1], "Scoreboard").cut_top(height)[0], gear)
    return pages.finish()


def _start(pages: Pages, gear: Gear) -> Box:
    how = "Cut along the lines. Play with the disc in the color of the team that has it."
    return pages.start(aside=f"For spaces of {gear.space_mm} mm", footnote=how)


def _sheet(pages: Pages, box: Box, markers: list[tuple[TeamColors, str]], across: int, side: float) -> Box:
    """Draw a grid of markers, and return the room left beneath it."""
    down = -(-len(markers) // across)
    place, rest = box.cut_top(down * side + 2 * _MARKS, GAP)
    grid = place.centred(across * side, down * side)
    for (team, label), cell in zip(markers, grid.cells(across, down), strict=False):
        pages.wash(cell, paler(team.color, 0.22))
        pages.rect(cell, stroke=RULE, weight=0.3)
        if label:
            player(pages, cell.inset(side * 0.07), team, label)
        else:
            disc(pages, cell.inset(side * 0.07), team)
    pages.cut_marks(grid, across, down)
    return rest


def _track(pages: Pages, box: Box, gear: Gear) -> None:
    """A lane for each team, along which a spare marker moves."""
    wins = {gear.points.scrimmage: "SCRIMMAGE", gear.points.pickup: "PICKUP"}
    head, lanes = box.cut_top(_TRACK_HEAD)
    ink = pages.band(head)
    pages.text(head.inset(12, 0), pages.style.brand.upper(), Type("display", 18, ink))
    pages.text(head.inset(12, 0), "Move a spare marker along", Type("label", 11, ink), "right")
    for team, lane in zip(TEAMS, lanes.rows(len(TEAMS)), strict=True):
        pages.wash(lane, paler(team.color, 0.3))
        cells = lane.cells(_TRACK_ACROSS, max(wins) // _TRACK_ACROSS + 1)
        for points, cell in zip(range(max(wins) + 1), cells, strict=False):
            spot = cell.centred(cell.height * 0.84, cell.height * 0.84)
            circle(pages, spot, WHITE, team.color, 3 if points in wins else 1)
            number, word = spot.inset(4, 8).rows((3, 1))
            pages.text(number if points in wins else spot, str(points), Type("display", 26, DUSK), "center")
            pages.text(word.inset(0, -1), wins.get(points, ""), Type("label", 6.5, SOFT), "center")
    pages.rect(box, stroke=pages.style.color, weight=1)
