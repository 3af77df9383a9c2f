import re
from itertools import combinations

import pytest
from openpyxl import load_workbook

from support.night import says


def table(ledger, *keys):
    return [
        tuple(row[key] for key in ("manager", *keys)) for row in ledger("status --json").json["standings"]
    ]


@pytest.mark.parametrize("teams", [2, 3, 5, 16])
@pytest.mark.parametrize(("season", "times"), [("standard", 1), ("long", 2)])
def test_all_meet_equally_often(league, teams, season, times):
    names = [f"T{n}" for n in range(teams)]
    schedule = league(" ".join(names), f"--season {season}")("status --json").json["schedule"]
    met = sorted(sorted(game) for week in schedule for game in week)
    assert met == sorted(sorted(pair) for pair in combinations(names, 2) for _ in range(times))
    assert {len(week) for week in schedule} == {teams // 2}


@pytest.mark.parametrize("teams", [1, 33])
def test_a_league_has_2_to_32_teams(huddle, teams):
    names = " ".join(f"T{n}" for n in range(teams))
    assert "2 to 32 teams" in huddle(f"ledger new {names} --game huck", code=1).err


def test_games_go_to_the_week_in_which_the_two_meet(league):
    ledger = league("Owls Foxes Bats Elks Hares")
    reply = ledger("score Owls=7 Foxes=3 Elks=5 Bats=7").out
    assert "Week 2: Owls beats Foxes 7–3." in reply
    assert "Week 1: Bats beats Elks 7–5." in reply
    assert "Next: week 1: Foxes v Hares." in reply


def test_with_a_week_the_order_of_the_names_is_free(league):
    reply = league()("score Owls=7 Foxes=7 Bats=1 Elks=2 --week 1").out
    assert "Owls beats Elks 7–2" in reply
    assert "Foxes beats Bats 7–1" in reply


def test_a_second_meeting_is_not_taken_for_a_slip_nor_a_slip_for_it(league, refused):
    ledger = league(options="--season long")
    ledger("score Owls=7 Foxes=3 Bats=7 Elks=0")
    assert "looks like a repeat" in refused("ledger score Owls=7 Foxes=3 Bats=7 Elks=0")
    assert "Week 5: Owls beats Foxes 7–4." in ledger("score Owls=7 Foxes=4").out
    assert re.findall(r"--week (\d)", refused("ledger score Owls=7 Foxes=5")) == ["2", "5"]


def test_a_bye_is_no_win_and_holds_nothing_up(league):
    ledger = league("Owls Foxes Bats")
    ledger("score Foxes=7 Bats=2")
    assert table(ledger, "wins", "losses") == [("Foxes", 1, 0), ("Owls", 0, 0), ("Bats", 0, 1)]
    assert ledger("status --json").json["week"] == 2


def test_head_to_head_goes_before_point_difference(league):
    ledger = league()
    for line in ("Owls=7 Foxes=6 Bats=7 Elks=6", "Foxes=7 Bats=0 Owls=7 Elks=6", "Foxes=7 Elks=0"):
        ledger(f"score {line}")
    ledger("score Owls=0 Bats=7")
    ledger("score Bats=6 Elks=7 --week 2")
    assert table(ledger, "wins", "point_difference", "note")[:2] == [
        ("Owls", 2, -5, "Ahead of Foxes on head-to-head wins (1 to 0)"),
        ("Foxes", 2, 13, "Behind Owls on head-to-head wins (0 to 1)"),
    ]


def test_a_three_way_tie_goes_to_point_difference_and_then_points_for(league):
    ledger = league(options="--rule tiebreak=overall")
    for line in ("Owls=7 Foxes=5", "Foxes=7 Bats=6", "Bats=7 Owls=2", "Owls=7 Elks=3", "Foxes=7 Elks=5"):
        ledger(f"score {line}")
    assert "Bats is the champion!" in ledger("score Bats=7 Elks=6").out
    assert table(ledger, "wins", "point_difference", "points_for", "note") == [
        ("Bats", 2, 5, 20, "Ahead of Foxes on point difference (5 to 1)"),
        (
            "Foxes",
            2,
            1,
            19,
            "Behind Bats on point difference (1 to 5); ahead of Owls on points for (19 to 16)",
        ),
        ("Owls", 2, 1, 16, "Behind Foxes on points for (16 to 19)"),
        ("Elks", 0, -7, 14, ""),
    ]
    status = ledger("status --json").json
    assert [status[key] for key in ("phase", "champion", "finalists", "rolloffs_due")] == [
        "over",
        "Bats",
        [],
        [],
    ]


def test_seat_order_gives_no_title(league):
    ledger = league("Owls Foxes Bats")
    ledger("score Owls=7 Foxes=5")
    ledger("score Foxes=7 Bats=5")
    assert "share first place" in ledger("score Bats=7 Owls=5").out
    assert ledger("status --json").json["champion"] is None


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ledger score Owls=7 Foxes=7", "cannot end 7–7"),
        ("ledger score Owls=7 Foxes=7 --force", "cannot end 7–7"),
        ("ledger score Owls=8 Foxes=3", "cannot end 8–3"),
        ("ledger score Owls=5 Foxes=3", "cannot end 5–3"),
        ("ledger score Owls=7 Foxes=1 Bats=9 Elks=7", "cannot end 9–7"),
        ("ledger score Owls=7", "names both teams"),
        ("ledger score Owls=7 --week 1", "both scores"),
        ("ledger score Owls=7 Foxes=3 --week 1", "the game is Owls v Elks"),
        ("ledger score Owls=7 Foxes=3 --week final", "has no final"),
        ("ledger score Owls=7 Foxes=-1", "whole number"),
        ("ledger score Owls=7 Fixes=1", "did you mean Foxes"),
        *(
            (line, "Huddle")
            for line in (
                "ledger draft Owls MIA-QB=3",
                "ledger start",
                "ledger card MIA-QB=3",
                "ledger news T01",
                "ledger waiver Owls MIA-K=1",
                "ledger claim Owls MIA-K",
                "ledger tokens Owls=1",
                "ledger rolloff Owls=3 Elks=4",
                "ledger dice",
                "ledger odds",
            )
        ),
        ("print week", "Huck + Monster"),
    ],
)
def test_what_cannot_be_gets_one_sentence(league, refused, line, words):
    league()
    assert words in refused(line)


def test_a_scrimmage_is_to_three(league, refused):
    ledger = league(options="--rule game=scrimmage")
    assert says(refused("ledger score Owls=7 Foxes=3"), "Scrimmage", "has 3")
    assert "Owls beats Foxes 3–2" in ledger("score Owls=3 Foxes=2").out
    assert "conflicts with entry" in refused("ledger set --rule game=pickup")


def test_a_game_cut_short_can_be_forced(league):
    ledger = league()
    ledger("score Owls=5 Foxes=3 --force")
    assert table(ledger, "wins", "points_for")[0] == ("Owls", 1, 5)
    assert [found["kind"] for found in ledger("check --json").json["findings"]] == ["forced"]


def test_a_correction_says_what_it_changed_and_can_be_undone(league):
    ledger = league("Owls Foxes")
    ledger("score Owls=7 Foxes=3")
    assert says(ledger("score Owls=3 Foxes=7 --week 1").out, "Foxes", "champion", "was: Owls")
    assert says(ledger("undo").out, "Owls", "champion", "was: Foxes")


def test_half_a_voided_score_is_a_conflict_and_no_result(league):
    ledger = league("Owls Foxes")
    ledger("score Owls=7 Foxes=3")
    assert says(ledger("void 2").err, "score", "Owls", "none", "Foxes")
    assert table(ledger, "wins", "points_for") == [("Owls", 0, 0), ("Foxes", 0, 0)]


def test_a_forfeit_is_a_loss_without_points(league):
    ledger = league("Owls Foxes")
    ledger("point Owls")
    ledger("forfeit Owls")
    assert table(ledger, "wins", "points_for") == [("Foxes", 1, 0), ("Owls", 0, 0)]


def test_the_demo_makes_the_kit_a_league_and_its_workbook(huddle, tmp_path):
    huddle("demo --game huck -o out")
    pdfs = {path.stem for path in (tmp_path / "out").glob("*.pdf")}
    assert pdfs == {"cover", "cards", "field", "markers", "guide", "scoresheets", "schedule"}
    book = load_workbook(next((tmp_path / "out").glob("*.xlsx")))
    heads, first, *_ = book["Standings"].iter_rows(values_only=True)
    row = dict(zip(heads, first, strict=True))
    wanted = {"Team": "Foxes", "Wins": 3, "Point Difference": 8, "Holds": 9, "Breaks": 4}
    assert {key: row[key] for key in wanted} == wanted
    assert [cell.value for cell in book["Points"][2]][:7] == [
        1,
        "Newts v Moths",
        1,
        "Moths",
        "Newts",
        "1–0",
        "Hold",
    ]
    assert [cell.value for cell in book["Tiebreaks"][2]][:6] == [1, "Foxes", "3–1", 1, 8, 27]


def test_a_win_by_forfeit_stays_when_the_winner_leaves_that_week(league):
    ledger = league(options="--rule leaver=forfeit")
    ledger("forfeit Elks")
    ledger("leave Owls")
    wins = {row["manager"]: row["wins"] for row in ledger("status --json").json["standings"]}
    assert (wins["Owls"], wins["Elks"]) == (1, 0)
