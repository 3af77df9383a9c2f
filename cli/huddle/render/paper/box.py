"""Rectangles, and ways to divide them."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

Shares = int | Sequence[float]  # a number of equal parts, or the weight of each part


class Box(NamedTuple):
    x: float
    y: float  # of the top edge, counted downwards
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def holding(self, width: float, height: float) -> "Box":
        """Return the largest centred box that has the proportions of `width` to `height`."""
        scale = min(self.width / width, self.height / height)
        return self.centred(width * scale, height * scale)

    def through(self, last: "Box") -> "Box":
        """Return the box from this one's top left corner to the bottom right corner of `last`."""
        return Box(self.x, self.y, last.right - self.x, last.bottom - self.y)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip off the top, and the rest. The other `cut_` methods also return the strip first."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, shares: Shares, gap: float = 0) -> list["Box"]:
        return [Box(x, self.y, width, self.height) for x, width in _spans(self.x, self.width, shares, gap)]

    def rows(self, shares: Shares, gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.width, height) for y, height in _spans(self.y, self.height, shares, gap)]

    def cells(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]


def _spans(start: float, room: float, shares: Shares, gap: float) -> list[tuple[float, float]]:
    """Divide the length `room` into parts with a `gap` between them. Returns each one's start and size."""
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (room - gap * (len(weights) - 1)) / sum(weights)
    sizes = [weight * unit for weight in weights]
    return list(zip(accumulate((size + gap for size in sizes), initial=start), sizes, strict=False))
