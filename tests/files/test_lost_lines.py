"""A ledger that has lost a line gives no result until the line is back, or given up."""

import json
import shutil
from pathlib import Path

import pytest

JOURNAL = Path("league.jsonl")
STORED = Path(__file__).parents[1] / "data"


@pytest.fixture
def begun(night):
    night("new Ana Ben --deck none", "score Ana=90 Ben=80", "tokens Ben=1", "score Ana=70 Ben=60")
    shutil.copy(JOURNAL, "backup.jsonl")
    return night


def delete_line(number):
    lines = JOURNAL.read_bytes().splitlines(keepends=True)
    del lines[number]
    JOURNAL.write_bytes(b"".join(lines))


@pytest.mark.parametrize("line", [1, 2, 3])
def test_nothing_is_shown_sent_or_recorded_until_a_copy_brings_the_line_back(begun, huddle, line):
    whole = begun.status
    delete_line(line)
    for command in ("standings", "status --json", "summary", "export", "dump", "history", "tokens Ana=1"):
        refusal = begun.refuses(command)
        assert "ledger merge" in refusal and "ledger accept" in refusal
    huddle("print recap", code=1)
    assert not Path("output").exists()
    assert "missing" in begun("log", "check").out
    begun("merge backup.jsonl")
    assert begun.status == whole


@pytest.mark.parametrize(("line", "wins"), [(1, 1), (2, 2), (3, 1)])
def test_a_loss_can_be_accepted_and_the_line_still_brought_back(begun, line, wins):
    whole = begun.status
    delete_line(line)
    begun("accept")
    assert (begun.records["Ana"], begun.status["problems"]) == ((wins, 0), [])
    assert "lost" in begun("log --last 1").out
    begun("merge backup.jsonl")
    assert begun.status == whole


def test_an_undo_takes_back_accepting_and_a_second_loss_is_not_covered_by_the_first(begun):
    delete_line(2)
    begun("accept", "undo")
    begun.refuses("standings")
    begun("accept", "standings")
    delete_line(1)
    assert "1–3" in begun.refuses("standings")


def test_an_older_copy_is_noticed_only_on_the_computer_that_saw_more(begun, monkeypatch, tmp_path):
    begun("score Ana=1 Ben=2")
    shutil.copy("backup.jsonl", JOURNAL)
    begun.refuses("standings")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another computer"))
    assert begun.records["Ana"] == (2, 0)


def test_a_line_that_was_only_read_here_is_missed_too(begun):
    begun("score Ana=1 Ben=2 --ledger backup.jsonl")
    shutil.copy("backup.jsonl", JOURNAL)
    begun("standings")
    delete_line(-1)
    begun.refuses("standings")


def test_a_sync_that_swaps_in_another_laptops_copy_is_mended_by_merging_ours(begun):
    begun("score Ana=1", "score Ben=2 --ledger backup.jsonl")
    JOURNAL.rename("league (conflicted copy).jsonl")
    Path("backup.jsonl").rename(JOURNAL)
    begun.refuses("standings")
    begun("merge")
    assert begun.records["Ana"] == (2, 1)


@pytest.mark.parametrize("more", [[], ["tokens Ana=1"]])
def test_a_lost_merge_comes_back(begun, more):
    begun("score Ana=1 Ben=2 --ledger backup.jsonl", "merge backup.jsonl", *more)
    whole = begun.status
    shutil.copy(JOURNAL, "later.jsonl")
    delete_line(4)
    begun.refuses("standings")
    begun("merge later.jsonl")
    assert begun.status == whole


def test_a_copy_that_lacks_the_line_too_settles_nothing(begun):
    delete_line(2)
    shutil.copy(JOURNAL, "backup.jsonl")
    begun("accept --ledger backup.jsonl", "tokens Ana=1 --ledger backup.jsonl", "merge backup.jsonl")
    begun.refuses("standings")


def test_a_new_league_under_the_same_name_has_lost_nothing(begun):
    JOURNAL.unlink()
    assert begun("new Ana Ben --deck none", "standings").err == ""


def test_a_line_that_was_voided_and_then_deleted_is_still_missed(begun):
    begun("void 3")
    delete_line(2)
    assert "Entry 3 " in begun.refuses("standings")


def test_a_deleted_join_comes_back(night):
    night("new A B C D", "join E", "score E=5", "join F")
    whole = night.status
    shutil.copy(JOURNAL, "backup.jsonl")
    delete_line(1)
    night("log", "merge backup.jsonl")
    assert night.status == whole


@pytest.mark.parametrize("line", [2, -1])
@pytest.mark.parametrize("version", ["format-1", "format-2"])
def test_older_formats_miss_their_lines_too(night, version, line):
    for name in (JOURNAL, "backup.jsonl"):
        shutil.copy(STORED / version / "league.jsonl", name)
    whole = night.status
    delete_line(line)
    night.refuses("standings")
    night("merge backup.jsonl")
    assert night.status == whole


@pytest.mark.parametrize("version", ["format-1", "format-2"])
def test_older_formats_get_a_cut_line_back_too(night, version):
    shutil.copy(STORED / version / "league.jsonl", JOURNAL)
    whole = night.status
    JOURNAL.write_bytes(JOURNAL.read_bytes()[:-20])
    assert night.status == whole


def test_a_line_that_release_2_gave_up_stays_given_up(begun):
    delete_line(2)
    after = json.loads(JOURNAL.read_bytes().splitlines()[-1])["mark"]
    void = {"time": "", "entries": [{"kind": "void", "id": 6, "ids": [3]}], "mark": "0a", "after": after}
    JOURNAL.write_bytes(JOURNAL.read_bytes() + json.dumps(void).encode() + b"\n")
    assert begun.status["problems"] == []


def test_the_commissioner_merges_a_copy_or_goes_on_from_the_browser(begun):
    from support.served import Served

    served, whole = Served(), begun.status
    boss, watcher = served.commissioner, served.watcher
    delete_line(2)
    assert boss.get("standings").status == watcher.get("standings").status == 422
    assert "job/ledger%20merge" in boss.get().html and "job/" not in watcher.get().html
    boss.post("", "job/ledger merge", 303)
    assert begun.status == whole
    Path("backup.jsonl").unlink()
    delete_line(1)
    boss.post("", "job/ledger merge", 422)
    boss.post("", "job/ledger accept", 303)
    assert boss.get("standings").status == 200 and begun.records["Ana"] == (1, 0)
