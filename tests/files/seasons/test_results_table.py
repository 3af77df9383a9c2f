"""Results tables, as people keep them."""

from pathlib import Path

import openpyxl
import pytest

from support import CASES
from support.imports import changes_nothing, column, imported, offered, records, refused, sheet_rows, status

PAIRS = "week,manager,score,opponent,opponent score\n"
SIDES = "week,manager,score\n"
WEEK_1 = "1,Ana,96,Ben,90\n1,Cho,80,Dev,70\n"


def table(huddle, text, *options):
    return imported(huddle, text, *options, name="results.csv")


def faults(huddle, text, *options):
    return "\n".join(refused(huddle, text, *options, name="results.csv"))


def both_ways(huddle):
    """The standings in the terminal, having seen that the workbook has the same."""
    huddle("ledger export")
    keys = ("manager", "wins", "losses", "points_for", "points_against")
    shown = [tuple(row[key] for key in keys) for row in status(huddle)["standings"]]
    headings = [key.replace("_", " ").title() for key in keys]
    assert [tuple(row[h] for h in headings) for row in sheet_rows("output/league.xlsx", "Standings")] == shown
    return shown


def test_six_nations_2023(huddle):
    huddle("ledger import", CASES / "six-nations-2023.csv")
    standings = both_ways(huddle)
    assert standings[:2] == [("Ireland", 5, 0, 151, 72), ("France", 4, 1, 174, 115)]
    assert [row[:4] for row in standings[2:]] == [
        ("Scotland", 3, 2, 118),
        ("England", 2, 3, 100),
        ("Wales", 1, 4, 84),
        ("Italy", 0, 5, 89),
    ]
    assert status(huddle)["finalists"] == ["Ireland", "France"]


def test_six_nations_2025(huddle):
    huddle("ledger import", CASES / "six-nations-2025.csv")
    top = [("France", 4, 1, 218), ("England", 4, 1, 179), ("Ireland", 4, 1, 135)]
    assert [row[:4] for row in both_ways(huddle)[:3]] == top
    (due,) = status(huddle)["rolloffs_due"]
    assert (due["for"], set(due["managers"])) == ("playoff", {"France", "England", "Ireland"})


def test_results_from_excel(huddle):
    huddle("ledger import", CASES / "results-from-excel.csv")
    assert both_ways(huddle) == [
        ("Zoë", 1, 0, 96, 90),
        ("Ben", 1, 0, 88, 71),
        ("dev", 0, 1, 90, 96),
        ("Cho", 0, 1, 71, 88),
    ]


@pytest.mark.parametrize(
    "text",
    [
        PAIRS + WEEK_1,
        PAIRS + WEEK_1 + "1,BEN,90,ana,96\n1,Dev,70,Cho,80\n",
        "Week;Team;Points;Opp\nWeek 1;Ana;96,0;Ben\n;Ben;90;Ana\n;Cho;80;Dev\n;Dev;70.0;\nTotal;;336;\n",
        "Our league\n\nmanager,week,score,opponent,opponent score\n,Week 1\nAna,,96,Ben,90\nCho,,80,Dev,70\n",
    ],
)
def test_shapes_of_one_week(huddle, text):
    table(huddle, text)
    assert column(huddle, "points_against") == {"Ana": 90, "Ben": 96, "Cho": 70, "Dev": 80}
    assert changes_nothing(huddle, "results.csv")


def test_without_opponents_the_schedule_pairs(huddle):
    table(huddle, SIDES + "1,Ana,96\n1,Ben,90\n1,Cho,80\n1,Dev,70\n", "--assume", "schedule")
    assert column(huddle, "points_against") == {"Ana": 70, "Ben": 80, "Cho": 90, "Dev": 96}


def test_pairings_are_recorded_only_where_they_leave_the_schedule(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    table(huddle, PAIRS + "1,Dev,9,Ana,8\n1,Ben,9,Cho,8\n2,Ana,9,Cho,8\n")
    assert huddle("ledger log").out.count(" v ") == 1
    assert column(huddle, "points_against")["Cho"] == 9 + 9


def test_rows_in_any_order(huddle):
    table(
        huddle,
        PAIRS + "3,Ana,3,Dev,0\n2,Ana,2,Cho,0\n1,Ana,1,Ben,0\n1,Cho,1,Dev,0\n2,Dev,1,Ben,0\n3,Ben,1,Cho,0\n",
    )
    assert [next(box for box in week if "Ana" in box) for week in status(huddle)["schedule"]] == [
        ["Ana", "Ben"],
        ["Ana", "Cho"],
        ["Ana", "Dev"],
    ]


def test_slots_add_up(huddle):
    table(huddle, "week,manager,QB,RB,WR,TE,DEF,K,Flex\n1,Ana,14,12,9,11,7,4,10\n1,Ben,1,2,3,,,,\n")
    assert column(huddle, "points_for") == {"Ana": 67, "Ben": 6}


def test_benches_settle_a_tie_and_are_left_out_elsewhere(huddle):
    text = "week,manager,score,bench,single dice\n1,Ana,9,5,4\n1,Ben,9,5,6\n2,Ana,9,3\n2,Ben,8,7\n"
    assert "2 bench rolls" in table(huddle, text).err
    assert records(huddle) == {"Ana": (1, 1), "Ben": (1, 1)}
    assert changes_nothing(huddle, "results.csv")


def test_three_in_a_box(huddle):
    table(huddle, PAIRS + '1,Ana,50,R&B and Cho,60\n1,R&B,60,"Ana, Cho",50\n1,Cho,40,Ana & R&B,60\n')
    assert records(huddle) == {"R&B": (1, 0), "Ana": (0, 1), "Cho": (0, 1)}


def test_three_managers_in_pairs_are_told_how_they_play(huddle):
    assert "all play each other" in faults(huddle, PAIRS + "1,Ana,50,Ben,60\n1,Cho,50,,\n")


def test_byes_and_forfeits(huddle):
    table(huddle, PAIRS + "1,Ana,96,Ben,forfeit\n1,Cho,80,Dev,70\n1,Eve,,BYE,\n")
    assert records(huddle) == {"Ana": (1, 0), "Cho": (1, 0), "Eve": (0, 0), "Ben": (0, 1), "Dev": (0, 1)}
    assert status(huddle)["week"] == 2


def test_a_final_ends_the_regular_season(huddle):
    table(huddle, PAIRS + WEEK_1 + "Final,Cho,50,Ana,40\n")
    assert (status(huddle)["champion"], len(status(huddle)["schedule"])) == ("Cho", 1)


def test_a_longer_table_makes_a_longer_season(huddle):
    weeks = [f"{week},{name},{len(name)}\n" for week in range(1, 6) for name in ("A", "Bo", "Cho", "Devi")]
    table(huddle, SIDES + "".join(weeks[:16]), "--assume", "schedule", "--weeks", "4")
    assert len(status(huddle)["schedule"]) == 4
    assert offered(faults(huddle, SIDES + "".join(weeks)))[0] == ["--weeks", "5"]
    table(huddle, SIDES + "".join(weeks), "--weeks", "5", "--replace")
    assert len(status(huddle)["schedule"]) == 5


@pytest.mark.parametrize(("winners", "champion"), [("ABABA", "A"), ("AAABBBB", "B"), ("AAB", None)])
def test_two_managers_play_first_to_three_unless_the_table_goes_on(huddle, winners, champion):
    rows = (f"{week},A,{1 + (won == 'A')},B,{1 + (won == 'B')}\n" for week, won in enumerate(winners, 1))
    table(huddle, PAIRS + "".join(rows))
    assert status(huddle)["champion"] == champion


def test_part_of_a_name_is_not_the_name(huddle):
    huddle("ledger new Alice Ben")
    assert offered(faults(huddle, SIDES + "1,Al,9\n"))[0] == ["--read", "name:Al=Alice"]


def test_names_alike_are_two_once_they_share_a_week(huddle):
    table(huddle, PAIRS + "1,Al,9,Alice,8\n1,Ana,9,Anna,8\n")
    assert len(records(huddle)) == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PAIRS + WEEK_1 + "1,Ben,91,Ana,96\n", "Ben's score"),
        (PAIRS + WEEK_1 + "1,Ben,90,Cho,80\n", "Ben's opponents"),
        (PAIRS + WEEK_1 + "2,Ana,9,Ana,8\n2,Ben,1,Cho,2\n2,Dev,1,bye,\n", "nobody plays themselves"),
        (PAIRS + WEEK_1 + "2,Ana,9,,8\n2,Ben,1,Dev,2\n2,Cho,1\n", "no opponent"),
        (PAIRS + "1,Ana,9,Ben,8\n53,Ana,9,Ben,8\n", "week 2"),
        (PAIRS + WEEK_1 + "final,Ana,9,Ben,8\n", "send Ana and Cho"),
        (SIDES + "1,Ana,9\n1,Ben,-1\n", "results.csv:3"),
        (SIDES + "1,Ana,1.234\n1,Ben,1\n", "1.234"),
        (SIDES + '1,Ana,"1,000"\n1,Ben,2\n', "thousands"),
        (PAIRS + WEEK_1 + "final,Ana,cancelled,Cho,\n", "results.csv:4"),
        ("week,matchup,team,score\n1,1,A,9\n1,1,B,8\n1,1,C,7\n1,1,D,6\n", "number"),
        (PAIRS + WEEK_1 + "2,Ana,P,Cho,7\n", "Cho has a score"),
        ("Week,Home,Away,Result\n1,Ana,Ben,9-8\nfinal,Ana,Ben,forfeit\n", "'forfeit'"),
        (SIDES + "soon,Ana,9\n1,Ben,8\n", "'soon'"),
        (SIDES + "1,Ana,9\n1,Ben,8\n2,,8\n", "results.csv:4"),
        ("week,manager,score,QB\n1,Ana,9,8\n1,Ben,8\n", "slots add up to 8, but the score is 9"),
        ("week,manager\n1,Ana\n", "a column for"),
        (SIDES, "no rows"),
        (SIDES + "1,Ben,1\n1,Cho,2\n1,Dev,3\n1,Eve,4\n", "names no opponents"),
    ],
)
def test_a_bad_table_is_refused_with_the_reason(huddle, text, words):
    assert words in faults(huddle, text)


def test_a_workbook_with_a_merged_title_and_a_sheet_a_week(huddle):
    book = openpyxl.Workbook()
    for week, sheet in enumerate((book.active, book.create_sheet()), 1):
        for row in (["Our league"], [], ["Week", "Manager", "Score"], [week, "Ana", 9.0], [None, "Ben", "8"]):
            sheet.append(row)
        sheet.merge_cells("A1:C1")
        sheet.merge_cells("A4:A5")
    book.save(Path("results.xlsx"))
    huddle("ledger import results.xlsx")
    assert records(huddle)["Ana"] == (2, 0)


def test_a_name_written_two_ways_adds_no_seventh_manager(huddle):
    text = (CASES / "six-nations-2023.csv").read_text(encoding="utf-8").replace("Wales", "Cymru", 1)
    assert ["--read", "name:Cymru=Wales"] in offered(faults(huddle, text))


def test_the_games_of_a_guest_can_be_left_out(huddle):
    text = PAIRS + WEEK_1 + "2,Ana,9,Guest,8\n"
    table(huddle, text, *offered(faults(huddle, text))[-1])
    assert records(huddle) == {"Ana": (1, 0), "Cho": (1, 0), "Ben": (0, 1), "Dev": (0, 1)}


def test_a_final_against_the_standings_is_a_question(huddle):
    text = SIDES + "1,Al,9\n1,Bo,8\n1,Cy,2\n1,Di,1\nfinal,Al,5\nfinal,Di,6\n"
    stands, left_out = offered(faults(huddle, text, "--assume", "schedule"))
    table(huddle, text, "--assume", "schedule", *stands)
    assert (stands, status(huddle)["champion"]) == (["--assume", "own-seeding"], "Di")
    assert [found["kind"] for found in huddle("ledger check --json").json["findings"]] == ["forced"]
    huddle("ledger undo")
    table(huddle, text, *left_out)
    assert (status(huddle)["champion"], status(huddle)["finalists"]) == (None, ["Al", "Bo"])


def test_a_leagues_own_seeding_holds_as_its_file_grows_and_lets_nothing_else_in(huddle):
    text = PAIRS + WEEK_1 + "semifinal,Ana,9,Cho,8\nsemifinal,Ben,7,Dev,6\n"
    table(huddle, text, *offered(faults(huddle, text))[0])
    table(huddle, text + "final,Cho,5,Ben,4\n")
    assert status(huddle)["champion"] == "Cho"
    huck = PAIRS + "1,A,7,B,1\n1,C,7,D,2\nsemifinal,A,7,B,7\nsemifinal,C,7,D,1\n"
    said = faults(huddle, huck, "--game", "huck", "--assume", "own-seeding", "--ledger", "h.jsonl")
    assert "7–7" in said and "--force" not in said


def test_a_score_in_a_bye_week_does_not_count(huddle):
    text = PAIRS + WEEK_1 + "1,Eve,99,,\n"
    (options,) = offered(faults(huddle, text))
    table(huddle, text, *options)
    assert "--force" not in options and column(huddle, "points_for")["Eve"] == 0


def test_two_score_columns_go_with_the_names_in_their_order(huddle):
    table(huddle, "Week,Home,Score,Away,Score\n1,Al,9,Bo,8\n")
    assert column(huddle, "points_for") == {"Al": 9, "Bo": 8}
