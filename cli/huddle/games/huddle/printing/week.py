"""A sheet for each matchup of a week, with the lineups side by side and boxes for the scores."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import BENCH_SPOTS, SLOTS, Team
from huddle.games.huddle.odds.forecast import Forecast, forecast, unsettled
from huddle.games.huddle.odds.stakes import Stake
from huddle.games.huddle.printing.cards import BAD, GOOD
from huddle.games.huddle.reports.dice import stack_reason
from huddle.games.huddle.reports.odds import assumption, stake_sentence
from huddle.games.huddle.reports.sentences import describe
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.lineup import BENCH, Fielded, SlotRoll
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.league.parse import open_week
from huddle.league.stage import PLAYOFF, Stage
from huddle.league.standings import records
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.style import INK, RULE, SOFT, Style, Type, paler
from huddle.render.pdf.document import Document
from huddle.reports.recap import byes
from huddle.reports.sentences import verdict
from huddle.reports.table import percent
from huddle.words import capital, listed, shortened, signed

_CAPTION = Type("label", 8, SOFT)
_NOTE = Type("text", 8.5)
_FOOTNOTE = "Dice that leave the box do not count. A tie goes to the benches, then to a single die."
_SLOT_WIDTH, _NOTES_HEIGHT = 40, 78
_ROOMY = 300  # a column this wide has room to draw the dice
_MOST_DRAWN = 8


class MatchSide(NamedTuple):
    name: str
    record: str  # going into the week
    chance: float  # with nothing rolled
    lineup: Fielded | None
    news: list[str]
    stacks: str
    stake: str
    score: int | None  # with `parts`, what is recorded already
    parts: dict[str, int]
    forfeits: bool


class Matchup(NamedTuple):
    sides: list[MatchSide]
    result: str
    label: str  # what sets it apart from the week's others


class WeekSheets(NamedTuple):
    title: str
    is_final: bool
    matchups: list[Matchup]
    team_news: list[str]
    teams: dict[str, Team]
    bye: str  # who has it
    assumption: str


def week_sheets(season: HuddleSeason, week: Stage | None = None) -> WeekSheets:
    """The sheets for `week`; by default, the week being played."""
    week = week or open_week(season) or season.week
    matches = season.matches_in(week)
    if not matches:
        raise HuddleError(f"{_why_none(season, week)} There is no sheet to print for it.")
    if not (matches := [match for match in matches if not match.cancelled]):
        raise HuddleError(f"Every game of {week.name} is cancelled, so there is no sheet to print for it.")
    odds = forecast(season)
    return WeekSheets(
        capital(week.name),
        not week.is_regular,
        [
            Matchup([_match_side(odds, m, seat) for seat in m.sides], verdict(season, m), _label(m))
            for m in matches
        ],
        _news(season, week, None),
        {team.code: team for team in season.deck.teams},
        byes(season, week),
        assumption(odds.model),
    )


def _label(match: Match) -> str:
    if match.for_place:
        return f"For {match.for_place}"
    return "Postponed" if match.postponed else ""


def _why_none(season: HuddleSeason, week: Stage) -> str:
    return "The roll-off for places is not a week." if week == PLAYOFF else season.why_not_yet(week)


def _news(season: HuddleSeason, week: Stage, seat: int | None) -> list[str]:
    news = (entry for entry in season.entries if isinstance(entry, News) and entry.week == week)
    return [f"{describe(entry, season.as_of(week))}." for entry in news if entry.manager == seat]


def _match_side(odds: Forecast, match: Match, seat: int) -> MatchSide:
    season, week = odds.model.season, match.week
    lineup, score = season.lineup(week, seat), season.scores().get((week, seat))
    chance = odds.model.before_the_dice(match).get(seat, 0.0)
    at_stake = week == season.week and season.phase == "season" and odds.stakes[seat] != Stake()
    return MatchSide(
        name=season.name_in(week, seat),
        record=str(records(season.names, (m for m in season.regular_matches if m.week < week))[seat]),
        chance=chance if match.forfeits else unsettled(chance),
        lineup=lineup,
        news=_news(season, week, seat),
        stacks=_stacks(season, week, seat, lineup) if lineup else "",
        stake=stake_sentence(odds, seat) if at_stake else "",
        score=match.points.get(seat),
        parts=score.parts if score and seat in match.points else {},
        forfeits=seat in match.forfeits,
    )


def _stacks(season: HuddleSeason, week: Stage, seat: int, lineup: Fielded) -> str:
    paid = {roll.card.team: roll.slot for roll in lineup.rolls if roll.card and roll.stack}
    stacks = [
        f"{team} ({f'+1 at {paid[team]}' if team in paid else stack_reason(season, week, seat, team)})"
        for team in lineup.stacks
    ]
    return f"{listed(stacks)}." if stacks else "None."


def render_week(week: WeekSheets, style: Style) -> Document:
    pages = Pages(week.title, style, landscape=True)
    for number, matchup in enumerate(week.matchups, 1):
        which = f"Matchup {number} of {len(week.matchups)}" if len(week.matchups) > 1 else ""
        bye = f"Bye: {shortened(week.bye, 20)}" if week.bye else ""
        body = pages.start(aside=style.with_league(which, matchup.label, bye), footnote=_FOOTNOTE)
        strip, body = body.cut_top(24, 8)
        _team_news(pages, strip, week.team_news)
        strip, body = body.cut_bottom(31, 4)
        _odds(pages, strip, matchup, week.assumption)
        for side, column in zip(matchup.sides, body.columns(len(matchup.sides), GAP), strict=True):
            _side(pages, column, side, week)
    return pages.finish()


def _team_news(pages: Pages, box: Box, news: Sequence[str]) -> None:
    label, rest = box.cut_left(84)
    pages.wash(box, radius=3)
    pages.rect(box, stroke=RULE, radius=3)
    pages.heading(label.inset(8, 0), "TEAM NEWS", 12)
    pages.sentences(rest.inset(4, 1), " ".join(news), Type("text", 10), "middle")


def _odds(pages: Pages, box: Box, matchup: Matchup, assumption: str) -> None:
    """One bar, divided by the chances to win. Its parts are in the order of the columns above."""
    label, rest = box.cut_left(84)
    bar, note = rest.cut_top(17, 4)
    pages.heading(label.cut_top(17)[0], "CHANCE TO WIN", 12)
    shares = [max(side.chance, 0.05) for side in matchup.sides]
    for nth, (side, part) in enumerate(zip(matchup.sides, bar.columns(shares, 2), strict=True)):
        name = f"{shortened(side.name, int(part.width // 10))}  " if part.width > 80 else ""
        ink = pages.tab(part, special=nth == 1)
        pages.text(part.inset(2, 0), name + percent(side.chance), Type("label", 11, ink), "center")
    result = f"{matchup.result}. These were the chances before the dice." if matchup.result else ""
    pages.sentences(note, result or assumption or "Exact, for the dice above.", Type("text", 7.5, SOFT))


def _side(pages: Pages, box: Box, side: MatchSide, week: WeekSheets) -> None:
    notes, box = box.cut_bottom(_NOTES_HEIGHT, 8)
    bench, main = box.cut_bottom(22 * BENCH_SPOTS, 5)
    head, rest = main.cut_top(30)
    captions, rest = rest.cut_top(12)
    total, slots = rest.cut_bottom(32)
    ink = pages.tab(head, week.is_final)
    record, name = head.inset(8, 1).cut_right(56, 4)
    pages.text(name, side.name, Type("display", 20, ink))
    pages.text(record, "Forfeits" if side.forfeits else side.record, Type("label", 13, ink), "right")
    for cell, caption in zip(_cells(captions), ("Slot", "Player", "Dice", "Score"), strict=True):
        pages.text(cell, caption, _CAPTION, "center")
    pages.wash(_cells(slots)[-1], paler(pages.style.accent))
    for lines in (slots, bench):
        pages.wash(_cells(lines)[0])
    pages.underline(captions)

    starters = side.lineup.starters if side.lineup else [SlotRoll(slot) for slot in SLOTS]
    benched = side.lineup.bench if side.lineup else ()
    for line, roll in zip(slots.rows(len(SLOTS)), starters, strict=True):
        _roll(pages, line, roll, side, week)
    for line, roll in zip_longest(bench.rows(BENCH_SPOTS), benched):
        _roll(pages, line, roll or SlotRoll(BENCH), side, week)
    _total(pages, total, side)
    for frame in (main, bench):
        pages.rect(frame, stroke=pages.style.color, weight=1.2)
    _notes(pages, notes, side)


def _cells(line: Box) -> list[Box]:
    """Slot, player, dice and score."""
    dice, score = (84, 62) if line.width > _ROOMY else (32, 44)
    return line.columns((_SLOT_WIDTH, line.width - _SLOT_WIDTH - dice - score, dice, score))


def _roll(pages: Pages, line: Box, roll: SlotRoll, side: MatchSide, week: WeekSheets) -> None:
    slot, player, dice, score = _cells(line)
    size = 10 if roll.slot == BENCH else 14
    pages.heading(slot.inset(2, 0), roll.slot, size, "center")
    if side.lineup is None:
        pages.stars(player.inset(4, 0).cut_right(44)[0], 0, 5, SOFT)
    else:
        _player(pages, player, roll, week)
        _dice(pages, dice, roll.dice)
    if roll.slot in side.parts:
        pages.text(score, str(side.parts[roll.slot]), Type("label", 15), "center")
    for cell in (player, dice, score):
        pages.divider(cell)
    pages.underline(line)


def _player(pages: Pages, box: Box, roll: SlotRoll, week: WeekSheets) -> None:
    """The player's name, with the stars and any changes to the dice under it."""
    if roll.card is None:
        pages.text(box.inset(10, 0), "Empty", Type("italic", 10, SOFT))
        return
    stripe, box = box.cut_left(5, 5)
    if (team := week.teams.get(roll.card.team)) and not pages.style.low_ink:
        pages.rect(stripe, team.color)
    name, terms = box.cut_right(2)[1].centred(box.width - 2, min(box.height - 1, 26)).rows((4, 3))
    pages.sentences(name, roll.card.name, Type("label", 12 if roll.slot != BENCH else 10), "middle")
    stars, terms = terms.cut_left(7.6 * roll.stars, 3)
    pages.stars(stars, roll.stars, align="left")
    for words, color in _terms(roll):
        if terms.width < pages.style.fonts["label"].width(words, 8):
            continue
        terms = terms.cut_left(pages.text(terms, words, Type("label", 8, color)), 4)[1]


def _terms(roll: SlotRoll) -> list[tuple[str, str]]:
    terms = [("Out", BAD)] if roll.out else []
    if roll.news and not roll.out:
        terms.append((f"News {signed(roll.news).replace('-', '–')}", GOOD if roll.news > 0 else BAD))
    if roll.stack:
        terms.append(("Stack +1", GOOD))
    return [*terms, (roll.card.team if roll.card else "", SOFT)]


def _dice(pages: Pages, box: Box, dice: int) -> None:
    """The number, and where there is room one small die for each."""
    number, rest = box.cut_left(min(box.width, 32))
    pages.text(number, str(dice), Type("display", min(19, box.height * 0.7), INK if dice else SOFT), "center")
    if rest.width and dice <= _MOST_DRAWN:
        across = _MOST_DRAWN // 2
        grid = rest.centred(rest.width, 10.5 * math.ceil(dice / across))
        for nth in range(dice):
            die = Box(grid.x + nth % across * 11, grid.y + nth // across * 10.5 + 1, 8.5, 8.5)
            pages.die(die, nth % 6 + 1)


def _total(pages: Pages, line: Box, side: MatchSide) -> None:
    slot, player, dice, score = _cells(line)
    pages.wash(line, paler(pages.style.accent, 0.3))
    pages.heading(slot.through(player).inset(8, 0), "TOTAL", 16)
    if side.lineup:
        number, word = dice.cut_left(min(dice.width, 32))
        pages.text(number, str(side.lineup.dice), Type("display", 19), "center")
        if word.width:
            pages.text(word, "dice", Type("label", 11, SOFT))
    if side.score is not None:
        pages.text(score, str(side.score), Type("display", 21), "center")
    for cell in (dice, score):
        pages.divider(cell)
    pages.line((line.x, line.y), (line.right, line.y), pages.style.color, 1)


def _notes(pages: Pages, box: Box, side: MatchSide) -> None:
    notes = [("News", " ".join(side.news)), ("Stacks", side.stacks)]
    notes += [("At stake", side.stake)] if side.stake else []
    for line, (label, words) in zip(box.rows((30, 19, 24), 2), notes, strict=False):
        head, rest = line.cut_left(_SLOT_WIDTH)
        pages.text(head.inset(0, 1), label.upper(), _CAPTION, valign="top")
        if words:
            pages.sentences(rest.inset(0, 1), words, _NOTE)
        else:
            pages.underline(rest.cut_bottom(4)[1])
