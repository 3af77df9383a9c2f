"""Faults in a template's filled-in text, traced back to the lines that wrote it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.text import read_text
from huddle.render.pdf.fonts import MissingCharacter, printable

_TAG = re.compile(r"\{[{%#][^{}]*[}%#]\}")


class Blame:
    """Collects faults as it goes; `check` raises them all."""

    def __init__(self, template: Path) -> None:
        self._template = template
        self._faults: list[Fault] = []

    @contextmanager
    def on(self, written: Sequence[str] = ()) -> Iterator[None]:
        """An error meanwhile is a fault of these lines of text, or else of the whole file."""
        try:
            yield
        except HuddleError as error:
            if isinstance(error, MissingCharacter):
                written = [line for line in written if error.character in printable(line)] or written
            line = self._origin(written[0]) if written else 0
            self._faults.append(Fault(Place(str(self._template), line), str(error)))
            if len(self._faults) >= limits.FAULTS:
                self.check()

    def check(self) -> None:
        if self._faults:
            raise BadFile(self._faults) from None

    @cached_property
    def _literals(self) -> list[list[str]]:
        """For each line of the template, what stands between its tags."""
        return [_TAG.split(line.strip()) for line in read_text(self._template).split("\n")]

    def _origin(self, written: str) -> int:
        """The line whose own words make up most of `written`; 0 where a tag wrote all of it."""
        shares = [
            sum(map(len, parts)) if all(part in written for part in parts) else 0 for parts in self._literals
        ]
        return shares.index(max(shares)) + 1 if max(shares) else 0
