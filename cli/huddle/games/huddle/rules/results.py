"""The results of a Huddle season from its scores alone: the weeks, the race for the final, the champion."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from huddle.games.huddle.rules.houserules import FEWEST_FOR_PAIRS, HuddleRules, always_has_final
from huddle.league.bracket import SEMIFINALISTS, Knockout, awaited, why_not_yet
from huddle.league.entries import Entry, Membership, Rolloff, Setup, Weekly
from huddle.league.matches import Contest, Match, Scorebook, settle
from huddle.league.members import Members
from huddle.league.problems import Problem
from huddle.league.schedule import regular_season
from huddle.league.season import outside_season
from huddle.league.stage import (
    FINAL,
    PLAYOFF,
    SEMIFINAL,
    Length,
    Pairing,
    Round,
    Stage,
    by_week,
    regular_weeks,
)
from huddle.league.standings import Standing, Tiebreak, points_for, records, standings, wins_among_level
from huddle.words import listed


class Cut(NamedTuple):
    """Who is in the final on record, and who is level for the places left."""

    through: tuple[int, ...]
    level: tuple[int, ...] = ()
    places: int = 0


def places_at_stake(members: Members, rules: HuddleRules) -> int:
    """How many qualify for the last games. One is champion without a final."""
    if rules.semifinals and len(members.holders) - len(members.out) >= SEMIFINALISTS:
        return SEMIFINALISTS
    return 2 if always_has_final(len(members.holders)) else 1


def cut_for_final(nets: Mapping[int, int], rules: HuddleRules, places: int = 0) -> Cut:
    """From the wins minus losses of each who can qualify, for `places_at_stake` or else the usual places."""
    places = places or (2 if always_has_final(len(nets)) else 1)
    last_in = sorted(nets.values(), reverse=True)[places - 1]
    above = tuple(seat for seat, net in nets.items() if net > last_in)
    level = tuple(seat for seat, net in nets.items() if net == last_in)
    if places == 2 and rules.final_ties == "three-way":
        places = 3
    if places == 1 or len(above) + len(level) <= places:
        return Cut(above + level)
    return Cut(above, level, places - len(above))


class Results(NamedTuple):
    members: Members
    schedule: list[Round]
    matches: tuple[Match, ...]
    standings: tuple[Standing, ...]
    playoff: Contest | None
    has_semifinals: bool
    champion: int | None
    problems: list[Problem]

    @property
    def finalists(self) -> Pairing:
        return next((m.sides for m in self.matches if m.week == FINAL and not m.third_place), ())


def results(setup: Setup, entries: Sequence[Entry], rules: HuddleRules) -> Results:
    members = Members.of(setup, entries)
    names, book, places = (
        members.names_in(),
        Scorebook(entries, members.left),
        places_at_stake(members, rules),
    )
    schedule = _schedule(setup.length, members, entries, book, rules)
    matches = [book.match(week, box) for week, boxes in by_week(schedule) for box in boxes]
    totals = records(names, matches)
    tiebreaks = [points_for(totals), wins_among_level(matches)]
    rows = standings(names, totals, tiebreaks, members.out)

    playoff, has_semifinals = None, places == SEMIFINALISTS
    best: Pairing = ()
    if setup.length.first_to:
        best = tuple(seat for seat in names if totals[seat].wins >= setup.length.first_to)
    elif all(match.decided for match in matches):
        nets = {row.manager: row.record.net for row in rows if row.manager not in members.out}
        playoff, best = _qualified(cut_for_final(nets, rules, places), rules, book)
    goal = SEMIFINAL if has_semifinals else FINAL
    if playoff:
        rolled = playoff.through
        won = Tiebreak(f"the roll-off for {goal.name}", lambda seat, _: seat in rolled, figures=False)
        rows = standings(names, totals, [won, *tiebreaks], members.out)

    waiting = "" if setup.length.first_to else awaited(matches, names)
    if playoff and playoff.tied:
        waiting = f"the roll-off between {listed(names[seat] for seat in playoff.tied)} for its places"
    seeds = tuple(row.manager for row in rows if row.manager in best)
    end = Knockout(entries, names, book.match).bracket(seeds, waiting, has_semifinals, rules.third_place)
    matches += end.matches

    def why_not(week: Stage) -> str:
        if week.is_regular or setup.length.first_to:
            return _no_such_week(setup.length, len(schedule), names.get(end.champion or 0), week)
        return why_not_yet(week, end.waiting if week == FINAL else waiting * has_semifinals)

    weeks = [*regular_weeks(len(schedule)), PLAYOFF, *dict.fromkeys(match.week for match in end.matches)]
    problems = [*end.problems, *outside_season(entries, weeks, why_not), *members.absences(entries)]
    problems += [
        Problem(entry.id, "The roll-off for the final takes rolls, and nothing else.")
        for entry in entries
        if isinstance(entry, Weekly) and entry.week == PLAYOFF and not isinstance(entry, Rolloff | Membership)
    ]
    problems += book.unplayable(schedule, names)
    problems += _needless_rolls(book, [w for w in weeks if w in book.rolloffs], matches, playoff, names, goal)
    return Results(members, schedule, tuple(matches), rows, playoff, has_semifinals, end.champion, problems)


def _schedule(
    length: Length, members: Members, entries: Sequence[Entry], book: Scorebook, rules: HuddleRules
) -> list[Round]:
    if len(members.holders) >= FEWEST_FOR_PAIRS:
        return regular_season(members, length.weeks, entries, rules.leaver == "forfeit")
    everyone = tuple(seat for seat in members.holders if seat not in members.left)
    if length.weeks:
        return [(everyone,)] * length.weeks
    begun = {entry.week for entry in entries if isinstance(entry, Weekly)}
    matches: list[Match] = []
    while len(matches) < length.first_to or _goes_on(matches, length.first_to, len(matches) + 1 in begun):
        matches.append(book.match(Stage(len(matches) + 1), everyone))
    return [(everyone,)] * len(matches)


def _goes_on(matches: Sequence[Match], target: int, begun: bool) -> bool:
    """Whether a race to `target` wins has another week.

    It has once these leave nobody there, however their open ties and postponed games end. One that
    was `begun` stays as long as they may.
    """
    wins = Counter(match.winner for match in matches if match.winner)
    ties = [match.rolloff.tied for match in matches if match.rolloff and match.rolloff.tied]
    ties += [match.sides for match in matches if match.postponed and not match.rolloff]
    most = wins + Counter(seat for tied in ties for seat in tied)
    needed = max(most.values(), default=0) < target
    room = wins.total() + len(ties) <= len(matches[0].sides) * (target - 1)
    return (matches[-1].complete or matches[-1].postponed) and (
        needed or (begun and room and max(wins.values(), default=0) < target)
    )


def _qualified(cut: Cut, rules: HuddleRules, book: Scorebook) -> tuple[Contest | None, tuple[int, ...]]:
    """The roll-off for places if one is needed, and who has come through once that is known."""
    if not cut.level or rules.final_ties == "points":
        return None, cut.through + cut.level[: cut.places]
    playoff = settle(cut.level, cut.places, book.rolls(PLAYOFF))
    return playoff, () if playoff.tied else cut.through + playoff.through


def _no_such_week(length: Length, weeks: int, champion: str | None, week: Stage) -> str:
    """Why a race to a number of wins has no such week. Other seasons get the usual words."""
    if not length.first_to:
        return ""
    if not week.is_regular:
        return f"A season that is {length} has no {week.name.removeprefix('the ')}."
    if champion:
        return f"The season ended in week {weeks}, when {champion} won."
    return f"Nobody knows yet whether a week after week {weeks} is needed."


def _needless_rolls(
    book: Scorebook,
    weeks: Sequence[Stage],
    matches: Sequence[Match],
    playoff: Contest | None,
    names: Mapping[int, str],
    goal: Stage,
) -> Iterator[Problem]:
    for week in weeks:
        contests = (
            [playoff] if week == PLAYOFF else [match.rolloff for match in matches if match.week == week]
        )
        counted = {seat: rolls for contest in contests if contest for seat, rolls in contest.rolls.items()}
        where = f"for a place in {goal.name}" if week == PLAYOFF else f"in {week.name}"
        for seat, entry in book.rolloffs[week].items():
            if seat not in counted:
                yield Problem(entry.id, f"{names[seat]} is in no tie {where}, so has nothing to roll off.")
            elif entry.rolls != counted[seat]:
                yield Problem(entry.id, f"{names[seat]}'s tie {where} was settled before that last roll.")
