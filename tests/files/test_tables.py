import datetime
import gc
import io
import zipfile

import openpyxl
import pytest

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.tables import read_sheets
from support.imports import read_tables

COLUMNS = {"week": ("wk",), "manager": ("name",), "score": ("points",)}
ROWS = [["week", "manager", "score"], [1, "Zoë, Jr.", 96], [1, "Ben", 88]]
CLEAN = [("1", "Zoë, Jr.", "96"), ("1", "Ben", "88")]


def values(path):
    records = read_tables(path, COLUMNS, tuple(COLUMNS))[0].records
    return [tuple(record.values.get(name) for name in COLUMNS) for record in records]


@pytest.fixture
def csv(tmp_path):
    def write(text):
        (path := tmp_path / "t.csv").write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def book(tmp_path):
    """A workbook of `rows`, after `edit` on its sheet and `swap` in that sheet's XML."""

    def write(rows=ROWS, edit=lambda sheet: None, swap=(b"", b"")):
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        edit(workbook.active)
        workbook.save(saved := io.BytesIO())
        path = tmp_path / "t.xlsx"
        with zipfile.ZipFile(saved) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
            for name in old.namelist():
                new.writestr(name, old.read(name).replace(*swap) if "sheet1" in name else old.read(name))
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        'week,manager,score\n1,"Zoë, Jr.",96\n1,Ben,88',
        "week;manager;score\n1;Zoë, Jr.;96\n1;Ben;88\n",
        "week\tmanager\tscore\n1\tZoë, Jr.\t96\n1\tBen\t88\n",
        "sep=|\nweek|manager|score\n1|Zoë, Jr.|96\n1|Ben|88\n",
        'Week by week, in full, again\n\n,WK , Name,,POINTS\n,,,,\n, 1, "Zoë, Jr." ,,96\n\n,1,Ben ,,88,\n',
        'score,note,manager,week\n96,,"Zoë, Jr.",1\nscore,note,manager,week\n88,x,Ben,1\n',
    ],
)
def test_csv_as_people_save_it(csv, text):
    assert values(csv(text)) == CLEAN


def test_decimal_commas_are_not_separators(csv):
    assert values(csv("week;manager;score\n" + "1,0;Ben;88,0\n" * 9)) == [("1,0", "Ben", "88,0")] * 9


def test_rows_know_their_lines(csv):
    [table] = read_tables(csv('sep=,\nTitle\nname,note\nA,"two\nlines"\n\nB\n,aside'), COLUMNS, ("manager",))
    assert [record.place.line for record in table.records] == [4, 7]
    assert [place.line for place in table.passed_over] == [8]
    assert table.unknown == ["note"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("1,Ben,88", "no header row"),
        ("Title\nweek,manager\n1,Ben", ":2: The header has no column for score"),
        ("week,manager,score,Score\n1,Ben,1,2", "Two columns are headed"),
        ('week,manager,score\n1,"Ben,88\n1,Cho,3', ":2: A cell that starts on this line never ends"),
        ("a,b\n" * (limits.TABLE_ROWS + 1), "more rows than the limit"),
        ("a," * (limits.TABLE_COLUMNS + 1), "more columns than the limit"),
        (("a," * 200 + "\n") * 1001, "more cells than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_csv_names_the_cause(csv, text, cause):
    with pytest.raises(HuddleError, match=cause):
        values(csv(text))


def test_a_workbook_with_a_merged_title_a_merged_week_and_a_cover_sheet(book):
    def edit(sheet):
        sheet.merge_cells("A1:C1")
        sheet.merge_cells("A4:A5")
        sheet.parent.create_sheet("Notes", 0).append(["Read me"])

    path = book([["Our league"], [], *ROWS], edit)
    assert list(read_sheets(path)) == ["Notes", "Sheet"]
    assert values(path) == CLEAN
    assert str(read_tables(path, COLUMNS, ("week",))[0].records[0].place).endswith("t.xlsx[Sheet]:4")


def test_a_formula_gives_its_saved_result(book):
    rows = [*ROWS[:2], [1, "Ben", "=80+8"]]
    assert values(book(rows, swap=(b"</f><v />", b"</f><v>88</v>"))) == CLEAN
    assert values(book(rows, swap=(b'r="C3"', b'r="C3" t="str"')))[1] == ("1", "Ben", None)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("=80+8", "formula without a saved result"), (datetime.date(2024, 3, 4), "a date"), ("#REF!", "error")],
)
def test_a_cell_that_cannot_be_trusted_matters_only_where_it_is_read(book, cell, cause):
    assert values(book([[*ROWS[0], "note"], ROWS[1], [1, "Ben", 88, cell]])) == CLEAN
    with pytest.raises(HuddleError, match=f":3: Cell C3 .*{cause}"):
        values(book([*ROWS[:2], [1, "Ben", cell]]))


def test_numbers_read_as_the_sheet_shows_them(book):
    path = book(
        [[96.0, 0.1 + 0.2, 1.234, 7, True]], lambda sheet: setattr(sheet["D1"], "number_format", "000")
    )
    assert read_sheets(path)["Sheet"].rows[0].cells == ("96", "0.3", "1.2340", "7", "true")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (b" " * limits.WORKBOOK_BYTES, "unpacks to more than the limit"),
        (b"<row><c><v>1</v></c></row>" * limits.TABLE_ROWS, "more rows than the limit"),
        ((b"<row>" + b"<c><v>1</v></c>" * 100 + b"</row>") * 2001, "more cells than the limit of 200,000"),
        (b'<row r="1048576"><c r="BZ1048576"><v>1</v></c></row>', "more cells than the limit"),
        (b'<row r="9"><c r="ZZ9"><v>1</v></c></row>', "more columns than the limit"),
        (b"<row", "damaged"),
    ],
    ids=["size", "rows", "cells", "far", "columns", "damage"],
)
def test_a_workbook_past_a_limit(book, more, cause):
    with pytest.raises(HuddleError, match=cause):
        values(book(swap=(b"</sheetData>", more + b"</sheetData>")))


def test_unreadable_workbooks_say_what_to_save_as(tmp_path):
    (tmp_path / "t.xls").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(100))
    with zipfile.ZipFile(tmp_path / "t.ods", "w") as archive:
        archive.writestr("content.xml", "<a/>")
    for name, cause in (("t.xls", "damaged, has a password"), ("t.ods", "not a workbook")):
        with pytest.raises(HuddleError, match=f"{cause}.*xlsx or CSV"):
            read_sheets(tmp_path / name)


def test_endless_lines_of_windows_1252_are_refused_and_leave_the_collector_on(tmp_path):
    (path := tmp_path / "t.csv").write_bytes(b"\xe9\n" * 2_000_000)
    with pytest.raises(HuddleError, match="more rows than the limit"):
        read_sheets(path)
    assert gc.isenabled()
