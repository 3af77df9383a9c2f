"""The dice of a Huddle night as forms: scores position by position or as totals, and roll-offs.

Each position's roll is a note until a side's last one, which records the whole score.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from string import digits

from msgspec.structs import replace

from huddle.games.actions import EnterScores, StrikeOut
from huddle.games.forms import AddNote, Answers, Enter, Field, Form, Outcome, button, confirm, plain_options
from huddle.games.huddle.actions import EnterRolls
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.lineup import SlotRoll
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import ROLLED, Notes, last_entry
from huddle.league.entries import Rolloff, Score
from huddle.league.matches import Match
from huddle.league.parse import number
from huddle.league.stage import Stage
from huddle.words import capital, dice, listed

TOTAL = "total"  # in place of a slot: a score that was entered whole
_LAST = "last-roll"  # the note of the table's last roll: its week and seat, and the last entry then


def _tie_part(stage: int) -> str:
    return f"die{stage}" if stage else "bench"


def part_name(part: str) -> str:
    """A part as it is shown: `die2` is just `die`."""
    return part.rstrip(digits)


def _with_dice(count: int | None) -> str:
    return "" if count is None else f", {dice(count)}"


class Sheet:
    """One side's column of a week's score sheet: what it has rolled, and the forms for the rest.

    Its *parts* are the slots or the total, and in a tie `bench`, `die1`, `die2` and so on.
    """

    def __init__(self, season: HuddleSeason, notes: Notes, week: Stage, seat: int) -> None:
        self.season, self.week, self.seat, self.name = season, week, seat, season.names[seat]
        self.match = season.match_of(week, seat)
        self.is_open = bool(self.match and self.match.awaits(seat))  # its score is not on record yet
        self.so_far = {s: notes[self._key(s)] for s in SLOTS if self.is_open and self._key(s) in notes}
        self.points = self.match.points.get(seat) if self.match else None
        if self.so_far:
            self.points = sum(self.so_far.values())
        self.tie = next((due for due in season.due if due.week == week and seat in due.contest.waiting), None)

    def _key(self, slot: str) -> str:
        return f"{ROLLED}:{self.week}:{self.seat}:{slot}"

    @cached_property
    def starters(self) -> dict[str, SlotRoll]:
        """By slot. Empty where the roster is not known."""
        lineup = self.season.lineup(self.week, self.seat)
        return {roll.slot: roll for roll in lineup.starters} if lineup else {}

    def dice(self, part: str) -> int | None:
        """How many dice a part rolls, if that is known."""
        if part == "bench":
            return self.season.bench_dice(self.week, self.seat)
        if part_name(part) == "die":
            return 1
        rolls = [roll.dice for slot, roll in self.starters.items() if part in (slot, TOTAL)]
        return sum(rolls) if rolls else None

    @cached_property
    def left(self) -> list[str]:
        """The slots still to roll. If none has dice, the last is asked all the same, to finish the score."""
        missing = [slot for slot in SLOTS if slot not in self.so_far]
        return [slot for slot in missing if self.dice(slot) != 0] or missing[-1:]

    @property
    def next(self) -> str:
        """The part that it has to roll now, if any."""
        if self.tie:
            return _tie_part(self.season.to_roll(self.tie)[0])
        return self.left[0] if self.is_open else ""

    @cached_property
    def _recorded(self) -> tuple[Score | None, Rolloff | None]:
        entries = self.season.entries_in(self.week)
        score = next((e for e in entries if isinstance(e, Score) and e.manager == self.seat), None)
        return score, next((e for e in entries if isinstance(e, Rolloff) and e.manager == self.seat), None)

    @cached_property
    def rolled(self) -> dict[str, int]:
        """The points of each part that is in, in order."""
        (score, rolloff), slots = self._recorded, self.so_far
        if score:
            slots = {slot: points for slot, points in score.parts.items() if points or self.dice(slot) != 0}
            slots = slots or {TOTAL: score.points}
        ties = enumerate(rolloff.rolls if rolloff else ())
        return slots | {_tie_part(stage): points for stage, points in ties}

    def whole(self, parts: Mapping[str, int]) -> EnterScores:
        """The action that records its score from these slots, or from this total."""
        points = [parts[TOTAL]] if TOTAL in parts else [parts.get(slot, 0) for slot in SLOTS]
        return EnterScores({self.seat: ",".join(map(str, points))}, week=self.week)

    def adding(self, *points: int) -> list[Outcome]:
        """What enters these rolls in the next slots: notes, or the score if they complete it."""
        new = dict(zip(self.left, points, strict=False))
        if len(new) == len(self.left):
            return [self.whole(self.so_far | new)]
        said = f"{self.name}’s {listed(f'{slot} rolls {roll}' for slot, roll in new.items())}."
        notes = [AddNote(self._key(slot), new[slot], said, quiet=True, seat=self.seat) for slot in new]
        return [*notes, AddNote(_LAST, [int(self.week), self.seat, last_entry(self.season)])]

    def _pad(self, form_id: str, part: str, enter: Callable[[int], list[Outcome]], more: str = "") -> Form:
        """A form with a button for every sum of a part's dice, if their number is known."""
        count = None if part == TOTAL else self.dice(part)

        def act(answers: Answers) -> list[Outcome]:
            points = number(answers["points"], "A roll")
            if count is not None and points > count * DIE_FACES:
                confirm(answers, f"{points} is more than {dice(count)} can make.", f"It did roll {points}")
            return enter(points)

        sums = plain_options(() if count is None else range(count, count * DIE_FACES + 1))
        field = Field("points", f"{self.name}’s {part_name(part)}{more}", "tap", sums)
        prompt = f"{self.name}'s {part_name(part)}{'' if part_name(part) == 'die' else _with_dice(count)}"
        return Form(form_id, "OK", act, [field], owners=[self.seat], week=self.week, prompt=prompt)

    def roll_form(self) -> Form:
        """The form for its next roll."""
        if self.tie is None:
            return self._pad(self._key(self.next), self.next, self.adding)
        season, week, seat = self.season, self.week, self.seat
        form_id = f"rolloff:{week}:{seat}:{season.to_roll(self.tie)[0]}"
        return self._pad(form_id, self.next, lambda points: [tie_rolls(season, week, {seat: str(points)})])

    def total_form(self) -> Form:
        def act(answers: Answers) -> EnterScores:
            return EnterScores({self.seat: answers["points"]}, week=self.week)

        rolling = _with_dice(self.dice(TOTAL))
        place = f"{capital(self.match.for_place)}: " if self.match and self.match.for_place else ""
        fields = [Field("points", f"{self.name}’s total{rolling}", "number")]
        form_id, prompt = f"{TOTAL}:{self.week}:{self.seat}", f"{place}{self.name}{rolling}"
        return Form(form_id, "OK", act, fields, owners=[self.seat], week=self.week, prompt=prompt)

    def change_forms(self, part: str) -> list[Form]:
        """The forms that change one roll, or take it back while the matchup is incomplete."""
        (score, rolloff), was, name = self._recorded, self.rolled[part], f"{self.name}’s {part}"

        def change(points: int) -> list[Outcome]:
            changed = self.rolled | {part: points}
            if rolloff and part not in (*SLOTS, TOTAL):
                return [Enter(replace(rolloff, rolls=tuple(changed.values())[-len(rolloff.rolls) :]))]
            if score:
                return [self.whole(changed)]
            return [AddNote(self._key(part), points, f"{name} rolls {points}, not {was}.", seat=self.seat)]

        which = f"{self.week}:{self.seat}:{part}:{was}"
        pad = self._pad(f"change:{which}", part, change, f", in place of {was}")
        unrolled = AddNote(self._key(part), None, f"{name} roll is taken back.", seat=self.seat)
        label = "Take the whole score back" if score else "It has not rolled yet"
        back = button(f"back:{which}", label, StrikeOut([score.id]) if score else unrolled, owners=pad.owners)
        return [pad, back] if self.match and not self.match.complete else [pad]


def score_forms(season: HuddleSeason, notes: Notes, matches: Sequence[Match]) -> list[Form]:
    """For each score that is due, its next roll and its total. Everybody rolls QB, then everybody RB."""
    rolls: dict[str, list[Form]] = {part: [] for part in (*SLOTS, TOTAL)}
    for match in matches:
        sheets = [Sheet(season, notes, match.week, seat) for seat in match.sides]
        running = " v ".join(f"{sheet.name} {sheet.points or 0}" for sheet in sheets)
        skip = f"late:{match.week}:{match.sides[0]}" if match.postponed else ""
        for sheet in (sheet for sheet in sheets if sheet.is_open):
            roll = sheet.roll_form()
            rolls[sheet.next].append(roll._replace(prompt=f"{running}: {roll.prompt}", skip=skip))
            rolls[TOTAL].append(sheet.total_form()._replace(skip=skip))
    return [form for forms in rolls.values() for form in forms]


def tie_rolls(season: HuddleSeason, week: Stage, typed: Mapping[int, str]) -> EnterRolls:
    """The action for typed roll-off rolls. An empty bench is not asked to roll, so it gets a 0."""
    rolls = dict(typed)
    for due in season.due:
        if due.week == week and typed.keys() & due.contest.waiting:
            stage, asked = season.to_roll(due)
            if stage > due.contest.rounds:  # nobody has a bench: each gets a 0 for it, before the single die
                rolls |= {seat: f"0,{typed[seat]}" if seat in typed else "0" for seat in asked}
            rolls = {seat: "0" for seat in due.contest.waiting if seat not in asked} | rolls
    return EnterRolls(rolls, week=week)


def last_to_roll(season: HuddleSeason, notes: Notes, week: Stage) -> int | None:
    """The seat whose roll in this week is the latest."""
    rolled = {e.id: e.manager for e in season.entries_in(week) if isinstance(e, Score | Rolloff)}
    noted_week, seat, after = notes.get(_LAST, (None, None, 0))
    if noted_week == week and after >= max(rolled, default=0):
        return int(seat)
    return rolled[max(rolled)] if rolled else None
