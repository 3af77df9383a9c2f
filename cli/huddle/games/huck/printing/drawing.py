"""The colours of Huck + Monster, and the shapes that its pages share."""

from typing import NamedTuple

from huddle.games.huck.reports import VIEW
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pen
from huddle.render.paper.style import INK, RULE, WHITE, Type

DUSK, LIME = VIEW.colors
GRASS, MOWN = "#7DC462", "#8FD073"


class TeamColors(NamedTuple):
    """One team is light and one dark, so that they differ in greyscale too."""

    color: str
    ink: str
    dark: bool


ORANGE, VIOLET = TeamColors("#FF9A2E", DUSK, False), TeamColors("#5B34B8", WHITE, True)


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


def stand_in(pen: Pen, box: Box, words: str, ink: str = INK) -> None:
    """A tag and its explanation, from the left of a line about 12 points high."""
    tag, rest = box.cut_left(46, 5)
    pen.rect(tag, WHITE if pen.style.low_ink else LIME, DUSK, 0.7, 2)
    pen.text(tag, "STAND-IN", Type("label", 8.5, DUSK), "center")
    pen.text(rest, words, Type("text", 8.5, ink))


def grid_lines(pen: Pen, grass: Box, across: int, down: int, weight: float) -> None:
    color = RULE if pen.style.low_ink else WHITE
    for row in grass.rows(down)[:-1]:
        pen.underline(row, color, weight)
    for column in grass.columns(across)[1:]:
        pen.divider(column, color, weight)
