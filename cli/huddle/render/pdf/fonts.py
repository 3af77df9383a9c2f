"""The typefaces, by role. A character that none of them has is an error, never a black box."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from huddle import limits
from huddle.errors import HuddleError
from huddle.render.pdf.press import FontFile
from huddle.words import listed, option, shortened

_OURS = {
    "display": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-ExtraBoldItalic.ttf"),
    "label": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-SemiBold.ttf"),
    "text": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "bold": ("fontpkg_fira_sans", "FiraSans-Bold.ttf"),
    "italic": ("fontpkg_fira_sans", "FiraSans-Italic.ttf"),
}
ROLES = tuple(_OURS)
FALLBACK = "fallback"
# Hebrew to Sinhala, Tibetan, Burmese, Khmer, Mongolian, and the presentation forms of Hebrew and Arabic
_NEEDS_SHAPING = "[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]"


class MissingCharacter(HuddleError):
    def __init__(self, text: str, character: str) -> None:
        super().__init__(
            f"No font has the character '{character}' (U+{ord(character):04X}) in '{shortened(text)}'; "
            "name a TrueType font that has it, with `fonts: {fallback: FILE}` in the deck "
            f"or {option('font', 'FILE')}."
        )
        self.character = character


class Typeface:
    """The font of one role, and its fallbacks. Measures are for a size of 1 point."""

    def __init__(self, files: list[tuple[Path, bool]]) -> None:
        self._files = files
        self.font = _load(*files[0])
        self.cap_height = self.font.cap_height
        self.has_ascii = all(self.font.has(chr(code)) for code in range(32, 127))
        self._widths: dict[str, float] = {}
        self._fonts: dict[str, FontFile] = {}
        self.drawn: list[str] = []  # the lines that went through `runs`

    def width(self, text: str, size: float = 1) -> float:
        try:
            return sum(map(self._widths.__getitem__, text)) * size
        except KeyError:
            self._learn(text)
            return self.width(text, size)

    def runs(self, text: str) -> list[tuple[FontFile, str]]:
        """The text in stretches, each with the first font that has its characters."""
        self._learn(text)
        self.drawn.append(text)
        return [(font, "".join(run)) for font, run in groupby(text, self._fonts.__getitem__)]

    def _learn(self, text: str) -> None:
        for character in text:
            if character not in self._fonts:
                fonts = (_load(*file) for file in self._files)
                font = next((font for font in fonts if font.has(character)), None)
                if font is None:
                    raise MissingCharacter(text, character)
                self._fonts[character] = font
                self._widths[character] = font.width(character)


class Fonts:
    """`Fonts()` gives ours. `files` maps a role, or `fallback`, to a font file of the user's.

    Parsing a font takes longer than drawing a page, so each is read on first use.
    """

    def __init__(self, files: Mapping[str, Path] | None = None) -> None:
        self.files = dict(files or {})
        self._faces: dict[str, Typeface] = {}

    def __getitem__(self, role: str) -> Typeface:
        if role not in self._faces:
            first = [(self.files[role], True)] if role in self.files else []
            last = [(self.files[FALLBACK], True)] if FALLBACK in self.files else []
            self._faces[role] = Typeface([*first, (_shipped(role), False), *last])
        return self._faces[role]

    def warnings(self) -> list[str]:
        """Warnings about any text drawn so far that will print wrongly."""
        return misprints("\n".join(line for face in self._faces.values() for line in face.drawn))


def check_font(path: Path) -> Path:
    """Refuse a file that is not a font that can be embedded."""
    _load(path, True)
    return path


def misprints(text: str) -> list[str]:
    """A warning, if the text has a script that cannot be set a letter at a time from left to right."""
    if text.isascii() or max(text) < "\u0590":
        return []
    found = dict.fromkeys(re.findall(f"{_NEEDS_SHAPING}+(?: {_NEEDS_SHAPING}+)*", text))
    quoted = shortened(listed(f"'{words}'" for words in found), 80)
    cause = "we set letters one by one from left to right, and never join or reorder them"
    return [f"{quoted} will print wrongly: {cause}. Use another alphabet."] if found else []


def printable(text: str) -> str:
    """Text as it is set: accents composed, and invisible characters other than line ends dropped."""
    if text.isascii() and text.isprintable():
        return text
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return "\n".join("".join(filter(_shows, line)) for line in lines)


def _shows(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf") and not "\ufe00" <= character <= "\ufe0f"


def _shipped(role: str) -> Path:
    package, name = _OURS[role]
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise HuddleError(f"The package {package.replace('_', '-')} is missing; install huddle-kit again.")
    return Path(spec.origin).parent / "files" / name


def _load(path: Path, is_users: bool) -> FontFile:
    if not is_users:
        return _register(path, "")
    if not path.is_file():
        raise HuddleError(f"There is no font file {path}.")
    status = path.stat()
    if status.st_size > limits.FONT_BYTES:
        raise HuddleError(f"The font {path.name} is over the limit of {limits.FONT_BYTES // limits.MIB} MiB.")
    return _register(path.resolve(), f"{status.st_size}-{status.st_mtime_ns}")


@cache
def _register(path: Path, version: str) -> FontFile:
    """`version` is empty for our fonts. For a user's, it changes when the file does."""
    try:
        return FontFile(path, bool(version))
    except Exception:  # a damaged font fails in any of the parser's many ways
        raise HuddleError(
            f"The font {path.name} cannot be embedded; use a TrueType file (.ttf or .ttc) that allows it."
        ) from None
