"""Everything is recomputed, and what was played stays played."""

import json
from pathlib import Path

import pytest

from support.night import says


@pytest.fixture
def finished(night):
    """A and B have played the final, and B has won it."""
    night("new A B C D --deck none --weeks 1", "score A=90 D=80 B=70 C=60", "score A=50 B=55")
    return night


def test_a_matchup_entered_again_counts_once(night):
    night("new A B --deck none", "score A=90 B=80")
    reply = night("score A=70 B=80 --week 1").out
    assert says(reply, "week 1", "B beats A 80–70", "was", "A beats B 90–80")
    assert "Tokens: A 4 (+1), B 3 (-1)" in reply
    assert night.records == {"B": (1, 0), "A": (0, 1)}


def test_a_changed_finalist_is_said_at_once(night):
    night("new A B C D --deck none --weeks 1", "score A=90 D=80 B=70 C=60")
    assert says(night("score C=75 --week 1").out, "A and C", "final", "was: A and B")


def test_a_final_already_played_is_kept_and_flagged_until_it_is_settled(finished):
    conflict = "A final between A and B goes against the standings, which send A and C."
    assert conflict in finished("score C=75 --week 1").err
    assert (finished.status["champion"], finished.status["problems"]) == ("B", [conflict])
    finished("score A=51 --week final", "accept 6")
    assert (finished.status["champion"], finished.status["problems"]) == ("B", [])
    assert "forced" in finished("check").out


def test_a_conflict_is_also_settled_by_playing_the_right_final(finished):
    finished("score C=75 --week 1", "void 5 6", "score A=50 C=55")
    assert (finished.status["champion"], finished.status["problems"]) == ("C", [])


def test_a_bid_made_unaffordable_is_kept(drafted):
    drafted("score Ana=80 Dev=90 Ben=70 Cho=60", "waiver Ana NO-K=5")
    assert "cannot pay 5 in week 2" in drafted("score Ana=95 --week 1").err
    assert (drafted.slot("Ana", "K", week=2)["player"], drafted.column("tokens")["Ana"]) == ("NO-K", -1)
    drafted("waiver Ana NO-K=4 --replace 22")
    assert (drafted.status["problems"], drafted.column("tokens")["Ana"]) == ([], 0)


def test_a_replacement_stands_where_its_original_stood(drafted):
    drafted("waiver Dev NO-K=1 --drop MIA-K", "claim Ana MIA-K", "score Ana=80 Dev=90 Ben=70 Cho=60")
    assert "week 1" in drafted("waiver Dev NO-K=2 --drop MIA-K --replace 18").out
    assert drafted.status["problems"] == []


def test_undo_goes_back_command_by_command_and_the_log_keeps_it_all(night):
    night("new A B --deck none", "score A=90 B=80", "score A=70 --week 1", "score A=60 --week 1")
    for points in (70, 90, 0):
        night("undo")
        assert night.column("points_for")["A"] == points
    log = night("log --json").json["entries"]
    assert [entry["status"] for entry in log] == [
        *["voided by 7"] * 2,
        "voided by 6",
        "voided by 5",
        "",
        "",
        "",
    ]
    night("void 7")
    assert night.column("points_for")["A"] == 90


def test_voiding_a_correction_does_not_bring_the_mistake_back(night):
    night("new A B --deck none", "score A=900 B=80", "score A=90 --week 1")
    assert "replaced by entry 3" in night.refuses("void 1")
    night("void 3")
    assert night.column("points_for") == {"B": 80, "A": 0}
    night("undo")
    assert night.column("points_for") == {"A": 90, "B": 80}


def test_a_rename_keeps_the_results(finished):
    finished("rename b Bea")
    assert finished.status["champion"] == "Bea"


def test_settings_may_not_cut_off_what_was_played(night):
    night("new A B C D --deck none", "score A=9 D=8 B=7 C=6", "score A=8 D=9 B=7 C=6")
    assert "conflicts with entry" in night.refuses("set --weeks 1")
    night("set --season long")
    assert (len(night.status["schedule"]), night.column("tokens")["A"]) == (6, 6)


def test_a_score_keeps_the_pairing_and_lineup_that_it_was_played_with(drafted):
    drafted("waiver Ana NO-QB=1", "card NO-QB=4", "score Ana=80 Dev=90 Ben=70 Cho=60")
    score = json.loads(Path("league.jsonl").read_text("utf-8").splitlines()[-1])["entries"][0]
    assert (score["box"], score["fielded"]["starters"]["FLEX"]) == ([1, 4], "SEA-RB")
    drafted("set --rule flex=any")
    assert drafted.slot("Ana", "FLEX", week=1)["player"] == "SEA-RB"
    assert drafted.slot("Ana", "FLEX", week=2)["player"].endswith("-QB")


def test_news_typed_late_changes_that_week_s_dice(drafted):
    drafted("score Ana=80 Dev=90 Ben=70 Cho=60", "news Ana=WR:out --week 1")
    assert drafted.slot("Ana", "FLEX")["player"] == "MIA-WR"


def test_an_entry_brought_back_gives_way_to_a_later_one(night):
    night("new A B --deck none", "score A=90 B=80", "undo", "score A=70", "void 3")
    assert night.column("points_for") == {"B": 80, "A": 70}
    assert night("log --json").json["entries"][0]["status"] == "replaced by 4"
    night("void 4")
    assert night.column("points_for") == {"B": 80, "A": 0}
