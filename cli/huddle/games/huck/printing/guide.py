"""The quick guide, from its template, and its figures."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

import msgspec

from huddle.games.huck.printing.field import DUSK, MOWN, ORANGE, VIOLET, TeamColors, disc, player, stand_in
from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.upcall import defenders
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages
from huddle.render.paper.prose import Illustration, render_prose
from huddle.render.paper.style import RULE, SMALL, WHITE, paler
from huddle.render.pdf.document import Document
from huddle.words import count, dice

Space = tuple[int, int]  # along the field from the left, and across it from the top


class Moment(NamedTuple):
    """One picture of the example point. A player is a team's letter and a number, such as O6."""

    runs: dict[str, Space]  # where players move to
    flight: Sequence[Space] = ()  # the disc's path, from bend to bend; or where it is
    roles: dict[str, str] = {}  # noqa: RUF012  # the letter of each player who rolls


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
        "strategy": {shade: die._asdict() for shade, die in job.strategy_dice.items()},
        "changing": bool(table.changes()),
        "roles": msgspec.to_builtins(gear.roles),
        "rolls": msgspec.to_builtins(gear.rolls),
        "points": msgspec.to_builtins(gear.points),
        "players": gear.team.players,
        "faces": str(gear.die),
        "field": str(gear.field),
        "stand_in": {"die": gear.die.stand_in, "field": gear.field.stand_in, "team": gear.team.stand_in},
        "strategy_known": bool(gear.strategy.light or gear.strategy.dark),
        "chance": lambda *bidders: defenders(gear, rules, *bidders).complete,
        "count": count,
        "dice": dice,
    }
    figures = {
        "setup": Illustration(112, partial(_setup, gear)),
        "upcall": Illustration(86, _up_call),
        "steps": Illustration(86, _steps),
        **{f"point-{n + 1}": Illustration(98, partial(_moment, n)) for n in range(len(EXAMPLE))},
    }
    path, aside = job.source.template("guide.j2"), "Ultimate on a table, with dice"
    return render_prose(path, values, "Quick guide", job.style, figures, aside=aside, banner=True)


class _Diagram:
    """A grid of spaces that fills a box. With end zones, it is a field with Orange's end on the left."""

    def __init__(self, pages: Pages, box: Box, length: int, width: int, end_zone: int = 0) -> None:
        grass = box.holding(length, width)
        self.pages, self.side = pages, grass.width / length
        between = grass.inset(end_zone * self.side, 0)
        for half, team in zip(grass.columns(2), (ORANGE, VIOLET), strict=True):
            pages.wash(half, paler(team.color, 0.35))
        pages.wash(between, MOWN)
        self.rows = pages.ruled(grass, width, length, RULE if pages.style.low_ink else WHITE, 0.4)
        for frame in (grass, between):
            pages.rect(frame, stroke=DUSK, weight=0.9)

    def at(self, space: Space, margin: float = 0) -> Box:
        """A space, less a margin that is given as a share of its side."""
        return self.rows[space[1]][space[0]].inset(self.side * margin)

    def player(self, space: Space, team: TeamColors, label: str = "", margin: float = 0.08) -> None:
        player(self.pages, self.at(space, margin), team, label)

    def arrow(self, path: Sequence[Space], dash: float = 0, to_middle: bool = False) -> None:
        """Draw an arrow through `path`. It ends at the last space's edge, or its centre if `to_middle`."""
        *bends, (x, y) = [self.at(space).middle for space in path]
        length = math.dist(bends[-1], (x, y))
        short = -3 if to_middle else self.side / 2  # how far the tip stops before the centre
        dx, dy = (x - bends[-1][0]) / length, (y - bends[-1][1]) / length

        def before_end(along: float, aside: float = 0) -> tuple[float, float]:
            return x - dx * (short + along) - dy * aside, y - dy * (short + along) + dx * aside

        for start, end in pairwise([*bends, before_end(4)]):
            self.pages.line(start, end, DUSK, 1.2, dash)
        self.pages.polygon([before_end(0), before_end(6, 3.2), before_end(6, -3.2)], DUSK)


def _moment(number: int, pages: Pages, box: Box) -> None:
    """One picture of the example point: runs as solid arrows, and the disc's flight as a dashed one."""
    field, places = _Diagram(pages, box, 22, 8, 4), dict(LINE_UP)
    runs, flight, roles = EXAMPLE[number]
    for earlier in EXAMPLE[:number]:
        places |= earlier.runs
    for name, end in runs.items():
        field.arrow([places[name], end])
    if len(flight) > 1:
        field.arrow(flight, dash=2.2)
    places |= runs
    for name, space in places.items():
        field.player(space, ORANGE if name[0] == "O" else VIOLET, roles.get(name, name[1]), 0.025)
    if flight[-1] not in places.values():
        disc(pages, field.at(flight[-1], 0.12), ORANGE)
    elif not roles:  # in the Handler's hand
        disc(pages, field.at(flight[-1], 0.18).moved(field.side / 2, -field.side / 2), ORANGE)


def _close_up(pages: Pages, box: Box, caption: str) -> _Diagram:
    line, box = box.cut_bottom(12, 3)
    pages.text(line, caption, SMALL, "center")
    return _Diagram(pages, box, 11, 3)


def _steps(pages: Pages, box: Box) -> None:
    grass = _close_up(pages, box, "One step, any way. Four steps, round an opponent.")
    for along, across in product(range(3), repeat=2):
        if (along, across) != (1, 1):
            grass.arrow([(1, 1), (along, across)], to_middle=True)
    grass.arrow([(5, 1), (6, 1), (7, 0), (8, 1), (9, 1)], to_middle=True)
    for along, team in ((1, ORANGE), (5, ORANGE), (7, VIOLET)):
        grass.player((along, 1), team)


def _up_call(pages: Pages, box: Box) -> None:
    grass = _close_up(pages, box, "Handler, Mark, Intercept, Challenge and Receiver")
    grass.arrow([(1, 1), (9, 1)], dash=3)
    disc(pages, grass.at((3, 1), 0.2), ORANGE)
    for letter, space in {"H": (1, 1), "M": (2, 0), "I": (5, 2), "C": (8, 0), "R": (9, 1)}.items():
        grass.player(space, ORANGE if letter in "HR" else VIOLET, letter)


def _setup(gear: Gear, pages: Pages, box: Box) -> None:
    """The field before a Pull by Violet."""
    caption, box = box.cut_bottom(12, 4)
    depth, players = gear.field.end_zone, gear.team.players
    field = _Diagram(pages, box, gear.field.length, gear.field.width, depth)
    for across in range(players):
        field.player((depth - 1, across), ORANGE, margin=0.12)
        field.player((-depth, across), VIOLET, margin=0.12)
    disc(pages, field.at((-depth, players), 0.12), ORANGE)
    sizes = {str(gear.field): gear.field.stand_in, f"{players} a side": gear.team.stand_in}
    if ours := [size for size, is_ours in sizes.items() if is_ours]:
        stand_in(pages, caption, "; ".join(ours))
    else:
        pages.text(caption, "Violet is about to pull to Orange.", SMALL, "center")
