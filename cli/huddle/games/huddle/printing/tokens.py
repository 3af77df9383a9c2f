"""Square tokens that touch, so that every cut is straight and serves two rows."""

from collections import Counter
from functools import partial
from math import prod

from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.printing.plan import SeasonPlan
from huddle.games.huddle.rules.houserules import season_length
from huddle.games.kit import Job
from huddle.league.schedule import planned_schedule
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import INK, RULE, WHITE, Type, paler
from huddle.render.pdf.document import Document
from huddle.words import count, listed

_ACROSS = range(6, 12)  # from 31 mm down to 17 mm, the smallest that is easy to pick up
_FOOTNOTE = "Cut along the lines: into strips first, then into squares."
_MARKS = 9


def render_tokens(job: Job[DeckSource]) -> Document:
    plan = SeasonPlan.of(job)
    if not job.starter:
        longest = season_length(6, "long")
        schedule = planned_schedule(6, longest.weeks, plan.rules)
        full = plan._replace(names=("",) * 6, length=longest, schedule=schedule, season=None)
        plan = max(plan, full, key=SeasonPlan.most_tokens)
    pages = Pages("Tokens", job.style)
    room = pages.body.inset(_MARKS)
    grids = [(across, int(room.height * across // room.width)) for across in _ACROSS]
    values = _values(plan, prod(grids[-1]))
    across, down = next((grid for grid in grids if prod(grid) >= len(values)), grids[-1])
    values = [1] * (-len(values) % across) + values
    side = room.width / across
    for first in range(0, len(values), across * down):
        on_page = values[first : first + across * down]
        kinds = (f"{count(number, 'token')} worth {value}" for value, number in Counter(on_page).items())
        pages.start(aside=listed(kinds), footnote=_FOOTNOTE)
        grid, _ = room.cut_top(side * len(on_page) / across)
        for value, cell in zip(on_page, grid.cells(across, len(on_page) // across), strict=True):
            pages.stamp(f"token{value}", cell, partial(_token, pages, value))
        pages.cut_marks(grid, across, len(on_page) // across)
    return pages.finish()


def _values(plan: SeasonPlan, on_a_page: int) -> list[int]:
    """The value of each token to print. If ones would overflow a page, all but the draft's are 5s and 25s."""
    total = plan.most_tokens()
    if total <= on_a_page:
        return [1] * total
    ones = plan.managers * min(max(plan.rules.draft_tokens, 10), 20)
    rest = max(0, total - ones)
    large = max(0, -(-(rest - 5 * on_a_page) // 25))
    return [1] * ones + [5] * -(-(rest - 25 * large) // 5) + [25] * large


def _token(pages: Pages, value: int, box: Box) -> None:
    style, side = pages.style, box.width
    fill, ink = {1: (style.accent, INK), 5: (style.color, WHITE), 25: (paler(style.color, 0.3), INK)}[value]
    ink = style.color if style.low_ink else ink
    pages.rect(box, stroke=RULE, weight=0.3)
    coin, ring = box.inset(side * 0.06), box.inset(side * 0.115)
    if not style.low_ink:
        pages.rect(coin, fill, radius=coin.width / 2)
    pages.rect(ring, stroke=ink, weight=side / (70 if value == 1 else 30), radius=ring.width / 2)
    number, brand = box.inset(side * 0.23, side * 0.2).rows((3, 1))
    pages.text(number.inset(0, -side * 0.05), str(value), Type("display", side * 0.52, ink), "center")
    pages.text(brand.inset(0, -1), style.brand.upper(), Type("label", max(5.5, side * 0.115), ink), "center")
    if value < 10:
        for star in box.centred(side * 0.66, side * 0.14).columns(2, side * 0.37):
            pages.stars(star, 1, color=ink)
