"""Parsing YAML into nodes that know their line, reading typed values from them, and writing values.

Every scalar is text until a `Reader` method converts it. The `Reader` collects all faults on the way.
"""

import functools
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
import yaml

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.text import in_bulk, read_text, whole_number
from huddle.names import fold, nearest, suggestion, tidy
from huddle.words import capital, listed, shortened

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_SPACES = re.compile("[\xa0\u2028\u2029]")  # pasted from web pages; YAML does not read them as spaces
_LOST_VALUE = re.compile(r"[ \t]*(#[^\s#].*)")
_LOST_BRACE = re.compile(r".*:\s+#[0-9A-Fa-f]{3,6}\b.*[},]")
_LOST_ENDING = re.compile(r"[ \t]+(#[0-9].*)")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_BOOLEANS = dict.fromkeys(("true", "yes", "y", "on", "x", "1"), True)
_BOOLEANS |= dict.fromkeys(("false", "no", "n", "off", "0"), False)

_CURLY_QUOTES = ("“", "”", "„", "‘")
_CURLY_QUOTED = re.compile(r"[“”„]([^“”]*)[”“]|‘((?:[^‘’]|’(?=\w))*)’")
_CURLY_SPLIT = re.compile(r"[“„][^“”]*")
_CURLY_REMEDY = 'Curly quotes do not hold text together; use straight ones (").'
_TOO_DEEP = f"This is nested deeper than the limit of {limits.YAML_DEPTH} levels."
_BRACES_REMEDY = 'Text with {{ in it needs quotes: "{{ team }} missed the bus."'
# By the pattern of a line that cannot be parsed: the slip that it most likely holds.
_REMEDIES = {
    r"^ *\t": "This line is indented with a tab; use spaces.",
    r"^```": "A line of backticks is left from copying; delete it.",
    r":\s+(?![\s\"'{\[])[^\"':]*\{[{%]|:\s+\{[{%]": _BRACES_REMEDY,
    r"[:,\[-]\s*[“”‘]": _CURLY_REMEDY,
    r"^[^{\[\"']*\w: [^{\[\"']*: ": "Text with a colon in it needs quotes, and each key its own line.",
    r"[:-] +[*&!%@`]": "Text that starts with a sign such as * or @ needs quotes.",
    r"^[\s-]*\w+:[^\s/]": "A colon needs a space after it.",
}


# gc=False: a tree has no cycles, so the garbage collector need not track its many nodes.
class Scalar(msgspec.Struct, frozen=True, gc=False):
    text: str
    place: Place
    lost: str = ""  # what follows it as a comment but looks meant as part of it: `#0B7A75`, `#1 Fan`
    last_line: int = 0


class YamlList(msgspec.Struct, frozen=True, gc=False):
    items: tuple["Node", ...]
    place: Place
    last_line: int = 0
    separable: bool = False  # its entries can be cut out by their lines: it has no brackets or anchors


class YamlMap(msgspec.Struct, frozen=True, gc=False):
    pairs: tuple[tuple["Node", "Node"], ...]  # as written, repeated keys included
    place: Place
    last_line: int = 0
    separable: bool = False

    @classmethod
    def of(cls, values: Mapping[str, "Node"], place: Place) -> "YamlMap":
        return cls(tuple((Scalar(key, node.place), node) for key, node in values.items()), place)


Node = Scalar | YamlList | YamlMap


def read_yaml(path: Path, encoding: str | None = None) -> Node:
    return parse_yaml(read_text(path, encoding), str(path))


def parse_yaml(text: str, file: str) -> Node:
    """Parse the one document in `text`. An empty one gives an empty Scalar."""
    return Parser().parse(text, file)


class Parser:
    """A builder of nodes from PyYAML's events, within our limits. PyYAML's own can overflow the C stack.

    The files that one parser reads share the limit on values.
    """

    def __init__(self) -> None:
        self.values = 0

    @in_bulk()
    def parse(self, text: str, file: str) -> Node:
        if found := _UNPRINTABLE.search(text):
            place = Place(file, text.count("\n", 0, found.start()) + 1)
            raise _error_at(place, f"This line holds the control character U+{ord(found[0]):04X}; delete it.")
        text = _ODD_SPACES.sub(" ", text)
        self.lines, self.place, self.aliases = text.split("\n"), Place(file), 0
        self.odd_lines = {index for index, line in enumerate(self.lines) if "#" in line or not line.isascii()}
        self.anchors: dict[str, Node] = {}
        try:
            self.events: Iterator[Any] = iter(LOADER(text).get_event, None)
            roots = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        except yaml.MarkedYAMLError as error:
            raise _syntax_fault(error, file, self.lines) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            raise _error_at(Place(file), "This is not YAML; look for a backslash in quoted text.") from None
        documents = [root for root in roots if not is_blank(root)]
        if len(documents) > 1:
            raise _error_at(
                documents[1].place, "A second document starts here; delete the --- line above it."
            )
        return documents[0] if documents else Scalar("", Place(file))

    def _node(self, event: Any, depth: int) -> Node:
        """Build the node that starts with `event`, inside `depth` lists and mappings."""
        line = event.start_mark.line + 1
        if self.place.line < line <= len(self.lines):
            self.place = Place(self.place.file, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise _error_at(self.place, "Text that starts with ! needs quotes; YAML tags are not read.")
        self._count(depth)
        node = self._scalar(event) if isinstance(event, yaml.ScalarEvent) else self._collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any) -> Scalar:
        text, end, lost = event.value, event.end_mark, ""
        if len(text) > limits.YAML_TEXT:
            raise _error_at(
                self.place, f"This text is longer than the limit of {limits.YAML_TEXT:,} characters."
            )
        if end.line in self.odd_lines and not event.style:
            text, lost = self._repair_scalar(text, self.lines[end.line][end.column : end.column + 500])
        return Scalar(text, self.place, lost, end.line + 1 if end.column else end.line)

    def _repair_scalar(self, text: str, after: str) -> tuple[str, str]:
        """Return unquoted text without its curly quotes, and any part of it that a # has cut off."""
        if _CURLY_SPLIT.fullmatch(text) and after.startswith(","):
            raise _error_at(self.place, _CURLY_REMEDY)
        lost = (_LOST_ENDING if text else _LOST_VALUE).match(after)
        if quoted := _CURLY_QUOTED.fullmatch(text):
            text = quoted[1] or quoted[2] or ""
        return text, lost[1] if lost else ""

    def _collection(self, start: Any, depth: int) -> Node:
        place, children = self.place, []
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            children.append(self._node(event, depth + 1))
        last_line = event.end_mark.line + 1 if start.flow_style else children[-1].last_line
        separable = not start.flow_style and not self.anchors
        if isinstance(start, yaml.SequenceStartEvent):
            return YamlList(tuple(children), place, last_line, separable)
        return YamlMap(tuple(zip(children[::2], children[1::2], strict=True)), place, last_line, separable)

    def _alias(self, anchor: str, depth: int) -> Node:
        if anchor not in self.anchors:
            raise _error_at(self.place, "Text that starts with * needs quotes; it names no earlier anchor.")
        self.aliases += 1
        if self.aliases > limits.YAML_ALIASES:
            raise _error_at(
                self.place, f"The file has more aliases than the limit of {limits.YAML_ALIASES:,}."
            )
        self._count_again(self.anchors[anchor], depth)
        return self.anchors[anchor]

    def _count_again(self, node: Node, depth: int) -> None:
        """Count a node and all that it holds, as if an alias were written out."""
        self._count(depth)
        if not isinstance(node, Scalar):
            for child in node.items if isinstance(node, YamlList) else chain(*node.pairs):
                self._count_again(child, depth + 1)

    def _count(self, depth: int) -> None:
        self.values += 1
        if self.values > limits.YAML_VALUES:
            most = f"{limits.YAML_VALUES:,} values"
            raise _error_at(self.place, f"The file passes the limit of {most}, aliases included.")
        if depth > limits.YAML_DEPTH:
            raise _error_at(self.place, _TOO_DEEP)


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip() and not node.lost


def _error_at(place: Place, text: str) -> BadFile:
    return BadFile([Fault(place, text)])


def _syntax_fault(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> BadFile:
    """Find the line and the likely cause of a syntax error. The parser may have stopped after that line."""

    def at(index: int, text: str) -> BadFile:
        return _error_at(Place(file, index + 1), text)

    problem, context = error.problem or "", error.context or ""
    stopped = min(error.problem_mark.line, len(lines) - 1) if error.problem_mark else 0
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    began = min(error.context_mark.line, stopped) if unclosed and error.context_mark else stopped
    if "nesting" in problem:  # the scanner looks ahead, and has a limit of its own
        return at(stopped, _TOO_DEEP)
    for index in range(max(0, stopped - 5), stopped + 1):
        if _LOST_BRACE.match(lines[index][:500]):
            return at(index, 'A # starts a comment; put the colour in quotes: "#0B7A75".')
    for index in (began, stopped):
        for pattern, remedy in _REMEDIES.items():
            if re.search(pattern, lines[index][:500]):
                return at(index, remedy)
    if "escape" in problem:
        return at(stopped, "A backslash in double quotes is a code; use / or single quotes.")
    if "quoted" in context:
        return at(began, "The quote that opens on this line is never closed.")
    if "flow" in context:
        remedy = "close it, put commas between its entries, and put text with signs in it in quotes"
        return at(began, f"The bracket that opens on this line cannot be read; {remedy}.")
    remedy = "write `key: value`, indent it like its neighbours, and put text with signs in it in quotes"
    return at(began, f"This line is not valid YAML; {remedy}.")


@functools.lru_cache(maxsize=1024)
def _normalized_key(key: str) -> str:
    """Normalize a key, so that `First To`, `first-to` and `first_to` are equal."""
    return re.sub(r"[\s_.-]+", "", fold(key[:100]))


def _is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.strip() in ("", "~", "null")


def is_nothing(node: Node) -> bool:
    """True for an empty value, unless a comment follows that was probably meant as the value."""
    return isinstance(node, Scalar) and _is_null(node) and not node.lost


class Reader:
    """A reader of typed values that collects faults. `what` names the value in messages: `a player`.

    Each method takes None for a key that is not there. It then returns an empty value, as after a fault.
    """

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
        """Read the pairs of a mapping whose keys are the user's own, such as managers."""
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
                self._report_repeated_key(key, what)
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
        aliases: Mapping[str, str] = {},
    ) -> dict[str, Node]:
        """Read a mapping by its `allowed` keys, in any case and spacing. Blank values are left out."""
        found: dict[str, Node] = {}
        meant: set[str | None] = set()
        for key, value in self.pairs(node, what):
            name = key_named(key.text, allowed, aliases)
            if name is None:
                meant.add(self._report_unknown_key(key, value, allowed, what))
            elif name in found:
                self._report_repeated_key(key, what)
            elif not is_blank(value):
                found[name] = value
        missing = [name for name in required if name not in found and name not in meant]
        if missing and node is not None and (isinstance(node, YamlMap) or _is_null(node)):
            self.fault(node, f"{capital(what)} needs {listed(f'`{name}`' for name in missing)}.")
        return found

    def _report_repeated_key(self, key: Scalar, what: str) -> None:
        self.fault(key, f"'{shortened(key.text)}' is given twice in {what}; keep one.")

    def _report_unknown_key(
        self, key: Scalar, value: Node, allowed: Collection[str], what: str
    ) -> str | None:
        """Report the key, and return the allowed key that was probably meant."""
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
        """Read the items of a list, without blank ones."""
        if isinstance(node, YamlList):
            return tuple(item for item in node.items if not is_blank(item))
        if node is not None and not _is_null(node):
            self.fault(node, f"{capital(what)} must be a list: `[a, b]`, or a line with `- ` for each.")
        return ()

    def text(self, node: Node | None, what: str, most: int = 0, lines: bool = False) -> str:
        """Read tidied text of at most `most` characters. With `lines`, keep its line breaks."""
        if node is None:
            return ""
        if not isinstance(node, Scalar):
            braces = isinstance(node, YamlMap) and any(isinstance(key, YamlMap) for key, _ in node.pairs)
            remedy = f"{capital(what)} must be one value; text with brackets or a colon needs quotes."
            self.fault(node, _BRACES_REMEDY if braces else remedy)
        elif node.lost:
            whole = shortened(f"{node.text} {node.lost}".strip())
            self.fault(node, f'A # starts a comment, which cuts {what} short; put it in quotes: "{whole}".')
        elif most and len(node.text.strip()) > most:
            self.fault(node, f"{capital(what)} is longer than the limit of {most:,} characters.")
        elif not node.text.isprintable() and (control := _CONTROL.search(node.text)):
            code = f"U+{ord(control[0]):04X}"
            self.fault(node, f"{capital(what)} holds the control character {code}; delete it.")
        else:
            return "\n".join(map(tidy, node.text.split("\n"))).strip() if lines else tidy(node.text)
        return ""

    def _word(self, node: Node | None, what: str) -> str:
        """Read the text of a number or keyword. A comment after it is never part of it."""
        if isinstance(node, Scalar) and node.lost and node.text:
            node = Scalar(node.text, node.place)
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
        if text.casefold() not in _BOOLEANS:
            self.fault(node, f"{capital(what)} cannot be '{shortened(text)}'; write true or false.")
        return _BOOLEANS.get(text.casefold(), False)

    def choice(self, node: Node | None, what: str, choices: Collection[str]) -> str:
        """Read one of `choices`, in any case and spacing."""
        if node is None or not (text := self._word(node, what)):
            return ""
        if not (chosen := key_named(text, choices)):
            remedy = f"write {listed(choices, 'or')}.{suggestion(text, choices) if len(choices) > 9 else ''}"
            self.fault(node, f"{capital(what)} cannot be '{shortened(text)}'; {remedy}")
        return chosen or ""


def key_named(typed: str, allowed: Collection[str], aliases: Mapping[str, str] = {}) -> str | None:
    """Return the `allowed` key that `typed` spells, in any case and spacing or by an alias; else None."""
    if typed in allowed:
        return typed
    bare = _normalized_key(typed)
    spellings = (*((name, name) for name in allowed), *aliases.items())
    return next(
        (name for spelling, name in spellings if _normalized_key(spelling) == bare and name in allowed), None
    )


def flow(value: object, unicode: bool = True) -> str:
    """Format `value` as one line of YAML. Without `unicode`, escape all that is not ASCII.

    PyYAML quotes what would not read back as text, such as No and 007.
    """
    style: dict[str, Any] = {"default_flow_style": True, "width": 10**9, "sort_keys": False}
    return str(yaml.dump([value], Dumper=_Dumper, allow_unicode=unicode, **style)).strip()[1:-1]


def as_key(text: str) -> str:
    """Add a space to the key `<<`, which would otherwise merge mappings. Reading strips it."""
    return "<< " if text == "<<" else text


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        quoted = "\n" in text or text.startswith(_CURLY_QUOTES)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)

    def mapping(self, data: dict[str, object]) -> yaml.Node:
        return self.represent_dict({as_key(key): value for key, value in data.items()})


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(dict, _Dumper.mapping)
