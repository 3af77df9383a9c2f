"""Shaped text in a PDF, as Type 3 fonts with a character for each cluster. It can be searched and copied."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from huddle.render.pdf.shaping import Cluster

_CODES = 100  # in one font: as many as one list of a character map may hold
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{} beginbfchar
{}
endbfchar endcmap CMapName currentdict /CMap defineresource pop end end"""


class ClusterFonts:
    """Those of one PDF."""

    def __init__(self) -> None:
        self._numbers: dict[Cluster, int] = {}

    def coded(self, clusters: Iterable["Cluster"]) -> Iterator[tuple[str, bytes]]:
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


def _drawn(cluster: "Cluster") -> str:
    """A character's procedure, which takes the colour of the text."""
    outlines = [outline for glyph in cluster.glyphs if (outline := cluster.font.outline(*glyph))]
    numbers = [int(word) for outline in outlines for word in outline.split() if not word.isalpha()] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    bounds = f"{min(xs)} {min(ys)} {max(xs)} {max(ys)}"
    return f"{cluster.width} 0 {bounds} d1 {' '.join(f'{outline} f' for outline in outlines)}"
