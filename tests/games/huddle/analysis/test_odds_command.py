"""`ledger odds`: its sentences, its JSON, its luck, and its sheets of the workbook."""

import pytest

import huddle as api
from huddle.league.entries import Forfeit
from support import CASES
from support.night import says
from support.random_seasons import random_ledger
from support.scored_tables import recorded, scored, table, won_by

RULEBOOK = CASES / "rulebook-season.yaml"


def test_without_rosters_everyone_is_even_and_the_assumption_is_stated(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    odds = huddle("ledger odds --json").json
    assert (odds["week"], odds["exact"], odds["clinched"], odds["out"]) == (1, True, [], [])
    assert odds["matchups"] == [
        pytest.approx({"Ana": 0.5, "Dev": 0.5}),
        pytest.approx({"Ben": 0.5, "Cho": 0.5}),
    ]
    assert list(odds["final"].values()) == pytest.approx([0.5] * 4)
    assert list(odds["title"].values()) == pytest.approx([0.25] * 4)
    shown = huddle("ledger odds").out
    assert says(shown, "assumed", "28 dice", "4", "bench")
    assert says(shown, "Nobody", "clinch", "week 1")


def test_one_without_a_roster_rolls_the_average_of_the_others(huddle, keep):
    keep(table([(20, 2), (24, 4), None], first_to=3))
    shown = huddle("ledger odds").out
    assert says(shown, "Cho", "assumed", "22 dice", "3", "bench")
    assert "(22 dice, assumed)" in shown
    assert "Final" not in shown


def test_during_the_draft_the_picks_so_far_count_and_nobody_is_out(huddle):
    huddle("ledger new Ana Ben --first-to 1")
    huddle("ledger draft Ana MIA-QB=1 MIA-RB=1 MIA-WR=1 MIA-K=1")
    huddle("ledger card CHI-TE=1")
    huddle("ledger draft Ben CHI-TE=1")
    assert says(huddle("ledger odds").out, "draft", "open")
    odds = huddle("ledger odds --json").json
    assert odds["out"] == []
    assert 0.999 < odds["title"]["Ana"] < 1


def test_after_the_final_there_is_a_sentence_and_luck(huddle):
    huddle("ledger import", RULEBOOK)
    shown = huddle("ledger odds").out
    assert shown.startswith("Ana is the champion, so there are no odds left to give.")
    odds = huddle("ledger odds --json").json
    assert odds["title"] == {"Ana": 1, "Ben": 0, "Cho": 0, "Dev": 0}
    assert odds["final"] == {"Ana": 1, "Ben": 0, "Cho": 0, "Dev": 1}
    assert (odds["luck"]["Dev"]["points"], odds["luck"]["Dev"]["expected_points"]) == (
        290,
        3.5 * (24 + 29 + 28),
    )
    assert odds["luck"]["Ben"]["expected_points"] is None
    assert sum(luck["expected_wins"] for luck in odds["luck"].values()) == pytest.approx(6)


def test_a_sample_is_said_to_be_one_with_its_error(huddle):
    huddle("ledger new Ana Ben Cho Dev --weeks 13")
    odds = huddle("ledger odds --json").json
    assert (odds["exact"], odds["error"]) == (False, 0.0069)
    assert "sampled from 20,000 seeded seasons" in huddle("ledger odds").out


def test_all_play_needs_only_totals(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    huddle("ledger score Ana=20 Ben=20 Cho=15 Dev=10")
    rows = [line.split() for line in huddle("ledger odds").out.partition("Luck\n")[2].splitlines()[2:6]]
    assert [(row[0], row[-1]) for row in rows] == [
        ("Ana", "2–0–1"),
        ("Ben", "2–0–1"),
        ("Cho", "1–2"),
        ("Dev", "0–3"),
    ]


def test_a_win_by_forfeit_is_no_luck(huddle, keep):
    keep(recorded(table([(9, 0), (30, 0)], first_to=3), Forfeit(week=1, manager=2)))
    luck = huddle("ledger odds --json").json["luck"]["Ana"]
    assert (luck["wins"], luck["expected_wins"], luck["expected_points"]) == (1, 1, 0)


def test_what_each_needs_in_the_last_week(odds):
    assert odds(won_by(table([None] * 4, weeks=3), "AB", "AC"))["stakes"] == [
        "Ana clinches a place in the final with a win or a win for Dev; otherwise a roll-off decides.",
        "Ben clinches a place in the final with a win plus a win for Ana, "
        "and is out with a loss plus a win for Cho; otherwise a roll-off decides.",
        "Cho clinches a place in the final with a win plus a win for Dev, "
        "and is out with a loss plus a win for Ben; otherwise a roll-off decides.",
        "Dev is out with a loss or a win for Cho; otherwise a roll-off decides.",
    ]


def test_conditions_that_share_a_part_are_said_once(odds):
    sentences = odds(won_by(table([None] * 6, weeks=5), "ABC", "DEA", "FAD"))["stakes"]
    assert "Ben is out with a loss plus a win for Dev or Fay." in sentences
    assert "Eve and Cho are each out with a loss." in sentences


def test_what_each_needs_in_a_race_to_three(odds):
    assert odds(won_by(table([None] * 3, first_to=3), "A", "A", "B", "B"))["stakes"] == [
        "Ana clinches the title with a win, and is out with a win for Ben.",
        "Ben clinches the title with a win, and is out with a win for Ana.",
        "Cho is out with a loss.",
    ]


def test_an_empty_bench_cannot_win_a_roll_off_unless_the_roster_changes(odds):
    ledger = won_by(table([(9, 2), (9, 2), (9, 2), (9, 0)], weeks=3), "AB", "AC")
    assert "With today's dice, Dev is out." in odds(ledger)["stakes"]
    assert odds(ledger)["final"]["Dev"] == 0


def test_an_assumed_roster_puts_nobody_out(huddle, keep):
    keep(scored(table([None, None], first_to=1), [500, None]))
    assert huddle("ledger odds --json").json["out"] == []
    assert "100%" not in huddle("ledger odds").out


@pytest.mark.parametrize("seed", range(12))
def test_any_ledger_has_odds_and_their_sheets(seed, huddle, keep):
    ledger = random_ledger(seed)
    season = keep(ledger)
    sheets = api.tables("league.jsonl")
    titles = huddle("ledger odds --json").json["title"]
    assert {row["Manager"]: row["Wins the Title"] for row in sheets["Odds"]} == titles
    assert len(sheets["Luck"]) in (0, len(season.names))
    assert season.names[1] in huddle("ledger odds").out or season.phase == "over"
