"""A deck together with the YAML that it was read from, so that each card leads to its entry."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from huddle.errors import HuddleError, Place
from huddle.files.yamledit import YamlText
from huddle.files.yamlnodes import Node, Reader, YamlList, is_blank
from huddle.games.huddle.deck.cards import Deck, NewsCard, Player, Team
from huddle.games.huddle.deck.files import entries, load_deck
from huddle.games.huddle.deck.files.entries import KeyReaders, ReadItem
from huddle.games.huddle.deck.files.load import deck_from_parts, with_key
from huddle.games.huddle.deck.files.parts import read_parts

Card = Player | NewsCard
Item = Card | Team


def kind_of(item: Item) -> str:
    """The key of the list that holds it."""
    return "players" if isinstance(item, Player) else "teams" if isinstance(item, Team) else "news"


def key_of(item: Item) -> str:
    """What names it in a request: a card's id, or `team:` and a code."""
    return f"team:{item.code}" if isinstance(item, Team) else item.id


def name_of(item: Item) -> str:
    return item.title if isinstance(item, NewsCard) else item.name


def items_of(deck: Deck) -> dict[str, Item]:
    every: tuple[Item, ...] = (*deck.players, *deck.news, *deck.teams)
    return {key_of(item): item for item in every}


class CardGone(HuddleError):
    def __init__(self) -> None:
        super().__init__("The deck has no such card now. It may have been changed in the file.")


class Written(NamedTuple):
    """Where a card or a team is written."""

    file: Path
    kind: str
    at: int
    values: dict[str, Any]


class OpenDeck:
    """It raises BadFile for a deck with faults. Entries that `earlier` has read are not read again."""

    def __init__(self, path: Path, texts: Mapping[Path, YamlText], earlier: "OpenDeck | None" = None) -> None:
        self.path, self.texts = path, texts
        known = earlier._read if earlier else {}
        self._read: dict[int, tuple[Node, ReadItem]] = {}

        def read(reader: Reader, node: Node, keys: KeyReaders, kind: str) -> ReadItem | None:
            if id(node) in known:
                item = known[id(node)][1]
            elif found := entries.read_entry(reader, node, keys, kind):
                item = found._replace(place=Place(*found.place))  # its own, even on a line that it shares
            else:
                return None
            self._read[id(node)] = node, item
            return item

        reader = Reader()
        self.parts = read_parts(reader, [with_key(text.root, file) for file, text in texts.items()], read)
        self.source = deck_from_parts(reader, self.parts, path)
        reader.check()
        self.deck = self.source.deck
        self.items = items_of(self.deck)

    def item(self, key: str) -> Item:
        if key not in self.items:
            raise CardGone
        return self.items[key]

    def entry(self, item: Item) -> Written | None:
        """None for what the deck has without writing it, such as the default News."""
        place = self.source.places.get(item.code if isinstance(item, Team) else item.id)
        return self._entries.get((kind_of(item), id(place)))

    def inherits(self, item: Item) -> bool:
        """Whether it is one of the default deck, which this deck extends."""
        if not self.parts.extends:
            return False
        removed = {node.text.upper() for node in self.parts.remove}
        base = items_of(load_deck().deck).get(key_of(item))
        names = {base.code} if isinstance(base, Team) else {base.id, base.team} if base else removed
        return base is not None and removed.isdisjoint(names)

    def holders(self, kind: str) -> list[Path]:
        """The files that have this list, or this setting."""
        return [
            file
            for file, text in self.texts.items()
            if text.has(kind) or (isinstance(text.root, YamlList) and file.stem.lower() == kind)
        ]

    @cached_property
    def _entries(self) -> dict[tuple[str, int], Written]:
        found = {}
        for kind in ("teams", "players", "news"):
            written = [
                (file, at)
                for file in self.holders(kind)
                for at, node in enumerate(self.texts[file].items(kind))
                if not is_blank(node)
            ]
            for (file, at), item in zip(written, getattr(self.parts, kind) or (), strict=False):
                found[kind, id(item.place)] = Written(file, kind, at, item.values)
        return found


class Rewrite:
    """Changes to a deck's files, of which only the last has to leave a sound deck. Removals come last."""

    def __init__(self, opened: OpenDeck) -> None:
        self.opened, self._texts = opened, dict(opened.texts)

    def change(self, entry: Written, values: Mapping[str, object]) -> None:
        text = self._texts[entry.file]
        self._texts[entry.file] = text.with_values(entry.kind, entry.at, values, entries.ALIASES)

    def add(self, kind: str, items: Sequence[object], after: Written | None = None) -> None:
        if items:
            file = after.file if after else self._file_for(kind)
            self._texts[file] = self._texts[file].with_items(kind, items, after.at if after else None)

    def remove(self, gone: Iterable[Written | None]) -> None:
        groups: dict[tuple[Path, str], list[int]] = {}
        for entry in filter(None, gone):
            groups.setdefault((entry.file, entry.kind), []).append(entry.at)
        for (file, kind), indexes in groups.items():
            self._texts[file] = self._texts[file].without(kind, indexes)

    def set(self, key: str, value: str | None) -> None:
        file = self._file_for(key)
        self._texts[file] = self._texts[file].with_setting(key, value)

    def done(self) -> OpenDeck:
        opened = self.opened
        return opened if self._texts == opened.texts else OpenDeck(opened.path, self._texts, opened)

    def _file_for(self, key: str) -> Path:
        """The last that has this key, or else the first that has keys, or else a new one."""
        if holders := self.opened.holders(key):
            return holders[-1]
        keyed = (file for file, text in self._texts.items() if not isinstance(text.root, YamlList))
        file = next(keyed, self.opened.path / "deck.yaml" if self.opened.path.is_dir() else None)
        if file is None:
            raise HuddleError(f"{self.opened.path.name} is only a list; put `players:` above its first line.")
        self._texts = dict(sorted({file: YamlText("", str(file)), **self._texts}.items()))
        return file
