"""What the prompts of `ledger play` take, and what they ask back."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from support import CASES

TO_WAIVERS = ("done", "", 1)  # past the draft and the News
TO_LINEUPS = (*TO_WAIVERS, "")
TO_DICE = (*TO_LINEUPS, "")


def recorded(night):
    """What the log says of the entries after the fixture's picks."""
    entries = night("log --json").json["entries"][17:]
    return [entry["text"] for entry in entries if entry["kind"] != "start"]


@pytest.mark.parametrize(
    ("before", "answer", "commands"),
    [
        ((), "ben noq 2 seaq 1, c chik 1", ["draft Ben NO-QB=2 SEA-QB=1", "draft Cho CHI-K=1"]),
        ((), '"Ben" NO-QB=30 --force', ["draft Ben NO-QB=30 --force"]),
        (("done",), "MIA:-1 Dev=K:+1", ["news MIA:-1 Dev=K:+1"]),
        (("done", "MIA:-1"), "T01 Dev=P01", ["news MIA:-1", "news T01 Dev=P01"]),
        (TO_WAIVERS, "Dev NO-K=1 --drop MIA-K", ["waiver Dev NO-K=1 --drop MIA-K"]),
        (TO_WAIVERS, "dev no-k 1 k, ana sea-te 1", ["waiver Dev NO-K=1 --drop MIA-K", "waiver Ana SEA-TE=1"]),
        (
            TO_WAIVERS,
            "dev no-k 1 mia-k ana sea-te 1",
            ["waiver Dev NO-K=1 --drop MIA-K", "waiver Ana SEA-TE=1"],
        ),
        (TO_WAIVERS, "ana no-k 1 sea-te 1 sea-k", ["waiver Ana NO-K=1", "waiver Ana SEA-TE=1 --drop SEA-K"]),
        (TO_WAIVERS, "d nok 1 miak a seate 1", ["waiver Dev NO-K=1 --drop MIA-K", "waiver Ana SEA-TE=1"]),
        (
            TO_WAIVERS,
            "dev no-k 1 Ivo Marsh ana sea-te 1",
            ["waiver Dev NO-K=1 --drop MIA-K", "waiver Ana SEA-TE=1"],
        ),
        (TO_WAIVERS, "dev no-k 1, mia-k", ["waiver Dev NO-K=1 --drop MIA-K"]),
        (TO_WAIVERS, "ana no-k 1 --week 2", ["waiver Ana NO-K=1 --week 2"]),
        (TO_LINEUPS, "mia-te dev no-te", ["stack Ana MIA-TE", "stack Dev NO-TE"]),
        (TO_DICE, "Ben=88 --week 2", ["score Ben=88 --week 2"]),
        (TO_DICE, "huddle ledger score Ben=88", ["score Ben=88"]),
    ],
)
def test_a_prompt_records_what_its_command_does(drafted, play, monkeypatch, before, answer, commands):
    shutil.copy("league.jsonl", "before.jsonl")
    assert re.fullmatch(r"((Warning|Forced): .*\n)?", play(*before, answer)[1].err)
    answered = recorded(drafted)
    monkeypatch.setenv("HUDDLE_LEDGER", "before.jsonl")
    drafted(*commands)
    assert answered == recorded(drafted) != []


def test_a_bid_takes_names_of_several_words_and_with_numbers(night, play):
    night.huddle("ledger new", "Team 1", "Team 2", "Mary Jo")
    assert play("team 2 rex calloway 3 chi rb 2, mary jo seak 1 team 1 denq 4")[1].err == ""
    assert night.column("tokens") == {"Team 1": 16, "Team 2": 15, "Mary Jo": 19}


def test_a_short_card_that_is_also_a_name_is_not_guessed(night, play):
    night("new Ana Ben")
    assert "NO-RB or Norbert" in play("ana nor 1")[1].err
    assert night("log --json").json["entries"] == []


def test_set_up_asks_for_the_game_and_the_length(night, play):
    prompts, _ = play("chess", "huck", "Owls", "Owls Bats Elks Yaks", "99", "long")
    assert prompts == ["Game", "Game", "Teams", "Teams", "Length", "Length", "Owls v Yaks"]
    assert (night.status["game"], len(night.status["schedule"])) == ("huck", 6)


def test_a_deck_is_dragged_in_and_asked_for_again_if_wrong(night, play):
    deck = shutil.copy(CASES / "rulebook-deck.yaml", Path("My Deck.yaml").absolute())
    prompts, run = play("", "Ana Ben", "4", "gone.yaml", f"'{deck}' ")
    assert prompts == ["Game", "Managers", "Length", "Deck", "Deck", "Pick"]
    assert "first to 4 wins" in run.out
    assert "copy of the deck" in run.out


@pytest.mark.parametrize("before", [TO_WAIVERS, TO_LINEUPS])
@pytest.mark.parametrize("scores", ["90 80 70 60", "Ana=90 Dev=80"])
def test_scores_typed_too_early_are_refused_with_the_way_to_them(drafted, play, before, scores):
    _, run = play(*before, scores, "totals", scores)
    assert "totals" in run.err
    assert len(recorded(drafted)) == len(scores.split())


def test_a_stray_enter_does_not_end_the_draft_and_back_reopens_it(drafted, play):
    prompts, run = play("", "", "done", "back", "ben noq 2")
    assert prompts == ["Pick", "Pick", "Pick", "Team News", "Pick", "Pick"]
    assert re.search(r"\nBen +18 +NO\d +·", run.out)
    assert drafted.status["phase"] == "draft"


def test_back_reopens_each_step_and_takes_nothing_back(drafted, play):
    answers = [*TO_WAIVERS, "dev no-k 1 mia-k", "", "", "", *["back"] * 4, "1", "", "back", "1"]
    prompts, run = play(*answers)
    assert prompts[4:12] == [
        "Waiver",
        "Claim",
        "Lineups",
        "Ana, 26 dice",
        "Lineups",
        "Claim",
        "Waiver",
        "Team News",
    ]
    assert prompts[12:] == ["Ana's News", "Dev's News", "Ana's News", "Dev's News"]
    assert (run.err, len(recorded(drafted))) == ("", 3)


def test_totals_at_the_news_ends_an_earlier_slots(drafted, play):
    prompts, run = play(*TO_DICE, "slots", "90 80 70 60", "Ana=90 Ben=80 Cho=70 Dev=60", "totals")
    assert "QB" in prompts[-4] and "type totals" in run.err
    assert prompts[-2] == "Team News" and "QB" not in prompts[-1]


def test_scores_go_position_by_position_and_outlast_a_restart(drafted, play):
    drafted("score Ben=70 Cho=60")
    prompts, _ = play("slots", 10, 11, 12, 99, "", 13, "undo")
    assert [prompt.rpartition(",")[0] for prompt in prompts[1:5]] == [
        "Ana 0 v Dev 0: Ana's QB",
        "Ana 10 v Dev 0: Dev's QB",
        "Ana 10 v Dev 11: Ana's RB",
        "Ana 22 v Dev 11: Dev's RB",
    ]
    assert (prompts[5], prompts[-1], len(recorded(drafted))) == ("Which", prompts[4], 2)
    again, run = play(*[5] * 11)
    assert (again[0], again[1][:20]) == (prompts[4], "Ana 22 v Dev 16: Ana")
    assert "QB 10, RB 12" in run.out
    assert [drafted.column("points_for")[name] for name in ("Ana", "Dev")] == [47, 41]


def test_undo_after_a_restart_takes_back_the_last_roll_and_not_an_older_entry(drafted, play):
    play(*TO_DICE, "slots", 10, 11)
    prompts, run = play("undo")
    assert "Undone: Dev’s QB rolls 11." in run.out and "Ana 10 v Dev 0" in prompts[-1]


@pytest.mark.parametrize(
    ("choice", "points"),
    [((), [0] * 6), ((1, "A 76"), [76, 0, 0, 0, 0, 0]), ((2,), [17, 14, 13, 12, 9, 3])],
)
def test_six_slot_scores_are_asked_about(night, play, choice, points):
    night("new A B C D E F --deck none")
    prompts, _ = play("done", "17 3 13 9 12 14", *choice)
    assert prompts[2] == "Which"
    assert sorted(night.column("points_for").values(), reverse=True) == points


def test_seven_slots_are_not_seven_managers_totals(night, play):
    night("new A B C D E F G H --deck none", "score A=90")
    play("17 3 13 9 12 14 8", 1)
    assert {name: points for name, points in night.column("points_for").items() if points} == {
        "A": 90,
        "H": 76,
    }


def test_print_is_for_this_league(drafted, huddle, monkeypatch, play):
    Path("league.jsonl").rename("ours.jsonl")
    monkeypatch.setenv("HUDDLE_LEDGER", "ours.jsonl")
    _, run = play("print schedule -o ours.pdf", "print scedule")

    assert "Dev" in PdfReader("ours.pdf").pages[0].extract_text()
    assert "schedule" in run.err


@pytest.mark.parametrize("command", ["roster", "dice", "tokens"])
def test_twelve_managers_fit_a_screen(night, play, monkeypatch, command):
    monkeypatch.setattr("huddle.commands.terminal._PIPE_WIDTH", 80)
    names = [f"Manager{letter}" for letter in "ABCDEFGHIJKL"]
    night(f"new {' '.join(names)}")
    cards = ["QB", "RB", "WR", "TE", "DST", "K"]
    teams = ["MIA", "CHI", "SEA", "BAL", "BUF", "DAL", "DEN", "DET", "HOU", "PHX", "PIT", "ATL"]
    play(
        *(
            f"{name} " + " ".join(f"{team}-{card} 1" for card in cards)
            for name, team in zip(names, teams, strict=True)
        )
    )
    shown = play("done", command)[1].out.split(f"> {command}\n")[1].splitlines()
    assert sum(line.startswith(tuple(names)) for line in shown) == 12
    assert len(shown) <= 20
    assert len(night(f"{command} ManagerA").out.splitlines()) > 7


def test_piped_answers_load_no_line_editor(night):
    night("new A B")
    script = (
        "import sys; from huddle.commands.root import run; run(['ledger', 'play']);"
        "sys.exit('prompt_toolkit' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], input=b"done\n", check=True, capture_output=True)
