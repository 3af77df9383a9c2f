"""What format 3 stores survives a dump and its import, a merge, an undo and the log."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

import huddle as api
from huddle.app.league import League

STORED = Path(__file__).parents[1] / "data" / "format-3"


def everything(ledger="league.jsonl"):
    """The status, and every sheet that does not number the entries."""
    tables = api.tables(ledger)
    return api.status(ledger), {name: tables[name] for name in ("Results", "Rosters") if name in tables}


def survives(night):
    whole = everything()
    night("log", "dump -o dump.yaml", "import dump.yaml --ledger imported.jsonl")
    assert everything("imported.jsonl") == whole
    assert night("dump --ledger imported.jsonl").out == Path("dump.yaml").read_text("utf-8")
    before = Path("league.jsonl").read_bytes()
    night("import dump.yaml")
    assert Path("league.jsonl").read_bytes() == before

    Path("begun.jsonl").write_bytes(before.splitlines(keepends=True)[0])
    begun = everything("begun.jsonl")
    night("merge league.jsonl --ledger begun.jsonl")
    assert everything("begun.jsonl") == whole
    night("undo --ledger begun.jsonl")
    assert everything("begun.jsonl") == begun


PLACES = {
    "league.jsonl": ["Gus", "Hal", "Dev", "Eve", "Ben", "Fay", "Cho", "Ana"],
    "huck.jsonl": ["Moths", "Bats", "Hares", "Owls", "Foxes", "Newts", "Elks"],
}


@pytest.mark.parametrize("name", PLACES)
def test_a_stored_tournament(night, name):
    shutil.copy(STORED / name, "league.jsonl")
    assert (night.status["places"], night.status["problems"]) == (PLACES[name], [])
    survives(night)


def test_the_stored_league_changed_its_deck_in_week_2(night):
    shutil.copy(STORED / "league.jsonl", "league.jsonl")
    assert [night.slot("Ana", "QB", week)["stars"] for week in (1, 2)] == [4, 5]
    assert night.slot("Ana", "QB", 2)["player"] == "ORL-QB"


def test_the_stored_ledgers_hold_every_new_field():
    first, *lines = map(json.loads, (STORED / "league.jsonl").read_bytes().splitlines())
    held = {(entry["kind"], key) for line in lines for entry in line["entries"] for key in entry}
    assert first["id"] and first["deck_file"]
    assert held >= {("change", "week"), ("change", "cards"), ("change", "deck_file"), ("void", "lost")}
    assert held >= {("answers", "answers"), ("score", "place")}
    assert any(entry.get("week") == 996 for line in lines for entry in line["entries"])
    assert json.loads((STORED / "huck.jsonl").read_bytes().splitlines()[-1])["entries"][0]["games"]


def test_a_stored_named_winner(night):
    shutil.copy(STORED / "named-winner.jsonl", "league.jsonl")
    leader = night.status["standings"][0]
    assert (leader["manager"], leader["wins"], night.status["rolloffs_due"]) == ("Ben", 1, [])
    survives(night)


@pytest.mark.parametrize("seed", range(int(os.environ.get("HUDDLE_FUZZ", 8))))
def test_a_random_tournament_stopped_anywhere(night, seed):
    rng, game = random.Random(seed), ("huck", "huddle")[seed % 2]
    rules = [
        rng.choice(["semifinals=true", "quarterfinals=true"]),
        rng.choice(["placement=true", "third_place=true"]),
    ]
    rules += rng.sample(["pools=2", "tables=2", "start=10:00"], 2)
    names = " ".join("ABCDEFGHI"[: rng.randint(6, 9)])
    night(f"new {names} --game {game} --weeks 2 --rule " + " --rule ".join(rules))
    for _ in range(rng.randint(8, 24)):
        season = League(Path("league.jsonl")).read().season
        if not (waiting := [match for match in season.matches if not match.complete]):
            break
        match = rng.choice([each for each in waiting if each.week == waiting[0].week])
        points = (7, rng.randint(0, 6)) if game == "huck" else rng.sample(range(1, 999), 2)
        sides = rng.sample([season.names[seat] for seat in match.sides], 2)
        night(f"score {sides[0]}={points[0]} {sides[1]}={points[1]} --week {match.week.typed}")
    survives(night)


def test_two_laptops_answers_to_one_table_do_not_contradict(night):
    night("new Ana Ben")
    shutil.copy("league.jsonl", "other.jsonl")
    Path("r.csv").write_text("week,manager,score,Pizza\n1,Ana,9,ham\n1,Ben,8,ham\n")
    night("import r.csv --yes", "import r.csv --yes --column week=week --ledger other.jsonl")
    night("merge other.jsonl", "merge league.jsonl --ledger other.jsonl")
    assert night("dump").out == night("dump --ledger other.jsonl").out
