from pathlib import Path

import pytest
from openpyxl import load_workbook

LIVE = """game: huck
teams: [Owls, Foxes]
rules: {game: scrimmage}
weeks:
  - week: 1
    points:
      - {teams: [Owls, Foxes], pull: Foxes, scored: [%s]}
"""


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def status(huddle, ledger="league.jsonl"):
    return huddle(f"ledger status --json --ledger {ledger}").json


@pytest.mark.parametrize("side", ["team", "manager"])
def test_a_results_table_starts_a_league_paired_as_it_says(huddle, side):
    rows = "1,Owls,7,Foxes,3\n2,Bats,7,Owls,6\n3,Foxes,7,Bats,1\n"
    huddle("ledger import --game huck", write("r.csv", f"week,{side},score,opponent,opponent score\n{rows}"))
    assert [set(week[0]) for week in status(huddle)["schedule"]] == [
        {"Owls", "Foxes"},
        {"Owls", "Bats"},
        {"Foxes", "Bats"},
    ]
    assert status(huddle)["champion"] == "Owls"


def test_every_impossible_row_is_named(huddle):
    rows = "week,team,score,opponent,opponent score\n1,A,7,B,7\n1,C,7,D,2\n2,A,8,C,3\n2,B,7,D,\n"
    faults = huddle("ledger import --game huck", write("r.csv", rows), code=1).err.splitlines()
    assert "--read" in faults.pop()
    assert [fault.split(": ")[0] for fault in faults] == ["r.csv:2", "r.csv:4", "r.csv:5"]
    assert not Path("league.jsonl").exists()


def test_a_dump_imports_to_the_same_league(huddle, league):
    write("mine.yaml", "points: {pickup: 2}\nstrategy: {light: ['+1', 'No']}\nteam: {players: 5}")
    ledger = league("Owls No =Aces Elks 007 F", "--deck mine.yaml")
    for line in (
        "matchups Owls No Aces Elks",
        "point Owls --pull No",
        "point No",
        "point No",
        "score Aces=2 007=1",
        "score Elks=1 F=0 --force",
        "point F --against Owls",
        "forfeit No --week 5",
    ):
        ledger(line)
    dumped = ledger("dump").out
    huddle("ledger import --ledger copy.jsonl", write("dump.yaml", dumped))
    assert status(huddle, "copy.jsonl") == status(huddle)
    assert huddle("ledger dump --ledger copy.jsonl").out == dumped
    before = Path("league.jsonl").read_bytes()
    ledger("import dump.yaml")
    assert Path("league.jsonl").read_bytes() == before


def test_points_are_merged_by_their_place_in_the_game(huddle):
    huddle("ledger import", write("s.yaml", LIVE % "Owls, Foxes"))
    assert "Owls 2, Foxes 1" in huddle("ledger import", write("s.yaml", LIVE % "Owls, Foxes, Owls")).out
    swapped = write("s.yaml", LIVE % "Foxes, Owls, Owls")
    assert "s.yaml:7" in huddle("ledger import", swapped, code=1).err
    huddle("ledger import --replace", swapped)
    assert "scored: [Foxes, Owls, Owls]" in huddle("ledger dump").out


def test_a_dump_is_nothing_new_after_a_point_was_voided(huddle):
    huddle("ledger import", write("s.yaml", LIVE % "Owls, Foxes, Foxes, Owls, Owls"))
    huddle("ledger void 3")
    before = Path("league.jsonl").read_bytes()
    huddle("ledger import", write("dump.yaml", huddle("ledger dump").out))
    assert Path("league.jsonl").read_bytes() == before


@pytest.mark.parametrize(
    ("scored", "words"), [("Owls, Owls, Owls, Foxes", "had already won"), ("Owls, Bats", "no team 'Bats'")]
)
def test_points_that_cannot_be_are_faults(huddle, scored, words):
    fault = huddle("ledger import", write("s.yaml", LIVE % scored), code=1).err
    assert fault.startswith("s.yaml:7: ")
    assert words in fault


def test_a_blank_workbook_is_filled_in_and_read_back(huddle, league):
    ledger = league("Owls Foxes Bats")
    ledger("blank -o fill.xlsx")
    book = load_workbook("fill.xlsx")
    assert [cell.value for cell in book.active[2]][:3] == [1, "Foxes", "Bats"]
    book.active["D2"], book.active["D3"] = 4, 7
    book.save("fill.xlsx")
    assert "Bats beats Foxes 7–4" in ledger("import fill.xlsx").out


BAD = """die: {faces: [1, two, 3]}
field: {width: 6, length: 8, end_zone: 4}
space_mm: 5
roles:
  marc: {dice: 2}
  handler: {dice: 9}
strategy: {light: plus one}
team: {}
"""


def test_bad_data_gets_all_its_faults_with_their_lines(huddle):
    faults = huddle("print kit --game huck --deck", write("bad.yaml", BAD), code=1).err.splitlines()
    assert [int(fault.split(":")[1]) for fault in faults] == [1, 2, 3, 5, 6, 7, 8]
    assert "did you mean mark?" in faults[3]
    assert not Path("output").exists()


def test_empty_data_is_not_taken_for_ours(huddle):
    assert "nothing in this file" in huddle("ledger upcall --deck", write("empty.yaml", ""), code=1).err


def test_a_team_must_fit_on_the_starting_line(huddle):
    narrow = write("narrow.yaml", "# mine\nfield: {width: 7, length: 20, end_zone: 3}")
    assert (
        "narrow.yaml:2: 7 players and the disc"
        in huddle("ledger new A B --game huck --deck", narrow, code=1).err
    )
