"""The fill-in workbook's formulas, worked out by LibreOffice and held against the ledger."""

import random
import shutil
import subprocess
import uuid

import openpyxl
import pytest

from huddle.league.stage import Length
from support.changing_leagues import changing_league, empty_league, played
from support.imports import AWKWARD
from support.random_seasons import random_ledger
from support.stored import store

SOFFICE = shutil.which("soffice") or shutil.which("libreoffice")
COLUMNS = ("Wins", "Losses", "Points For", "Points Against")


@pytest.fixture
def fill_in(huddle):
    def workbook(ledger):
        name = uuid.uuid4().hex
        store(ledger, f"{name}.jsonl")
        huddle(f"ledger blank --ledger {name}.jsonl")
        return openpyxl.load_workbook(f"output/{name}-fill-in.xlsx")

    return workbook


def worked_out(books, folder):
    """Each workbook's Standings, as rows by heading."""
    for number, book in enumerate(books):
        book.save(folder / f"{number}.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", folder / "out"]
    subprocess.run([SOFFICE, profile, *convert, *folder.glob("*.xlsx")], check=True, capture_output=True)
    for number in range(len(books)):
        book = openpyxl.load_workbook(folder / "out" / f"{number}.xlsx", data_only=True)
        header, *rows = book["Standings"].iter_rows(values_only=True)
        yield [dict(zip(header, row, strict=True)) for row in rows]


@pytest.mark.parametrize(
    ("game", "sides", "weeks"), [("huddle", 6, 10), ("huddle", 12, 22), ("huck", 32, 31)]
)
def test_it_has_few_formulas(fill_in, game, sides, weeks):
    book = fill_in(empty_league(game, sides, Length(weeks=weeks)))
    assert 0 < sum(cell.data_type == "f" for sheet in book for row in sheet for cell in row) <= 300
    assert any("Importing" in str(cell.value) for row in book["Standings"] for cell in row)


@pytest.mark.skipif(not SOFFICE, reason="LibreOffice (soffice) works out the formulas")
def test_wins_losses_and_points_are_the_ledger_s_and_those_level_share_a_rank(huddle, fill_in, tmp_path):
    pools = played(empty_league("huck", 8, Length(weeks=3), pools=2), random.Random(1))
    ledgers = [
        *map(changing_league, range(12)),
        *(random_ledger(seed, False) for seed in range(100, 104)),
        pools,
    ]
    books = [fill_in(ledger) for ledger in ledgers]
    huddle("ledger new --deck none --weeks 5 --ledger awkward.jsonl", *AWKWARD)
    huddle("ledger blank --ledger awkward.jsonl")
    typed = openpyxl.load_workbook("output/awkward-fill-in.xlsx")
    for cell, value in {"D2": 9, "E3": 4, "F3": 6, "D4": 5, "D5": 5, "D6": "postponed", "D8": 7}.items():
        typed["Results"][cell] = value
    *tables, last = worked_out([*books, typed], tmp_path)

    for ledger, rows in zip(ledgers, tables, strict=True):
        season, side = ledger.season, ledger.game.side.title()
        shown = {row[side]: row for row in rows}
        for pool in season.pools.values() or [season.standings]:
            for seat, record in ((each.manager, each.record) for each in pool):
                row = shown[season.names[seat]]
                assert [row.get(key, figure) for key, figure in zip(COLUMNS, record, strict=True)] == list(
                    record
                )
                ahead = [
                    each for each in pool if each.manager in season.active and each.record.net > record.net
                ]
                assert seat in season.left or row["Rank"] == len(ahead) + 1
    assert [(row["Rank"], row["Manager"], row["Wins"], row["Points For"]) for row in (last[0], last[-1])] == [
        (1, "No", 1, 17),
        (6, "=Aces", 0, 9),
    ]
    assert {row["Rank"] for row in last[1:-1]} == {2}
