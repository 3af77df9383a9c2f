"""Huddle's dice on a screen: the pad for the next roll, and each matchup's score sheet."""

from msgspec.structs import replace

from huddle.games.forms import Form, folded
from huddle.games.huddle import night, rolls
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.odds.model import live_chances
from huddle.games.huddle.reports.sentences import rolls_wanted
from huddle.games.huddle.rules.lineup import BENCH
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import Notes, Step
from huddle.league.matches import Contest, Match
from huddle.league.parse import goal
from huddle.league.stage import PLAYOFF, Stage
from huddle.reports.table import percent
from huddle.web.blocks import Block, Figure, Group, Link, Panel, Roll, Roster, Scoreboard, Spot, Turn, why
from huddle.web.pages import PageRequest, matches
from huddle.web.pages.huddle import cards
from huddle.words import capital, listed


def panels(request: PageRequest, step: Step) -> list[Panel]:
    """A phone has its own game in full, and the others in brief."""
    season, own, notes = request.season, request.viewer.seat, request.notes()
    if step.week == PLAYOFF and not step.matches:
        benches = [bench for contest in season.playoffs for bench in _benches(request, step, contest)]
        wanted = "\n".join(rolls_wanted(season, due).text for due in season.due if due.week == PLAYOFF)
        shown = Panel(f"For {goal(season)}", [wanted, Group(benches, "rosters")])
    else:
        boards = [
            _scoreboard(request, notes, step, match)
            if own is None or own in match.sides
            else _brief(season, notes, match)
            for match in sorted(step.matches, key=lambda match: own not in match.sides)
        ]
        byes = matches.byes(season, step.week) if len(step.matches) > 1 or step.path else ""
        shown = Panel("", [Group(boards, "games"), byes], "bare")
    kinds = ("roll", "rolloff") if _by_slot(season, notes, step) else ("rolloff",)
    mine = [form for form in step.forms if form.kind in kinds and request.viewer.may(form)]
    if not mine:
        return [shown]
    turn = Panel("", [_turn(request, notes, mine[0])], "turn")
    return [turn, shown._replace(look="major" if shown.title else "board")]


def _by_slot(season: HuddleSeason, notes: Notes, step: Step) -> bool:
    return step.by_position or bool(season.with_roster and not notes.get(night.TOTALS))


def _step_for(request: PageRequest, match: Match) -> Step:
    """A step for one game. A manager rolls only with the table, or in a game that it has left behind."""
    season, table = request.season, request.step()
    step = Step(name=table.name, week=table.week, matches=[match])
    left_behind = match.postponed and match.week < table.week
    if request.viewer.commissioner or left_behind:
        return night.with_dice(season, request.notes(), step)
    return replace(step, forms=[f for f in table.forms if f.week == match.week and f.seat in match.sides])


def game_panels(request: PageRequest, match: Match) -> list[Panel]:
    return panels(request, _step_for(request, match))


def _part(form: Form) -> str:
    """Which of a side's rolls a form is for: its id ends with the slot, or with the round of a roll-off."""
    last = form.id.rpartition(":")[2]
    return f"{rolls.TIE}{last}" if form.kind == "rolloff" else last


def _link(text: str, week: Stage, seat: int, part: str) -> Link:
    return Link(text, "change", {"week": int(week), "seat": seat, "part": part})


def change(request: PageRequest) -> list[Block]:
    """One roll: the forms that change it or, if it is a side's next, its pad."""
    season, notes, week, seat = request.season, request.notes(), request.week, request.seat
    part, match = request.args.get("part", ""), season.match_of(week, seat)
    if part in rolls.rolled(season, notes, week, seat):
        allowed = request.may_change(request.step(), week, seat)
        return list(rolls.change_forms(season, notes, week, seat, part)) if allowed else []
    form = _step_for(request, match).form("roll", seat, week) if match else None
    return [form] if form and _part(form) == part else []


def _turn(request: PageRequest, notes: Notes, form: Form) -> Turn:
    season, week, seat = request.season, form.week, form.owners[0]
    title = form.fields[-1].label
    if request.viewer.seat:
        title = f"Your {rolls.roll_name(_part(form))}"
    turn = Turn(form, title, last=_last_roll(request, notes, week))
    if form.kind == "rolloff":
        due = next(due for due in season.due if due.week == week and seat in due.contest.waiting)
        contest, (stage, _) = due.contest, season.to_roll(due)
        done = [s for s in contest.tied if s not in contest.waiting]
        note = listed(f"{season.names[s]} rolled {contest.rolls[s][-1]}" for s in done)
        count = rolls.tie_dice(season, week, seat, stage)
        return turn._replace(dice=count, note=f"It is a tie. {note}." if note else "It is a tie.")
    if (lineup := season.lineup(week, seat)) is None:
        return turn
    roll = next(roll for roll in lineup.starters if roll.slot == _part(form))
    spot = cards.spot(season, week, seat, roll)
    note = ", ".join(filter(None, [roll.card.name if roll.card else "Nobody", spot.note]))
    return turn._replace(face=spot.face, dice=roll.dice, note=note)


def _last_roll(request: PageRequest, notes: Notes, week: Stage) -> Link | None:
    """A phone's own, or on the laptop the table's."""
    seat = request.viewer.seat or rolls.last_to_roll(request.season, notes, week)
    if not seat or not (rolled := rolls.rolled(request.season, notes, week, seat)):
        return None
    part, points = list(rolled.items())[-1]
    whose = "" if request.viewer.seat else f", {request.season.names[seat]}"
    return _link(f"{rolls.roll_name(part)} {points}{whose}", week, seat, part)


def _brief(season: HuddleSeason, notes: Notes, match: Match) -> Scoreboard:
    """The running totals, and each side's chance where every roster is known."""
    board = matches.result(season, match)
    if match.decided:
        return board
    so_far = {seat: rolls.so_far(season, notes, match.week, seat) for seat in match.sides}
    chances = live_chances(season, match, so_far) if season.with_roster >= set(match.sides) else {}
    sides = []
    for seat, side in zip(match.sides, board.sides, strict=True):
        if so_far[seat]:
            total = Figure(str(sum(so_far[seat].values())), "", why("score", seat, match.week))
            side = side._replace(total=total)
        if chances:
            share = chances.get(seat, 0.0)
            chance = Figure(percent(share), "to win", why("chance", seat, match.week))
            side = side._replace(chance=chance, share=share, note=side.note if seat in match.forfeits else "")
        sides.append(side)
    return board._replace(sides=sides)


def _scoreboard(request: PageRequest, notes: Notes, step: Step, match: Match) -> Scoreboard:
    """A matchup in full: each side's rolls, and the form for its total."""
    season, week, board = request.season, match.week, _brief(request.season, notes, match)
    if match.cancelled or (match.forfeits and match.complete):
        return board
    by_slot = _by_slot(season, notes, step) and any(step.form("roll", seat, week) for seat in match.sides)
    parts = dict.fromkeys(part for seat in match.sides for part in rolls.rolled(season, notes, week, seat))
    rows = list(SLOTS) if by_slot or any(slot in parts for slot in SLOTS) else []
    rows += sorted((part for part in parts if part not in SLOTS), key=lambda part: part != rolls.TOTAL)
    sides, totals = [], []
    for seat, side in zip(match.sides, board.sides, strict=True):
        side = side._replace(rolls=_sheet(request, notes, step, week, seat, rows))
        if (total := step.form(rolls.TOTAL, seat, week)) and by_slot:
            totals.append(folded(total, f"Just {side.name}’s total", look="inline"))
        elif total:
            side = side._replace(form=replace(total, look="inline"))
        sides.append(side)
    if due := next((due for due in season.due if due.contest is match.rolloff), None):
        board = board._replace(caption=rolls_wanted(season, due).text)
    return board._replace(sides=sides, more=totals, heading=matches.heading(season, match, step.week))


def _sheet(
    request: PageRequest, notes: Notes, step: Step, week: Stage, seat: int, rows: list[str]
) -> list[Roll]:
    """One side's column of a score sheet. What is rolled, and what comes next, can be tapped by its owner."""
    season, lineup, asked = request.season, request.season.lineup(week, seat), step.form("roll", seat, week)
    spots = {roll.slot: cards.spot(season, week, seat, roll) for roll in (lineup.starters if lineup else ())}
    rolled, may_tap, sheet = rolls.rolled(season, notes, week, seat), request.may_change(step, week, seat), []
    for part in rows:
        is_next = asked is not None and _part(asked) == part
        link = _link("", week, seat, part) if may_tap and (is_next or part in rolled) else None
        sheet.append(
            Roll(spots.get(part, Spot(capital(rolls.roll_name(part)))), rolled.get(part), link, is_next)
        )
    return sheet


def _benches(request: PageRequest, step: Step, contest: Contest) -> list[Roster]:
    """A roll-off for places: each bench, and what it has rolled. Those who have rolled come first."""
    season, benches = request.season, []
    for seat in sorted(contest.rolls, key=lambda seat: seat in contest.waiting):
        if seat in contest.through:
            state = "through"
        elif seat in contest.tied:
            state = "rolled"
        else:
            state = "out"
        rolled = contest.rolls[seat]
        shown = [Figure(", ".join(map(str, rolled)), state, None)] if rolled else []
        spots = [Spot(BENCH, cards.face(season, card)) for card in season.playoff_bench(seat) or ()]
        more: list[Form | Link] = []
        if rolled and request.may_change(step, PLAYOFF, seat):
            more.append(_link(f"Change the {rolled[-1]}", PLAYOFF, seat, f"{rolls.TIE}{len(rolled) - 1}"))
        benches.append(Roster(Link(season.names[seat], "side", {"seat": seat}), shown, spots, more))
    return benches
