"""Reading typed values out of YAML nodes, collecting every fault on the way.

Each helper takes None for a key that is not there. For that, and after a fault, it gives an empty value.
"""

import functools
import re
from collections.abc import Collection, Iterable

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.text import whole_number
from huddle.files.yamltree import (
    BRACES_REMEDY,
    Node,
    Scalar,
    YamlList,
    YamlMap,
    is_blank,
    parse_yaml,
    read_yaml,
)
from huddle.names import fold, nearest, tidy
from huddle.words import capital, listed, shortened

__all__ = ["Node", "Reader", "Scalar", "YamlList", "YamlMap", "is_blank", "parse_yaml", "read_yaml"]

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "x", "1"), True)
_TRUTH |= dict.fromkeys(("false", "no", "n", "off", "0"), False)


@functools.lru_cache(maxsize=1024)
def _bare(key: str) -> str:
    """`First To`, `first-to` and `first_to` are one key."""
    return re.sub(r"[\s_.-]+", "", fold(key[:100]))


def _is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.strip() in ("", "~", "null")


def is_nothing(node: Node) -> bool:
    """True for an empty value, unless a comment follows that was probably meant as the value."""
    return isinstance(node, Scalar) and _is_null(node) and not node.lost


class Reader:
    """Reads values and collects faults. `what` names the value in messages, as in `a player`."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def fault(self, where: Node | Place, text: str, card: str = "", field: str = "") -> None:
        place = where if isinstance(where, Place) else where.place
        self.faults.append(Fault(place, text, card, field))
        if len(self.faults) >= limits.FAULTS:
            self.faults.append(Fault(place, f"Reading stopped at {limits.FAULTS} faults; mend these first."))
            self.check()

    def check(self) -> None:
        """Raise all the faults so far, if there are any."""
        if self.faults:
            raise BadFile(self.faults)

    def pairs(self, node: Node | None, what: str) -> list[tuple[Scalar, Node]]:
        """The entries of a mapping whose keys are the user's own, such as managers."""
        if node is None or _is_null(node):
            return []
        if not isinstance(node, YamlMap):
            self.fault(node, f"{capital(what)} must be written as `key: value` pairs.")
            return []
        found: dict[str, tuple[Scalar, Node]] = {}
        merged: list[tuple[Scalar, Node]] = []
        for key, value in node.pairs:
            if not isinstance(key, Scalar):
                self.fault(key, f"A key in {what} must be plain text.")
            elif key.text == "<<":
                sources = value.items if isinstance(value, YamlList) else (value,)
                merged += (pair for source in sources for pair in self.pairs(source, what))
            elif key.text in found:
                self._repeated(key, what)
            else:
                found[key.text] = key, value
        for key, value in merged:
            found.setdefault(key.text, (key, value))
        return list(found.values())

    def mapping(
        self,
        node: Node | None,
        allowed: Collection[str],
        what: str,
        required: Iterable[str] = (),
        aliases: dict[str, str] | None = None,
    ) -> dict[str, Node]:
        """Values by their `allowed` key, in whatever case and spacing. A key without a value is left out."""
        found: dict[str, Node] = {}
        meant: set[str | None] = set()
        for key, value in self.pairs(node, what):
            name = key.text if key.text in allowed else key_named(key.text, allowed, aliases or {})
            if name is None:
                meant.add(self._unknown(key, value, allowed, what))
            elif name in found:
                self._repeated(key, what)
            elif not is_blank(value):
                found[name] = value
        missing = [name for name in required if name not in found and name not in meant]
        if missing and node is not None and (isinstance(node, YamlMap) or _is_null(node)):
            self.fault(node, f"{capital(what)} needs {listed(f'`{name}`' for name in missing)}.")
        return found

    def _repeated(self, key: Scalar, what: str) -> None:
        self.fault(key, f"'{shortened(key.text)}' is given twice in {what}; keep one.")

    def _unknown(self, key: Scalar, value: Node, allowed: Collection[str], what: str) -> str | None:
        """Report the key, and give the one that it was probably meant to be."""
        close = nearest(key.text, allowed)
        if is_blank(value) and ":" in key.text:
            remedy = "a colon needs a space after it."
        elif close and not (is_blank(value) and " " in key.text):
            remedy = f"did you mean {close}?"
        elif is_blank(value):
            remedy = "if it follows a comma in some text, put all of that text in quotes."
        else:
            remedy = f"the keys are {listed(allowed)}."
        self.fault(key, f"'{shortened(key.text)}' is not a key of {what}; {remedy}")
        return close

    def sequence(self, node: Node | None, what: str) -> tuple[Node, ...]:
        """The items of a list, without blank ones."""
        if isinstance(node, YamlList):
            return tuple(item for item in node.items if not is_blank(item))
        if node is not None and not _is_null(node):
            self.fault(node, f"{capital(what)} must be a list: `[a, b]`, or a line with `- ` for each.")
        return ()

    def text(self, node: Node | None, what: str, most: int = 0, lines: bool = False) -> str:
        """Text without stray spaces, of at most `most` characters. With `lines` it keeps its line breaks."""
        if node is None:
            return ""
        if not isinstance(node, Scalar):
            braces = isinstance(node, YamlMap) and any(isinstance(key, YamlMap) for key, _ in node.pairs)
            remedy = f"{capital(what)} must be one value; text with brackets or a colon needs quotes."
            self.fault(node, BRACES_REMEDY if braces else remedy)
        elif node.lost:
            whole = shortened(f"{node.text} {node.lost}".strip())
            self.fault(node, f'A # starts a comment, which cuts {what} short; put it in quotes: "{whole}".')
        elif most and len(node.text) > most and len(node.text.strip()) > most:
            self.fault(node, f"{capital(what)} is longer than the limit of {most:,} characters.")
        elif not node.text.isprintable() and (control := _CONTROL.search(node.text)):
            self.fault(
                node, f"{capital(what)} holds the control character U+{ord(control[0]):04X}; delete it."
            )
        else:
            return "\n".join(map(tidy, node.text.split("\n"))).strip() if lines else tidy(node.text)
        return ""

    def _word(self, node: Node | None, what: str) -> str:
        """The text of a number or keyword. A comment after it is never part of it."""
        if isinstance(node, Scalar) and node.lost and node.text:
            node = node._replace(lost="")
        if node is not None and is_blank(node):
            self.fault(node, f"{capital(what)} needs a value.")
        return self.text(node, what)

    def integer(self, node: Node | None, what: str, within: range | None = None) -> int | None:
        if node is None or not (text := self._word(node, what)):
            return None
        try:
            number = whole_number(text)
        except ValueError as error:
            self.fault(node, f"{capital(what)}: {error}.")
            return None
        if within is not None and number not in within:
            self.fault(node, f"{capital(what)} cannot be {number}; it goes from {within[0]} to {within[-1]}.")
            return None
        return number

    def boolean(self, node: Node | None, what: str) -> bool:
        if node is None or not (text := self._word(node, what)):
            return False
        if text.casefold() not in _TRUTH:
            self.fault(node, f"{capital(what)} cannot be '{shortened(text)}'; write true or false.")
        return _TRUTH.get(text.casefold(), False)

    def choice(self, node: Node | None, what: str, choices: Collection[str]) -> str:
        """One of `choices`, in whatever case and spacing."""
        if node is None or not (text := self._word(node, what)):
            return ""
        if not (chosen := key_named(text, choices, {})):
            self.fault(node, f"{capital(what)} cannot be '{shortened(text)}'; write {listed(choices, 'or')}.")
        return chosen or ""


def key_named(typed: str, allowed: Collection[str], aliases: dict[str, str]) -> str | None:
    if typed in allowed:
        return typed
    bare = _bare(typed)
    spellings = (*((name, name) for name in allowed), *aliases.items())
    return next((name for spelling, name in spellings if _bare(spelling) == bare and name in allowed), None)
