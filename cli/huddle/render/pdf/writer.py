"""Writes a PDF to keep or print, with reportlab's document model, which embeds a subset of each font.

The same drawing always gives the same bytes.
"""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from reportlab.pdfbase import pdfdoc

from huddle.render.pdf.content import ContentWriter, deflated
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import Typeface

_COMPRESSION_THREADS = 4  # for finished pages; one alone falls behind, waiting for the interpreter's lock


class _Verbatim(pdfdoc.PDFObject):
    """A PDF object given as finished bytes, since reportlab is slow to format hundreds of dictionaries."""

    def __init__(self, source: bytes) -> None:
        self._source = source

    def format(self, document: object) -> bytes:
        return self._source


class PdfWriter(ContentWriter):
    """One PDF, without dates, which asks viewers to print it at its true size."""

    def __init__(self, title: str, size: tuple[float, float], *, bleed: float = 0) -> None:
        """Start a PDF with pages of `size`. A `bleed` sets a trim box that far inside the page's edges."""
        super().__init__()
        document: Any = pdfdoc.PDFDocument(compression=1, invariant=1)
        self._document, info = document, document.info
        info.title, info.creator, info.author, info.subject = title, "Huddle Kit", "", ""
        document.Catalog.ViewerPreferences = _Verbatim(b"<</PrintScaling /None>>")
        width, height = size
        self._boxes = f"/MediaBox [0 0 {width:g} {height:g}]"
        if bleed:
            self._boxes += f" /BleedBox [0 0 {width:g} {height:g}]"
            self._boxes += f" /TrimBox [{bleed} {bleed} {width - bleed:g} {height - bleed:g}]"
        self._compressors = ThreadPoolExecutor(_COMPRESSION_THREADS)
        self._pages: list[Future[bytes]] = []
        self._ascii_fonts: dict[Typeface, str] = {}  # the PDF name of each typeface's ASCII subset

    def page(self, operators: list[str]) -> None:
        self._pages.append(self._compressors.submit(deflated, "\n".join(operators)))

    def finish(self) -> Document:
        document = self._document
        fonts = document.idToObject[pdfdoc.BasicFonts]
        fonts.dict.update(self._cluster_fonts())
        fonts_at, parent = self._reference(fonts), self._reference(document.Pages)
        page = f"/Type /Page /Parent {parent} /Resources {self._page_resources(fonts_at)} {self._boxes}"
        for content in self._pages:
            document.addPage(_Verbatim(f"<<{page} /Contents {self._stream(content.result())}>>".encode()))
        self._compressors.shutdown()
        return Document(document.GetPDFData(None), len(self._pages))

    def _plain_runs(self, line: str, face: Typeface) -> Iterator[tuple[str, bytes]]:
        if face.has_ascii and line.isascii():  # the first subset holds ASCII under its own codes
            if face not in self._ascii_fonts:
                self._ascii_fonts[face] = face.font.registered.getSubsetInternalName(0, self._document)
            yield self._ascii_fonts[face], line.encode()
            return
        for font, run in face.runs(line):
            for subset, codes in font.registered.splitString(run, self._document):
                yield font.registered.getSubsetInternalName(subset, self._document), codes

    def _store(self, source: bytes) -> str:
        return self._reference(_Verbatim(source))

    def _reference(self, item: pdfdoc.PDFObject) -> str:
        return str(self._document.Reference(item).format(self._document).decode())
