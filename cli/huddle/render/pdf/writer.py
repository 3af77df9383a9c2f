"""Writes a PDF through reportlab, some of whose private parts it needs.

Pages are lists of PDF operators, and repeated art and pictures are stored once. reportlab's own forms set
their colours and are listed again on every page. Ours take the current colour, so one drawing serves every
team, and all pages share one list. The same drawing always gives the same bytes.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby
from typing import Any, NamedTuple, cast

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import Fonts, Typeface
from huddle.render.pdf.shaping import Cluster

_CODES = 100  # in one font: as many as one list of a character map may hold
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{} beginbfchar
{}
endbfchar endcmap CMapName currentdict /CMap defineresource pop end end"""
_DEFLATED = "/Filter /FlateDecode"
_FORM = f"/Type /XObject /Subtype /Form /BBox [-9999 -9999 9999 9999] /Resources <<>> {_DEFLATED}"
_PACKER = ThreadPoolExecutor(1)  # compresses each page on another core, while the next is drawn


class ClusterFonts:
    """The shaped text of one PDF, as Type 3 fonts with a character for each cluster. It can be searched."""

    def __init__(self) -> None:
        self._numbers: dict[Cluster, int] = {}

    def coded(self, clusters: Iterable[Cluster]) -> Iterator[tuple[str, bytes]]:
        """A line in stretches: the name of a font, and codes in it."""
        numbers = [self._numbers.setdefault(cluster, len(self._numbers)) for cluster in clusters]
        for font, run in groupby(numbers, lambda number: number // _CODES):
            yield f"/C{font}", bytes(number % _CODES for number in run)

    def dictionaries(self, stream: Callable[[str], str]) -> Iterator[tuple[str, str]]:
        """Each font's name and PDF dictionary. `stream` stores its argument, and gives a reference to it."""
        every = list(self._numbers)
        for font, first in enumerate(range(0, len(every), _CODES)):
            clusters = list(enumerate(every[first : first + _CODES]))
            drawn = [_drawn(cluster) for _, cluster in clusters]
            texts = (f"<{code:02X}> <{each.text.encode('utf-16-be').hex()}>" for code, each in clusters)
            entries = (
                "/Type /Font /Subtype /Type3 /FontMatrix [.001 0 0 .001 0 0] /FontBBox [-200 -400 1500 1000]",
                f"/FirstChar 0 /LastChar {len(clusters) - 1} /Resources <<>>",
                f"/Widths [{' '.join(str(each.width) for _, each in clusters)}]",
                f"/Encoding <</Differences [0 {' '.join(f'/c{code}' for code, _ in clusters)}]>>",
                f"/CharProcs <<{' '.join(f'/c{code} {stream(each)}' for code, each in enumerate(drawn))}>>",
                "/ToUnicode " + stream(_CHARACTER_MAP.format(len(clusters), "\n".join(texts))),
            )
            yield f"C{font}", f"<<{' '.join(entries)}>>"


def _drawn(cluster: Cluster) -> str:
    """A character's procedure, which takes the colour of the text."""
    outlines = [outline for glyph in cluster.glyphs if (outline := cluster.font.outline(*glyph))]
    numbers = [int(word) for outline in outlines for word in outline.split() if not word.isalpha()] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    bounds = f"{min(xs)} {min(ys)} {max(xs)} {max(ys)}"
    return f"{cluster.width} 0 {bounds} d1 {' '.join(f'{outline} f' for outline in outlines)}"


class Picture(NamedTuple):
    width: int
    height: int
    is_jpeg: bool
    data: bytes  # a JPEG file, or deflated RGB
    alpha: bytes  # deflated; empty where all of it is opaque


def _deflated(operators: str) -> bytes:
    """reportlab's own filter takes over twice as long, for a file a tenth smaller."""
    return zlib.compress(operators.encode(), 3)


class _Verbatim(pdfdoc.PDFObject):
    def __init__(self, source: bytes) -> None:
        self._source = source

    def format(self, document: object) -> bytes:
        return self._source


class PdfWriter:
    """One PDF, without dates or Helvetica, which asks viewers to print it at its true size."""

    def __init__(self, title: str, size: tuple[float, float], fonts: Fonts) -> None:
        rl_config.useA85 = 0  # slow, and a quarter larger; reportlab has no switch for one document
        first = fonts["display"].font.registered.fontName
        self._canvas: Any = Canvas("", size, invariant=1, pageCompression=1, initialFontName=first)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Huddle Kit")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._document = cast("Any", self._canvas)._doc
        self._shown: dict[str | Picture, str] = {}  # the operator for each form and picture
        self._resources: list[str] = []  # their names and references
        self._clusters = ClusterFonts()
        self._contents: list[Future[bytes]] = []  # of the pages

    def text(self, line: str, face: Typeface, size: float, x: float, y: float) -> str:
        """The operators that show a measured line. Far quicker than reportlab's text objects."""
        if face.has_ascii and line.isascii():  # the first subset holds ASCII under its own codes
            name = face.font.registered.getSubsetInternalName(0, self._document)
            return f"BT {x:.2f} {y:.2f} Td {name} {size:.2f} Tf <{line.encode().hex()}> Tj ET"
        if face.is_plain(line):
            coded = [
                (font.registered.getSubsetInternalName(n, self._document), codes)
                for font, run in face.runs(line)
                for n, codes in font.registered.splitString(run, self._document)
            ]
        else:
            coded = list(self._clusters.coded(face.shaped(line)))
        shown = " ".join(f"{font} {size:.2f} Tf <{codes.hex()}> Tj" for font, codes in coded)
        return f"BT {x:.2f} {y:.2f} Td {shown} ET"

    def form(self, operators: str) -> str:
        """The operator that repeats `operators`, which may not show text."""
        if operators not in self._shown:
            self._name(operators, self._stream(_FORM, _deflated(operators)))
        return self._shown[operators]

    def picture(self, picture: Picture) -> str:
        """The operator that shows `picture` in the unit square."""
        if picture not in self._shown:
            size = f"/Width {picture.width} /Height {picture.height} /BitsPerComponent 8"
            plane = f"/Type /XObject /Subtype /Image {size} /ColorSpace"
            entries = f"{plane} /DeviceRGB {'/Filter /DCTDecode' if picture.is_jpeg else _DEFLATED}"
            if picture.alpha:
                entries += " /SMask " + self._stream(f"{plane} /DeviceGray {_DEFLATED}", picture.alpha)
            self._name(picture, self._stream(entries, picture.data))
        return self._shown[picture]

    def trim(self, bleed: float) -> None:
        """Tell a print shop that each page is cut `bleed` inside its edges."""
        width, height = self._canvas._pagesize
        self._canvas.setBleedBox((0, 0, width, height))
        self._canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))

    def page(self, operators: list[str]) -> None:
        self._contents.append(_PACKER.submit(_deflated, "\n".join(operators)))
        self._canvas.showPage()

    def finish(self) -> Document:
        fonts = self._document.idToObject["BasicFonts"]
        for name, font in self._clusters.dictionaries(lambda text: self._stream(_DEFLATED, _deflated(text))):
            fonts.dict[name] = self._store(_Verbatim(font.encode()))
        resources = f"<</Font {self._store(fonts)} /XObject <<{' '.join(self._resources)}>>>>"
        shared = self._store(_Verbatim(resources.encode()))
        for page, content in zip(self._document.Pages.pages, self._contents, strict=True):
            page.Resources, page.Contents = shared, self._stream(_DEFLATED, content.result())
        return Document(self._canvas.getpdfdata(), len(self._contents))

    def _store(self, item: pdfdoc.PDFObject) -> str:
        """Put an object in the file, and return a reference to it."""
        return str(self._document.Reference(item).format(self._document).decode())

    def _stream(self, entries: str, data: bytes) -> str:
        """As `_store`. It is written out here, since reportlab is slow to format hundreds of dictionaries."""
        head = f"<<{entries} /Length {len(data)}>>".encode()
        return self._store(_Verbatim(b"%b\nstream\n%b\nendstream\n" % (head, data)))

    def _name(self, key: str | Picture, reference: str) -> None:
        name = f"/X{len(self._resources)}"
        self._resources.append(f"{name} {reference}")
        self._shown[key] = f"{name} Do"
