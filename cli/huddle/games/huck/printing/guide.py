"""The quick guide, from its template, and its figures."""

from functools import partial

import msgspec

from huddle.games.huck.data import GearSource
from huddle.games.huck.printing.markers import DUSK, MOWN, ORANGE, VIOLET, disc, player, stand_in
from huddle.games.huck.reports.upcall import exact
from huddle.games.huck.rules.gear import Gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.games.huck.rules.upcall import defenders, odds
from huddle.games.timetable import Timetable
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages
from huddle.render.paper.prose import Illustration, render_prose
from huddle.render.paper.style import RULE, SMALL, WHITE, Style, paler
from huddle.render.pdf.document import Document
from huddle.words import count, dice

_CAPTION = 12
_CALL = (11, 3)  # the spaces of the Up Call's figure
_CALLERS = (("H", 1, 1), ("M", 2, 0), ("I", 5, 2), ("C", 8, 0), ("R", 9, 1))


def render_guide(source: GearSource, rules: HuckRules, table: Timetable, style: Style) -> Document:
    gear, path = source.gear, source.template("guide.j2")
    values = {
        "rules": msgspec.structs.asdict(rules),
        "semifinals": table.bracket.size > 2,
        "third_place": any(game.place == 3 for game in table.bracket.games),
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
    aside = "Ultimate on a table, with dice"
    return render_prose(path, values, "Quick guide", style, figures, aside=aside, banner=True)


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


def _setup(gear: Gear, pages: Pages, box: Box) -> None:
    """The field on its side, before a Pull by Violet."""
    caption, box = box.cut_bottom(_CAPTION, 4)
    depth, players = gear.field.end_zone, gear.team.players
    spaces = _grass(pages, box, gear.field.length, gear.field.width)
    ends = ((ORANGE, spaces[:depth], spaces[depth - 1]), (VIOLET, spaces[-depth:], spaces[-depth]))
    for team, zone, _ in ends:
        pages.wash(zone[0][0].through(zone[-1][-1]), paler(team.color, 0.35))
    _grid_lines(pages, spaces)
    for team, zone, line in ends:
        pages.rect(zone[0][0].through(zone[-1][-1]), stroke=DUSK, weight=0.9)
        for space in line[:players]:
            player(pages, space.inset(space.width * 0.12), team)
    spot = spaces[-depth][players]
    disc(pages, spot.inset(spot.width * 0.12), ORANGE)
    if gear.field.stand_in or gear.team.stand_in:
        ours = [str(gear.field)] * gear.field.stand_in + [f"{players} a side"] * gear.team.stand_in
        stand_in(pages, caption, "; ".join(ours))
    else:
        pages.text(caption, "Violet is about to pull to Orange.", SMALL, "center")


def _up_call(pages: Pages, box: Box) -> None:
    caption, box = box.cut_bottom(_CAPTION, 3)
    spaces = _grass(pages, box, *_CALL)
    _grid_lines(pages, spaces)
    start, end = spaces[1][1], spaces[9][1]
    (x, y), tip = start.middle, end.x - 1
    pages.line((x, y), (tip - 6, y), DUSK, 1.4, dash=3)
    pages.polygon([(tip, y), (tip - 8, y - 4.5), (tip - 8, y + 4.5)], DUSK)
    disc(pages, spaces[3][1].inset(start.width * 0.2), ORANGE)
    for letter, column, row in _CALLERS:
        team = ORANGE if letter in "HR" else VIOLET
        player(pages, spaces[column][row].inset(start.width * 0.08), team, letter)
    pages.text(caption, "Handler, Mark, Intercept, Challenge and Receiver", SMALL, "center")
