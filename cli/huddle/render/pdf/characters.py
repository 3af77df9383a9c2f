"""Unicode rules for text: which characters need shaping, run from right to left, or are left out."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from huddle.words import shortened

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and in Indic scripts
RTL_MARK = "\u200f"  # begins a line that runs from right to left, whatever letters it holds

_RTL_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew, Arabic and their neighbours
# The scripts that need shaping: those above, Devanagari to Burmese, Khmer and Mongolian.
_SHAPED = f"{_RTL_LETTERS}\u0900-\u109f\u1780-\u18af"
_EMOJI = "\U0001f000-\U0001faff\u203c\u2049\u20e3\u2122\u2139\u2190-\u2bff\u3030\u303d\u3297\u3299"


NEEDS_SHAPING = re.compile(f"[{_SHAPED}{JOINERS}{RTL_MARK}]")
RIGHT_TO_LEFT = re.compile(f"[{_RTL_LETTERS}](?:[ '’\"{JOINERS}-]*[{_RTL_LETTERS}])*|{RTL_MARK}")
EMOJI = re.compile(f"[{_EMOJI}]")
_NOT_PLAIN_ASCII = re.compile("[^ -~\n]")
_EMOJI_NAMES_LENGTH = 24  # characters in the names of the emoji of one text

Lacks = Callable[[str], bool]  # whether a character is an emoji that no font can draw


def reads_backwards(text: str) -> bool:
    """Whether most letters of `text` run from right to left. Capitals, as in QB, do not count."""
    kinds = [unicodedata.bidirectional(letter) for letter in text if not letter.isupper()]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def printable(text: str) -> str:
    """Normalise text for print: compose accents, and drop invisible characters other than line ends."""
    if text.isascii() and text.isprintable():
        return text
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return _NOT_PLAIN_ASCII.sub(_if_visible, "\n".join(lines))


def _if_visible(found: re.Match[str]) -> str:
    """Return the matched character, or "" if it is invisible. A joiner is kept after a shaped letter."""
    character = found[0]
    if character in JOINERS:
        before = found.string[found.start() - 1 : found.start()]
        return character if re.match(f"[{_SHAPED}]", before) else ""
    is_selector_or_skin_tone = "\ufe00" <= character <= "\ufe0f" or "\U0001f3fb" <= character <= "\U0001f3ff"
    return "" if is_selector_or_skin_tone or unicodedata.category(character) in ("Cc", "Cf") else character


def without_emoji(text: str, lacks: Lacks, names: Sequence[str] = ()) -> str:
    """Remove from `text` the emoji that cannot be drawn.

    Where that would leave one of `names` empty, or the same as another, its emoji are spelled out instead.
    """
    names = [printable(name) for name in names]
    bare = [_drop_emoji(name, lacks).upper() for name in names]
    shown = {}  # how to print each name that has such emoji, by the name in capitals
    for name, rest in zip(names, bare, strict=True):
        if any(map(lacks, name)):
            is_unclear = not rest or bare.count(rest) > 1
            shown[name.upper()] = _spell_out_emoji(name, lacks) if is_unclear else _drop_emoji(name, lacks)

    def replaced(found: re.Match[str]) -> str:
        name = shown.get(found[0].upper(), found[0])
        return name.upper() if text.isupper() else name

    if shown:
        text = re.sub("|".join(map(re.escape, sorted(shown, key=len)[::-1])), replaced, text, flags=re.I)
    return _drop_emoji(text, lacks) or _spell_out_emoji(text, lacks)


def left_out(emoji: str) -> list[str]:
    """Return one warning that these emoji cannot be printed, or none if `emoji` is empty."""
    names = shortened(", ".join(dict.fromkeys(map(_emoji_name, emoji))), 80)
    shown = shortened(" ".join(dict.fromkeys(emoji)))  # with their names, as some consoles lack them too
    they = "they are" if len(set(emoji)) > 1 else "it is"
    return [f"The emoji {shown} ({names}) cannot be printed, so {they} left out."] if emoji else []


def _drop_emoji(text: str, lacks: Lacks) -> str:
    lines = "".join(character for character in text if not lacks(character)).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def _spell_out_emoji(text: str, lacks: Lacks) -> str:
    words = shortened(" ".join(map(_emoji_name, filter(lacks, text))), _EMOJI_NAMES_LENGTH)
    return shortened(f"{_drop_emoji(text, lacks)} {words}".strip())


def _emoji_name(emoji: str) -> str:
    """Return an emoji's Unicode name. A flag is two characters, each named by one letter."""
    name = unicodedata.name(emoji, f"{ord(emoji):X}")
    return name.removeprefix("REGIONAL INDICATOR SYMBOL LETTER ").title()
