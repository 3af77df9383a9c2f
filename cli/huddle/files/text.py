"""Reading files, text and numbers as people and their programs save them."""

import contextlib
import gc
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from huddle import limits
from huddle.errors import Fault, HuddleError
from huddle.files.encodings import decoded
from huddle.files.safe import why
from huddle.words import shortened

__all__ = ["decoded"]  # passed on

_SIGNS = str.maketrans("−–", "--")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,][0-9]{3})+")
_DECIMAL = re.compile(r"([+-]?[0-9]+)(?:[.,]([0-9]*))?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9]([.,][0-9]{1,15})?[eE][+-][0-9]{1,2}")
_MOST_DIGITS = 18


@contextlib.contextmanager
def opened(path: Path, most: int = limits.FILE_BYTES) -> Iterator[BinaryIO]:
    """A file that is at most `most` bytes long, to read and to seek in."""
    try:
        if path.is_dir():
            raise IsADirectoryError
        with path.open("rb") as source:
            file: BinaryIO = source if path.is_file() else io.BytesIO(source.read(most + 1))  # a pipe
            if file.seek(0, io.SEEK_END) > most:
                raise HuddleError(f"{path} is larger than the limit of {most / limits.MIB:g} MiB.")
            file.seek(0)
            yield file
    except FileNotFoundError:
        raise HuddleError(f"There is no file {path}.") from None
    except OSError as error:
        raise HuddleError(f"Could not read {path}: {why(error)}.") from None


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """The whole of a file that is at most `most` bytes long."""
    with opened(path, most) as file:
        return file.read(most)


def read_text(path: Path, notes: list[Fault] | None = None, encoding: str | None = None) -> str:
    """A text file, with `\\n` for its line ends. A guess at its encoding is added to `notes`."""
    return decoded(read_bytes(path), path, encoding, notes)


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
