"""Tables and blocks as HTML, for the live page and for a file that stands alone. Nothing here knows Flask."""

import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from huddle.reports.table import Table, cell_text
from huddle.words import worded

FOLDER = Path(__file__).parent
THEME = FOLDER / "theme.css"

_MARK = "\ufdd0"  # starts a `words.option`
_WIDTH, _HEIGHT, _LABEL_HEIGHT = 330, 200, 15  # of a chart's plot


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


class ChartLine(NamedTuple):
    name: str
    points: str
    end: tuple[float, float]
    label_at: float


class Plot(NamedTuple):
    lines: Sequence[ChartLine]
    across: Sequence[tuple[float, str]]
    up: Sequence[tuple[float, str]]
    width: int = _WIDTH
    height: int = _HEIGHT


def plot(table: Table) -> Plot:
    """Where a chart's lines and labels go. Lines that share a value are set a little apart."""
    rows = [[cell if isinstance(cell, int | float) else 0 for cell in row[1:]] for row in table.rows]
    most, lines = max(1, int(max(map(max, rows), default=1))), len(table.columns) - 1
    xs = [round(_WIDTH * n / max(1, len(rows) - 1), 1) for n in range(len(rows))]
    height = max(_HEIGHT, _LABEL_HEIGHT * lines)
    drawn: list[ChartLine] = []
    for n in sorted(range(lines), key=lambda n: -rows[-1][n]):
        ys = [round(height * (1 - row[n] / most) + (n - lines / 2) * 8 / lines, 1) for row in rows]
        label = max(ys[-1], drawn[-1].label_at + _LABEL_HEIGHT) if drawn else ys[-1]
        label = min(label, height - _LABEL_HEIGHT * (lines - 1 - len(drawn)))
        points = " ".join(f"{x},{y}" for x, y in zip(xs, ys, strict=True))
        drawn.append(ChartLine(table.columns[n + 1].name, points, (xs[-1], ys[-1]), label))
    across = [(x, str(row[0])) for x, row in zip(xs, table.rows, strict=True)][:: len(xs) // 12 + 1]
    up = [(round(height * (1 - n / most), 1), str(n)) for n in range(0, most + 1, most // 8 + 1)]
    return Plot(drawn, across, up, _WIDTH, height)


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
    made.globals.update(cell_text=cell_text, filled=_filled, plot=plot, **hooks)
    return made
