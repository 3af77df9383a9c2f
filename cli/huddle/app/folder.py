"""A folder of leagues: its seasons and what was removed; and for the page, the open league and its keys."""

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
from huddle.files.safe import Stamp, free_path, stamp, why, with_retries
from huddle.games import game_named
from huddle.games.forms import COMMISSIONER, WATCHER, Viewer
from huddle.league.entries import Weekly
from huddle.league.ledger import Ledger, Line

REMOVED = "Removed"  # it has a folder for each removal, named for its time
_MOST_FILES = 2000  # looked at in the folder


class LedgerFile(NamedTuple):
    path: Path
    ledger: Ledger[Any] | None  # None where it cannot be read
    fault: str = ""


def own_files(folder: Path) -> list[Path]:
    """What a page may offer from the league's folder: nothing hidden, and no link that leads out of it."""
    listed = itertools.islice(folder.glob("[!.]*"), _MOST_FILES)
    return sorted(path for path in listed if path.resolve().is_relative_to(folder.resolve()))


def ledgers_in(folder: Path) -> list[Path]:
    return [path for path in own_files(folder) if path.suffix == ".jsonl" and path.is_file()]


def launchers_folders() -> list[Path]:
    """The folders in which the double-click launchers keep leagues."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111
    documents = home / "Documents"
    if sys.platform == "win32":  # where it may have another name, or lie in OneDrive
        import ctypes

        found, personal = ctypes.create_unicode_buffer(260), 5
        if ctypes.windll.shell32.SHGetFolderPathW(None, personal, None, 0, found) == 0:
            documents = Path(found.value)
    return [place / "Huddle leagues" for place in (documents, home)]


def read_season(path: Path) -> LedgerFile:
    """A ledger for a list: it is only looked at, and may have lost lines."""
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
        self.deck = deck  # one that the editor may open, wherever it is
        self.phones = ""  # the URL in their codes, if they can join
        self.addresses: dict[str, Callable[[], None]] = {}  # this computer's; a call puts one in the codes
        self.sample: TemporaryDirectory[str] | None = None
        self._live: LiveLeague | None = None
        self._seasons: dict[Path, tuple[Stamp, LedgerFile]] = {}

    @property
    def path(self) -> Path:
        """The open ledger, which need not exist yet."""
        return self._named or open_ledger(Path())

    def seasons(self) -> list[LedgerFile]:
        """Every season here, oldest first, with one file for all its copies."""

        def preference(file: LedgerFile) -> tuple[bool, bool, int]:
            return not self.is_open(file.path), file.path.name != USUAL_NAME, len(file.path.name)

        found: dict[object, LedgerFile] = {}
        for each in sorted(self._files(), key=preference):
            found.setdefault(each.ledger.setup.season_id if each.ledger else each.path, each)
        return sorted(found.values(), key=lambda file: started(file.ledger) if file.ledger else 0)

    def copies_of(self, ledger: Ledger[Any]) -> list[LedgerFile]:
        """All files here that hold this season."""
        season = ledger.setup.season_id
        return [file for file in self._files() if file.ledger and file.ledger.setup.season_id == season]

    def _files(self) -> list[LedgerFile]:
        """Every ledger here. Each is read again only when its file has changed."""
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
        """Where a new league of this name goes."""
        if not os.path.lexists(self.path):
            return self.path
        return free_path(self.directory / (f"{file_stem(name.lower())}.jsonl" if name else USUAL_NAME))

    def open(self, path: Path) -> None:
        """Make one of the folder's ledgers the open one, for commands too."""
        self.close()
        try:
            mark_open(path, self.directory)
        except HuddleError:  # a folder that is only for reading
            self._named = path
        if self._named:
            self._named = path

    def remove(self, *paths: Path) -> None:
        """Move a season's files or a deck to where `restore` finds them."""
        was_open = any(map(self.is_open, paths))
        _move(paths, free_path(self.directory / REMOVED / f"{datetime.now():%Y-%m-%d %H%M%S}"))
        if was_open:
            others = [file.path for file in self.seasons() if file.ledger]
            self.open(others[-1] if others else self.directory / USUAL_NAME)

    def removed(self) -> list[list[Path]]:
        """The files of each removal, the latest first."""
        if (self.directory / REMOVED) not in own_files(self.directory):
            return []
        removals = (own_files(folder) for folder in reversed(own_files(self.directory / REMOVED)))
        return [sorted(paths, key=lambda path: len(path.name)) for paths in removals if paths]

    def restore(self, paths: list[Path]) -> Path:
        """Bring a removal back, and give the name that its first file has now."""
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
        """Leave the sample, if that is being served."""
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

    def _as_it_is(self) -> Ledger[Any]:
        """The open ledger, whole or not: its links must lead to the screen that makes it whole."""
        try:
            return self.live.ledger()
        except HuddleError:
            return self.live.league.journal.copies()[0]

    def _league_id(self) -> str:
        return self._as_it_is().setup.league_id if self.has_league and not self.sample else ""

    def own_seasons(self) -> list[Ledger[Any]]:
        """The open league's seasons, oldest first. The sample has none."""
        league = self._league_id()
        return [ledger for _, ledger, _ in self.seasons() if ledger and ledger.setup.league_id == league]

    def viewer(self, key: str) -> Viewer | None:
        """Whom a key lets in, if anybody."""
        if not self.keys.knows(key):
            return None
        if key == self.keys.key(COMMISSIONER_KEY):
            return COMMISSIONER
        if key == self.keys.key(WATCH_KEY):
            return WATCHER
        seats = self.live.seats() if self.has_league else {}
        return next((Viewer(seat=seat) for seat in seats if key == self.keys.key(seats[seat])), None)

    def holders(self) -> dict[str, str]:
        """Each manager's name, with what the keyring knows them by."""
        if not self.has_league:
            return {}
        ledger = self._as_it_is()
        return {ledger.season.names[seat]: holder for seat, holder in holders(ledger).items()}


def _move(paths: Sequence[Path], folder: Path) -> list[Path]:
    """Move files or folders into another, beside any of the same name. A night's notes go with its ledger."""
    moved = []
    try:
        for path in paths:
            folder.mkdir(parents=True, exist_ok=True)
            moved.append(target := free_path(folder / path.name))
            with_retries(partial(path.rename, target))
            if (notes := path.with_name(f".{path.name}.night")).exists():
                with_retries(partial(notes.replace, target.with_name(f".{target.name}.night")))
    except OSError as error:
        raise HuddleError(f"Could not move {path}: {why(error)}.") from None
    return moved
