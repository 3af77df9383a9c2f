"""The draft, dice, News and moves. Week 1 is Ana v Dev and Ben v Cho."""

import io
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from support.night import says


def test_the_opening_budget_opens_into_its_terms(drafted):
    assert drafted.column("tokens") == {"Ana": 2, "Ben": 20, "Cho": 20, "Dev": 0}
    drafted("start Cho=2")
    assert drafted.column("tokens") == {"Ana": 4, "Ben": 3, "Cho": 5, "Dev": 3}
    statement = [line.split()[-2:] for line in drafted("tokens Ana").out.splitlines() if line.strip()]
    assert statement[-2:] == [["+3", "5"], ["-1", "4"]]
    assert "assumed" in drafted("tokens Ben").out
    assert says(drafted("standings").out, "Ben", "assume 0")


def test_nine_cards_without_a_kicker_leave_a_spot_and_a_budget_stops_at_0(night):
    night("new A B --deck none --rule open_spot_penalty=2")
    picks = " ".join(
        f"T{n}-{position}:3=2" for n, position in enumerate(["QB", "TE", "DST", *["RB", "WR"] * 3])
    )
    night(f"draft A {picks}", "draft B X-QB:5=20", "start")
    assert night.column("tokens") == {"A": 2 + 3 - 2, "B": 0}


def test_the_final_may_earn_a_token(night):
    night("new A B C D --deck none --rule final_week_token=true", "start")
    assert night.column("tokens")["A"] == 4


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("draft Ana NO-K=3", "Ana has 2 tokens and cannot pay 3"),
        ("draft Ben NO-K=0", "lowest bid is 1"),
        ("draft Ben MIA-QB=1", "already on Ana's roster"),
        ("draft Ana NO-K=1 NO-QB=1", "nine is the most"),
        ("draft Ben NO-QQ=1", "did you mean"),
        ("start Ana=2", "picks are on file"),
        ("waiver Dev NO-K=1", "one must be dropped"),
        ("waiver Dev NO-K=4 --drop MIA-K", "cannot pay 4"),
        ("waiver Dev NO-K=1 --drop SEA-K", "Ana has it"),
        ("claim Ana NO-K", "no free agent"),
        ("trade Ana=MIA-TE Dev=0", "nine is the most"),
        ("trade Ana=5 Dev=MIA-K", "cannot pay 5"),
        ("trade Ana=MIA-K Ben=1", "not on Ana's roster"),
        ("tokens Ben=-4", "cannot pay 4"),
        ("lineup Ana FLEX=MIA-QB", "cannot start at FLEX"),
        ("lineup Ana K=MIA-K", "not on Ana's roster"),
        ("stack Ana NO-DST", "no stack"),
        ("stack Ana MIA-QB MIA-TE", "one die, to one card"),
        ("stack Dev CHI-QB MIA-RB SEA-WR NO-WR", "At most 3"),
        ("news P01", "which manager"),
        ("news Ana=T01", "Team News"),
        ("news Ana=P02 --player MIA-K", "falls on Cole Brandvold"),
        ("news Ana=lowest:-1 --player SEA-RB", "falls on"),
        ("news Ana=highest:lowest", "no News card"),
        ("news K:+1", "which manager"),
        ("news MIA:tokens+1", "does not say where and what"),
        ("news Ana=+1", "does not say where and what"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_reason(drafted, line, why):
    assert why in drafted.refuses(line)


def test_force_records_it_and_check_lists_it(drafted):
    assert "Forced" in drafted("waiver Ana NO-K=30 --force").err
    drafted("tokens Ben=1 --force")
    assert [(f["kind"], f["entries"]) for f in drafted("check --json").json["findings"]] == [("forced", [18])]
    assert drafted.status["problems"] == []


def test_picks_after_the_draft_must_be_meant(drafted):
    drafted("score Ben=90 Cho=80")
    assert "The draft is over" in drafted.refuses("draft Ana NO-K=1")
    drafted("draft Ana NO-K=1 --late")
    assert drafted.slot("Ana", "K")["player"] == "NO-K"


def test_three_stacks_count_and_all_are_listed(drafted):
    dev = drafted.dice("Dev")
    assert (dev["dice"], dev["bench_dice"], dev["stacks"]) == (26, 4, ["CHI", "MIA", "NO", "SEA"])
    drafted("set --rule max_stacks=4")
    assert drafted.dice("Dev")["dice"] == 27


def test_stack_dice_by_hand_hold_for_one_week(drafted):
    drafted("stack Ana MIA-TE", "stack Dev NO-TE")
    assert (drafted.slot("Ana", "TE")["stack"], drafted.dice("Ana")["dice"]) == (1, 26)
    assert (drafted.dice("Dev")["dice"], drafted.dice("Dev")["bench_dice"]) == (25, 5)
    assert drafted.dice("Dev", week=2)["dice"] == 26


def test_a_slot_set_by_hand_holds_until_the_card_leaves(drafted):
    drafted("lineup Dev FLEX=NO-TE", "score Ana=9 Dev=8 Ben=7 Cho=6")
    assert drafted.slot("Dev", "FLEX", week=2)["player"] == "NO-TE"
    drafted("waiver Dev NO-K=1 --drop NO-TE")
    assert [drafted.slot("Dev", "FLEX", week)["player"] for week in (1, 2)] == ["NO-TE", "NO-WR"]


def test_team_news_hits_cards_picked_up_later_that_week_and_lasts_one_week(drafted):
    drafted("waiver Ana NO-K=1", "news NO:-3")
    assert drafted.slot("Ana", "K")["player"] == "SEA-K"
    assert drafted.dice("Ana")["bench_dice"] == 1
    assert drafted.slot("Ana", "K", week=2)["player"] == "NO-K"


def test_a_slot_effect_stays_with_the_slot_and_a_card_effect_with_the_card(drafted):
    drafted("news Ana=P01 Dev=highest:-2", "waiver Ana NO-K=1", "trade Ana=MIA-QB Dev=CHI-QB")
    assert drafted.slot("Ana", "K") | {"stack": 0, "dice": 0} == {
        "player": "NO-K",
        "stars": 4,
        "news": 1,
        "stack": 0,
        "dice": 0,
    }
    assert (drafted.slot("Ana", "QB")["news"], drafted.slot("Dev", "QB")["news"]) == (-2, 0)


def test_a_card_whose_slot_is_out_may_start_in_another(drafted):
    drafted("news Ana=WR:out")
    assert drafted.slot("Ana", "FLEX")["player"] == "MIA-WR"
    assert drafted.slot("Ana", "WR") == {"player": None, "stars": 0, "news": 0, "stack": 0, "dice": 0}


def test_no_stacks_takes_the_dice_and_leaves_the_list(drafted):
    drafted("news Dev=opponent:no_stacks")
    assert (drafted.dice("Ana")["dice"], drafted.dice("Ana")["stacks"]) == (23, ["CHI", "MIA", "SEA"])


def test_news_takes_no_more_tokens_than_there_are(drafted):
    drafted("news Ana=opponent:tokens:-9 Ben=tokens+2")
    assert (drafted.column("tokens")["Dev"], drafted.column("tokens")["Ben"]) == (0, 5)


def test_an_injury_opens_the_spot_ends_the_stack_and_takes_the_card_out_of_the_game(drafted):
    assert "Cole Brandvold" in drafted("news Ana=P02").out
    assert drafted.dice("Dev")["stacks"] == ["MIA", "NO", "SEA"]
    drafted("waiver Dev NO-QB=1")
    assert "left the game injured" in drafted.refuses("waiver Ben CHI-QB=1 --week 2")


def test_the_holder_chooses_on_a_tie(drafted, monkeypatch):
    assert "must choose" in drafted.refuses("news Dev=opponent:lowest:out")
    typed = io.StringIO("nobody\nsea\n")
    typed.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", typed)
    drafted("news Dev=opponent:lowest:out")
    assert drafted.slot("Ana", "K")["dice"] == 0


def test_with_three_in_a_box_the_holder_chooses_the_opponent(night):
    night("new A B C --deck none")
    assert "--opponent" in night.refuses("news A=opponent:tokens-1")
    night("news A=opponent:tokens-1 --opponent C")
    assert night.column("tokens") == {"A": 3, "B": 3, "C": 2}


def test_a_bye_draws_no_news_but_may_bid(night):
    night("new A B C D E --deck none")
    assert "has a bye" in night.refuses("news A=K:+1")
    night("waiver A GB-K:2=1")
    assert night.column("tokens")["A"] == 4


def test_a_dropped_card_is_a_free_agent_until_the_dice_are_rolled(drafted):
    drafted("score Ana=90 Dev=80 Ben=70 Cho=60")
    assert "Cho; Dev; Ben; Ana" in drafted("waiver Dev NO-K=1 --drop MIA-K").out
    assert "cannot claim it back" in drafted.refuses("claim Dev MIA-K --drop NO-K")
    assert "claimed for free" in drafted.refuses("waiver Ana MIA-K=1")
    drafted("claim Ana MIA-K --drop SEA-K", "score Ana=91 Dev=80 Ben=70 Cho=60")
    assert "no free agent" in drafted.refuses("claim Ben SEA-K")
    assert "Łukasz Wren (SEA-K, 2 stars)" in drafted("waiver Ben SEA-K=1").out


def test_what_is_only_odd_is_kept_with_a_warning(drafted):
    assert "second K" in drafted("waiver Ben NO-K=1", "waiver Cho CHI-K=1").err
    assert says(drafted("score Ana=157 Dev=157").err, "157", "26 dice")
    assert says(drafted("rolloff Ana=13 Dev=1").err, "13", "bench", "2 dice")
    assert drafted.records["Ana"] == (1, 0)
    assert drafted("score Ana=3 --week 2").err == ""


def test_the_final_s_week_is_the_finalists_alone(drafted):
    drafted("set --weeks 1", "score Ana=90 Dev=80 Ben=70 Cho=60")
    assert says(drafted.refuses("waiver Dev NO-K=1 --drop MIA-K"), "Dev is not", "final")
    drafted("waiver Ana NO-K=1")
    assert drafted.slot("Ana", "K", "final")["player"] == "NO-K"
    assert drafted.dice("Ana", drafted.status["week"]) == drafted.dice("Ana", "final")


def test_owners_of_the_box_need_no_deck(night):
    night("new A B --deck none")
    assert says(night.refuses("draft A gb-qb=6"), "stars", "GB-QB:4")
    assert "GB-QB (4 stars)" in night("draft A gb-qb:4=6 GB-DEF:2=1").out
    night("card GB-QB=5 --name Ours", "news gb:-1 A=QB:+2")
    assert night.slot("A", "QB") == {"player": "GB-QB", "stars": 5, "news": 1, "stack": 1, "dice": 7}


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("score a", ["Ana="]),
        ("draft Ben no-q", ["NO-QB="]),
        ("waiver Dev NO-K=1 --drop mia-k", ["MIA-K"]),
        ("news Ana=p", ["Ana=P01", "Ana=P02"]),
        ("score --ledger gone.jsonl a", []),
    ],
)
def test_the_shell_completes_managers_and_cards(drafted, huddle, monkeypatch, capsys, words, offered):
    monkeypatch.setenv("_HUDDLE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"huddle ledger {words}")
    monkeypatch.setenv("COMP_CWORD", str(len(words.split()) + 1))
    with pytest.raises(SystemExit, match="0"):  # click ends the process once it has completed
        huddle("")
    assert capsys.readouterr().out.split() == [f"plain,{word}" for word in offered]


@pytest.mark.parametrize(
    "line",
    [
        "waiver Ana NO-K=1",
        "trade Ben=1 Ana=MIA-TE",
        "lineup Ana FLEX=SEA-RB",
        "stack Ana MIA-TE",
        "news Ana=P01",
    ],
)
def test_a_move_after_a_manager_s_dice_must_name_its_week(drafted, line):
    drafted("score Ana=90 Dev=80")
    assert says(drafted.refuses(line), "result", "Ana", "week 1")
    assert "week 2" in drafted(f"{line} --week 2").out


def test_stack_dice_can_be_given_one_team_at_a_time(drafted):
    drafted("stack Ana MIA-TE", "stack Ana SEA-K", "stack Ana MIA-WR")
    assert [slot for slot, roll in drafted.dice("Ana")["slots"].items() if roll["stack"]] == ["RB", "WR", "K"]
    drafted("trade Ana=SEA-RB Ben=")
    assert "no stack" in drafted.refuses("stack Ana SEA-K")


def test_names_with_spaces_need_no_quotes_in_a_trade_or_a_score(night):
    night("new Ann Lee, Mary Jo --deck none", "draft lee X-QB:4=1")
    night("trade Mary Jo=2 Ann Lee=X QB", "score Ann Lee=9 Mary Jo=8")
    assert "X-QB" in night("roster mary").out
    assert night.records == {"Ann Lee": (1, 0), "Mary Jo": (0, 1)}


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs bash")
def test_bash_completes_a_name_as_one_word_of_text(huddle):
    huddle("ledger new --deck none", "Mary Jo", "M*;")
    script = huddle("completion bash").out
    command = Path(sysconfig.get_path("scripts")) / "huddle"
    asking = 'COMP_WORDS=(huddle ledger roster m); COMP_CWORD=3; _huddle_completion "$0"'
    showing = 'eval "words=(${COMPREPLY[*]})"; printf "%s\\n" "${words[@]}"'
    run = subprocess.run(
        ["bash", "-c", f"{script}\n{asking}\n{showing}", command], capture_output=True, text=True
    )
    assert run.stdout.splitlines() == ["Mary Jo", "M*;"]
