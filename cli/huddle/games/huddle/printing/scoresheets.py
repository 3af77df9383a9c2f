"""The schedule, and a score sheet for each manager: the slots down the side, and two columns a week."""

from collections.abc import Mapping, Sequence

from huddle.games import printed_schedule
from huddle.games.huddle.deck.cards import BENCH_SPOTS, SLOTS
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.printed_season import CANCELLED, POSTPONED, RoundPanel
from huddle.league.stage import FINAL, OPEN_SEAT
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import RULE, SMALL, SOFT, WASH, Type, paler
from huddle.render.pdf.document import Document, even_parts
from huddle.render.pdf.text import DoesNotFit
from huddle.words import count, listed

_MOST_WEEKS = 7  # on a page; more would make the +/– boxes too narrow for a pen
_NARROWEST_ROSTER = 216
_WIDEST_WEEK = 108
_CAPTIONS, _TOTAL = 13, 30  # the heights of those rows
_HEIGHTS = 20, 31, (25, 22, 18, 22)  # the tab, a bench spot, and the rows below the total
SLOT_WIDTH = 42
CAPTION = Type("label", 8, SOFT)
_HINT = Type("label", 7, SOFT)
_TIES = {
    "bench": "goes to the benches",
    "three-way": "makes it a final of three",
    "points": "goes to points scored",
}
_CARRIED = ("Wins", "Losses", "Points for", "Points against", "Tokens")
_FOOTNOTE = (
    "Score: what the dice in the box add up to.  +/–: dice gained or lost through News and stacks.  "
    "A slot's new card goes on its lower line, with the week."
)

_Blank = tuple[str, str, str]  # the sign before it, its caption, and its value if that is known


def render_schedule(job: HuddleJob) -> Document:
    return printed_schedule.render_schedule(job.timetable, job.summary(), _how_it_ends(job), _lone_final(job))


def _lone_final(job: HuddleJob) -> list[RoundPanel]:
    """Return a panel for the final if that is the bracket's only game and may be played, or else []."""
    if not job.finalists or len(job.timetable.bracket.games) > 1:
        return []
    if job.season and job.season.final:
        sides, remark = job.season.finalists, ""
    else:
        usual = "top two, or three if tied" if job.finalists > 2 else "top two"
        sides = (OPEN_SEAT,) * job.finalists
        remark = usual if job.always_final else "if level"
    return [job.timetable.as_recorded(RoundPanel("Final", (sides,), remark, special=True), FINAL)]


def _how_it_ends(job: HuddleJob) -> str:
    if job.length.first_to:
        return f"The first to {count(job.length.first_to, 'win')} is the champion. There is no final."
    if not job.always_final:
        final = " Those level on it play a final." if job.finalists else ""
        return f"The best record is the champion.{final}"
    return f"{job.timetable.bracket.explained} A tie for a place {_TIES[job.ties]}."


class LineupGrid:
    """A lineup's table: a tab, captions, starters, the total, any rows `below`, and the bench.

    `tab`, `bench` and `below` give the heights of those rows. The starters share the room that is left.
    """

    def __init__(self, pages: Pages, box: Box, tab: float, bench: float, below: Sequence[float] = ()) -> None:
        self.pages = pages
        self.bench, self.main = box.cut_bottom(bench * BENCH_SPOTS, 6)
        starters = self.main.height - tab - _CAPTIONS - _TOTAL - sum(below)
        heights = (tab, _CAPTIONS, starters, _TOTAL, *below)
        self.tab, self.captions, self.starters, self.total, *self.below = self.main.rows(heights)

    def rule(self, columns: Mapping[str, float], shaded: Mapping[str, str]) -> list[list[Box]]:
        """Draw the columns, and return each slot's cells. Widths and shading are given by caption."""
        pages, widths = self.pages, list(columns.values())
        for caption, head in zip(columns, self.captions.columns(widths), strict=True):
            pages.text(head, caption, CAPTION, "center")
            if caption in shaded:
                for part in (self.starters, self.bench):
                    pages.wash(part._replace(x=head.x, width=head.width), shaded[caption])
        for line in (self.captions, *self.below):
            pages.underline(line)
        pages.wash(self.total, paler(pages.style.accent, 0.25), edge=pages.style.color, weight=1)
        return pages.ruled(self.starters, len(SLOTS), widths) + pages.ruled(self.bench, BENCH_SPOTS, widths)

    def name_slot(self, cell: Box, slot: str) -> None:
        self.pages.heading(cell.inset(3, 0), slot, 15 if slot in SLOTS else 11, "center")

    def frame(self) -> None:
        for frame in (self.main, self.bench):
            self.pages.rect(frame, stroke=self.pages.style.color, weight=1.2)


def render_scoresheets(job: HuddleJob) -> Document:
    pages, regular = Pages("Score sheet", job.style, landscape=True), job.timetable.weeks()
    for seat, name in job.playing.items():
        last_games = _lone_final(job) or job.timetable.rounds_of(seat)
        for part, weeks in enumerate(even_parts([*regular, *last_games], _MOST_WEEKS)):
            strip, grid = pages.start_for(name, f"Seat {seat}", footnote=_FOOTNOTE, seat=seat).cut_top(28, 8)
            if part:
                _top_strip(pages, strip, "Carried over", [("", caption, "") for caption in _CARRIED])
            else:
                _top_strip(pages, strip, "Opening tokens", _opening_tokens(job, seat))
            room, roster = grid.cut_right(min(grid.width - _NARROWEST_ROSTER, _WIDEST_WEEK * len(weeks)))
            _roster(pages, roster, job.in_a_box)
            for week, column in zip(weeks, room.columns(len(weeks)), strict=True):
                _week(pages, column, job, week, seat)
    return pages.finish()


def _opening_tokens(job: HuddleJob, seat: int) -> list[_Blank]:
    """List the terms of the sum of a seat's opening tokens. A newcomer gets none for missed weeks."""
    missed = min(job.season.joined.get(seat, 1), len(job.schedule)) - 1 if job.season else 0
    terms = [("", "Left from the draft", ""), ("+", "For the weeks", str(job.week_tokens - missed))]
    if penalty := job.house.open_spot_penalty:
        terms.append(("–", f"Open spots × {penalty}" if penalty > 1 else "Spots left unfilled", ""))
    return [*terms, ("=", "To start with", "")]


def _top_strip(pages: Pages, box: Box, title: str, terms: Sequence[_Blank]) -> None:
    head, rest = box.cut_left(112)
    pages.heading(head, title, 13)
    for (sign, caption, value), place in zip(terms, rest.columns(len(terms)), strict=True):
        between, cell = place.cut_left(22)
        pages.text(between, sign, Type("bold", 14), "center")
        pages.rect(cell, stroke=SOFT, radius=3)
        words, blank = cell.cut_left(54)
        pages.text(words.inset(5, 1), caption, CAPTION._replace(size=8.5))
        pages.divider(blank, weight=0.4)
        pages.text(blank, value, Type("label", 15), "center")


def _roster(pages: Pages, box: Box, in_a_box: int) -> None:
    """The left of the sheet: the cards in each slot, and the titles of the rows below them."""
    grid = LineupGrid(pages, box, *_HEIGHTS)
    pages.text(grid.tab.inset(7, 0), "ROLL FROM THE TOP DOWN", Type("label", 10, pages.band(grid.tab)))
    columns = {"Slot": SLOT_WIDTH, "Since": 26, "Player and team": box.width - SLOT_WIDTH - 76, "Stars": 50}
    slots = [*SLOTS, *["Bench"] * BENCH_SPOTS]
    for slot, (label, since, _, stars) in zip(slots, grid.rule(columns, {"Slot": WASH}), strict=True):
        grid.name_slot(label, slot)
        pages.text(since.rows(2)[0], "draft", _HINT, "center")
        pages.line((since.x, since.middle[1]), (stars.right, since.middle[1]), weight=0.4, dash=1.5)
        for card in stars.rows(2):  # the drafted one, and one that takes its place
            pages.stars(card.inset(3, 0), 0, 5, SOFT)
    remarks = {
        "Total": "the seven starters",
        "Opponent": "",
        "Their total": "the higher of the two" if in_a_box == 3 else "tied? roll the benches",
        "Result": "circle one",
        "Tokens": "held as the week ends",
    }
    for line, title in zip([grid.total, *grid.below], remarks, strict=True):
        pages.heading(line.inset(7, 0), title, 16 if line is grid.total else 12)
        pages.text(line.inset(7, 0), remarks[title], SMALL, "right")
    grid.frame()


def _week(pages: Pages, box: Box, job: HuddleJob, week: RoundPanel, seat: int) -> None:
    grid = LineupGrid(pages, box, *_HEIGHTS)
    opponent, against, result, tokens = grid.below
    pages.text(grid.tab, week.title.upper(), Type("display", 13, pages.tab(grid.tab, week.special)), "center")
    if idle := _why_idle(week, seat):
        for part in (grid.captions.through(result), grid.bench):
            pages.wash(part, edge=RULE)
        word, remark = grid.starters.centred(box.width - 12, 70).cut_top(28)
        pages.text(word, idle[0], Type("display", 24, SOFT), "center")
        pages.text(remark, idle[1], SMALL, "center", "top")
    else:
        grid.rule({"Score": 3, "+/–": 2}, {"+/–": WASH})
        for cell, letter in zip(result.inset(8, 0).columns(2), "WL", strict=True):
            pages.text(cell, letter, Type("label", 12, SOFT), "center")
    _opponents(pages, opponent.inset(2.5, 1.5), week, seat, job.names)
    if week.marks.get(week.game_of(seat)) == POSTPONED:
        pages.text(against.inset(3, 2), "postponed", _HINT, valign="top")
    if job.length.first_to and week.remark:  # a week that is played only if needed
        pages.text(tokens.inset(3, 2), "take 1 extra", _HINT, valign="top")
    holder = week.name(seat, job.names)
    if holder != job.names[seat - 1]:  # the seat has been handed over
        pages.sentences(tokens.inset(3, 2), f"{holder}'s week", _HINT, "bottom")
    grid.frame()


def _why_idle(week: RoundPanel, seat: int) -> tuple[str, str] | None:
    """Return a heading and an explanation if the seat rolls no dice this week, or else None."""
    game = week.game_of(seat)
    if seat in week.resting:
        return "BYE", "You may still bid, claim and trade."
    if week.marks.get(game) == CANCELLED:
        return "OFF", "Cancelled: no win, loss, points or token."
    if week.is_off(game):
        return "OFF", "Forfeited: no points for either side."
    return None if game or week.special else ("–", "Not in the league this week.")


def _opponents(pages: Pages, box: Box, week: RoundPanel, seat: int, names: Sequence[str]) -> None:
    others = [other for other in week.game_of(seat) if other not in (seat, OPEN_SEAT)]
    known = [week.name(other, names) for other in others]
    if not all(known):
        pages.text(box, f"{'Seats' if len(others) > 1 else 'Seat'} {listed(others)}", _HINT, valign="top")
        return
    try:
        pages.text(box, "\n".join(known), Type("label", 11), "center")
    except DoesNotFit:  # two long names, which with three in a box are the same every week
        if len(known) < 2:
            raise
        pages.text(box, "Both others", Type("label", 11), "center")
