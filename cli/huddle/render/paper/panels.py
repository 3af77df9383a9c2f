"""The panels of a schedule: a round's matchups with boxes for their scores, and the bracket."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huddle.league.schedule import byes
from huddle.league.stage import Pairing, Round
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import NAME, RULE, SOFT, Type, paler

TAB = 19
OPEN_SEAT = 0  # somebody who is not known yet
POSTPONED, CANCELLED, FORFEITED = "Postponed", "Cancelled", "Forfeited"
_BETWEEN = 5  # two matchups
_MARK = 0.55  # of a line
_BRANCH = 26  # the room for a bracket's lines


class RoundPanel(NamedTuple):
    """One round."""

    title: str
    matchups: Round
    remark: str = ""
    resting: Sequence[int] = ()
    special: bool = False  # set apart, as a final is
    names: Sequence[str] = ()  # of those who held the seats then, where a ledger says
    marks: Mapping[Pairing, str] = {}  # on games that are not played as planned
    hints: Sequence[str] = ()  # line by line, who will take an open seat
    scores: Mapping[int, int] = {}
    winners: Sequence[int] = ()

    @property
    def lines(self) -> float:
        return sum(map(self.lines_of, self.matchups)) + len(self.resting)

    def lines_of(self, seats: Pairing) -> float:
        return len(seats) + _MARK * (seats in self.marks)

    def game_of(self, seat: int) -> Pairing:
        return next((seats for seats in self.matchups if seat in seats), ())

    def is_off(self, seats: Pairing) -> bool:
        """Whether that game has no scores to write down."""
        return self.marks.get(seats) in (CANCELLED, FORFEITED)

    def name(self, seat: int, usual: Sequence[str]) -> str:
        return "" if seat == OPEN_SEAT else (self.names or usual)[seat - 1]


def round_panels(
    rounds: Sequence[Round], sides: int, word: str = "Week", certain: int = 0
) -> list[RoundPanel]:
    """A panel for each round. Those after the first `certain` are played only if needed."""
    return [
        RoundPanel(f"{word} {n}", matchups, "if needed" if 0 < certain < n else "", byes(matchups, sides))
        for n, matchups in enumerate(rounds, 1)
    ]


def final_panel(finalists: int, remark: str = "") -> RoundPanel:
    return RoundPanel("Final", ((OPEN_SEAT,) * finalists,), remark, special=True)


def draw_panel(pages: Pages, names: Sequence[str], panel: RoundPanel, box: Box) -> list[Box]:
    """Returns where its matchups went."""
    tab, body = box.cut_top(TAB)
    ink = pages.tab(tab, panel.special)
    pages.rect(tab, stroke=pages.style.color, weight=0.9)
    taken = pages.text(tab.inset(7, 0), panel.title.upper(), Type("display", 12, ink))
    pages.text(tab.inset(7, 1).cut_left(taken, 6)[1], panel.remark, Type("label", 9, ink), "right")
    groups = [*panel.matchups, *((seat,) for seat in panel.resting)]
    places, hints = body.rows([panel.lines_of(seats) for seats in groups], _BETWEEN), iter(panel.hints)
    for seats, place in zip(groups, places, strict=True):
        _matchup(pages, names, panel, seats, [next(hints, "") for _ in seats], place)
    return places


def draw_bracket(pages: Pages, names: Sequence[str], panels: Sequence[RoundPanel], box: Box) -> None:
    """The semifinals, with lines to the final; and beside that, any game for third place."""
    (semifinals, *later), (first, *rest) = panels, box.columns(len(panels), _BRANCH)
    upper, lower = draw_panel(pages, names, semifinals, first)
    line, fork = (box.height - TAB) / semifinals.lines, first.right + _BRANCH / 2
    middle, color = (upper.middle[1] + lower.middle[1]) / 2, pages.style.color
    for panel, column in zip(later, rest, strict=True):
        height = min(panel.lines * line, box.height - TAB)
        draw_panel(pages, names, panel, column._replace(y=middle - height / 2 - TAB, height=height + TAB))
    for y in (upper.middle[1], lower.middle[1]):
        pages.line((first.right, y), (fork + 0.6, y), color, 1.2)
    pages.line((fork, upper.middle[1]), (fork, lower.middle[1]), color, 1.2)
    pages.line((fork, middle), (rest[0].x, middle), color, 1.2)


def _matchup(
    pages: Pages, names: Sequence[str], panel: RoundPanel, seats: Pairing, hints: Sequence[str], frame: Box
) -> None:
    """A framed line for each side. A single side has the bye."""
    mark, box = frame.cut_top(frame.height * (1 - len(seats) / panel.lines_of(seats)))
    scores, _ = box.cut_right(max(40, box.width / 5))
    played = len(seats) > 1 and not panel.is_off(seats)
    if played:
        pages.wash(scores, paler(pages.style.accent, 0.14))
        pages.divider(scores)
    else:
        pages.wash(frame)
        pages.text(scores, "BYE" * (len(seats) == 1), Type("display", 11, SOFT), "center")
    if seats in panel.marks:
        pages.wash(mark, paler(pages.style.accent, 0.45) if played else paler(SOFT, 0.25))
        pages.text(mark.inset(6, 0), panel.marks[seats].upper(), Type("label", 8.5))
        pages.underline(mark, weight=0.4)
    lines = box.rows(len(seats))
    for seat, hint, line in zip(seats, hints, lines, strict=True):
        score, side = line.cut_right(scores.width)
        _side(pages, side.inset(6, min(1.5, side.height / 2 - 8.5)), seat, panel.name(seat, names), hint)
        if seat in panel.scores:
            pages.text(score, str(panel.scores[seat]), Type("display", 13), "center")
        if seat in panel.winners:
            ring = score.centred(score.width - 6, min(score.height - 3, 22))
            pages.rect(ring, stroke=pages.style.color, weight=1, radius=ring.height / 2)
    for line in lines[:-1]:
        pages.underline(line, weight=0.4)
    pages.rect(frame, stroke=pages.style.color if played else RULE, weight=0.9)


def _side(pages: Pages, box: Box, seat: int, name: str, hint: str) -> None:
    if name:
        pages.text(box, name, NAME)
    elif seat != OPEN_SEAT:
        pages.disc(box.cut_left(13)[0], str(seat), SOFT)
    else:
        pages.text(box.inset(0, 2), hint, Type("label", 8, SOFT), valign="top")
