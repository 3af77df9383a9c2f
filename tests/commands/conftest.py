"""`ledger play`, answered line by line."""

import io
import re

import pytest


@pytest.fixture
def play(huddle, monkeypatch):
    """Answer until the answers run out, which ends it as Ctrl-C does. Gives the prompts and the run."""

    def run(*answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))
        result = huddle("ledger play")
        return re.findall(r"(?m)^([^>\n]+)> ", result.out), result

    return run
