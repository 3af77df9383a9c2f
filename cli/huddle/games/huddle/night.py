"""A Huddle night, step by step: the draft, then each week's News, waivers, claims, lineups and dice."""

import random
import time
from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from huddle.games import night
from huddle.games.actions import Action, StrikeOut
from huddle.games.forms import SURE, AddNote, Answers, Form, button, confirm, folded
from huddle.games.huddle import forms, rolls
from huddle.games.huddle.actions import EndDraft
from huddle.games.huddle.reports.boards import can_bid
from huddle.games.huddle.rules.entries import Claim, News, Pick, Signing, Start, Waiver
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import Notes, Step
from huddle.league import stage
from huddle.league.entries import Join, Weekly
from huddle.league.matches import Match
from huddle.league.stage import PLAYOFF, Stage
from huddle.words import listed

DRAFT, ROLLOFF = "Draft", "Roll-off"
WEEK = NEWS, WAIVERS, CLAIMS, LINEUPS, DICE = "News", "Waivers", "Claims", "Lineups", "Dice"
TOTALS = "totals"  # the note that the table enters nothing but totals
ROUND_SECONDS = 60


def current_step(season: HuddleSeason, notes: Notes, seat: int | None = None) -> Step:
    """The night's current step and its forms. With `seat`, a form that anybody could use is for that seat."""
    if season.phase == "over":
        return Step(name=night.OVER, week=season.week, matches=season.matches_in(season.week))
    if season.phase == "draft":
        return _draft(season, notes, seat)
    if not season.due and (late := night.postponed_step(season, notes)):
        return with_dice(season, notes, late)
    week = season.due[0].week if season.due else season.week
    if result := night.result_step(season, notes, week, NEWS):
        return result
    if week == PLAYOFF:
        asked = [form for due in season.due for form in rolls.rolloff_forms(season, due)]
        return Step(name=ROLLOFF, week=week, forms=asked)
    name = _where(season, notes, week)
    step = Step(name=name, week=week)
    if name == DICE:
        step = with_dice(season, notes, replace(step, matches=season.matches_in(week)))
    elif name == NEWS:
        step = replace(step, forms=[forms.news(season, week, s) for s in unread(season, notes, week)])
    elif name == CLAIMS:
        step = _claims(season, notes, week, seat)
    else:
        free = [s for s in season.taking_part(week) if not rolls.has_rolled(season, notes, week, s)]
        free = _among(free, seat)
        if free and name == WAIVERS:
            step = replace(step, forms=[forms.waiver(season, week, free)], words=_timer(notes, week))
        elif name == LINEUPS:
            step = replace(step, forms=[form for each in free for form in forms.choices(season, week, each)])
    return _with_ways(season, notes, replace(step, forms=[*_newcomers(season, notes), *step.forms]))


def _among(seats: Sequence[int], seat: int | None) -> list[int]:
    return [each for each in seats if seat in (None, each)]


def _where(season: HuddleSeason, notes: Notes, week: Stage) -> str:
    """The week's current step: the one that the commissioner chose, or a later one that has had entries."""
    if not season.with_roster or notes.get(TOTALS) or not any(m.is_due for m in season.matches_in(week)):
        return DICE
    chosen, since = notes.get(f"step:{week}", (NEWS, 0))
    noted_since = takewhile(lambda key: key != f"step:{week}", reversed(list(notes)))
    reached = [DICE if any(key.startswith(f"{night.ROLLED}{week}:") for key in noted_since) else chosen]
    for entry in season.entries_in(week):
        if entry.id > since and not entry.replaces:
            reached.append({Waiver: WAIVERS, Claim: CLAIMS}.get(type(entry), DICE if entry.is_play else NEWS))
    return max(reached, key=WEEK.index)


def _with_ways(season: HuddleSeason, notes: Notes, step: Step) -> Step:
    """A step of the week, with the forms that lead from it to the others."""
    words = {**step.words, **night.postponed_word(season)}
    if not any(isinstance(entry, Weekly) for entry in season.entries):
        started = [entry.id for entry in season.entries if isinstance(entry, Start)]
        if started:
            words["back"] = button("reopen", "Reopen the draft", StrikeOut(started))
    if not season.with_roster:
        return replace(step, words=words)
    if notes.get(TOTALS):
        words["back"] = button("steps", "Play step by step", AddNote(TOTALS, None, "Step by step.", True))
        return replace(step, words=words)
    words[TOTALS] = button(TOTALS, "Totals only", AddNote(TOTALS, True, "Totals only.", quiet=True))
    path = {name: None if name == step.name else _go(season, notes, step, name) for name in WEEK}
    stops = [name for name in WEEK if name in (step.name, *_usual(season, step.week))]
    at, onward = stops.index(step.name), None
    if at:
        words["back"] = _go(season, notes, step, stops[at - 1])
    if ahead := stops[at + 1 :]:
        going = _go(season, notes, step, ahead[0])
        onward = replace(going, id=f"onward:{going.id}", button=f"On to {ahead[0].lower()}", look="main")
    return replace(step, path=path, words=words, onward=onward)


def _usual(season: HuddleSeason, week: Stage) -> list[str]:
    return [name for name in WEEK if name != CLAIMS or season.free_agents(week)]


def _go(season: HuddleSeason, notes: Notes, step: Step, name: str) -> Form:
    def go(answers: Answers) -> Action:
        if step.name == NEWS and (missing := unread(season, notes, step.week)):
            cards = listed(f"{season.names[seat]}’s" if seat else "the Team News" for seat in missing)
            confirm(answers, f"Some News is still missing: {cards}.", "Go on without it")
        return night.going_to(season, step.week, name)

    return Form(id=f"step:{step.week}:{name}", button=name, fields=[SURE], act=go, look="plain")


def _timer(notes: Notes, week: Stage) -> dict[str, Form]:
    rounds, _ = timer_of(notes, week)

    def start(_: Answers) -> Action:
        return AddNote(f"timer:{week}", [rounds + 1, time.time() + ROUND_SECONDS])

    again = "Start again" if week else "Next round"
    label = again if rounds else "Start the timer"
    return {"timer": Form(id=f"timer:{week}:{rounds}", button=label, act=start, look="plain")}


def timer_of(notes: Notes, week: Stage) -> tuple[int, float]:
    """How many rounds of an auction were started, and when the last one ends."""
    rounds, ends = notes.get(f"timer:{week}", (0, 0))
    return rounds, ends


def _draft(season: HuddleSeason, notes: Notes, seat: int | None) -> Step:
    bidding = [each for each in season.active if can_bid(season, each)]
    picking = [forms.pick(season, _among(season.active, seat))] if _among(bidding, seat) else []
    label = "End the draft" if season.with_roster else "Skip the draft, and keep totals only"
    onward = button("end-draft", label, EndDraft(), look="plain" if bidding else "main")
    totals = button(TOTALS, "Totals only", [AddNote(TOTALS, True), EndDraft()])
    words = {**_timer(notes, stage.DRAFT), TOTALS: totals}
    return Step(name=DRAFT, week=stage.DRAFT, forms=picking, onward=onward, words=words)


def _newcomers(season: HuddleSeason, notes: Notes) -> list[Form]:
    """A newcomer's draft comes up until it is full, or the table has gone on to something else."""
    found = []
    if season.with_roster and not notes.get(TOTALS):
        for seat in season.joined:
            own = max(e.id for e in season.entries if isinstance(e, Join | Pick) and e.manager == seat)
            gone_on = any(
                entry.id > own and (entry.is_play or isinstance(entry, News | Signing))
                for entry in season.entries
            )
            if season.drafting(seat) and can_bid(season, seat) and not gone_on:
                prompt, form_id = f"{season.names[seat]}'s pick", f"pick:{seat}"
                found.append(replace(forms.pick(season, [seat]), id=form_id, prompt=prompt, skip=form_id))
    return found


def unread(season: HuddleSeason, notes: Notes, week: Stage) -> list[int | None]:
    """Whose News is missing and can still count, in reading order. None stands for the Team News."""
    games = [match for match in season.matches_in(week) if not match.cancelled]
    waiting = [m for m in games if not any(rolls.has_rolled(season, notes, week, s) for s in m.sides)]
    readers: list[int | None] = [None] if waiting == games else []
    readers += [seat for match in waiting for seat in match.sides]
    read = {entry.manager for entry in season.entries_in(week) if isinstance(entry, News)}
    return [seat for seat in readers if seat not in read]


def claim_queue(season: HuddleSeason, notes: Notes, week: Stage) -> list[dict[int, list[str]]]:
    """The places in the claim order. Each has those who are level, with the cards still open to each."""
    agents, flipped, places = season.weeks[week].free_agents, notes.get(f"coin:{week}", []), []
    for level in season.claim_order(week):
        places += [[seat] for seat in flipped if seat in level]
        places.append([seat for seat in level if seat not in flipped])

    def open_to(seat: int) -> list[str]:
        if rolls.has_rolled(season, notes, week, seat):
            return []
        return [card for card in agents if agents[card] != seat and card not in passed(notes, week, seat)]

    return [{seat: open_to(seat) for seat in place} for place in places]


def passed(notes: Notes, week: Stage, seat: int) -> list[str]:
    """A pass holds for the cards that were there. One that is dropped later comes round to everyone."""
    return list(notes.get(f"pass:{week}:{seat}", ()))


def _claims(season: HuddleSeason, notes: Notes, week: Stage, seat: int | None) -> Step:
    """Coin flips and passes are notes: the ledger keeps only the claims."""
    step, agents = Step(name=CLAIMS, week=week), list(season.weeks[week].free_agents)
    place = next((place for place in claim_queue(season, notes, week) if any(place.values())), {})
    up = [each for each in place if place[each]]
    if len(up) == 1:
        name = season.names[up[0]]
        passing = AddNote(f"pass:{week}:{up[0]}", agents, f"{name} passes.", seat=up[0])
        words = {
            "pass": button(f"pass:{week}:{up[0]}:{','.join(agents)}", f"{name} passes", passing, owners=up)
        }
        step = replace(step, forms=[forms.claim(season, week, up, place[up[0]])], words=words)
    elif up:
        step = replace(step, words={"coin": _coin(season, notes, week, list(place), up)})
    free = [each for each in season.taking_part(week) if not rolls.has_rolled(season, notes, week, each)]
    if agents and seat is None and len(free) > 1:
        out_of_turn = folded(forms.claim(season, week, free, agents), "A claim out of turn")
        step = replace(step, forms=[*step.forms, out_of_turn])
    return step


def _coin(season: HuddleSeason, notes: Notes, week: Stage, level: list[int], owners: list[int]) -> Form:
    earlier = notes.get(f"coin:{week}", [])

    def flip(_: Answers) -> Action:
        drawn = random.SystemRandom().sample(level, len(level))
        said = f"The coin says: {', then '.join(season.names[seat] for seat in drawn)}."
        return AddNote(f"coin:{week}", [*earlier, *drawn], said)

    return Form(id=f"coin:{week}:{len(earlier)}", button="Flip the coin", act=flip, owners=owners)


def with_dice(season: HuddleSeason, notes: Notes, step: Step) -> Step:
    """A step with the forms for the dice of its games. Scores come before ties."""
    games: Sequence[Match] = step.matches
    if step.name == DICE and any(match.is_due for match in games):
        games = [match for match in games if not match.postponed]
    ties = [due for due in season.due if any(due.contest is match.rolloff for match in step.matches)]
    asked = rolls.score_forms(season, notes, games)
    asked += [form for due in ties for form in rolls.rolloff_forms(season, due)]
    begun = any(rolls.so_far(season, notes, match.week, seat) for match in games for seat in match.sides)
    return replace(step, forms=asked, by_position=begun)
