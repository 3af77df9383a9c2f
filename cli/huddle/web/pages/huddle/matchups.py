"""A matchup as the rulebook rolls it: position by position, then any roll-off."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from huddle.games.actions import EnterScores, StrikeOut
from huddle.games.forms import Answers, Deed, Field, Form, button, fold, folded, plain_options
from huddle.games.huddle import slots
from huddle.games.huddle.actions import EnterRolls
from huddle.games.huddle.analysis.odds.model import live_chances
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.reports.sentences import rolls_wanted
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.lineup import BENCH, Fielded, SlotRoll
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.league.parse import goal, number
from huddle.league.season import Due
from huddle.league.stage import Stage
from huddle.reports.table import percent
from huddle.web import blocks
from huddle.web.blocks import Figure, Group, Link, Panel, Roster, Scoreboard, Spot, Turn, why
from huddle.web.pages import matches
from huddle.web.pages.huddle import cards
from huddle.web.scene import Scene
from huddle.words import dice

TOTALS = "totals"  # the note that the table enters nothing but totals

_Scene = Scene[HuddleSeason]


def brief(scene: _Scene, match: Match) -> Scoreboard:
    """The running totals, and each side's chance where every roster is known."""
    season, board = scene.season, matches.result(scene.season, match)
    if match.decided:
        return board
    so_far = {seat: slots.so_far(season, scene.notes, match.week, seat) for seat in match.sides}
    chances = live_chances(season, match, so_far) if season.on_file >= set(match.sides) else {}
    sides = []
    for seat, side in zip(match.sides, board.sides, strict=True):
        if so_far[seat]:
            total = Figure(str(sum(so_far[seat].values())), "", why("score", seat, match.week))
            side = side._replace(total=total)
        if chances:
            share = chances.get(seat, 0.0)
            chance = Figure(percent(share), "to win", why("chance", seat, match.week))
            side = side._replace(chance=chance, share=share, note="forfeits" * (seat in match.forfeits))
        sides.append(side)
    return board._replace(sides=sides)


def scoreboard(scene: _Scene, match: Match) -> Scoreboard:
    season, week, board = scene.season, match.week, brief(scene, match)
    lineups = {seat: season.lineup(week, seat) for seat in match.sides}
    entered = {seat: score for (when, seat), score in season.scores().items() if when == week}
    by_slot = any(lineups.values()) and not (scene.notes.get(TOTALS) or match.cancelled or match.forfeits)
    due = next((due for due in season.due if due.week == week and due.contest is match.rolloff), None)
    sides, more, turn = [], [], None
    for seat, side in zip(match.sides, board.sides, strict=True):
        lineup, own = lineups[seat], scene.viewer.seat == seat
        rolling = slots.Rolling.of(season, scene.notes, week, seat)
        so_far = entered[seat].parts if seat in match.points else rolling.rolled
        left = [roll for roll in lineup.starters if roll.slot in rolling.left] if lineup else []
        asked = _slot(scene, rolling) if by_slot and left and match.awaits(seat) else None
        if asked and own:
            turn = Turn(cards.spot(season, week, seat, left[0])._replace(form=asked), left[0].dice)
        if by_slot:
            side = side._replace(
                rolls=_sheet(season, week, seat, lineup, so_far, None if own else asked, left)
            )
        if due and seat in due.contest.waiting:
            side = side._replace(form=_rolloff(scene, due, seat))
        elif match.awaits(seat) and not asked:
            side = side._replace(form=_total(season, week, seat, lineup))
        elif not match.complete and own:
            more += _own_slips(season, match, rolling, lineup)
        sides.append(side)
    if scene.viewer.commissioner and by_slot and not match.complete:
        more.append(totals(season, match))
    caption = rolls_wanted(season, due).text if due else board.caption
    return Scoreboard(sides, caption, matches.link_to(match), more, turn)


def _sheet(
    season: HuddleSeason,
    week: Stage,
    seat: int,
    lineup: Fielded | None,
    points: Mapping[str, int],
    asked: Form | None,
    left: list[SlotRoll],
) -> list[blocks.Roll]:
    if lineup is None:
        return [blocks.Roll(Spot(slot), points.get(slot)) for slot in SLOTS]
    return [
        blocks.Roll(
            cards.spot(season, week, seat, roll)._replace(form=asked if roll in left[:1] else None),
            points.get(roll.slot),
        )
        for roll in lineup.starters
    ]


def _roll_field(scene: _Scene, seat: int, label: str, count: int | None) -> Field:
    """On a manager's own phone, a button for every sum of these dice. No dice are one tap on any screen."""
    if count is None or (count and scene.viewer.seat != seat):
        return Field("points", label, "number")
    return Field("points", label, "tap", plain_options(range(count, count * DIE_FACES + 1)))


def _roll_form(
    form_id: str, seat: int, field: Field, act: Callable[[Answers], Deed | Sequence[Deed]]
) -> Form:
    look: Literal["plain", "inline"] = "plain" if field.options else "inline"
    return Form(id=form_id, button="OK", fields=[field], act=act, owners=[seat], look=look)


def _slot(scene: _Scene, rolling: slots.Rolling) -> Form:
    (slot, count), seat = next(iter(rolling.left.items())), rolling.seat
    field = _roll_field(scene, seat, f"{rolling.name}’s {slot} rolled", count)
    form_id = slots.key(rolling.week, seat, slot)
    return _roll_form(form_id, seat, field, lambda a: rolling.adding(number(a["points"], "A roll")))


def _total(season: HuddleSeason, week: Stage, seat: int, lineup: Fielded | None) -> Form:
    label = f"{season.names[seat]}’s total" + (f", {dice(lineup.dice)}" if lineup else "")
    field = Field("points", label, "number")
    return _roll_form(
        f"total:{week}:{seat}", seat, field, lambda a: EnterScores({seat: a["points"]}, week=week)
    )


def totals(season: HuddleSeason, match: Match) -> Form:
    """Whichever totals are filled in."""
    waiting = [seat for seat in match.sides if match.awaits(seat)]
    fields = [Field(str(seat), f"{season.names[seat]}’s total", "number", optional=True) for seat in waiting]

    def act(answers: Answers) -> list[Deed]:
        return [EnterScores({int(seat): text}, week=match.week) for seat, text in answers.items() if text]

    return fold(f"totals:{match.week}:{waiting}", "Just the totals", fields, act)


def _own_slips(
    season: HuddleSeason, match: Match, rolling: slots.Rolling, lineup: Fielded | None
) -> list[Form]:
    """What a manager may put right alone, until the matchup has all its scores."""
    week, seat = match.week, rolling.seat
    if seat in match.forfeits:
        return []
    if seat in match.points:
        score = season.scores()[week, seat]
        return [button(f"unscore:{score.id}", "Take back my score", StrikeOut([score.id]), owners=[seat])]
    forms = [folded(_total(season, week, seat, lineup), "Just my total")]
    if last := next(reversed(list(rolling.rolled)), None):
        label, back = f"Take back {last} {rolling.rolled[last]}", rolling.taking_back(last)
        forms.insert(0, button(f"back:{slots.key(week, seat, last)}", label, back, owners=[seat]))
    return forms


def _rolloff(scene: _Scene, due: Due, seat: int) -> Form:
    stage, name = due.contest.stage, scene.season.names[seat]
    count = 1 if stage else scene.season.bench_dice(due.week, seat)
    what = "single die" if stage else "bench" + ("" if count is None else f", {dice(count)}")
    field = _roll_field(scene, seat, f"{name}’s {what}", count)
    form_id = f"rolloff:{due.week}:{seat}:{stage}"
    return _roll_form(form_id, seat, field, lambda a: EnterRolls({seat: a["points"]}, week=due.week))


def playoff(scene: _Scene, due: Due) -> Panel:
    """The roll-off for places: each bench, and what it has rolled."""
    season, contest, benches = scene.season, due.contest, []
    for seat in sorted(contest.rolls, key=lambda seat: seat != scene.viewer.seat):
        state = "through" if seat in contest.through else "" if seat in contest.tied else "out"
        rolls = ", ".join(map(str, contest.rolls[seat]))
        shown = [Figure(rolls, state or "rolled", None)] if rolls else []
        spots = [Spot(BENCH, cards.face(season, card)) for card in season.playoff_bench(seat) or ()]
        forms = [_rolloff(scene, due, seat)] if seat in contest.waiting else []
        benches.append(Roster(Link(season.names[seat], "side", {"seat": seat}), shown, spots, forms))
    return Panel(f"For {goal(season)}", [rolls_wanted(season, due).text, Group(benches, "games")])
