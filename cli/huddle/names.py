"""Finding a manager, card or key from the part of its name that someone typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from huddle.errors import HuddleError
from huddle.words import listed, shortened

T = TypeVar("T")

_MOST_SHOWN = 6
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\xad]")  # in pasted text
_STROKED = str.maketrans("łøđħ’", "lodh'")  # letters that Unicode does not split into base and accent


def tidy(text: str) -> str:
    """Normalise a name: composed accents, single spaces, and no invisible characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def fold(text: str) -> str:
    """Strip a name of case and accents, for comparing."""
    if text.isascii():
        return tidy(text).lower()
    letters = unicodedata.normalize("NFKD", tidy(text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(_STROKED)


def nearest(typed: str, names: Iterable[str], likeness: float = 0.55) -> str | None:
    """Return the name that `typed` is most likely a typo of, or None if none reaches `likeness`."""
    import difflib

    by_fold = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(typed[:100]), by_fold, n=1, cutoff=likeness)
    return by_fold[close[0]] if close else None


def suggestion(typed: str, names: Iterable[str]) -> str:
    """Return ` Did you mean X?` to end a message with, or "" if no name is close."""
    close = nearest(typed, names)
    return f" Did you mean {close}?" if close else ""


def matches(typed: str, choices: Mapping[T, Iterable[str]]) -> list[T]:
    """Return the keys whose names fit best: by whole name, else by the start of a word, else by any part."""
    exact, wanted = tidy(typed).casefold(), fold(typed)
    if not wanted:
        return []
    spellings = [(key, name.casefold(), fold(name)) for key, names in choices.items() for name in names]
    for found in (
        (key for key, name, _ in spellings if name == exact),
        (key for key, _, name in spellings if name == wanted),
        (key for key, _, name in spellings if f" {wanted}" in f" {name}"),
        (key for key, _, name in spellings if wanted in name),
    ):
        if keys := list(dict.fromkeys(found)):
            return keys
    return []


def find(typed: str, choices: Mapping[T, tuple[str, ...]], what: str) -> T:
    """Return the one key that `typed` names, or raise an error. Messages show each key's first name."""
    found = matches(typed, choices)
    if len(found) == 1:
        return found[0]
    quoted = f"'{shortened(typed)}'"
    if found:
        shown = [choices[key][0] for key in found[:_MOST_SHOWN]]
        if len(found) > _MOST_SHOWN:
            shown.append(f"{len(found) - _MOST_SHOWN} more")
        raise HuddleError(f"{quoted} could be {listed(shown, 'or')}; type more of the name.")
    if close := nearest(typed, (name for names in choices.values() for name in names)):
        raise HuddleError(f"There is no {what} {quoted}; did you mean {close}?")
    if 0 < len(choices) <= _MOST_SHOWN:
        known = listed((names[0] for names in choices.values()), "or")
        raise HuddleError(f"There is no {what} {quoted}; it can be {known}.")
    raise HuddleError(f"There is no {what} {quoted}.")
