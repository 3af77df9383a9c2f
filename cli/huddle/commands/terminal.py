"""Everything that reaches the terminal. Users' text is shown as text, in any console encoding."""

import codecs
import contextlib
import io
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TextIO, TypeVar

import click

from huddle.errors import HuddleError
from huddle.names import find
from huddle.reports.table import Table, cell_text

T = TypeVar("T")

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLAIN = {"–": "-", "—": "-", "−": "-", "─": "-", "×": "x", "★": "*", "’": "'", "·": "-", "Ł": "L", "ł": "l"}
_PIPE_WIDTH = 200


def prepare() -> None:
    """Set up the standard streams so that a character which the console lacks is replaced, not an error."""
    codecs.register_error("nearest", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")
    if isinstance(sys.stdin, io.TextIOWrapper):
        with contextlib.suppress(io.UnsupportedOperation):  # the calling program has begun to read it
            sys.stdin.reconfigure(errors="replace")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    base = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAIN.get(letter, base or "?"), error.start + 1


def harmless(text: str) -> str:
    """Replace control characters, which could steer a terminal, with spaces."""
    return _CONTROLS.sub(" ", text)


def say(text: str = "") -> None:
    """Print a result on standard output."""
    print(_wrapped(text, sys.stdout), flush=True)


def warn(text: str) -> None:
    """Print a warning or an error on standard error."""
    print(_wrapped(text, sys.stderr), file=sys.stderr, flush=True)


def styled() -> bool:
    """Whether escape codes are wanted on standard output. Windows' classic console would spell them out."""
    if not sys.stdout.isatty() or "NO_COLOR" in os.environ or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from rich.console import detect_legacy_windows

        return not detect_legacy_windows()
    return True


def headline(text: str) -> None:
    text = _wrapped(text, sys.stdout)
    print(click.style(text, bold=True) if styled() else text, flush=True)


def suggest(label: str, command: str, warning: bool = False) -> None:
    """Print a label and a command to copy, which is never wrapped."""
    print(harmless(f"{label} {command}"), file=sys.stderr if warning else sys.stdout, flush=True)


def _wrapped(text: str, stream: TextIO) -> str:
    lines = harmless(text).split("\n")
    if stream.isatty():
        import shutil
        import textwrap

        wrapper = textwrap.TextWrapper(shutil.get_terminal_size().columns - 1, break_on_hyphens=False)
        wrapper.subsequent_indent, wrapper.break_long_words = "  ", False
        lines = [wrapper.fill(line) for line in lines]
    return "\n".join(lines)


def say_json(value: object) -> None:
    """Print JSON in plain ASCII, which every console and every reader accepts."""
    import json

    print(json.dumps(value, indent=2))


def show(*blocks: str | Table) -> None:
    for block in blocks:
        if isinstance(block, str):
            say(block)
        else:
            _show_table(block)


class _Column(NamedTuple):
    cells: list[str]  # its heading first
    numeric: bool


def _show_table(table: Table) -> None:
    """Print a table with its title and notes, leaving out columns that are empty throughout."""
    if table.title:
        headline(table.title)
    if table.rows:
        columns = []
        for column, *cells in zip(table.columns, *table.rows, strict=False):
            if any(cell not in (None, "") for cell in cells):
                texts = (column.short or column.name, *(cell_text(cell, column) for cell in cells))
                numeric = any(isinstance(cell, int | float) for cell in cells)
                columns.append(_Column([*map(harmless, texts)], numeric))
        lines = _plain_lines(columns) or _rich_lines(columns)
        print("\n".join(line.rstrip() for line in lines), flush=True)
    for note in table.notes:
        say(note)


def _plain_lines(columns: list[_Column]) -> list[str]:
    """Lay out a table as rich would. Return no lines if it is too wide or has unusual characters.

    Loading rich would add a third to the time of `ledger standings`.
    """
    texts = [text for column in columns for text in column.cells]
    plain = all(text.isprintable() and text == text.strip() for text in texts)
    narrow = all(letter < "\u0300" or letter in _PLAIN for letter in set("".join(texts)))
    if not (texts and plain and narrow and (sys.stdout.encoding or "").lower().startswith("utf")):
        return []
    room = _PIPE_WIDTH
    if sys.stdout.isatty():
        import shutil

        room = shutil.get_terminal_size().columns
    padded = []
    for cells, numeric in columns:
        width = max(map(len, cells))
        padded.append([cell.rjust(width) if numeric else cell.ljust(width) for cell in cells])
    head, *rows = map("  ".join, zip(*padded, strict=True))
    if len(head) >= room:
        return []
    return [click.style(head.rstrip(), bold=True) if styled() else head, "─" * len(head), *rows]


def _rich_lines(columns: list[_Column]) -> list[str]:
    """Lay out any table with rich, and return its lines."""
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    width = None if sys.stdout.isatty() else _PIPE_WIDTH
    console = Console(width=width, highlight=False, color_system="standard" if styled() else None)
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for cells, numeric in columns:
        grid.add_column(Text(cells[0]), justify="right" if numeric else "left", overflow="fold")
    for row in zip(*(column.cells[1:] for column in columns), strict=True):
        grid.add_row(*map(Text, row))
    if console.measure(grid, options=console.options.update_width(_PIPE_WIDTH)).maximum > console.width:
        grid.padding = (0, 0)  # closer columns read better than broken lines
    with console.capture() as captured:
        console.print(grid)
    return captured.get().splitlines()


def progress(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    """Yield `items`, with a progress bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import track

    yield from track(items, label, total=total, console=Console(stderr=True), transient=True)


def can_ask() -> bool:
    """Whether answers come from a keyboard."""
    return sys.stdin is not None and sys.stdin.isatty()


def attended() -> bool:
    """Whether somebody is at a real terminal, typing and reading."""
    return can_ask() and sys.stdout.isatty()


class Keyboard:
    """A hook for `ask`: while `editor` is set, it replaces `input`. See `commands.ledger.line_editor`."""

    editor: Callable[[str], str] | None = None


def ask(prompt: str) -> str:
    """Read a line from the user. Piped answers are echoed, so that the output reads as a dialogue."""
    prompt = f"{harmless(prompt)}> "
    typed = Keyboard.editor(prompt) if Keyboard.editor else input(prompt)
    if not sys.stdin.isatty():
        print(harmless(typed))
    return typed.strip()


def choose(text: str, prompt: str, choices: Mapping[T, str], keys: Sequence[str] = ()) -> T:
    """Ask for one of the choices, by its name or its key. Without `keys`, they are numbered."""
    keys = keys or [str(number) for number in range(1, len(choices) + 1)]
    names = {choice: (name, key) for (choice, name), key in zip(choices.items(), keys, strict=True)}
    say(text)
    for name, key in names.values():
        say(f"  {key}  {name}")
    while (typed := ask(prompt)).lower() not in ("", "undo", "u"):
        try:
            return find(typed, names, "choice")
        except HuddleError as error:
            warn(str(error))
    raise HuddleError("No choice was made, so nothing was recorded.")


def count_down(label: str) -> None:
    """Count a minute down. Ctrl-C stops the timer, and nothing else."""
    say(f"{label}: one minute. Ctrl-C stops the timer early.")
    try:
        for _ in progress(range(60), "Bids", 60):
            time.sleep(1)
    except KeyboardInterrupt:
        say("Timer stopped.")
    else:
        print("Time! No more bids.\a" if sys.stdout.isatty() else "Time! No more bids.", flush=True)
