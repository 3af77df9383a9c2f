import re
from pathlib import Path

import huddle

SOURCE = Path(huddle.__file__).parent


def modules_with(pattern, folder=SOURCE):
    found = (path for path in folder.rglob("*.py") if re.search(pattern, path.read_text("utf-8"), re.M))
    return [path.relative_to(SOURCE).as_posix() for path in found]


def test_only_fonts_and_the_writer_import_reportlab():
    assert set(modules_with(r"^\s*(from|import) reportlab")) == {
        "render/pdf/fonts.py",
        "render/pdf/writer.py",
    }


def test_no_module_uses_private_parts_of_openpyxl():
    assert modules_with(r"(?<!self)\._(?!replace)[a-z]", SOURCE / "render/excel") == []
