"""Our own workbooks, changed and imported again: today's, and those of releases 1 and 2."""

import shutil
from pathlib import Path

import openpyxl
import pytest

import huddle as api
from support import CASES
from support.changing_leagues import changing_league
from support.imports import changes_nothing, column, offered, records, status
from support.random_seasons import random_ledger
from support.stored import store

BOOK, FILL_IN = Path("output/league.xlsx"), Path("output/league-fill-in.xlsx")
STORED = CASES.parent / "workbooks"


def change(sheet, week, name, heading, value):
    """Type into the row that starts with this week and name."""
    book = openpyxl.load_workbook(BOOK)
    header, *rows = book[sheet].iter_rows()
    row = next(
        row
        for row in rows
        if row[0].value == week and name in (row[1].value, row[2].value * (sheet == "Tiebreaks"))
    )
    row[[cell.value for cell in header].index(heading)].value = value
    book.save(BOOK)


@pytest.fixture
def exported(huddle):
    huddle("ledger import", CASES / "rulebook-season.yaml")
    huddle("ledger export")


@pytest.mark.parametrize(
    "places",
    [
        [("Results", 2, "Ana", "Score", 85)],
        [("Scores", 2, "Ana", "Score", 85)],
        [("Scores", 2, "Ben", "Opponent Score", 85)],
        [("Scores", 2, "Ana", "QB", 20)],
        [
            ("Results", 2, "Ana", "Score", 85),
            ("Scores", 2, "Ana", "Score", 85),
            ("Scores", 2, "Ana", "QB", 20),
        ],
    ],
)
def test_a_score_changed_in_any_place_is_taken(huddle, exported, places):
    assert changes_nothing(huddle, BOOK)
    for place in places:
        change(*place)
    assert "Week 2: Ana 85" in huddle("ledger import", BOOK, code=1).err
    run = huddle("ledger import --replace", BOOK)
    assert ("no longer add up" in run.err) == (places[-1][3] != "QB")
    assert (column(huddle, "points_for")["Ana"], column(huddle, "points_against")["Ben"]) == (272, 260)
    assert changes_nothing(huddle, BOOK)


def test_two_different_changes_are_both_named(huddle, exported):
    change("Results", 2, "Ana", "Score", 85)
    change("Scores", 2, "Ben", "Opponent Score", 86)
    said = huddle("ledger import --replace", BOOK, code=1).err
    assert all(part in said for part in ("Ana", " 86 ", " 85 ", "[Scores]:", "[Results]:"))


def test_a_change_that_ends_a_tie_and_a_changed_bench(huddle, exported):
    change("Tiebreaks", 1, "Ana", "Bench", 16)
    huddle("ledger import --replace", BOOK)
    assert records(huddle)["Ana"] == (3, 0)
    change("Scores", "Final", "Dev", "Score", 100)
    huddle("ledger import --replace", BOOK)
    assert status(huddle)["champion"] == "Dev"


def test_among_three_the_opponent_s_score_is_the_best_other_one(huddle):
    huddle("ledger new Ana Ben Cho --deck none")
    huddle("ledger score Ana=50 Ben=60 Cho=40")
    huddle("ledger export")
    change("Scores", 1, "Ben", "Opponent Score", 70)
    huddle("ledger import --replace", BOOK)
    assert column(huddle, "points_for") == {"Ana": 70, "Ben": 60, "Cho": 40}


@pytest.fixture(params=["today", "release-1", "release-2"])
def any_release(request, huddle):
    """The rulebook's season, with its export and its fill-in workbook."""
    if request.param == "today":
        for command in (["import", CASES / "rulebook-season.yaml"], ["export"], ["blank"]):
            huddle("ledger", *command)
    else:
        shutil.copytree(STORED / request.param, "output")
        shutil.copy("output/league.jsonl", ".")
    return request.param


def test_only_the_edited_cell_applies_after_a_correction_by_command(huddle, any_release):
    before = column(huddle, "points_for")
    huddle("ledger score Cho=75 --week 1")
    assert changes_nothing(huddle, BOOK)
    change("Results", 1, "Ben", "Score", 90)
    huddle("ledger import --replace", BOOK)
    assert column(huddle, "points_for") == {**before, "Cho": before["Cho"] + 4, "Ben": before["Ben"] + 2}


def test_a_score_voided_since_stays_out_and_one_edited_back_comes_back(huddle, night):
    night("new Ana Ben --deck none", "score Ana=69 Ben=80", "score Ana=96 --week 1", "score Ana=1 Ben=2")
    night("export", "undo")
    change("Results", 1, "Ana", "Score", 69)
    huddle("ledger import --replace", BOOK)
    assert column(huddle, "points_for") == {"Ana": 69, "Ben": 80}


def test_an_edited_score_leaves_a_pairing_that_was_corrected_since(huddle, night):
    night("new Ana Ben Cho Dev --deck none", "score Ana=9 Dev=8 Ben=7 Cho=6", "export")
    night("matchups Ana Ben Cho Dev --week 1")
    change("Results", 1, "Ana", "Score", 10)
    huddle("ledger import --replace", BOOK)
    assert column(huddle, "points_against") == {"Ana": 7, "Ben": 10, "Cho": 8, "Dev": 6}


def test_last_season_s_workbook_does_not_go_into_the_next(huddle, exported):
    huddle("ledger next -o next.jsonl")
    huddle("ledger import --replace", BOOK, code=1)
    assert set(column(huddle, "points_for").values()) == {0}


def test_a_ledger_that_is_behind_takes_what_it_lacks(huddle, night):
    night("new Ana Ben Cho Dev --deck none", "score Ana=9 Dev=8 Ben=7 Cho=6", "postpone Ana", "export")
    huddle("ledger new Ana Ben Cho Dev --deck none --ledger behind.jsonl")
    huddle("ledger import --ledger behind.jsonl", BOOK)
    assert status(huddle, "--ledger", "behind.jsonl") == status(huddle, "--ledger", "league.jsonl")


def test_the_fill_in_workbook_leaves_a_correction_alone(huddle, night):
    night("new Ana Ben --deck none", "score Ana=69 Ben=80", "blank", "score Ana=96 --week 1")
    book = openpyxl.load_workbook(FILL_IN)
    book["Results"]["D4"] = book["Results"]["D5"] = 10
    book.save(FILL_IN)
    huddle("ledger import", FILL_IN)
    assert column(huddle, "points_for") == {"Ana": 106, "Ben": 90}


def test_a_ledger_started_from_an_export_has_the_same_standings_and_tokens(huddle, any_release):
    old = status(huddle)
    assert huddle("ledger import --ledger new.jsonl", BOOK).err == ""
    new = status(huddle, "--ledger", "new.jsonl")
    assert [row["tokens"] for row in new["standings"]] == [2, 2, 5, 5]
    for key in ("schedule", "places", "rolloffs_due", "problems"):
        assert new[key] == old[key]


def test_a_fill_in_workbook_of_any_release_is_read(huddle, any_release):
    assert changes_nothing(huddle, FILL_IN)
    answer = []
    if any_release != "today":  # it lacks the tokens
        (answer,) = offered(huddle("ledger import --ledger new.jsonl", FILL_IN, code=1).err)
        assert not Path("new.jsonl").exists()
    huddle("ledger import --ledger new.jsonl", FILL_IN, *answer)
    new = status(huddle, "--ledger", "new.jsonl")
    assert (new["league"], new["places"]) == ("Kitchen Table", ["Ana", "Dev", "Cho", "Ben"])


@pytest.mark.parametrize("book", [BOOK, FILL_IN])
def test_a_workbook_starts_a_whole_copy(huddle, exported, book):
    huddle("ledger blank")
    huddle("ledger import --ledger new.jsonl", book)
    assert huddle("ledger dump --ledger new.jsonl").out == huddle("ledger dump --ledger league.jsonl").out


def test_a_fill_in_workbook_from_the_draft_gives_the_same_tokens_once_typed_into(huddle, night):
    night("new Ana Ben", "draft Ana MIA-QB=6", "draft Ben CHI-QB=1", "blank")
    book = openpyxl.load_workbook(FILL_IN)
    book["Results"]["D2"], book["Results"]["D3"] = 9, 8
    book.save(FILL_IN)
    for ledger in ("league.jsonl", "new.jsonl"):
        huddle("ledger import", FILL_IN, "--ledger", ledger)
        assert [row["tokens"] for row in status(huddle, "--ledger", ledger)["standings"]] == [9, 15]


@pytest.mark.parametrize("book", ["changed.xlsx", "changed-fill-in.xlsx"])
def test_release_2_s_workbooks_keep_who_joined_and_what_was_put_off(huddle, book):
    shutil.copytree(STORED / "release-2", "old")
    huddle("ledger import --assume scores-only", f"old/{book}")
    new, old = status(huddle), status(huddle, "--ledger", "old/changed.jsonl")
    assert (new["managers"], new["postponed"]) == (old["managers"], old["postponed"])
    assert [row["wins"] for row in new["standings"]] == [row["wins"] for row in old["standings"]]
    if book == "changed.xlsx":
        assert [row["tokens"] for row in new["standings"]] == [row["tokens"] for row in old["standings"]]


def test_an_edit_that_upsets_the_final_is_a_conflict_in_a_new_ledger_too(huddle, exported):
    change("Results", 1, "Ben", "Score", 1)
    change("Results", 2, "Ana", "Score", 1)
    huddle("ledger import --ledger new.jsonl", BOOK)
    huddle("ledger import --replace --ledger league.jsonl", BOOK)
    new, old = (status(huddle, "--ledger", name) for name in ("new.jsonl", "league.jsonl"))
    assert new["standings"] == old["standings"] and new["problems"]


@pytest.mark.parametrize(
    ("sheet", "cell", "value"),
    [
        ("Results", "C2", "9O"),
        ("Results", "C2", "#DIV/0!"),
        ("Results", "A2", "soon"),
        ("Season File", "A2", "!"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named(huddle, exported, sheet, cell, value):
    book = openpyxl.load_workbook(BOOK)
    book[sheet][cell] = value
    book.save(BOOK)
    assert f"[{sheet}]" in huddle("ledger import --replace", BOOK, code=1).err


def test_an_emptied_season_sheet_is_named(huddle, exported):
    book = openpyxl.load_workbook(BOOK)
    book["Season File"].delete_rows(1, 99)
    book.save(BOOK)
    assert "[Season File]" in huddle("ledger import", BOOK, code=1).err


def test_other_sheets_do_no_harm_and_another_game_refuses_it(huddle, exported):
    book = openpyxl.load_workbook(BOOK)
    mine = book.create_sheet("Mine")
    for row in (["Week", "Manager", "Score"], [1, "Ana", 5]):
        mine.append(row)
    book.save(BOOK)
    assert changes_nothing(huddle, BOOK)
    huddle("ledger import --game huck --ledger h.jsonl", BOOK, code=1)


@pytest.mark.parametrize("sheet", ["Results", "Scores"])
def test_a_huck_workbook_starts_a_huck_league_and_takes_a_correction(huddle, sheet):
    huddle("ledger new Owls Bats --game huck")
    huddle("ledger score Owls=7 Bats=5")
    huddle("ledger export")
    change(sheet, 1, "Owls", "Opponent Score", 6)
    for ledger in ("league.jsonl", "new.jsonl"):
        huddle("ledger import --replace", BOOK, "--ledger", ledger)
        assert [row["point_difference"] for row in status(huddle, "--ledger", ledger)["standings"]] == [1, -1]


@pytest.mark.parametrize("seed", [*range(5), 48, *range(100, 104)])  # 48 has twelve sides
def test_both_workbooks_carry_any_season(huddle, seed):
    store(changing_league(seed) if seed < 100 else random_ledger(seed, corrections=False))
    for command, book in (("export", BOOK), ("blank", FILL_IN)):
        huddle(f"ledger {command} --ledger league.jsonl")
        before = Path("league.jsonl").read_bytes()
        huddle("ledger import --ledger league.jsonl", book)
        assert Path("league.jsonl").read_bytes() == before
        huddle(f"ledger import --ledger {command}.jsonl", book)
        assert outline(f"{command}.jsonl") == outline("league.jsonl")


def outline(ledger):
    told = api.status(ledger)
    games = [
        {key: cell for key, cell in row.items() if key != "Dice"} for row in api.tables(ledger)["Scores"]
    ]
    keys = ("managers", "left", "standings", "places", "postponed", "champion", "third")
    return sorted(games, key=str), [told[key] for key in keys]


def test_an_older_export_corrects_a_score_and_leaves_later_pairings_alone(huddle, night):
    night("new Ana Ben Cho Dev --deck none", "score Ana=96 Dev=90 Ben=80 Cho=70", "export")
    night("matchups Ana Cho Ben Dev", "score Cho=105 Ana=100 Ben=60 Dev=50")
    before = status(huddle)["schedule"]
    assert changes_nothing(huddle, BOOK)
    change("Results", 1, "Ana", "Score", 97)
    huddle("ledger import --replace", BOOK)
    assert (records(huddle)["Ana"], column(huddle, "points_for")["Ana"]) == ((1, 1), 197)
    assert status(huddle)["schedule"] == before


def test_an_exports_final_that_is_still_to_come_gives_way_to_corrected_opponents(huddle, night):
    night("new Ana Ben Cho Dev --deck none --weeks 1", "score Ana=96 Dev=90 Ben=80 Cho=70", "export")
    change("Results", 1, "Ben", "Opponent", "Dev")
    change("Results", 1, "Ben", "Opponent Score", 90)
    change("Results", 1, "Ana", "Opponent", "Cho")
    change("Results", 1, "Ana", "Opponent Score", 70)
    assert "the final: Ana v Dev" in huddle("ledger import --replace", BOOK).out


def test_a_game_to_come_can_be_paired_anew_and_an_older_export_leaves_that_alone(huddle, night):
    night("new Ana Ben Cho Dev --deck none", "export", "blank")
    book = openpyxl.load_workbook(FILL_IN)
    book["Results"]["C2"] = "Ben"
    book.save(FILL_IN)
    huddle("ledger import", FILL_IN)
    assert status(huddle)["schedule"][0] == [["Ana", "Ben"], ["Cho", "Dev"]]
    assert changes_nothing(huddle, BOOK)
