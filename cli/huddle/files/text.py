"""Reading files, text and numbers as people and their programs save them."""

import contextlib
import gc
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.paths import CARDS, TEMPLATES
from huddle.files.safe import os_error_cause, with_retries
from huddle.words import shortened

# What spreadsheets and editors save text in. A short table says too little to choose among more.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"),
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp932", "gb18030", "cp949"),
)
_SIGNS = str.maketrans("−–", "--")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,][0-9]{3})+")
_DECIMAL = re.compile(r"([+-]?[0-9]+)(?:[.,]([0-9]*))?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9]([.,][0-9]{1,15})?[eE][+-][0-9]{1,2}")
_MOST_DIGITS = 18


class Decoded(NamedTuple):
    text: str  # with `\n` for its line ends
    encoding: str


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """The whole of a file that is at most `most` bytes long."""
    try:
        if path.is_dir():
            raise IsADirectoryError
        with with_retries(lambda: path.open("rb")) as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise HuddleError(f"There is no file {path}.") from None
    except OSError as error:
        raise HuddleError(f"Could not read {path}: {os_error_cause(error)}.") from None
    if len(data) > most:
        raise HuddleError(f"{path} is larger than the limit of {most / limits.MIB:g} MiB.")
    return data


def decode(data: bytes, path: Path, encoding: str | None = None) -> Decoded:
    """The text in `data`, which was read from `path`. The encoding is detected unless it is given."""
    if not encoding:
        import chardet

        encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)["encoding"]
    if not encoding:
        raise HuddleError(f"{path} is not a text file; save it as plain text in UTF-8.")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise HuddleError(f"'{shortened(encoding)}' is not an encoding; write one such as cp1252.") from None
    except ValueError:
        raise HuddleError(f"{path} is damaged or not in {encoding}; save it again as UTF-8.") from None
    return Decoded(re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", "")), encoding)


def read_text(path: Path, encoding: str | None = None) -> str:
    """A text file, with `\n` for its line ends."""
    is_ours = path.is_relative_to(CARDS) or path.is_relative_to(TEMPLATES)
    return decode(read_bytes(path), path, "utf-8" if is_ours else encoding).text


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
