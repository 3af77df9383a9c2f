import io
import zipfile

import openpyxl
import pytest

from huddle.errors import HuddleError
from huddle.files.tables import read_sheets
from huddle.files.yamlnodes import parse_yaml
from support import CASES
from support.imports import read_tables

COLUMNS = dict.fromkeys(("week", "manager", "score"), ())
CLEAN = [("1", "Zoë, Jr.", "96"), ("1", "Ben", "88")]
STRICT = [
    (b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main"),
    (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships",
        b"purl.oclc.org/ooxml/officeDocument/relationships",
    ),
]
SLOPPY = [(b"<fill><patternFill /></fill>", b"<fill/>"), (b"<fill><patternFill/></fill>", b"<fill/>")]


def values(path):
    return [tuple(record.values.values()) for record in read_tables(path, COLUMNS, COLUMNS)[0].records]


@pytest.mark.parametrize("name", ["scores.xls", "scores.ods"])
def test_other_workbooks_with_a_title_a_formula_a_merge_and_a_date(name):
    path = CASES.parent / "tables" / name
    assert [row[-2:] for row in values(path)] == [row[-2:] for row in CLEAN]
    with pytest.raises(HuddleError, match="D3 was turned into a date"):
        read_tables(path, {"when": ()}, ["when"])


@pytest.mark.parametrize("swaps", [STRICT, SLOPPY])
def test_strict_and_sloppy_workbooks(tmp_path, swaps):
    book, changed = openpyxl.Workbook(), False
    for row in (tuple(COLUMNS), *CLEAN):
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
def test_code_pages_are_told_apart_and_a_guess_is_shown(tmp_path, page, names):
    (path := tmp_path / "t.csv").write_bytes("".join(f"{name},1\n" for name in names.split()).encode(page))
    [sheet] = read_sheets(path, "").values()
    assert [row.cells[0] for row in sheet.rows] == names.split()
    assert read_sheets(path, page)["t"].rows == sheet.rows


@pytest.mark.parametrize(
    ("typed", "read"),
    [("“Rex”", "Rex"), ("‘Rex’", "Rex"), ("Rex “T” Roe", "Rex “T” Roe"), ("'“Rex”'", "“Rex”")],
)
def test_curly_quotes_around_a_value_are_not_part_of_it(typed, read):
    assert parse_yaml(f"name: {typed}", "f").pairs[0][1].text == read
