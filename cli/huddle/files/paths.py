"""Paths as people type them, where no shell has tidied them up."""

import os
import sys


def typed_path(text: str, to_write: bool = False) -> str:
    """With the home folder for `~`, and without the quotes that Windows' shells leave in."""
    if sys.platform == "win32":  # `"My Deck\"` arrives as `My Deck"`, and `set` keeps a value's quotes
        text = text.strip('"') + "\\" * (text.endswith('"') and not text.startswith('"'))
    if text[:2] not in ("~", "~/", f"~{os.sep}"):
        return text
    at_home = os.path.expanduser(text)  # noqa: PTH111
    # 1.0.0 made a folder named ~, and a ledger or a deck that it put there is still found.
    return text if not to_write and os.path.lexists(text) and not os.path.lexists(at_home) else at_home
