"""A dump imports to the same season, whatever the ledger has been through."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import huddle as api
from support import CASES
from support.imports import AWKWARD, changes_nothing, status
from support.random_seasons import random_ledger
from support.stored import store

DECK = str(CASES / "rulebook-deck.yaml")
WEEKS = "score Ana=9 Dev=8 Ben=7 Cho=6; score Ana=9 Ben=8 Dev=7 Cho=6; score Ana=9 Cho=8 Dev=7 Ben=6"


def shown(huddle, ledger):
    """All that a ledger shows, but the ids and order of its entries."""
    now, tables = api.status(ledger), api.tables(ledger)
    del tables["Log"]
    tables["Moves"] = sorted(map(str, tables.get("Moves", ())))
    found = huddle("ledger check --json --ledger", ledger).json["findings"]
    dumped = yaml.safe_load(huddle("ledger dump --ledger", ledger).out)
    weeks = range(1, len(now["schedule"]) + 1) if now["game"] == "huddle" else ()
    return {
        "status": {**now, "problems": len(now["problems"])},
        "tables": tables,
        "dice": [huddle(f"ledger dice --json --week {week} --ledger", ledger).json for week in weeks],
        "findings": sorted((each["kind"], each["text"]) for each in found),
        "dump": {**dumped, "weeks": [week for week in dumped.get("weeks", ()) if list(week) != ["week"]]},
    }


def assert_round_trip(huddle):
    huddle("ledger dump -o season.yaml")
    huddle("ledger import season.yaml --ledger copy.jsonl")
    assert shown(huddle, "copy.jsonl") == shown(huddle, "league.jsonl")
    assert changes_nothing(huddle, "season.yaml")


@pytest.mark.parametrize("seed", range(15))
def test_a_random_season_round_trips(huddle, seed):
    store(random_ledger(seed))
    assert_round_trip(huddle)


@pytest.mark.parametrize(
    "commands",
    [
        "start",
        "start Cho=30 --force",
        "card MIA-QB=1 --name 007; card ZZZ-K=3; card Dario=5; draft Ana ZZZ-K=1",
        "set --deck none; draft Ana MIA-QB:4=6 MIA-K:1=1; news MIA:-1:out Ana=opponent:K:+1 Ben=nothing",
        "draft Ben MIA-QB=1; draft Ana MIA-QB=25 MIA-QB=1 --force",
        "draft Ana MIA-QB=1; news T01 Ana=MIA-QB:injury; set --deck none --card rest=keep",
        "set --deck none; news ZZZ:+1; set --deck default",
        "draft Ana MIA-WR=1 CHI-WR=1; lineup Ana WR=CHI-WR; lineup Ana FLEX=CHI-WR K=empty; stack Ana auto",
        "draft Ana MIA-WR=1 MIA-K=1; lineup Ana QB=MIA-K --force; stack Ana MIA-K; trade Ana=MIA-K Ben=0",
        "matchups Ana Ben --week 2; forfeit Cho; tokens Dev=0 --note null",
        "waiver Cho MIA-K=3; void 1; tokens Cho=-2; tokens Cho=-2 --force; rename Cho <<",
        "score Ana=9 Dev=9; rolloff Ana=1 Dev=2; score Ana=10 --week 1",
        "score Ana=5 Dev=5 Ben=6 Cho=5; rolloff Ana=2 Dev=1; rolloff Ben=3 Cho=1 --week 1 --force; "
        "score Dev=4 --week 1",
        "score Ana=9 --week 3; set --weeks 2 --force",
        f"{WEEKS}; score Ana=5 Dev=6; score Ben=20 --week 3",
        f"{WEEKS}; score Ana=5 Dev=6; score Ben=20 --week 3; accept 13",
        f"{WEEKS}; matchups Ben Cho --week final --force",
        f"{WEEKS}; rolloff Ben=4 --week playoff --force",
    ],
)
def test_what_commands_can_make_round_trips(huddle, commands):
    huddle("ledger new Ana Ben Cho Dev --deck", DECK)
    for command in commands.split("; "):
        huddle(f"ledger {command}")
    assert_round_trip(huddle)


@pytest.mark.parametrize(
    "commands",
    [
        "point Ana; matchups Ana Ben --week 1 --force",
        "point Ana; matchups Ana Ben --week 1 --force; point Ana --week 1; point Cho --week 1",
        "matchups Ana Ben --week 1; point Ana; point Ana; void 1",
        "score Fay=7 Ben=3 --week 3; forfeit Eli --week 2; matchups Dev Cho --week 2",
    ],
)
def test_games_that_were_paired_anew_round_trip(huddle, commands):
    huddle("ledger new Ana Ben Cho Dev Eli Fay --game huck")
    for command in commands.split("; "):
        huddle(f"ledger {command}")
    assert_round_trip(huddle)


def test_a_week_keeps_the_lineup_that_it_was_played_with(huddle):
    huddle("ledger new Ana Ben --deck", DECK)
    for command in ("draft Ana MIA-WR=1 CHI-WR=1", "lineup Ana WR=CHI-WR", "score Ana=9 Ben=8", "void 3"):
        huddle(f"ledger {command}")
    assert_round_trip(huddle)
    slots = huddle("ledger dice --json --week 1 --ledger copy.jsonl").json["managers"]["Ana"]["slots"]
    assert (slots["WR"]["player"], slots["FLEX"]["player"]) == ("CHI-WR", "MIA-WR")


def test_a_dump_needs_no_other_file_and_has_the_season_files_shape(huddle):
    huddle("ledger import", CASES / "rulebook-season.yaml")
    dumped = yaml.safe_load(huddle("ledger dump").out)
    typed = yaml.safe_load((CASES / "rulebook-season.yaml").read_text(encoding="utf-8"))
    assert all(dumped[key] == typed[key] for key in typed.keys() - {"season", "deck"})
    assert len(dumped["deck"]["players"]) == 24


def test_a_week_names_those_who_held_the_seats_then(night):
    night("new Ana Ben Cho Dev", "matchups Ana Ben", "score Ana=9 Ben=8 Cho=7 Dev=6", "handover Ana Amy")
    first_week = yaml.safe_load(night("dump").out)["weeks"][0]
    assert first_week["matchups"][0] == ["Ana", "Ben"] and first_week["scores"]["Ana"] == 9


def test_the_default_deck_round_trips(huddle):
    huddle("ledger new Ana Ben")
    assert_round_trip(huddle)
    assert yaml.safe_load(huddle("ledger dump --ledger copy.jsonl").out)["deck"] == api.load_deck()


@pytest.mark.parametrize("names", [AWKWARD, ("007", "null", "~", "21:14", "1e3", "#1 Fan")])
def test_names_stay_text(huddle, names):
    huddle("ledger new --deck none --league", "Yes", *names)
    huddle("ledger score", *(f"{name}={points}" for points, name in enumerate(names)))
    huddle("ledger forfeit", names[1])
    dumped = yaml.safe_load(huddle("ledger dump").out)
    assert (dumped["league"], dumped["managers"]) == ("Yes", list(names))
    assert list(dumped["weeks"][0]["scores"]) == list(names)
    assert_round_trip(huddle)


def test_a_legacy_console_loses_no_letter(huddle):
    huddle("ledger new Zoë Łukasz --deck none")
    environment = {**os.environ, "PYTHONIOENCODING": "cp437"}
    run = subprocess.run(
        [sys.executable, "-m", "huddle", "ledger", "dump"], env=environment, capture_output=True
    )
    Path("season.yaml").write_bytes(run.stdout)
    huddle("ledger import season.yaml --ledger copy.jsonl")
    assert status(huddle, "--ledger", "copy.jsonl")["schedule"][0] == [["Zoë", "Łukasz"]]


def test_a_dump_overwrites_nothing(huddle):
    huddle("ledger new Ana Ben --deck none")
    Path("season.yaml").write_text("# mine", encoding="utf-8")
    assert "already exists" in huddle("ledger dump -o season.yaml", code=1).err
    assert Path("season.yaml").read_text(encoding="utf-8") == "# mine"
