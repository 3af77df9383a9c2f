"""Paths: of what we ship, as people type them, as a ledger keeps them, and inside a deck's folder."""

import os
import re
import sys
from pathlib import Path, PureWindowsPath
from typing import Any

from huddle.errors import HuddleError
from huddle.words import shortened

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "cards").is_dir() else _PACKAGE.parent.parent  # a wheel, or a checkout

CARDS = _ROOT / "cards"
TEMPLATES = _ROOT / "templates"


_WINDOWS_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)")


def typed_path(text: str) -> str:
    """Expand `~` in a typed path, and remove the quotes that Windows' shells leave in."""
    if sys.platform == "win32":  # `"My Deck\"` arrives as `My Deck"`, and `set` keeps a value's quotes
        lost_backslash = text.endswith('"') and not text.startswith('"')
        text = text.strip('"') + ("\\" if lost_backslash else "")
    if text[:2] not in ("~", "~/", f"~{os.sep}"):
        return text
    return os.path.expanduser(text)  # noqa: PTH111


def _relative_path(path: Path, folder: Path) -> str:
    """Return `path` relative to `folder`, with `/` on every system. Empty if it is on another drive."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return ""


def stored_folder(ledger: Path, folder: Path) -> str:
    """Return a deck's folder as a ledger stores it: relative, so that the two can move together.

    Ledgers get mailed, so a path that would reveal the name of the user's home folder starts at `~` instead.
    """
    start, target, home = (
        Path(os.path.realpath(p)) for p in (ledger.absolute().parent, folder, typed_path("~"))
    )
    if target.is_relative_to(home) and not start.is_relative_to(home):
        return f"~/{_relative_path(target, home)}"
    relative = _relative_path(target, start)
    return f"./{relative}" if relative.partition("/")[0] == "~" else relative


def deck_fields(ledger: Path, deck: Path | None) -> dict[str, Any]:
    """Return the fields of a `Setup` or `Change` that say where a deck's file or folder is."""
    if deck is None:
        return {}
    folder, file = (deck, ".") if deck.is_dir() else (deck.parent, deck.name)
    return {"deck_folder": stored_folder(ledger, folder), "deck_file": file}


def folder_stored_as(ledger: Path, stored: str) -> Path:
    """Turn a result of `stored_folder` back into a path."""
    return ledger.parent / typed_path(stored)


def file_stem(text: str) -> str:
    """Turn a user's text into part of a file name that is safe on every system."""
    stem = re.sub(r"[^\w-]+", "-", text).strip("-")[:60] or "unnamed"
    return f"{stem}_" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def check_relative(relative: str) -> None:
    """Raise an error for a path that would leave its folder on any operating system."""
    path = PureWindowsPath(relative)
    if path.anchor or ".." in path.parts or ":" in relative or "\0" in relative:
        raise _outside(relative)


def inside(folder: Path, relative: str) -> Path:
    """Join `relative` to `folder`, or raise an error if its spelling or a link leads outside."""
    check_relative(relative)
    path = folder.joinpath(*PureWindowsPath(relative).parts)
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise _outside(relative)
    return path


def own_template(folder: Path | None, name: str) -> Path | None:
    """Return the path of templates/NAME in a deck's folder, or None if it is not there."""
    if folder is not None and os.path.lexists(folder / "templates" / name):
        return inside(folder, f"templates/{name}")
    return None


def _outside(relative: str) -> HuddleError:
    return HuddleError(
        f"'{shortened(relative, 80)}' is outside the deck's folder; copy the file into that folder."
    )
