"""A hint can be pasted into the shell that it was printed in."""

import json
import ntpath
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from huddle.commands import hints

WORDS = [
    *("Ana", "Mary Jo=96", "Ca$h", "$HOME's", "O'Neil", "O’Neil $1", "a`b", "A & B", "x;y", "(a)", "#1"),
    *(
        "@home",
        "a,b",
        "a,",
        "Zoë",
        "C:\\My Deck\\",
        'Al "Ace" B',
        "“Ace”",
        "wow!",
        "a|b",
        "50%",
        "a^b",
        "{x}",
    ),
]
SHELLS = {hints.SH: ["sh"], hints.POWERSHELL: ["pwsh", "-NoProfile", "-File"], hints.CMD: ["cmd", "/c"]}


@pytest.fixture(autouse=True)
def unnamed(monkeypatch):
    for name in ("HUDDLE_COMMAND", "HUDDLE_LAUNCHER", "PROMPT", "MSYSTEM"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def windows(monkeypatch):
    """Windows' rules for paths, with this search path."""
    search = []
    pretended = SimpleNamespace(path=ntpath, environ=os.environ, get_exec_path=lambda: search)
    monkeypatch.setattr(hints, "os", pretended)
    monkeypatch.setattr(hints, "sys", SimpleNamespace(platform="win32", argv=[r"C:\My Tools\huddle.exe"]))
    return search


@pytest.mark.parametrize("shell", SHELLS)
def test_the_real_shell_reads_back_every_word(shell, tmp_path, monkeypatch):
    if not shutil.which(SHELLS[shell][0]):
        pytest.skip(f"{shell} is not installed")
    monkeypatch.setattr(hints, "shell", lambda: shell)
    (tmp_path / "echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    line = " ".join([hints._shortest_command(sys.executable), "echo.py", *map(hints.quoted, WORDS)])
    (tmp_path / "line.ps1").write_text(line, "utf-8")
    command = line if shell == hints.CMD else [*SHELLS[shell], "line.ps1"]
    run = subprocess.run(command, shell=shell == hints.CMD, cwd=tmp_path, capture_output=True, check=True)
    assert json.loads(run.stdout) == WORDS


def test_powershell_calls_a_quoted_program_and_keeps_a_dollar(windows):
    assert hints.hint(hints.quoted("Ca$h's=9")) == r"""& "C:\My Tools\huddle.exe" 'Ca$h''s=9'"""


def test_cmd_has_double_quotes_only(windows, monkeypatch):
    monkeypatch.setenv("PROMPT", "$P$G")
    assert hints.hint(hints.quoted("Ca$h's=9")) == '"C:\\My Tools\\huddle.exe" "Ca$h\'s=9"'


@pytest.mark.parametrize("entry", ["C:\\My Tools\\", "c:/my tools", '"C:\\My Tools"'])
def test_a_folder_on_the_search_path_however_it_is_spelled(windows, entry):
    windows.append(entry)
    assert hints.program() == "huddle"


def launched(monkeypatch, typed, executable, found):
    monkeypatch.setenv("HUDDLE_LAUNCHER", json.dumps([typed, executable, "run.py"]))
    monkeypatch.setattr(shutil, "which", found.get)
    return hints.program()


def test_python_is_named_as_it_was_typed(monkeypatch):
    assert launched(monkeypatch, "python3.12", "/usr/bin/python3.12", {}) == "python3.12 run.py"


def test_a_framework_build_on_macos(monkeypatch):
    version = Path("/Library/Frameworks/Python.framework/Versions/3.13")
    typed, real = str(version / "Resources/Python.app/Contents/MacOS/Python"), str(version / "bin/python3")
    assert launched(monkeypatch, typed, real, {"python3": real}) == "python3 run.py"


def test_py_where_python_is_only_the_stores_advertisement(windows, monkeypatch):
    real = r"C:\Python313\python.exe"
    found = {"python": r"C:\WindowsApps\python.exe", "py": r"C:\Windows\py.exe"}
    assert launched(monkeypatch, real, real, found) == "py run.py"
