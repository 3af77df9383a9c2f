"""Shapes complex scripts and right-to-left text with HarfBuzz, and finds installed fallback fonts."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from huddle.render.pdf.characters import JOINERS, RIGHT_TO_LEFT, RTL_MARK
from huddle.render.pdf.graphics import PathPen

EM = 1000  # font units to the em, in which all lengths here are measured
_NO_KERNING_OR_LIGATURES = dict.fromkeys(("kern", "liga", "calt"), False)  # for the bundled fonts
_NUMBER_SIGN = re.compile(f"(?<![^ ({RTL_MARK}])[-+–−](?=[0-9])")  # stays left of its number

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# File name prefixes of plain, well-made fonts on Linux, Windows and macOS, in order of preference.
_PLAIN: tuple[str, ...] = ("notosans", "segoeui", "nirmala", "leelaw", "msyh", "yugoth", "malgun")
_PLAIN += ("pingfang", "hiragino", "applesdgothic", "geeza", "kohinoor", "arial", "seguiemj", "dejavusans")
_UNSUITED = ("serif", "mono", "nastaliq", "rashi", "kufi", "math", "unifont")
_PLACEHOLDER_FONTS = ("lastresort", "adobeblank")  # these claim every character, but draw no real ones
_RESTRICTED = 2  # the licence bits of a font that may not be put in a document


class OutlineFont:
    """Any font that has outlines, be it TrueType, OpenType or variable."""

    def __init__(self, face: Any, is_ours: bool = False) -> None:
        self._face, self.features = face, _NO_KERNING_OR_LIGATURES if is_ours else None
        self.shaper = hb.Font(face)
        self.shaper.scale = EM, EM
        self._weights: dict[int, OutlineFont] = {}

    def has(self, character: str) -> bool:
        """Whether the font has an outline for it. An emoji that is only a coloured bitmap does not count."""
        glyph = self.shaper.get_nominal_glyph(ord(character))
        return bool(glyph and self.outline(glyph, 0, 0))

    def at_weight(self, weight: int) -> "OutlineFont":
        if weight not in self._weights:
            self._weights[weight] = OutlineFont(self._face)
            self._weights[weight].shaper.set_variations({"wght": weight})
        return self._weights[weight]

    def outline(self, glyph: int, x: float, y: float) -> str:
        """PDF's path operators for a glyph that starts at x, y."""
        pen = PathPen((x, y), decimals=0)
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return " ".join(pen.operators)


class Cluster(NamedTuple):
    """The smallest unit of shaped text: a letter with its marks, a ligature, or a syllable."""

    text: str
    font: OutlineFont
    glyphs: tuple[tuple[int, int, int], ...]  # each with its x and y
    width: int


def shape(line: str, fonts: Sequence[OutlineFont]) -> list[Cluster]:
    """The clusters of a line, from left to right. `fonts` has the font of each character."""
    runs = []
    letters = zip(line, _levels(line), fonts, _scripts(line), strict=True)
    for (level, font, _), run in groupby(letters, lambda letter: letter[1:]):
        text = "".join(letter[0] for letter in run).replace(RTL_MARK, "")
        runs.append((level, list(_clusters(text, font, level % 2 == 1))))
    for depth in range(max((level for level, _ in runs), default=0), 0, -1):
        runs = _reverse_runs(runs, depth)
    return [cluster for _, clusters in runs for cluster in clusters]


def _reverse_runs(runs: list[tuple[int, list[Cluster]]], depth: int) -> list[tuple[int, list[Cluster]]]:
    """Apply Unicode's bidirectional reordering for one level: reverse neighbouring runs at least so deep."""
    ordered = []
    for is_deep, group in groupby(runs, lambda run: run[0] >= depth):
        stretch = list(group)
        ordered += stretch[::-1] if is_deep else stretch
    return ordered


def _clusters(text: str, font: OutlineFont, backwards: bool) -> Iterator[Cluster]:
    if not text:
        return
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, font.features)
    shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
    starts = sorted({info.cluster for info, _ in shaped})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
    for start, group in groupby(shaped, lambda glyph: glyph[0].cluster):
        glyphs, x = [], 0
        for info, place in group:
            glyphs.append((info.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
        letters = text[start : ends[start]]  # reversed below, since PDF readers reverse right-to-left text
        yield Cluster(letters[::-1] if backwards else letters, font, tuple(glyphs), x)


def _scripts(line: str) -> Iterator[str]:
    """Yield each character's script. Marks and punctuation take that of the letter before them."""
    script = ""
    for character in line:
        if unicodedata.category(character) in ("Lo", "Ll", "Lu"):
            script = unicodedata.name(character, "?").split()[0]
        yield script


def _levels(line: str) -> list[int]:
    """Return each character's bidirectional level, which is odd where text runs from right to left.

    The whole line runs right to left if it starts with RTL_MARK or has no left-to-right letters. Otherwise
    its right-to-left words are names within English, and each keeps its place among the numbers and commas.
    """
    if not RIGHT_TO_LEFT.search(line):
        return [0] * len(line)
    kinds = ["NSM" if each in JOINERS else unicodedata.bidirectional(each) or "ON" for each in line]
    for sign in _NUMBER_SIGN.finditer(line):
        kinds[sign.start()] = "EN"
    if line[0] != RTL_MARK and "L" in kinds:
        levels = [0] * len(line)
        for name in RIGHT_TO_LEFT.finditer(line):
            levels[name.start() : name.end()] = _rtl_levels(kinds[name.start() : name.end()])
        return levels
    return _rtl_levels(kinds)


def _rtl_levels(kinds: list[str]) -> list[int]:
    """The levels in text that runs from right to left as a whole."""
    from bidi import algorithm

    text = algorithm.get_empty_storage() | {"base_level": 1, "base_dir": "R"}
    text["chars"] = [{"ch": " ", "level": 1, "type": kind, "orig": kind} for kind in kinds]
    algorithm.calc_level_runs(text)
    algorithm.resolve_weak_types(text, False)
    algorithm.resolve_neutral_types(text, False)
    algorithm.resolve_implicit_levels(text, False)
    return [character["level"] for character in text["chars"]]


class _InstalledFont(NamedTuple):
    name: str  # of its file, in lower case
    font: OutlineFont
    weight: int
    slanted: bool


def folders() -> tuple[Path, ...]:
    """Where fonts are installed, unless the variable HUDDLE_FONTS lists other folders."""
    if (listed := os.environ.get("HUDDLE_FONTS")) is not None:
        return tuple(Path(name) for name in listed.split(os.pathsep) if name)
    if sys.platform == "win32":
        names = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        names = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
        names += [f"/System/Library/AssetsV2/com_apple_MobileAsset_Font{n}" for n in (7, 8)]
    else:
        names = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    return tuple(Path(os.path.expanduser(os.path.expandvars(name))) for name in names)  # noqa: PTH111


def font_with(character: str, weight: int) -> OutlineFont | None:
    """Find the best installed font for `character`: made for its script, plain, and near to `weight`."""
    if unicodedata.category(character) == "Co":  # private use: each font means something else by it
        return None
    script = unicodedata.name(character, "?").split()[0].lower()

    def rank(found: _InstalledFont) -> tuple[object, ...]:
        plain = next((n for n, start in enumerate(_PLAIN) if found.name.startswith(start)), len(_PLAIN))
        unsuited = found.slanted or any(word in found.name for word in _UNSUITED)
        return unsuited, script not in found.name, plain, abs(found.weight - weight), len(found.name)

    having = [found for found in _installed(folders()) if found.font.has(character)]
    return min(having, key=rank).font.at_weight(weight) if having else None


@cache
def _installed(within: tuple[Path, ...]) -> list[_InstalledFont]:
    files = (Path(top, name) for folder in within for top, _, names in os.walk(folder) for name in names)
    return [found for path in sorted(files) if path.suffix.lower() in _SUFFIXES for found in _faces(path)]


def _faces(path: Path) -> Iterator[_InstalledFont]:
    name = path.stem.lower().replace(" ", "")
    if name.startswith(_PLACEHOLDER_FONTS) or not path.is_file():
        return
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:
        return
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        table = face.reference_table("OS/2").data
        # The table's usWeightClass, fsType and fsSelection, by their offsets.
        weight, licence, style = (int.from_bytes(table[at : at + 2]) for at in (4, 8, 62))
        if licence & 15 != _RESTRICTED:
            yield _InstalledFont(name, OutlineFont(face), weight or 400, bool(style & 1))
