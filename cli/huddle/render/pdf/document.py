"""A finished PDF, and the measures of paper."""

import mmap
import re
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
