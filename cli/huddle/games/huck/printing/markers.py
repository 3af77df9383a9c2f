"""The colours of Huck + Monster, its markers, and the sheet to cut them from, with a track for the score."""

import math
from collections.abc import Sequence
from itertools import product, zip_longest
from typing import NamedTuple

from huddle.files.paths import CARDS
from huddle.files.yamlnodes import Reader, read_yaml
from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.reports import VIEW
from huddle.games.huck.rules.gear import Gear
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, HEAD, Pages, Pen, draw_table
from huddle.render.paper.style import INK, RULE, SOFT, WHITE, Type, paler
from huddle.render.pdf.document import MM, Document
from huddle.reports.table import Table, columns

DUSK, LIME = VIEW.colors
GRASS, MOWN = "#7DC462", "#8FD073"
FIT = 0.84  # a marker's side, as a share of a space's
_MARKS = 9
_SETS = 2  # one is spare
_TRACK_ACROSS = 8
_TRACK_HEAD = 34
_FACE_ROW = 15
_OUR_CHOICE = "is our own choice; the game's guide gives no number."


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
        ink = team.color
        pen.rect(box.inset(side * 0.07), WHITE, ink, side / 11, side / 8)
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


class StrategyDie(NamedTuple):
    faces: Sequence[str]
    stand_in: bool  # the faces are ours, and an ordinary die's 1 to 6 pick them


def strategy_dice(gear: Gear) -> dict[str, StrategyDie]:
    """The light die and the dark: the owner's faces, or else ours. No ledger stores ours."""
    reader, dice = Reader(), {}
    for shade, node in reader.pairs(read_yaml(CARDS / "huck/strategy.yaml"), "dice"):
        own = getattr(gear.strategy, shade.text)
        ours = [reader.text(face, "a face") for face in reader.sequence(node, "faces")]
        dice[shade.text] = StrategyDie(own or ours, not own)
    return dice


def stand_in(pen: Pen, box: Box, words: str, ink: str = INK) -> None:
    """A tag and its explanation, from the left of a line about 12 points high."""
    tag, rest = box.cut_left(46, 5)
    pen.rect(tag, WHITE if pen.style.low_ink else LIME, DUSK, 0.7, 2)
    pen.text(tag, "STAND-IN", Type("label", 8.5, DUSK), "center")
    pen.text(rest, words, Type("text", 8.5, ink))


def render_markers(job: HuckJob) -> Document:
    """For each field: its markers, a scoreboard, and the faces of the strategy dice."""
    gear, rules = job.gear, job.house
    pages, side = Pages("Markers", job.style, true_size=True), gear.space_mm * MM * FIT
    room = pages.body.cut_top(14, 6)[1].inset(_MARKS)
    across, down = min(int(room.width // side), gear.team.players + 1), int(room.height // side)
    labels = [*map(str, range(1, gear.team.players + 1)), ""]  # the last is the disc
    markers = list(product(TEAMS * _SETS, labels))
    wins = {gear.points.scrimmage: "SCRIMMAGE", gear.points.pickup: "PICKUP"}
    if rules.points_to:
        wins = {rules.points_to: "GAME"}
    lanes = len(TEAMS) * math.ceil((max(wins) + 1) / _TRACK_ACROSS)
    track = _TRACK_HEAD + lanes * min(pages.body.width / _TRACK_ACROSS, 64)
    strategy = _strategy_table(gear)

    def section(rest: Box, heading: str, height: float) -> tuple[Box, Box]:
        """Room of that height under a heading, on a new page if need be; and what is left beneath it."""
        if rest.height < height + 26:
            rest = _start(pages, gear)
        return pages.section(rest, heading).cut_top(height, GAP)

    for _ in range(job.fields):
        for first in range(0, len(markers), across * down):
            note, rest = _start(pages, gear).cut_top(12, 8)
            if gear.team.stand_in:
                stand_in(pages, note, f"{gear.team.players} a side {_OUR_CHOICE}")
            rest = _sheet(pages, rest, markers[first : first + across * down], across, side)
        place, rest = section(rest, "Scoreboard", track)
        _track(pages, place, wins)
        place, _ = section(rest, strategy.title, HEAD + len(strategy.rows) * _FACE_ROW)
        draw_table(pages, place, strategy, size=9.5)
    return pages.finish()


def _start(pages: Pages, gear: Gear) -> Box:
    how = "Cut along the lines. The stars are the discs: play with that of the team that has it."
    return pages.start(aside=f"For spaces of {gear.space_mm} mm", footnote=how)


def _strategy_table(gear: Gear) -> Table:
    light, dark = strategy_dice(gear).values()
    rows = [
        (roll, *faces) for roll, faces in enumerate(zip_longest(light.faces, dark.faces, fillvalue=""), 1)
    ]
    title = "Strategy dice: our stand-in faces" if light.stand_in and dark.stand_in else "Strategy dice"
    if light.stand_in != dark.stand_in:
        title += f": the {'light' if light.stand_in else 'dark'} faces are stand-ins"
    return Table(title, columns("Face", "Light die, for the offense", "Dark die, for the defense"), [*rows])


def _sheet(pages: Pages, box: Box, markers: list[tuple[TeamColors, str]], across: int, side: float) -> Box:
    """Draw a grid of markers, and return the room left beneath it."""
    down = math.ceil(len(markers) / across)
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


def _track(pages: Pages, box: Box, wins: dict[int, str]) -> None:
    """A lane for each team, along which a spare marker moves. `wins` names the points that end a game."""
    head, lanes = box.cut_top(_TRACK_HEAD)
    ink = pages.band(head)
    pages.text(head.inset(12, 0), pages.style.brand.upper(), Type("display", 18, ink))
    pages.text(head.inset(12, 0), "Move spare markers, Orange on top", Type("label", 11, ink), "right")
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
