"""Tables and blocks as HTML, for the live page and for a file that stands alone. Nothing here knows Flask."""

import re
import time
from pathlib import Path
from typing import Any

import jinja2

from huddle.reports.table import Table, cell_text
from huddle.words import worded

FOLDER = Path(__file__).parent
THEME = FOLDER / "theme.css"

_MARK = "\ufdd0"  # starts a `words.option`


def without_options(text: str) -> str:
    """A message for a page, which has buttons: the clauses that say which option to type are left out."""
    if _MARK not in text:
        return text
    kept = []
    for sentence in re.split(r"(?<=[.!?])\s+", text):
        clauses = [clause for clause in sentence.split("; ") if _MARK not in clause]
        if clauses:
            kept.append("; ".join(clauses).rstrip(".") + ".")
    return " ".join(kept) or worded(text, lambda name, value: f"{name} {value}".strip().replace("_", " "))


def _filled(table: Table) -> dict[int, bool]:
    """The columns that hold anything, each with whether that is numbers."""
    cells = {n: [row[n] for row in table.rows if row[n] not in (None, "")] for n in range(len(table.columns))}
    return {n: all(isinstance(cell, int | float) for cell in held) for n, held in cells.items() if held}


def _shown(value: object) -> object:
    return without_options(value) if type(value) is str else value


def environment(*folders: Path, **hooks: Any) -> jinja2.Environment:
    """Autoescaping templates from these folders and ours. Without `hooks` a page has no links or forms.

    `href(link)` and `picture(face)` give addresses, and `may(form)` says whether a form is shown.
    """
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*folders, FOLDER]),
        autoescape=True,
        finalize=_shown,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(href=lambda link: "", picture=lambda face: "", may=lambda form: False)
    made.globals.update(kind=lambda block: type(block).__name__.lower(), now=time.time)
    made.globals.update(cell_text=cell_text, filled=_filled, **hooks)
    return made
