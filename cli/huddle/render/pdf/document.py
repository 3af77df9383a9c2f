"""Finished PDFs, and the measures of paper."""

import io
import mmap
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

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


def title_of(path: Path) -> str:
    """The title of a PDF that we made, with escapes left in. Of any other file, an empty string."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
                if (at := data.find(b"/Creator (Huddle Kit)")) >= 0:
                    found = re.search(rb"/Title \(([^\r\n]*?)\)\s", data[at : at + 2000])
                    return found[1].decode("latin-1") if found else ""
    return ""


class Section(NamedTuple):
    title: str
    document: Document
    blank_backs: bool = False  # an empty page follows each, for a printer that is set to both sides


def bind(title: str, sections: Sequence[Section]) -> Document:
    """Several PDFs as one, with a bookmark for each."""
    import pypdf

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
    writer.create_viewer_preferences()[pypdf.generic.NameObject("/PrintScaling")] = pypdf.generic.NameObject(
        "/None"
    )
    writer.write(file := io.BytesIO())
    return Document(file.getvalue(), len(writer.pages))
