"""`ledger play`, answered line by line."""

import io
import re

import pytest

from huddle.commands import terminal


@pytest.fixture
def play(huddle, monkeypatch):
    """Answer until the answers run out, which ends it as Ctrl-C does. Gives the prompts and the run."""

    def run(*answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))
        result = huddle("ledger play")
        return re.findall(r"(?m)^([^>\n]+)> ", result.out), result

    return run


@pytest.fixture
def attend(play, monkeypatch):
    """As `play`, with somebody at a terminal of 80 columns."""
    monkeypatch.setattr(terminal, "attended", lambda: True)
    monkeypatch.setattr(terminal, "_PIPE_WIDTH", 80)
    monkeypatch.setattr("huddle.commands.editor.LineEditor", lambda: None)
    return play
