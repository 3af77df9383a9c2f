"""The schedule, and a score sheet for each manager: the slots down the side, and two columns a week."""

from collections.abc import Sequence

from huddle.games import printed_schedule
from huddle.games.huddle.deck.cards import BENCH_SPOTS, SLOTS
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.printed_season import CANCELLED, POSTPONED, RoundPanel
from huddle.league.stage import FINAL, OPEN_SEAT
from huddle.render.paper.box import Box, even_parts
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import SMALL, SOFT, WASH, Type, paler
from huddle.render.pdf.document import Document
from huddle.render.pdf.text import DoesNotFit
from huddle.words import count, listed

_MOST_WEEKS = 7  # on a page; more would make the +/– boxes too narrow for a pen
_NARROWEST_ROSTER = 216
_WIDEST_WEEK = 108
_SLOT_WIDTH = 42
_SCORE_AND_CHANGE = (3, 2)
_CAPTION = Type("label", 8, SOFT)
_HINT = Type("label", 7, SOFT)
_TIES = {
    "bench": "goes to the benches",
    "three-way": "makes it a final of three",
    "points": "goes to points scored",
}
_ROSTER_HEADINGS = ("Slot", "Since", "Player and team", "Stars")
_CARRIED = ("Wins", "Losses", "Points for", "Points against", "Tokens")
_FOOTNOTE = (
    "Score: what the dice in the box add up to.  +/–: dice gained or lost through News and stacks.  "
    "A slot's new card goes on its lower line, with the week."
)

_Blank = tuple[str, str, str]  # the sign before it, its caption, and its value if that is known


def render_schedule(job: HuddleJob) -> Document:
    return printed_schedule.render_schedule(job.timetable, job.summary(), _how_it_ends(job), _lone_final(job))


def _lone_final(job: HuddleJob) -> list[RoundPanel]:
    """The final, where there may be one and the bracket has no other game."""
    if not job.finalists or len(job.timetable.bracket.games) > 1:
        return []
    if job.season and job.season.final:
        sides, remark = job.season.finalists, ""
    else:
        usual = "top two, or three if tied" if job.finalists > 2 else "top two"
        sides, remark = (OPEN_SEAT,) * job.finalists, usual if job.always_final else "if level"
    return [job.timetable.as_recorded(RoundPanel("Final", (sides,), remark, special=True), FINAL)]


def _how_it_ends(job: HuddleJob) -> str:
    if job.length.first_to:
        return f"The first to {count(job.length.first_to, 'win')} is the champion. There is no final."
    if not job.always_final:
        return "The best record is the champion." + (
            " Those level on it play a final." if job.finalists else ""
        )
    return f"{job.timetable.bracket.explained} A tie for a place {_TIES[job.ties]}."


class _Rows:
    """A column of the score sheet, cut into its rows."""

    def __init__(self, column: Box) -> None:
        self.benches, self.main = column.cut_bottom(31 * BENCH_SPOTS, 6)
        self.tab, self.captions, rest = self.main.rows((20, 13, self.main.height - 33))
        heights = (34 * len(SLOTS), 28, 25, 22, 18, 22)
        self.starters, self.total, self.opponent, self.against, self.result, self.tokens = rest.rows(heights)
        self.cards = [*self.starters.rows(len(SLOTS)), *self.benches.rows(BENCH_SPOTS)]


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
            _grid(pages, grid, job, seat, weeks)
    return pages.finish()


def _opening_tokens(job: HuddleJob, seat: int) -> list[_Blank]:
    """A newcomer gets tokens only for the weeks that are left."""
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
        pages.text(words.inset(5, 1), caption, _CAPTION._replace(size=8.5))
        pages.divider(blank, weight=0.4)
        pages.text(blank, value, Type("label", 15), "center")


def _grid(pages: Pages, box: Box, job: HuddleJob, seat: int, weeks: Sequence[RoundPanel]) -> None:
    room, roster = box.cut_right(min(box.width - _NARROWEST_ROSTER, _WIDEST_WEEK * len(weeks)))
    whole, color = _Rows(box), pages.style.color
    pages.wash(whole.total, paler(pages.style.accent, 0.22))
    _roster(pages, _Rows(roster), job.in_a_box)
    for week, column in zip(weeks, room.columns(len(weeks)), strict=True):
        _week(pages, _Rows(column), job, week, seat)
    for line in (whole.starters, whole.total):
        pages.underline(line, color, 1)
    pages.underline(whole.result)
    for frame in (whole.main, whole.benches):
        pages.rect(frame, stroke=color, weight=1.2)


def _roster(pages: Pages, rows: _Rows, in_a_box: int) -> None:
    """The left of the sheet: the cards in each slot, and the titles of the rows below them."""
    widths = (_SLOT_WIDTH, 26, rows.main.width - _SLOT_WIDTH - 76, 50)
    pages.text(rows.tab.inset(7, 0), "ROLL FROM THE TOP DOWN", Type("label", 10, pages.band(rows.tab)))
    for cell, caption in zip(rows.captions.columns(widths), _ROSTER_HEADINGS, strict=True):
        pages.text(cell, caption, _CAPTION, "center")
    for lines in (rows.starters, rows.benches):
        pages.wash(lines.columns(widths)[0])
    for line, slot in zip(rows.cards, [*SLOTS, *["Bench"] * BENCH_SPOTS], strict=True):
        label, since, player, stars = line.columns(widths)
        pages.heading(label.inset(3, 0), slot, 15 if slot in SLOTS else 11, "center")
        pages.text(since.rows(2)[0], "draft", _HINT, "center")
        pages.line((since.x, line.middle[1]), (line.right, line.middle[1]), weight=0.4, dash=1.5)
        for card in stars.rows(2):  # the drafted one, and one that takes its place
            pages.stars(card.inset(3, 0), 0, 5, SOFT)
        for cell in (since, player, stars):
            pages.divider(cell, weight=0.4)
    for line, title, remark in (
        (rows.total, "Total", "the seven starters"),
        (rows.opponent, "Opponent", ""),
        (rows.against, "Their total", "the higher of the two" if in_a_box == 3 else "tied? roll the benches"),
        (rows.result, "Result", "circle one"),
        (rows.tokens, "Tokens", "held as the week ends"),
    ):
        pages.heading(line.inset(7, 0), title, 16 if line is rows.total else 12)
        pages.text(line.inset(7, 0), remark, SMALL, "right")
    for line in (rows.captions, *rows.cards, rows.opponent, rows.against):
        pages.underline(line)


def _week(pages: Pages, rows: _Rows, job: HuddleJob, week: RoundPanel, seat: int) -> None:
    ink, game = pages.tab(rows.tab, week.special), week.game_of(seat)
    pages.text(rows.tab, week.title.upper(), Type("display", 13, ink), "center")
    if seat in week.resting:
        _week_without_game(pages, rows, "BYE", "You may still bid, claim and trade.")
    elif week.marks.get(game) == CANCELLED:
        _week_without_game(pages, rows, "OFF", "Cancelled: no win, loss, points or token.")
    elif week.is_off(game):
        _week_without_game(pages, rows, "OFF", "Forfeited: no points for either side.")
    elif not game and not week.special:
        _week_without_game(pages, rows, "–", "Not in the league this week.")
    else:
        _score_boxes(pages, rows)
    _opponents(pages, rows.opponent.inset(2.5, 1.5), week, seat, job.names)
    if week.marks.get(game) == POSTPONED:
        pages.text(rows.against.inset(3, 2), "postponed", _HINT, valign="top")
    if job.length.first_to and week.remark:  # a week that is played only if needed
        pages.text(rows.tokens.inset(3, 2), "take 1 extra", _HINT, valign="top")
    if (holder := week.name(seat, job.names)) != job.names[seat - 1]:
        pages.sentences(rows.tokens.inset(3, 2), f"{holder}'s week", _HINT, "bottom")
    for frame in (rows.main, rows.benches):
        pages.divider(frame, pages.style.color, 1.2)


def _week_without_game(pages: Pages, rows: _Rows, title: str, why: str) -> None:
    idle = rows.captions.through(rows.starters)
    for box in (rows.captions.through(rows.result), rows.benches):
        pages.wash(box, WASH)
    word, remark = idle.centred(idle.width - 12, 70).cut_top(28)
    pages.text(word, title, Type("display", 24, SOFT), "center")
    pages.text(remark, why, SMALL, "center", "top")


def _score_boxes(pages: Pages, rows: _Rows) -> None:
    for part in (rows.captions.through(rows.starters), rows.benches):
        _, change = part.columns(_SCORE_AND_CHANGE)
        pages.wash(change)
        pages.divider(change, weight=0.4)
    for cell, caption in zip(rows.captions.columns(_SCORE_AND_CHANGE), ("Score", "+/–"), strict=True):
        pages.text(cell, caption, _CAPTION, "center")
    for line in (rows.captions, *rows.cards, rows.opponent, rows.against):
        pages.underline(line)
    for cell, letter in zip(rows.result.inset(8, 0).columns(2), "WL", strict=True):
        pages.text(cell, letter, Type("label", 12, SOFT), "center")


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
