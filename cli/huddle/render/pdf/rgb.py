"""Colours: from `#0B7A75`, mixed, compared, and written as PDF operands."""

from functools import lru_cache

Rgb = tuple[float, float, float]


def from_hex(text: str) -> Rgb:
    red, green, blue = bytes.fromhex(text[1:])
    return red / 255, green / 255, blue / 255


def as_hex(rgb: Rgb) -> str:
    return "#" + bytes(round(channel * 255) for channel in rgb).hex()


@lru_cache(maxsize=1024)
def operands(rgb: Rgb) -> str:
    return f"{rgb[0]:.3f} {rgb[1]:.3f} {rgb[2]:.3f}"


def mix(a: Rgb, b: Rgb, share: float) -> Rgb:
    """`a`, moved that share of the way to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def contrast(one: Rgb, other: Rgb) -> float:
    """The WCAG ratio, from 1 to 21. It goes by lightness alone, so it holds in greyscale."""
    a, b = _luminance(one) + 0.05, _luminance(other) + 0.05
    return a / b if a > b else b / a


@lru_cache(maxsize=1024)
def _luminance(rgb: Rgb) -> float:
    red, green, blue = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
