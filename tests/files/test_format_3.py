"""What format 3 stores survives a dump and its import, a merge, an undo and the log."""

import random
from pathlib import Path

import pytest

import huddle as api

STORED = Path(__file__).parents[1] / "data" / "format-3"


def everything(night, ledger="league.jsonl"):
    """The status, and every sheet that does not number the entries."""
    tables = api.tables(ledger)
    return api.status(ledger), {name: tables[name] for name in ("Results", "Rosters") if name in tables}


def survives(night):
    whole = everything(night)
    night("log", "dump -o dump.yaml", "import dump.yaml --ledger imported.jsonl")
    assert everything(night, "imported.jsonl") == whole
    assert night("dump --ledger imported.jsonl").out == Path("dump.yaml").read_text("utf-8")
    before = Path("league.jsonl").read_bytes()
    night("import dump.yaml")
    assert Path("league.jsonl").read_bytes() == before

    Path("begun.jsonl").write_bytes(before.splitlines(keepends=True)[0])
    begun = everything(night, "begun.jsonl")
    night("merge league.jsonl --ledger begun.jsonl")
    assert everything(night, "begun.jsonl") == whole
    night("undo --ledger begun.jsonl")
    assert everything(night, "begun.jsonl") == begun


@pytest.mark.parametrize("seed", range(int(__import__("os").environ.get("HUDDLE_FUZZ", 8))))
def test_a_random_tournament_stopped_anywhere(night, seed):
    from huddle.app.league import League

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
