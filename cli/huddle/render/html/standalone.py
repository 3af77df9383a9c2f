"""One HTML file to send round: it has no script, and loads nothing."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from huddle.files.exports import fingerprinted, save, unchanged_text
from huddle.render.html import THEME, environment


class Marks(NamedTuple):
    """A game's colours, and the rows of the first section's table that stand out, from 1."""

    dark: str = ""
    accent: str = ""
    above_the_cut: Sequence[int] = ()
    champion: int = 0


def standalone_page(
    title: str,
    subtitle: str,
    panels: Sequence[object] | Mapping[str, Sequence[object]],
    marks: Marks | None = None,
) -> bytes:
    """`panels` are those of the live page, without their links and forms. Named sections get a menu."""
    named = panels if isinstance(panels, Mapping) else {"": panels}
    page = (
        environment(THEME.parents[2] / "web" / "templates")
        .get_template("standalone.html")
        .render(
            title=title,
            subtitle=subtitle,
            sections={name: held for name, held in named.items() if held},
            marks=marks or Marks(),
            css=Markup(THEME.read_text("utf-8")),
        )
    )
    return fingerprinted(page.encode("utf-8"))


def save_page(path: Path, data: bytes) -> Path:
    """Write at `path` or, where a page that is not ours or was edited is there, beside it."""
    return save(path, data, unchanged_text)
