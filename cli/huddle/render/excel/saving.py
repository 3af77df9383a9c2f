"""New workbooks, and saving them. A workbook is replaced only if it is ours and unchanged.

This is the only module that uses private parts of openpyxl: it has no public way to set the default font.
"""

import hashlib
import io
import re
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from openpyxl.packaging.custom import StringProperty
from openpyxl.styles import Font
from openpyxl.utils.indexed_list import IndexedList
from openpyxl.workbook import Workbook

from huddle import limits
from huddle.files import exports
from huddle.render.excel.sheet import FONT, SIZE

_SEAL_PART = "docProps/custom.xml"
_SEAL = re.compile(rb"sha256:[0-9a-f]{64}")
_UNSEALED = "sha256:" + "0" * 64


def new_workbook(title: str) -> Workbook:
    book = Workbook()
    book.remove(book.worksheets[0])
    book._fonts = IndexedList([plain := Font(name=FONT, size=SIZE)])  # type: ignore[attr-defined]
    book._named_styles["Normal"].font = plain  # type: ignore[attr-defined]  # widths are measured in it
    book.properties.title, book.properties.creator = title, "Huddle Kit"
    return book


def sealed(book: Workbook) -> bytes:
    """The file, with a fingerprint of all its parts among its properties. Any later save changes them."""
    book.custom_doc_props.append(StringProperty(name="Fingerprint", value=_UNSEALED))  # type: ignore[attr-defined]
    draft, packed = io.BytesIO(), io.BytesIO()
    book.save(draft)
    with zipfile.ZipFile(draft) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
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
