"""Markers for both teams and the disc, in squares that touch, and a track to keep the score on."""

from itertools import product

from huddle.games.huck.printing.look import DUSK, TEAMS, TeamColors, circle, disc, player, stand_in
from huddle.games.huck.rules.gear import Gear
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.style import RULE, SOFT, WHITE, Style, Type, paler
from huddle.render.pdf.document import MM, Document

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
