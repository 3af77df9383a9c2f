"""The fill-in workbook: written, typed into, and imported."""

from pathlib import Path

import openpyxl
import pytest

from support.imports import AWKWARD, changes_nothing, column, records, sheet_rows, status

BOOK = Path("output/league-fill-in.xlsx")


def type_in(**cells):
    book = openpyxl.load_workbook(BOOK)
    for place, value in cells.items():
        book["Results"][place] = value
    book.save(BOOK)


@pytest.fixture
def blank(huddle):
    huddle("ledger new Ana Ben Cho Dev --deck none")
    huddle("ledger blank")


def test_names_weeks_opponents_and_scores_so_far_are_in_place(huddle):
    huddle("ledger new Ana Ben Cho Dev Eve --deck none")
    huddle("ledger score Ben=14,12,9,11,7,4,10")
    huddle("ledger blank")
    rows = sheet_rows(BOOK, "Results")
    assert [(row["Week"], row["Manager"], row["Opponent"], row["Score"], row["QB"]) for row in rows[:5]] == [
        (1, "Ben", "Eve", 67, 14),
        (1, "Eve", "Ben", None, None),
        (1, "Cho", "Dev", None, None),
        (1, "Dev", "Cho", None, None),
        (2, "Eve", "Cho", None, None),
    ]
    assert rows[-1]["Week"] == "Final"
    assert changes_nothing(huddle, BOOK)


def test_cells_take_only_what_belongs_there(blank):
    book = openpyxl.load_workbook(BOOK)
    rules = book["Results"].data_validations.dataValidation
    by_cell = {
        cell: next(rule for rule in rules if cell in rule.sqref) for cell in ("B20", "C2", "D2", "K13")
    }
    assert (by_cell["D2"].type, by_cell["K13"].formula1, by_cell["D2"].showErrorMessage) == (
        "whole",
        "0",
        True,
    )
    for cell in ("B20", "C2"):
        ((sheet, cells),) = book.defined_names[by_cell[cell].formula1].destinations
        names = book[sheet][cells]
        assert [name.value for (name,) in names] == ["Ana", "Ben", "Cho", "Dev"]


def test_a_whole_season_typed_in(huddle, blank):
    scores = dict(zip((f"D{row}" for row in range(2, 14)), (9, 9, 7, 6, 9, 8, 9, 8, 9, 8, 9, 8), strict=True))
    type_in(**scores, L2=4, L3=4, M2="3, 5", M3="3, 2")
    huddle("ledger import", BOOK)
    assert records(huddle) == {"Ana": (2, 1), "Ben": (2, 1), "Cho": (1, 2), "Dev": (1, 2)}
    type_in(B18="Ana", D18=5, B19="Ben", E19=3, F19=3)
    huddle("ledger import", BOOK)
    assert status(huddle)["champion"] == "Ben"


def test_a_changed_pairing_rearranges_the_weeks_still_empty(huddle, blank):
    type_in(C2="Ben", D2=9, C3="Cho", D3=8, C4="Ana", D4=7, C5="Dev", N5="yes")
    huddle("ledger import", BOOK)
    assert column(huddle, "points_against") == {"Ana": 7, "Ben": 9, "Cho": 0, "Dev": 0}
    assert len({frozenset(box) for week in status(huddle)["schedule"] for box in week}) == 6
    assert changes_nothing(huddle, BOOK)


def test_one_that_was_filled_in_is_never_overwritten(huddle, blank):
    type_in(D2=96)
    assert "league-fill-in-2.xlsx" in huddle("ledger blank").out
    assert sheet_rows(BOOK, "Results")[0]["Score"] == 96


def test_it_starts_the_same_league_elsewhere(huddle):
    huddle("ledger new --weeks 2 --rule consolation=4 --league 007", *AWKWARD)
    huddle("ledger blank")
    type_in(D2=9, D3=8)
    for ledger in ("league.jsonl", "elsewhere.jsonl"):
        huddle("ledger import", BOOK, "--ledger", ledger)
    assert huddle("ledger dump").out == huddle("ledger dump --ledger elsewhere.jsonl").out


def test_it_remembers_its_game(huddle):
    huddle("ledger new Owls Bats Cats --game huck --rule game=scrimmage")
    huddle("ledger blank")
    type_in(D2=3, D3=1)
    huddle("ledger import", BOOK, "--ledger", "elsewhere.jsonl")
    assert "Bench" not in sheet_rows(BOOK, "Results")[0]
    assert status(huddle, "--ledger", "elsewhere.jsonl")["standings"][0]["points_for"] == 3
    assert "game: scrimmage" in huddle("ledger dump --ledger elsewhere.jsonl").out


def test_another_league_s_workbook_gets_one_sentence(huddle):
    huddle("ledger new Al Bo Cy Di --deck none --ledger pub.jsonl")
    huddle("ledger blank --ledger pub.jsonl")
    huddle("ledger new Ana Ben --deck none")
    refusal = huddle("ledger import output/pub-fill-in.xlsx", code=1).err
    assert (refusal.count("\n"), "a ledger of its own" in refusal) == (1, True)
