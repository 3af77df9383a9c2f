"""What the tests of imports and exports share."""

import textwrap
from pathlib import Path

import openpyxl

JOURNAL = Path("league.jsonl")
AWKWARD = ("=Aces", "#N/A", "A/B: [x]", "R&B", "[red]Al", "No")


def written(name, text):
    Path(name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return name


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
