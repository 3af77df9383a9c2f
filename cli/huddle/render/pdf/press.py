"""The only module that imports reportlab, some of whose private parts it needs.

Pages are lists of PDF operators, and repeated art and pictures are stored once. reportlab's own forms set
their colours and are listed again on every page. Ours take the current colour, so one drawing serves every
team, and all pages share one list. The same drawing always gives the same bytes.
"""

import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from huddle.render.pdf.clusterfonts import ClusterFonts
from huddle.render.pdf.deferred import deferred
from huddle.render.pdf.document import Document

with deferred("PIL.Image", "uharfbuzz", "pickle", "tempfile"):  # for parts of reportlab that we do not use
    from reportlab import rl_config
    from reportlab.pdfbase import pdfdoc, pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

if TYPE_CHECKING:
    from huddle.render.cards.pictures import Picture
    from huddle.render.pdf.fonts import Fonts, Typeface

_FORM = (  # written out, as a deck has hundreds and reportlab is slow to format a dictionary
    b"<</Type /XObject /Subtype /Form /BBox [-9999 -9999 9999 9999] /Resources <<>> "
    b"/Filter /FlateDecode /Length %d>>\nstream\n%b\nendstream\n"
)


class _QuickFlate:
    """A filter for streams. reportlab's own takes over twice as long, for a file a tenth smaller."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 3)


class FontFile:
    """A TrueType font. reportlab keeps one font for each name, so a user's is named after its content."""

    def __init__(self, path: Path, is_users: bool) -> None:
        font = TTFont(path.stem, str(path))
        if is_users:
            font.face.makeSubset(list(range(32, 128)))  # fail now, not when the PDF is saved
            font.face.name += b"-%08X" % zlib.crc32(path.read_bytes())
            font.fontName = font.face.name.decode("latin-1")
        pdfmetrics.registerFont(font)
        self.registered: Any = pdfmetrics.getFont(font.fontName)
        self.cap_height: float = min(font.face.capHeight / 1000, 0.8) or 0.7

    def has(self, character: str) -> bool:
        return bool(self.registered.face.charToGlyph.get(ord(character)))

    def width(self, character: str) -> float:
        return float(self.registered.stringWidth(character, 1))


class _Verbatim(pdfdoc.PDFObject):
    def __init__(self, source: bytes) -> None:
        self._source = source

    def format(self, document: object) -> bytes:
        return self._source


class Press:
    """One PDF, without dates or Helvetica, which asks viewers to print it at its true size."""

    def __init__(self, title: str, size: tuple[float, float], fonts: "Fonts") -> None:
        rl_config.useA85 = 0  # slow, and a quarter larger; reportlab has no switch for one document
        first = fonts["display"].font.registered.fontName
        self._canvas: Any = Canvas("", size, invariant=1, pageCompression=1, initialFontName=first)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Huddle Kit")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._document = cast("Any", self._canvas)._doc
        self._names: dict[object, str] = {}
        self._stored: dict[str, object] = {}
        self._clusters = ClusterFonts()

    def text(self, line: str, face: "Typeface", size: float, x: float, y: float) -> str:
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
        if operators not in self._names:
            packed = _QuickFlate().encode(operators)
            self._store(operators, self._document.Reference(_Verbatim(_FORM % (len(packed), packed))))
        return self._names[operators]

    def picture(self, picture: "Picture") -> str:
        """The operator that shows `picture` in the unit square."""
        if picture not in self._names:
            plane = {"Subtype": "/Image", "Width": picture.width, "Height": picture.height}
            plane |= {"BitsPerComponent": 8, "Filter": "/FlateDecode"}
            entries = plane | {"ColorSpace": "/DeviceRGB"}
            if picture.is_jpeg:
                entries["Filter"] = "/DCTDecode"
            if picture.alpha:
                entries["SMask"] = self._stream(plane | {"ColorSpace": "/DeviceGray"}, picture.alpha)
            self._store(picture, self._stream(entries, picture.data))
        return self._names[picture]

    def trim(self, bleed: float) -> None:
        """Tell a print shop that each page is cut `bleed` inside its edges."""
        width, height = self._canvas._pagesize
        self._canvas.setBleedBox((0, 0, width, height))
        self._canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))

    def page(self, operators: list[str]) -> None:
        self._canvas.addLiteral("\n".join(operators))
        self._canvas.showPage()

    def finish(self) -> Document:
        self._document.idToObject["BasicFonts"].dict.update(
            (name, self._document.Reference(_Verbatim(font.encode())))
            for name, font in self._clusters.dictionaries(self._stream_reference)
        )
        fonts = pdfdoc.PDFObjectReference("BasicFonts")
        resources = pdfdoc.PDFDictionary({"Font": fonts, "XObject": pdfdoc.PDFDictionary(self._stored)})
        shared = self._document.Reference(resources)
        for page in self._document.Pages.pages:
            page.Resources = shared
            page.Contents = pdfdoc.PDFStream(content=page.stream, filters=cast("Any", [_QuickFlate()]))
        return Document(self._canvas.getpdfdata(), self._canvas.getPageNumber() - 1)

    def _stream(self, entries: Mapping[str, object], content: bytes) -> object:
        dictionary = pdfdoc.PDFDictionary({"Type": "/XObject", **entries})
        return self._document.Reference(pdfdoc.PDFStream(dictionary, content, []))

    def _stream_reference(self, content: str) -> str:
        stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({}), content, [pdfdoc.PDFZCompress])
        return str(self._document.Reference(stream).format(self._document).decode())

    def _store(self, key: object, reference: object) -> None:
        name = f"X{len(self._stored)}"
        self._stored[name], self._names[key] = reference, f"/{name} Do"
