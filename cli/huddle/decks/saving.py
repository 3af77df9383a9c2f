"""Writes an edit into the text of a deck's YAML files, and checks it by reading them back."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from huddle.decks.edits import Edit, team_names
from huddle.errors import BadFile, HuddleError
from huddle.files.text import in_bulk
from huddle.files.yamledit import ListChange, edited
from huddle.files.yamlnodes import Parser, Reader, YamlMap, parse_yaml
from huddle.games.huddle.deck.assemble import code_for
from huddle.games.huddle.deck.cards import TEAM_KEY, Item, NewsCard, Team, item_data
from huddle.games.huddle.deck.keys import ALIASES, ReadItem
from huddle.games.huddle.deck.load import read_deck


class DeckTexts:
    """The text of each of a deck's files, and the deck that they hold. A fault raises BadFile."""

    @in_bulk()
    def __init__(self, path: Path, texts: Mapping[Path, str]) -> None:
        self.path, self.texts = path, dict(sorted(texts.items()))
        parser, reader = Parser(), Reader()
        self.roots = {file: parser.parse(text, str(file)) for file, text in self.texts.items()}
        self.source = read_deck(reader, self.roots.values(), path)
        reader.check()

    def after(self, edit: Edit) -> "DeckTexts":
        """Return a copy with the edit written into it.

        Much of a deck has defaults, such as its News or its teams' colours. If writing only the changed keys
        would alter any of those, the items are written in full.
        """
        for in_full in (False, True):
            try:
                new = DeckTexts(self.path, _Writer(self, edit, in_full).texts())
            except BadFile:
                if in_full:
                    raise
            else:
                if new._matches(edit):
                    return new
        raise HuddleError(
            "That cannot be saved without changing other cards too, as where cards share an anchor or come "
            "from our deck. Make this change in the deck's file."
        )

    def _matches(self, edit: Edit) -> bool:
        """Whether these texts give the edited deck, apart from default News such as a new team's."""
        deck, wanted = self.source.deck, edit.deck.items
        compared = {*wanted, *edit.source.deck.items, *self.source.entries}
        found = {key: item for key, item in deck.items.items() if key in compared}
        return found == wanted and all(getattr(deck, key) == value for key, value in edit.settings.items())


class _Writer:
    """A builder of the changes to each file that turn a deck into the edited one."""

    def __init__(self, old: DeckTexts, edit: Edit, in_full: bool) -> None:
        self.old, self.source, self.edit, self.in_full = old, old.source, edit, in_full
        self.before = old.source.deck.items
        self.lists: dict[Path, dict[str, ListChange]] = defaultdict(lambda: defaultdict(ListChange))
        self.last: dict[object, ReadItem] = {}  # by `_group`: the entry that a new item is written after

    def texts(self) -> dict[Path, str]:
        for key, item in self.before.items():
            if key not in self.edit.items:
                self._remove(item)
        for key, item in self.edit.items.items():
            if key in self.before:
                self._change(self.before[key], item)
            else:
                self._add_in_full(item)
        for card in self.source.deck.cards:
            # Retire ids that are gone, unless only the team's code changed: that can be changed back.
            now, team = self.edit.items.get(card.id), self.edit.items.get(TEAM_KEY + card.team)
            if (now is None or now.key != card.id) and (team is None or team.key == TEAM_KEY + card.team):
                self._add("retired", card.id)

        settings: dict[Path, dict[str, str]] = defaultdict(dict)
        for key, value in self.edit.settings.items():
            settings[self._file_for(key)][key] = value
        texts = dict(self.old.texts)
        for file in {*self.lists, *settings}:
            root = self.old.roots.get(file) or parse_yaml("", str(file))
            texts[file] = edited(texts.get(file, ""), root, self.lists[file], settings[file], ALIASES)
        return texts

    def _change(self, old: Item, new: Item) -> None:
        """Write what differs. An item may have an entry, come from the default deck, or be a default."""
        entry, inherited = self.source.entries.get(old.key), old.key in self.source.inherited
        values = self._differences(old, new, entry.values if entry else {})
        if entry:
            self.last[_group(old)] = entry
        if inherited and values and (new.key != old.key or (self.in_full and not isinstance(new, Team))):
            self._remove(old)  # an entry cannot take a key away from one of our cards
            self._add_in_full(new)
        elif entry and values:
            self.lists[Path(entry.place.file)][new.kind].values[entry.list_index] = values
        elif inherited and values:
            name = {"code": new.code} if isinstance(new, Team) else {"id": new.id}
            self._add(new.kind, name | {key: value for key, value in values.items() if value is not None})
        elif not (entry or inherited) and (values or self.in_full):
            self._add_in_full(new)

    def _differences(self, old: Item, new: Item, written: Mapping[str, Any]) -> dict[str, Any]:
        """Return the keys to write, given those already `written`. A value of None removes a key."""
        values = {}
        if new != old:
            data = item_data(new)
            values = {key: data.get(key) for key, value in asdict(new).items() if value != getattr(old, key)}
        if isinstance(new, Team):
            if "name" in values and values.get("code") == code_for(new.name, ()):
                values["code"] = None  # it goes on following the name
            if self.in_full and old.key not in self.source.inherited:
                values |= {key: value for key, value in _full_entry(new).items() if key not in written}
        elif written.get("team", new.team).upper() != new.team:  # it names its team, perhaps by an old name
            key = TEAM_KEY + new.team
            if key in self.before and team_names(self.before[key]) != team_names(self.edit.items[key]):
                values["team"] = new.team
        return values

    def _remove(self, item: Item) -> None:
        if entry := self.source.entries.get(item.key):
            self.lists[Path(entry.place.file)][item.kind].removed.add(entry.list_index)
        if item.key not in self.source.inherited:
            return
        if isinstance(item, Team):
            self._add("remove", item.code)
        elif not item.team or TEAM_KEY + item.team in self.edit.deck.items:  # else it goes with its team
            self._add("remove", item.id)

    def _add_in_full(self, item: Item) -> None:
        self._add(item.kind, _full_entry(item), self.last.get(_group(item)))

    def _add(self, key: str, item: object, after: ReadItem | None = None) -> None:
        file, index = (Path(after.place.file), after.list_index) if after else (self._file_for(key), -1)
        self.lists[file][key].added.setdefault(index, []).append(item)

    def _file_for(self, key: str) -> Path:
        """Choose the file for a key: the last that has it, or else the first with any keys, or a new one."""
        path = self.old.path
        if place := self.source.places.get(key):
            return Path(place.file)
        keyed = [file for file, root in self.old.roots.items() if isinstance(root, YamlMap)]
        if not keyed and not path.is_dir():
            raise HuddleError(f"{path.name} is only a list; put `players:` above its first line.")
        return keyed[0] if keyed else path / "deck.yaml"


def _group(item: Item) -> object:
    """Return a key shared by items that belong together: teams, a team's players, or a pile of News."""
    if isinstance(item, Team):
        return None
    return bool(item.team) if isinstance(item, NewsCard) else item.team


def _full_entry(item: Item) -> dict[str, Any]:
    data = item_data(item)
    if isinstance(item, Team) and item.code == code_for(item.name, ()):
        del data["code"]  # a code that is written down is the user's own, and stays
    return data
