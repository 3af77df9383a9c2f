"""Writes a PDF with reportlab's document model, which stores its objects and embeds its fonts.

Pages are lists of PDF operators, and repeated art and pictures are stored once. We use no canvas: its forms
set their colours and are listed again on every page. Ours take the current colour, so one drawing serves
every team, and all pages share one list. The same drawing always gives the same bytes.
"""

import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import Typeface
from huddle.render.pdf.shaping import Cluster

_FONT_CODES = 100  # clusters in one font: as many as one list of a character map may hold
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{} beginbfchar
{}
endbfchar endcmap CMapName currentdict /CMap defineresource pop end end"""
_DEFLATED = "/Filter /FlateDecode"
_FORM = f"/Type /XObject /Subtype /Form /BBox [-9999 -9999 9999 9999] /Resources <<>> {_DEFLATED}"
_COMPRESSION_THREADS = 4  # for finished pages; one alone falls behind, waiting for the interpreter's lock


class Picture(NamedTuple):
    width: int
    height: int
    is_jpeg: bool
    data: bytes  # a JPEG file, or deflated RGB
    alpha: bytes  # deflated; empty where all of it is opaque


class _Verbatim(pdfdoc.PDFObject):
    """A PDF object given as finished bytes, since reportlab is slow to format hundreds of dictionaries."""

    def __init__(self, source: bytes) -> None:
        self._source = source

    def format(self, document: object) -> bytes:
        return self._source


class PdfWriter:
    """One PDF, without dates, which asks viewers to print it at its true size."""

    def __init__(self, title: str, size: tuple[float, float], *, bleed: float = 0) -> None:
        """Start a PDF with pages of `size`. A `bleed` sets a trim box that far inside the page's edges."""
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
        self._show_operators: dict[str | Picture, str] = {}  # the operator for each form and picture
        self._resources: list[str] = []  # their names and references
        self._ascii_fonts: dict[Typeface, str] = {}  # the PDF name of each typeface's ASCII subset
        self._clusters: dict[Cluster, int] = {}  # of shaped text, numbered as they are met

    def text(self, line: str, face: Typeface, size: float, x: float, y: float) -> str:
        """The operators that show a measured line."""
        if face.has_ascii and line.isascii():  # the first subset holds ASCII under its own codes
            if face not in self._ascii_fonts:
                self._ascii_fonts[face] = face.font.registered.getSubsetInternalName(0, self._document)
            shown = f"{self._ascii_fonts[face]} {size:.2f} Tf <{line.encode().hex()}> Tj"
        else:
            shown = " ".join(
                f"{font} {size:.2f} Tf <{codes.hex()}> Tj" for font, codes in self._encode(line, face)
            )
        return f"BT {x:.2f} {y:.2f} Td {shown} ET"

    def form(self, operators: str) -> str:
        """Store `operators`, which may not show text, once as a form. Returns the operator that shows it."""
        if operators not in self._show_operators:
            self._add_resource(operators, self._stream(_deflated(operators), _FORM))
        return self._show_operators[operators]

    def picture(self, picture: Picture) -> str:
        """The operator that shows `picture` in the unit square."""
        if picture not in self._show_operators:
            size = f"/Width {picture.width} /Height {picture.height} /BitsPerComponent 8"
            plane = f"/Type /XObject /Subtype /Image {size} /ColorSpace"
            entries = f"{plane} /DeviceRGB {'/Filter /DCTDecode' if picture.is_jpeg else _DEFLATED}"
            if picture.alpha:
                entries += " /SMask " + self._stream(picture.alpha, f"{plane} /DeviceGray {_DEFLATED}")
            self._add_resource(picture, self._stream(picture.data, entries))
        return self._show_operators[picture]

    def page(self, operators: list[str]) -> None:
        self._pages.append(self._compressors.submit(_deflated, "\n".join(operators)))

    def finish(self) -> Document:
        document = self._document
        fonts, clusters = document.idToObject[pdfdoc.BasicFonts], list(self._clusters)
        for number, first in enumerate(range(0, len(clusters), _FONT_CODES)):
            fonts.dict[f"C{number}"] = self._store(self._cluster_font(clusters[first : first + _FONT_CODES]))
        resources = f"<</Font {self._store(fonts)} /XObject <<{' '.join(self._resources)}>>>>"
        parent, shared = self._store(document.Pages), self._store(_Verbatim(resources.encode()))
        for content in self._pages:
            page = f"/Type /Page /Parent {parent} /Resources {shared} {self._boxes}"
            document.addPage(_Verbatim(f"<<{page} /Contents {self._stream(content.result())}>>".encode()))
        self._compressors.shutdown()
        return Document(document.GetPDFData(None), len(self._pages))

    def _encode(self, line: str, face: Typeface) -> Iterator[tuple[str, bytes]]:
        """Split a line by font, and yield each font's PDF name with the character codes in that font."""
        if face.is_plain(line):
            for font, run in face.runs(line):
                for subset, codes in font.registered.splitString(run, self._document):
                    yield font.registered.getSubsetInternalName(subset, self._document), codes
        else:
            numbers = [self._clusters.setdefault(each, len(self._clusters)) for each in face.shaped(line)]
            for subset, stretch in groupby(numbers, lambda number: number // _FONT_CODES):
                yield f"/C{subset}", bytes(number % _FONT_CODES for number in stretch)

    def _cluster_font(self, clusters: Sequence[Cluster]) -> _Verbatim:
        """A Type 3 font with a character for each cluster, so that shaped text can be searched and copied."""
        names, drawn, texts = [], [], []
        for code, cluster in enumerate(clusters):
            names.append(f"/c{code}")
            drawn.append(f"/c{code} {self._stream(_deflated(_glyph_procedure(cluster)))}")
            texts.append(f"<{code:02X}> <{cluster.text.encode('utf-16-be').hex()}>")
        entries = (
            "/Type /Font /Subtype /Type3 /FontMatrix [.001 0 0 .001 0 0] /FontBBox [-200 -400 1500 1000]",
            f"/FirstChar 0 /LastChar {len(clusters) - 1} /Resources <<>>",
            f"/Widths [{' '.join(str(each.width) for each in clusters)}]",
            f"/Encoding <</Differences [0 {' '.join(names)}]>> /CharProcs <<{' '.join(drawn)}>>",
            "/ToUnicode " + self._stream(_deflated(_CHARACTER_MAP.format(len(clusters), "\n".join(texts)))),
        )
        return _Verbatim(f"<<{' '.join(entries)}>>".encode())

    def _store(self, item: pdfdoc.PDFObject) -> str:
        """Put an object in the file, and return a reference to it."""
        return str(self._document.Reference(item).format(self._document).decode())

    def _stream(self, data: bytes, entries: str = _DEFLATED) -> str:
        """Put a stream with these dictionary `entries` in the file, and return a reference to it."""
        head = f"<<{entries} /Length {len(data)}>>".encode()
        return self._store(_Verbatim(b"%b\nstream\n%b\nendstream\n" % (head, data)))

    def _add_resource(self, key: str | Picture, reference: str) -> None:
        name = f"/X{len(self._resources)}"
        self._resources.append(f"{name} {reference}")
        self._show_operators[key] = f"{name} Do"


def _deflated(operators: str) -> bytes:
    """Compress operators. reportlab's own filter takes over twice as long, for a file a tenth smaller."""
    return zlib.compress(operators.encode(), 3)


def _glyph_procedure(cluster: Cluster) -> str:
    """The procedure of a character in a Type 3 font, which takes the colour of the text."""
    outlines = [outline for glyph in cluster.glyphs if (outline := cluster.font.outline(*glyph))]
    numbers = [int(word) for outline in outlines for word in outline.split() if not word.isalpha()] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    bounds = f"{min(xs)} {min(ys)} {max(xs)} {max(ys)}"
    return f"{cluster.width} 0 {bounds} d1 {' '.join(f'{outline} f' for outline in outlines)}"
