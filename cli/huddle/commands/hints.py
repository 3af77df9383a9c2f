"""Commands as the user would type them, for what comes next and for the remedies of errors."""

import os
import re
import sys
from collections.abc import Callable
from typing import TypeVar

from huddle.commands import terminal
from huddle.errors import HuddleError, Question, Remedy

SH, CMD, POWERSHELL = "sh", "cmd", "PowerShell"


def shell() -> str:
    """Detect the user's shell, for quoting. On Windows, Git Bash sets MSYSTEM and cmd sets PROMPT."""
    if sys.platform != "win32" or "MSYSTEM" in os.environ:
        return SH
    return CMD if "PROMPT" in os.environ else POWERSHELL


def program() -> str:
    """Return the command that started this program: `huddle`, `python run.py` or `python -m huddle`."""
    if named := os.environ.get("HUDDLE_COMMAND"):
        return named
    if launcher := os.environ.get("HUDDLE_LAUNCHER"):
        import json

        typed, executable, script = json.loads(launcher)
        return f"{_python_command(typed, executable, allow_alias=True)} {quoted(script)}"
    if sys.argv[0].endswith("__main__.py") and "huddle" in sys.orig_argv:
        return f"{_python_command(sys.orig_argv[0], sys.executable, sys.prefix == sys.base_prefix)} -m huddle"
    return _shortest_command(sys.argv[0]) if re.search(r"huddle(\.exe)?$", sys.argv[0]) else "huddle"


def hint(arguments: str) -> str:
    return f"{program()} {arguments}"


def quoted(argument: object) -> str:
    """Quote an argument for the user's shell, if it needs it. Double quotes are used where they are safe."""
    text, user_shell = str(argument), shell()
    if re.fullmatch(r"[\w./:=+,-]+" if user_shell == SH else r"(?!,)[\w./:=+,\\-]+(?<!,)", text):
        return text
    if user_shell == SH and re.search(r'["$`!\\]', text):
        import shlex

        return shlex.quote(text)
    if user_shell == POWERSHELL and re.search(r'["“”„$`]', text):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", text) + "'"
    if user_shell == CMD:  # backslashes before a quote are halved
        text = re.sub(r'(\\+)(?="|$)', r"\1\1", text).replace('"', '""')
    return f'"{text}"'


def _python_command(typed: str, executable: str, allow_alias: bool) -> str:
    """Return the command to type for this Python. macOS framework builds and Windows' `py` report a path.

    With `allow_alias`, any short name for this executable is used, which is wrong in a virtual environment.
    """
    if not os.path.dirname(typed):  # noqa: PTH120
        return _shortest_command(typed)
    if allow_alias:
        from shutil import which

        for name in ("python", "python3"):
            if (found := which(name)) and os.path.realpath(found) == os.path.realpath(executable):
                return name
        if sys.platform == "win32" and which("py"):
            return "py"
    return _shortest_command(executable)


def _shortest_command(path: str) -> str:
    """Return a program's bare name if its folder is on the search path, or else its quoted path."""
    folder, name = os.path.split(path)
    if not folder or _normalized(folder) in map(_normalized, filter(None, os.get_exec_path())):
        return name.removesuffix(".exe")
    whole = quoted(path)
    return f"& {whole}" if whole != path and shell() == POWERSHELL else whole  # & runs a quoted path


def _normalized(folder: str) -> str:
    return os.path.normcase(os.path.normpath(folder.strip('"')))


T = TypeVar("T")
Arguments = list[tuple[str, str]]


def as_options(remedy: Remedy) -> str:
    """Format a remedy as options, such as `--week 2`, or as a whole command if it names another job."""
    words = []
    for name, value in remedy.arguments:
        if name:
            words.append("-o" if name == "output" else "--" + name.replace("_", "-"))
        if value:
            words.append(quoted(value))
    return hint(" ".join([remedy.job, *words])) if remedy.job else " ".join(words)


def show_error(error: HuddleError) -> None:
    terminal.warn(str(error))
    for remedy in error.remedies:
        terminal.suggest(f"  {remedy.label}:", as_options(remedy), warning=True)


def with_answers(attempt: Callable[[Arguments], T]) -> T:
    """Call `attempt` with the answers so far, until it raises no question.

    Without a terminal, the question is raised.
    """
    answers: Arguments = []
    while True:
        try:
            return attempt(answers)
        except Question as question:
            offered = {
                each: f"{each.label} ({as_options(each)})" for each in question.remedies if not each.job
            }
            if not (offered and terminal.can_ask()):
                raise
            answers += terminal.choose(str(question), "Which", offered).arguments
