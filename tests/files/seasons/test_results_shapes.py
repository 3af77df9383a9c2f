"""Results in the shapes that leagues and sites keep them: read rightly, asked about, or refused."""

import datetime
import json
import random
from itertools import combinations
from pathlib import Path

import openpyxl
import pytest

from support import CASES
from support.imports import (
    GAMES,
    SIDES,
    changes_nothing,
    column,
    imported,
    is_right,
    offered,
    records,
    refused,
    shaped,
    status,
)

RESULTS = CASES / "results"
USUAL = [("Cho", 2, 0, 182), ("Ana", 1, 1, 184), ("Dev", 1, 1, 150), ("Ben", 0, 2, 167)]
PLAIN = "Week,Home,Score,Away,Score", "{w},{a},{x},{b},{y}"
TURNED = ["manager=Away", "score=Away Score"]


def table(huddle, text, *options):
    return imported(huddle, text, *options, name="r.csv")


def faults(huddle, text, *options):
    return "\n".join(refused(huddle, text, *options, name="r.csv"))


def standings(huddle):
    now = status(huddle)
    assert now["rolloffs_due"] == []
    return [(row["manager"], row["wins"], row["losses"], row["points_for"]) for row in now["standings"]]


@pytest.mark.parametrize(
    "name",
    ["home-visitor", "score-in-one-cell", "fixture-list", "winner-loser", "unplayed-as-zero", "dates-only"],
)
def test_the_usual_season_in_each_case(huddle, name):
    run = huddle("ledger import", RESULTS / f"{name}.csv")
    assert (standings(huddle), status(huddle)["week"], run.err) == (USUAL, 3, "")
    assert ("0–0" in run.out) == (name == "unplayed-as-zero")
    assert changes_nothing(huddle, RESULTS / f"{name}.csv")


@pytest.mark.parametrize(
    ("name", "encoding", "names"),
    [
        ("mac-roman", "MacRoman", {"Zoë", "José", "Björn", "Renée"}),
        ("windows-1250", "Windows-1250", {"Paweł", "Małgosia", "Jiří", "Łucja"}),
    ],
)
def test_old_encodings_are_read_and_named(huddle, name, encoding, names):
    assert encoding in huddle("ledger import", RESULTS / f"{name}.csv").out
    assert set(records(huddle)) == names


@pytest.mark.parametrize(
    ("name", "text"), [("r.csv", "week,manager,score\n1,Åse,9\n1,Bo,8\n"), ("s.yaml", "managers: [Åse, Bo]")]
)
def test_an_encoding_that_is_given_is_used(huddle, name, text):
    Path(name).write_bytes(text.encode("cp850"))
    huddle("ledger import --encoding cp850", name)
    assert set(records(huddle)) == {"Åse", "Bo"}


@pytest.mark.parametrize(
    ("header", "row", "games"),
    [
        ("week,team1,team2,team1_score,team2_score", "{w},{a},{b},{x},{y}", GAMES),
        ("Matchday,Team A,Score A,Score B,Team B", "Matchday {w},{a},{x},{y},{b}", GAMES),
        ("GW,team_a,team_h,team_h_score,team_a_score", "GW{w},{b},{a},{x},{y}", GAMES),
        ("matchup_period,home_id,home,home_pts,away_id,away,away_pts", "{w},7,{a},{x}.0,8,{b},{y}.0", GAMES),
        ("Week,Home,Away,Total,Home Score,Away Score", "{w},{a},{b},170,{x},{y}", GAMES),
        ("Week,Visitor/Neutral,PTS,Home/Neutral,PTS", "{w},{b},{y},{a},{x}", GAMES),
        ("Week,Away,Home,Home Score,Away Score", "{w},{b},{a},{x},{y}", GAMES),
        ("Week,Home Team,Away Team,Home,Away", "{w},{a},{b},{x},{y}", GAMES),
        ("Week,Home,vs,Away,Result", "{w},{a},v,{b},{x}:{y}", GAMES),
        ("Week,Home,Away,Winner,Home Goals,Away Goals", "{w},{a},{b},{won},{x},{y}", GAMES),
        ("Week,Team,Score,Team,Score", "{w},{a},{x},{b},{y}", GAMES),
        ("Week,Team,Opponent,Result", "{w},{a},{b},{wl} {hi}-{lo}", GAMES),
        ("Week,Team,Opponent,Result", "{w},{a},{b},{wl} {x}-{y}", GAMES),
        ("Week,Match,Result", "{w},{a} v {b},{x}-{y}", GAMES),
        ("Week,Match,Home Score,Away Score", "{w},{a} vs. {b},{x},{y}", GAMES),
        ("Week,Match,Home,Away,Result", "{w},{b} at {a},{a},{b},{x}-{y}", GAMES),
        ("Week,Team,Versus,Scored,Conceded", "{w},{a},{b},{x},{y}", GAMES),
        ("Week,Host,Guest,Result", "{w},{a},{b},{x}-{y}", GAMES),
        ("Week,Team 1,HT,FT,Team 2", "{w},{a},1-2,{x}-{y},{b}", GAMES),
        ("Week,Home,Away,Home Score,Away Score,Status,Playoff", "{w},{a},{b},{x},{y},Final,false", GAMES),
        ("Home,Away,HomeScore,AwayScore", "{a},{b},{x},{y}", GAMES),
        ("Date,Home,Away,Score", "{day},{a},{b},{x}-{y}", GAMES),
        ("Date,Home,Away,Score", "2029-08-1{w} 19:30,{a},{b},{x}-{y}", GAMES[::-1]),
        ("Date,Home,Away,Score", "1{w}/08/2029,{a},{b},{x}-{y}", GAMES[::-1]),
        ("Date,Home,Away,Score", '"Tue, {w} Aug 2029 7:40 PM",{a},{b},{x}-{y}', GAMES[::-1]),
        ("| Week | Home | Score | Away |\n|---|---|:---:|---|", "| {w} | {a} | {x}-{y} | {b} |", GAMES),
        ("Week,Team,Opp,Score,W/L", "{w},{a},@{b},{x},{wl}", SIDES),
        ("Week,Team,Opponent,Result", "{w},{a},{b},{x}-{y}", SIDES),
        ("Date,Team,Opponent,Score", "2029-08-1{w},{a},{b},{x}", SIDES),
        ("Date,Team,Opponent,PF,PA", "{w} Aug 2029,{a},{b},{x},{y}", SIDES),
        ("week,matchup_id,team_name,points", "{w},{hi},{a},{x}", SIDES),
    ],
)
def test_known_headings_need_no_question(huddle, header, row, games):
    assert table(huddle, shaped(header, row, games)).err == ""
    assert is_right(huddle)


@pytest.mark.parametrize(
    ("header", "row", "games", "answers"),
    [
        ("Week,Manager,Opponent,Score,Theirs", "{w},{a},{b},{x},{y}", GAMES, ["opponent-score=Theirs"]),
        ("Week,Home,Foe,Home Score,Away Score", "{w},{a},{b},{x},{y}", GAMES, ["opponent=Foe"]),
        ("Week,Home,Score,,Away", "{w},{a},{x},{y},{b}", GAMES, ["opponent-score=D"]),
        ("Week,Away,Home,Score 1,Score 2", "{w},{b},{a},{y},{x}", GAMES, ["score=Score 2"]),
        ("Week,Away,Home,Score", "{w},{b},{a},{x}-{y}", GAMES, ["manager=Home"]),
        ("Week,Away,Home,Away Score,Home Score,W/L", "{w},{a},{b},{x},{y},{wl}", GAMES, TURNED),
        ("Week,Away,Score,Home", "{w},{b},{y}-{x},{a}", GAMES, ["manager=Away"]),
        ("Week,Home,Away,Erst,Ende", "{w},{a},{b},1-2,{x}-{y}", GAMES, ["result=Ende", "--yes"]),
        (
            "Kierros,Koti,Vieras,Tulos",
            "{w},{a},{b},{x}:{y}",
            GAMES,
            ["opponent=Vieras", "result=Tulos", "week=Kierros"],
        ),
        (
            "Week,Player,Opponent,Scored,Conceded,Points",
            "{w},{a},{b},{x},{y},{pts}",
            SIDES,
            ["score=Scored", "--yes"],
        ),
        ("Week,Team,Score,,Team,Score", "{w},{a},{x},,{b},{y}", GAMES, ["opponent=E"]),
        ("Week,Game,Home Score,Away Score", "{w},{b} @ {a},{x},{y}", GAMES, ["score=Away Score"]),
        ("Week,Team,Played,Score", "{w},{a},{b},{x}", SIDES, ["opponent=Played"]),
        ("", "{w},{a},{x},{b},{y}", GAMES, ["opponent=D", "opponent-score=E", "week=A"]),
    ],
)
def test_what_headings_leave_open_is_right_once_answered(huddle, header, row, games, answers):
    text, options = shaped(header, row, games), []
    for answer in answers:
        options += next(each for each in offered(faults(huddle, text, *options)) if answer in each)
    table(huddle, text, *options)
    assert is_right(huddle)


@pytest.mark.parametrize(
    ("heading", "cells"), [("W/L", "9,9,W"), ("Bench,Opponent bench", "9,9,5,3"), ("Forfeit", "0,0,yes")]
)
def test_a_cell_that_could_be_either_sides_is_a_question(huddle, heading, cells):
    names = "Home,Away,Home Score,Away Score" if heading == "Forfeit" else "Away,Home,Away Score,Home Score"
    choices = offered(faults(huddle, f"Week,{names},{heading}\n1,Ana,Ben,{cells}\n"))
    assert {options[1] for options in choices} == {"manager=Home", "manager=Away"}


def test_a_title_gives_numbered_weeks_their_stage(huddle):
    text = "Championship\nWeek,Home,Away,Result\n1,Ana,Ben,9-8\n1,Cho,Dev,7-6\n{}\n2,Ana,Cho,1-8\n"
    for titles in ("Playoffs", "Playoffs\nWeek 2"):
        assert ["--read", "stage:Playoffs=final"] in offered(faults(huddle, text.format(titles)))
    table(huddle, text.format("Final"))
    assert (status(huddle)["champion"], records(huddle)["Ana"]) == ("Cho", (1, 0))


def test_a_column_of_names_that_are_all_numbers_is_a_question(huddle):
    text = "Week,Home,Away,Result\n1,49,Ben,9-8\n1,76,Dev,6-7\n"
    table(huddle, text, *offered(faults(huddle, text))[0])
    assert records(huddle) == {"49": (1, 0), "Dev": (1, 0), "Ben": (0, 1), "76": (0, 1)}


def test_sides_that_the_user_turns_round_keep_their_scores(huddle):
    text = shaped("Week,Home,Away,Home Score,Away Score", "{w},{a},{b},{x},{y}")
    turned = ["--column", "manager=Away", "--column", "opponent=Home"]
    table(huddle, text, *turned, *offered(faults(huddle, text, *turned))[0])
    assert is_right(huddle)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ((RESULTS / "weeks-across.csv").read_text("utf-8"), ()),
        ("Our league\n,1,2,3\nAna,96,88,0\nBen,90,77,0\nCho,80,102,0\nDev,71,79,0\nTotal,337,346,0\n", ()),
        ("Team,Week1,Week2\nAna,96,88\nBen,90,77\nCho,80,102\nDev,71,79\n", ()),
        (
            "Week,Ana,Ben,Cho,Dev\n1,96,90,80,71\n2,88,77,102,79\n3,,,,\nTotal,184,167,182,150\n",
            ("--assume", "names-across"),
        ),
    ],
)
def test_a_grid_is_paired_by_the_ledger(huddle, text, options):
    huddle("ledger new Ana Ben Cho Dev")
    assert not options or list(options) in offered(faults(huddle, text))
    table(huddle, text, *options)
    assert records(huddle) == {"Ana": (2, 0), "Cho": (1, 1), "Ben": (1, 1), "Dev": (0, 2)}
    assert column(huddle, "points_for") == {name: points for name, _, _, points in USUAL}
    assert (status(huddle)["week"], status(huddle)["rolloffs_due"]) == (3, [])


def test_dates_that_sort_two_ways_are_a_question(huddle):
    text = "Date,Home,Away,Result\n01/02/29,Ana,Ben,9-8\n02/01/29,Ana,Ben,6-7\n"
    assert offered(faults(huddle, text)) == [["--assume", "day-first"], ["--assume", "month-first"]]
    assert "Week 1: Ben beats Ana" in table(huddle, text, "--assume", "day-first").out


@pytest.mark.parametrize("size", [4, 5, 6, 9])
@pytest.mark.parametrize("laps", [1, 2])
def test_a_round_robin_in_any_order_is_arranged_into_rounds(huddle, size, laps):
    rows = [f"T{a},T{b},7,{b % 7}" for a, b in combinations(range(size), 2)] * laps
    random.Random(size).shuffle(rows)
    table(huddle, "\n".join(["home,away,home score,away score", *rows]), "--game", "huck")
    assert records(huddle) == {f"T{n}": (laps * (size - 1 - n), laps * n) for n in range(size)}
    assert (status(huddle)["phase"], len(status(huddle)["schedule"])) == (
        "over",
        laps * (size - 1 + size % 2),
    )
    assert changes_nothing(huddle, "r.csv")


def test_a_round_robin_without_weeks_can_grow(huddle):
    rows = ["home,away,home score,away score", *(f"T{a},T{b},7,1" for a, b in combinations(range(5), 2))]
    table(
        huddle, "\n".join(rows[:8]), "--game", "huck", "--assume", "missing-to-come", "--read", "name:T4=T4"
    )
    table(huddle, "\n".join(rows))
    assert records(huddle) == {f"T{n}": (4 - n, n) for n in range(5)}


def test_weeks_as_titles_between_the_rows(huddle):
    table(
        huddle,
        "Week 2\nHome,Result,Away\nAna,88-102,Cho\nDev,79-77,Ben\nWeek 1\nAna,96-90,Ben\nCho,80-71,Dev",
    )
    assert standings(huddle) == USUAL
    assert {"Ana", "Ben"} in map(set, status(huddle)["schedule"][0])


@pytest.mark.parametrize(
    "below",
    [
        shaped("Week,Manager,Score,Opponent,Opponent score", PLAIN[1], GAMES[4:]),
        shaped("Week 3\nHome,Away,Home score,Away score", "{a},{b},{x},{y}", GAMES[4:]),
        shaped(*PLAIN, GAMES[4:]) + "\nStandings\nManager,W,L,Points\nAna,2,1,262\n",
    ],
)
def test_tables_below_each_other_are_each_read_by_their_own_header(huddle, below):
    table(huddle, shaped(*PLAIN, GAMES[:4]) + "\n" + below)
    assert is_right(huddle)


def test_a_list_of_games_in_json(huddle):
    games = [
        {"week": w, "home": {"name": a, "score": x}, "away": {"name": b, "score": y}}
        for w, a, x, b, y in GAMES
    ]
    imported(huddle, json.dumps(games), name="r.json")
    assert is_right(huddle)


def workbook(sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("r.xlsx")


def test_sheets_named_for_their_weeks_beside_standings(huddle):
    weeks = {
        f"Week{n}": [["Home", "Score", "Away", "Score"], *(g[1:] for g in GAMES if g[0] == n)]
        for n in (2, 1, 3)
    }
    workbook({"Table": [["Team", "W", "Points"], ["Cho", 2, 6]], "Notes": [["Bring dice"]], **weeks})
    assert "[Table]" in huddle("ledger import r.xlsx").out
    assert is_right(huddle)


def test_several_sheets_that_could_be_meant_are_a_question(huddle):
    header = PLAIN[0].split(",")
    workbook(
        {
            "Last year": [header, (1, "Eve", 9, "Fay", 8), (2, "Eve", 9, "Fay", 8)],
            "This year": [header, *GAMES],
        }
    )
    assert ["--sheet", "This year"] in offered(huddle("ledger import r.xlsx", code=1).err)
    huddle("ledger import r.xlsx --sheet", "This year")
    assert is_right(huddle) and changes_nothing(huddle, "r.xlsx")


@pytest.mark.parametrize("cell", [datetime.date(2029, 7, 6), "#DIV/0!", "=80+8"])
def test_a_workbooks_dates_are_dates_but_a_cell_that_is_no_score_is_named(huddle, cell):
    rows = [[datetime.date(2029, 8, 7 * week), a, b, f"{x}-{y}"] for week, a, x, b, y in GAMES]
    workbook({"Games": [["Date", "Home", "Away", "Result"], [*rows[0][:3], cell], *rows[1:]]})
    assert ":2: Cell D2" in huddle("ledger import r.xlsx", code=1).err
    workbook({"Games": [["Date", "Home", "Away", "Result"], *rows]})
    huddle("ledger import r.xlsx")
    assert is_right(huddle)


@pytest.mark.parametrize("mangled", ["07-Jun", "Jul-06", "06/07/2029", "07:06:00", "47305"])
def test_a_score_that_a_spreadsheet_turned_into_a_date(huddle, mangled):
    said = faults(huddle, f"Week,Home,Away,Result\n1,Ana,Ben,{mangled}\n1,Cho,Dev,17-0\n")
    assert said.startswith("r.csv:2") and "date" in said
    assert "date" in faults(huddle, f"Week,Home,Away,Result\n1,Ana,Ben,{mangled}\n")


def test_0_0_among_results_is_a_question(huddle):
    text = "Week,Home,Away,Result\n1,Ana,Ben,0-0\n1,Cho,Dev,2-1\n"
    table(huddle, text, *offered(faults(huddle, text))[-1])
    assert [due["managers"] for due in status(huddle)["rolloffs_due"]] == [["Ana", "Ben"]]


@pytest.mark.parametrize("cells", ["v,", "-:-,", "TBD,", ",", "0-0,Scheduled"])
def test_a_game_to_come(huddle, cells):
    table(
        huddle,
        f"Week,Home,Away,Result,Status\n1,Ana,Ben,9-8\n1,Cho,Dev,2-1\n2,Ana,Cho,{cells}\n2,Ben,Dev,2-1\n",
    )
    assert (records(huddle)["Ana"], status(huddle)["rolloffs_due"]) == ((1, 0), [])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Week,Home,Away,Result\n1,Ana,Ben,9-8\n1,Ana,Cho,7-6\n1,Ben,Dev,5-4", 3, "Ana's opponents"),
        ("Week,Home,Away,Result\n1,Ana,Ben,9-8\n1,Ben,Ana,7-6\n", 3, "two games"),
        ("Week,Home,Away,Result,Winner\n1,Ana,Ben,9-8,Ben\n", 2, "Who won"),
        ("Week,Winner,Loser,PtsW,PtsL\n1,Ana,Ben,8,9\n", 2, "Who won"),
        ("Week,Home,Away,Result,Winner\n1,Ana,Ben,9-8,Ana\n2,Ana,Ben,,Ben\n", 3, "no score"),
        (f"{PLAIN[0]}\n1,Ana,n/a,Ben,8\n2,Ana,9,Ben,8\n", 2, "Ana has no score"),
        ("Week,Match,Result,Forfeit\n1,Ana v Ben,,yes\n", 1, "either"),
        ("Week,Team,Opponent,Result\n1,Ana,Ben,T 9-8\n", 2, "Who won"),
        ("Week,Winner,Loser\n1,Ana,Ben\n", 1, "score"),
        ("Week,Manager,Score\n1,Ana,1,041\n1,Ben,8\n", 2, "past the last heading"),
        (
            "Week,Home,Score,Away,Score,Home,Score,Away,Score\n1,Ana,96,Ben,90,Cho,80,Dev,85\n",
            1,
            "side by side",
        ),
        (
            "Year,Week,Home,Away,Result\n2028,1,Ana,Ben,9-8\n,2,Ana,Ben,9-8\n2029,1,Ana,Ben,7-6\n",
            1,
            "every row",
        ),
        ("Week,Home,Away,Result\n" + "".join(f"1,T{n},T{n + 7},9-8\n" for n in range(7)), 1, "not 14"),
    ],
)
def test_what_no_answer_would_mend_is_refused_with_its_line_and_cause(huddle, text, line, cause):
    said = faults(huddle, text)
    assert said.startswith(f"r.csv:{line}:") and cause in said and not offered(said)


@pytest.mark.parametrize("name", ["007", "Bye Week", "Nan", "=Aces"])
def test_whoever_scores_is_a_manager(huddle, name):
    table(huddle, shaped("Week,Manager,Score,Opponent,Opponent score", PLAIN[1]).replace("Cho", name))
    assert records(huddle)[name] == (1, 2)


def test_an_ultimate_pool_goes_by_the_games_among_those_level(huddle):
    huddle("ledger import --game huck", RESULTS / "ultimate-pool.csv")
    assert list(records(huddle)) == ["Foxes", "Owls", "Bats", "Elks"]


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("--column", "week=Weak", "'Weak'"),
        ("--where", "Jahr=1", "'Jahr'"),
        ("--column", "wins=Week", "'wins'"),
        ("--where", "Week<=2", "!="),
        ("--sheet", "X", "'X'"),
    ],
)
def test_an_answer_that_names_nothing_is_refused(huddle, option, value, said):
    assert said in faults(huddle, shaped(*PLAIN), option, value)


def tournament(pools, last_games):
    """In each pool, whoever is listed earlier wins, and by more in the first pool."""
    rows = [
        f"{pool},,{a},{b},7,{n}"
        for n, (pool, names) in enumerate(pools.items())
        for a, b in combinations(names, 2)
    ]
    return "\n".join(
        ["Pool,Round,Team 1,Team 2,Score 1,Score 2", *rows, *(f",{game},7,3" for game in last_games)]
    )


def test_pools_and_games_for_places(huddle):
    last = ["Places 5 to 8,C,H", "Semifinal,E,B", "Places 5 to 8,D,G", "Semifinal,A,F"]
    last += ["7th place,G,H", "Final,E,A", "5th place,D,C", "Third place,F,B"]
    table(huddle, tournament({"A": "ABCD", "B": "EFGH"}, last), "--game", "huck")
    now = status(huddle)
    assert (now["pools"], now["places"]) == ({"A": list("ABCD"), "B": list("EFGH")}, list("EAFBDCGH"))
    assert now["problems"] == [] and changes_nothing(huddle, "r.csv")


def test_pools_of_two_sizes(huddle):
    table(huddle, tournament({"North": "ABCD", "South": "EFG"}, ["Final,E,A"]), "--game", "huck")
    assert (sorted(status(huddle)["pools"].values()), status(huddle)["champion"]) == (
        [list("ABCD"), list("EFG")],
        "E",
    )


def test_quarterfinals(huddle):
    last = [
        "Quarter-final 1,A,H",
        "QF,D,E",
        "Quarterfinal,B,G",
        "Quarterfinals,F,C",
        "Semi-final,A,D",
        "SF,F,B",
        "Final,F,A",
    ]
    table(huddle, tournament({"": "ABCDEFGH"}, last), "--game", "huck")
    assert status(huddle)["places"][:2] == ["F", "A"]


@pytest.mark.parametrize(("scores", "rule"), [("5-3 5-4", "points_to=5"), ("7-3 5-4", "time_cap=true")])
def test_games_that_end_short_of_seven_are_a_question(huddle, scores, rule):
    text = "Week,Home,Away,Result\n1,Owls,Bats,{}\n1,Elks,Foxes,{}\n".format(*scores.split())
    assert (
        offered(said := faults(huddle, text, "--game", "huck"))[0] == ["--rule", rule] and "force" not in said
    )
    table(huddle, text, "--game", "huck", "--rule", rule)
    assert records(huddle)["Elks"] == (1, 0)


def test_a_tournament_grows_from_its_pools_to_its_last_games(huddle):
    pools = {"A": "ABC", "B": "EFG"}
    table(huddle, tournament(pools, []), "--game", "huck")
    text = tournament(pools, ["Semifinal,A,F", "Semifinal,E,B", "Final,E,A", "Third place,B,F"])
    assert offered(faults(huddle, text)) == [["--replace"]]
    table(huddle, text, "--replace")
    assert status(huddle)["places"][:4] == list("EABF")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_name_that_is_a_number_shown_as_007_is_never_read_as_7(huddle, suffix):
    path = CASES.parent / f"tables/padded.{suffix}"
    said = huddle("ledger import", path, code=1).err
    assert ":3:" in said and not Path("league.jsonl").exists()
    huddle("ledger import", path, *offered(said)[-1])
    assert "007" in records(huddle) and changes_nothing(huddle, path)


def test_a_name_that_is_plainly_a_number_needs_no_question(huddle):
    workbook({"Games": [PLAIN[0].split(","), (1, "Ana", 96, 49, 90), (2, 49, 80, "Ana", 71)]})
    huddle("ledger import r.xlsx")
    assert column(huddle, "points_for") == {"49": 170, "Ana": 167}


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_merged_cells_count_in_each_row_and_a_plain_number_can_be_a_name(huddle, suffix):
    huddle("ledger import", CASES.parent / f"tables/merged.{suffix}")
    assert records(huddle) == {"Ana": (1, 0), "7": (0, 1), "Cho": (0, 0), "Dev": (0, 0)}
    assert len(status(huddle)["postponed"]) == 1


def test_cells_in_single_quotes(huddle):
    table(huddle, "Week,Home,Away,Result\n1,'Ana','O'Neil','9-8'\n")
    assert records(huddle) == {"Ana": (1, 0), "O'Neil": (0, 1)}


def test_a_json_list_of_lists(huddle):
    text = '[["Week", "Home", "Score", "Away", "Score"], [1, "Ana", 0, "Ben", 8.0]]'
    imported(huddle, text, name="r.json")
    assert column(huddle, "points_for") == {"Ana": 0, "Ben": 8}


@pytest.mark.parametrize("result", ["L 9-9", "L 9-8", "L 8-9", "Forfeit by Ana", "ana forfeits"])
def test_a_result_that_says_who_lost(huddle, result):
    table(huddle, f"Week,Team,Opponent,Result\n1,Ana,Ben,{result}\n2,Ben,Ana,W 7-6\n")
    assert records(huddle) == {"Ana": (0, 2), "Ben": (2, 0)}


def test_a_match_that_is_not_two_names_is_a_question(huddle):
    text = "Week,Match,Result\n1,Ana v Ben,9-8\n1,Cho Dev,9-8\n"
    assert faults(huddle, text).startswith("r.csv:3:")
    table(huddle, text, "--read", "match:Cho Dev=Dev v Cho")
    assert records(huddle) == {"Ana": (1, 0), "Ben": (0, 1), "Cho": (0, 1), "Dev": (1, 0)}


def test_a_match_column_beside_the_names_is_not_passed_over(huddle):
    assert ["--yes"] in offered(faults(huddle, "Week,Game,Home,Away,Result\n1,Cup - replay,Ana,Ben,9-8\n"))


def test_a_win_by_forfeit_needs_no_score(huddle):
    table(huddle, "Week,Home,Away,Result\n1,Ana,Ben,Forfeit by Ben\n1,Cho,Dev,7-6\n")
    assert records(huddle) == {"Ana": (1, 0), "Ben": (0, 1), "Cho": (1, 0), "Dev": (0, 1)}


def test_slots_with_fractions_are_added_up_and_then_rounded(huddle):
    text = "Week,Manager,QB,RB\n1,Ana,9.4,2.3\n1,Ben,3.1,4\n"
    assert offered(faults(huddle, text)) == [["--round"]]
    table(huddle, text, "--round")
    assert column(huddle, "points_for") == {"Ana": 12, "Ben": 7}


def test_two_lists_side_by_side_are_not_read_as_games(huddle):
    assert "names" in faults(huddle, "Week 1,,Week 2,\nTeam,Score,Team,Score\nAna,9,Ben,8\nBen,7,Ana,6\n")


def test_an_answer_about_scores_says_who_has_what(huddle):
    said = faults(huddle, "Week,Home,Away,Eins,Zwei\n1,Cho,Dev,,\n1,Ana,Ben,96,90\n")
    [line] = [line for line in said.splitlines() if "score=Eins --column opponent-score=Zwei" in line]
    assert "Ana has 96" in line and "Ben has 90" in line
