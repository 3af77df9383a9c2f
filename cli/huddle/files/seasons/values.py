"""Single values of a season file. Each function raises an error for a bad one, as a command's parser does."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap, is_nothing, key_named
from huddle.words import capital, listed, shortened


class _StrictReader(Reader):
    """A `Reader` that raises each fault at once instead of collecting it."""

    def fault(self, where: Node | Place, text: str, card: str = "", field: str = "") -> None:
        raise HuddleError(text)


STRICT = _StrictReader()


def text(node: Node) -> str:
    return STRICT.text(node, "this", limits.NOTE_LENGTH)


def number(what: str, within: range) -> Callable[[Node], int]:
    """Make the function that reads a whole number in this range."""
    return lambda node: STRICT.integer(node, what, within) or 0


points = number("a score or roll", range(limits.POINTS + 1))


def items(node: Node | None) -> tuple[Node, ...]:
    """Return a list's items. A single value counts as a list of one."""
    if node is None or is_nothing(node):
        return ()
    return STRICT.sequence(node, "this") if isinstance(node, YamlList) else (node,)


def kind_of(node: Node, what: str, kinds: Sequence[str]) -> str:
    """Return whichever of `kinds` is a key of the mapping, or raise an error."""
    typed = [key.text for key, _ in STRICT.pairs(node, what)]
    for key in typed:
        if kind := key_named(key, kinds, {}):
            return kind
    found = shortened(listed(f"'{key}'" for key in typed), 80) or "none"
    raise HuddleError(f"{capital(what)} needs one of the keys {listed(kinds, 'or')}, and this has {found}.")


def as_type(node: Node, kind: Any) -> Any:
    """Convert a value that only a dump writes to `kind`, the type that it has in the ledger."""
    try:
        return msgspec.convert(_plain(node), kind, strict=False)
    except msgspec.ValidationError as error:
        raise HuddleError(f"This is not as a dump writes it ({shortened(str(error), 200)}).") from None


def _plain(node: Node) -> object:
    if isinstance(node, YamlMap):
        return {key.text: _plain(value) for key, value in STRICT.pairs(node, "this")}
    return node.text if isinstance(node, Scalar) else [_plain(item) for item in node.items]
