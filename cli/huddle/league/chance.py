"""Exact chances for sums of dice, in any game."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

Spread = Mapping[int, float]  # each total that can come up, lowest first, with its chance


@cache
def sums(faces: tuple[int, ...], count: int) -> Spread:
    """Return the chance of each total of `count` dice with these faces. Zero dice total 0.

    The ways to roll each total are the coefficients of the die's polynomial to the power `count`. For speed,
    they are packed into one integer, `width` bytes each. The only rounding is the last division.
    """
    lowest = min(faces)
    width = (len(faces) ** count).bit_length() // 8 + 1  # bytes enough for any number of ways
    one_die = sum(times << 8 * width * (face - lowest) for face, times in Counter(faces).items())
    totals = count * (max(faces) - lowest) + 1
    packed = (one_die**count).to_bytes(width * totals, "little")
    ways = (int.from_bytes(packed[at : at + width], "little") for at in range(0, len(packed), width))
    rolls = len(faces) ** count
    return MappingProxyType({count * lowest + step: way / rolls for step, way in enumerate(ways) if way})


def certain(total: int) -> Spread:
    """Return the spread of a total that is already known."""
    return {total: 1.0}


def at_least(spread: Spread, total: int) -> float:
    return sum(chance for rolled, chance in spread.items() if rolled >= total)
