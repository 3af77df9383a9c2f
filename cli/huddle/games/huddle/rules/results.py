"""The results of a Huddle season from its scores alone: the weeks, the race for the final, the champion."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from huddle.games.huddle.rules import formats
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.league.entries import Entry, Matchups, Result, Rolloff, Setup, Weekly
from huddle.league.matches import Contest, Match, Scorebook, paired, settle
from huddle.league.problems import Problem
from huddle.league.roundrobin import Pairing, Round
from huddle.league.season import outside_season, seated
from huddle.league.stage import FINAL, PLAYOFF, Stage, by_week, regular_weeks
from huddle.league.standings import Standing, Tiebreak, points_for, records, standings, wins_among_level
from huddle.words import listed


class Cut(NamedTuple):
    """Who is in the final on record, and who is level for the places left."""

    through: tuple[int, ...]
    level: tuple[int, ...] = ()
    places: int = 0


def cut_for_final(nets: Mapping[int, int], rules: HuddleRules) -> Cut:
    """From each seat's wins minus losses. One alone through is champion without a final."""
    places = 2 if formats.always_has_final(len(nets)) else 1
    last_in = sorted(nets.values(), reverse=True)[places - 1]
    above = tuple(seat for seat, net in nets.items() if net > last_in)
    level = tuple(seat for seat, net in nets.items() if net == last_in)
    if places == 2 and rules.final_ties == "three-way":
        places = 3
    if places == 1 or len(above) + len(level) <= places:
        return Cut(above + level)
    return Cut(above, level, places - len(above))


class Results(NamedTuple):
    schedule: list[Round]
    matches: tuple[Match, ...]
    standings: tuple[Standing, ...]
    playoff: Contest | None
    finalists: Pairing
    champion: int | None
    problems: list[Problem]


def results(setup: Setup, entries: Sequence[Entry], rules: HuddleRules) -> Results:
    names, book = seated(setup), Scorebook(entries)
    schedule = _schedule(setup, entries, book)
    matches = [book.match(week, box) for week, boxes in by_week(schedule) for box in boxes]
    totals = records(names, matches)
    tiebreaks = [points_for(totals), wins_among_level(matches)]
    rows = standings(names, totals, tiebreaks)

    playoff = None
    best: Pairing = ()
    if setup.length.first_to:
        best = tuple(seat for seat in names if totals[seat].wins >= setup.length.first_to)
    elif all(match.decided for match in matches):
        playoff, best = _qualified(rows, rules, book)
    if playoff:
        rolled = playoff.through
        won = Tiebreak("the roll-off for the final", lambda seat, _: seat in rolled, figures=False)
        rows = standings(names, totals, [won, *tiebreaks])
    best_in_order = tuple(row.manager for row in rows if row.manager in best)

    waiting = "" if setup.length.first_to else _awaited(matches, playoff, names)
    finalists, problems = _final(entries, best_in_order if len(best) > 1 else (), waiting, names)
    champion = best[0] if len(best) == 1 else None
    if finalists:
        matches.append(book.match(FINAL, finalists))
        champion = matches[-1].winner
    weeks = [*regular_weeks(len(schedule)), PLAYOFF, *([FINAL] if finalists else [])]
    problems += outside_season(entries, weeks, partial(_why_not, setup, len(schedule), waiting, champion))
    problems += [
        Problem(entry.id, "The roll-off for the final takes rolls, and nothing else.")
        for entry in entries
        if isinstance(entry, Weekly) and entry.week == PLAYOFF and not isinstance(entry, Rolloff)
    ]
    problems += book.byes_scored(schedule, names)
    problems += _needless_rolls(
        book, [week for week in weeks if week in book.rolloffs], matches, playoff, names
    )
    return Results(schedule, tuple(matches), rows, playoff, finalists, champion, problems)


def _schedule(setup: Setup, entries: Sequence[Entry], book: Scorebook) -> list[Round]:
    managers, length = len(setup.managers), setup.length
    if length.weeks:
        return paired(entries, lambda fixed: formats.schedule(managers, length.weeks, fixed))
    (everyone,) = formats.schedule(managers, 1)[0]
    begun = {entry.week for entry in entries if isinstance(entry, Weekly)}
    matches: list[Match] = []
    while len(matches) < length.first_to or _goes_on(matches, length.first_to, len(matches) + 1 in begun):
        matches.append(book.match(Stage(len(matches) + 1), everyone))
    return formats.schedule(managers, len(matches))


def _goes_on(matches: Sequence[Match], target: int, begun: bool) -> bool:
    """Whether a race to `target` wins has another week.

    It has once these leave nobody there, however their open ties end. One that was `begun` stays
    as long as they may.
    """
    wins = Counter(match.winner for match in matches if match.winner)
    ties = [match.rolloff.tied for match in matches if match.rolloff and match.rolloff.tied]
    most = wins + Counter(seat for tied in ties for seat in tied)
    needed = max(most.values(), default=0) < target
    room = wins.total() + len(ties) <= len(matches[0].sides) * (target - 1)
    return matches[-1].complete and (needed or (begun and room and max(wins.values(), default=0) < target))


def _qualified(
    rows: Sequence[Standing], rules: HuddleRules, book: Scorebook
) -> tuple[Contest | None, tuple[int, ...]]:
    """The roll-off for the final if one is needed, and who has come through once that is known."""
    cut = cut_for_final({row.manager: row.record.net for row in rows}, rules)
    if not cut.level or rules.final_ties == "points":
        return None, cut.through + cut.level[: cut.places]
    playoff = settle(cut.level, cut.places, book.rolls(PLAYOFF))
    return playoff, () if playoff.tied else cut.through + playoff.through


def _awaited(matches: Sequence[Match], playoff: Contest | None, names: Mapping[int, str]) -> str:
    """The first thing that is still missing before the finalists are known, if any."""
    match = next((match for match in matches if not match.decided), None)
    if match and not match.rolloff:
        return f"the scores of {match.week.name}"
    contest, where = (match.rolloff, f"in {match.week.name}") if match else (playoff, "for its places")
    tied = listed(names[seat] for seat in contest.tied) if contest else ""
    return f"the roll-off between {tied} {where}" if tied else ""


def _final(
    entries: Sequence[Entry], qualified: Pairing, waiting: str, names: Mapping[int, str]
) -> tuple[Pairing, list[Problem]]:
    """Who plays the final. One that was played stays played, whoever should have been in it."""
    played = [entry for entry in entries if isinstance(entry, Result | Matchups) and entry.week == FINAL]
    scorers = tuple(dict.fromkeys(entry.manager for entry in played if isinstance(entry, Result)))
    box = qualified if set(scorers) <= set(qualified) or len(scorers) < 2 else scorers
    for entry in sorted(played, key=lambda entry: entry.id):
        box = next(iter(entry.boxes), box) if isinstance(entry, Matchups) else entry.box or box

    def named(seats: Sequence[int]) -> str:
        return listed(names[seat] for seat in sorted(seats))

    if box and set(box) != set(qualified):
        why = f"send {named(qualified)}" if qualified else f"wait for {waiting}" if waiting else "need none"
        text = f"A final between {named(box)} goes against the standings, which {why}."
        return box, [Problem(entry.id, text) for entry in played]
    strangers = [entry for entry in played if box and isinstance(entry, Result) and entry.manager not in box]
    return qualified, [
        Problem(entry.id, f"{names[entry.manager]} is not in the final; {named(box)} are.")
        for entry in strangers
    ]


def _why_not(setup: Setup, weeks: int, waiting: str, champion: int | None, week: Stage) -> str:
    """Why there is no final, or in a race no further week, to record anything in."""
    if week == FINAL and setup.length.first_to:
        return f"A season that is {setup.length} has no final."
    if week == FINAL:
        return f"The final must wait for {waiting}." if waiting else "This season has no final."
    if not setup.length.first_to:
        return ""
    if champion:
        return f"The season ended in week {weeks}, when {setup.managers[champion - 1]} won."
    return f"Nobody knows yet whether a week after week {weeks} is needed."


def _needless_rolls(
    book: Scorebook,
    weeks: Sequence[Stage],
    matches: Sequence[Match],
    playoff: Contest | None,
    names: Mapping[int, str],
) -> Iterator[Problem]:
    for week in weeks:
        contests = (
            [playoff] if week == PLAYOFF else [match.rolloff for match in matches if match.week == week]
        )
        counted = {seat: rolls for contest in contests if contest for seat, rolls in contest.rolls.items()}
        where = "for a place in the final" if week == PLAYOFF else f"in {week.name}"
        for seat, entry in book.rolloffs[week].items():
            if seat not in counted:
                yield Problem(entry.id, f"{names[seat]} is in no tie {where}, so has nothing to roll off.")
            elif entry.rolls != counted[seat]:
                yield Problem(entry.id, f"{names[seat]}'s tie {where} was settled before that last roll.")
