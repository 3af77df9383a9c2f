"""Writes a PDF that nobody keeps, since it is only rendered to pictures or only checked.

Only PDFium reads it, and its text is never searched. So it does without reportlab, which would add a sixth
to the time of a recap's picture.
"""

from collections.abc import Iterator
from itertools import accumulate

from huddle.render.pdf.content import ContentWriter, deflated
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import FontFile, Typeface

_CATALOG, _PAGE_TREE = "1 0 R", "2 0 R"


class ScratchWriter(ContentWriter):
    def __init__(self, size: tuple[float, float]) -> None:
        super().__init__()
        self._box = f"/MediaBox [0 0 {size[0]:g} {size[1]:g}]"
        self._objects = [f"<</Type /Catalog /Pages {_PAGE_TREE}>>".encode(), b""]  # the tree is made last
        self._pages: list[str] = []
        self._fonts: dict[FontFile, tuple[str, set[str]]] = {}  # each one's name, and the characters used

    def page(self, operators: list[str]) -> None:
        content = self._stream(deflated("\n".join(operators)))
        self._pages.append(self._dictionary(f"/Type /Page /Parent {_PAGE_TREE} /Contents {content}"))

    def finish(self) -> Document:
        fonts = {name: self._plain_font(font, used) for font, (name, used) in self._fonts.items()}
        listed = " ".join(f"/{name} {font}" for name, font in (fonts | self._cluster_fonts()).items())
        shared = f"/Resources {self._page_resources(self._dictionary(listed))} {self._box}"
        kids = f"/Kids [{' '.join(self._pages)}] /Count {len(self._pages)}"
        self._objects[1] = f"<</Type /Pages {kids} {shared}>>".encode()
        return Document(_pdf_file(self._objects), len(self._pages))

    def _plain_runs(self, line: str, face: Typeface) -> Iterator[tuple[str, bytes]]:
        for font, run in face.runs(line):
            name, used = self._fonts.setdefault(font, (f"F{len(self._fonts)}", set()))
            used.update(run)
            yield f"/{name}", b"".join([font.glyph(character).to_bytes(2) for character in run])

    def _plain_font(self, font: FontFile, used: set[str]) -> str:
        """Store a font whose character codes are its glyph numbers. It has no map back to text."""
        widths = " ".join(f"{font.glyph(each)} [{font.width(each) * 1000:g}]" for each in sorted(used))
        descriptor = self._dictionary(f"/Flags 4 /FontFile2 {self._stream(font.file_for(used), '')}")
        glyphs = f"/Subtype /CIDFontType2 /CIDToGIDMap /Identity /W [{widths}] /FontDescriptor {descriptor}"
        return self._dictionary(
            f"/Type /Font /Subtype /Type0 /Encoding /Identity-H /DescendantFonts [<<{glyphs}>>]"
        )

    def _store(self, source: bytes) -> str:
        self._objects.append(source)
        return f"{len(self._objects)} 0 R"


def _pdf_file(objects: list[bytes]) -> bytes:
    """Number the objects from 1, and add the table of where each starts."""
    parts = [b"%PDF-1.4\n", *(b"%d 0 obj\n%b\nendobj\n" % each for each in enumerate(objects, 1))]
    *starts, end = accumulate(map(len, parts))
    rows = "".join(f"{start:010} 00000 n \n" for start in starts)
    table = f"xref\n0 {len(parts)}\n0000000000 65535 f \n{rows}"
    trailer = f"trailer\n<</Size {len(parts)} /Root {_CATALOG}>>\nstartxref\n{end}\n%%EOF\n"
    return b"".join([*parts, table.encode(), trailer.encode()])
