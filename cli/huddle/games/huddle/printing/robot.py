"""The robot manager's card: one sheet that folds to an easy and a hard side. The simulator plays it."""

from huddle.games.huddle.balance.robot import DIE_COLUMNS, ROBOTS, WORTH_A_SECOND_BID, Robot
from huddle.games.huddle.deck.cards import POSITIONS
from huddle.games.huddle.printing.cards import BAD, GOOD
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, HEAD, Pages, draw_table
from huddle.render.paper.style import RULE, Type, paler
from huddle.render.pdf.document import Document
from huddle.reports.table import Cell, Table, columns

_DRAFT = {
    "Pick": "Of the cards on sale that fill an empty starting slot, FLEX included, the one with most stars. "
    "If none does, the best of any for its bench. Bench full too? It passes.",
    "Bid": "Roll, and lay that bid in its lane. Cut it, down to 1, to keep a token for each other open spot.",
    "Again": f"Pick once more, as if it had won and paid. If that card has {WORTH_A_SECOND_BID} stars or "
    "more, bid on it too, with the same roll.",
}
_WEEK = {
    "News": "To help its own player or harm a rival's, it chooses most stars; otherwise fewest. "
    "It chooses the opponent with most wins.",
    "Waivers": "It wants the card that beats its best at that position by most stars. For an empty slot, all "
    "stars count. Roll, and bid that or all it has. No better card? No bid.",
    "Free agent": "It takes one a week, picked in the same way.",
    "Drop": "With ten, the fewest stars, but not the new card or its last of a position.",
    "Lineup": "Whichever rolls most dice, stacks included.",
}
_ALWAYS = (
    "It bids before the timer starts, and never raises or trades: one token more beats it. Robots go in "
    "seat order, and pass over any card that another robot has bid on. A tie between cards goes to the first "
    f"position of {', '.join(POSITIONS)}, and between managers to the lowest seat. If that leaves a choice, "
    "it is yours."
)
_ASIDE = "Plays an empty seat. You roll for it."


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
    pages.text(words.cut_left(taken, GAP)[1], _ASIDE, Type("label", 12, ink), "right")
    always, body = body.cut_bottom(42, 6)
    pages.wash(always, paler(color, 0.1), 4)
    pages.text(always.inset(7, 2), _ALWAYS, Type("text", 9.5))
    draft, week = body.columns(2, 18)
    bids: list[tuple[Cell, ...]] = [(f"{n} stars", *robot.bids(n, rules)) for n in robot.usual_bids]
    bids.append(("Fewer", *robot.bids(0, rules)))
    _steps(pages, pages.section(draft, "Each draft round"), _DRAFT, bids, color)
    _steps(pages, pages.section(week, "Each week"), _WEEK, [("Waivers", *robot.waiver_bids)], color)


def _steps(pages: Pages, box: Box, steps: dict[str, str], bids: list[tuple[Cell, ...]], color: str) -> None:
    """Steps above a table of bids. Each step gets room by the length of its words."""
    table, box = box.cut_bottom(HEAD + 17 * len(bids), 4)
    lines = box.rows([1.4 + len(words) // 44 for words in steps.values()])
    for (title, words), line in zip(steps.items(), lines, strict=True):
        head, rest = line.inset(0, 1).cut_left(54, 3)
        pages.text(head, title.upper(), Type("display", 10.5, color), valign="top")
        pages.text(rest, words, Type("text", 9.5), valign="top")
    heads = columns("Its bid for", *(f"Die {faces}" for faces in DIE_COLUMNS))
    draw_table(pages, table, Table("", heads, bids), (5, 4, 4, 4), 11)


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
