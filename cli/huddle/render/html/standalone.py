"""One HTML file to send round: it has no script, and loads nothing."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from huddle.files.exports import fingerprinted, save, unchanged_text
from huddle.render.html import THEME, environment


def standalone_page(title: str, subtitle: str, panels: Sequence[object]) -> bytes:
    """`panels` are those of the live page, drawn without their links and forms."""
    template = environment().get_template("standalone.html")
    css = Markup(THEME.read_text("utf-8"))
    return fingerprinted(template.render(title=title, subtitle=subtitle, all=panels, css=css).encode("utf-8"))


def save_page(path: Path, data: bytes) -> Path:
    """Write at `path` or, where a page that is not ours or was edited is there, beside it."""
    return save(path, data, unchanged_text)
