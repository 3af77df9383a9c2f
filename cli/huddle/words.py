"""Small pieces of English that every layer needs."""

from collections.abc import Iterable

_GREEK = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")


def count(number: int, noun: str, plural: str = "") -> str:
    """Format a number with its noun: `1 token`, `2 tokens`. Pass `plural` if it is irregular."""
    plural = plural or f"{noun}s"
    return f"{number} {noun if abs(number) == 1 else plural}"


def dice(number: int) -> str:
    return count(number, "die", "dice")


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Join items as in a sentence: `Ana`, `Ana and Ben`, `Ana, Ben and Cho`."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def ordinal(number: int) -> str:
    """Format a number as `1st`, `2nd` or `11th`."""
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def capital(text: str) -> str:
    """Upper-case the first letter and leave the rest, which may hold a name."""
    return text[:1].upper() + text[1:]


def capitals(text: str) -> str:
    """Convert to upper case, dropping the accents of Greek capitals."""
    return text.upper().translate(_GREEK)


def shortened(text: str, most: int = 40) -> str:
    """Cut a user's text to `most` characters, so that a message can quote it."""
    return text if len(text) <= most else text[: most - 3] + "..."
