"""What one rendering of a template may use, and the checks that refuse a value before it is built."""

import re
import time
from collections.abc import Iterator, Mapping
from typing import TypeVar

from huddle import limits

T = TypeVar("T")

_NUMBER_BITS = 128
_WRITTEN = 5 * limits.TEMPLATE_OUTPUT  # text that passes through macros is counted at each
_WIDTH = re.compile(r"%%|%[-#0 +]*([*(]|\d*)(?:\.(\*|\d*))?")


class PastLimit(Exception):
    """Its message completes a sentence that starts with `The template`."""


class Budget:
    def __init__(self) -> None:
        self.steps = self.written = 0
        self.started, self.used_before = time.monotonic(), time.process_time()

    def step(self) -> None:
        self.steps += 1
        if self.steps > limits.TEMPLATE_STEPS:
            raise PastLimit(f"loops or calls more than the limit of {limits.TEMPLATE_STEPS:,} times")
        self.watch()

    def watch(self) -> None:
        """Check the time limit. Only processor time counts; the cheaper wall clock is read first."""
        most = limits.TEMPLATE_SECONDS
        if time.monotonic() - self.started > most and time.process_time() - self.used_before > most:
            raise PastLimit(f"runs for longer than the limit of {most} second")

    def write(self, length: int) -> None:
        self.written += length
        if self.written > _WRITTEN:
            allow(self.written)

    def kept(self, value: T) -> T:
        """Return `value`, and count a share of its size as output, so that large values cannot pile up."""
        self.watch()
        self.write(size(value) // 100)
        return value


def allow(length: float) -> None:
    if length > limits.TEMPLATE_OUTPUT:
        raise PastLimit(f"makes more text than the limit of {limits.TEMPLATE_OUTPUT:,} characters")


def size(value: object) -> int:
    """Roughly how long `value` is when written out. A part that is held twice counts twice."""
    total, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        total += len(item) if isinstance(item, str) else 1
        if isinstance(item, int):
            _allow_bits(item.bit_length())
        elif isinstance(item, Mapping):
            waiting += item.items()
        elif isinstance(item, list | tuple | range) or type(item).__name__.startswith("dict_"):
            waiting += item  # type: ignore[arg-type]
        allow(total + len(waiting))
    return total


def _allow_bits(bits: float) -> None:
    if bits > _NUMBER_BITS:
        raise PastLimit(f"makes a number past the limit of {_NUMBER_BITS} bits")


def check_operator(operator: str, left: object, right: object) -> None:
    if operator == "**" and isinstance(left, int) and isinstance(right, int):
        _allow_bits((left.bit_length() - 1) * right)
    elif operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(times, int) and isinstance(repeated, str | list | tuple):
                allow(size(repeated) * times)
    elif operator == "%" and isinstance(left, str):
        _check_format(left)


def _check_format(pattern: str) -> None:
    widths = [width for field in _WIDTH.findall(pattern) for width in field if width]
    if "*" in widths or "(" in widths:
        raise ValueError("a format cannot have a * or a name in it")
    allow(sum(map(float, widths)))


def check_call(name: str, subject: object, arguments: list[object]) -> None:
    """Refuse a filter or method whose result could be far larger than what goes into it."""
    numbers = [abs(each) for each in arguments if isinstance(each, int)]
    longest = max((size(each) for each in arguments), default=0)
    if name == "format":
        _check_format(str(subject))
    elif name in ("center", "ljust", "rjust", "zfill", "batch", "slice"):
        allow(max(numbers, default=0) * max(longest, 1))
    elif name == "round":
        _allow_bits(max(numbers, default=0))
    elif name == "indent":
        allow((len(str(subject).splitlines()) + 1) * max([longest, *numbers]))
    elif name == "replace":
        texts = [str(each) for each in arguments]
        allow(max((str(subject).count(old) * len(new) for old in texts[:3] for new in texts[:3]), default=0))
    elif name == "join":
        lengths = [
            len(each) for each in (subject, *arguments) if isinstance(each, str | list | tuple | range)
        ]
        allow(max(lengths, default=0) * min(size(subject), longest))


def settled(value: object) -> object:
    """A lazy result as a list, so that it can be measured."""
    if not isinstance(value, Iterator):
        return value
    items, total = [], 0
    for item in value:
        items.append(item)
        allow(total := total + size(item))
    return items
