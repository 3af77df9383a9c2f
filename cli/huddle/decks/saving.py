"""Writes the editor's changes into a deck's YAML files, atomically, with undo and redo."""

import codecs
import os
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import asdict

from huddle import limits
from huddle.decks.edits import Edit
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.safe import stamp, why, write_files
from huddle.files.text import decode, in_bulk, read_bytes
from huddle.files.yamledit import ListChange, edited
from huddle.files.yamlnodes import Reader, YamlMap, parse_yaml
from huddle.games.huddle.deck.assemble import code_for
from huddle.games.huddle.deck.cards import TEAM_KEY, Item, Team, item_data
from huddle.games.huddle.deck.keys import ALIASES
from huddle.games.huddle.deck.load import read_deck, yaml_files

_SETTINGS = ("name", "layout")  # those of the deck's own that the editor changes
_MOST_STEPS, _MOST_BYTES = 200, 50 * limits.MIB  # that can be undone


class ChangedMeanwhile(HuddleError):
    def __init__(self) -> None:
        super().__init__("The deck was changed elsewhere meanwhile, so this was not saved. Try it again.")


class OpenDeck:
    """A deck with the texts that it was read from. It raises BadFile for one with faults."""

    def __init__(self, path: Path, texts: Mapping[Path, str]) -> None:
        self.path, self.texts = path, dict(sorted(texts.items()))
        self.roots = {file: parse_yaml(text, str(file)) for file, text in self.texts.items()}
        reader = Reader()
        self.source = read_deck(reader, self.roots.values(), path)
        reader.check()
        self.deck, self.items = self.source.deck, self.source.deck.items

    def edit(self) -> Edit:
        used = {key.removeprefix(TEAM_KEY).upper() for key in (*self.items, *self.source.reserved)}
        return Edit(self.deck, frozenset(used))

    def inherits(self, item: Item) -> bool:
        return item.key in self.source.inherited

    def written(self, item: Item) -> dict[str, Any]:
        """The keys that the files give it."""
        entry = self.source.entries.get(item.key)
        return entry.values if entry else {}

    @in_bulk()
    def after(self, edit: Edit) -> "OpenDeck":
        """A copy with the edit written into its texts, and checked by reading them back.

        Much of a deck has defaults, such as its News or its teams' colours. If writing only the changed keys
        would alter any of those, the items are written in full.
        """
        wanted = edit.deck.items
        for spell_out in (False, True):
            try:
                new = OpenDeck(self.path, _Writer(self, edit, spell_out).texts())
            except BadFile:
                if spell_out:
                    raise
                continue
            # News that the deck now gets by default, as for a new team, is no difference.
            known = wanted.keys() | self.items.keys()
            own = {key: item for key, item in new.items.items() if key in known or new.written(item)}
            if own == wanted and all(getattr(new.deck, key) == getattr(edit.deck, key) for key in _SETTINGS):
                return new
        raise HuddleError(
            "That cannot be saved without changing other cards too, as where cards share an anchor or come "
            "from our deck. Make this change in the deck's file."
        )


class _Writer:
    """Works out the changes to each file that turn a deck into an edited one."""

    def __init__(self, opened: OpenDeck, edit: Edit, spell_out: bool) -> None:
        self.opened, self.edit, self.spell_out = opened, edit, spell_out
        self.lists: dict[Path, dict[str, ListChange]] = defaultdict(lambda: defaultdict(ListChange))

    def texts(self) -> dict[Path, str]:
        opened, edit, wanted = self.opened, self.edit, self.edit.deck.items
        before = {edit.moved.get(key, key): item for key, item in opened.items.items()}
        self._take_out([item for key, item in before.items() if key not in wanted])
        teams = [team for team in edit.deck.teams if team.key in before]
        renamed = {team.code for team in teams if _names(team) != _names(before[team.key])}
        last: dict[str, tuple[Path, int]] = {}  # by list: where the item before this one is written
        for key, item in wanted.items():
            old = before.get(key)
            self._write(old, item, last.get(item.kind), renamed)
            if old and (spot := self._spot(old)):
                last[item.kind] = spot
        # An id that went only because its team has a new code comes back with the old code.
        left = [card for card in opened.deck.cards if card.id not in wanted]
        self._add("retired", [card.id for card in left if TEAM_KEY + card.team not in edit.moved])

        settings: dict[Path, dict[str, str | None]] = defaultdict(dict)
        for key in _SETTINGS:
            if (value := getattr(edit.deck, key)) != getattr(opened.deck, key):
                settings[self._file_for(key)][key] = value or None
        return opened.texts | {
            file: edited(opened.texts.get(file, ""), self.lists[file], settings[file], ALIASES)
            for file in {*self.lists, *settings}
        }

    def _write(self, old: Item | None, new: Item, after: tuple[Path, int] | None, renamed: set[str]) -> None:
        if old is None:
            self._add(new.kind, [self._full_entry(new)], after)
            return
        inherited, spot, written = self.opened.inherits(old), self._spot(old), self.opened.written(old)
        data, was = item_data(new) if new != old else {}, asdict(old)
        values = {key: data.get(key) for key, value in asdict(new).items() if value != was[key]}
        if isinstance(new, Team):
            if "name" in values and values.get("code") == code_for(new.name, ()):
                values["code"] = None  # it goes on following the name
            if self.spell_out and not inherited:
                values |= {key: value for key, value in self._full_entry(new).items() if key not in written}
        elif new.team in renamed and written.get("team", new.team).upper() != new.team:
            values["team"] = new.team

        if inherited and values and (new.key != old.key or (self.spell_out and not isinstance(new, Team))):
            self._take_out([old])  # an entry cannot take a key away from one of our cards
            self._add(new.kind, [self._full_entry(new)])
        elif spot and values:
            self.lists[spot[0]][new.kind].values[spot[1]] = values
        elif inherited and values:
            name = {"code": new.code} if isinstance(new, Team) else {"id": new.id}
            self._add(new.kind, [name | {key: value for key, value in values.items() if value is not None}])
        elif not (spot or inherited) and (values or self.spell_out):
            self._add(new.kind, [self._full_entry(new)], after)

    def _full_entry(self, item: Item) -> dict[str, Any]:
        data = item_data(item)
        if isinstance(item, Team) and item.code == code_for(item.name, ()):
            del data["code"]  # a code that is written down is the user's own, and stays
        return data

    def _take_out(self, items: list[Item]) -> None:
        for item in items:
            if spot := self._spot(item):
                self.lists[spot[0]][item.kind].removed.add(spot[1])
            if not self.opened.inherits(item):
                continue
            if isinstance(item, Team):
                self._add("remove", [item.code])
            elif not item.team or TEAM_KEY + item.team in self.edit.deck.items:
                self._add("remove", [item.id])

    def _spot(self, item: Item) -> tuple[Path, int] | None:
        """The file that it is written in, and its index in the list there."""
        entry = self.opened.source.entries.get(item.key)
        return (Path(entry.place.file), entry.list_index) if entry else None

    def _add(self, kind: str, items: list[Any], after: tuple[Path, int] | None = None) -> None:
        if items:
            file, index = after or (self._file_for(kind), -1)
            self.lists[file][kind].added.setdefault(index, []).extend(items)

    def _file_for(self, key: str) -> Path:
        """The file for a key: the last that has it, or else the first with any keys, or else a new one."""
        path = self.opened.path
        if place := self.opened.source.places.get(key):
            return Path(place.file)
        keyed = [file for file, root in self.opened.roots.items() if isinstance(root, YamlMap)]
        if not keyed and not path.is_dir():
            raise HuddleError(f"{path.name} is only a list; put `players:` above its first line.")
        return keyed[0] if keyed else path / "deck.yaml"


def _names(team: Any) -> tuple[str, ...]:
    """All that a card's entry may call its team."""
    return team.code, team.name, team.nickname


class UndoStep(NamedTuple):
    label: str
    topic: object  # steps in a row on one topic, such as the letters of a name, are undone as one
    files: dict[Path, bytes]  # what going back over it writes
    keys: tuple[str, str]  # of its item, before and after


class DeckFiles:
    """A deck's files and undo history. While there are `faults`, `opened` is the last version without any."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.opened: OpenDeck | None = None
        self.faults: list[Fault] = []
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        self.stamps: object = None
        self._bytes: dict[Path, bytes] = {}

    def refresh(self, thorough: bool = False) -> bool:
        """Reload the files, and return whether somebody else changed them. That clears the undo history."""
        try:
            files = yaml_files(self.path) if self.path.is_dir() else [self.path]
            stamps = [(file, stamp(file)) for file in files]
            if stamps == self.stamps and not thorough:
                return False
            self.stamps, found = stamps, {file: read_bytes(file) for file in files}
        except (HuddleError, OSError) as error:
            text = f"Could not read it: {why(error)}." if isinstance(error, OSError) else str(error)
            self.stamps, self._bytes, self.faults = None, {}, [Fault(Place(str(self.path)), text)]
            self.done, self.undone = [], []
            return True
        if found == self._bytes:
            return False
        self._bytes, self.done, self.undone = found, [], []
        self._read()
        return True

    def _read(self) -> None:
        try:
            self.opened = OpenDeck(self.path, {file: self._text(file) for file in self._bytes})
            self.faults = []
        except BadFile as error:
            self.faults = error.faults
        except HuddleError as error:
            self.faults = [Fault(Place(str(self.path)), str(error))]

    def _text(self, file: Path) -> str:
        return decode(self._bytes[file], file).text

    def sound(self) -> OpenDeck:
        self.refresh()
        if self.faults or self.opened is None:
            raise HuddleError("The deck's file has a fault; mend that first.")
        return self.opened

    def save(self, new: OpenDeck, label: str, keys: tuple[str, str], topic: object = None) -> None:
        old = self.opened.texts if self.opened else {}
        if texts := {file: text for file, text in new.texts.items() if old.get(file) != text}:
            self._record(texts, label, keys, topic)
            self.opened = new

    def line(self, place: Place) -> str | None:
        """The text of a line that has a fault."""
        with suppress(LookupError, HuddleError):
            return self._text(Path(place.file)).split("\n")[place.line - 1] if place.line else None
        return None

    def mend(self, place: Place, was: str, line: str) -> None:
        if self.line(place) != was:
            raise ChangedMeanwhile
        lines = self._text(Path(place.file)).split("\n")
        lines[place.line - 1] = line
        self._record({Path(place.file): "\n".join(lines)}, f"the change to line {place.line}", ("", ""), None)
        self._read()

    def step(self, back: bool) -> UndoStep:
        """Undo or redo."""
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if not source:
            raise HuddleError(f"There is nothing to {'undo' if back else 'redo'}.")
        target.append(source[-1]._replace(files=self._write(source[-1].files), topic=None))
        self._read()
        return source.pop()

    def within_reach(self) -> list[bytes]:
        """The files as they are, and as undo or redo could make them."""
        steps = (*self.done, *self.undone)
        return [*self._bytes.values(), *(data for step in steps for data in step.files.values())]

    def _record(self, texts: Mapping[Path, str], label: str, keys: tuple[str, str], topic: object) -> None:
        files = {file: _encoded(text, self._bytes.get(file, b"")) for file, text in texts.items()}
        if sum(map(len, (self._bytes | files).values())) > limits.FILE_BYTES:
            raise HuddleError(f"The deck would pass the limit of {limits.FILE_BYTES // limits.MIB} MiB.")
        step, last = UndoStep(label, topic, self._write(files), keys), self.done[-1] if self.done else None
        if topic and last and (last.topic, last.keys[1]) == (topic, keys[0]) and not self.undone:
            step = UndoStep(label, topic, step.files | last.files, (self.done.pop().keys[0], keys[1]))
        self.done, self.undone = [*self.done, step][-_MOST_STEPS:], []
        while sum(len(data) for each in self.done for data in each.files.values()) > _MOST_BYTES:
            del self.done[0]

    def _write(self, files: dict[Path, bytes]) -> dict[Path, bytes]:
        """Write the files, and return what they held before. A file that is a link stays one."""
        if self.refresh(thorough=True):
            raise ChangedMeanwhile
        before = {file: self._bytes.get(file, b"") for file in files}
        write_files({Path(os.path.realpath(file)): data for file, data in files.items()})
        self._bytes, self.stamps = self._bytes | files, None
        return before


def _encoded(text: str, before: bytes) -> bytes:
    """Encode as UTF-8, keeping the file's earlier line ends and byte order mark."""
    data = text.replace("\n", "\r\n" if b"\r\n" in before[:10_000] else "\n").encode()
    return codecs.BOM_UTF8 + data if before.startswith(codecs.BOM_UTF8) else data
