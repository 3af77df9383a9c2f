"""YAML into a tree of nodes that know their line, typed values out of it, and values back into text.

Every scalar is text: whoever reads a key gives its type. A `Reader` collects all faults on the way.
"""

import functools
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import yaml

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.text import in_bulk, read_text, whole_number
from huddle.names import fold, nearest, tidy
from huddle.words import capital, listed, shortened

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_SPACES = re.compile("[\xa0\u2028\u2029]")  # pasted from a page; to YAML a letter and two line ends
_LOST_VALUE = re.compile(r"[ \t]*(#[^\s#].*)")
_LOST_BRACE = re.compile(r".*:\s+#[0-9A-Fa-f]{3,6}\b.*[},]")
_LOST_ENDING = re.compile(r"[ \t]+(#[0-9].*)")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "x", "1"), True)
_TRUTH |= dict.fromkeys(("false", "no", "n", "off", "0"), False)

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
        """A scalar's text, less any curly quotes from a word processor, which YAML takes for letters."""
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
    """Reads values and collects faults. `what` names the value in messages, as in `a player`.

    Each method takes None for a key that is not there. For that, and after a fault, it gives an empty value.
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
