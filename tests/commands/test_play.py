"""`ledger play`, answered line by line."""

import re

from huddle.commands import terminal


def test_a_week_of_totals_for_six_is_six_numbers(night, play):
    prompts, _ = play("", "A B C D E F", "", "", "done", 96, 90, 80, 81, 70, 71, "60 61 62 63 64 65")
    assert prompts == ["Game", "Managers", "Length", "Deck", "Pick", *"AFBECD", "F", "B"]
    assert night.column("points_for") == {"E": 143, "D": 132, "A": 160, "B": 145, "F": 150, "C": 133}


def test_ties_follow_the_week_s_dice_and_the_night_ends_with_a_champion(night, play):
    night("new A B C D --deck none --weeks 1")
    prompts, run = play("done", 96, 96, 80, 70, 9, 9, "2 5", "50 40", "")
    assert prompts[5:] == ["A's bench", "D's bench", "A's die", "D", "Season over"]
    assert "D is the champion!" in run.out


def test_a_recorded_week_runs_news_waivers_free_agency_and_dice(drafted, play):
    answers = [
        "ben no-qb 2, cho sea-qb 1 sea-te 1",
        "done",
        1,
        1,
        "",
        "",
        "",
        1,
        "dev no-k 3",
        "ivo",
        "",
        "ana",
    ]
    prompts, run = play(*answers, "", "19 17 8 6 11 9 14")
    assert prompts[:7] == [
        "Pick",
        "Pick",
        "Team News",
        "Ana's News",
        "Dev's News",
        "Ben's News",
        "Cho's News",
    ]
    assert prompts[7:] == [
        "Which",
        "Waiver",
        "Which",
        "Waiver",
        "Claim",
        "Lineups",
        "Ana, 24 dice",
        "Dev, 28 dice",
    ]
    assert run.err == ""
    assert (drafted.column("points_for")["Ana"], drafted.column("tokens")["Dev"]) == (84, 0)


def test_the_next_start_goes_on_from_there(drafted, play):
    play("done", "T01", "P01")
    assert play()[0] == ["Dev's News"]
    drafted("waiver Ana NO-K=1")
    assert play()[0] == ["Waiver"]
    play("", "", 90)
    assert play()[0] == ["Dev, 24 dice"]


def test_undo_takes_back_an_entry_or_a_skip(drafted, play):
    prompts, _ = play("done", "T01", "", "undo", "undo", "", 1, "", "", 90, *["undo"] * 5)
    assert prompts[2:6] == ["Ana's News", "Dev's News", "Ana's News", "Team News"]
    assert prompts[10:] == ["Dev, 26 dice", "Ana, 26 dice", "Lineups", "Waiver", "Team News", "Pick"]
    assert drafted.status["phase"] == "draft"


def test_a_mistake_is_answered_and_asked_again(drafted, play):
    prompts, run = play(
        "ben mia-qb 1", "ben", "", "done", "T99", "totals", "9o", "", "score Nobody=1", 'log "', "1 2 3"
    )
    assert len([line for line in run.err.splitlines() if not line.startswith(" ")]) == 7
    assert prompts[-6:] == ["Ana, 26 dice"] * 6
    assert len(drafted("log --json").json["entries"]) == 18


def test_any_ledger_command_works_at_a_prompt(drafted, play):
    _, run = play("done", "trade Ana=MIA-TE,1 Dev=CHI-TE", "standings", "quit", "never read")
    assert "Week 1 of 3" in run.out
    assert drafted.slot("Ana", "TE")["player"] == "CHI-TE"


def test_the_timer_runs_for_a_minute(night, play, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(terminal.time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(terminal.time, "sleep", lambda seconds: clock.__setitem__(0, clock[0] + seconds))
    night("new A B --deck none")
    _, run = play("t", "t")
    assert (clock[0], run.out.count("Time!")) == (120, 2)
    assert "Draft round 2" in run.out


def test_the_first_night_asks_for_the_deck(night, play):
    prompts, run = play("", "Ana, Mary Jo", "", "gone.yaml", "none", "ana gb-qb:4 6")
    assert prompts == ["Game", "Managers", "Length", "Deck", "Deck", "Pick", "Pick"]
    assert "gone.yaml" in run.err
    assert night.column("tokens") == {"Ana": 14, "Mary Jo": 20}


def test_numbers_at_a_news_prompt_are_cards_and_totals_skips_all_but_scores(drafted, play):
    prompts, run = play("done", "1 1", "totals", "ben 88, cho 71", "90 80", "undo")
    assert re.search(r"Week 2: Dev v Cho, Ana v Ben\n# +Manager", run.out)
    assert prompts[2:] == ["Dev's News", "Ana, 24 dice", "Ana, 24 dice", "Dev, 26 dice", "Ana, 24 dice"]
    assert drafted.records["Ben"] == (1, 0)


def test_an_empty_bench_scores_nothing_without_being_asked(huddle, play):
    huddle("ledger new Ana Ben Cho Dev")
    huddle("ledger draft Ana MIA-QB=1 CHI-QB=1")
    huddle("ledger draft Dev SEA-QB=1")
    huddle("ledger score Ana=12 Dev=12 Ben=9 Cho=8")
    prompts, run = play(7)
    assert prompts[0].startswith("Ana's bench") and "Dev's bench" not in run.out
    assert "7 to 0" in run.out and huddle("ledger status --json").json["standings"][0]["manager"] == "Ana"


def test_two_empty_benches_are_asked_for_a_die_each(huddle, play):
    huddle("ledger new Ana Ben Cho Dev")
    huddle("ledger draft Ana MIA-QB=1")
    huddle("ledger draft Dev SEA-QB=1")
    huddle("ledger score Ana=12 Dev=12 Ben=9 Cho=8")
    prompts, run = play("3 3", 2, 5)
    assert prompts[:3] == ["Ana's die", "Ana's die", "Dev's die"] and "roll their benches" not in run.out
    assert "5 to 2" in run.out and huddle("ledger status --json").json["standings"][0]["manager"] == "Dev"
