"""The odds of the final and the title, and what is possible, against every season played out."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod
from random import Random

import pytest

from huddle.games.huddle.analysis.odds.endings import exact_cuts, sampled_cuts, sampling_error
from huddle.games.huddle.analysis.odds.forecast import forecast
from huddle.games.huddle.analysis.odds.model import Model, Strengths, rolling
from huddle.games.huddle.rules.replay import replay
from huddle.games.huddle.rules.results import results
from huddle.league.entries import Forfeit, Matchups, Rolloff, Score
from huddle.league.stage import FINAL, PLAYOFF
from support.brute import Brute, every_roll, won
from support.random_seasons import random_ledger
from support.scored_tables import recorded, scored, table, won_by

SEEDS = range(30)


@cache
def moments(seed):
    """A random season, stopped at a few of its entries from which every ending can be played out."""
    ledger, random = random_ledger(seed, corrections=False), Random(seed)
    entries = ledger.in_force
    stops = [nth + 1 for nth, entry in enumerate(entries) if isinstance(entry, Score | Rolloff | Forfeit)][
        -16:
    ]
    seasons = (replay(ledger.setup, entries[:stop]) for stop in random.sample(stops, min(3, len(stops))))
    return [season for season in seasons if endings(season) <= 64]


def endings(season):
    """At most so many."""
    if target := season.setup.length.first_to:
        return len(season.names) ** (sum(target - 1 - season.record(seat).wins for seat in season.names) + 1)
    return prod(len(match.sides) for match in season.matches if not match.decided)


def tiny(seed):
    """Every roster on file, with dice so few and uneven that much is impossible; the last weeks are left."""
    random, managers = Random(seed), 2 + seed % 5
    dice = [(random.choice([1, 5, 6, 7]), 0) for _ in range(managers)]
    dice = [(starters, random.choice([0, 0, 1, 7]) if starters >= 5 else 0) for starters, _ in dice]
    weeks = random.randint(2, 6)
    ledger = table(dice, weeks, final_ties=random.choice(["bench", "three-way"]))
    if managers > 3 and random.random() < 0.3:
        ledger = recorded(ledger, Matchups(week=1, boxes=((1, 3),)))
    played = ledger.season.schedule[: weeks - random.randint(1, 2)]
    return won_by(ledger, *(["ABCDEF"[random.choice(box) - 1] for box in week] for week in played)).season


def assert_agrees(season):
    odds, brute = forecast(season), Brute(season)
    for match, chances in odds.matchups:
        assert {s: chances.get(s, 0) for s in brute.chances(match)} == pytest.approx(
            brute.chances(match), abs=1e-9
        )
    if not odds.sampled:
        final, title = brute.odds()
        assert odds.final == pytest.approx({seat: final[seat] for seat in season.names}, abs=1e-9)
        assert odds.title == pytest.approx({seat: title[seat] for seat in season.names}, abs=1e-9)
    return odds


@pytest.mark.parametrize("seed", SEEDS)
def test_odds_agree_with_every_ending_and_add_up(seed):
    for season in [*moments(seed), tiny(seed)]:
        odds = assert_agrees(season)
        assert sum(odds.title.values()) == pytest.approx(
            0 if season.phase == "over" and not season.champion else 1
        )
        if len(season.names) > 3:
            most = 3 if season.rules.final_ties == "three-way" else 2
            assert 2 - 1e-9 < sum(odds.final.values()) < most + 1e-9
            assert all(odds.title[seat] <= odds.final[seat] + 1e-9 for seat in season.names)


def test_the_random_seasons_reach_every_phase_and_format():
    seasons = [season for seed in SEEDS for season in moments(seed)]
    assert {season.phase for season in seasons} >= {"season", "playoff", "final", "over"}
    assert {len(season.names) for season in seasons} == {2, 3, 4, 5, 6}
    assert {season.rules.final_ties for season in seasons} == {"bench", "three-way", "points"}
    assert any(season.setup.length.first_to for season in seasons)
    assert any(season.due and season.phase == "season" for season in seasons)


@pytest.mark.parametrize("seed", range(80))
def test_what_this_week_settles_agrees_with_every_ending(seed):
    season = tiny(seed)
    brute, weeks = Brute(season), defaultdict(list)
    for outcome, _, winners in brute.endings():
        weeks[frozenset(seat for week, seat in winners if week == season.week)] += brute.best(outcome)
    for seat, stake in forecast(season).stakes.items():
        for winners, bests in weeks.items():
            safe = all(seat in best and (len(season.names) > 3 or len(best) == 1) for best in bests)
            assert any(winners.issuperset(condition) for condition in stake.clinches) == safe
            gone = not any(seat in best for best in bests)
            assert any(winners.issuperset(condition) for condition in stake.is_out) == gone
        assert stake.out == (not any(seat in best for bests in weeks.values() for best in bests))


@pytest.mark.parametrize("ties", ["bench", "three-way"])
def test_a_whole_short_season_agrees(ties):
    assert_agrees(table([(9, 4), (8, 0), (10, 2), (9, 6)], weeks=3, final_ties=ties).season)


def test_a_roll_off_for_the_final_goes_on_from_the_rolls_made():
    ledger = won_by(table([(9, 2), (9, 1), (9, 1), (9, 0)], weeks=3), "AB", "AC", "BC")
    ledger = recorded(ledger, *(Rolloff(week=PLAYOFF, manager=s, rolls=(r,)) for s, r in ((1, 12), (2, 5))))
    odds = assert_agrees(ledger.season)
    assert odds.final == pytest.approx({1: 1, 2: 4 / 6 + 1 / 12, 3: 1 / 6 + 1 / 12, 4: 0})


def test_where_points_decide_the_sample_is_within_its_error_and_repeats():
    ledger = table([(1, 0)] * 4, weeks=3, final_ties="points")
    season = scored(ledger, [5, 4, 3, 2], [4, 2, 5, 3]).season
    final = defaultdict(float)
    spreads = {seat: rolling(season.lineup(3, seat).dice) for seat in season.names}
    for rolls, chance in every_roll(spreads):
        scores = [Score(id=99, week=3, manager=seat, points=points) for seat, points in rolls.items()]
        tied = [box for box in season.schedule[2] if rolls[box[0]] == rolls[box[1]]]
        for lucky in product(*tied):
            singles = [Rolloff(week=3, manager=s, rolls=(0, 1 + (s in lucky))) for box in tied for s in box]
            for seat in results(season.setup, [*season.entries, *scores, *singles], season.rules).finalists:
                final[seat] += chance / 2 ** len(tied)
    odds = forecast(season)
    assert odds.sampled == "points"
    assert odds.final == pytest.approx(
        {seat: final[seat] for seat in season.names}, abs=sampling_error(odds.model)
    )
    assert odds.final == forecast(season).final


def test_under_points_a_lead_that_cannot_be_caught_clinches():
    ledger = table([(5, 0)] * 4, weeks=3, final_ties="points")
    season = scored(ledger, [200, 9, 8, 7], [200, 7, 9, 8]).season
    assert forecast(season).stakes[1].clinched
    assert not forecast(scored(ledger, [10, 9, 8, 7], [10, 7, 9, 8]).season).stakes[1].clinched


def test_points_that_cannot_matter_leave_the_odds_exact():
    ledger = won_by(table([(9, 0)] * 4, weeks=6, final_ties="points"), "AB", "AC", "AB", "AB", "BC")
    entries = ledger.season.entries
    season = replay(ledger.setup, won(entries, ledger.season.match_of(6, 2), 2))
    assert not assert_agrees(season).sampled


def test_twelve_weeks_are_exact_and_a_sample_of_them_comes_close():
    season = table([(28, 4), (27, 6), (29, 3), (26, 5), (28, 2), (30, 0)], weeks=12).season
    model = Model(Strengths(season))
    through = []
    for cuts in (exact_cuts(model), sampled_cuts(model)):
        through.append([sum(p for cut, p in cuts.items() if seat in cut.through) for seat in season.names])
    assert through[1] == pytest.approx(through[0], abs=sampling_error(model) * 1.5)


@pytest.mark.parametrize(("managers", "weeks", "sampled"), [(4, 12, ""), (4, 13, "length"), (3, 52, "")])
def test_only_long_round_robins_are_sampled(managers, weeks, sampled):
    odds = forecast(table([None] * managers, weeks).season)
    assert odds.sampled == sampled
    assert list(odds.title.values()) == pytest.approx(
        [1 / managers] * managers, abs=sampling_error(odds.model)
    )


def test_a_clinch_does_not_come_from_a_sample():
    ledger = table([(30, 5), (10, 5), (10, 5), (10, 5)], weeks=52)
    schedule = ledger.season.schedule
    weeks = [
        ["ABCD"[min(box, key=lambda seat: (seat > 1, seat * 7 * week % 5)) - 1] for box in boxes]
        for week, boxes in enumerate(schedule, 1)
    ]
    early, late = (forecast(won_by(ledger, *weeks[:played]).season) for played in (10, 39))
    assert (early.sampled, late.sampled) == ("length", "length")
    assert not early.stakes[1].clinched
    assert 0.999 < early.final[1] < 1
    assert late.stakes[1].clinched
    assert late.final[1] == 1


def test_a_three_way_final_is_one_box():
    ledger = won_by(
        table([(9, 2), (10, 1), (8, 1), (9, 0)], weeks=3, final_ties="three-way"), "AB", "AC", "BC"
    )
    odds = assert_agrees(ledger.season)
    assert (ledger.season.week, odds.final) == (FINAL, {1: 1, 2: 1, 3: 1, 4: 0})
    assert odds.title[2] > odds.title[1] > odds.title[3] > odds.title[4] == 0
