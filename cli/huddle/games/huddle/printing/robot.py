"""The robot manager's card: one sheet that folds to an easy and a hard side. The simulator plays it."""

from collections.abc import Sequence

from huddle.games.huddle.balance.robot import DIE_COLUMNS, ROBOTS, WORTH_A_SECOND_BID, Robot
from huddle.games.huddle.deck.cards import POSITIONS
from huddle.games.huddle.printing.cards import BAD, GOOD
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages, draw_table
from huddle.render.paper.style import RULE, Type, paler
from huddle.render.pdf.document import Document
from huddle.reports.table import Cell, Table, columns

_DRAFT = (
    (
        "Pick",
        "Of the cards on sale that fill an empty starting slot, FLEX included, the one with most stars. "
        "If none does, the best of any for its bench. Bench full too? It passes.",
    ),
    (
        "Bid",
        "Roll, and lay that bid in its lane. Cut it, down to 1, to keep a token for each other open spot.",
    ),
    (
        "Again",
        f"Pick once more, as if it had won and paid. If that card has {WORTH_A_SECOND_BID} stars or more, "
        "bid on it too, with the same roll.",
    ),
)
_WEEK = (
    (
        "News",
        "To help its own player or harm a rival's, it chooses most stars; otherwise fewest. "
        "It chooses the opponent with most wins.",
    ),
    (
        "Waivers",
        "It wants the card that beats its best at that position by most stars. For an empty slot, all "
        "stars count. Roll, and bid that or all it has. No better card? No bid.",
    ),
    ("Free agent", "It takes one a week, picked in the same way."),
    ("Drop", "With ten, the fewest stars, but not the new card or its last of a position."),
    ("Lineup", "Whichever rolls most dice, stacks included."),
)
_ALWAYS = (
    "It bids before the timer starts, and never raises or trades: one token more beats it. Robots go in "
    "seat order, and pass over any "
    "card that another robot has bid on. A tie between cards goes to the first position of "
    f"{', '.join(POSITIONS)}, and between managers to the lowest seat. If that leaves a choice, it is yours."
)


def render_robot(job: HuddleJob) -> Document:
    pages = Pages("Robot manager", job.style)
    area = pages.start_bare("Fold back on the dashed line, and play with the side that you want up.")
    for robot, color, box in zip(ROBOTS.values(), (GOOD, BAD), area.rows(2, 2 * GAP), strict=True):
        _side(pages, box, robot, color, job.house)
    pages.line((area.x - GAP, area.middle[1]), (area.right + GAP, area.middle[1]), RULE, dash=4)
    return pages.finish()


def _side(pages: Pages, box: Box, robot: Robot, color: str, rules: HuddleRules) -> None:
    head, body = box.cut_top(36, 7)
    ink = pages.band(head, color, 5)
    face, words = head.inset(10, 4).cut_left(28, 10)
    _face(pages, face, ink)
    taken = pages.text(words, f"{robot.name.upper()} ROBOT", Type("display", 24, ink))
    pages.text(
        words.cut_left(taken, GAP)[1],
        "Plays an empty seat. You roll for it.",
        Type("label", 12, ink),
        "right",
    )
    always, body = body.cut_bottom(42, 6)
    pages.wash(always, paler(color, 0.1), 4)
    pages.text(always.inset(7, 2), _ALWAYS, Type("text", 9.5))
    draft, week = body.columns(2, 18)
    table, steps = pages.section(draft, "Each draft round").cut_bottom(18 + 4 * 17, 4)
    _steps(pages, steps, _DRAFT, color)
    rows: list[tuple[Cell, ...]] = [
        (f"{stars} stars", *robot.bids(stars, rules)) for stars in robot.usual_bids
    ]
    rows.append(("Fewer", *robot.bids(0, rules)))
    _bids(pages, table, rows)
    table, steps = pages.section(week, "Each week").cut_bottom(18 + 17, 4)
    _steps(pages, steps, _WEEK, color)
    _bids(pages, table, [("Waivers", *robot.waiver_bids)])


def _steps(pages: Pages, box: Box, steps: Sequence[tuple[str, str]], color: str) -> None:
    """Each step gets room by the length of its words."""
    lines = box.rows([1.4 + len(words) // 44 for _, words in steps])
    for (title, words), line in zip(steps, lines, strict=True):
        head, rest = line.cut_left(54, 3)
        pages.text(head.inset(0, 1), title.upper(), Type("display", 10.5, color), valign="top")
        pages.text(rest.inset(0, 1), words, Type("text", 9.5), valign="top")


def _bids(pages: Pages, box: Box, rows: list[tuple[Cell, ...]]) -> None:
    heads = columns("Its bid for", *(f"Die {faces}" for faces in DIE_COLUMNS))
    draw_table(pages, box, Table("", heads, rows), (5, 4, 4, 4), 11)


def _face(pages: Pages, box: Box, ink: str) -> None:
    aerial, head = box.cut_top(7)
    pages.line((box.middle[0], aerial.y + 2), (box.middle[0], head.y), ink, 1.5)
    pages.rect(aerial.cut_top(4)[0].centred(4, 4), ink, radius=2)
    pages.rect(head, stroke=ink, weight=1.8, radius=4)
    eyes, mouth = head.inset(4, 3).rows((3, 2))
    for eye in eyes.columns(2):
        pages.rect(eye.centred(5.5, 5.5), ink, radius=2.75)
    for tooth in mouth.inset(2, 1).columns(4, 1.2):
        pages.rect(tooth, ink)
