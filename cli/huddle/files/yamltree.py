"""YAML text into a tree of nodes that know their line, and values back into text.

Every scalar is text: the schema gives the types.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import yaml

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.text import in_bulk, read_text

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_SPACES = re.compile("[\xa0\u2028\u2029]")  # pasted from a page; to YAML a letter and two line ends
_LOST_VALUE = re.compile(r"[ \t]*(#[^\s#].*)")
_LOST_BRACE = re.compile(r".*:\s+#[0-9A-Fa-f]{3,6}\b.*[},]")
_LOST_ENDING = re.compile(r"[ \t]+(#[0-9].*)")

CURLY_QUOTES = ("“", "”", "„", "‘")
_CURLY_QUOTED = re.compile(r"[“”„]([^“”]*)[”“]|‘((?:[^‘’]|’(?=\w))*)’")
_CURLY_SPLIT = re.compile(r"[“„][^“”]*")
_CURLY_REMEDY = 'Curly quotes do not hold text together; use straight ones (").'
_TOO_DEEP = f"This is nested deeper than the limit of {limits.YAML_DEPTH} levels."
BRACES_REMEDY = 'Text with {{ in it needs quotes: "{{ team }} missed the bus."'
_REMEDIES = tuple(
    (re.compile(pattern), remedy)
    for pattern, remedy in (
        (r"^ *\t", "This line is indented with a tab; use spaces."),
        (r"^```", "A line of backticks is left from copying; delete it."),
        (r":\s+(?![\s\"'{\[])[^\"':]*\{[{%]|:\s+\{[{%]", BRACES_REMEDY),
        (r"[:,\[-]\s*[“”‘]", _CURLY_REMEDY),
        (r"^[^{\[\"']*\w: [^{\[\"']*: ", "Text with a colon in it needs quotes, and each key its own line."),
        (r"[:-] +[*&!%@`]", "Text that starts with a sign such as * or @ needs quotes."),
        (r"^[\s-]*\w+:[^\s/]", "A colon needs a space after it."),
    )
)


class Scalar(NamedTuple):
    text: str
    place: Place
    lost: str = ""  # what follows it as a comment but looks meant as part of it: `#0B7A75`, `#1 Fan`


class YamlList(NamedTuple):
    items: tuple["Node", ...]
    place: Place


class YamlMap(NamedTuple):
    pairs: tuple[tuple["Node", "Node"], ...]  # as written, repeated keys included
    place: Place

    @classmethod
    def of(cls, values: Mapping[str, "Node"], place: Place) -> "YamlMap":
        return cls(tuple((Scalar(key, node.place), node) for key, node in values.items()), place)


Node = Scalar | YamlList | YamlMap


def read_yaml(path: Path, values_before: int = 0, encoding: str | None = None) -> Node:
    """`values_before` were read from other files that share this one's limit."""
    return parse_yaml(read_text(path, encoding), str(path), values_before)


@in_bulk()
def parse_yaml(text: str, file: str, values_before: int = 0) -> Node:
    """The document in `text`. An empty one is an empty Scalar."""
    if found := _UNPRINTABLE.search(text):
        place = Place(file, text.count("\n", 0, found.start()) + 1)
        raise _bad(place, f"This line holds the control character U+{ord(found[0]):04X}; delete it.")
    text = _ODD_SPACES.sub(" ", text)
    lines = text.split("\n")
    builder = _TreeBuilder(file, lines, values_before)
    try:
        for event in yaml.parse(text, LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, file, lines) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise _bad(Place(file), "This is not YAML; look for a backslash in quoted text.") from None
    return builder.root


class _Open(msgspec.Struct):
    """A list or mapping whose end has not come yet."""

    place: Place
    anchor: str | None
    values_before: int
    children: list[Node] = []
    depth: int = 1


class _TreeBuilder:
    """Builds from events, without recursion: PyYAML's own composer can overflow the C stack."""

    def __init__(self, file: str, lines: list[str], values: int) -> None:
        self.lines, self.place = lines, Place(file)
        self.root: Node = Scalar("", Place(file))
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with the values and levels in each
        self.values, self.aliases = values, 0

    def take(self, event: yaml.Event) -> None:
        assert event.start_mark
        if (line := event.start_mark.line + 1) != self.place.line:
            self.place = Place(self.place.file, min(line, len(self.lines)))
        place = self.place
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise _bad(place, "Text that starts with ! needs quotes; YAML tags are not read.")
        if isinstance(event, yaml.ScalarEvent):
            if len(event.value) > limits.YAML_TEXT:
                raise _bad(place, f"This text is longer than the limit of {limits.YAML_TEXT:,} characters.")
            self._count(1, 0, place)
            text = self._text(event) if event.value.startswith(CURLY_QUOTES) else event.value
            self._add(Scalar(text, place, self._lost(event)), event.anchor, 1, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._count(1, 1, place)
            self.open.append(_Open(place, event.anchor, self.values - 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(is_mapping=isinstance(event, yaml.MappingEndEvent))
        elif isinstance(event, yaml.AliasEvent):
            self._repeat(event.anchor or "", place)

    def _text(self, event: yaml.ScalarEvent) -> str:
        """Without the curly quotes that a word processor put round it, which YAML takes for letters."""
        if event.style:
            return event.value
        if found := _CURLY_QUOTED.fullmatch(event.value):
            return found[1] or found[2] or ""
        line = self.lines[self.place.line - 1]
        if (
            _CURLY_SPLIT.fullmatch(event.value)
            and event.end_mark
            and line[event.end_mark.column :].startswith(",")
        ):
            raise _bad(self.place, _CURLY_REMEDY)
        return event.value

    def _lost(self, event: yaml.ScalarEvent) -> str:
        assert event.end_mark
        line = event.end_mark.line
        if event.style or line >= len(self.lines) or "#" not in self.lines[line]:
            return ""
        pattern = _LOST_ENDING if event.value else _LOST_VALUE
        found = pattern.match(self.lines[line], event.end_mark.column)
        return found[1] if found else ""

    def _close(self, is_mapping: bool) -> None:
        done = self.open.pop()
        pairs = zip(done.children[::2], done.children[1::2], strict=True)
        node = YamlMap(tuple(pairs), done.place) if is_mapping else YamlList(tuple(done.children), done.place)
        self._add(node, done.anchor, self.values - done.values_before, done.depth)

    def _repeat(self, anchor: str, place: Place) -> None:
        if anchor not in self.anchors:
            raise _bad(
                place, "Text that starts with * needs quotes; as an alias, it names no earlier anchor."
            )
        self.aliases += 1
        if self.aliases > limits.YAML_ALIASES:
            raise _bad(place, f"The file has more aliases than the limit of {limits.YAML_ALIASES:,}.")
        node, values, depth = self.anchors[anchor]
        self._count(values, depth, place)
        self._add(node, None, values, depth)

    def _count(self, values: int, depth: int, place: Place) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            raise _bad(
                place, f"The file passes the limit of {limits.YAML_VALUES:,} values, aliases included."
            )
        if len(self.open) + depth > limits.YAML_DEPTH:
            raise _bad(place, _TOO_DEEP)

    def _add(self, node: Node, anchor: str | None, values: int, depth: int) -> None:
        if anchor:
            self.anchors[anchor] = node, values, depth
        if self.open:
            parent = self.open[-1]
            parent.children.append(node)
            if depth >= parent.depth:
                parent.depth = depth + 1
        elif is_blank(self.root):
            self.root = node
        elif not is_blank(node):
            raise _bad(node.place, "A second document starts here; delete the --- line above it.")


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip() and not node.lost


def count_values(node: Node) -> int:
    if isinstance(node, YamlMap):
        return 1 + sum(count_values(key) + count_values(value) for key, value in node.pairs)
    return 1 + sum(map(count_values, node.items)) if isinstance(node, YamlList) else 1


def _bad(place: Place, text: str) -> BadFile:
    return BadFile([Fault(place, text)])


def _syntax_fault(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> BadFile:
    """Find the line and the likely cause of a syntax error. The parser may have stopped after that line."""
    last = len(lines) - 1
    stopped = min(error.problem_mark.line, last) if error.problem_mark else 0
    began = min(error.context_mark.line, last) if error.context_mark else stopped
    if "nesting" in (error.problem or ""):  # the scanner looks ahead, and has a limit of its own
        return _bad(Place(file, stopped + 1), _TOO_DEEP)
    for number in range(max(0, stopped - 5), stopped + 1):
        if _LOST_BRACE.match(lines[number][:500]):
            return _bad(Place(file, number + 1), 'A # starts a comment; put the colour in quotes: "#0B7A75".')
    context = error.context or ""
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    for number in (began, stopped) if unclosed else (stopped,):
        for pattern, remedy in _REMEDIES:
            if pattern.search(lines[number][:500]):
                return _bad(Place(file, number + 1), remedy)
    if "escape" in (error.problem or ""):
        return _bad(
            Place(file, stopped + 1), "A backslash in double quotes is a code; use / or single quotes."
        )
    if "quoted" in context:
        return _bad(Place(file, began + 1), "The quote that opens on this line is never closed.")
    if "flow" in context:
        remedy = "close it, put commas between its entries, and put text with signs in it in quotes"
        return _bad(Place(file, began + 1), f"The bracket that opens on this line cannot be read; {remedy}.")
    remedy = "write `key: value`, indent it like its neighbours, and put text with signs in it in quotes"
    return _bad(Place(file, (began if unclosed else stopped) + 1), f"This line is not valid YAML; {remedy}.")


def flow(value: object, unicode: bool = True) -> str:
    """`value` on one line. Without `unicode` it is plain ASCII, with escapes that read back.

    PyYAML quotes what would not read back as text, such as No and 007.
    """
    text = yaml.dump([value], Dumper=_Dumper, allow_unicode=unicode, sort_keys=False, **_ONE_LINE)
    return str(text).strip()[1:-1]


def as_key(text: str) -> str:
    """Add a space to the key `<<`, which would otherwise merge mappings. Reading strips it."""
    return "<< " if text == "<<" else text


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    quoted = "\n" in text or text.startswith(CURLY_QUOTES)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)


_ONE_LINE: dict[str, Any] = {"default_flow_style": True, "width": 10**9}
_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    dict, lambda dumper, data: dumper.represent_dict({as_key(k): v for k, v in data.items()})
)
