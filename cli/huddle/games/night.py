"""A game night, for any game: its steps, and the notes that say where the table is.

A game's `current_step` works the step out from the season and the notes. The page draws that step's
forms and the prompt asks them, so the two cannot disagree.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from huddle.games.forms import AddNote, Form, Outcome, button
from huddle.league.entries import Membership, PutOff, Result, Rolloff, Weekly
from huddle.league.ledger import S
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.reports.sentences import pairings, versus
from huddle.reports.table import Table
from huddle.words import capital

Notes = Mapping[str, Any]  # the value of each `AddNote`, in the order that they were last written

RESULT, POSTPONED, OVER = "Result", "Postponed", "Over"  # the steps that every game has
ROLLED = "roll"  # begins the key of a note that holds part of a score: `roll:WEEK:SEAT:SLOT`
MEANT = "meant"  # the argument that says which reading of a typed answer is right

_LATE = "late"  # the note that the table is playing its postponed games


class Step(NamedTuple):
    """One stage of the night, such as the draft or a week's News, with all that can be done in it."""

    name: str
    week: Stage
    forms: Sequence[Form] = ()  # what can be entered now, in the order of the table
    matches: Sequence[Match] = ()  # the games that it is about
    onward: Form | None = None  # goes on to the next step
    path: Mapping[str, Form | None] = {}  # the week's steps by name, each with the form that goes there
    words: Mapping[str, Form] = {}  # other buttons, by the word for each at the prompt, such as `back`
    by_position: bool = False  # scores are being rolled position by position

    def form(self, kind: str, seat: int | None = None, week: Stage | None = None) -> Form | None:
        """Its first form of a kind, for that seat and week if they are given."""
        fitting = (form for form in self.forms if form.kind == kind and week in (None, form.week))
        return next((form for form in fitting if seat is None or seat in form.owners), None)


class Asked(NamedTuple, Generic[S]):
    """What `ledger play` is asking now."""

    season: S
    notes: Notes
    step: Step
    forms: Sequence[Form]  # those that it has still to ask
    meant: str = ""  # for an ambiguous answer, the meaning that the user then chose

    @property
    def form(self) -> Form:
        return self.forms[0]


class Briefing(NamedTuple):
    """What a prompt shows before it asks."""

    heading: str
    help: str
    tables: Sequence[Table] = ()
    timer: str = ""  # what the auction's next one-minute round is called
    held: Mapping[str, str] = {}  # the cards on rosters, each with its label, to complete an answer with


class Night(NamedTuple, Generic[S]):
    """The functions by which a game leads a night."""

    current_step: Callable[[S, Notes, int | None], Step]  # for one seat's phone, or with None for the table
    briefing: Callable[[Asked[S]], Briefing]
    # What reads an answer on one line, by kind of form. For other kinds the prompt asks field by field.
    short_forms: Mapping[str, Callable[[Asked[S], str], Sequence[Outcome]]] = {}


def last_entry(season: Season) -> int:
    return max((entry.id for entry in season.entries), default=0)


def going_to(season: Season, week: Stage, name: str) -> AddNote:
    """The note that takes the table to a step, with the last entry's id: newer entries may move it on."""
    return AddNote(f"step:{week}", [name, last_entry(season)], f"On to {name.lower()}.", quiet=True)


def result_step(season: Season, notes: Notes, week: Stage, first: str) -> Step | None:
    """The result of the stage before `week`. None once the table is at `first`, or past it."""
    weekly = [entry for entry in season.entries if isinstance(entry, Weekly)]
    played = [e for e in weekly if e.week < week and (e.is_play or isinstance(e, Rolloff))]
    if not played or any(key.startswith(f"{ROLLED}:{week}:") for key in notes):
        return None
    ended = max(entry.week for entry in played)
    put_off = [season.match_of(ended, e.manager) for e in weekly if isinstance(e, PutOff) and e.week == ended]
    late = {seat for match in put_off if match for seat in match.sides}  # their scores come out of turn
    in_turn = [e.id for e in played if e.week == ended and not e.replaces and late.isdisjoint(e.seats)]
    last = max(in_turn, default=0)
    begun_since = any(entry.week >= week and entry.id > last and _moves_the_table(entry) for entry in weekly)
    _, gone_on_after = notes.get(f"step:{week}", (first, -1))
    if begun_since or gone_on_after >= last:
        return None
    onward = button(f"onward:{week}", f"On to {season.name_of(week)}", going_to(season, week, first))
    return Step(RESULT, ended, matches=season.matches_in(ended), onward=onward)


def _moves_the_table(entry: Weekly) -> bool:
    """Whether an entry shows that its week has begun. A new member or an early live point does not."""
    return isinstance(entry, Result) or not (entry.is_play or isinstance(entry, Membership))


def _note_key(match: Match) -> str:
    return f"{match.week}:{min(match.sides)}"


def postponed_step(season: Season, notes: Notes) -> Step | None:
    """The step for postponed games, if the table chose to play them now or no other game is left."""
    late = [match for match in season.matches if match.postponed and not match.complete]
    if late and not any(match.is_due for match in season.matches):
        just_ended = [match for match in season.matches_in(season.matches[-1].week) if match.decided]
        return Step(POSTPONED, late[0].week, matches=[*late, *just_ended])
    taken_up = [match for match in season.matches if _note_key(match) in notes.get(_LATE, ())]
    if not taken_up:
        return None
    back = f"Back to {season.name_of(season.week)}"
    onward = button("onward:late", back, AddNote(_LATE, None, f"{back}.", quiet=True))
    return Step(POSTPONED, taken_up[0].week, matches=taken_up, onward=onward)


def postponed_word(season: Season) -> dict[str, Form]:
    """For `Step.words`: the button that plays the postponed games now, if there are any."""
    late = [_note_key(match) for match in season.matches if match.postponed and not match.complete]
    taking_up = AddNote(_LATE, late, "On to the postponed games.", quiet=True)
    return {"postponed": button("late", "Play the postponed games now", taking_up)} if late else {}


def heading_of(season: Season, week: Stage, seat: int | None = None) -> str:
    """`Week 2: Ana v Dev, Ben v Cho`, or the postponed game of a seat."""
    match = season.match_of(week, seat) if seat else None
    if match and match.postponed:
        return f"Postponed from {season.name_of(match.week)}: {versus(season, match.sides)}"
    return f"{capital(season.name_of(week))}: {pairings(season, week)}"
