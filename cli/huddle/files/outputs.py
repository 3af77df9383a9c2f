"""The one way to write what a user asked for: PDFs, images, tables, pages and workbooks.

A file is replaced only if we wrote it, nobody has changed it since, and it is not another league's.
Otherwise ours goes beside it. A hidden record in each folder tells which files are ours.
"""

import contextlib
import hashlib
import re
from collections.abc import Collection, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.safe import free_path, numbered, read_json, with_retries, write_files, writing

_RECORD = ".huddle-outputs.json"
_EARLIER = "from-release-2"  # the folder to which replaced outputs of release 2.0.0 are moved
_MOST_BYTES = 1024 * limits.MIB  # a larger file is never taken for one of ours


class Owner(NamedTuple):
    """The owner of an output: a game and, if it was made from a ledger, that season's id."""

    game: str = ""
    season: str = ""
    sample: bool = False  # a demo's, which replaces only other samples

    def may_replace(self, other: "Owner") -> bool:
        """Whether this owner may overwrite a file of `other`. An empty game or season matches any."""
        pairs = (self.game, other.game), (self.season, other.season)
        fits = all(ours == theirs or not (ours and theirs) for ours, theirs in pairs)
        return fits and (other.sample or not self.sample)


class _Written(msgspec.Struct):
    owner: Owner
    digests: list[str]  # of our latest bytes and those before, since a kill may have left either


def save(path: Path, data: bytes, owner: Owner) -> Path:
    """Write at `path` or, if that is taken, beside it as NAME-2. Return the path used."""
    return save_all(path.parent, {path.name: data}, owner)[path.name]


def save_all(folder: Path, files: Mapping[str, bytes], owner: Owner) -> dict[str, Path]:
    """Save several files in one folder as `save` does, all or none. Return the path used for each name."""
    record = _read_record(folder)
    paths, contents = {}, {}
    for name, data in files.items():
        candidates = (path for path in numbered(folder / name) if path.name == name or path.name not in files)
        path = next(path for path in candidates if _is_free(path, record, owner, data))
        _check_closed(path)
        digests = [_digest(data)]
        if (old := _bytes_of(path)) is not None and old != data:
            digests.append(_digest(old))
            if path.name not in record:  # release 2.0.0 did not say whose its outputs were
                contents[free_path(folder / _EARLIER / name)] = old
        record[path.name] = _Written(owner, digests)
        paths[name], contents[path] = path, data
    write_files({folder / _RECORD: msgspec.json.encode(record), **contents})
    return paths


def beside(wanted: Path, used: Path) -> list[str]:
    """Return a list of one warning if an output was saved under another name than `wanted`, else empty."""
    if used == wanted:
        return []
    return [f"{wanted} was left as it is, since it may be somebody's work or another league's; see {used}."]


def free_folder(wanted: Path, names: Collection[str], owner: Owner, instead: str) -> Path:
    """Find a folder where `names` are free: `wanted`, or else INSTEAD, INSTEAD-2 … inside it."""
    folders = chain([wanted], numbered(wanted / instead))
    return next(folder for folder in folders if has_room(folder, names, owner))


def has_room(folder: Path, names: Collection[str], owner: Owner) -> bool:
    """Whether `owner` may write files of these names there."""
    record = _read_record(folder)
    return all(_is_free(folder / name, record, owner) for name in names)


def untouched(folder: Path) -> dict[str, Owner]:
    """Map the name of each file that is still as we wrote it to its owner."""
    record = _read_record(folder)
    return {name: written.owner for name, written in record.items() if _is_as_written(folder / name, written)}


def _is_free(path: Path, record: Mapping[str, _Written], owner: Owner, data: bytes | None = None) -> bool:
    """Whether `owner` may write at `path` with nothing lost."""
    if not path.is_file():
        return True  # if something else is in the way, the write says what
    if written := record.get(path.name):
        return owner.may_replace(written.owner) and _is_as_written(path, written)
    old = _bytes_of(path)
    return old is not None and (old == data or _is_from_release_2(path, old))


def _is_as_written(path: Path, written: _Written) -> bool:
    data = _bytes_of(path)
    return data is not None and _digest(data) in written.digests


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _bytes_of(path: Path) -> bytes | None:
    """Return a file's contents, or None if it is missing or too large to be ours."""
    with writing(path):
        is_readable = path.is_file() and path.stat().st_size <= _MOST_BYTES
        return with_retries(path.read_bytes) if is_readable else None


def _read_record(folder: Path) -> dict[str, _Written]:
    """Read a folder's record, keeping only the files that are there. A damaged record reads as empty."""
    record = read_json(folder / _RECORD, dict[str, _Written], {})
    return {path.name: record[path.name] for path in folder.glob("*") if path.name in record}


def _check_closed(path: Path) -> None:
    """Raise an error if Excel or LibreOffice has the file open, going by their lock files."""
    for program, name in (("Excel", f"~${path.name}"), ("LibreOffice", f".~lock.{path.name}#")):
        if path.exists() and path.with_name(name).exists():
            raise HuddleError(
                f"{path} is open in {program} and was left as it is; close it and try again "
                f"(if it is closed, delete the leftover file {name})."
            )


def _is_from_release_2(path: Path, data: bytes) -> bool:
    """Whether a file that no record names is an output of release 2.0.0, by the marks that it left."""
    match path.suffix.lower():
        case ".pdf":  # a program that adds notes to a PDF adds a second end, or names itself as its producer
            ours = b"/Creator (Huddle Kit)" in data and re.search(rb"/Producer \((ReportLab|pypdf)", data)
            return bool(ours) and data.find(b"%%EOF") == len(data.rstrip()) - len(b"%%EOF")
        case ".html":
            page, _, mark = data.rpartition(b"\n<!-- sha256:")
            return mark == f"{_digest(page)} -->\n".encode()
        case ".xlsx":
            return _is_sealed_workbook(path)
    listed = _bytes_of(path.with_name(".images.json")) or b""
    return hashlib.blake2b(data, digest_size=8).hexdigest().encode() in listed


def _is_sealed_workbook(path: Path) -> bool:
    """Whether a workbook is as we wrote it, going by the digest of all its parts in its properties."""
    import zipfile

    digest, properties = hashlib.sha256(), "docProps/custom.xml"
    with contextlib.suppress(Exception), zipfile.ZipFile(path) as archive:  # it can be damaged in many ways
        if sum(member.file_size for member in archive.infolist()) <= limits.WORKBOOK_BYTES:
            for name in sorted(archive.namelist()):
                part = archive.read(name)
                if name == properties:
                    part = re.sub(rb"sha256:[0-9a-f]{64}", b"", part)
                digest.update(name.encode() + hashlib.sha256(part).digest())
            return digest.hexdigest().encode() in archive.read(properties)
    return False
