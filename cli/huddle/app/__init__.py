"""Everything that a user can do. Use cases take and return plain values, and know no front end."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol, TypeVar

T = TypeVar("T")

OUTPUT = Path("output")  # where files go unless another place is named


class Progress(Protocol):
    """A wrapper for the `total` items of a long task, which may show progress as they are consumed."""

    def __call__(self, items: Iterable[T], label: str, total: int) -> Iterable[T]: ...


def no_progress(items: Iterable[T], label: str, total: int) -> Iterable[T]:
    """Return `items` unchanged: the `Progress` that shows nothing."""
    return items
