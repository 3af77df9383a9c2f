"""Tables and blocks as HTML, for the live page and for a file that stands alone. Nothing here knows Flask."""

import re

from huddle.words import worded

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
