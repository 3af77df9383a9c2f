"""Emoji that no font can draw. They are left out, and named where a name would be lost without them."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from huddle.render.pdf.scripts import printable
from huddle.words import shortened

Lacks = Callable[[str], bool]  # whether a character is such an emoji

_LONGEST = 24  # characters in the names of the emoji of one text


def without(text: str, lacks: Lacks, names: Sequence[str] = ()) -> str:
    """`names` may occur in the text. One that would be empty, or like another, gets its emoji in words."""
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
