"""Reading files, text and numbers as people and their programs save them."""

import codecs
import contextlib
import gc
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.safe import why
from huddle.words import shortened

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNS = str.maketrans("−–", "--")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,][0-9]{3})+")
_DECIMAL = re.compile(r"([+-]?[0-9]+)(?:[.,]([0-9]*))?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9]([.,][0-9]{1,15})?[eE][+-][0-9]{1,2}")
_MOST_DIGITS = 18


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """The whole of a file that is at most `most` bytes long."""
    try:
        if path.is_dir():
            raise IsADirectoryError
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise HuddleError(f"There is no file {path}.") from None
    except OSError as error:
        raise HuddleError(f"Could not read {path}: {why(error)}.") from None
    if len(data) > most:
        raise HuddleError(f"{path} is larger than the limit of {most / limits.MIB:g} MiB.")
    return data


def read_text(path: Path) -> str:
    """A text file in UTF-8, UTF-16 or Windows-1252, with `\\n` for its line ends."""
    return decoded(read_bytes(path), path)


def decoded(data: bytes, path: Path) -> str:
    """The text in `data`, which was read from `path`."""
    encoding = _announced_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise HuddleError(f"{path} is damaged or is not text; save it again as UTF-8.") from None
        text = _legacy(data)
    if "\0" in text:
        raise HuddleError(f"{path} is not a text file; save it as plain text in UTF-8.")
    return text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _announced_encoding(data: bytes) -> str | None:
    """The encoding from a byte-order mark, or UTF-16 if every other byte is NUL."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) * 10 > len(data[:4096]) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _legacy(data: bytes) -> str:
    """Windows-1252, line by line: rows pasted into a UTF-8 file must not spoil the others."""
    if max(data.count(b"\n"), data.count(b"\r")) > limits.TABLE_CELLS:  # too many lines to try one by one
        return data.decode("cp1252", errors="replace")
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", errors="replace"))
    return "".join(lines)


def plain_digits(text: str) -> str:
    """A number without stray spaces, a typographic minus, or a spreadsheet's apostrophe or `9.6E+01`."""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).strip().removeprefix("'")
    if _SCIENTIFIC.fullmatch(text):
        return f"{float(text.replace(',', '.')):.6f}"
    return text[0] + text[1:].lstrip() if text.startswith(("+", "-")) else text


def whole_number(text: str) -> int:
    """`96`, `96.0`, `96,0` or `+1`. A ValueError says why not, as a clause that starts with the text."""
    digits, quoted = plain_digits(text), f"'{shortened(text.strip())}'"
    if _THOUSANDS.fullmatch(digits):
        raise ValueError(f"{quoted} could be thousands or a decimal; write it without the separator")
    if not (match := _DECIMAL.fullmatch(digits)) or (match[2] or "").strip("0"):
        raise ValueError(f"{quoted} is not a whole number")
    if len(match[1]) > _MOST_DIGITS:
        raise ValueError(f"{quoted} is too large a number")
    return int(match[1])


@contextlib.contextmanager
def in_bulk() -> Iterator[None]:
    """Pause the cycle collector, which takes a third of the time while many lasting objects are made."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
