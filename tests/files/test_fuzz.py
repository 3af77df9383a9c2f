"""Any workbook, text or ledger is read, or refused in a sentence."""

import random
from pathlib import Path

import pytest

import huddle as api
from huddle.files.sheets import read_sheets
from support import CASES
from support.mutation import ROUNDS, line_mutants, mutants, zip_mutants

DATA = CASES.parent
LEDGER = (DATA / "format-2" / "league.jsonl").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_read(data, name, encoding=None):
    try:
        Path(name).write_bytes(data)
        sheets = read_sheets(Path(name), encoding)
    except api.HuddleError as error:
        assert name in str(error)
        return False
    for sheet in sheets.values():
        "".join(cell for row in sheet.rows for cell in row.cells).encode()  # no half characters
    return True


def test_old_excel_workbooks():
    sample, chance = (DATA / "tables" / "scores.xls").read_bytes(), random.Random(2)
    used = [at for at, byte in enumerate(sample) if byte not in (0, 255)]
    places = (chance.choice(used) for _ in range(ROUNDS))
    damaged = (sample[:at] + chance.randbytes(2) + sample[at + 2 :] for at in places)
    assert {is_read(data, "a.xls") for data in damaged} == {True, False}


def test_open_document_workbooks():
    damaged = zip_mutants((DATA / "tables" / "scores.ods").read_bytes(), "content.xml")
    assert {is_read(data, "a.ods") for data in damaged} == {True, False}


def test_code_pages():
    chance, text = random.Random(4), "name,team\nZoë,Łódź\nЖеня,東京\n"
    pages = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1250", "cp1251", "mac-roman", "shift-jis")
    samples = (data for page in pages for data in mutants(text.encode(page, "ignore"), 20))
    assert {is_read(data, "a.csv", chance.choice((None, None, *pages))) for data in samples} == {True, False}


def ending(line):
    return api.run("ledger", *line.split())


def test_ledgers(huddle):
    endings = set()
    for data in (*line_mutants(LEDGER, 40), *mutants(LEDGER.encode(), 15)):
        Path("league.jsonl").write_bytes(data)
        endings |= set(map(ending, ("status", "check", "log", "dump", "history", "summary", "undo")))
    assert endings == {0, 1}


def test_a_copy_that_lost_a_joining_is_merged_once_that_is_recorded(huddle):
    lines = LEDGER.splitlines(keepends=True)
    Path("league.jsonl").write_text("".join(lines[:4]), encoding="utf-8")
    Path("other.jsonl").write_text("".join(line for line in lines if '"join"' not in line), encoding="utf-8")
    assert "joining" in huddle("ledger merge other.jsonl --replace", code=1).err
    huddle("ledger join Eve")
    huddle("ledger merge other.jsonl --replace")
    assert huddle("ledger status --json").json["champion"] == "Eve"


def test_a_merge_leaves_a_ledger_that_opens(huddle, monkeypatch, tmp_path):
    ours, endings = "".join(LEDGER.splitlines(keepends=True)[:4]).encode(), set()
    for number, data in enumerate(line_mutants(LEDGER, 40)):
        monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / str(number)))  # it has not seen the last merge
        Path("league.jsonl").write_bytes(ours)
        Path("other.jsonl").write_bytes(data)
        endings.add(code := ending("merge other.jsonl --replace"))
        assert ending("status") == 0
        assert code == 0 or Path("league.jsonl").read_bytes() == ours
    assert endings == {0, 1}
