"""The workbook that is sent round, read back."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from support import CASES
from support.imports import AWKWARD, changes_nothing, sheet_rows

BOOK = Path("output/league.xlsx")
SHEETS = {"Standings", "Results", "Scores", "Rosters", "Stacking", "Tokens", "Tiebreaks", "Moves", "Log"}
PICTURES = {"Overview", "Managers", "Chart Data", "As Written", "Season File"}


@pytest.fixture
def exported(huddle):
    huddle("ledger import", CASES / "rulebook-season.yaml")
    huddle("ledger export")
    return openpyxl.load_workbook(BOOK)


@pytest.fixture
def small(huddle):
    huddle("ledger new Ana Ben --deck none")
    huddle("ledger score Ana=9 Ben=8")


def test_every_sheet_is_fit_to_send(exported):
    assert exported.active.title == exported.sheetnames[0] == "Standings"
    assert set(exported.sheetnames) >= {*SHEETS, "Head to Head"}
    assert exported.sheetnames[1:3] == ["Overview", "Managers"]
    for sheet in (exported[name] for name in exported.sheetnames if name not in PICTURES):
        assert not sheet.merged_cells.ranges
        shown = [cell for cell in sheet[1] if not cell.value.lower().endswith("notes")]
        assert sheet.auto_filter.ref == f"A1:{shown[-1].column_letter}{sheet.max_row}"
        assert all(isinstance(cell.value, str) and cell.font.b for cell in sheet[1])
        assert sheet.freeze_panes == "A2"
        assert sheet.sheet_properties.pageSetUpPr.fitToPage and sheet.page_setup.fitToWidth == 1
        assert "Kitchen Table" in sheet.oddHeader.left.text
        for cells in sheet.columns:
            assert sheet.column_dimensions[cells[0].column_letter].width > len(cells[0].value.split()[0])
            assert all(
                cell.data_type in "ns" and not str(cell.value).isdigit()
                for cell in cells
                if cell.data_type != "n"
            )


def test_the_standings_are_only_their_rows_and_name_the_champion(exported):
    rows = sheet_rows(BOOK, "Standings")
    keys = ("Rank", "Manager", "Wins", "Losses", "Points For", "Points Against", "Tokens", "Finish")
    assert [tuple(row[key] for key in keys) for row in rows] == [
        (1, "Dev", 2, 1, 290, 275, 2, "Finalist"),
        (2, "Ana", 2, 1, 271, 261, 2, "Champion"),
        (3, "Cho", 1, 2, 258, 269, 5, None),
        (4, "Ben", 1, 2, 245, 259, 5, None),
    ]
    assert "Ana is the champion." in rows[0]["Kitchen Table: notes"]
    assert any("recorded for Ben" in (row["Kitchen Table: notes"] or "") for row in rows)
    assert [row["Place"] for row in rows] == [2, 1, 3, 4]


def texts(sheet):
    """Each row that holds anything, as its values."""
    rows = ([cell for cell in row if cell is not None] for row in sheet.iter_rows(values_only=True))
    return [row for row in rows if row]


def test_the_champion_is_marked(exported):
    finalist, champion, *others = (cell.fill.fgColor.rgb for cell in exported["Standings"]["B"][1:])
    assert champion != finalist == others[0] == others[1]


def test_the_overview_has_the_season_on_one_page_with_the_champion_first(exported):
    sheet = exported["Overview"]
    rows = texts(sheet)
    assert (sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight) == (1, 1)
    assert "Ana" in rows[2][0]
    assert rows[6:8] == [
        [1, "Ana", "2–1", 271, 261, 2, "Champion"],
        [2, "Dev", "2–1", 290, 275, 2, "Finalist"],
    ]
    assert not sheet._charts


def test_a_short_season_of_totals_shows_only_the_sheets_that_say_something(huddle, night):
    night("new Ana Ben Cho Dev --deck none", "score Ana=9 Dev=8 Ben=7 Cho=6", "score Ana=9 Ben=8 Dev=7 Cho=6")
    night("score Ana=9 Cho=8 Dev=7 Ben=6", "score Ana=5 Dev=4", "export")
    book = openpyxl.load_workbook(BOOK)
    shown = [sheet.title for sheet in book if sheet.sheet_state == "visible"]
    assert shown == ["Standings", "Overview", "Results", "Head to Head", "Tokens", "Log"]
    assert set(book.sheetnames) >= {*SHEETS, "Race", "Odds", "Luck"}


def test_five_weeks_make_a_chart_of_the_wins(huddle):
    huddle("ledger new Ana Ben --deck none --weeks 6")
    for week, score in enumerate((9, 9, 1, 9, 1), 1):
        huddle(f"ledger score Ana={score} Ben=5 --week {week}")
    huddle("ledger export")
    assert len(openpyxl.load_workbook(BOOK)["Overview"]._charts) == 1
    assert [round(row["Ana"]) for row in sheet_rows(BOOK, "Chart Data")] == [0, 1, 2, 2, 3, 3]
    assert [row["Ben"] for row in sheet_rows(BOOK, "Race")] == [0, 0, 0, 1, 1, 2]


def test_the_overview_of_a_league_that_changed(huddle):
    huddle("ledger new Ana Ben Cho Dev Eve --deck none --rule semifinals=yes")
    huddle("ledger postpone Ben")
    huddle("ledger score Cho=9 Dev=8")
    huddle("ledger handover Cho Fay")
    huddle("ledger export")
    rows = texts(openpyxl.load_workbook(BOOK)["Overview"])
    assert "Postponed" in [cell for row in rows for cell in row]
    assert any("Cho" in row and 9 in row for row in rows)
    assert any(row[:3] == [1, "Fay", "1–0"] for row in rows)


def test_managers_are_shown_with_what_they_hold_now(huddle):
    huddle("ledger new Ana Ben")
    huddle("ledger card MIA-QB=4 --name Rex")
    huddle("ledger draft Ana MIA-QB=6")
    huddle("ledger export")
    rows = texts(openpyxl.load_workbook(BOOK)["Managers"])
    assert rows[2:5] == [["Ana", "0–0"], [14], ["QB", "Rex", "★★★★"]]


def test_head_to_head(exported):
    dev = sheet_rows(BOOK, "Head to Head")[0]
    assert [dev[name] for name in ("Manager", "Dev", "Ana", "Cho")] == ["Dev", None, "1–0", "0–1"]


def test_a_season_not_begun_has_every_sheet_and_says_why_some_are_empty(huddle):
    huddle("ledger new Ana Ben Cho --deck none")
    huddle("ledger export")
    book = openpyxl.load_workbook(BOOK)
    assert set(book.sheetnames) >= SHEETS
    assert book["Rosters"].max_row == 1
    assert "No draft picks" in book["Rosters"][1][-1].value


def test_names_stay_text(huddle):
    huddle("ledger new --deck none --league", "=A&P", *AWKWARD)
    huddle("ledger score", *(f"{name}={9 - place}" for place, name in enumerate(AWKWARD)))
    huddle("ledger export")
    book = openpyxl.load_workbook(BOOK)
    assert [cell.value for cell in book["Standings"]["B"][1:]] == list(AWKWARD)
    assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {"s", "n"}
    assert book["Log"].oddHeader.left.text.endswith("=A&&P")
    assert changes_nothing(huddle, BOOK)

    huddle("ledger export -o table.csv")
    data = Path("table.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfRank,Manager,Wins")
    names = [row["Manager"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]
    assert names == ["'=Aces", "'#N/A", *AWKWARD[2:]]


def test_our_own_untouched_files_are_replaced(huddle, small):
    for _ in range(2):
        huddle("ledger score Ana=1 Ben=2 --week 2")
        assert huddle("ledger export").err + huddle("ledger export -o output/league.csv").err == ""
    assert sorted(path.name for path in BOOK.parent.glob("l*")) == ["league.csv", "league.xlsx"]


def edit_a_cell():
    book = openpyxl.load_workbook(BOOK)
    book["Log"]["H9"] = "Ben owes pizza"
    book.save(BOOK)


def change_one_part():
    with zipfile.ZipFile(BOOK) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(BOOK, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data.replace(b"<v>9</v>", b"<v>7</v>"))


@pytest.mark.parametrize(
    "work",
    [edit_a_cell, change_one_part, lambda: openpyxl.Workbook().save(BOOK), lambda: BOOK.write_bytes(b"PK")],
)
def test_anybody_elses_work_is_kept(huddle, small, work):
    huddle("ledger export")
    work()
    theirs = BOOK.read_bytes()
    for _ in range(2):
        run = huddle("ledger export")
    assert BOOK.read_bytes() == theirs
    assert "league-2.xlsx" in run.out and "left as it is" in run.err
    assert sheet_rows("output/league-2.xlsx", "Standings")[0]["Manager"] == "Ana"


def test_a_note_typed_into_the_csv_is_kept(huddle, small):
    huddle("ledger export -o s.csv")
    Path("s.csv").write_bytes(edited := Path("s.csv").read_bytes().replace(b"Ben", b"Ben owes pizza"))
    assert "s-2.csv" in huddle("ledger export -o s.csv").out
    assert Path("s.csv").read_bytes() == edited


@pytest.mark.parametrize("sign", ["~$league.xlsx", ".~lock.league.xlsx#", None])
def test_an_open_workbook_gets_one_sentence_and_stays_whole(huddle, small, monkeypatch, sign):
    def locked(*_):
        raise PermissionError

    huddle("ledger export")
    old = BOOK.read_bytes()
    huddle("ledger score Ana=1 Ben=2")
    if sign:
        BOOK.with_name(sign).touch()
    else:
        monkeypatch.setattr(Path, "replace", locked)
    refusal = huddle("ledger export", code=1).err
    assert "is open in" in refusal and refusal.count("\n") == 1
    assert BOOK.read_bytes() == old
    assert list(BOOK.parent.glob("league*")) == [BOOK]


def test_where_it_goes(huddle):
    huddle("ledger new Ana Ben --deck none --ledger spring.jsonl")
    for output, path in (
        ([], "output/spring.xlsx"),
        (["-o", "mail/"], "mail/spring.xlsx"),
        (["-o", "x"], "x.xlsx"),
    ):
        huddle("ledger export --ledger spring.jsonl", *output)
        assert Path(path).is_file()
    assert ".xlsx, .html or .csv" in huddle("ledger export --ledger spring.jsonl -o spring.jsonl", code=1).err


def test_a_hidden_sheet_has_no_print_area_which_would_print_it(huddle):
    huddle("ledger new", *(f"Manager-number-{letter}" for letter in "ABCDEFGHIJKL"))
    huddle("ledger export -o wide.xlsx")
    hidden = [sheet for sheet in openpyxl.load_workbook("wide.xlsx") if sheet.sheet_state == "hidden"]
    assert "Race" in [sheet.title for sheet in hidden]
    assert not any(sheet.print_area for sheet in hidden)
