"""Nothing typed is lost: real processes, real files."""

import ctypes
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import huddle as api

JOURNAL = Path("league.jsonl")
HUDDLE = [sys.executable, "-m", "huddle"]

WRITER = """
import huddle
while True:
    huddle.run("ledger", "tokens", "A=1", "B=1", "--note", "x" * 200)
"""


@pytest.fixture
def begun(night):
    night("new A B --deck none", "score A=90 B=80", "score A=70 B=60")
    return night


def test_sixteen_writers_at_once_all_land(begun):
    writers = [
        subprocess.Popen([*HUDDLE, "ledger", "tokens", "A=1"], stdout=subprocess.DEVNULL) for _ in range(16)
    ]
    assert [writer.wait() for writer in writers] == [0] * 16
    assert begun.column("tokens")["A"] == 3 + 16
    assert [entry["id"] for entry in begun("log --json").json["entries"]] == list(range(1, 21))


def test_a_killed_writer_leaves_every_confirmed_entry_and_no_half(begun):
    rng, confirmed = random.Random(1), 0
    for kills in range(1, 7):
        with subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE) as writer:
            seen = [writer.stdout.readline() for _ in range(rng.randint(1, 30))]
            sum(range(rng.randint(0, 300_000)))  # a moment of no fixed length
            writer.kill()
            confirmed += sum(b"A gets 1 token" in line for line in [*seen, *writer.stdout])
        tokens = begun.column("tokens")
        assert confirmed <= tokens["A"] - 3 <= confirmed + kills
        assert tokens["B"] - 5 == tokens["A"] - 3


def test_a_write_cut_short_at_any_byte_loses_only_itself(begun, monkeypatch, tmp_path):
    whole = JOURNAL.read_bytes()
    start = whole.rindex(b"\n", 0, -1) + 1
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "one that never saw the line whole"))
    for end in range(start + 1, len(whole) + 1, 3):
        JOURNAL.write_bytes(whole[:end])
        assert begun.records["A"] == ((2, 0) if end >= len(whole) - 1 else (1, 0))


@pytest.mark.parametrize("padding", [b"", b"\0" * 200])
def test_a_confirmed_line_that_is_cut_later_is_put_back(begun, padding):
    whole = JOURNAL.read_bytes()
    start = whole.rindex(b"\n", 0, -1) + 1
    for end in range(start + (not padding), len(whole) - 1, 23):
        JOURNAL.write_bytes(whole[:end] + padding)
        assert "put back" in begun("standings").err
        assert JOURNAL.read_bytes() == whole
    JOURNAL.write_bytes(whole[:-30] + padding)
    assert "put back" in begun("score A=1 B=2").err
    assert (begun.records["A"], begun("standings").err) == ((2, 1), "")


def test_a_cut_line_counts_where_the_ledger_cannot_be_mended(begun):
    JOURNAL.write_bytes(cut := JOURNAL.read_bytes()[:-30])
    JOURNAL.chmod(0o444)
    assert (begun.records["A"], JOURNAL.read_bytes()) == ((2, 0), cut)


def test_a_cut_that_takes_more_than_the_last_line_stops_the_ledger(begun):
    head, first, _ = JOURNAL.read_bytes().splitlines(keepends=True)
    JOURNAL.write_bytes(head + first[:30])
    assert "ledger accept" in begun.huddle("ledger standings", code=1).err


@pytest.mark.parametrize(
    "tail", [b'{"time":"20', b"\0" * 300, b'{"time":"\xc3\0\0\0', b'{"time":"2\0\0\0]}\n', b"\0\0\n"]
)
@pytest.mark.parametrize("command", ["standings", "score A=1 B=2"])
def test_a_torn_end_is_moved_aside_and_the_ledger_goes_on(begun, tail, command):
    JOURNAL.write_bytes(JOURNAL.read_bytes() + tail)
    assert "league.jsonl.torn" in begun(command).err
    assert Path("league.jsonl.torn").read_bytes() == tail + b"\n"
    assert begun("tokens A=1").err == ""
    assert begun.records["A"][0] == 2


@pytest.mark.parametrize(
    "resave",
    [
        bytes.rstrip,
        lambda b: b.replace(b"\n", b"\r\n"),
        lambda b: b"\xef\xbb\xbf" + b,
        lambda b: b.replace(b"\n", b"\n\n"),
    ],
)
def test_a_journal_that_an_editor_saved_again_opens_whole(begun, resave):
    JOURNAL.write_bytes(resave(JOURNAL.read_bytes()))
    assert begun("score A=1 B=2").err == ""
    assert begun.records["A"] == (2, 1)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        (b'"points":90', b'"poi'),
        (b'"points":90', b'"points":"x"'),
        (b'"manager":1', b'"manager":9'),
        (b'"id":2', b'"id":1'),
    ],
)
def test_damage_in_the_middle_is_named_by_its_line(begun, sound, damaged):
    JOURNAL.write_bytes(JOURNAL.read_bytes().replace(sound, damaged, 1))
    for command in ("standings", "score A=1 B=2"):
        assert begun.refuses(command).startswith("league.jsonl:2: ")


def test_a_newer_format_is_refused_untouched(begun):
    JOURNAL.write_bytes(JOURNAL.read_bytes().replace(b'"format":', b'"format":9') + b'{"torn')
    for command in ("standings", "score A=1 B=2", "undo"):
        assert "newer release" in begun.refuses(command)


@pytest.mark.parametrize(
    "content", [b"", b"week,manager\n1,A\n", b"[" * 100_000, "{}".encode("utf-16"), b"\0" * 99]
)
def test_what_is_no_ledger_is_left_alone(night, content):
    JOURNAL.write_bytes(content)
    assert night.refuses("score A=1").startswith("league.jsonl:1: ")


def test_a_read_only_journal_gets_one_sentence(begun):
    JOURNAL.chmod(0o444)
    assert "read-only" in begun.refuses("score A=1 B=2")
    assert begun.records["A"] == (2, 0)


def run_limited(limit, *arguments):
    """Run a command in a process whose files cannot grow past `limit` bytes, as on a full disk."""
    resource = pytest.importorskip("resource")
    return subprocess.run(
        [*HUDDLE, *arguments],
        capture_output=True,
        text=True,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )


def test_a_full_disk_gets_one_sentence_and_leaves_the_journal_whole(begun):
    before = JOURNAL.read_bytes()
    run = run_limited(len(before) + 20, "ledger", "score", "A=1", "B=2")
    assert (run.returncode, run.stderr.count("\n"), "full" in run.stderr) == (1, 1, True)
    assert JOURNAL.read_bytes() == before


@pytest.mark.parametrize("command", ["print schedule -o out/old.pdf", "ledger export -o out/old.xlsx"])
def test_a_full_disk_leaves_the_old_output_whole(begun, huddle, command):
    huddle(command)
    begun("score A=1 B=2")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    run = run_limited(2000, *command.split())
    assert (run.returncode, run.stderr.count("\n"), "disk is full" in run.stderr) == (1, 1, True)
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "ascii"])
def test_a_legacy_console_and_a_path_with_spaces_and_accents(huddle, encoding):
    path = ["--ledger", "Jeux de société/ligue été.jsonl"]
    huddle("ledger new Łukasz Ярослав --deck none", *path)
    legacy = {**os.environ, "PYTHONIOENCODING": encoding}
    for arguments in (["score", "luk=9", "яро=8"], ["status"], ["status", "--json"]):
        run = subprocess.run([*HUDDLE, "ledger", *arguments, *path], capture_output=True, env=legacy)
        assert (run.returncode, run.stderr) == (0, b"")
    assert json.loads(run.stdout)["managers"] == ["Łukasz", "Ярослав"]


def test_reading_a_ledger_loads_no_heavy_library(begun):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *HUDDLE[1:], "ledger", "standings"],
        capture_output=True,
        text=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "msgspec" in loaded
    assert not loaded & {"yaml", "filelock", "jinja2", "reportlab", "openpyxl", "chardet"}


def mutated(rng, value):
    """JSON with one value, somewhere, changed or gone."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = mutated(rng, value[key])
        if rng.random() < 0.1:
            del value[key]
        return value
    return rng.choice(
        [0, 1, 2, 3, -1, 7, 998, 999, 10**12, "", "MIA-K", "NO-K", "P02", "x", None, True, [], [1], [[1]], {}]
    )


def test_any_edit_of_a_journal_gives_a_result_or_a_clear_error(drafted, capsys):
    drafted(
        "set --weeks 1 --rule flex=any", "card NO-K=2", "start Cho=1", "rename Ben Bea", "matchups Ana Dev"
    )
    drafted("news T01 Ana=P02 Dev=K:+1", "waiver Dev NO-K=1 --drop MIA-K", "claim Ana MIA-K", "tokens Cho=1")
    drafted("trade Ana=MIA-TE Dev=CHI-TE", "lineup Ana FLEX=SEA-RB", "stack Ana MIA-QB", "forfeit Cho")
    drafted("score Ana=9 Dev=9", "rolloff Ana=1 Dev=2", "score Dev=5 Bea=6", "undo", "score Dev=5 Bea=4")
    lines, rng = JOURNAL.read_text("utf-8").splitlines(), random.Random(7)
    endings = set()
    for _ in range(int(os.environ.get("HUDDLE_FUZZ", 250))):
        at = rng.randrange(len(lines))
        edited = [*lines[:at], json.dumps(mutated(rng, json.loads(lines[at]))), *lines[at + 1 :]]
        JOURNAL.write_text("\n".join(edited) + "\n", "utf-8")
        endings.add(
            api.run("ledger", *rng.choice(["status", "log", "dice --week 1", "check", "undo"]).split())
        )
        capsys.readouterr()
    assert endings == {0, 1}


def test_a_read_only_folder_gets_one_sentence(begun):
    if sys.platform != "linux":
        pytest.skip("needs Linux's folder permissions")

    def as_any_user():
        if os.geteuid() == 0:  # root writes anywhere, until it gives that capability up
            assert ctypes.CDLL(None).prctl(24, 1) == 0  # PR_CAPBSET_DROP, CAP_DAC_OVERRIDE

    folder = Path("shelf")
    folder.mkdir()
    (folder / "old.jsonl").write_bytes(JOURNAL.read_bytes())
    folder.chmod(0o555)
    for command, code in [
        ("ledger standings --ledger shelf/old.jsonl", 0),
        ("ledger score A=1 B=2 --ledger shelf/old.jsonl", 1),
        ("ledger new A B --deck none --ledger shelf/new.jsonl", 1),
        ("ledger export -o shelf/league.xlsx", 1),
        ("deck new shelf/deck", 1),
    ]:
        run = subprocess.run(
            [*HUDDLE, *command.split()], capture_output=True, text=True, preexec_fn=as_any_user
        )
        assert (run.returncode, run.stderr.count("\n"), run.stderr.count("read-only")) == (code, code, code)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {"old.jsonl": JOURNAL.read_bytes()}
    folder.chmod(0o755)


def test_an_entry_waits_for_a_ledger_that_a_sync_program_holds(begun, monkeypatch):
    """As on Windows, where each first try at opening a held file is refused."""
    opened, refused = Path.open, set()

    def held(path, mode="r", *more, **how):
        if path.name == JOURNAL.name and mode not in refused:
            refused.add(mode)
            raise PermissionError
        return opened(path, mode, *more, **how)

    monkeypatch.setattr("huddle.files.safe._PAUSES", (0,))
    monkeypatch.setattr(Path, "open", held)
    begun("score A=1 B=2")
    assert (refused, begun.records["A"]) == ({"rb", "r+b", "ab"}, (2, 1))
