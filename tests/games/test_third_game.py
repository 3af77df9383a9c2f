"""A third game needs only its own code, and a place in the registry."""

import io
from pathlib import Path

import openpyxl
import pytest

from huddle import games
from huddle.commands.options import GAME
from support.paper import read, text_of


@pytest.fixture(autouse=True)
def toy(huddle, monkeypatch):
    monkeypatch.setitem(games.REGISTRY, "toy", "support.toy_game")
    monkeypatch.setattr(GAME, "choices", tuple(games.REGISTRY))
    huddle("ledger new Ana Ben Cho Dev --game toy --weeks 2 --rule faces=8")


def standings(huddle, *more):
    rows = huddle("ledger status --json", *more).json["standings"]
    return [(row["manager"], row["wins"], row["points_for"]) for row in rows]


def test_its_season_is_recorded_corrected_and_led(huddle, monkeypatch):
    assert "The die has 8 faces" in huddle("ledger score Ana=9", code=1).err
    assert "Ana beats Dev 8–3" in huddle("ledger score Ana=8 Dev=3 Ben=1 Cho=2").out
    assert "Changed, week 1: Ben beats Cho 4–2" in huddle("ledger score Ben=4 --week 1").out
    monkeypatch.setattr("sys.stdin", io.StringIO("5\nundo\n6\n1\n7\n2\n"))
    assert "Ana is the champion!" in huddle("ledger play").out
    assert standings(huddle) == [("Ana", 2, 15), ("Dev", 1, 9), ("Ben", 1, 6), ("Cho", 0, 3)]


def test_its_season_goes_through_files_and_paper(huddle):
    huddle("ledger score Ana=8 Dev=3 Ben=1 Cho=2")
    huddle("ledger dump -o season.yaml")
    huddle("ledger import season.yaml --ledger again.jsonl")
    assert standings(huddle, "--ledger", "again.jsonl") == standings(huddle)
    huddle("ledger export -o toy.xlsx")
    assert [cell.value for cell in openpyxl.load_workbook("toy.xlsx")["Standings"][2]][:3] == [1, "Ana", 1]
    huddle("print schedule --ledger league.jsonl -o toy.pdf")
    assert all(name in text_of(read(Path("toy.pdf"))) for name in ("Ana", "Dev", "One roll each"))
