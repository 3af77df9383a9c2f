"""The public Python API of docs/api.md. It deals in plain data, whose shape later releases can keep."""

import warnings
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from huddle.app.league import League, view_of
from huddle.files.paths import typed_path
from huddle.reports.league import sheets, status_data

PathArgument = str | PathLike[str]


def _path(where: PathArgument) -> Path:
    return Path(typed_path(fspath(where)))


def run(*arguments: PathArgument) -> int:
    """Run a `huddle` command in this process, and return its exit status."""
    from huddle.commands import root

    return root.run([str(argument) for argument in arguments])


def status(ledger: PathArgument) -> dict[str, Any]:
    """Return where a season stands, in the shape of the JSON of `ledger status`."""
    opened = League.open(_path(ledger), warnings.warn).read()
    return status_data(view_of(opened), opened.season)


def tables(ledger: PathArgument) -> dict[str, list[dict[str, Any]]]:
    """Return the workbook's sheets by name, each as rows keyed by their column headings."""
    opened = League.open(_path(ledger), warnings.warn).read()
    return {
        table.title: [dict(zip((c.name for c in table.columns), row, strict=True)) for row in table.rows]
        for table in sheets(view_of(opened), opened)
    }


def load_deck(path: PathArgument | None = None) -> dict[str, Any]:
    """Load a Huddle deck (by default the built-in one), in the shape of the JSON of `deck show`."""
    from huddle.games.huddle.deck import cards, load

    return cards.deck_as_data(load.load_deck(None if path is None else _path(path)).deck)
