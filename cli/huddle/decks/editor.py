"""One deck in the editor: its files, their undo history, and the checks that an edit passes to be saved."""

import codecs
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from huddle import limits
from huddle.decks import photos, previews
from huddle.decks.edits import SETTINGS, Edit
from huddle.decks.previews import DeckPreviews, digest
from huddle.decks.saving import DeckTexts
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.paths import inside
from huddle.files.safe import why, write_file, write_files
from huddle.files.text import decode, read_bytes
from huddle.games.huddle.deck.cards import Deck, Team
from huddle.games.huddle.deck.checks import NEW_PLAYER
from huddle.games.huddle.deck.load import DeckSource, yaml_files

if TYPE_CHECKING:
    from huddle.decks.balance import DeckBalance

_MOST_FAULTS = 20
_MOST_STEPS, _MOST_BYTES = 200, 50 * limits.MIB  # that can be undone
_CHANGED_MEANWHILE = "The deck was changed elsewhere meanwhile, so this was not saved. Try it again."


class EditResult(NamedTuple):
    key: str = ""  # of the item to show next
    text: str = ""


class Step(NamedTuple):
    """The deck's files after one change, as `Edit` describes it."""

    files: dict[Path, bytes]
    label: str = ""
    topic: object = None
    opened: str = ""
    shown: str = ""


class Editor:
    """Its caller holds `lock`. While the files have a fault, `last_sound` is the deck as it was before."""

    def __init__(self, path: Path) -> None:
        self.path, self.lock = path, threading.RLock()
        self.folder = path if path.is_dir() else path.parent
        self.done: list[Step] = []  # the last is on the disk, and the first cannot be undone
        self.undone: list[Step] = []
        self.last_sound: DeckTexts | None = None
        self.balance: DeckBalance | None = None  # of the deck as it was when last tested
        self._faults: list[Fault] = []
        self._file_names: dict[str, str] = {}  # by picture: whom the name of its upload may name
        photos.strip_copies(self.folder)
        self._tidy()

    def close(self) -> None:
        self.done, self.undone = self.done[-1:], []
        self._tidy()

    def is_at(self, deck: Path) -> bool:
        """Whether that path names this deck, by its file or by its folder."""
        deck, own = deck.resolve(), self.path.resolve()
        return deck in (own, self.folder.resolve()) or deck.parent == own

    def sound(self) -> DeckTexts:
        self._refresh()
        if self._faults or self.last_sound is None:
            raise HuddleError("The deck's file has a fault; mend that first.")
        return self.last_sound

    def previews(self) -> DeckPreviews | None:
        self._refresh()
        return DeckPreviews(self.last_sound.source) if self.last_sound else None

    def version(self) -> str:
        """It changes whenever a page of the deck may have."""
        shown = self.previews()
        state = hash(tuple(self.done[-1].files.items())), self._faults, len(previews.faulty), id(self.balance)
        return digest(state, shown and (shown.style_mark, [*map(shown.pictures, shown.deck.cards)]))

    def faults(self) -> list[tuple[Fault, str | None]]:
        """What keeps any card from being shown, each with its line if that can be mended here."""
        shown = self.previews()
        faults = self._faults
        try:
            if shown and not faults:
                shown.back()
        except BadFile as error:  # of the layout or the fonts
            faults = error.faults
        return [(fault, self._line(fault.place)) for fault in faults[:_MOST_FAULTS]]

    def edit(self, key: str = "", seen: str = "") -> Edit:
        """Start an edit. `seen` is the digest of the item with that key, as the page showed it."""
        edit = Edit(self.sound().source, key)
        if seen and seen != digest(edit.item):
            raise HuddleError(_CHANGED_MEANWHILE)
        return edit

    def save(self, edit: Edit) -> EditResult:
        """Refused if a card that could be printed no longer could."""
        old = self.sound()
        if old.source is not edit.source:
            raise HuddleError(_CHANGED_MEANWHILE)
        if edit.deck == old.source.deck:
            return EditResult(edit.shown)
        try:
            new = old.after(edit)
            faults = _print_faults(new.source, edit.shown) if edit.opened else []
        except BadFile as error:
            raise HuddleError(error.faults[0].text) from None
        before = _print_faults(old.source, edit.opened) if faults else []
        if len(faults) > len(before):
            raise HuddleError(next((text for text in faults if text not in before), faults[0]))
        texts = {file: text for file, text in new.texts.items() if text != old.texts.get(file)}
        self._record(texts, Step({}, edit.label, edit.topic, edit.opened, edit.shown))
        self.last_sound = new
        return EditResult(edit.shown, edit.reply)

    def put_photo(self, data: bytes, file: str, key: str = "", seen: str = "") -> EditResult:
        """Put a photo on a card, or a logo on a team. Without `key`, its name picks or adds a player."""
        upload = photos.checked_upload(data, file)
        edit = self.edit(key or photos.player_called(self.sound().source.deck, upload.person), seen)
        edit.put_picture(upload.name, upload.zoom)
        self._file_names[upload.name] = upload.person
        write_file(inside(self.folder, upload.name), upload.data)
        try:
            return self.save(edit)
        finally:
            self._tidy()

    def names_from_files(self, deck: Deck) -> dict[str, str]:
        """By id: what to call the players who have a photo and no name yet, going by the photos' files."""
        unnamed = (card for card in deck.players if card.name == NEW_PLAYER)
        return {card.id: name for card in unnamed if (name := self._file_names.get(card.picture))}

    def undo(self, redo: bool = False) -> EditResult:
        self._refresh()
        if not (self.undone if redo else self.done[1:]):
            raise HuddleError(f"There is nothing to {'redo' if redo else 'undo'}.")
        source, target = (self.undone, self.done) if redo else (self.done, self.undone)
        self._write(self.undone[-1].files if redo else self.done[-2].files)
        step = source.pop()
        target.append(step)
        self._read()
        key = step.shown if redo else step.opened
        exists = key == SETTINGS or (self.last_sound and key in self.last_sound.source.deck.items)
        return EditResult(key if exists else "", f"{'Redid' if redo else 'Undid'} {step.label}.")

    def mend(self, number: int, was: str, line: str) -> EditResult:
        """Replace the line that has one of the faults."""
        self._refresh()
        if number not in range(len(self._faults)) or self._line(self._faults[number].place) != was:
            raise HuddleError(_CHANGED_MEANWHILE)
        place = self._faults[number].place
        lines = self._text(Path(place.file)).split("\n")
        lines[place.line - 1] = line
        self._record({Path(place.file): "\n".join(lines)}, Step({}, f"the change to line {place.line}"))
        self._read()
        return EditResult("", "" if self._faults else "The deck is sound again.")

    def _text(self, file: Path) -> str:
        return decode(self.done[-1].files[file], file).text

    def _line(self, place: Place) -> str | None:
        if not place.line or Path(place.file) not in self.done[-1].files:
            return None
        return self._text(Path(place.file)).split("\n")[place.line - 1]

    def _refresh(self) -> bool:
        """Reload the files, and return whether somebody else changed them. That clears the undo history."""
        try:
            paths = yaml_files(self.path) if self.path.is_dir() else [self.path]
            files = {path: data for path in paths if (data := read_bytes(path))}
        except (HuddleError, OSError) as error:
            text = f"Could not read it: {why(error)}." if isinstance(error, OSError) else str(error)
            self.done, self.undone = [Step({self.path: b""})], []
            self._faults = [Fault(Place(str(self.path)), text)]
            return True
        if self.done and files == self.done[-1].files:
            return False
        self.done, self.undone = [Step(files)], []
        self._read()
        return True

    def _read(self) -> None:
        try:
            self.last_sound = DeckTexts(self.path, {file: self._text(file) for file in self.done[-1].files})
            self._faults = []
        except BadFile as error:
            self._faults = error.faults
        except HuddleError as error:
            self._faults = [Fault(Place(str(self.path)), str(error))]

    def _record(self, texts: Mapping[Path, str], step: Step) -> None:
        """Write the texts that have changed, as a step that can be undone."""
        last, could_redo = self.done[-1], bool(self.undone)
        files = last.files | {file: _encoded(text, last.files.get(file, b"")) for file, text in texts.items()}
        size = sum(map(len, files.values()))
        if size > limits.FILE_BYTES:
            raise HuddleError(f"The deck would pass the limit of {limits.FILE_BYTES // limits.MIB} MiB.")
        self._write(files)
        if step.topic and (step.topic, step.opened) == (last.topic, last.shown) and not could_redo:
            step = step._replace(opened=self.done.pop().opened)
        most = min(_MOST_STEPS, _MOST_BYTES // size)
        self.done, self.undone = [*self.done[-most:], step._replace(files=files)], []
        if could_redo:
            self._tidy()

    def _write(self, files: dict[Path, bytes]) -> None:
        """Write the files that differ from those on the disk. One that is a link stays one."""
        if self._refresh():
            raise HuddleError(_CHANGED_MEANWHILE)
        now = self.done[-1].files
        changed = [file for file in now | files if files.get(file) != now.get(file)]
        write_files({Path(os.path.realpath(file)): files.get(file, b"") for file in changed})

    def _tidy(self) -> None:
        """Delete the photos that no card uses, and that undo cannot bring back."""
        self._refresh()
        if not self._faults:
            steps = (*self.done, *self.undone)
            photos.remove_unused(self.folder, {data for step in steps for data in step.files.values()})


def _encoded(text: str, before: bytes) -> bytes:
    """Encode as UTF-8, keeping the file's earlier line ends and byte order mark."""
    data = text.replace("\n", "\r\n" if b"\r\n" in before[:10_000] else "\n").encode()
    return codecs.BOM_UTF8 + data if before.startswith(codecs.BOM_UTF8) else data


def _print_faults(source: DeckSource, key: str) -> list[str]:
    """The faults in drawing a card, a team's first and last cards, or the deck's backs."""
    shown, item = DeckPreviews(source), source.deck.items.get(key)
    if item is None:
        return [fault.text for fault in shown.back().faults]
    cards = source.deck.cards_of(item) if isinstance(item, Team) else [item]
    return [fault.text for card in (*cards[:1], *cards[1:][-1:]) for fault in shown.proof(card).faults]
