"""Escape codes go only to a terminal that wants them and can read them."""

import io
import random
import sys
from types import SimpleNamespace

import pytest
import rich.console

from huddle.commands import terminal
from huddle.reports.table import Column, Table


class Screen(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("platform", "classic", "variables", "codes"),
    [
        ("linux", False, {}, True),
        ("linux", False, {"NO_COLOR": "1"}, False),
        ("linux", False, {"TERM": "dumb"}, False),
        ("win32", False, {}, True),
        ("win32", True, {}, False),
    ],
)
def test_escape_codes(platform, classic, variables, codes, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"TERM": "xterm", **variables}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "stdout", screen := Screen())
    monkeypatch.setattr(terminal, "sys", SimpleNamespace(platform=platform, stdout=screen))
    monkeypatch.setattr(rich.console, "detect_legacy_windows", lambda: classic)
    terminal.show(Table("Standings", [Column("Manager")], [["Ana"]]))
    title, heading, _, row = screen.getvalue().splitlines()
    assert ("\x1b" in title, "\x1b" in heading, row) == (codes, codes, "Ana")


def test_a_program_that_has_read_its_input_can_run_commands(huddle, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Ana\nBen\n"), "utf-8"))
    assert "Ana" in huddle("ledger new", sys.stdin.readline().strip(), "Cho").out


def test_the_help_lists_every_command_under_its_heading(huddle):
    sections = [section.split() for section in huddle("ledger --help").out.split("\n\n")]
    assert ["Correct:", "undo"] in [words[:2] for words in sections]
    assert "upcall" in sections[-1]


PLAIN = ["Ana", "", "Łukasz Dvořák", "92–87 ★", "[bold]", "a  b", "word " * 3 + "end", 7, -12, 3.25, None]
ODD = ["王芳", "🏈", "e\u0301", "two\nlines", "end ", " start", "soft\xadhyphen"]


@pytest.mark.parametrize("screen", [Screen, lambda: io.TextIOWrapper(io.BytesIO(), "utf-8")])
def test_padding_gives_the_lines_that_rich_gives(screen, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr(terminal, "_PIPE_WIDTH", 40)
    monkeypatch.setattr(sys, "stdout", screen())
    pick, padded = random.Random(1), 0
    for _ in range(150):
        columns = []
        for _ in range(pick.randint(1, 5)):
            cells = [str(cell or "") for cell in pick.choices(PLAIN * 12 + ODD, k=3)]
            columns.append(terminal._Column([*cells, "x"], pick.random() < 0.5))
        if lines := terminal._plain_lines(columns):
            padded += 1
            assert [*map(str.rstrip, lines)] == [*map(str.rstrip, terminal._rich_lines(columns))]
    assert 40 < padded < 120
