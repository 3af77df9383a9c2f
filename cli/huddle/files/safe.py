"""Safe use of the disk: a failed write leaves the old file whole, and a deck's paths stay in its folder."""

import contextlib
import errno
import os
import re
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PureWindowsPath

from huddle.errors import HuddleError
from huddle.words import listed, shortened

_WINDOWS_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)")
_PAUSES = (0.02, 0.1, 0.4) if os.name == "nt" else ()  # seconds


class Writes:
    made = False  # whether this process has put anything on the disk, for its last word and exit status


def why(error: OSError) -> str:
    """The cause of a failed read or write, to follow a colon."""
    if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", None)):
        return "the disk is full"
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "it is open in another program, or it or its folder is read-only"
    if error.errno == errno.ELOOP:
        return "it is a link that leads round in a circle"
    if isinstance(error, IsADirectoryError):
        return "it is a folder"
    if isinstance(error, NotADirectoryError | FileExistsError):
        return "a file stands where its folder should be"
    return (error.strerror or str(error)).lower()


def write_file(path: Path, data: bytes) -> None:
    """Put `data` at `path` whole or not at all, making its folder if need be."""
    write_files({path: data})


def write_files(files: Mapping[Path, bytes]) -> None:
    """As `write_file`, for files that belong together: all are replaced, or none."""
    spares: dict[Path, Path] = {}
    olds: dict[Path, Path | None] = {}  # where each file that was there waits until all are in place
    try:
        for path, data in files.items():
            _check_replaceable(path)
            spares[path] = path.parent / f".{os.getpid()}-{os.urandom(4).hex()}.part"
            with spares[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for number, (path, spare) in enumerate(spares.items(), 1):
            if number < len(spares):  # after the last, nothing can fail
                olds[path] = _set_aside(path, spare.with_suffix(".old"))
            _move(spare, path)
    except OSError as error:
        raise HuddleError(f"Could not write {path}: {why(error)}; {outcome(_put_back(olds))}.") from None
    except KeyboardInterrupt:
        Writes.made |= bool(_put_back(olds))
        raise
    else:
        Writes.made |= bool(files)
        _remove(filter(None, olds.values()))
    finally:
        _remove(spares.values())


def outcome(changed: Sequence[Path] = ()) -> str:
    """What a failed write has left behind, to follow a semicolon."""
    if changed:
        return f"only {listed([path.name for path in changed])} changed, so do it again"
    return "what was written before it is kept" if Writes.made else "nothing was changed"


def _move(source: Path, target: Path) -> None:
    """On Windows, virus scanners and shared folders hold a file for a moment after it is written."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _set_aside(path: Path, old: Path) -> Path | None:
    if not os.path.lexists(path):
        return None
    _move(path, old)
    return old


def _put_back(olds: Mapping[Path, Path | None]) -> list[Path]:
    """Gives the files for which that failed."""
    failed = []
    for path, old in olds.items():
        try:
            if old:
                _move(old, path)
            else:
                path.unlink(missing_ok=True)
        except OSError:
            failed.append(path)
    return failed


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            path.unlink()


def _check_replaceable(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise IsADirectoryError
    if path.exists():
        if not (path.is_file() and path.stat().st_mode & 0o222):
            raise PermissionError  # a rename would quietly replace a device, or a file marked read-only
        path.open("r+b").close()  # on Windows this fails while most viewers hold the file


def write_new_file(path: Path, data: bytes) -> None:
    """As `write_file`, for work of the user's own, which is never overwritten."""
    if os.path.lexists(path):
        raise HuddleError(f"{path} already exists and was left as it is; choose another name.")
    write_file(path, data)


def file_stem(text: str) -> str:
    """A user's text as part of a file name that is safe on every system."""
    stem = re.sub(r"[^\w-]+", "-", text).strip("-")[:60] or "unnamed"
    return f"{stem}_" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def check_relative(relative: str) -> None:
    """Refuse what would leave a folder on any system, whichever this one is."""
    path = PureWindowsPath(relative)
    if path.anchor or ".." in path.parts or ":" in relative or "\0" in relative:
        raise _outside(relative)


def inside(folder: Path, relative: str) -> Path:
    """The file that `relative` names, which neither its spelling nor a link may take out of `folder`."""
    check_relative(relative)
    path = folder.joinpath(*PureWindowsPath(relative).parts)
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise _outside(relative)
    return path


def own_template(folder: Path | None, name: str) -> Path | None:
    """templates/NAME in a deck's folder, if it is there."""
    if folder is not None and os.path.lexists(folder / "templates" / name):
        return inside(folder, f"templates/{name}")
    return None


def _outside(relative: str) -> HuddleError:
    return HuddleError(
        f"'{shortened(relative, 80)}' is outside the deck's folder; copy the file into that folder."
    )
