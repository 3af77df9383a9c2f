"""The dice of a Huddle night: scores as totals or position by position, and roll-offs."""

import re
from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games.actions import Action, EnterScores, GiveForfeit
from huddle.games.huddle.actions import EnterRolls
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.reports import dice, tables
from huddle.games.huddle.reports.sentences import assumption, rolls_wanted
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.questions import (
    ATTENDED,
    ROLLED,
    TOTALS,
    Either,
    Mark,
    Question,
    all_numbers,
    heading_of,
    late_heading,
    late_step,
)
from huddle.league import parse as league
from huddle.league.matches import Match
from huddle.league.season import Due
from huddle.league.stage import PLAYOFF, Stage
from huddle.reports.sentences import named, versus
from huddle.reports.table import Table, without
from huddle.words import count, listed
from huddle.words import dice as dice_count

BY_SLOT = "slots"  # the word, and the mark, for scores position by position

_SLOT_SCORE = 7 * DIE_FACES  # the most that a slot is likely to roll; few totals are as low
_BOTH_TABLES = 6  # the most managers for whom standings and dice fit one screen


class _Score(Question, frozen=True, kw_only=True):
    seat: int
    rolled: Mapping[str, int]  # the slots that are in
    left: Mapping[str, int | None]  # the others that roll, with their dice where those are known
    attended: bool

    def marks(self, rolled: Mapping[str, int]) -> list[str]:
        return [f"{ROLLED}{self.week}:{self.seat}:{slot}={points}" for slot, points in rolled.items()]

    def total(self, text: str) -> list[Action]:
        return [EnterScores({self.seat: text}, week=self.week), Mark(drop=self.marks(self.rolled))]

    def next_slots(self, values: Sequence[str]) -> list[Action]:
        """These rolls for the next slots. The last slot makes the score whole, and records it."""
        new = {slot: league.number(text, "A roll") for slot, text in zip(self.left, values, strict=False)}
        if len(new) < len(self.left):
            return [Mark(self.marks(new))]
        return self.total(",".join(str({**self.rolled, **new}.get(slot, 0)) for slot in SLOTS))


def standings(season: HuddleSeason) -> list[Table]:
    """For the top of a week, once there are any."""
    if not any(match.decided for match in season.matches):
        return []
    table = without(tables.standings(season), "Tiebreak")._replace(title="")
    assumed = tuple(filter(None, [assumption(season, season.names)]))
    return [table if season.phase == "season" else table._replace(notes=assumed)]  # the heading says the rest


def has_begun(season: HuddleSeason, week: Stage, marks: Set[str]) -> bool:
    """Whether a game that is due has a score half rolled."""
    return any(
        _rolled(week, s, marks) for match in season.matches_in(week) if match.is_due for s in match.sides
    )


def week_of_scores(season: HuddleSeason, week: Stage, marks: Set[str]) -> list[Question]:
    due = [match for match in season.matches_in(week) if match.is_due]
    opens_week = not season.on_file or TOTALS in marks
    crowded = season.on_file and len(season.active) > _BOTH_TABLES
    playing = [match for match in season.matches_in(week) if not (match.postponed or match.cancelled)]
    shown = [
        *(standings(season) if opens_week and not crowded else ()),
        *([dice.overview(season, week, playing)] if season.on_file else ()),
    ]
    heading = heading_of(season, week) if opens_week else f"Dice for {week.name}"
    return [
        *(ask for match in due for ask in _scores(season, match, marks, heading, shown, not opens_week)),
        *(ask for tie in season.due for ask in rolloff(season, tie)),
    ]


def postponed(season: HuddleSeason, match: Match, marks: Set[str]) -> list[Question]:
    shown = [dice.overview(season, match.week, [match])] if season.on_file else []
    return [
        replace(ask, help=f"{ask.help} Enter passes over it.", skips=(late_step(match),), postponed=True)
        for ask in _scores(season, match, marks, late_heading(season, match), shown, True)
    ]


def _rolled(week: Stage, seat: int, marks: Set[str]) -> dict[str, int]:
    found = (re.fullmatch(rf"{ROLLED}{week}:{seat}:(.+)=(\d{{1,9}})", mark) for mark in marks)
    return {each[1]: int(each[2]) for each in found if each and each[1] in SLOTS}


def _left(season: HuddleSeason, week: Stage, seat: int, rolled: Mapping[str, int]) -> dict[str, int | None]:
    lineup = season.lineup(week, seat)
    slots = (
        {roll.slot: roll.dice for roll in lineup.starters if roll.dice} if lineup else dict.fromkeys(SLOTS)
    )
    return {slot: count for slot, count in slots.items() if slot not in rolled}


def _scores(
    season: HuddleSeason, match: Match, marks: Set[str], heading: str, shown: list[Table], live: bool
) -> list[Question]:
    """Position by position, the sides of a matchup take turns."""
    week, names, asked = match.week, season.names, []
    rolled = {seat: _rolled(week, seat, marks) for seat in match.sides}
    points = {seat: match.points.get(seat, sum(rolled[seat].values())) for seat in match.sides}
    running = " v ".join(f"{names[seat]} {points[seat]}" for seat in match.sides)
    for seat in filter(match.awaits, match.sides):
        left, lineup = _left(season, week, seat, rolled[seat]), season.lineup(week, seat)
        ask = _Score(
            id=f"score:{week}:{seat}",
            kind="score",
            owner=seat,
            week=week,
            heading=heading,
            prompt="Third place: " * match.third_place + names[seat] + _with_dice(lineup and lineup.dice),
            help="Type a total, seven slot scores, all the totals in order, or NAME and a total.\n"
            f"To go position by position, type {BY_SLOT}.",
            tables=shown,
            live=live,
            turns={BY_SLOT: [Mark([BY_SLOT])]},
            command="score",
            takes_numbers=True,
            seat=seat,
            rolled=rolled[seat],
            left=left,
            attended=ATTENDED in marks,
        )
        if left and (rolled[seat] or BY_SLOT in marks):
            slot, count = next(iter(left.items()))
            ask = replace(
                ask,
                id=f"{ask.id}:{slot}",
                kind="slot",
                prompt=f"{running}: {names[seat]}'s {slot}{_with_dice(count)}",
                help=f"Type what each position rolls. To give whole scores instead, type {TOTALS}.",
                turns={TOTALS: [Mark(drop=[BY_SLOT, *ask.marks(rolled[seat])])]},
            )
        asked.append(ask)
    if all(ask.kind == "slot" for ask in asked):
        asked.sort(key=lambda ask: min(map(SLOTS.index, ask.left), default=0))
    return list(asked)


def _with_dice(count: int | None) -> str:
    return "" if count is None else f", {dice_count(count)}"


def rolloff(season: HuddleSeason, due: Due) -> list[Question]:
    def rolled(seat: int) -> str:
        return "die" if due.contest.stage else f"bench{_with_dice(season.bench_dice(due.week, seat))}"

    match = season.match_of(due.week, due.contest.tied[0])
    where = "for third place" if match and match.third_place else f"in {due.week.name}"
    return [
        Question(
            id=f"rolloff:{due.week}:{seat}:{due.contest.stage}",
            kind="rolloff",
            owner=seat,
            week=due.week,
            heading=f"Tie for {league.goal(season)}" if due.week == PLAYOFF else f"Tie {where}",
            prompt=f"{season.names[seat]}'s {rolled(seat)}",
            help=rolls_wanted(season, due).text,
            tables=standings(season) if due.week == PLAYOFF else [],
            command="rolloff",
        )
        for seat in due.contest.waiting
    ]


def _by_name(season: HuddleSeason, text: str) -> dict[int, str]:
    """`Ben=88 Cho=71` or `Ben 88, Cho 71`; nothing where the answer names nobody."""
    if "=" not in text and re.fullmatch(r"(?:[^\d\s,][^\d,]* \d+(?:,\d+)*,?\s*)+", text):
        text = re.sub(r"\s+(\d+(?:,\d+)*),?", r"=\1", text)
    return league.by_seat(season, text.split(), "Ana=96") if "=" in text else {}


def _named_scores(season: HuddleSeason, first: _Score, by_seat: Mapping[int, str]) -> Sequence[Action]:
    """They go to the week that is asked for, unless they look like another week's postponed game."""
    seats = set(by_seat)
    here = [
        EnterScores(by_seat, week=first.week),
        Mark(drop=first.marks(first.rolled) * (first.seat in seats)),
    ]
    match = season.match_of(first.week, first.seat)
    if first.postponed and match and not seats <= set(match.sides):
        raise HuddleError(
            f"This is {versus(season, match.sides)}, of {first.week.name}. Enter passes over it."
        )
    late = [game for game in season.matches if game.postponed and set(game.sides) == seats]
    if not late or any(set(game.sides) == seats for game in season.matches_in(first.week)):
        return here
    readings: dict[str, Sequence[Action]] = {
        f"The game postponed from {late[0].week.name}": [EnterScores(by_seat, week=late[0].week)],
        f"Their scores for {first.week.name}": here,
    }
    return [Either(f"{versus(season, late[0].sides)} was postponed. Which is meant?", readings)]


def _read_scores(season: HuddleSeason, asked: Sequence[Question], text: str) -> Sequence[Action]:
    """The first manager's total, slots or next slot, everyone's totals in the order shown, or `Ben 88`."""
    first, values = asked[0], all_numbers(text)
    assert isinstance(first, _Score)
    if text.lower() in ("f", "forfeit"):
        return [GiveForfeit([first.seat], week=first.week), Mark(drop=first.marks(first.rolled))]
    if by_name := _by_name(season, text):
        return _named_scores(season, first, by_name)
    if first.kind == "slot" and len(values) != len(SLOTS):
        return _slot(season, first, values or [text])
    if len(values) > 1 and len(values) == len(asked) and "," not in text.replace(", ", " "):
        return _totals(season, first, dict(zip((ask.owner for ask in asked), values, strict=True)))
    if len(values) == 1:
        return _totals(season, first, {first.seat: values[0]})
    if len(values) in (0, len(SLOTS)):
        return first.total(",".join(values) or text)
    raise HuddleError(
        f"That is {count(len(values), 'number')}; type one total, seven slots, "
        f"or the {count(len(asked), 'total')} still due."
    )


def _totals(season: HuddleSeason, first: _Score, by_seat: Mapping[int | None, str]) -> Sequence[Action]:
    """Totals that are as low as slot scores may be one manager's slots. A script is asked only of six."""
    totals, values = [EnterScores(by_seat, week=first.week)], list(by_seat.values())
    lineup = season.lineup(first.week, first.seat)
    low = _SLOT_SCORE if values[1:] else lineup.dice - 1 if lineup else -1
    if any(len(value) > 2 or int(value) > low for value in values):
        return totals
    if not first.attended and len(values) < len(SLOTS) - 1:
        return totals
    whose, readings = f"{season.names[first.seat]}'s", dict[str, Sequence[Action]]()
    if len(values) == len(SLOTS):
        readings[f"{whose} seven slots"] = first.total(",".join(values))
    elif len(values) <= len(first.left):
        slots = ", ".join(f"{slot} {value}" for slot, value in zip(first.left, values, strict=False))
        rest = list(first.left)[len(values) :]
        then = f", with {listed(rest) if len(rest) < 3 else 'the rest'} to come" if rest else ""
        readings[f"{whose} {slots}{then}"] = first.next_slots(values)
    seats = [seat for seat in by_seat if seat]
    readings[f"The totals of {named(season, seats)}" if values[1:] else f"{whose} total"] = totals
    return [Either(f"That is low for {'totals' if values[1:] else 'a total'}. Which is meant?", readings)]


def _slot(season: HuddleSeason, first: _Score, values: Sequence[str]) -> Sequence[Action]:
    (slot, count), whose = next(iter(first.left.items())), f"{season.names[first.seat]}'s"
    if len(values) > 1:
        raise HuddleError(f"Type one number, for {whose} {slot}, or all seven slots.")
    if league.number(values[0], "A roll") <= (count * DIE_FACES if count else _SLOT_SCORE):
        return first.next_slots(values)
    readings = {
        f"{whose} total": first.total(values[0]),
        f"{whose} {slot} all the same": first.next_slots(values),
    }
    return [
        Either(f"That is high for {dice_count(count) if count else 'one slot'}. Which is meant?", readings)
    ]


def _read_rolls(season: HuddleSeason, asked: Sequence[Question], text: str) -> Sequence[Action]:
    """The first manager's roll, or everyone's in turn."""
    if not (by_seat := _by_name(season, text)):
        values = all_numbers(text) or [text]
        if len(values) > len(asked):
            raise HuddleError(f"Only {count(len(asked), 'roll')} can go in this round.")
        by_seat = {ask.owner: value for ask, value in zip(asked, values, strict=False) if ask.owner}
    return [EnterRolls(by_seat, week=asked[0].week)]


READERS = {"score": _read_scores, "slot": _read_scores, "rolloff": _read_rolls}
