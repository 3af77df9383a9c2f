"""A score sheet for each manager: the slots down the side, and two columns for each week."""

from collections.abc import Sequence
from typing import NamedTuple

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
_FOOTNOTE = (
    "Score: what the dice in the box add up to.  +/–: dice gained or lost through News and stacks.  "
    "A slot's new card goes on its lower line, with the week."
)


class _SheetColumn(NamedTuple):
    """One column of the sheet, cut into its rows."""

    tab: Box
    captions: Box
    slots: list[Box]
    bench: list[Box]
    total: Box
    opponent: Box
    against: Box
    result: Box
    tokens: Box

    @classmethod
    def of(cls, column: Box) -> "_SheetColumn":
        tab, rest = column.cut_top(20)
        captions, rest = rest.cut_top(13)
        bench, rest = rest.cut_bottom(31 * BENCH_SPOTS, 6)
        slots, *lines = rest.rows((34 * len(SLOTS), 28, 25, 22, 18, 22))
        return cls(tab, captions, slots.rows(len(SLOTS)), bench.rows(BENCH_SPOTS), *lines)

    @property
    def main(self) -> Box:
        return self.tab.through(self.tokens)

    @property
    def benches(self) -> Box:
        return self.bench[0].through(self.bench[-1])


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


def render_scoresheets(job: HuddleJob) -> Document:
    plan, pages = job, Pages("Score sheet", job.style, landscape=True)
    panels = plan.timetable.weeks()
    for seat in job.playing:
        name = plan.names[seat - 1]
        last_games = _lone_final(plan) or plan.timetable.rounds_of(seat)
        for part, weeks in enumerate(even_parts([*panels, *last_games], _MOST_WEEKS)):
            body = pages.start_for(name, f"Seat {seat}", footnote=_FOOTNOTE, seat=seat)
            strip, grid = body.cut_top(28, 8)
            _top_strip(pages, strip, *(_CARRIED if part else _opening_tokens(plan, seat)))
            _grid(pages, grid, plan, seat, weeks)
    return pages.finish()


_Blank = tuple[str, str, str]  # the sign before it, its caption, and its value if that is known

_CARRIED: tuple[str, list[_Blank]] = (
    "Carried over",
    [("", caption, "") for caption in ("Wins", "Losses", "Points for", "Points against", "Tokens")],
)


def _opening_tokens(plan: HuddleJob, seat: int) -> tuple[str, list[_Blank]]:
    first_week = min(plan.season.joined.get(seat, 1), len(plan.schedule)) if plan.season else 1
    terms = [("", "Left from the draft", ""), ("+", "For the weeks", str(plan.week_tokens - first_week + 1))]
    if penalty := plan.house.open_spot_penalty:
        terms.append(("–", f"Open spots × {penalty}" if penalty > 1 else "Spots left unfilled", ""))
    return "Opening tokens", [*terms, ("=", "To start with", "")]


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


def _grid(pages: Pages, box: Box, plan: HuddleJob, seat: int, weeks: Sequence[RoundPanel]) -> None:
    room, roster = box.cut_right(min(box.width - _NARROWEST_ROSTER, _WIDEST_WEEK * len(weeks)))
    whole, columns = _SheetColumn.of(box), [_SheetColumn.of(column) for column in room.columns(len(weeks))]
    pages.wash(whole.total, paler(pages.style.accent, 0.22))
    _roster(pages, _SheetColumn.of(roster))
    _row_titles(pages, _SheetColumn.of(roster), plan.in_a_box)
    for week, rows in zip(weeks, columns, strict=True):
        _week(pages, rows, week, seat, pays_extra_token=bool(plan.length.first_to and week.remark))
        _opponents(pages, rows.opponent, week, seat, plan.names)
        _remarks(pages, rows, week, seat, plan.names)
    color = pages.style.color
    for line in (whole.slots[-1], whole.total):
        pages.underline(line, color, 1)
    pages.underline(whole.result)
    for frame in (whole.main, whole.benches):
        pages.rect(frame, stroke=color, weight=1.2)


def _roster(pages: Pages, rows: _SheetColumn) -> None:
    ink = pages.band(rows.tab)
    for lines in (rows.slots[0].through(rows.slots[-1]), rows.benches):
        pages.wash(lines.cut_left(_SLOT_WIDTH)[0])
    pages.text(rows.tab.inset(7, 0), "ROLL FROM THE TOP DOWN", Type("label", 10, ink))
    for cell, caption in zip(
        _roster_cells(rows.captions), ("Slot", "Since", "Player and team", "Stars"), strict=True
    ):
        pages.text(cell, caption, _CAPTION, "center")
    pages.underline(rows.captions)
    for line, slot in zip([*rows.slots, *rows.bench], [*SLOTS, *["Bench"] * BENCH_SPOTS], strict=True):
        label, since, player, stars = _roster_cells(line)
        pages.heading(label.inset(3, 0), slot, 15 if slot in SLOTS else 11, "center")
        pages.text(since.rows(2)[0], "draft", _HINT, "center")
        pages.line((since.x, line.middle[1]), (line.right, line.middle[1]), weight=0.4, dash=1.5)
        for card in stars.rows(2):  # the drafted one, and one that takes its place
            pages.stars(card.inset(3, 0), 0, 5, SOFT)
        for cell in (since, player, stars):
            pages.divider(cell, weight=0.4)
        pages.underline(line)


def _roster_cells(line: Box) -> list[Box]:
    """The slot, the week from which a card is in it, its player and its stars."""
    return line.columns((_SLOT_WIDTH, 26, line.width - _SLOT_WIDTH - 26 - 50, 50))


def _row_titles(pages: Pages, rows: _SheetColumn, managers_per_game: int) -> None:
    for line, title, remark in (
        (rows.total, "Total", "the seven starters"),
        (rows.opponent, "Opponent", ""),
        (
            rows.against,
            "Their total",
            "the higher of the two" if managers_per_game == 3 else "tied? roll the benches",
        ),
        (rows.result, "Result", "circle one"),
        (rows.tokens, "Tokens", "held as the week ends"),
    ):
        pages.heading(line.inset(7, 0), title, 16 if line is rows.total else 12)
        pages.text(line.inset(7, 0), remark, SMALL, "right")
    pages.underline(rows.opponent)
    pages.underline(rows.against)


def _week(pages: Pages, rows: _SheetColumn, week: RoundPanel, seat: int, pays_extra_token: bool) -> None:
    ink = pages.tab(rows.tab, week.special)
    pages.text(rows.tab, week.title.upper(), Type("display", 13, ink), "center")
    game = week.game_of(seat)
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
    if pays_extra_token:
        pages.text(rows.tokens.inset(3, 2), "take 1 extra", _HINT, valign="top")
    for frame in (rows.main, rows.benches):
        pages.divider(frame, pages.style.color, 1.2)


def _remarks(pages: Pages, rows: _SheetColumn, week: RoundPanel, seat: int, names: Sequence[str]) -> None:
    """Mark a postponed game, and name the seat's holder in that week if it was somebody else."""
    if week.marks.get(week.game_of(seat)) == POSTPONED:
        pages.text(rows.against.inset(3, 2), "postponed", _HINT, valign="top")
    if (holder := week.name(seat, names)) != names[seat - 1]:
        pages.sentences(rows.tokens.inset(3, 2), f"{holder}'s week", _HINT, "bottom")


def _week_without_game(pages: Pages, rows: _SheetColumn, title: str, why: str) -> None:
    idle = rows.captions.through(rows.slots[-1])
    for box in (rows.captions.through(rows.result), rows.benches):
        pages.wash(box, WASH)
    word, remark = idle.centred(idle.width - 12, 70).cut_top(28)
    pages.text(word, title, Type("display", 24, SOFT), "center")
    pages.text(remark, why, SMALL, "center", "top")


def _score_boxes(pages: Pages, rows: _SheetColumn) -> None:
    for part in (rows.captions.through(rows.slots[-1]), rows.benches):
        _, change = part.columns(_SCORE_AND_CHANGE)
        pages.wash(change)
        pages.divider(change, weight=0.4)
    for cell, caption in zip(rows.captions.columns(_SCORE_AND_CHANGE), ("Score", "+/–"), strict=True):
        pages.text(cell, caption, _CAPTION, "center")
    for line in (rows.captions, *rows.slots, rows.opponent, rows.against, *rows.bench):
        pages.underline(line)
    for cell, letter in zip(rows.result.inset(8, 0).columns(2), "WL", strict=True):
        pages.text(cell, letter, Type("label", 12, SOFT), "center")


def _opponents(pages: Pages, box: Box, week: RoundPanel, seat: int, names: Sequence[str]) -> None:
    others = [other for other in week.game_of(seat) if other not in (seat, OPEN_SEAT)]
    known, box = [week.name(other, names) for other in others], box.inset(2.5, 1.5)
    if not all(known):
        pages.text(box, f"{'Seats' if len(others) > 1 else 'Seat'} {listed(others)}", _HINT, valign="top")
        return
    try:
        pages.text(box, "\n".join(known), Type("label", 11), "center")
    except DoesNotFit:  # two long names, which with three in a box are the same every week
        if len(known) < 2:
            raise
        pages.text(box, "Both others", Type("label", 11), "center")
