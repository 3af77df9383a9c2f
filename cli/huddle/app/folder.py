"""A folder of leagues: listing, opening, removing and restoring them, and the one that the page serves."""

import contextlib
import hashlib
import itertools
import os
import sys
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY, Keyring, holders
from huddle.app.league import USUAL_NAME, League, mark_open, open_ledger, started
from huddle.app.live import LiveLeague
from huddle.errors import HuddleError
from huddle.files.journal import Notify
from huddle.files.paths import file_stem
from huddle.files.safe import Stamp, free_path, os_error_cause, stamp, with_retries
from huddle.games import game_named
from huddle.games.forms import COMMISSIONER, WATCHER, Viewer
from huddle.league.entries import Weekly
from huddle.league.ledger import Ledger, Line

REMOVED = "Removed"  # holds one subfolder for each removal, named for its time
_MOST_FILES = 2000  # the most files that are listed from one folder


class LedgerFile(NamedTuple):
    path: Path
    ledger: Ledger[Any] | None  # None where it cannot be read
    fault: str = ""


def own_files(folder: Path) -> list[Path]:
    """List the files that a page may offer: none that is hidden, and no link that leaves the folder."""
    listed = itertools.islice(folder.glob("[!.]*"), _MOST_FILES)
    return sorted(path for path in listed if path.resolve().is_relative_to(folder.resolve()))


def ledgers_in(folder: Path) -> list[Path]:
    return [path for path in own_files(folder) if path.suffix == ".jsonl" and path.is_file()]


def launchers_folders() -> list[Path]:
    """Return the folders in which the double-click launchers keep leagues."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111
    documents = home / "Documents"
    if sys.platform == "win32":  # Documents may have another name there, or lie in OneDrive
        import ctypes

        found, csidl_personal = ctypes.create_unicode_buffer(260), 5
        if ctypes.windll.shell32.SHGetFolderPathW(None, csidl_personal, None, 0, found) == 0:
            documents = Path(found.value)
    return [place / "Huddle leagues" for place in (documents, home)]


def read_season(path: Path) -> LedgerFile:
    """Read a ledger for a listing, without repairing the file or checking for lost lines."""
    try:
        return LedgerFile(path, League(path).journal.copies()[0])
    except HuddleError as error:
        return LedgerFile(path, None, str(error))


class LeagueFolder:
    def __init__(
        self, named: Path | None = None, notify: Notify | None = None, deck: Path | None = None
    ) -> None:
        """Use the `named` ledger's folder, or else the current one and whichever ledger is open there."""
        first = named or open_ledger(Path())
        self.directory, self.notify = first.absolute().parent, notify
        self._named = first if named or first.parent != Path() else None
        self.deck = deck  # a deck that the editor may open, even outside the folder
        self.phones = ""  # the URL in the QR codes for phones, if phones can join
        # This computer's network addresses, each with a callback that puts it in the QR codes.
        self.addresses: dict[str, Callable[[], None]] = {}
        self.sample: TemporaryDirectory[str] | None = None
        self._live: LiveLeague | None = None
        self._seasons: dict[Path, tuple[Stamp, LedgerFile]] = {}

    @property
    def path(self) -> Path:
        """The path of the open ledger, which need not exist yet."""
        return self._named or open_ledger(Path())

    def seasons(self) -> list[LedgerFile]:
        """List the folder's seasons, oldest first. Of several copies of a season, one is listed."""

        def preference(file: LedgerFile) -> tuple[bool, bool, int]:
            return not self.is_open(file.path), file.path.name != USUAL_NAME, len(file.path.name)

        found: dict[object, LedgerFile] = {}
        for each in sorted(self._files(), key=preference):
            found.setdefault(each.ledger.setup.season_id if each.ledger else each.path, each)
        return sorted(found.values(), key=lambda file: started(file.ledger) if file.ledger else 0)

    def copies_of(self, ledger: Ledger[Any]) -> list[LedgerFile]:
        """List all files in the folder that hold the same season as `ledger`."""
        season = ledger.setup.season_id
        return [file for file in self._files() if file.ledger and file.ledger.setup.season_id == season]

    def _files(self) -> list[LedgerFile]:
        """Read every ledger in the folder. Each is cached until its file changes."""
        paths = ledgers_in(self.directory)
        if self.path.suffix != ".jsonl" and self.path.is_file():
            paths.append(self.directory / self.path.name)
        for path in paths:
            now = stamp(path)
            if path not in self._seasons or self._seasons[path][0] != now:
                self._seasons[path] = now, read_season(path)
        return [self._seasons[path][1] for path in paths]

    def is_open(self, path: Path) -> bool:
        return path.name == self.path.name

    def path_for(self, name: str) -> Path:
        """Return a free path for the ledger of a new league with this name."""
        if not os.path.lexists(self.path):
            return self.path
        return free_path(self.directory / (f"{file_stem(name.lower())}.jsonl" if name else USUAL_NAME))

    def open(self, path: Path) -> None:
        """Make `path` the folder's open ledger, for the page and for commands."""
        self.close()
        try:
            mark_open(path, self.directory)
        except HuddleError:  # a folder that is only for reading
            self._named = path
        if self._named:
            self._named = path

    def remove(self, *paths: Path) -> None:
        """Move a season's files or a deck into the Removed folder, from which they can be restored."""
        was_open = any(map(self.is_open, paths))
        _move(paths, free_path(self.directory / REMOVED / f"{datetime.now():%Y-%m-%d %H%M%S}"))
        if was_open:
            others = [file.path for file in self.seasons() if file.ledger]
            self.open(others[-1] if others else self.directory / USUAL_NAME)

    def removed(self) -> list[list[Path]]:
        """List the files of each removal, the latest removal first."""
        if (self.directory / REMOVED) not in own_files(self.directory):
            return []
        removals = (own_files(folder) for folder in reversed(own_files(self.directory / REMOVED)))
        return [sorted(paths, key=lambda path: len(path.name)) for paths in removals if paths]

    def restore(self, paths: list[Path]) -> Path:
        """Move a removal's files back, and return the new path of the first."""
        back = _move(paths, self.directory)
        with contextlib.suppress(OSError):
            paths[0].parent.rmdir()
            paths[0].parent.parent.rmdir()
        return back[0]

    # The open league, as the page serves it.

    @property
    def live(self) -> LiveLeague:
        path = Path(self.sample.name, "sample.jsonl") if self.sample else self.path
        if self._live is None or self._live.league.path != path:
            self._live = LiveLeague(path, self.notify)
        return self._live

    def open_sample(self, game: str) -> None:
        """Serve a copy of the game's sample, stopped half way so that there is something to play."""
        from huddle.app.importing import load_season

        whole = load_season(game_named(game).kit().sample_season)
        half = len(whole.season.schedule) // 2 + 1
        played = [e for e in whole.entries.values() if not isinstance(e, Weekly) or e.week <= half]
        lines = [Line(whole.lines[-1].time, (entry,)) for entry in played]
        sample = TemporaryDirectory(ignore_cleanup_errors=True)
        League.create(Path(sample.name, "sample.jsonl"), Ledger(whole.game, whole.setup, lines))
        self.close()
        self.sample = sample

    def close(self) -> None:
        """Stop serving the sample league, if it is open, and delete its temporary folder."""
        sample, self.sample = self.sample, None
        if sample:
            sample.cleanup()

    @property
    def has_league(self) -> bool:
        return self.live.league.path.exists()

    @property
    def version(self) -> str:
        """A hash that changes whenever any page may have changed."""
        state = (self.live.version, stamp(self.keys.file.path))
        return hashlib.sha256(ascii(state).encode()).hexdigest()[:16]

    @cached_property
    def keys(self) -> Keyring:
        return Keyring(self.directory / self.path.name, self._league_id, self.own_seasons)

    def _ledger_even_if_damaged(self) -> Ledger[Any]:
        """Read the open ledger even if it has lost lines, so that links still reach the repair screen."""
        try:
            return self.live.ledger()
        except HuddleError:
            return self.live.league.journal.copies()[0]

    def _league_id(self) -> str:
        return self._ledger_even_if_damaged().setup.league_id if self.has_league and not self.sample else ""

    def own_seasons(self) -> list[Ledger[Any]]:
        """List the open league's seasons, oldest first. The sample has none."""
        league = self._league_id()
        return [ledger for _, ledger, _ in self.seasons() if ledger and ledger.setup.league_id == league]

    def viewer(self, key: str) -> Viewer | None:
        """Return the viewer to whom an access key belongs, or None for an unknown key."""
        if not self.keys.knows(key):
            return None
        if key == self.keys.key(COMMISSIONER_KEY):
            return COMMISSIONER
        if key == self.keys.key(WATCH_KEY):
            return WATCHER
        seats = self.live.seats() if self.has_league else {}
        return next((Viewer(seat=seat) for seat in seats if key == self.keys.key(seats[seat])), None)

    def holders(self) -> dict[str, str]:
        """Map each manager's name to their id in the keyring."""
        if not self.has_league:
            return {}
        ledger = self._ledger_even_if_damaged()
        return {ledger.season.names[seat]: holder for seat, holder in holders(ledger).items()}


def _move(paths: Sequence[Path], folder: Path) -> list[Path]:
    """Move paths into `folder` under free names, each ledger with its notes. Return the new paths."""
    moved = []
    try:
        for path in paths:
            folder.mkdir(parents=True, exist_ok=True)
            moved.append(target := free_path(folder / path.name))
            with_retries(partial(path.rename, target))
            if (notes := path.with_name(f".{path.name}.night")).exists():
                with_retries(partial(notes.replace, target.with_name(f".{target.name}.night")))
    except OSError as error:
        raise HuddleError(f"Could not move {path}: {os_error_cause(error)}.") from None
    return moved
