"""Changes to a user's YAML file that keep its comments, order and quotes.

ruamel.yaml loads, changes and dumps each piece that is touched: an item of a list, or else a top-level key.
All other lines stay as they are. The caller checks that the result reads back as what it meant.
"""

import io
import re
import textwrap
from collections import Counter, defaultdict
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
from huddle.files.yamlnodes import Node, Scalar, YamlList, YamlMap, flow, key_named

Lines = tuple[int, int]  # a piece of the file: its first line from 0, and the line after its last
Aliases = Mapping[str, str]  # other spellings of the keys of items
Change = Callable[[Any], None]  # is given a piece as ruamel.yaml has loaded it


@dataclass
class ListChange:
    """The changes to one list. Each index is an item's position before any of them is made."""

    values: dict[int, Mapping[str, object]] = field(default_factory=dict)  # None takes a key out
    added: dict[int, list[object]] = field(default_factory=dict)  # after that item; -1 is at the end
    removed: set[int] = field(default_factory=set)

    def indexes(self) -> list[int]:
        """List the changed indexes from last to first, so that no change shifts a later one."""
        return sorted({*self.values, *self.added, *self.removed}, key=lambda index: (index >= 0, -index))


def edited(
    text: str, root: Node, lists: Mapping[str, ListChange], settings: Mapping[str, str], aliases: Aliases
) -> str:
    """Return `text`, which was parsed as `root`, with its lists and top-level settings changed.

    An empty setting is removed. The file may be one list with no key above it.
    """
    lines = text.removesuffix("\n").split("\n")
    pieces: dict[Lines, list[Change]] = defaultdict(list)
    for key, value in settings.items():
        _, where = _find(root, key, len(lines), new_at=max(root.place.line - 1, 0))
        pieces[where].append(partial(_put, key=key, value=value or None, aliases={}))
    for key, change in lists.items():
        node, where = _find(root, key, len(lines), new_at=len(lines))
        if not isinstance(node, YamlList) or not node.separable or len(change.removed) == len(node.items):
            pieces[where].append(partial(_change_list, key=key, change=change, aliases=aliases))
            continue
        for index in change.indexes():
            item = node.items[index]
            dash = next(n for n in reversed(range(item.place.line)) if lines[n].lstrip().startswith("-"))
            pieces[dash, item.last_line].append(
                partial(_change_item, at=0, index=index, change=change, aliases=aliases)
            )
    for (start, end), changes in sorted(pieces.items(), reverse=True):
        new = _rewrite_piece("\n".join(lines[start:end]), changes).split("\n")[:-1]
        lines[start:end] = ["", *new] if start == len(lines) else new
    return "\n".join(lines) + "\n"


def _find(root: Node, key: str, length: int, new_at: int) -> tuple[Node | None, Lines]:
    """Find a top-level key's value and line range. The range is the whole file if that cannot be split."""
    if not isinstance(root, Scalar) and (isinstance(root, YamlList) or not root.separable):
        return root, (0, length)
    for name, value in root.pairs if isinstance(root, YamlMap) else ():
        if isinstance(name, Scalar) and key_named(name.text, [key]):
            return value, (name.place.line - 1, value.last_line)
    return None, (new_at, new_at)


def _change_list(data: Any, key: str, change: ListChange, aliases: Aliases) -> None:
    """Apply all of a list's changes. `data` is the list, or a mapping that has it or is to get it."""
    if isinstance(data, list):
        items = data
    else:
        key = _key_as_typed(data, key, {})
        items = data.get(key)
        if not items or isinstance(items, str):
            items = data[key] = CommentedSeq([items] if items else [])
            if all(isinstance(item, str) for item in change.added.get(-1, ())):
                items.fa.set_flow_style()
    for index in change.indexes():
        _change_item(items, index if index >= 0 else len(items) - 1, index, change, aliases)
    if not items and isinstance(data, CommentedMap):  # ruamel.yaml would put a comment before the []
        data[key] = CommentedSeq()
        data.ca.items.pop(key, None)


def _change_item(items: Any, at: int, index: int, change: ListChange, aliases: Aliases) -> None:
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


def _key_as_typed(data: Any, key: str, aliases: Aliases) -> Any:
    return next((name for name in data if key_named(str(name), [key], aliases)), key)


def _put(data: Any, key: str, value: object, aliases: Aliases) -> None:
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
    """A resolver that loads every scalar as text, so that `True` and `007` are written back as typed."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def _rewrite_piece(piece: str, changes: list[Change]) -> str:
    """Load a piece, apply `changes`, and dump it at its old indent. A removed key's comments go on top."""
    text = textwrap.dedent(piece) + "\n"
    margin = piece[: piece.index(text.partition("\n")[0])]
    engine, written = YAML(), io.StringIO()
    engine.Resolver, engine.preserve_quotes, engine.width = _AllText, True, 10**6
    try:
        data = engine.load(text) if text.strip() else CommentedMap()
        offset = 0 if isinstance(data, list) else 2
        engine.indent(mapping=2, sequence=offset + 2, offset=offset)
        for change in changes:
            change(data)
        if not data:
            return ""
        engine.dump(data, written)
    except YAMLError:
        raise HuddleError("This part of the file can be changed only in a text editor.") from None
    lost = Counter(_comments(text)) - Counter(_comments(written.getvalue()))
    return textwrap.indent("\n".join([*lost.elements(), written.getvalue()]), margin)


def _comments(text: str) -> Iterator[str]:
    """Yield the comments in `text`. Only the gaps between tokens are searched, since a value may hold a #."""
    end = 0
    for token in yaml.scan(text, yaml.BaseLoader):
        assert token.start_mark and token.end_mark
        yield from (comment.rstrip() for comment in re.findall(r"#.*", text[end : token.start_mark.index]))
        end = max(end, token.end_mark.index)
