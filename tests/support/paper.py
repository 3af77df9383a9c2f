"""A PDF read back: its text, and where on the page each piece of it lies."""

import re
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

AWKWARD = ["=Aces", "R&B", "<b>Bo", "{{ 7*7 }}", "[red]Al", "Łukasz"]
SIX = ["Ana", "Ben", "Cho", "Dev", "Eve", "Fay"]
SIZES = {"letter": (612, 792), "a4": (595, 842)}


class Word(NamedTuple):
    """A line of text as it was drawn. `top` and `bottom` count down from the top of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2


class Page:
    def __init__(self, page):
        self.page, self.size = page, page.get_size()
        self._text = page.get_textpage()
        self.words = [
            Word(each.extract().strip(), *self._bounds(each))
            for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=self._text)
        ]
        self.text = re.sub(r"\s+", " ", self._text.get_text_range())

    def all(self, pattern):
        return [word for word in self.words if re.fullmatch(pattern, word.text)]

    def one(self, text):
        (word,) = self.all(re.escape(text))
        return word

    def shapes(self):
        """The left, top, right and bottom of everything that is not text."""
        return [self._bounds(each) for each in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)]

    def picture(self):
        return self.page.render(scale=1).to_pil().convert("L")

    def _bounds(self, each):
        left, bottom, right, top = each.get_bounds()
        return left, self.size[1] - top, right, self.size[1] - bottom


def read(path):
    return [Page(page) for page in pdfium.PdfDocument(Path(path).read_bytes())]


def page_count(path):
    return len(pdfium.PdfDocument(Path(path).read_bytes()))


def text_of(pages):
    return " ".join(page.text for page in pages)
