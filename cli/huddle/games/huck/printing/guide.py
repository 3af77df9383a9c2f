"""The quick guide, from its template, and its figures."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import msgspec

from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.printing.markers import (
    DUSK,
    MOWN,
    ORANGE,
    VIOLET,
    disc,
    player,
    stand_in,
    strategy_dice,
)
from huddle.games.huck.rules.gear import Gear, PlayingField
from huddle.games.huck.rules.upcall import defenders, odds
from huddle.games.huck.upcall import exact
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages
from huddle.render.paper.prose import Illustration, render_prose
from huddle.render.paper.style import RULE, SMALL, WHITE, paler
from huddle.render.pdf.document import Document
from huddle.render.pdf.graphics import XY
from huddle.words import count, dice

_CAPTION = 12
_CALL = (11, 3)  # the spaces of the Up Call's figure
_CALLERS = (("H", 1, 1), ("M", 2, 0), ("I", 5, 2), ("C", 8, 0), ("R", 9, 1))

Space = tuple[int, int]  # along the field from the left, and across it from the top


class Moment(NamedTuple):
    """One picture of the example point. A player is a team's letter and a number, such as O6."""

    runs: dict[str, Space]  # where players move to
    flight: Sequence[Space] = ()  # the disc's path, from bend to bend; or where it is
    roles: dict[str, str] = {}  # noqa: RUF012  # the letter of each player who rolls


_EXAMPLE_FIELD = PlayingField(width=8, length=22, end_zone=4)
LINE_UP = {f"{team}{n + 1}": (along, n) for team, along in (("O", 3), ("V", 18)) for n in range(7)}
EXAMPLE = (  # guide.j2 tells it in words
    Moment({}, [(18, 7), (16, 5), (7, 5)]),
    Moment({"O6": (6, 5), "O3": (12, 2), "V3": (13, 3), "V6": (11, 4)}, [(6, 5)]),
    Moment({}, [(6, 5), (9, 2), (12, 2)], {"O6": "H", "O3": "R", "V3": "C"}),
    Moment({"O6": (18, 7), "V6": (14, 5)}, [(12, 2)]),
    Moment({}, [(12, 2), (13, 2), (18, 7)], {"O3": "H", "O6": "R", "V3": "M", "V6": "I", "V7": "C"}),
)


def render_guide(job: HuckJob) -> Document:
    gear, rules, table = job.gear, job.house, job.timetable
    values = {
        "rules": msgspec.structs.asdict(rules),
        "semifinals": table.bracket.size > 2,
        "third_place": any(game.place == 3 for game in table.bracket.games),
        "pools": rules.pools,
        "ending": table.bracket.explained,
        "target": rules.target(gear),
        "strategy": {shade: die._asdict() for shade, die in strategy_dice(gear).items()},
        "changing": bool(table.changes()),
        "roles": msgspec.to_builtins(gear.roles),
        "rolls": msgspec.to_builtins(gear.rolls),
        "points": msgspec.to_builtins(gear.points),
        "players": gear.team.players,
        "faces": str(gear.die),
        "field": str(gear.field),
        "stand_in": {"die": gear.die.stand_in, "field": gear.field.stand_in, "team": gear.team.stand_in},
        "strategy_known": bool(gear.strategy.light or gear.strategy.dark),
        "chance": lambda *bidders: exact(odds(defenders(*bidders), gear, rules).complete),
        "count": count,
        "dice": dice,
    }
    figures = {"setup": Illustration(112, partial(_setup, gear)), "upcall": Illustration(86, _up_call)}
    figures["steps"] = Illustration(86, _steps)
    for number in range(len(EXAMPLE)):
        figures[f"point-{number + 1}"] = Illustration(98, partial(_moment, number))
    path, aside = job.source.template("guide.j2"), "Ultimate on a table, with dice"
    return render_prose(path, values, "Quick guide", job.style, figures, aside=aside, banner=True)


def _grass(pages: Pages, box: Box, across: int, down: int) -> list[list[Box]]:
    """The largest grid of squares that fits, as its spaces by column and row."""
    side = min(box.width / across, box.height / down)
    grass = box.centred(side * across, side * down)
    pages.wash(grass, MOWN)
    return [column.rows(down) for column in grass.columns(across)]


def _grid_lines(pages: Pages, spaces: list[list[Box]]) -> None:
    color, whole = RULE if pages.style.low_ink else WHITE, spaces[0][0].through(spaces[-1][-1])
    for column in whole.columns(len(spaces)):
        pages.divider(column, color, 0.4)
    for row in whole.rows(len(spaces[0])):
        pages.underline(row, color, 0.4)
    pages.rect(whole, stroke=DUSK, weight=0.9)


def _pitch(pages: Pages, box: Box, field: PlayingField) -> list[list[Box]]:
    """A field on its side, with Orange's end on the left. Gives its spaces by column and row."""
    spaces = _grass(pages, box, field.length, field.width)
    zones = [
        zone[0][0].through(zone[-1][-1]) for zone in (spaces[: field.end_zone], spaces[-field.end_zone :])
    ]
    for team, zone in zip((ORANGE, VIOLET), zones, strict=True):
        pages.wash(zone, paler(team.color, 0.35))
    _grid_lines(pages, spaces)
    for zone in zones:
        pages.rect(zone, stroke=DUSK, weight=0.9)
    return spaces


def _arrow(pages: Pages, points: Sequence[XY], short: float, dash: float = 0) -> None:
    """A line through the points, whose head stops `short` of the last."""
    (from_x, from_y), (x, y) = points[-2:]
    length = math.dist(*points[-2:])

    def back(along: float, aside: float = 0) -> XY:
        dx, dy = (x - from_x) / length, (y - from_y) / length
        return x - dx * along - dy * aside, y - dy * along + dx * aside

    for start, end in pairwise([*points[:-1], back(short + 4)]):
        pages.line(start, end, DUSK, 1.2, dash)
    pages.polygon([back(short), back(short + 6, 3.2), back(short + 6, -3.2)], DUSK)


def _moment(number: int, pages: Pages, box: Box) -> None:
    """One picture of the example point: runs as solid arrows, and the disc's flight as a dashed one."""
    spaces, (runs, flight, roles) = _pitch(pages, box, _EXAMPLE_FIELD), EXAMPLE[number]
    side, places = spaces[0][0].width, dict(LINE_UP)
    for earlier in EXAMPLE[:number]:
        places |= earlier.runs

    def at(space: Space) -> Box:
        return spaces[space[0]][space[1]]

    for name, end in runs.items():
        _arrow(pages, [at(places[name]).middle, at(end).middle], side / 2)
    if len(flight) > 1:
        _arrow(pages, [at(space).middle for space in flight], side / 2, dash=2.2)
    for name, space in (places | runs).items():
        player(pages, at(space).inset(0.3), ORANGE if name[0] == "O" else VIOLET, roles.get(name, name[1]))
    if flight[-1] not in (places | runs).values():
        disc(pages, at(flight[-1]).inset(side * 0.12), ORANGE)
    elif not roles:  # in the Handler's hand
        held = at(flight[-1])
        disc(pages, held._replace(x=held.x + side / 2, y=held.y - side / 2).inset(side * 0.18), ORANGE)


def _steps(pages: Pages, box: Box) -> None:
    """The eight neighbours of a space, and a run round an opponent."""
    caption, box = box.cut_bottom(_CAPTION, 3)
    spaces = _grass(pages, box, *_CALL)
    _grid_lines(pages, spaces)
    middle, side = spaces[1][1], spaces[0][0].width
    for neighbour in (space for column in spaces[:3] for space in column if space != middle):
        _arrow(pages, [middle.middle, neighbour.middle], -3)
    _arrow(pages, [spaces[x][y].middle for x, y in ((5, 1), (6, 1), (7, 0), (8, 1), (9, 1))], -3)
    for column, team in ((1, ORANGE), (5, ORANGE), (7, VIOLET)):
        player(pages, spaces[column][1].inset(side * 0.08), team)
    pages.text(caption, "One step, any way. Four steps, round an opponent.", SMALL, "center")


def _setup(gear: Gear, pages: Pages, box: Box) -> None:
    """The field before a Pull by Violet."""
    caption, box = box.cut_bottom(_CAPTION, 4)
    spaces, depth, players = _pitch(pages, box, gear.field), gear.field.end_zone, gear.team.players
    for team, line in ((ORANGE, spaces[depth - 1]), (VIOLET, spaces[-depth])):
        for space in line[:players]:
            player(pages, space.inset(space.width * 0.12), team)
    spot = spaces[-depth][players]
    disc(pages, spot.inset(spot.width * 0.12), ORANGE)
    sizes = {str(gear.field): gear.field.stand_in, f"{players} a side": gear.team.stand_in}
    if ours := [size for size, is_ours in sizes.items() if is_ours]:
        stand_in(pages, caption, "; ".join(ours))
    else:
        pages.text(caption, "Violet is about to pull to Orange.", SMALL, "center")


def _up_call(pages: Pages, box: Box) -> None:
    caption, box = box.cut_bottom(_CAPTION, 3)
    spaces = _grass(pages, box, *_CALL)
    _grid_lines(pages, spaces)
    start, end = spaces[1][1], spaces[9][1]
    _arrow(pages, [start.middle, end.middle], start.width / 2, dash=3)
    disc(pages, spaces[3][1].inset(start.width * 0.2), ORANGE)
    for letter, column, row in _CALLERS:
        team = ORANGE if letter in "HR" else VIOLET
        player(pages, spaces[column][row].inset(start.width * 0.08), team, letter)
    pages.text(caption, "Handler, Mark, Intercept, Challenge and Receiver", SMALL, "center")
