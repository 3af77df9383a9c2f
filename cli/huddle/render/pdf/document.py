"""Finished PDFs and ways to join them, paper sizes in points, and an even split of items among pages."""

import io
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

T = TypeVar("T")

PAPERS = {
    "letter": (612, 792),
    "a4": (595, 842),
    "legal": (612, 1008),
    "a3": (842, 1191),
    "tabloid": (792, 1224),
}
INCH = 72
MM = INCH / 25.4


class Document(NamedTuple):
    data: bytes
    pages: int


class Section(NamedTuple):
    title: str
    document: Document
    blank_backs: bool = False  # add an empty page after each page, for two-sided printing


def even_parts(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Split into the fewest, most even parts of at most `most`: 11 items with `most` 7 give 6 and 5."""
    parts = math.ceil(len(items) / most)
    starts = [math.ceil(len(items) * k / parts) for k in range(parts)]
    return [items[start:end] for start, end in pairwise([*starts, len(items)])]


def joined(parts: Sequence[Document]) -> Document:
    """Join PDFs into one, without bookmarks. PDFium is far quicker at this than pypdf."""
    import pypdfium2

    with pypdfium2.PdfDocument(parts[0].data) as whole:
        for part in parts[1:]:
            with pypdfium2.PdfDocument(part.data) as more:
                whole.import_pages(more)
        whole.save(file := io.BytesIO())
        return Document(file.getvalue(), len(whole))


def bind(title: str, sections: Sequence[Section]) -> Document:
    """Join PDFs into one, with a bookmark for each section."""
    import pypdf
    from pypdf.generic import NameObject

    writer = pypdf.PdfWriter()
    for heading, document, blank_backs in sections:
        first = len(writer.pages)
        for page in pypdf.PdfReader(io.BytesIO(document.data)).pages:
            writer.add_page(page)
            if blank_backs:
                writer.add_blank_page()
        writer.add_outline_item(title=heading, page_number=first)
    writer.add_metadata({"/Title": title, "/Creator": "Huddle Kit"})
    writer.page_mode = "/UseOutlines"
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    writer.write(file := io.BytesIO())
    return Document(file.getvalue(), len(writer.pages))
