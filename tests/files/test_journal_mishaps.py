"""A ledger after editors, hands and shells have been at it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

JOURNAL = Path("league.jsonl")
HUDDLE = [sys.executable, "-m", "huddle"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, links and limits")


@pytest.fixture
def begun(night):
    night("new Zoë B --deck none", "score Zoë=90 B=80", "tokens B=1 --note café", "score Zoë=70 B=60")
    return night


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b""])
@pytest.mark.parametrize("command", ["standings", "score Zoë=1 B=2"])
def test_a_typo_in_the_last_line_is_named_and_left_in_place(begun, command, end):
    JOURNAL.write_bytes(JOURNAL.read_bytes().replace(b'"points":70', b'"points":7o').rstrip() + end)
    assert begun.refuses(command).startswith("league.jsonl:4: ")
    assert not Path("league.jsonl.torn").exists()


def test_a_score_mended_by_hand_is_no_damage(begun):
    begun("score Zoë=71 --week 2")
    JOURNAL.write_bytes(JOURNAL.read_bytes().replace(b'"points":60', b'"points":69'))
    assert (begun.column("points_for"), begun.status["problems"]) == ({"Zoë": 161, "B": 149}, [])


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"), ("", "utf-16-le"), ("", "cp1252")],
)
@pytest.mark.parametrize("end", ["\r\n", ""])
def test_a_ledger_that_notepad_saved_opens_and_takes_entries(begun, mark, encoding, end):
    saved = (mark + JOURNAL.read_text("utf-8").rstrip().replace("\n", "\r\n") + end).encode(encoding)
    JOURNAL.write_bytes(saved)
    assert begun("rename B Łucja😀", "score Zoë=1 Łucja=2").err == ""
    assert begun.records == {"Zoë": (2, 1), "Łucja😀": (1, 2)}
    assert "café" in begun("log").out
    assert JOURNAL.read_bytes().startswith(saved)
    last = JOURNAL.read_bytes().decode(encoding).splitlines()[-2]
    assert json.loads(last)["entries"][0]["name"] == "Łucja😀"


@pytest.mark.parametrize("cut", [5, 6, 41])
@pytest.mark.parametrize(("seen_whole", "wins"), [(False, 1), (True, 2)])
def test_a_line_cut_short_in_utf16(begun, cut, seen_whole, wins, monkeypatch, tmp_path):
    JOURNAL.write_bytes(JOURNAL.read_text("utf-8").encode("utf-16")[:-cut])
    if not seen_whole:
        monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another computer"))
    assert "torn" in begun("score Zoë=1 B=2").err
    assert begun.records["Zoë"] == (wins, 1)


@pytest.mark.parametrize("name", ["José", "Jürgen", "Søren", "François", "Iñaki", "Åsa", "O’Neil", "Þór"])
def test_one_line_in_a_code_page_among_utf8(begun, name):
    begun(f"rename B {name}")
    *lines, last = JOURNAL.read_text("utf-8").splitlines(keepends=True)
    JOURNAL.write_bytes("".join(lines).encode() + last.encode("cp1252"))
    assert begun.status["managers"] == ["Zoë", name]


ANSI = [
    *[("cp1250", name) for name in ("Łukasz", "Dvořák", "Jędrzej")],
    *[("cp1251", name) for name in ("Ярослав", "Ян")],
    *[("cp1252", "Søren"), ("cp1253", "Νίκος"), ("cp1254", "Işıl"), ("cp1257", "Jānis"), ("cp932", "さくら")],
]


@pytest.mark.parametrize(("page", "name"), ANSI)
def test_ansi_is_read_by_the_letters_that_the_ledger_had_or_else_stops(night, monkeypatch, page, name):
    night(f"new {name} B --deck none", f"score {name}=90 B=80", f"tokens B=1 --note {name}")
    text = JOURNAL.read_text("utf-8").replace('"points":90', '"points":96')
    JOURNAL.write_bytes(text.encode(page))
    with monkeypatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(Path("another computer").absolute()))
        refusal = night.refuses("standings")
        assert refusal.startswith("league.jsonl:1: ") and "ANSI" in refusal and "UTF-8" in refusal
    night(f"score {name}=1 B=2")
    assert night.column("points_for") == {name: 97, "B": 82}


def test_common_accents_in_ansi_open_on_any_computer(night, monkeypatch):
    night("new Zoë José Jürgen O’Neil")
    JOURNAL.write_bytes(JOURNAL.read_text("utf-8").encode("cp1252", "replace"))
    monkeypatch.setenv("XDG_STATE_HOME", str(Path("another computer").absolute()))
    assert night.status["managers"] == ["Zoë", "José", "Jürgen", "O’Neil"]


def test_a_conflicted_copy_in_ansi_is_noticed_and_merged(night):
    night("new Michał B --deck none")
    copy = Path("league(2).jsonl")
    copy.write_bytes(JOURNAL.read_bytes())
    night("score Michał=9 B=8 --ledger league(2).jsonl")
    copy.write_bytes(copy.read_text("utf-8").encode("cp1250"))
    night.refuses("standings")
    night("merge")
    assert night.records["Michał"] == (1, 0)


@posix
@pytest.mark.parametrize("junk", [b"x\n", b"\n", b"{}\n", b"\xff\r"])
@pytest.mark.parametrize("after_a_ledger", [False, True])
def test_40_mb_of_junk_under_a_memory_cap(begun, junk, after_a_ledger):
    import resource

    JOURNAL.write_bytes(JOURNAL.read_bytes() * after_a_ledger + junk * (40_000_000 // len(junk)) + b"x\n")
    run = subprocess.run(
        [*HUDDLE, "ledger", "standings"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: sys.platform == "linux" and resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)),
    )
    assert run.returncode == 1
    assert run.stderr.startswith("league.jsonl:") and (":1: " in run.stderr) != after_a_ledger
    assert run.stderr.count("\n") <= (20 if after_a_ledger else 1)


@posix
@pytest.mark.parametrize(
    "command",
    [
        *(f"ledger {words} --ledger loop" for words in ("standings", "score A=1", "new A B", "merge")),
        "ledger new A B --ledger loop/league.jsonl",
        "ledger import season.yaml --ledger loop",
        "ledger import loop",
        "ledger merge loop",
        "ledger export -o loop/x.xlsx",
        "deck show loop",
        "deck new loop",
    ],
)
def test_a_link_that_leads_to_itself_gets_one_sentence(begun, huddle, command):
    Path("loop").symlink_to("loop")
    Path("season.yaml").write_text("managers: [A, B]")
    error = huddle(command, code=1).err
    assert "loop" in error and all(line.startswith("  ") for line in error.splitlines()[1:])


STOPPED_AT = """
import os, signal, sys
def stop(event, arguments):
    if event == "import" and arguments[0] == wanted:
        os.kill(os.getpid(), signal.SIGINT)
from huddle.commands.main import start
assert not {"click", "msgspec", "huddle.api"} & sys.modules.keys()
sys.argv, wanted = ["huddle", *sys.argv[2:]], sys.argv[1]
sys.addaudithook(stop)
start()
"""


@posix
@pytest.mark.parametrize("module", ["click", "msgspec", "filelock"])
def test_ctrl_c_during_start_up_gets_one_sentence(begun, module):
    before = JOURNAL.read_bytes()
    run = subprocess.run(
        [sys.executable, "-c", STOPPED_AT, module, "ledger", "score", "Zoë=1", "B=2"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    assert (run.returncode, len(run.stderr.strip().splitlines()), "nothing" in run.stderr) == (130, 1, True)
    assert JOURNAL.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("score Zoë=1 B=2", 0),
        ("standings", 0),
        ("dump", 0),
        ("log --json", 0),
        ("--help", 0),
        ("score X=1", 1),
    ],
)
def test_a_reader_that_left_changes_no_exit_status(begun, command, status):
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*HUDDLE, "ledger", *command.split()], stdout=writing, stderr=writing)
    os.close(writing)
    assert run.returncode == status
    assert begun.records["B"] == ((1, 2) if command.startswith("score Z") else (0, 2))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
@pytest.mark.parametrize(("command", "status"), [("score Zoë=1 B=2", 0), ("dump", 1)])
def test_lost_output_fails_a_command_unless_its_work_is_on_the_disk(begun, command, status):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*HUDDLE, "ledger", *command.split()], stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr.count(b"\n"), b"disk is full" in run.stderr) == (status, 1, True)


def test_notes_that_cannot_be_read_do_not_fail_what_was_recorded(begun):
    Path(".league.jsonl.night").mkdir()  # as unreadable as another user's
    begun("score Zoë=71 B=61")
    assert begun.records["Zoë"] == (3, 0)
