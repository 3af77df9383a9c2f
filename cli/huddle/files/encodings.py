"""The text in a file, in whichever encoding it was saved. A guess at the encoding comes with a warning."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from huddle.errors import Fault, HuddleError, Place
from huddle.words import listed, option, shortened

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NAMES = {"ansi": "cp1252", "windows": "cp1252", "mac": "mac-roman", "macosroman": "mac-roman"}
_BLOCK = 2**18  # bytes
_LINES_JUDGED = 500


def text_blocks(file: BinaryIO, path: Path, encoding: str | None = None) -> tuple[Iterator[str], list[Fault]]:
    """The text in pieces that end with a line, with `\\n` for its line ends; and any warning of a guess.

    `encoding` is that of the lines that are not UTF-8. Empty, it is guessed, and the warning says how to
    give it. None is for a caller that cannot be given one.
    """
    page = _codec(encoding) if encoding else ""
    notes: list[Fault] = []
    announced = _announced(file.read(4096)) or (page if page.startswith("utf") else "")
    file.seek(0)
    if announced.startswith(("utf-16", "utf-32")):
        blocks = iter([_strictly(file.read(), announced, path)])
    elif announced:
        blocks = (_strictly(block, announced, path) for block in _blocks(file))
    else:
        if not page:
            page, notes = _guessed(file, path, can_choose=encoding is not None)
            file.seek(0)
        blocks = (_mixed(block, page, path, chosen=bool(encoding)) for block in _blocks(file))
    return (_plain(block, path) for block in blocks), notes


def decoded(data: bytes, path: Path, encoding: str | None = None, notes: list[Fault] | None = None) -> str:
    """The text in `data`, which was read from `path`. The warning of a guess is added to `notes`."""
    blocks, guessed = text_blocks(io.BytesIO(data), path, encoding)
    if notes is not None:
        notes += guessed
    return "".join(blocks)


def _codec(typed: str) -> str:
    name = "".join(filter(str.isalnum, typed)).lower()
    try:
        codec = codecs.lookup(_NAMES.get(name, typed)).name
        if codec.startswith(("utf-16", "utf-32")) or (
            codec != "utf-7" and b"\\u0041.\n".decode(codec) == "\\u0041.\n"
        ):
            return codec
    except (LookupError, ValueError):
        pass
    raise HuddleError(
        f"'{shortened(typed)}' is not an encoding; write one such as windows-1252, windows-1250 or mac-roman."
    )


def _announced(start: bytes) -> str:
    """The encoding from a byte-order mark, or UTF-16 if every other byte is NUL."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) * 10 > len(start) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return ""


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    while block := file.read(_BLOCK):
        yield block + file.readline()


def _strictly(data: bytes, encoding: str, path: Path) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise HuddleError(
            f"{path} is damaged or is not text in {encoding}; save it again as UTF-8."
        ) from None


def _as_utf8(data: bytes) -> str | None:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return None


def _mixed(block: bytes, page: str, path: Path, chosen: bool) -> str:
    """Line by line, where need be: rows pasted into a UTF-8 file must not spoil the others."""
    if (text := _as_utf8(block)) is not None:
        return text
    lines = block.splitlines(keepends=True)
    texts = {
        line: _as_utf8(line) or (_strictly(line, page, path) if chosen else line.decode(page, "replace"))
        for line in set(lines)
    }
    return "".join(map(texts.__getitem__, lines))


def _plain(text: str, path: Path) -> str:
    if "\0" in text:
        raise HuddleError(f"{path} is not a text file; save it as plain text in UTF-8.")
    return text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _guessed(file: BinaryIO, path: Path, can_choose: bool) -> tuple[str, list[Fault]]:
    odd: dict[bytes, int] = {}  # the lines that are not UTF-8, with their numbers
    before = 0
    for block in _blocks(file):
        lines = block.splitlines(keepends=True)
        if _as_utf8(block) is None:
            for number, line in enumerate(lines, before + 1):
                if len(odd) < _LINES_JUDGED and line not in odd and _as_utf8(line) is None:
                    odd[line] = number
        before += len(lines)
    if not odd:
        return "utf-8", []
    from huddle.files.codepages import USUAL, guess_page

    (page, *others), word = guess_page(list(odd))
    if page == USUAL and not others:
        return page, []
    text = f"The file is not UTF-8, so it was read as {page}, which gives '{word.decode(page, 'replace')}'."
    remedy = f"give {option('encoding', others[0] if others else 'NAME')}, or " if can_choose else ""
    rivals = listed((f"{other} gives '{word.decode(other, 'replace')}'" for other in others[:2]), "and")
    text += f" If that is wrong{f' ({rivals})' if others else ''}, {remedy}save the file as UTF-8."
    return page, [Fault(Place(str(path), next(n for line, n in odd.items() if word in line)), text)]
