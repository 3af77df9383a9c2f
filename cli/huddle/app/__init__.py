"""Everything that a user can do. Use cases take and return plain values, and know no front end."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol, TypeVar

T = TypeVar("T")

OUTPUT = Path("output")  # where files go unless another place is named


class Progress(Protocol):
    """Passes on the `total` steps of a long task, and may show how far it has come."""

    def __call__(self, items: Iterable[T], label: str, total: int) -> Iterable[T]: ...


def unwatched(items: Iterable[T], label: str, total: int) -> Iterable[T]:
    """The `Progress` that shows nothing."""
    return items
