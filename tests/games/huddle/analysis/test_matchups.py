"""Dice sums, matchups and roll-offs, against icepool and against the ledger's own way of settling them."""

from collections import defaultdict
from itertools import combinations

import icepool
import pytest

from huddle.games.huddle.deck.cards import Effect
from huddle.games.huddle.odds.model import place_chances, rolling
from huddle.games.huddle.rules.entries import News
from huddle.league.chance import sums
from huddle.league.entries import Forfeit, Rolloff
from huddle.league.matches import settle
from support.brute import every_roll, icepool_winner
from support.scored_tables import recorded, scored, table


@pytest.fixture
def chances(odds):
    return lambda ledger: list(odds(ledger)["matchups"][0].values())


def close(values):
    return pytest.approx(list(values), abs=1e-9)


@pytest.mark.parametrize("faces", [(1, 2, 3, 4, 5, 6), (0, 0, 1, 3), (-1, 2), (4,)])
@pytest.mark.parametrize("count", [1, 2, 7, 40])
def test_sums_agree_with_icepool(faces, count):
    die = count @ icepool.Die(faces)
    assert dict(sums(faces, count)) == {total: ways / die.denominator() for total, ways in die.items()}


@pytest.mark.parametrize(
    "dice",
    [
        [(28, 4), (27, 6)],
        [(24, 3), (30, 0)],
        [(5, 0), (5, 0)],
        [(5, 1), (5, 10)],
        [(1, 0), (7, 2)],
        [(12, 4), (11, 2), (13, 0)],
        [(5, 2), (5, 2), (5, 0)],
    ],
)
def test_a_matchup_agrees_with_icepool(chances, dice):
    sides = tuple((("dice", starters), ("dice", bench)) for starters, bench in dice)
    assert chances(table(dice, first_to=3)) == close(icepool_winner(sides))


def test_a_score_that_is_in_is_a_fact(chances):
    ledger = scored(table([(20, 3), (20, 5)], first_to=3), [70, None])
    assert chances(ledger) == close(
        icepool_winner(((("made", 70), ("dice", 3)), (("dice", 20), ("dice", 5))))
    )


def test_rolls_that_are_made_are_facts(chances):
    ledger = scored(table([(20, 3), (20, 1), (20, 9)], first_to=3), [70, 70, 60])
    ledger = recorded(ledger, Rolloff(week=1, manager=1, rolls=(4,)))
    assert chances(ledger) == close([3 / 6 + 1 / 12, 2 / 6 + 1 / 12, 0])
    ledger = recorded(ledger, Rolloff(week=1, manager=2, rolls=(4, 6)))
    assert chances(ledger) == close([1 / 12, 11 / 12, 0])


def test_one_who_forfeits_in_a_box_of_three_leaves_it_to_the_others(chances):
    ledger = recorded(table([(20, 3), (9, 0), (9, 0)], first_to=3), Forfeit(week=1, manager=1))
    assert chances(ledger) == close([0, 0.5, 0.5])


def test_news_counts_in_its_week_and_no_longer(chances, odds):
    boost = News(week=1, manager=1, effect=Effect(slot="QB", dice=3))
    ledger = recorded(table([(20, 3), (20, 3)], first_to=2), boost)
    now, _ = icepool_winner(((("dice", 23), ("dice", 3)), (("dice", 20), ("dice", 3))))
    assert chances(ledger) == close([now, 1 - now])
    assert odds(ledger)["title"]["Ana"] == pytest.approx(now * 0.75 + (1 - now) * 0.25)


@pytest.mark.parametrize(
    ("benches", "places"),
    [
        ((2, 3), 1),
        ((1, 2, 2), 2),
        ((0, 0, 1), 2),
        ((1, 2, 1, 0), 3),
        ((1, 0, 1, 2, 1), 2),
        ((1, 1, 0, 1, 0, 1), 3),
    ],
)
def test_a_roll_off_for_places_agrees_with_settling_every_roll(benches, places):
    spreads = {seat: rolling(dice) for seat, dice in enumerate(benches, 1)}
    expected = defaultdict(float)
    for rolls, chance in every_roll(spreads):
        contest = settle(list(rolls), places, {seat: [roll] for seat, roll in rolls.items()})
        by_single_dice = list(combinations(contest.tied, places - len(contest.through)))
        for lucky in by_single_dice:
            expected[tuple(sorted(contest.through + lucky))] += chance / len(by_single_dice)
    assert place_chances({seat: [spread] for seat, spread in spreads.items()}, places) == pytest.approx(
        expected
    )
