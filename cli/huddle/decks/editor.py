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
from huddle.files.safe import os_error_cause, write_file, write_files
from huddle.files.text import decode, read_bytes
from huddle.games.huddle.deck.cards import Deck, Team
from huddle.games.huddle.deck.checks import NEW_PLAYER
from huddle.games.huddle.deck.load import DeckSource, yaml_files

if TYPE_CHECKING:
    from huddle.decks.balance import DeckBalance

_MOST_FAULTS = 20
_MOST_STEPS, _MOST_BYTES = 200, 50 * limits.MIB  # limits of the undo history
_CHANGED_MEANWHILE = "The deck was changed elsewhere meanwhile, so this was not saved. Try it again."


class EditResult(NamedTuple):
    key: str = ""  # of the item to show next
    text: str = ""


class Step(NamedTuple):
    """One state in the undo history: the deck's files after a change. `Edit` explains the other fields."""

    files: dict[Path, bytes]
    label: str = ""
    topic: object = None
    opened: str = ""
    shown: str = ""


class Editor:
    """One open deck. Callers must hold `lock`. `last_valid` is the latest version that had no fault."""

    def __init__(self, path: Path) -> None:
        self.path, self.lock = path, threading.RLock()
        self.folder = path if path.is_dir() else path.parent
        self.done: list[Step] = []  # the last is on the disk, and the first cannot be undone
        self.undone: list[Step] = []
        self.last_valid: DeckTexts | None = None
        self.balance: DeckBalance | None = None  # of the deck as it was when last tested
        self._faults: list[Fault] = []
        self._file_names: dict[str, str] = {}  # by picture: the person's name in the uploaded file's name
        photos.strip_copies(self.folder)
        self._remove_unused_photos()

    def close(self) -> None:
        self.done, self.undone = self.done[-1:], []
        self._remove_unused_photos()

    def is_at(self, deck: Path) -> bool:
        """Whether the path `deck` names this deck, by its file or by its folder."""
        deck, own = deck.resolve(), self.path.resolve()
        return deck in (own, self.folder.resolve()) or deck.parent == own

    def valid_texts(self) -> DeckTexts:
        """Return the deck's current texts, or raise an error if they have a fault."""
        self._refresh()
        if self._faults or self.last_valid is None:
            raise HuddleError("The deck's file has a fault; mend that first.")
        return self.last_valid

    def previews(self) -> DeckPreviews | None:
        self._refresh()
        return DeckPreviews(self.last_valid.source) if self.last_valid else None

    def version(self) -> str:
        """Return a digest that changes whenever any page of the deck may have changed."""
        shown = self.previews()
        state = hash(tuple(self.done[-1].files.items())), self._faults, len(previews.faulty), id(self.balance)
        return digest(state, shown and (shown.style_mark, [*map(shown.pictures, shown.deck.cards)]))

    def faults(self) -> list[tuple[Fault, str | None]]:
        """List the faults that stop all cards from showing, each with its line's text if it is editable."""
        deck_previews = self.previews()
        faults = self._faults
        try:
            if deck_previews and not faults:
                deck_previews.back()
        except BadFile as error:  # of the layout or the fonts
            faults = error.faults
        return [(fault, self._line(fault.place)) for fault in faults[:_MOST_FAULTS]]

    def edit(self, key: str = "", seen: str = "") -> Edit:
        """Start an edit. `seen` is the digest of the item with that key, as the page showed it."""
        edit = Edit(self.valid_texts().source, key)
        if seen and seen != digest(edit.item):
            raise HuddleError(_CHANGED_MEANWHILE)
        return edit

    def save(self, edit: Edit) -> EditResult:
        """Write an edit to the deck's files. Refuse it if a card would gain a fault in printing."""
        old = self.valid_texts()
        if old.source is not edit.source:
            raise HuddleError(_CHANGED_MEANWHILE)
        if edit.deck == old.source.deck:
            return EditResult(edit.shown)
        try:
            new = old.after(edit)
            faults = _drawing_faults(new.source, edit.shown) if edit.opened else []
        except BadFile as error:
            raise HuddleError(error.faults[0].text) from None
        before = _drawing_faults(old.source, edit.opened) if faults else []
        if len(faults) > len(before):
            raise HuddleError(next((text for text in faults if text not in before), faults[0]))
        texts = {file: text for file, text in new.texts.items() if text != old.texts.get(file)}
        self._record(texts, Step({}, edit.label, edit.topic, edit.opened, edit.shown))
        self.last_valid = new
        return EditResult(edit.shown, edit.reply)

    def put_photo(self, data: bytes, file: str, key: str = "", seen: str = "") -> EditResult:
        """Put a photo on a card, or a logo on a team. Without `key`, the file name picks or adds a player."""
        upload = photos.checked_upload(data, file)
        edit = self.edit(key or photos.player_called(self.valid_texts().source.deck, upload.person), seen)
        edit.put_picture(upload.name, upload.zoom)
        self._file_names[upload.name] = upload.person
        write_file(inside(self.folder, upload.name), upload.data)
        try:
            return self.save(edit)
        finally:
            self._remove_unused_photos()

    def names_from_files(self, deck: Deck) -> dict[str, str]:
        """Suggest names, by card id, for unnamed players, from the file names of their photos."""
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
        self._parse()
        key = step.shown if redo else step.opened
        exists = key == SETTINGS or (self.last_valid and key in self.last_valid.source.deck.items)
        return EditResult(key if exists else "", f"{'Redid' if redo else 'Undid'} {step.label}.")

    def mend(self, number: int, was: str, line: str) -> EditResult:
        """Replace the line of fault `number` with `line`, provided that it still reads `was`."""
        self._refresh()
        if number not in range(len(self._faults)) or self._line(self._faults[number].place) != was:
            raise HuddleError(_CHANGED_MEANWHILE)
        place = self._faults[number].place
        lines = self._text(Path(place.file)).split("\n")
        lines[place.line - 1] = line
        self._record({Path(place.file): "\n".join(lines)}, Step({}, f"the change to line {place.line}"))
        self._parse()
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
            text = (
                f"Could not read it: {os_error_cause(error)}." if isinstance(error, OSError) else str(error)
            )
            self.done, self.undone = [Step({self.path: b""})], []
            self._faults = [Fault(Place(str(self.path)), text)]
            return True
        if self.done and files == self.done[-1].files:
            return False
        self.done, self.undone = [Step(files)], []
        self._parse()
        return True

    def _parse(self) -> None:
        try:
            self.last_valid = DeckTexts(self.path, {file: self._text(file) for file in self.done[-1].files})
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
            self._remove_unused_photos()

    def _write(self, files: dict[Path, bytes]) -> None:
        """Write the files that differ from those on the disk. A symbolic link is followed, not replaced."""
        if self._refresh():
            raise HuddleError(_CHANGED_MEANWHILE)
        now = self.done[-1].files
        changed = [file for file in now | files if files.get(file) != now.get(file)]
        write_files({Path(os.path.realpath(file)): files.get(file, b"") for file in changed})

    def _remove_unused_photos(self) -> None:
        """Delete the photos that no card uses, and that undo cannot bring back."""
        self._refresh()
        if not self._faults:
            steps = (*self.done, *self.undone)
            photos.remove_unused(self.folder, {data for step in steps for data in step.files.values()})


def _encoded(text: str, before: bytes) -> bytes:
    """Encode as UTF-8, keeping the file's earlier line ends and byte order mark."""
    data = text.replace("\n", "\r\n" if b"\r\n" in before[:10_000] else "\n").encode()
    return codecs.BOM_UTF8 + data if before.startswith(codecs.BOM_UTF8) else data


def _drawing_faults(source: DeckSource, key: str) -> list[str]:
    """List the faults in drawing a card, a team's first and last cards, or else the deck's backs."""
    deck_previews, item = DeckPreviews(source), source.deck.items.get(key)
    if item is None:
        return [fault.text for fault in deck_previews.back().faults]
    cards = source.deck.cards_of(item) if isinstance(item, Team) else [item]
    if len(cards) > 2:
        cards = [cards[0], cards[-1]]
    return [fault.text for card in cards for fault in deck_previews.proof(card).faults]
