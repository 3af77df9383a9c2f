"""An output replaces only what we wrote for the same league, and nobody has changed."""

import shutil
from pathlib import Path

import pytest

RELEASE_2 = Path(__file__).parents[1] / "data" / "format-2" / "output"
WRITING = {"league.xlsx": "ledger export", "league.html": "ledger export", "schedule.pdf": "print schedule"}


def held(folder="."):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*") if path.is_file()}


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ("--ledger league.jsonl --paper a4", ["a.pdf"]),
        ("--managers 6", ["a.pdf"]),
        ("--ledger other.jsonl", ["a-2.pdf", "a.pdf"]),
        ("--game huck", ["a-2.pdf", "a.pdf"]),
    ],
)
def test_another_league_or_game_goes_beside(night, huddle, options, names):
    night("new Ana Ben", "new Cho Dev --ledger other.jsonl")
    huddle("print schedule -o out/a.pdf --ledger league.jsonl")
    first = held("out")["a.pdf"]
    huddle(f"print schedule -o out/a.pdf {options}")
    assert sorted(held("out")) == names and (held("out")["a.pdf"] == first) == (len(names) == 2)


def test_what_went_beside_is_replaced_the_next_time(night):
    Path("s.csv").write_bytes(b"mine")
    night("new Ana Ben", "export -o s.csv", "score Ana=96 Ben=80", "export -o s.csv")
    assert held().keys() == {"league.jsonl", "s.csv", "s-2.csv"}
    assert held()["s.csv"] == b"mine" and b"96" in held()["s-2.csv"]


@pytest.mark.parametrize("name", WRITING)
def test_an_output_of_release_2_gives_up_its_name_and_is_kept(night, huddle, name):
    old = Path(shutil.copy(RELEASE_2 / name, ".")).read_bytes()
    night("new Ana Ben")
    huddle(WRITING[name], "-o", name)
    assert held().keys() == {"league.jsonl", name} and held()[name] != old
    assert held("from-release-2") == {name: old}


@pytest.mark.parametrize("name", ["league.html", "schedule.pdf"])
def test_an_output_of_release_2_that_was_added_to_stays(night, huddle, name):
    Path(name).write_bytes(edited := (RELEASE_2 / name).read_bytes() + b"a note\n%%EOF\n")
    night("new Ana Ben")
    huddle(WRITING[name], "-o", name)
    assert held()[name] == edited and name.replace(".", "-2.") in held()


def test_a_kit_leaves_the_users_own_rulebook(huddle):
    Path("docs").mkdir()
    Path("docs/rulebook.pdf").write_bytes(b"%PDF mine")
    said = huddle("print kit -o docs --deck none --managers 2")
    assert Path("docs/rulebook.pdf").read_bytes() == b"%PDF mine"
    (ours,) = Path("docs").glob("*/rulebook.pdf")
    assert str(ours.parent) in said.out and held("docs").keys() == {"rulebook.pdf"}


def test_an_export_replaces_itself_until_a_note_is_typed_into_it(night):
    night("new Ana Ben", "export -o s.csv", "score Ana=96 Ben=80", "export -o s.csv")
    noted = Path("s.csv").read_bytes().replace(b"Ben", b"Ben owes pizza")
    assert b"96" in noted
    Path("s.csv").write_bytes(noted)
    assert "s-2.csv" in night("export -o s.csv").out
    assert Path("s.csv").read_bytes() == noted


def test_one_leagues_recap_does_not_replace_anothers(night, huddle):
    for ledger in ("a.jsonl", "b.jsonl"):
        night(f"new Ana Ben --ledger {ledger}", f"score Ana=96 Ben=80 --ledger {ledger}")
        for _ in range(2):
            huddle("print recap -o recap.pdf --ledger", ledger)
    assert sorted(path.name for path in Path().glob("*.pdf")) == ["recap-2.pdf", "recap.pdf"]
