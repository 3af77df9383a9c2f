"""Odds in large leagues, with leavers and postponed games, and through semifinals."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

from huddle.games.huddle.odds import endings, stakes
from huddle.games.huddle.odds import forecast as forecasting
from huddle.games.huddle.odds.forecast import forecast
from huddle.games.huddle.odds.model import rolling
from huddle.games.huddle.rules.season import results
from huddle.league.entries import Cancel, Leave, Postpone, Rolloff, Score
from huddle.league.matches import Match
from huddle.league.stage import FINAL, PLAYOFF, SEMIFINAL
from support.brute import Brute, every_roll
from support.scored_tables import recorded, table


def played(ledger, weeks, random):
    """The first weeks, with random scores that never tie."""
    for week in range(1, weeks + 1):
        seats = [seat for match in ledger.season.matches_in(week) if match.is_due for seat in match.sides]
        points = random.sample(range(5, 30), len(seats))
        scores = (Score(week=week, manager=seat, points=n) for seat, n in zip(seats, points, strict=True))
        ledger = recorded(ledger, *scores)
    return ledger


def changing(seed):
    """Five to eight managers, with a leaver, a game put off, and a week or two to go."""
    random, managers = Random(seed), 5 + seed % 4
    ledger = table([(random.randint(5, 7), random.randint(1, 3)) for _ in range(managers)], weeks=4)
    put_off = random.choice([Postpone, Cancel])(week=1, manager=2)
    ledger = recorded(
        recorded(ledger, put_off), Leave(week=random.choice([2, 4]), manager=random.randint(3, managers))
    )
    return played(ledger, 2 + (managers > 6), random).season


@pytest.mark.parametrize("rough", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_odds_and_clinches_agree_with_every_ending(seed, rough, monkeypatch):
    monkeypatch.setattr(stakes, "_PLAYED_OUT", 0 if rough else 12)
    season = changing(seed)
    odds, brute, weeks = forecast(season), Brute(season), defaultdict(list)
    final, title = brute.odds()
    assert not odds.sampled
    assert odds.final == pytest.approx({seat: final[seat] for seat in season.names}, abs=1e-9)
    assert odds.title == pytest.approx({seat: title[seat] for seat in season.names}, abs=1e-9)
    for outcome, _, winners in brute.endings():
        weeks[frozenset(seat for week, seat in winners if week == season.week)] += brute.best(outcome)
    for (seat, stake), (winners, bests) in product(odds.stakes.items(), weeks.items()):
        said = [any(map(winners.issuperset, ways)) for ways in (stake.clinches, stake.is_out)]
        true = [all(seat in best for best in bests), not any(seat in best for best in bests)]
        assert all(t or not s for s, t in zip(said, true, strict=True)) if rough else said == true


def test_a_large_league_is_sampled_within_its_error(monkeypatch):
    season = played(table([(20 + seat, seat % 3) for seat in range(8)], weeks=7), 3, Random(1)).season
    sampled = forecast(season)
    monkeypatch.setattr(forecasting, "EXACT_GAMES", 16)
    counted = forecast(season)
    assert (sampled.sampled, counted.sampled) == ("size", "")
    assert sampled.final == pytest.approx(counted.final, abs=endings.sampling_error(sampled.model) * 1.5)
    assert sum(endings.exact_cuts(counted.model).values()) == pytest.approx(1)


def through_the_bracket(brute, boxes):
    final, title = defaultdict(float), defaultdict(float)
    one, other = (brute.chances(Match(week=SEMIFINAL, sides=box)).items() for box in boxes)
    for (a, p), (b, q) in product(one, other):
        for seat, wins in brute.chances(Match(week=FINAL, sides=(a, b))).items():
            final[seat] += p * q
            title[seat] += p * q * wins
    return final, title


def test_seeding_by_points_is_sampled_within_its_error():
    ledger = table([(1, 0), (1, 0), (1, 0), (2, 0)], weeks=2, semifinals=True)
    scores = (Score(week=1, manager=seat, points=n) for seat, n in enumerate([4, 3, 2, 1], 1))
    season = recorded(ledger, *scores).season
    brute, brackets, title = Brute(season), defaultdict(float), defaultdict(float)
    for rolls, chance in every_roll({seat: rolling(season.lineup(2, seat).dice) for seat in season.names}):
        scores = [Score(id=99, week=2, manager=seat, points=points) for seat, points in rolls.items()]
        tied = [box for box in season.schedule[1] if rolls[box[0]] == rolls[box[1]]]
        for lucky in product(*tied):
            singles = [Rolloff(week=2, manager=s, rolls=(0, 1 + (s in lucky))) for box in tied for s in box]
            matches = results(season.setup, [*season.entries, *scores, *singles], season.rules).matches
            brackets[tuple(m.sides for m in matches if m.week == SEMIFINAL)] += chance / 2 ** len(tied)
    for boxes, chance in brackets.items():
        for seat, wins in through_the_bracket(brute, boxes)[1].items():
            title[seat] += chance * wins
    odds = forecast(season)
    assert (odds.sampled, odds.reaches[SEMIFINAL]) == ("seeding", dict.fromkeys(season.names, 1))
    assert odds.title == pytest.approx(title, abs=endings.sampling_error(odds.model))


def test_from_the_roll_off_on_the_bracket_is_exact(keep, huddle):
    dice = [(9, 1), (10, 1), (8, 1), (11, 1), (7, 1), (12, 1)]
    ledger = table(dice, weeks=1, semifinals=True, third_place=True)
    scores = (Score(week=1, manager=seat, points=n) for seat, n in enumerate([20, 21, 22, 9, 8, 7], 1))
    ledger = recorded(ledger, *scores)
    odds, brute = forecast(ledger.season), Brute(ledger.season)
    assert odds.reaches[SEMIFINAL] == pytest.approx({1: 1, 2: 1, 3: 1, 4: 1 / 3, 5: 1 / 3, 6: 1 / 3})
    ends = [through_the_bracket(brute, [(3, fourth), (2, 1)]) for fourth in (4, 5, 6)]
    for ours, nth in ((odds.final, 0), (odds.title, 1)):
        assert ours == pytest.approx({seat: sum(end[nth][seat] for end in ends) / 3 for seat in range(1, 7)})

    ledger = recorded(ledger, *(Rolloff(week=PLAYOFF, manager=seat, rolls=(seat,)) for seat in (4, 5, 6)))
    assert forecast(ledger.season).title == pytest.approx({seat: ends[2][1][seat] for seat in range(1, 7)})
    keep(
        recorded(
            ledger, Score(week=SEMIFINAL, manager=3, points=9), Score(week=SEMIFINAL, manager=6, points=8)
        )
    )
    data = huddle("ledger odds --json").json
    assert (data["exact"], data["final"]["Cho"], data["final"]["Fay"], data["semifinal"]["Fay"]) == (
        True,
        1,
        0,
        1,
    )
    assert {"Cho is in the final.", "Ben and Ana are in the semifinals."} <= set(data["stakes"])
    huddle("ledger score Ana=30 Ben=20")
    assert "for third place" in huddle("ledger odds").out
    assert sum(huddle("ledger odds --json").json["title"].values()) == pytest.approx(1)
