import re
import subprocess
import sys
from pathlib import Path

import huddle

SOURCE = Path(huddle.__file__).parent


def modules_with(pattern, folder=SOURCE):
    found = (path for path in folder.rglob("*.py") if re.search(pattern, path.read_text("utf-8"), re.M))
    return [path.relative_to(SOURCE).as_posix() for path in found]


def test_one_module_imports_reportlab():
    assert modules_with(r"^\s*(from|import) reportlab") == ["render/pdf/press.py"]


def test_one_module_uses_private_parts_of_openpyxl():
    assert modules_with(r"(?<!self)\._(?!replace)[a-z]", SOURCE / "render/excel") == ["render/excel/book.py"]


def test_what_reportlab_imports_for_other_features_loads_on_first_use():
    code = """
import sys, huddle.render.pdf.press
assert not {"PIL.Image", "uharfbuzz"} & sys.modules.keys()
from reportlab.lib import utils
from reportlab.pdfbase import ttfonts
assert ttfonts.uharfbuzz.Face is sys.modules["uharfbuzz"].Face
from PIL import Image
assert type(Image) is type(sys) and utils.ImageReader(Image.new("RGB", (3, 2))).getSize() == (3, 2)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
