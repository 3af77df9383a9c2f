"""`ledger play` in a league that changes."""

import re


def test_a_postponed_game_is_passed_over_until_only_it_is_left(night, play):
    night("new A B C D --deck none --weeks 2")
    prompts, run = play("done", "postpone", "80 70", "60 50 90 95", "77 66")
    assert prompts[1:5] == ["A", "B", "D", "A"]
    assert "Postponed from week 1: A v D\n" in run.out
    assert "Week 1: A beats D 77–66." in run.out


def test_a_postponed_game_is_played_on_request(night, play):
    night("new A B C D --deck none", "postpone A", "score B=80 C=70")
    prompts, run = play("postponed", "", "postponed", "B=1", "77", "66", "postponed")
    assert prompts == ["D", "A", "D", "A", "A", "D", "D", "D"]
    assert "Week 1: A beats D 77–66." in run.out
    assert len(run.err.splitlines()) == 2 and "A v D" in run.err


def test_a_postponed_pair_s_scores_are_asked_about_and_cancel_means_the_game_shown(night, play):
    night("new A B C D --deck none", "postpone A", "score B=80 C=70")
    _, run = play("A=77 D=66", 1, "undo", "postponed", "cancel A")
    assert "Week 1: A beats D 77–66." in run.out
    assert "week 1: A v D is cancelled" in run.out


def test_a_newcomer_is_offered_their_draft(drafted, play):
    drafted("score Ana=90 Dev=80 Ben=70 Cho=60")
    prompts, run = play("join Eve", "no-qb 6", "sea-te 2, chi-k 1", "", "leave Ben", "handover Cho Fay")
    assert prompts == ["Team News", *["Eve's pick"] * 3, *["Team News"] * 3]
    assert (run.err, drafted.slot("Eve", "K", week=3)["player"]) == ("", "CHI-K")
    drafted("news T01")
    assert "Eve's pick" not in play()[0]


def test_the_last_games_are_headed_for_what_they_decide(night, play):
    night("new A B C D E F --deck none --weeks 1 --rule semifinals=true --rule third_place=true")
    prompts, run = play("done", "90 80 91 81 92 82", "9 8 7", "90 80 91 81", "99 98 70 70", "5 4")
    assert re.findall(r"\n\n(.+)", run.out)[2:] == [
        "Tie for the semifinals",
        "The semifinals: C v D, B v A",
        "The final: C v B, A v D for third place",
        "Tie for third place",
        "C is the champion",
    ]
    assert "benches for third" in run.out
    assert prompts[-1] == "Season over"


def test_huck_passes_over_a_postponed_game_and_ends_with_its_last_games(night, play):
    night("new Owls Bats Elks Yaks --game huck --weeks 2 --rule semifinals=true")
    answers = ["owls", "postpone", "7 1", "", "back", "postponed", "yaks", "", "7 2", "7 3", "Owls=7 Yaks=4"]
    prompts, run = play(*answers, "7 0", "7 0", "7 0")
    assert prompts[2:9] == [
        "Bats v Elks",
        "Yaks v Elks",
        "Owls v Bats",
        "Yaks v Elks",
        "Owls 1 v Yaks 0",
        "Owls 1 v Yaks 1",
        "Yaks v Elks",
    ]
    assert run.out.count("\nPostponed from week 1: Owls v Yaks\n") == 2
    assert "Week 1: Owls beats Yaks 7–4." in run.out
    assert (run.err, prompts[-1]) == ("", "Season over")
