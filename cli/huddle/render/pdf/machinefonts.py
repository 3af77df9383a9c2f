"""The fonts of this computer, searched for a character that ours and the deck's lack."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from huddle.render.pdf.shaping import OutlineFont

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# How the files of plain, well-made fonts begin on Linux, Windows and macOS, the likeliest first.
_PLAIN: tuple[str, ...] = ("notosans", "segoeui", "nirmala", "leelaw", "msyh", "yugoth", "malgun")
_PLAIN += ("pingfang", "hiragino", "applesdgothic", "geeza", "kohinoor", "arial", "seguiemj", "dejavusans")
_UNSUITED = ("serif", "mono", "nastaliq", "rashi", "kufi", "math", "unifont")
_ONLY_BOXES = ("lastresort", "adobeblank")  # these claim every character
_RESTRICTED = 2  # the licence bits of a font that may not be put in a document


class _Installed(NamedTuple):
    name: str  # of its file, in small letters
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
    """The best font that can draw it: one made for its script, plain, and near in weight."""
    if unicodedata.category(character) == "Co":  # private use: each font means something else by it
        return None
    script = unicodedata.name(character, "?").split()[0].lower()

    def rank(found: _Installed) -> tuple[object, ...]:
        plain = next((n for n, start in enumerate(_PLAIN) if found.name.startswith(start)), len(_PLAIN))
        unsuited = found.slanted or any(word in found.name for word in _UNSUITED)
        return unsuited, script not in found.name, plain, abs(found.weight - weight), len(found.name)

    having = [found for found in _installed(folders()) if found.font.has(character)]
    return min(having, key=rank).font.at_weight(weight) if having else None


@cache
def _installed(within: tuple[Path, ...]) -> list[_Installed]:
    files = (Path(top, name) for folder in within for top, _, names in os.walk(folder) for name in names)
    return [found for path in sorted(files) if path.suffix.lower() in _SUFFIXES for found in _faces(path)]


def _faces(path: Path) -> Iterator[_Installed]:
    name = path.stem.lower().replace(" ", "")
    if name.startswith(_ONLY_BOXES) or not path.is_file():
        return
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:
        return
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        table = face.reference_table("OS/2").data
        weight, licence, style = (int.from_bytes(table[at : at + 2]) for at in (4, 8, 62))
        if licence & 15 != _RESTRICTED:
            yield _Installed(name, OutlineFont(face), weight or 400, bool(style & 1))
