from pathlib import Path

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.night import says


@pytest.mark.parametrize(
    ("rolls", "disc", "why"),
    [
        ("throw=12", "receiver", "need not roll"),
        (
            "throw=12 mark=9 catch=10 challenge=8",
            "receiver",
            "Challenge bids 8, which is short of the catch of 10",
        ),
        ("throw=12 mark=13", "mark", "Mark bids 13, which beats the throw of 12"),
        ("throw=12 mark=9 catch=8 challenge=10", "challenge", "Turnover: the Challenge"),
        ("throw=11 mark=10 intercept=7 catch=13 challenge=6", "receiver", "Complete"),
        ("throw=9 mark=8 intercept=7,10 catch=3 challenge=12", "intercept", "Turnover: Intercept 2"),
        ("challenge=12 catch=3 intercept=12 mark=10 throw=9", "mark", "No later bid counts"),
        ("throw=9 mark=10 challenge", "mark", "Turnover"),
        ("throw=9 mark=9 intercept=9 catch=7 challenge=7", "receiver", "a tie goes to the offense"),
        ("throw=9 mark=9 --rule ties=defense", "mark", "a tie goes to the defense"),
        ("--throw 9 --intercept 4 --intercept=10", "intercept", "Intercept 2 bids 10"),
        ("Handler: 9, Mark: 10", "mark", "Turnover"),
    ],
)
def test_simple_and_complex_bids(huddle, rolls, disc, why):
    assert why in huddle(f"ledger upcall {rolls}").out
    assert huddle(f"ledger upcall {rolls} --json").json["disc"] == disc


def test_without_counts_it_gives_the_chance(huddle):
    assert "complete 43.8% of the time" in huddle("ledger upcall mark intercept challenge").out
    assert huddle("ledger upcall mark --json").json["complete"] == pytest.approx(25494 / 46656)
    assert huddle("ledger upcall throw=10 mark --json").json["complete"] == pytest.approx(0.5)
    assert "stand-in" in huddle("ledger upcall").out


def test_it_uses_the_ledgers_dice_and_rules(huddle, league):
    Path("coins.yaml").write_text("die: {faces: [0, 1]}", encoding="utf-8")
    ledger = league(options="--deck coins.yaml --rule ties=defense")
    assert ledger("upcall mark --json").json["complete"] == pytest.approx(22 / 64)
    assert "stand-in" not in ledger("upcall mark").out


def test_a_count_beyond_the_dice_is_taken_with_a_warning(huddle):
    result = huddle("ledger upcall throw=12 intercept=14")
    assert "Turnover" in result.out
    assert says(result.err, "14", "strategy die")


@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ("throw=12 mark=3,4", "one mark"),
        ("intercepts=2", "intercept intercept"),
        ("12 10", "name first"),
        ("throw=12 mrak=3", "did you mean mark"),
        ("throw=1.5", "whole number"),
        ("throw=-3", "whole number"),
        ("throw=high", "no roll 'high'"),
        ("intercept " * 8, "7 players"),
    ],
)
def test_a_call_that_makes_no_sense_is_refused(huddle, rolls, words):
    assert words in huddle(f"ledger upcall {rolls}", code=1).err


counts = st.none() | st.integers(0, 20)


@settings(max_examples=60)
@given(
    faces=st.just((1, 2, 3, 4, 5, 6)) | st.lists(st.integers(0, 6), min_size=2, max_size=6).map(tuple),
    ties=st.sampled_from(["offense", "defense"]),
    throw=counts,
    catch=counts,
    mark=st.lists(counts, max_size=1),
    intercepts=st.lists(counts, max_size=2),
    challenge=st.lists(counts, max_size=1),
)
def test_the_odds_agree_with_icepool(huddle, faces, ties, throw, catch, mark, intercepts, challenge):
    if throw is None:  # bids are counted only after the throw
        mark, intercepts, challenge = ([None] * len(bids) for bids in (mark, intercepts, challenge))

    def rolled(dice, count):
        return dice @ icepool.Die(faces) if count is None else icepool.Die([count])

    def first_to_win(against, *bids):
        wins = [bid > against or (bid == against and ties == "defense") for bid in bids]
        return wins.index(True) if True in wins else -1

    early = [*(rolled(3, n) for n in mark), *(rolled(2, n) for n in intercepts)]
    in_flight = icepool.map(first_to_win, rolled(3, throw), *early, star=False)
    at_catch = icepool.map(first_to_win, rolled(3, catch), *(rolled(2, n) for n in challenge), star=False)
    arrives = in_flight.probability(-1)
    takes = [
        *map(in_flight.probability, range(len(early))),
        *[arrives * at_catch.probability(0)] * len(challenge),
    ]

    rolls = {
        "throw": [throw],
        "catch": [catch],
        "mark": mark,
        "intercept": intercepts,
        "challenge": challenge,
    }
    typed = [role if n is None else f"{role}={n}" for role, each in rolls.items() for n in each]
    Path("dice.yaml").write_text(f"die: {{faces: {list(faces)}}}", encoding="utf-8")
    found = huddle(f"ledger upcall --json --deck dice.yaml --rule ties={ties}", *typed).json
    assert found["complete"] == pytest.approx(float(arrives * at_catch.probability(-1)), abs=1e-12)
    assert [bid["takes"] for bid in found["bids"]] == pytest.approx(list(map(float, takes)), abs=1e-12)
