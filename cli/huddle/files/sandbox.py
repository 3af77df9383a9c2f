"""Fills in the templates of untrusted decks, which may not reach Python or run or grow without end.

Only the source is a template. The values put into it, such as names, stay text. A value may be a function
for the template to call.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.text import read_text

_NAME = re.compile(r"\{\{ *([a-z_]+) *\}\}")


class Runaway(BadFile):
    """A template passed a limit. Callers stop here, since the next template could be just as slow."""


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text or "{#" in text


def render(source: str, values: Mapping[str, object], place: Place, what: str = "") -> str:
    """Fill in `source`, which starts at `place`. A fault is a BadFile that names `what`, such as a card."""
    if not is_template(source):
        return source
    if (simple := _only_names(source, values)) is not None:
        return simple
    from huddle.files import jinja_limits

    try:
        return jinja_limits.render(source, values)
    except Exception as error:  # a template can raise whatever Python's operators can
        cause, line = jinja_limits.explain(error, values)
        line = (place.line or 1) + line - 1 if place.line or "\n" in source else 0
        kind = Runaway if isinstance(error, jinja_limits.PAST_LIMITS) else BadFile
        raise kind([Fault(Place(place.file, line), f"{what}: {cause}" if what else cause)]) from None


def render_file(path: Path, values: Mapping[str, object], what: str = "") -> str:
    return render(read_text(path), values, Place(str(path), 1), what)


def _only_names(source: str, values: Mapping[str, object]) -> str | None:
    """Fill in a template that has only plain `{{ name }}` fields, without loading Jinja. None for any other.

    Every reading of the default deck fills in such texts. With Jinja alone, showing it as JSON took
    212 ms of processor time in place of 172, and `huddle deck check` 415 in place of 344 (medians of 5).
    """
    if len(source) > limits.CARD_TEXT_LENGTH or not (pieces := [*_split(source)]):
        return None
    for at in range(1, len(pieces), 2):
        if not isinstance(value := values.get(pieces[at]), (str, int)):
            return None
        pieces[at] = str(value)
    return "".join(pieces) if sum(map(len, pieces)) <= limits.TEMPLATE_OUTPUT else None


@lru_cache(maxsize=256)  # a layout asks for every card
def _split(source: str) -> tuple[str, ...]:
    """Text and names in turn, or nothing if there is more to it."""
    pieces = _NAME.split(source)
    return () if any("{" in text for text in pieces[::2]) else tuple(pieces)
