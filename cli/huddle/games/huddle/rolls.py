"""The dice of a Huddle night as forms: scores position by position or as totals, and roll-offs.

Each position's roll is a note until a side's last one, which records the whole score.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from huddle.games.actions import Action, EnterScores, StrikeOut
from huddle.games.forms import SURE, AddNote, Answers, Enter, Field, Form, button, confirm, plain_options
from huddle.games.huddle.actions import EnterRolls
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import Notes, last_entry, rolls_of
from huddle.league.entries import Rolloff, Score
from huddle.league.matches import Match
from huddle.league.parse import number
from huddle.league.season import DueRolloff
from huddle.league.stage import Stage
from huddle.words import capital, dice, listed

TOTAL = "total"  # in place of a slot: a score that was entered whole
TIE = "tie"  # in place of a slot: tie0, tie1 and so on are the rounds of a roll-off

_LAST = "last-roll"  # the note of the table's last roll: its week and seat, and the last entry then


def _key(week: Stage, seat: int, slot: str) -> str:
    return f"{rolls_of(week, seat)}:{slot}"


def so_far(season: HuddleSeason, notes: Notes, week: Stage, seat: int) -> dict[str, int]:
    """The points of each slot that is in, for a score that is not on record yet."""
    noted = {slot: notes[key] for slot in SLOTS if (key := _key(week, seat, slot)) in notes}
    match = season.match_of(week, seat) if noted else None
    return noted if match and match.awaits(seat) else {}


def has_rolled(season: HuddleSeason, notes: Notes, week: Stage, seat: int) -> bool:
    """Whether a manager has begun to roll, which closes their week to News, moves and lineups."""
    match = season.match_of(week, seat)
    return bool(match and (seat in match.points or so_far(season, notes, week, seat)))


def slot_dice(season: HuddleSeason, week: Stage, seat: int) -> dict[str, int | None]:
    """The slots that roll, each with its dice where the roster is known."""
    if lineup := season.lineup(week, seat):
        return {roll.slot: roll.dice for roll in lineup.starters if roll.dice}
    return dict.fromkeys(SLOTS)


class Rolling(NamedTuple):
    """One side's score, part of which may be rolled."""

    season: HuddleSeason
    week: Stage
    seat: int
    rolled: Mapping[str, int]
    left: Mapping[str, int | None]  # never empty: where no dice are left, one slot rolls none

    @classmethod
    def of(cls, season: HuddleSeason, notes: Notes, week: Stage, seat: int) -> Self:
        rolled = so_far(season, notes, week, seat)
        left = {slot: count for slot, count in slot_dice(season, week, seat).items() if slot not in rolled}
        last = next((slot for slot in reversed(SLOTS) if slot not in rolled), SLOTS[-1])
        return cls(season, week, seat, rolled, left or {last: 0})

    @property
    def name(self) -> str:
        return self.season.names[self.seat]

    @property
    def slot(self) -> str:
        """The one to roll next."""
        return next(iter(self.left))

    def adding(self, *points: int) -> list[Action]:
        """The actions that enter these rolls in the next slots: notes, or the score if they complete it."""
        new = dict(zip(self.left, points, strict=False))
        if len(new) == len(self.left):
            return [_whole_score(self.week, self.seat, {**self.rolled, **new})]
        said = f"{self.name}’s {listed(f'{slot} rolls {roll}' for slot, roll in new.items())}."
        notes: list[Action] = [
            AddNote(_key(self.week, self.seat, slot), roll, said, quiet=True, seat=self.seat)
            for slot, roll in new.items()
        ]
        return [*notes, AddNote(_LAST, [int(self.week), self.seat, last_entry(self.season)])]


def _whole_score(week: Stage, seat: int, parts: Mapping[str, int]) -> EnterScores:
    return EnterScores({seat: ",".join(str(parts.get(slot, 0)) for slot in SLOTS)}, week=week)


def _with_dice(count: int | None) -> str:
    return "" if count is None else f", {dice(count)}"


def _roll_fields(label: str, count: int | None) -> list[Field]:
    """A button for every sum of these dice, if their number is known."""
    sums = () if count is None else range(count, count * DIE_FACES + 1)
    return [
        SURE,
        Field("points", label, "tap", plain_options(sums), hint="Or type it" if sums else "Type it"),
    ]


def _read_roll(answers: Answers, count: int | None) -> int:
    points = number(answers["points"], "A roll")
    if count is not None and points > count * DIE_FACES:
        confirm(answers, f"{points} is more than {dice(count)} can make.", f"It did roll {points}")
    return points


def score_forms(season: HuddleSeason, notes: Notes, matches: Sequence[Match]) -> list[Form]:
    """For each score that is due, its next roll and its total. Everybody rolls QB, then everybody RB."""
    rolls, totals = [], []
    for match in matches:
        sides = {seat: Rolling.of(season, notes, match.week, seat) for seat in match.sides}
        points = {seat: match.points.get(seat, sum(side.rolled.values())) for seat, side in sides.items()}
        running = " v ".join(f"{season.names[seat]} {points[seat]}" for seat in sides)
        skip = f"late:{match.week}:{match.sides[0]}" if match.postponed else ""
        for seat in filter(match.awaits, match.sides):
            rolls.append((SLOTS.index(sides[seat].slot), _roll_form(sides[seat], running, skip)))
            totals.append(_total_form(season, match, seat, skip))
    return [*(form for _, form in sorted(rolls, key=lambda pair: pair[0])), *totals]


def _roll_form(side: Rolling, running: str, skip: str) -> Form:
    count = side.left[side.slot]
    return Form(
        id=_key(side.week, side.seat, side.slot),
        button="OK",
        fields=_roll_fields(f"{side.name}’s {side.slot}", count),
        act=lambda answers: side.adding(_read_roll(answers, count)),
        owners=[side.seat],
        week=side.week,
        prompt=f"{running}: {side.name}'s {side.slot}{_with_dice(count)}",
        skip=skip,
    )


def _total_form(season: HuddleSeason, match: Match, seat: int, skip: str = "") -> Form:
    name, lineup = season.names[seat], season.lineup(match.week, seat)
    with_dice = _with_dice(lineup.dice if lineup else None)
    return Form(
        id=f"{TOTAL}:{match.week}:{seat}",
        button="OK",
        fields=[Field("points", f"{name}’s total{with_dice}", "number")],
        act=lambda answers: EnterScores({seat: answers["points"]}, week=match.week),
        owners=[seat],
        week=match.week,
        prompt=f"{capital(match.for_place)}: {name}{with_dice}" if match.for_place else f"{name}{with_dice}",
        skip=skip,
    )


def tie_dice(season: HuddleSeason, week: Stage, seat: int, stage: int) -> int | None:
    """How many dice a seat rolls in this round of a roll-off: its bench first, and then one die."""
    return 1 if stage else season.bench_dice(week, seat)


def tie_rolls(season: HuddleSeason, week: Stage, typed: Mapping[int, str]) -> EnterRolls:
    """The action for typed roll-off rolls. An empty bench is not asked to roll, so it gets a 0."""
    rolls = dict(typed)
    for due in season.due:
        if due.week == week and typed.keys() & due.contest.waiting:
            stage, asked = season.to_roll(due)
            if stage > due.contest.stage:
                rolls |= {seat: f"0,{typed[seat]}" if seat in typed else "0" for seat in asked}
            rolls = {seat: "0" for seat in due.contest.waiting if seat not in asked} | rolls
    return EnterRolls(rolls, week=week)


def rolloff_forms(season: HuddleSeason, due: DueRolloff) -> list[Form]:
    stage, seats = season.to_roll(due)

    def form(seat: int) -> Form:
        name, count = season.names[seat], tie_dice(season, due.week, seat, stage)
        what = "die" if stage else "bench"
        return Form(
            id=f"rolloff:{due.week}:{seat}:{stage}",
            button="OK",
            fields=_roll_fields(f"{name}’s {what}", count),
            act=lambda answers: tie_rolls(season, due.week, {seat: str(_read_roll(answers, count))}),
            owners=[seat],
            week=due.week,
            prompt=f"{name}'s {what}{'' if stage else _with_dice(count)}",
        )

    return [form(seat) for seat in seats]


def rolled(season: HuddleSeason, notes: Notes, week: Stage, seat: int) -> dict[str, int]:
    """All that a side has rolled in a week, in order: by slot or as a TOTAL, then each round of a TIE."""
    found = so_far(season, notes, week, seat)
    for entry in season.entries_in(week):
        if isinstance(entry, Score) and entry.manager == seat:
            rolling = slot_dice(season, week, seat)
            parts = {slot: points for slot, points in entry.parts.items() if points or slot in rolling}
            found = parts or {TOTAL: entry.points}
    tie = _rolloff_of(season, week, seat)
    return found | {f"{TIE}{stage}": points for stage, points in enumerate(tie.rolls if tie else ())}


def _rolloff_of(season: HuddleSeason, week: Stage, seat: int) -> Rolloff | None:
    return next((e for e in season.entries_in(week) if isinstance(e, Rolloff) and e.manager == seat), None)


def last_to_roll(season: HuddleSeason, notes: Notes, week: Stage) -> int | None:
    """The seat whose roll in this week is the latest."""
    entered = [entry for entry in season.entries_in(week) if isinstance(entry, Score | Rolloff)]
    latest = max(entered, key=lambda entry: entry.id, default=None)
    noted_week, seat, after = notes.get(_LAST, (None, None, 0))
    if noted_week == week and (latest is None or latest.id <= after):
        return int(seat)
    return latest.manager if latest else None


def roll_name(part: str) -> str:
    """A key of `rolled` in words."""
    if part.startswith(TIE):
        return "bench" if part == f"{TIE}0" else "die"
    return part


def change_forms(season: HuddleSeason, notes: Notes, week: Stage, seat: int, part: str) -> list[Form]:
    """The forms that change one roll, or take it back while the matchup is incomplete."""
    was, name = rolled(season, notes, week, seat)[part], f"{season.names[seat]}’s {roll_name(part)}"
    score, tie = season.scores().get((week, seat)), _rolloff_of(season, week, seat)
    stage = int(part.removeprefix(TIE)) if part.startswith(TIE) else None
    count = slot_dice(season, week, seat).get(part) if stage is None else tie_dice(season, week, seat, stage)

    def change(answers: Answers) -> Action:
        points = _read_roll(answers, count)
        if tie and stage is not None:
            return Enter(replace(tie, rolls=(*tie.rolls[:stage], points, *tie.rolls[stage + 1 :])))
        if score is None:
            return AddNote(_key(week, seat, part), points, f"{name} rolls {points}, not {was}.", seat=seat)
        if part == TOTAL:
            return EnterScores({seat: str(points)}, week=week)
        return _whole_score(week, seat, {**score.parts, part: points})

    which, fields = f"{week}:{seat}:{part}:{was}", _roll_fields(f"{name}, in place of {was}", count)
    forms = [Form(id=f"change:{which}", button="OK", fields=fields, act=change, owners=[seat])]
    match = season.match_of(week, seat)
    if match and not match.complete:
        back = AddNote(_key(week, seat, part), None, f"{name} roll is taken back.", seat=seat)
        label = "Take the whole score back" if score else "It has not rolled yet"
        forms.append(button(f"back:{which}", label, StrikeOut([score.id]) if score else back, owners=[seat]))
    return forms
