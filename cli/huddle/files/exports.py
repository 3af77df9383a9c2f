"""Saving an export. It replaces an earlier one, but never a file that holds somebody's own work."""

import hashlib
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.safe import why, write_file

_FINGERPRINT = b"\n<!-- sha256:"


def save(path: Path, data: bytes, replaceable: Callable[[bytes, bytes], bool]) -> Path:
    """Write at `path` or, where somebody's work is there, beside it as NAME-2. Gives the path used."""
    others = (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))
    for target in chain([path], others):
        if not target.is_file():
            break
        _check_closed(target)
        try:
            with target.open("rb") as file:
                old = file.read(limits.WORKBOOK_BYTES)
        except OSError as error:
            raise HuddleError(f"Could not write {target}: {why(error)}; nothing was changed.") from None
        if replaceable(old, data):
            break
    write_file(target, data)
    return target


def _check_closed(path: Path) -> None:
    """Excel and LibreOffice keep a small file beside one that is open."""
    for program, name in (("Excel", f"~${path.name}"), ("LibreOffice", f".~lock.{path.name}#")):
        if path.with_name(name).exists():
            raise HuddleError(
                f"{path} is open in {program} and was left as it is; close it and try again "
                f"(if it is closed, delete the leftover file {name})."
            )


def fingerprinted(page: bytes) -> bytes:
    """An HTML page, with a last line that tells whether it was changed."""
    return page + _FINGERPRINT + hashlib.sha256(page).hexdigest().encode() + b" -->\n"


def unchanged_text(old: bytes, new: bytes) -> bool:
    return fingerprinted(old.rpartition(_FINGERPRINT)[0]) == old
