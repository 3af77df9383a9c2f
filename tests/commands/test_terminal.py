"""Escape codes go only to a terminal that wants them and can read them."""

import io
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
