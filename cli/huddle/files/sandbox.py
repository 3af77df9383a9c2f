"""Fills in the templates of untrusted decks, which may not reach Python or run or grow without end.

Only the source is a template. The values put into it, such as names, stay text. A value may be a function
for the template to call.
"""

from collections.abc import Mapping
from pathlib import Path

from huddle.errors import BadFile, Fault, Place
from huddle.files.text import read_text


class Runaway(BadFile):
    """A template passed a limit. Callers stop here, since the next template could be just as slow."""


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text or "{#" in text


def render(source: str, values: Mapping[str, object], place: Place, what: str = "") -> str:
    """Fill in `source`, which starts at `place`. A fault is a BadFile that names `what`, such as a card."""
    if not is_template(source):
        return source
    from huddle.files import jinja_limits

    try:
        return jinja_limits.render(source, values)
    except Exception as error:  # a template can raise whatever Python's operators can
        cause, line = jinja_limits.explain(error, values)
        line = place.line + line - 1 if place.line else 0
        kind = Runaway if isinstance(error, jinja_limits.PastLimit | RecursionError) else BadFile
        fault = Fault(Place(place.file, line), f"{what}: {cause}" if what else cause, card=what)
        raise kind([fault]) from None


def render_file(path: Path, values: Mapping[str, object]) -> str:
    return render(read_text(path), values, Place(str(path), 1))
