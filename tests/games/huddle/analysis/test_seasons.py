"""The odds of the final and the title, and what is possible, against every season played out."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod
from random import Random

import pytest
from msgspec.structs import replace

from huddle.games.huddle.odds.endings import exact_cuts, sampled_cuts, sampling_error
from huddle.games.huddle.odds.forecast import forecast
from huddle.games.huddle.odds.model import Model, Strengths, rolling
from huddle.games.huddle.rules.season import results
from huddle.league.entries import Forfeit, Matchups, Rolloff, Score
from huddle.league.ledger import Ledger, Line
from huddle.league.stage import PLAYOFF
from support.brute import Brute, every_roll
from support.random_seasons import random_ledger
from support.scored_tables import recorded, scored, table, won_by

SEEDS = range(30)


@cache
def moments(seed):
    """A random season, stopped at a few of its entries from which every ending can be played out."""
    ledger, random = random_ledger(seed, corrections=False), Random(seed)
    entries = [replace(entry, id=nth, replaces=()) for nth, entry in enumerate(ledger.in_force, 1)]
    stops = [nth + 1 for nth, entry in enumerate(entries) if isinstance(entry, Score | Rolloff | Forfeit)][
        -16:
    ]
    stops = random.sample(stops, min(3, len(stops)))
    ledgers = (Ledger(ledger.game, ledger.setup, [Line("", tuple(entries[:stop]))]) for stop in stops)
    return [each for each in ledgers if endings(each.season) <= 64]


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
    return won_by(ledger, *(["ABCDEF"[random.choice(box) - 1] for box in week] for week in played))


def by_name(season, by_seat):
    return {name: by_seat[seat] for seat, name in season.names.items()}


@pytest.fixture
def agreeing(odds):
    """A ledger's odds, having seen that they agree with every ending."""

    def check(ledger):
        told, season, brute = odds(ledger), ledger.season, Brute(ledger.season)
        for match, chances in zip(season.matches_in(season.week), told["matchups"], strict=True):
            wanted = {season.names[seat]: brute.chances(match).get(seat, 0) for seat in match.sides}
            assert chances == pytest.approx(wanted, abs=1e-9)
        if told["exact"]:
            for key, chances in zip(("final", "title"), brute.odds(), strict=True):
                assert told[key] == pytest.approx(by_name(season, chances), abs=1e-9)
        return told

    return check


@pytest.mark.parametrize("seed", SEEDS)
def test_odds_agree_with_every_ending_and_add_up(agreeing, seed):
    for ledger in [*moments(seed), tiny(seed)]:
        told, season = agreeing(ledger), ledger.season
        has_winner = season.phase != "over" or season.champion
        assert sum(told["title"].values()) == pytest.approx(1 if has_winner else 0)
        if len(season.names) > 3:
            most = 3 if season.rules.final_ties == "three-way" else 2
            assert 2 - 1e-9 < sum(told["final"].values()) < most + 1e-9
            assert all(chance <= told["final"][name] + 1e-9 for name, chance in told["title"].items())


def test_the_random_seasons_reach_every_phase_and_format():
    seasons = [ledger.season for seed in SEEDS for ledger in moments(seed)]
    assert {season.phase for season in seasons} >= {"season", "playoff", "final", "over"}
    assert {len(season.names) for season in seasons} == {2, 3, 4, 5, 6}
    assert {season.rules.final_ties for season in seasons} == {"bench", "three-way", "points"}
    assert any(season.setup.length.first_to for season in seasons)
    assert any(season.due and season.phase == "season" for season in seasons)


@pytest.mark.parametrize("seed", range(80))
def test_what_this_week_settles_agrees_with_every_ending(seed):
    season = tiny(seed).season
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
def test_a_whole_short_season_agrees(agreeing, ties):
    assert agreeing(table([(9, 4), (8, 0), (10, 2), (9, 6)], weeks=3, final_ties=ties))["exact"]


def test_a_roll_off_for_the_final_goes_on_from_the_rolls_made(agreeing):
    ledger = won_by(table([(9, 2), (9, 1), (9, 1), (9, 0)], weeks=3), "AB", "AC", "BC")
    ledger = recorded(ledger, *(Rolloff(week=PLAYOFF, manager=s, rolls=(r,)) for s, r in ((1, 12), (2, 5))))
    assert list(agreeing(ledger)["final"].values()) == pytest.approx([1, 4 / 6 + 1 / 12, 1 / 6 + 1 / 12, 0])


def test_where_points_decide_the_sample_is_within_its_error_and_repeats(odds):
    ledger = table([(1, 0)] * 4, weeks=3, final_ties="points")
    ledger = scored(ledger, [5, 4, 3, 2], [4, 2, 5, 3])
    season = ledger.season
    final = defaultdict(float)
    spreads = {seat: rolling(season.lineup(3, seat).dice) for seat in season.names}
    for rolls, chance in every_roll(spreads):
        scores = [Score(id=99, week=3, manager=seat, points=points) for seat, points in rolls.items()]
        tied = [box for box in season.schedule[2] if rolls[box[0]] == rolls[box[1]]]
        for lucky in product(*tied):
            singles = [Rolloff(week=3, manager=s, rolls=(0, 1 + (s in lucky))) for box in tied for s in box]
            for seat in results(season.setup, [*season.entries, *scores, *singles], season.rules).finalists:
                final[seat] += chance / 2 ** len(tied)
    told = odds(ledger)
    assert not told["exact"] and told == odds(ledger)
    assert told["final"] == pytest.approx(by_name(season, final), abs=told["error"])


def test_under_points_a_lead_that_cannot_be_caught_clinches(odds):
    ledger = table([(5, 0)] * 4, weeks=3, final_ties="points")
    assert "Ana" in odds(scored(ledger, [200, 9, 8, 7], [200, 7, 9, 8]))["clinched"]
    assert "Ana" not in odds(scored(ledger, [10, 9, 8, 7], [10, 7, 9, 8]))["clinched"]


def test_points_that_cannot_matter_leave_the_odds_exact(agreeing):
    ledger = won_by(table([(9, 0)] * 4, weeks=6, final_ties="points"), "AB", "AC", "AB", "AB", "BC")
    scores = (Score(week=6, manager=s, points=1 + (s == 2)) for s in ledger.season.match_of(6, 2).sides)
    assert agreeing(recorded(ledger, *scores))["exact"]


def test_twelve_weeks_are_exact_and_a_sample_of_them_comes_close():
    season = table([(28, 4), (27, 6), (29, 3), (26, 5), (28, 2), (30, 0)], weeks=12).season
    model = Model(Strengths(season))
    through = []
    for cuts in (exact_cuts(model), sampled_cuts(model)):
        through.append([sum(p for cut, p in cuts.items() if seat in cut.through) for seat in season.names])
    assert through[1] == pytest.approx(through[0], abs=sampling_error(model) * 1.5)


@pytest.mark.parametrize(("managers", "weeks", "exact"), [(4, 12, True), (4, 13, False), (3, 52, True)])
def test_only_long_round_robins_are_sampled(odds, managers, weeks, exact):
    told = odds(table([None] * managers, weeks))
    assert told["exact"] == exact
    assert list(told["title"].values()) == pytest.approx(
        [1 / managers] * managers, abs=told.get("error", 1e-9)
    )


def test_a_clinch_does_not_come_from_a_sample(odds):
    ledger = table([(30, 5), (10, 5), (10, 5), (10, 5)], weeks=52)
    schedule = ledger.season.schedule
    weeks = [
        ["ABCD"[min(box, key=lambda seat: (seat > 1, seat * 7 * week % 5)) - 1] for box in boxes]
        for week, boxes in enumerate(schedule, 1)
    ]
    early, late = (odds(won_by(ledger, *weeks[:played])) for played in (10, 39))
    assert not (early["exact"] or late["exact"])
    assert "Ana" not in early["clinched"] and 0.999 < early["final"]["Ana"] < 1
    assert "Ana" in late["clinched"] and late["final"]["Ana"] == 1


def test_a_three_way_final_is_one_box(agreeing):
    ledger = won_by(
        table([(9, 2), (10, 1), (8, 1), (9, 0)], weeks=3, final_ties="three-way"), "AB", "AC", "BC"
    )
    told = agreeing(ledger)
    assert (told["phase"], list(told["final"].values())) == ("final", [1, 1, 1, 0])
    assert told["title"]["Ben"] > told["title"]["Ana"] > told["title"]["Cho"] > told["title"]["Dev"] == 0
