"""Columns and rows that are not plainly results, but could change them; and the options that settle those."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huddle.errors import Place
from huddle.files.seasons.rounding import rounded
from huddle.files.seasons.rows import WeekRow
from huddle.league.stage import Stage
from support.imports import GAMES, SIDES, column, imported, is_right, records, refused, shaped, status

PLAIN = "Week,Home,Score,Away,Score", "{w},{a},{x},{b},{y}"
GRID = ["Week,Ana,Ben,Cho,Dev", "1,96,90,80,85", "2,70,101,88,77", "3,93,60,82,91"]


def with_last_game(heading, usual, mark):
    return shaped(f"{PLAIN[0]},{heading}", f"{PLAIN[1]},{usual}") + f"4,Ana,99,Dev,104,{mark}\n"


@pytest.mark.parametrize("remark", ["Final", "Championship game", "GRAND FINAL!"])
def test_a_final_that_only_a_remark_marks_stops_the_import(huddle, remark):
    text = with_last_game("Notes", "", remark)
    assert (
        "Settle it with --column stage=Notes or --column ignore=Notes"
        in refused(huddle, text, name="r.csv")[0]
    )
    imported(huddle, text, "--column", "stage=Notes", name="r.csv")
    assert is_right(huddle) and status(huddle)["champion"] == "Dev"


@pytest.mark.parametrize(
    ("heading", "usual", "mark", "option"),
    [
        ("Notes", "", "Final", ("--column", "ignore=Notes")),
        ("is_playoff", "False", "True", ("--column", "ignore=is_playoff")),
        ("Notes", "Final", "Final", ()),
        ("Notes", "", "Dev is sure of the playoffs", ()),
    ],
)
def test_a_marked_game_can_be_a_regular_one(huddle, heading, usual, mark, option):
    imported(huddle, with_last_game(heading, usual, mark), *option, name="r.csv")
    assert records(huddle)["Dev"] == (3, 1)


@pytest.mark.parametrize(
    ("heading", "usual", "mark", "remedy"),
    [
        ("is_playoff", "False", "True", "is_playoff!=True"),
        ("Playoffs", "", "x", "Playoffs!=x"),
        ("Type", "REG", "POST", "Type!=POST"),
    ],
)
def test_games_marked_as_playoffs_can_be_left_out(huddle, heading, usual, mark, remedy):
    text = with_last_game(heading, usual, mark)
    assert f"--where {remedy}" in refused(huddle, text, name="r.csv")[0]
    assert "r.csv:8: Left out 1 row" in imported(huddle, text, "--where", remedy, name="r.csv").err
    assert is_right(huddle)


def test_one_season_of_several(huddle):
    text = shaped(f"Year,{PLAIN[0]}", f"2028,{PLAIN[1]}", GAMES[:2]).replace("96", "9")
    text += shaped("", f"2029,{PLAIN[1]}")
    assert "--where Year=2029" in refused(huddle, text, name="r.csv")[0]
    assert "'2028' or '2029'" in refused(huddle, text, "--where", "year=2030", name="r.csv")[0]
    assert "No column is headed 'Jahr'" in refused(huddle, text, "--where", "Jahr=2029", name="r.csv")[0]
    imported(huddle, text, "--where", "year=2029", name="r.csv")
    assert is_right(huddle)


def test_a_corrected_score_beside_the_score(huddle):
    text = "Week,Manager,Score,Bonus,Final score\n1,Ana,96,0,96\n1,Ben,90,10,100\n"
    assert 'Settle it with --column score="Final score"' in refused(huddle, text, name="r.csv")[0]
    assert "'Bonus'" in imported(huddle, text, "--column", "score=Final score", name="r.csv").err
    assert records(huddle)["Ben"] == (1, 0)


@pytest.mark.parametrize(("score", "points", "warned"), [("", 0, False), ("0", 96, True)])
def test_a_forfeit_in_a_remark_counts_unless_both_scores_are_given(huddle, score, points, warned):
    text = f"{PLAIN[0]},Notes\n1,Ana,96,Ben,{score},Ben forfeited\n1,Cho,80,Dev,85\n"
    assert ("write forfeit for the score" in imported(huddle, text, name="r.csv").err) == warned
    assert (records(huddle)["Ana"], column(huddle, "points_for")["Ana"]) == ((1, 0), points)


def test_opponents_who_go_by_the_names_of_their_teams(huddle):
    text = shaped("Week,Manager,Team name,Score,Opponent", "{w},{a},The {a}s,{x},the {b}s", SIDES)
    imported(huddle, text, name="r.csv")
    assert is_right(huddle)


@pytest.mark.parametrize(
    "extra",
    [("Gap", 6, 18, 2), ("Pot", 75, 75, 75), ("All four", 351, 336, 326), ("Par", 87.75, 84, 81.5)],
    ids=str,
)
def test_a_grids_other_column_is_no_manager(huddle, extra):
    rows = [f"{row},{cell}".split(",") for row, cell in zip(GRID, extra, strict=True)]
    down, across = ("\n".join(map(",".join, each)) for each in (rows, zip(*rows, strict=True)))
    assert f"r.csv:6: '{extra[0]}' has" in refused(huddle, across.replace("Week", "Team"), name="r.csv")[0]
    assert "Settle it with --column ignore=" in refused(huddle, down, name="r.csv")[0]
    imported(huddle, down, "--column", f"ignore={extra[0]}", name="r.csv")
    assert column(huddle, "points_for") == {"Ana": 259, "Ben": 251, "Cho": 250, "Dev": 253}


def test_a_weak_manager_of_the_ledger_is_one(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    imported(huddle, "Week,Ana,Ben,Cho,Dev\n1,96,90,80,15\n2,70,101,88,17\n", name="r.csv")
    assert column(huddle, "points_for")["Dev"] == 32


@pytest.mark.parametrize("wins", [(2, 1, 1, 0), ("2-0", "1-1", "1-1", "0-2")])
def test_a_grids_wins_must_fit_the_schedule(huddle, wins):
    text = "Team,Record,Week 1,Week 2\nAna,{},96,99\nBen,{},90,70\nCho,{},80,88\nDev,{},85,77\n"
    (line,) = refused(huddle, text.format(*wins[::-1]), name="r.csv")
    assert "cannot give Ana 0 wins" in line and line.endswith("--column ignore=Record.")
    imported(huddle, text.format(*wins), name="r.csv")
    assert records(huddle)["Ana"] == (2, 0)


def test_weeks_in_blocks_side_by_side(huddle):
    games = [",".join(",".join(map(str, game[1:])) for game in GAMES[nth::2]) for nth in (0, 1)]
    lines = ["Week 1,,,,Week 2,,,,Week 3,,,", ",".join(["Home,Score,Away,Score"] * 3), *games]
    assert imported(huddle, "\n".join(lines), name="r.csv").err == ""
    assert is_right(huddle)


def test_a_final_without_names_yet_is_passed_over(huddle):
    text = shaped(*PLAIN) + "Elimination,To be announced,,To be announced,\nGrand Final,TBD,,TBD,\n"
    assert "r.csv:8: 2 games from this line on had no names" in imported(huddle, text, name="r.csv").err
    assert is_right(huddle)


def test_last_weeks_with_ever_fewer_games_are_doubted(huddle):
    names = ["Ana", "Ben", "Cho", "Dev", "Eve", "Fay", "Gil", "Hal"]
    games = [(w, names[n], 90 + n, names[n + 1], 70 + w) for w in range(1, 7) for n in range(0, 8, 2)]
    text = shaped(*PLAIN, [*games[:12], *games[12:14], *games[16:18], games[20]])
    warnings = imported(huddle, text, name="r.csv").err
    assert "r.csv:14: From week 4 on fewer play" in warnings and "leaves" not in warnings


def test_fractions_are_rounded_when_asked_and_no_winner_changes(huddle):
    text = f"{PLAIN[0]}\n1,Ana,100.2,Ben,100.4\n1,Cho,80.5,Dev,100.3\n"
    assert "add --round" in refused(huddle, text, name="r.csv")[0]
    assert "Rounded 4 scores" in imported(huddle, text, "--round", name="r.csv").err
    assert column(huddle, "points_for") == {"Ana": 100, "Ben": 101, "Cho": 81, "Dev": 100}


@given(st.lists(st.integers(9800, 10200), min_size=2, max_size=12))
def test_rounding_keeps_the_order_of_a_week(hundredths):
    cells = ({"manager": str(n), "score": f"{score / 100:.2f}"} for n, score in enumerate(hundredths))
    rows = rounded([WeekRow(Stage(1), each, Place("r.csv")) for each in cells], [])
    pairs = [(before, int(row.cells["score"])) for before, row in zip(hundredths, rows, strict=True)]
    assert all((a < b) == (x < y) for a, x in pairs for b, y in pairs)
    assert all(-0.5 <= after - before / 100 < len(pairs) for before, after in pairs)


@pytest.mark.parametrize("heading", ["Median", "League avg", "Ana total"])
def test_a_column_named_like_a_summary_is_asked_about(huddle, heading):
    text = f"Week,Ana,Ben,Cho,{heading}\n1,96,90,80,90\n"
    assert f"'{heading}' is named like a summary" in refused(huddle, text, name="r.csv")[0]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Pizza", ["", "", "cancelled", "", "", ""]),
        ("Notes", ["", "", '"cancelled, then replayed"', "", "", ""]),
        ("Season", ["1-0", "0-1", "1-1", "1-1", "2-1", "1-2"]),
        ("Year", ["1990", "1985", "2001", "1985", "1990", "2001"]),
    ],
)
def test_a_column_that_only_seems_to_bear_on_the_games(huddle, heading, cells):
    lines = zip(shaped(*PLAIN).splitlines(), [heading, *cells], strict=True)
    imported(huddle, "\n".join(map(",".join, lines)), name="r.csv")
    assert is_right(huddle)


def test_a_score_that_a_remark_calls_cancelled_can_count(huddle):
    text = shaped(f"{PLAIN[0]},Notes", PLAIN[1]).rstrip() + ",cancelled"
    assert "--column status=none" in refused(huddle, text, name="r.csv")[0]
    imported(huddle, text, "--column", "status=none", name="r.csv")
    assert is_right(huddle)


def test_a_team_called_bye_week(huddle):
    text = shaped("Week,Manager,Score,Opponent,Opponent score", PLAIN[1]).replace("Cho", "Bye Week")
    imported(huddle, text, name="r.csv")
    assert records(huddle)["Bye Week"] == (1, 2)


def test_three_who_meet_in_twos_are_no_box_of_three(huddle):
    text = f"{PLAIN[0]}\n1,Ana,96,Ben,90\n2,Ana,70,Cho,88\n"
    assert "add the third score of week 1" in refused(huddle, text, "--force", name="r.csv")[0]


@pytest.mark.parametrize("condition", ["Pool=West", "pool!=east", "Counts=yes", "Season=2029"])
def test_a_week_or_season_stands_for_the_rows_below_it_when_its_own_is_left_out(huddle, condition):
    lines = ["Season,Pool,Counts,Week,Home,Score,Away,Score"]
    for nth, (week, *game) in enumerate(GAMES):
        if not nth % 2 and not condition.startswith("Season"):
            lines.append(f",East,FALSE,{week},Eve,9,Fay,8")
        own_week = week if condition.startswith("Season") else ""
        lines.append(f"{'' if nth else 2029},West,1,{own_week},{','.join(map(str, game))}")
    imported(huddle, "\n".join(lines), "--where", condition, name="r.csv")
    assert is_right(huddle)


def test_no_other_comparison_is_taken_for_equality(huddle):
    assert "takes = or !=" in refused(huddle, shaped(*PLAIN), "--where", "Week<=2", name="r.csv")[0]


def test_a_table_in_another_language_is_led_to_its_opponents(huddle):
    text, options = "Equipo 1;Goles 1;Goles 2;Equipo 2\nAna;1;2;Ben\nCho;4;3;Dev\n", []
    for remedy in ("manager=Equipo 1", "score=Goles 1", "opponent=Equipo 2", "opponent-score=Goles 2"):
        assert (
            '--column {}="{}"'.format(*remedy.split("=")) in refused(huddle, text, *options, name="r.csv")[0]
        )
        options += "--column", remedy
    imported(huddle, text, *options, name="r.csv")
    assert records(huddle) == {"Ana": (0, 1), "Ben": (1, 0), "Cho": (1, 0), "Dev": (0, 1)}


def test_games_in_json_with_the_names_as_keys(huddle):
    games = [{"date": f"2029-11-0{day}", "result": {"Ana": day, "Ben": 2 * day}} for day in (1, 2)]
    imported(huddle, json.dumps(games), name="r.json")
    assert records(huddle) == {"Ana": (0, 2), "Ben": (2, 0)}


def test_both_sides_of_a_corrected_score_are_asked_about(huddle):
    text = "Week,Manager,Score,Opponent,Opp score,Adjusted score,Adjusted opp score\n1,Ana,96,Ben,90,91,95\n"
    own, other = ("--column", "score=Adjusted score"), ("--column", "opponent-score=Adjusted opp score")
    assert 'opponent-score="Adjusted opp score"' in refused(huddle, text, *own, name="r.csv")[0]
    imported(huddle, text, *own, *other, name="r.csv")
    assert records(huddle)["Ben"] == (1, 0)


def test_a_remark_stands_for_its_own_row_alone(huddle):
    first, *games = shaped(*PLAIN).splitlines()
    text = "\n".join([f"{first},Note", "1,Ana,9,Cho,8,replay", *games])
    imported(huddle, text, "--where", "note!=replay", name="r.csv")
    assert is_right(huddle)


def test_a_cancelled_game_under_an_unknown_heading_is_not_counted_in_silence(huddle):
    text = shaped(f"{PLAIN[0]},Info", PLAIN[1]).rstrip() + ",Cancelled"
    assert "r.csv:7: This game counts, though" in imported(huddle, text, name="r.csv").err


def test_seasons_whose_rows_are_mixed(huddle):
    games = "2028,1,Ana,9,Ben,8\n2029,1,Cho,7,Dev,6\n2028,2,Ben,5,Ana,4\n2029,2,Dev,3,Cho,2\n"
    assert "has 2 seasons" in refused(huddle, f"Year,{PLAIN[0]}\n{games}", name="r.csv")[0]


def test_rounding_knows_an_opponent_who_is_named_on_one_row_only(huddle):
    text = "Week,Manager,Score,Opponent\n1,Ana,80.1,Ben\n1,Ben,80.3,\n1,Cho,80.2,Dev\n1,Dev,70,Cho\n"
    imported(huddle, text, "--round", name="r.csv")
    assert column(huddle, "points_for") == {"Ana": 80, "Ben": 81, "Cho": 80, "Dev": 70}


@pytest.mark.parametrize(
    ("text", "managers"),
    [
        ("Week,j.lee,j.kim\n1,96,90\n", ["j.kim", "j.lee"]),
        (
            "Week,Ana,Ben,Cho,Average Joes\n1,96,90,35,85\n2,70,99,39,77\n",
            ["Ana", "Average Joes", "Ben", "Cho"],
        ),
        (f"{PLAIN[0]},Next up\n1,Ana,96,Ben,90,Dev\n1,Cho,80,Dev,85,Ben\n", ["Ana", "Ben", "Cho", "Dev"]),
        (f"{PLAIN[0]},Net points\n1,Ana,96,Ben,90,6\n1,BYE,1,,,\n", ["Ana", "Ben"]),
    ],
)
def test_who_plays_is_not_doubted_without_cause(huddle, text, managers):
    imported(huddle, text, name="r.csv")
    assert sorted(records(huddle)) == managers


def test_a_grids_totals_without_a_label(huddle):
    text = "Team,Week 1,Week 2\nAna,96,70\nBen,90,99\nCho,80,88\nDev,85,77\n,351,334\n"
    assert "r.csv:6: This row has no manager" in refused(huddle, text, name="r.csv")[0]
