"""A sheet for each matchup of a week, with the lineups side by side and boxes for the scores."""

import math

from huddle.errors import HuddleError
from huddle.files.paths import file_stem
from huddle.games.huddle.deck.cards import BENCH_SPOTS, SLOTS
from huddle.games.huddle.odds.forecast import Forecast, forecast, unsettled
from huddle.games.huddle.odds.stakes import Stake
from huddle.games.huddle.printing.cards import BAD, GOOD
from huddle.games.huddle.printing.scoresheets import CAPTION, SLOT_WIDTH, LineupGrid
from huddle.games.huddle.reports.dice import stack_reason
from huddle.games.huddle.reports.odds import assumption, stake_sentence
from huddle.games.huddle.reports.sentences import describe
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.lineup import BENCH, SlotRoll
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import Printout
from huddle.league.matches import Match
from huddle.league.parse import open_week
from huddle.league.stage import PLAYOFF, Stage
from huddle.league.standings import records
from huddle.render.paper.box import Box
from huddle.render.paper.pages import GAP, Pages
from huddle.render.paper.style import INK, RULE, SOFT, WASH, Style, Type, paler
from huddle.reports.recap import byes
from huddle.reports.sentences import verdict
from huddle.reports.table import percent
from huddle.words import capital, listed, shortened, signed

_FOOTNOTE = "Dice that leave the box do not count. A tie goes to the benches, then to a single die."
_ROOMY = 300  # a column this wide has room to draw the dice
_DICE_ACROSS = 4


def render_week(season: HuddleSeason, week: Stage | None, style: Style) -> Printout:
    """The sheets for `week`; by default, the week being played."""
    week = week or open_week(season) or season.week
    if not season.matches_in(week):
        why = "The roll-off for places is not a week." if week == PLAYOFF else season.why_not_yet(week)
        raise HuddleError(f"{why} There is no sheet to print for it.")
    matches = [match for match in season.matches_in(week) if not match.cancelled]
    if not matches:
        raise HuddleError(
            f"Every game of {season.name_of(week)} is cancelled, so there is no sheet to print for it."
        )
    pages = Pages(capital(season.name_of(week)), style, landscape=True)
    odds, resting = forecast(season), byes(season, week)
    for number, match in enumerate(matches, 1):
        which = f"Matchup {number} of {len(matches)}" if len(matches) > 1 else ""
        remark = "Postponed" if match.postponed else ""
        place = f"For {match.for_place}" if match.for_place else remark
        aside = style.with_league(which, place, f"Bye: {shortened(resting, 20)}" if resting else "")
        strip, body = pages.start(aside=aside, footnote=_FOOTNOTE).cut_top(24, 8)
        pages.wash(strip, radius=3, edge=RULE)
        label, words = strip.inset(8, 1).cut_left(80)
        pages.heading(label, "Team News", 12)
        pages.sentences(words, _news_text(season, week, None), Type("text", 10), "middle")
        strip, body = body.cut_bottom(31, 4)
        _chances(pages, strip, odds, match)
        for seat, column in zip(match.sides, body.columns(len(match.sides), GAP), strict=True):
            notes, table = column.cut_bottom(78, 8)
            _lineup(pages, table, season, match, seat)
            _notes(pages, notes, odds, week, seat)
    played = all(verdict(season, match) for match in matches)
    return Printout(
        file_stem(season.name_of(week).removeprefix("the ")), *pages.finish(), pages.title, played
    )


def _news_text(season: HuddleSeason, week: Stage, seat: int | None) -> str:
    news = (entry for entry in season.entries if isinstance(entry, News) and entry.week == week)
    return " ".join(f"{describe(entry, season.as_of(week))}." for entry in news if entry.manager == seat)


def _chances(pages: Pages, box: Box, odds: Forecast, match: Match) -> None:
    """Draw a bar divided by the sides' chances to win, in the order of the lineups above it."""
    season, exact = odds.model.season, odds.model.before_the_dice(match)
    chances = [exact.get(seat, 0.0) for seat in match.sides]
    if not match.forfeits:
        chances = [unsettled(chance) for chance in chances]
    label, rest = box.cut_left(84)
    bar, note = rest.cut_top(17, 4)
    pages.heading(label.cut_top(17)[0], "CHANCE TO WIN", 12)
    for nth, part in enumerate(bar.columns([max(chance, 0.05) for chance in chances], 2)):
        name = season.name_in(match.week, match.sides[nth])
        name = f"{shortened(name, int(part.width // 10))}  " if part.width > 80 else ""
        ink = pages.tab(part, special=nth == 1)
        pages.text(part.inset(2, 0), name + percent(chances[nth]), Type("label", 11, ink), "center")
    remark = assumption(odds.model) or "Exact, for the dice above."
    if result := verdict(season, match):
        remark = f"{result}. These were the chances before the dice."
    pages.sentences(note, remark, Type("text", 7.5, SOFT))


def _lineup(pages: Pages, box: Box, season: HuddleSeason, match: Match, seat: int) -> None:
    """Draw one side's lineup. Without a roster on file, the players are left blank to write in."""
    week, lineup = match.week, season.lineup(match.week, seat)
    grid = LineupGrid(pages, box, tab=30, bench=22)
    record = records(season.names, (game for game in season.regular_matches if game.week < week))[seat]
    ink = pages.tab(grid.tab, special=not week.is_regular)
    right, left = grid.tab.inset(8, 1).cut_right(56, 4)
    pages.text(left, season.name_in(week, seat), Type("display", 20, ink))
    pages.text(right, "Forfeits" if seat in match.forfeits else str(record), Type("label", 13, ink), "right")

    dice_width, score_width = (84, 62) if box.width > _ROOMY else (32, 44)
    name_width = box.width - SLOT_WIDTH - dice_width - score_width
    columns = {"Slot": SLOT_WIDTH, "Player": name_width, "Dice": dice_width, "Score": score_width}
    lines = grid.rule(columns, {"Slot": WASH, "Score": paler(pages.style.accent)})
    score = season.scores().get((week, seat))
    parts = score.parts if score and seat in match.points else {}
    colors = {team.code: team.color for team in season.deck.teams}
    rolls = [*lineup.starters, *lineup.bench] if lineup else [SlotRoll(slot) for slot in SLOTS]
    rolls += [SlotRoll(BENCH)] * BENCH_SPOTS
    for (label, player, dice, points), roll in zip(lines, rolls, strict=False):
        grid.name_slot(label, roll.slot)
        if lineup:
            _player(pages, player, roll, colors)
            _dice(pages, dice, roll.dice)
        else:
            pages.stars(player.inset(4, 0).cut_right(44)[0], 0, 5, SOFT)
        pages.text(points, str(parts.get(roll.slot, "")), Type("label", 15), "center")

    [(label, dice, points)] = pages.ruled(grid.total, 1, (SLOT_WIDTH + name_width, dice_width, score_width))
    pages.heading(label.inset(8, 0), "Total", 16)
    if lineup:
        number, word = dice.cut_left(32)
        pages.text(number, str(lineup.dice), Type("display", 19), "center")
        pages.text(word, "dice" if word.width > 1 else "", Type("label", 11, SOFT))
    pages.text(points, str(match.points.get(seat, "")), Type("display", 21), "center")
    grid.frame()


def _player(pages: Pages, box: Box, roll: SlotRoll, colors: dict[str, str]) -> None:
    """The player's name beside the team's colour, with the stars and any changes to the dice under it."""
    if roll.card is None:
        pages.text(box.inset(10, 0), "Empty", Type("italic", 10, SOFT))
        return
    stripe, box = box.cut_left(5, 5)
    if roll.card.team in colors:
        pages.wash(stripe, colors[roll.card.team])
    name, line = box.cut_right(2)[1].centred(box.width - 2, min(box.height - 1, 26)).rows((4, 3))
    pages.sentences(name, roll.card.name, Type("label", 10 if roll.slot == BENCH else 12), "middle")
    stars, line = line.cut_left(7.6 * roll.stars, 3)
    pages.stars(stars, roll.stars, align="left")
    terms = [("Out", BAD)] if roll.out else []
    if roll.news and not roll.out:
        terms.append((f"News {signed(roll.news).replace('-', '–')}", GOOD if roll.news > 0 else BAD))
    if roll.stack:
        terms.append(("Stack +1", GOOD))
    for words, color in [*terms, (roll.card.team, SOFT)]:
        if pages.style.fonts["label"].width(words, 8) <= line.width:
            _, line = line.cut_left(pages.text(line, words, Type("label", 8, color)), 4)


def _dice(pages: Pages, box: Box, dice: int) -> None:
    """Draw the number of dice and, if there is room, a small picture of each."""
    number, rest = box.cut_left(32)
    pages.text(number, str(dice), Type("display", min(19, box.height * 0.7), INK if dice else SOFT), "center")
    if rest.width > 1 and 0 < dice <= 2 * _DICE_ACROSS:
        down = math.ceil(dice / _DICE_ACROSS)
        for nth, cell in enumerate(rest.centred(44, 10.5 * down).cells(_DICE_ACROSS, down)[:dice]):
            pages.die(cell.inset(1), nth % 6 + 1)


def _notes(pages: Pages, box: Box, odds: Forecast, week: Stage, seat: int) -> None:
    """A side's News, stacks and stakes. Where nothing is known there is a line to write on."""
    season = odds.model.season
    notes = {"NEWS": _news_text(season, week, seat), "STACKS": ""}
    if lineup := season.lineup(week, seat):
        paid = {roll.card.team: f"+1 at {roll.slot}" for roll in lineup.rolls if roll.card and roll.stack}
        stacks = [
            f"{team} ({paid.get(team) or stack_reason(season, week, seat, team)})" for team in lineup.stacks
        ]
        notes["STACKS"] = f"{listed(stacks)}." if stacks else "None."
    if week == season.week and season.phase == "season" and odds.stakes[seat] != Stake():
        notes["AT STAKE"] = stake_sentence(odds, seat)
    for line, (label, words) in zip(box.rows((30, 19, 24), 2), notes.items(), strict=False):
        head, rest = line.cut_left(SLOT_WIDTH)
        pages.text(head.inset(0, 1), label, CAPTION, valign="top")
        if words:
            pages.sentences(rest.inset(0, 1), words, Type("text", 8.5))
        else:
            pages.underline(rest.cut_bottom(4)[1])
