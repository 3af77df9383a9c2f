"""Ledgers of each format open, and an old one takes what is new without a line of it changing."""

import json
import shutil
from pathlib import Path

import pytest

from support import CASES

JOURNAL = Path("league.jsonl")


def test_format_2_opens(night):
    shutil.copy(CASES.parent / "format-2" / "league.jsonl", JOURNAL)
    assert night.records == {"Amy": (1, 0), "Eve": (1, 0), "Ben": (1, 0), "Cho": (0, 2), "Dev": (0, 1)}
    assert night.column("points_for") == {"Amy": 90, "Eve": 91, "Ben": 70, "Cho": 121, "Dev": 80}
    status = night.status
    assert [status[key] for key in ("champion", "third", "left", "problems")] == ["Eve", "Cho", ["Dev"], []]


@pytest.mark.parametrize("game", ["huddle", "huck"])
@pytest.mark.parametrize(
    "command", ["postpone A", "cancel A", "join E", "leave A", "handover A E", "set --rule semifinals=true"]
)
def test_format_1_takes_each_new_kind(night, game, command):
    old = "league.jsonl" if game == "huddle" else "huck.jsonl"
    first = json.loads((CASES.parent / "format-1" / old).read_bytes().splitlines()[0])
    JOURNAL.write_text(json.dumps({**first, "managers": list("ABCD"), "length": {"weeks": 3}}) + "\n")
    night("rename B Bo")
    before, status = JOURNAL.read_bytes(), night("status").out
    night(command)
    assert night("status").out != status and night.status["problems"] == []
    night("undo")
    assert night("status").out == status
    assert JOURNAL.read_bytes().startswith(before)
