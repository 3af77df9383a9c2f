"""A deck's files on the disk: read again when somebody else changes them, saved whole, and undone."""

import codecs
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.decks.opened import OpenDeck
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.safe import why, write_files
from huddle.files.sidecar import stamp
from huddle.files.text import decode, read_bytes
from huddle.files.yamledit import YamlText
from huddle.games.huddle.deck.files.load import yaml_files

_MOST_STEPS, _MOST_BYTES = 200, 50 * limits.MIB  # that can be undone


class ChangedMeanwhile(HuddleError):
    def __init__(self) -> None:
        super().__init__("The deck was changed elsewhere meanwhile, so this was not saved. Try it again.")


class UndoStep(NamedTuple):
    label: str
    topic: object  # steps in a row on one topic, such as the letters of a name, are undone as one
    files: dict[Path, bytes]  # what going back over it writes
    keys: tuple[str, str]  # of its item, before and after


class DeckFiles:
    """`opened` is the last sound deck. While there are `faults`, the files hold something else."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.opened: OpenDeck | None = None
        self.faults: list[Fault] = []
        self.doubts: list[Fault] = []
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        self.stamps: object = None
        self._bytes: dict[Path, bytes] = {}

    def _files(self) -> list[Path]:
        return yaml_files(self.path) if self.path.is_dir() else [self.path]

    def refresh(self, thorough: bool = False) -> bool:
        """Take in what was changed by somebody else, and say if anything was. That ends the undo."""
        try:
            stamps = [(file, stamp(file)) for file in self._files()]
            if stamps == self.stamps and not thorough:
                return False
            self.stamps, found = stamps, {file: read_bytes(file) for file, _ in stamps}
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
        self.faults, self.doubts = [], []
        try:
            texts = {f: YamlText(decode(data, f).text, str(f)) for f, data in self._bytes.items()}
            self.opened = OpenDeck(self.path, texts)
        except HuddleError as error:
            whole = [Fault(Place(str(self.path)), str(error))]
            self.faults = error.faults if isinstance(error, BadFile) else whole

    def sound(self) -> OpenDeck:
        if self.faults or self.opened is None:
            raise HuddleError("The deck's file has a fault; mend that first.")
        return self.opened

    def save(self, new: OpenDeck, label: str, keys: tuple[str, str], topic: object = None) -> None:
        old = self.sound().texts
        files = {file: text.text for file, text in new.texts.items() if old.get(file) is not text}
        if files:
            self._record(files, label, keys, topic)
            self.opened = new

    def line(self, place: Place) -> str | None:
        """The text of a line that has a fault."""
        try:
            lines = decode(self._bytes[file := Path(place.file)], file).text.split("\n")
        except (KeyError, HuddleError):
            return None
        return lines[place.line - 1] if 0 < place.line <= len(lines) else None

    def mend(self, place: Place, was: str, line: str) -> None:
        if self.line(place) != was:
            raise ChangedMeanwhile
        lines = decode(self._bytes[file := Path(place.file)], file).text.split("\n")
        lines[place.line - 1] = line
        self._record({file: "\n".join(lines)}, f"the change to line {place.line}", ("", ""), None)
        self._read()

    def step(self, back: bool) -> UndoStep:
        """Undo or redo."""
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if not source:
            raise HuddleError(f"There is nothing to {'undo' if back else 'redo'}.")
        target.append(source[-1]._replace(files=self._write(source[-1].files), topic=None))
        self._read()
        return source.pop()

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
        """Give what they held before. A file that is a link stays one."""
        if self.refresh(thorough=True):
            raise ChangedMeanwhile
        before = {file: self._bytes.get(file, b"") for file in files}
        write_files({Path(os.path.realpath(file)): data for file, data in files.items()})
        self._bytes, self.stamps = dict(sorted((self._bytes | files).items())), None
        return before


def _encoded(text: str, before: bytes) -> bytes:
    """As UTF-8, with the line ends and the mark at its start that the file had."""
    data = text.replace("\n", "\r\n" if b"\r\n" in before[:10_000] else "\n").encode()
    return codecs.BOM_UTF8 + data if before.startswith(codecs.BOM_UTF8) else data
