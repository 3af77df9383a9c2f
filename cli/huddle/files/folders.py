"""Paths in a deck that gets passed around, which may not leave its folder."""

import os
from pathlib import Path, PureWindowsPath

from huddle.errors import HuddleError
from huddle.words import shortened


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
