"""The decks that a page may open, and the making of new ones from ours or from a spreadsheet.

A page may open those in the league's folder, and one that was named when it was started.
"""

import re
import threading
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from huddle import limits
from huddle.app.folder import LeagueFolder, own_files
from huddle.decks.editor import Editor
from huddle.decks.edits import SMALL_DECK
from huddle.decks.fields import typed_value
from huddle.decks.previews import DeckPreviews
from huddle.decks.upload import TableUpload
from huddle.errors import HuddleError
from huddle.files.paths import file_stem
from huddle.files.safe import free_path, write_new_file
from huddle.files.text import read_text
from huddle.files.yamlnodes import flow
from huddle.games.huddle.deck.export import deck_as_yaml
from huddle.games.huddle.deck.load import YAML_SUFFIXES, is_table, load_deck

NAMED, UPLOADED = "~", "~new"  # the slugs of the deck named at start-up, and of an upload
STARTING_DECKS = {"~small": SMALL_DECK, "~ours": None}  # by slug: those that a new deck can start from

_HEADING = "Yours to edit, here or with `huddle deck edit`."
_DECK_KEY = re.compile(rb"(?mi)^(\xef\xbb\xbf)?(players|extends) *:")


class NoSuchDeck(HuddleError):
    def __init__(self) -> None:
        super().__init__("There is no such deck here now.")


class ListedDeck(NamedTuple):
    slug: str
    name: str
    is_table: bool


def check_place(path: Path) -> Path:
    """Return `path`, or raise an error if it is not a deck and none could be created there."""
    if is_table(path) and not path.exists():
        raise HuddleError(f"There is no file {path}; to start a new deck, name a folder.")
    if path.exists() and not (path.is_dir() or is_table(path) or _is_yaml(path)):
        raise HuddleError(f"{path} is no deck; name a YAML file, a folder or a table.")
    return path


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES and path.is_file()


def _yaml_in(path: Path) -> list[Path]:
    return [file for file in (own_files(path) if path.is_dir() else [path]) if _is_yaml(file)]


def _may_be_a_deck(path: Path) -> bool:
    if path.suffix.lower() in (".csv", ".xlsx"):
        return True
    try:
        small = (file for file in _yaml_in(path) if file.stat().st_size <= limits.FILE_BYTES)
        return any(file.stem.lower() == "players" or _DECK_KEY.search(file.read_bytes()) for file in small)
    except OSError:
        return False


def decks_in(folder: Path) -> list[ListedDeck]:
    paths = filter(_may_be_a_deck, own_files(folder))
    return [ListedDeck(path.name, deck_name(path), is_table(path)) for path in paths]


def deck_name(path: Path) -> str:
    """Return a deck's own name, or its file name if it is a spreadsheet or has a fault."""
    try:
        return path.name if is_table(path) else load_deck(path).deck.name or path.name
    except HuddleError:
        return path.name


class DeckFolder:
    """The decks that the page can open, by slug: a file or folder name, or NAMED or UPLOADED."""

    def __init__(self, served: LeagueFolder) -> None:
        self.served, self.folder, self._lock = served, served.directory, threading.RLock()
        self._editors: dict[Path, Editor] = {}
        self._uploads: dict[Path | None, TableUpload] = {}

    def close(self) -> None:
        for editor in self._editors.values():
            editor.close()

    def listing(self) -> list[ListedDeck]:
        """List the deck named at start-up, and then the other decks in the folder."""
        if self.served.deck is None or self.still_to_start():
            return decks_in(self.folder)
        named = self.served.deck.resolve()
        own = {path.resolve() for path in (named, *_yaml_in(named))}
        others = [deck for deck in decks_in(self.folder) if (self.folder / deck.slug).resolve() not in own]
        return [ListedDeck(NAMED, deck_name(named), is_table(named)), *others]

    def path(self, slug: str) -> Path:
        if slug == NAMED and self.served.deck:
            return self.served.deck
        for path in own_files(self.folder):
            if path.name == slug and (is_table(path) or _yaml_in(path)):
                return path
        raise NoSuchDeck

    def still_to_start(self) -> Path | None:
        """Return the path of the deck named at start-up if no deck exists there yet, else None."""
        named = self.served.deck
        return named if named and not (is_table(named) or _yaml_in(named)) else None

    def is_spreadsheet(self, slug: str) -> bool:
        return slug == UPLOADED or is_table(self.path(slug))

    def editor(self, slug: str) -> Editor:
        if self.is_spreadsheet(slug):
            raise HuddleError("A spreadsheet is not changed here; make a copy of it to edit.")
        with self._lock:
            path = self.path(slug)
            if path not in self._editors:
                self._editors[path] = Editor(path)
            return self._editors[path]

    def upload(self, slug: str) -> TableUpload:
        with self._lock:
            own = None if slug == UPLOADED else self.path(slug)
            if own and is_table(own):
                self._uploads.setdefault(own, TableUpload(own))
            if own not in self._uploads:
                raise NoSuchDeck
            return self._uploads[own]

    def previews(self, slug: str) -> DeckPreviews:
        """Return the previews of a deck, of an upload, or of a starting deck."""
        if slug in STARTING_DECKS:
            return DeckPreviews(load_deck(STARTING_DECKS[slug]))
        if self.is_spreadsheet(slug):
            source = self.upload(slug).trial().source
            shown = source and DeckPreviews(source)
        else:
            with self.editor(slug).lock:
                shown = self.editor(slug).previews()
        if shown is None:
            raise NoSuchDeck
        return shown

    def take_table(self, data: bytes, name: str, first: bool) -> str:
        """Add an uploaded file, starting a new upload if it is the `first`. Return the upload's slug."""
        with self._lock:
            upload = TableUpload() if first else self.upload(UPLOADED)
            upload.take(data, name)
            if (old := self._uploads.get(None)) and old is not upload:
                old.close()
            self._uploads[None] = upload
        return UPLOADED

    def start(self, model: str, name: str) -> str:
        """Write a new deck from the `model` "ours" (the default deck) or "small", and return its slug."""
        name = _checked_name(name)
        if model == "ours":
            return self._write(name, deck_as_yaml(replace(load_deck().deck, name=name), _HEADING))
        small = read_text(SMALL_DECK / "deck.yaml")
        return self._write(name, small.replace("name: My Deck", f"name: {flow(name)}"))

    def keep(self, slug: str, name: str) -> str:
        """Save a previewed table as YAML, and return its slug. A local table's copy goes beside it."""
        upload = self.upload(slug)
        if (source := upload.trial().source) is None:
            raise HuddleError("There is no deck to save yet; settle what is asked first.")
        deck = replace(source.deck, name=_checked_name(name))
        text = deck_as_yaml(deck, f"Made from {upload.names}. {_HEADING}")
        if upload.own is None:
            made = self._write(deck.name, text)
            self._uploads.pop(None).close()
            return made
        path = free_path(upload.own.with_suffix(".yaml"))
        write_new_file(path, text.encode())
        if slug == NAMED:
            self.served.deck = path
        return slug if slug == NAMED else path.name

    def _write(self, name: str, text: str) -> str:
        with self._lock:
            named = self.still_to_start()
            path = named or free_path(self.folder / file_stem(name.lower()))
            file = path if path.suffix.lower() in YAML_SUFFIXES else path / "deck.yaml"
            write_new_file(file, text.encode())
            return NAMED if named else path.name


def _checked_name(name: str) -> str:
    if len(name) > limits.NAME_LENGTH:
        raise HuddleError(f"The deck's name is longer than the limit of {limits.NAME_LENGTH} characters.")
    return str(typed_value(str, "name", name, "the deck")) or "Our Deck"
