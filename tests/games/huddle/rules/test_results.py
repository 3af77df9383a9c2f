"""What the ledger works out from totals alone."""

import pytest

from support.night import says


def new(night, names, options=""):
    night(f"new {names} --deck none {options}")


def circle(night, options=""):
    """A, B and C beat each other in a circle, and each beats D."""
    new(night, "A B C D", options)
    return night("score A=10 D=0 B=25 C=20", "score C=10 D=0 A=30 B=10", "score B=10 D=0 C=15 A=12")


def test_pairings_follow_the_berger_tables(night):
    new(night, "1 2 3 4 5 6")
    weeks = [" ".join("-".join(box) for box in week) for week in night.status["schedule"]]
    assert weeks == ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


@pytest.mark.parametrize(
    ("names", "options", "weeks"),
    [("A B", "", 3), ("A B C", "--season long", 5), ("A B C D", "--season long", 6), ("A B C D E", "", 5)],
)
def test_a_season_s_length_is_its_opening_budget(night, names, options, weeks):
    new(night, names, options)
    night("start")
    assert len(night.status["schedule"]) == weeks
    assert set(night.column("tokens").values()) == {weeks}


def test_a_bye_is_no_result_and_does_not_hold_the_week_up(night):
    new(night, "A B C D E")
    assert "A has a bye in week 1" in night.refuses("score A=90")
    night("score B=90 E=80 C=70 D=60")
    assert (night.status["week"], night.records["A"], night.column("tokens")["A"]) == (2, (0, 0), 5)
    assert "week 2" in night("score A=50").out


def test_those_yet_to_play_rank_between_winner_and_loser(night):
    new(night, "A B C D E F")
    night("score F=90 A=80")
    assert list(night.records) == ["F", "B", "C", "D", "E", "A"]


def test_a_circle_is_listed_by_points_then_by_their_game_and_all_three_roll(night):
    assert "A, B and C roll their benches" in circle(night).out
    status = night.status
    assert [(row["manager"], row["points_for"], row["note"]) for row in status["standings"]] == [
        ("A", 52, "Ahead of B on points for (52 to 45)"),
        ("B", 45, "Behind A on points for (45 to 52); ahead of C on head-to-head wins (1 to 0)"),
        ("C", 45, "Behind B on head-to-head wins (0 to 1)"),
        ("D", 0, ""),
    ]
    assert (status["phase"], status["finalists"]) == ("playoff", [])
    assert status["rolloffs_due"] == [{"for": "playoff", "week": 4, "managers": ["A", "B", "C"]}]
    assert "must first roll off" in night.refuses("score A=1 B=2")


def test_only_those_level_across_the_cut_roll_again(night):
    circle(night)
    night("rolloff A=9 B=9 C=15")
    assert night.status["rolloffs_due"][0]["managers"] == ["A", "B"]
    assert says(night.refuses("rolloff A=1 B=2 C=3"), "C's tie", "settled")
    night("rolloff A=4 B=4", "rolloff A=2", "rolloff B=5")
    assert (night.status["finalists"], list(night.records)) == (["B", "C"], ["B", "C", "A", "D"])
    assert says(night.refuses("score A=1 --week final"), "A is not", "final")
    assert "which send B and C" in night.refuses("score A=1 B=2 --week final")
    tokens = night.column("tokens")
    night("score B=70 C=80")
    assert (night.status["champion"], night.status["phase"]) == ("C", "over")
    assert (night.records["C"], night.column("points_for")["C"], night.column("tokens")) == (
        (2, 1),
        45,
        tokens,
    )


@pytest.mark.parametrize(("rule", "finalists"), [("three-way", ["A", "B", "C"]), ("points", ["A", "B"])])
def test_the_other_ways_of_settling_a_tie_for_the_final(night, rule, finalists):
    circle(night, f"--rule final_ties={rule}")
    assert (night.status["finalists"], night.status["rolloffs_due"]) == (finalists, [])


def test_a_larger_three_way_tie_rolls_for_three_places(night):
    new(night, "A B C D", "--weeks 2 --rule final-ties=three-way")
    night("score A=9 D=1 B=9 C=1", "score D=9 C=1 A=1 B=9")
    night("score B=1 C=9 --week 1", "rolloff A=4 B=3 C=2 D=1")
    assert sorted(night.status["finalists"]) == ["A", "B", "C"]


def test_two_level_at_the_top_go_through_without_a_roll(night):
    new(night, "A B C D", "--weeks 1")
    night("score A=9 D=1 B=9 C=1")
    assert (night.status["phase"], night.status["finalists"]) == ("final", ["A", "B"])


def test_a_tie_is_no_result_until_rolled_off_but_its_points_count(night):
    new(night, "Fay Gil")
    assert "no tie" in night.refuses("rolloff Fay=9 Gil=15")
    night("score Fay=96 Gil=96")
    assert (night.records["Gil"], night.column("points_for")["Gil"]) == ((0, 0), 96)
    assert night.status["rolloffs_due"] == [{"for": "week", "week": 1, "managers": ["Fay", "Gil"]}]
    assert says(night("rolloff Fay=9 Gil=15").out, "Gil beats Fay", "benches", "15", "9")
    assert (night.records["Gil"], night.column("points_for")["Gil"]) == ((1, 0), 96)
    assert night.column("tokens") == {"Gil": 3, "Fay": 4}
    night("rolloff Fay=9,6 Gil=9,1 --week 1")
    assert night.records["Fay"] == (1, 0)


def test_three_in_a_box(night):
    new(night, "A B C")
    night("score A=90 B=90 C=70")
    assert "C is in no tie" in night.refuses("rolloff A=3 B=5 C=9")
    night("rolloff A=3 B=5", "score A=60 B=50 C=80")
    assert night.records == {"C": (1, 1), "B": (1, 1), "A": (0, 2)}
    assert night.column("points_against") == {"C": 150, "B": 170, "A": 170}


def test_first_to_three_pays_for_each_extra_week_and_has_no_final(night):
    new(night, "A B")
    night("score A=9 B=1", "score A=1 B=9", "score A=8 B=1")
    assert night.column("tokens") == {"A": 3 + 1 + 1, "B": 3 + 2 + 1}
    assert "A is the champion" in night("score A=7 B=1").out
    assert (night.status["phase"], night.status["finalists"], len(night.status["schedule"])) == (
        "over",
        [],
        4,
    )
    assert "over" in night.refuses("score A=6 B=1")
    assert "ended in week 4" in night.refuses("score A=6 B=1 --week 5")


@pytest.mark.parametrize(
    ("second", "champion", "finalists"), [("A=8 B=1", "A", []), ("A=1 B=8", None, ["A", "B"])]
)
def test_two_with_a_fixed_length_play_a_final_only_when_level(night, second, champion, finalists):
    new(night, "A B", "--weeks 2")
    night("score A=9 B=1", f"score {second}")
    assert (night.status["champion"], night.status["finalists"]) == (champion, finalists)


def test_a_forfeit_gives_no_points_and_no_consolation(night):
    new(night, "A B C D")
    night("score A=90", "forfeit D")
    assert (night.records["A"], night.records["D"]) == ((1, 0), (0, 1))
    assert (night.column("points_for")["A"], night.column("points_against")["D"]) == (0, 0)
    assert night.column("tokens")["D"] == 3


def test_a_changed_pairing_rearranges_the_weeks_to_come(night):
    new(night, "Ana Ben Cho Dev")
    assert "Week 2 is now" in night("matchups Ana-Ben").out
    weeks = [{frozenset(box) for box in week} for week in night.status["schedule"]]
    assert weeks[0] == {frozenset({"Ana", "Ben"}), frozenset({"Cho", "Dev"})}
    assert len(set().union(*weeks)) == 6
    assert "two places" in night.refuses("matchups Ana Ben Ana Cho")


def test_the_same_line_twice_is_a_likely_repeat(night):
    new(night, "A B")
    night("score A=9 B=1")
    assert "repeat" in night.refuses("score b=1 a=9")
    assert "nothing changed" in night("score A=9 B=1 --week 1").out
    night("score A=9 B=1 --week 2")
    assert night.records["A"] == (2, 0)
    assert "week 3" in night("score A=9 B=1 --force").out


def test_scores_that_could_be_for_either_week_are_not_guessed(night):
    new(night, "A B C D")
    night("score A=9 D=1")
    assert says(night.refuses("score A=5 B=6"), "result for A", "none for B")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("score Anna=9", "did you mean Ana?"),
        ("score an=9 ana=8", "named twice"),
        ("score Ana=ninety", "whole number"),
        ("score Ana=-4", "whole number"),
        ("score Ana=1,2,3", "seven numbers"),
        ("score Ana", "as in Ana=96"),
        ("score Ana=9 --week 4", "runs to week 3"),
        ("score Ana=9 --week soon", "not a week"),
        ("score Ana=9 --week final", "must wait"),
        ("score Ana=9 --week playoff", "takes rolls"),
        ("void 7", "no entry 7"),
        ("undo", "nothing to undo"),
        ("rename Ana ben", "Two are called"),
        ("set --rule flux=any", "did you mean flex?"),
        ("set --rule consolation=lots", "whole number"),
        ("set --weeks 53", "1 to 52"),
        ("new X Y", "already exists"),
    ],
)
def test_a_bad_entry_gets_one_sentence(night, line, why):
    new(night, "Ana Ben Cho Dev")
    assert why in night.refuses(line)


def test_names_stay_text_in_the_terminal(night, huddle):
    names = ["=Aces", "#N/A", "A/B: [x]", "R&B", "[red]Al", "No"]
    huddle("ledger new --deck none", *names)
    huddle("ledger score", *(f"{name}={90 + i}" for i, name in enumerate(names)))
    shown = night("status").out
    assert all(name in shown for name in names)
    assert night.column("points_for")["=Aces"] == 90
    assert "cannot be printed" in huddle("ledger rename No", "\x1b[2J", code=1).err


def test_hints_reach_the_same_ledger(huddle, monkeypatch):
    monkeypatch.setenv("HUDDLE_COMMAND", "python run.py")
    reply = huddle("ledger new Ana Ben --deck none --ledger", "our league/é.jsonl").out
    assert 'python run.py ledger score Ana=N Ben=N --ledger "our league' in reply
    monkeypatch.setenv("HUDDLE_LEDGER", "our league/é.jsonl")
    assert huddle("ledger status --json").json["managers"] == ["Ana", "Ben"]


def test_an_open_tie_holds_a_race_up_only_where_it_could_end_it(night):
    new(night, "A B")
    night("score A=5 B=5", "score A=6 B=4 --week 2", "score A=1 B=4 --week 3", "score A=7 B=4 --week 4")
    assert (len(night.status["schedule"]), night.column("tokens")) == (4, {"A": 3 + 1 + 1, "B": 3 + 2 + 1})
    assert says(night.refuses("score A=2 B=4"), "roll off", "week 1")
    night("score A=2 B=4 --week 5")
    assert says(night.refuses("score A=9 B=4 --week 6"), "after week 5", "needed")
    assert "B is the champion" in night("rolloff A=1 B=2").out


def test_a_final_too_early_names_what_it_waits_for(night):
    new(night, "A B C D", "--weeks 1")
    assert says(night.refuses("score A=9 B=1 --week final"), "wait", "scores", "week 1")
    night("score A=9 D=1 B=5 C=5")
    assert says(night.refuses("score A=9 B=1 --week final"), "wait", "roll-off", "B and C", "week 1")


def test_correcting_a_played_pairing_says_who_no_longer_meet(night):
    new(night, "A B C D")
    reply = night("score A=9 D=1 B=5 C=4", "matchups A B C D --week 1").out
    assert says(reply, "A and D", "no longer", "9–1")
    assert "Week 1: A beats B 9–5." in reply


def test_invisible_characters_from_pasting_are_no_part_of_a_name(night):
    new(night, "\u200bAna\ufeff Ben")
    assert night.status["managers"] == ["Ana", "Ben"]
