"""The results of a Huddle season from its scores alone: the weeks, the race for the final, the champion."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.league.bracket import Bracket
from huddle.league.entries import Entry, Setup
from huddle.league.matches import Scorebook, settle
from huddle.league.members import by_pool
from huddle.league.problems import Problem
from huddle.league.schedule import regular_season
from huddle.league.season import Season, whole_season
from huddle.league.stage import PLAYOFF, Pairing
from huddle.league.standings import Tiebreak, points_for, records, standings, wins_among_level


class Cut(NamedTuple):
    """The seats that qualify for the bracket on record, and those `level` (tied) for the `places` left."""

    through: tuple[int, ...]
    level: tuple[int, ...] = ()
    places: int = 0


def cut_at(nets: Mapping[int, int], rules: HuddleRules, size: int) -> Cut:
    """The cut for a bracket of `size`, from the wins minus losses of those in one pool who can qualify.

    Among several pools it falls after the places that each pool is sure of, or else after the winner.
    """
    places = min(max(1, size // rules.pools), len(nets))
    last_in = sorted(nets.values(), reverse=True)[places - 1]
    above = tuple(seat for seat, net in nets.items() if net > last_in)
    level = tuple(seat for seat, net in nets.items() if net == last_in)
    if size == 2 and rules.ties_in(size) == "three-way":
        places = 3
    if size == 1 or len(above) + len(level) <= places:
        return Cut(above + level)
    return Cut(above, level, places - len(above))


def results(setup: Setup, entries: Sequence[Entry], rules: HuddleRules) -> Season:
    """Work out the standings, any roll-offs for the last qualifying places, and the bracket."""
    book = Scorebook(entries)
    regular = regular_season(setup, rules, entries, book)
    seats, out, target = regular.members.holders, regular.members.out, setup.length.first_to
    totals = records(seats, regular.matches)
    size = 1 if rules.in_one_box(len(seats)) else rules.bracket_size(len(seats) - len(out))

    cuts = []
    if not target and all(match.decided for match in regular.matches):
        pools = by_pool((seat for seat in seats if seat not in out), rules.pools).values()
        cuts = [cut_at({seat: totals[seat].net for seat in pool}, rules, size) for pool in pools]
    tiebreaks = [points_for(totals), wins_among_level(regular.matches)]
    rows = standings(regular, totals, tiebreaks)
    ranked = [row.manager for row in rows]
    playoffs = tuple(
        settle(sorted(cut.level, key=ranked.index), cut.places, book.rolls(PLAYOFF))
        for cut in cuts
        if cut.level and rules.final_ties != "points"
    )
    if playoffs:
        rolled = {seat for playoff in playoffs for seat in playoff.through}
        goal = Bracket(size).weeks[0].name
        won = Tiebreak(f"the roll-off for {goal}", lambda seat, _: seat in rolled, figures=False)
        rows = standings(regular, totals, [won, *tiebreaks])

    best: Pairing = ()  # who reached the target of wins, or who qualified where there is at most a final
    if target:
        best = tuple(row.manager for row in rows if row.record.wins >= target)
    elif size <= 2 and len(cuts) == 1 and not any(playoff.tied for playoff in playoffs):
        best = tuple(row.manager for row in rows[: len(cuts[0].through) + cuts[0].places])
    season = whole_season(regular, rows, size, playoffs, best)
    return replace(season, problems=(*season.problems, *_needless_rolls(season, book)))


def _needless_rolls(season: Season, book: Scorebook) -> Iterator[Problem]:
    """Yield a problem for each roll by a manager who is in no tie, or whose tie was already settled."""
    for week, rolloffs in book.rolloffs.items():
        if not (week == PLAYOFF or season.matches_in(week)):
            continue
        contests = (
            season.playoffs if week == PLAYOFF else [match.rolloff for match in season.matches_in(week)]
        )
        counted = {seat: rolls for contest in contests if contest for seat, rolls in contest.rolls.items()}
        where = f"for a place in {season.bracket.weeks[0].name}" if week == PLAYOFF else f"in {week.name}"
        for seat, entry in rolloffs.items():
            name = season.names[seat]
            if seat not in counted:
                yield Problem(entry.id, f"{name} is in no tie {where}, so has nothing to roll off.")
            elif entry.rolls != counted[seat]:
                yield Problem(entry.id, f"{name}'s tie {where} was settled before that last roll.")
