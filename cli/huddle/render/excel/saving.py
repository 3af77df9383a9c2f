"""New workbooks, and saving them. A workbook is replaced only if it is ours and unchanged."""

import hashlib
import io
import re
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from openpyxl.packaging.custom import StringProperty

from huddle import limits
from huddle.files import exports
from huddle.render.excel.book import Book
from huddle.render.excel.parts import complete

_SEAL_PART = "docProps/custom.xml"
_SEAL = re.compile(rb"sha256:[0-9a-f]{64}")
_UNSEALED = "sha256:" + "0" * 64


def new_workbook(title: str) -> Book:
    return Book(title)


def sealed(book: Book) -> bytes:
    """The file, with a fingerprint of all its parts among its properties. Any later save changes them."""
    book.custom_doc_props.append(StringProperty(name="Fingerprint", value=_UNSEALED))
    draft, packed = io.BytesIO(), io.BytesIO()
    book.save(draft)
    with zipfile.ZipFile(draft) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    complete(parts, book)
    parts[_SEAL_PART] = _SEAL.sub(_fingerprint(parts), parts[_SEAL_PART])
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return packed.getvalue()


def _fingerprint(parts: Mapping[str, bytes]) -> bytes:
    digest = hashlib.sha256()
    for name, data in sorted(parts.items()):
        content = _SEAL.sub(b"", data) if name == _SEAL_PART else data
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return f"sha256:{digest.hexdigest()}".encode()


def untouched_workbook(old: bytes, new: bytes) -> bool:
    try:
        with zipfile.ZipFile(io.BytesIO(old)) as archive:
            members = archive.infolist()
            too_large = sum(member.file_size for member in members) > limits.WORKBOOK_BYTES
            if too_large or any(member.compress_type != zipfile.ZIP_DEFLATED for member in members):
                return False
            parts = {member.filename: archive.open(member).read(member.file_size) for member in members}
    except Exception:  # a damaged archive fails in many ways, and none of them makes it ours
        return False
    return _fingerprint(parts) in parts.get(_SEAL_PART, b"")


def same_columns(old: bytes, new: bytes) -> bool:
    """CSV has no room for a fingerprint. The same header and as many rows make it an earlier export."""
    return old.splitlines()[:1] == new.splitlines()[:1] and len(old.splitlines()) == len(new.splitlines())


def save(path: Path, data: bytes, replaceable: Callable[[bytes, bytes], bool] = untouched_workbook) -> Path:
    """Write at `path` or, where somebody's work is there, beside it as NAME-2. Gives the path used."""
    return exports.save(path, data, replaceable)
