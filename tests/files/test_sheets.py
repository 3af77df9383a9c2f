import datetime
import gc
import io
import zipfile

import openpyxl
import pytest

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.sheets import read_sheets
from support import CASES

ROWS = [["week", "manager", "score"], [1, "Zoë, Jr.", 96], [1, "Ben", 88]]
CLEAN = [("1", "Zoë, Jr.", "96"), ("1", "Ben", "88")]


def values(path):
    """The rows below the header on the last sheet, without their blank cells."""
    rows = [tuple(filter(None, row.cells)) for row in [*read_sheets(path).values()][-1].rows]
    return rows[[row[0].lower() for row in rows].index("week") + 1 :]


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
        'Week by week, in full, again\n\n,Week , Name,,POINTS\n,,,,\n, 1, "Zoë, Jr." ,,96\n\n,1,Ben ,,88,\n',
        "```\n| week | manager | score |\n|---|:-:|---|\n| 1 | Zoë, Jr. | 96 |\n| 1 | Ben | 88 |\n```",
        '{"name": "x", "games": [{"week": 1, "who": {"name": "Zoë, Jr."}, "n": 96.0},'
        '{"week": 1, "n": 88, "who": {"name": "Ben"}}]}',
        '{"week": 1, "who": "Zoë, Jr.", "n": 96}\n{"week": 1, "who": "Ben", "n": 88}\n',
    ],
)
def test_text_as_people_save_it(csv, text):
    assert values(csv(text)) == CLEAN


def test_decimal_commas_are_not_separators(csv):
    assert values(csv("week;manager;score\n" + "1,0;Ben;88,0\n" * 9)) == [("1,0", "Ben", "88,0")] * 9


def test_rows_know_their_lines(csv):
    [sheet] = read_sheets(csv('sep=,\nTitle\nname,note\nA,"two\nlines"\n\nB\n,aside')).values()
    assert [row.place.line for row in sheet.rows] == [2, 3, 4, 7, 8]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"a": 1},\n{"a": }]', ":2: This line is not valid JSON"),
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
    assert str(read_sheets(path)["Sheet"].rows[2].place).endswith("t.xlsx[Sheet]:4")


def test_a_formula_gives_its_saved_result(book):
    rows = [*ROWS[:2], [1, "Ben", "=80+8"]]
    assert values(book(rows, swap=(b"</f><v />", b"</f><v>88</v>"))) == CLEAN
    assert values(book(rows, swap=(b'r="C3"', b'r="C3" t="str"')))[1] == ("1", "Ben")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("=80+8", "formula without a saved result"), (datetime.date(2024, 3, 4), "a date"), ("#REF!", "error")],
)
def test_a_cell_that_cannot_be_trusted_says_why(book, cell, cause):
    *rows, last = read_sheets(book([*ROWS[:2], [1, "Ben", cell]]))["Sheet"].rows
    assert cause in last.problem(2) and not any(row.problem(2) for row in rows)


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


STRICT = [
    (b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main"),
    (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships",
        b"purl.oclc.org/ooxml/officeDocument/relationships",
    ),
]
SLOPPY = [(b"<fill><patternFill /></fill>", b"<fill/>"), (b"<fill><patternFill/></fill>", b"<fill/>")]


@pytest.mark.parametrize("name", ["scores.xls", "scores.ods"])
def test_other_workbooks_with_a_title_a_formula_and_a_date(name):
    path = CASES.parent / "tables" / name
    assert (values(path)[0], values(path)[1][-2:]) == ((*CLEAN[0], "2030-03-04"), CLEAN[1][1:])


def test_an_ods_that_repeats_a_row_a_million_times_is_refused(tmp_path):
    row = b'<table:table-row table:number-rows-repeated="900000"><table:table-cell office:value-type="float" '
    row += b'office:value="1" table:number-columns-repeated="100"/></table:table-row></table:table>'
    with (
        zipfile.ZipFile(CASES.parent / "tables/scores.ods") as old,
        zipfile.ZipFile(tmp_path / "t.ods", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</table:table>", row))
    with pytest.raises(HuddleError, match="more cells than the limit"):
        read_sheets(tmp_path / "t.ods")


@pytest.mark.parametrize("swaps", [STRICT, SLOPPY])
def test_strict_and_sloppy_workbooks(tmp_path, swaps):
    book, changed = openpyxl.Workbook(), False
    for row in (ROWS[0], *CLEAN):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(tmp_path / "t.xlsx", "w") as new:
        for name in old.namelist():
            data = old.read(name)
            for swap in swaps:
                data = data.replace(*swap)
            changed |= data != old.read(name)
            new.writestr(name, data)
    assert changed
    assert values(tmp_path / "t.xlsx") == CLEAN


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("mac-roman", "Zoë José Björn Renée"),
        ("cp1252", "Zoë José Björn Renée"),
        ("cp1250", "Paweł Małgosia Jiří Łucja"),
        ("cp1251", "Наташа Дмитрий Ольга"),
        ("cp1253", "Νίκος Ελένη Γιώργος"),
        ("cp1254", "Çağla Barış Gökçe Işıl"),
    ],
)
def test_code_pages_are_told_apart(tmp_path, page, names):
    (path := tmp_path / "t.csv").write_bytes("".join(f"{name},1\n" for name in names.split()).encode(page))
    [sheet] = read_sheets(path, "").values()
    assert [row.cells[0] for row in sheet.rows] == names.split()
    assert [row.cells[0] for row in read_sheets(path, page)["t"].rows] == names.split()


def test_a_long_text_that_is_stored_once_and_fills_many_cells_is_refused(book):
    rows = b"".join(b'<row r="%d"><c r="A%d" t="s"><v>0</v></c></row>' % (n, n) for n in range(9, 15_000))
    with zipfile.ZipFile(path := book(swap=(b"</sheetData>", rows + b"</sheetData>"))) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(path, "w") as new:
        for name, data in (
            parts | {"xl/sharedStrings.xml": b"<sst><si><t>%b</t></si></sst>" % (b"x" * 32_000)}
        ).items():
            new.writestr(name, data)
    with pytest.raises(HuddleError, match="than the limit"):
        read_sheets(path)
