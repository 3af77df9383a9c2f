"""Paths as people type them, where no shell has tidied them up."""

import os
import sys
from pathlib import Path


def typed_path(text: str) -> str:
    """With the home folder for `~`, and without the quotes that Windows' shells leave in."""
    if sys.platform == "win32":  # `"My Deck\"` arrives as `My Deck"`, and `set` keeps a value's quotes
        lost_backslash = text.endswith('"') and not text.startswith('"')
        text = text.strip('"') + ("\\" if lost_backslash else "")
    if text[:2] not in ("~", "~/", f"~{os.sep}"):
        return text
    return os.path.expanduser(text)  # noqa: PTH111


def _way_to(path: Path, folder: Path) -> str:
    """The way from a folder to a path, with `/` on every system. Nothing, where it is on another drive."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return ""


def stored_folder(ledger: Path, folder: Path | None) -> str:
    """A deck's folder as a ledger keeps it: relative, so that the two can move together.

    Ledgers get mailed, so where the way would lead through the user's home folder by name, it starts at `~`.
    """
    if folder is None:
        return ""
    start, target, home = (
        Path(os.path.realpath(p)) for p in (ledger.absolute().parent, folder, typed_path("~"))
    )
    if target.is_relative_to(home) and not start.is_relative_to(home):
        return f"~/{_way_to(target, home)}"
    way = _way_to(target, start)
    return f"./{way}" if way.partition("/")[0] == "~" else way


def folder_stored_as(ledger: Path, stored: str) -> Path:
    """The reverse of `stored_folder`."""
    return ledger.parent / typed_path(stored)
