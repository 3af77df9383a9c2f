"""An output replaces only what we wrote for the same league, and nobody has changed."""

import shutil
from pathlib import Path

import pytest

from huddle.files import outputs
from huddle.files.outputs import Owner

OURS, THEIRS = Owner("huddle", "a1"), Owner("huddle", "b2")
RELEASE_2 = Path(__file__).parents[1] / "data" / "format-2" / "output"


def held(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def test_only_the_taken_name_of_several_gives_way(tmp_path):
    (tmp_path / "rulebook.pdf").write_bytes(b"mine")
    for data in (b"first", b"second"):
        outputs.save_all(tmp_path, {"rulebook.pdf": data, "aids.pdf": data}, OURS)
    assert held(tmp_path) == {"rulebook.pdf": b"mine", "rulebook-2.pdf": b"second", "aids.pdf": b"second"}


@pytest.mark.parametrize(
    ("second", "name"),
    [(OURS, "a.csv"), (Owner("huddle"), "a.csv"), (THEIRS, "a-2.csv"), (Owner("huck"), "a-2.csv")],
)
def test_another_league_or_game_goes_beside(tmp_path, second, name):
    outputs.save(tmp_path / "a.csv", b"first", OURS)
    assert outputs.save(tmp_path / "a.csv", b"second", second) == tmp_path / name


def test_files_that_keep_their_names_move_together(tmp_path):
    outputs.save_all(tmp_path, {"a.png": b"a", "b.png": b"b"}, OURS)
    assert outputs.free_folder(tmp_path, ["a.png", "b.png"], OURS, "new") == tmp_path
    (tmp_path / "b.png").write_bytes(b"retouched")
    assert outputs.free_folder(tmp_path, ["a.png", "b.png"], OURS, "new") == tmp_path / "new"
    assert outputs.untouched(tmp_path) == {"a.png": OURS}


@pytest.mark.parametrize("name", ["league.xlsx", "league.html", "schedule.pdf"])
def test_an_output_of_release_2_gives_up_its_name_and_is_kept(tmp_path, name):
    path = Path(shutil.copy(RELEASE_2 / name, tmp_path))
    outputs.save(path, b"new", OURS)
    assert held(tmp_path) == {name: b"new"}
    assert held(tmp_path / "from-release-2") == {name: (RELEASE_2 / name).read_bytes()}


@pytest.mark.parametrize("name", ["league.html", "schedule.pdf"])
def test_an_output_of_release_2_that_was_added_to_stays(tmp_path, name):
    (tmp_path / name).write_bytes(edited := (RELEASE_2 / name).read_bytes() + b"a note\n%%EOF\n")
    assert outputs.save(tmp_path / name, b"new", OURS).stem.endswith("-2")
    assert held(tmp_path)[name] == edited


def test_a_kit_leaves_the_users_own_rulebook(huddle):
    Path("docs").mkdir()
    Path("docs/rulebook.pdf").write_bytes(b"%PDF mine")
    said = huddle("print kit -o docs --deck none --managers 2")
    assert Path("docs/rulebook.pdf").read_bytes() == b"%PDF mine"
    (ours,) = Path("docs").glob("*/rulebook.pdf")
    assert str(ours.parent) in said.out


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
