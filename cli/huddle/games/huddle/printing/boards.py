"""Where the cards lie on the table: a board for each manager, and labels for the piles."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from huddle.games.huddle.deck.cards import FLEX, MANAGERS, POSITION_NAMES, POSITIONS, SLOTS, Deck
from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.printing.cards import PILES, PLAYER_NEWS, TEAM_NEWS
from huddle.games.huddle.printing.texts import flex_takes, star_distribution
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.kit import Job
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_sketch
from huddle.render.paper.pages import GAP, MARGIN, Pages
from huddle.render.paper.style import INK, RULE, SOFT, Style, Type, paler
from huddle.render.pdf.document import Document
from huddle.render.pdf.graphics import XY
from huddle.words import capital, count

_PLAY = 2  # a spot is this much larger than a card
_BETWEEN, _ROW_GAP = 4, 8
_LABEL = 19
_CELLS = 12  # ten spots, and two for the reminders
_LEAST_WIDTH = 554  # three poker spots, which leaves 7 mm at each side of A4
_LEAST_STRIP, _MOST_STRIP = 76, 130
_WEEK = (
    ("News", "One Team News for all, and one Player News each."),
    ("Waivers", "Six new players, and one minute to bid."),
    ("Free agency", "Dropped players are free. Worst record first."),
    ("Matchups", "Roll slots 1 to 7. Dice outside the box are lost."),
)

_ACROSS, _DOWN = 3, 4
_REMARKS = {
    **POSITION_NAMES,
    TEAM_NEWS: "One a week, for everyone",
    PLAYER_NEWS: "One a week for each manager",
}
_OTHER_PILES = (
    ("Free agents", "Worst record picks first", "news/by_hand"),
    ("Used News", "Shuffle if a pile runs out", "news/newspaper"),
    ("Injured", "Out for the season", "news/injury"),
    ("Bank", "Winning bids go here", "news/more_tokens"),
)


class _Grid(NamedTuple):
    """How a board's cells are laid on its pages."""

    pages: int
    landscape: bool
    across: int
    down: int
    width: float


def render_boards(job: Job[DeckSource]) -> Document:
    deck, rules, size, style = job.source.deck, HuddleRules.of(job.rules), job.size, job.style
    names = [*job.playing.values(), *[""] * (0 if job.starter else MANAGERS[-1] - len(job.playing))]
    spot = size.width + _PLAY, size.height + _PLAY
    grid = min(_grids(spot, style), key=lambda grid: (grid.pages, grid.landscape, abs(grid.across - 3)))
    pages = Pages("Manager board", style, landscape=grid.landscape, true_size=True, width=grid.width)
    for name in names:
        for number in range(grid.pages):
            body = pages.start_for(name, "Manager", *_captions(grid, number))
            pages.stamp(f"part{number}", body, partial(_part, pages, deck, rules, grid, spot, number))
    return pages.finish()


def _grids(spot: XY, style: Style) -> Iterator[_Grid]:
    for landscape, across in product((False, True), (2, 3, 4, 6)):
        body = Pages("", style, landscape=landscape, true_size=True).body
        needed = across * spot[0] + (across - 1) * _BETWEEN
        down = int((body.height - _LEAST_STRIP - GAP + _ROW_GAP) // (_LABEL + spot[1] + _ROW_GAP))
        if down and needed <= body.width + 2 * (MARGIN - 19):
            pages = -(-_CELLS // across // down)
            yield _Grid(
                pages, landscape, across, -(-_CELLS // across // pages), max(needed, body.width, _LEAST_WIDTH)
            )


def _captions(grid: _Grid, number: int) -> tuple[str, str]:
    """The heading and footnote of one page of a board."""
    if grid.pages == 1:
        return "Manager board", ""
    first, last = number * grid.across * grid.down, (number + 1) * grid.across * grid.down
    heading = (
        "Starters" if first < len(POSITIONS) else "Flex and bench" if first < len(SLOTS) else "Bench and News"
    )
    if first > len(SLOTS) + 1:
        heading = "News" if first < _CELLS - 2 else "Reminders"
    if grid.pages == 2:
        return heading, "Right half." if last >= _CELLS else "Left half. Lay the right half beside it."
    return heading, f"Part {number + 1} of {grid.pages}. Lay the parts side by side."


def _part(
    pages: Pages, deck: Deck, rules: HuddleRules, grid: _Grid, spot: XY, number: int, body: Box
) -> None:
    """One page: rows of cells, and below them the week on the first page and the tokens on the last."""
    spots = [(slot, POSITION_NAMES[slot], PILES[slot], n) for n, slot in enumerate(POSITIONS, 1)]
    spots += [(FLEX, capital(flex_takes(rules)), ("#B57F00", "", "athletes/RB"), len(SLOTS))]
    spots += [("BENCH", "Any position; breaks ties", (SOFT, "", "news/out"), 0)] * 2
    spots += [("NEWS", "This week's Player News", PILES[PLAYER_NEWS], 0)]
    first = number * grid.across * grid.down
    down = min(grid.down, (_CELLS - first) // grid.across)
    area, strip = body.cut_top(down * (_LABEL + spot[1] + _ROW_GAP) - _ROW_GAP, GAP)
    cells = [cell for row in area.rows(down, _ROW_GAP) for cell in row.columns(grid.across, _BETWEEN)]
    for cell, held in zip(cells, spots[first:], strict=False):
        _spot(pages, cell, spot[0], *held)
    if number == 0:
        beside = grid.pages == 1 and strip.height < 2 * _LEAST_STRIP + GAP
        most = strip.height / 2 if grid.pages == 1 else strip.height
        week, strip = (
            strip.cut_left(strip.width * 0.7, GAP) if beside else strip.cut_top(min(most, _MOST_STRIP), GAP)
        )
        _week(pages, week)
    if number == grid.pages - 1:
        _reminders(pages, cells[-2].through(cells[-1]).cut_left(GAP - _BETWEEN)[1], deck, rules)
        pages.wash(strip, paler(pages.style.accent, 0.14), 9)
        pages.rect(strip, stroke=pages.style.accent, weight=1.2, radius=9)
        pages.text(strip.inset(12, 10), "TOKENS", Type("display", 16, pages.style.color), valign="top")
    else:
        pages.notes(strip)


def _week(pages: Pages, strip: Box) -> None:
    steps = pages.section(strip, "Each week").columns(len(_WEEK), GAP)
    for number, ((title, words), step) in enumerate(zip(_WEEK, steps, strict=True), 1):
        head, rest = step.inset(0, 4).cut_top(20, 6)
        disc, head = head.cut_left(20, 6)
        pages.disc(disc, str(number))
        pages.text(head, title.upper(), Type("display", 14))
        pages.text(rest, words, Type("text", 10.5), valign="top")


def _reminders(pages: Pages, box: Box, deck: Deck, rules: HuddleRules) -> None:
    facts, stars = box.cut_bottom(min(62, box.height / 4), 8)
    star_distribution(pages, pages.section(stars, "Stars in the deck"), deck)
    most = count(rules.max_stacks, "stack")
    stacks = f"Two or more players of one team earn one extra die between them. Up to {most} a week."
    reminders = [("Dice", "One for each star, plus or minus News and stacks."), ("Stacks", stacks)]
    for (title, words), line in zip(reminders[: 2 if rules.max_stacks else 1], facts.rows(2), strict=False):
        head, rest = line.cut_left(58)
        pages.heading(head, title, 13)
        pages.text(rest, words, Type("text", 10.5))


def _spot(
    pages: Pages, cell: Box, width: float, slot: str, takes: str, look: tuple[str, ...], number: int
) -> None:
    """A place for a card, with its label above it."""
    (color, *_, art), (label, spot) = look, cell.centred(width, cell.height).cut_top(_LABEL)
    label = label.inset(4, 0).cut_top(_LABEL - 3)[0]
    if number:
        disc, label = label.cut_left(label.height, 5)
        pages.disc(disc, str(number), color)
    taken = pages.text(label, slot, Type("display", 15))
    pages.text(label.cut_left(taken, 6)[1], takes, Type("label", 9, SOFT))
    pages.wash(spot, paler(color, 0.08), 9)
    _yard_lines(pages, spot, paler(color, 0.25))
    pages.rect(spot, stroke=color, weight=1.6, radius=9)
    word, picture = spot.inset(width / 10, 0).cut_bottom(spot.height / 5)
    draw_sketch(pages, picture.inset(0, spot.height / 12.7), art, paler(color, 0.7))
    pages.text(word, slot, Type("display", width / 4.8, color), "center")


def _yard_lines(pages: Pages, spot: Box, color: str) -> None:
    for number, yard in enumerate(spot.rows(15)[:-1], 1):
        if number % 3 == 0:
            pages.underline(yard, color, 1)
        else:
            for mark in (yard.inset(7, 0).cut_left(8)[0], yard.inset(7, 0).cut_right(8)[0]):
                pages.underline(mark, color, 1)


def render_labels(job: Job[DeckSource]) -> Document:
    """They fold to stand behind the piles, and read from both sides of the table."""
    style = job.style
    pages = Pages("Pile labels", style)
    grid = pages.start(aside="Cut the solid lines, fold the dashed ones").inset(9)
    labels = [(pile, _REMARKS[pile], color, art) for pile, (color, _, art) in PILES.items()]
    labels += [(pile, remark, style.color, art) for pile, remark, art in _OTHER_PILES]
    for label, cell in zip(labels, grid.cells(_ACROSS, _DOWN), strict=True):
        back, front = cell.rows(2)
        _face(pages, front, *label)
        with pages.turned(back, 180):
            _face(pages, back, *label)
        pages.line((cell.x, front.y), (cell.right, front.y), RULE, dash=3)
        pages.rect(cell, stroke=RULE, weight=0.3)
    pages.cut_marks(grid, _ACROSS, _DOWN)
    return pages.finish()


def _face(pages: Pages, box: Box, title: str, remark: str, color: str, art: str) -> None:
    plate, caption = box.inset(7, 6).rows((3.6, 1), 1)
    ink = pages.band(plate, color, 5)
    picture, words = plate.inset(4, 0).cut_left(plate.height + 4, 2)
    draw_sketch(pages, picture, art, INK)
    word = title.upper().replace(" ", "\n")
    pages.text(words.inset(3), word, Type("display", 40 if title in POSITION_NAMES else 21, ink), "center")
    pages.text(caption, remark, Type("label", 10), "center")
