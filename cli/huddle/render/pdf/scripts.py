"""What characters need of a typesetter: to be shaped, set from right to left, or left out."""

import re
import unicodedata

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and in Indic scripts
RTL_MARK = "\u200f"  # begins a line that runs from right to left, whatever letters it holds

_BACKWARD = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew, Arabic and their neighbours
# With Devanagari to Burmese, Khmer and Mongolian
_SHAPED = f"{_BACKWARD}\u0900-\u109f\u1780-\u18af"
_EMOJI = "\U0001f000-\U0001faff\u203c\u2049\u20e3\u2122\u2139\u2190-\u2bff\u3030\u303d\u3297\u3299"


class _Pattern:
    """Compiled on first use, as wide ranges are slow to compile and most prints never need them."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def search(self, text: str) -> bool:
        return not text.isascii() and max(text) >= "\u0590" and bool(re.search(self._pattern, text))

    def finditer(self, text: str) -> list[re.Match[str]]:
        return list(re.finditer(self._pattern, text))


NEEDS_SHAPING = _Pattern(f"[{_SHAPED}{JOINERS}{RTL_MARK}]")
RIGHT_TO_LEFT = _Pattern(f"[{_BACKWARD}](?:[ '’\"{JOINERS}-]*[{_BACKWARD}])*|{RTL_MARK}")  # a stretch of it
EMOJI = _Pattern(f"[{_EMOJI}]")


def reads_backwards(text: str) -> bool:
    """Whether most of its letters run from right to left. Capitals, as in QB, do not count."""
    if not RIGHT_TO_LEFT.search(text):
        return False
    kinds = [unicodedata.bidirectional(letter) for letter in text if not letter.isupper()]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def printable(text: str) -> str:
    """Text as it is set: accents composed, and invisible characters other than line ends dropped."""
    if text.isascii() and text.isprintable():
        return text
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return "\n".join("".join(map(_shown, line, f" {line}")) for line in lines)


def _shown(character: str, before: str) -> str:
    if character in JOINERS:
        return character if re.match(f"[{_SHAPED}]", before) else ""
    varies = "\ufe00" <= character <= "\ufe0f" or "\U0001f3fb" <= character <= "\U0001f3ff"  # or a skin tone
    return "" if varies or unicodedata.category(character) in ("Cc", "Cf") else character
