"""Making and finishing a PDF. The same drawing gives the same bytes."""

from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from huddle.pdf.fonts import Fonts

PAPERS = {"letter": (612, 792), "a4": (595, 842)}
MM = 72 / 25.4


class Document(NamedTuple):
    data: bytes
    pages: int


def new_canvas(title: str, size: tuple[float, float], fonts: Fonts) -> Canvas:
    """A canvas without dates or Helvetica, which asks viewers to print it at its true size."""
    rl_config.useA85 = 0  # slow, and a quarter larger; reportlab has no switch for one document
    first: Any = fonts["display"].name
    canvas = Canvas("", size, invariant=1, pageCompression=1, initialFontName=first)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Huddle Kit")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def finish(canvas: Canvas) -> Document:
    """The finished file. A page that has been drawn on need not have been ended."""
    data = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    return Document(data, canvas.getPageNumber() - 1)
