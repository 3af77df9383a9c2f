"""What the tests of imports and exports share."""

import shlex
import shutil
import tempfile
import textwrap
from pathlib import Path

import openpyxl

from huddle.app.importing import load_season
from support import CASES

JOURNAL = Path("league.jsonl")
AWKWARD = ("=Aces", "#N/A", "A/B: [x]", "R&B", "[red]Al", "No")


def written(name, text):
    Path(name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return name


def parse_season(text):
    """The ledger that a season file would start. It may name the rulebook's deck."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(CASES / "rulebook-deck.yaml", folder)
        return load_season(written(Path(folder, "season.yaml"), text))


def offered(message):
    """The options of each answer that a question offers."""
    lines = message.splitlines() if isinstance(message, str) else message
    return [shlex.split(line[line.index(": --") + 2 :]) for line in lines if ": --" in line]


def imported(huddle, text, *options, name="season.yaml", code=0):
    return huddle("ledger import", written(name, text), *options, code=code)


def refused(huddle, text, *options, name="season.yaml"):
    """The lines that refuse a file, having seen that nothing was written."""
    before = JOURNAL.read_bytes() if JOURNAL.exists() else None
    run = imported(huddle, text, *options, name=name, code=1)
    assert (JOURNAL.read_bytes() if JOURNAL.exists() else None) == before
    assert run.out == ""
    return run.err.splitlines()


def changes_nothing(huddle, file):
    before = JOURNAL.read_bytes()
    return "nothing changed" in huddle("ledger import", file).out and JOURNAL.read_bytes() == before


def status(huddle, *options):
    return huddle("ledger status --json", *options).json


def column(huddle, key):
    return {row["manager"]: row[key] for row in status(huddle)["standings"]}


def records(huddle):
    return {row["manager"]: (row["wins"], row["losses"]) for row in status(huddle)["standings"]}


def sheet_rows(path, name):
    """As a script would read a sheet: the header, then every row until it ends."""
    header, *rows = openpyxl.load_workbook(path)[name].iter_rows(values_only=True)
    return [dict(zip(header, row, strict=True)) for row in rows]


GAMES = [
    *((1, "Ana", 96, "Cho", 90), (1, "Dev", 71, "Ben", 80)),
    *((2, "Ben", 88, "Ana", 102), (2, "Cho", 77, "Dev", 79)),
    *((3, "Ana", 64, "Dev", 85), (3, "Cho", 93, "Ben", 70)),
]
SIDES = sorted([*GAMES, *((week, b, y, a, x) for week, a, x, b, y in GAMES)])
RIGHT = {"Ana": (2, 262, 263), "Dev": (2, 235, 221), "Cho": (1, 260, 245), "Ben": (1, 238, 266)}


def shaped(header, row, games=GAMES):
    lines = [header]
    for w, a, x, b, y in games:
        more = {
            "won": a if x > y else b,
            "wl": "WL"[x < y],
            "hi": max(x, y),
            "lo": min(x, y),
            "pts": 2 * (x > y),
            "sum": sum(side[2] for side in SIDES if side[1] == a and side[0] <= w),
            "day": ("20 Dec", "27 Dec", "3 Jan")[(w - 1) % 3],
        }
        lines.append(row.format(w=w, a=a, x=x, b=b, y=y, **more))
    return "\n".join(lines) + "\n"


def is_right(huddle):
    now = status(huddle)
    table = {
        row["manager"]: (row["wins"], row["points_for"], row["points_against"]) for row in now["standings"]
    }
    return table == RIGHT and sorted(map(sorted, now["schedule"][0])) == [["Ana", "Cho"], ["Ben", "Dev"]]
