"""Changes to a user's YAML file that rewrite as few of its lines as they can.

Each is tried on the lines of one item, then on those of one key, then on the whole file. It counts only if
the result reads back as just what was meant.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Any

from huddle.errors import BadFile, HuddleError
from huddle.files.yamlnodes import Node, Scalar, YamlList, YamlMap, key_named, parse_yaml
from huddle.files.yamlround import Change, Entangled, changed, plain, styled

_ITEM = re.compile(r" *- ")
_BLOCK = re.compile(r"([ -]*)\w[^:]*: +[|>][+-]? *")
_NO_DATA = re.compile(r"\s*(#.*)?|(---|\.\.\.)\s*")


class YamlText:
    """A file whose top level holds lists, or is one. It never changes: each method gives a new one."""

    def __init__(self, text: str, file: str, root: Node | None = None) -> None:
        self.text, self.file, self.lines = text, file, text.split("\n")
        self.root = parse_yaml(text, file) if root is None else root
        self._pairs = self.root.pairs if isinstance(self.root, YamlMap) else ()

    def has(self, key: str) -> bool:
        return self._position(key) is not None

    def items(self, key: str) -> Sequence[Node]:
        position = self._position(key)
        node = self.root if position is None else self._pairs[position][1]
        return node.items if isinstance(node, YamlList) else ()

    def with_values(
        self, key: str, index: int, values: Mapping[str, object], aliases: dict[str, str]
    ) -> "YamlText":
        """Set keys of one item, however it spells them; None deletes one. A bare text is its `name`."""

        def change(items: Any, at: int) -> None:
            if isinstance(items[at], str):
                items[at] = styled({"name": str(items[at])})
            for name, value in values.items():
                _put(items[at], name, value, aliases)

        with suppress(Entangled, BadFile):
            return self._with_item(key, index, lambda items: change(items, 0))
        return self._with(key, lambda data: change(_list(data, key), index))

    def with_items(self, key: str, new: Sequence[object], after: int | None = None) -> "YamlText":
        """Add items after the one at `after`, or else at the end, written as that one is."""
        count = len(self.items(key))
        after = count - 1 if after is None else after

        def change(data: Any) -> None:
            if not (items := _list(data, key)) or isinstance(items, str):
                old = [items] if items else []
                _put(data, key, styled([*old, *new], one_line=False), {})
            else:
                for at, item in enumerate(new, after + 1):
                    items.insert(at, styled(item))

        def by_lines() -> list[str]:
            start, end = self._span(key, after)
            line = self.lines[start]
            items = [styled(item, one_line=line.lstrip(" -").startswith("{")) for item in new]
            added = changed(line.partition("-")[0], lambda data: data.extend(items), empty=[])
            return [*self.lines[:end], added, *self.lines[end:]]

        return self._with(key, change, by_lines)

    def without(self, key: str, indexes: Sequence[int]) -> "YamlText":
        last_first = sorted(indexes, reverse=True)

        def change(data: Any) -> None:
            for index in last_first:
                del _list(data, key)[index]

        def by_lines() -> list[str]:
            lines = list(self.lines)
            for index in last_first:
                del lines[slice(*self._span(key, index))]
            if len(indexes) == len(self.items(key)):
                start = self._section(key)[0]
                lines[start] = lines[start].replace(":", ": []", 1) if self._pairs else "[]"
            return lines

        return self._with(key, change, by_lines)

    def with_setting(self, key: str, value: str | None) -> "YamlText":
        def at_the_top() -> list[str]:
            if self.has(key) or value is None or not self._pairs:
                raise Entangled
            first = self._starts[""][0]
            return [*self.lines[:first], changed("", change, empty={}), *self.lines[first:]]

        def change(data: Any) -> None:
            _put(data, key, value, {})

        return self._with(key, change, at_the_top)

    def _position(self, key: str) -> int | None:
        names = (name.text if isinstance(name, Scalar) else "" for name, _ in self._pairs)
        return next((n for n, name in enumerate(names) if key_named(name, [key], {})), None)

    @cached_property
    def _starts(self) -> dict[int | str | None, list[int]]:
        """The first line, from 0, of each key (under "") and of each item (under its key's position)."""
        lists = [(None, self.root), *enumerate(value for _, value in self._pairs)]
        items = {n: node.items for n, node in lists if isinstance(node, YamlList)}
        groups: dict[int | str | None, Sequence[Node]] = {"": [name for name, _ in self._pairs]}
        return {n: [node.place.line - 1 for node in nodes] for n, nodes in (groups | items).items()}

    def _section(self, key: str) -> tuple[int, int]:
        if (position := self._position(key)) is None:
            return self._trimmed(self.root.place.line - 1, len(self.lines))
        return self._trimmed(*[*self._starts[""], len(self.lines)][position : position + 2])

    def _span(self, key: str, index: int) -> tuple[int, int]:
        starts = [*self._starts.get(self._position(key), ()), self._section(key)[1]]
        if (
            index < 0
            or any(a >= b for a, b in pairwise(starts))
            or not _ITEM.match(self.lines[starts[index]])
        ):
            raise Entangled
        return self._trimmed(starts[index], starts[index + 1])

    def _trimmed(self, start: int, end: int) -> tuple[int, int]:
        """Comments and blank lines below are no part of it, but the last line of a long text may look so."""
        blocks = [found[1] for line in self.lines[start:end][-50:] if (found := _BLOCK.fullmatch(line))]
        within = tuple(" " * (len(margin) + 1) for margin in blocks[-1:])
        while (
            end > start + 1
            and _NO_DATA.fullmatch(line := self.lines[end - 1])
            and not line.startswith(within)
        ):
            end -= 1
        return start, end

    def _with_item(self, key: str, index: int, change: Change) -> "YamlText":
        """Only this item is read again, so the places of those below it may be a few lines out."""
        start, end = self._span(key, index)
        old, items = "\n".join(self.lines[start:end]), list(self.items(key))
        wanted = [plain(items[index])]
        if plain(parse_yaml(old + "\n", self.file)) != wanted:
            raise Entangled
        change(wanted)
        new = changed(old, change)
        read = parse_yaml("\n" * start + new + "\n", self.file)
        if not isinstance(read, YamlList) or plain(read) != wanted or not _ITEM.match(new):
            raise Entangled
        items[index], position = read.items[0], self._position(key)
        root: Node = YamlList(tuple(items), self.root.place)
        if position is not None:
            pairs = list(self._pairs)
            pairs[position] = pairs[position][0], root
            root = YamlMap(tuple(pairs), self.root.place)
        made = YamlText("\n".join([*self.lines[:start], new, *self.lines[end:]]), self.file, root)
        more = len(made.lines) - len(self.lines)
        made._starts = {n: [at + more * (at > start) for at in lines] for n, lines in self._starts.items()}
        return made

    def _with(self, key: str, change: Change, *first: Callable[[], list[str]]) -> "YamlText":
        def by_key() -> list[str]:
            if self._pairs and not self.has(key):
                return [self.text.rstrip("\n"), "", changed("", change, empty={}), ""]
            start, end = self._section(key)
            new = changed("\n".join(self.lines[start:end]), change, empty={})
            return [*self.lines[:start], *[new] * (new != "{}"), *self.lines[end:]]

        def whole() -> list[str]:
            return [changed(self.text, change, empty={}, alone=False), ""]

        wanted = {} if isinstance(self.root, Scalar) else plain(self.root)
        change(wanted)
        for made in self._readable((*first, by_key, whole)):
            if plain(made.root) == wanted:
                return made
        raise HuddleError(
            f"That cannot be saved without changing more of {self.file}, as where several cards share "
            "an anchor; make this change in the file."
        )

    def _readable(self, ways: Sequence[Callable[[], list[str]]]) -> Iterator["YamlText"]:
        for way in ways:
            with suppress(Entangled, BadFile):
                yield YamlText("\n".join(way()), self.file)


def _spelled(data: Any, key: str, aliases: dict[str, str]) -> Any:
    return next((name for name in data if key_named(str(name), [key], aliases)), key)


def _list(data: Any, key: str) -> Any:
    return data if isinstance(data, list) else data.get(_spelled(data, key, {}))


def _put(data: Any, key: str, value: object, aliases: dict[str, str]) -> None:
    name = _spelled(data, key, aliases)
    if value is None:
        data.pop(name, None)
    else:
        data[name] = value if hasattr(value, "fa") else styled(value)
