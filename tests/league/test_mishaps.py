"""What is typed at an awkward moment: during a tie, after a handover, or twice."""

import json
import re
from pathlib import Path

import openpyxl
import pytest

from support.night import says

TIED = ("new Ana Ben Cho Dev Eve", "draft Ana MIA-QB=2", "score Ben=30 Eve=30 Cho=40 Dev=45")


@pytest.mark.parametrize("move", ["tokens Ana=1", "waiver Ana SEA-K=1", "news T01", "lineup Ana QB=empty"])
def test_while_only_a_rolloff_is_due_a_move_is_for_the_next_dice(night, move):
    assert night(*TIED, move).out.startswith("Recorded: week 2:")
    assert night.status["week"] == 1


def test_while_a_rolloff_is_due_a_score_neither_skips_a_bye_nor_opens_a_week_quietly(night):
    night(*TIED)
    assert "bye in week 2" in night.refuses("score Dev=44")
    assert "--week 2" in night.refuses("score Ben=33")


def test_while_a_rolloff_is_due_the_workbook_has_no_rosters_of_distant_weeks(night):
    night(*TIED, "export -o league.xlsx")
    weeks = {row[0] for row in openpyxl.load_workbook("league.xlsx")["Rosters"].values if row[1] == "Ana"}
    assert weeks == {2}  # Ana rests in week 1


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_a_past_week_is_corrected_by_the_name_of_whoever_played_it(night, game):
    night(f"new Ana Ben Cho Dev --game {game}", "score Ana=7 Dev=3 Ben=7 Cho=5")
    night("handover Cho Eve", "rename Dev Chom")
    night("score Cho=7 Ben=2 --week 1")
    assert night.records["Eve"] == (1, 0)
    night("forfeit Cho --week 1")
    assert night.records == {"Ana": (1, 0), "Ben": (1, 0), "Eve": (0, 1), "Chom": (0, 1)}


def test_the_remedy_for_a_cancelled_game_works_as_printed(night):
    night("new Ana Ben Cho Dev", "cancel Cho")
    remedy = re.search("huddle ledger ([^`\n]*)", night.refuses("score Ben=50 Cho=40 --week 1"))[1]
    night(remedy, "score Ben=50 Cho=40 --week 1")
    assert night.records["Ben"] == (1, 0)


def test_putting_off_two_weeks_running_says_how(night):
    night("new Ana Ben Cho Dev", "score Ana=90 Dev=80", "postpone Cho")
    assert "--week 2" in night.refuses("postpone Cho")
    night("postpone Cho --week 2")
    assert [game["week"] for game in night.status["postponed"]] == [1, 2]


def test_a_forfeit_that_release_1_corrected_to_a_score_is_no_sign_of_joined_copies(night):
    night("new Ana Ben Cho Dev", "forfeit Ana", "score Ana=90 Dev=80 --week 1")
    first, *lines = map(json.loads, Path("league.jsonl").read_text("utf-8").splitlines())
    unmarked = [{**first, "format": 1}, *({key: line[key] for key in ("time", "entries")} for line in lines)]
    Path("league.jsonl").write_text("".join(json.dumps(line) + "\n" for line in unmarked), "utf-8")
    assert (night.status["problems"], night.records["Ana"]) == ([], (1, 0))


def test_a_finalist_who_left_has_no_chance_and_no_game_to_come(night):
    night("new Ana Ben Cho Dev --weeks 1 --rule semifinals=true", "score Ana=90 Dev=80 Ben=70 Cho=60")
    night("score Ana=90 Cho=80", "leave Ana")
    assert night("odds --json").json["title"]["Ana"] == 0
    night("score Ben=90 Dev=80")
    told = night("summary --week semifinal").out  # which ended the season
    assert "forfeit" in told and "Ana v Ben" not in told and told.splitlines()[1].startswith("Ben ")


def test_a_needless_roll_for_the_semifinals_names_them(night):
    night("new Ana Ben Cho Dev Eve Fay --weeks 1 --rule semifinals=true")
    night("score Ana=90 Fay=80 Ben=70 Eve=60 Cho=50 Dev=40", "rolloff Fay=3 Eve=2 Dev=1")
    assert says(night("score Fay=95 --week 1").err, "Fay", "no tie", "semifinals")


def test_a_joining_is_corrected_in_place(night):
    night("new Ana Ben Cho Dev", "score Ana=90 Dev=80 Ben=70 Cho=60", "join Eve", "score Cho=50 Eve=60")
    night("join Eva --replace 5")
    assert (night.records["Eva"], len(night.records), night.status["problems"]) == ((1, 0), 5, [])


def test_a_leaver_who_comes_back_is_told_how(night):
    night("new Ana Ben Cho Dev Eve", "score Ben=90 Eve=80 Cho=70 Dev=60", "leave Cho")
    night(re.search("huddle ledger ([^`\n]*)", night.refuses("join cho"))[1])
    assert (night.status["left"], night.records["Cho"]) == ([], (1, 0))


def test_a_game_cancelled_before_a_side_left_stays_cancelled(night):
    night("new Ana Ben Cho Dev", "score Ana=90 Dev=80", "cancel Ben", "score Dev=50 Cho=60 Ana=70 Ben=80")
    night("leave Cho")
    status = night.status
    assert (status["schedule"][0], status["problems"]) == ([["Ana", "Dev"], ["Ben", "Cho"]], [])
    Path("season.yaml").write_text(night("dump").out, "utf-8")
    night("import season.yaml --ledger copy.jsonl")
    assert night("status --json --ledger copy.jsonl").json == status


def test_a_score_whose_week_is_in_doubt_is_refused_until_the_week_is_named(night):
    night("new Ana Ben Cho Dev", "score Ana=69 Dev=80")
    refusal = night.refuses("score Ana=96")
    assert "--week 1" in refusal and "--week 2" in refusal
    night("score Ana=96 --week 1")
    assert night.records["Ana"] == (1, 0)
