"""The workbook that is sent round, changed and imported again."""

from pathlib import Path

import openpyxl
import pytest

from huddle.app.exporting import export, export_fill_in
from huddle.app.importing import import_file, load_season
from huddle.app.league import League
from support import CASES
from support.changing_leagues import changing_league
from support.imports import changes_nothing, column, records, status
from support.random_seasons import random_ledger

BOOK = Path("output/league.xlsx")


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
    assert "Ana has 86 here, but 85 at" in said and "[Scores]:" in said and "[Results]:" in said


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


def test_a_new_ledger_has_the_roll_offs_and_is_told_what_it_lacks(huddle, exported):
    said = huddle("ledger import --ledger new.jsonl", BOOK).err
    assert "17 pick entries" in said and "news entries" in said and "huddle ledger dump" in said
    new = status(huddle, "--ledger", "new.jsonl")
    assert (new["league"], new["champion"], new["rolloffs_due"]) == ("Kitchen Table", "Ana", [])


def test_one_without_its_settings_says_so_and_other_sheets_do_no_harm(huddle, exported):
    book = openpyxl.load_workbook(BOOK)
    del book["League"]
    for row in (["Week", "Manager", "Score"], [1, "Ana", 5]):
        (book["Mine"] if "Mine" in book else book.create_sheet("Mine")).append(row)
    book.save(BOOK)
    assert "its house rules" in huddle("ledger import --ledger new.jsonl", BOOK).err
    assert status(huddle, "--ledger", "new.jsonl")["champion"] == "Ana"
    assert "another game's workbook" in huddle("ledger import --game huck --ledger h.jsonl", BOOK, code=1).err


@pytest.mark.parametrize("sheet", ["Results", "Scores"])
def test_a_huck_workbook_starts_a_huck_league_and_takes_a_correction(huddle, sheet):
    huddle("ledger new Owls Bats --game huck")
    huddle("ledger score Owls=7 Bats=5")
    huddle("ledger export")
    change(sheet, 1, "Owls", "Opponent Score", 6)
    for ledger in ("league.jsonl", "new.jsonl"):
        huddle("ledger import --replace", BOOK, "--ledger", ledger)
        assert [row["point_difference"] for row in status(huddle, "--ledger", ledger)["standings"]] == [1, -1]


@pytest.mark.parametrize("seed", range(100, 106))
def test_it_carries_any_seasons_results(tmp_path, seed):
    ledger, league = random_ledger(seed, corrections=False), League(tmp_path / "league.jsonl")
    book = export(ledger, tmp_path / "league.xlsx")
    copy = load_season(book).season
    assert (copy.standings, copy.champion) == (ledger.season.standings, ledger.season.champion)
    league.journal.create(ledger)
    assert import_file(book, league).reply is None


def outline(season):
    games = {(m.week, frozenset(m.sides), m.winner, m.postponed, m.cancelled) for m in season.matches}
    return season.members, season.standings, season.champion, season.third, games


@pytest.mark.parametrize("seed", [*range(7), 48])  # the last has twelve sides
def test_both_workbooks_carry_a_league_that_changes(tmp_path, seed):
    ledger, league = changing_league(seed), League(tmp_path / "league.jsonl")
    book, fill_in = export(ledger, tmp_path / "out.xlsx"), export_fill_in(ledger, tmp_path / "in.xlsx")
    league.journal.create(ledger)
    assert (import_file(book, league).reply, import_file(fill_in, league).reply) == (None, None)
    assert outline(load_season(book).season) == outline(ledger.season)
    copy = load_season(fill_in).season
    assert (copy.members, copy.standings) == (ledger.season.members, ledger.season.standings)


def test_an_older_export_corrects_a_score_and_leaves_later_pairings_alone(huddle, night):
    night("new Ana Ben Cho Dev --deck none", "score Ana=96 Dev=90 Ben=80 Cho=70", "export")
    night("matchups Ana Cho Ben Dev", "score Cho=105 Ana=100 Ben=60 Dev=50")
    before = status(huddle)["schedule"]
    assert changes_nothing(huddle, BOOK)
    change("Results", 1, "Ana", "Score", 97)
    huddle("ledger import --replace", BOOK)
    assert (records(huddle)["Ana"], column(huddle, "points_for")["Ana"]) == ((1, 1), 197)
    assert status(huddle)["schedule"] == before


def test_an_export_that_puts_back_a_corrected_score_says_so(huddle, night):
    night("new Ana Ben --deck none", "score Ana=69 Ben=80", "export", "score Ana=96 --week 1")
    assert "puts back what entry 3 had corrected" in huddle("ledger import --replace", BOOK).err


def test_an_exports_final_that_is_still_to_come_gives_way_to_corrected_opponents(huddle, night):
    night("new Ana Ben Cho Dev --deck none --weeks 1", "score Ana=96 Dev=90 Ben=80 Cho=70", "export")
    change("Results", 1, "Ben", "Opponent", "Dev")
    change("Results", 1, "Ben", "Opponent Score", 90)
    change("Results", 1, "Ana", "Opponent", "Cho")
    change("Results", 1, "Ana", "Opponent Score", 70)
    assert "the final: Ana v Dev" in huddle("ledger import --replace", BOOK).out


def test_a_word_in_an_exports_score_names_the_command_for_it(huddle, exported):
    change("Results", 2, "Ana", "Score", "cancelled")
    assert "ledger cancel" in huddle("ledger import --replace", BOOK, code=1).err


def test_opponents_without_a_score_in_the_fill_in_workbook_are_said_to_wait(huddle, night):
    night("new Ana Ben Cho Dev --deck none", "blank")
    path = Path("output/league-fill-in.xlsx")
    assert huddle("ledger import", path).err == ""
    book = openpyxl.load_workbook(path)
    book["Results"]["C2"] = "Ben"
    book.save(path)
    assert "they count once they have a score" in huddle("ledger import", path).err
