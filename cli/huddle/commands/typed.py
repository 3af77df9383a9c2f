"""Lines typed at a prompt, where no shell has split them or tidied a path that was dragged in."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote

from huddle.errors import HuddleError
from huddle.files.paths import typed_path

_DOUBLE = r'"(?P<double>[^"]*)"'
# An apostrophe inside a word is no quote.
_SINGLE = r"""(?<![^\s='"])'(?P<single>(?:[^']|'')*?)'(?=\s|$|\\'|"')"""
_ESCAPED = r"\\(?P<escaped>[^\w\\])"  # in paths dragged in on macOS and Linux; not on Windows


def words(text: str) -> list[str]:
    """Split as a shell would, but leave apostrophes and Windows paths alone."""
    quoting = [_DOUBLE, _SINGLE] if sys.platform == "win32" else [_DOUBLE, _SINGLE, _ESCAPED]
    pieces = [*quoting, r"(?P<gap>\s+)", r"(?P<plain>.)"]
    found, starts_word = list[str](), True
    for piece in re.finditer("|".join(pieces), re.sub(r"(?<!\S)& (?=')", "", text)):  # PowerShell's & 'path'
        if piece["plain"] == '"':
            raise HuddleError("A quotation mark is not closed.")
        if not piece["gap"]:
            part = piece[piece.lastgroup or 0]
            if starts_word:
                found.append("")
            found[-1] += part.replace("''", "'") if piece["single"] else part
        starts_word = bool(piece["gap"])
    return [_from_address(word) for word in found]


def _from_address(word: str) -> str:
    """Turn `file:///home/My%20Deck`, which some file managers drop on a terminal, into a path."""
    if not word.startswith("file:///"):
        return word
    return re.sub(r"^/(?=\w:)", "", unquote(word.removeprefix("file://")))


def path(text: str) -> str:
    """Read an answer that is one path, either typed (spaces and all) or dragged in and quoted."""
    try:
        found = words(text)
    except HuddleError:
        found = [text.strip('"')]
    return typed_path(found[0] if len(found) == 1 and not exists(text) else text)


def exists(text: str) -> bool:
    try:
        return bool(text) and Path(typed_path(text)).exists()
    except (OSError, ValueError):
        return False


def last_word(line: str) -> str:
    """Return the word that is being typed at the end of `line`."""
    return re.split(r"[\s,=]", line)[-1]
