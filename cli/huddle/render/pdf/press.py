"""A PDF whose pages are ready-made operators, and whose repeated art and pictures are stored once.

reportlab's own forms set their colours, and list themselves again on every page. These take the colour
that is current, so one drawing serves every team, and all pages share one list. The same drawing gives
the same bytes.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import Fonts

if TYPE_CHECKING:
    from huddle.render.cards.pictures import Picture

_ANYWHERE = "[-9999 -9999 9999 9999]"


class Press:
    def __init__(self, title: str, size: tuple[float, float], fonts: Fonts) -> None:
        self.canvas = _new_canvas(title, size, fonts)
        self._document: Any = self.canvas._doc  # type: ignore[attr-defined]
        self._names: dict[object, str] = {}
        self._stored: dict[str, object] = {}

    def form(self, operators: str) -> str:
        """The operator that repeats `operators`, which may not show text."""
        if operators not in self._names:
            entries = {"Subtype": "/Form", "BBox": _ANYWHERE, "Resources": "<<>>"}
            self._store(operators, self._stream(entries, operators, pdfdoc.PDFZCompress))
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

    def page(self, operators: list[str]) -> None:
        self.canvas.addLiteral("\n".join(operators))
        self.canvas.showPage()

    def finish(self) -> Document:
        fonts = pdfdoc.PDFObjectReference("BasicFonts")
        resources = pdfdoc.PDFDictionary({"Font": fonts, "XObject": pdfdoc.PDFDictionary(self._stored)})
        shared = self._document.Reference(resources)
        for page in self._document.Pages.pages:
            page.Resources = shared
        data = self.canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return Document(data, self.canvas.getPageNumber() - 1)

    def _stream(self, entries: Mapping[str, object], content: str | bytes, *filters: object) -> object:
        dictionary = pdfdoc.PDFDictionary({"Type": "/XObject", **entries})
        return self._document.Reference(pdfdoc.PDFStream(dictionary, content, list(filters)))

    def _store(self, key: object, reference: object) -> None:
        name = f"X{len(self._stored)}"
        self._stored[name], self._names[key] = reference, f"/{name} Do"


def _new_canvas(title: str, size: tuple[float, float], fonts: Fonts) -> Canvas:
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
