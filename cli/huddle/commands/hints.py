"""Commands as the user would type them, for replies that say what comes next."""

import os
import re
import sys


def program() -> str:
    """`huddle`, `python run.py` or `python -m huddle`: the way that the user started us."""
    if launcher := os.environ.get("HUDDLE_COMMAND"):
        return launcher
    if sys.argv[0].endswith("__main__.py") and "huddle" in sys.orig_argv:
        return f"{_short(sys.orig_argv[0])} -m huddle"
    return _short(sys.argv[0]) if re.search(r"huddle(\.exe)?$", sys.argv[0]) else "huddle"


def hint(arguments: str) -> str:
    return f"{program()} {arguments}"


def quoted(argument: object) -> str:
    """An argument in the quotes that it needs, in a way that sh, cmd and PowerShell all read."""
    text = str(argument)
    if re.fullmatch(r"[\w./:=+,\\-]+" if os.name == "nt" else r"[\w./:=+,-]+", text):
        return text
    if os.name != "nt" and re.search(r'["$`!\\]', text):
        import shlex

        return shlex.quote(text)
    return f'"{text}"'


def _short(path: str) -> str:
    """A program by its bare name, where its folder is on the search path."""
    folder, name = os.path.split(path)
    return name.removesuffix(".exe") if not folder or folder in os.get_exec_path() else quoted(path)
