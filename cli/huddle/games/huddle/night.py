"""A Huddle night, step by step: the draft, then each week's News, waivers, claims, lineups and dice."""

import random
import time
from collections.abc import Sequence
from itertools import takewhile

from huddle.games import night
from huddle.games.actions import StrikeOut
from huddle.games.forms import AddNote, Answers, Form, button, confirm
from huddle.games.huddle.actions import EndDraft
from huddle.games.huddle.forms import CardForms
from huddle.games.huddle.reports.boards import can_bid
from huddle.games.huddle.rolls import Sheet, score_forms
from huddle.games.huddle.rules.entries import Claim, News, Pick, Signing, Start, Waiver
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import Notes, Step
from huddle.league import stage
from huddle.league.entries import Join, Weekly
from huddle.league.stage import PLAYOFF, Stage
from huddle.words import listed

DRAFT, ROLLOFF = "Draft", "Roll-off"
WEEK = NEWS, WAIVERS, CLAIMS, LINEUPS, DICE = "News", "Waivers", "Claims", "Lineups", "Dice"
TOTALS = "totals"  # the note that the table enters nothing but totals
ROUND_SECONDS = 60
_STEP_OF_ENTRY: dict[type, str] = {Waiver: WAIVERS, Claim: CLAIMS}


def current_step(season: HuddleSeason, notes: Notes, seat: int | None = None) -> Step:
    """The night's current step and its forms. With `seat`, a form that anybody could use is for that seat."""
    if season.phase == "over":
        return Step(night.OVER, season.week, matches=season.matches_in(season.week))
    if season.phase == "draft":
        return _draft(season, notes, seat)
    if not season.due and (late := night.postponed_step(season, notes)):
        return with_dice(season, notes, late)
    week = season.due[0].week if season.due else season.week
    if result := night.result_step(season, notes, week, NEWS):
        return result
    if week == PLAYOFF:
        return with_dice(season, notes, Step(ROLLOFF, week))
    step = _in_week(season, notes, Step(_step_reached(season, notes, week), week), seat)
    return _with_navigation(season, notes, step._replace(forms=[*_newcomers(season, notes), *step.forms]))


def _step_reached(season: HuddleSeason, notes: Notes, week: Stage) -> str:
    """The week's current step: the one that the commissioner chose, or a later one that has had entries."""
    if not season.with_roster or notes.get(TOTALS) or not any(m.is_due for m in season.matches_in(week)):
        return DICE
    chosen, since = notes.get(f"step:{week}", (NEWS, 0))
    noted_since = takewhile(lambda key: key != f"step:{week}", reversed(list(notes)))
    reached = [DICE if any(key.startswith(f"{night.ROLLED}:{week}:") for key in noted_since) else chosen]
    for entry in season.entries_in(week):
        if entry.id > since and not entry.replaces:
            reached.append(DICE if entry.is_play else _STEP_OF_ENTRY.get(type(entry), NEWS))
    return max(reached, key=WEEK.index)


def _in_week(season: HuddleSeason, notes: Notes, step: Step, seat: int | None) -> Step:
    """One of a week's steps, with its forms."""
    week, forms = step.week, CardForms(season, step.week)
    if step.name == DICE:
        return with_dice(season, notes, step._replace(matches=season.matches_in(week)))
    if step.name == NEWS:
        return step._replace(forms=[forms.news(each) for each in _unread(season, notes, week)])
    free = [each for each in yet_to_roll(season, notes, week) if seat in (None, each)]
    if step.name == CLAIMS:
        return Claims(season, notes, week).step(free)
    if step.name == LINEUPS:
        return step._replace(forms=[form for each in free for form in forms.choices(each)])
    return step._replace(forms=[forms.waiver(*free)], words=_timer(notes, week)) if free else step


def with_dice(season: HuddleSeason, notes: Notes, step: Step) -> Step:
    """A step with the forms for the dice of its games. Scores come before ties."""
    games = step.matches
    if step.name == DICE and any(match.is_due for match in games):
        games = [match for match in games if not match.postponed]
    asked = score_forms(season, notes, games)
    for due in season.due:
        if not step.matches or any(due.contest is match.rolloff for match in step.matches):
            asked += [Sheet(season, notes, due.week, seat).roll_form() for seat in season.to_roll(due)[1]]
    begun = any(Sheet(season, notes, match.week, seat).so_far for match in games for seat in match.sides)
    return step._replace(forms=asked, by_position=begun)


def _with_navigation(season: HuddleSeason, notes: Notes, step: Step) -> Step:
    """A step of the week, with the forms that lead from it to the others."""
    words = {**step.words, **night.postponed_word(season)}
    started = [entry.id for entry in season.entries if isinstance(entry, Start)]
    if started and not any(isinstance(entry, Weekly) for entry in season.entries):
        words["back"] = button("reopen", "Reopen the draft", StrikeOut(started))
    if season.with_roster and notes.get(TOTALS):
        step_by_step = AddNote(TOTALS, None, "Step by step.", quiet=True)
        words["back"] = button("steps", "Play step by step", step_by_step)
    if not season.with_roster or notes.get(TOTALS):
        return step._replace(words=words)
    words[TOTALS] = button(TOTALS, "Totals only", AddNote(TOTALS, True, "Totals only.", quiet=True))
    path = {name: _go_to_step(season, notes, step, name) for name in WEEK}
    stops = [name for name in WEEK if name != CLAIMS or name == step.name or season.free_agents(step.week)]
    at, onward = stops.index(step.name), None
    if at > 0:
        words["back"] = path[stops[at - 1]]
    if step.name != DICE:
        ahead = path[stops[at + 1]]
        onward = ahead._replace(id=f"onward:{ahead.id}", button=f"On to {ahead.button.lower()}")
    return step._replace(path={**path, step.name: None}, words=words, onward=onward)


def _go_to_step(season: HuddleSeason, notes: Notes, step: Step, name: str) -> Form:
    def go(answers: Answers) -> AddNote:
        if step.name == NEWS and (missing := _unread(season, notes, step.week)):
            cards = listed(f"{season.names[seat]}’s" if seat else "the Team News" for seat in missing)
            confirm(answers, f"Some News is still missing: {cards}.", "Go on without it")
        return night.going_to(season, step.week, name)

    return Form(f"step:{step.week}:{name}", name, go)


def timer_of(notes: Notes, week: Stage) -> tuple[int, float]:
    """How many rounds of an auction were started, and when the last one ends."""
    rounds, ends = notes.get(f"timer:{week}", (0, 0))
    return rounds, ends


def _timer(notes: Notes, week: Stage) -> dict[str, Form]:
    rounds, _ = timer_of(notes, week)
    again = "Start again" if week else "Next round"
    started = AddNote(f"timer:{week}", [rounds + 1, time.time() + ROUND_SECONDS])
    return {"timer": button(f"timer:{week}:{rounds}", again if rounds else "Start the timer", started)}


def _draft(season: HuddleSeason, notes: Notes, seat: int | None) -> Step:
    seats = [each for each in season.active if seat in (None, each)]
    picking = [CardForms(season).pick(*seats)] if any(can_bid(season, each) for each in seats) else []
    label = "End the draft" if season.with_roster else "Skip the draft, and keep totals only"
    words = _timer(notes, stage.DRAFT) | {TOTALS: button(TOTALS, "", [AddNote(TOTALS, True), EndDraft()])}
    return Step(DRAFT, stage.DRAFT, picking, onward=button("end-draft", label, EndDraft()), words=words)


def _newcomers(season: HuddleSeason, notes: Notes) -> list[Form]:
    """A pick form for each who joined late, until their roster is full or the table enters other things."""
    if not season.with_roster or notes.get(TOTALS):
        return []
    found = []
    for seat in season.joined:
        own = max(e.id for e in season.entries if isinstance(e, Join | Pick) and e.manager == seat)
        gone_on = any(e.id > own and (e.is_play or isinstance(e, News | Signing)) for e in season.entries)
        if season.drafting(seat) and can_bid(season, seat) and not gone_on:
            prompt, form_id = f"{season.names[seat]}'s pick", f"pick:{seat}"
            found.append(CardForms(season).pick(seat)._replace(id=form_id, prompt=prompt, skip=form_id))
    return found


def yet_to_roll(season: HuddleSeason, notes: Notes, week: Stage) -> list[int]:
    """The seats that have rolled nothing this week, and so may still make moves and set lineups."""
    return [seat for seat in season.taking_part(week) if Sheet(season, notes, week, seat).points is None]


def _unread(season: HuddleSeason, notes: Notes, week: Stage) -> list[int | None]:
    """Whose News is missing and can still count, in reading order. None stands for the Team News."""
    games = [match.sides for match in season.matches_in(week) if not match.cancelled]
    waiting = [sides for sides in games if all(Sheet(season, notes, week, s).points is None for s in sides)]
    readers: list[int | None] = [None] if waiting == games else []
    readers += [seat for sides in waiting for seat in sides]
    read = {entry.manager for entry in season.entries_in(week) if isinstance(entry, News)}
    return [seat for seat in readers if seat not in read]


class Claims:
    """A week's queue for the free agents. Coin flips and passes are notes: the ledger keeps only claims."""

    def __init__(self, season: HuddleSeason, notes: Notes, week: Stage) -> None:
        self.season, self.week, self.agents = season, week, season.weeks[week].free_agents
        self.flipped = notes.get(f"coin:{week}", [])
        places = []  # the queue; seats that are level share a place until they flip the coin
        for level in season.claim_order(week):
            places += [[seat] for seat in self.flipped if seat in level]
            places.append([seat for seat in level if seat not in self.flipped])
        # A pass holds for the cards that were there. One that is dropped later comes round to everyone.
        self.passed = {seat: notes.get(f"pass:{week}:{seat}", ()) for place in places for seat in place}
        self.open_to: dict[int, list[str]] = {seat: [] for seat in self.passed}  # in the order of the queue
        for seat in yet_to_roll(season, notes, week):
            others = [card for card, dropped_by in self.agents.items() if dropped_by != seat]
            self.open_to[seat] = [card for card in others if card not in self.passed[seat]]
        self.level = next((place for place in places if any(map(self.open_to.get, place))), [])
        self.up = [seat for seat in self.level if self.open_to[seat]]  # whose turn; several flip a coin

    def step(self, free: Sequence[int]) -> Step:
        """The step with its forms. The commissioner may enter a claim out of turn for any who is `free`."""
        season, week, agents, asked, words = self.season, self.week, list(self.agents), [], {}
        if len(self.up) == 1:
            key, said = f"pass:{week}:{self.up[0]}", f"{season.names[self.up[0]]} passes"
            passing = AddNote(key, agents, f"{said}.", seat=self.up[0])
            words["pass"] = button(f"{key}:{','.join(agents)}", said, passing, owners=self.up)
            asked.append(CardForms(season, week).claim(*self.up, among=self.open_to[self.up[0]]))
        elif self.up:
            drawn = random.SystemRandom().sample(self.level, len(self.level))
            said = f"The coin says: {', then '.join(season.names[seat] for seat in drawn)}."
            flip = AddNote(f"coin:{week}", [*self.flipped, *drawn], said)
            words["coin"] = button(f"coin:{week}:{len(self.flipped)}", "Flip the coin", flip, owners=self.up)
        if agents and len(free) > 1:
            asked.append(CardForms(season, week).claim(*free)._replace(title="A claim out of turn"))
        return Step(CLAIMS, week, asked, words=words)
