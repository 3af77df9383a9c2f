"""A PDF that is only rendered shows just what one that is kept would."""

import io
from pathlib import Path

import pypdf
import pytest
import reportlab
from PIL import Image, ImageChops

from huddle.render.pdf.fonts import ROLES, Fonts
from huddle.render.pdf.raster import as_png
from huddle.render.pdf.scratch import ScratchWriter
from huddle.render.pdf.writer import PdfWriter

FONTS = Path(reportlab.__file__).parent / "fonts"
SIZE = (300, 140)


def drawn(writer, fonts, line):
    square = writer.form("0 0 9 9 re f")
    for _ in range(2):
        lines = [writer.text(line, fonts[role], 16, 12, 20 + 22 * n) for n, role in enumerate(ROLES)]
        writer.page([square, *lines])
    return writer.finish()


@pytest.mark.parametrize(
    ("files", "line"),
    [
        ({}, "Ana beat Ben 96-90"),
        ({}, "Zoë – Łukasz, Иван, Ωμέγα"),
        ({"text": FONTS / "Vera.ttf"}, "Zoë and Иван"),
        ({"fallback": FONTS / "hb-test.ttf"}, "Ana ឆ្នាំ"),
    ],
)
def test_both_writers_give_the_same_picture(files, line, monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    scratch, kept = (drawn(each, Fonts(files), line) for each in (ScratchWriter(SIZE), PdfWriter("", SIZE)))
    one, other = (Image.open(io.BytesIO(as_png(*each))).convert("L") for each in (scratch, kept))
    assert one.histogram()[0] > 20_000
    assert ImageChops.difference(one, other).getbbox() is None
    assert len(pypdf.PdfReader(io.BytesIO(scratch.data), strict=True).pages) == 2


def test_a_font_that_states_no_cap_height_is_set_by_its_ascent():
    assert Fonts({"text": FONTS / "Vera.ttf"})["text"].cap_height == pytest.approx(0.76, abs=0.001)


@pytest.mark.parametrize("role", ROLES)
def test_every_character_that_is_measured_can_be_embedded_at_that_width(role):
    font = Fonts()[role].font
    characters = [character for character in map(chr, range(32, 0x20000)) if font.glyph(character)]
    assert len(characters) > 1000
    for character in characters:
        assert font.registered.face.charToGlyph[ord(character)]
        assert font.width(character) == pytest.approx(font.registered.stringWidth(character, 1))
