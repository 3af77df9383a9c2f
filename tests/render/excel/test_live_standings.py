"""The fill-in workbook's formulas, worked out by LibreOffice and held against the ledger."""

import io
import re
import shutil
import subprocess

import openpyxl
import pytest

from huddle.app.exporting import fill_in
from huddle.league.entries import Result, Rolloff, Score
from huddle.league.ledger import Ledger
from huddle.league.stage import Length
from support.changing_leagues import changing_league, empty_league

SOFFICE = shutil.which("soffice") or shutil.which("libreoffice")
SEEDS = range(24)
SHARED = """AND COUNT COUNTIF COUNTIFS FIND IF IFERROR INDEX ISNUMBER LARGE LEFT LEN LOWER MATCH MAX MIN N OR
SMALL SUBSTITUTE SUM SUMIF SUMIFS SUMPRODUCT TRIM VALUE"""
SLIPS = {
    "Row 2: choose the name from the list": {"B2": "Nobody", "D2": 9},
    "Row 2: the score is not a number": {"D2": "9O"},
    "Row 2: the opponent's row does not agree": {"C2": "007", "D2": 9},
    "Row 3: the slots do not add up to the score": {"D3": 9, "E3": 4, "F3": 4},
    "Row 2: it has a score and a forfeit": {"D2": 9, "N2": "yes"},
    "Row 2: type the bench, then dice as in 4, 6": {"D2": 9, "D3": 9, "L2": 3, "M2": "46"},
    "Row 4: the season has no such week": {"A4": 4, "D4": 9},
    "Row 18: the standings send others to the final": {"B18": "Ana", "D18": 9},
    "Row 4: the week is not understood": {"A4": "soon", "D4": 9},
}

needs_libreoffice = pytest.mark.skipif(not SOFFICE, reason="LibreOffice (soffice) works out the formulas")


def opened(data, **options):
    return openpyxl.load_workbook(io.BytesIO(data), **options)


def standings(book):
    header, *rows = book["Standings"].iter_rows(values_only=True)
    return [
        {key: "" if cell is None else cell for key, cell in zip(header, row, strict=True)} for row in rows
    ]


def typed_in(ledger):
    """The workbook of the league before its first score, or of a league that changed, with all typed in."""
    season = ledger.season
    unchanged = all(isinstance(entry, Result | Rolloff) for entry in season.entries)
    book = opened(fill_in(Ledger(ledger.game, ledger.setup) if unchanged else ledger))
    header, *rows = book["Results"].iter_rows()
    rows = [dict(zip((cell.value for cell in header), row, strict=True)) for row in rows]
    side = header[1].value
    for entry in season.entries if unchanged else ():
        name, of_week = season.names[entry.manager], [r for r in rows if r["Week"].value == entry.week.label]
        row = next(r for wanted in (name, None) for r in of_week if r[side].value == wanted)
        row[side].value, row[side].data_type = name, "s"
        if isinstance(entry, Rolloff):
            row["Bench"].value, row["Single Dice"].value = (
                entry.rolls[0],
                ", ".join(map(str, entry.rolls[1:])),
            )
        elif isinstance(entry, Score):
            row["Score"].value = entry.points
        else:
            row["Forfeit"].value = "yes"
    return book


def with_cells(cells):
    book = opened(fill_in(empty_league("huddle", 4, Length(weeks=3))))
    for place, value in cells.items():
        book["Results"][place] = value
    return book


@pytest.fixture(scope="module")
def worked_out(tmp_path_factory):
    """The standings of every workbook. Saved by openpyxl, they hold no result until LibreOffice gives one."""
    folder = tmp_path_factory.mktemp("live")
    books = {seed: typed_in(changing_league(seed)) for seed in SEEDS}
    books |= {slip: with_cells(cells) for slip, cells in SLIPS.items()}
    books["cancelled"] = with_cells({"D2": 9, "D3": 8, "D4": "postponed", "D6": "Cancelled"})
    books["slots"] = with_cells({"E2": 4, "K2": 6, "B3": " a* ", "D3": "10", "D4": "Forfeit"})
    for number, book in enumerate(books.values()):
        book.save(folder / f"{number}.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [SOFFICE, profile, "--headless", "--convert-to", "xlsx", "--outdir", folder / "out"]
    subprocess.run([*command, *folder.glob("*.xlsx")], check=True, capture_output=True, timeout=1200)
    return {
        key: standings(opened((folder / f"out/{number}.xlsx").read_bytes(), data_only=True, read_only=True))
        for number, key in enumerate(books)
    }


@needs_libreoffice
@pytest.mark.parametrize("seed", SEEDS)
def test_the_formulas_agree_with_the_ledger(worked_out, seed):
    ledger, rows = changing_league(seed), worked_out[seed]
    season = ledger.season
    assert [tuple(row.values())[:6] for row in rows] == [
        (row.rank, season.names[row.manager], *row.record) for row in season.standings
    ]
    for row, seat in zip(rows, (row.manager for row in season.standings), strict=True):
        assert (row["Finish"] == "Champion") == (seat == season.champion)
        if ledger.game.name == "huddle":
            paid = sum(credit.amount for credit in season.tokens[seat] if "Consolation" in credit.why)
            assert row["Consolation Tokens"] == paid
            assert bool(row["Roll-off Due"]) == any(seat in due.contest.tied for due in season.due)
    assert rows == standings(opened(fill_in(ledger), data_only=True)), "what a preview shows"


@needs_libreoffice
@pytest.mark.parametrize("slip", SLIPS)
def test_a_row_that_cannot_count_is_named(worked_out, slip):
    assert worked_out[slip][0]["To Mend in Results"] == slip


@needs_libreoffice
def test_cells_are_read_as_the_import_reads_them(worked_out):
    keys = ("Manager", "Wins", "Losses", "Points For", "Consolation Tokens", "Roll-off Due")
    assert [tuple(row[key] for key in keys) for row in worked_out["slots"]] == [
        ("=Aces", 1, 0, 0, 0, ""),
        ("Ana", 0, 0, 10, 0, "Week 1"),
        ("A*", 0, 0, 10, 0, "Week 1"),
        ("007", 0, 1, 0, 0, ""),
    ]


@needs_libreoffice
def test_games_put_off_need_no_mending(worked_out):
    rows = worked_out["cancelled"]
    assert [(row["Wins"], row["To Mend in Results"]) for row in rows] == [(1, ""), (0, ""), (0, ""), (0, "")]


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_only_functions_that_every_spreadsheet_has(game):
    book = opened(fill_in(empty_league(game, 4, Length(weeks=3), semifinals=True)))
    formulas = [cell.value for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    assert {name for text in formulas for name in re.findall(r"([A-Z.]+)\(", text)} == set(SHARED.split())
