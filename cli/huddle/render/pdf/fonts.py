"""The typefaces, by role. A character that none of them has is an error, never a black box."""

import unicodedata
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import filterfalse, groupby
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.files.safe import Stamp, stamp
from huddle.render.pdf import characters
from huddle.render.pdf.characters import EMOJI, JOINERS, NEEDS_SHAPING, RTL_MARK, printable
from huddle.render.pdf.shaping import Cluster, OutlineFont, font_with, shape
from huddle.words import shortened

_SHIPPED = {
    "display": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-ExtraBoldItalic.ttf"),
    "label": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-SemiBold.ttf"),
    "text": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "bold": ("fontpkg_fira_sans", "FiraSans-Bold.ttf"),
    "italic": ("fontpkg_fira_sans", "FiraSans-Italic.ttf"),
}
ROLES = tuple(_SHIPPED)
FALLBACK = "fallback"
_WEIGHTS = {"display": 800, "label": 600, "bold": 700}  # and 400 for the others
_CACHE_SIZE = 4000  # measured or shaped words and lines, for each typeface

_Source = tuple[Path, Stamp]  # what a `FontFile` is made from


class MissingCharacter(HuddleError):
    def __init__(self, text: str, character: str) -> None:
        super().__init__(
            f"No font has the character '{character}' (U+{ord(character):04X}) in '{shortened(text)}'; "
            "install a font that has it, or name a TrueType file with `fonts: {fallback: FILE}` in the deck.",
            Remedy("Or name one for this print", (("font", "FILE"),)),
        )
        self.character = character


class FontFile:
    """A TrueType font. HarfBuzz measures it, and reportlab embeds it in a PDF that is kept."""

    def __init__(self, path: Path, version: Stamp = ()) -> None:
        """Only a user's font has a `version`, which changes with the file."""
        self._path, self._is_users = path, bool(version)
        # A user's font is tried at once, and has only the characters that reportlab finds in it.
        self._embeddable = self.registered.face.charToGlyph if self._is_users else None
        face = hb.Face(path.read_bytes() if self._is_users else hb.Blob.from_file_path(path))
        self._metrics, self._em = hb.Font(face), face.upem
        self.outlines = OutlineFont(face, is_ours=not self._is_users)  # for text that is shaped
        if self._is_users:  # it may state none, and reportlab then gives its ascent
            cap_height = self.registered.face.capHeight / 1000
        else:
            cap_height = self._metrics.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT) / self._em
        self.cap_height: float = min(cap_height, 0.8) or 0.7

    @cached_property
    def registered(self) -> Any:
        """The font in reportlab, which keeps one for each name. So a user's is named after its content."""
        from reportlab.pdfbase import pdfmetrics, ttfonts

        try:
            font = ttfonts.TTFont(self._path.stem, str(self._path))
            if self._is_users:
                font.face.makeSubset(list(range(32, 128)))  # fail now, not when the PDF is saved
                font.face.name += b"-%08X" % zlib.crc32(self._path.read_bytes())
                font.fontName = font.face.name.decode("latin-1")
            pdfmetrics.registerFont(font)
        except Exception:  # a damaged font fails in any of the parser's many ways
            remedy = "use a TrueType file (.ttf or .ttc) that allows it"
            raise HuddleError(f"The font {self._path.name} cannot be embedded; {remedy}.") from None
        return pdfmetrics.getFont(font.fontName)

    def glyph(self, character: str) -> int:
        """The number of a character's glyph, or 0 if the font has none."""
        if self._embeddable is not None:
            return int(self._embeddable.get(ord(character), 0))
        return self._metrics.get_nominal_glyph(ord(character)) or 0

    def file_for(self, characters: Iterable[str]) -> bytes:
        """A font file that has at least these characters, under the same glyph numbers."""
        if self._is_users:  # HarfBuzz refuses to cut down some fonts that print well
            return bytes(self._metrics.face.blob.data)
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(map(self.glyph, characters)))
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        return bytes(hb.subset(self._metrics.face, wanted).blob.data)

    def width(self, character: str) -> float:
        """At 1 point."""
        return float(self._metrics.get_glyph_h_advance(self.glyph(character)) / self._em)


_load = cache(FontFile)


class Typeface:
    """The font of one role, with its fallbacks and then the installed fonts. Widths are at 1 point.

    Most text is *plain*: set a letter at a time in embedded fonts. Other text is *shaped* by HarfBuzz.
    """

    def __init__(self, files: list[_Source], weight: int, names: Sequence[str]) -> None:
        self._files, self._weight, self._names = files, weight, names
        self.font = _load(*files[0])
        self.cap_height = self.font.cap_height
        self.has_ascii = all(self.font.glyph(chr(code)) for code in range(32, 127))
        self._widths: dict[str, float] = {}  # of plain characters
        self._fonts: dict[str, FontFile] = {}  # the font of each plain character
        self._outlines: dict[str, OutlineFont | None] = {}
        self.measure = lru_cache(_CACHE_SIZE)(self._measure)
        self.shaped = lru_cache(_CACHE_SIZE)(self._shaped)
        self.left_out: dict[str, None] = {}  # emoji that no font has, in the order they were met

    def width(self, text: str, size: float = 1) -> float:
        return self.measure(text) * size

    def _measure(self, text: str) -> float:
        try:
            return sum(map(self._widths.__getitem__, text))
        except KeyError:
            if self.is_plain(text):
                return self._measure(text)
            return sum(cluster.width for cluster in self.shaped(text)) / 1000

    def is_plain(self, text: str) -> bool:
        """Whether `text` can be set without shaping. Also caches the font and width of each letter."""
        for character in filterfalse(self._fonts.__contains__, text):
            font = self._first_font_with(character)
            if font is None or NEEDS_SHAPING.search(character):
                return False
            self._widths[character] = font.width(character)
            self._fonts[character] = font
        return True

    def _first_font_with(self, character: str) -> FontFile | None:
        fonts = (_load(*file) for file in self._files)
        return next((font for font in fonts if font.glyph(character)), None)

    def runs(self, text: str) -> list[tuple[FontFile, str]]:
        """Split plain text into runs, each with the first font that has its characters."""
        return [(font, "".join(run)) for font, run in groupby(text, self._fonts.__getitem__)]

    def _shaped(self, line: str) -> list[Cluster]:
        """Shape a line from left to right, leaving out emoji and invisible characters that no font has."""
        letters = ""
        fonts: list[OutlineFont] = []
        for character in line:
            if font := self._outline_font(character, fonts[-1] if fonts else None):
                letters += character
                fonts.append(font)
            elif printable(character) and not self._lacks(character):
                raise MissingCharacter(line.lstrip(RTL_MARK), character)
        return shape(letters, fonts)

    def without_lacking(self, text: str) -> str:
        """Remove from `text` the emoji that no font has."""
        if text.isascii() or not EMOJI.search(text) or not any(map(self._lacks, text)):
            return text
        return characters.without_emoji(text, self._lacks, self._names)

    def _lacks(self, character: str) -> bool:
        """Whether `character` is an emoji that no font has. If so, it is added to `left_out`."""
        if not EMOJI.search(character) or self.is_plain(character) or self._outline_font(character, None):
            return False
        self.left_out[character] = None
        return True

    def _outline_font(self, character: str, before: OutlineFont | None) -> OutlineFont | None:
        """Choose the font to shape a character in. A combining mark prefers `before`, its letter's font."""
        if character in f"{JOINERS}{RTL_MARK}":
            return before or self._outline_font(" ", None)
        if before and unicodedata.category(character)[0] == "M" and before.has(character):
            return before
        if character not in self._outlines:
            file = self._first_font_with(character)
            self._outlines[character] = file.outlines if file else font_with(character, self._weight)
        return self._outlines[character]


class Fonts:
    """The typefaces by role. `files` maps a role, or `fallback`, to a user's font; the rest are shipped.

    `names`, such as the managers', must still differ from each other if their emoji cannot be drawn.
    Each font is read on first use.
    """

    def __init__(self, files: Mapping[str, Path] | None = None, names: Sequence[str] = ()) -> None:
        self.files, self._names = dict(files or {}), names
        self._faces: dict[str, Typeface] = {}

    def __getitem__(self, role: str) -> Typeface:
        if role not in self._faces:
            first = [_user_font(self.files[role])] if role in self.files else []
            last = [_user_font(self.files[FALLBACK])] if FALLBACK in self.files else []
            files = [*first, (shipped_font(role), ()), *last]
            self._faces[role] = Typeface(files, _WEIGHTS.get(role, 400), self._names)
        return self._faces[role]

    def warnings(self) -> list[str]:
        """Warnings about the emoji left out of the text so far."""
        return characters.left_out("".join(emoji for face in self._faces.values() for emoji in face.left_out))


def check_font(path: Path) -> Path:
    """Refuse a file that is not a font that can be embedded."""
    _load(*_user_font(path))
    return path


def shipped_font(role: str) -> Path:
    package, name = _SHIPPED[role]
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise HuddleError(f"The package {package.replace('_', '-')} is missing; install huddle-kit again.")
    return Path(spec.origin).parent / "files" / name


def _user_font(path: Path) -> _Source:
    if not path.is_file():
        raise HuddleError(f"There is no font file {path}.")
    if path.stat().st_size > limits.FONT_BYTES:
        raise HuddleError(f"The font {path.name} is over the limit of {limits.FONT_BYTES // limits.MIB} MiB.")
    return path.resolve(), stamp(path)
