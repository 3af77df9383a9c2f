"""Changes to a user's YAML file that keep its comments, order and quotes.

ruamel.yaml loads, changes and dumps each piece that is touched: an item of a list, or else a top-level key.
All other lines stay as they are. The caller checks that the result reads back as what it meant.
"""

import io
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from huddle.errors import HuddleError
from huddle.files.yamlnodes import LOADER, flow, key_named

Lines = tuple[int, int]  # a piece of the file: its first line from 0, and the line after its last
Change = Callable[[Any], None]  # is given a piece as ruamel.yaml has loaded it


@dataclass
class ListChange:
    """The changes to one list. Each index is an item's position before any of them is made."""

    values: dict[int, Mapping[str, object]] = field(default_factory=dict)  # None takes a key out
    added: dict[int, list[object]] = field(default_factory=dict)  # after that item; -1 is at the end
    removed: set[int] = field(default_factory=set)


def edited(
    text: str, lists: Mapping[str, ListChange], settings: Mapping[str, str | None], aliases: dict[str, str]
) -> str:
    """Return `text` with its lists and top-level settings changed. A setting of None is removed.

    `aliases` has other spellings of the items' keys. The file may be one list with no key above it.
    """
    lines, pieces = text.removesuffix("\n").split("\n"), dict[Lines, list[Change]]()
    for where, change in _changes(text, lines, lists, settings, aliases):
        pieces.setdefault(where, []).append(change)
    for (start, end), changes in sorted(pieces.items(), reverse=True):
        new = _rewrite_piece("\n".join(lines[start:end]), changes).splitlines()
        lines[start:end] = ["", *new] if start == len(lines) else new
    return "\n".join(lines) + "\n"


def _changes(
    text: str,
    lines: list[str],
    lists: Mapping[str, ListChange],
    settings: Mapping[str, str | None],
    aliases: dict[str, str],
) -> Iterator[tuple[Lines, Change]]:
    """Yield each change with the lines that it reloads: the whole file, if it has anchors or is in braces."""
    root = yaml.compose(text, LOADER)
    anchored = "&" in text and any(isinstance(token, yaml.AnchorToken) for token in yaml.scan(text, LOADER))
    in_one_piece = anchored or (isinstance(root, yaml.CollectionNode) and root.flow_style)
    pairs = root.value if isinstance(root, yaml.MappingNode) else []

    def find(key: str) -> tuple[Any, Lines]:
        """The key's value, and its lines. A new list goes at the end, and a new setting at the top."""
        if in_one_piece or isinstance(root, yaml.SequenceNode):
            return root, (0, len(lines))
        for name, value in pairs:
            if key_named(str(name.value), [key], {}):
                return value, (name.start_mark.line, _end(value))
        line = pairs[0][0].start_mark.line if pairs and key in settings else len(lines)
        return None, (line, line)

    for key, value in settings.items():
        yield find(key)[1], partial(_put, key=key, value=value, aliases={})
    for key, change in lists.items():
        node, where = find(key)
        is_block = isinstance(node, yaml.SequenceNode) and not (node.flow_style or in_one_piece)
        if not is_block or len(change.removed) == len(node.value):
            yield where, partial(_change_list, key=key, change=change, aliases=aliases)
            continue
        for index in {*change.values, *change.added, *change.removed}:
            item = node.value[index]
            start = next(n for n in range(item.start_mark.line, -1, -1) if lines[n].lstrip().startswith("-"))
            yield (
                (start, _end(item)),
                partial(_change_item, at=0, index=index, change=change, aliases=aliases),
            )


def _end(node: Any) -> int:
    """The line after a node's last value. Comments below it are no part of it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    line: int = node.end_mark.line
    return line + 1 if node.end_mark.column > 0 else line


def _change_list(data: Any, key: str, change: ListChange, aliases: dict[str, str]) -> None:
    items = data if isinstance(data, list) else data.get(_key_as_typed(data, key, {}))
    if not items or isinstance(items, str):
        items = data[_key_as_typed(data, key, {})] = CommentedSeq([items] if items else [])
        if not any(isinstance(item, dict) for item in change.added.get(-1, ())):
            items.fa.set_flow_style()
    _change_item(items, len(items) - 1, -1, change, aliases)
    for index in sorted({*change.values, *change.added, *change.removed} - {-1}, reverse=True):
        _change_item(items, index, index, change, aliases)
    if not items and isinstance(data, CommentedMap):  # ruamel.yaml would put a comment before the []
        data[_key_as_typed(data, key, {})] = CommentedSeq()
        data.ca.items.pop(_key_as_typed(data, key, {}), None)


def _change_item(items: Any, at: int, index: int, change: ListChange, aliases: dict[str, str]) -> None:
    """Apply one item's changes. It is at `index` in the whole list and at `at` in the loaded `items`.

    Items added after it copy its style: a block, or one line.
    """
    in_block = at >= 0 and isinstance(items[at], CommentedMap) and not items[at].fa.flow_style()
    for item in reversed(change.added.get(index, [])):
        items.insert(at + 1, _to_ruamel(item, one_line=not in_block))
    for key, value in change.values.get(index, {}).items():
        if isinstance(items[at], str):  # a bare text is an item's name
            items[at] = _to_ruamel({"name": str(items[at])})
        _put(items[at], key, value, aliases)
    if index in change.removed:
        del items[at]


def _key_as_typed(data: Any, key: str, aliases: dict[str, str]) -> Any:
    return next((name for name in data if key_named(str(name), [key], aliases)), key)


def _put(data: Any, key: str, value: object, aliases: dict[str, str]) -> None:
    if value is None:
        data.pop(_key_as_typed(data, key, aliases), None)
    else:
        data[_key_as_typed(data, key, aliases)] = _to_ruamel(value)


def _to_ruamel(value: object, one_line: bool = True) -> Any:
    """Convert a new value to ruamel.yaml's types. Text is quoted if a YAML parser could misread it."""
    if isinstance(value, str):
        return value if flow(value) == value else DoubleQuotedScalarString(value)
    if isinstance(value, dict):
        made: Any = CommentedMap((key, _to_ruamel(inner)) for key, inner in value.items())
    elif isinstance(value, list | tuple):
        made = CommentedSeq(map(_to_ruamel, value))
    else:
        return f"{value:g}" if isinstance(value, float) else str(value).lower()
    if one_line:
        made.fa.set_flow_style()
    return made


class _AllText(VersionedResolver):
    """Loads every scalar as text, so that `True`, `007` and `1.50` are written back as typed."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def _rewrite_piece(piece: str, changes: list[Change]) -> str:
    """Load a piece, apply `changes`, and dump it at its old indent. A removed key's comments go on top."""
    text = textwrap.dedent(piece) + "\n"
    margin = piece[: piece.index(text.partition("\n")[0])]
    engine = YAML()
    engine.Resolver, engine.preserve_quotes, engine.width = _AllText, True, 10**6
    try:
        data = engine.load(text) if text.strip() else CommentedMap()
        offset = 0 if isinstance(data, list) else 2
        engine.indent(mapping=2, sequence=offset + 2, offset=offset)
        for change in changes:
            change(data)
        if not data:
            return ""
        engine.dump(data, written := io.StringIO())
    except YAMLError:
        raise HuddleError(
            "This part of the file cannot be changed here; change it in a text editor."
        ) from None
    lost = Counter(_comments(text)) - Counter(_comments(written.getvalue()))
    return textwrap.indent("\n".join([*lost.elements(), written.getvalue()]), margin)


def _comments(text: str) -> Iterator[str]:
    """Yield the comments in `text`. Only the gaps between tokens are searched, since a value may hold a #."""
    end = 0
    for token in yaml.scan(text, yaml.BaseLoader):
        assert token.start_mark and token.end_mark
        yield from (comment.rstrip() for comment in re.findall(r"#.*", text[end : token.start_mark.index]))
        end = max(end, token.end_mark.index)
