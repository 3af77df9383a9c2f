"""The folder that is served: which of its leagues is open, and whom a key lets in."""

import contextlib
import hashlib
import itertools
import tempfile
from pathlib import Path

from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY, Keyring
from huddle.app.league import League
from huddle.app.live import LiveLeague
from huddle.errors import HuddleError
from huddle.files.journal import Tell
from huddle.files.sidecar import Sidecar, stamp
from huddle.games import game_named
from huddle.games.forms import COMMISSIONER, WATCHER, Viewer
from huddle.league.entries import Weekly
from huddle.league.ledger import Ledger, Line

_MOST_FILES = 2000  # looked at in the folder


def own_files(folder: Path) -> list[Path]:
    """What a page may offer from the league's folder: nothing hidden, and no link that leads out of it."""
    listed = itertools.islice(folder.glob("[!.]*"), _MOST_FILES)
    return sorted(path for path in listed if path.resolve().is_relative_to(folder.resolve()))


def _bookmark(folder: Path) -> Sidecar[str]:
    return Sidecar(folder / "season", "open", str, "")


def last_open(usual: Path) -> Path:
    """The ledger that the page last turned to in the folder of the usual one, while it is still there."""
    name = _bookmark(usual.parent).read()
    path = usual.parent / name
    return path if path.name == name and path.is_file() else usual


class LeagueFolder:
    def __init__(self, path: Path, notify: Tell | None = None, deck: Path | None = None) -> None:
        self.directory, self.notify = path.absolute().parent, notify
        self.deck = deck  # one that the editor may open, wherever it is
        self.phones = False  # whether they can reach it
        self.sample: tempfile.TemporaryDirectory[str] | None = None
        self.open(path)

    def open(self, path: Path) -> None:
        """Serve this ledger from now on. It need not exist yet."""
        self.close()
        self.path, self.keys, self.live = path, Keyring(path), LiveLeague(path, self.notify)

    def turn_to(self, path: Path) -> None:
        """Serve another of the folder's ledgers, after a restart too."""
        self.open(path)
        with contextlib.suppress(HuddleError):  # a folder that is only for reading
            _bookmark(self.directory).write(path.name)

    def open_sample(self, game: str) -> None:
        """Serve a copy of the game's sample, stopped half way so that there is something to play."""
        from huddle.app.importing import load_season

        whole = load_season(game_named(game).demo().season)
        half = len(whole.season.schedule) // 2 + 1
        played = [e for e in whole.entries.values() if not isinstance(e, Weekly) or e.week <= half]
        self.close()
        self.sample = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        path = Path(self.sample.name) / "sample.jsonl"
        lines = [Line(whole.lines[-1].time, (entry,)) for entry in played]
        League.create(path, Ledger(whole.game, whole.setup, lines))
        self.live = LiveLeague(path)

    def close(self) -> None:
        if self.sample:
            self.sample.cleanup()
            self.sample = None

    @property
    def has_league(self) -> bool:
        return self.live.league.path.exists()

    @property
    def version(self) -> str:
        """It changes whenever a page may have."""
        state = (self.live.version, stamp(self.keys.file.path))
        return hashlib.sha256(ascii(state).encode()).hexdigest()[:16]

    def viewer(self, key: str) -> Viewer | None:
        holder = self.keys.holder(key)
        if holder in (COMMISSIONER_KEY, WATCH_KEY):
            return COMMISSIONER if holder == COMMISSIONER_KEY else WATCHER
        seats = self.live.seats() if holder and self.has_league else {}
        return next((Viewer(seat=seat) for seat, own in seats.items() if own == holder), None)

    def holders(self) -> dict[str, str]:
        """Each manager's name, with what the keyring knows them by."""
        if not self.has_league:
            return {}
        names = self.live.ledger().season.names
        return {names[seat]: holder for seat, holder in self.live.seats().items()}
