from pathlib import Path

import openpyxl
import pytest

import huddle as api


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def test_the_demo_replays_a_fully_recorded_season_with_every_twist(huddle):
    reply = huddle("demo").out
    assert {"players.pdf", "news.pdf", "rulebook.pdf", "sample-week.pdf", "sample-recap.pdf"} <= set(
        contents("output")
    )
    status, tables = (read("output/sample-league.jsonl") for read in (api.status, api.tables))
    assert (status["phase"], len(status["standings"]), status["problems"]) == ("over", 6, [])
    assert f"{status['champion']} is the champion" in reply

    assert [row["Week"] for row in tables["Scores"] if row["QB"] is None or not row["Dice"]] == []
    assert {"Draft", "News", "Waiver", "Claim", "Trade"} <= {row["Move"] for row in tables["Moves"]}
    assert any("injury" in row["What Happened"] for row in tables["Moves"])
    assert {"Wins", "Goes to the final"} <= {row["Outcome"] for row in tables["Tiebreaks"]}
    sheet = openpyxl.load_workbook("output/sample-league.xlsx").active
    assert (sheet.title, sheet["B2"].value) == ("Standings", status["standings"][0]["manager"])


def test_a_second_demo_replaces_only_its_own_files(huddle):
    huddle("demo")
    letter = contents("output")
    assert huddle("demo --paper a4").err == ""
    assert contents("output").keys() == letter.keys()
    assert contents("output")["players.pdf"] != letter["players.pdf"]


@pytest.mark.parametrize(
    "work", ["ledger rename Ana Me --ledger output/sample-league.jsonl", "print schedule --managers Us,Them"]
)
def test_the_demo_never_overwrites_a_user_s_work(huddle, work):
    huddle("demo")
    huddle(work)
    before = contents("output")
    assert "demo-huddle" in huddle("demo").err
    assert contents("output") == before
    assert Path("output/demo-huddle/cover.pdf").exists()
