"""What the pages of a PDF show: text, repeated art and pictures, each stored once.

Pages are lists of PDF operators. We use no reportlab canvas: its forms set their colours and are listed again
on every page. Ours take the current colour, so one drawing serves every team, and all pages share one list.
"""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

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


class Picture(NamedTuple):
    width: int
    height: int
    is_jpeg: bool
    data: bytes  # a JPEG file, or deflated RGB
    alpha: bytes  # deflated; empty where all of it is opaque


class ContentWriter(ABC):
    """One PDF in the making. A subclass says how its objects, pages and plain fonts are stored."""

    def __init__(self) -> None:
        self._show_operators: dict[str | Picture, str] = {}  # the operator for each form and picture
        self._resources: list[str] = []  # their names and references
        self._clusters: dict[Cluster, int] = {}  # of shaped text, numbered as they are met

    def text(self, line: str, face: Typeface, size: float, x: float, y: float) -> str:
        """The operators that show a measured line."""
        runs = self._plain_runs(line, face) if face.is_plain(line) else self._shaped_runs(line, face)
        shown = " ".join([f"{font} {size:.2f} Tf <{codes.hex()}> Tj" for font, codes in runs])
        return f"BT {x:.2f} {y:.2f} Td {shown} ET"

    def form(self, operators: str) -> str:
        """Store `operators`, which may not show text, once as a form. Returns the operator that shows it."""
        if operators not in self._show_operators:
            self._add_resource(operators, self._stream(deflated(operators), _FORM))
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

    @abstractmethod
    def page(self, operators: list[str]) -> None: ...

    @abstractmethod
    def finish(self) -> Document: ...

    @abstractmethod
    def _store(self, source: bytes) -> str:
        """Put an object in the file, and return a reference to it."""

    @abstractmethod
    def _plain_runs(self, line: str, face: Typeface) -> Iterator[tuple[str, bytes]]:
        """Split a line by font, and yield each font's PDF name with the character codes in that font."""

    def _shaped_runs(self, line: str, face: Typeface) -> Iterator[tuple[str, bytes]]:
        numbers = [self._clusters.setdefault(each, len(self._clusters)) for each in face.shaped(line)]
        for subset, stretch in groupby(numbers, lambda number: number // _FONT_CODES):
            yield f"/C{subset}", bytes(number % _FONT_CODES for number in stretch)

    def _cluster_fonts(self) -> dict[str, str]:
        """Store the fonts of the shaped text. Returns their references by name."""
        clusters = list(self._clusters)
        return {
            f"C{number}": self._cluster_font(clusters[first : first + _FONT_CODES])
            for number, first in enumerate(range(0, len(clusters), _FONT_CODES))
        }

    def _cluster_font(self, clusters: Sequence[Cluster]) -> str:
        """A Type 3 font with a character for each cluster, so that shaped text can be searched and copied."""
        names, drawn, texts = [], [], []
        for code, cluster in enumerate(clusters):
            names.append(f"/c{code}")
            drawn.append(f"/c{code} {self._stream(deflated(_glyph_procedure(cluster)))}")
            texts.append(f"<{code:02X}> <{cluster.text.encode('utf-16-be').hex()}>")
        entries = (
            "/Type /Font /Subtype /Type3 /FontMatrix [.001 0 0 .001 0 0] /FontBBox [-200 -400 1500 1000]",
            f"/FirstChar 0 /LastChar {len(clusters) - 1} /Resources <<>>",
            f"/Widths [{' '.join(str(each.width) for each in clusters)}]",
            f"/Encoding <</Differences [0 {' '.join(names)}]>> /CharProcs <<{' '.join(drawn)}>>",
            "/ToUnicode " + self._stream(deflated(_CHARACTER_MAP.format(len(clusters), "\n".join(texts)))),
        )
        return self._dictionary(" ".join(entries))

    def _page_resources(self, fonts: str) -> str:
        """Store the list that all pages share, given the reference to their `fonts`."""
        return self._dictionary(f"/Font {fonts} /XObject <<{' '.join(self._resources)}>>")

    def _dictionary(self, entries: str) -> str:
        return self._store(f"<<{entries}>>".encode())

    def _stream(self, data: bytes, entries: str = _DEFLATED) -> str:
        """Put a stream with these dictionary `entries` in the file, and return a reference to it."""
        head = f"<<{entries} /Length {len(data)}>>".encode()
        return self._store(b"%b\nstream\n%b\nendstream\n" % (head, data))

    def _add_resource(self, key: str | Picture, reference: str) -> None:
        name = f"/X{len(self._resources)}"
        self._resources.append(f"{name} {reference}")
        self._show_operators[key] = f"{name} Do"


def deflated(operators: str) -> bytes:
    """Compress operators. reportlab's own filter takes over twice as long, for a file a tenth smaller."""
    return zlib.compress(operators.encode(), 3)


def _glyph_procedure(cluster: Cluster) -> str:
    """The procedure of a character in a Type 3 font, which takes the colour of the text."""
    outlines = [outline for glyph in cluster.glyphs if (outline := cluster.font.outline(*glyph))]
    numbers = [int(word) for outline in outlines for word in outline.split() if not word.isalpha()] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    bounds = f"{min(xs)} {min(ys)} {max(xs)} {max(ys)}"
    return f"{cluster.width} 0 {bounds} d1 {' '.join(f'{outline} f' for outline in outlines)}"
