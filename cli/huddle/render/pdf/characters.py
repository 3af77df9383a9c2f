"""What characters need of a typesetter: to be shaped, set from right to left, or left out."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from huddle.words import shortened

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and in Indic scripts
RTL_MARK = "\u200f"  # begins a line that runs from right to left, whatever letters it holds

_BACKWARD = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew, Arabic and their neighbours
# With Devanagari to Burmese, Khmer and Mongolian
_SHAPED = f"{_BACKWARD}\u0900-\u109f\u1780-\u18af"
_EMOJI = "\U0001f000-\U0001faff\u203c\u2049\u20e3\u2122\u2139\u2190-\u2bff\u3030\u303d\u3297\u3299"


NEEDS_SHAPING = re.compile(f"[{_SHAPED}{JOINERS}{RTL_MARK}]")
RIGHT_TO_LEFT = re.compile(f"[{_BACKWARD}](?:[ '’\"{JOINERS}-]*[{_BACKWARD}])*|{RTL_MARK}")  # a stretch of it
EMOJI = re.compile(f"[{_EMOJI}]")
_UNUSUAL = re.compile("[^ -~\n]")  # all but plain ASCII
_LONGEST = 24  # characters in the names of the emoji of one text

Lacks = Callable[[str], bool]  # whether a character is an emoji that no font can draw


def reads_backwards(text: str) -> bool:
    """Whether most of its letters run from right to left. Capitals, as in QB, do not count."""
    kinds = [unicodedata.bidirectional(letter) for letter in text if not letter.isupper()]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def printable(text: str) -> str:
    """Text as it is set: accents composed, and invisible characters other than line ends dropped."""
    if text.isascii() and text.isprintable():
        return text
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return _UNUSUAL.sub(_shown, "\n".join(lines))


def _shown(found: re.Match[str]) -> str:
    """The character, or nothing if it is invisible. A joiner counts after a letter that is shaped."""
    character = found[0]
    if character in JOINERS:
        before = found.string[found.start() - 1 : found.start()]
        return character if re.match(f"[{_SHAPED}]", before) else ""
    varies = "\ufe00" <= character <= "\ufe0f" or "\U0001f3fb" <= character <= "\U0001f3ff"  # or a skin tone
    return "" if varies or unicodedata.category(character) in ("Cc", "Cf") else character


def without_emoji(text: str, lacks: Lacks, names: Sequence[str] = ()) -> str:
    """The text without the emoji that cannot be drawn.

    `names` may occur in it. One that would be left empty, or like another, gets its emoji in words.
    """
    names = [printable(name) for name in names]
    bare = [_dropped(name, lacks).upper() for name in names]
    shown = {
        name.upper(): _in_words(name, lacks) if not rest or bare.count(rest) > 1 else _dropped(name, lacks)
        for name, rest in zip(names, bare, strict=True)
        if any(map(lacks, name))
    }

    def replaced(found: re.Match[str]) -> str:
        name = shown.get(found[0].upper(), found[0])
        return name.upper() if text.isupper() else name

    if shown:
        text = re.sub("|".join(map(re.escape, sorted(shown, key=len)[::-1])), replaced, text, flags=re.I)
    return _dropped(text, lacks) or _in_words(text, lacks)


def left_out(emoji: str) -> list[str]:
    """A warning, if there are any of these emoji that no font has."""
    names = shortened(", ".join(dict.fromkeys(map(_spelled, emoji))), 80)
    shown = shortened(" ".join(dict.fromkeys(emoji)))  # with their names, as some consoles lack them too
    they = "they are" if len(set(emoji)) > 1 else "it is"
    return [f"The emoji {shown} ({names}) cannot be printed, so {they} left out."] if emoji else []


def _dropped(text: str, lacks: Lacks) -> str:
    lines = "".join(character for character in text if not lacks(character)).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def _in_words(text: str, lacks: Lacks) -> str:
    words = shortened(" ".join(map(_spelled, filter(lacks, text))), _LONGEST)
    return shortened(f"{_dropped(text, lacks)} {words}".strip())


def _spelled(emoji: str) -> str:
    """Half of a flag is its letter."""
    name = unicodedata.name(emoji, f"{ord(emoji):X}")
    return name.removeprefix("REGIONAL INDICATOR SYMBOL LETTER ").title()
