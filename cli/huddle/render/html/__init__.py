"""A recap or a history as HTML: for a screen, and as one file that has no script and loads nothing."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from huddle.reports.badges import badge
from huddle.reports.recap import Recap
from huddle.reports.table import Table, cell_text
from huddle.words import count

STYLESHEET = Path(__file__).with_name("recap.css")

# Gives the URL that explains a seat's figure in a column or, for the column "", the URL of the seat's page.
Address = Callable[[int, str], str]


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(STYLESHEET.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(badge=badge, cell_text=cell_text, count=count, points=_points)
    return templates


def _points(corners: Iterable[tuple[float, float]]) -> str:
    """The corners of an SVG polygon or polyline."""
    return " ".join(f"{x:.4g},{y:.4g}" for x, y in corners)


def recap_html(recap: Recap, address: Address, whole: bool = True) -> Markup:
    """Render the recap for a screen that links `STYLESHEET`; only the standings unless `whole`."""
    parts: Any = _templates().get_template("recap.html").module
    return Markup(parts.screen(recap, address, whole))


def recap_file(recap: Recap) -> bytes:
    """The recap as one HTML file, with the rosters and every week's results."""
    return _file(recap.league, recap.progress, recap.colors, recap=recap)


def tables_file(
    title: str, subtitle: str, colors: tuple[str, str], banner: str, tables: Sequence[Table]
) -> bytes:
    """Render tables, such as a history's, as one HTML file. `banner` is a sentence under the title."""
    return _file(title, subtitle, colors, recap=None, banner=banner, tables=tables)


def _file(title: str, subtitle: str, colors: tuple[str, str], **values: object) -> bytes:
    css = Markup(STYLESHEET.read_text("utf-8"))
    template = _templates().get_template("standalone.html")
    return template.render(title=title, subtitle=subtitle, colors=colors, css=css, **values).encode()
